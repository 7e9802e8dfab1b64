//! §11.2 and §X17: choosing a token, without sorting the whole vocabulary.

use samebits_decoder::float::Num;
use samebits_decoder::ops::sample::random;
use samebits_decoder::{Ops, Sampling, Spec};

use crate::Isa;
use crate::elementwise::exp_all;
use crate::isa::per_isa;

/// The weight of the likeliest token.
const ONE: u64 = 1 << 32;
/// The tokens are sorted only down to so many temperatures below the best logit, each in turn.
const DEPTHS: [f32; 5] = [3.0, 6.0, 9.0, 12.0, f32::INFINITY];

/// Flushed floats order like these integers, and the two zeros are equal.
#[inline(always)]
pub fn rank(logit: f32) -> i32 {
    let size = Spec.num(logit).get().abs().to_bits() as i32;
    if logit < 0.0 { -size } else { size }
}

per_isa! {
    /// §11.2
    pub fn argmax(logits: &[f32]) -> usize = |_| {
        let floor = rank(f32::NEG_INFINITY);
        let key = |logit: f32| if logit.is_nan() { floor } else { rank(logit) };
        let best = logits.iter().fold(floor, |best, &logit| best.max(key(logit)));
        let has_best = |block: &[f32]| block.iter().fold(false, |any, &it| any | (key(it) == best));
        let first = 64 * logits.chunks(64).position(has_best).unwrap_or(0);
        first + logits[first..].iter().position(|&logit| key(logit) == best).unwrap_or(0)
    }
}

per_isa! {
    /// §X17, step 3, before the weights are made whole. A difference or a quotient that flushing could
    /// change is so small that its `exp` is 1, as long as the temperature is not tiny.
    fn shares(logits: &[f32], best: f32, temperature: f32, out: &mut [f32]) = |_| {
        out.copy_from_slice(logits);
        exp_all(out, |logit| (logit - best) / temperature);
    }
}

per_isa! {
    /// The sum of the weights, each of which is the whole part of its share times [`ONE`].
    fn total_weight(shares: &[f32]) -> u128 = |_| {
        // A whole number below 2^23 is the low bits of its sum with 2^23.
        let whole = |x: f32| u64::from((x + 8_388_608.0).to_bits() & 0x7F_FFFF);
        let weight = |&share: &f32| {
            let high = (share * 65536.0).floor();
            (whole(high) << 16) + whole(((share * 65536.0 - high) * 65536.0).floor())
        };
        shares.iter().map(weight).sum::<u64>().into()
    }
}

per_isa! {
    /// The tokens of at least this rank, each after its negated rank.
    fn candidates(logits: &[f32], least: i32) -> Vec<(i32, usize)> = |_| {
        let mut found = Vec::new();
        for (block, first) in logits.chunks(32).zip((0..).step_by(32)) {
            let mut left = (0..).zip(block).fold(0u32, |all, (i, &it)| all | u32::from(rank(it) >= least) << i);
            while left != 0 {
                let index = left.trailing_zeros() as usize;
                found.push((-rank(block[index]), first + index));
                left &= left - 1;
            }
        }
        found
    }
}

/// Roughly the probability of a token, at a temperature of 1.
pub fn probability(isa: Isa, logits: &[f32], token: u32) -> f32 {
    let mut all = vec![0.0; logits.len()];
    shares(isa, logits, logits[token as usize], 1.0, &mut all);
    all.iter().sum::<f32>().recip()
}

/// §X17. A draw nearly always falls among the first few candidates, so only those are put in order.
pub fn sample(isa: Isa, logits: &[f32], sampling: &Sampling, step: u64) -> usize {
    let best = logits.get(argmax(isa, logits)).copied().unwrap_or(f32::NAN);
    let is_plain = best.is_finite() && !logits.iter().fold(false, |any, it| any | it.is_nan());
    if !is_plain || sampling.temperature < 1e-20 {
        return Spec.sample(logits, sampling, step);
    }
    let mut all = vec![0.0; logits.len()];
    shares(isa, logits, best, sampling.temperature, &mut all);
    let whole = |share: f32| (f64::from(share) * ONE as f64) as i64 as u64;
    let total = total_weight(isa, &all);

    // Whatever the logit at which it is cut, this is a start of the order of all the tokens.
    let leading = |depth: f32| {
        let mut order = candidates(isa, logits, rank(best - sampling.temperature * depth));
        order.sort_unstable();
        let mut sum = 0;
        Vec::from_iter(order.into_iter().map(|(_, id)| {
            sum += u128::from(whole(all[id]));
            (id, sum)
        }))
    };
    let drawn = DEPTHS.into_iter().find_map(|depth| draw(&leading(depth), total, sampling, step));
    drawn.unwrap_or(0)
}

/// Steps 2 to 6, if these leading tokens, each with the running sum of the weights, decide them.
fn draw(leading: &[(usize, u128)], total: u128, sampling: &Sampling, step: u64) -> Option<usize> {
    let total = match leading.get((sampling.top_k as usize).wrapping_sub(1)) {
        Some(&(_, kept)) => kept,
        None if sampling.top_k == 0 || leading.last()?.1 == total => total,
        None => return None,
    };
    let needed = (f64::from(sampling.top_p) * ONE as f64) as u128 * total;
    let total = match sampling.top_p {
        1.0 => total,
        _ => leading.iter().find(|(_, sum)| sum << 32 >= needed)?.1,
    };
    let target = (u128::from(random(sampling.seed, step)) * total) >> 64;
    Some(leading.iter().find(|(_, sum)| *sum > target)?.0)
}

#[test]
fn each_choice_is_the_references() {
    use proptest::prelude::Rng;
    use proptest::test_runner::{RngAlgorithm, TestRng};

    let mut rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut next = |below: u64| rng.next_u64() % below;
    let odd = [0.0, -0.0, 1e-40, -1e-40, 2e-38, f32::MAX, f32::MIN, f32::INFINITY, -f32::INFINITY];
    for (round, isa) in (0..20_000).zip(Isa::available().into_iter().cycle()) {
        let (spread, odds) = ([1e-38, 0.001, 0.1, 3.0][round % 4], [0, 0, 1, 50][round / 4 % 4]);
        let logit = |_| match next(100) < odds {
            true => odd[next(9) as usize],
            false => (next(41) as f32 - 20.0) * spread,
        };
        let logits = Vec::from_iter((0..1 + round % 200).map(logit));
        let temperature = [1e-37, 1e-19, 0.1, 1.0, 7.0, 1e38][next(6) as usize];
        let (top_k, top_p) = ([0, 0, 1, 5, 150][next(5) as usize], [1.0, 0.9, 0.1][round % 3]);
        let sampling = Sampling::new(temperature, top_k, top_p, next(1 << 30)).unwrap();
        assert_eq!(argmax(isa, &logits), Spec.argmax(&logits));
        let both = [sample(isa, &logits, &sampling, 3), Spec.sample(&logits, &sampling, 3)];
        assert_eq!(both[0], both[1], "{logits:?} {sampling:?}");
    }
}
