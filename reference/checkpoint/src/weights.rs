//! §2.5: reading the tensors in one pass over each file, whatever its format.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use samebits_decoder::ops::Matrix;
use samebits_decoder::{Digest, Graph, Model, Tensor};

use crate::Error;
use crate::assemble::assemble;
use crate::error::Problem::{self, Invalid, Unsupported};
use crate::files::joint_hash;
use crate::piece::{Piece, Wanted};
use crate::stored::{Files, Shard, Stored, read_matrix, read_values};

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

/// Files whose tensors have been checked against a graph.
pub(crate) struct Weights {
    pub files: Files,
    /// By the weight's id.
    pieces: Vec<Vec<Piece>>,
}

impl Files {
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
