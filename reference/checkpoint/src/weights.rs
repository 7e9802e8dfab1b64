//! §2.5: reading the tensors in one pass over each file, one tensor at a time.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use safetensors::Dtype;
use safetensors::tensor::TensorInfo;
use samebits_decoder::{Config, Digest, Matrix, Model, Spec, TensorSource};

use crate::error::Problem::{self, Invalid, Unsupported};
use crate::files::{BLOCK_BYTES, Hashing, Layout};
use crate::{Error, Header};

const EMBEDDINGS: &str = "model.embed_tokens.weight";
const HEAD: &str = "lm_head.weight";

/// A file whose header has been read.
struct Shard {
    path: PathBuf,
    file: Hashing,
    /// In file order, each with whether the model uses it.
    tensors: Vec<(String, TensorInfo, bool)>,
}

/// Weights whose headers have been checked against the config, and whose data is unread.
pub(crate) struct Weights {
    pub main_file: PathBuf,
    layout: Layout,
    shards: Vec<Shard>,
    /// Whether the head stands in for the embeddings.
    only_head: bool,
}

impl Weights {
    /// Also settles `config.tied`: a head among the tensors is always used (§X3).
    pub fn open(folder: &Path, config: &mut Config) -> Result<Weights, Error> {
        let layout = Layout::of(folder)?;
        let open = |name: &str| {
            let path = folder.join(name);
            let mut file = Hashing::open(&path).map_err(|cause| Error::read(&path, cause))?;
            let header = file.0.metadata().and_then(|about| Header::read(&mut file, about.len()));
            let header = header.map_err(|error| match error.kind() {
                io::ErrorKind::InvalidData => Invalid(error.to_string()).in_file(&path),
                _ => Error::read(&path, error),
            })?;
            let mark = |(tensor, info): (String, _)| {
                let used = layout.takes(&tensor, name) && !is_stray(&tensor);
                (tensor, info, used)
            };
            Ok(Shard { tensors: header.tensors.into_iter().map(mark).collect(), path, file })
        };
        let shards = layout.files().into_iter().map(open).collect::<Result<_, Error>>()?;
        let main_file = folder.join(layout.main_file());
        let mut weights = Weights { main_file, layout, shards, only_head: false };

        // §X3: a tied model may store its one matrix under either name.
        if config.tied && weights.used().all(|(name, _)| name != EMBEDDINGS) {
            let tensors = weights.shards.iter_mut().flat_map(|shard| &mut shard.tensors);
            for (name, ..) in tensors.filter(|(name, _, used)| *used && name == HEAD) {
                (*name, weights.only_head) = (EMBEDDINGS.into(), true);
            }
        }
        let mut unused = Shapes(weights.used().collect());
        config.tied &= !unused.0.contains_key(HEAD);
        Model::assemble(config.clone(), &mut unused)
            .map_err(|problem| problem.in_file(&weights.main_file))?;
        match unused.0.keys().next() {
            Some(name) => Err(Unsupported(format!("tensor {name:?}")).in_file(&weights.main_file)),
            None => Ok(weights),
        }
    }

    fn used(&self) -> impl Iterator<Item = (&str, &TensorInfo)> {
        let all = self.shards.iter().flat_map(|shard| &shard.tensors);
        all.filter(|tensor| tensor.2).map(|(name, info, _)| (name.as_str(), info))
    }

    /// Whether it is one file of bf16, under the names of §2.5.
    pub fn in_cis2(&self) -> bool {
        self.layout.index.is_none()
            && !self.only_head
            && self.used().all(|(_, info)| info.dtype == Dtype::BF16)
    }

    pub fn load<M: Clone>(
        self,
        config: Config,
        mut pack: impl FnMut(Matrix) -> M,
    ) -> Result<(Model<M>, Digest), Error> {
        let mut loaded = Loaded { matrices: HashMap::new(), vectors: HashMap::new() };
        let mut hashes = Vec::new();
        for Shard { path, mut file, tensors } in self.shards {
            let read = || {
                for (name, info, used) in tensors {
                    let mut data =
                        (&mut file).take((info.data_offsets.1 - info.data_offsets.0) as u64);
                    match info.shape.len() {
                        _ if !used => _ = io::copy(&mut data, &mut io::sink())?,
                        2 => _ = loaded.matrices.insert(name, pack(read_matrix(data, &info)?)),
                        _ => {
                            _ = loaded.vectors.insert(name, read_matrix(data, &info)?.row(&Spec, 0))
                        }
                    }
                }
                Ok(file.finish()?)
            };
            hashes.push(read().map_err(|problem: Problem| problem.in_file(&path))?);
        }
        let model = Model::assemble(config, &mut loaded)
            .map_err(|problem| problem.in_file(&self.main_file))?;
        Ok((model, self.layout.hash(&hashes)))
    }
}

/// A vector is read as one row. §X9: f16 is widened here, which is exact.
fn read_matrix(data: impl Read, info: &TensorInfo) -> Result<Matrix, Problem> {
    let (len, cols) = (info.shape.iter().product(), info.shape.last().copied().unwrap_or(1));
    Ok(match info.dtype {
        Dtype::BF16 => Matrix::from_bf16(cols, read_values(data, len, u16::from_le_bytes)?),
        Dtype::F16 => Matrix::from_f32(
            cols,
            read_values(data, len, |bytes| half::f16::from_le_bytes(bytes).to_f32())?,
        ),
        _ => Matrix::from_f32(cols, read_values(data, len, f32::from_le_bytes)?),
    }?)
}

fn read_values<T, const N: usize>(
    mut data: impl Read,
    len: usize,
    value: impl Fn([u8; N]) -> T,
) -> io::Result<Vec<T>> {
    let (mut values, mut block) = (Vec::with_capacity(len), vec![[0; N]; len.min(BLOCK_BYTES / N)]);
    while values.len() < len {
        block.truncate(len - values.len());
        data.read_exact(block.as_flattened_mut())?;
        values.extend(block.iter().map(|&bytes| value(bytes)));
    }
    Ok(values)
}

/// §X3: old checkpoints carry a table that §7.1 replaces.
fn is_stray(name: &str) -> bool {
    name.ends_with("rotary_emb.inv_freq")
}

fn missing(name: &str) -> Problem {
    Invalid(format!("tensor {name:?} is missing; {SAME_MODEL}"))
}

const SAME_MODEL: &str = "check that config.json and the weights are of the same model";

/// Checks each tensor's type and shape, and ticks it off.
struct Shapes<'a>(BTreeMap<&'a str, &'a TensorInfo>);

impl Shapes<'_> {
    fn take(&mut self, name: &str, shape: &[usize]) -> Result<(), Problem> {
        let info = self.0.remove(name).ok_or_else(|| missing(name))?;
        if ![Dtype::BF16, Dtype::F16, Dtype::F32].contains(&info.dtype) {
            return Err(Unsupported(format!("type {} of tensor {name:?}", info.dtype)));
        } else if info.shape != shape {
            let found = &info.shape;
            return Err(Invalid(format!(
                "tensor {name:?} has shape {found:?}, but the config gives {shape:?}; {SAME_MODEL}"
            )));
        }
        Ok(())
    }
}

impl TensorSource for Shapes<'_> {
    type Matrix = ();
    type Error = Problem;

    fn matrix(&mut self, name: &str, rows: usize, cols: usize) -> Result<(), Problem> {
        self.take(name, &[rows, cols])
    }

    fn vector(&mut self, name: &str, len: usize) -> Result<Vec<f32>, Problem> {
        self.take(name, &[len]).map(|()| Vec::new())
    }
}

struct Loaded<M> {
    matrices: HashMap<String, M>,
    vectors: HashMap<String, Vec<f32>>,
}

impl<M: Clone> TensorSource for Loaded<M> {
    type Matrix = M;
    type Error = Problem;

    fn matrix(&mut self, name: &str, _: usize, _: usize) -> Result<M, Problem> {
        self.matrices.remove(name).ok_or_else(|| missing(name))
    }

    fn vector(&mut self, name: &str, _: usize) -> Result<Vec<f32>, Problem> {
        self.vectors.remove(name).ok_or_else(|| missing(name))
    }
}
