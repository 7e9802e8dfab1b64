//! The tokenizer of a generated model that is never given text. Converters and servers insist on one.

use std::fs;
use std::io;
use std::path::Path;

use samebits_checkpoint::TOKENIZER_FILE;
use serde_json::{Map, Value, json};

const SETTINGS_FILE: &str = "tokenizer_config.json";

/// Token 7 is `<7>`. The special tokens are those that `config` names.
pub fn write(folder: &Path, vocab: usize, config: &Map<String, Value>) -> io::Result<()> {
    let id = |role: &str| config.get(&format!("{role}_token_id"))?.as_u64();
    let mut special = Vec::from_iter(["bos", "eos", "pad"].into_iter().filter_map(id));
    special.sort_unstable();
    special.dedup();
    let added = special.iter().map(|id| {
        json!({"id": id, "content": format!("<{id}>"), "single_word": false, "lstrip": false,
               "rstrip": false, "normalized": false, "special": true})
    });
    let tokenizer = json!({
        "version": "1.0", "added_tokens": Vec::from_iter(added),
        "pre_tokenizer": {
            "type": "Split", "pattern": {"Regex": "<[0-9]+>"}, "behavior": "Isolated", "invert": false,
        },
        "decoder": {"type": "Sequence", "decoders": [{"type": "ByteFallback"}, {"type": "Fuse"}]},
        "model": {"type": "BPE", "byte_fallback": true, "ignore_merges": true, "merges": [], "vocab": {}},
    });
    // A map of 150,000 values would take longer than the rest of the model.
    let tokens = Vec::from_iter((0..vocab).map(|id| format!("\"<{id}>\":{id}"))).join(",");
    fs::write(
        folder.join(TOKENIZER_FILE),
        tokenizer.to_string().replace("{}", &format!("{{{tokens}}}")),
    )?;
    write_settings(folder, |role| Some(format!("<{}>", id(role)?)))
}

/// `token` gives the text of `bos`, `eos` and `pad`.
pub fn write_settings(folder: &Path, token: impl Fn(&str) -> Option<String>) -> io::Result<()> {
    let settings = json!({
        "tokenizer_class": "PreTrainedTokenizerFast", "bos_token": token("bos"), "eos_token": token("eos"),
        "pad_token": token("pad"), "unk_token": token("eos"), "add_bos_token": false,
    });
    fs::write(folder.join(SETTINGS_FILE), format!("{settings:#}\n"))
}
