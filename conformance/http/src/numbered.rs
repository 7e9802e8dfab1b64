//! Copies of our models for a server, with a tokenizer in which token 7 is `<7>`.
//!
//! Older ones have no tokenizer, without which servers do not start. And where a prompt or a reply
//! must be text, that text then tells the ids.

use std::error::Error;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::BufWriter;
use std::path::Path;

use samebits_checkpoint::{CONFIG_FILE, Checkpoint, TOKENIZER_FILE, vocab_of_any};
use samebits_files::Scratch;
use samebits_protocol::completion::Token;
use serde_json::{Map, Value, json};

pub const GGUF_FILE: &str = "model.gguf";

fn spelt(id: impl Display) -> String {
    format!("<{id}>")
}

pub fn text_of(ids: &[u32]) -> String {
    ids.iter().map(spelt).collect()
}

pub fn id_of(token: &Token) -> Option<u32> {
    match token {
        Token::Id(id) => Some(*id),
        Token::Text(text) => text.trim().strip_prefix('<')?.strip_suffix('>')?.parse().ok(),
    }
}

/// It has the special tokens of the model's config. Servers want an end of text, so a model without
/// one gets its last token, which prompts are the least likely to have.
fn tokenizer_config(model: &Path, tokens: &[String]) -> Value {
    let bytes = fs::read(model.join(CONFIG_FILE)).unwrap_or_default();
    let of_model: Value = serde_json::from_slice(&bytes).unwrap_or_default();
    let mut config =
        json!({"tokenizer_class": "PreTrainedTokenizerFast", "eos_token": tokens.last()});
    for name in ["bos_token", "eos_token", "pad_token"] {
        let ids = &of_model[format!("{name}_id")];
        if let Some(token) = ids.as_u64().or(ids[0].as_u64()).and_then(|id| tokens.get(id as usize))
        {
            config[name] = json!(token);
        }
    }
    config
}

/// As [`copy`], for a GGUF file that has such tokens already.
pub fn copy_as_it_is(file: &Path) -> Result<(Scratch, usize), Box<dyn Error>> {
    let scratch = Scratch::new()?;
    fs::copy(file, scratch.path().join(GGUF_FILE))?;
    Ok((scratch, vocab_of_any(file)?))
}

/// A folder with the model's files, or with its [`GGUF_FILE`], and the size of its vocabulary.
pub fn copy(model: &Path, as_gguf: bool) -> Result<(Scratch, usize), Box<dyn Error>> {
    let checkpoint = Checkpoint::open(model, None);
    let vocab =
        checkpoint.as_ref().map_or_else(|_| vocab_of_any(model), |it| Ok(it.config().vocab))?;
    let (tokens, scratch) = (Vec::from_iter((0..vocab).map(spelt)), Scratch::new()?);
    let config = tokenizer_config(model, &tokens);
    if as_gguf {
        let mut gguf = checkpoint?.into_gguf()?;
        gguf.set_tokens(&tokens);
        gguf.write(BufWriter::new(File::create(scratch.path().join(GGUF_FILE))?))?;
    } else {
        for entry in model.read_dir()? {
            let name = entry?.file_name();
            let text = name.to_string_lossy();
            if text.contains(".safetensors") || text == CONFIG_FILE || text.ends_with(".py") {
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
    fs::write(scratch.path().join(TOKENIZER_FILE), tokenizer.to_string())?;
    fs::write(scratch.path().join("tokenizer_config.json"), config.to_string())?;
    Ok((scratch, tokens.len()))
}

#[test]
fn the_special_tokens_are_the_models_own() {
    let (folder, tokens) = (Scratch::new().unwrap(), Vec::from_iter((0..9).map(spelt)));
    let special = |config: Value| {
        fs::write(folder.path().join(CONFIG_FILE), config.to_string()).unwrap();
        let config = tokenizer_config(folder.path(), &tokens);
        json!([config["bos_token"], config["eos_token"], config["pad_token"]])
    };
    let given = json!({"bos_token_id": 1, "eos_token_id": [2, 3], "pad_token_id": 99});
    assert_eq!(special(given), json!(["<1>", "<2>", null]));
    assert_eq!(special(json!({})), json!([null, "<8>", null]));
}
