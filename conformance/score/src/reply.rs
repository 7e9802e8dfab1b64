//! A row in the model's own ids.

use crate::model::Words;
use crate::{Logged, Prompt, Row, Settings};

#[derive(Clone)]
pub struct Reply {
    pub asked: Prompt,
    pub prompt: Vec<u32>,
    /// The engine's count of those.
    pub prompt_tokens: Option<usize>,
    pub tokens: Vec<u32>,
    /// Whether the log has only text, so that the tokens are our guess.
    pub is_guessed: bool,
    /// Tokens at the end that the log does not name well enough.
    pub unread: usize,
    /// Whether the log has a text that its tokens do not spell.
    pub has_other_text: bool,
    mask: Vec<bool>,
    pub logged: Vec<Logged<u32>>,
    pub settings: Settings,
}

/// Servers trim a text, and may tidy its spaces.
fn essence(text: &[u8]) -> String {
    String::from_utf8_lossy(text)
        .chars()
        .filter(|&c| !c.is_whitespace() && c != '\u{FFFD}')
        .collect()
}

/// How many of the tokens spell the beginning of `text`.
fn agreeing(words: &Words, tokens: &[u32], text: &str) -> usize {
    let mut rest = text.as_bytes().trim_ascii_start();
    let agrees = |&(at, &id): &(usize, &u32)| {
        let bytes = words.bytes(id);
        let bytes = if at == 0 { bytes.trim_ascii_start() } else { bytes };
        rest.strip_prefix(bytes).map(|after| rest = after).is_some()
    };
    tokens.iter().enumerate().take_while(agrees).count()
}

/// A list may cover the prompt too, with or without its first token.
fn of_reply<T>(mut list: Vec<T>, prompt: usize, reply: usize) -> Vec<T> {
    let extra = list.len().saturating_sub(reply);
    if extra == prompt || (extra + 1 == prompt && extra > 1) {
        list.drain(..extra);
    }
    list
}

impl Reply {
    pub fn new(row: Row, words: &Words, defaults: Settings) -> Result<Reply, String> {
        let prompt = words.prompt(&row.prompt)?;
        let (names, text) = match row.echoes {
            true => (row.tokens.get(prompt.len()..).unwrap_or_default(), None),
            false => (&row.tokens[..], row.text.as_deref()),
        };
        let mut tokens = Vec::from_iter(names.iter().map_while(|name| words.id(name)));
        let (is_guessed, made) = (names.is_empty(), row.reply_tokens.unwrap_or(0).max(names.len()));
        if is_guessed {
            let text = text.unwrap_or_default().split('\u{FFFD}').next().unwrap_or_default();
            tokens = if text.is_empty() { Vec::new() } else { words.encode(text, false)? };
        } else if made > names.len() + 1 || (made > names.len() && text.is_some()) {
            // A step has been left out, and those after it are out of place. It may be the last, which ends the text.
            tokens.truncate(text.map_or(0, |text| agreeing(words, &tokens, text)));
        }
        words.config.admit_decode(&prompt, tokens.len()).map_err(|error| error.to_string())?;
        let known = |id: &u32| words.config.admit(&[*id], 0).map_err(|error| error.to_string());
        tokens.iter().try_for_each(known)?;

        let mut logged = Vec::new();
        for Logged { source, logprobs, top } in row.logged {
            let (mut logprobs, top) = (
                of_reply(logprobs, prompt.len(), names.len()),
                of_reply(top, prompt.len(), names.len()),
            );
            if !top.is_empty() && top.len() != logprobs.len() {
                return Err(format!(
                    "it has {} log-probabilities, and top ones for {}",
                    logprobs.len(),
                    top.len()
                ));
            } else if logprobs.len() == names.len() {
                logprobs.truncate(tokens.len());
            }
            let step = |step: &Vec<_>| {
                let ids =
                    step.iter().filter_map(|(name, logprob)| Some((words.id(name)?, *logprob)));
                ids.map(|it| known(&it.0).map(|()| it)).collect()
            };
            let top = top.iter().take(logprobs.len()).map(step).collect::<Result<_, _>>()?;
            logged.push(Logged { source, logprobs, top });
        }
        let mask = of_reply(row.mask, prompt.len(), names.len());
        if !mask.is_empty() && mask.len() != names.len() {
            return Err(format!("its mask has {} entries, for {} tokens", mask.len(), names.len()));
        }
        let spelt = essence(&words.spell(&tokens));
        let is_whole = !is_guessed && tokens.len() == made && !spelt.is_empty();
        Ok(Reply {
            has_other_text: is_whole
                && text.is_some_and(|it| !spelt.contains(&essence(it.as_bytes()))),
            // The token that ends a text often has no name.
            unread: if is_guessed {
                0
            } else {
                Some(made - tokens.len()).filter(|&it| it > 1).unwrap_or(0)
            },
            asked: row.prompt,
            prompt_tokens: row.prompt_tokens,
            settings: row.settings.or(defaults),
            prompt,
            tokens,
            is_guessed,
            mask,
            logged,
        })
    }

    /// Whether the model chose this token, and no tool.
    pub fn is_chosen(&self, at: usize) -> bool {
        self.mask.get(at) != Some(&false)
    }

    /// A row that has neither settings nor log-probabilities could be judged no other way.
    pub fn is_greedy(&self) -> bool {
        let is_bare = self.settings == Settings::default() && self.logged.is_empty();
        is_bare || (self.settings.is_greedy() && !self.settings.is_steered)
    }

    /// For a reply that gave no evidence.
    pub fn why_unjudged(&self) -> &'static str {
        if self.tokens.is_empty() {
            "its first token is not named well enough to tell which it is"
        } else if !self.logged.is_empty() || self.is_greedy() {
            "the model overflows in this precision, or the log-probabilities are all left out"
        } else if self.settings.is_greedy() {
            "it has no log-probabilities, and a penalty or a constraint had a part in its tokens"
        } else {
            "it has no log-probabilities, and its tokens were sampled"
        }
    }

    /// With one of its lists of log-probabilities alone.
    pub fn side(&self, index: usize) -> Reply {
        Reply { logged: self.logged.get(index).cloned().into_iter().collect(), ..self.clone() }
    }

    /// Keeps only so many tokens.
    pub fn truncate(&mut self, len: usize) {
        self.tokens.truncate(len);
        for logged in &mut self.logged {
            logged.logprobs.truncate(len);
            logged.top.truncate(len);
        }
    }

    /// What the engine counted, if that is not the length of our prompt.
    pub fn other_count(&self) -> Option<usize> {
        self.prompt_tokens.filter(|&count| count != self.prompt.len())
    }
}
