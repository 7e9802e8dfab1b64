//! Command lines that are given in one argument, and those that a report prints.

use std::ffi::OsString;

use super::server_options::Flag;
use crate::key::without_key;

/// A command line in one argument, and its words.
#[derive(Clone)]
pub struct Words(pub String, pub Vec<OsString>);

pub fn parse_command(text: &str) -> Result<Words, &'static str> {
    let words = shlex::split(text).ok_or("a quote is not closed")?;
    match words.is_empty() {
        true => Err("give the other build's command, in quotes"),
        false => Ok(Words(text.into(), words.into_iter().map(OsString::from).collect())),
    }
}

/// `samebits`, these words, the options that have values, the switches that are on, and the decoder.
pub fn printed(
    words: &[&str],
    options: Vec<Flag>,
    switches: &[(&str, bool)],
    decoder: &[OsString],
) -> String {
    let mut all = Vec::from_iter(["samebits"].iter().chain(words).map(ToString::to_string));
    all.extend(
        options.into_iter().filter_map(|(name, value)| Some([name.into(), value?])).flatten(),
    );
    let switches = switches.iter().copied().chain([("--", !decoder.is_empty())]);
    all.extend(switches.filter(|(_, is_on)| *is_on).map(|(name, _)| name.into()));
    all.extend(decoder.iter().map(|word| word.to_string_lossy().into()));
    without_key(&shlex::try_join(all.iter().map(String::as_str)).unwrap_or_default())
}
