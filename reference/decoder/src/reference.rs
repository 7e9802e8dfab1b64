//! The plain engine.

use crate::ops::{Args, rope};
use crate::{Cache, Config, Engine, Error, Model, Node, Observer, Ops, Spec, Stage, interpret};

/// The plain engine: one token at a time through [`interpret`].
#[derive(Clone, Debug)]
pub struct Reference<O = Spec> {
    ops: O,
    model: Model,
    inv_freq: Vec<f32>,
    caches: Vec<Cache>,
    logits: Vec<Vec<f32>>,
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
        Self { ops, model, inv_freq, caches: Vec::new(), logits: Vec::new() }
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
    }

    fn truncate(&mut self, sequence: usize, positions: usize) -> Result<(), Error> {
        let cache = self.caches.get_mut(sequence).filter(|cache| positions < cache.positions());
        if let Some(cache) = cache {
            cache.truncate(self.model.config(), positions);
            self.logits[sequence].clear();
        }
        Ok(())
    }

    fn free(&mut self, sequence: usize) -> Result<(), Error> {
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
        let Self { ops, model, inv_freq, caches, logits } = self;
        caches.resize_with(caches.len().max(chunks.len()), Cache::default);
        logits.resize_with(caches.len(), Vec::new);
        for (chunk, cache) in chunks.iter().zip(&*caches) {
            model.config().admit(chunk, cache.positions())?;
        }

        for (sequence, (chunk, cache)) in chunks.iter().zip(caches).enumerate() {
            for (i, &token) in chunk.iter().enumerate() {
                let mut tap = |node: &Node, args: &Args, op: &dyn Fn() -> Vec<f32>| {
                    let place = node.place(args.position);
                    let wanted = sequence == 0 && observer.wants(place.stage());
                    let is_watched = |stage| sequence == 0 && observer.wants(stage);
                    let is_read = wanted || is_watched(Stage::Logits) || i + 1 == chunk.len();
                    if place.stage() >= Stage::Head && !is_read {
                        return Vec::new();
                    }
                    let values = ops.stage(place, op());
                    if wanted {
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
