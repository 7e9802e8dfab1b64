//! §10: other activations.

use std::f64::consts::{FRAC_2_PI, FRAC_2_SQRT_PI, SQRT_2};

use samebits_decoder::Op;
use samebits_decoder::Stage::{ExpertAct, MlpAct};
use samebits_decoder::ops::Operation;
use samebits_decoder::ops::mlp::Swiglu;

use super::kind::Constant::Positive;
use super::kind::{FaultKind, Topic};
use super::powers;
use crate::edit::{Change, formula};

/// An activation, of a gate, an `up` and a constant.
type Gated = fn(f64, f64, f64) -> f64;

const ACTIVATION: Topic =
    Topic { name: "activation", clause: "10", stages: &[&[MlpAct, ExpertAct]] };
const OVERFLOW: Topic = Topic { name: "overflow", ..ACTIVATION };

fn sigmoid(x: f64) -> f64 {
    1.0 / (1.0 + (-x).exp())
}

fn silu(x: f64) -> f64 {
    x * sigmoid(x)
}

/// From the series whose terms are all positive. Past 6 it is 1, as far as f64 can tell.
fn erf(x: f64) -> f64 {
    let x = x.clamp(-6.0, 6.0);
    let next = |&(n, term): &(f64, f64)| Some((n + 2.0, term * 2.0 * x * x / (n + 2.0)));
    let terms = std::iter::successors(Some((1.0, x)), next).map(|(_, term)| term);
    FRAC_2_SQRT_PI * (-x * x).exp() * terms.take_while(|term| term.abs() > 1e-17).sum::<f64>()
}

fn tanh_gelu(x: f64) -> f64 {
    x / 2.0 * (1.0 + (FRAC_2_PI.sqrt() * (x + 0.044715 * x.powi(3))).tanh())
}

fn for_swiglu(gated: Gated, constant: f32) -> [Change; 1] {
    [formula(move |op, args, site| {
        let element = |(&gate, &up): (&f32, &f32)| {
            site.ops.noise().blur(gated(gate.into(), up.into(), constant.into()) as f32)
        };
        matches!(op, Op::Swiglu(_))
            .then(|| args.inputs[0].iter().zip(args.inputs[1]).map(element).collect())
    })]
}

pub fn all() -> Vec<FaultKind> {
    let others: [(&str, Gated); 8] = [
        ("GELU (erf)", |gate, up, _| gate / 2.0 * (1.0 + erf(gate / SQRT_2)) * up),
        ("GELU (tanh)", |gate, up, _| tanh_gelu(gate) * up),
        ("ReLU", |gate, up, _| gate.max(0.0) * up),
        ("squared ReLU", |gate, up, _| gate.max(0.0).powi(2) * up),
        ("a sigmoid", |gate, up, _| sigmoid(gate) * up),
        ("Mish", |gate, up, _| gate * gate.exp().ln_1p().tanh() * up),
        ("hard swish", |gate, up, _| gate * (gate / 6.0 + 0.5).clamp(0.0, 1.0) * up),
        ("the identity", |gate, up, _| gate * up),
    ];
    let fixed =
        |topic: Topic, words: &str, gated: Gated| topic.fixed(words, for_swiglu(gated, 0.0));
    let fitted = |words: &str, gated: Gated| {
        ACTIVATION
            .free(Positive(|_, _| powers(2.0, -1..=6)), words, move |it| for_swiglu(gated, it))
    };
    let other =
        |(name, gated)| fixed(ACTIVATION, &format!("the activation is {name}, not SiLU"), gated);
    let rest = [
        fixed(ACTIVATION, "`gate` and `up` are swapped", |gate, up, _| silu(up) * gate),
        fixed(ACTIVATION, "SiLU is applied to the product", |gate, up, _| silu(gate * up)),
        fixed(ACTIVATION, "SiLU is applied twice", |gate, up, _| silu(silu(gate)) * up),
        fixed(ACTIVATION, "`up` is not multiplied in", |gate, _, _| silu(gate)),
        fixed(OVERFLOW, "SiLU is x·exp(x) / (1 + exp(x)), which overflows", |gate, up, _| {
            let exp = (gate as f32).exp();
            gate * f64::from(exp / (1.0 + exp)) * up
        })
        .named_in(Swiglu::NAME, "swiglu-overflows")
        .clauses("10 6.4"),
        fitted("the activation is x·sigmoid(#x), not SiLU", |gate, up, slope| {
            gate * sigmoid(slope * gate) * up
        }),
        fitted("`gate` and `up` are clamped at #", |gate, up, limit| {
            silu(gate.min(limit)) * up.clamp(-limit, limit)
        }),
        fitted("the sigmoid's argument is clamped at ±#", |gate, up, limit| {
            gate * sigmoid(gate.clamp(-limit, limit)) * up
        }),
    ];
    others.into_iter().map(other).chain(rest).collect()
}
