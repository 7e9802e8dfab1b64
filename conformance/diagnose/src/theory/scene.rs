//! One request to a decoder, with what came back.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use samebits_checkpoint::CONFIG_FILE;
use samebits_decoder::{Config, Model, Node, Place, Slot, Stage};
use serde_json::Value;

use super::weights::Weights;
use crate::noise::{Noise, RoundedModel};
use crate::records::CheckedRecords;
use crate::rounding::{Format, Rounding};
use crate::ties::Routing;
use crate::{Error, Options, Source, logprobs};

/// The tiny models with shards have this file too. The index does not name it, and its final norm is
/// all zeros.
pub const STRAY_FILE: &str = "stray.safetensors";

/// The result of one node at one position.
pub type Row = Arc<[f32]>;

/// A pass that a decoder ran, as evidence for an [`Inquiry`](super::Inquiry).
pub struct Scene<'a> {
    pub(super) model: &'a Model,
    pub(super) format: Format,
    pub(super) records: CheckedRecords<'a>,
    /// The position after each chunk.
    chunk_ends: Vec<usize>,
    /// The checkpoint's `config.json`, which says more than the model keeps.
    pub(super) config_json: Value,
    pub(super) has_stray_file: bool,
    /// For logits of which only some were given: which ones, and how coarsely each was written.
    given: BTreeMap<Place, Vec<(usize, f64)>>,
    /// For each node, whether the decoder shows it at every position.
    pub(super) is_shown: Vec<bool>,
    /// For each node and position, the decoder's values, or else the spec's.
    pub(super) plain: Vec<OnceLock<Vec<OnceLock<Row>>>>,
    routing: OnceLock<Routing>,
    /// As they are, and as each type holds them.
    weights: [(Option<Format>, OnceLock<Weights>); 4],
}

impl<'a> Scene<'a> {
    /// The records must fit the model.
    pub fn new(source: Source<'a>, model: &'a Model, options: &Options) -> Result<Self, Error> {
        let (records, nodes) =
            (CheckedRecords::new(source, model, options)?, model.graph().nodes());
        let (positions, format) = (records.tokens.len(), Format::of(options.precision));
        let ends = options.chunks.iter().scan(0, |end, len| {
            *end += len;
            Some(*end)
        });
        let file = |name| Some(options.folder.as_ref()?.join(name));
        let config = file(CONFIG_FILE).and_then(|path| samebits_files::read_text(&path).ok());
        let given =
            |all: &[f32]| logprobs::given(all).map(|it| (it, logprobs::grain(all[it]))).collect();
        Ok(Scene {
            model,
            format,
            chunk_ends: ends.filter(|&end| end < positions).chain([positions]).collect(),
            config_json: serde_json::from_str(&config.unwrap_or_default()).unwrap_or_default(),
            has_stray_file: file(STRAY_FILE).is_some_and(|path| path.is_file()),
            given: options.logprobs.iter().map(|(&place, all)| (place, given(all))).collect(),
            is_shown: Vec::from_iter(
                nodes.iter().map(|node| (0..positions).all(|at| records.has(node.place(at)))),
            ),
            plain: nodes.iter().map(|_| OnceLock::new()).collect(),
            routing: OnceLock::new(),
            weights: [None, Some(format), Some(Format::F16), Some(Format::BF16)]
                .map(|it| (it, OnceLock::new())),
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

    pub(super) fn weights(&self, format: Option<Format>) -> &Weights {
        let (format, weights) =
            self.weights.iter().find(|it| it.0 == format).unwrap_or(&self.weights[0]);
        weights.get_or_init(|| {
            Weights::new(format.map_or(self.model.clone(), |it| it.load(self.model)))
        })
    }

    /// The experts that the decoder chose at near-ties.
    pub(super) fn routing(&self) -> &Routing {
        self.routing.get_or_init(|| {
            let rounded = RoundedModel::in_format(self.model, self.format);
            let mut noise = Noise::new(&rounded);
            for (position, &token) in self.records.tokens.iter().enumerate() {
                noise.step(token, &self.records.at(position).unwrap_or_default());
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

    pub(super) fn shows(&self, stage: Stage) -> bool {
        self.nodes().iter().zip(&self.is_shown).any(|(node, &shown)| shown && node.stage == stage)
    }

    /// The latest node of a stage before `slot`.
    pub(super) fn latest(&self, stage: Stage, slot: Slot) -> Option<Slot> {
        self.nodes()[..slot].iter().rposition(|node| node.stage == stage)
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

    /// The length of the error that writing a record as log-probabilities may add to it.
    pub(super) fn graininess(&self, place: Place) -> f64 {
        self.given.get(&place).into_iter().flatten().map(|it| it.1 * it.1).sum::<f64>().sqrt() / 4.0
    }
}

/// One node of a scene, at one position.
#[derive(Clone)]
pub struct Site<'a> {
    pub scene: &'a Scene<'a>,
    pub slot: Slot,
    pub node: &'a Node,
    pub config: &'a Config,
    pub position: usize,
    pub chunk: Range<usize>,
}

impl<'a> Site<'a> {
    pub fn new(scene: &'a Scene<'a>, slot: Slot, position: usize) -> Site<'a> {
        let (node, chunk) = (&scene.nodes()[slot], scene.chunk(position));
        Site { scene, slot, node, config: scene.config(), position, chunk }
    }

    /// The same node at another position.
    pub fn at(&self, position: usize) -> Site<'a> {
        Site::new(self.scene, self.slot, position)
    }

    pub fn place(&self) -> Place {
        self.node.place(self.position)
    }

    /// How many tokens of its chunk come before it.
    pub fn index_in_chunk(&self) -> usize {
        self.position - self.chunk.start
    }

    /// The last `count` positions, up to this one.
    pub fn last(&self, count: usize) -> Range<usize> {
        (self.position + 1).saturating_sub(count)..self.position + 1
    }

    /// The window of the attention that it is a step of.
    pub fn window(&self) -> usize {
        let scores = || self.scene.nodes()[*self.node.inputs.first()?].op.window();
        self.node.op.window().or_else(scores).unwrap_or(usize::MAX)
    }
}
