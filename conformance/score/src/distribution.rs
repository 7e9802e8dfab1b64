//! The logits of one step, in a few kilobytes, and the probabilities that a sampler makes of them.

use samebits_decoder::logprobs::Logprobs;

use crate::Settings;

/// So many of the best tokens are kept one by one.
pub const HEAD: usize = 64;
/// The other logits are counted in bins, by how far they lie below the best.
const BINS: usize = 256;
const BINS_PER_UNIT: f32 = 4.0;

/// Tokens with nearly the same logit, which is given as its distance below the best.
#[derive(Clone, Copy, Default)]
struct Group {
    count: f32,
    below: f32,
    variance: f32,
}

impl Group {
    /// The weight of one of them, to the second order.
    fn weight(self, temperature: f64) -> f64 {
        let spread = f64::from(self.variance) / (2.0 * temperature * temperature);
        (-f64::from(self.below) / temperature).exp() * (1.0 + spread)
    }
}

/// What is done to the logits before their softmax.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Processing {
    pub temperature: f64,
    /// 0 keeps all.
    pub top_k: usize,
    pub top_p: f64,
    pub min_p: f64,
}

impl Processing {
    pub const NONE: Processing = Processing { temperature: 1.0, top_k: 0, top_p: 1.0, min_p: 0.0 };

    /// Engines leave the logits of a greedy request as they are.
    pub fn of(settings: Settings) -> Processing {
        let all = Processing {
            temperature: settings.temperature.unwrap_or(1.0),
            top_k: settings.top_k.unwrap_or(0),
            top_p: settings.top_p.unwrap_or(1.0),
            min_p: settings.min_p.unwrap_or(0.0),
        };
        if all.temperature > 0.0 { all } else { Processing::NONE }
    }
}

#[derive(Clone)]
pub struct Distribution {
    /// The best tokens, best first, and then any others that were asked for.
    logits: Vec<(u32, f32)>,
    head: usize,
    /// All tokens, best first.
    groups: Vec<Group>,
    /// As [`Logprobs`] has it.
    log_of_sum: f32,
    /// The most that a plain f32 sum of the probabilities can lose: half a unit with each term.
    pub lost_in_a_sum: f64,
}

impl Distribution {
    pub fn new(logits: &[f32], named: impl Iterator<Item = u32>) -> Distribution {
        let logprobs = Logprobs::new(logits);
        let head = logprobs.top(HEAD);
        let (best, log_of_sum) =
            head.first().map_or((0.0, 0.0), |it| (logits[it.0 as usize], -it.1));
        let bin = |below: f32| ((below * BINS_PER_UNIT) as usize).min(BINS - 1);
        let mut sums = [[0.0; 3]; BINS];
        let mut count = |logit: f32, times: f64| {
            let (sums, below) = (&mut sums[bin(best - logit)], f64::from((best - logit).min(1e3)));
            *sums = [sums[0] + times, sums[1] + times * below, sums[2] + times * below * below];
        };
        logits.iter().for_each(|&logit| count(logit, 1.0));
        head.iter().for_each(|it| count(logits[it.0 as usize], -1.0));

        let alone = |it: &(u32, f32)| Group {
            count: 1.0,
            below: best - logits[it.0 as usize],
            variance: 0.0,
        };
        let binned = |[count, sum, squares]: [f64; 3]| Group {
            count: count as f32,
            below: (sum / count) as f32,
            variance: (squares / count - (sum / count).powi(2)).clamp(0.0, 1.0) as f32,
        };
        let tail = sums.into_iter().filter(|it| it[0] > 0.0).map(binned);
        let ids = head.iter().map(|it| it.0).chain(named);
        let groups = Vec::from_iter(head.iter().map(alone).chain(tail));
        let (half_unit, total) = (f64::from(f32::EPSILON) / 4.0, f64::from(log_of_sum).exp());
        let lost = |it: &Group| f64::from(it.count) * (it.weight(1.0) / total).min(half_unit);
        Distribution {
            lost_in_a_sum: groups.iter().map(lost).sum(),
            logits: ids.map(|id| (id, logits[id as usize])).collect(),
            head: head.len(),
            groups,
            log_of_sum,
        }
    }

    /// The best tokens with their logits, best first.
    pub fn head(&self, count: usize) -> &[(u32, f32)] {
        &self.logits[..count.min(self.head)]
    }

    pub fn best(&self) -> (u32, f32) {
        self.logits[0]
    }

    /// How far a token's logit lies below the best. NaN for a token that was not asked for.
    pub fn gap(&self, token: u32) -> f32 {
        self.logits.iter().find(|it| it.0 == token).map_or(f32::NAN, |it| self.best().1 - it.1)
    }

    /// With the bits that our server gives it.
    pub fn exact_logprob(&self, token: u32) -> f32 {
        -self.gap(token) - self.log_of_sum
    }

    /// The logarithm of the sum of the exponentials of the logits.
    pub fn offset(&self) -> f32 {
        self.best().1 + self.log_of_sum
    }

    /// The weight of the tokens that are kept, where the best has 1, and the sum of their squares.
    /// `slack` moves each cut as if the tokens near it were likelier by that share.
    fn kept(
        &self,
        Processing { temperature, top_k, top_p, min_p }: Processing,
        slack: f64,
    ) -> [f64; 2] {
        let within = |most_weight: f64| {
            let (mut room, mut sum, mut squares) =
                (if top_k == 0 { f64::MAX } else { top_k as f64 }, 0.0, 0.0);
            for group in &self.groups {
                let weight = group.weight(temperature);
                if weight * slack.exp() < min_p && sum > 0.0 || room <= 0.0 || sum >= most_weight {
                    break;
                }
                let count =
                    f64::from(group.count).min(room).min(((most_weight - sum) / weight).ceil());
                (room, sum, squares) =
                    (room - count, sum + count * weight, squares + count * weight * weight);
            }
            [sum, squares]
        };
        let all = within(f64::MAX);
        let share = 1.0 / (1.0 + (1.0 / top_p - 1.0) * (-slack).exp());
        if top_p < 1.0 { within((share * all[0]).max(f64::MIN_POSITIVE)) } else { all }
    }

    /// `noise` is how far rounding may move a logit.
    pub fn processed(&self, processing: Processing, noise: f64) -> Softmax<'_> {
        let [sum, squares] = self.kept(processing, 0.0);
        let is_cut = processing.top_p < 1.0 || processing.min_p > 0.0;
        let moved = |slack: f64| self.kept(processing, slack / processing.temperature)[0].ln();
        Softmax {
            of: self,
            temperature: processing.temperature,
            log_of_sum: if processing == Processing::NONE {
                self.log_of_sum.into()
            } else {
                sum.ln()
            },
            collision: squares / (sum * sum),
            doubt: if is_cut { (moved(noise) - moved(-noise)) / 2.0 } else { 0.0 },
        }
    }
}

/// The probabilities after some [`Processing`].
pub struct Softmax<'a> {
    of: &'a Distribution,
    pub temperature: f64,
    pub log_of_sum: f64,
    /// The sum of their squares.
    pub collision: f64,
    /// How far a log-probability moves if rounding moves a token across a cut.
    pub doubt: f64,
}

impl Softmax<'_> {
    /// As if the token were kept, since one near a cut may have been.
    pub fn logprob(&self, token: u32) -> f64 {
        -f64::from(self.of.gap(token)) / self.temperature - self.log_of_sum
    }
}

#[test]
fn the_bins_give_what_all_the_logits_would() {
    let logits = Vec::from_iter((0..5000).map(|id| (id as f32 * 0.7371).sin() * (id % 13) as f32));
    let distribution = Distribution::new(&logits, [7].into_iter());
    assert_eq!(Some(distribution.exact_logprob(7)), Logprobs::new(&logits).of(7));
    for (temperature, top_k, top_p) in
        [(0.6, 0, 1.0), (1.5, 0, 1.0), (1.0, 40, 1.0), (0.8, 20, 0.7), (1.0, 0, 0.9)]
    {
        let mut weights =
            Vec::from_iter(logits.iter().map(|&it| (f64::from(it) / temperature).exp()));
        let own = weights[7];
        weights.sort_by(|a, b| b.total_cmp(a));
        weights.truncate(if top_k == 0 { 5000 } else { top_k });
        let needed = top_p * weights.iter().sum::<f64>();
        let kept = weights.iter().fold(0.0, |sum, it| if sum < needed { sum + it } else { sum });
        let softmax =
            distribution.processed(Processing { temperature, top_k, top_p, min_p: 0.0 }, 0.0);
        assert!(
            (softmax.logprob(7) - (own / kept).ln()).abs() < 2e-3,
            "{temperature} {top_k} {top_p}"
        );
    }
}
