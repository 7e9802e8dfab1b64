//! The files of a model folder, and their hashes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use samebits_decoder::Hasher;
use samebits_decoder::{Digest, FileHashes};
use samebits_files::{LFS_POINTER, read_within};
use serde_json::Value;

use crate::Error;
use crate::error::Problem::{self, Invalid};
use crate::json::Json;

/// The name of the file with the sizes.
pub const CONFIG_FILE: &str = "config.json";
/// The name of the file with the tensors.
pub const WEIGHTS_FILE: &str = "model.safetensors";
/// The name of the file that lists the shards, where there is no [`WEIGHTS_FILE`].
pub const INDEX_FILE: &str = "model.safetensors.index.json";
/// The name of the tokenizer's file, which only text needs.
pub const TOKENIZER_FILE: &str = "tokenizer.json";
/// The name of the file with the stop tokens, which no hash covers.
pub(crate) const GENERATION_FILE: &str = "generation_config.json";
/// The files that may have a chat template or its special tokens. No hash covers them either.
pub(crate) const CHAT_FILES: [&str; 3] =
    ["chat_template.jinja", "tokenizer_config.json", "special_tokens_map.json"];

/// What a model is fetched for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Our engines are to run it.
    Decoding,
    /// The same, with its chat template.
    Chat,
    /// It may be of any family, and needs its tokenizer's settings.
    AnotherEngine,
}

/// Several times the largest real `tokenizer.json`.
const MAX_JSON_MIB: u64 = 256;
/// Small enough that a block is still in cache when it is hashed and copied.
pub(crate) const BLOCK_BYTES: usize = 1 << 18;

pub(crate) fn read_json_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    match File::open(path).and_then(|file| read_within(file, MAX_JSON_MIB)) {
        Ok(bytes) if bytes.starts_with(b"version https://git-lfs") => {
            Err(Invalid(LFS_POINTER.into()).in_file(path))
        }
        read => read.map_err(|cause| Error::read(path, cause)),
    }
}

/// Hashes what is read through it.
pub(crate) struct Hashing(pub File, Hasher);

impl Hashing {
    pub fn open(path: &Path) -> io::Result<Hashing> {
        Ok(Hashing(File::open(path)?, Hasher::default()))
    }

    /// Reads what is left, and returns the hash of the whole file.
    pub fn finish(mut self) -> io::Result<Digest> {
        io::copy(&mut io::BufReader::with_capacity(BLOCK_BYTES, &mut self), &mut io::sink())?;
        Ok(self.1.finish())
    }
}

impl Read for Hashing {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        self.1.bytes(&buffer[..count]);
        Ok(count)
    }
}

/// Which files hold the tensors: one, or the shards that an index names (§X10).
pub(crate) struct Layout {
    /// The index's hash, and the shard of each tensor.
    pub index: Option<(Digest, BTreeMap<String, String>)>,
}

impl Layout {
    pub fn of(folder: &Path) -> Result<Layout, Error> {
        let path = folder.join(INDEX_FILE);
        let exists = |path: &Path| path.try_exists().map_err(|cause| Error::read(path, cause));
        if exists(&folder.join(WEIGHTS_FILE))? || !exists(&path)? {
            return Ok(Layout { index: None });
        }
        let bytes = read_json_bytes(&path)?;
        let map = weight_map(&bytes).map_err(|problem| problem.in_file(&path))?;
        Ok(Layout { index: Some((Digest::of(&bytes), map)) })
    }

    /// In the order in which they are hashed.
    pub fn files(&self) -> BTreeSet<&str> {
        self.index
            .as_ref()
            .map_or([WEIGHTS_FILE].into(), |(_, map)| map.values().map(String::as_str).collect())
    }

    /// The file to name when the tensors as a whole are wrong.
    pub fn main_file(&self) -> &'static str {
        if self.index.is_some() { INDEX_FILE } else { WEIGHTS_FILE }
    }

    pub fn takes(&self, tensor: &str, from: &str) -> bool {
        self.index
            .as_ref()
            .is_none_or(|(_, map)| map.get(tensor).is_some_and(|shard| shard == from))
    }
}

/// §X10, §X37: the hash of the weights, from that of their index, if any, and of each file.
pub(crate) fn joint_hash(index: Option<Digest>, files: &[Digest]) -> Digest {
    match (index, files) {
        (None, &[only]) => only,
        _ => Digest::of(&index.iter().chain(files).flat_map(|hash| hash.0).collect::<Vec<_>>()),
    }
}

fn weight_map(bytes: &[u8]) -> Result<BTreeMap<String, String>, Problem> {
    let json = Json::parse(bytes)?;
    let is_plain = |name: &&str| {
        !name.is_empty() && !name.starts_with('.') && !name.contains(['/', '\\', ':'])
    };
    let entry = |(tensor, shard): (&String, &Value)| match shard.as_str().filter(is_plain) {
        Some(name) => Ok((tensor.clone(), name.into())),
        None => Err(Invalid(format!("the shard {shard} is not the name of a file in this folder"))),
    };
    json.require("/weight_map", "an object", Value::as_object)?.iter().map(entry).collect()
}

/// Whether `model` stands for a GGUF file, and not for a folder.
pub fn is_gguf(model: &Path) -> bool {
    // Some programs keep such files under their hashes.
    let has_magic = || {
        let mut magic = [0; 4];
        File::open(model).and_then(|mut file| file.read_exact(&mut magic)).is_ok()
            && &magic == b"GGUF"
    };
    let has_extension = model.extension().is_some_and(|it| it.eq_ignore_ascii_case("gguf"));
    !model.is_dir() && (has_extension || (model.is_file() && has_magic()))
}

/// §X37: every file of a GGUF model, in order, given any one of them.
pub(crate) fn parts_of(file: &Path) -> Vec<PathBuf> {
    let parts = || {
        let (rest, count) =
            file.file_name()?.to_str()?.strip_suffix(".gguf")?.rsplit_once("-of-")?;
        let (stem, own) = rest.rsplit_once('-')?;
        let number =
            |digits: &str| digits.parse::<u16>().ok().filter(|&n| digits.len() == 5 && n > 0);
        let name = |part| file.with_file_name(format!("{stem}-{part:05}-of-{count}.gguf"));
        Some((1..=number(own).and(number(count))?).map(name).collect())
    };
    parts().unwrap_or_else(|| vec![file.into()])
}

/// Every file that is part of a model, or would be if it were there.
pub fn files_of(model: &Path) -> Vec<PathBuf> {
    /// Other engines read these.
    const OTHERS: [&str; 5] =
        ["tokenizer.model", "vocab.json", "merges.txt", "added_tokens.json", "pytorch_model.bin"];
    if !model.is_dir() {
        return parts_of(model);
    }
    let layout = Layout::of(model).unwrap_or(Layout { index: None });
    let own = [CONFIG_FILE, WEIGHTS_FILE, INDEX_FILE, TOKENIZER_FILE, GENERATION_FILE];
    let names = own.into_iter().chain(CHAT_FILES).chain(OTHERS).chain(layout.files());
    names.map(|name| model.join(name)).collect()
}

/// Hashes a model's files without parsing its tensors. With `pins`, other hashes are refused.
pub fn hash_files(folder: &Path, pins: Option<FileHashes>) -> Result<FileHashes, Error> {
    if is_gguf(folder) {
        let hash = |path: PathBuf| {
            Hashing::open(&path)
                .and_then(Hashing::finish)
                .map_err(|cause| Error::read(&path, cause))
        };
        let parts = parts_of(folder).into_iter().map(hash).collect::<Result<Vec<_>, _>>()?;
        let weights = verify(folder, joint_hash(None, &parts), pins.map(|pins| pins.weights))?;
        return Ok(FileHashes { weights, tokenizer: Digest::of(&[]), config: Digest::of(&[]) });
    }
    let hash = |name: &str| match Hashing::open(&folder.join(name)).and_then(Hashing::finish) {
        Err(cause) if name == TOKENIZER_FILE && cause.kind() == io::ErrorKind::NotFound => {
            Ok(Digest::of(&[]))
        }
        found => found.map_err(|cause| Error::read(&folder.join(name), cause)),
    };
    let config =
        verify(&folder.join(CONFIG_FILE), hash(CONFIG_FILE)?, pins.map(|pins| pins.config))?;
    let tokenizer = verify(
        &folder.join(TOKENIZER_FILE),
        hash(TOKENIZER_FILE)?,
        pins.map(|pins| pins.tokenizer),
    )?;
    let layout = Layout::of(folder)?;
    let shards = layout.files().into_iter().map(hash).collect::<Result<Vec<_>, _>>()?;
    let weights = joint_hash(layout.index.as_ref().map(|(hash, _)| *hash), &shards);
    let weights = verify(&folder.join(layout.main_file()), weights, pins.map(|pins| pins.weights))?;
    Ok(FileHashes { weights, tokenizer, config })
}

pub(crate) fn verify(path: &Path, found: Digest, pin: Option<Digest>) -> Result<Digest, Error> {
    match pin.filter(|&expected| expected != found) {
        Some(expected) if path.exists() => {
            // In the hub's cache, deleting the link would leave the damaged blob in use.
            let is_link = path.is_symlink();
            let path = path.canonicalize().ok().filter(|_| is_link).unwrap_or(path.into());
            Err(Error::Altered { path, expected, found })
        }
        Some(_) => Err(Error::Missing { path: path.into() }),
        None => Ok(found),
    }
}
