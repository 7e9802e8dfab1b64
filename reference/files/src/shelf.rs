//! The user's cache.

use std::env;
use std::path::PathBuf;

/// A folder of ours in the user's cache. It may not exist yet.
pub fn shelf(name: &str) -> Option<PathBuf> {
    let given = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|it| it.is_absolute());
    Some(given.or_else(|| Some(env::home_dir()?.join(".cache")))?.join("samebits").join(name))
}
