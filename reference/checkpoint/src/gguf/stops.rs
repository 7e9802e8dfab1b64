//! §X37: the tokens that end a reply. Many files have no key for them, so they are known by their text.

use super::Metadata;

/// llama.cpp takes these for special tokens, whatever their type.
pub const ENDINGS: [&str; 12] = [
    "</s>",
    "<eos>",
    "<EOT>",
    "<end_of_turn>",
    "<|endoftext|>",
    "<|end_of_text|>",
    "<|end|>",
    "<|im_end|>",
    "<|eot_id|>",
    "<|eom_id|>",
    "<|return|>",
    "<|call|>",
];

/// It stops at those, and at these.
const RARER_ENDINGS: [&str; 5] =
    ["<|eot|>", "_<EOT>", "[EOT]", "<end_of_utterance>", "<｜end▁of▁sentence｜>"];

/// `declared`, and then the other ids at which llama.cpp stops.
pub fn stop_tokens(metadata: &Metadata, declared: &[u32]) -> Vec<u32> {
    let tokens = metadata.at("tokenizer.ggml.tokens").into_iter().flat_map(|it| it.texts());
    let is_ending = |text: &str| ENDINGS.contains(&text) || RARER_ENDINGS.contains(&text);
    let endings = Vec::from_iter((0..).zip(tokens).filter(|(_, text)| is_ending(text)));
    let has = |wanted: &str| endings.iter().any(|(_, text)| text == wanted);
    // In gpt-oss, <|end|> closes one of the several messages of a reply.
    let goes_on = |text: &str| text == "<|end|>" && has("<|return|>") && has("<|call|>");
    let others = endings.iter().filter(|(id, text)| !declared.contains(id) && !goes_on(text));
    declared.iter().copied().chain(others.map(|&(id, _)| id)).collect()
}
