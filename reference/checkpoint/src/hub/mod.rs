//! Fetching a model into the user's Hugging Face cache.

mod cache;
mod client;
mod settings;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use cache::Cache;
use client::{Client, Entry, RemoteFile, is_commit};
use settings::Settings;

use crate::error::Problem;
use crate::files::{CHAT_FILES, GENERATION_FILE, Layout, Purpose, parts_of, read_json_bytes};
use crate::{CONFIG_FILE, Error, INDEX_FILE, TOKENIZER_FILE, WEIGHTS_FILE, gguf, parse_config};

pub(crate) fn cache_folder() -> PathBuf {
    Settings::from_env().cache
}

/// Returns the snapshot's folder. A cached commit, or a cached `pinned` model, needs no network.
pub(crate) fn fetch(
    repo: &str,
    revision: &str,
    pinned: bool,
    purpose: Purpose,
) -> Result<PathBuf, Error> {
    let mut optional = vec![TOKENIZER_FILE];
    // The pinned models' lists of stop tokens are those of their configs.
    optional.extend((!pinned).then_some(GENERATION_FILE));
    optional.extend(CHAT_FILES.iter().filter(|_| purpose != Purpose::Decoding));
    snapshot(repo, revision, pinned, Contents::Folder { optional, purpose })
}

/// Returns the path of `file` in its snapshot.
pub(crate) fn fetch_gguf(repo: &str, revision: &str, file: &str) -> Result<PathBuf, Error> {
    let (folder, _) = file
        .rsplit_once('/')
        .map_or(("", file), |(_, name)| file.split_at(file.len() - name.len()));
    let name =
        |part: PathBuf| format!("{folder}{}", part.file_name().unwrap_or_default().display());
    let parts = parts_of(file.as_ref()).into_iter().map(name).collect();
    Ok(snapshot(repo, revision, false, Contents::Gguf(parts))?.join(file))
}

/// What is wanted of a repository.
enum Contents {
    Folder {
        optional: Vec<&'static str>,
        purpose: Purpose,
    },
    /// The names of its parts.
    Gguf(Vec<String>),
}

impl Contents {
    /// The file that says what the model is.
    fn first(&self) -> &str {
        if let Contents::Gguf(parts) = self { &parts[0] } else { CONFIG_FILE }
    }

    fn optional(&self) -> &[&'static str] {
        if let Contents::Folder { optional, .. } = self { optional } else { &[] }
    }
}

fn snapshot(
    repo: &str,
    revision: &str,
    pinned: bool,
    contents: Contents,
) -> Result<PathBuf, Error> {
    let settings = Settings::from_env();
    let (cache, client) = (Cache::new(&settings.cache, repo), Client::new(&settings, repo));
    let fetch = Fetch { repo, revision, contents, cache, client, settings: &settings };
    let cached = match fetch.cached() {
        cached if settings.offline => return cached.map(|cached| cached.stand_in(repo, None)),
        Ok(cached) if cached.unknown.is_empty() && (pinned || is_commit(revision)) => {
            return Ok(cached.folder);
        }
        cached => cached.ok(),
    };

    let timeout = if cached.is_some() { settings.timeout_if_cached } else { settings.timeout };
    let first = fetch.contents.first();
    let config = fetch.client.describe(revision, first, timeout).and_then(|entry| match entry {
        Entry::Present(config) => Ok(config),
        Entry::Absent { .. } if first == CONFIG_FILE => {
            Err(io::Error::other("there is no such model or revision"))
        }
        Entry::Absent { .. } => Err(io::Error::other("there is no such model, revision or file")),
    });
    // Once the hub has named another commit, the cached one is not what was asked for.
    let cached =
        cached.filter(|cached| config.iter().all(|it| cached.folder.ends_with(&it.commit)));
    let config = config.map_err(fetch.failed(first));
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
    contents: Contents,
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
        let need = |file: &str| if get(file)? { Ok(()) } else { lacks(file) };
        if let Contents::Gguf(parts) = &self.contents {
            return parts.iter().try_for_each(|part| need(part));
        }
        if !get(CONFIG_FILE)? {
            return lacks(CONFIG_FILE);
        }
        let config = folder.join(CONFIG_FILE);
        if !matches!(self.contents, Contents::Folder { purpose: Purpose::AnotherEngine, .. }) {
            parse_config(&read_json_bytes(&config)?, &config)?;
        }
        self.contents.optional().iter().try_for_each(|file| get(file).map(drop))?;
        if !get(WEIGHTS_FILE)? && !get(INDEX_FILE)? {
            return lacks(WEIGHTS_FILE);
        }
        Layout::of(folder)?.files().into_iter().try_for_each(need)
    }

    fn cached(&self) -> Result<Cached, Error> {
        const ABSENT: &str = "the cache lacks it, and HF_HUB_OFFLINE is set";
        let commit = self.cache.commit_of(self.revision);
        let commit =
            commit.ok_or_else(|| self.failed(self.contents.first())(io::Error::other(ABSENT)))?;
        let folder = self.cache.snapshot(&commit);
        self.gather(&folder, ABSENT, |file| folder.join(file).try_exists())?;
        let is_unknown =
            |file: &&str| !folder.join(file).exists() && !self.cache.is_known_absent(&commit, file);
        Ok(Cached {
            unknown: self.contents.optional().iter().copied().filter(is_unknown).collect(),
            folder,
        })
    }

    /// Every file is asked for by the config's commit, so a branch that moves cannot mix two models.
    fn download(&self, config: &RemoteFile) -> Result<PathBuf, Error> {
        let (commit, timeout) = (&config.commit, self.settings.timeout);
        let folder = self.cache.snapshot(commit);
        let add = |file: &str, remote: &RemoteFile| {
            self.cache
                .add(file, remote, timeout, || self.client.download((commit, file), remote.size))
        };
        let first = self.contents.first();
        if matches!(self.contents, Contents::Gguf(_)) && !folder.join(first).exists() {
            let start = self.client.download((commit, first), config.size);
            let start = start.map_err(self.failed(first))?;
            gguf::judge_start(start, config.size.unwrap_or(u64::MAX)).map_err(|problem| {
                match problem {
                    Problem::Io(cause) => self.failed(first)(cause),
                    problem => problem.in_file(format!("{}:{first}", self.repo).as_ref()),
                }
            })?;
        }
        add(first, config).map_err(self.failed(first))?;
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
