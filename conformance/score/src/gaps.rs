//! The tokens that a server leaves out or garbles, because they end in mid-character. The reply's
//! text has their bytes.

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

/// The tokens of a reply of which the engine `made` so many, as far as they can be known.
pub fn filled(words: &Words, names: &[Name], text: Option<&str>, made: usize) -> Vec<Placed> {
    let named = Vec::from_iter(
        names.iter().zip(0..).map_while(|(name, step)| Some((words.id(name)?, Some(step)))),
    );
    let Some(text) = text.filter(|_| named.len() < made) else {
        return if made <= names.len() + 1 { named } else { Vec::new() };
    };
    // What was filled in is trusted only if it comes to the engine's count. The last few tokens may
    // have no text to go by.
    let mut all = placed(words, names, text);
    let after = names.len() - all.iter().rev().find_map(|it| it.1).map_or(0, |step| step + 1);
    if !(made.saturating_sub(1)..=made).contains(&(all.len() + after)) {
        all.truncate(all.iter().zip(&named).take_while(|(a, b)| a == b).count());
    }
    all
}
