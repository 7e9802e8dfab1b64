//! §11: from logits to a token.

use super::bounds::{abs, error_at};
use super::{Args, Bounds, InputErrors, Operation, Ops};
use crate::float::Num;

/// §11.2: the first maximum. §1.3: a subnormal compares as zero.
pub fn argmax(ops: &impl Ops, logits: &[f32]) -> usize {
    let mut best = (0, f32::NEG_INFINITY);
    for (index, &logit) in logits.iter().enumerate() {
        let logit = ops.num(logit).get();
        if logit > best.1 {
            best = (index, logit);
        }
    }
    best.0
}

/// Its input, under a soft cap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Softcap {
    /// The size that the results approach.
    pub cap: f32,
}

impl Operation for Softcap {
    const NAME: &str = "softcap";
    const CLAUSE: &str = "X29";
    const CARRIES_ERRORS: bool = true;

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        ops.softcap(args.input(0), self.cap)
    }

    fn bound(&self, bounds: Bounds, _: &Args, errors: &InputErrors, out: &[f32]) -> Vec<f64> {
        let own = bounds.relative(8.0, out).into_iter().enumerate();
        own.map(|(i, own)| own + error_at(errors.input(0), i)).collect()
    }
}

/// Its input, divided by a constant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Divide {
    /// The constant.
    pub divisor: f32,
}

impl Operation for Divide {
    const NAME: &str = "div";
    const CLAUSE: &str = "X42";
    const CARRIES_ERRORS: bool = true;

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        args.input(0).iter().map(|&x| (ops.num(x) / self.divisor).get()).collect()
    }

    fn bound(&self, bounds: Bounds, _: &Args, errors: &InputErrors, out: &[f32]) -> Vec<f64> {
        let own = bounds.relative(2.0, out).into_iter().enumerate();
        own.map(|(i, own)| own + error_at(errors.input(0), i) / abs(self.divisor)).collect()
    }
}
