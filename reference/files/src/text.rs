//! Text as editors save it.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::UTF_8;

use crate::Error;

/// Far above the largest real file, `expected.yaml`.
const MAX_TEXT_MIB: u64 = 32;

/// All of `input`, or a `FileTooLarge` error if that is more than `limit_mib` MiB.
pub fn read_within(input: impl Read, limit_mib: u64) -> io::Result<Vec<u8>> {
    let (mut bytes, limit) = (Vec::new(), limit_mib << 20);
    if input.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        let problem = format!("it is larger than {limit_mib} MiB, the limit");
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, problem));
    }
    Ok(bytes)
}

/// The text of a file, as [`decode_text`] reads it. Every line ends in a plain newline.
pub fn read_text(path: &Path) -> Result<String, Error> {
    let bytes = File::open(path).and_then(|file| read_within(file, MAX_TEXT_MIB));
    let bytes = bytes.map_err(Error::read(path))?;
    let text = decode_text(&bytes).map_err(|problem| Error::invalid(path.display(), problem))?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// UTF-8, or whatever a byte-order mark says: PowerShell writes UTF-16. The mark is dropped.
pub fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    let (text, encoding, is_malformed) = UTF_8.decode(bytes);
    if is_malformed {
        let line = 1 + text.lines().take_while(|line| !line.contains('\u{FFFD}')).count();
        return Err(format!("line {line} is not {}; save the file as UTF-8", encoding.name()));
    }
    Ok(text)
}

/// The same, with a replacement character for whatever is malformed.
pub fn lossy_text(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// Python writes `Infinity` and `NaN`, which JSON lacks. This makes them strings, which do no harm in a
/// key that is ignored.
pub fn with_constants_quoted(text: &str) -> String {
    let (mut quoted, mut rest) = (String::with_capacity(text.len()), text);
    let (mut in_string, mut is_escaped) = (false, false);
    while let Some(c) = rest.chars().next() {
        let starts_here = |name: &&str| !in_string && rest.starts_with(name);
        if let Some(name) = ["Infinity", "-Infinity", "NaN"].into_iter().find(starts_here) {
            quoted.extend(["\"", name, "\""]);
            rest = &rest[name.len()..];
        } else {
            in_string ^= c == '"' && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
            quoted.push(c);
            rest = &rest[c.len_utf8()..];
        }
    }
    quoted
}
