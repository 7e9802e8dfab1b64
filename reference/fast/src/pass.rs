//! Running a schedule's steps on a batch of tokens. Every buffer is `[token][...]`.

use std::array::from_fn;
use std::mem::take;

use samebits_decoder::batch::{Token, Trace};
use samebits_decoder::factors::Factors;
use samebits_decoder::ops::{Linear, rope};
use samebits_decoder::{Error, Model, Node, Observer, Ops, Slot, Spec};

use crate::attention::Attention;
use crate::cache::HeadCache;
use crate::elementwise;
use crate::experts::Dispatch;
use crate::packed::Packed;
use crate::project::Machine;
use crate::schedule::{Schedule, Step};

/// What the pass reads.
pub struct Program {
    pub model: Model<Packed>,
    pub inv_freq: Vec<f32>,
    pub factors: Factors,
    pub schedule: Schedule,
}

impl Program {
    pub fn new(model: Model<Packed>) -> Program {
        let inv_freq = rope::frequencies(&Spec, model.config());
        let factors = Factors::new(&Spec, model.config());
        Program { schedule: Schedule::new(model.graph()), inv_freq, factors, model }
    }

    fn node(&self, slot: Slot) -> &Node {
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
    /// Each token's sines, then its cosines.
    pub table: Vec<f32>,
    pub dispatch: Dispatch,
    attention: Attention,
}

impl Pass {
    pub fn new(machine: Machine, program: &Program) -> Pass {
        let (buffers, table) = (vec![Vec::new(); program.schedule.buffers], Vec::new());
        let attention = Attention::new(program.model.config());
        Pass { machine, buffers, table, dispatch: Dispatch::default(), attention }
    }

    /// The tokens of a sequence lie together, in order.
    ///
    /// `caches` is `[sequence][attention * kv_heads + head]`. Leaves the logits of each chunk's last
    /// token in `results[sequence]`, and only the tokens that got that far in `tokens`.
    pub fn run(
        &mut self,
        program: &Program,
        tokens: &mut Vec<Token>,
        caches: &mut [Vec<HeadCache>],
        results: &mut [Vec<f32>],
        observer: &mut dyn Observer,
    ) -> Result<(), Error> {
        let (config, buffer_of) = (program.model.config(), &program.schedule.buffer_of);
        let mut trace = Trace::new(observer);
        self.fill_table(program, tokens);

        for step in &program.schedule.steps {
            let computed = match *step {
                Step::Single(slot) => {
                    self.run_single(program, slot, tokens)?;
                    slot..slot + 1
                }
                Step::Gated(gate) => {
                    if (gate..gate + 2).any(|slot| trace.wants_any(program.node(slot).stage)) {
                        self.project::<2>(program, gate);
                        self.run_single(program, gate + 2, tokens)?;
                    } else {
                        self.project_gated(program, gate);
                    }
                    gate..gate + 3
                }
                Step::Project(ref slots) => {
                    match slots.len() {
                        1 => self.project::<1>(program, slots.start),
                        2 => self.project::<2>(program, slots.start),
                        _ => self.project::<3>(program, slots.start),
                    }
                    slots.clone()
                }
                Step::Attend { first, cache, scores: op, ref still_needed } => {
                    let [scores, probs, mix] = from_fn(|i| program.node(first + i));
                    let [q, k, v] = [scores.inputs[0], scores.inputs[1], mix.inputs[1]];
                    let heads = cache * config.kv_heads..(cache + 1) * config.kv_heads;

                    // §3.5
                    let [keys, values] =
                        [k, v].map(|slot| self.buffers[buffer_of[slot]].chunks(config.head_dim()));
                    let mut new = keys.zip(values);
                    for token in &*tokens {
                        let caches = caches[token.sequence][heads.clone()].iter_mut();
                        caches.zip(&mut new).for_each(|(cache, (k, v))| cache.push(k, v));
                    }
                    if let Some(slots) = still_needed {
                        self.drop_unread_tokens(program, slots, tokens, &trace);
                    }

                    let mut out = take(&mut self.buffers[buffer_of[first + 2]]);
                    out.resize(tokens.len() * config.q_dim(), 0.0);
                    self.attention.run(
                        &mut self.machine,
                        (config, op, program.model.vector(probs)),
                        (tokens, &self.buffers[buffer_of[q]]),
                        |sequence| &caches[sequence][heads.clone()],
                        &mut out,
                        (&mut trace, [scores, probs]),
                    );
                    self.buffers[buffer_of[first + 2]] = out;
                    first + 2..first + 3
                }
            };
            for slot in computed {
                trace.rows(program.node(slot), tokens, &self.buffers[buffer_of[slot]]);
            }
        }

        let logits = self.buffers[buffer_of[buffer_of.len() - 1]].chunks(config.vocab);
        for (token, logits) in tokens.iter().zip(logits).filter(|(token, _)| token.last) {
            logits.clone_into(&mut results[token.sequence]);
        }
        trace.show();
        Ok(())
    }

    /// §7.3, and §X34 for the first set of frequencies.
    fn fill_table(&mut self, Program { model, inv_freq, factors, .. }: &Program, tokens: &[Token]) {
        let (pairs, gain) = (model.config().rotary_dim() / 2, model.config().extensions.rope_gain);
        self.table.resize(tokens.len() * 2 * inv_freq.len(), 0.0);
        for (token, table) in tokens.iter().zip(self.table.chunks_mut(2 * inv_freq.len().max(1))) {
            for (i, &freq) in factors.inv_freq(token.sequence, inv_freq).iter().enumerate() {
                (table[i], table[inv_freq.len() + i]) =
                    Spec.sin_cos(Spec.angle(token.position, freq));
            }
            for (half, gain) in table.chunks_mut(inv_freq.len()).zip(gain.iter().cycle()) {
                elementwise::multiply(self.machine.isa, &mut half[..pairs], *gain);
            }
        }
    }

    fn run_single(&mut self, program: &Program, slot: Slot, tokens: &[Token]) -> Result<(), Error> {
        let (node, buffer) = (program.node(slot), program.schedule.buffer_of[slot]);
        let mut out = take(&mut self.buffers[buffer]);
        out.resize(tokens.len() * node.shape.len_at(0), 0.0);
        self.single(program, node, tokens, &mut out)?;
        self.buffers[buffer] = out;
        Ok(())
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

    /// Once its last key and value are cached, a token is done unless somebody reads its results.
    fn drop_unread_tokens(
        &mut self,
        program: &Program,
        still_needed: &[Slot],
        tokens: &mut Vec<Token>,
        trace: &Trace,
    ) {
        let is_read = |token: &Token| token.last || trace.watches(token);
        let results = still_needed.iter().map(|&slot| {
            (Some(program.schedule.buffer_of[slot]), program.node(slot).shape.len_at(0))
        });
        for (buffer, width) in results.chain([(None, 2 * program.inv_freq.len())]) {
            let rows = buffer.map_or(&mut self.table, |buffer| &mut self.buffers[buffer]);
            let mut kept = 0;
            for (row, _) in tokens.iter().enumerate().filter(|(_, token)| is_read(token)) {
                rows.copy_within(row * width..(row + 1) * width, kept * width);
                kept += 1;
            }
            rows.truncate(kept * width);
        }
        tokens.retain(is_read);
    }
}
