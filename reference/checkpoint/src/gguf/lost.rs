//! §X37: what of a model a GGUF file cannot express.

use samebits_decoder::ops::Frequencies;
use samebits_decoder::{Config, Graph, Node, Recurrence, Routing, Spec};

use super::architecture::{Architecture, Block};
use crate::family::gemma4::REUSING;

pub fn frequencies(config: &Config) -> Vec<f32> {
    Frequencies::new(&Spec, config).values
}

/// What a file would lack of a model, if `read` is what it would give.
pub fn lost(architecture: &Architecture, graph: &Graph, read: &Graph) -> Option<&'static str> {
    let (config, theirs) = (graph.config(), &read.config().extensions);
    let ours = &config.extensions;
    let is_near = |a: Option<f32>, b: Option<f32>| {
        a == b || a.zip(b).is_some_and(|(a, b)| (a / b - 1.0).abs() < 1e-6)
    };
    let in_any_order = |it: &Recurrence| {
        let mut it = it.clone();
        it.heads.iter_mut().for_each(|heads| heads.take_turns = false);
        Some(it).filter(|it| !it.layers.is_empty())
    };
    let (turns, their_turns) = (frequencies(config), frequencies(read.config()));
    let turns_alike = turns.iter().zip(&their_turns).all(|(&a, &b)| is_near(Some(a), Some(b)));
    let wiring = |node: &Node| (node.layer, node.stage, node.shape, node.weights.len());
    let lost = [
        (
            "sliding windows",
            ours.windowed != theirs.windowed
                || (!ours.windowed.is_empty() && ours.window != theirs.window),
        ),
        ("own head", architecture.name == "gemma2" && !config.tied),
        ("activation", ours.activation != theirs.activation),
        ("scale of the scores", !is_near(ours.score_scale, theirs.score_scale)),
        ("lack of a cap", (ours.score_cap, ours.logit_cap) != (theirs.score_cap, theirs.logit_cap)),
        ("routing of experts", ours.experts != theirs.experts),
        ("RoPE", ours.pairing != theirs.pairing || !is_near(ours.rope_gain, theirs.rope_gain)),
        (
            "recurrent layers",
            ours.recurrence.as_ref().and_then(in_any_order)
                != theirs.recurrence.as_ref().and_then(in_any_order),
        ),
        ("RoPE frequencies", !turns_alike),
        ("layers", !graph.nodes().iter().map(wiring).eq(read.nodes().iter().map(wiring))),
    ];
    lost.into_iter().find(|it| it.1).map(|it| it.0).or_else(|| ruled_out(architecture, config))
}

/// What the keys could say, but llama.cpp's definition of the architecture rules out.
fn ruled_out(architecture: &Architecture, config: &Config) -> Option<&'static str> {
    let more = &config.extensions;
    let heads = more.recurrence.as_ref().and_then(|it| it.heads);
    let keeps_all = |routing| match routing {
        Routing::Sigmoid { rule, .. } => rule.groups > 1 && rule.kept_groups == rule.groups,
        _ => false,
    };
    let ruled_out = [
        (
            "keys and values of two sizes",
            matches!(architecture.block, Block::DeltaNet { .. })
                && heads.is_some_and(|it| it.key_dim != it.value_dim),
        ),
        (
            "Mamba that is not twice as wide as the stream",
            architecture.block == Block::Mamba
                && heads.is_some_and(|it| it.values() != 2 * config.hidden),
        ),
        ("groups of experts, all kept", more.experts.iter().any(|it| keeps_all(it.routing))),
        (
            "single layer with keys of its own",
            more.own.get(REUSING).is_some_and(|it| config.layers < it.len() + 2),
        ),
    ];
    ruled_out.into_iter().find(|it| it.1).map(|it| it.0)
}
