//! The plain engine.

use crate::factors::Factors;
use crate::ops::{Args, rope};
use crate::{Cache, Config, Engine, Error, Model, Node, Observer, Ops, Spec, Stage, interpret};

/// The plain engine: one token at a time through [`interpret`].
#[derive(Clone, Debug)]
pub struct Reference<O = Spec> {
    ops: O,
    model: Model,
    inv_freq: Vec<f32>,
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
        let inv_freq = rope::frequencies(&ops, model.config());
        let (factors, (caches, logits)) = (Factors::new(&ops, model.config()), Default::default());
        Self { ops, model, inv_freq, factors, caches, logits, skips_unread: false }
    }

    /// Leaves out the end of the last layer wherever nothing reads it. That changes no result, but
    /// an [`Ops`] that counts its calls would notice.
    #[doc(hidden)]
    pub fn skipping_unread(self) -> Self {
        Self { skips_unread: true, ..self }
    }
}

impl<O: Ops> Engine for Reference<O> {
    fn config(&self) -> &Config {
        self.model.config()
    }

    fn inv_freq(&self) -> &[f32] {
        &self.inv_freq
    }

    fn reset(&mut self) {
        self.caches.clear();
        self.logits.clear();
        self.factors.reset();
    }

    fn expect_length(&mut self, sequence: usize, positions: usize) {
        self.factors.expect_length(sequence, positions);
    }

    fn truncate(&mut self, sequence: usize, positions: usize) -> Result<(), Error> {
        self.factors.truncate(sequence, positions);
        let cache = self.caches.get_mut(sequence).filter(|cache| positions < cache.positions());
        if let Some(cache) = cache {
            cache.truncate(self.model.config(), positions);
            self.logits[sequence].clear();
        }
        Ok(())
    }

    fn free(&mut self, sequence: usize) -> Result<(), Error> {
        self.factors.truncate(sequence, 0);
        if let Some(cache) = self.caches.get_mut(sequence) {
            (*cache, self.logits[sequence]) = Default::default();
        }
        Ok(())
    }

    fn feed_batch(
        &mut self,
        chunks: &[&[u32]],
        observer: &mut dyn Observer,
    ) -> Result<&[Vec<f32>], Error> {
        let Self { ops, model, inv_freq, factors, caches, logits, skips_unread } = self;
        caches.resize_with(caches.len().max(chunks.len()), Cache::default);
        logits.resize_with(caches.len(), Vec::new);
        for (chunk, cache) in chunks.iter().zip(&*caches) {
            model.config().admit(chunk, cache.positions())?;
        }

        // §3.5: later tokens need a token's nodes only up to the last that is cached.
        let nodes = model.graph().nodes();
        let last_run = match skips_unread {
            true => nodes.iter().filter_map(|node| Some(node.cached_input()?.0)).max(),
            false => nodes.iter().rposition(|node| node.stage < Stage::Head),
        };
        let last_wanted = nodes.iter().rposition(|node| observer.wants(node.stage));

        for (sequence, (chunk, cache)) in chunks.iter().zip(caches).enumerate() {
            let last_needed = last_run.max(last_wanted.filter(|_| sequence == 0));
            let earlier = factors.extend(sequence, chunk);
            let inv_freq = factors.inv_freq(sequence, inv_freq);
            if let Some(earlier) = earlier {
                *cache = Cache::default();
                for token in earlier {
                    interpret(ops, model, inv_freq, cache, token, &mut |node, args, op| {
                        ops.stage(node.place(args.position), op())
                    });
                }
            }
            for (i, &token) in chunk.iter().enumerate() {
                let mut slots = 0..;
                let mut tap = |node: &Node, args: &Args, op: &dyn Fn() -> Vec<f32>| {
                    if slots.next() > last_needed && i + 1 < chunk.len() {
                        return Vec::new();
                    }
                    let place = node.place(args.position);
                    let values = ops.stage(place, op());
                    if sequence == 0 && observer.wants(place.stage()) {
                        observer.see(place, &values);
                    }
                    values
                };
                logits[sequence] = interpret(ops, model, inv_freq, cache, token, &mut tap);
            }
        }
        Ok(logits)
    }
}
