//! Suggestions for misspelt names.

/// No name is this long, and comparing takes quadratic time.
const MAX_NAME_BYTES: usize = 200;

/// The known name that `unknown` is most likely a slip for, and how many letters it is off by. Case
/// does not count, and two swapped neighbours count as one. At most a third of it may be wrong.
pub fn nearest<'a>(
    unknown: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<(&'a str, usize)> {
    let (lower, most) = (unknown.to_lowercase(), unknown.len().div_ceil(3));
    let is_close =
        |name: &&str| unknown.len() <= MAX_NAME_BYTES && name.len().abs_diff(unknown.len()) <= most;
    let slips = |name: &'a str| (name, strsim::osa_distance(&lower, &name.to_lowercase()));
    let all = known.into_iter().filter(is_close).map(slips);
    all.filter(|&(_, slips)| slips <= most && slips < unknown.len()).min_by_key(|&(_, slips)| slips)
}

/// "; did you mean `name`?" for the [`nearest`] name, or nothing if there is none.
pub fn did_you_mean<'a>(unknown: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    nearest(unknown, known).map(|(name, _)| format!("; did you mean `{name}`?")).unwrap_or_default()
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
