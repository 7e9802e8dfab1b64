//! A prompt's ids as transformers and llama.cpp give them, where that is more than §3.1.

use std::path::Path;

use super::{json_if_present, token_text};
use crate::files::CHAT_FILES;
use crate::gguf::{Metadata, vocabulary};
use crate::{Error, Tokenizer};

/// What a model's other files add to its tokenizer.
#[derive(Default)]
pub struct PromptEncoder {
    /// Where transformers does not take `tokenizer.json` as it is.
    rebuilt: Option<Tokenizer>,
    /// The special tokens before and after a text.
    added: [Vec<u32>; 2],
}

impl PromptEncoder {
    pub(crate) fn in_folder(
        folder: &Path,
        family: &str,
        tokenizer: &Tokenizer,
    ) -> Result<PromptEncoder, Error> {
        let [_, config_file, _] = CHAT_FILES;
        let config = json_if_present(&folder.join(config_file))?;
        let mut added = tokenizer.added_around_text()?;
        for (ids, kind) in added.iter_mut().zip(["bos", "eos"]) {
            if ids.is_empty() && config[format!("add_{kind}_token")] == true {
                let text = token_text(&config[format!("{kind}_token")]);
                ids.extend(text.and_then(|text| tokenizer.id_of(text)));
            }
        }
        // For the other families, transformers 5 goes by the family, and not by this class.
        let class = config["tokenizer_class"].as_str().unwrap_or_default();
        let is_rebuilt = family == "llama" && class.trim_end_matches("Fast") == "LlamaTokenizer";
        let marked = match (config["add_prefix_space"] == false, config["legacy"] == true) {
            (true, _) => "never",
            (_, true) => "always",
            _ => "first",
        };
        let rebuilt = is_rebuilt.then(|| tokenizer.with_metaspace(marked)).transpose()?.flatten();
        Ok(PromptEncoder { rebuilt, added })
    }

    pub(crate) fn in_gguf(metadata: &Metadata, file: &Path) -> Result<PromptEncoder, Error> {
        let added = vocabulary::added_around(metadata).map_err(|it| it.in_file(file))?;
        Ok(PromptEncoder { rebuilt: None, added })
    }

    /// As [`Tokenizer::encode_within`], with the special tokens around the text if they are wanted.
    pub fn encode(
        &self,
        tokenizer: &Tokenizer,
        text: &str,
        adds_special_tokens: bool,
        limit: usize,
    ) -> Result<Option<Vec<u32>>, Error> {
        let ids = self.rebuilt.as_ref().unwrap_or(tokenizer).encode_within(text, limit)?;
        let [before, after] = &self.added;
        Ok(ids
            .map(|ids| if adds_special_tokens { [&before[..], &ids, after].concat() } else { ids }))
    }
}
