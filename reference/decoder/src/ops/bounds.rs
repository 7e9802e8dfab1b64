//! The parts from which each op builds its error bound. `docs/rounding.md` tabulates the results.

use std::ops::Range;

use super::{Linear, Spec};

/// The unit roundoff of f32.
const U32: f64 = 1.0 / (1 << 24) as f64;

/// How far rounding alone can move a result, in an engine that keeps its values in some type and
/// takes its sums in f32.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    /// The greatest relative error of one rounding to that type.
    pub(super) unit: f64,
    /// Below this, the type has no relative accuracy.
    least: f64,
    /// Whether a quantised matrix takes its input as 8-bit integers.
    quantises: bool,
}

pub(super) fn abs(x: f32) -> f64 {
    f64::from(x).abs()
}

/// An empty list of errors stands for zeros.
pub(super) fn error_at(errors: &[f64], index: usize) -> f64 {
    errors.get(index).copied().unwrap_or(0.0)
}

impl Bounds {
    /// For a type with this many significant bits, whose least magnitude is `2^least_exponent`.
    pub fn new(bits: i32, least_exponent: i32) -> Bounds {
        Bounds { unit: 0.5f64.powi(bits), least: 2f64.powi(least_exponent), quantises: false }
    }

    /// For an engine that also rounds the input of a quantised matrix to whole numbers up to 127,
    /// with a scale for each of the matrix's blocks.
    pub fn quantising(self) -> Bounds {
        Bounds { quantises: true, ..self }
    }

    /// The bound after `n` roundings to f32 and `k` to the engine's type, of values of this `size`.
    /// It is doubled, because the spec's own result is rounded too.
    pub(super) fn of(self, n: f64, k: f64, size: f64) -> f64 {
        2.0 * (n * U32 + k * self.unit) * size + (n + k) * self.least
    }

    /// For results that are within `n` roundings to f32, and four to the engine's type, of `out`.
    pub fn relative(self, n: f64, out: &[f32]) -> Vec<f64> {
        out.iter().map(|&out| self.of(n, 4.0, abs(out))).collect()
    }

    /// For a sum in any order. Each term is given with the error that it arrives with.
    pub fn sum(self, terms: impl Iterator<Item = (f64, f64)>) -> f64 {
        let add = |(n, size, error), (term, arrived): (f64, f64)| {
            (n + 1.0, size + term.abs(), error + arrived)
        };
        let (n, size, error) = terms.fold((2.0, 0.0, 0.0), add);
        self.of(n, 3.0, size) + error
    }

    /// For some rows of a projection of `x`.
    pub(super) fn rows(self, linear: &Linear, rows: Range<usize>, x: &[f32]) -> Vec<f64> {
        let block = linear.weight.encoding().block().0;
        let step = |x: &[f32]| x.iter().fold(0.0, |max, &x| abs(x).max(max)) / 127.0;
        let steps: Vec<f64> = match self.quantises && block > 1 {
            true => x.chunks(block).map(step).collect(),
            false => Vec::new(),
        };
        let row = |row: usize| {
            let weights = linear.weight.row(&Spec, row);
            let sizes = weights.chunks(block).map(|block| block.iter().map(|&w| abs(w)).sum());
            let quantised: f64 =
                steps.iter().zip(sizes).map(|(step, size): (_, f64)| step * size).sum();
            quantised + self.dot(weights, x, linear.bias.map_or(0.0, |bias| bias[row]))
        };
        rows.map(row).collect()
    }

    /// As [`dot`](Self::dot), from its length and the sum of its terms' magnitudes, the bias among them.
    pub fn dot_of_size(self, len: usize, size: f64) -> f64 {
        self.of(len as f64 + 3.0, 3.0, size)
    }

    /// For a dot and a bias, summed in any order.
    pub fn dot(self, a: impl IntoIterator<Item = f32>, b: &[f32], bias: f32) -> f64 {
        let products = a.into_iter().zip(b).map(|(a, &b)| abs(a) * abs(b));
        self.sum(products.chain([abs(bias)]).map(|term| (term, 0.0)))
    }
}
