//! Reading the forms of dump that `spec/dump.md` lists.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use safetensors::Dtype;
use samebits_files::{Header, Scratch};

use crate::tensors::{self, Tensor};
use crate::{Entry, Error, Others};

#[derive(Debug)]
pub enum Decode {
    /// Records in the spec's order, which need no index.
    Ordered(Range<u64>),
    Indexed(Vec<Entry>),
}

/// An open dump whose framing is sound. Values stay on disk until they are asked for.
#[derive(Debug)]
pub struct Dump {
    path: PathBuf,
    /// Readers take turns, since they share its position.
    /// With the position in it, if that is known.
    file: Mutex<(BufReader<File>, Option<u64>)>,
    pub(crate) len: u64,
    pub(crate) decodes: Vec<Decode>,
    pub(crate) others: Others,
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
        let (decodes, others, token_ids, single_row, _unpacked) = Default::default();
        Ok(Dump {
            path: path.into(),
            file: Mutex::new((BufReader::new(file), None)),
            len,
            decodes,
            others,
            token_ids,
            single_row,
            _unpacked,
        })
    }

    #[cfg(feature = "numpy")]
    fn unpack(path: &Path) -> Result<Dump, Error> {
        let scratch = Scratch::new().map_err(Error::write(std::env::temp_dir()))?;
        let unpacked = crate::numpy::unpack(path, scratch.path());
        let unpacked = unpacked.map_err(|error| invalid(path, error.to_string()))?;
        let mut dump = Dump { _unpacked: Some(scratch), ..Dump::in_file(path, unpacked.file)? };
        dump.take(unpacked.tensors, unpacked.packed_bytes)?;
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
        let is_used = |dtype: &Dtype| entries.iter().any(|entry| entry.array.dtype == *dtype);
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

    /// The arrays and records whose name is no stage's.
    pub fn others(&self) -> &Others {
        &self.others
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

    /// Whether two of its decodes have the same records, with the same bits.
    pub fn has_twice(&self, decodes: [usize; 2]) -> Result<bool, Error> {
        let [mut a, mut b] = decodes.map(|decode| self.entries(decode));
        loop {
            match (a.next().transpose()?, b.next().transpose()?) {
                (Some(x), Some(y))
                    if x.place == y.place && self.is_same(&x.array, self, &y.array)? => {}
                (x, y) => return Ok(x.is_none() && y.is_none()),
            }
        }
    }

    fn scan_safetensors(&mut self) -> Result<(), Error> {
        let (file, position) = self.file.get_mut().unwrap_or_else(PoisonError::into_inner);
        *position = None;
        let header = file.rewind().and_then(|()| Header::read(file, self.len));
        let header = header.map_err(|error| self.invalid(error.to_string()))?;
        let tensors = header.tensors.into_iter().map(|(name, info)| Tensor {
            name,
            dtype: info.dtype,
            shape: info.shape,
            offset: header.data_start + info.data_offsets.0 as u64,
        });
        self.take(tensors.collect(), self.len)
    }

    fn take(&mut self, mut tensors: Vec<Tensor>, file_bytes: u64) -> Result<(), Error> {
        tensors::name_lone_array(&mut tensors);
        let entries =
            tensors::entries(&tensors, file_bytes).map_err(|problem| self.invalid(problem))?;
        if !entries.is_empty() {
            self.decodes.push(self.index(entries)?);
        }
        self.single_row =
            tensors.iter().find(|it| it.is_one_row_of_a_stage()).map(|it| it.name.clone());
        for tensor in tensors.into_iter().filter(|tensor| !tensor.is_of_a_stage()) {
            if !tensor.is_token_ids() {
                let (array, width) = (tensor.array(), tensor.shape.last().copied().unwrap_or(1));
                self.others.add(tensor.name, array, width);
                continue;
            }
            let ids = self.ids_in(&tensor)?;
            if ids.starts_with(&self.token_ids) {
                self.token_ids = ids;
            } else if !self.token_ids.starts_with(&ids) {
                return Err(self.invalid("`input_ids` and `token_ids` disagree; keep one".into()));
            }
        }
        Ok(())
    }

    pub(crate) fn index(&self, mut entries: Vec<Entry>) -> Result<Decode, Error> {
        entries.sort_by_key(|entry| entry.place);
        match entries.windows(2).find(|pair| pair[0].place == pair[1].place) {
            Some(pair) => Err(self.invalid(format!("{} is recorded twice", pair[0].place))),
            None => Ok(Decode::Indexed(entries)),
        }
    }

    pub(crate) fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<(), Error> {
        let (file, position) = &mut *self.file.lock().unwrap_or_else(PoisonError::into_inner);
        // A relative step keeps the buffer, from which most small records are then read.
        let found: io::Result<()> = match position.take() {
            Some(position) => file.seek_relative(offset.wrapping_sub(position) as i64),
            None => file.seek(SeekFrom::Start(offset)).map(drop),
        };
        let done = found.and_then(|()| file.read_exact(buffer));
        *position = done.is_ok().then(|| offset + buffer.len() as u64);
        done.map_err(|cause| Error::Read { path: self.path.clone(), cause })
    }

    pub(crate) fn invalid(&self, problem: String) -> Error {
        invalid(&self.path, problem)
    }
}

fn invalid(path: &Path, problem: String) -> Error {
    Error::invalid(path.display(), format!("{problem}; spec/dump.md gives the format"))
}
