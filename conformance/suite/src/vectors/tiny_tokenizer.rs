//! The `tokenizer.json` of a tiny model.

use samebits_checkpoint::Tokenizer;
use serde_json::{Map, Value, json};

/// Token 0, and the only special one.
pub const END: &str = "<|endoftext|>";

/// Built like the normative tokenizer, with no token for byte 04. It also asks for truncation,
/// padding and a BOS token, which a decoder must ignore (§3.1, §3.3).
pub fn tokenizer(merges: &[String]) -> Value {
    let bytes = (0..=255).filter(|&byte| byte != 4).map(|byte| Tokenizer::symbol(byte).into());
    let tokens = [END.into()]
        .into_iter()
        .chain(bytes)
        .chain(merges.iter().map(|pair| pair.replace(' ', "")));
    let vocab: Map<String, Value> = tokens.zip(0..).map(|(token, id)| (token, id.into())).collect();
    let byte_level = json!({"type": "ByteLevel", "add_prefix_space": false, "trim_offsets": true, "use_regex": true});
    let sequence = |id| json!({"Sequence": {"id": id, "type_id": 0}});
    json!({
        "version": "1.0",
        "truncation": {"direction": "Right", "max_length": 4, "strategy": "LongestFirst", "stride": 0},
        "padding": {
            "strategy": {"Fixed": 16}, "direction": "Right", "pad_to_multiple_of": null,
            "pad_id": 0, "pad_type_id": 0, "pad_token": END,
        },
        "added_tokens": [{
            "id": 0, "content": END, "single_word": false, "lstrip": false, "rstrip": false,
            "normalized": false, "special": true,
        }],
        "normalizer": null,
        "pre_tokenizer": {
            "type": "Sequence",
            "pretokenizers": [{"type": "Digits", "individual_digits": true}, byte_level],
        },
        "post_processor": {
            "type": "TemplateProcessing",
            "single": [{"SpecialToken": {"id": END, "type_id": 0}}, sequence("A")],
            "pair": [sequence("A"), sequence("B")],
            "special_tokens": {END: {"id": END, "ids": [0], "tokens": [END]}},
        },
        "decoder": byte_level,
        "model": {"type": "BPE", "unk_token": null, "vocab": vocab, "merges": merges},
    })
}
