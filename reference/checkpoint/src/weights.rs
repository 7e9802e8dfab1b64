//! §2.5: reading the tensors in one pass over each file, whatever its format.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use samebits_decoder::ops::{Encoding, Matrix};
use samebits_decoder::{Digest, Graph, Model, Tensor};

use crate::Error;
use crate::assemble::assemble;
use crate::error::Problem::{self, Invalid, Unsupported};
use crate::files::{BLOCK_BYTES, Hashing, joint_hash};
use crate::piece::{Piece, Wanted};
use crate::quantised::Packing;

/// A tensor in a file.
#[derive(Clone, Debug)]
pub(crate) struct Stored {
    pub name: String,
    pub shape: Vec<usize>,
    /// Or the name of a type that is not one.
    pub encoding: Result<Encoding, String>,
    pub path: Arc<Path>,
    /// From the start of the file.
    pub offset: u64,
    pub len: usize,
    /// If its bytes are only a matrix's codes, the rest of that matrix.
    pub packing: Option<Arc<Packing>>,
    /// Whether it is such a rest, and no tensor by itself.
    pub is_part: bool,
}

impl Stored {
    pub fn kind(&self) -> &str {
        self.encoding.as_ref().map_or_else(String::as_str, |encoding| encoding.name())
    }

    /// Formats differ in the dimensions of 1 that they write.
    pub fn has_shape(&self, shape: &[usize]) -> bool {
        let [own, other] = [&self.shape[..], shape].map(|it| it.iter().filter(|&&size| size != 1));
        own.eq(other)
    }

    /// Its bytes, read out of turn.
    fn bytes(&self) -> io::Result<Vec<u8>> {
        read_values(&mut self.open()?, self.len, u8::from_le_bytes)
    }

    fn is_zero(&self) -> io::Result<bool> {
        Ok(self.bytes()?.iter().all(|&byte| byte == 0))
    }

    pub fn open(&self) -> io::Result<File> {
        let mut file = File::open(&self.path)?;
        file.seek(SeekFrom::Start(self.offset)).map(|_| file)
    }

    /// Its values, if it has `count` whole numbers from 0 to 2^32 - 1.
    pub fn small_integers(&self, count: usize) -> io::Result<Option<Vec<usize>>> {
        if self.shape != [count] || !matches!(self.kind(), "I32" | "I64") {
            return Ok(None);
        }
        let number = |bytes: &[u8]| bytes.iter().rfold(0, |sum, &it| sum << 8 | u64::from(it));
        let small = |bytes| u32::try_from(number(bytes)).ok().map(|it| it as usize);
        Ok(self.bytes()?.chunks(self.len / count).map(small).collect())
    }
}

/// A matrix's scales may lie far behind its codes. To wait for them would hold the whole file, so they
/// are read a second time. This makes sure that those bytes are the ones that were hashed.
#[derive(Default)]
struct ReadTwice(HashMap<(Arc<Path>, u64), Digest>);

impl ReadTwice {
    fn note(&mut self, tensor: &Stored, bytes: Vec<u8>) -> Result<Vec<u8>, Problem> {
        let digest = Digest::of(&bytes);
        match *self.0.entry((tensor.path.clone(), tensor.offset)).or_insert(digest) == digest {
            true => Ok(bytes),
            false => Err(Invalid("it changed while it was being read; try again".into())),
        }
    }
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
        self.shards.iter().flat_map(|shard| &shard.tensors).filter(|it| !it.is_part)
    }

    /// Keeps the tensors that `rename` gives a name, under that name.
    pub fn rename(&mut self, rename: impl Fn(&str) -> Option<String>) {
        for shard in &mut self.shards {
            shard.tensors.retain_mut(|it| rename(&it.name).map(|name| it.name = name).is_some());
        }
    }

    /// Finds each of the graph's weights where `locate` says, and no other tensor.
    pub fn fit(
        mut self,
        graph: &Graph,
        locate: impl Fn(&Wanted) -> Vec<Piece>,
    ) -> Result<Weights, Error> {
        let all: BTreeMap<&str, &Stored> = self.tensors().map(|it| (&*it.name, it)).collect();
        if let Some(twice) = self.tensors().find(|it| !std::ptr::eq(*it, all[&*it.name])) {
            let problem = format!("tensor {:?} comes twice; {}", twice.name, self.advice);
            return Err(Invalid(problem).in_file(&self.main));
        }
        let shape_of = |name: &str| Some(all.get(name)?.shape.clone());
        let (mut unused, mut pieces) = (all.clone(), Vec::new());
        for weight in graph.weights() {
            let own = locate(&Wanted::new(graph.config(), weight, Some(&shape_of)));
            for piece in &own {
                let found = all.get(&*piece.tensor).copied();
                self.check(piece, found).map_err(|it| it.in_file(&self.main))?;
                unused.remove(&*piece.tensor);
            }
            pieces.push(own);
        }
        // §X66: AutoGPTQ gave every layer a bias, of zeros if it had none.
        for (name, tensor) in &unused {
            let matrix = name.strip_suffix("bias").and_then(|it| all.get(&*format!("{it}weight")));
            let is_spare = matrix.is_some_and(|it| it.packing.is_some())
                && tensor.is_zero().map_err(|cause| Error::read(&tensor.path, cause))?;
            if !is_spare {
                return Err(Unsupported(format!("tensor {name:?}")).in_file(&self.main));
            }
        }
        let unused = BTreeSet::from_iter(unused.into_keys().map(String::from));
        self.rename(|name| (!unused.contains(name)).then(|| name.into()));
        Ok(Weights { files: self, pieces })
    }

    fn check(&self, piece: &Piece, found: Option<&Stored>) -> Result<(), Problem> {
        let (advice, name, shape) = (self.advice, &piece.tensor, piece.stored_shape());
        let found =
            found.ok_or_else(|| Invalid(format!("tensor {name:?} is missing; {advice}")))?;
        if let Err(kind) = &found.encoding {
            return Err(Unsupported(format!("type {kind} of tensor {name:?}")));
        } else if !found.has_shape(&shape) {
            let found = &found.shape;
            return Err(Invalid(format!(
                "tensor {name:?} has shape {found:?}, but the config gives {shape:?}; {advice}"
            )));
        }
        Ok(())
    }
}

fn sources(pieces: &[Piece]) -> BTreeSet<&str> {
    pieces.iter().map(|piece| piece.tensor.as_str()).collect()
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

        let mut twice = ReadTwice::default();
        for Shard { path, mut file, mut position, tensors } in files.shards {
            let read = || {
                for tensor in tensors {
                    io::copy(&mut (&mut file).take(tensor.offset - position), &mut io::sink())?;
                    position = tensor.offset + tensor.len as u64;
                    let mut bytes = || read_values(&mut file, tensor.len, u8::from_le_bytes);
                    let matrix = if tensor.is_part {
                        twice.note(&tensor, bytes()?)?;
                        continue;
                    } else if let Some(packing) = &tensor.packing {
                        let cols = tensor.shape[tensor.shape.len() - 1];
                        packing.matrix(&bytes()?, cols, |part| twice.note(part, part.bytes()?))?
                    } else {
                        read_matrix(&mut file, &tensor)?
                    };
                    held.insert(tensor.name.clone(), matrix);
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
pub(crate) fn read_matrix(data: &mut impl Read, tensor: &Stored) -> Result<Matrix, Problem> {
    let (len, cols) = (tensor.len, tensor.shape.last().copied().unwrap_or(1));
    Ok(match tensor.encoding {
        Ok(Encoding::BF16) => {
            Matrix::from_bf16(cols, read_values(data, len / 2, u16::from_le_bytes)?)
        }
        Ok(Encoding::F32) => {
            Matrix::from_f32(cols, read_values(data, len / 4, f32::from_le_bytes)?)
        }
        Ok(other) => Matrix::from_bytes(cols, other, read_values(data, len, u8::from_le_bytes)?),
        Err(ref kind) => {
            return Err(Unsupported(format!("type {kind} of tensor {:?}", tensor.name)));
        }
    }?)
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
