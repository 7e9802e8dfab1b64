//! A log as a stream of lines.

use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::{Error, Row, parse_row};

/// 32,000 tokens with their top 20 take 50 MiB in OpenAI's form.
const MAX_LINE_MIB: u64 = 64;

/// A line that is not blank.
pub struct Line {
    /// From 1, counting blank lines too.
    pub number: usize,
    /// `None` if it is too long.
    bytes: Option<Vec<u8>>,
}

impl Line {
    /// Its replies, or what is wrong with it.
    pub fn rows(&self) -> Result<Vec<Row>, String> {
        let too_long =
            || format!("it is longer than {MAX_LINE_MIB} MiB; write one reply on each line");
        let text = str::from_utf8(self.bytes.as_ref().ok_or_else(too_long)?);
        parse_row(text.map_err(|_| "it is not UTF-8; if the log is compressed, unpack it first")?)
    }
}

/// Holds one line at a time.
pub struct Log<'a> {
    text: Box<dyn BufRead + 'a>,
    number: usize,
}

impl<'a> Log<'a> {
    /// The log is UTF-8, or whatever its byte-order mark says.
    pub fn new(input: impl Read + 'a) -> Log<'a> {
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Log { text: Box::new(BufReader::new(text)), number: 0 }
    }

    /// `None` at the end.
    pub fn next_line(&mut self) -> Result<Option<Line>, Error> {
        loop {
            let (mut bytes, limit) = (Vec::new(), MAX_LINE_MIB << 20);
            let read = self.text.by_ref().take(limit).read_until(b'\n', &mut bytes)?;
            self.number += 1;
            if read == 0 {
                return Ok(None);
            } else if read as u64 == limit && !bytes.ends_with(b"\n") {
                self.text.skip_until(b'\n')?;
                return Ok(Some(Line { number: self.number, bytes: None }));
            } else if !bytes.trim_ascii().is_empty() {
                return Ok(Some(Line { number: self.number, bytes: Some(bytes) }));
            }
        }
    }
}
