//! `{placeholders}`, as vectors and subjects have them.

use std::sync::LazyLock;

use regex::{Captures, Regex};

static PLACEHOLDER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\{([^{}]+)\}").expect("the pattern is valid"));

/// Replaces each `{name}` in `text` by what `value` gives for that name. Where it gives `None`, the
/// braces stay. The first error ends the work.
pub fn fill_placeholders<E>(
    text: &str,
    mut value: impl FnMut(&str) -> Result<Option<String>, E>,
) -> Result<String, E> {
    let mut error = None;
    let filled = PLACEHOLDER.replace_all(text, |found: &Captures| {
        let value = error.is_none().then(|| value(&found[1]).map_err(|it| error = Some(it)).ok());
        value.flatten().flatten().unwrap_or_else(|| found[0].into())
    });
    error.map_or(Ok(filled.into()), Err)
}
