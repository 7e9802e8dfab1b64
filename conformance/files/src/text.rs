//! Text as editors save it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::Error;

/// Far above the largest real file, `expected.yaml`.
const MAX_FILE_BYTES: u64 = 32 << 20;

/// The text of a file, as [`decode_text`] reads it. Every line ends in a plain newline.
pub fn read_text(path: &Path) -> Result<String, Error> {
    let invalid = |problem: String| Error::invalid(path.display(), problem);
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(Error::read(path))?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(invalid("larger than 32 MiB, the limit for a text file".into()));
    }
    Ok(decode_text(&bytes).map_err(invalid)?.replace("\r\n", "\n").replace('\r', "\n"))
}

/// UTF-8, or UTF-16 with a byte-order mark, as PowerShell writes it. The mark is no part of the text.
pub fn decode_text(bytes: &[u8]) -> Result<String, String> {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = rest.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16(&units).map_err(|_| "not UTF-16 text; save it as UTF-8".into())
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => {
            str::from_utf8(rest).map(String::from).map_err(|error| {
                let line = rest[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
                format!("line {line} is not UTF-8; save the file as UTF-8")
            })
        }
    }
}
