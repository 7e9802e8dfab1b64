//! §9: attention over the cached positions.

use std::ops::Range;

use super::bounds::{abs, error_at};
pub use super::operation::Heads;
use super::{Args, Bounds, InputErrors, Operation, Ops, Shape, State};
use crate::float::Num;

impl Heads {
    /// §9.1: neighbouring query heads share a KV head.
    pub fn kv_of(self, head: usize) -> usize {
        head / (self.query / self.kv)
    }

    /// Each query head's part of the first input, with the cached values that it reads.
    fn of<'a>(self, args: &'a Args) -> impl Iterator<Item = (&'a [f32], &'a [f32])> {
        let parts = parts(args.input(0), self.query).enumerate();
        parts.map(move |(head, part)| (part, args.cached(self.kv_of(head))))
    }

    /// The errors of the same two things.
    fn errors<'a>(self, errors: &'a InputErrors, head: usize) -> (&'a [f64], &'a [f64]) {
        let cached = errors.cached.get(self.kv_of(head)).copied().unwrap_or_default();
        (parts(errors.input(0), self.query).nth(head).unwrap_or_default(), cached)
    }
}

fn parts<T>(all: &[T], count: usize) -> impl Iterator<Item = &[T]> {
    all.chunks((all.len() / count).max(1))
}

/// §X15: the positions that a token sees.
pub fn visible(position: usize, window: usize) -> Range<usize> {
    (position + 1).saturating_sub(window)..position + 1
}

/// §9.2: one query head against each key. The dot is scaled, not the query.
pub fn scores(ops: &impl Ops, q: &[f32], keys: &[f32]) -> Vec<f32> {
    let scale = ops.rsqrt(q.len() as f32);
    keys.chunks(q.len().max(1)).map(|k| (ops.num(ops.dot(q, k)) * scale).get()).collect()
}

/// §9.3: each score less the maximum, through `exp`.
pub fn exponentials(ops: &impl Ops, scores: &[f32]) -> Vec<f32> {
    let max = scores.iter().fold(f32::NEG_INFINITY, |max, &s| if s > max { s } else { max });
    scores.iter().map(|&s| ops.exp((ops.num(s) - max).get())).collect()
}

/// §9.3: a true division for each weight.
pub fn softmax(ops: &impl Ops, scores: &[f32]) -> Vec<f32> {
    let exps = exponentials(ops, scores);
    let total = ops.sum(exps.iter().map(|&e| ops.num(e)));
    exps.iter().map(|&e| (ops.num(e) / total).get()).collect()
}

/// §X33: the sink is one more score, after the others. Its weight is thrown away.
pub fn sink_softmax(ops: &impl Ops, scores: &[f32], sink: f32) -> Vec<f32> {
    let mut probs = ops.softmax(&[scores, &[sink]].concat());
    probs.pop();
    probs
}

/// §9.4: a dot over the positions for each dimension, all advancing together.
pub fn mix(ops: &impl Ops, probs: &[f32], values: &[f32]) -> Vec<f32> {
    let mut out = vec![0.0; values.len() / probs.len().max(1)];
    for (&p, v) in probs.iter().zip(values.chunks(out.len().max(1))) {
        for (acc, &v) in out.iter_mut().zip(v) {
            *acc = (ops.num(*acc) + (ops.num(p) * v)).get();
        }
    }
    out
}

/// Each head of its first input, q, against its second, k, at this position and earlier ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scores {
    /// Those of q and k.
    pub heads: Heads,
    /// §X15: the most positions that it sees.
    pub window: usize,
    /// §X40, §X42: what takes the place of 1/√head_dim.
    pub scale: Option<f32>,
    /// §X29: the soft cap.
    pub cap: Option<f32>,
}

impl Operation for Scores {
    const NAME: &str = "scores";
    const CLAUSE: &str = "9.2";
    const CARRIES_ERRORS: bool = true;
    const IN_ATTENTION: bool = true;

    fn state(&self) -> State {
        State::History { heads: self.heads, window: self.window }
    }

    fn shape(&self, _: &[Shape], _: &[usize]) -> Shape {
        Shape { width: self.heads.query, window: self.window }
    }

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        let head = |(q, keys): (&[f32], &[f32])| match self.scale {
            None => ops.scores(q, keys),
            Some(scale) => {
                ops.scale(&Vec::from_iter(keys.chunks(q.len()).map(|k| ops.dot(q, k))), scale)
            }
        };
        let scores = Vec::from_iter(self.heads.of(args).map(head)).concat();
        self.cap.map(|cap| ops.softcap(&scores, cap)).unwrap_or(scores)
    }

    fn bound(&self, bounds: Bounds, args: &Args, errors: &InputErrors, out: &[f32]) -> Vec<f64> {
        let mut all = Vec::new();
        for (head, (q, keys)) in self.heads.of(args).enumerate() {
            let (q_errors, key_errors) = self.heads.errors(errors, head);
            for (j, k) in keys.chunks(q.len()).enumerate() {
                let term = |d: usize| {
                    let from_k = abs(q[d]) * error_at(key_errors, j * q.len() + d);
                    (abs(q[d]) * abs(k[d]), error_at(q_errors, d) * abs(k[d]) + from_k)
                };
                let dot = bounds.sum((0..q.len()).map(term));
                all.push(
                    self.scale.map_or(dot / (q.len() as f64).sqrt(), |scale| dot * abs(scale)),
                );
            }
        }
        // A cap's slope is at most 1, so it only adds its own roundings.
        if self.cap.is_some() {
            all.iter_mut().zip(bounds.relative(8.0, out)).for_each(|(bound, more)| *bound += more);
        }
        all
    }
}

/// Turns each head's scores into weights. §X33: the node's vector, if any, has each head's sink.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Softmax {
    /// The number of query heads.
    pub heads: usize,
}

impl Operation for Softmax {
    const NAME: &str = "softmax";
    const CLAUSE: &str = "9.3";
    const CARRIES_ERRORS: bool = true;
    const IN_ATTENTION: bool = true;

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        let head = |(head, scores)| match args.vector {
            None => ops.softmax(scores),
            Some(sinks) => ops.sink_softmax(scores, sinks[head]),
        };
        Vec::from_iter(parts(args.input(0), self.heads).enumerate().map(head)).concat()
    }

    /// Moving every score by at most `e` moves each weight by at most a factor `exp(2e)`.
    fn bound(&self, bounds: Bounds, args: &Args, errors: &InputErrors, out: &[f32]) -> Vec<f64> {
        let mut all = Vec::new();
        for (head, scores) in parts(args.input(0), self.heads).enumerate() {
            let sink = args.vector.map(|sinks| sinks[head]);
            let max = scores.iter().copied().chain(sink).fold(f32::NEG_INFINITY, f32::max);
            // transformers takes the maximum away in the engine's own type, if there is a sink.
            let shifted = sink.map_or(0.0, |sink| {
                let size = scores.iter().fold(abs(sink), |size, &score| size.max(abs(score)));
                bounds.of(0.0, 1.0, size)
            });
            let arrived = parts(errors.input(0), self.heads).nth(head).unwrap_or_default();
            let arrived = arrived.iter().copied().fold(0.0, f64::max) + shifted;
            let moved = (2.0 * arrived).exp_m1();
            for (&score, &p) in scores.iter().zip(&out[head * scores.len()..]) {
                let roundings = scores.len() as f64 + 8.0 + 2.0 * abs(score - max).min(104.0);
                all.push(bounds.of(roundings, 3.0, abs(p)) + moved * abs(p));
            }
        }
        all
    }
}

/// Weighs its second input, v, at this position and earlier ones, by its first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mix {
    /// Those of v, and of the result.
    pub heads: Heads,
    /// §X15: the most positions that it sees.
    pub window: usize,
}

impl Operation for Mix {
    const NAME: &str = "mix";
    const CLAUSE: &str = "9.4";
    const CARRIES_ERRORS: bool = true;
    const IN_ATTENTION: bool = true;

    fn state(&self) -> State {
        State::History { heads: self.heads, window: self.window }
    }

    fn shape(&self, _: &[Shape], _: &[usize]) -> Shape {
        Shape::fixed(self.heads.query.saturating_mul(self.heads.dim))
    }

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        Vec::from_iter(self.heads.of(args).map(|(probs, values)| ops.mix(probs, values))).concat()
    }

    fn bound(&self, bounds: Bounds, args: &Args, errors: &InputErrors, _: &[f32]) -> Vec<f64> {
        let mut all = Vec::new();
        for (head, (probs, values)) in self.heads.of(args).enumerate() {
            let (p_errors, v_errors) = self.heads.errors(errors, head);
            let width = values.len() / probs.len();
            for d in 0..width {
                let term = |j: usize| {
                    let (p, v) = (abs(probs[j]), abs(values[j * width + d]));
                    let from_v = v_errors.get(j * width + d).map_or(0.0, |error| p * error);
                    (p * v, error_at(p_errors, j) * v + from_v)
                };
                all.push(bounds.sum((0..probs.len()).map(term)));
            }
        }
        all
    }
}
