//! Why a checkpoint cannot be used.

use std::io;
use std::path::{Path, PathBuf};

use samebits_decoder::Digest;

/// Each message names the file, the cause and the way out.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Error {
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error(
        "{} is missing; a model folder holds config.json, model.safetensors and, \
         for text, tokenizer.json",
        path.display()
    )]
    Missing { path: PathBuf },
    #[error("{}: {problem}", path.display())]
    Invalid { path: PathBuf, problem: String },
    #[error(
        "{}: {what} is not implemented, and ignoring it would change the result; \
         docs/models.md says what samebits runs",
        path.display()
    )]
    Unsupported { path: PathBuf, what: String },
    #[error(
        "{} has been altered: its SHA-256 is {found}, not {expected}; \
         delete it and download it again",
        path.display()
    )]
    Altered { path: PathBuf, expected: Digest, found: Digest },
    #[error(
        "{0:?} is not a folder, a GGUF file, or a hub id such as HuggingFaceTB/SmolLM2-135M or OWNER/REPO:FILE.gguf"
    )]
    NoSuchModel(String),
    #[error(
        "cannot fetch {file} of {repo} from the Hugging Face hub: {cause}; \
         check the name and the connection, or give a folder that holds the model"
    )]
    Hub { repo: String, file: String, cause: String },
    #[error("{} has no tokenizer; give token ids in place of text", path.display())]
    NoTokenizer { path: PathBuf },
    #[error(
        "{}: it has no chat template; use an instruct model, or give a plain prompt",
        path.display()
    )]
    NoChatTemplate { path: PathBuf },
}

impl Error {
    pub(crate) fn read(path: &Path, cause: io::Error) -> Error {
        match cause.kind() {
            io::ErrorKind::NotFound if path.extension().is_some_and(|it| it == "gguf") => {
                let problem =
                    "there is no such file; a split model needs all its parts in one folder";
                Problem::Invalid(problem.into()).in_file(path)
            }
            io::ErrorKind::NotFound => Error::Missing { path: path.into() },
            io::ErrorKind::FileTooLarge => Problem::Invalid(cause.to_string()).in_file(path),
            _ => Error::Read { path: path.into(), cause },
        }
    }
}

/// What is wrong with a file's contents, before the file is named.
#[derive(Debug)]
pub(crate) enum Problem {
    Invalid(String),
    Unsupported(String),
    Io(io::Error),
}

impl Problem {
    /// `what` is not among the `known` ones of its kind.
    pub fn none_of(what: String, known: impl Iterator<Item = &'static str>) -> Problem {
        Problem::Unsupported(format!(
            "{what} (which is none of {})",
            Vec::from_iter(known).join(", ")
        ))
    }

    pub fn in_file(self, path: &Path) -> Error {
        match self {
            Problem::Invalid(problem) => Error::Invalid { path: path.into(), problem },
            Problem::Unsupported(what) => Error::Unsupported { path: path.into(), what },
            Problem::Io(cause) => Error::read(path, cause),
        }
    }
}

impl From<samebits_decoder::Error> for Problem {
    fn from(error: samebits_decoder::Error) -> Self {
        Problem::Invalid(error.to_string())
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        Problem::Io(error)
    }
}
