//! §2.5: reading `model.safetensors` in one pass, one tensor at a time.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use safetensors::Dtype;
use safetensors::tensor::TensorInfo;
use samebits_decoder::digest::Hasher;
use samebits_decoder::reduce::widen;
use samebits_decoder::{Config, Digest, Matrix, Model, TensorSource};

use crate::Header;
use crate::error::Problem::{self, Invalid, Unsupported};

/// Small enough that a block is still in cache when it is hashed and copied.
const BLOCK_BYTES: usize = 1 << 18;

/// Hashes what is read through it.
pub(crate) struct Hashing(File, Hasher);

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

/// A weights file whose header has been checked against the config, and whose data is unread.
pub(crate) struct Weights {
    file: Hashing,
    header: Header,
}

impl Weights {
    /// Also settles `config.tied`: a head in the file is always used (§X3).
    pub fn open(path: &Path, config: &mut Config) -> Result<Weights, Problem> {
        let mut file = Hashing::open(path)?;
        let len = file.0.metadata()?.len();
        let header = Header::read(&mut file, len).map_err(|error| match error.kind() {
            io::ErrorKind::InvalidData => Invalid(error.to_string()),
            _ => error.into(),
        })?;

        let tensors = header.tensors.iter().filter(|(name, _)| !is_stray(name));
        let mut unused = Shapes(tensors.map(|(name, info)| (name.as_str(), info)).collect());
        config.tied &= !unused.0.contains_key("lm_head.weight");
        Model::assemble(config.clone(), &mut unused)?;
        match unused.0.keys().next() {
            Some(name) => Err(Unsupported(format!("tensor {name:?}"))),
            None => Ok(Weights { file, header }),
        }
    }

    pub fn load<M: Clone>(
        mut self,
        config: Config,
        mut pack: impl FnMut(Matrix) -> M,
    ) -> Result<(Model<M>, Digest), Problem> {
        let mut loaded = Loaded { matrices: HashMap::new(), vectors: HashMap::new() };
        let mut block = vec![0; BLOCK_BYTES];
        for (name, info) in self.header.tensors {
            let mut left = info.data_offsets.1 - info.data_offsets.0;
            let mut bits = Vec::with_capacity(left / 2);
            while left > 0 {
                let block = &mut block[..left.min(BLOCK_BYTES)];
                self.file.read_exact(block)?;
                bits.extend(block.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)));
                left -= block.len();
            }
            match info.shape[..] {
                _ if is_stray(&name) => {}
                [rows, cols] => {
                    _ = loaded.matrices.insert(name, pack(Matrix::new(rows, cols, bits)?))
                }
                _ => _ = loaded.vectors.insert(name, bits.into_iter().map(widen).collect()),
            }
        }
        Ok((Model::assemble(config, &mut loaded)?, self.file.finish()?))
    }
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
        if info.dtype != Dtype::BF16 {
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
