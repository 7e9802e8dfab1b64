//! §2.5: reading the tensors in one pass over each file, whatever its format.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io::{self, BufReader, Read};
use std::path::PathBuf;

use samebits_decoder::ops::{Encoding, Matrix};
use samebits_decoder::{Digest, Graph, Model, Tensor};

use crate::Error;
use crate::assemble::{Data, assemble};
use crate::error::Problem::{self, Invalid, Unsupported};
use crate::files::{BLOCK_BYTES, Hashing, joint_hash};
use crate::piece::{Piece, Wanted};

/// A tensor in a file.
#[derive(Clone, Debug)]
pub(crate) struct Stored {
    pub name: String,
    pub shape: Vec<usize>,
    /// Or the name of a type that is not one.
    pub encoding: Result<Encoding, String>,
    /// From the start of the file.
    pub offset: u64,
    pub len: usize,
}

/// A file whose header has been read.
pub(crate) struct Shard {
    pub path: PathBuf,
    pub file: BufReader<Hashing>,
    /// How much of it that was.
    pub position: u64,
    /// Those that the model must use, in file order. None overlap.
    pub tensors: Vec<Stored>,
}

/// Files whose data is unread.
pub(crate) struct Files {
    /// The one to name when the tensors as a whole are wrong.
    pub main: PathBuf,
    /// §X10: the hash of the list of shards.
    pub index: Option<Digest>,
    pub shards: Vec<Shard>,
    /// What to do if the tensors do not fit the sizes.
    pub advice: &'static str,
}

/// Files whose tensors have been checked against a graph.
pub(crate) struct Weights {
    pub files: Files,
    /// By the weight's id.
    pieces: Vec<Vec<Piece>>,
}

impl Files {
    pub fn tensors(&self) -> impl Iterator<Item = &Stored> {
        self.shards.iter().flat_map(|shard| &shard.tensors)
    }

    /// Finds each of the graph's weights where `locate` says, and no other tensor.
    pub fn fit(
        self,
        graph: &Graph,
        locate: impl Fn(&Wanted) -> Vec<Piece>,
    ) -> Result<Weights, Error> {
        let all: BTreeMap<&str, &Stored> = self.tensors().map(|it| (&*it.name, it)).collect();
        let (mut unused, is_stored) = (all.clone(), |name: &str| all.contains_key(name));
        let mut pieces = Vec::new();
        for weight in graph.weights() {
            let own = locate(&Wanted::new(graph.config(), weight, &is_stored));
            for piece in &own {
                for (name, shape) in piece.stored() {
                    let found = all.get(name).copied();
                    self.check(piece, name, &shape, found).map_err(|it| it.in_file(&self.main))?;
                    unused.remove(name);
                }
            }
            pieces.push(own);
        }
        match unused.keys().next() {
            Some(name) => Err(Unsupported(format!("tensor {name:?}")).in_file(&self.main)),
            None => Ok(Weights { files: self, pieces }),
        }
    }

    fn check(
        &self,
        piece: &Piece,
        name: &str,
        shape: &[usize],
        found: Option<&Stored>,
    ) -> Result<(), Problem> {
        let advice = self.advice;
        let found =
            found.ok_or_else(|| Invalid(format!("tensor {name:?} is missing; {advice}")))?;
        let kind = found.encoding.as_ref().map_or_else(String::as_str, |encoding| encoding.name());
        let is_readable = match piece.scales {
            Some(_) => kind == "U8" && piece.cols().is_multiple_of(32),
            None => found.encoding.is_ok(),
        };
        if !is_readable {
            return Err(Unsupported(format!("type {kind} of tensor {name:?}")));
        }
        // GGUF drops the leading dimensions that are 1.
        let [found_sizes, sizes] =
            [&found.shape[..], shape].map(|it| it.iter().skip_while(|&&size| size == 1));
        if !found_sizes.eq(sizes) {
            let found = &found.shape;
            return Err(Invalid(format!(
                "tensor {name:?} has shape {found:?}, but the config gives {shape:?}; {advice}"
            )));
        }
        Ok(())
    }
}

fn sources(pieces: &[Piece]) -> BTreeSet<&str> {
    pieces
        .iter()
        .flat_map(|piece| piece.scales.iter().chain([&piece.tensor]))
        .map(String::as_str)
        .collect()
}

impl Weights {
    /// A tensor is held only until the last weight that is made from it is whole.
    pub fn load<M: Clone>(
        self,
        graph: Graph,
        mut pack: impl FnMut(Matrix) -> M,
    ) -> Result<(Model<M>, Digest), Error> {
        let Weights { files, pieces } = self;
        let mut readers: HashMap<&str, Vec<usize>> = HashMap::new();
        for (id, pieces) in pieces.iter().enumerate() {
            sources(pieces).into_iter().for_each(|name| readers.entry(name).or_default().push(id));
        }
        let mut unread: Vec<usize> = pieces.iter().map(|pieces| sources(pieces).len()).collect();
        let (mut held, mut loaded, mut hashes) =
            (HashMap::new(), vec![None; pieces.len()], Vec::new());

        for Shard { path, mut file, mut position, tensors } in files.shards {
            let read = || {
                for tensor in tensors {
                    io::copy(&mut (&mut file).take(tensor.offset - position), &mut io::sink())?;
                    position = tensor.offset + tensor.len as u64;
                    held.insert(tensor.name.clone(), read_data(&mut file, &tensor)?);
                    let mut whole = Vec::new();
                    for &id in &readers[&*tensor.name] {
                        unread[id] -= 1;
                        if unread[id] == 0 {
                            whole.push((id, assemble(&pieces[id], &held)?));
                        }
                    }
                    if !whole.is_empty() {
                        held.retain(|name, _| readers[&**name].iter().any(|&id| unread[id] > 0));
                    }
                    for (id, tensor) in whole {
                        loaded[id] = Some(match tensor {
                            Tensor::Matrix(matrix) => Tensor::Matrix(pack(matrix)),
                            Tensor::Vector(vector) => Tensor::Vector(vector),
                        });
                    }
                }
                Ok(file.into_inner().finish()?)
            };
            hashes.push(read().map_err(|problem: Problem| problem.in_file(&path))?);
        }
        let model = Model::load(graph, |weight| {
            loaded[weight.id].take().ok_or_else(|| Invalid(format!("{} is missing", weight.name)))
        });
        Ok((
            model.map_err(|problem| problem.in_file(&files.main))?,
            joint_hash(files.index, &hashes),
        ))
    }
}

/// A vector is read as one row.
pub(crate) fn read_data(data: &mut impl Read, tensor: &Stored) -> Result<Data, Problem> {
    let (len, cols) = (tensor.len, tensor.shape.last().copied().unwrap_or(1));
    Ok(Data::Weights(match tensor.encoding {
        Ok(Encoding::BF16) => {
            Matrix::from_bf16(cols, read_values(data, len / 2, u16::from_le_bytes)?)
        }
        Ok(Encoding::F32) => {
            Matrix::from_f32(cols, read_values(data, len / 4, f32::from_le_bytes)?)
        }
        Ok(other) => Matrix::from_bytes(cols, other, read_values(data, len, u8::from_le_bytes)?),
        Err(_) => return Ok(Data::Bytes(read_values(data, len, u8::from_le_bytes)?)),
    }?))
}

fn read_values<T, const N: usize>(
    data: &mut impl Read,
    len: usize,
    value: impl Fn([u8; N]) -> T,
) -> io::Result<Vec<T>> {
    let (mut values, mut block) = (Vec::new(), vec![[0; N]; len.min(BLOCK_BYTES / N)]);
    values.try_reserve_exact(len)?;
    while values.len() < len {
        block.truncate(len - values.len());
        data.read_exact(block.as_flattened_mut())?;
        values.extend(block.iter().map(|&bytes| value(bytes)));
    }
    Ok(values)
}
