//! §X42: Granite, with and without experts.

use samebits_decoder::{Config, Weighting};

use super::keys::insist_on_silu;
use super::{Family, Has, LLAMA, experts};
use crate::error::Problem;
use crate::json::Json;
use crate::piece::{Piece, Wanted};

pub const GRANITE: Family = Family { name: "granite", constants, ..LLAMA };

pub const GRANITE_MOE: Family = Family {
    name: "granitemoe",
    constants: |json, config| {
        config.extensions.experts = Some(experts::read(json, config, Weighting::AmongChosen)?);
        constants(json, config)
    },
    pieces,
    mlp_bias: Has::Never,
    ..GRANITE
};

fn constants(json: &Json, config: &mut Config) -> Result<(), Problem> {
    let read = |key| Ok::<_, Problem>(json.float(key)?.or(Some(1.0)));
    let more = &mut config.extensions;
    more.embed_scale = read("/embedding_multiplier")?;
    more.score_scale = read("/attention_multiplier")?;
    more.residual_scale = read("/residual_multiplier")?;
    more.logit_divisor = read("/logits_scaling")?;
    insist_on_silu(json, config)
}

fn pieces(wanted: &Wanted) -> Vec<Piece> {
    let named = |name| wanted.renamed(&format!("block_sparse_moe.{name}"));
    vec![match wanted.tensor {
        "mlp.router" => named("router.layer"),
        "mlp.experts.gate_proj" | "mlp.experts.up_proj" => wanted.of_fused(named("input_linear")),
        "mlp.experts.down_proj" => named("output_linear"),
        _ => wanted.as_named(),
    }]
}
