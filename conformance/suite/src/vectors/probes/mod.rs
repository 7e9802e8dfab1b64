//! Probe models: checkpoints whose logits display one op each (`docs/probes.md`).
//!
//! Every weight is zero but for unit gains and what a probe sets. The op under test writes its
//! readings into the first channels of the stream, and the head shows each of them twice, once with
//! each sign. Every other logit is 0. So the 20 greatest log-probabilities hold every reading, its
//! sign, and a zero to measure it from.

mod families;
mod llama;
mod sheet;

pub use llama::{SUMMED, row_of_pair};
use serde::Deserialize;
use serde_json::json;
pub use sheet::Sheet;
use sheet::{HEAD, MARKS, READINGS};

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
            Probe::InnerNorms => llama::inner_norms(it),
            Probe::Activation => llama::activation(it),
            Probe::Mask => llama::mask(it),
            Probe::Causal => llama::causal(it),
            Probe::Window => {
                llama::mask(it);
                (it.config["model_type"], it.config["sliding_window"]) =
                    ("mistral".into(), 8.into());
            }
            Probe::Scores => llama::scores(it),
            Probe::Heads => llama::heads(it),
            Probe::Rope => llama::rope(it, [0, 6, 12, 20]),
            Probe::RopeScaling => {
                llama::rope(it, [2, 5, 7, 9]);
                it.config["rope_scaling"] = json!({
                    "rope_type": "llama3", "factor": 32.0, "low_freq_factor": 1.0,
                    "high_freq_factor": 4.0, "original_max_position_embeddings": 64,
                });
            }
            Probe::Biases => llama::biases(it),
            Probe::Cache => {
                it.embed_at_sizes(MARKS, &[0, 1, 0, 1, 0, 1]);
                (0..HEAD).for_each(|row| it.set("v", row, MARKS + row, 1.0));
                (0..READINGS).for_each(|reading| it.set("o", reading, reading, 1.0));
            }
            Probe::LayerNorm => families::layer_norm(it),
            Probe::Gelu => families::gelu(it),
            Probe::Softcaps => families::softcaps(it),
            Probe::Multipliers => families::multipliers(it),
            Probe::Sinks => families::sinks(it),
            Probe::Router => families::router(it),
            Probe::Yarn => families::yarn(it, true),
            Probe::YarnBounds => families::yarn(it, false),
            Probe::Blocks => families::blocks(it),
            Probe::Sums => llama::sums(it),
        }
        sheet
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
