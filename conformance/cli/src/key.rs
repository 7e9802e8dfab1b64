//! A server's key, which is never printed.

use anyhow::anyhow;
use samebits_http::Key;

/// Where a server's key is, for both ends. A flag would show it in the list of processes.
pub const KEY_VARIABLE: &str = "SAMEBITS_API_KEY";

pub fn parse_key(text: &str) -> anyhow::Result<Key> {
    Key::new(text).ok_or(anyhow!(
        "a key, as in {KEY_VARIABLE}, may hold only ASCII letters, digits and punctuation"
    ))
}

pub fn api_key() -> anyhow::Result<Option<Key>> {
    let key = std::env::var_os(KEY_VARIABLE).unwrap_or_default();
    Some(key.to_string_lossy().trim()).filter(|key| !key.is_empty()).map(parse_key).transpose()
}

/// For a message that repeats what the user has typed.
pub fn without_key(text: &str) -> String {
    api_key().ok().flatten().map_or(text.into(), |key| key.hidden_if_distinctive(text))
}
