//! Counters over a conforming decode: where would a mutant differ, given the same inputs?

use std::cell::RefCell;

use samebits_decoder::float::{Flushed, canonical_bits};
use samebits_decoder::{Decoding, Model, Ops, Reference, Spec, decode};
use samebits_diagnose::mutants::Faulty;
use serde::Deserialize;

use super::inputs::{self, Input, Ready};
use crate::lab::Lab;
use crate::table::{Attempt, Row, bits, reason, row};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Counters {
    mutant: String,
    inputs: Vec<Input>,
}

impl Counters {
    pub fn run(&self, lab: &Lab) -> Attempt<Vec<Row>> {
        let label = |input: &Input| row!("input": input.name(), "mutant": &*self.mutant);
        Ok(lab.each(&self.inputs, label, |input| {
            let counts = RefCell::default();
            let ops = Counting { other: inputs::faulty(&self.mutant)?, counts: &counts };
            match input.ready(lab)? {
                Ready::Op(op) => op.compute(&ops).map(|_| counts.take().row()).map_err(reason),
                Ready::Decode(workload) => lab.once((&self.mutant, &workload.witness), || {
                    let model = inputs::load(&workload)?;
                    let (weights, decoding) = (weights(&model), Decoding::greedy(workload.tokens));
                    let (engine, prompt) = (&mut Reference::with_ops(model, ops), &workload.prompt);
                    let decoded =
                        decode(engine, &workload.files, prompt, &decoding, &mut (), |_| ());
                    let same = decoded.map_err(reason)?.witness.to_string() == workload.witness;
                    Ok(counts.take().row().with("same_witness", same).and(Ok(weights)))
                }),
            }
        }))
    }
}

/// How many elements an op gave, and how many of them the mutant would give otherwise.
#[derive(Default)]
struct Tally(usize, usize);

impl Tally {
    fn count(&mut self, ours: Vec<f32>, theirs: &[f32]) -> Vec<f32> {
        let differs = |(a, b): &(&f32, &f32)| canonical_bits(**a) != canonical_bits(**b);
        self.0 += ours.len();
        self.1 += ours.iter().zip(theirs).filter(differs).count();
        ours
    }
}

#[derive(Default)]
struct Counts {
    rmsnorm: Tally,
    softmax: Tally,
    swiglu: Tally,
    silu_arguments: Option<(f32, f32)>,
}

impl Counts {
    fn row(self) -> Row {
        let Counts { rmsnorm, softmax, swiglu, silu_arguments } = self;
        let ops = [("rmsnorm", rmsnorm), ("softmax", softmax), ("swiglu", swiglu)];
        let row = ops.iter().fold(Row::default(), |row, (op, Tally(all, differing))| {
            row.with(&format!("{op}_elements"), *all).with(&format!("{op}_differing"), *differing)
        });
        let span = silu_arguments.map(|(least, most)| format!("{}..{}", bits(least), bits(most)));
        row.with("silu_arguments", span)
    }
}

struct Counting<'a> {
    other: Faulty,
    counts: &'a RefCell<Counts>,
}

impl Ops for Counting<'_> {
    type Num = Flushed;

    fn num(&self, x: f32) -> Flushed {
        Spec.num(x)
    }

    fn dot(&self, a: &[f32], b: &[f32]) -> f32 {
        Spec.dot(a, b)
    }

    fn rmsnorm(&self, x: &[f32], gain: &[f32], eps: f32) -> Vec<f32> {
        let theirs = self.other.rmsnorm(x, gain, eps);
        self.counts.borrow_mut().rmsnorm.count(Spec.rmsnorm(x, gain, eps), &theirs)
    }

    fn softmax(&self, scores: &[f32]) -> Vec<f32> {
        self.counts.borrow_mut().softmax.count(Spec.softmax(scores), &self.other.softmax(scores))
    }

    fn swiglu(&self, gate: &[f32], up: &[f32]) -> Vec<f32> {
        let mut counts = self.counts.borrow_mut();
        for &x in gate {
            let (least, most) = counts.silu_arguments.unwrap_or((x, x));
            counts.silu_arguments = Some((least.min(x), most.max(x)));
        }
        counts.swiglu.count(Spec.swiglu(gate, up), &self.other.swiglu(gate, up))
    }
}

/// The least nonzero magnitude among the weights, and how many are subnormal.
fn weights(model: &Model) -> Row {
    let (mut least, mut subnormal) = (f32::INFINITY, 0);
    let mut scan = |values: &[f32]| {
        for value in values.iter().filter(|value| **value != 0.0) {
            least = least.min(value.abs());
            subnormal += usize::from(value.is_subnormal());
        }
    };
    model.map(|matrix| (0..matrix.rows()).for_each(|row| scan(&matrix.row(&Spec, row))));
    model.graph().nodes().iter().filter_map(|node| model.vector(node)).for_each(scan);
    row!("least_weight": bits(least), "subnormal_weights": subnormal)
}
