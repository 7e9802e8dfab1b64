//! The stretch of the pass that lies between a decoder's records.

use std::collections::BTreeMap;

use samebits_decoder::{Node, Stage};

/// What is blamed if the decoder shows only logits.
pub const WHOLE_PASS: &str = "forward pass";

/// The stages that we had to compute ourselves on the way to a record, with that record's own.
#[derive(Clone, Debug, Default)]
pub struct Span {
    /// Each with the name of its op, and whether that is a step of attention.
    stages: BTreeMap<Stage, (&'static str, bool)>,
    /// Whether some error on the way has no bound.
    is_unbounded: bool,
}

impl Span {
    /// The span of a node, from those of its inputs. An input that the decoder showed has an empty
    /// one.
    pub fn of<'a>(node: &Node, inputs: impl Iterator<Item = &'a Span>) -> Span {
        let mut span = Span::default();
        inputs.for_each(|input| span.join(input));
        // Errors are carried only through optional stages. Beyond one of CIS-2's, the worst case
        // would be too wide to be of use.
        span.is_unbounded |= !span.stages.is_empty()
            && (!node.op.carries_errors() || span.stages.keys().any(|stage| stage.in_cis2()));
        span.stages.insert(node.stage, (node.op.name(), node.op.in_attention()));
        span
    }

    pub fn join(&mut self, other: &Span) {
        self.stages.extend(&other.stages);
        self.is_unbounded |= other.is_unbounded;
    }

    /// Its stages, the last first. Spans sort by this, so that a shorter stretch comes earlier.
    pub fn key(&self) -> Vec<Stage> {
        self.stages.keys().rev().copied().collect()
    }

    /// Whether an error bound is known for each element of the record.
    pub fn is_bounded(&self) -> bool {
        !self.is_unbounded
    }

    /// What gets the blame for a difference. `None` is the whole pass.
    pub fn name(&self) -> Option<String> {
        let mut ops: Vec<&str> = Vec::new();
        for &(op, _) in self.stages.values() {
            if !ops.contains(&op) {
                ops.push(op);
            }
        }
        let ends_in_attention = self.stages.values().last().is_some_and(|last| last.1);
        Some(match ops.len() {
            2.. if self.is_bounded() && ends_in_attention => "attention".into(),
            0..=3 => ops.join(" + "),
            _ if self.stages.contains_key(&Stage::Logits) => return None,
            _ => "layer".into(),
        })
    }
}
