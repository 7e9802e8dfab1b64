//! Chat templates: finding a model's, and turning messages into a prompt with it.

mod encoder;
mod jinja;

use std::path::{Path, PathBuf};

pub use encoder::PromptEncoder;
use samebits_files::decode_text;
use serde_json::{Map, Value, json};

use crate::Error;
use crate::error::Problem::Invalid;
use crate::files::{CHAT_FILES, read_json_bytes};
use crate::gguf::Metadata;
use crate::json::Json;

/// The special tokens that transformers gives a template, each with its key in a GGUF file.
const SPECIAL_TOKENS: [(&str, &str); 7] = [
    ("bos_token", "bos"),
    ("eos_token", "eos"),
    ("unk_token", "unknown"),
    // GGUF spells it so.
    ("sep_token", "seperator"),
    ("pad_token", "padding"),
    ("cls_token", "cls"),
    ("mask_token", "mask"),
];

/// Turns messages, and variables for the template, into a prompt.
pub type Chat = Box<dyn Fn(&[Value], &Map<String, Value>) -> Result<String, Error> + Send + Sync>;

/// A model's way to write a conversation as one text.
pub struct ChatTemplate {
    /// Its Jinja source.
    pub text: String,
    /// The texts of the tokens that it may name, such as `bos_token`.
    pub special_tokens: Map<String, Value>,
    /// Where it was found.
    pub path: PathBuf,
}

fn read_if_present(path: &Path) -> Result<Option<Vec<u8>>, Error> {
    match read_json_bytes(path) {
        Err(Error::Missing { .. }) => Ok(None),
        bytes => bytes.map(Some),
    }
}

fn json_if_present(path: &Path) -> Result<Value, Error> {
    let Some(bytes) = read_if_present(path)? else { return Ok(Value::Null) };
    Ok(Json::parse(&bytes).map_err(|problem| problem.in_file(path))?.root)
}

/// A special token is given as its text, or as an object.
fn token_text(entry: &Value) -> Option<&str> {
    entry.as_str().or(entry["content"].as_str())
}

/// A config has one template, or a list of named ones.
fn default_template(templates: &Value) -> Option<&str> {
    let mut named = templates.as_array().into_iter().flatten();
    templates.as_str().or_else(|| named.find(|it| it["name"] == "default")?["template"].as_str())
}

impl ChatTemplate {
    pub(crate) fn in_folder(folder: &Path) -> Result<ChatTemplate, Error> {
        let [own_file, config_file, map_file] = CHAT_FILES.map(|name| folder.join(name));
        let (config, map) = (json_if_present(&config_file)?, json_if_present(&map_file)?);
        // transformers reads the older file only if the config is of the older kind too.
        let files = [config["added_tokens_decoder"].is_null().then_some(&map), Some(&config)];
        let token = |(name, _): (&str, &str)| {
            let mut entries = files.iter().flatten().map(|file| &file[name]);
            let text = entries.find_map(token_text)?;
            Some((name.into(), text.into()))
        };
        let tokens = SPECIAL_TOKENS.into_iter().filter_map(token).collect();
        match (read_if_present(&own_file)?, default_template(&config["chat_template"])) {
            (Some(bytes), _) => {
                let text = decode_text(&bytes).map_err(|why| Invalid(why).in_file(&own_file))?;
                ChatTemplate::new(Some(&text), tokens, &own_file)
            }
            (None, None) => ChatTemplate::new(None, tokens, folder),
            (None, text) => ChatTemplate::new(text, tokens, &config_file),
        }
    }

    pub(crate) fn in_gguf(metadata: &Metadata, file: &Path) -> Result<ChatTemplate, Error> {
        let token = |(name, key): (&str, &str)| {
            let id = metadata.count(&format!("tokenizer.ggml.{key}_token_id")).ok()??;
            Some((name.into(), metadata.at("tokenizer.ggml.tokens")?.texts().nth(id)?.into()))
        };
        let text = metadata.text("tokenizer.chat_template").map_err(|it| it.in_file(file))?;
        let tokens = SPECIAL_TOKENS.into_iter().filter_map(token).collect();
        ChatTemplate::new(text.as_deref(), tokens, file)
    }

    fn new(
        text: Option<&str>,
        special_tokens: Map<String, Value>,
        path: &Path,
    ) -> Result<ChatTemplate, Error> {
        let text = text.ok_or_else(|| Error::NoChatTemplate { path: path.into() })?.into();
        Ok(ChatTemplate { text, special_tokens, path: path.into() })
    }

    /// The prompt that asks for the assistant's next message. Each message is an object with a `role`
    /// and its `content`. With none, it only checks that the template can be read.
    ///
    /// `variables` override all that the template is given but the messages, such as `tools`,
    /// `add_generation_prompt` and `bos_token`.
    ///
    /// Jinja bounds neither its memory nor its stack, so give a stranger's template a process of its own.
    pub fn render(
        &self,
        messages: &[Value],
        variables: &Map<String, Value>,
    ) -> Result<String, String> {
        let jinja = jinja::compile(&self.text)
            .map_err(|error| format!("its chat template cannot be read: {error}"))?;
        let render = |messages: &[Value]| {
            let mut context =
                json!({"add_generation_prompt": true, "tools": null, "documents": null});
            for (name, value) in self.special_tokens.iter().chain(variables) {
                context[name] = value.clone();
            }
            context["messages"] = messages.into();
            jinja::render(&jinja, &context)
                .map_err(|error| format!("its chat template refuses these messages: {error}"))
        };
        let in_full = |messages: &[Value]| match dropped_role(messages, render) {
            Some(role) => Err(format!(
                "its chat template leaves out a message of the role {role}; put that text in a \
                 user's message"
            )),
            None => render(messages),
        };
        let as_system = |mut message: Value| {
            if message["role"] == "developer" {
                message["role"] = "system".into();
            }
            message
        };
        match messages {
            [] => Ok(String::new()),
            _ => in_full(messages)
                .or_else(|_| in_full(&Vec::from_iter(messages.iter().cloned().map(as_system)))),
        }
    }
}

/// The role of a message that never reaches the prompt. A template may drop turns of the user and the
/// assistant by design.
fn dropped_role(
    messages: &[Value],
    render: impl Fn(&[Value]) -> Result<String, String>,
) -> Option<&Value> {
    let is_watched = |(_, message): &(usize, &Value)| {
        message["role"] != "user" && message["role"] != "assistant" && message["content"] != ""
    };
    let watched = Vec::from_iter(messages.iter().enumerate().filter(is_watched));
    let (mark, mut marked) = (|index: usize| format!("7301{index}1037"), messages.to_vec());
    for &(index, message) in &watched {
        marked[index]["content"] =
            format!("{0}{1}{0}", mark(index), message["content"].as_str()?).into();
    }
    let prompt = watched.first().and_then(|_| render(&marked).ok())?;
    watched.into_iter().find(|(index, _)| !prompt.contains(&mark(*index))).map(|it| &it.1["role"])
}
