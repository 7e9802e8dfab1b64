//! The tokens that a server leaves out or garbles, because they end in mid-character. The reply's
//! text has their bytes.

use std::ops::RangeInclusive;

use crate::Name;
use crate::model::Words;

/// A token, and which of the log's steps is its own, if any is.
pub type Placed = (u32, Option<usize>);

/// The longest tokens that spell `bytes`.
fn spelling(words: &Words, mut bytes: &[u8]) -> Option<Vec<u32>> {
    let mut tokens = Vec::new();
    while !bytes.is_empty() {
        tokens.push(words.beginning(bytes).pop()?);
        bytes = &bytes[words.bytes(*tokens.last()?).len()..];
    }
    Some(tokens)
}

/// The steps that can be placed in `text`, from its beginning on, with the tokens between them.
fn placed(words: &Words, names: &[Name], text: &str) -> Vec<Placed> {
    let (mut rest, mut all, mut garbled) = (text.as_bytes(), Vec::new(), 0);
    for (step, name) in names.iter().enumerate() {
        let Some(id) = words.id(name) else {
            garbled += 1;
            continue;
        };
        // Servers trim the beginning of a text, and leave out the token that ends it.
        let is_trimmed = rest.len() == text.len() && !rest.starts_with(words.bytes(id));
        let bytes = if is_trimmed { words.bytes(id).trim_ascii_start() } else { words.bytes(id) };
        let mut starts = usize::from(garbled > 0)..=rest.len().min(8 * (1 + garbled));
        let start = starts
            .find(|&at| rest[at..].starts_with(bytes))
            .or((rest.is_empty() && garbled == 0).then_some(0));
        let gap = start.map(|it| &rest[..it]).filter(|gap| gap.is_empty() || !gap.is_ascii());
        let Some((gap, tokens)) = gap.and_then(|gap| Some((gap, spelling(words, gap)?))) else {
            break;
        };
        let are_the_garbled = tokens.len() == garbled;
        all.extend(
            tokens
                .into_iter()
                .enumerate()
                .map(|(at, id)| (id, are_the_garbled.then(|| step - garbled + at))),
        );
        all.push((id, Some(step)));
        (rest, garbled) = (rest.get(gap.len() + bytes.len()..).unwrap_or_default(), 0);
    }
    all
}

/// The tokens of a reply, as far as they can be known. `count` is how many it may have.
pub fn filled(
    words: &Words,
    names: &[Name],
    text: Option<&str>,
    count: RangeInclusive<usize>,
) -> Vec<Placed> {
    let named = names.iter().zip(0..).map_while(|(name, step)| Some((words.id(name)?, Some(step))));
    let named = Vec::from_iter(named);
    let Some(text) = text.filter(|_| named.len() < *count.end()) else {
        return if count.contains(&names.len()) { named } else { Vec::new() };
    };
    // What was filled in is trusted only if it comes to the engine's count. The last few tokens may
    // have no text to go by.
    let mut all = placed(words, names, text);
    let after = names.len() - all.iter().rev().find_map(|it| it.1).map_or(0, |step| step + 1);
    if !count.contains(&(all.len() + after)) {
        // Ollama makes one step of a character's tokens, and the whole character may be a token too.
        let is_sure = |name: &Name| !matches!(name, Name::Bytes(bytes) if !bytes.is_ascii());
        let sure =
            all.iter().zip(&named).zip(names).take_while(|((a, b), name)| a == b && is_sure(name));
        all.truncate(sure.count());
    }
    all
}
