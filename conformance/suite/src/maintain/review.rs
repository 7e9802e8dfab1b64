//! Moved values as insta snapshots.
//!
//! The snapshots are scratch files, made anew each time. `NAME.snap` shows the stored values, and
//! `NAME.snap.new` the change. cargo-insta accepts by putting the second in the place of the first,
//! which the next run takes as leave to store exactly those values.

use std::fs;
use std::path::{Path, PathBuf};

use samebits_files::AtomicFile;

use super::change::Change;
use super::compute::digest;
use crate::Error;
use crate::vectors::{Values, Vector};

/// cargo-insta looks only inside a Cargo package, and a user's vectors may lie in none.
const PACKAGE: &str =
    "[package]\nname = \"review\"\nedition = \"2021\"\n[lib]\npath = \"none.rs\"\n[workspace]\n";

const HEAD: &str = "---\nsource: expected.yaml\n";

pub struct Review(PathBuf);

/// Whether a file is there, and begins as ours do. The folder may be the user's too.
fn is_ours(path: &Path, head: &str) -> bool {
    fs::read(path).is_ok_and(|bytes| bytes.starts_with(head.as_bytes()))
}

impl Review {
    pub fn new(vectors: &Path) -> Review {
        Review(vectors.join("review"))
    }

    /// No name holds `~`, so no two vectors share a file.
    fn paths(&self, vector: &Vector) -> [PathBuf; 2] {
        ["snap", "snap.new"]
            .map(|extension| self.0.join(format!("{}.{extension}", vector.name.replace('/', "~"))))
    }

    pub fn has(&self, vector: &Vector) -> bool {
        self.paths(vector).iter().any(|path| is_ours(path, HEAD))
    }

    /// With `or_pending`, a snapshot that has not been accepted yet counts too.
    pub fn is_accepted(&self, vector: &Vector, values: &Values, or_pending: bool) -> bool {
        let shows_them = |path: &PathBuf| {
            insta::Snapshot::from_file(path).is_ok_and(|snapshot| match snapshot.contents() {
                insta::internals::SnapshotContents::Text(text) => {
                    text.to_string().trim_end().ends_with(last_line(values).trim_end())
                }
                _ => false,
            })
        };
        self.paths(vector).iter().take(1 + usize::from(or_pending)).any(shows_them)
    }

    pub fn propose(
        &self,
        vector: &Vector,
        change: &Change,
        [old, new]: [&Values; 2],
    ) -> Result<(), Error> {
        fs::create_dir_all(&self.0).map_err(|cause| Error::write(&self.0, cause))?;
        let description = serde_json::json!(format!("{}: {}", vector.name, vector.why));
        let mut meaning = line("cause", &change.heading());
        meaning.extend(change.in_words().iter().map(|words| line("change", words)));
        for (path, text) in self.paths(vector).iter().zip([render(old), meaning + &render(new)]) {
            if path.symlink_metadata().is_ok() && !is_ours(path, HEAD) {
                let problem = "a review needs this name for a snapshot; move the file elsewhere";
                return Err(Error::invalid(path.display(), problem));
            }
            AtomicFile::save(path, format!("{HEAD}description: {description}\n---\n{text}"))?;
        }
        Ok(())
    }

    /// Makes the folder a package while it has snapshots, if asked to, and else removes what we made.
    pub fn finish(&self, as_package: bool) -> Result<(), Error> {
        let [manifest, lock] = ["Cargo.toml", "Cargo.lock"].map(|name| self.0.join(name));
        let mut files = self.0.read_dir().into_iter().flatten().flatten();
        if files.any(|file| is_ours(&file.path(), HEAD)) {
            if as_package && [&manifest, &lock].iter().all(|it| it.symlink_metadata().is_err()) {
                AtomicFile::save(&manifest, PACKAGE)?;
            }
        } else if fs::read(&manifest).is_ok_and(|bytes| bytes == PACKAGE.as_bytes()) {
            // cargo-insta has made the lock. Any other file stays, and the folder with it.
            let _ = ([manifest, lock].map(fs::remove_file), fs::remove_dir(&self.0));
        }
        Ok(())
    }

    pub fn withdraw(&self, vector: &Vector) -> Result<(), Error> {
        for path in self.paths(vector).into_iter().filter(|path| is_ours(path, HEAD)) {
            fs::remove_file(&path).map_err(|cause| Error::write(path, cause))?;
            // It goes only if that was its last file.
            let _ = fs::remove_dir(&self.0);
        }
        Ok(())
    }
}

fn line(key: &str, text: &str) -> String {
    format!("{key:<10} {text}").trim_end().to_owned() + "\n"
}

/// An acceptance holds for the values with this hash, and no others.
fn last_line(values: &Values) -> String {
    line("values", &digest(values))
}

/// The values that a person can read.
fn render(values: &Values) -> String {
    let shown = |key: &str| {
        let text = values.get(key)?;
        Some(line(key, &if text.len() > 80 { format!("{text:.76} ...") } else { text.clone() }))
    };
    ["ids", "generated", "out"].into_iter().filter_map(shown).chain([last_line(values)]).collect()
}
