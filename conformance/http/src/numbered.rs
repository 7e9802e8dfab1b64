//! Copies of our models for a server, with a tokenizer in which token 7 is `<7>`.
//!
//! Most of them have no tokenizer, without which servers do not start. And where a reply names tokens
//! by their text, that text then tells the id.

use std::error::Error;
use std::fs::{self, File};
use std::io::BufWriter;
use std::path::Path;

use samebits_checkpoint::{Checkpoint, TOKENIZER_FILE};
use samebits_files::Scratch;
use samebits_protocol::completion::Token;
use serde_json::{Map, Value, json};

pub const GGUF_FILE: &str = "model.gguf";

pub fn id_of(token: &Token) -> Option<u32> {
    match token {
        Token::Id(id) => Some(*id),
        Token::Text(text) => text.trim().strip_prefix('<')?.strip_suffix('>')?.parse().ok(),
    }
}

/// A folder with the model's files, or with its [`GGUF_FILE`], and the size of its vocabulary.
pub fn copy(model: &Path, as_gguf: bool) -> Result<(Scratch, usize), Box<dyn Error>> {
    let (checkpoint, scratch) = (Checkpoint::open(model, None)?, Scratch::new()?);
    let tokens = Vec::from_iter((0..checkpoint.config().vocab).map(|id| format!("<{id}>")));
    if as_gguf {
        let mut gguf = checkpoint.into_gguf()?;
        gguf.set_tokens(&tokens);
        gguf.write(BufWriter::new(File::create(scratch.path().join(GGUF_FILE))?))?;
    } else {
        for entry in model.read_dir()? {
            let name = entry?.file_name();
            let text = name.to_string_lossy();
            if text.contains(".safetensors") || text == "config.json" {
                fs::copy(model.join(&name), scratch.path().join(&name))?;
            }
        }
    }
    let vocab: Map<String, Value> = tokens.iter().cloned().zip((0..).map(|id| json!(id))).collect();
    let tokenizer = json!({
        "version": "1.0", "added_tokens": [], "decoder": {"type": "Fuse"},
        "pre_tokenizer": {
            "type": "Split", "pattern": {"Regex": "<[0-9]+>"}, "behavior": "Isolated", "invert": false,
        },
        "model": {"type": "WordLevel", "vocab": vocab, "unk_token": "<0>"},
    });
    let config = json!({"tokenizer_class": "PreTrainedTokenizerFast", "eos_token": "<0>"});
    fs::write(scratch.path().join(TOKENIZER_FILE), tokenizer.to_string())?;
    fs::write(scratch.path().join("tokenizer_config.json"), config.to_string())?;
    Ok((scratch, tokens.len()))
}
