//! The model that a log is held to, with the means to turn a log's words into its ids.

use std::collections::HashMap;
use std::sync::Arc;

use samebits_checkpoint::{Chat, Checkpoint, PromptEncoder, Tokenizer};
use samebits_decoder::Config;
use samebits_fast::Fast;

use crate::passes::Passes;
use crate::{Error, Name, Prompt};

/// A model on the fast engine, with its tokenizer and its chat template.
pub struct ExactModel {
    pub(crate) passes: Passes,
    pub(crate) words: Words,
}

pub struct Words {
    pub config: Config,
    tokenizer: Option<(Tokenizer, PromptEncoder)>,
    chat: Option<Arc<Chat>>,
    /// Each token's bytes, and back.
    bytes: Vec<Vec<u8>>,
    ids: HashMap<Vec<u8>, u32>,
    /// What an engine might put before a prompt.
    pub beginnings: Vec<u32>,
}

impl ExactModel {
    /// Without a `chat`, no row may have messages.
    pub fn load(
        checkpoint: Checkpoint,
        chat: Option<Arc<Chat>>,
        options: samebits_fast::Options,
    ) -> Result<ExactModel, Error> {
        let (config, tokenizer) =
            (checkpoint.config().clone(), checkpoint.optional_tokenizer(&|_| ())?);
        let of =
            |it: &Tokenizer| Vec::from_iter((0..config.vocab as u32).map(|id| it.bytes_of(id)));
        let bytes = tokenizer.as_ref().map(of).unwrap_or_default();
        // Where a byte token has the text of a proper one, the proper one comes later, and stays.
        let ids = bytes.iter().cloned().zip(0..).filter(|it| !it.0.is_empty()).collect();
        let mut beginnings = Vec::from_iter(checkpoint.beginning_of_text());
        beginnings.extend(tokenizer.iter().flat_map(Tokenizer::added_before_text));
        beginnings.dedup();
        beginnings.retain(|&id| (id as usize) < config.vocab);
        let encoder = tokenizer.as_ref().map(|it| checkpoint.prompt_encoder(it)).transpose()?;
        let words =
            Words { config, tokenizer: tokenizer.zip(encoder), chat, bytes, ids, beginnings };
        Ok(ExactModel { passes: Passes::new(Fast::load(checkpoint, options)?.0), words })
    }
}

impl Words {
    pub fn has_tokenizer(&self) -> bool {
        self.tokenizer.is_some()
    }
    /// Empty for a model without a tokenizer.
    pub fn bytes(&self, id: u32) -> &[u8] {
        self.bytes.get(id as usize).map_or(&[], Vec::as_slice)
    }

    pub fn spell(&self, ids: &[u32]) -> Vec<u8> {
        ids.iter().flat_map(|&id| self.bytes(id)).copied().collect()
    }

    /// `None` for a text that is no token of ours, or in which a part of a character has been lost.
    pub fn id(&self, name: &Name) -> Option<u32> {
        match name {
            Name::Id(id) => Some(*id),
            Name::Bytes(bytes) if bytes.windows(3).any(|it| it == "\u{FFFD}".as_bytes()) => None,
            Name::Bytes(bytes) => self.ids.get(bytes).copied(),
        }
    }

    /// The tokens that `text` may begin with, shortest first.
    pub fn beginning(&self, text: &[u8]) -> Vec<u32> {
        const LONGEST_TOKEN: usize = 128;
        (1..=text.len().min(LONGEST_TOKEN))
            .filter_map(|len| self.ids.get(&text[..len]).copied())
            .collect()
    }

    pub fn encode(&self, text: &str, adds_special_tokens: bool) -> Result<Vec<u32>, String> {
        let (tokenizer, encoder) = self
            .tokenizer
            .as_ref()
            .ok_or("it has text, and the model has no tokenizer; log token ids")?;
        let ids = encoder.encode(tokenizer, text, adds_special_tokens, self.config.context);
        ids.map_err(|error| error.to_string())?.ok_or_else(|| {
            format!("it has far more tokens than the model's context of {}", self.config.context)
        })
    }

    pub fn decode(&self, ids: &[u32]) -> Option<String> {
        self.tokenizer.as_ref()?.0.decode(ids).ok()
    }

    /// A prompt that is not ids, as the text that is encoded.
    pub fn text(&self, prompt: &Prompt) -> Result<String, String> {
        match prompt {
            Prompt::Ids(ids) => self.decode(ids).ok_or("the model has no tokenizer".into()),
            Prompt::Text(text, _) => Ok(text.clone()),
            Prompt::Chat(messages, variables) => {
                let none = "it has messages, and the model has no chat template that can be used";
                self.chat.as_ref().ok_or(none)?(messages, variables)
                    .map_err(|error| error.to_string())
            }
        }
    }

    pub fn prompt(&self, prompt: &Prompt) -> Result<Vec<u32>, String> {
        match prompt {
            Prompt::Ids(ids) => Ok(ids.clone()),
            // A template writes its own special tokens.
            _ => self.encode(&self.text(prompt)?, matches!(prompt, Prompt::Text(_, true))),
        }
    }
}
