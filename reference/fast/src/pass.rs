//! Running a schedule's steps on a batch of tokens. Every buffer is `[token][...]`.

use std::array::from_fn;
use std::mem::take;

use samebits_decoder::batch::{Token, Trace};
use samebits_decoder::ops::{Args, Linear, rope};
use samebits_decoder::{Error, Model, Node, Observer, Op, Ops, Slot, Spec};

use crate::attention::Attention;
use crate::cache::HeadCache;
use crate::elementwise;
use crate::packed::Packed;
use crate::project::Machine;
use crate::schedule::{Schedule, Step};

/// What the pass reads.
pub struct Program {
    pub model: Model<Packed>,
    pub inv_freq: Vec<f32>,
    pub schedule: Schedule,
}

impl Program {
    pub fn new(model: Model<Packed>) -> Program {
        let inv_freq = rope::frequencies(&Spec, model.config());
        Program { schedule: Schedule::new(model.graph()), inv_freq, model }
    }

    fn node(&self, slot: Slot) -> &Node {
        &self.model.graph().nodes()[slot]
    }
}

/// The working memory of the pass, kept from one batch to the next.
pub struct Pass {
    pub machine: Machine,
    buffers: Vec<Vec<f32>>,
    /// Each token's sines, then its cosines.
    table: Vec<f32>,
    attention: Attention,
}

impl Pass {
    pub fn new(machine: Machine, program: &Program) -> Pass {
        let (buffers, table) = (vec![Vec::new(); program.schedule.buffers], Vec::new());
        Pass { machine, buffers, table, attention: Attention::new(program.model.config()) }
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
        self.fill_table(&program.inv_freq, tokens);

        for step in &program.schedule.steps {
            let computed = match *step {
                Step::Single(slot) => {
                    let mut out = take(&mut self.buffers[buffer_of[slot]]);
                    out.resize(tokens.len() * program.node(slot).shape.len_at(0), 0.0);
                    self.single(program, program.node(slot), tokens, &mut out)?;
                    self.buffers[buffer_of[slot]] = out;
                    slot..slot + 1
                }
                Step::Project(ref slots) => {
                    match slots.len() {
                        1 => self.project::<1>(program, slots.start),
                        2 => self.project::<2>(program, slots.start),
                        _ => self.project::<3>(program, slots.start),
                    }
                    slots.clone()
                }
                Step::Attend { first, cache, window, ref still_needed } => {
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
                        (config, window),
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

    /// §7.3
    fn fill_table(&mut self, inv_freq: &[f32], tokens: &[Token]) {
        self.table.resize(tokens.len() * 2 * inv_freq.len(), 0.0);
        for (token, table) in tokens.iter().zip(self.table.chunks_mut(2 * inv_freq.len())) {
            for (i, &freq) in inv_freq.iter().enumerate() {
                (table[i], table[inv_freq.len() + i]) =
                    Spec.sin_cos(Spec.angle(token.position, freq));
            }
        }
    }

    /// Computes one node into `out`, which has its length.
    fn single(
        &mut self,
        Program { model, inv_freq, schedule }: &Program,
        node: &Node,
        tokens: &[Token],
        out: &mut [f32],
    ) -> Result<(), Error> {
        let (Machine { isa, pool, weights }, width) = (&mut self.machine, node.shape.len_at(0));
        let input = |index: usize, row: usize, width: usize| {
            &self.buffers[schedule.buffer_of[node.inputs[index]]][row * width..][..width]
        };
        match (node.op, model.matrix(node), model.vector(node)) {
            (Op::Embed(_), Some(table), _) => {
                for (token, out) in tokens.iter().zip(out.chunks_mut(width)) {
                    weights.read_row(table, token.id as usize, out);
                }
            }
            (Op::RmsNorm(norm), _, Some(gain)) => pool.for_rows(out, gain.len(), |row, out| {
                elementwise::rmsnorm(*isa, input(0, row, gain.len()), gain, norm.eps, out);
            }),
            (Op::Rope(rope), ..) => {
                let tables = self.table.chunks(2 * inv_freq.len());
                for (row, (out, table)) in out.chunks_mut(width).zip(tables).enumerate() {
                    out.copy_from_slice(input(0, row, width));
                    if rope.rotates {
                        let (sin, cos) = table.split_at(inv_freq.len());
                        elementwise::rope(*isa, out, sin, cos);
                    }
                }
            }
            (Op::Residual(_), ..) => pool.for_rows(out, width, |row, out| {
                elementwise::add(*isa, input(0, row, width), input(1, row, width), out);
            }),
            (Op::Swiglu(_), ..) => pool.for_rows(out, width, |row, out| {
                elementwise::swiglu(*isa, input(0, row, width), input(1, row, width), out);
            }),
            // The reference's op. It could read neither a packed matrix nor this engine's cache.
            (op, None, vector) if op.window().is_none() => pool.for_rows(out, width, |row, out| {
                let nodes = model.graph().nodes();
                let inputs = node.inputs.iter().enumerate();
                let inputs = inputs.map(|(i, &slot)| input(i, row, nodes[slot].shape.len_at(0)));
                let mut args = Args::new(model.config(), inputs.collect());
                (args.token, args.position) = (tokens[row].id, tokens[row].position);
                (args.inv_freq, args.vector) = (inv_freq, vector);
                out.copy_from_slice(&op.run(&Spec, &args));
            }),
            _ => {
                return Err(Error::Backend(format!(
                    "it has no kernel for `{}` as it stands in this model; use the reference",
                    node.stage
                )));
            }
        }
        Ok(())
    }

    /// Computes `N` projections of one input, from the node `first` on.
    fn project<const N: usize>(&mut self, program: &Program, first: Slot) {
        let (model, buffer_of) = (&program.model, &program.schedule.buffer_of);
        let mut outs: [Vec<f32>; N] = from_fn(|i| take(&mut self.buffers[buffer_of[first + i]]));
        let mut nodes = (first..).map(|slot| program.node(slot));
        let targets = outs.each_mut().map(|out| {
            let linear = nodes.next().and_then(|node| {
                Some(Linear { weight: model.matrix(node)?, bias: model.vector(node) })
            });
            (linear.expect("the builder gives every projection a matrix"), out)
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
