//! How far rounding alone can move each op's result. `docs/rounding.md` tabulates these.
//!
//! Each bound is `2 * (n * u + k * U) * M`. `u` is the unit roundoff of f32, in which sums are
//! taken, and `U` that of the declared precision; `n` and `k` count the roundings in each; `M` is
//! the size of what is rounded. The 2 is there because the spec's own result is rounded too.

use samebits_decoder::float::canonical_bits;
use samebits_protocol::Precision;

const U32: f64 = 1.0 / (1 << 24) as f64;

/// The bounds for one declared precision.
#[derive(Clone, Copy)]
pub struct Bounds {
    unit: f64,
    /// Below this, the type has no relative accuracy.
    least: f64,
}

pub fn abs(x: f32) -> f64 {
    f64::from(x).abs()
}

impl Bounds {
    pub fn new(precision: Precision) -> Bounds {
        let (bits, least) = match precision {
            Precision::Tf32 => (11, -126),
            Precision::Fp16 => (11, -24),
            Precision::Bf16 => (8, -126),
            _ => (24, -126),
        };
        Bounds { unit: 0.5f64.powi(bits), least: 2f64.powi(least) }
    }

    fn bound(self, n: f64, k: f64, size: f64) -> f64 {
        2.0 * (n * U32 + k * self.unit) * size + (n + k) * self.least
    }

    /// A result within a few roundings of itself.
    pub fn relative(self, n: f64, out: &[f32]) -> Vec<f64> {
        out.iter().map(|&out| self.bound(n, 4.0, abs(out))).collect()
    }

    /// A sum of products in any order. Each term is given with the error that it arrives with.
    pub fn sum(self, terms: impl Iterator<Item = (f64, f64)>) -> f64 {
        let add = |(n, size, error), (term, arrived): (f64, f64)| {
            (n + 1.0, size + term.abs(), error + arrived)
        };
        let (n, size, error) = terms.fold((2.0, 0.0, 0.0), add);
        self.bound(n, 3.0, size) + error
    }

    pub fn dot(self, a: impl IntoIterator<Item = f32>, b: &[f32], bias: f32) -> f64 {
        let products = a.into_iter().zip(b).map(|(a, &b)| abs(a) * abs(b));
        self.sum(products.chain([abs(bias)]).map(|term| (term, 0.0)))
    }

    pub fn add(self, a: &[f32], b: &[f32]) -> Vec<f64> {
        a.iter().zip(b).map(|(&a, &b)| self.bound(1.0, 1.0, abs(a) + abs(b))).collect()
    }

    /// The error of the sum of squares is halved by the root.
    pub fn rmsnorm(self, out: &[f32]) -> Vec<f64> {
        self.relative(out.len() as f64 / 2.0 + 8.0, out)
    }

    /// A sigmoid near 0 may have no relative accuracy: `exp` overflows early in f16, and
    /// `(1 + tanh) / 2` cancels. So it may be off by one rounding of 1.
    pub fn swiglu(self, out: &[f32], gate: &[f32], up: &[f32]) -> Vec<f64> {
        let sigmoid = gate.iter().zip(up).map(|(&gate, &up)| self.unit * abs(gate) * abs(up));
        self.relative(8.0, out).into_iter().zip(sigmoid).map(|(bound, more)| bound + more).collect()
    }

    /// A frequency is the exp of a rounded logarithm, so its error grows with that logarithm.
    pub fn frequency_roundings(inv_freq: f32) -> f64 {
        4.0 + 3.0 * abs(inv_freq).ln().abs()
    }

    /// The error of a sine or a cosine, times `size`.
    pub fn rotation(self, position: usize, inv_freq: f32, size: f64) -> f64 {
        self.bound(
            8.0 + position as f64 * abs(inv_freq) * Self::frequency_roundings(inv_freq),
            3.0,
            size,
        )
    }

    pub fn rope(
        self,
        heads: &[f32],
        errors: &[f64],
        inv_freq: &[f32],
        position: usize,
    ) -> Vec<f64> {
        let (half, error) = (inv_freq.len(), |i: usize| errors.get(i).copied().unwrap_or(0.0));
        let element = |i: usize| {
            let a = i / (2 * half) * (2 * half) + i % half;
            let size = abs(heads[a]) + abs(heads[a + half]);
            self.rotation(position, inv_freq[i % half], size) + error(a) + error(a + half)
        };
        (0..heads.len()).map(element).collect()
    }

    /// One score, from a query and a key that each arrive with an error.
    pub fn score(self, (q, q_error): (&[f32], &[f64]), (k, k_error): (&[f32], &[f64])) -> f64 {
        let error = |errors: &[f64], d: usize| errors.get(d).copied().unwrap_or(0.0);
        let term = |d: usize| {
            (abs(q[d]) * abs(k[d]), error(q_error, d) * abs(k[d]) + abs(q[d]) * error(k_error, d))
        };
        self.sum((0..q.len()).map(term)) / (q.len() as f64).sqrt()
    }

    /// Moving every score by at most `e` moves each weight by at most a factor `exp(2e)`.
    pub fn softmax(self, scores: &[f32], errors: &[f64], probs: &[f32]) -> Vec<f64> {
        let max = scores.iter().copied().fold(f32::NEG_INFINITY, f32::max);
        let moved = (2.0 * errors.iter().copied().fold(0.0, f64::max)).exp_m1();
        let roundings = |score: f32| scores.len() as f64 + 8.0 + 2.0 * abs(score - max).min(104.0);
        scores
            .iter()
            .zip(probs)
            .map(|(&s, &p)| self.bound(roundings(s), 3.0, abs(p)) + moved * abs(p))
            .collect()
    }

    /// One dimension of the mix.
    pub fn mix(self, probs: &[f32], errors: &[f64], column: impl Iterator<Item = f32>) -> f64 {
        let error = |j: usize| errors.get(j).copied().unwrap_or(0.0);
        self.sum(column.enumerate().map(|(j, v)| (abs(probs[j]) * abs(v), error(j) * abs(v))))
    }
}

/// The greatest error among the elements, as a share of each one's bound, and its index.
pub fn worst_share(ours: &[f32], theirs: &[f32], bounds: &[f64]) -> (f64, usize) {
    let share = |i: usize| match (f64::from(ours[i]) - f64::from(theirs[i])).abs() {
        _ if canonical_bits(ours[i]) == canonical_bits(theirs[i]) => 0.0,
        error if error.is_finite() => error / bounds[i],
        _ => f64::INFINITY,
    };
    (0..ours.len()).map(|i| (share(i), i)).fold((0.0, 0), |a, b| if b.0 > a.0 { b } else { a })
}
