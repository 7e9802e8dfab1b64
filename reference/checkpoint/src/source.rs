//! Where a model comes from.

use std::path::{Path, PathBuf};

use samebits_decoder::{Digest, FileHashes};

use crate::files::Purpose;
use crate::{Checkpoint, Error, is_gguf};

/// §2: the model of the normative vector.
pub const DEFAULT_MODEL: &str = "HuggingFaceTB/SmolLM2-135M";

/// §2, §13.1: a repository, its revision, and the hashes of its weights, tokenizer and config.
const PUBLISHED: [(&str, &str, [&str; 3]); 3] = [
    (
        DEFAULT_MODEL,
        "93efa2f097d58c2a74874c7e644dbc9b0cee75a2",
        [
            "80521b40281d6ce74e35c9282c22539e75aa0ac8578892b2a59955ef78d55da1",
            "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c",
            "1d556eab73b69c7f11f64c557a2f9c6f440bd4c6b89bb2584a6b498c92603843",
        ],
    ),
    (
        "HuggingFaceTB/SmolLM2-360M",
        "f8027fd0eaeea54caa13c31d31b9fdc459c38b49",
        [
            "7aaff6661428bed033abba9522bec81938678642cca3181fe752b6ca9e1e540f",
            "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c",
            "34f7801487078de7e434e19162c497e5cc6ff397080e40e8586627cb68a5168a",
        ],
    ),
    // We know of no published revision for this one, so the hashes alone pin it.
    (
        "Qwen/Qwen2.5-0.5B",
        "main",
        [
            "88c142557820ccad55bb59756bfcfcf891de9cc6202816bd346445188a0ed342",
            "c0382117ea329cdf097041132f6d735924b697924d6f6fc3945713e96ce87539",
            "479dcf0c5286339e41ad3992cd08ae88a467c4187587936248e2b7c96283484b",
        ],
    ),
];

/// A folder or a GGUF file, here or on the Hugging Face hub.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// A folder with the model's files.
    Folder(PathBuf),
    /// Files that are fetched into the user's Hugging Face cache.
    Hub {
        /// `owner/name`.
        repo: String,
        /// A commit, tag or branch.
        revision: String,
    },
    /// A GGUF file, or any one part of a split one.
    Gguf(PathBuf),
    /// Such a file on the hub, which is fetched into the cache with its other parts.
    HubGguf {
        /// `owner/name`.
        repo: String,
        /// A commit, tag or branch.
        revision: String,
        /// Its path in the repository.
        file: String,
    },
}

impl Default for Source {
    fn default() -> Self {
        Source::Hub { repo: DEFAULT_MODEL.into(), revision: PUBLISHED[0].1.into() }
    }
}

impl Source {
    /// An existing folder, a GGUF file, or else a hub id.
    pub fn parse(text: &str) -> Result<Source, Error> {
        match Path::new(text) {
            path if path.is_dir() => Ok(Source::Folder(text.into())),
            path if is_gguf(path) && (path.exists() || !text.contains(':')) => {
                Ok(Source::Gguf(text.into()))
            }
            path if path.is_file() => Err(Error::NoSuchModel(text.into())),
            _ => Source::hub(text),
        }
    }

    /// `owner/name` or `owner/name@revision`, and then perhaps `:file.gguf`. A model with published
    /// figures defaults to the revision that they are for, any other to `main`.
    pub fn hub(id: &str) -> Result<Source, Error> {
        let (model, file) =
            id.split_once(':').map_or((id, None), |(model, file)| (model, Some(file)));
        let (repo, revision) = model.split_once('@').unwrap_or_else(|| {
            (model, PUBLISHED.iter().find(|known| known.0 == id).map_or("main", |known| known.1))
        });
        let is_name = |part: &str| {
            part.starts_with(|c: char| c.is_ascii_alphanumeric())
                && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
        };
        // A revision may be a path, such as `refs/pr/1`, and so may a file.
        let paths = revision.split('/').chain(file.iter().flat_map(|file| file.split('/')));
        let is_valid = repo
            .split_once('/')
            .is_some_and(|(owner, name)| [owner, name].into_iter().chain(paths).all(is_name));
        let (repo, revision) = (repo.into(), revision.into());
        match file {
            None if is_valid => Ok(Source::Hub { repo, revision }),
            Some(file) if is_valid && file.ends_with(".gguf") => {
                Ok(Source::HubGguf { repo, revision, file: file.into() })
            }
            _ => Err(Error::NoSuchModel(id.into())),
        }
    }

    /// The model with published figures whose weights have this hash.
    pub fn published(weights: Digest) -> Option<Source> {
        let model = PUBLISHED.iter().find(|model| Digest::from_hex(model.2[0]) == Some(weights))?;
        Source::hub(model.0).ok()
    }

    /// The hashes that the files must have, for a model with published figures.
    pub fn pins(&self) -> Option<FileHashes> {
        let Source::Hub { repo, revision } = self else { return None };
        let model = PUBLISHED.iter().find(|model| model.0 == repo && model.1 == revision)?;
        let [weights, tokenizer, config] = model.2.map(Digest::from_hex);
        Some(FileHashes { weights: weights?, tokenizer: tokenizer?, config: config? })
    }

    /// The folder with the files, or the GGUF file, after fetching any that the cache lacks.
    pub fn fetch(&self) -> Result<PathBuf, Error> {
        self.fetch_for(Purpose::Decoding)
    }

    /// The same, with the files that this purpose needs.
    #[doc(hidden)]
    #[cfg_attr(not(feature = "hub"), allow(unused_variables))]
    pub fn fetch_for(&self, purpose: Purpose) -> Result<PathBuf, Error> {
        match self {
            Source::Folder(path) | Source::Gguf(path) => Ok(path.clone()),
            #[cfg(feature = "hub")]
            Source::HubGguf { repo, revision, file } => {
                crate::hub::fetch_gguf(repo, revision, file)
            }
            #[cfg(feature = "hub")]
            Source::Hub { repo, revision } => {
                crate::hub::fetch(repo, revision, self.pins().is_some(), purpose)
            }
            #[cfg(not(feature = "hub"))]
            Source::Hub { repo, .. } | Source::HubGguf { repo, .. } => Err(Error::Hub {
                repo: repo.clone(),
                file: crate::CONFIG_FILE.into(),
                cause: "this build lacks the `hub` feature".into(),
            }),
        }
    }

    /// The model's folder or file or, for a model on the hub, the cache that it is fetched into.
    #[doc(hidden)]
    pub fn place(&self) -> Option<PathBuf> {
        match self {
            Source::Folder(path) | Source::Gguf(path) => Some(path.clone()),
            #[cfg(feature = "hub")]
            _ => Some(crate::hub::cache_folder()),
            #[cfg(not(feature = "hub"))]
            _ => None,
        }
    }

    /// Fetches and opens the model, holding it to its [`pins`](Self::pins).
    pub fn open(&self) -> Result<Checkpoint, Error> {
        Checkpoint::open(&self.fetch()?, self.pins())
    }

    /// The same, with the files of its chat template.
    #[doc(hidden)]
    pub fn open_for_chat(&self) -> Result<Checkpoint, Error> {
        Checkpoint::open(&self.fetch_for(Purpose::Chat)?, self.pins())
    }
}
