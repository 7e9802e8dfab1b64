//! Faults in how the extensions are loaded, and in sampling and stopping (`spec/extensions.md`).

use samebits_decoder::Stage::{KProj, QProj, Route};
use samebits_decoder::ops::Matrix;
use samebits_decoder::ops::sample::{self, candidates, draw, nucleus, random};
use samebits_decoder::{Model, Sampling, Spec, Tensor, Weighting};

use crate::edit::set;
use crate::mutants::{Mutant, Reach};

fn deal_rows(model: &mut Model) {
    let (config, nodes, tensors) = model.parts_mut();
    let head_dim = config.head_dim();
    let source = |row: usize| row - row % head_dim + row % head_dim / 2 + row % 2 * (head_dim / 2);
    for node in nodes.iter().filter(|node| matches!(node.stage, QProj | KProj)) {
        let Tensor::Matrix(matrix) = &mut tensors[node.weights[0].id] else { continue };
        let rows = (0..matrix.rows()).flat_map(|row| matrix.row(&Spec, source(row)));
        *matrix = Matrix::from_f32(matrix.cols(), rows.collect()).unwrap_or(matrix.clone());
    }
}

fn changed(sampling: &Sampling, change: impl FnOnce(&mut Sampling)) -> Sampling {
    let mut sampling = *sampling;
    change(&mut sampling);
    sampling
}

pub fn all() -> Vec<Mutant> {
    // Of the families with experts, only Qwen3 has that key, and norms of q and k.
    let inverted = set!(Route, |it, site| if site.config.extensions.qk_norm {
        let divides = it.weighting == Weighting::Renormalised;
        it.weighting = if divides { Weighting::AmongAll } else { Weighting::Renormalised };
    });
    let all = mutants! {
        "topk-flag-inverted" "X44" "`norm_topk_prob` is read the wrong way round":
            [Route] => inverted;
        "gguf-rows-left-dealt" "X37" "the rows of q and k are used in a GGUF file's order":
            outside.gguf = Some(deal_rows);
        "head-dim-ignored" "X11" "the head size is taken to be hidden / heads":
            outside.file =
                Some((samebits_checkpoint::CONFIG_FILE, |config| config["head_dim"] = ().into()));
        "text-config-ignored" "X64" "the eps in `text_config` is ignored":
            outside.file = Some((samebits_checkpoint::CONFIG_FILE, |config| {
                config.pointer_mut("/text_config/rms_norm_eps").map(serde_json::Value::take);
            }));
        "fork-shares-the-cache" "X71" "a fork shares its cache with the original":
            outside.forks_by_reference = true;
        "sample-counter-from-1" "X17" "the generator's steps count from 1":
            op.sample =
                Some(|ops, logits, sampling, step| sample::sample(ops, logits, sampling, step + 1));
        "sample-seed-32-bits" "X17" "the seed is cut to 32 bits":
            op.sample = Some(|ops, logits, sampling, step| {
                sample::sample(ops, logits, &changed(sampling, |s| s.seed &= 0xFFFF_FFFF), step)
            });
        "sample-ties-to-last" "X17" "of equal logits, the higher id comes first":
            op.sample = Some(|ops, logits, sampling, step| {
                let reversed: Vec<f32> = logits.iter().rev().copied().collect();
                logits.len() - 1 - sample::sample(ops, &reversed, sampling, step)
            });
        "sample-in-id-order" "X17" "the draw walks the tokens by id, not by rank":
            op.sample = Some(|ops, logits, sampling, step| {
                let mut kept = nucleus(&candidates(ops, logits, sampling), sampling.top_p).to_vec();
                kept.sort_unstable();
                draw(&kept, random(sampling.seed, step))
            });
        "top-p-before-top-k" "X17" "top-p is measured against all tokens, before top-k":
            op.sample = Some(|ops, logits, sampling, step| {
                let all = candidates(ops, logits, &changed(sampling, |s| s.top_k = 0));
                let kept = nucleus(&all, sampling.top_p)
                    .len()
                    .min(candidates(ops, logits, sampling).len());
                draw(&all[..kept], random(sampling.seed, step))
            });
        "top-p-drops-last" "X17" "the token that reaches top-p is dropped":
            op.sample = Some(|ops, logits, sampling, step| {
                let all = candidates(ops, logits, sampling);
                let kept = nucleus(&all, sampling.top_p).len() - usize::from(sampling.top_p < 1.0);
                draw(&all[..kept.max(1)], random(sampling.seed, step))
            });
        "witness-no-sampling" "X17 12.1" "the witness lacks the sampling parameters":
            outside.transcript = Some(|transcript| transcript.decoding.sampling = None);
        "stop-first-id-only" "X18" "only the first of the stop tokens stops the decode":
            outside.decoding = Some(|decoding| decoding.stop.truncate(1));
        "stop-token-dropped" "X18" "the token that stops the decode is left out":
            outside.transcript = Some(|transcript| {
                transcript.steps.pop_if(|(_, token)| transcript.decoding.stop.contains(token));
            });
    };
    super::reaching(Reach::OutsidePass, all)
}
