//! §X17: seeded sampling. Only the weights are floats; all sums and choices are in integers.

use std::cmp::Reverse;

use super::Ops;
use crate::float::Num;
use crate::{Hasher, Sampling};

/// The weight of the likeliest token.
const ONE: f64 = (1u64 << 32) as f64;

/// A token's id and its whole-number weight.
pub type Candidate = (usize, u64);

/// §X17, steps 1 to 3: the best `top_k` tokens, best first, with their weights.
pub fn candidates(ops: &impl Ops, logits: &[f32], sampling: &Sampling) -> Vec<Candidate> {
    // Floats order like these integers, and the two zeros are equal.
    let rank = |logit: f32| logit.abs().to_bits() as i32 * if logit < 0.0 { -1 } else { 1 };
    let mut order: Vec<_> =
        logits.iter().enumerate().map(|(id, &l)| (Reverse(rank(ops.num(l).get())), id)).collect();
    let top_k = sampling.top_k as usize;
    if (1..order.len()).contains(&top_k) {
        order.select_nth_unstable(top_k);
        order.truncate(top_k);
    }
    order.sort_unstable();

    let Some(&(top, best)) = order.first() else { return Vec::new() };
    let weight =
        |id: usize| ops.exp(((ops.num(logits[id]) - logits[best]) / sampling.temperature).get());
    let whole =
        |&(rank, id)| (id, if rank == top { ONE } else { f64::from(weight(id)) * ONE } as u64);
    order.iter().map(whole).collect()
}

/// §X17, step 4: the fewest leading candidates that hold `top_p` of the weight.
pub fn nucleus(candidates: &[Candidate], top_p: f32) -> &[Candidate] {
    let needed = (f64::from(top_p) * ONE) as u128 * total(candidates);
    let last = running_sums(candidates).position(|sum| sum << 32 >= needed);
    last.map_or(candidates, |last| &candidates[..=last])
}

/// §X17, step 5: the random number of one step.
pub fn random(seed: u64, step: u64) -> u64 {
    let digest = Hasher::default().bytes(&seed.to_le_bytes()).bytes(&step.to_le_bytes()).finish();
    digest.0[..8].iter().rfold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// §X17, step 6: the candidate in whose share `random` falls.
pub fn draw(candidates: &[Candidate], random: u64) -> usize {
    let target = (u128::from(random) * total(candidates)) >> 64;
    running_sums(candidates).position(|sum| sum > target).map_or(0, |index| candidates[index].0)
}

/// §X17: the token of one step.
pub fn sample(ops: &impl Ops, logits: &[f32], sampling: &Sampling, step: u64) -> usize {
    draw(nucleus(&candidates(ops, logits, sampling), sampling.top_p), random(sampling.seed, step))
}

fn running_sums(candidates: &[Candidate]) -> impl Iterator<Item = u128> {
    candidates.iter().scan(0, |sum, &(_, weight)| {
        *sum += u128::from(weight);
        Some(*sum)
    })
}

fn total(candidates: &[Candidate]) -> u128 {
    running_sums(candidates).last().unwrap_or(0)
}
