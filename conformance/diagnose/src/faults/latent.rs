//! §X54: faults in latent attention.

use samebits_decoder::Op;
use samebits_decoder::Stage::*;
use samebits_decoder::ops::rope::Pairing;

use super::kind::Constant::Positive;
use super::kind::{FaultKind, Topic};
use super::{powers, stages_named};
use crate::edit::{BYPASS, set};

pub fn all() -> Vec<FaultKind> {
    let norms = [&["q_latent_norm", "kv_latent_norm"][..], &["q_latent_norm"], &["kv_latent_norm"]]
        .map(stages_named);
    let norm = Topic::new("latent norms", "X54", &norms);
    let pairs = |words: &str, from: Pairing, to: Pairing| {
        let change = set!(Rope, |it| if it.pairing == from {
            it.pairing = to
        });
        let is_latent = |op| matches!(op, Op::Rope(it) if matches!(it.pairing, Pairing::LastHalves | Pairing::LastNeighbours));
        Topic::new("RoPE layout", "X54", &[&[QRope, KRope]])
            .fixed(words, [change])
            .only_in(is_latent)
    };
    let without_gain = set!(Scores, |it, site| if site.config.extensions.latent.is_some() {
        it.scale = None
    });
    vec![
        norm.fixed(
            "the latents' norms have the config's eps, not 1e-6",
            [set!(RmsNorm, |it, site| it.eps = site.config.eps)],
        )
        .named("latent-eps-from-config"),
        norm.free(
            Positive(|_, _| powers(10.0, -9..=-2)),
            "the latents' norms have an eps of #, not 1e-6",
            |eps| [set!(RmsNorm, |it| it.eps = eps)],
        ),
        norm.fixed("the latents are not normalised", [BYPASS]),
        pairs(
            "RoPE turns halves, where latent attention turns neighbours",
            Pairing::LastNeighbours,
            Pairing::LastHalves,
        ),
        pairs(
            "RoPE turns neighbours, though `rope_interleave` is false",
            Pairing::LastHalves,
            Pairing::LastNeighbours,
        ),
        Topic::new("YaRN", "X54", &[&[Scores]])
            .fixed("the scores lack YaRN's gain for `mscale_all_dim`", [without_gain])
            .named("latent-yarn-gain-lost")
            .clauses("X54 X57"),
    ]
}
