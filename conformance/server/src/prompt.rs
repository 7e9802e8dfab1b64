//! From a request's texts, ids or messages to prompts.

use samebits_checkpoint::Tokenizer;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::model::Model;
use crate::refusal::{Refusal, require};

pub struct Prompt {
    pub ids: Vec<u32>,
    /// For the receipt, if §3.1 gives the ids from it.
    pub receipt_text: Option<String>,
    pub echo: Option<Echo>,
}

/// A prompt as it is written before its reply.
pub struct Echo {
    pub text: String,
    /// The text's length. Like the offsets, it counts characters.
    pub characters: usize,
    /// Where each token begins.
    pub offsets: Vec<usize>,
}

impl Echo {
    fn of_ids(tokenizer: Option<&Tokenizer>, ids: &[u32]) -> Echo {
        let mut stream = tokenizer.map(Tokenizer::stream);
        let (mut text, mut offsets, mut characters) = (String::new(), Vec::new(), 0);
        for &id in ids {
            offsets.push(characters);
            let piece = stream.as_mut().map(|stream| stream.push(id)).unwrap_or_default();
            characters += piece.chars().count();
            text += &piece;
        }
        text.extend(stream.map(|stream| stream.finish()));
        Echo { characters: text.chars().count(), text, offsets }
    }

    /// `ids` are the text's `own` with special tokens around them, which take no room in the text.
    fn of_text(tokenizer: &Tokenizer, text: &str, own: &[u32], ids: &[u32]) -> Echo {
        let before = (0..ids.len()).find(|&at| ids[at..].starts_with(own)).unwrap_or(0);
        let (mut offsets, characters) = (vec![0; before], text.chars().count());
        // A tokenizer that normalises may spell a longer text than it was given.
        let spelt = Echo::of_ids(Some(tokenizer), own);
        offsets.extend(spelt.offsets.iter().map(|&offset| offset.min(characters)));
        offsets.resize(ids.len(), characters);
        Echo { text: text.into(), characters, offsets }
    }
}

/// The prompts in the field `prompt`, which may be one or a list.
pub fn listed(field: &Value) -> &[Value] {
    match field.as_array() {
        Some(list) if list.first().is_some_and(|first| !first.is_number()) => list,
        _ => std::slice::from_ref(field),
    }
}

/// How one request wants its prompts read.
pub struct PromptReader<'a> {
    pub model: &'a Model,
    pub adds_special_tokens: bool,
    pub echoes: bool,
    pub wants_receipt: bool,
}

impl PromptReader<'_> {
    /// One text, or one list of ids.
    pub fn read(&self, given: &Value) -> Result<Prompt, Refusal> {
        if let Some(text) = given.as_str() {
            return self.read_text(text);
        }
        let why = "`prompt` must be a text, a list of token ids, or a list of those";
        let ids = Vec::deserialize(given).map_err(|_| Refusal::invalid(why))?;
        self.model.config.admit_decode(&ids, 0)?;
        let echo = self.echoes.then(|| Echo::of_ids(self.model.tokenizer.as_ref(), &ids));
        Ok(Prompt { ids, receipt_text: None, echo })
    }

    pub fn read_chat(
        &self,
        messages: &[Map<String, Value>],
        variables: &Map<String, Value>,
    ) -> Result<Prompt, Refusal> {
        let messages: Vec<_> = messages.iter().map(plain_message).collect::<Result<_, _>>()?;
        let why = "give `messages` by itself, and not in `chat_template_kwargs`";
        require(!variables.contains_key("messages"), why)?;
        let none = "this model has no chat template that can be used; try /v1/completions";
        let chat = self.model.chat.as_ref().ok_or(Refusal::invalid(none))?;
        self.read_text(&chat(&messages, variables)?)
    }

    fn read_text(&self, text: &str) -> Result<Prompt, Refusal> {
        let Model { tokenizer, encoder, config, .. } = self.model;
        let none = "this model has no tokenizer; give `prompt` as a list of token ids";
        let (tokenizer, context) =
            (tokenizer.as_ref().ok_or(Refusal::invalid(none))?, config.context);
        let encode = |adds_special_tokens| {
            encoder.encode(tokenizer, text, adds_special_tokens, context)?.ok_or_else(|| {
                let why = format!("the prompt has far more tokens than the context of {context}");
                Refusal::invalid(why).coded("context_length_exceeded")
            })
        };
        let ids = encode(self.adds_special_tokens)?;
        config.admit_decode(&ids, 0)?;
        let own = self.echoes.then(|| encode(false)).transpose()?;
        let echo = own.map(|own| Echo::of_text(tokenizer, text, &own, &ids));
        let receipt_text = (self.wants_receipt && tokenizer.gives(text, &ids)).then(|| text.into());
        Ok(Prompt { ids, receipt_text, echo })
    }
}

/// A message whose content is one text, as templates expect it.
fn plain_message(message: &Map<String, Value>) -> Result<Value, Refusal> {
    let mut message = Value::from(message.clone());
    if let Some(parts) = message["content"].as_array() {
        let texts: Option<Vec<&str>> = parts.iter().map(|part| part["text"].as_str()).collect();
        message["content"] = texts.map(|texts| texts.join("\n")).into();
    }
    let is_text = message["role"].is_string() && message["content"].is_string();
    require(is_text, "each message needs a `role`, and a `content` that is text").map(|()| message)
}
