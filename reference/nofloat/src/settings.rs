//! §X26: a run's settings.

use sha2::{Digest, Sha256};

use crate::{Error, Samples, ensure};

/// These bound a run's memory, at about 3 GB (`docs/limits.md`).
const MAX_PARAMETERS: u64 = 1 << 25;
const MAX_ACTIVATIONS: u64 = 1 << 25;
const MAX_STEPS: u64 = 1 << 24;

/// Everything besides the samples that decides a run's bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The width of the input, of each hidden layer, and of the output.
    pub shape: Vec<u32>,
    /// For the first weights, and each epoch's order.
    pub seed: u64,
    /// Samples in a step.
    pub batch: u32,
    /// Passes over the samples.
    pub epochs: u32,
    /// The first learning rate, for the mean gradient, in units of 2^-32. It falls evenly to 0.
    pub rate: u32,
    /// In units of 2^-16.
    pub momentum: u16,
}

impl Settings {
    /// The most widths that a shape may have.
    pub const MAX_WIDTHS: usize = 256;

    /// A network of this shape, with the settings that `docs/training.md` chose.
    pub fn new(shape: Vec<u32>) -> Settings {
        // A rate of 0.05 and a momentum of 0.9.
        Settings { shape, seed: 0, batch: 128, epochs: 30, rate: 214_748_365, momentum: 58_982 }
    }

    /// How many steps an epoch takes.
    pub fn steps_per_epoch(&self, samples: &Samples) -> u64 {
        samples.count().div_ceil(self.batch.max(1)).into()
    }

    /// How many steps the whole run takes.
    pub fn steps(&self, samples: &Samples) -> u64 {
        self.steps_per_epoch(samples) * u64::from(self.epochs)
    }

    /// The rows and columns of each layer's weights, and then of its biases.
    pub fn parameter_shapes(&self) -> impl Iterator<Item = [u32; 2]> {
        self.shape.windows(2).flat_map(|pair| [[pair[0], pair[1]], [1, pair[1]]])
    }

    pub(crate) fn fits(&self, samples: &Samples) -> Result<(), Error> {
        let (Some(&inputs), Some(&outputs)) =
            (self.shape.first(), self.shape.get(1..).and_then(<[_]>::last))
        else {
            return Err(Error::Invalid("a shape has at least an input and an output".into()));
        };
        let (width, classes) = (samples.width(), samples.classes());
        ensure(
            inputs as usize == width && outputs >= classes,
            &format!(
                "the shape must start with {width} and end with {classes} or more, as the samples do"
            ),
        )
    }

    pub(crate) fn validate(&self, samples: &Samples) -> Result<(), Error> {
        self.fits(samples)?;
        let positive = self.batch > 0 && self.epochs > 0 && !self.shape.contains(&0);
        ensure(positive, "the batch, the epochs and every width must be at least 1")?;
        ensure(
            self.shape.len() <= Self::MAX_WIDTHS,
            "the shape has more than 256 widths, the limit",
        )?;
        let sizes = self.parameter_shapes().map(|[rows, cols]| u64::from(rows) * u64::from(cols));
        let parameters = sizes.fold(0, u64::saturating_add);
        ensure(parameters <= MAX_PARAMETERS, "the shape has more than 2^25 weights, the limit")?;
        let widths: u64 = self.shape.iter().copied().map(u64::from).sum();
        let activations = widths * u64::from(self.batch.min(samples.count()));
        ensure(activations <= MAX_ACTIVATIONS, "a batch has more than 2^25 values, the limit")?;
        ensure(self.steps(samples) <= MAX_STEPS, "the run has more than 2^24 steps, the limit")
    }

    pub(crate) fn first_link(&self, samples: &Samples) -> [u8; 32] {
        let Settings { shape, seed, batch, epochs, rate, momentum } = self;
        let numbers =
            [*batch, *epochs, *rate, (*momentum).into(), samples.count(), shape.len() as u32];
        let mut hash =
            Sha256::new_with_prefix(b"samebits-train-1").chain_update(seed.to_le_bytes());
        numbers.iter().chain(shape).for_each(|number| hash.update(number.to_le_bytes()));
        hash.chain_update(&samples.pixels).chain_update(&samples.labels).finalize().into()
    }
}
