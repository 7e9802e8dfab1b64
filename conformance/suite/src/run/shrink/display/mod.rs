//! Displays: the smallest case's config and requests, with weights that show what attention did.
//!
//! Each token's embedding is one channel of the stream, and the head shows every channel as a logit.
//! Attention reads the first half of the channels, and writes to the second.

mod keys;
mod positions;

pub use keys::{keys_seen, ranges};
pub use positions::turns;
use samebits_decoder::ops::attention::Heads;
use samebits_decoder::{Graph, Place, Stage};
use samebits_diagnose::Records;

use super::bench::Bench;
use super::trial::Trial;
use crate::scenario::{Entry, Scenario, Size};

/// A channel that no token has, to measure the others from. LayerNorm moves them all alike.
const ZERO: usize = 2;

/// One head of one layer.
struct Display<'t> {
    trial: &'t Trial,
    graph: &'t Graph,
    layer: usize,
    head: usize,
    /// How many channels are read, and as many are written.
    channels: usize,
    entries: Vec<Entry>,
}

impl<'t> Display<'t> {
    /// The first head and the last, of each layer whose attention is live.
    fn all(trial: &'t Trial) -> Vec<Display<'t>> {
        let (Some(graph), scenario) = (&trial.model.graph, &trial.scenario) else {
            return Vec::new();
        };
        let layers = graph.nodes().iter().filter(|it| it.stage == Stage::Scores).map(|it| it.layer);
        // The weights are set by Llama's names and sizes.
        let config = graph.config();
        let is_plain = |layer: usize| {
            let has_values = graph.node(Place::new(0, layer, Stage::VProj)).is_some();
            let Heads { kv, dim, .. } = config.heads_in(layer);
            has_values
                && config.extensions.latent.is_none()
                && (kv, dim) == (config.kv_heads, config.head_dim())
        };
        let layers = layers
            .filter(|&it| is_plain(it) && !scenario.recipe.weights.idle.contains(&(it, false)))
            .take(2);
        let mut heads = vec![0, scenario.size(Size::Heads) - 1];
        heads.dedup();
        let channels = (scenario.size(Size::Hidden).min(scenario.size(Size::Vocab)) / 2)
            .min(scenario.size(Size::HeadWidth));
        let display = |layer, head| Display {
            trial,
            graph,
            layer,
            head,
            channels: channels.min(16),
            entries: Vec::new(),
        };
        layers.flat_map(|layer| heads.iter().map(move |&head| display(layer, head))).collect()
    }

    fn set(&mut self, tensor: &str, row: usize, col: usize, value: f32) {
        self.entries.push((
            format!("model.layers.{}.self_attn.{tensor}.weight", self.layer),
            row,
            col,
            value,
        ));
    }

    /// One element of a projection has this value for one token, in every head that might be read.
    fn project(&mut self, tensor: &str, element: usize, token: usize, value: f32) {
        let config = self.graph.config();
        for head in 0..if tensor == "q_proj" { config.heads } else { config.kv_heads } {
            self.set(tensor, head * config.head_dim() + element, token, value);
            self.set(tensor, head * config.head_dim() + element, ZERO, -value);
        }
    }

    /// Attention's weight on a token counts towards a reading.
    fn count(&mut self, token: usize, reading: usize) {
        let config = self.graph.config();
        self.project("v_proj", reading, token, 1.0);
        let small = (4.0 * config.hidden as f32).sqrt().recip();
        self.set("o_proj", self.channels + reading, self.head * config.head_dim() + reading, small);
    }

    /// The wrong sequence's last position, and the first that it should see.
    fn positions(&self) -> Option<[usize; 2]> {
        let last = self.trial.worst()?.0.positions() - 1;
        let scores = self
            .graph
            .nodes()
            .iter()
            .find(|it| (it.layer, it.stage) == (self.layer, Stage::Scores))?;
        Some([(last + 1).saturating_sub(scores.shape.window()), last])
    }

    /// Such as "position 9", or "position 9, in head 3 of layer 1,".
    fn query(&self, position: usize) -> String {
        let config = self.graph.config();
        let head = (config.heads > 1).then(|| format!("head {}", self.head));
        let layer = (config.layers > 1).then(|| format!("layer {}", self.layer));
        match Vec::from_iter(head.into_iter().chain(layer)).join(" of ") {
            place if place.is_empty() => format!("position {position}"),
            place => format!("position {position}, in {place},"),
        }
    }

    fn scenario(&self, other: usize, token_at: impl Fn(usize) -> usize) -> Option<Scenario> {
        let worst = self.trial.answer.as_ref().ok()?.worst;
        let shown = (0..2 * self.channels).flat_map(|it| {
            ["model.embed_tokens.weight", "lm_head.weight"].map(|name| (name.into(), it, it, 1.0))
        });
        let scenario = self
            .trial
            .scenario
            .with_model(|it| it.weights.entries = shown.chain(self.entries.clone()).collect());
        Some(scenario.with_requests(|schedule| {
            for (index, chunks) in schedule.all_mut().enumerate() {
                let ids = chunks.iter_mut().flatten().enumerate();
                ids.for_each(|(at, id)| {
                    *id = if index == worst { token_at(at) } else { other } as u32
                });
            }
        }))
    }

    /// The expected readings at the last position, and the decoder's. Every other sequence has only the
    /// token `other`.
    fn read(
        &self,
        bench: &mut Bench,
        other: usize,
        token_at: impl Fn(usize) -> usize,
    ) -> Option<[Vec<f64>; 2]> {
        let trial = bench.ask(&self.scenario(other, token_at)?, false)?;
        let (logits, worst) = (trial.answer.as_ref().ok()?, self.trial.answer.as_ref().ok()?.worst);
        let readings = |all: &[Records]| {
            let last = all[worst].values().next_back()?;
            // A server leaves out the least log-probabilities, which here are those of zero.
            let least =
                last.iter().copied().filter(|it| *it > f32::NEG_INFINITY).fold(f32::MAX, f32::min);
            let at = |reading: usize| f64::from(last[self.channels + reading].max(least));
            let all = Vec::from_iter((0..self.channels).map(|it| at(it) - at(ZERO)));
            last.iter().all(|it| !it.is_nan()).then_some(all)
        };
        Some([readings(&logits.expected)?, readings(&logits.found)?])
    }
}
