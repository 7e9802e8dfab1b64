//! What some tokens say about the level of their errors: a log-likelihood for each level on a grid.
//!
//! Evidence adds up, so a log of any length takes the same memory, and log-probabilities and greedy
//! tokens count together.

use std::sync::LazyLock;

use serde::Serialize;

/// The grid runs from 2⁻¹⁸ to 2²², which takes in fp32 and another model from any precision.
const PER_OCTAVE: usize = 12;
const LEAST_OCTAVE: f64 = -18.0;
const POINTS: usize = 40 * PER_OCTAVE + 1;
/// Errors follow Student's t with so many degrees of freedom. That allows for a step's noise being
/// known from one run alone, and keeps any one step from deciding.
const FREEDOM: f64 = 6.0;
/// A choice between noisy logits is nearly a softmax, at a temperature of so many times the noise. That
/// is 0.81 times the errors' standard deviation, of which the scale of that t is 0.88.
const TEMPERATURE_OF_NOISE: f64 = 0.92;
/// With experts, this share of the steps is taken to have so many times the noise, as the engine and
/// the simulation choose other experts at different steps. That brings transformers to about 1 there too.
const REROUTED: (f64, f64) = (0.04, 6.0);
/// No one greedy token counts for more than this chance.
const LEAST_CHANCE: f64 = 1e-6;
/// A level is ruled out once its log-likelihood is so far below the best. Independent tokens would
/// need 4.8 for one false alarm in a thousand. Those of one reply share errors, so this is twice that.
pub const DECISIVE: f64 = 9.6;

/// The simulated engine rounds wherever real ones do, and the noisiest of those, transformers in bf16,
/// has 0.9. This leaves room for one that rounds twice as often.
pub const ALLOWED_LEVEL: f64 = 1.26;

static LEVELS: LazyLock<[f64; POINTS]> = LazyLock::new(|| {
    std::array::from_fn(|point| (LEAST_OCTAVE + point as f64 / PER_OCTAVE as f64).exp2())
});

/// Some errors of one size.
#[derive(Clone, Copy, Default)]
pub struct Errors {
    pub squares: f64,
    pub count: f64,
    /// The size that they have at a level of 1.
    pub noise: f64,
    /// And at any level, from the way in which the numbers were written down.
    pub floor: f64,
}

impl Errors {
    pub fn variance(&self, level: f64) -> f64 {
        ((level * self.noise).powi(2) + self.floor.powi(2)).max(f64::MIN_POSITIVE)
    }
}

/// The size of the errors, as a multiple of the noise.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct ErrorLevel {
    pub likeliest: f64,
    /// Those outside these two are ruled out. `most` is infinite if none is too great.
    pub least: f64,
    pub most: f64,
}

#[derive(Clone, Debug)]
pub struct Evidence {
    likelihoods: Vec<f64>,
    /// How many tokens it comes from.
    pub tokens: usize,
}

impl Default for Evidence {
    fn default() -> Evidence {
        Evidence { likelihoods: vec![0.0; POINTS], tokens: 0 }
    }
}

impl Evidence {
    fn add_token(&mut self, likelihood: impl Fn(f64) -> f64) {
        self.likelihoods
            .iter_mut()
            .zip(&*LEVELS)
            .for_each(|(sum, &level)| *sum += likelihood(level));
        self.tokens += 1;
    }

    /// The errors of one step.
    pub(crate) fn add_errors(&mut self, groups: &[Errors]) {
        let count: f64 = groups.iter().map(|it| it.count).sum();
        self.add_token(|level| {
            let squares: f64 = groups.iter().map(|it| it.squares / it.variance(level)).sum();
            let sizes: f64 = groups.iter().map(|it| it.count * it.variance(level).ln()).sum();
            -(sizes + (FREEDOM + count) * (squares.min(1e300) / FREEDOM).ln_1p()) / 2.0
        });
    }

    /// A greedy token, by how far below the best its logit lies, and those of the best few.
    pub(crate) fn add_choice(&mut self, gap: f64, gaps: &[f64], noise: f64, has_experts: bool) {
        let chance = |level: f64| {
            let temperature = (TEMPERATURE_OF_NOISE * level * noise).max(f64::MIN_POSITIVE);
            let sum: f64 = gaps.iter().map(|gap| (-gap / temperature).exp()).sum();
            (-gap / temperature).exp() / sum
        };
        let (share, times) = REROUTED;
        self.add_token(|level| match has_experts {
            true => {
                ((1.0 - share) * chance(level) + share * chance(times * level) + LEAST_CHANCE).ln()
            }
            false => (chance(level) + LEAST_CHANCE).ln(),
        });
    }

    pub fn add(&mut self, other: &Evidence) {
        self.likelihoods.iter_mut().zip(&other.likelihoods).for_each(|(sum, it)| *sum += it);
        self.tokens += other.tokens;
    }

    fn best(&self, most: f64) -> f64 {
        let within = self.likelihoods.iter().zip(&*LEVELS).filter(|it| *it.1 <= most);
        within.fold(f64::NEG_INFINITY, |best, it| best.max(*it.0))
    }

    /// Whether every level that rounding could give is ruled out.
    pub fn refutes_rounding(&self) -> bool {
        self.against(ALLOWED_LEVEL) > DECISIVE
    }

    /// How much likelier some greater level is than any up to `allowed`, as a logarithm.
    pub fn against(&self, allowed: f64) -> f64 {
        self.best(f64::MAX) - self.best(allowed)
    }

    pub fn level(&self) -> ErrorLevel {
        let best = self.best(f64::MAX);
        let is_within = |margin: f64| move |it: &f64| *it >= best - margin;
        let first = |margin| self.likelihoods.iter().position(is_within(margin)).unwrap_or(0);
        let last = self.likelihoods.iter().rposition(is_within(DECISIVE)).unwrap_or(POINTS - 1);
        let at = |point: usize| if point == 0 { 0.0 } else { LEVELS[point] };
        ErrorLevel {
            // Of levels that fit alike, the least.
            likeliest: at(first(1e-3)),
            least: at(first(DECISIVE)),
            most: LEVELS.get(last + 1).copied().unwrap_or(f64::INFINITY),
        }
    }
}

#[test]
fn the_level_is_found_and_more_tokens_narrow_it() {
    let level = |tokens: u32| {
        let mut evidence = Evidence::default();
        for token in 0..tokens {
            // Six such waves add up to nearly a bell curve, whose variance is 3.
            let error: f64 =
                (1..=6).map(|wave| (f64::from(token * wave * wave) * 1.234 + 0.5).sin()).sum();
            evidence.add_errors(&[Errors {
                squares: error * error * 3.0,
                count: 1.0,
                noise: 1.0,
                floor: 0.0,
            }]);
        }
        evidence.level()
    };
    let (few, many) = (level(20), level(2000));
    assert!((2.3..3.0).contains(&many.likeliest), "{many:?}");
    assert!(few.least < many.least && many.most < few.most, "{few:?} {many:?}");
    assert_eq!((level(0).least, level(0).most), (0.0, f64::INFINITY));
}
