//! §X39: Phi-3.

use super::{Family, Turning, UNBIASED, Windows};
use crate::piece::{Piece, Wanted};

pub const PHI3: Family = Family {
    name: "phi3",
    pieces,
    windows: Windows::All,
    context: 4096,
    turning: Turning::Share(1.0),
    window: None,
    eps: 1e-5,
    ..UNBIASED
};

fn pieces(wanted: &Wanted) -> Vec<Piece> {
    vec![match wanted.tensor {
        "self_attn.q_proj" | "self_attn.k_proj" | "self_attn.v_proj" => {
            wanted.of_fused(wanted.renamed("self_attn.qkv_proj"))
        }
        "mlp.gate_proj" | "mlp.up_proj" => wanted.of_fused(wanted.renamed("mlp.gate_up_proj")),
        _ => wanted.as_named(),
    }]
}
