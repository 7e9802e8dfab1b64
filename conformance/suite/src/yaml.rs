//! Reading the text files that people write, with errors that help.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::de::DeserializeOwned;

use crate::Error;

/// Far above the largest real file, `expected.yaml`.
const MAX_FILE_BYTES: u64 = 32 << 20;

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark, as PowerShell writes it.
pub fn read_text(path: &Path) -> Result<String, Error> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|cause| Error::Read { path: path.into(), cause })? as u64 > MAX_FILE_BYTES {
        return Err(Error::invalid(
            path.display(),
            "larger than 32 MiB, the limit for a text file",
        ));
    }
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16(&rest.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>()).ok()
    };
    let text = match &bytes[..] {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => String::from_utf8(rest.into()).ok(),
    };
    text.ok_or_else(|| Error::invalid(path.display(), "not UTF-8 text; save it as UTF-8"))
}

/// Parses a file whose `version` key must be `version`.
pub fn parse<T: DeserializeOwned>(file: &str, text: &str, version: u32) -> Result<T, Error> {
    #[derive(serde::Deserialize)]
    struct Versioned {
        version: Option<u32>,
    }
    let invalid = |error: serde_yaml::Error| Error::invalid(file, with_suggestion(error));
    match serde_yaml::from_str::<Versioned>(text).map_err(invalid)?.version {
        Some(found) if found != version => Err(Error::invalid(
            file,
            format!("version {found} is unknown; this samebits reads version {version}"),
        )),
        _ => serde_yaml::from_str(text).map_err(invalid),
    }
}

/// Adds the nearest known name to serde's "unknown field `x`, expected one of `y`, `z`".
pub fn with_suggestion(error: impl ToString) -> String {
    let message = error.to_string();
    let names = message.split_once("unknown ").map_or("", |(_, rest)| rest);
    let mut names = names.split('`').skip(1).step_by(2);
    match names.next().and_then(|unknown| nearest(unknown, names)) {
        Some(name) => format!("{message}; did you mean `{name}`?"),
        None => message,
    }
}

/// The known name that `unknown` is most likely a misspelling of.
pub fn nearest<'a>(unknown: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let scored = known.into_iter().map(|name| (strsim::jaro(unknown, name), name));
    scored
        .filter(|&(score, _)| score > 0.75)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}
