//! What engines share that compute a node for many tokens at once.

use std::ops::Range;

use crate::ops::Shape;
use crate::{Node, Observer, Place, Slot, Stage};

/// One row of a batch.
#[derive(Clone, Copy)]
pub struct Token {
    pub id: u32,
    pub sequence: usize,
    pub position: usize,
    /// Whether it ends its chunk, so that its logits are returned.
    pub last: bool,
}

/// Collects the wanted stages of the watched sequence, which a batch computes out of dump order.
pub struct Trace<'a> {
    observer: &'a mut dyn Observer,
    records: Vec<(Place, Vec<f32>)>,
}

impl<'a> Trace<'a> {
    pub fn new(observer: &'a mut dyn Observer) -> Trace<'a> {
        Trace { observer, records: Vec::new() }
    }

    pub fn wants(&self, stage: Stage, token: &Token) -> bool {
        token.sequence == self.observer.sequence() && self.observer.wants(stage)
    }

    /// Whether it wants this stage of any token.
    pub fn wants_any(&self, stage: Stage) -> bool {
        self.observer.wants(stage)
    }

    pub fn record(&mut self, node: &Node, token: &Token, values: impl FnOnce() -> Vec<f32>) {
        if self.wants(node.stage, token) {
            self.records.push((node.place(token.position), values()));
        }
    }

    /// Records a node's result, which has a row for each token. Each is as long as the longest.
    pub fn rows(&mut self, node: &Node, tokens: &[Token], rows: &[f32]) {
        if !self.observer.wants(node.stage) {
            return;
        }
        // Logits come last. If they are all that is watched, they are in order, and need no copy.
        let is_in_order = node.stage == Stage::Logits && self.records.is_empty();
        for (token, row) in tokens.iter().zip(rows.chunks(row_len(node, tokens))) {
            let row = &row[..node.shape.len_at(token.position)];
            match is_in_order && self.wants(node.stage, token) {
                true => self.observer.see(node.place(token.position), row),
                false => self.record(node, token, || row.to_vec()),
            }
        }
    }

    pub fn show(mut self) {
        self.records.sort_unstable_by_key(|&(place, _)| place);
        self.records.iter().for_each(|(place, values)| self.observer.see(*place, values));
    }
}

/// The length of a node's longest result in a batch.
pub fn row_len(node: &Node, tokens: &[Token]) -> usize {
    let growing = tokens.iter().take_while(|_| node.shape.window() > 1);
    node.shape.len_at(growing.map(|token| token.position).max().unwrap_or(0))
}

/// For each node, the last node that reads it, or 0 if none does.
pub fn last_readers(nodes: &[Node]) -> Vec<Slot> {
    let mut last = vec![0; nodes.len()];
    for (index, node) in nodes.iter().enumerate() {
        node.inputs.iter().for_each(|&input| last[input] = index);
    }
    last
}

/// For each node, the buffer of its result, and how many buffers there are. `steps` are the runs of
/// nodes that are computed at once, in order. A buffer is used again once it has been read for the
/// last time, which keeps the work in the processor's caches.
pub fn assign_buffers(nodes: &[Node], steps: &[Range<Slot>]) -> (Vec<usize>, usize) {
    let (last_reader, mut buffer_of, mut buffers) = (last_readers(nodes), Vec::new(), 0);
    // Each with its shape, so that no buffer ever changes its width.
    let mut free: Vec<(usize, Shape)> = Vec::new();
    for step in steps {
        for node in &nodes[step.clone()] {
            let reused = free.iter().rposition(|&(_, shape)| shape == node.shape);
            buffer_of.push(reused.map_or(buffers, |at| free.remove(at).0));
            buffers += usize::from(reused.is_none());
        }
        for &input in nodes[step.clone()].iter().flat_map(|node| &node.inputs) {
            let buffer = (buffer_of[input], nodes[input].shape);
            if last_reader[input] < step.end && !free.contains(&buffer) {
                free.push(buffer);
            }
        }
    }
    (buffer_of, buffers)
}
