//! Reading the forms of dump that `spec/dump.md` lists.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use safetensors::Dtype;
use samebits_decoder::Place;
use samebits_files::Header;

use crate::Error;

const MAX_NAME_BYTES: usize = 120;
/// Four times the scores of 128 heads at 131,072 positions.
const MAX_RECORD_VALUES: usize = 1 << 26;

/// Where one record's values are.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// Which stage it is.
    pub place: Place,
    /// How many values it has.
    pub len: usize,
    dtype: Dtype,
    offset: u64,
}

impl Entry {
    /// Whether its values can be read. Only safetensors can hold other types.
    pub fn is_f32(&self) -> bool {
        self.dtype == Dtype::F32
    }

    /// Its length and type, such as `576 x F32`.
    pub fn shape(&self) -> String {
        format!("{} x {}", self.len, self.dtype)
    }
}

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
}

impl Dump {
    /// Opens a CIS-2 dump, single or doubled, or a safetensors file with the same names.
    pub fn open(path: &Path) -> Result<Dump, Error> {
        let failed = |cause| Error::Read { path: path.into(), cause };
        let file = File::open(path).map_err(failed)?;
        let len = file.metadata().map_err(failed)?.len();
        let mut dump =
            Dump { path: path.into(), file: file.into(), len, decodes: Vec::new(), ignored: None };

        // Where a safetensors length has its zeros, a record has the start of its name.
        let mut start = [0xFF; 9];
        dump.read_at(0, &mut start[..len.min(9) as usize])?;
        match start {
            [_, _, _, _, 0, 0, 0, 0, b'{'] => dump.scan_safetensors()?,
            _ => dump.scan_records()?,
        }
        Ok(dump)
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
            0 => Err(self.invalid("no record has a name like p0.L0.ln1".into())),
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
        if !entry.is_f32() {
            return Err(self.invalid(format!("{} is {}, not F32", entry.place, entry.dtype)));
        }
        if entry.len > MAX_RECORD_VALUES {
            return Err(
                self.invalid(format!("{} has more than 2^26 values, the limit", entry.place))
            );
        }
        let mut bytes = vec![[0; 4]; entry.len];
        self.read_at(entry.offset, bytes.as_flattened_mut())?;
        Ok(bytes.into_iter().map(f32::from_le_bytes).collect())
    }

    fn scan_safetensors(&mut self) -> Result<(), Error> {
        let file = self.file.get_mut().unwrap_or_else(PoisonError::into_inner);
        let header = file.rewind().and_then(|()| Header::read(file, self.len));
        let header = header.map_err(|error| self.invalid(error.to_string()))?;
        let mut entries = Vec::new();
        for (name, info) in header.tensors {
            let offset = header.data_start + info.data_offsets.0 as u64;
            let len = info.shape.iter().product();
            match Place::named(&name) {
                Some(place) => entries.push(Entry { place, len, dtype: info.dtype, offset }),
                None => self.ignored.get_or_insert((0, name)).0 += 1,
            }
        }
        if !entries.is_empty() {
            self.decodes.push(self.index(entries)?);
        }
        Ok(())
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
