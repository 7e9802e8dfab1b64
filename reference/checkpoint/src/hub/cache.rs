//! One repository in the cache, laid out as `huggingface_hub` does.
//!
//! The cache is the user's. Blobs and links are only ever added, and a download is checked before
//! it gets a name there. A blob may itself be a link into a store that other repositories share.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use samebits_decoder::Digest;
use tempfile::NamedTempFile;

use super::client::{RemoteFile, is_commit};
use crate::files::{BLOCK_BYTES, Hashing, read_json_bytes};
use crate::json::Json;

/// Ends the name of a download of ours that is under way, or that a kill has left behind.
const PARTIAL: &str = ".samebits.incomplete";

pub struct Cache {
    root: PathBuf,
    locks: PathBuf,
}

fn make_parent(path: &Path) -> io::Result<&Path> {
    let parent = path.parent().unwrap_or(path);
    fs::create_dir_all(parent).map(|()| parent)
}

/// A file beside `target`. It has the usual permissions, since a cache may be shared among users.
fn draft_of(target: &Path) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(target.file_name().unwrap_or_default()).suffix(PARTIAL);
    builder.make_in(make_parent(target)?, |path| File::create_new(path))
}

/// An error unless `path`, which is not ours to mend, leads to a file of the right size.
fn require_sound(path: &Path, remote: &RemoteFile) -> io::Result<()> {
    let problem = match (fs::metadata(path), remote.size) {
        (Ok(found), Some(size)) if found.len() != size => {
            let real = path.canonicalize()?;
            format!("{} has {} bytes, where the hub has {size}", real.display(), found.len())
        }
        (Err(_), _) if path.is_symlink() => format!("the link {} leads nowhere", path.display()),
        (found, _) => return found.map(drop),
    };
    Err(io::Error::new(io::ErrorKind::InvalidData, format!("{problem}, so delete it")))
}

impl Cache {
    pub fn new(cache: &Path, repo: &str) -> Cache {
        let name = format!("models--{}", repo.replace('/', "--"));
        Cache { root: cache.join(&name), locks: cache.join(".locks").join(name) }
    }

    pub fn snapshot(&self, commit: &str) -> PathBuf {
        self.root.join("snapshots").join(commit)
    }

    /// The commit that a revision stood for when it was last fetched.
    pub fn commit_of(&self, revision: &str) -> Option<String> {
        let stored = || fs::read_to_string(self.root.join("refs").join(revision)).ok();
        let commit = if is_commit(revision) { revision.into() } else { stored()? };
        is_commit(commit.trim()).then(|| commit.trim().into())
    }

    pub fn remember_commit(&self, revision: &str, commit: &str) -> io::Result<()> {
        if self.commit_of(revision).as_deref() != Some(commit) {
            let path = self.root.join("refs").join(revision);
            let draft = draft_of(&path)?;
            fs::write(&draft, commit)?;
            draft.persist(path)?;
        }
        Ok(())
    }

    fn absence(&self, commit: &str, file: &str) -> PathBuf {
        self.root.join(".no_exist").join(commit).join(file)
    }

    pub fn is_known_absent(&self, commit: &str, file: &str) -> bool {
        self.absence(commit, file).exists()
    }

    pub fn remember_absent(&self, commit: &str, file: &str) -> io::Result<()> {
        let marker = self.absence(commit, file);
        make_parent(&marker).and_then(|_| File::create_new(&marker)).map(drop)
    }

    /// Puts `file` into its snapshot. `download` is called only if the cache lacks its blob.
    pub fn add<R: Read>(
        &self,
        file: &str,
        remote: &RemoteFile,
        timeout: Duration,
        download: impl FnOnce() -> io::Result<R>,
    ) -> io::Result<()> {
        let entry = self.snapshot(&remote.commit).join(file);
        let blob = self.root.join("blobs").join(&remote.etag);
        let _turn = if entry.exists() { None } else { self.wait_for_turn(remote, timeout)? };
        if !entry.exists() {
            let is_new = blob.symlink_metadata().is_err();
            if is_new {
                let draft = draft_of(&blob)?;
                receive(download()?, &draft, file, remote)?;
                draft.persist_noclobber(&blob)?;
            }
            require_sound(&blob, remote)?;
            make_parent(&entry)?;
            // Where there are no links, as is usual on Windows, the snapshot holds the file itself.
            let blobs = "../".repeat(1 + file.split('/').count()) + "blobs";
            match link(&Path::new(&blobs).join(&remote.etag), &entry) {
                Err(_) if entry.symlink_metadata().is_ok() => {}
                Err(_) if is_new => fs::rename(&blob, &entry)?,
                Err(_) => {
                    let draft = draft_of(&entry)?;
                    fs::copy(&blob, &draft)?;
                    draft.persist_noclobber(&entry)?;
                }
                Ok(()) => {}
            }
        }
        require_sound(&entry, remote)
    }

    /// Takes the lock that `huggingface_hub` takes, waiting for as long as its holder's download
    /// grows. Without a lock, two runs at worst download the same file.
    fn wait_for_turn(&self, remote: &RemoteFile, timeout: Duration) -> io::Result<Option<File>> {
        let path = self.locks.join(format!("{}.lock", remote.etag));
        make_parent(&path)?;
        let Ok(lock) = File::options().create(true).append(true).open(path) else {
            return Ok(None);
        };
        let downloads = || {
            let files = self.root.join("blobs").read_dir().into_iter().flatten().flatten();
            files.filter(|file| file.file_name().to_string_lossy().starts_with(&remote.etag))
        };
        let (mut received, mut grew) = (0, Instant::now());
        while let Err(error) = lock.try_lock() {
            let now = downloads().flat_map(|file| file.metadata()).map(|about| about.len()).sum();
            if now != received {
                (received, grew) = (now, Instant::now());
            } else if !matches!(error, TryLockError::WouldBlock) || grew.elapsed() > timeout {
                return Ok(None);
            }
            std::thread::sleep(Duration::from_millis(50));
        }
        let abandoned = |path: &PathBuf| path.to_string_lossy().ends_with(PARTIAL);
        downloads().map(|file| file.path()).filter(abandoned).for_each(|p| _ = fs::remove_file(p));
        Ok(Some(lock))
    }
}

#[cfg(unix)]
fn link(target: &Path, name: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, name)
}

#[cfg(not(unix))]
fn link(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Writes `body` to `draft`, with a bar if stderr is a terminal, and checks what arrived.
fn receive(
    body: impl Read,
    draft: &NamedTempFile,
    file: &str,
    remote: &RemoteFile,
) -> io::Result<()> {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {bytes}/{total_bytes} {eta}");
    let bar = ProgressBar::new(remote.size.unwrap_or(0))
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(file.escape_debug().to_string())
        .with_finish(ProgressFinish::AndClear);
    let limit = remote.size.unwrap_or(u64::MAX).saturating_add(1);
    let mut body = io::BufReader::with_capacity(BLOCK_BYTES, bar.wrap_read(body).take(limit));
    let received = io::copy(&mut body, &mut draft.as_file())?;
    draft.as_file().sync_all()?;

    let is_sound = match Digest::from_hex(&remote.etag) {
        _ if remote.size.is_some_and(|size| size != received) => false,
        Some(hash) => Hashing::open(draft.path())?.finish()? == hash,
        None if file.ends_with(".json") => {
            read_json_bytes(draft.path()).is_ok_and(|bytes| Json::parse(&bytes).is_ok())
        }
        None => true,
    };
    is_sound.then_some(()).ok_or(io::Error::other("it arrived damaged, and was discarded"))
}
