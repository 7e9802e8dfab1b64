//! A row in the model's own ids.

use crate::gaps::{self, Placed};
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

/// A list may cover the prompt too, with or without its first token.
fn of_reply<T>(mut list: Vec<T>, prompt: usize, reply: usize) -> Vec<T> {
    let extra = list.len().saturating_sub(reply);
    if extra == prompt || (extra + 1 == prompt && extra > 1) {
        list.drain(..extra);
    }
    list
}

/// A step's value for each token. One that has no step is masked.
fn in_place<T: Clone + Default>(of_steps: &[T], placed: &[Placed]) -> Vec<T> {
    placed
        .iter()
        .map(|it| it.1.and_then(|step| of_steps.get(step)).cloned().unwrap_or_default())
        .collect()
}

impl Reply {
    pub fn new(row: Row, words: &Words, defaults: Settings) -> Result<Reply, String> {
        let prompt = words.prompt(&row.prompt)?;
        let (names, text) = match row.echoes {
            true => (row.tokens.get(prompt.len()..).unwrap_or_default(), None),
            false => (&row.tokens[..], row.text.as_deref()),
        };
        let (is_guessed, mut made) =
            (names.is_empty(), row.reply_tokens.unwrap_or(0).max(names.len()));
        let placed = gaps::filled(
            words,
            names,
            text,
            made.saturating_sub(usize::from(!row.is_cut_short))..=made,
        );
        let mut tokens = Vec::from_iter(placed.iter().map(|it| it.0));
        if let Some(text) = text.filter(|it| is_guessed && !it.is_empty()) {
            // Which bytes a replacement character stands for, nobody knows.
            let (known, lost) = text.split_once('\u{FFFD}').unwrap_or((text, ""));
            tokens = words.encode(known, false)?;
            made = tokens.len() + words.encode(lost, false)?.len();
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
            }
            let step = |step: &Vec<_>| {
                let ids =
                    step.iter().filter_map(|(name, logprob)| Some((words.id(name)?, *logprob)));
                ids.map(|it| known(&it.0).map(|()| it)).collect()
            };
            let mut top: Vec<Vec<_>> = top.iter().map(step).collect::<Result<_, _>>()?;
            if logprobs.len() == names.len() {
                (logprobs, top) = (in_place(&logprobs, &placed), in_place(&top, &placed));
            }
            logged.push(Logged { source, logprobs, top });
        }
        let mask = of_reply(row.mask, prompt.len(), names.len());
        if !mask.is_empty() && mask.len() != names.len() {
            return Err(format!("its mask has {} entries, for {} tokens", mask.len(), names.len()));
        }
        let is_chosen = |it: &Placed| it.1.is_some_and(|step| mask.get(step) != Some(&false));
        // The token that ends a text often has no name.
        let unread = Some(made.saturating_sub(tokens.len())).filter(|&it| it > 1).unwrap_or(0);
        // So may the last character's.
        let text =
            text.map(|it| it.trim_end_matches(|c: char| !c.is_ascii() && tokens.len() < made));
        let spelt = essence(&words.spell(&tokens));
        let is_whole = !is_guessed && unread == 0 && words.has_tokenizer();
        Ok(Reply {
            has_other_text: is_whole
                && !text
                    .into_iter()
                    .chain(row.parts.iter().map(String::as_str))
                    .all(|it| spelt.contains(&essence(it.as_bytes()))),
            mask: placed.iter().map(is_chosen).collect(),
            unread,
            asked: row.prompt,
            prompt_tokens: row.prompt_tokens,
            settings: row.settings.or(defaults),
            prompt,
            tokens,
            is_guessed,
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
            "its log-probabilities are all left out"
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
