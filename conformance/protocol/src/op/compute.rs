//! The answer to a single op, and how far rounding can move it.
//!
//! An op that a node can name is computed and bounded as that node. The others are the scalar
//! functions inside them.

use samebits_decoder::float::Num;
use samebits_decoder::ops::attention::{Heads, Mix, Scores, Softmax};
use samebits_decoder::ops::experts::{Combine, Route};
use samebits_decoder::ops::head::Softcap;
use samebits_decoder::ops::mlp::{ClampedGlu, Gelu, Swiglu};
use samebits_decoder::ops::norm::{LayerNorm, RmsNorm};
use samebits_decoder::ops::reduce::{Matvec, Residual};
use samebits_decoder::ops::sigmoid_route::{SigmoidRoute, Sigmoids};
use samebits_decoder::ops::{
    Args, Bounds, Encoding, InputErrors, Matrix, Operation, State, Table, rope,
};
use samebits_decoder::{Op as NodeOp, Ops, Spec, Stretch, Yarn};

use super::{Op, weighting_named};
use crate::Answer;

/// §9.2 to §9.4 for one head of this size, each with the list that it looks back on.
fn attention<'a>(dim: usize, k: &'a [f32], v: &'a [f32]) -> [(NodeOp, &'a [f32]); 3] {
    let (heads, window) = (Heads { query: 1, kv: 1, dim }, usize::MAX);
    let scores = Scores { heads, window, scale: None, cap: None };
    [(scores.into(), k), (Softmax { heads: 1 }.into(), &[]), (Mix { heads, window }.into(), v)]
}

fn looking_back<'a>(input: &'a [f32], cached: &'a [f32]) -> Args<'a> {
    let mut args = Args::new(vec![input]);
    args.cached.push(cached);
    args
}

/// Joins the results of `see` for each token of a request. Most ops are asked for one.
fn by_token<T>(
    ops: &impl Ops,
    op: NodeOp,
    args: Args,
    mut see: impl FnMut(Args) -> Vec<T>,
) -> Vec<T> {
    let (State::Carried(len), []) = (op.state(), args.state) else { return see(args) };
    let (tokens, mut state) = (args.position + 1, vec![0.0; len]);
    let token = |position: usize| {
        let mut own = args.clone();
        own.position = position;
        own.inputs
            .iter_mut()
            .for_each(|all| *all = &all[all.len() / tokens * position..][..all.len() / tokens]);
        op.carry(ops, &own, &mut state);
        own.state = &state;
        see(own)
    };
    (0..tokens).flat_map(token).collect()
}

impl Op {
    /// If a node can name this op, calls `with` on that node's op and arguments.
    pub(super) fn as_node<T>(
        &self,
        ops: &impl Ops,
        with: impl FnOnce(NodeOp, Args) -> T,
    ) -> Option<T> {
        let (matrix, inv_freq, mut args) = (&mut None, &mut Vec::new(), Args::default());
        let (op, input): (NodeOp, &[f32]) = match self {
            Op::Lists { name, lists } => {
                let lists = Vec::from_iter(lists.iter().map(|(_, list)| &list[..]));
                return NodeOp::from_lists(name, &lists, matrix).map(|(op, args)| with(op, args));
            }
            Op::Matvec { w, x, bias, .. } => {
                args.matrix = Some(matrix.insert(Matrix::narrowest(x.len(), w).ok()?));
                args.vector = bias.as_deref();
                (Matvec.into(), x)
            }
            Op::RmsNorm { x, gain, eps } => {
                args.vector = Some(gain);
                (RmsNorm { eps: eps[0], width: gain.len() }.into(), x)
            }
            Op::Rope { head_dim, theta, position, x } => {
                *inv_freq = ops.frequencies(&Table::plain(*head_dim, theta[0]));
                (args.inv_freq, args.position) = (inv_freq, *position);
                (rope::Rope::plain(*head_dim).into(), x)
            }
            Op::Scores { q, k } => {
                args.cached.push(k);
                (attention(q.len(), k, &[])[0].0, q)
            }
            Op::Softmax { x } => (Softmax { heads: 1 }.into(), x),
            Op::Mix { p, v } => {
                args.cached.push(v);
                (attention(v.len() / p.len(), &[], v)[2].0, p)
            }
            Op::Swiglu { gate, up } => {
                args.inputs.push(up);
                (Swiglu.into(), gate)
            }
            Op::LayerNorm { x, gain, bias, eps } => {
                (args.vector, args.second_vector) = (Some(&gain[..]), Some(&bias[..]));
                (LayerNorm { eps: eps[0] }.into(), x)
            }
            Op::Softcap { x, cap } => (Softcap { cap: cap[0] }.into(), x),
            Op::GeluErf { x } => (Gelu { is_tanh: false }.into(), x),
            Op::GeluTanh { x } => (Gelu { is_tanh: true }.into(), x),
            Op::Route { x, chosen, weighting } => {
                (Route { chosen: *chosen, weighting: weighting_named(weighting)? }.into(), x)
            }
            Op::SigmoidRoute { x, bias, chosen, groups, kept_groups, floor, scale } => {
                let (groups, kept_groups, floor) =
                    (*groups, *kept_groups, floor.as_ref().map(|it| it[0]));
                args.vector = bias.as_deref();
                let rule = Sigmoids { groups, kept_groups, floor, scale: scale[0] };
                (SigmoidRoute { chosen: *chosen, rule }.into(), x)
            }
            Op::Combine { p, v } => {
                args.inputs.push(p);
                (Combine { chosen: p.len() }.into(), v)
            }
            Op::SinkSoftmax { x, sink } => {
                args.vector = Some(sink);
                (Softmax { heads: 1 }.into(), x)
            }
            Op::ClampedGlu { gate, up, limit, slope } => {
                args.inputs.push(up);
                (ClampedGlu { limit: limit[0], slope: slope[0] }.into(), gate)
            }
            _ => return None,
        };
        args.inputs.insert(0, input);
        Some(with(op, args))
    }

    /// Computes the op with the given arithmetic. [`Spec`] gives the right answer.
    pub fn compute<O: Ops>(&self, ops: &O) -> Answer<Vec<f32>> {
        self.validate()?;
        let each = |x: &[f32], f: &dyn Fn(f32) -> f32| x.iter().map(|&x| f(x)).collect();
        let pairs = |a: &[f32], b: &[f32], f: fn(O::Num, f32) -> O::Num| {
            a.iter().zip(b).map(|(&a, &b)| f(ops.num(a), b).get()).collect()
        };
        Ok(match self {
            Op::Add { a, b } => pairs(a, b, |a, b| a + b),
            Op::Sub { a, b } => pairs(a, b, |a, b| a - b),
            Op::Mul { a, b } => pairs(a, b, |a, b| a * b),
            Op::Div { a, b } => pairs(a, b, |a, b| a / b),
            Op::Sqrt { x } => each(x, &|x| ops.num(x).sqrt().get()),
            Op::MulAdd { a, b, c } => {
                (0..a.len()).map(|i| ((ops.num(a[i]) * b[i]) + c[i]).get()).collect()
            }
            Op::Widen { x } => each(x, &|word| ops.widen(word.to_bits() as u16)),
            Op::Embed { hidden, table, ids } => {
                ids.iter().flat_map(|id| &table[id * hidden..][..*hidden]).copied().collect()
            }
            Op::Dot { a, b } => vec![ops.dot(a, b)],
            Op::Sum { x } => vec![ops.sum(x.iter().map(|&x| ops.num(x))).get()],
            Op::Rsqrt { x } => each(x, &|x| ops.rsqrt(x)),
            Op::Exp { x } => each(x, &|x| ops.exp(x)),
            Op::Sin { x } => each(x, &|x| ops.sin_cos(x).0),
            Op::Cos { x } => each(x, &|x| ops.sin_cos(x).1),
            Op::Silu { x } => each(x, &|x| ops.silu(x)),
            Op::Ln { x } => each(x, &|x| ops.ln(x)),
            Op::InvFreq { head_dim, theta } => ops.frequencies(&Table::plain(*head_dim, theta[0])),
            Op::RopeTable { head_dim, theta, positions } => {
                let inv_freq = ops.frequencies(&Table::plain(*head_dim, theta[0]));
                let rows = positions.iter().map(|&position| rope::table(ops, &inv_freq, position));
                inv_freq
                    .iter()
                    .copied()
                    .chain(rows.flat_map(|(sin, cos)| [cos, sin].concat()))
                    .collect()
            }
            Op::Attention { q, k, v } => {
                let step = |x: Vec<f32>, (op, cached)| ops.alone(op, looking_back(&x, cached));
                attention(q.len(), k, v).into_iter().fold(q.to_vec(), step)
            }
            Op::Tanh { x } => each(x, &|x| ops.tanh(x)),
            Op::Erf { x } => each(x, &|x| ops.erf(x)),
            Op::Yarn { head_dim, theta, factor, original, betas, truncate } => {
                let (factor, original, truncates) = (factor[0], *original as f32, *truncate);
                let yarn =
                    Yarn { factor, original, beta_fast: betas[0], beta_slow: betas[1], truncates };
                let stretch = Some(Stretch::Yarn(yarn));
                ops.frequencies(&Table { stretch, ..Table::plain(*head_dim, theta[0]) })
            }
            Op::Dequantise { encoding, x } => {
                let bytes = Vec::from_iter(x.iter().map(|word| word.to_bits() as u8));
                Encoding::named(encoding).map_or(Vec::new(), |it| ops.dequantise(it, &bytes))
            }
            Op::Argmax { x } => vec![f32::from_bits(ops.argmax(x) as u32)],
            Op::Sample { x, steps, sampling } => {
                let sampling = sampling.checked()?;
                (0..*steps as u64)
                    .map(|step| f32::from_bits(ops.sample(x, &sampling, step) as u32))
                    .collect()
            }
            _ => self
                .as_node(ops, |op, args| by_token(ops, op, args, |args| ops.alone(op, args)))
                .unwrap_or_default(),
        })
    }

    /// How far rounding alone can move each element of `out`, which is the spec's answer. `None`
    /// for an op that does not round, or that has no answer.
    pub fn bound(&self, bounds: Bounds, out: &[f32]) -> Option<Vec<f64>> {
        self.validate().ok()?;
        let (exact, ones) = (InputErrors::default(), vec![1.0; out.len()]);
        let frequencies = |inv_freq: &[f32]| -> Vec<f64> {
            let bound = |&f: &f32| bounds.relative(rope::frequency_roundings(f), &[f]);
            inv_freq.iter().flat_map(bound).collect()
        };
        Some(match self {
            Op::Add { a, b } | Op::Sub { a, b } => {
                Residual { scale: None }.bound(bounds, &Args::new(vec![a, b]), &exact, out)
            }
            Op::Mul { .. } | Op::Div { .. } | Op::Sqrt { .. } => bounds.relative(4.0, out),
            Op::Rsqrt { .. } | Op::Exp { .. } | Op::Ln { .. } => bounds.relative(4.0, out),
            Op::MulAdd { a, b, c } => {
                (0..a.len()).map(|i| bounds.dot([a[i]], &[b[i]], c[i])).collect()
            }
            Op::Dot { a, b } => vec![bounds.dot(a.iter().copied(), b, 0.0)],
            Op::Sum { x } => vec![bounds.sum(x.iter().map(|&x| (x.into(), 0.0)))],
            Op::Sin { .. } | Op::Cos { .. } => bounds.relative(4.0, &ones),
            Op::Silu { x } => Swiglu.bound(bounds, &Args::new(vec![x, &ones]), &exact, out),
            Op::Tanh { .. } | Op::Erf { .. } => bounds.relative(8.0, out),
            Op::Dequantise { .. } => bounds.relative(0.0, out),
            Op::InvFreq { .. } => frequencies(out),
            // The ramp's own rounding counts at the size of the frequency before it is divided.
            Op::Yarn { head_dim, theta, .. } => {
                let plain = Spec.inv_freq(*head_dim, theta[0]);
                frequencies(&plain).into_iter().zip(frequencies(out)).map(|(a, b)| a + b).collect()
            }
            Op::RopeTable { head_dim, positions, .. } => {
                let inv_freq = out.get(..head_dim / 2)?;
                let row = |&position| {
                    let both = inv_freq.iter().chain(inv_freq);
                    both.map(move |&f| rope::table_bound(bounds, position, f, 1.0))
                };
                frequencies(inv_freq).into_iter().chain(positions.iter().flat_map(row)).collect()
            }
            // Each step passes its error on to the next.
            Op::Attention { q, k, v } => {
                let (mut values, mut error) = (q.to_vec(), Vec::new());
                for (op, cached) in attention(q.len(), k, v) {
                    let (args, mut errors) =
                        (looking_back(&values, cached), InputErrors::default());
                    errors.inputs = vec![&error[..]];
                    let result = op.run(&Spec, &args);
                    (error, values) = (op.bound(bounds, &args, &errors, &result), result);
                }
                error
            }
            _ => self.as_node(&Spec, |op, args| {
                let mut of_state = Vec::new();
                by_token(&Spec, op, args, |args| {
                    op.carry_errors(bounds, &args, &mut of_state);
                    let mut errors = InputErrors::default();
                    errors.state = &of_state;
                    op.bound(bounds, &args, &errors, &op.run(&Spec, &args))
                })
            })?,
        })
    }
}
