//! The types in which engines hold their values.

use samebits_decoder::ops::{Matrix, reduce};
use samebits_decoder::{Model, Spec, Tensor};
use samebits_protocol::{Precision, Quantisation};

/// A type of float.
#[derive(Clone, Copy, PartialEq)]
pub struct Format {
    /// Significant bits.
    bits: i32,
    least_normal: f32,
    greatest: f32,
    /// Whether a quantised matrix takes its input as 8-bit integers.
    pub(super) quantises: bool,
    /// What the engine rounds to integers by itself.
    pub(super) own: Quantisation,
}

impl Format {
    pub const BF16: Format = Format {
        bits: 8,
        least_normal: f32::MIN_POSITIVE,
        greatest: f32::MAX,
        quantises: false,
        own: Quantisation::NONE,
    };
    pub const F16: Format =
        Format { bits: 11, least_normal: 1.0 / 16384.0, greatest: 65504.0, ..Format::BF16 };
    pub const E4M3: Format =
        Format { bits: 4, least_normal: 1.0 / 64.0, greatest: 448.0, ..Format::BF16 };
    pub const E5M2: Format = Format { bits: 3, greatest: 57344.0, ..Format::F16 };
    pub(super) const F32: Format = Format { bits: 24, ..Format::BF16 };

    pub fn of(precision: Precision) -> Format {
        match precision {
            Precision::Bf16 => Format::BF16,
            Precision::Q8 => Format { quantises: true, ..Format::BF16 },
            Precision::Tf32 => Format { bits: 11, ..Format::F32 },
            Precision::Fp16 => Format::F16,
            // Fast functions and long sums leave fp32 engines a few units off in the last place.
            _ => Format { bits: 21, ..Format::F32 },
        }
    }

    pub fn with(self, own: Quantisation) -> Format {
        Format { own, ..self }
    }

    /// The same with so many bits fewer.
    pub(crate) fn less(self, bits: i32) -> Format {
        Format { bits: self.bits - bits, ..self }
    }

    /// The greatest relative error of one rounding.
    #[inline(always)]
    pub fn unit(self) -> f64 {
        1.0 / f64::from(1 << self.bits)
    }

    /// The same, counting quantisation as a rounding.
    pub fn coarsest_unit(self) -> f64 {
        let of_values = [self.own.activations, self.own.cache].into_iter().flatten();
        let of_scales = self.own.weights.map(|_| Format::F16.unit());
        of_values
            .map(|it| 0.5 / f64::from(it.greatest()))
            .chain(of_scales)
            .fold(self.unit(), f64::max)
    }

    /// The distance between neighbouring values near `x`.
    #[inline(always)]
    pub fn spacing(self, x: f32) -> f64 {
        let power_of_two = f32::from_bits(x.to_bits() & 0x7F80_0000).max(self.least_normal);
        2.0 * self.unit() * f64::from(power_of_two)
    }

    /// `x` moved by `shift` spacings, which may overflow.
    #[inline(always)]
    pub(super) fn shifted(self, x: f32, shift: f64) -> f32 {
        match x.abs() <= self.greatest {
            true => (f64::from(x) + shift * self.spacing(x)) as f32,
            false => x * f32::INFINITY,
        }
    }

    #[inline(always)]
    pub fn nearest(self, x: f32) -> f32 {
        // Adding and taking away this much rounds to a whole number, with ties to even.
        const WHOLE: f64 = (3u64 << 51) as f64;
        let steps = f64::from(x) / self.spacing(x);
        self.shifted(x, (steps + WHOLE) - WHOLE - steps).copysign(x)
    }

    /// The model with its matrices as an engine of this format holds them.
    pub fn load(self, mut model: Model) -> Model {
        // One at a time, so that the weights are never held twice.
        for tensor in model.parts_mut().2 {
            if let Tensor::Matrix(matrix) = tensor {
                *matrix = self.load_matrix(matrix);
            }
        }
        model
    }

    pub fn load_matrix(self, matrix: &Matrix) -> Matrix {
        // Every format has bf16's bits, so only its range can be too small.
        let round_bf16 = |&bits: &u16| match reduce::widen(bits) {
            x if (self.least_normal..=self.greatest).contains(&x.abs()) => bits,
            x => (self.nearest(x).to_bits() >> 16) as u16,
        };
        let rounded = match matrix.bf16() {
            Some(_) if (self.least_normal, self.greatest) == (f32::MIN_POSITIVE, f32::MAX) => {
                return matrix.clone();
            }
            Some(bits) => Matrix::from_bf16(matrix.cols(), bits.iter().map(round_bf16).collect()),
            None if self.quantises && matrix.encoding().is_quantised() => {
                return matrix.clone();
            }
            None => {
                let weights = (0..matrix.rows()).flat_map(|row| matrix.row(&Spec, row));
                Matrix::from_f32(matrix.cols(), weights.map(|x| self.nearest(x)).collect())
            }
        };
        rounded.unwrap_or_else(|_| matrix.clone())
    }
}

#[test]
fn the_formats_round_as_the_real_types_do() {
    let [bf16, fp16] = [Precision::Bf16, Precision::Fp16].map(Format::of);
    for x in (0..0x4800_0000).step_by(0x1000).map(f32::from_bits).filter(|x| x.abs() != 0.0) {
        assert_eq!(bf16.nearest(x), half::bf16::from_f32(x).to_f32());
        assert!(
            fp16.nearest(-x) == half::f16::from_f32(-x).to_f32() || (65504.0..65520.0).contains(&x)
        );
    }
}
