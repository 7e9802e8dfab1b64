//! A model folder.

use std::path::{Path, PathBuf};

use samebits_decoder::ops::Matrix;
use samebits_decoder::{Config, Digest, Extensions, FileHashes, Graph, Model};

use crate::config::{self, Settings};
use crate::files::{GENERATION_FILE, read_json_bytes, verify};
use crate::json::Json;
use crate::weights::Weights;
use crate::{CONFIG_FILE, Error, TOKENIZER_FILE};

/// A model whose config and tensor shapes are valid, and whose weights are yet to be read.
pub struct Checkpoint {
    pins: Option<FileHashes>,
    settings: Settings,
    config_hash: Digest,
    tokenizer_path: PathBuf,
    tokenizer_json: Option<Vec<u8>>,
    weights: Weights,
}

impl Checkpoint {
    /// Opens the model in `folder`. With `pins`, files with other hashes are refused.
    pub fn open(folder: &Path, pins: Option<FileHashes>) -> Result<Checkpoint, Error> {
        let path = folder.join(CONFIG_FILE);
        let bytes = read_json_bytes(&path)?;
        let config_hash = verify(&path, Digest::of(&bytes), pins.map(|pins| pins.config))?;
        let mut settings = config::parse(&bytes).map_err(|problem| problem.in_file(&path))?;

        let tokenizer_path = folder.join(TOKENIZER_FILE);
        let tokenizer_json = match read_json_bytes(&tokenizer_path) {
            Err(Error::Missing { .. }) => None,
            bytes => Some(bytes?),
        };
        let weights = Weights::open(folder, &mut settings)?;
        Ok(Checkpoint { pins, settings, config_hash, tokenizer_path, tokenizer_json, weights })
    }

    /// Whether CIS-2 covers this model, with no extension.
    pub fn in_cis2(&self) -> bool {
        self.settings.family.in_cis2
            && self.config().extensions == Extensions::default()
            && self.weights.in_cis2()
    }

    /// §X18: the config's `eos_token_id`.
    pub fn end_of_text(&self) -> &[u32] {
        &self.settings.end_of_text
    }

    /// §X18: the `eos_token_id` of `generation_config.json`, which transformers stops at, or else
    /// the config's.
    pub fn stop_tokens(&self) -> Result<Vec<u32>, Error> {
        let path = self.tokenizer_path.with_file_name(GENERATION_FILE);
        let json = match read_json_bytes(&path) {
            Err(Error::Missing { .. }) => return Ok(self.end_of_text().into()),
            bytes => Json::parse(&bytes?).map_err(|problem| problem.in_file(&path))?,
        };
        let ids = config::end_of_text(&json).map_err(|problem| problem.in_file(&path))?;
        Ok(if ids.is_empty() { self.end_of_text().into() } else { ids })
    }

    fn tokenizer_hash(&self) -> Result<Digest, Error> {
        let hash = Digest::of(self.tokenizer_json.as_deref().unwrap_or_default());
        verify(&self.tokenizer_path, hash, self.pins.map(|pins| pins.tokenizer))
    }

    /// The model's sizes.
    pub fn config(&self) -> &Config {
        self.graph().config()
    }

    /// The model's wiring.
    pub fn graph(&self) -> &Graph {
        &self.settings.graph
    }

    /// The model's tokenizer, or [`Error::Missing`].
    #[cfg(feature = "tokenizer")]
    pub fn tokenizer(&self) -> Result<crate::Tokenizer, Error> {
        self.tokenizer_hash()?;
        let path = self.tokenizer_path.clone();
        match &self.tokenizer_json {
            Some(json) => crate::Tokenizer::from_json(json, &path),
            None => Err(Error::Missing { path }),
        }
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
        let (tokenizer, path) = (self.tokenizer_hash()?, self.weights.main_file.clone());
        let (model, hash) = self.weights.load(self.settings.graph, pack)?;
        let weights = verify(&path, hash, self.pins.map(|pins| pins.weights))?;
        Ok((model, FileHashes { weights, tokenizer, config: self.config_hash }))
    }
}
