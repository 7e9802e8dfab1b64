//! The types that an engine may keep values in.

use crate::edit::{Change, Part, values};
use crate::rounding::{Format, Rounding};

#[derive(Clone, Copy)]
pub enum Storage {
    Float(Format),
    /// Whole numbers up to the first size, with one scale for each block of the second. `None` is a
    /// head.
    Integers(f32, Option<usize>),
}

pub const F16: (&str, Storage) = ("f16", Storage::Float(Format::F16));
pub const BF16: (&str, Storage) = ("bf16", Storage::Float(Format::BF16));
pub const NARROWER: [(&str, Storage); 6] = [
    ("fp8 (e4m3)", Storage::Float(Format::E4M3)),
    ("fp8 (e5m2)", Storage::Float(Format::E5M2)),
    ("int8, with a scale for each head", Storage::Integers(127.0, None)),
    ("int8, with a scale for each 32 values", Storage::Integers(127.0, Some(32))),
    ("int8, with a scale for each position", Storage::Integers(127.0, Some(usize::MAX))),
    ("int4, with a scale for each head", Storage::Integers(7.0, None)),
];

impl Storage {
    /// A value near a tie may fall either way. So each noisy run rounds to a grid of its own, and
    /// the noise is as large as this rounding.
    pub fn round(self, noise: Rounding, x: f32) -> f32 {
        match self {
            Storage::Float(format) if noise.seed == 0 => format.nearest(x),
            Storage::Float(format) => Rounding { format, ..noise }.blur(x),
            Storage::Integers(..) if noise.seed == 0 => x.round(),
            Storage::Integers(..) => x + noise.error(x) as f32,
        }
    }

    pub fn holding(self, part: Part) -> Change {
        values(part, move |all, site| {
            let noise = site.ops.noise();
            let Storage::Integers(greatest, block) = self else {
                return all.iter_mut().for_each(|x| *x = self.round(noise, *x));
            };
            for block in all.chunks_mut(block.unwrap_or(site.config.head_dim())) {
                let step =
                    block.iter().fold(f32::MIN_POSITIVE, |max, x| x.abs().max(max)) / greatest;
                block.iter_mut().for_each(|x| *x = self.round(noise, *x / step) * step);
            }
        })
    }
}
