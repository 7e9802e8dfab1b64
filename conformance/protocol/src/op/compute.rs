//! The answer to a single op, and how far rounding can move it.
//!
//! An op that a node can name is computed and bounded as that node. The others are the scalar
//! functions inside them.

use samebits_decoder::float::Num;
use samebits_decoder::ops::attention::{Mix, Scores, Softmax};
use samebits_decoder::ops::experts::{Combine, Route};
use samebits_decoder::ops::head::Softcap;
use samebits_decoder::ops::mlp::{ClampedGlu, Gelu, Swiglu};
use samebits_decoder::ops::norm::{LayerNorm, RmsNorm};
use samebits_decoder::ops::reduce::{Matvec, Residual};
use samebits_decoder::ops::{Args, Bounds, Encoding, InputErrors, Matrix, Operation, rope};
use samebits_decoder::{Config, Op as NodeOp, Ops, Spec, Yarn};

use super::{Op, weighting_named};
use crate::Answer;

const WHOLE: usize = usize::MAX;

fn one_head() -> Config {
    let mut config = Config::default();
    (config.heads, config.kv_heads) = (1, 1);
    config
}

impl Op {
    /// If a node can name this op, calls `with` on that node's op and arguments.
    fn as_node<T>(&self, ops: &impl Ops, with: impl FnOnce(NodeOp, &Args) -> T) -> Option<T> {
        let (mut config, matrix, inv_freq) = (one_head(), &mut None, &mut Vec::new());
        if let Op::Rope { head_dim, .. } = self {
            config.hidden = *head_dim;
        }
        let mut args = Args::new(&config, Vec::new());
        let (op, input): (NodeOp, &[f32]) = match self {
            Op::Matvec { w, x, bias, .. } => {
                args.matrix = Some(matrix.insert(Matrix::narrowest(x.len(), w).ok()?));
                args.vector = bias.as_deref();
                (Matvec.into(), x)
            }
            Op::RmsNorm { x, gain, eps } => {
                args.vector = Some(gain);
                (RmsNorm { eps: eps[0] }.into(), x)
            }
            Op::Rope { head_dim, theta, position, x } => {
                *inv_freq = ops.inv_freq(*head_dim, theta[0]);
                (args.inv_freq, args.position) = (inv_freq, *position);
                (rope::Rope::PLAIN.into(), x)
            }
            Op::Scores { q, k } => {
                args.cached.push(k);
                (Scores::PLAIN.into(), q)
            }
            Op::Softmax { x } => (Softmax.into(), x),
            Op::Mix { p, v } => {
                args.cached.push(v);
                (Mix { window: WHOLE }.into(), p)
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
            Op::Combine { p, v } => {
                args.inputs.push(p);
                (Combine { chosen: p.len() }.into(), v)
            }
            Op::SinkSoftmax { x, sink } => {
                args.vector = Some(sink);
                (Softmax.into(), x)
            }
            Op::ClampedGlu { gate, up, limit, slope } => {
                args.inputs.push(up);
                (ClampedGlu { limit: limit[0], slope: slope[0] }.into(), gate)
            }
            _ => return None,
        };
        args.inputs.insert(0, input);
        Some(with(op, &args))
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
            Op::InvFreq { head_dim, theta } => ops.inv_freq(*head_dim, theta[0]),
            Op::RopeTable { head_dim, theta, positions } => {
                let inv_freq = ops.inv_freq(*head_dim, theta[0]);
                let rows = positions.iter().map(|&position| rope::table(ops, &inv_freq, position));
                inv_freq
                    .iter()
                    .copied()
                    .chain(rows.flat_map(|(sin, cos)| [cos, sin].concat()))
                    .collect()
            }
            Op::Attention { q, k, v } => ops.mix(&ops.softmax(&ops.scores(q, k)), v),
            Op::Tanh { x } => each(x, &|x| ops.tanh(x)),
            Op::Erf { x } => each(x, &|x| ops.erf(x)),
            Op::Yarn { head_dim, theta, factor, original, betas, truncate } => {
                let (factor, original, truncates) = (factor[0], *original as f32, *truncate);
                let yarn =
                    Yarn { factor, original, beta_fast: betas[0], beta_slow: betas[1], truncates };
                ops.yarn(&ops.inv_freq(*head_dim, theta[0]), theta[0], &yarn)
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
            _ => self.as_node(ops, |op, args| op.run(ops, args)).unwrap_or_default(),
        })
    }

    /// How far rounding alone can move each element of `out`, which is the spec's answer. `None`
    /// for an op that does not round, or that has no answer.
    pub fn bound(&self, bounds: Bounds, out: &[f32]) -> Option<Vec<f64>> {
        self.validate().ok()?;
        let (config, exact, ones) = (one_head(), InputErrors::default(), vec![1.0; out.len()]);
        let frequencies = |inv_freq: &[f32]| -> Vec<f64> {
            let bound = |&f: &f32| bounds.relative(rope::frequency_roundings(f), &[f]);
            inv_freq.iter().flat_map(bound).collect()
        };
        Some(match self {
            Op::Add { a, b } | Op::Sub { a, b } => {
                Residual { scale: None }.bound(bounds, &Args::new(&config, vec![a, b]), &exact, out)
            }
            Op::Mul { .. } | Op::Div { .. } | Op::Sqrt { .. } => bounds.relative(4.0, out),
            Op::Rsqrt { .. } | Op::Exp { .. } | Op::Ln { .. } => bounds.relative(4.0, out),
            Op::MulAdd { a, b, c } => {
                (0..a.len()).map(|i| bounds.dot([a[i]], &[b[i]], c[i])).collect()
            }
            Op::Dot { a, b } => vec![bounds.dot(a.iter().copied(), b, 0.0)],
            Op::Sum { x } => vec![bounds.sum(x.iter().map(|&x| (x.into(), 0.0)))],
            Op::Sin { .. } | Op::Cos { .. } => bounds.relative(4.0, &ones),
            Op::Silu { x } => {
                Swiglu.bound(bounds, &Args::new(&config, vec![x, &ones]), &exact, out)
            }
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
                let (window, mut values, mut error) = (WHOLE, q.to_vec(), Vec::new());
                let steps: [(NodeOp, &[f32]); 3] =
                    [(Scores::PLAIN.into(), k), (Softmax.into(), &[]), (Mix { window }.into(), v)];
                for (op, cached) in steps {
                    let (mut args, mut errors) =
                        (Args::new(&config, vec![&values]), InputErrors::default());
                    (args.cached, errors.inputs) = (vec![cached], vec![&error[..]]);
                    let result = op.run(&Spec, &args);
                    (error, values) = (op.bound(bounds, &args, &errors, &result), result);
                }
                error
            }
            _ => self.as_node(&Spec, |op, args| op.bound(bounds, args, &exact, out))?,
        })
    }
}
