//! A number type that breaks chapter 1 the way hardware and compilers do.
#![allow(clippy::suspicious_arithmetic_impl)]

use std::ops::{Add, Div, Mul, Neg, Sub};

use samebits_decoder::float::Num;

use crate::mutants::fused;

/// When a tiny result becomes zero.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Results {
    /// §X1
    #[default]
    AfterRounding,
    BeforeRounding,
    /// After IEEE 754 has rounded it as a subnormal.
    IfSubnormal,
    /// As §X1, but always to +0.
    Unsigned,
    Never,
}

/// Which product a sum of two products fuses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fuse {
    Left,
    Right,
}

/// The default is the spec.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mode {
    pub keep_operands: bool,
    pub results: Results,
    pub fuse: Option<Fuse>,
    pub reciprocal: bool,
}

impl Mode {
    #[inline(always)]
    pub fn adds_and_multiplies_soundly(self) -> bool {
        Mode { reciprocal: false, ..self } == Mode::default()
    }

    #[inline(always)]
    pub fn load(self, x: f32) -> FaultyFloat {
        let value = if x.is_subnormal() && !self.keep_operands { 0f32.copysign(x) } else { x };
        FaultyFloat { value, factors: None, mode: self }
    }

    #[inline(always)]
    fn round(self, rounded: f32, wide: impl FnOnce() -> f64) -> FaultyFloat {
        let least = f64::from(f32::MIN_POSITIVE);
        let flushed = rounded.abs() <= f32::MIN_POSITIVE
            && match self.results {
                Results::AfterRounding | Results::Unsigned => {
                    wide().abs() < least * (1.0 - 0.5f64.powi(25))
                }
                Results::BeforeRounding => wide().abs() < least,
                Results::IfSubnormal => rounded.is_subnormal(),
                Results::Never => false,
            };
        let value = match flushed {
            true if self.results == Results::Unsigned && rounded != 0.0 => 0.0,
            true => 0f32.copysign(rounded),
            false => rounded,
        };
        FaultyFloat { value, factors: None, mode: self }
    }
}

/// A product remembers its factors, so that an addition can fuse it, as a compiler would, without
/// any change to the formula that it appears in.
#[derive(Clone, Copy, Debug)]
pub struct FaultyFloat {
    value: f32,
    factors: Option<(f32, f32)>,
    mode: Mode,
}

impl FaultyFloat {
    /// The value before a product was rounded.
    pub(crate) fn unrounded(self) -> f64 {
        self.factors.map_or(self.value.into(), |(a, b)| f64::from(a) * f64::from(b))
    }

    #[inline(always)]
    fn operand(self) -> f32 {
        self.mode.load(self.value).value
    }
}

impl Add for FaultyFloat {
    type Output = FaultyFloat;

    #[inline(always)]
    fn add(self, other: FaultyFloat) -> FaultyFloat {
        let (x, y) = (self.operand(), other.operand());
        let (left, right) = (self.factors.map(|f| (f, y)), other.factors.map(|f| (f, x)));
        let fused = self.mode.fuse.and_then(|fuse| match fuse {
            Fuse::Left => left.or(right),
            Fuse::Right => right.or(left),
        });
        match fused {
            Some(((a, b), c)) => self
                .mode
                .round(fused::multiply_add(a, b, c), || f64::from(a) * f64::from(b) + f64::from(c)),
            None => self.mode.round(x + y, || f64::from(x) + f64::from(y)),
        }
    }
}

impl Sub for FaultyFloat {
    type Output = FaultyFloat;

    #[inline(always)]
    fn sub(self, other: FaultyFloat) -> FaultyFloat {
        self + -other
    }
}

impl Mul for FaultyFloat {
    type Output = FaultyFloat;

    #[inline(always)]
    fn mul(self, other: FaultyFloat) -> FaultyFloat {
        let (a, b) = (self.operand(), other.operand());
        FaultyFloat {
            factors: Some((a, b)),
            ..self.mode.round(a * b, || f64::from(a) * f64::from(b))
        }
    }
}

impl Div for FaultyFloat {
    type Output = FaultyFloat;

    #[inline(always)]
    fn div(self, other: FaultyFloat) -> FaultyFloat {
        let divide = |a: f32, b: f32| self.mode.round(a / b, || f64::from(a) / f64::from(b));
        match self.mode.reciprocal {
            true => self * divide(1.0, other.operand()),
            false => divide(self.operand(), other.operand()),
        }
    }
}

impl Neg for FaultyFloat {
    type Output = FaultyFloat;

    #[inline(always)]
    fn neg(self) -> FaultyFloat {
        FaultyFloat { value: -self.value, factors: self.factors.map(|(a, b)| (-a, b)), ..self }
    }
}

macro_rules! with_f32 {
    ($($trait:ident $method:ident),*) => {$(
        impl $trait<f32> for FaultyFloat {
            type Output = FaultyFloat;

            #[inline(always)]
            fn $method(self, other: f32) -> FaultyFloat {
                self.$method(self.mode.load(other))
            }
        }
    )*};
}
with_f32!(Add add, Sub sub, Mul mul, Div div);

impl Num for FaultyFloat {
    #[inline(always)]
    fn get(self) -> f32 {
        self.value
    }

    fn sqrt(self) -> FaultyFloat {
        self.mode.load(self.operand().sqrt())
    }
}
