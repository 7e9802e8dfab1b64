//! Moved values as insta snapshots.
//!
//! The snapshots are scratch files, made from `expected.yaml` each time. `NAME.snap` shows the
//! stored values, and `NAME.snap.new` the computed ones. Accepting puts the second in the place of
//! the first, which the next run takes as leave to store exactly those values.

use std::path::{Path, PathBuf};
use std::{fs, io};

use samebits_decoder::Digest;
use samebits_files::AtomicFile;

use super::compute::is_position;
use crate::Error;
use crate::vectors::{Values, Vector};

/// cargo-insta looks only inside a Cargo package, and a user's vectors may lie in none.
const PACKAGE: &str =
    "[package]\nname = \"review\"\nedition = \"2021\"\n[lib]\npath = \"none.rs\"\n[workspace]\n";

pub struct Review(PathBuf);

impl Review {
    pub fn new(vectors: &Path) -> Review {
        Review(vectors.join("review"))
    }

    /// No name holds `~`, so no two vectors share a file.
    fn paths(&self, vector: &Vector) -> [PathBuf; 2] {
        ["snap", "snap.new"]
            .map(|extension| self.0.join(format!("{}.{extension}", vector.name.replace('/', "~"))))
    }

    pub fn is_accepted(&self, vector: &Vector, values: &Values) -> bool {
        let stored = insta::Snapshot::from_file(&self.paths(vector)[0]);
        stored.is_ok_and(|snapshot| match snapshot.contents() {
            insta::internals::SnapshotContents::Text(text) => {
                text.to_string().trim() == render(values).trim()
            }
            _ => false,
        })
    }

    pub fn propose(
        &self,
        vector: &Vector,
        origin: Option<String>,
        old: &Values,
        new: &Values,
    ) -> Result<(), Error> {
        fs::create_dir_all(&self.0).map_err(|cause| Error::write(&self.0, cause))?;
        let origin =
            origin.map(|origin| format!(" The change starts at {origin}.")).unwrap_or_default();
        let description = serde_json::json!(format!("{}: {}{origin}", vector.name, vector.why));
        for (path, values) in self.paths(vector).iter().zip([old, new]) {
            AtomicFile::save(
                path,
                format!(
                    "---\nsource: expected.yaml\ndescription: {description}\n---\n{}",
                    render(values)
                ),
            )?;
        }
        Ok(())
    }

    /// Makes the folder a package while it has snapshots, if asked to, and else removes it.
    pub fn finish(&self, as_package: bool) -> Result<(), Error> {
        let mut files = self.0.read_dir().into_iter().flatten().flatten();
        if !files.any(|file| file.file_name().to_string_lossy().contains(".snap")) {
            // Any other file stays, and the folder with it.
            let _ = ["Cargo.toml", "Cargo.lock"].map(|name| fs::remove_file(self.0.join(name)));
            let _ = fs::remove_dir(&self.0);
        } else if as_package {
            AtomicFile::save(&self.0.join("Cargo.toml"), PACKAGE)?;
        }
        Ok(())
    }

    pub fn withdraw(&self, vector: &Vector) -> Result<(), Error> {
        for path in self.paths(vector) {
            match fs::remove_file(&path) {
                Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
                    return Err(Error::write(path, cause));
                }
                _ => {}
            }
        }
        Ok(())
    }
}

/// A line for each stage, and one for all the positions. Long values are cut, with a hash of the
/// whole, so that an acceptance holds for these values and no others.
fn render(values: &Values) -> String {
    let (positions, others): (Vec<_>, Vec<_>) =
        values.iter().partition(|(key, _)| is_position(key));
    let positions: Vec<&str> = positions.iter().map(|(_, hash)| hash.as_str()).collect();
    let line = |key: &str, text: &str| match text.len() {
        ..=72 => format!("{key:<12} {text}").trim_end().to_owned() + "\n",
        _ => format!("{key:<12} {text:.40}... ({:.16})\n", Digest::of(text.as_bytes())),
    };
    let mut lines: String = others.iter().map(|(key, text)| line(key, text)).collect();
    if !positions.is_empty() {
        let hash = Digest::of(positions.concat().as_bytes());
        lines += &line(&format!("p0..p{}", positions.len() - 1), &format!("{hash:.16}"));
    }
    lines
}
