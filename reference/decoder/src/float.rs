//! §1: binary32 arithmetic, with subnormals flushed by value.
//!
//! Changing the CPU's flush mode is undefined behaviour in Rust, so [`Flushed`] computes the
//! results that the mode would give (§X1).

use std::ops::{Add, Div, Mul, Neg, Sub};

/// A number in the middle of a formula. Each operator is one rounded operation, and a plain `f32`
/// on the right is loaded first.
pub trait Num:
    Copy
    + Neg<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Add<f32, Output = Self>
    + Sub<f32, Output = Self>
    + Mul<f32, Output = Self>
    + Div<f32, Output = Self>
{
    /// The value, to store or compare.
    fn get(self) -> f32;
    /// §1.6: the correctly rounded square root.
    fn sqrt(self) -> Self;
}

/// §1.3: an `f32` that is never subnormal.
#[derive(Clone, Copy, Debug)]
pub struct Flushed(f32);

/// §X1: the least magnitude that rounds to 2^-126 at 24 bits.
const LEAST_KEPT: f64 = f32::MIN_POSITIVE as f64 * (1.0 - 1.0 / (1 << 25) as f64);

// Everything is inlined, rare paths too: a call would stop the optimiser from vectorising loops.
impl Flushed {
    /// §1.3: a subnormal operand counts as a zero of the same sign.
    #[inline(always)]
    pub fn new(x: f32) -> Self {
        Self(if x.abs() < f32::MIN_POSITIVE { 0f32.copysign(x) } else { x })
    }

    /// §1.3: a sum below 2^-126 is exact, so there is no boundary case.
    #[inline(always)]
    fn sum(rounded: f32) -> Self {
        if rounded.abs() < f32::MIN_POSITIVE {
            rarely();
            return Self(0f32.copysign(rounded));
        }
        Self(rounded)
    }

    /// §X1: IEEE 754 rounds to fewer bits near 2^-126, so there the wide result decides.
    #[inline(always)]
    fn scaled(rounded: f32, wide: impl FnOnce() -> f64) -> Self {
        if rounded.abs() <= f32::MIN_POSITIVE && wide().abs() < LEAST_KEPT {
            return Self(0f32.copysign(rounded));
        }
        Self(rounded)
    }
}

/// Keeps a branch a branch, off the dependency chain of a running sum.
#[cold]
#[inline(always)]
fn rarely() {}

macro_rules! operator {
    ($trait:ident, $method:ident, |$a:ident, $b:ident| $result:expr) => {
        impl $trait for Flushed {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                $result
            }
        }

        impl $trait<f32> for Flushed {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: f32) -> Self {
                self.$method(Self::new(other))
            }
        }
    };
}

operator!(Add, add, |a, b| Self::sum(a + b));
operator!(Sub, sub, |a, b| Self::sum(a - b));
operator!(Mul, mul, |a, b| Self::scaled(a * b, || f64::from(a) * f64::from(b)));
operator!(Div, div, |a, b| Self::scaled(a / b, || f64::from(a) / f64::from(b)));

impl Neg for Flushed {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Num for Flushed {
    #[inline(always)]
    fn get(self) -> f32 {
        self.0
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        Self(self.0.sqrt())
    }
}

/// §X2: the bits by which a value is compared and hashed. All NaNs are one.
#[inline]
pub fn canonical_bits(x: f32) -> u32 {
    if x.is_nan() { 0x7FC0_0000 } else { x.to_bits() }
}
