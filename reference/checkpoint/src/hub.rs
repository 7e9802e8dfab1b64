//! Downloads into the user's Hugging Face cache.

use std::cell::Cell;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use hf_hub::{HFClient, HFClientSync, HFError};
use samebits_decoder::Digest;

use crate::download::watched;
use crate::files::{Hashing, Layout, read_json_bytes};
use crate::json::Json;
use crate::{CONFIG_FILE, Error, INDEX_FILE, TOKENIZER_FILE, WEIGHTS_FILE};

/// Returns the snapshot's folder. Cached files of a `pinned` model are used without the network.
pub(crate) fn fetch(id: &str, revision: &str, pinned: bool) -> Result<PathBuf, Error> {
    let failed = |file: &str, cause: HFError| Error::Hub {
        repo: id.into(),
        file: file.into(),
        cause: cause.to_string(),
    };
    let (owner, name) = hf_hub::split_id(id);
    let client = HFClient::new().map_err(|cause| failed(CONFIG_FILE, cause))?;
    let lock = client.cache_dir().join(format!(".locks/samebits--{owner}--{name}.lock"));
    let repo = HFClientSync::from_inner(client).map_err(|cause| failed(CONFIG_FILE, cause))?;
    let repo = repo.model(owner, name);
    let is_on = |value: String| ["1", "ON", "YES", "TRUE"].contains(&&*value.to_uppercase());
    let offline = Cell::new(std::env::var("HF_HUB_OFFLINE").is_ok_and(is_on));

    let get = |file: &str, revision: &str| match repo
        .download_file()
        .filename(file)
        .revision(revision)
        .local_files_only(true)
        .send()
    {
        known @ Err(HFError::EntryNotFound { .. }) => known,
        cached if offline.get() || (pinned && cached.is_ok()) => cached,
        cached => {
            let _turn = wait_for_turn(&lock);
            let (repo, name, revision) = (repo.clone(), file.to_owned(), revision.to_owned());
            let download = move |watcher| {
                repo.download_file().filename(name).revision(revision).progress(watcher).send()
            };
            let path = match watched(file, download) {
                Ok(path) => path?,
                Err(stalled) => {
                    offline.set(true);
                    return cached.map_err(|_| stalled.into());
                }
            };
            if cached.ok().as_ref() != Some(&path) {
                discard_if_damaged(&path)?;
            }
            Ok(path)
        }
    };

    let mut folder = get(CONFIG_FILE, revision).map_err(|cause| failed(CONFIG_FILE, cause))?;
    folder.pop();
    // The folder is named after the commit, so a branch that moves now cannot mix two models.
    let commit = folder.file_name().and_then(|name| name.to_str()).unwrap_or(revision);
    match get(TOKENIZER_FILE, commit) {
        Ok(_) | Err(HFError::EntryNotFound { .. } | HFError::LocalEntryNotFound { .. }) => {}
        Err(cause) => return Err(failed(TOKENIZER_FILE, cause)),
    }
    if let Err(cause) = get(WEIGHTS_FILE, commit) {
        get(INDEX_FILE, commit).map_err(|_| failed(WEIGHTS_FILE, cause))?;
        for shard in Layout::of(&folder)?.files() {
            get(shard, commit).map_err(|cause| failed(shard, cause))?;
        }
    }
    Ok(folder)
}

/// The client gives up on its own lock long before another run's download ends. A cache that
/// cannot be locked may still be read.
fn wait_for_turn(lock: &Path) -> Option<File> {
    fs::create_dir_all(lock.parent()?).ok()?;
    File::create(lock).ok().filter(|file| file.lock().is_ok())
}

/// The client keeps whatever arrives, and would serve it for ever. The hub names a large file's
/// blob after its SHA-256, and the small files are JSON.
fn discard_if_damaged(path: &Path) -> std::io::Result<()> {
    let blob = path.canonicalize()?;
    let is_sound = match blob.file_name().and_then(|name| Digest::from_hex(name.to_str()?)) {
        Some(hash) => Hashing::open(&blob)?.finish()? == hash,
        None if path.extension().is_some_and(|extension| extension == "json") => {
            read_json_bytes(path).is_ok_and(|bytes| Json::parse(&bytes).is_ok())
        }
        None => true,
    };
    if is_sound {
        return Ok(());
    }
    // Where the cache has no links, these are one file.
    let _ = [path, &blob].map(fs::remove_file);
    Err(std::io::Error::other("it arrived damaged, and was discarded"))
}
