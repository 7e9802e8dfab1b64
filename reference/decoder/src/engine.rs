//! What it takes to run a model.

use crate::{Config, Decoding, Error, Observer, Spec};

/// A loaded model with the state of its sequences, which it knows by their indices.
/// [`Sequences`](crate::Sequences) gives them handles instead.
pub trait Engine {
    /// The model's sizes.
    fn config(&self) -> &Config;

    /// §7.1: the frequencies that the witness covers. Under LongRoPE they are the long ones (§X35).
    fn inv_freq(&self) -> &[f32];

    /// [`Decoding::choose`], as fast as this engine can do it.
    #[doc(hidden)]
    fn chooser(&self) -> fn(&Decoding, &[f32], usize) -> Option<u32> {
        |decoding, logits, step| decoding.choose(&Spec, logits, step)
    }

    /// Forgets every sequence.
    fn reset(&mut self);

    /// Asks for this many threads from now on. An engine without threads ignores it.
    fn set_threads(&mut self, _threads: usize) {}

    /// §X35: a sequence will have at least so many tokens, so it gets the LongRoPE factors of that
    /// length from now on, until it is truncated. That spares computing a long prompt twice.
    fn expect_length(&mut self, _sequence: usize, _positions: usize) {}

    /// Appends `chunks[i]` to sequence `i`, and returns each sequence's latest logits. An empty
    /// chunk leaves its sequence as it is. The observer watches sequence 0, unless it [names another](Observer::sequence).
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

    /// Saves a sequence's state at each of these lengths, now or when it gets there, and drops what
    /// was saved at any other. That costs nothing unless the model
    /// [carries a state](crate::Graph::carries_state).
    fn save(&mut self, _sequence: usize, _lengths: &[usize]) {}

    /// The greatest length, up to `most`, that a sequence can go back to.
    fn restorable(&self, _sequence: usize, _most: usize) -> usize {
        0
    }

    /// Restores a sequence to its first `positions` tokens, so that feeding goes on from there. That
    /// length must be [restorable](Self::restorable). If this drops any tokens, the sequence has no
    /// latest logits until it is fed again.
    fn truncate(&mut self, _sequence: usize, _positions: usize) -> Result<(), Error> {
        Err(Error::Backend("it cannot truncate a sequence".into()))
    }

    /// Makes the sequence `to` a copy of `from`, with what that has saved.
    fn fork(&mut self, _from: usize, _to: usize) -> Result<(), Error> {
        Err(Error::Backend("it cannot fork a sequence".into()))
    }

    /// Empties a sequence, and gives its memory back.
    fn free(&mut self, sequence: usize) -> Result<(), Error> {
        self.truncate(sequence, 0)
    }
}
