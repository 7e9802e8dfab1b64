//! §2.5: reading the tensors in one pass over each file, one tensor at a time.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use safetensors::Dtype;
use safetensors::tensor::TensorInfo;
use samebits_decoder::ops::Matrix;
use samebits_decoder::{Digest, Graph, Model, Spec, Tensor, Weight};
use samebits_files::Header;

use crate::Error;
use crate::config::Settings;
use crate::error::Problem::{self, Invalid, Unsupported};
use crate::files::{BLOCK_BYTES, Hashing, Layout};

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
    /// Also settles whether the model is tied: a head among the tensors is always used (§X3).
    pub fn open(folder: &Path, settings: &mut Settings) -> Result<Weights, Error> {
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

        let tied = settings.graph.config().tied;

        // §X3: a tied model may store its one matrix under either name.
        if tied && weights.used().all(|(name, _)| name != EMBEDDINGS) {
            let tensors = weights.shards.iter_mut().flat_map(|shard| &mut shard.tensors);
            for (name, ..) in tensors.filter(|(name, _, used)| *used && name == HEAD) {
                (*name, weights.only_head) = (EMBEDDINGS.into(), true);
            }
        }
        let mut unused: BTreeMap<_, _> = weights.used().collect();
        let in_file = |problem: Problem| problem.in_file(&weights.main_file);
        if tied && unused.contains_key(HEAD) {
            let mut untied = settings.graph.config().clone();
            untied.tied = false;
            settings.graph =
                Graph::new(untied, settings.family.nodes).map_err(|error| in_file(error.into()))?;
        }
        for weight in settings.graph.weights() {
            check(weight, unused.remove(&*weight.name)).map_err(in_file)?;
        }
        match unused.keys().next() {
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
        graph: Graph,
        mut pack: impl FnMut(Matrix) -> M,
    ) -> Result<(Model<M>, Digest), Error> {
        let mut loaded = HashMap::new();
        let mut hashes = Vec::new();
        for Shard { path, mut file, tensors } in self.shards {
            let read = || {
                for (name, info, used) in tensors {
                    let mut data =
                        (&mut file).take((info.data_offsets.1 - info.data_offsets.0) as u64);
                    if !used {
                        io::copy(&mut data, &mut io::sink())?;
                        continue;
                    }
                    let matrix = read_matrix(data, &info)?;
                    loaded.insert(
                        name,
                        match info.shape.len() {
                            2 => Tensor::Matrix(pack(matrix)),
                            _ => Tensor::Vector(matrix.row(&Spec, 0).into()),
                        },
                    );
                }
                Ok(file.finish()?)
            };
            hashes.push(read().map_err(|problem: Problem| problem.in_file(&path))?);
        }
        let model = Model::load(graph, |weight| {
            loaded.remove(&weight.name).ok_or_else(|| missing(&weight.name))
        })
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

/// Checks the type and the shape of the tensor that was found for `weight`.
fn check(Weight { name, shape, .. }: &Weight, found: Option<&TensorInfo>) -> Result<(), Problem> {
    let TensorInfo { dtype, shape: found, .. } = found.ok_or_else(|| missing(name))?;
    if ![Dtype::BF16, Dtype::F16, Dtype::F32].contains(dtype) {
        return Err(Unsupported(format!("type {dtype} of tensor {name:?}")));
    } else if found != shape {
        return Err(Invalid(format!(
            "tensor {name:?} has shape {found:?}, but the config gives {shape:?}; {SAME_MODEL}"
        )));
    }
    Ok(())
}
