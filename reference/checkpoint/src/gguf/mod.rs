//! §X37: models in GGUF files.

mod architecture;
mod header;
mod settings;
mod stops;
mod value;
#[cfg(feature = "tokenizer")]
pub(crate) mod vocabulary;
mod write;

use std::fs::File;
use std::io::{BufReader, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use header::{Header, refuse_repeats};
use settings::{DIVISORS, Tensors};
pub(crate) use stops::stop_tokens;
pub(crate) use value::Metadata;
pub use write::Gguf;

use crate::Error;
use crate::config::Settings;
use crate::error::Problem::{self, Invalid};
use crate::files::{Hashing, parts_of};
use crate::weights::{Files, Shard, Weights, read_data};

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
        let shape = |name: &str| Some(files.tensors().find(|it| it.name == name)?.shape.clone());
        settings::read(&metadata, Tensors { shape: &shape, divisors: [plain?, long?, short?] })
    };
    let (settings, architecture) = read().map_err(|problem| problem.in_file(&paths[0]))?;
    let weights = files.fit(&settings.graph, |wanted| vec![architecture.piece(wanted)])?;
    Ok((settings, weights, metadata))
}

/// Refuses what the start of a model's first file shows that we cannot run.
#[cfg(feature = "hub")]
pub(crate) fn judge_start(file: impl std::io::Read, len: u64) -> Result<(), Problem> {
    let metadata = Header::read(BufReader::new(file), len)?.metadata;
    settings::read(&metadata, Tensors { shape: &|_| None, divisors: Default::default() }).map(drop)
}

fn part(path: PathBuf, index: usize, count: usize) -> Result<(Shard, Metadata), Problem> {
    let mut file = BufReader::new(Hashing::open(&path)?);
    let file_len = file.get_ref().0.metadata()?.len();
    let Header { metadata, tensors, len } = Header::read(&mut file, file_len)?;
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
        let is_it = |it: &crate::weights::Stored| it.name == name && it.len <= 4 * MAX_DIVISORS;
        if let Some(index) = shard.tensors.iter().position(is_it) {
            let (tensor, mut file) = (shard.tensors.remove(index), File::open(&shard.path)?);
            file.seek(SeekFrom::Start(tensor.offset))?;
            return Ok(Some(read_data(&mut file, &tensor)?.widened()));
        }
    }
    Ok(None)
}
