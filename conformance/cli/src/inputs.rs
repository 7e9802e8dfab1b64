//! What a command reads, so that nothing it writes lands there.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::bail;
use samebits_checkpoint::{Source, files_of};
use samebits_files::real_path;
use samebits_suite::Suite;

/// A flag, with the file that it has the command write.
pub type Output<'a> = (&'a str, &'a Option<PathBuf>);

/// Each with the words for it in an error.
#[derive(Default)]
pub struct Inputs {
    files: Vec<(String, PathBuf)>,
    /// Folders in which any new file with one of these extensions would be read. Without extensions,
    /// the whole folder is off limits.
    folders: Vec<(String, PathBuf, &'static [&'static str])>,
}

/// Whether writing one would replace the other. A device or a pipe is not replaced.
fn are_one_file(a: &Path, b: &Path) -> bool {
    match (a.is_file() && b.is_file(), a.exists() || b.exists()) {
        (true, _) => same_file::is_same_file(a, b).unwrap_or(false) || real_path(a) == real_path(b),
        (_, exists) => !exists && real_path(a) == real_path(b),
    }
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let own = path.extension().unwrap_or_default();
    extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension))
}

impl Inputs {
    /// `-` stands for stdin, which may be a file too.
    pub fn files<P: AsRef<Path>>(mut self, what: &str, paths: impl IntoIterator<Item = P>) -> Self {
        for path in paths {
            let path = if path.as_ref() == "-" { Path::new("/dev/stdin") } else { path.as_ref() };
            self.files.push((what.into(), path.into()));
        }
        self
    }

    /// A folder whose files with these extensions are read.
    fn folder(mut self, what: &str, folder: &Path, extensions: &'static [&'static str]) -> Self {
        self.folders.push((what.into(), real_path(folder), extensions));
        let entries = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        self.files(what, entries.filter(|path| has_extension(path, extensions)))
    }

    pub fn dump(self, path: &Path) -> Self {
        if path.is_dir() {
            self.folder("a dump", path, &["npy"])
        } else {
            self.files("a dump", [path])
        }
    }

    pub fn models<'a>(self, sources: impl IntoIterator<Item = &'a Source>) -> Self {
        sources.into_iter().fold(self, |inputs, source| match (source, source.place()) {
            (Source::Folder(path) | Source::Gguf(path), _) => inputs.model_at(path),
            (_, Some(cache)) => inputs.folder("the Hugging Face cache", &cache, &[]),
            _ => inputs,
        })
    }

    fn model_at(self, path: &Path) -> Self {
        self.files("a model's file", files_of(path))
    }

    /// Its files, and those of its models.
    pub fn suite(self, suite: &Suite) -> Self {
        let inputs =
            self.files("a file of --vectors", suite.files()).models(&suite.model_sources());
        suite.folder().into_iter().fold(inputs, |inputs, folder| {
            inputs.folder("a file of --vectors", folder, &["yaml", "yml"])
        })
    }

    /// A program, and whichever of its arguments are files or models.
    pub fn command(mut self, words: &[impl AsRef<OsStr>]) -> Self {
        const WHAT: &str = "a file of the command under test";
        self = self.files(WHAT, words.first().and_then(|program| which::which(program).ok()));
        // Python's `-m` names a file without spelling it.
        for pair in words.windows(2).filter(|pair| pair[0].as_ref() == "-m") {
            let module = pair[1].as_ref().to_string_lossy().replace('.', "/");
            let files = [".py", "/__main__.py", "/__init__.py"].map(|end| module.clone() + end);
            self = self.files(WHAT, files);
        }
        for word in words.iter().map(AsRef::as_ref) {
            let value = word.to_str().and_then(|word| word.split_once('=')).map(|it| it.1.as_ref());
            // A shell's script, as after `sh -c`, is words of its own.
            let script = word.to_str().and_then(shlex::split).filter(|words| words.len() > 1);
            self = self.command(&script.unwrap_or_default());
            for path in [word].into_iter().chain(value).map(Path::new).filter(|it| it.exists()) {
                self = self.files(WHAT, files_of(path));
            }
        }
        self
    }

    /// Refuses outputs that would replace an input or one another, or that a later run would read.
    pub fn require_apart(&self, outputs: &[Output]) -> anyhow::Result<()> {
        let mut taken = self.files.clone();
        taken.extend(std::env::current_exe().map(|path| ("samebits itself".into(), path)));
        for (flag, path) in outputs.iter().filter_map(|&(flag, path)| Some((flag, path.as_ref()?)))
        {
            let real = real_path(path);
            let file = taken.iter().find(|(_, other)| are_one_file(path, other)).map(|it| &it.0);
            let folder = self.folders.iter().find(|(_, folder, extensions)| {
                real.starts_with(folder)
                    && (extensions.is_empty() || has_extension(&real, extensions))
            });
            if let Some(other) = file.or(folder.map(|it| &it.0)) {
                bail!("{other} and {flag} both name {}; give each its own file", path.display());
            }
            taken.push((flag.into(), path.clone()));
        }
        Ok(())
    }
}
