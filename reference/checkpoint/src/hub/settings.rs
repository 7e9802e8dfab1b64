//! The environment variables of `huggingface_hub`, read as it reads them.

use std::path::PathBuf;
use std::time::{Duration, UNIX_EPOCH};
use std::{env, fs};

pub struct Settings {
    /// Without a final slash.
    pub endpoint: String,
    pub cache: PathBuf,
    pub token: Option<String>,
    pub offline: bool,
    /// How long the hub may stay silent.
    pub timeout: Duration,
    /// The same, where the cache can stand in for it.
    pub timeout_if_cached: Duration,
}

/// The value of the first of these variables that is set and not empty.
fn first(names: &[&str]) -> Option<String> {
    names.iter().filter_map(|name| env::var(name).ok()).find(|value| !value.is_empty())
}

fn is_on(names: &[&str]) -> bool {
    first(names).is_some_and(|value| ["1", "ON", "YES", "TRUE"].contains(&&*value.to_uppercase()))
}

/// A shell expands `~` and `$NAME`, but a Dockerfile or a CI file hands them on as they are.
fn path(names: &[&str]) -> Option<PathBuf> {
    let home = || env::home_dir()?.into_os_string().into_string().ok();
    let text = first(names)?;
    Some(
        shellexpand::full_with_context_no_errors(&text, home, |name| first(&[name]))
            .as_ref()
            .into(),
    )
}

fn seconds(name: &str, default: u32) -> Duration {
    let given = first(&[name]).and_then(|text| text.trim().parse().ok());
    Duration::from_secs(given.filter(|&seconds| seconds > 0).unwrap_or(default).into())
}

/// `logins` is the INI file in which `hf auth login` keeps each token, with its end if it has one.
fn has_expired(token: &str, logins: &str) -> bool {
    let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    logins.split("\n[").any(|login| {
        let fields = || login.lines().filter_map(|line| line.split_once('='));
        let field = |key| fields().find(|field| field.0.trim() == key).map(|field| field.1.trim());
        field("hf_token") == Some(token)
            && field("expires_at")
                .and_then(|end| end.parse().ok())
                .is_some_and(|end: u64| end <= now)
    })
}

impl Settings {
    pub fn from_env() -> Settings {
        let caches = || env::home_dir().unwrap_or_default().join(".cache");
        let home = path(&["HF_HOME"]).unwrap_or_else(|| {
            path(&["XDG_CACHE_HOME"]).unwrap_or_else(caches).join("huggingface")
        });
        let cleaned = |token: String| {
            Some(token.replace(['\r', '\n'], "").trim().to_owned())
                .filter(|token| !token.is_empty())
        };
        let token_file = path(&["HF_TOKEN_PATH"]).unwrap_or(home.join("token"));
        let stored = || fs::read_to_string(&token_file).ok().and_then(cleaned);
        let logins = || fs::read_to_string(token_file.with_file_name("stored_tokens"));
        let is_valid = |token: &String| !has_expired(token, &logins().unwrap_or_default());
        let token = first(&["HF_TOKEN", "HUGGING_FACE_HUB_TOKEN"])
            .and_then(cleaned)
            .or_else(|| stored().filter(is_valid));
        let endpoint = first(&["HF_ENDPOINT"]).unwrap_or("https://huggingface.co".into());
        let timeout = seconds("HF_HUB_DOWNLOAD_TIMEOUT", 120);
        Settings {
            endpoint: endpoint.trim_end_matches('/').into(),
            cache: path(&["HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE"]).unwrap_or(home.join("hub")),
            token: token.filter(|_| !is_on(&["HF_HUB_DISABLE_IMPLICIT_TOKEN"])),
            offline: is_on(&["HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE"]),
            timeout,
            timeout_if_cached: seconds("HF_HUB_ETAG_TIMEOUT", 10).min(timeout),
        }
    }
}
