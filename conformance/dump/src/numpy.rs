//! Unpacking NumPy's files into one plain file of tensors.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, Write};
use std::path::Path;

use safetensors::Dtype;
use samebits_decoder::Place;

use crate::tensors::{Tensor, stage_named};

type Failure = Box<dyn Error>;

/// NumPy itself reads no longer header unless it is told to trust the file.
const MAX_HEADER_BYTES: u32 = 10_000;

/// Copies the arrays of a `.npy` file, a `.npz` file or a folder of `.npy` files to `out`. An array
/// whose name means nothing to us is listed, but not read.
pub fn unpack(path: &Path, out: &mut File) -> Result<Vec<Tensor>, Failure> {
    let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    if path.is_dir() {
        let mut files =
            path.read_dir()?.map(|it| Ok(it?.path())).collect::<io::Result<Vec<_>>>()?;
        files.retain(|file| file.extension().is_some_and(|it| it.eq_ignore_ascii_case("npy")));
        files.sort();
        return files.iter().map(|file| copy(stem(file), File::open(file)?, out)).collect();
    }
    let (mut file, mut start) = (File::open(path)?, [0; 2]);
    file.read_exact(&mut start).and_then(|()| file.rewind())?;
    if &start != b"PK" {
        let is_named = |name: &String| Place::named(name).or(stage_named(name)).is_some();
        let name = Some(stem(path)).filter(is_named).unwrap_or("logits".into());
        return Ok(vec![copy(name, file, out)?]);
    }
    let mut archive = zip::ZipArchive::new(BufReader::new(file))?;
    let count = archive.len();
    let member = |index| {
        let member = archive.by_index(index)?;
        let name = member.name()?.into_owned();
        if name.ends_with("/data.pkl") {
            return Err("torch.save wrote it; use safetensors.torch.save_file instead".into());
        }
        copy(name.strip_suffix(".npy").unwrap_or(&name).into(), member, out)
    };
    (0..count).map(member).collect()
}

fn copy(name: String, array: impl Read, out: &mut File) -> Result<Tensor, Failure> {
    let offset = out.stream_position()?;
    let mut tensor = Tensor { name, dtype: Dtype::U8, shape: Vec::new(), offset };
    if tensor.is_of_a_stage() || tensor.is_token_ids() {
        copy_values(&mut tensor, array, out).map_err(|why| format!("`{}`: {why}", tensor.name))?;
    }
    Ok(tensor)
}

fn copy_values(tensor: &mut Tensor, mut array: impl Read, out: &mut File) -> Result<(), Failure> {
    let header = Header::read(&mut array).ok_or("it is no NumPy array of plain numbers")?;
    (tensor.dtype, tensor.shape) = (header.dtype()?, header.shape.clone());
    let size = tensor.dtype.bitsize() / 8;
    let bytes = header.shape.iter().try_fold(size, |all, &side| all.checked_mul(side));
    let bytes = bytes.ok_or("its shape is too large")? as u64;

    let (mut values, is_big_endian) = ((&mut array).take(bytes), header.descr.starts_with('>'));
    let copied = if header.is_column_major || is_big_endian {
        let mut all = Vec::new();
        if values.read_to_end(&mut all)? as u64 == bytes {
            all.chunks_mut(size).filter(|_| is_big_endian).for_each(<[u8]>::reverse);
            out.write_all(&header.row_major(all, size))?;
        }
        bytes - values.limit()
    } else {
        io::copy(&mut values, out)?
    };
    // An archive's checksum is tested at the end of each member.
    io::copy(&mut array.take(1), &mut io::sink())?;
    if copied == bytes { Ok(()) } else { Err("it is cut short; save it again".into()) }
}

/// Such as `{'descr': '<f4', 'fortran_order': False, 'shape': (5, 576), }`.
struct Header {
    descr: String,
    /// NumPy saves a transposed array as it lies in memory.
    is_column_major: bool,
    shape: Vec<usize>,
}

impl Header {
    fn read(array: &mut impl Read) -> Option<Header> {
        let (mut start, mut len, mut text) = ([0; 8], [0; 4], String::new());
        array.read_exact(&mut start).ok().filter(|()| start.starts_with(b"\x93NUMPY"))?;
        array.read_exact(&mut len[..if start[6] == 1 { 2 } else { 4 }]).ok()?;
        let len = Some(u32::from_le_bytes(len)).filter(|&len| len <= MAX_HEADER_BYTES)?;
        array.take(len.into()).read_to_string(&mut text).ok()?;

        let text = text.replace(' ', "").replace('"', "'");
        let between =
            |before: &str, after: char| Some(text.split_once(before)?.1.split_once(after)?.0);
        let sides = between("'shape':(", ')')?.split_terminator(',').map(|side| side.parse().ok());
        Some(Header {
            descr: between("'descr':'", '\'')?.into(),
            is_column_major: text.split_once("'fortran_order':")?.1.starts_with("True"),
            shape: sides.collect::<Option<_>>()?,
        })
    }

    fn dtype(&self) -> Result<Dtype, String> {
        Ok(match self.descr.trim_start_matches(['<', '>', '|', '=']) {
            "f2" => Dtype::F16,
            "f4" => Dtype::F32,
            "f8" => Dtype::F64,
            // NumPy has no bfloat16, so JAX and MLX save it as two raw bytes.
            "V2" => Dtype::BF16,
            "i4" => Dtype::I32,
            "i8" => Dtype::I64,
            "u4" => Dtype::U32,
            "u8" => Dtype::U64,
            "i2" | "u2" => Err(
                "it holds 16-bit integers; save token ids as int32, and bfloat16 as `.view('V2')`",
            )?,
            _ => Err(format!("its type is {:?}; save it as float32", self.descr))?,
        })
    }

    fn row_major(&self, values: Vec<u8>, size: usize) -> Vec<u8> {
        let value = |mut index: usize| {
            let mut at = 0;
            for side in self.shape.iter().rev() {
                (at, index) = (at * side + index % side, index / side);
            }
            &values[at * size..][..size]
        };
        match self.is_column_major {
            true => (0..values.len() / size).flat_map(value).copied().collect(),
            false => values,
        }
    }
}
