//! Unpacking NumPy's files into one plain file of tensors.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};

use safetensors::Dtype;
use samebits_checkpoint::place_named;

use crate::tensors::{Tensor, place_of_stage};
use crate::transpose::to_row_major;

type Failure = Box<dyn Error>;

/// NumPy itself reads no longer header unless it is told to trust the file.
const MAX_HEADER_BYTES: u32 = 10_000;
/// An archive may unpack to so many bytes, or to so many times its size. Real values shrink by half.
const FREE_BYTES: u64 = 4 << 30;
const GREATEST_RATIO: u64 = 64;
/// What else in a folder may well hold arrays.
const OTHER_ARRAYS: [&str; 5] = ["npz", "safetensors", "bin", "pt", "pth"];

/// The arrays of NumPy's files, in one file.
pub struct Unpacked {
    pub file: File,
    pub tensors: Vec<Tensor>,
    pub packed_bytes: u64,
    scratch: PathBuf,
}

/// Copies the arrays of a `.npy` file, a `.npz` file or a folder of `.npy` files into `scratch`.
pub fn unpack(path: &Path, scratch: &Path) -> Result<Unpacked, Failure> {
    let file = File::create_new(scratch.join("tensors"))?;
    let mut out = Unpacked { file, tensors: Vec::new(), packed_bytes: 0, scratch: scratch.into() };
    if path.is_dir() {
        out.add_folder(path)?;
        return Ok(out);
    }
    let (mut file, mut start) = (File::open(path)?, [0; 2]);
    file.read_exact(&mut start).and_then(|()| file.rewind())?;
    out.packed_bytes = file.metadata()?.len();
    if &start == b"PK" {
        out.add_archive(file)?;
    } else {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let is_named = |name: &String| place_named(name).or(place_of_stage(name)).is_some();
        out.add(Some(stem).filter(is_named).unwrap_or("logits".into()), file)?;
    }
    Ok(out)
}

impl Unpacked {
    fn add_folder(&mut self, folder: &Path) -> Result<(), Failure> {
        let mut paths =
            folder.read_dir()?.map(|it| Ok(it?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        for path in paths {
            let [name, stem, extension] = [path.file_name(), path.file_stem(), path.extension()]
                .map(|part| part.unwrap_or_default().to_string_lossy().into_owned());
            match &*extension.to_ascii_lowercase() {
                _ if name.starts_with('.') => {}
                other if path.is_dir() || OTHER_ARRAYS.contains(&other) => {
                    self.add(format!("./{name}"), io::empty())?
                }
                "npy" => {
                    self.packed_bytes += path.metadata()?.len();
                    self.add(stem, File::open(path)?)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn add_archive(&mut self, file: File) -> Result<(), Failure> {
        let mut archive = zip::ZipArchive::new(BufReader::new(file))?;
        for index in 0..archive.len() {
            let member = archive.by_index(index)?;
            let name = member.name()?.into_owned();
            if name.ends_with("/data.pkl") {
                return Err("torch.save wrote it; use safetensors.torch.save_file instead".into());
            }
            self.add(name.strip_suffix(".npy").unwrap_or(&name).into(), member)?;
        }
        Ok(())
    }

    /// An array that is no stage and cannot be read is listed all the same.
    fn add(&mut self, name: String, array: impl Read) -> Result<(), Failure> {
        let offset = self.file.stream_position()?;
        let mut tensor = Tensor { name, dtype: Dtype::BOOL, shape: Vec::new(), offset };
        match self.copy(array) {
            Ok(found) => (tensor.dtype, tensor.shape) = found,
            Err(why)
                if tensor.is_of_a_stage() || tensor.is_token_ids() || tensor.name == "arr_0" =>
            {
                return Err(format!("`{}`: {why}", tensor.name).into());
            }
            Err(_) => {}
        }
        self.tensors.push(tensor);
        Ok(())
    }

    fn copy(&mut self, mut array: impl Read) -> Result<(Dtype, Vec<usize>), Failure> {
        let header = Header::read(&mut array).ok_or("it is no NumPy array of plain numbers")?;
        let dtype = header.dtype()?;
        let size = dtype.bitsize() / 8;
        let most = FREE_BYTES.max(GREATEST_RATIO * self.packed_bytes);
        let room = most.saturating_sub(self.file.stream_position()?);
        let bytes = header.shape.iter().try_fold(size, |all, &side| all.checked_mul(side));
        let bytes = bytes.filter(|&bytes| bytes as u64 <= room).ok_or_else(|| {
            format!(
                "it unpacks to more than {} GiB, the limit for its size; save fewer tokens",
                most >> 30
            )
        })?;

        let reversed = if header.descr.starts_with('>') { size } else { 1 };
        let sides = Vec::from_iter(header.shape.iter().copied().filter(|&side| side != 1));
        if header.is_column_major && sides.len() > 1 && bytes > 0 {
            let columns = self.scratch.join("columns");
            copy_exactly(&mut array, &mut File::create(&columns)?, bytes, reversed)?;
            to_row_major(File::open(columns)?, &sides, size, &mut self.file)?;
        } else {
            copy_exactly(&mut array, &mut self.file, bytes, reversed)?;
        }
        // This also tests an archive's checksum.
        match array.read(&mut [0])? {
            0 => Ok((dtype, header.shape)),
            _ => Err("more follows its array, as after a second np.save into one file; \
                      give each array a file, or use np.savez")?,
        }
    }
}

/// Reverses each group of so many bytes on the way.
fn copy_exactly(
    from: &mut impl Read,
    to: &mut File,
    bytes: usize,
    reversed: usize,
) -> Result<(), Failure> {
    const PIECE: usize = 1 << 20;
    let mut buffer = vec![0; bytes.min(PIECE)];
    for start in (0..bytes).step_by(PIECE) {
        let piece = &mut buffer[..PIECE.min(bytes - start)];
        from.read_exact(piece)
            .map_err(|why| format!("it is cut short or damaged ({why}); save it again"))?;
        if reversed > 1 {
            piece.chunks_mut(reversed).for_each(<[u8]>::reverse);
        }
        to.write_all(piece)?;
    }
    Ok(())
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
            "i2" => Dtype::I16,
            "u2" => Dtype::U16,
            "i1" => Dtype::I8,
            "u1" => Dtype::U8,
            _ => Err(format!("its type is {:?}; save it as float32", self.descr))?,
        })
    }
}
