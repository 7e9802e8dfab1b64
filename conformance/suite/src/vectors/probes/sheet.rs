//! A probe's weights and config, while they are being filled in.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::vectors::floats::{Generator, Sign};

pub(super) const READINGS: usize = 19;
pub(super) const HEAD: usize = 64;
/// The first of the channels that say which token it is.
pub(super) const MARKS: usize = 32;
/// A channel that is the same in every token. It is large, so the norms hardly vary.
const ANCHOR: (usize, f32) = (255, 16.0);

/// A model that is being filled in.
#[derive(Debug)]
pub struct Sheet {
    pub hidden: usize,
    pub layers: usize,
    pub kv_heads: usize,
    pub vocab: usize,
    pub config: Value,
    pub(super) layer: usize,
    /// By the end of a tensor's name: its values so far, row after row.
    pub(super) tensors: BTreeMap<String, Vec<f32>>,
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
