//! Running a schedule's steps on a batch of tokens. Every buffer is `[token][...]`.

use std::array::from_fn;
use std::collections::HashMap;
use std::mem::take;
use std::ops::Range;

use samebits_decoder::batch::{Token, Trace, row_len};
use samebits_decoder::factors::Factors;
use samebits_decoder::ops::rope::Rope;
use samebits_decoder::ops::{Frequencies, Linear, Matrix};
use samebits_decoder::{Model, Node, Observer, Op, Slot, Spec, Stage};

use crate::attention::Attention;
use crate::cache::Memory;

use crate::experts::Dispatch;
use crate::packed::Packed;
use crate::project::Machine;
use crate::schedule::{Schedule, Step};
use crate::{Disturbance, angles, elementwise};

/// Copying so many values takes longer than handing the work to another thread.
const VALUES_IN_A_TASK: usize = 512;

/// What the pass reads.
pub struct Program {
    pub model: Model<Packed>,
    pub frequencies: Frequencies,
    pub factors: Factors,
    pub schedule: Schedule,
    pub stages: Vec<Stage>,
    /// The rotations that differ. Each has a table of sines and cosines.
    pub ropes: Vec<Rope>,
    /// The gain of every norm that has none.
    pub ones: Vec<f32>,
}

impl Program {
    pub fn new(model: Model<Packed>) -> Program {
        let (config, graph, mut ropes) = (model.config(), model.graph(), Vec::new());
        for node in graph.nodes() {
            if let Op::Rope(rope @ Rope { pairs: 1.., .. }) = node.op
                && !ropes.contains(&rope)
            {
                ropes.push(rope);
            }
        }
        let (frequencies, factors) = (Frequencies::new(&Spec, config), Factors::new(&Spec, config));
        let (schedule, stages) = (Schedule::new(graph), graph.stages());
        let gainless = graph
            .nodes()
            .iter()
            .filter(|it| matches!(it.op, Op::RmsNorm(_)) && it.weights.is_empty());
        let ones = vec![1.0; gainless.map(|it| it.shape.len_at(0)).max().unwrap_or(0)];
        Program { model, frequencies, factors, schedule, stages, ropes, ones }
    }

    pub fn node(&self, slot: Slot) -> &Node {
        &self.model.graph().nodes()[slot]
    }

    fn linear(&self, slot: Slot) -> Linear<'_, Packed> {
        let weight = self.model.matrix(self.node(slot));
        let weight = weight.expect("the builder gives every projection a matrix");
        Linear { weight, bias: self.model.vector(self.node(slot)) }
    }
}

/// The working memory of the pass, kept from one batch to the next.
pub struct Pass {
    pub machine: Machine,
    pub buffers: Vec<Vec<f32>>,
    /// For each of the program's rotations: each token's sines, then its cosines.
    pub tables: Vec<Vec<f32>>,
    pub dispatch: Dispatch,
    /// The matrices of the nodes that run on the reference's op.
    pub unpacked: HashMap<Slot, Matrix>,
    /// The weights of each convolution, with a row for each tap.
    pub taps: HashMap<Slot, Vec<f32>>,
    pub disturbance: Option<Box<dyn Disturbance>>,
    attention: Attention,
}

impl Pass {
    pub fn new(machine: Machine, program: &Program) -> Pass {
        let buffers = vec![Vec::new(); program.schedule.buffers];
        let tables = vec![Vec::new(); program.ropes.len()];
        let attention = Attention::new(program.model.config());
        let (dispatch, unpacked, taps, disturbance) = Default::default();
        Pass { machine, buffers, tables, dispatch, unpacked, taps, disturbance, attention }
    }

    /// The tokens of a sequence lie together, in order.
    ///
    /// Leaves the logits of each chunk's last token in `results[sequence]`, and only the tokens that
    /// got that far in `tokens`.
    pub fn run(
        &mut self,
        program: &Program,
        tokens: &mut Vec<Token>,
        memories: &mut [Memory],
        results: &mut [Vec<f32>],
        observer: &mut dyn Observer,
    ) {
        let (buffer_of, mut trace) = (&program.schedule.buffer_of, Trace::new(observer));
        self.fill_tables(program, tokens);

        for step in &program.schedule.steps {
            let computed = match *step {
                Step::Single(slot) => {
                    self.run_single(program, slot, tokens, memories);
                    slot..slot + 1
                }
                Step::Gated(gate) => {
                    let is_watched = |slot| trace.wants_any(program.node(slot).stage);
                    if self.disturbance.is_some() || (gate..gate + 2).any(is_watched) {
                        self.project::<2>(program, gate);
                        self.finish(program, gate..gate + 2, tokens, &mut trace);
                        self.run_single(program, gate + 2, tokens, memories);
                    } else {
                        self.project_gated(program, gate);
                    }
                    gate + 2..gate + 3
                }
                Step::Project(ref slots) => {
                    match slots.len() {
                        1 => self.project::<1>(program, slots.start),
                        2 => self.project::<2>(program, slots.start),
                        3 => self.project::<3>(program, slots.start),
                        _ => self.project::<4>(program, slots.start),
                    }
                    slots.clone()
                }
                Step::Remember(first, ref heads) => {
                    self.remember(program, (first, heads), tokens, memories);
                    continue;
                }
                Step::DropUnread(ref still_needed) => {
                    self.drop_unread_tokens(program, still_needed, tokens, &trace);
                    continue;
                }
                Step::Attend(first, ref heads, op) => {
                    let [scores, probs, mix] = from_fn(|i| program.node(first + i));
                    let mut out = take(&mut self.buffers[buffer_of[first + 2]]);
                    out.resize(tokens.len() * mix.shape.len_at(0), 0.0);
                    self.attention.run(
                        &mut self.machine,
                        (op, program.model.vector(probs)),
                        (tokens, &self.buffers[buffer_of[scores.inputs[0]]]),
                        |sequence| &memories[sequence].heads[heads.clone()],
                        &mut out,
                        (
                            &mut trace,
                            [scores, probs],
                            self.disturbance.as_deref().map(|it| (it, first)),
                        ),
                    );
                    self.buffers[buffer_of[first + 2]] = out;
                    first + 2..first + 3
                }
            };
            self.finish(program, computed, tokens, &mut trace);
        }

        let logits = &self.buffers[buffer_of[buffer_of.len() - 1]];
        let logits = tokens.iter().zip(logits.chunks(program.model.config().vocab));
        for (token, logits) in logits.filter(|(token, _)| token.last) {
            logits.clone_into(&mut results[token.sequence]);
        }
        trace.show();
    }

    /// Adds the keys and the values of the attention that starts at `first` to these head caches.
    fn remember(
        &mut self,
        program: &Program,
        (first, heads): (Slot, &Range<usize>),
        tokens: &[Token],
        memories: &mut [Memory],
    ) {
        let new = |which: usize, row: usize, head: usize| {
            let (input, schedule) = (program.node(first + 2 * which).inputs[1], &program.schedule);
            let dim = schedule.head_dims[heads.start][which];
            &self.buffers[schedule.buffer_of[input]][(row * heads.len() + head) * dim..][..dim]
        };
        let mut end = 0;
        for run in tokens.chunk_by(|a, b| a.sequence == b.sequence) {
            end += run.len();
            let caches = &mut memories[run[0].sequence].heads[heads.clone()];
            let together = VALUES_IN_A_TASK.div_ceil(run.len() * new(0, 0, 0).len().max(1));
            self.machine.pool.for_rows(caches, together, |task, caches| {
                for (cache, head) in caches.iter_mut().zip(task * together..) {
                    let rows = end - run.len()..end;
                    rows.for_each(|row| cache.push(new(0, row, head), new(1, row, head)));
                }
            });
        }
    }

    /// Disturbs the results of these nodes, and shows them.
    fn finish(
        &mut self,
        program: &Program,
        slots: Range<Slot>,
        tokens: &[Token],
        trace: &mut Trace,
    ) {
        for slot in slots {
            let (node, rows) =
                (program.node(slot), &mut self.buffers[program.schedule.buffer_of[slot]]);
            if let Some(disturbance) = &self.disturbance {
                let width = row_len(node, tokens).max(1);
                self.machine.pool.for_rows(rows, width, |_, row| disturbance.apply(slot, row));
            }
            trace.rows(node, tokens, rows);
        }
    }

    /// §7.3 and §X34.
    fn fill_tables(&mut self, program: &Program, tokens: &[Token]) {
        for (rope, table) in program.ropes.iter().zip(&mut self.tables) {
            table.resize(tokens.len() * 2 * rope.pairs, 0.0);
            let isa = self.machine.isa;
            self.machine.pool.for_rows(table, 2 * rope.pairs, |index, row| {
                let Token { sequence, position, .. } = tokens[index];
                let all = program.factors.frequencies(sequence, &program.frequencies);
                angles::fill_table(isa, &all.values[rope.frequencies()], position, row);
                rope.gain.inspect(|&gain| elementwise::multiply(isa, row, gain));
            });
        }
    }

    fn run_single(
        &mut self,
        program: &Program,
        slot: Slot,
        tokens: &[Token],
        memories: &mut [Memory],
    ) {
        let (node, buffer) = (program.node(slot), program.schedule.buffer_of[slot]);
        let mut out = take(&mut self.buffers[buffer]);
        out.resize(tokens.len() * row_len(node, tokens), 0.0);
        if !self.carrying(program, slot, (tokens, memories), &mut out)
            && !self.on_its_kernel(program, node, tokens, &mut out)
        {
            self.on_the_reference(program, slot, tokens, memories, &mut out);
        }
        self.buffers[buffer] = out;
    }

    fn project_gated(&mut self, program: &Program, gate: Slot) {
        let buffer_of = &program.schedule.buffer_of;
        let mut out = take(&mut self.buffers[buffer_of[gate + 2]]);
        let x = &self.buffers[buffer_of[program.node(gate).inputs[0]]];
        self.machine.project_gated(x, from_fn(|i| program.linear(gate + i)), &mut out);
        self.buffers[buffer_of[gate + 2]] = out;
    }

    /// Computes `N` projections of one input, from the node `first` on.
    fn project<const N: usize>(&mut self, program: &Program, first: Slot) {
        let buffer_of = &program.schedule.buffer_of;
        let mut outs: [Vec<f32>; N] = from_fn(|i| take(&mut self.buffers[buffer_of[first + i]]));
        let mut slot = first;
        let targets = outs.each_mut().map(|out| {
            slot += 1;
            (program.linear(slot - 1), out)
        });
        self.machine.project(&self.buffers[buffer_of[program.node(first).inputs[0]]], targets);
        for (slot, out) in (first..).zip(outs) {
            self.buffers[buffer_of[slot]] = out;
        }
    }

    /// Once every state has taken it in, a token is done unless somebody reads its results.
    fn drop_unread_tokens(
        &mut self,
        program: &Program,
        still_needed: &[Slot],
        tokens: &mut Vec<Token>,
        trace: &Trace,
    ) {
        let is_read = |token: &Token| {
            token.last || program.stages.iter().any(|&stage| trace.wants(stage, token))
        };
        let keep_read = |rows: &mut Vec<f32>| {
            let width = rows.len() / tokens.len();
            let mut kept = 0;
            for (row, _) in tokens.iter().enumerate().filter(|(_, token)| is_read(token)) {
                rows.copy_within(row * width..(row + 1) * width, kept * width);
                kept += 1;
            }
            rows.truncate(kept * width);
        };
        still_needed
            .iter()
            .for_each(|&it| keep_read(&mut self.buffers[program.schedule.buffer_of[it]]));
        self.tables.iter_mut().for_each(keep_read);
        tokens.retain(is_read);
    }
}
