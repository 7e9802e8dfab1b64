//! The tokens of a batch, and the stages that an observer wants of them.

use samebits_decoder::{Node, Observer, Place, Stage};

/// One row of a batch. The tokens of a sequence lie together, in order.
#[derive(Clone, Copy)]
pub struct Token {
    pub id: u32,
    pub sequence: usize,
    pub position: usize,
    /// Whether it ends its chunk, so that its logits are returned.
    pub last: bool,
}

/// Collects the wanted stages of sequence 0, which a batch computes out of dump order.
pub struct Trace<'a> {
    observer: &'a mut dyn Observer,
    records: Vec<(Place, Vec<f32>)>,
}

impl<'a> Trace<'a> {
    pub fn new(observer: &'a mut dyn Observer) -> Trace<'a> {
        Trace { observer, records: Vec::new() }
    }

    fn wants(&self, stage: Stage, token: &Token) -> bool {
        token.sequence == 0 && self.observer.wants(stage)
    }

    pub fn watches(&self, token: &Token) -> bool {
        Stage::ALL.iter().any(|&stage| self.wants(stage, token))
    }

    pub fn record(&mut self, node: &Node, token: &Token, values: impl FnOnce() -> Vec<f32>) {
        if self.wants(node.stage, token) {
            self.records.push((node.place(token.position), values()));
        }
    }

    /// Records a node's result, which has a row for each token.
    pub fn rows(&mut self, node: &Node, tokens: &[Token], rows: &[f32]) {
        if self.observer.wants(node.stage) {
            for (token, row) in tokens.iter().zip(rows.chunks(node.shape.len_at(0))) {
                self.record(node, token, || row.to_vec());
            }
        }
    }

    pub fn show(mut self) {
        self.records.sort_unstable_by_key(|&(place, _)| place);
        self.records.iter().for_each(|(place, values)| self.observer.see(*place, values));
    }
}
