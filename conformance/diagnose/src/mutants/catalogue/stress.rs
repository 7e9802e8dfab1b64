//! Faults that show only past some size, or after some other request.

use samebits_decoder::Stage::{AttnOut, KRope, Probs, QRope, Scores};
use samebits_decoder::{Model, Op};

use crate::edit::{Location, Part, Site, map_heads, mask, values};
use crate::mutants::{Mutant, Reach};

fn chunk_ends_at(count: usize) -> Mutant {
    let cause = format!("attention gives zeros after the first {count} tokens of a chunk");
    let zeros = values(Part::Result, move |probs, site| {
        if site.at.index_in_chunk() >= count {
            probs.fill(0.0);
        }
    });
    Mutant::edit(&format!("chunk-ends-at-{count}"), "X7", &cause, &[Probs], zeros)
}

fn turn_back_later_pairs(turned: &mut [f32], site: &Site) {
    let Op::Rope(rope) = site.op else { return };
    let is_later = |at: &usize| at % rope.head_dim % rope.pairs.max(1) >= 32;
    (0..turned.len()).filter(is_later).for_each(|at| turned[at] = site.args.inputs[0][at]);
}

fn same_shape(a: &Model, b: &Model) -> bool {
    let mut config = a.config().clone();
    (config.eps, config.theta) = (b.config().eps, b.config().theta);
    config == *b.config()
}

pub fn all() -> Vec<Mutant> {
    let misses_its_key = mask(|seen, Site { at: Location { chunk, .. }, .. }| {
        let misses = chunk.len() == 1 && chunk.start > 0 && chunk.start % 256 == 0;
        seen.start..seen.end - usize::from(misses)
    });
    let stops_at_block = mask(|seen, Site { at: Location { chunk, .. }, .. }| {
        match chunk.len() > 1 && chunk.start > 0 {
            true => seen.start..seen.end.min((chunk.start + 1).next_multiple_of(16)),
            false => seen,
        }
    });
    let groups_of_8 = map_heads(|it, head| (head / (it.query / it.kv).min(8)).min(it.kv - 1));
    let narrow_step = values(Part::Result, |all, site| {
        let heads = all.chunks_mut(site.config.head_dim()).filter(|_| site.at.chunk.len() == 1);
        heads.for_each(|head| head.iter_mut().skip(128).for_each(|x| *x = 0.0));
    });
    let all = mutants! {
        "step-writes-128" "9.4" "a step writes only 128 dimensions of a head":
            [AttnOut] => narrow_step;
        "step-misses-new-block" "3.5" "a step at a block's start misses its key":
            [Probs] => misses_its_key;
        "chunk-stays-in-block" "X7" "a later chunk's keys stop at a block's end":
            [Probs] => stops_at_block;
        "groups-of-8" "9.1" "at most 8 query heads share a KV head":
            [Scores, AttnOut] => groups_of_8;
        "rope-32-pairs" "7.4" "only a head's first 32 pairs are rotated":
            [QRope, KRope] => values(Part::Result, |x, at| turn_back_later_pairs(x, at));
        "ids-16-bits" "4" "token ids are cut to 16 bits":
            outside.chunk = Some(|_, _, ids| ids.iter_mut().for_each(|id| *id &= 0xFFFF));
        "cache-not-cleared" "12.4" "a longer request's end stays in the cache":
            outside.leftover = Some(|previous, now| previous.get(now.len()..).unwrap_or_default());
        "weights-kept" "12.4" "a model of the same shape is not loaded":
            outside.reload = Some(|previous, model| {
                if same_shape(previous, model) {
                    *model = previous.clone();
                }
            });
        "angles-kept" "12.4" "a model of the same shape keeps the old angles":
            outside.reload = Some(|previous, model| {
                if same_shape(previous, model) {
                    model.parts_mut().0.theta = previous.config().theta;
                }
            });
    };
    super::reaching(Reach::Stress, [8, 32, 64].map(chunk_ends_at).into_iter().chain(all).collect())
}
