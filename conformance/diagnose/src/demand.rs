//! The part of a pass that some records depend on.

use samebits_decoder::{Node, Slot};

/// What must be done with a node at a position.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Need {
    /// It is one of the records.
    pub is_target: bool,
    /// A later node reads it.
    pub is_read: bool,
    /// Its readers get values that are known already.
    pub is_given: bool,
}

impl Need {
    pub fn is_computed(self) -> bool {
        self.is_target || (self.is_read && !self.is_given)
    }
}

/// By node and position. A node that nothing needs has an empty list.
#[derive(Default)]
pub struct Demand(Vec<Vec<Need>>);

impl Demand {
    /// A node may be wired as in any of `wirings`. `horizon` says how many positions a state must have
    /// taken in, to be read at a given one.
    pub fn new(
        wirings: &[&[Node]],
        targets: impl Iterator<Item = (Slot, usize)>,
        horizon: impl Fn(usize) -> usize,
        is_given: impl Fn(Slot, usize) -> bool,
    ) -> Demand {
        fn need(of_node: &mut Vec<Need>, position: usize) -> &mut Need {
            of_node.resize(of_node.len().max(position + 1), Need::default());
            &mut of_node[position]
        }
        let mut all = vec![Vec::new(); wirings[0].len()];
        targets.for_each(|(slot, position)| need(&mut all[slot], position).is_target = true);
        for slot in (0..all.len()).rev() {
            let (earlier, [own, ..]) = all.split_at_mut(slot) else { continue };
            let mut last = None;
            for (position, it) in own.iter_mut().enumerate() {
                it.is_given = it.is_read && is_given(slot, position);
                if it.is_computed() {
                    let inputs = wirings.iter().flat_map(|nodes| &nodes[slot].inputs);
                    inputs.for_each(|&input| need(&mut earlier[input], position).is_read = true);
                    last = Some(position);
                }
            }
            for &input in wirings.iter().flat_map(|nodes| nodes[slot].remembered_inputs()) {
                let positions = (0..last.map_or(0, &horizon)).rev();
                positions.for_each(|position| need(&mut earlier[input], position).is_read = true);
            }
        }
        Demand(all)
    }

    pub fn of(&self, slot: Slot, position: usize) -> Need {
        self.0[slot].get(position).copied().unwrap_or_default()
    }

    pub fn skips(&self, slot: Slot) -> bool {
        self.0[slot].is_empty()
    }

    /// How many tokens must be fed.
    pub fn positions(&self) -> usize {
        self.0.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// Each node and position that is read.
    pub fn reads(&self) -> impl Iterator<Item = (Slot, usize, Need)> {
        let of_node =
            |slot| (0..).zip(&self.0[slot] as &[Need]).map(move |(at, &it)| (slot, at, it));
        (0..self.0.len()).flat_map(of_node).filter(|(_, _, need)| need.is_read)
    }
}
