//! What it takes to run a model, and the plain way to do it.

use crate::forward::{Cache, forward};
use crate::{Config, Error, Model, Observer, Ops, Place, Spec, Stage};

/// A loaded model with the state of its sequences.
pub trait Engine {
    /// The model's sizes.
    fn config(&self) -> &Config;

    /// §7.1: the frequencies in use, which the witness covers.
    fn inv_freq(&self) -> &[f32];

    /// Forgets every sequence.
    fn reset(&mut self);

    /// Asks for this many threads from now on. An engine without threads ignores it.
    fn set_threads(&mut self, _threads: usize) {}

    /// Appends `chunks[i]` to sequence `i`, and returns each sequence's latest logits. An empty
    /// chunk leaves its sequence as it is. The observer watches sequence 0.
    fn feed_batch(
        &mut self,
        chunks: &[&[u32]],
        observer: &mut dyn Observer,
    ) -> Result<&[Vec<f32>], Error>;

    /// Appends `tokens` to sequence 0, and returns the logits of the last.
    fn feed(&mut self, tokens: &[u32], observer: &mut dyn Observer) -> Result<&[f32], Error> {
        if tokens.is_empty() {
            return Err(Error::EmptyPrompt);
        }
        Ok(&self.feed_batch(&[tokens], observer)?[0])
    }
}

/// The plain engine: one token at a time through the pass.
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
    #[doc(hidden)]
    pub fn with_ops(model: Model, ops: O) -> Self {
        let inv_freq = crate::rope::frequencies(&ops, &model.config);
        Self { ops, model, inv_freq, caches: Vec::new(), logits: Vec::new() }
    }
}

impl<O: Ops> Engine for Reference<O> {
    fn config(&self) -> &Config {
        &self.model.config
    }

    fn inv_freq(&self) -> &[f32] {
        &self.inv_freq
    }

    fn reset(&mut self) {
        self.caches.clear();
        self.logits.clear();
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
            model.config.admit(chunk, cache.positions())?;
        }

        for (sequence, (chunk, cache)) in chunks.iter().zip(caches).enumerate() {
            for (i, &token) in chunk.iter().enumerate() {
                let mut tap = |place: Place, op: &dyn Fn() -> Vec<f32>| {
                    let wanted = sequence == 0 && observer.wants(place.stage());
                    if place.stage() == Stage::Logits && !wanted && i + 1 < chunk.len() {
                        return Vec::new();
                    }
                    let values = ops.stage(place, op());
                    if wanted {
                        observer.see(place, &values);
                    }
                    values
                };
                logits[sequence] = forward(ops, model, inv_freq, cache, token, &mut tap);
            }
        }
        Ok(logits)
    }
}
