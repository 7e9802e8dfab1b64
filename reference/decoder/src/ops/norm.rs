//! §8, §X28 and §X50: the norms.

use super::bounds::abs;
use super::{Args, Bounds, InputErrors, Matrix, Operation, Ops};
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
/// it is shorter than the input. §X56: without one, the gain is 1.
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
        let ones = vec![1.0; args.vector.map_or(self.width, |_| 0)];
        let gains = args.vector.unwrap_or(&ones).chunks(self.width.max(1)).cycle();
        let stretches = args.input(0).chunks(self.width.max(1)).zip(gains);
        Vec::from_iter(stretches.map(|(x, gain)| ops.rmsnorm(x, gain, self.eps))).concat()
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

/// §X50: as §8, but with the sum of the squares in place of their mean, and no gain.
pub fn l2norm(ops: &impl Ops, x: &[f32], eps: f32) -> Vec<f32> {
    let inv = ops.rsqrt((ops.sum(x.iter().map(|&x| ops.num(x) * x)) + eps).get());
    x.iter().map(|&x| (ops.num(x) * inv).get()).collect()
}

/// The [`l2norm`] of each head.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct L2Norm {
    /// What is added to the sum of the squares.
    pub eps: f32,
    /// The size of a head.
    pub width: usize,
    /// What the result is then multiplied by.
    pub scale: Option<f32>,
}

impl Operation for L2Norm {
    const NAME: &str = "l2norm";
    const CLAUSE: &str = "X50";
    const LISTS: &[&str] = &["x", "eps"];

    fn from_lists<'a>(lists: &[&'a [f32]], _: &mut Option<Matrix>) -> Option<(Self, Args<'a>)> {
        let &[x, &[eps]] = lists else { return None };
        Some((L2Norm { eps, width: x.len(), scale: None }, Args::new(vec![x])))
    }

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        let heads = args.input(0).chunks(self.width.max(1));
        let normed = Vec::from_iter(heads.flat_map(|x| ops.l2norm(x, self.eps)));
        self.scale.map(|scale| ops.scale(&normed, scale)).unwrap_or(normed)
    }

    fn bound(&self, bounds: Bounds, _: &Args, _: &InputErrors, out: &[f32]) -> Vec<f64> {
        out.iter().map(|&it| bounds.of(self.width as f64 / 2.0 + 12.0, 6.0, abs(it))).collect()
    }
}
