//! Probe models: checkpoints whose logits display one op each (`docs/probes.md`).
//!
//! Every weight is zero but for unit gains and what a probe sets. The op under test writes its
//! readings into the first channels of the stream, and the head shows each of them twice, once with
//! each sign. Every other logit is 0. So the 20 greatest log-probabilities hold every reading, its
//! sign, and a zero to measure it from.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::floats::{Generator, Sign};
use super::more_probes;

pub(super) const READINGS: usize = 19;
const HEAD: usize = 64;
/// The first of the channels that say which token it is.
pub(super) const MARKS: usize = 32;
/// A channel that is the same in every token. It is large, so the norms hardly vary.
const ANCHOR: (usize, f32) = (255, 16.0);
/// The dimension of a head that RoPE turns least.
const STILL: usize = HEAD / 2 - 1;
/// The length of the sum whose order `Probe::Sums` shows, and the size of its usual term.
pub const SUMMED: (usize, f32) = (256, 1.0 / (1 << 24) as f32);

/// In the order in which they depend on one another: everything is read through the final norm, and
/// RoPE through the scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Probe {
    Norm,
    InnerNorms,
    Activation,
    Cache,
    Mask,
    Causal,
    Window,
    Scores,
    Heads,
    Rope,
    RopeScaling,
    Biases,
    LayerNorm,
    Gelu,
    Softcaps,
    Multipliers,
    Sinks,
    Router,
    Yarn,
    YarnBounds,
    Blocks,
    Sums,
}

/// A model that is being filled in.
#[derive(Debug)]
pub struct Sheet {
    pub hidden: usize,
    pub layers: usize,
    pub kv_heads: usize,
    pub vocab: usize,
    pub config: Value,
    layer: usize,
    /// By the end of a tensor's name: its values so far, row after row.
    tensors: BTreeMap<String, Vec<f32>>,
}

impl Sheet {
    pub const INTERMEDIATE: usize = 256;

    /// The constants are no engine's defaults, so that an engine that does not read them shows it.
    pub(super) fn new(hidden: usize, kv_heads: usize) -> Sheet {
        let config = json!({
            "rms_norm_eps": 4e-5,
            "rope_theta": 50000.0,
            "max_position_embeddings": 2048,
            "tie_word_embeddings": false,
        });
        let tensors = BTreeMap::new();
        let mut sheet =
            Sheet { hidden, layers: 1, kv_heads, vocab: 256, config, layer: 0, tensors };
        for reading in 0..READINGS {
            sheet.set("lm_head", reading, reading, 1.0);
            sheet.set("lm_head", READINGS + reading, reading, -1.0);
        }
        sheet
    }

    pub fn heads(&self) -> usize {
        self.hidden / HEAD
    }

    /// The values of a tensor.
    pub fn tensor(&self, name: &str, len: usize) -> Vec<f32> {
        let set = self.tensors.iter().find(|(key, _)| name.ends_with(*key));
        let mut values = set.map(|(_, values)| values.clone()).unwrap_or_default();
        values.resize(len, if name.ends_with("norm.weight") { 1.0 } else { 0.0 });
        values
    }

    pub(super) fn put(&mut self, name: String, at: usize, new: &[f32]) {
        let values = self.tensors.entry(name).or_default();
        values.resize(values.len().max(at + new.len()), 0.0);
        values[at..][..new.len()].copy_from_slice(new);
    }

    pub(super) fn set(&mut self, matrix: &str, row: usize, col: usize, value: f32) {
        let (name, cols) = match matrix {
            "embed_tokens" | "lm_head" => (matrix.into(), self.hidden),
            "gate" | "up" => (format!("{}.mlp.{matrix}_proj", self.layer), self.hidden),
            "router" => ("router".into(), self.hidden),
            "experts.gate" | "experts.up" => (format!("{matrix}_proj"), self.hidden),
            "experts.down" => ("experts.down_proj".into(), Sheet::INTERMEDIATE),
            "down" => (format!("{}.mlp.down_proj", self.layer), Sheet::INTERMEDIATE),
            _ => (format!("{}.self_attn.{matrix}_proj", self.layer), self.hidden),
        };
        self.put(name + ".weight", row * cols + col, &[value]);
    }

    /// Makes one row of a projection the same for every token.
    pub(super) fn constant(&mut self, matrix: &str, row: usize, value: f32) {
        self.set(matrix, row, ANCHOR.0, value / ANCHOR.1);
    }

    /// Gives every token the anchor, and each of the first few after 0 a mark of its own.
    pub(super) fn mark_tokens(&mut self) {
        (0..self.vocab).for_each(|token| self.set("embed_tokens", token, ANCHOR.0, ANCHOR.1));
        (1..32).for_each(|token| self.set("embed_tokens", token, MARKS + token, 1.0));
    }

    /// Token 1 and those after it get random channels, each token of one size. Most are positive, so
    /// that a norm that subtracts the mean shows it.
    pub(super) fn embed_at_sizes(&mut self, first_channel: usize, exponents: &[i32]) {
        for (token, &exponent) in (1..).zip(exponents) {
            let mut row =
                random(&format!("token {token}"), self.hidden - first_channel, [exponent; 2]);
            row.iter_mut().step_by(4).for_each(|x| *x = -*x);
            self.put("embed_tokens.weight".into(), token * self.hidden + first_channel, &row);
        }
    }

    pub(super) fn random_gain(&mut self, norm: &str) {
        self.put(format!("{norm}.weight"), 0, &random(norm, self.hidden, [-1, 0]));
    }

    /// Shows, from channel `to` on, how much weight head 0 gives to the channels after `from`.
    pub(super) fn show_weights(&mut self, from: usize, to: usize, gain: f32) {
        for reading in 0..READINGS {
            self.set("v", reading, from + reading, 1.0);
            self.set("o", to + reading, reading, gain);
        }
    }
}

fn random(seed: &str, len: usize, exponents: [i32; 2]) -> Vec<f32> {
    let exponents = Some(exponents);
    let generator = Generator { exponents, sign: Sign::Plus, bf16: true, ..Generator::default() };
    generator.generate(seed, len).unwrap_or_default()
}

impl Probe {
    pub fn sheet(self) -> Sheet {
        let mut sheet = match self {
            Probe::Heads => Sheet::new(512, 2),
            Probe::LayerNorm | Probe::Gelu => Sheet::new(256, 4),
            _ => Sheet::new(256, 1),
        };
        let it = &mut sheet;
        match self {
            Probe::Norm => {
                it.embed_at_sizes(0, &[-12, -10, -9, -8, -7, -6, -3, 0, 5, 9, 12]);
                it.random_gain("model.norm");
            }
            Probe::InnerNorms => inner_norms(it),
            Probe::Activation => activation(it),
            Probe::Mask => mask(it),
            Probe::Causal => causal(it),
            Probe::Window => {
                mask(it);
                (it.config["model_type"], it.config["sliding_window"]) =
                    ("mistral".into(), 8.into());
            }
            Probe::Scores => scores(it),
            Probe::Heads => heads(it),
            Probe::Rope => rope(it, [0, 6, 12, 20]),
            Probe::RopeScaling => {
                rope(it, [2, 5, 7, 9]);
                it.config["rope_scaling"] = json!({
                    "rope_type": "llama3", "factor": 32.0, "low_freq_factor": 1.0,
                    "high_freq_factor": 4.0, "original_max_position_embeddings": 64,
                });
            }
            Probe::Biases => biases(it),
            Probe::Cache => {
                it.embed_at_sizes(MARKS, &[0, 1, 0, 1, 0, 1]);
                (0..HEAD).for_each(|row| it.set("v", row, MARKS + row, 1.0));
                (0..READINGS).for_each(|reading| it.set("o", reading, reading, 1.0));
            }
            Probe::LayerNorm => more_probes::layer_norm(it),
            Probe::Gelu => more_probes::gelu(it),
            Probe::Softcaps => more_probes::softcaps(it),
            Probe::Multipliers => more_probes::multipliers(it),
            Probe::Sinks => more_probes::sinks(it),
            Probe::Router => more_probes::router(it),
            Probe::Yarn => more_probes::yarn(it, true),
            Probe::YarnBounds => more_probes::yarn(it, false),
            Probe::Blocks => more_probes::blocks(it),
            Probe::Sums => sums(it),
        }
        sheet
    }
}

/// Half the readings pass through each norm. They come back as small as they went in, so the final
/// norm does not undo what these did.
fn inner_norms(it: &mut Sheet) {
    it.embed_at_sizes(MARKS, &[-9, -8, -7, -5]);
    it.random_gain("input_layernorm");
    it.random_gain("post_attention_layernorm");
    for reading in 0..READINGS {
        if reading < READINGS / 2 {
            it.set("v", reading, MARKS + reading, 1.0);
            it.set("o", reading, reading, 1.0 / 128.0);
        } else {
            it.set("gate", reading, 2 * MARKS + reading, 1.0);
            it.set("up", reading, 3 * MARKS + reading, 1.0);
            it.set("down", reading, reading, 1.0 / 128.0);
        }
    }
}

/// Each token puts the gates near one value, so that the small results keep their precision.
fn activation(it: &mut Sheet) {
    // The middle gate, the step between gates, and an `up` that brings the result near 1.
    let rungs: [(f32, f32, f32); 10] = [
        (-3.0, 1.0 / 64.0, 8.0),
        (-2.0, 1.0 / 32.0, 4.0),
        (-1.0, 1.0 / 32.0, 4.0),
        (0.0, 1.0 / 16.0, 4.0),
        (1.0, 1.0 / 32.0, 1.0),
        (2.0, 1.0 / 16.0, 0.5),
        (4.0, 1.0 / 8.0, 0.25),
        (8.0, 1.0 / 4.0, 0.125),
        (16.0, 1.0 / 2.0, 0.0625),
        (0.0, 16.0, 1.0 / 64.0),
    ];
    for (token, (middle, step, up)) in (1..).zip(rungs) {
        // One channel of 16 in 256 comes through a norm as it is.
        it.set("embed_tokens", token, MARKS + token, 16.0);
        for reading in 0..READINGS {
            let gate = middle + step * (reading as f32 - 9.0);
            it.set("gate", reading, MARKS + token, gate / 16.0);
            it.set("up", reading, MARKS + token, up / 16.0);
            it.set("down", reading, reading, 1.0);
        }
    }
}

/// Every score is 0, so a reading is the share that one token has of the positions that are seen.
pub(super) fn mask(it: &mut Sheet) {
    it.mark_tokens();
    it.show_weights(MARKS + 1, 0, 8.0);
}

/// The last token of a chunk sees all of it anyway. So a second layer gathers what the others saw.
fn causal(it: &mut Sheet) {
    it.mark_tokens();
    it.show_weights(MARKS + 1, 2 * MARKS, 1.0);
    (it.layers, it.layer) = (2, 1);
    it.show_weights(2 * MARKS, 0, 8.0);
}

/// The keys of the first tokens are a ladder, and the readings are their weights. Three more tokens
/// have ever larger queries, and four give themselves scores of ±128 and ±32,768.
pub(super) fn scores(it: &mut Sheet) {
    it.mark_tokens();
    it.show_weights(MARKS + 1, 0, 4.0);
    for token in 1..=READINGS {
        it.set("q", STILL, MARKS + token, 2.0);
        it.set("k", STILL, MARKS + token, (token as f32 - 3.0) / 2.0);
    }
    for (token, q, k) in [
        (20, 1.0, 0.0),
        (21, 4.0, 0.0),
        (22, 16.0, 0.0),
        (23, 32.0, 32.0),
        (24, 32.0, -32.0),
        (25, 512.0, 512.0),
        (26, 512.0, -512.0),
    ] {
        it.set("q", STILL, MARKS + token, q);
        it.set("k", STILL, MARKS + token, k);
    }
    (23..=26).for_each(|token| it.set("v", token - 20, MARKS + token, 0.25));
}

/// Each head has two readings: which KV head's values it reads, and which one's keys.
fn heads(it: &mut Sheet) {
    it.mark_tokens();
    for (kv_head, sign) in [(0, 1.0), (1, -1.0)] {
        it.constant("v", kv_head * HEAD, sign / 2.0 + 1.0);
        it.set("v", kv_head * HEAD + 1, MARKS + 1, 1.0);
        it.set("k", kv_head * HEAD + STILL, MARKS + 1, 2.0 * sign);
    }
    for head in 0..it.heads() {
        it.constant("q", head * HEAD + STILL, 1.0 + head as f32 / 4.0);
        (0..2).for_each(|part| it.set("o", 2 * head + part, head * HEAD + part, 1.0));
    }
}

/// Each head listens to one pair of dimensions, so its scores are the cosine of that pair's angle.
/// The readings are its weights for the tokens 1 to 5. Token 0 only fills positions, and scores low.
pub(super) fn rope(it: &mut Sheet, pairs: [usize; 4]) {
    it.mark_tokens();
    it.constant("k", STILL, -16.0);
    for token in 1..=5 {
        it.set("k", STILL, MARKS + token, 16.0);
        it.set("v", token, MARKS + token, 1.0);
    }
    for (head, pair) in pairs.into_iter().enumerate() {
        it.constant("q", head * HEAD + STILL, 4.0);
        it.constant("q", head * HEAD + pair, 3.0);
        // The key is an eighth of a turn ahead, so that the direction shows.
        [pair, pair + HEAD / 2].into_iter().for_each(|row| it.constant("k", row, 4.0));
    }
    for reading in 0..READINGS {
        it.set("o", reading, reading / 5 * HEAD + reading % 5 + 1, 4.0);
    }
}

/// As for RoPE, but some queries and keys are biases, and so is a part of each value.
fn biases(it: &mut Sheet) {
    let pairs = [0, 2, 4, 6];
    rope(it, pairs);
    it.config["model_type"] = "qwen2".into();
    for head in [0, 2] {
        it.constant("q", head * HEAD + pairs[head], 0.0);
        it.put("q_proj.bias".into(), head * HEAD + pairs[head], &[3.0]);
    }
    for pair in [pairs[1], pairs[2]] {
        it.constant("k", pair, 0.0);
        it.put("k_proj.bias".into(), pair, &[4.0]);
    }
    it.put("v_proj.bias".into(), 1, &[0.25, -0.125, 0.125, -0.25, 0.0625]);
}

/// The row of the head in which two terms of the sum are huge, and cancel.
pub fn row_of_pair(first: usize, second: usize) -> usize {
    second * (second - 1) / 2 + first
}

/// The head is tied, and has a row for each pair of terms. The last token is all ones, once normed.
/// Both sizes of term are at the ends of f16's range.
fn sums(it: &mut Sheet) {
    let (terms, small) = SUMMED;
    (it.vocab, it.config["tie_word_embeddings"]) = (terms * terms / 2, true.into());
    it.put("embed_tokens.weight".into(), 0, &vec![small; (it.vocab - 1) * terms]);
    it.put("embed_tokens.weight".into(), (it.vocab - 1) * terms, &vec![16.0; terms]);
    let name = "embed_tokens.weight";
    for (first, second) in
        (1..terms).flat_map(|second| (0..second).map(move |first| (first, second)))
    {
        let row = row_of_pair(first, second) * terms;
        it.put(name.into(), row + first, &[32768.0]);
        it.put(name.into(), row + second, &[-32768.0]);
    }
}

#[test]
fn every_weight_is_exact_in_both_16_bit_types() {
    use Probe::*;
    let all = [
        Norm,
        InnerNorms,
        Activation,
        Mask,
        Causal,
        Window,
        Scores,
        Heads,
        Rope,
        RopeScaling,
        Biases,
        Cache,
        LayerNorm,
        Gelu,
        Softcaps,
        Multipliers,
        Sinks,
        Router,
        Yarn,
        YarnBounds,
        Blocks,
        Sums,
    ];
    for probe in all {
        for (name, values) in probe.sheet().tensors {
            let is_exact = |&x: &f32| {
                half::f16::from_f32(x).to_f32() == x && half::bf16::from_f32(x).to_f32() == x
            };
            assert!(values.iter().all(is_exact), "{probe:?}: {name}");
        }
    }
}
