//! Writing records.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use samebits_decoder::Place;

use samebits_files::{AtomicFile, Error};

/// Writes a dump. An error is kept for [`finish`](Self::finish), so that recording can be done
/// from an observer.
#[derive(Debug)]
pub struct Writer {
    path: PathBuf,
    sink: Sink,
    status: io::Result<()>,
}

#[derive(Debug)]
enum Sink {
    Atomic(AtomicFile),
    Scratch(BufWriter<File>),
}

impl Writer {
    /// A dump that appears at `path` when it is finished.
    pub fn create(path: &Path) -> Result<Writer, Error> {
        let sink = Sink::Atomic(AtomicFile::create(path)?);
        Ok(Writer { path: path.into(), sink, status: Ok(()) })
    }

    /// A dump that nobody keeps, written in place and never synced to the disk.
    pub fn scratch(path: &Path) -> Result<Writer, Error> {
        let file = File::create(path).map_err(|cause| Error::Write { path: path.into(), cause })?;
        Ok(Writer { path: path.into(), sink: Sink::Scratch(BufWriter::new(file)), status: Ok(()) })
    }

    /// Appends a record.
    pub fn record(&mut self, place: Place, values: &[f32]) {
        let name = place.to_string();
        let mut bytes = Vec::with_capacity(8 + name.len() + 4 * values.len());
        bytes.extend((name.len() as u32).to_le_bytes());
        bytes.extend(name.as_bytes());
        bytes.extend((values.len() as u32).to_le_bytes());
        bytes.extend(values.iter().flat_map(|value| value.to_le_bytes()));
        if self.status.is_ok() {
            self.status = match &mut self.sink {
                Sink::Atomic(file) => file.write_all(&bytes),
                Sink::Scratch(file) => file.write_all(&bytes),
            };
        }
    }

    /// Completes the file, or reports the first failure.
    pub fn finish(self) -> Result<(), Error> {
        let failed = |cause| Error::Write { path: self.path.clone(), cause };
        self.status.map_err(failed)?;
        match self.sink {
            Sink::Atomic(file) => file.commit(),
            Sink::Scratch(mut file) => file.flush().map_err(failed),
        }
    }
}
