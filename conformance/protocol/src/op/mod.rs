//! Single ops, as requests.

mod compute;

use std::any::Any;

use samebits_decoder::ops::Encoding;
use samebits_decoder::ops::sigmoid_route::Sigmoids;
use samebits_decoder::{Spec, Weighting};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Value, json};

use crate::{Answer, Failure, Floats, SamplingArgs};

/// Bounds what a request can make us allocate.
const MAX_HEAD_DIM: usize = 1 << 12;
const MAX_OUTPUT: usize = 1 << 24;

macro_rules! ops {
    ($($name:literal $variant:ident { $($(#[$attribute:meta])* $field:ident: $type:ty),* })*) => {
        /// An op with its arguments. `spec/protocol.md` describes each.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        #[serde(tag = "op", remote = "Self")]
        #[non_exhaustive]
        #[allow(missing_docs)]
        pub enum Op {
            $(#[serde(rename = $name)] $variant { $($(#[$attribute])* $field: $type),* },)*
            /// An op whose arguments are all lists of floats, and which names them itself.
            #[serde(skip)]
            Lists { name: &'static str, lists: Vec<(&'static str, Floats)> },
        }

        impl Op {
            /// The name of every op.
            pub fn names() -> impl Iterator<Item = &'static str> {
                [$($name),*].into_iter().chain(of_lists().map(|(name, _)| name))
            }

            /// Its name on the wire.
            pub fn name(&self) -> &'static str {
                match self { $(Op::$variant { .. } => $name,)* Op::Lists { name, .. } => name }
            }

            /// The argument of this name, if it is a list of floats.
            #[doc(hidden)]
            pub fn floats_mut(&mut self, name: &str) -> Option<&mut Floats> {
                let arguments: Vec<(&str, &mut dyn Any)> = match self {
                    $(Op::$variant { $($field),* } => vec![$((stringify!($field), $field)),*],)*
                    Op::Lists { lists, .. } => lists.iter_mut().map(|(k, v)| (*k, v as _)).collect(),
                };
                let (_, argument) = arguments.into_iter().find(|(known, _)| *known == name)?;
                match argument.is::<Floats>() {
                    true => argument.downcast_mut(),
                    false => argument.downcast_mut::<Option<Floats>>()?.as_mut(),
                }
            }
        }
    };
}

ops! {
    "add" Add { a: Floats, b: Floats }
    "sub" Sub { a: Floats, b: Floats }
    "mul" Mul { a: Floats, b: Floats }
    "div" Div { a: Floats, b: Floats }
    "sqrt" Sqrt { x: Floats }
    "muladd" MulAdd { a: Floats, b: Floats, c: Floats }
    "widen" Widen { x: Floats }
    "embed" Embed { hidden: usize, table: Floats, ids: Vec<usize> }
    "dot" Dot { a: Floats, b: Floats }
    "matvec" Matvec {
        rows: usize, w: Floats, x: Floats,
        #[serde(default, skip_serializing_if = "Option::is_none")] bias: Option<Floats>
    }
    "sum" Sum { x: Floats }
    "rsqrt" Rsqrt { x: Floats }
    "exp" Exp { x: Floats }
    "sin" Sin { x: Floats }
    "cos" Cos { x: Floats }
    "silu" Silu { x: Floats }
    "ln" Ln { x: Floats }
    "inv_freq" InvFreq { head_dim: usize, theta: Floats }
    "rope_table" RopeTable { head_dim: usize, theta: Floats, positions: Vec<usize> }
    "rope" Rope { head_dim: usize, theta: Floats, position: usize, x: Floats }
    "rmsnorm" RmsNorm { x: Floats, gain: Floats, eps: Floats }
    "scores" Scores { q: Floats, k: Floats }
    "softmax" Softmax { x: Floats }
    "mix" Mix { p: Floats, v: Floats }
    "attention" Attention { q: Floats, k: Floats, v: Floats }
    "swiglu" Swiglu { gate: Floats, up: Floats }
    "argmax" Argmax { x: Floats }
    "sample" Sample { x: Floats, steps: usize, #[serde(flatten)] sampling: SamplingArgs }
    "layernorm" LayerNorm { x: Floats, gain: Floats, bias: Floats, eps: Floats }
    "tanh" Tanh { x: Floats }
    "softcap" Softcap { x: Floats, cap: Floats }
    "erf" Erf { x: Floats }
    "gelu_erf" GeluErf { x: Floats }
    "gelu_tanh" GeluTanh { x: Floats }
    "route" Route { x: Floats, chosen: usize, weighting: String }
    "sigmoid_route" SigmoidRoute {
        x: Floats,
        #[serde(default, skip_serializing_if = "Option::is_none")] bias: Option<Floats>,
        chosen: usize,
        groups: usize,
        kept_groups: usize,
        #[serde(default, skip_serializing_if = "Option::is_none")] floor: Option<Floats>,
        scale: Floats
    }
    "combine" Combine { p: Floats, v: Floats }
    "sink_softmax" SinkSoftmax { x: Floats, sink: Floats }
    "yarn" Yarn {
        head_dim: usize, theta: Floats, factor: Floats, original: usize, betas: Floats, truncate: bool
    }
    "dequantise" Dequantise { encoding: String, x: Floats }
    "clamped_glu" ClampedGlu { gate: Floats, up: Floats, limit: Floats, slope: Floats }
}

/// The ops that name their own lists.
fn of_lists() -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
    samebits_decoder::Op::REQUESTS.iter().copied().filter(|(_, lists)| !lists.is_empty())
}

impl Serialize for Op {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Op::Lists { name, lists } = self else { return Op::serialize(self, to) };
        let lists = lists.iter().map(|(key, list)| (*key, json!(list)));
        to.collect_map([("op", json!(name))].into_iter().chain(lists))
    }
}

impl<'de> Deserialize<'de> for Op {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Op, D::Error> {
        let json = Value::deserialize(from)?;
        let Some((name, keys)) = of_lists().find(|(name, _)| json["op"] == *name) else {
            return Op::deserialize(json).map_err(D::Error::custom);
        };
        let list = |&key: &&'static str| {
            let list = json.get(key).ok_or_else(|| D::Error::missing_field(key))?;
            Ok((key, Floats::deserialize(list).map_err(D::Error::custom)?))
        };
        Ok(Op::Lists { name, lists: keys.iter().map(list).collect::<Result<_, D::Error>>()? })
    }
}

fn weighting_named(name: &str) -> Option<Weighting> {
    match name {
        "chosen" => Some(Weighting::AmongChosen),
        "all" => Some(Weighting::AmongAll),
        "renormalised" => Some(Weighting::Renormalised),
        _ => None,
    }
}

impl Op {
    /// Refuses arguments that are empty, or whose lengths do not fit together.
    pub fn validate(&self) -> Answer<()> {
        let same = |a: &[f32], b: &[f32]| !a.is_empty() && a.len() == b.len();
        let rows_of = |all: &[f32], row: usize| !all.is_empty() && all.len().is_multiple_of(row);
        let head = |dim: usize, theta: &[f32]| {
            (2..=MAX_HEAD_DIM).contains(&dim) && dim.is_multiple_of(2) && theta.len() == 1
        };
        let positive = |one: &[f32]| matches!(one, [x] if x.is_normal() && *x > 0.0);
        let fits = match self {
            Op::Add { a, b } | Op::Sub { a, b } | Op::Mul { a, b } | Op::Div { a, b } => same(a, b),
            Op::Dot { a, b } | Op::Swiglu { gate: a, up: b } => same(a, b),
            Op::MulAdd { a, b, c } => same(a, b) && same(a, c),
            Op::Sqrt { x } | Op::Widen { x } | Op::Sum { x } | Op::Rsqrt { x } | Op::Exp { x } => {
                !x.is_empty()
            }
            Op::Sin { x } | Op::Cos { x } | Op::Silu { x } | Op::Ln { x } => !x.is_empty(),
            Op::Softmax { x } | Op::Argmax { x } => !x.is_empty(),
            Op::Sample { x, steps, .. } => {
                (1..=MAX_OUTPUT).contains(&x.len().saturating_mul(*steps))
            }
            Op::Embed { hidden, table, ids } => {
                rows_of(table, *hidden)
                    && ids.iter().all(|&id| id < table.len() / hidden)
                    && (1..=MAX_OUTPUT / hidden).contains(&ids.len())
            }
            Op::Matvec { rows, w, x, bias } => {
                rows_of(w, x.len())
                    && w.len() / x.len() == *rows
                    && bias.as_ref().is_none_or(|bias| bias.len() == *rows)
            }
            Op::InvFreq { head_dim, theta } => head(*head_dim, theta),
            Op::RopeTable { head_dim, theta, positions } => {
                head(*head_dim, theta) && (1..=MAX_OUTPUT / head_dim).contains(&positions.len())
            }
            Op::Rope { head_dim, theta, x, .. } => head(*head_dim, theta) && rows_of(x, *head_dim),
            Op::RmsNorm { x, gain, eps } => same(x, gain) && eps.len() == 1,
            Op::Scores { q: row, k: all } | Op::Mix { p: row, v: all } => rows_of(all, row.len()),
            Op::Attention { q, k, v } => rows_of(k, q.len()) && same(k, v),
            Op::LayerNorm { x, gain, bias, eps } => {
                same(x, gain) && same(x, bias) && eps.len() == 1
            }
            Op::Tanh { x } | Op::Erf { x } | Op::GeluErf { x } | Op::GeluTanh { x } => {
                !x.is_empty()
            }
            Op::Softcap { x, cap } => !x.is_empty() && positive(cap),
            Op::SinkSoftmax { x, sink } => !x.is_empty() && sink.len() == 1,
            Op::Route { x, chosen, weighting } => {
                x.len() <= MAX_HEAD_DIM
                    && (1..=x.len()).contains(chosen)
                    && weighting_named(weighting).is_some()
            }
            Op::SigmoidRoute { x, bias, chosen, groups, kept_groups, floor, scale } => {
                let rule = Sigmoids {
                    groups: *groups,
                    kept_groups: *kept_groups,
                    floor: None,
                    scale: 1.0,
                };
                x.len() <= MAX_HEAD_DIM
                    && rule.can_choose(*chosen, x.len())
                    && bias.as_ref().is_none_or(|bias| same(x, bias))
                    && floor.as_ref().is_none_or(|floor| floor.len() == 1)
                    && positive(scale)
            }
            Op::Combine { p, v } => rows_of(v, p.len()) && p.len() <= MAX_HEAD_DIM,
            Op::Yarn { head_dim, theta, factor, betas, .. } => {
                head(*head_dim, theta) && positive(factor) && betas.len() == 2
            }
            Op::Dequantise { encoding, x } => {
                Encoding::named(encoding).is_some_and(|encoding| rows_of(x, encoding.block().1))
            }
            Op::ClampedGlu { gate, up, limit, slope } => {
                same(gate, up) && positive(limit) && positive(slope)
            }
            Op::Lists { .. } => self.as_node(&Spec, |_, _| ()).is_some(),
        };
        let unfit =
            || format!("the arguments of `{}` are empty or do not fit together", self.name());
        if fits { Ok(()) } else { Err(Failure::Refused(unfit())) }
    }
}
