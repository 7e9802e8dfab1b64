//! The reference's [`Ops`], with a slot at each seam for a mutant to fill.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use samebits_decoder::float::Num;
use samebits_decoder::ops::rope::Rope;
use samebits_decoder::ops::{
    Args, Encoding, Linear, Operation, Table, attention, blocks, decay, experts, frequencies,
    functions, gates, head, mlp, norm, recurrence, reduce, rope, sample, smooth,
};
use samebits_decoder::{Model, Op, Ops, Reference, Sampling, Spec, Step, Weighting};
use samebits_fast::Projector;

use crate::edit::{Arithmetic, Change, Edit, Edits, Files};
use crate::mutants::float::{FaultyFloat, Mode};
use crate::mutants::fused;
use crate::mutants::order::Order;
use crate::mutants::outside::{OutsideFaults, Situation};
use crate::rounding::Rounding;

macro_rules! seams {
    ($($name:ident($($arg:ident: $type:ty),*) $(-> $result:ty)? = $default:expr;)*) => {
        /// Each takes the place of the [`Ops`] method of its name.
        #[derive(Clone, Copy, Default)]
        #[allow(clippy::type_complexity)]
        pub(crate) struct Overrides {
            $(pub $name: Option<fn(&Faulty, $($type),*) $(-> $result)?>,)*
        }

        impl Ops for Faulty {
            type Num = FaultyFloat;

            #[inline]
            fn num(&self, x: f32) -> FaultyFloat {
                self.mode.load(x)
            }

            fn alone(&self, op: Op, args: Args) -> Vec<f32> {
                Edits::alone(self, op, &args, |site| self.edits.apply(&self.changes_in(op.name()), site, None))
            }

            fn frequencies(&self, table: &Table) -> Vec<f32> {
                self.edited_frequencies(table)
            }

            fn dequantise(&self, encoding: Encoding, bytes: &[u8]) -> Vec<f32> {
                let reader = self.edits.block_reader().filter(|_| encoding.is_quantised());
                reader.unwrap_or(blocks::dequantise)(encoding, bytes)
            }

            fn sum(&self, terms: impl Iterator<Item = FaultyFloat>) -> FaultyFloat {
                match self.order_now() {
                    Some(order) => order.sum(self.mode, &terms.collect::<Vec<_>>()),
                    None => reduce::sum(self, terms),
                }
            }

            $(
                #[inline]
                fn $name(&self, $($arg: $type),*) $(-> $result)? {
                    match self.op.$name {
                        Some(fault) => fault(self, $($arg),*),
                        None => $default(self, $($arg),*),
                    }
                }
            )*
        }
    };
}

seams! {
    widen(bits: u16) -> f32 = |_, bits| reduce::widen(bits);
    dot(a: &[f32], b: &[f32]) -> f32 = Faulty::plain_dot;
    row(linear: &Linear, row: usize, x: &[f32]) -> f32 = reduce::row;
    project(linear: &Linear, x: &[f32]) -> Vec<f32> = Faulty::focused_project;
    rsqrt(x: f32) -> f32 = functions::rsqrt;
    exp(x: f32) -> f32 = functions::exp;
    exp_reduce(x: f32) -> (f32, f32) = functions::exp_reduce;
    sin_cos(x: f32) -> (f32, f32) = functions::sin_cos;
    angle_reduce(x: f32) -> (u8, f32) = Faulty::contracted_angle_reduce;
    silu(x: f32) -> f32 = functions::silu;
    ln(x: f32) -> f32 = functions::ln;
    inv_freq(head_dim: usize, theta: f32) -> Vec<f32> = rope::inv_freq;
    angle(position: usize, inv_freq: f32) -> f32 = rope::angle;
    rope(heads: &[f32], inv_freq: &[f32], position: usize) -> Vec<f32> = rope::rope;
    rmsnorm(x: &[f32], gain: &[f32], eps: f32) -> Vec<f32> = norm::rmsnorm;
    scores(q: &[f32], keys: &[f32]) -> Vec<f32> = attention::scores;
    softmax(scores: &[f32]) -> Vec<f32> = attention::softmax;
    mix(probs: &[f32], values: &[f32]) -> Vec<f32> = Faulty::mix_by_dots;
    swiglu(gate: &[f32], up: &[f32]) -> Vec<f32> = mlp::swiglu;
    layernorm(x: &[f32], gain: &[f32], bias: &[f32], eps: f32) -> Vec<f32> = norm::layernorm;
    tanh(x: f32) -> f32 = smooth::tanh;
    softcap(x: &[f32], cap: f32) -> Vec<f32> = smooth::softcap;
    gelu_tanh(x: f32) -> f32 = smooth::gelu_tanh;
    sink_softmax(scores: &[f32], sink: f32) -> Vec<f32> = attention::sink_softmax;
    choose(logits: &[f32], count: usize) -> Vec<usize> = experts::choose;
    weigh(logits: &[f32], chosen: &[usize], weighting: Weighting) -> Vec<f32> = experts::weigh;
    combine(weights: &[f32], results: &[f32]) -> Vec<f32> = Faulty::mix_by_dots;
    sigmoid(x: f32) -> f32 = gates::sigmoid;
    softplus(x: f32) -> f32 = decay::softplus;
    delta_step(head: recurrence::HeadInputs, state: &mut [f32]) = recurrence::delta_step;
    scan_step(head: recurrence::HeadInputs, state: &mut [f32]) = recurrence::scan_step;
    recall(key: &[f32], state: &[f32]) -> Vec<f32> = Faulty::mix_by_dots;
    argmax(logits: &[f32]) -> usize = head::argmax;
    sample(logits: &[f32], sampling: &Sampling, step: u64) -> usize = sample::sample;
}

/// From one head's weights, or scores, and its values.
type MixFn = fn(&Faulty, &[f32], &[f32]) -> Vec<f32>;

/// Any number of faults at once. Where two fill the same slot, the later one stays.
#[derive(Clone, Default)]
pub struct Faulty {
    pub(crate) mode: Mode,
    pub(crate) order: Option<Order>,
    /// Limits `order` to some situations.
    pub(crate) order_when: Option<fn(Situation) -> bool>,
    pub(crate) situation: Rc<Cell<Situation>>,
    pub(crate) op: Overrides,
    /// Softmax and mix as one step. It is never in a single op.
    pub(crate) fused_attention: Option<MixFn>,
    /// The fault that `mix` has, while that step takes its place.
    displaced_mix: Option<MixFn>,
    pub(crate) edits: Edits,
    /// The changes that show in an op that is asked for alone, with its name.
    in_ops: Vec<(&'static str, Change)>,
    pub(crate) files: Rc<Files>,
    pub(crate) outside: OutsideFaults,
    pub(crate) training: crate::mutants::training::Training,
    /// Does the projections that no fault is in.
    pub(crate) projector: Option<Rc<RefCell<Projector>>>,
    focus: RefCell<Option<Vec<usize>>>,
}

impl Arithmetic for Faulty {
    fn run(&self, op: Op, args: &Args, step: Option<&Step>) -> Vec<f32> {
        match (self.fused_attention.filter(|_| step.is_some()), op) {
            (Some(_), Op::Softmax(_)) => args.inputs[0].into(),
            (Some(fused), Op::Mix(_)) => {
                op.run(&self.with(|f| f.displaced_mix = f.op.mix.replace(fused)), args)
            }
            _ => op.run(self, args),
        }
    }

    fn frequencies_of(&self, table: &Table) -> Vec<f32> {
        frequencies::frequencies(self, table)
    }

    fn total(&self, terms: &[f32]) -> f32 {
        self.sum(terms.iter().map(|&term| self.num(term))).get()
    }

    fn noise(&self) -> Rounding {
        Rounding::QUIET
    }
}

impl Faulty {
    /// The reference engine with these faults, for a model that has been rewired.
    pub fn engine(self, model: Model) -> Reference<Faulty> {
        Reference::with_steps(model, self, |step, faulty| faulty.step(step))
    }

    pub(crate) fn step(&self, step: &Step) -> Vec<f32> {
        let Situation { cached, chunk, .. } = self.situation.get();
        let chunk = cached.min(step.position)..(cached + chunk).max(step.position + 1);
        self.edits.run(self, step, &self.files, chunk)
    }

    pub(crate) fn edit(&mut self, edit: Edit, in_op: Option<&'static str>) {
        let changes = edit.changes.iter().cloned();
        self.in_ops.extend(changes.filter_map(|change| Some((in_op?, change))));
        self.edits.list.push(edit);
    }

    /// The model as these faults wire it, if they change that.
    pub fn rewire(&mut self, model: &Model) -> Option<Model> {
        self.edits.rewire(model)
    }

    fn changes_in(&self, op: &str) -> Vec<&Change> {
        self.in_ops.iter().filter(|(name, _)| *name == op).map(|(_, change)| change).collect()
    }

    fn edited_frequencies(&self, table: &Table) -> Vec<f32> {
        let (mut edited, pairs) = (table.clone(), table.width / 2);
        let rope = Rope::plain(table.width);
        Edits::alone(self, rope.into(), &Args::default(), |site| {
            for change in self.changes_in(Rope::NAME) {
                if let Change::Table(change) = change {
                    change(&mut edited, &site);
                }
            }
        });
        self.frequencies_of(&edited).into_iter().take(pairs).collect()
    }

    /// Whether attention is one step, with no scores or weights to show.
    pub fn fuses_attention(&self) -> bool {
        self.fused_attention.is_some()
    }

    /// Only these rows of a projection are wanted. The others may be left zero.
    pub fn focus(&self, rows: Option<Vec<usize>>) {
        self.focus.replace(rows);
    }

    /// A copy with one more change, for a fault that is confined to one op.
    pub(crate) fn with(&self, change: impl FnOnce(&mut Faulty)) -> Faulty {
        let mut copy = self.clone();
        change(&mut copy);
        copy
    }

    fn order_now(&self) -> Option<Order> {
        self.order.filter(|_| self.order_when.is_none_or(|when| when(self.situation.get())))
    }

    /// Most of the time goes into sums, so they are the reference's own when no fault is in them.
    fn sums_are_sound(&self) -> bool {
        self.mode.adds_and_multiplies_soundly() && self.order_now().is_none()
    }

    fn plain_dot(&self, a: &[f32], b: &[f32]) -> f32 {
        match (self.mode.adds_and_multiplies_soundly(), self.order_now()) {
            (true, None) => Spec.dot(a, b),
            (true, Some(order)) if order != Order::WideProducts => {
                let products = Vec::from_iter(a.iter().zip(b).map(|(&a, &b)| Spec.num(a) * b));
                order.sum_of_rounded(&|x| Spec.num(x), &products).get()
            }
            (false, None) if self.mode.fuse.is_none() && Projector::never_flushes(a, b) => {
                Spec.dot(a, b)
            }
            _ => reduce::dot(self, a, b),
        }
    }

    /// A compiler that fuses does so in f64 too.
    fn contracted_angle_reduce(&self, x: f32) -> (u8, f32) {
        let (quadrant, r) = functions::angle_reduce(self, x);
        (
            quadrant,
            self.mode.fuse.map_or(r, |_| fused::past_quarter_turns(self.num(x).get()) as f32),
        )
    }

    fn focused_project(&self, linear: &Linear, x: &[f32]) -> Vec<f32> {
        if let Some(out) = self.on_the_kernel(linear, x) {
            return out;
        }
        let Some(rows) = &*self.focus.borrow() else { return reduce::project(self, linear, x) };
        let mut out = vec![0.0; linear.weight.rows()];
        rows.iter().for_each(|&row| out[row] = self.row(linear, row, x));
        out
    }

    fn on_the_kernel(&self, linear: &Linear, x: &[f32]) -> Option<Vec<f32>> {
        let Overrides { widen, dot, row, .. } = self.op;
        let has_own_ops = widen.is_some() || dot.is_some() || row.is_some();
        let is_sound = !has_own_ops && self.mode.fuse.is_none() && self.order_now().is_none();
        let dots = self.projector.as_ref().filter(|_| is_sound)?.borrow_mut().dots(
            linear.weight,
            0..linear.weight.rows(),
            x,
        )?;
        Some(linear.bias.map(|bias| reduce::residual(self, &dots, bias)).unwrap_or(dots))
    }

    /// The mix, for a fused attention to call.
    pub(crate) fn unfused_mix(&self, probs: &[f32], values: &[f32]) -> Vec<f32> {
        self.displaced_mix.unwrap_or(Faulty::mix_by_dots)(self, probs, values)
    }

    /// §9.4 as it is written, so that a fault in sums reaches it.
    pub(crate) fn mix_by_dots(&self, probs: &[f32], values: &[f32]) -> Vec<f32> {
        if self.sums_are_sound() {
            return Spec.mix(probs, values);
        }
        let width = values.len() / probs.len().max(1);
        let column = |d: usize| values[d..].iter().step_by(width).copied().collect::<Vec<_>>();
        (0..width).map(|d| self.dot(probs, &column(d))).collect()
    }
}
