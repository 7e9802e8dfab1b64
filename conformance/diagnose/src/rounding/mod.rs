//! The arithmetic of an honest engine of some precision.
//!
//! It rounds wherever real engines do, and sums in f32 or wider, in another order than the spec. Its
//! rounding errors come from a seed, so that each seed stands for another such engine.

mod format;
mod ops;
mod projection;

use std::borrow::Cow;

pub use format::Format;
pub use projection::project_together;
use samebits_decoder::Ops;
use samebits_decoder::float::Num;
use samebits_decoder::ops::Bounds;
use samebits_fast::Isa;
use samebits_protocol::{Integers, Precision};

/// The worst-case bounds for a declared precision.
pub fn bounds(precision: Precision) -> Bounds {
    match precision {
        Precision::Tf32 => Bounds::new(11, -126),
        Precision::Fp16 => Bounds::new(11, -24),
        Precision::Bf16 => Bounds::new(8, -126),
        Precision::Q8 => Bounds::new(8, -126).quantising(),
        _ => Bounds::new(24, -126),
    }
}

/// The ops of one such engine. Whoever runs them rounds each finished stage.
#[derive(Clone, Copy)]
pub struct Rounding {
    pub format: Format,
    pub seed: u64,
}

impl Rounding {
    /// Plain f32 arithmetic, with no error added.
    pub const QUIET: Rounding = Rounding { format: Format::F32, seed: 0 };

    /// Between -1/2 and 1/2. Equal values get equal errors, as from real rounding, so that those of
    /// a repeated token do not average out.
    #[inline(always)]
    pub fn error(self, x: f32) -> f64 {
        if self.seed == 0 {
            return 0.0;
        }
        let mixed = (self.seed << 32 | u64::from(x.to_bits())).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let mixed = (mixed ^ (mixed >> 32)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 29)).wrapping_mul(0x94D0_49BB_1331_11EB);
        f64::from((mixed >> 32) as i32) / (1u64 << 32) as f64
    }

    /// `x` with the error of one rounding, even if the format holds it.
    #[inline(always)]
    pub fn blur(self, x: f32) -> f32 {
        if x == 0.0 || self.seed == 0 { x } else { self.format.shifted(x, self.error(x)) }
    }

    /// The same for each of `values`.
    pub fn blur_all(self, values: &mut [f32]) {
        if self.seed != 0 {
            Isa::default().vectorise(
                #[inline(always)]
                move || {
                    for x in values {
                        *x = self.blur(*x);
                    }
                },
            );
        }
    }

    pub fn blurred(self, mut values: Vec<f32>) -> Vec<f32> {
        self.blur_all(&mut values);
        values
    }

    /// A row with the errors of rounding each of its blocks to whole numbers.
    pub(crate) fn quantise(self, row: &[f32], integers: Integers) -> impl Iterator<Item = f32> {
        row.chunks(integers.block.map_or(row.len().max(1), usize::from)).flat_map(move |block| {
            let greatest = block.iter().fold(0.0, |max, x| x.abs().max(max));
            block.iter().map(move |&x| match x == 0.0 || x.abs() == greatest {
                true => x,
                false => x + self.error(x) as f32 * greatest / integers.greatest(),
            })
        })
    }

    /// Keys or values as the cache gives them back. A scheme with an offset keeps not even a zero.
    fn cached(self, all: &[f32], head: usize) -> Cow<'_, [f32]> {
        let Some(integers) = self.format.own.cache.filter(|_| self.seed != 0) else {
            return all.into();
        };
        let size = integers.block.map_or(head, usize::from);
        let moved = |block: &[f32]| {
            let step = block.iter().fold(0.0, |max, x| x.abs().max(max)) / integers.greatest();
            Vec::from_iter(block.iter().map(|&x| x + self.error(x + step) as f32 * step))
        };
        all.chunks(head).flat_map(|row| row.chunks(size)).flat_map(moved).collect()
    }

    /// The input of a matrix, as an engine that quantises activations has it.
    pub fn input(self, x: &[f32]) -> Cow<'_, [f32]> {
        let integers = self.format.own.activations.filter(|_| self.seed != 0);
        integers.map_or(x.into(), |integers| self.quantise(x, integers).collect())
    }

    /// A two-valued row survives quantisation but for its scale, which many engines keep in f16. This
    /// is the factor that it is then off by.
    pub fn error_of_scale(self, weight: impl FnOnce() -> Option<f32>) -> f32 {
        let levels = self.format.own.weights.map(|it| 2.0 * it.greatest() + 1.0);
        let scale = levels.and_then(|levels| Some(weight()? / levels));
        scale.map_or(1.0, |scale| Format::F16.shifted(scale, self.error(scale)) / scale)
    }

    /// [`blur`](Self::blur) for a result that lies within ±1, which every format holds.
    fn saturating(self, x: f32) -> f32 {
        if x.abs() == 1.0 { x } else { self.blur(x) }
    }

    pub fn product(self, a: f32, b: f32) -> f32 {
        self.blur((self.num(a) * b).get())
    }
}
