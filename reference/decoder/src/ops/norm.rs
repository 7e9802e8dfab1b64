//! §8 and §X28: the norms.

use super::bounds::abs;
use super::{Args, Bounds, InputErrors, Operation, Ops};
use crate::float::Num;

/// §8: the mean of the squares.
pub fn mean_square<O: Ops>(ops: &O, x: &[f32]) -> O::Num {
    ops.sum(x.iter().map(|&x| ops.num(x) * x)) / x.len() as f32
}

/// §8: scale first, then apply the gain.
pub fn rmsnorm(ops: &impl Ops, x: &[f32], gain: &[f32], eps: f32) -> Vec<f32> {
    let inv = ops.rsqrt((mean_square(ops, x) + eps).get());
    x.iter().zip(gain).map(|(&x, &gain)| ((ops.num(x) * inv) * gain).get()).collect()
}

/// Normalises each stretch of its input by itself. The node's vector is the gain, which is repeated if
/// it is shorter than the input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RmsNorm {
    /// What is added to the mean square.
    pub eps: f32,
    /// The length of a stretch: the whole input in §8, and one head in §X13.
    pub width: usize,
}

impl Operation for RmsNorm {
    const NAME: &str = "rmsnorm";
    const CLAUSE: &str = "8";

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        let gains = args.vector.unwrap_or_default().chunks(self.width.max(1)).cycle();
        let stretches = args.input(0).chunks(self.width.max(1)).zip(gains);
        stretches.flat_map(|(x, gain)| ops.rmsnorm(x, gain, self.eps)).collect()
    }

    /// The sum of squares has a rounding for each element, and the root halves that error.
    fn bound(&self, bounds: Bounds, _: &Args, _: &InputErrors, out: &[f32]) -> Vec<f64> {
        bounds.relative(self.width as f64 / 2.0 + 8.0, out)
    }
}

/// §X28: the mean is taken away first, and the variance is that of what is left.
pub fn layernorm(ops: &impl Ops, x: &[f32], gain: &[f32], bias: &[f32], eps: f32) -> Vec<f32> {
    let mean = ops.sum(x.iter().map(|&x| ops.num(x))) / x.len() as f32;
    let centred: Vec<f32> = x.iter().map(|&x| (ops.num(x) - mean).get()).collect();
    let scaled = rmsnorm(ops, &centred, gain, eps);
    scaled.iter().zip(bias).map(|(&x, &bias)| (ops.num(x) + bias).get()).collect()
}

/// [`layernorm`] of its input. The node's vectors are the gain and the bias.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LayerNorm {
    /// What is added to the variance.
    pub eps: f32,
}

impl Operation for LayerNorm {
    const NAME: &str = "layernorm";
    const CLAUSE: &str = "X28";

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        let [gain, bias] = [args.vector, args.second_vector].map(Option::unwrap_or_default);
        ops.layernorm(args.input(0), gain, bias, self.eps)
    }

    /// An engine may take the variance as the mean square less the squared mean, which cancels.
    fn bound(&self, bounds: Bounds, args: &Args, _: &InputErrors, out: &[f32]) -> Vec<f64> {
        let (x, n) = (args.input(0), args.input(0).len() as f64);
        let mean_of = |f: &dyn Fn(f64) -> f64| x.iter().map(|&x| f(x.into())).sum::<f64>() / n;
        let (mean, size) = (mean_of(&|x| x), mean_of(&f64::abs));
        let variance = mean_of(&|x| (x - mean).powi(2)) + f64::from(self.eps);
        let roundings = n * (0.5 + 2.0 * mean * mean / variance) + 8.0;
        let element = |((&x, &gain), &out): ((&f32, &f32), &f32)| {
            let centred = (f64::from(x) - mean).abs();
            let before = bounds.of(n, 1.0, size) + bounds.of(roundings, 5.0, centred);
            before * abs(gain) / variance.sqrt()
                + bounds.of(1.0, 2.0, abs(out) + centred * abs(gain) / variance.sqrt())
        };
        x.iter().zip(args.vector.unwrap_or_default()).zip(out).map(element).collect()
    }
}
