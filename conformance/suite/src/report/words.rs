//! Counts in words, for every form of report.

/// Such as "1 case" or "2 cases".
pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
