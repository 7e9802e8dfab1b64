//! A model folder, or a GGUF file.

use std::path::{Path, PathBuf};

use samebits_decoder::ops::Matrix;
use samebits_decoder::{Config, Digest, Extensions, FileHashes, Graph, Model};
use serde_json::Value;

use crate::config::{self, Settings};
use crate::files::{GENERATION_FILE, Layout, is_gguf, read_json_bytes, verify};
use crate::json::Json;
use crate::weights::Weights;
use crate::{CONFIG_FILE, Error, TOKENIZER_FILE, gguf};

/// A model whose config and tensor shapes are valid, and whose weights are yet to be read.
pub struct Checkpoint {
    pins: Option<FileHashes>,
    settings: Settings,
    in_cis2: bool,
    config_hash: Digest,
    /// The file that has the tokenizer, or would have.
    tokenizer_path: PathBuf,
    vocabulary: Vocabulary,
    weights: Weights,
}

enum Vocabulary {
    Json(Option<Vec<u8>>),
    Gguf(gguf::Metadata),
}

/// The size of a model's vocabulary, whatever its family.
pub fn vocab_of_any(model: &Path) -> Result<usize, Error> {
    if is_gguf(model) {
        return gguf::token_count(model);
    }
    let path = model.join(CONFIG_FILE);
    let bytes = read_json_bytes(&path)?;
    let size = Json::parse(&bytes).and_then(|json| {
        let of_text = json.root.pointer("/text_config/vocab_size").and_then(Value::as_u64);
        of_text.map_or_else(|| json.require("/vocab_size", "a number", Value::as_u64), Ok)
    });
    size.map(|it| it as usize).map_err(|problem| problem.in_file(&path))
}

impl Checkpoint {
    /// Opens the model in `folder`, which may be a GGUF file instead. With `pins`, files with other
    /// hashes are refused.
    pub fn open(folder: &Path, pins: Option<FileHashes>) -> Result<Checkpoint, Error> {
        if is_gguf(folder) {
            let (settings, weights, metadata) = gguf::open(folder)?;
            return Ok(Checkpoint {
                pins,
                settings,
                in_cis2: false,
                config_hash: Digest::of(&[]),
                tokenizer_path: weights.files.main.clone(),
                vocabulary: Vocabulary::Gguf(metadata),
                weights,
            });
        }
        let path = folder.join(CONFIG_FILE);
        let bytes = read_json_bytes(&path)?;
        let config_hash = verify(&path, Digest::of(&bytes), pins.map(|pins| pins.config))?;
        let mut settings = config::parse(&bytes).map_err(|problem| problem.in_file(&path))?;

        let tokenizer_path = folder.join(TOKENIZER_FILE);
        let vocabulary = Vocabulary::Json(match read_json_bytes(&tokenizer_path) {
            Err(Error::Missing { .. }) => None,
            bytes => Some(bytes?),
        });
        let (weights, in_cis2) = crate::folder::open(folder, &Layout::of(folder)?, &mut settings)?;
        Ok(Checkpoint { pins, settings, in_cis2, config_hash, tokenizer_path, vocabulary, weights })
    }

    /// Whether CIS-2 covers this model, with no extension.
    pub fn in_cis2(&self) -> bool {
        self.in_cis2
            && self.settings.family.in_cis2
            && self.config().extensions == Extensions::default()
    }

    /// §X18: the config's `eos_token_id`.
    pub fn end_of_text(&self) -> &[u32] {
        &self.settings.end_of_text
    }

    /// The config's `bos_token_id`, which the spec never uses.
    #[doc(hidden)]
    pub fn beginning_of_text(&self) -> Option<u32> {
        if let Vocabulary::Gguf(metadata) = &self.vocabulary {
            return metadata.count("tokenizer.ggml.bos_token_id").ok()??.try_into().ok();
        }
        let bytes = read_json_bytes(&self.tokenizer_path.with_file_name(CONFIG_FILE)).ok()?;
        let config = Json::parse(&bytes).ok()?.root;
        let id = config["bos_token_id"].as_u64().or(config["text_config"]["bos_token_id"].as_u64());
        id?.try_into().ok()
    }

    /// §X18: the `eos_token_id` of `generation_config.json`, which transformers stops at, or else
    /// the config's. For a GGUF file, those at which llama.cpp stops.
    pub fn stop_tokens(&self) -> Result<Vec<u32>, Error> {
        if let Vocabulary::Gguf(metadata) = &self.vocabulary {
            return Ok(gguf::stop_tokens(metadata, self.end_of_text()));
        }
        let path = self.tokenizer_path.with_file_name(GENERATION_FILE);
        let json = match read_json_bytes(&path) {
            Err(Error::Missing { .. }) => return Ok(self.end_of_text().into()),
            bytes => Json::parse(&bytes?).map_err(|problem| problem.in_file(&path))?,
        };
        let ids = config::end_of_text(&json).map_err(|problem| problem.in_file(&path))?;
        Ok(if ids.is_empty() { self.end_of_text().into() } else { ids })
    }

    fn tokenizer_hash(&self) -> Result<Digest, Error> {
        let hash = match &self.vocabulary {
            Vocabulary::Json(Some(json)) => Digest::of(json),
            _ => Digest::of(&[]),
        };
        verify(&self.tokenizer_path, hash, self.pins.map(|pins| pins.tokenizer))
    }

    /// §X35: the model as an engine has it that chooses LongRoPE's factors once, by the context.
    #[doc(hidden)]
    pub fn with_long_factors(mut self) -> Checkpoint {
        self.settings.graph.fix_factors(usize::MAX);
        self
    }

    /// Its `model_type`.
    #[doc(hidden)]
    pub fn family(&self) -> &'static str {
        self.settings.family.name
    }

    /// The model's sizes.
    pub fn config(&self) -> &Config {
        self.graph().config()
    }

    /// The model's wiring.
    pub fn graph(&self) -> &Graph {
        &self.settings.graph
    }

    /// The model's tokenizer. If it has none, the error is [`Error::Missing`] for a folder, and
    /// [`Error::NoTokenizer`] for a GGUF file.
    #[cfg(feature = "tokenizer")]
    pub fn tokenizer(&self) -> Result<crate::Tokenizer, Error> {
        self.tokenizer_hash()?;
        let path = self.tokenizer_path.clone();
        match &self.vocabulary {
            Vocabulary::Json(Some(json)) => crate::Tokenizer::from_json(json, &path),
            Vocabulary::Json(None) => Err(Error::Missing { path }),
            Vocabulary::Gguf(metadata) => crate::Tokenizer::from_gguf(metadata, &path),
        }
    }

    /// The same, for showing tokens as text where that can be done. `warn` is told of a broken one.
    #[cfg(feature = "tokenizer")]
    pub fn optional_tokenizer(
        &self,
        warn: &dyn Fn(&str),
    ) -> Result<Option<crate::Tokenizer>, Error> {
        match self.tokenizer() {
            Err(Error::Missing { .. } | Error::NoTokenizer { .. } | Error::Unsupported { .. }) => {
                Ok(None)
            }
            Err(why @ Error::Invalid { .. }) => {
                warn(&format!("tokens are shown only as ids: {why}"));
                Ok(None)
            }
            tokenizer => tokenizer.map(Some),
        }
    }

    /// How servers turn a prompt's text into ids for this model, whose `tokenizer` is given.
    #[cfg(feature = "chat")]
    #[doc(hidden)]
    pub fn prompt_encoder(
        &self,
        tokenizer: &crate::Tokenizer,
    ) -> Result<crate::PromptEncoder, Error> {
        let path = &self.tokenizer_path;
        match &self.vocabulary {
            Vocabulary::Json(_) => {
                let (folder, family) = (path.parent().unwrap_or(path), self.settings.family.name);
                crate::PromptEncoder::in_folder(folder, family, tokenizer)
            }
            Vocabulary::Gguf(metadata) => crate::PromptEncoder::in_gguf(metadata, path),
        }
    }

    /// The model's chat template. It is an error if it has none.
    #[cfg(feature = "chat")]
    #[doc(hidden)]
    pub fn chat_template(&self) -> Result<crate::ChatTemplate, Error> {
        let path = &self.tokenizer_path;
        match &self.vocabulary {
            Vocabulary::Json(_) => crate::ChatTemplate::in_folder(path.parent().unwrap_or(path)),
            Vocabulary::Gguf(metadata) => crate::ChatTemplate::in_gguf(metadata, path),
        }
    }

    /// The model, to be written as GGUF. [`Error::Invalid`] says what that format cannot express.
    #[doc(hidden)]
    pub fn into_gguf(self) -> Result<gguf::Gguf, Error> {
        let (family, path) = (self.settings.family.name, self.weights.files.main.clone());
        let end_of_text = self.end_of_text().first().copied();
        gguf::Gguf::of(family, &self.load()?.0, end_of_text).map_err(|it| it.in_file(&path))
    }

    /// Reads the weights as the reference wants them.
    pub fn load(self) -> Result<(Model, FileHashes), Error> {
        self.load_with(|matrix| matrix)
    }

    /// Reads the weights, handing each matrix to `pack`, so that only one is ever held twice.
    pub fn load_with<M: Clone>(
        self,
        pack: impl FnMut(Matrix) -> M,
    ) -> Result<(Model<M>, FileHashes), Error> {
        let (tokenizer, path) = (self.tokenizer_hash()?, self.weights.files.main.clone());
        drop(self.vocabulary);
        let (model, hash) = self.weights.load(self.settings.graph, pack)?;
        let weights = verify(&path, hash, self.pins.map(|pins| pins.weights))?;
        Ok((model, FileHashes { weights, tokenizer, config: self.config_hash }))
    }
}
