//! The model that a server is said to have, with the means to prompt it and to read the server's tokens.

use std::collections::HashMap;
use std::fs;
use std::sync::Arc;

use samebits_checkpoint::{Chat, Checkpoint, PromptEncoder, TOKENIZER_FILE, Tokenizer};
use samebits_protocol::completion::{Completed, Message, Token};
use samebits_score::ExactModel;
use serde_json::json;

use crate::Suite;
use crate::run::prompts::{Prompts, words};
use crate::vectors::Prepared;

pub const OTHER_MODEL: &str = "the server has another model or tokenizer than --model";

/// What is kept of a running server from case to case.
#[derive(Default)]
pub struct Known<'a> {
    pub prompts: Option<Prompts>,
    /// Whether its replies follow from their prompts, once that has been tried.
    pub follows_prompts: Option<bool>,
    pub served: Option<Arc<Served<'a>>>,
    pub exact_model: Option<ExactModel>,
    /// Whether plain prompts have been seen to reach the model as they should, where chats do not.
    pub has_other_template: bool,
}

/// Why a server's words cannot be read as the model's.
pub enum Misfit {
    OtherModel(String),
    NoTokenizer,
}

pub struct Served<'a> {
    pub model: &'a Prepared,
    pub vocab: usize,
    pub tokenizer: Option<Tokenizer>,
    pub stop_tokens: Vec<u32>,
    chat: Option<(&'a Chat, PromptEncoder)>,
    ids_by_text: HashMap<String, u32>,
}

/// A prompt as the model should see it.
pub struct Rendered {
    pub text: String,
    pub ids: Vec<u32>,
}

impl<'a> Served<'a> {
    pub fn open(suite: &'a Suite, name: &str) -> Result<Served<'a>, String> {
        let model = suite.models.prepare(name)?;
        let (tokenizer, stop_tokens, chat) = match model.outline {
            Some(_) => {
                let path = model.folder.join(TOKENIZER_FILE);
                let json = fs::read(&path).ok();
                (json.and_then(|json| Tokenizer::from_json(&json, &path).ok()), Vec::new(), None)
            }
            None => {
                let checkpoint =
                    Checkpoint::open(&model.folder, None).map_err(|why| why.to_string())?;
                let tokenizer = checkpoint.tokenizer().ok();
                let encoder = tokenizer.as_ref().and_then(|it| checkpoint.prompt_encoder(it).ok());
                let stop_tokens = checkpoint.stop_tokens().map_err(|why| why.to_string())?;
                (tokenizer, stop_tokens, suite.usable_chat().map(Arc::as_ref).zip(encoder))
            }
        };
        // A generated model's tokenizer knows no words.
        let reads_text = |it: &Tokenizer| it.encode(&words(0, 4)).is_ok_and(|ids| !ids.is_empty());
        let (vocab, tokenizer) = (model.vocab().unwrap_or(0), tokenizer.filter(reads_text));
        // Where a byte token has the text of a proper one, the proper one comes later, and stays.
        let text = |id| Some((String::from_utf8(tokenizer.as_ref()?.bytes_of(id)).ok()?, id));
        let ids_by_text = (0..vocab as u32).filter_map(text).collect();
        Ok(Served { model, vocab, tokenizer, stop_tokens, chat, ids_by_text })
    }

    /// `None` for a text that stands for a part of a character, or for no token of ours.
    pub fn id(&self, token: &Token) -> Result<Option<u32>, Misfit> {
        match token {
            &Token::Id(id) if id as usize >= self.vocab => {
                let example = format!("it names {token}, and the model has {} tokens", self.vocab);
                Err(Misfit::OtherModel(example))
            }
            Token::Id(id) => Ok(Some(*id)),
            Token::Text(text) if text.is_empty() || text.contains('\u{FFFD}') => Ok(None),
            Token::Text(text) => Ok(self.ids_by_text.get(text).copied()),
        }
    }

    pub fn require_tokenizer(&self) -> Result<&Tokenizer, Misfit> {
        self.tokenizer.as_ref().ok_or(Misfit::NoTokenizer)
    }

    /// A token's text, which is empty if it is a part of a character.
    pub fn text_of(&self, id: u32) -> String {
        let bytes = self.tokenizer.as_ref().map(|tokenizer| tokenizer.bytes_of(id));
        bytes.and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or_default()
    }

    pub fn has_chat(&self) -> bool {
        self.chat.is_some()
    }

    /// The prompt that the model's own template makes. A template may refuse some chats.
    pub fn render(&self, messages: &[Message]) -> Result<Rendered, String> {
        let both = self.chat.as_ref().zip(self.tokenizer.as_ref());
        let ((chat, encoder), tokenizer) =
            both.ok_or("--model has no template and tokenizer to use")?;
        let messages = Vec::from_iter(messages.iter().map(|message| json!(message)));
        let text = chat(&messages, &Default::default()).map_err(|why| why.to_string())?;
        let ids = encoder
            .encode(tokenizer, &text, false, self.context())
            .map_err(|why| why.to_string())?;
        let ids = ids.filter(|ids| !ids.is_empty());
        Ok(Rendered {
            ids: ids.ok_or("the chat template makes an empty or an endless prompt")?,
            text,
        })
    }

    /// The prompt that the server ran for these ids, if its count allows for one. It may have put a BOS
    /// before a text.
    pub fn as_counted(&self, ids: &[u32], reply: &Completed) -> Option<Vec<u32>> {
        let beginning = self.tokenizer.as_ref().map_or(&[][..], Tokenizer::added_before_text);
        match reply.prompt_tokens.unwrap_or(ids.len()) {
            counted if counted == ids.len() => Some(ids.into()),
            counted => (counted == ids.len() + beginning.len()).then(|| [beginning, ids].concat()),
        }
    }

    pub fn context(&self) -> usize {
        self.model.graph.as_ref().map_or(usize::MAX, |graph| graph.config().context)
    }
}
