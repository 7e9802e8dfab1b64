//! §X35: LongRoPE's factors follow the length of a sequence, so its cache can go out of date.

use crate::ops::Frequencies;
use crate::{Config, Ops, Stretch};

impl Config {
    /// §X35: the greatest length that has the short factors, if a longer sequence has others.
    pub fn rope_switch(&self) -> Option<usize> {
        match self.extensions.stretch {
            Some(Stretch::Long { original, .. }) => Some(original),
            _ => None,
        }
    }

    /// §X35: the most tokens that can follow `fed` others in one chunk, if each is to get the logits
    /// that it would get alone.
    pub fn longest_chunk(&self, fed: usize) -> usize {
        self.rope_switch().filter(|&switch| fed < switch).map_or(usize::MAX, |switch| switch - fed)
    }

    /// §X35: gives every sequence the factors of one of this length.
    #[doc(hidden)]
    pub fn fix_factors(&mut self, positions: usize) {
        if let Some(Stretch::Long { long, short, original }) = &self.extensions.stretch {
            let factors = if positions <= *original { short } else { long };
            self.extensions.stretch = Some(Stretch::Divisors(factors.clone()));
        }
    }
}

#[derive(Clone, Debug, Default)]
struct History {
    tokens: Vec<u32>,
    expected_length: usize,
    is_short: bool,
}

/// Which factors each of an engine's sequences has. Without LongRoPE it keeps nothing.
#[derive(Clone, Debug, Default)]
pub struct Factors {
    switch: Option<usize>,
    short: Frequencies,
    sequences: Vec<History>,
}

impl Factors {
    /// For an engine with no sequences yet.
    pub fn new(ops: &impl Ops, config: &Config) -> Factors {
        let Some(switch) = config.rope_switch() else { return Factors::default() };
        let mut short = config.clone();
        short.fix_factors(switch);
        Factors {
            switch: Some(switch),
            short: Frequencies::new(ops, &short),
            sequences: Vec::new(),
        }
    }

    fn history(&mut self, sequence: usize) -> &mut History {
        self.sequences.resize_with(self.sequences.len().max(sequence + 1), History::default);
        &mut self.sequences[sequence]
    }

    /// For [`Engine::expect_length`](crate::Engine::expect_length).
    pub fn expect_length(&mut self, sequence: usize, positions: usize) {
        if self.switch.is_some() {
            let history = self.history(sequence);
            history.expected_length = history.expected_length.max(positions);
        }
    }

    /// For [`Engine::truncate`](crate::Engine::truncate).
    pub fn truncate(&mut self, sequence: usize, positions: usize) {
        if let Some(history) = self.sequences.get_mut(sequence) {
            history.tokens.truncate(positions);
            history.expected_length = 0;
        }
    }

    /// For [`Engine::fork`](crate::Engine::fork).
    pub fn fork(&mut self, from: usize, to: usize) {
        *self.history(to) = self.history(from).clone();
    }

    /// For [`Engine::reset`](crate::Engine::reset).
    pub fn reset(&mut self) {
        self.sequences.clear();
    }

    /// Notes a chunk that is about to be fed. If it changes the sequence's factors, returns the
    /// earlier tokens, which must then be fed again into an empty cache.
    pub fn extend(&mut self, sequence: usize, chunk: &[u32]) -> Option<Vec<u32>> {
        let switch = self.switch.filter(|_| !chunk.is_empty())?;
        let History { tokens, expected_length, is_short } = self.history(sequence);
        let fits = (tokens.len() + chunk.len()).max(*expected_length) <= switch;
        let has_changed = std::mem::replace(is_short, fits) != fits;
        let earlier = has_changed.then(|| tokens.clone());
        tokens.extend(chunk);
        earlier
    }

    /// A sequence's frequencies, where `usual` are the model's.
    pub fn frequencies<'a>(&'a self, sequence: usize, usual: &'a Frequencies) -> &'a Frequencies {
        let is_short = self.sequences.get(sequence).is_some_and(|history| history.is_short);
        if is_short { &self.short } else { usual }
    }
}
