//! Reading the forms of dump that `spec/dump.md` lists.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use half::{bf16, f16};
use safetensors::Dtype;
use samebits_decoder::Place;
use samebits_files::{Header, Scratch};

use crate::Error;
use crate::tensors::{self, Entry, Tensor};

const MAX_NAME_BYTES: usize = 120;
/// Four times the scores of 128 heads at 131,072 positions.
const MAX_RECORD_VALUES: usize = 1 << 26;

#[derive(Debug)]
enum Decode {
    /// Records in the spec's order, which need no index.
    Ordered(Range<u64>),
    Indexed(Vec<Entry>),
}

/// An open dump whose framing is sound. Values stay on disk until they are asked for.
#[derive(Debug)]
pub struct Dump {
    path: PathBuf,
    /// Readers take turns, since they share its position.
    file: Mutex<File>,
    len: u64,
    decodes: Vec<Decode>,
    ignored: Option<(usize, String)>,
    token_ids: Vec<u32>,
    /// The name of a stage's array that has a single row.
    single_row: Option<String>,
    /// For NumPy's files, where `file` is.
    _unpacked: Option<Scratch>,
}

impl Dump {
    /// Opens a dump in any of its forms.
    pub fn open(path: &Path) -> Result<Dump, Error> {
        if path.is_dir() {
            return Dump::unpack(path);
        }
        let mut dump = Dump::in_file(path, File::open(path).map_err(Error::read(path))?)?;
        // Where a safetensors length has its zeros, a record has the start of its name.
        let mut start = [0xFF; 9];
        dump.read_at(0, &mut start[..dump.len.min(9) as usize])?;
        match start {
            [_, _, _, _, 0, 0, 0, 0, b'{'] => dump.scan_safetensors()?,
            [0x93, b'N', b'U', b'M', b'P', b'Y', ..] | [b'P', b'K', 3, 4, ..] => {
                return Dump::unpack(path);
            }
            _ => dump.scan_records()?,
        }
        Ok(dump)
    }

    fn in_file(path: &Path, file: File) -> Result<Dump, Error> {
        let len = file.metadata().map_err(Error::read(path))?.len();
        let (decodes, ignored, token_ids, single_row, _unpacked) = Default::default();
        Ok(Dump {
            path: path.into(),
            file: file.into(),
            len,
            decodes,
            ignored,
            token_ids,
            single_row,
            _unpacked,
        })
    }

    #[cfg(feature = "numpy")]
    fn unpack(path: &Path) -> Result<Dump, Error> {
        let scratch = Scratch::new().map_err(Error::write(std::env::temp_dir()))?;
        let copy = scratch.path().join("tensors");
        let mut file = File::create_new(&copy).map_err(Error::write(&copy))?;
        let tensors = crate::numpy::unpack(path, &mut file);
        let mut dump = Dump { _unpacked: Some(scratch), ..Dump::in_file(path, file)? };
        dump.take(tensors.map_err(|error| dump.invalid(error.to_string()))?)?;
        Ok(dump)
    }

    #[cfg(not(feature = "numpy"))]
    fn unpack(path: &Path) -> Result<Dump, Error> {
        Err(Error::invalid(path.display(), "this build does not read NumPy's files"))
    }

    /// The tokens of the pass: those `given`, or else any that were saved with it.
    pub fn token_ids<'a>(&'a self, given: Option<&'a [u32]>) -> Result<&'a [u32], Error> {
        match (given.unwrap_or(&self.token_ids), &self.single_row) {
            (ids @ [_, _, ..], Some(name)) => Err(self.invalid(format!(
                "`{name}` has one row, and there are {} tokens; if it is the last token's, name it p{}.{name}",
                ids.len(),
                ids.len() - 1
            ))),
            (ids, _) => Ok(ids),
        }
    }

    /// `BF16` or `F16`, if a record has that type. The first is the narrower.
    pub fn narrowest_type(&self) -> Option<Dtype> {
        let Some(Decode::Indexed(entries)) = self.decodes.first() else { return None };
        let is_used = |dtype: &Dtype| entries.iter().any(|entry| entry.dtype == *dtype);
        [Dtype::BF16, Dtype::F16].into_iter().find(is_used)
    }

    /// The file's path.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// How many decodes the file holds: 2 for CIS-2's doubled form, and 0 if it has no stage.
    pub fn decodes(&self) -> usize {
        self.decodes.len()
    }

    /// How many records have a name that is no stage's, and the first such name.
    pub fn ignored(&self) -> Option<(usize, &str)> {
        self.ignored.as_ref().map(|(count, first)| (*count, first.as_str()))
    }

    /// An error unless the file has some stage.
    pub fn require_stages(&self) -> Result<(), Error> {
        match self.decodes() {
            0 => Err(self
                .invalid("no record has a name like p0.L0.ln1, or L0.ln1 for all tokens".into())),
            _ => Ok(()),
        }
    }

    /// The records of one decode, in the spec's order.
    pub fn entries(&self, decode: usize) -> Box<dyn Iterator<Item = Result<Entry, Error>> + '_> {
        match self.decodes.get(decode) {
            Some(Decode::Ordered(bytes)) => Box::new(self.walk(bytes.clone())),
            Some(Decode::Indexed(entries)) => Box::new(entries.iter().copied().map(Ok)),
            None => Box::new(std::iter::empty()),
        }
    }

    /// A record's values.
    pub fn read(&self, entry: &Entry) -> Result<Vec<f32>, Error> {
        let Entry { place, dtype, len, offset } = *entry;
        if !entry.is_readable() {
            return Err(self.invalid(format!("{place} is {dtype}; save it as F32, F16 or BF16")));
        } else if len > MAX_RECORD_VALUES {
            return Err(self.invalid(format!("{place} has more than 2^26 values, the limit")));
        }
        match dtype {
            Dtype::BF16 => self.values(offset, len, |it| bf16::from_le_bytes(it).to_f32()),
            Dtype::F16 => self.values(offset, len, |it| f16::from_le_bytes(it).to_f32()),
            _ => self.values(offset, len, f32::from_le_bytes),
        }
    }

    fn values<const N: usize, T>(
        &self,
        offset: u64,
        len: usize,
        value: impl Fn([u8; N]) -> T,
    ) -> Result<Vec<T>, Error> {
        let mut bytes = vec![[0; N]; len];
        self.read_at(offset, bytes.as_flattened_mut())?;
        Ok(bytes.into_iter().map(value).collect())
    }

    fn scan_safetensors(&mut self) -> Result<(), Error> {
        let file = self.file.get_mut().unwrap_or_else(PoisonError::into_inner);
        let header = file.rewind().and_then(|()| Header::read(file, self.len));
        let header = header.map_err(|error| self.invalid(error.to_string()))?;
        let tensors = header.tensors.into_iter().map(|(name, info)| Tensor {
            name,
            dtype: info.dtype,
            shape: info.shape,
            offset: header.data_start + info.data_offsets.0 as u64,
        });
        self.take(tensors.collect())
    }

    fn take(&mut self, tensors: Vec<Tensor>) -> Result<(), Error> {
        let entries = tensors::entries(&tensors).map_err(|problem| self.invalid(problem))?;
        if !entries.is_empty() {
            self.decodes.push(self.index(entries)?);
        }
        self.single_row =
            tensors.iter().find(|it| it.is_one_row_of_a_stage()).map(|it| it.name.clone());
        for tensor in tensors.into_iter().filter(|tensor| !tensor.is_of_a_stage()) {
            match tensor.is_token_ids() {
                true => self.token_ids = self.ids_in(&tensor)?,
                false => self.ignored.get_or_insert((0, tensor.name)).0 += 1,
            }
        }
        Ok(())
    }

    fn ids_in(&self, tensor: &Tensor) -> Result<Vec<u32>, Error> {
        let (offset, len) = (tensor.offset, tensor.len());
        let ids = match (tensor.dtype, &tensor.shape[..]) {
            _ if len > MAX_RECORD_VALUES => vec![None],
            (Dtype::I32 | Dtype::U32, [_] | [1, _]) => {
                self.values(offset, len, |it| i32::from_le_bytes(it).try_into().ok())?
            }
            (Dtype::I64 | Dtype::U64, [_] | [1, _]) => {
                self.values(offset, len, |it| i64::from_le_bytes(it).try_into().ok())?
            }
            _ => vec![None],
        };
        let problem = format!("`{}` must be one row of 32-bit or 64-bit token ids", tensor.name);
        ids.into_iter().collect::<Option<_>>().ok_or_else(|| self.invalid(problem))
    }

    fn scan_records(&mut self) -> Result<(), Error> {
        // The bytes of each decode, and whether its records are in order.
        let mut decodes: Vec<(Range<u64>, bool)> = Vec::new();
        let (mut at, mut first, mut previous) = (0, None, None);
        while at < self.len {
            let (name, _, values) = self.frame(at)?;
            match (Place::named(&name), decodes.last_mut()) {
                (None, _) => self.ignored.get_or_insert((0, name)).0 += 1,
                (place, Some((bytes, ordered))) if place != first => {
                    (bytes.end, *ordered) = (values.end, *ordered && previous < place);
                    previous = place;
                }
                (place, _) => {
                    decodes.push((at..values.end, true));
                    (first, previous) = (place, place);
                }
            }
            at = values.end;
        }
        for (bytes, ordered) in decodes {
            self.decodes.push(match ordered {
                true => Decode::Ordered(bytes),
                false => self.index(self.walk(bytes).collect::<Result<_, _>>()?)?,
            });
        }
        Ok(())
    }

    fn index(&self, mut entries: Vec<Entry>) -> Result<Decode, Error> {
        entries.sort_by_key(|entry| entry.place);
        match entries.windows(2).find(|pair| pair[0].place == pair[1].place) {
            Some(pair) => Err(self.invalid(format!("{} is recorded twice", pair[0].place))),
            None => Ok(Decode::Indexed(entries)),
        }
    }

    fn walk(&self, mut bytes: Range<u64>) -> impl Iterator<Item = Result<Entry, Error>> + '_ {
        let frames = std::iter::from_fn(move || {
            let frame = (!bytes.is_empty()).then(|| self.frame(bytes.start))?;
            bytes.start = frame.as_ref().map_or(bytes.end, |(_, _, values)| values.end);
            Some(frame.map(|(name, len, values)| {
                let offset = values.start;
                Place::named(&name).map(|place| Entry { place, len, dtype: Dtype::F32, offset })
            }))
        });
        frames.filter_map(Result::transpose)
    }

    /// The name of the record at `at`, the number of its values, and their bytes.
    fn frame(&self, at: u64) -> Result<(String, usize, Range<u64>), Error> {
        let mut head = [0; MAX_NAME_BYTES + 8];
        let head = &mut head[..(self.len - at).min(MAX_NAME_BYTES as u64 + 8) as usize];
        self.read_at(at, head)?;
        let cut_short = || self.invalid(format!("cut short in the record at byte {at}"));
        let word = |from: usize| {
            let bytes =
                head.get(from..).and_then(|rest| rest.first_chunk()).ok_or_else(cut_short)?;
            Ok(u32::from_le_bytes(*bytes) as usize)
        };

        let name_len = word(0)?;
        if !(1..=MAX_NAME_BYTES).contains(&name_len) {
            return Err(self.invalid(format!("no record starts at byte {at}")));
        }
        let len = word(4 + name_len)?;
        let start = at + 8 + name_len as u64;
        match start + 4 * len as u64 {
            end if end > self.len => Err(cut_short()),
            end => Ok((String::from_utf8_lossy(&head[4..][..name_len]).into(), len, start..end)),
        }
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<(), Error> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let done: io::Result<()> =
            file.seek(SeekFrom::Start(offset)).and_then(|_| file.read_exact(buffer));
        done.map_err(|cause| Error::Read { path: self.path.clone(), cause })
    }

    fn invalid(&self, problem: String) -> Error {
        Error::invalid(self.path.display(), format!("{problem}; spec/dump.md gives the format"))
    }
}
