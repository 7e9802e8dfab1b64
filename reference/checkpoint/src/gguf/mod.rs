//! §X37: models in GGUF files.

mod architecture;
mod blocks;
mod header;
mod keys;
mod lost;
mod names;
mod settings;
mod stops;
mod tensors;
mod value;
#[cfg(feature = "tokenizer")]
pub(crate) mod vocabulary;
mod write;

use std::collections::HashMap;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use header::{Header, refuse_repeats};
use settings::{DIVISORS, Tensors};
pub(crate) use stops::stop_tokens;
pub(crate) use value::Metadata;
pub use write::Gguf;

use crate::Error;
use crate::assemble::widened;
use crate::config::Settings;
use crate::error::Problem::{self, Invalid};
use crate::family::gemma4::REUSING;
use crate::files::{Hashing, parts_of};
use crate::stored::{Files, Shard, Stored, read_matrix};
use crate::weights::Weights;

/// More than any head has dimensions.
const MAX_DIVISORS: usize = 1 << 16;

/// Opens the model that `file` is, or is a part of.
pub(crate) fn open(file: &Path) -> Result<(Settings, Weights, Metadata), Error> {
    let paths = parts_of(file);
    let parts = paths.iter().enumerate().map(|(index, path)| {
        part(path.clone(), index, paths.len()).map_err(|problem| problem.in_file(path))
    });
    let (shards, mut metadata): (Vec<Shard>, Vec<Metadata>) = parts.collect::<Result<_, _>>()?;
    let (main, advice) = (paths[0].clone(), "convert the model again");
    let (mut files, metadata) =
        (Files { main, index: None, shards, advice }, metadata.swap_remove(0));

    let mut read = || {
        refuse_repeats(files.tensors())?;
        let [plain, long, short] = DIVISORS.map(|name| take_divisors(&mut files, name));
        let shapes = HashMap::<_, _>::from_iter(files.tensors().map(|it| (&*it.name, &it.shape)));
        let shape = |name: &str| shapes.get(name).map(|it| it.to_vec());
        settings::read(&metadata, Tensors { shape: &shape, divisors: [plain?, long?, short?] })
    };
    let (settings, architecture) = read().map_err(|problem| problem.in_file(&paths[0]))?;
    let config = settings.graph.config();
    let layers = metadata.count(&format!("{}.block_count", architecture.name)).ok().flatten();
    let is_spare = |name: &str| {
        let (layer, tensor) = name.strip_prefix("blk.")?.split_once('.')?;
        let layer = layer.parse().ok().filter(|&it| Some(it) < layers)?;
        let is_reused = config.extensions.own.get(REUSING).is_some_and(|it| it.contains(&layer));
        Some(
            layer >= config.layers
                || (is_reused && ["attn_k", "attn_v"].iter().any(|it| tensor.starts_with(it))),
        )
    };
    files.rename(|name| (is_spare(name) != Some(true)).then(|| name.into()));
    let weights = files.fit(&settings.graph, |wanted| vec![architecture.piece(wanted)])?;
    Ok((settings, weights, metadata))
}

/// Refuses what the start of a model's first file shows that we cannot run.
#[cfg(feature = "hub")]
pub(crate) fn judge_start(file: impl std::io::Read, len: u64) -> Result<(), Problem> {
    let metadata = Header::read(BufReader::new(file), len, "".as_ref())?.metadata;
    settings::read(&metadata, Tensors { shape: &|_| None, divisors: Default::default() }).map(drop)
}

fn part(path: PathBuf, index: usize, count: usize) -> Result<(Shard, Metadata), Problem> {
    let mut file = BufReader::new(Hashing::open(&path)?);
    let file_len = file.get_ref().0.metadata()?.len();
    let Header { metadata, tensors, len } = Header::read(&mut file, file_len, &path)?;
    let own = (
        metadata.count("split.no")?.unwrap_or(0),
        metadata.count("split.count")?.unwrap_or(1).max(1),
    );
    if own != (index, count) {
        let (number, of) = (own.0 + 1, own.1);
        return Err(Invalid(format!(
            "this is part {number} of {of}, so its name must end in -{number:05}-of-{of:05}.gguf"
        )));
    }
    Ok((Shard { path, file, position: len, tensors }, metadata))
}

/// Reads a tensor that belongs to the config, and takes it off the list of weights.
fn take_divisors(files: &mut Files, name: &str) -> Result<Option<Vec<f32>>, Problem> {
    for shard in &mut files.shards {
        let is_it = |it: &Stored| it.name == name && it.len <= 4 * MAX_DIVISORS;
        if let Some(index) = shard.tensors.iter().position(is_it) {
            let tensor = shard.tensors.remove(index);
            return Ok(Some(widened(&read_matrix(&mut tensor.open()?, &tensor)?)));
        }
    }
    Ok(None)
}

/// How many tokens its tokenizer has, whatever its architecture.
pub(crate) fn token_count(file: &Path) -> Result<usize, Error> {
    let (_, metadata) = part(file.into(), 0, 1).map_err(|problem| problem.in_file(file))?;
    let count = metadata.at("tokenizer.ggml.tokens").map(|it| it.texts().count());
    count.ok_or_else(|| Error::NoTokenizer { path: file.into() })
}
