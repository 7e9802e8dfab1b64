//! A model folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use samebits_decoder::{Config, Digest, FileHashes, Matrix, Model};

use crate::error::Problem;
use crate::weights::{Hashing, Weights};
use crate::{Error, parse_config};

/// The name of the file with the sizes.
pub const CONFIG_FILE: &str = "config.json";
/// The name of the file with the tensors.
pub const WEIGHTS_FILE: &str = "model.safetensors";
/// The name of the tokenizer's file, which only text needs.
pub const TOKENIZER_FILE: &str = "tokenizer.json";

/// A model whose config and tensor shapes are valid, and whose weights are yet to be read.
pub struct Checkpoint {
    folder: PathBuf,
    pins: Option<FileHashes>,
    config: Config,
    config_hash: Digest,
    tokenizer_json: Option<Vec<u8>>,
    weights: Weights,
}

impl Checkpoint {
    /// Opens the model in `folder`. With `pins`, files with other hashes are refused.
    pub fn open(folder: &Path, pins: Option<FileHashes>) -> Result<Checkpoint, Error> {
        let path = folder.join(CONFIG_FILE);
        let bytes = fs::read(&path).map_err(|cause| Error::read(&path, cause))?;
        let config_hash = verify(&path, Digest::of(&bytes), pins.map(|pins| pins.config))?;
        let mut config = parse_config(&bytes, &path)?;

        let path = folder.join(TOKENIZER_FILE);
        let tokenizer_json = match fs::read(&path) {
            Ok(bytes) => Some(bytes),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => None,
            Err(cause) => return Err(Error::read(&path, cause)),
        };
        if let Some(pins) = pins {
            verify(&path, hash_or_empty(&tokenizer_json), Some(pins.tokenizer))?;
        }

        let path = folder.join(WEIGHTS_FILE);
        let index = folder.join("model.safetensors.index.json");
        if !path.exists() && index.exists() {
            return Err(Problem::Unsupported("a checkpoint in shards".into()).in_file(&index));
        }
        let weights =
            Weights::open(&path, &mut config).map_err(|problem| problem.in_file(&path))?;
        Ok(Checkpoint { folder: folder.into(), pins, config, config_hash, tokenizer_json, weights })
    }

    /// The model's sizes.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The model's tokenizer, or [`Error::Missing`].
    #[cfg(feature = "tokenizer")]
    pub fn tokenizer(&self) -> Result<crate::Tokenizer, Error> {
        let path = self.folder.join(TOKENIZER_FILE);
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
        let path = self.folder.join(WEIGHTS_FILE);
        let (model, hash) =
            self.weights.load(self.config, pack).map_err(|problem| problem.in_file(&path))?;
        let weights = verify(&path, hash, self.pins.map(|pins| pins.weights))?;
        let tokenizer = hash_or_empty(&self.tokenizer_json);
        Ok((model, FileHashes { weights, tokenizer, config: self.config_hash }))
    }
}

/// Hashes a model's files without parsing them. With `pins`, other hashes are refused.
pub fn hash_files(folder: &Path, pins: Option<FileHashes>) -> Result<FileHashes, Error> {
    let hash = |name: &str, pin: Option<Digest>| {
        let path = folder.join(name);
        let found = match Hashing::open(&path).and_then(Hashing::finish) {
            Err(_) if name == TOKENIZER_FILE && !path.exists() => hash_or_empty(&None),
            found => found.map_err(|cause| Error::read(&path, cause))?,
        };
        verify(&path, found, pin)
    };
    Ok(FileHashes {
        config: hash(CONFIG_FILE, pins.map(|pins| pins.config))?,
        tokenizer: hash(TOKENIZER_FILE, pins.map(|pins| pins.tokenizer))?,
        weights: hash(WEIGHTS_FILE, pins.map(|pins| pins.weights))?,
    })
}

fn hash_or_empty(bytes: &Option<Vec<u8>>) -> Digest {
    Digest::of(bytes.as_deref().unwrap_or_default())
}

fn verify(path: &Path, found: Digest, pin: Option<Digest>) -> Result<Digest, Error> {
    match pin {
        Some(expected) if expected != found && path.exists() => {
            Err(Error::Altered { path: path.into(), expected, found })
        }
        Some(expected) if expected != found => Err(Error::Missing { path: path.into() }),
        _ => Ok(found),
    }
}
