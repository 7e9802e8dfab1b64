//! §X37: the tokens that end a reply. Many files have no key for them, so they are known by their text.

use std::borrow::Cow;

use super::Metadata;

/// llama.cpp takes these for special tokens, whatever their type.
const ENDINGS: [&str; 14] = [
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
    "<turn|>",
    "<|tool_response>",
];

/// It stops at those, and at these.
const RARER_ENDINGS: [&str; 5] =
    ["<|eot|>", "_<EOT>", "[EOT]", "<end_of_utterance>", "<｜end▁of▁sentence｜>"];

fn texts(metadata: &Metadata) -> impl Iterator<Item = Cow<'_, str>> {
    metadata.at("tokenizer.ggml.tokens").into_iter().flat_map(|it| it.texts())
}

/// Those that are special in this vocabulary. In Gemma 4's, `</s>` is a tag of HTML.
pub fn special_endings(metadata: &Metadata) -> Vec<&'static str> {
    let is_gemma4 = texts(metadata).any(|it| it == "<|tool_response>");
    ENDINGS.into_iter().filter(|&it| !(is_gemma4 && it == "</s>")).collect()
}

/// `declared`, and then the other ids at which llama.cpp stops.
pub fn stop_tokens(metadata: &Metadata, declared: &[u32]) -> Vec<u32> {
    let known = [&special_endings(metadata)[..], &RARER_ENDINGS].concat();
    let endings = Vec::from_iter((0..).zip(texts(metadata)).filter(|it| known.contains(&&*it.1)));
    let has = |wanted: &str| endings.iter().any(|(_, text)| text == wanted);
    // In gpt-oss, <|end|> closes one of the several messages of a reply.
    let goes_on = |text: &str| text == "<|end|>" && has("<|return|>") && has("<|call|>");
    let others = endings.iter().filter(|(id, text)| !declared.contains(id) && !goes_on(text));
    declared.iter().copied().chain(others.map(|&(id, _)| id)).collect()
}
