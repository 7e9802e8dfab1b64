//! §3.5: what a sequence keeps from one token to the next, and how it goes back.

use std::collections::BTreeMap;

use crate::ops::attention::visible;
use crate::ops::{Args, History, State};
use crate::{Error, Graph, Op, Ops, Slot};

/// The carried states, by their nodes.
type Carried = BTreeMap<Slot, Vec<f32>>;

/// The state of every node, for one sequence. A clone is a fork.
#[derive(Clone, Debug)]
pub struct Cache {
    /// One for each node. Only the nodes that look back use theirs.
    histories: Vec<History>,
    carried: Carried,
    /// By the length of the sequence. Those of a length that is yet to come are filled in then.
    saved: BTreeMap<usize, Carried>,
    carries_state: bool,
    positions: usize,
}

impl Cache {
    /// That of an empty sequence.
    pub fn new(graph: &Graph) -> Cache {
        let (carried, saved, positions) = Default::default();
        let histories = vec![History::default(); graph.nodes().len()];
        Cache { histories, carried, saved, carries_state: graph.carries_state(), positions }
    }

    /// How many tokens have been fed.
    pub fn positions(&self) -> usize {
        self.positions
    }

    /// As [`Engine::save`](crate::Engine::save).
    pub fn save(&mut self, lengths: &[usize]) {
        self.saved.retain(|length, _| lengths.contains(length));
        for &length in lengths.iter().filter(|&&it| self.carries_state && it >= self.positions) {
            self.saved.insert(length, self.carried.clone());
        }
    }

    /// As [`Engine::restorable`](crate::Engine::restorable).
    pub fn restorable(&self, most: usize) -> usize {
        match self.carries_state && most < self.positions {
            true => self.saved.range(..=most).next_back().map_or(0, |(&length, _)| length),
            false => most.min(self.positions),
        }
    }

    /// As [`Engine::truncate`](crate::Engine::truncate).
    pub fn truncate(&mut self, positions: usize) -> Result<(), Error> {
        if positions >= self.positions {
            return Ok(());
        } else if self.restorable(positions) != positions {
            return Err(Error::NotSaved { positions });
        }
        self.histories.iter_mut().for_each(|history| history.truncate(positions));
        self.carried = self.saved.get(&positions).cloned().unwrap_or_default();
        self.positions = positions;
        Ok(())
    }

    pub(crate) fn history(&self, slot: Slot) -> &History {
        &self.histories[slot]
    }
}

/// For engines, which count each token, and take it into the state of each node.
#[doc(hidden)]
impl Cache {
    pub fn count(&mut self, tokens: usize) {
        self.positions += tokens;
    }

    pub fn remember(&mut self, slot: Slot, op: Op, second_input: &[f32]) {
        if let State::History { heads, .. } = op.state() {
            self.histories[slot].push(heads, second_input);
        }
    }

    pub fn carry(&mut self, ops: &impl Ops, slot: Slot, op: Op, args: &Args) {
        if let State::Carried(len) = op.state() {
            op.carry(ops, args, self.carried_by(slot, len));
            self.has_reached(slot, args.position + 1);
        }
    }

    pub fn carried_by(&mut self, slot: Slot, len: usize) -> &mut [f32] {
        self.carried.entry(slot).or_insert_with(|| vec![0.0; len])
    }

    /// Whether the states are to be saved when the sequence has this length.
    pub fn saves_at(&self, length: usize) -> bool {
        self.saved.contains_key(&length)
    }

    /// A node's state has taken in so many tokens.
    pub fn has_reached(&mut self, slot: Slot, length: usize) {
        if let Some((saved, state)) = self.saved.get_mut(&length).zip(self.carried.get(&slot)) {
            saved.insert(slot, state.clone());
        }
    }

    /// `args`, with what the op reads of its state.
    pub fn with_state<'a>(&'a self, slot: Slot, op: Op, mut args: Args<'a>) -> Args<'a> {
        match op.state() {
            State::None => {}
            State::History { window, .. } => {
                args.cached = self.histories[slot].at(visible(args.position, window));
            }
            State::Carried(_) => args.state = self.carried.get(&slot).map_or(&[], Vec::as_slice),
        }
        args
    }
}
