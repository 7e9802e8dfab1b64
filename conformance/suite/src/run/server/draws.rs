//! A test of whether tokens were drawn as a sampler would draw them from our logits.
//!
//! At each step, a token either falls in some tail of the distribution or does not. For each tail we
//! place bets that it is hit too often, and too seldom. If the chance of a hit is within the bounds that
//! we allow, no bet's wealth is expected to grow. So by Ville's inequality, the mean wealth ever reaches
//! 1 / `FALSE_ALARMS` with at most that chance, however the steps depend on one another, and whenever
//! we stop.

use super::sampler::Sampler;

pub const FALSE_ALARMS: f64 = 1e-3;
/// Quantised weights may change the odds of a tail by this factor, and move a logit by its logarithm
/// across a cut. In SmolLM2-135M, Q4_0 changed the odds against the likeliest token by 1.34.
const ODDS: f64 = 1.5;
/// This share of tokens may be any at all, as when a text is cut into other tokens than were drawn.
const STRAYS: f64 = 0.02;
/// The part of its wealth that a bet stakes: much for a gross fault, and little for a slight one.
const STAKES: [f64; 3] = [0.95, 0.6, 0.25];
/// Tokens are counted by how far their logit is below the best, which saves sorting a vocabulary.
const BINS_PER_NAT: f64 = 64.0;
const BINS: usize = 4096;

#[derive(Clone, Copy)]
enum Tail {
    /// All but so many of the likeliest tokens.
    Rank(usize),
    /// All but the likeliest that make up this share of the probability, at a temperature of 1.
    Mass(f64),
    /// Those whose probability is less than this share of the best one's.
    Ratio(f64),
}

/// They lie at the cuts that servers are known to default to.
const TAILS: [Tail; 9] = [
    Tail::Rank(1),
    Tail::Rank(2),
    Tail::Rank(8),
    Tail::Rank(20),
    Tail::Rank(50),
    Tail::Mass(0.8),
    Tail::Mass(0.95),
    Tail::Ratio(0.05),
    Tail::Ratio(0.002),
];

fn with_odds(chance: f64, factor: f64) -> f64 {
    chance * factor / (chance * factor + 1.0 - chance)
}

/// One step's tokens, in bins from the likeliest down.
struct Bins {
    best: f32,
    counts: Vec<f64>,
}

impl Bins {
    fn of(logits: &[f32]) -> Bins {
        let best = logits.iter().copied().fold(f32::NEG_INFINITY, f32::max);
        let mut bins = Bins { best, counts: vec![0.0; BINS] };
        for &logit in logits {
            let bin = bins.holding(logit);
            bins.counts[bin] += 1.0;
        }
        bins
    }

    fn holding(&self, logit: f32) -> usize {
        ((f64::from(self.best - logit) * BINS_PER_NAT).ceil() as usize).min(BINS - 1)
    }

    /// For each number of bins, the weight that they have together.
    fn sums(&self, temperature: f64) -> Vec<f64> {
        let weight = |(bin, count): (usize, &f64)| {
            count * (-(bin as f64) / BINS_PER_NAT / temperature).exp()
        };
        let sums = self.counts.iter().enumerate().map(weight).scan(0.0, |sum, weight| {
            *sum += weight;
            Some(*sum)
        });
        [0.0].into_iter().chain(sums).collect()
    }
}

/// The fewest bins whose sum reaches `wanted`.
fn reaching(sums: &[f64], wanted: f64) -> usize {
    sums.partition_point(|&sum| sum < wanted).clamp(1, BINS)
}

fn within(nats: f64) -> usize {
    ((nats * BINS_PER_NAT) as usize).saturating_add(1).min(BINS)
}

/// The record of one tail.
#[derive(Clone, Copy, Default)]
struct Bets {
    hits: usize,
    expected: f64,
    /// The logarithm of each bet's wealth, on too few hits and on too many.
    wealth: [[f64; STAKES.len()]; 2],
}

pub struct Draws {
    sampler: Sampler,
    bets: [Bets; TAILS.len()],
    pub count: usize,
    /// The greatest rank of any token, where the likeliest has 1.
    pub lowest_rank: usize,
}

impl Draws {
    pub fn new(sampler: Sampler) -> Draws {
        Draws { sampler, bets: Default::default(), count: 0, lowest_rank: 0 }
    }

    /// `drawn` is the logit of the token that was drawn.
    pub fn add(&mut self, logits: &[f32], drawn: f32) {
        let (bins, Sampler { temperature, top_k, top_p, min_p, .. }) =
            (Bins::of(logits), self.sampler);
        let [ranks, plain, weights] = [f64::INFINITY, 1.0, temperature].map(|it| bins.sums(it));
        // The bins that the sampler keeps, in transformers' order of the cuts.
        let kept = |odds: f64| {
            let by_k = if top_k == 0 { BINS } else { reaching(&ranks, top_k as f64) };
            let by_p = if top_p < 1.0 {
                reaching(&weights, with_odds(top_p, odds) * weights[by_k])
            } else {
                BINS
            };
            by_k.min(by_p).min(within(-min_p.ln() * temperature))
        };
        let slack = within(ODDS.ln());
        let first_dropped = reaching(&ranks, ranks[kept(1.0 / ODDS)] + 1.0);
        let [fewest, usual, most] =
            [first_dropped.saturating_sub(slack).max(1), kept(1.0), (kept(ODDS) + slack).min(BINS)];
        // A temperature below 1 magnifies an error in the logits.
        let odds = ODDS.powf(temperature.clamp(0.1, 1.0).recip());
        for (tail, bets) in TAILS.iter().zip(&mut self.bets) {
            let head = match *tail {
                Tail::Rank(rank) => reaching(&ranks, rank as f64),
                Tail::Mass(share) => reaching(&plain, share * plain[BINS]),
                Tail::Ratio(ratio) => within(-ratio.ln()),
            };
            let chance = |kept: usize| 1.0 - weights[head.min(kept)] / weights[kept];
            let least = with_odds(chance(fewest), 1.0 / odds) * (1.0 - STRAYS);
            let greatest = (with_odds(chance(most), odds) + STRAYS).min(1.0);
            let is_hit = bins.holding(drawn) >= head;
            let hit = f64::from(u8::from(is_hit));
            (bets.hits, bets.expected) =
                (bets.hits + usize::from(is_hit), bets.expected + chance(usual));
            for (at, stake) in STAKES.into_iter().enumerate() {
                bets.wealth[0][at] += ((1.0 - stake * hit) / (1.0 - stake * least)).ln();
                bets.wealth[1][at] +=
                    ((1.0 - stake * (1.0 - hit)) / (1.0 - stake * (1.0 - greatest))).ln();
            }
        }
        self.count += 1;
        self.lowest_rank =
            self.lowest_rank.max(1 + logits.iter().filter(|&&logit| logit > drawn).count());
    }

    /// What speaks most against the sampler, if that is more than chance would give.
    pub fn refutation(&self) -> Option<String> {
        let wealth =
            |bets: &Bets| bets.wealth.as_flattened().iter().map(|it| it.exp()).sum::<f64>();
        let mean =
            self.bets.iter().map(wealth).sum::<f64>() / (2 * STAKES.len() * TAILS.len()) as f64;
        let richest = (0..TAILS.len())
            .max_by(|&a, &b| wealth(&self.bets[a]).total_cmp(&wealth(&self.bets[b])))?;
        (mean * FALSE_ALARMS >= 1.0).then(|| self.seen_in(richest))
    }

    /// How often the likeliest token was passed over.
    pub fn summary(&self) -> String {
        self.seen_in(0)
    }

    fn seen_in(&self, tail: usize) -> String {
        let place = match TAILS[tail] {
            Tail::Rank(1) => "not our engine's likeliest".into(),
            Tail::Rank(rank) => format!("outside our engine's {rank} likeliest"),
            Tail::Mass(share) => format!("outside our engine's likeliest {:.0}%", 100.0 * share),
            Tail::Ratio(ratio) => format!("under {ratio} times as likely as our engine's best"),
        };
        let Bets { hits, expected, .. } = self.bets[tail];
        format!("{hits} of {} tokens were {place}, where {expected:.0} were expected", self.count)
    }
}

#[cfg(test)]
mod tests {
    use samebits_decoder::Digest;

    use super::*;

    /// Whether 400 tokens that `actual` draws, from logits that are off by up to `noise`, refute `stated`.
    fn refutes(stated: Sampler, actual: Sampler, noise: f64, seed: u64) -> bool {
        let mut state =
            u64::from_le_bytes(Digest::of(&seed.to_le_bytes()).0[..8].try_into().unwrap());
        let mut uniform = || {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            (state >> 11) as f64 / (1u64 << 53) as f64
        };
        let mut draws = Draws::new(stated);
        (0..400).any(|_| {
            // Zipf's law, as steep as a language model's is at one step or another.
            let steepness = 1.0 + 1.5 * uniform();
            let ours =
                Vec::from_iter((1..=200).map(|rank| (-steepness * f64::from(rank).ln()) as f32));
            let weight = |&logit: &f32| {
                (
                    ((f64::from(logit) + noise * (2.0 * uniform() - 1.0)) / actual.temperature)
                        .exp(),
                    logit,
                )
            };
            let mut theirs = Vec::from_iter(ours.iter().map(weight));
            theirs.sort_by(|a, b| b.0.total_cmp(&a.0));
            theirs.truncate(if actual.top_k == 0 { 200 } else { actual.top_k });
            let total = |all: &[(f64, f32)]| all.iter().map(|it| it.0).sum::<f64>();
            let reaching = |all: &[(f64, f32)], mut left: f64| {
                all.iter()
                    .position(|it| {
                        left -= it.0;
                        left <= 0.0
                    })
                    .unwrap_or(all.len() - 1)
            };
            theirs.truncate(1 + reaching(&theirs, actual.top_p * total(&theirs)));
            draws.add(&ours, theirs[reaching(&theirs, uniform() * total(&theirs))].1);
            draws.refutation().is_some()
        })
    }

    #[test]
    fn another_sampler_is_refuted_and_noisy_logits_are_not() {
        let plain = Sampler::PLAIN;
        let cut = Sampler { temperature: 0.7, top_k: 20, top_p: 0.8, ..plain };
        let [greedy, two] = [1, 2].map(|top_k| Sampler { top_k, ..plain });
        for (seed, sampler) in (0..).zip([plain, cut, greedy, two]) {
            assert!(!refutes(sampler, sampler, 0.4, seed), "{sampler}");
        }
        let [cool, hot] = [0.6, 1.6].map(|temperature| Sampler { temperature, ..plain });
        let nucleus = Sampler { top_p: 0.8, ..plain };
        for (stated, actual) in [
            (plain, two),
            (plain, cool),
            (plain, hot),
            (plain, nucleus),
            (cut, plain),
            (greedy, plain),
        ] {
            assert!(refutes(stated, actual, 0.4, 9), "{actual} passes for {stated}");
        }
    }
}
