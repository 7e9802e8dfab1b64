//! Fetching a model into the user's Hugging Face cache.

mod cache;
mod client;
mod settings;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use cache::Cache;
use client::{Client, Entry, RemoteFile, is_commit};
use settings::Settings;

use crate::files::{GENERATION_FILE, Layout, read_json_bytes};
use crate::{CONFIG_FILE, Error, INDEX_FILE, TOKENIZER_FILE, WEIGHTS_FILE, parse_config};

/// Returns the snapshot's folder. A cached commit, or a cached `pinned` model, needs no network.
pub(crate) fn fetch(repo: &str, revision: &str, pinned: bool) -> Result<PathBuf, Error> {
    let settings = Settings::from_env();
    let fetch = Fetch {
        repo,
        revision,
        // The pinned models' lists of stop tokens are those of their configs.
        optional: if pinned { &[TOKENIZER_FILE] } else { &[TOKENIZER_FILE, GENERATION_FILE] },
        cache: Cache::new(&settings.cache, repo),
        client: Client::new(&settings, repo),
        settings: &settings,
    };
    let cached = match fetch.cached() {
        cached if settings.offline => return cached.map(|cached| cached.stand_in(repo, None)),
        Ok(cached) if cached.unknown.is_empty() && (pinned || is_commit(revision)) => {
            return Ok(cached.folder);
        }
        cached => cached.ok(),
    };

    let timeout = if cached.is_some() { settings.timeout_if_cached } else { settings.timeout };
    let config =
        fetch.client.describe(revision, CONFIG_FILE, timeout).and_then(|entry| match entry {
            Entry::Present(config) => Ok(config),
            Entry::Absent { .. } => Err(io::Error::other("there is no such model or revision")),
        });
    // Once the hub has named another commit, the cached one is not what was asked for.
    let cached =
        cached.filter(|cached| config.iter().all(|it| cached.folder.ends_with(&it.commit)));
    let config = config.map_err(fetch.failed(CONFIG_FILE));
    match (config.and_then(|config| fetch.download(&config)), cached) {
        (Err(Error::Hub { cause, .. }), Some(cached)) => Ok(cached.stand_in(repo, Some(&cause))),
        (downloaded, _) => downloaded,
    }
}

/// A snapshot with a config and all its weights.
struct Cached {
    folder: PathBuf,
    /// Optional files that it lacks, and that the repository may have.
    unknown: Vec<&'static str>,
}

impl Cached {
    /// Its folder, with a warning wherever the hub might have given something else.
    fn stand_in(self, repo: &str, cause: Option<&str>) -> PathBuf {
        let warn = |text: String| _ = writeln!(io::stderr(), "warning: {text}");
        if let Some(cause) = cause {
            warn(format!(
                "using the cached {repo}, since the hub failed: {}",
                cause.escape_debug()
            ));
        }
        for file in self.unknown {
            warn(format!("the cached {repo} has no {file}, though the hub's may"));
        }
        self.folder
    }
}

struct Fetch<'a> {
    repo: &'a str,
    revision: &'a str,
    optional: &'static [&'static str],
    cache: Cache,
    client: Client<'a>,
    settings: &'a Settings,
}

impl Fetch<'_> {
    fn failed(&self, file: &str) -> impl FnOnce(io::Error) -> Error + use<> {
        let (repo, file) = (self.repo.into(), file.into());
        |cause| Error::Hub { repo, file, cause: cause.to_string() }
    }

    /// Asks `get` for each file of the model, which says whether there is one. The config is judged
    /// first, so that a model that cannot be run costs no download.
    fn gather(
        &self,
        folder: &Path,
        absent: &str,
        get: impl Fn(&str) -> io::Result<bool>,
    ) -> Result<(), Error> {
        let get = |file: &str| get(file).map_err(self.failed(file));
        let lacks = |file: &str| Err(self.failed(file)(io::Error::other(absent)));
        if !get(CONFIG_FILE)? {
            return lacks(CONFIG_FILE);
        }
        let config = folder.join(CONFIG_FILE);
        parse_config(&read_json_bytes(&config)?, &config)?;
        self.optional.iter().try_for_each(|file| get(file).map(drop))?;
        if !get(WEIGHTS_FILE)? && !get(INDEX_FILE)? {
            return lacks(WEIGHTS_FILE);
        }
        let layout = Layout::of(folder)?;
        layout
            .files()
            .into_iter()
            .try_for_each(|file| if get(file)? { Ok(()) } else { lacks(file) })
    }

    fn cached(&self) -> Result<Cached, Error> {
        const ABSENT: &str = "the cache lacks it, and HF_HUB_OFFLINE is set";
        let commit = self.cache.commit_of(self.revision);
        let commit = commit.ok_or_else(|| self.failed(CONFIG_FILE)(io::Error::other(ABSENT)))?;
        let folder = self.cache.snapshot(&commit);
        self.gather(&folder, ABSENT, |file| folder.join(file).try_exists())?;
        let is_unknown =
            |file: &&str| !folder.join(file).exists() && !self.cache.is_known_absent(&commit, file);
        Ok(Cached { unknown: self.optional.iter().copied().filter(is_unknown).collect(), folder })
    }

    /// Every file is asked for by the config's commit, so a branch that moves cannot mix two models.
    fn download(&self, config: &RemoteFile) -> Result<PathBuf, Error> {
        let (commit, timeout) = (&config.commit, self.settings.timeout);
        let folder = self.cache.snapshot(commit);
        let add = |file: &str, remote: &RemoteFile| {
            self.cache.add(file, remote, timeout, || self.client.download(commit, file))
        };
        add(CONFIG_FILE, config).map_err(self.failed(CONFIG_FILE))?;
        self.gather(&folder, "the repository has no such file", |file| {
            if folder.join(file).exists() {
                return Ok(true);
            }
            match self.client.describe(commit, file, timeout)? {
                Entry::Present(remote) => add(file, &remote).map(|()| true),
                Entry::Absent { certain } => {
                    // Only a hint, and a read-only cache cannot take it.
                    let _ = certain.then(|| self.cache.remember_absent(commit, file));
                    Ok(false)
                }
            }
        })?;
        // Last, so that the revision never leads to half a model. This too is only a hint.
        let _ = self.cache.remember_commit(self.revision, commit);
        Ok(folder)
    }
}
