//! Suggestions for misspelt names.

/// No name is this long, and comparing takes quadratic time.
const MAX_NAME_BYTES: usize = 200;

/// "; did you mean `name`?" for the known name nearest to `unknown`, or nothing if none is near.
pub fn did_you_mean<'a>(unknown: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let lower = unknown.to_lowercase();
    let scored = known
        .into_iter()
        .filter(|name| unknown.len().max(name.len()) <= MAX_NAME_BYTES)
        .map(|name| (strsim::jaro(&lower, &name.to_lowercase()), name));
    let nearest = scored.filter(|&(score, _)| score > 0.8).max_by(|a, b| a.0.total_cmp(&b.0));
    nearest.map(|(_, name)| format!("; did you mean `{name}`?")).unwrap_or_default()
}

/// The names in serde's "unknown field `x`, expected one of `y`, `z`".
pub(crate) fn quoted_names(message: &str) -> impl Iterator<Item = &str> {
    message.split_once("unknown ").map_or("", |(_, rest)| rest).split('`').skip(1).step_by(2)
}

/// Adds a suggestion to such a message.
pub fn with_suggestion(error: impl ToString) -> String {
    let message = error.to_string();
    if message.ends_with("`?") {
        return message;
    }
    let mut names = quoted_names(&message);
    let hint = names.next().map(|unknown| did_you_mean(unknown, names)).unwrap_or_default();
    message + &hint
}
