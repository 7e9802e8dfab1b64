//! Prompts of any length for a server whose tokenizer we do not have.

use samebits_protocol::completion::{Completed, Prompt, ServerAbilities, Token};

/// It never ends a sentence, so that a model goes on wherever it is cut.
const PASSAGE: &str = "The ferry left the harbour at six in the morning, and the cook counted the \
    loaves while the wind turned north, and two children on the upper deck argued about the name of a \
    grey bird that had followed them since the lighthouse, and their grandmother, who had made the \
    crossing every spring for forty years, said nothing and peeled an orange, because she knew that \
    beyond the second island the water would grow rough and the questions would stop, and then the \
    captain would come down to tell the same story about the winter when the whole bay froze and";

/// The first `count` words of the passage from its word `start` on, going round if need be.
pub fn words(start: usize, count: usize) -> String {
    Vec::from_iter(PASSAGE.split(' ').cycle().skip(start).take(count.max(1))).join(" ")
}

/// For a server that has only chats. A model that was asked for nothing would soon stop.
pub fn as_chat(text: &str) -> Prompt {
    Prompt::chat(&[("user", &format!("Write a long story that begins like this: {text}"))])
}

#[derive(Clone)]
pub struct Prompts {
    pub server: ServerAbilities,
    tokens_per_word: f64,
    /// What a text gains by being sent as a chat.
    pub added_tokens: usize,
    /// Tokens that the server has generated, and so knows.
    ids: Vec<u32>,
}

impl Prompts {
    const FIRST_WORDS: usize = 5;
    const MORE_WORDS: usize = 20;

    /// A prompt that needs no knowledge of the server.
    pub fn first(server: &ServerAbilities) -> Prompt {
        match server.takes_text {
            true => Prompt::Text(words(0, Prompts::FIRST_WORDS)),
            false => Prompt::Ids(vec![1, 2, 3]),
        }
    }

    /// `reply` is the server's to [`first`](Self::first).
    pub fn new(server: ServerAbilities, reply: &Completed) -> Prompts {
        let id = |token: &Token| if let Token::Id(id) = token { Some(*id) } else { None };
        let mut ids = Vec::from_iter(reply.steps.iter().filter_map(|step| id(&step.token)));
        if ids.is_empty() {
            ids.extend(1..8);
        }
        let tokens = reply.prompt_tokens.unwrap_or(0).max(Prompts::FIRST_WORDS);
        Prompts {
            server,
            tokens_per_word: tokens as f64 / Prompts::FIRST_WORDS as f64,
            added_tokens: 0,
            ids,
        }
    }

    /// A longer text than the first.
    pub fn second() -> Prompt {
        Prompt::Text(words(0, Prompts::FIRST_WORDS + Prompts::MORE_WORDS))
    }

    /// The reply to [`second`](Self::second) tells the tokens of the words from those of the template.
    pub fn allow_for_template(&mut self, reply: &Completed) {
        let first = self.tokens_per_word * Prompts::FIRST_WORDS as f64;
        let more = reply.prompt_tokens.unwrap_or(0) as f64 - first;
        self.tokens_per_word = (more / Prompts::MORE_WORDS as f64).max(1.0);
        // No template comes near this, and a server may count anything.
        let added = first - self.tokens_per_word * Prompts::FIRST_WORDS as f64;
        self.added_tokens = (added as usize).min(1 << 18);
    }

    /// Whether [`sized`](Self::sized) gives just the length that it is asked for.
    pub fn has_exact_lengths(&self) -> bool {
        !self.server.takes_text || (self.server.takes_ids && self.server.gives_ids)
    }

    /// Prompts of different kinds begin differently. Of one kind, the shorter begins the longer.
    pub fn ids(&self, kind: usize, tokens: usize) -> Vec<u32> {
        self.ids.iter().copied().cycle().skip(kind).take(tokens).collect()
    }

    /// A text of about so many tokens, or ids where a text might not fit.
    pub fn natural(&self, kind: usize, tokens: usize) -> Prompt {
        let is_cramped = self.server.context.is_some_and(|context| context < 2 * tokens + 64);
        match !self.server.takes_text || (is_cramped && self.has_exact_lengths()) {
            true => Prompt::Ids(self.ids(kind, tokens)),
            false => {
                Prompt::Text(words(13 * kind, (tokens as f64 / self.tokens_per_word) as usize))
            }
        }
    }

    pub fn sized(&self, kind: usize, tokens: usize) -> Prompt {
        match self.has_exact_lengths() {
            true => Prompt::Ids(self.ids(kind, tokens)),
            false => self.natural(kind, tokens),
        }
    }
}
