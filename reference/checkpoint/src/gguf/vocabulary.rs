//! §X37: the tokenizer in a GGUF file.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde_json::{Value, from_value, json};
use tokenizers::models::bpe::{BPE, Vocab};
use tokenizers::{
    AddedToken, DecoderWrapper, Model, NormalizerWrapper, OffsetReferential, OffsetType,
    PreTokenizerWrapper,
};

use super::Metadata;
use super::stops::special_endings;
use super::value::required;
use crate::error::Problem::{self, Invalid, Unsupported};

pub const SPACE: &str = "\u{2581}";
/// The types of token that are matched in a text before it is split: unknown, control and the user's.
const SPECIAL_TYPES: [f64; 3] = [2.0, 3.0, 4.0];

/// The patterns that split a text before merging, and whether a piece that is a token stays whole.
fn split_rule(name: &str) -> Option<(Vec<String>, bool)> {
    const GPT2: &str = r"'s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)";
    const ENDING: &str = "(?:'[sS]|'[tT]|'[rR][eE]|'[vV][eE]|'[mM]|'[lL][lL]|'[dD])";
    const LEAD: &str = r"[^\r\n\p{L}\p{N}]?";
    const SPACES: &str = r"\s*[\r\n]+|\s+(?!\S)|\s+";
    let by_words = |digits: &str| {
        vec![format!(
            r"{ENDING}|{LEAD}\p{{L}}+|\p{{N}}{digits}| ?[^\s\p{{L}}\p{{N}}]+[\r\n]*|{SPACES}"
        )]
    };
    // llama.cpp tells capitals from small letters only in ASCII.
    let by_case = |ending: &str, digits: &str| {
        let (upper, lower) = (r"[[\p{L}\p{M}]--[a-z]]", r"[[\p{L}\p{M}]--[A-Z]]");
        let words = format!("{LEAD}{upper}*{lower}+{ending}|{LEAD}{upper}+{lower}*{ending}");
        vec![format!(r"{words}|\p{{N}}{digits}| ?[^\s\p{{L}}\p{{N}}]+[\r\n/]*|{SPACES}")]
    };
    Some(match name {
        "gpt-2" | "olmo" | "phi-2" | "exaone4" | "gigachat" | "mellum" | "a.x-4.0" => {
            (vec![GPT2.into()], false)
        }
        "smollm" | "refact" | "starcoder" => (vec![r"\p{N}".into(), GPT2.into()], false),
        "llama3" | "llama-v3" | "llama-bpe" | "falcon3" | "midm-2.0" | "lfm2" | "glm4" => {
            (by_words("{1,3}"), true)
        }
        "dbrx" | "smaug-bpe" => (by_words("{1,3}"), false),
        "qwen2" | "deepseek-r1-qwen" | "kormo" | "megrez" => (by_words(""), false),
        "qwen35" => {
            let words = format!(r"{ENDING}|{LEAD}[\p{{L}}\p{{M}}]+|\p{{N}}");
            (vec![format!(r"{words}| ?[^\s\p{{L}}\p{{M}}\p{{N}}]+[\r\n]*|{SPACES}")], false)
        }
        "deepseek-v3" => {
            let words = r"[!-/:-@\[-`{-~][A-Za-z]+|[^\r\n\p{L}\p{P}\p{S}]?[\p{L}\p{M}]+";
            let rest = format!(r"{words}| ?[\p{{P}}\p{{S}}]+[\r\n]*|{SPACES}");
            (
                vec![r"\p{N}{1,3}".into(), "[\u{4E00}-\u{9FA5}\u{3040}-\u{30FF}]+".into(), rest],
                false,
            )
        }
        "tekken" | "pixtral" => (by_case("", ""), true),
        "gpt-4o" | "llama4" => (by_case(&format!("{ENDING}?"), "{1,3}"), false),
        _ => return None,
    })
}

/// The ids that llama.cpp puts before and after a prompt.
#[cfg(feature = "chat")]
pub fn added_around(metadata: &Metadata) -> Result<[Vec<u32>; 2], Problem> {
    const WITH_BEGINNING: [&str; 8] =
        ["llama3", "llama-v3", "llama-bpe", "falcon3", "midm-2.0", "tekken", "pixtral", "lfm2"];
    let key = |name: &str| format!("tokenizer.ggml.{name}");
    let model = metadata.text(&key("model"))?.unwrap_or_default();
    let has_scores = model == "llama";
    let rule = metadata.text(&key("pre"))?.unwrap_or_default();
    let added = |kind: &str, by_default: bool, usual_id: usize| {
        let is_added = metadata.flag(&key(&format!("add_{kind}_token")))?.unwrap_or(by_default);
        // llama.cpp adds it for Gemma 4, whatever the file says.
        let is_added = is_added || (kind == "bos" && model == "gemma4");
        let id = metadata.count(&key(&format!("{kind}_token_id")))?;
        let id = id.or(has_scores.then_some(usual_id)).filter(|_| is_added);
        Ok::<_, Problem>(Vec::from_iter(id.map(|id| id as u32)))
    };
    Ok([added("bos", has_scores || WITH_BEGINNING.contains(&&*rule), 1)?, added("eos", false, 2)?])
}

/// `None` for a file that has no tokenizer. The library cannot encode with [`Scores`], if there are
/// any, and then only finds the special tokens and decodes.
pub fn read(
    metadata: &Metadata,
) -> Result<Option<(tokenizers::Tokenizer, Option<Scores>)>, Problem> {
    let key = |name: &str| format!("tokenizer.ggml.{name}");
    let list = |name| required(&key(name), metadata.at(&key(name)));
    let (has_scores, is_of_bytes) = match metadata.text(&key("model"))?.as_deref() {
        None | Some("none" | "no_vocab") => return Ok(None),
        Some("gpt2") => (false, true),
        Some("llama") => (true, false),
        Some("gemma4") => (false, false),
        Some(other) => return Err(Unsupported(format!("the tokenizer {other:?}"))),
    };
    let tokens = list("tokens")?;
    let vocab: Vocab = tokens.texts().map(String::from).zip(0..).collect();

    let (mut merges, mut keeps_whole, mut scores) = (Vec::new(), false, None);
    let mut splitters = Vec::new();
    let byte_level = json!({"type": "ByteLevel", "add_prefix_space": false, "trim_offsets": false, "use_regex": false});
    let adds_space = has_scores && metadata.flag(&key("add_space_prefix"))?.unwrap_or(true);
    let split = |pattern: String| json!({"type": "Split", "pattern": {"Regex": pattern}, "behavior": "Isolated", "invert": false});
    if has_scores {
        let all = metadata.at(&key("scores"));
        let of_token = all.iter().flat_map(|it| it.numbers()).map(|x| x as f32).collect();
        let name = metadata.text("general.name")?.unwrap_or_default().to_lowercase();
        let is_phi3 = name.contains("phi-3") || name.contains("phi3");
        scores = Some(Scores { of_token, adds_space, is_phi3 });
    } else if is_of_bytes {
        let name = required(&key("pre"), metadata.text(&key("pre"))?)?;
        let patterns;
        (patterns, keeps_whole) =
            split_rule(&name).ok_or_else(|| Unsupported(format!("{} = {name:?}", key("pre"))))?;
        splitters.extend(patterns.into_iter().map(split).chain([byte_level.clone()]));
    } else {
        splitters.push(split(r"\n+".into()));
        splitters.push(json!({"type": "Metaspace", "replacement": SPACE, "prepend_scheme": "never", "split": false}));
    }
    if !has_scores {
        let pair =
            |merge: std::borrow::Cow<str>| merge.split_once(' ').map(|(a, b)| (a.into(), b.into()));
        merges.extend(list("merges")?.texts().filter_map(pair));
    }
    let decoder = match is_of_bytes {
        true => byte_level,
        false => json!({"type": "Sequence", "decoders": [
            {"type": "Replace", "pattern": {"String": SPACE}, "content": " "},
            {"type": "ByteFallback"},
            {"type": "Fuse"},
            {"type": "Strip", "content": " ", "start": u8::from(adds_space), "stop": 0},
        ]}),
    };
    let types = metadata.at(&key("token_type")).into_iter().flat_map(|types| types.numbers());
    let endings = special_endings(metadata);
    let special = tokens.texts().zip(types.chain(std::iter::repeat(1.0))).filter(|(text, kind)| {
        (SPECIAL_TYPES.contains(kind) && !text.is_empty()) || endings.contains(&&**text)
    });
    let special = special.map(|(text, _)| AddedToken::from(text, true));

    let build = || -> tokenizers::Result<_> {
        let model = BPE::builder()
            .vocab_and_merges(vocab, merges)
            .ignore_merges(keeps_whole)
            .byte_fallback(!is_of_bytes)
            .build()?;
        let mut tokenizer = tokenizers::Tokenizer::new(model);
        let splitters: Value = json!({"type": "Sequence", "pretokenizers": splitters});
        tokenizer.with_pre_tokenizer(Some(from_value::<PreTokenizerWrapper>(splitters)?));
        tokenizer.with_decoder(Some(from_value::<DecoderWrapper>(decoder)?));
        tokenizer.add_special_tokens(special)?;
        Ok(tokenizer)
    };
    let invalid =
        |error| Invalid(format!("its tokenizer is damaged ({error}); get the file again"));
    Ok(Some((build().map_err(invalid)?, scores)))
}

/// SentencePiece's way to merge: the neighbours that make the token of the highest score go first,
/// and of equals, the leftmost.
pub struct Scores {
    of_token: Vec<f32>,
    adds_space: bool,
    /// llama.cpp knows by its name that Phi-3 drops the spaces after most special tokens.
    is_phi3: bool,
}

impl Scores {
    pub fn encode(&self, tokenizer: &tokenizers::Tokenizer, text: &str) -> Vec<u32> {
        let (added, mut ids) = (tokenizer.get_added_vocabulary(), Vec::new());
        let parts = added.extract_and_normalize(None::<&NormalizerWrapper>, text);
        let mut strips = false;
        for (mut part, _, special) in
            parts.get_splits(OffsetReferential::Original, OffsetType::None)
        {
            if let Some(tokens) = special {
                ids.extend(tokens.iter().map(|token| token.id));
                strips = self.is_phi3 && !matches!(part, "<unk>" | "<s>" | "<|endoftext|>");
                continue;
            }
            if strips {
                part = part.trim_start_matches([' ', '\t', '\n', '\x0B', '\x0C', '\r']);
            }
            if part.is_empty() {
                continue;
            }
            let part =
                format!("{}{part}", if self.adds_space { " " } else { "" }).replace(' ', SPACE);
            let id = |text: &str| tokenizer.get_model().token_to_id(text);
            for piece in self.merge(&part, id) {
                match id(piece) {
                    Some(id) => ids.push(id),
                    None => {
                        ids.extend(piece.bytes().filter_map(|byte| id(&format!("<0x{byte:02X}>"))))
                    }
                }
            }
        }
        ids
    }

    fn merge<'a>(&self, text: &'a str, id: impl Fn(&str) -> Option<u32>) -> Vec<&'a str> {
        // By the byte at which a piece starts: where it ends, or 0 once it is gone, and where the
        // piece before it starts.
        let (mut ends, mut before) = (vec![0; text.len() + 1], vec![None; text.len() + 1]);
        for (start, c) in text.char_indices() {
            (ends[start], before[start + c.len_utf8()]) = (start + c.len_utf8(), Some(start));
        }
        let pair = |ends: &[usize], start: usize| {
            let end = Some(ends[ends[start]]).filter(|&end| end > 0)?;
            let score = self.of_token.get(id(&text[start..end])? as usize).map_or(0.0, |x| x + 0.0);
            // Floats order like these integers.
            let bits = score.to_bits() as i32;
            Some((bits ^ ((bits >> 31) & i32::MAX), Reverse(start), end))
        };
        let mut pairs: BinaryHeap<_> =
            text.char_indices().filter_map(|(start, _)| pair(&ends, start)).collect();
        while let Some((_, Reverse(start), end)) = pairs.pop() {
            let second = ends[start];
            if second > 0 && ends[second] == end {
                (ends[start], ends[second], before[end]) = (end, 0, Some(start));
                pairs.extend(
                    before[start].into_iter().chain([start]).filter_map(|at| pair(&ends, at)),
                );
            }
        }
        (0..text.len())
            .filter(|&start| ends[start] > 0)
            .map(|start| &text[start..ends[start]])
            .collect()
    }
}
