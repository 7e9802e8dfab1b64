//! §3.1: text to ids and back, by the `tokenizers` crate.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use samebits_files::decode_text;
use tokenizers::{DecoderWrapper, Model, step_decode_stream};

use crate::Error;
use crate::gguf::{Metadata, vocabulary};

const PIECE_CHARS: usize = 1 << 16;
/// At most: a cut can break up the longest token, or an added one.
const TOKENS_ADDED_BY_A_CUT: usize = 256;

/// A model's `tokenizer.json`, with truncation and padding off, or the tokenizer in its GGUF file.
pub struct Tokenizer {
    inner: tokenizers::Tokenizer,
    scores: Option<vocabulary::Scores>,
    beginning: Vec<u32>,
    path: PathBuf,
}

impl Tokenizer {
    /// Parses the contents of a `tokenizer.json`. Errors name `path`.
    pub fn from_json(json: &[u8], path: &Path) -> Result<Tokenizer, Error> {
        let invalid = |error: tokenizers::Error| Error::Invalid {
            path: path.into(),
            problem: format!("not a tokenizer ({error}); get the file again"),
        };
        let text = decode_text(json).map_err(|problem| invalid(problem.into()))?;
        // Unlike `from_bytes`, this is not generic, so the parser is not compiled again here.
        let mut inner: tokenizers::Tokenizer = text.parse().map_err(invalid)?;
        inner.with_padding(None).with_truncation(None).map_err(invalid)?;
        let beginning =
            inner.encode_fast("", true).map(|it| it.get_ids().into()).unwrap_or_default();
        Ok(Tokenizer { inner, scores: None, beginning, path: path.into() })
    }

    pub(crate) fn from_gguf(metadata: &Metadata, path: &Path) -> Result<Tokenizer, Error> {
        let read = vocabulary::read(metadata).map_err(|problem| problem.in_file(path))?;
        let (inner, scores) = read.ok_or_else(|| Error::NoTokenizer { path: path.into() })?;
        let beginning = metadata.count("tokenizer.ggml.bos_token_id").ok().flatten();
        let beginning = Vec::from_iter(beginning.map(|id| id as u32));
        Ok(Tokenizer { inner, scores, beginning, path: path.into() })
    }

    /// §3.1, §3.3: the ids of `text`, with no special tokens added.
    pub fn encode(&self, text: &str) -> Result<Vec<u32>, Error> {
        if let Some(scores) = &self.scores {
            return Ok(scores.encode(&self.inner, text));
        }
        let encoding = self.inner.encode_fast(text, false).map_err(|error| self.failed(error))?;
        Ok(encoding.get_ids().to_vec())
    }

    /// The same, or `None` for a text that has far more than `limit` tokens. Encoding takes a
    /// hundred bytes of memory for each byte of text, so a long one is first counted in pieces.
    pub fn encode_within(&self, text: &str, limit: usize) -> Result<Option<Vec<u32>>, Error> {
        let (mut rest, mut least) = (text, 0);
        while let Some((end, _)) = rest.char_indices().nth(PIECE_CHARS) {
            least += self.encode(&rest[..end])?.len().saturating_sub(TOKENS_ADDED_BY_A_CUT);
            if least / 2 > limit {
                return Ok(None);
            }
            rest = &rest[end..];
        }
        self.encode(text).map(Some)
    }

    /// §X6: the text of `ids`, special tokens included.
    pub fn decode(&self, ids: &[u32]) -> Result<String, Error> {
        self.inner.decode(ids, false).map_err(|error| self.failed(error))
    }

    /// The bytes that a token stands for in the middle of a text. They need not be whole characters.
    #[doc(hidden)]
    pub fn bytes_of(&self, id: u32) -> Vec<u8> {
        static BYTES: LazyLock<HashMap<char, u8>> =
            LazyLock::new(|| (0..=255).map(|byte| (Tokenizer::symbol(byte), byte)).collect());
        let token = self.inner.id_to_token(id).unwrap_or_default();
        if matches!(self.inner.get_decoder(), Some(DecoderWrapper::ByteLevel(_))) {
            let bytes: Option<_> =
                token.chars().map(|symbol| BYTES.get(&symbol).copied()).collect();
            return bytes.unwrap_or(token.into());
        }
        let hex = token.strip_prefix("<0x").and_then(|rest| rest.strip_suffix('>'));
        match hex.and_then(|hex| u8::from_str_radix(hex, 16).ok()) {
            Some(byte) => vec![byte],
            None => token.replace(vocabulary::SPACE, " ").into(),
        }
    }

    /// The ids that other engines may put before every text, though §3.3 does not.
    #[doc(hidden)]
    pub fn added_before_text(&self) -> &[u32] {
        &self.beginning
    }

    /// Whether §3.1 gives `text` these very ids, as a receipt that has both claims.
    #[doc(hidden)]
    pub fn gives(&self, text: &str, ids: &[u32]) -> bool {
        self.encode(text).is_ok_and(|own| own == ids)
    }

    /// A [`stream`](Self::stream) of tokens that follow some text. A first space then stays, which
    /// some tokenizers drop at the start.
    #[doc(hidden)]
    pub fn stream_after_text(&self) -> Stream<'_> {
        let after = |id: u32| {
            let mut stream = self.stream();
            (!stream.push(id).is_empty()).then_some(stream)
        };
        let ids = 0..self.inner.get_model().get_vocab_size() as u32;
        ids.into_iter().find_map(after).unwrap_or_else(|| self.stream())
    }

    /// §X6 for tokens that arrive one at a time.
    pub fn stream(&self) -> Stream<'_> {
        Stream { tokenizer: self, bytes: Vec::new(), state: Default::default() }
    }

    /// §3.1.5: the bytes of `text` that have no token, and that [`encode`](Self::encode) drops.
    pub fn dropped_bytes(&self, text: &str) -> Vec<u8> {
        if !matches!(self.inner.get_decoder(), Some(DecoderWrapper::ByteLevel(_))) {
            return Vec::new();
        }
        let has_token = |byte| self.inner.token_to_id(&Self::symbol(byte).to_string()).is_some();
        text.bytes().collect::<BTreeSet<_>>().into_iter().filter(|&byte| !has_token(byte)).collect()
    }

    /// §3.1: the character that stands for `byte` in a byte-level vocabulary.
    pub fn symbol(byte: u8) -> char {
        let printable = |byte: &u8| matches!(byte, 0x21..=0x7E | 0xA1..=0xAC | 0xAE..=0xFF);
        let unprintable_before = (0..byte).filter(|byte| !printable(byte)).count();
        match ('\u{100}'..).nth(unprintable_before) {
            Some(stand_in) if !printable(&byte) => stand_in,
            _ => char::from(byte),
        }
    }

    /// Whether this is a token such as `<0xE2>`, or an id without a token, which decoding skips.
    fn continues_bytes(&self, id: u32) -> bool {
        let is_byte = |token: String| token.len() == 6 && token.starts_with("<0x");
        self.inner.id_to_token(id).is_none_or(is_byte)
    }

    fn failed(&self, error: tokenizers::Error) -> Error {
        Error::Invalid {
            path: self.path.clone(),
            problem: format!("the tokenizer failed: {error}"),
        }
    }
}

#[cfg(feature = "chat")]
impl Tokenizer {
    pub(crate) fn id_of(&self, token: &str) -> Option<u32> {
        self.inner.token_to_id(token)
    }

    /// The ids that the post-processor puts before a text, and after it.
    pub(crate) fn added_around_text(&self) -> Result<[Vec<u32>; 2], Error> {
        const TEXT: u32 = u32::MAX;
        let text = vec![tokenizers::Token::new(TEXT, String::new(), (0, 0))];
        let whole = self.inner.post_process(tokenizers::Encoding::from_tokens(text, 0), None, true);
        let whole = whole.map_err(|error| self.failed(error))?;
        let mut parts = whole.get_ids().split(|&id| id == TEXT).map(Vec::from);
        Ok([(); 2].map(|()| parts.next().unwrap_or_default()))
    }

    /// For a SentencePiece vocabulary, a copy that marks spaces as transformers' class for Llama does.
    /// `marked` says which pieces of a text get a space before them.
    pub(crate) fn with_metaspace(&self, marked: &str) -> Result<Option<Tokenizer>, Error> {
        if matches!(self.inner.get_decoder(), Some(DecoderWrapper::ByteLevel(_))) {
            return Ok(None);
        }
        let rebuild = || -> tokenizers::Result<_> {
            let metaspace =
                serde_json::from_value::<tokenizers::PreTokenizerWrapper>(serde_json::json!({
                    "type": "Metaspace", "replacement": vocabulary::SPACE, "prepend_scheme": marked,
                    "split": false,
                }))?;
            let mut inner = self.inner.clone();
            inner.with_normalizer(None::<tokenizers::NormalizerWrapper>)?;
            inner.with_pre_tokenizer(Some(metaspace));
            Ok(inner)
        };
        let inner = rebuild().map_err(|error| self.failed(error))?;
        Ok(Some(Tokenizer { inner, scores: None, beginning: Vec::new(), path: self.path.clone() }))
    }
}

/// Turns tokens into text as they arrive. The pieces add up to what [`Tokenizer::decode`] gives.
pub struct Stream<'a> {
    tokenizer: &'a Tokenizer,
    /// A run of byte tokens, held back until it ends: one bad byte changes the text of them all.
    bytes: Vec<u32>,
    /// The library's: its latest tokens, the text of those that it has given, and their number.
    state: (Vec<u32>, String, usize),
}

impl Stream<'_> {
    /// The text that `id` completes. A character that is split across tokens waits for its end.
    pub fn push(&mut self, id: u32) -> String {
        self.bytes.push(id);
        if self.tokenizer.continues_bytes(id) {
            return String::new();
        }
        let ((ids, given, count), new) = (&mut self.state, std::mem::take(&mut self.bytes));
        let text = step_decode_stream(&self.tokenizer.inner, new, false, ids, given, count);
        text.ok().flatten().unwrap_or_default()
    }

    /// Whatever is still waiting.
    pub fn finish(self) -> String {
        let all = self.tokenizer.decode(&[self.state.0, self.bytes].concat()).unwrap_or_default();
        all.strip_prefix(&self.state.1).unwrap_or(&all).into()
    }
}
