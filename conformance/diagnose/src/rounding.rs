//! The arithmetic of an honest engine of some precision.
//!
//! It rounds wherever real engines do, and sums in f32 or wider, in another order than the spec. Its
//! rounding errors come from a seed, so that each seed stands for another such engine.

use std::borrow::Cow;
use std::ops::Range;

use samebits_decoder::float::{Flushed, Num};
use samebits_decoder::ops::recurrence::{self, HeadInputs};
use samebits_decoder::ops::{Bounds, Linear, Matrix, attention, norm, reduce, rope};
use samebits_decoder::{Model, Ops, Spec};
use samebits_protocol::{Integers, Precision, Quantisation};

/// Sums that advance together, as in any vectorised kernel.
const LANES: usize = 16;
/// A chunked scan sums the logarithms of about so many decays in f32, and then takes differences.
const SCANNED: f64 = 64.0;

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

/// A type of float.
#[derive(Clone, Copy, PartialEq)]
pub struct Format {
    /// Significant bits.
    bits: i32,
    least_normal: f32,
    greatest: f32,
    /// Whether a quantised matrix takes its input as 8-bit integers.
    quantises: bool,
    /// What the engine rounds to integers by itself.
    own: Quantisation,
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
    const F32: Format = Format { bits: 24, ..Format::BF16 };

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
    pub fn spacing(self, x: f32) -> f64 {
        let power_of_two = f32::from_bits(x.to_bits() & 0x7F80_0000).max(self.least_normal);
        2.0 * self.unit() * f64::from(power_of_two)
    }

    /// `x` moved by `shift` spacings, which may overflow.
    fn shifted(self, x: f32, shift: f64) -> f32 {
        match x.abs() <= self.greatest {
            true => (f64::from(x) + shift * self.spacing(x)) as f32,
            false => x * f32::INFINITY,
        }
    }

    pub fn nearest(self, x: f32) -> f32 {
        // Adding and taking away this much rounds to a whole number, with ties to even.
        const WHOLE: f64 = (3u64 << 51) as f64;
        let steps = f64::from(x) / self.spacing(x);
        self.shifted(x, (steps + WHOLE) - WHOLE - steps).copysign(x)
    }

    /// The model with its matrices as an engine of this format holds them.
    pub fn load(self, model: &Model) -> Model {
        model.map(|matrix| self.load_matrix(matrix))
    }

    pub fn load_matrix(self, matrix: &Matrix) -> Matrix {
        // Every format has bf16's bits, so only its range can be too small.
        let round_bf16 = |&bits: &u16| match reduce::widen(bits) {
            x if (self.least_normal..=self.greatest).contains(&x.abs()) => bits,
            x => (self.nearest(x).to_bits() >> 16) as u16,
        };
        let rounded = match matrix.bf16() {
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
    pub fn blur(self, x: f32) -> f32 {
        if x == 0.0 || self.seed == 0 { x } else { self.format.shifted(x, self.error(x)) }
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

    fn biased(self, linear: &Linear, row: usize, dot: f32) -> f32 {
        let weight = || linear.weight.row(&Spec, row).into_iter().find(|&it| it != 0.0);
        let dot = dot * self.error_of_scale(weight);
        linear.bias.map_or(dot, |bias| self.blur(dot) + self.blur(bias[row]))
    }

    /// The same for a result that lies within ±1, which every format holds.
    fn saturating(self, x: f32) -> f32 {
        if x.abs() == 1.0 { x } else { self.blur(x) }
    }

    pub fn product(self, a: f32, b: f32) -> f32 {
        self.blur((self.num(a) * b).get())
    }
}

#[inline(always)]
fn dot_in_lanes<T: Copy>(a: &[T], b: &[f32], widen: impl Fn(T) -> f32) -> f32 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<LANES>(), b.as_chunks::<LANES>());
    let mut sums = [0.0; LANES];
    for (a, b) in a.iter().zip(b) {
        sums = std::array::from_fn(|lane| sums[lane] + widen(a[lane]) * b[lane]);
    }
    let rest: f32 = a_rest.iter().zip(b_rest).map(|(&a, &b)| widen(a) * b).rev().sum();
    let [w, x, y, z] =
        std::array::from_fn(|i| (sums[i] + sums[i + 4]) + (sums[i + 8] + sums[i + 12]));
    rest + ((w + x) + (y + z))
}

impl Ops for Rounding {
    type Num = Flushed;

    fn num(&self, x: f32) -> Flushed {
        Flushed::new(x)
    }

    fn sum(&self, terms: impl Iterator<Item = Flushed>) -> Flushed {
        self.num(terms.map(|term| f64::from(term.get())).sum::<f64>() as f32)
    }

    fn dot(&self, a: &[f32], b: &[f32]) -> f32 {
        dot_in_lanes(a, b, |a| a)
    }

    fn row(&self, linear: &Linear, row: usize, x: &[f32]) -> f32 {
        let dot = match linear.weight.bf16() {
            Some(bits) => dot_in_lanes(&bits[row * x.len()..][..x.len()], x, reduce::widen),
            None => self.dot(&linear.weight.row(self, row), x),
        };
        self.biased(linear, row, dot)
    }

    /// In a probe, few inputs are not zero.
    fn project_rows(&self, linear: &Linear, rows: Range<usize>, x: &[f32]) -> Vec<f32> {
        let (block, _) = linear.weight.encoding().block();
        let x = &*self.input(x);
        if self.format.quantises && block > 1 {
            let quantised = Vec::from_iter(self.quantise(x, Integers::new(8, block)));
            return reduce::project_rows(self, linear, rows, &quantised);
        }
        let used: Vec<usize> = (0..x.len()).filter(|&col| x[col] != 0.0).collect();
        let Some(bits) = linear.weight.bf16().filter(|_| used.len() * LANES / 2 < x.len()) else {
            return reduce::project_rows(self, linear, rows, x);
        };
        let row = |(row, bits): (usize, &[u16])| {
            let dot = used.iter().map(|&col| reduce::widen(bits[col]) * x[col]).sum();
            self.biased(linear, row, dot)
        };
        rows.clone().zip(bits.chunks(x.len()).skip(rows.start)).map(row).collect()
    }

    fn rsqrt(&self, x: f32) -> f32 {
        self.blur(Spec.rsqrt(x))
    }

    fn rmsnorm(&self, x: &[f32], gain: &[f32], eps: f32) -> Vec<f32> {
        let scale = self.rsqrt((norm::mean_square(self, x) + eps).get());
        let element =
            |(&x, &gain): (&f32, &f32)| self.product(x, scale) * self.format.nearest(gain);
        x.iter().zip(gain).map(element).collect()
    }

    /// Frequencies and angles are f32 in every precision: 16 bits cannot count positions.
    fn inv_freq(&self, head_dim: usize, theta: f32) -> Vec<f32> {
        let moved = |f: f32| Format::F32.shifted(f, self.error(f) * rope::frequency_roundings(f));
        Spec.inv_freq(head_dim, theta).into_iter().map(moved).collect()
    }

    fn sin_cos(&self, x: f32) -> (f32, f32) {
        let (sin, cos) = Spec.sin_cos(x);
        (self.blur(sin), self.blur(cos))
    }

    fn rotate(&self, head: &mut [f32], sin: &[f32], cos: &[f32]) {
        let (first, second) = head.split_at_mut(head.len() / 2);
        for ((a, b), (&sin, &cos)) in first.iter_mut().zip(second).zip(sin.iter().zip(cos)) {
            (*a, *b) = (
                self.product(*a, cos) - self.product(*b, sin),
                self.product(*b, cos) + self.product(*a, sin),
            );
        }
    }

    fn scores(&self, q: &[f32], keys: &[f32]) -> Vec<f32> {
        let (scale, keys) = (self.rsqrt(q.len() as f32), self.cached(keys, q.len()));
        keys.chunks(q.len()).map(|key| self.blur(self.dot(q, key)) * scale).collect()
    }

    fn softmax(&self, scores: &[f32]) -> Vec<f32> {
        let exps = attention::exponentials(self, scores);
        let total = self.blur(self.sum(exps.iter().map(|&exp| self.num(exp))).get());
        exps.iter().map(|&exp| self.blur(exp) / total).collect()
    }

    fn mix(&self, probs: &[f32], values: &[f32]) -> Vec<f32> {
        let mut sums = vec![0.0; values.len() / probs.len()];
        let values = self.cached(values, sums.len());
        for (&p, value) in probs.iter().zip(values.chunks(sums.len())) {
            sums.iter_mut().zip(value).for_each(|(sum, &v)| *sum += f64::from(p) * f64::from(v));
        }
        sums.into_iter().map(|sum| sum as f32).collect()
    }

    fn silu(&self, x: f32) -> f32 {
        self.blur(Spec.silu(x))
    }

    fn scale(&self, x: &[f32], factor: f32) -> Vec<f32> {
        x.iter().map(|&x| self.product(self.blur(x), self.blur(factor))).collect()
    }

    fn layernorm(&self, x: &[f32], gain: &[f32], bias: &[f32], eps: f32) -> Vec<f32> {
        let mean = self.blur((self.sum(x.iter().map(|&x| self.num(x))) / x.len() as f32).get());
        let scaled =
            self.rmsnorm(&Vec::from_iter(x.iter().map(|&x| self.blur(x - mean))), gain, eps);
        scaled.iter().zip(bias).map(|(&x, &bias)| self.blur(x) + self.blur(bias)).collect()
    }

    fn tanh(&self, x: f32) -> f32 {
        self.saturating(Spec.tanh(self.blur(x)))
    }

    fn erf(&self, x: f32) -> f32 {
        self.saturating(Spec.erf(self.blur(x)))
    }

    fn sink_softmax(&self, scores: &[f32], sink: f32) -> Vec<f32> {
        let (sink, max) = (self.blur(sink), scores.iter().copied().fold(sink, f32::max));
        let shifted = Vec::from_iter(scores.iter().map(|&score| self.blur(score - max)));
        attention::sink_softmax(self, &shifted, self.blur(sink - max))
    }

    fn clamped_glu(&self, gate: &[f32], up: &[f32], limit: f32, slope: f32) -> Vec<f32> {
        let element = |(&gate, &up): (&f32, &f32)| {
            let (gate, up) = (gate.min(self.blur(limit)), up.clamp(-limit, limit));
            let sigmoid = 1.0 / (1.0 + Spec.exp(-self.product(gate, self.blur(slope))));
            self.product(gate, self.blur(sigmoid)) * self.blur(up + 1.0)
        };
        gate.iter().zip(up).map(element).collect()
    }

    fn sigmoid(&self, x: f32) -> f32 {
        self.saturating(Spec.sigmoid(x))
    }

    /// Many engines round `1 + e^x` to f32, which costs a small result most of its digits.
    fn softplus(&self, x: f32) -> f32 {
        let exact = Spec.softplus(self.blur(x));
        self.blur(exact) + self.error(x) as f32 * f32::EPSILON.min(2.0 * exact)
    }

    fn decay(&self, step: f32, rate: f32) -> f32 {
        let exponent = self.product(step, self.blur(rate));
        Spec.exp(-Format::F32.shifted(exponent, SCANNED * self.error(exponent)))
    }

    fn l2norm(&self, x: &[f32], eps: f32) -> Vec<f32> {
        let scale = self.rsqrt(self.blur(self.dot(x, x)) + eps);
        x.iter().map(|&x| self.product(x, scale)).collect()
    }

    /// A state is never in a quantised cache.
    fn recall(&self, key: &[f32], state: &[f32]) -> Vec<f32> {
        let whole = Rounding { format: self.format.with(Quantisation::NONE), ..*self };
        whole.mix(key, state).into_iter().map(|it| self.blur(it)).collect()
    }

    /// Some engines keep the state in the type of their activations.
    fn delta_step(&self, head: HeadInputs, state: &mut [f32]) {
        recurrence::delta_step(self, head, state);
        state.iter_mut().for_each(|it| *it = self.blur(*it));
    }

    fn scan_step(&self, head: HeadInputs, state: &mut [f32]) {
        recurrence::scan_step(self, head, state);
        state.iter_mut().for_each(|it| *it = self.blur(*it));
    }

    fn combine(&self, weights: &[f32], results: &[f32]) -> Vec<f32> {
        let mut sums = vec![0.0; results.len() / weights.len()];
        for (&weight, result) in weights.iter().zip(results.chunks(sums.len())) {
            let terms = sums.iter_mut().zip(result);
            terms.for_each(|(sum, &y)| *sum = self.blur(*sum) + self.product(weight, y));
        }
        sums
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
