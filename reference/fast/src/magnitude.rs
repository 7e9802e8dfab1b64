//! §1.3: when flushing cannot change a sum, so that the CPU's own arithmetic will do.

use crate::isa::per_isa;

/// The least nonzero magnitude among some values, kept as its bits less one, so that zero
/// wraps round to the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LeastMagnitude(u32);

impl LeastMagnitude {
    /// That of no values, or of zeros alone.
    pub const NONE: LeastMagnitude = LeastMagnitude(f32::INFINITY.to_bits() - 1);

    #[inline(always)]
    pub fn of_one(value: f32) -> LeastMagnitude {
        LeastMagnitude(value.abs().to_bits().wrapping_sub(1))
    }

    #[inline(always)]
    pub fn of(values: impl IntoIterator<Item = f32>) -> LeastMagnitude {
        let below = values.into_iter().map(|x| Self::of_one(x).0);
        LeastMagnitude(below.fold(Self::NONE.0, u32::min))
    }

    /// The same, or less, for the products of these values with some others.
    #[inline(always)]
    pub fn times(self, other: LeastMagnitude) -> LeastMagnitude {
        match self.never_flushes(other) {
            true => Self::of_one(self.value() * other.value()),
            false => LeastMagnitude(0),
        }
    }

    #[inline(always)]
    fn value(self) -> f32 {
        f32::from_bits(self.0.min(Self::NONE.0) + 1)
    }

    /// Whether dots between the two sets of values are the same with and without flushing.
    ///
    /// A product of at least 2^-103 has 24 bits, so it is a multiple of 2^-126. Then so is every
    /// partial sum, and none is subnormal.
    #[inline(always)]
    pub fn never_flushes(self, other: LeastMagnitude) -> bool {
        let (a, b) = (self.value(), other.value());
        a.min(b) >= f32::MIN_POSITIVE && f64::from(a) * f64::from(b) >= 1.0 / (1u128 << 103) as f64
    }
}

per_isa! {
    /// [`LeastMagnitude::of`] a slice.
    pub fn least_magnitude(values: &[f32]) -> LeastMagnitude = |_| {
        LeastMagnitude::of(values.iter().copied())
    }
}
