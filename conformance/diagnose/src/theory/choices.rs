//! Everything that an engine decides in computing one node. The defaults are the spec's.

use std::ops::Range;

use samebits_decoder::ops::attention::kv_head;
use samebits_decoder::{Config, Op, Ops, RopeScaling, Slot, Stretch};

use super::scene::Site;
use crate::misread::Reading;
use crate::rounding::{Format, Rounding};

/// Changes a finished stage, by a constant.
pub type Edit = fn(&mut [f32], &Site, f32);
/// An activation, of a gate, an `up` and a constant.
pub type Gated = fn(f64, f64, f64) -> f64;
/// The KV head of a query head, given a constant.
pub type HeadMap = fn(&Config, usize, usize) -> usize;

pub struct Choices {
    /// With its constants.
    pub op: Op,
    pub inputs: Vec<Slot>,
    /// The node whose weights it uses.
    pub weights: Slot,
    pub weight_type: Option<Format>,
    pub is_transposed: bool,
    pub misreading: Option<Reading>,
    /// Whether the sinks, an expert's bias or LayerNorm's are left out.
    pub drops_vector: bool,
    /// A matvec leaves out the terms after the last whole block.
    pub terms_in_blocks_of: usize,
    /// Whether it hands on its first input as it is.
    pub is_skipped: bool,
    /// The node whose bias is added to the result, and how many times.
    pub bias: Option<(Slot, f32)>,
    pub norm: Norm,
    pub rope: Rope,
    pub attention: Attention,
    /// With its constant. `None` is the spec's.
    pub activation: Option<(Gated, f64)>,
    pub edits: Vec<(Edit, f32)>,
    pub stored: Option<Storage>,
}

impl Choices {
    pub fn of_spec(site: &Site) -> Choices {
        let (config, op) = (site.config, site.node.op);
        let (more, rope) =
            (&config.extensions, if let Op::Rope(rope) = op { Some(rope) } else { None });
        let local_theta = more.local_theta.filter(|_| rope.is_some_and(|rope| rope.is_local));
        Choices {
            op,
            misreading: None,
            drops_vector: false,
            inputs: site.node.inputs.clone(),
            weights: site.slot,
            weight_type: None,
            is_transposed: false,
            terms_in_blocks_of: 1,
            is_skipped: matches!(op, Op::Rope(rope) if !rope.rotates),
            bias: matches!(op, Op::Matvec(_)).then_some((site.slot, 1.0)),
            norm: Norm {
                eps: if let Op::RmsNorm(norm) = op { norm.eps } else { config.eps },
                gain: |gain| gain,
                factor: 1.0,
                is_eps_outside: false,
                is_centred: matches!(op, Op::LayerNorm(_)),
                squares: None,
                width: None,
            },
            rope: Rope {
                table: Table {
                    theta: local_theta.unwrap_or(config.theta),
                    scaling: more.rope_scaling.filter(|_| local_theta.is_none()),
                    stretch: rope.filter(|rope| !rope.is_local).and_then(|_| more.stretch.clone()),
                    width: config.rotary_dim(),
                },
                gain: rope.and_then(|rope| rope.gain).unwrap_or(1.0),
                position: site.position as f32,
                rotated: config.rotary_dim(),
                is_interleaved: false,
                rounded: [None; 3],
            },
            attention: Attention {
                kv_head: (|config, head, _| kv_head(config, head), 0),
                scale: more.score_scale.unwrap_or((config.head_dim() as f32).sqrt().recip()),
                cap: more.score_cap,
                seen: site.last(site.window()),
                subtracted: |max| max,
                overflows_as_f16: false,
                empty_slots: 0.0,
                cache: None,
            },
            activation: None,
            edits: Vec::new(),
            stored: None,
        }
    }
}

pub struct Norm {
    pub eps: f32,
    pub is_eps_outside: bool,
    pub is_centred: bool,
    pub gain: fn(f32) -> f32,
    /// On the reciprocal root.
    pub factor: f32,
    /// The type of the squares, and whether their sum has it too.
    pub squares: Option<(Format, bool)>,
    /// How many values are normalised together, if not as many as the gain has.
    pub width: Option<usize>,
}

impl Norm {
    pub fn run(&self, ops: Rounding, x: &[f32], gain: &[f32]) -> Vec<f32> {
        let mut out = Vec::with_capacity(x.len());
        let mut gains = gain.iter().cycle();
        for x in x.chunks(self.width.unwrap_or(gain.len())) {
            let len = x.len() as f32;
            let mean = if self.is_centred { ops.blur(x.iter().sum::<f32>() / len) } else { 0.0 };
            let square = |&x: &f32| match self.squares {
                Some((format, _)) => Storage::Float(format).round(ops, (x - mean) * (x - mean)),
                None => (x - mean) * (x - mean),
            };
            let sum = x.iter().map(|x| f64::from(square(x))).sum::<f64>() as f32;
            let sum = match self.squares {
                Some((format, true)) => Storage::Float(format).round(ops, sum),
                // The mean may have the squares' type, or not.
                Some((format, false)) if ops.seed != 0 => {
                    Storage::Float(format).round(ops, sum / len) * len
                }
                _ => sum,
            };
            let root = match self.is_eps_outside {
                true => (sum / len).sqrt() + self.eps,
                false => (sum / len + self.eps).sqrt(),
            };
            let scale = ops.blur(self.factor / root);
            let element =
                |(&x, &gain): (&f32, &f32)| ops.product(x - mean, scale) * (self.gain)(gain);
            out.extend(x.iter().zip(&mut gains).map(element));
        }
        out
    }
}

/// What RoPE's frequencies are made from.
#[derive(Clone, PartialEq)]
pub struct Table {
    pub theta: f32,
    pub scaling: Option<RopeScaling>,
    pub stretch: Option<Stretch>,
    /// The head size in the exponent.
    pub width: usize,
}

impl Table {
    pub fn frequencies(&self, ops: Rounding) -> Vec<f32> {
        let scaled = |freq| self.scaling.map_or(freq, |scaling| ops.scaled(freq, &scaling));
        let all: Vec<f32> = ops.inv_freq(self.width, self.theta).into_iter().map(scaled).collect();
        self.stretch.as_ref().map(|stretch| stretch.apply(&ops, &all, self.theta)).unwrap_or(all)
    }
}

pub struct Rope {
    pub table: Table,
    pub position: f32,
    /// On the sines and the cosines.
    pub gain: f32,
    /// How many of a head's dimensions turn.
    pub rotated: usize,
    pub is_interleaved: bool,
    /// The types of the position, the frequency and their product.
    pub rounded: [Option<Format>; 3],
}

impl Rope {
    pub fn run(&self, ops: Rounding, x: &[f32], head_dim: usize, frequencies: &[f32]) -> Vec<f32> {
        let round = |which: usize, x| self.rounded[which].map_or(x, |format| format.nearest(x));
        let (mut out, half) = (x.to_vec(), self.rotated / 2);
        for (pair, &frequency) in frequencies.iter().enumerate().take(half) {
            let (i, j) =
                if self.is_interleaved { (2 * pair, 2 * pair + 1) } else { (pair, pair + half) };
            if x.chunks(head_dim).all(|head| head[i] == 0.0 && head[j] == 0.0) {
                continue;
            }
            let (sin, cos) = round(2, round(0, self.position) * round(1, frequency)).sin_cos();
            for head in out.chunks_mut(head_dim) {
                let mut two = [head[i], head[j]];
                ops.rotate(&mut two, &[ops.blur(sin * self.gain)], &[ops.blur(cos * self.gain)]);
                [head[i], head[j]] = two;
            }
        }
        out
    }
}

pub struct Attention {
    /// With its constant.
    pub kv_head: (HeadMap, usize),
    pub scale: f32,
    pub cap: Option<f32>,
    pub seen: Range<usize>,
    /// What softmax subtracts from the scores, given their maximum.
    pub subtracted: fn(f32) -> f32,
    pub overflows_as_f16: bool,
    /// So many more scores of 0 take part in the softmax.
    pub empty_slots: f32,
    pub cache: Option<Storage>,
}

impl Attention {
    /// A query head's part of a cached row.
    fn part<'r>(&self, config: &Config, head: usize, row: &'r [f32]) -> &'r [f32] {
        let kv_head = (self.kv_head.0)(config, head, self.kv_head.1) % config.kv_heads;
        &row[kv_head * config.head_dim()..][..config.head_dim()]
    }

    pub fn scores(&self, ops: Rounding, config: &Config, q: &[f32], keys: &[&[f32]]) -> Vec<f32> {
        let (scale, mut out) = (ops.blur(self.scale), Vec::new());
        for (head, q) in q.chunks(config.head_dim()).enumerate() {
            let score = |key: &&[f32]| match ops.blur(ops.dot(q, self.part(config, head, key))) {
                dot if self.overflows_as_f16 && Format::F16.nearest(dot).is_infinite() => {
                    dot * f32::INFINITY
                }
                dot => dot * scale,
            };
            let capped = |score: f32| {
                self.cap.map_or(score, |cap| cap * ops.blur(ops.blur(score / cap).tanh()))
            };
            out.extend(keys.iter().map(score).map(capped));
        }
        out
    }

    /// Each head has a score for each of `positions`, and a sink unless there are none.
    pub fn softmax(
        &self,
        ops: Rounding,
        scores: &[f32],
        sinks: &[f32],
        positions: Range<usize>,
    ) -> Vec<f32> {
        let mut out = Vec::with_capacity(scores.len());
        for (head, scores) in scores.chunks(positions.len().max(1)).enumerate() {
            let sink = sinks.get(head).map(|&sink| ops.blur(sink));
            let masked = |(at, &score): (usize, &f32)| match self.seen.contains(&at) {
                true => score,
                false => f32::NEG_INFINITY,
            };
            let scores = || positions.clone().zip(scores).map(masked);
            let max = (self.subtracted)(scores().fold(sink.unwrap_or(f32::MIN), f32::max));
            let exps: Vec<f32> = scores().map(|score| (score - max).exp()).collect();
            let empty = if self.empty_slots > 0.0 { self.empty_slots * (-max).exp() } else { 0.0 };
            let total = exps.iter().map(|&exp| f64::from(exp)).sum::<f64>() as f32 + empty;
            let total = sink.map_or(total, |sink| total + (sink - max).exp());
            let total = ops.blur(total);
            out.extend(exps.iter().map(|&exp| ops.blur(exp) / total));
        }
        out
    }

    pub fn mix(&self, config: &Config, probs: &[f32], values: &[&[f32]]) -> Vec<f32> {
        let mut sums = vec![0.0; config.q_dim()];
        let heads = sums.chunks_mut(config.head_dim()).zip(probs.chunks(values.len().max(1)));
        for (head, (sums, probs)) in heads.enumerate() {
            for (&p, value) in probs.iter().zip(values) {
                let terms = sums.iter_mut().zip(self.part(config, head, value));
                terms.for_each(|(sum, &v)| *sum += f64::from(p) * f64::from(v));
            }
        }
        sums.into_iter().map(|sum| sum as f32).collect()
    }
}

/// A type that values are kept in.
#[derive(Clone, Copy)]
pub enum Storage {
    Float(Format),
    /// Whole numbers up to the first size, with one scale for each block of the second.
    Integers(f32, usize),
}

impl Storage {
    /// A value near a tie may fall either way. So each noisy run rounds to a grid of its own, and
    /// the noise is as large as this rounding.
    fn round(self, ops: Rounding, x: f32) -> f32 {
        match self {
            Storage::Float(format) if ops.seed == 0 => format.nearest(x),
            Storage::Float(format) => Rounding { format, ..ops }.blur(x),
            Storage::Integers(..) if ops.seed == 0 => x.round(),
            Storage::Integers(..) => x + ops.error(x) as f32,
        }
    }

    pub fn store(self, ops: Rounding, values: &mut [f32]) {
        let Storage::Integers(greatest, block) = self else {
            return values.iter_mut().for_each(|x| *x = self.round(ops, *x));
        };
        for block in values.chunks_mut(block) {
            let step = block.iter().fold(f32::MIN_POSITIVE, |max, x| x.abs().max(max)) / greatest;
            block.iter_mut().for_each(|x| *x = self.round(ops, *x / step) * step);
        }
    }
}
