//! Checkpoints, as safetensors (`spec/training.md`).

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use safetensors::Dtype;
use safetensors::tensor::TensorView;
use samebits_files::Header;
use samebits_nofloat::{Parameter, Samples, Settings, Trainer};

use crate::{Error, invalid};

const VERSION: u64 = 1;
/// Above the most that the limits on a run allow.
const MAX_BYTES: u64 = 2 << 30;
const SETTINGS: &str = "samebits.settings";
const CHAIN: &str = "samebits.chain";

/// A run as it stood after some step.
#[derive(Clone, Debug)]
pub struct SavedRun {
    path: PathBuf,
    settings: Settings,
    samples: u32,
    pub(crate) parameters: Vec<Parameter>,
    pub(crate) chain: Vec<[u8; 32]>,
}

fn names(index: usize) -> [String; 2] {
    let name = format!("layers.{}.{}", index / 2, ["weight", "bias"][index % 2]);
    [name.clone(), name + ".velocity"]
}

impl SavedRun {
    /// The file's contents for a run as it stands. They depend on nothing else.
    pub fn bytes_of(trainer: &Trainer) -> Vec<u8> {
        let Settings { shape, seed, batch, epochs, rate, momentum, .. } = trainer.settings();
        let numbers = [*batch, *epochs, *rate, (*momentum).into(), trainer.samples().count()];
        let numbers = numbers.iter().chain(shape).map(|&number| u64::from(number));
        let numbers: Vec<u8> =
            [VERSION, *seed].into_iter().chain(numbers).flat_map(u64::to_le_bytes).collect();
        let chain = trainer.chain();
        let mut tensors = vec![
            (SETTINGS.into(), Dtype::U64, vec![numbers.len() / 8], numbers),
            (CHAIN.into(), Dtype::U8, vec![chain.len(), 32], chain.into_flattened()),
        ];
        for (index, parameter) in trainer.parameters().iter().enumerate() {
            let shape = vec![parameter.value().rows(), parameter.value().cols()];
            for (name, values) in names(index).into_iter().zip(parameter.state()) {
                let bytes = values.iter().flat_map(|value| value.to_le_bytes()).collect();
                tensors.push((name, Dtype::I64, shape.clone(), bytes));
            }
        }
        let views = tensors.iter().map(|(name, dtype, shape, bytes)| {
            TensorView::new(*dtype, shape.clone(), bytes).map(|view| (name, view))
        });
        let file = views
            .collect::<Result<Vec<_>, _>>()
            .and_then(|views| safetensors::serialize(views, None));
        file.expect("each tensor has the bytes of its shape")
    }

    /// Reads one.
    pub fn read(path: &Path) -> Result<SavedRun, Error> {
        let read = || {
            let mut file = File::open(path)?;
            let len = file.metadata()?.len();
            SavedRun::parse(&mut file, len)
        };
        match read() {
            Ok(checkpoint) => Ok(SavedRun { path: path.into(), ..checkpoint }),
            Err(cause) if cause.kind() == io::ErrorKind::InvalidData => Err(invalid(path, cause)),
            Err(cause) => Err(samebits_files::Error::read(path)(cause).into()),
        }
    }

    /// Reads one of `len` bytes. A bad one is `InvalidData`.
    pub fn parse(file: &mut impl Read, len: u64) -> io::Result<SavedRun> {
        let bad = |problem: String| io::Error::new(io::ErrorKind::InvalidData, problem);
        let foreign = |what: &str| bad(format!("no checkpoint of `samebits train`: {what}"));
        if len > MAX_BYTES {
            return Err(foreign("it is larger than 2 GiB"));
        }
        let (header, mut data) = (Header::read(file, len)?, Vec::new());
        file.read_to_end(&mut data)?;
        let tensor = |name: &str, dtype: Dtype| {
            let found =
                header.tensors.iter().find(|(found, info)| found == name && info.dtype == dtype);
            let bytes =
                found.and_then(|(_, info)| data.get(info.data_offsets.0..info.data_offsets.1));
            bytes.ok_or_else(|| foreign(&format!("it has no {dtype} tensor {name}")))
        };

        let mut numbers =
            tensor(SETTINGS, Dtype::U64)?.as_chunks().0.iter().copied().map(u64::from_le_bytes);
        if let Some(version) = numbers.next().filter(|&version| version != VERSION) {
            return Err(bad(format!(
                "version {version} is unknown; this samebits reads version {VERSION}"
            )));
        }
        let (seed, rest) =
            (numbers.next(), numbers.map(u32::try_from).collect::<Result<Vec<_>, _>>());
        let (Some(seed), Ok(&[batch, epochs, rate, momentum @ ..=0xFFFF, samples, ref shape @ ..])) =
            (seed, rest.as_deref())
        else {
            return Err(foreign("its settings are cut short or out of range"));
        };
        let mut settings = Settings::new(shape.into());
        (settings.seed, settings.batch, settings.epochs) = (seed, batch, epochs);
        (settings.rate, settings.momentum) = (rate, momentum as u16);

        let chain = tensor(CHAIN, Dtype::U8)?.as_chunks().0.to_vec();
        if chain.is_empty() || shape.len() > Settings::MAX_WIDTHS {
            return Err(foreign("its chain is empty, or its shape too long"));
        }
        let parameter = |(index, [_, cols]): (usize, [u32; 2])| {
            let [weights, velocity] = names(index).map(|name| {
                let values = tensor(&name, Dtype::I64)?.as_chunks().0;
                Ok::<_, io::Error>(values.iter().copied().map(i64::from_le_bytes).collect())
            });
            Parameter::from_state(cols as usize, [weights?, velocity?])
                .map_err(|error| foreign(&error.to_string()))
        };
        let parameters =
            settings.parameter_shapes().enumerate().map(parameter).collect::<Result<_, _>>()?;
        Ok(SavedRun { path: PathBuf::new(), settings, samples, parameters, chain })
    }

    /// The run's settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// How many samples the run learns from.
    pub fn samples(&self) -> u32 {
        self.samples
    }

    /// How many steps had been taken.
    pub fn step(&self) -> u64 {
        self.chain.len() as u64 - 1
    }

    /// The run, ready for its next step. Other samples than its own are refused.
    pub fn resume(self, samples: &Samples) -> Result<Trainer<'_>, Error> {
        Trainer::resume(self.settings, samples, self.parameters, self.chain)
            .map_err(|problem| invalid(&self.path, problem))
    }
}
