//! IDX files of unsigned bytes, the format of MNIST and its kin.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use flate2::bufread::MultiGzDecoder;
use samebits_nofloat::Samples;

use crate::{Error, invalid};

/// Several times the largest set of this kind, EMNIST.
const MAX_BYTES: u64 = 2 << 30;

/// A part of a data set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// The files with `train` in their names.
    Training,
    /// Those with `t10k` or `test`.
    Test,
}

impl Split {
    /// Its files of images and of labels in `folder`, if it has any. A gzipped one comes second.
    fn files(self, folder: &Path) -> [Option<PathBuf>; 2] {
        let marks: &[&str] = if self == Split::Training { &["train"] } else { &["t10k", "test"] };
        let find = |kind: &str| {
            let names = folder.read_dir().ok()?.flatten().filter(|entry| entry.path().is_file());
            let fits = |name: &String| {
                let name = name.to_lowercase();
                !name.starts_with('.')
                    && name.contains(kind)
                    && marks.iter().any(|mark| name.contains(mark))
            };
            names.flat_map(|entry| entry.file_name().into_string()).filter(fits).min()
        };
        ["images", "labels"].map(|kind| find(kind).map(|name| folder.join(name)))
    }

    /// Whether `folder` has its images or its labels.
    pub fn is_in(self, folder: &Path) -> bool {
        self.files(folder) != [None, None]
    }
}

/// One split of the data set in a folder.
pub fn read_folder(folder: &Path, split: Split) -> Result<Samples, Error> {
    let name = if split == Split::Training { "train" } else { "t10k" };
    let [images, labels] = split.files(folder);
    let (images, labels) = images.zip(labels).ok_or_else(|| {
        let problem = format!(
            "this needs both {name}-images-idx3-ubyte and {name}-labels-idx1-ubyte, gzipped or not. For \
             Fashion-MNIST, run `apt-get install dataset-fashion-mnist`, or put the four files of \
             github.com/zalandoresearch/fashion-mnist, data/fashion, in a folder"
        );
        invalid(folder, problem)
    })?;
    read_samples(&images, &labels)
}

/// A file of images, and one with a label for each. Either may be gzipped.
pub fn read_samples(images: &Path, labels: &Path) -> Result<Samples, Error> {
    let read = |path: &Path| {
        let file = File::open(path).map_err(samebits_files::Error::read(path))?;
        parse(BufReader::new(file)).map_err(|problem| invalid(path, problem))
    };
    let ((sizes, pixels), (label_sizes, classes)) = (read(images)?, read(labels)?);
    if label_sizes[..] != sizes[..1] {
        let problem =
            format!("its sizes are {label_sizes:?}, not one label for each of {} images", sizes[0]);
        return Err(invalid(labels, problem));
    }
    Samples::new(pixels, classes).map_err(|problem| invalid(images, problem))
}

/// Its sizes, of which there is at least one, and its bytes.
pub fn parse(mut file: impl BufRead) -> Result<(Vec<u32>, Vec<u8>), String> {
    let damaged = |cause: io::Error| format!("{cause}; get the file again");
    let mut file: Box<dyn Read> = match file.fill_buf().map_err(damaged)? {
        [0x1F, 0x8B, ..] => Box::new(MultiGzDecoder::new(file)),
        _ => Box::new(file),
    };
    let mut word = || {
        let mut bytes = [0; 4];
        file.read_exact(&mut bytes).map(|()| bytes).map_err(damaged)
    };
    let rank = match word()? {
        [0, 0, 0x08, rank @ 1..=255] => rank,
        [0, 0, 0x09..=0x0E, _] => {
            return Err("its values are not unsigned bytes; convert them".into());
        }
        [b'v', b'e', b'r', b's'] => return Err("a Git LFS pointer; run `git lfs pull`".into()),
        _ => return Err("not an IDX file, gzipped or plain".into()),
    };
    let sizes: Vec<u32> =
        (0..rank).map(|_| word().map(u32::from_be_bytes)).collect::<Result<_, _>>()?;
    let len = sizes.iter().fold(1, |len: u64, &size| len.saturating_mul(size.into()));
    if len > MAX_BYTES {
        return Err(format!("its sizes, {sizes:?}, come to more than 2 GiB, the limit"));
    }
    // The buffer grows with what is there, not with what the header says.
    let mut bytes = Vec::new();
    match file.take(len + 1).read_to_end(&mut bytes).map_err(damaged)? as u64 {
        found if found < len => Err(format!("cut short at {found} of {len} values; get it again")),
        found if found > len => Err(format!("it has more than the {len} values of its sizes")),
        _ => Ok((sizes, bytes)),
    }
}
