//! One request to a decoder, with what came back.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::OnceLock;

use samebits_decoder::ops::Frequencies;
use samebits_decoder::{Config, Model, Node, Place, Slot, Stage};

use super::sparse::SparseModel;
use crate::edit::{Files, Location};
use crate::noise::{Noise, RoundedModel};
use crate::records::CheckedRecords;
use crate::rounding::{Format, Rounding};
use crate::ties::Routing;
use crate::{Error, Options, Source, logprobs};

/// A pass that a decoder ran, as evidence for [`FittedCauses`](super::FittedCauses).
pub struct ObservedPass<'a> {
    pub(super) model: &'a Model,
    pub(super) format: Format,
    pub(super) records: CheckedRecords<'a>,
    /// The position after each chunk.
    chunk_ends: Vec<usize>,
    pub(super) files: Files,
    pub(super) frequencies: Frequencies,
    pub(super) shows_scores: bool,
    /// For logits of which only some were given: which ones, and how coarsely each was written.
    given: BTreeMap<Place, Vec<(usize, f64)>>,
    /// For each node, whether the decoder shows it at every position.
    pub(super) is_shown: Vec<bool>,
    /// For each node and position, the decoder's values, or else the spec's.
    plain: Vec<OnceLock<Vec<OnceLock<Vec<f32>>>>>,
    routing: OnceLock<Routing>,
    /// As they are, and as the decoder's type holds them.
    weights: [OnceLock<SparseModel>; 2],
}

impl<'a> ObservedPass<'a> {
    /// The records must fit the model.
    pub fn new(source: Source<'a>, model: &'a Model, options: &Options) -> Result<Self, Error> {
        let (records, nodes) =
            (CheckedRecords::new(source, model, options)?, model.graph().nodes());
        let (positions, format) =
            (records.tokens.len(), Format::of(options.precision).with(options.quantisation));
        let ends = options.chunks.iter().scan(0, |end, len| {
            *end += len;
            Some(*end)
        });
        let given =
            |all: &[f32]| logprobs::given(all).map(|it| (it, logprobs::grain(all[it]))).collect();
        Ok(ObservedPass {
            model,
            format,
            chunk_ends: ends.filter(|&end| end < positions).chain([positions]).collect(),
            files: options.folder.as_deref().map(Files::read).unwrap_or_default(),
            frequencies: Frequencies::new(&Rounding::QUIET, model.config()),
            shows_scores: records.has_any(&[Stage::Scores, Stage::Probs]),
            given: options.logprobs.iter().map(|(&place, all)| (place, given(all))).collect(),
            is_shown: Vec::from_iter(
                nodes.iter().map(|node| (0..positions).all(|at| records.has(node.place(at)))),
            ),
            plain: nodes.iter().map(|_| OnceLock::new()).collect(),
            routing: OnceLock::new(),
            weights: Default::default(),
            records,
        })
    }

    /// Takes the logits for log-probabilities, of which only the greatest `count` are known.
    pub fn keep_top(&mut self, count: usize) -> Result<(), Error> {
        for place in (0..self.positions()).map(|at| Place::new(at, 0, Stage::Logits)) {
            let Some(logits) = self.records.get(place)? else { continue };
            let mut tokens: Vec<usize> = (0..logits.len()).collect();
            tokens.sort_by(|&a, &b| logits[b].total_cmp(&logits[a]));
            tokens.truncate(count);
            let earlier = self.given.remove(&place);
            let grain = |token| {
                earlier
                    .as_ref()
                    .map_or(Some(0.0), |all| Some(all.iter().find(|it| it.0 == token)?.1))
            };
            self.given.insert(
                place,
                tokens.into_iter().filter_map(|it| Some((it, grain(it)?))).collect(),
            );
        }
        Ok(())
    }

    pub(super) fn weights(&self, are_rounded: bool) -> &SparseModel {
        self.weights[usize::from(are_rounded)].get_or_init(|| {
            SparseModel::new(if are_rounded {
                self.format.load(self.model.clone())
            } else {
                self.model.clone()
            })
        })
    }

    pub(super) fn has(&self, slot: Slot, position: usize) -> bool {
        self.is_shown[slot] || self.records.has(self.nodes()[slot].place(position))
    }

    pub(super) fn plain(&self, slot: Slot, position: usize) -> &OnceLock<Vec<f32>> {
        &self.plain[slot].get_or_init(|| vec![OnceLock::new(); self.positions()])[position]
    }

    /// The experts that the decoder chose at near-ties.
    pub(super) fn routing(&self) -> &Routing {
        self.routing.get_or_init(|| {
            let rounded = RoundedModel::in_format(self.model.clone(), self.format);
            let mut noise = Noise::new(&rounded, 0..rounded.runs());
            for (position, &token) in self.records.tokens.iter().enumerate() {
                noise.feed(&[token], &self.records.at(position).unwrap_or_default());
            }
            noise.routing().cloned().unwrap_or_default()
        })
    }

    pub(super) fn config(&self) -> &'a Config {
        self.model.config()
    }

    pub(super) fn nodes(&self) -> &'a [Node] {
        self.model.graph().nodes()
    }

    pub(super) fn positions(&self) -> usize {
        self.records.tokens.len()
    }

    /// The positions that were fed together with this one.
    pub(super) fn chunk(&self, position: usize) -> Range<usize> {
        let index = self.chunk_ends.partition_point(|&end| end <= position);
        self.chunk_ends[..index].last().map_or(0, |&end| end)..self.chunk_ends[index]
    }

    pub(super) fn location(&self, slot: Slot, position: usize) -> Location {
        Location { layer: self.nodes()[slot].layer, position, chunk: self.chunk(position) }
    }

    /// What can be compared of a record. One kind of overflow turns into another so easily that
    /// they count as the same.
    pub(super) fn view(&self, place: Place, values: &[f32], rounding: Rounding) -> Vec<f32> {
        let tamed = |x: f32| if x.is_finite() { x } else { f32::NAN };
        let Some(tokens) = self.given.get(&place) else {
            return values.iter().copied().map(tamed).collect();
        };
        // Log-probabilities keep only the differences between logits.
        let written = |&(token, grain): &(usize, f64)| {
            values[token] + (rounding.error(values[token] - 1.0) * grain) as f32
        };
        let mean = tokens.iter().map(written).sum::<f32>() / tokens.len() as f32;
        tokens.iter().map(|token| tamed(written(token) - mean)).collect()
    }

    /// The length of the error that writing a record as log-probabilities may add to it. A
    /// typical rounding is about a quarter of its step.
    pub(super) fn graininess(&self, place: Place) -> f64 {
        self.given.get(&place).into_iter().flatten().map(|it| it.1 * it.1).sum::<f64>().sqrt() / 4.0
    }
}
