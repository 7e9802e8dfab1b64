//! §X26: what a network learns from.

use crate::{Error, ensure};

/// Inputs of one byte for each value, each with the label of its class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Samples {
    pub(crate) pixels: Vec<u8>,
    pub(crate) labels: Vec<u8>,
}

impl Samples {
    /// `pixels` has the same number of bytes for each label.
    pub fn new(pixels: Vec<u8>, labels: Vec<u8>) -> Result<Samples, Error> {
        let fits = !pixels.is_empty() && pixels.len().is_multiple_of(labels.len());
        ensure(fits, "there must be some samples, all of one size, each with a label")?;
        ensure(u32::try_from(labels.len()).is_ok(), "there must be fewer than 2^32 samples")?;
        Ok(Samples { pixels, labels })
    }

    /// How many there are.
    pub fn count(&self) -> u32 {
        self.labels.len() as u32
    }

    /// The bytes of each.
    pub fn width(&self) -> usize {
        self.pixels.len() / self.labels.len()
    }

    /// One more than the greatest label.
    pub fn classes(&self) -> u32 {
        self.labels.iter().max().map_or(0, |&label| u32::from(label) + 1)
    }

    /// Takes the last `count` away, and returns them.
    pub fn hold_out(&mut self, count: u32) -> Result<Samples, Error> {
        ensure((1..self.count()).contains(&count), "hold out some samples, and leave some")?;
        let (kept, width) = ((self.count() - count) as usize, self.width());
        Samples::new(self.pixels.split_off(kept * width), self.labels.split_off(kept))
    }

    /// One sample's pixels and its label.
    ///
    /// # Panics
    /// If `index` is not below [`count`](Self::count).
    pub fn get(&self, index: u32) -> (&[u8], u8) {
        let (index, width) = (index as usize, self.width());
        (&self.pixels[index * width..][..width], self.labels[index])
    }
}
