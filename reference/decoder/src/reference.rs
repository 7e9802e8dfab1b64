//! The plain engine.

use crate::factors::Factors;
use crate::ops::Frequencies;
use crate::{Cache, Config, Engine, Error, Model, Observer, Ops, Spec, Stage, Step, interpret};

/// The plain engine: one token at a time through [`interpret`].
#[derive(Clone, Debug)]
pub struct Reference<O = Spec> {
    ops: O,
    run: fn(&Step, &O) -> Vec<f32>,
    model: Model,
    frequencies: Frequencies,
    factors: Factors,
    caches: Vec<Cache>,
    logits: Vec<Vec<f32>>,
    skips_unread: bool,
}

impl Reference {
    /// The engine that the spec describes.
    pub fn new(model: Model) -> Self {
        Self::with_ops(model, Spec)
    }
}

impl<O: Ops> Reference<O> {
    /// The same pass over other arithmetic.
    pub fn with_ops(model: Model, ops: O) -> Self {
        Self::with_steps(model, ops, |step, ops| step.run(ops))
    }

    /// The same, where `run` computes each node. That is how a fault edits the graph.
    pub fn with_steps(model: Model, ops: O, run: fn(&Step, &O) -> Vec<f32>) -> Self {
        let frequencies = Frequencies::new(&ops, model.config());
        let (factors, (caches, logits)) = (Factors::new(&ops, model.config()), Default::default());
        Self { ops, run, model, frequencies, factors, caches, logits, skips_unread: false }
    }

    /// Leaves out the end of the last layer wherever nothing reads it. That changes no result, but
    /// an [`Ops`] that counts its calls would notice.
    #[doc(hidden)]
    pub fn skipping_unread(self) -> Self {
        Self { skips_unread: true, ..self }
    }

    /// Makes sure that there are so many sequences.
    fn open(&mut self, count: usize) {
        self.caches.resize_with(count.max(self.caches.len()), || Cache::new(self.model.graph()));
        self.logits.resize_with(self.caches.len(), Vec::new);
    }
}

impl<O: Ops> Engine for Reference<O> {
    fn config(&self) -> &Config {
        self.model.config()
    }

    fn inv_freq(&self) -> &[f32] {
        &self.frequencies.values
    }

    fn reset(&mut self) {
        self.caches.clear();
        self.logits.clear();
        self.factors.reset();
    }

    fn expect_length(&mut self, sequence: usize, positions: usize) {
        self.factors.expect_length(sequence, positions);
    }

    fn save(&mut self, sequence: usize, lengths: &[usize]) {
        self.open(sequence + 1);
        self.caches[sequence].save(lengths);
    }

    fn restorable(&self, sequence: usize, most: usize) -> usize {
        self.caches.get(sequence).map_or(0, |cache| cache.restorable(most))
    }

    fn truncate(&mut self, sequence: usize, positions: usize) -> Result<(), Error> {
        if let Some(cache) = self.caches.get_mut(sequence).filter(|it| positions < it.positions()) {
            cache.truncate(positions)?;
            self.logits[sequence].clear();
        }
        self.factors.truncate(sequence, positions);
        Ok(())
    }

    fn fork(&mut self, from: usize, to: usize) -> Result<(), Error> {
        self.open(from.max(to) + 1);
        (self.caches[to], self.logits[to]) = (self.caches[from].clone(), self.logits[from].clone());
        self.factors.fork(from, to);
        Ok(())
    }

    fn free(&mut self, sequence: usize) -> Result<(), Error> {
        self.factors.truncate(sequence, 0);
        if let Some(cache) = self.caches.get_mut(sequence) {
            (*cache, self.logits[sequence]) = (Cache::new(self.model.graph()), Vec::new());
        }
        Ok(())
    }

    fn feed_batch(
        &mut self,
        chunks: &[&[u32]],
        observer: &mut dyn Observer,
    ) -> Result<&[Vec<f32>], Error> {
        self.open(chunks.len());
        let Self { ops, run, model, frequencies, factors, caches, logits, skips_unread } = self;
        for (chunk, cache) in chunks.iter().zip(&*caches) {
            model.config().admit(chunk, cache.positions())?;
        }

        // §3.5: later tokens need a token's nodes only up to the last that a state takes in.
        let nodes = model.graph().nodes();
        let last_run = match skips_unread {
            true => nodes.iter().flat_map(|node| node.remembered_inputs()).copied().max(),
            false => nodes.iter().rposition(|node| node.stage < Stage::Head),
        };
        let last_wanted = nodes.iter().rposition(|node| observer.wants(node.stage));

        for (sequence, (chunk, cache)) in chunks.iter().zip(caches).enumerate() {
            let last_needed = last_run.max(last_wanted.filter(|_| sequence == observer.sequence()));
            let earlier = factors.extend(sequence, chunk);
            let program = (&*model, factors.frequencies(sequence, frequencies));
            if let Some(earlier) = earlier {
                cache.truncate(0)?;
                let mut tap = |step: &Step| ops.stage(step.place(), run(step, ops));
                earlier.chunks(1).for_each(|it| _ = interpret(ops, program, cache, it, &mut tap));
            }
            for (i, token) in chunk.chunks(1).enumerate() {
                let mut tap = |step: &Step| {
                    if Some(step.slot) > last_needed && i + 1 < chunk.len() {
                        return Vec::new();
                    }
                    let values = ops.stage(step.place(), run(step, ops));
                    if sequence == observer.sequence() && observer.wants(step.node.stage) {
                        observer.see(step.place(), &values);
                    }
                    values
                };
                logits[sequence] = interpret(ops, program, cache, token, &mut tap);
            }
        }
        Ok(logits)
    }
}
