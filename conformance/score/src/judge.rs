//! The verdict on one engine's part in one reply.

use samebits_diagnose::{Format, Simulation};
use samebits_protocol::Precision;

use crate::distribution::Processing;
use crate::evidence::{ALLOWED_LEVEL, DECISIVE};
use crate::measure::{Measured, Reading, Shift, measure, named};
use crate::passes::{Step, Tick};
use crate::reply::Reply;
use crate::{Error, ExactModel, Logged, Settings};

/// A log may have millions of replies, and none may fail by chance. So one alone must be this much
/// worse than a log may be, and by twice the evidence.
const WIDER_FOR_ONE_REPLY: f64 = 1.5;
/// The logarithm of a billion.
pub const TOO_SURPRISING: f64 = 20.7;
/// An outlier stands only after so many more simulated engines. A router's near-tie shows in few.
const MORE_RUNS: u64 = 6;
const MORE_RUNS_WITH_EXPERTS: u64 = 16;
/// Those round so many bits more coarsely, to tip any near-tie that an honest engine could.
const BITS_LOST: i32 = 2;
/// A step may be sensitive in one logit alone, so those runs go by their greatest error. At a usual
/// step, that is so many times the typical one.
const GREATEST_OF_TYPICAL: f64 = 2.0;
/// In units of the noise. A step with less needs no second look.
const USUAL_ERROR: f64 = 3.0;

/// At which point of sampling the log-probabilities are said to be taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Logprobs {
    /// The model's own.
    #[default]
    Raw,
    /// After the row's temperature.
    Tempered,
    /// After its top-k, top-p and min-p too.
    Processed,
}

/// What a log is held to.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub precision: Precision,
    pub logprobs: Logprobs,
    /// For what a row leaves out.
    pub settings: Settings,
}

impl Options {
    pub fn new(precision: Precision) -> Options {
        Options { precision, logprobs: Logprobs::Raw, settings: Settings::default() }
    }
}

/// Runs and measures replies.
pub struct Judge<'a> {
    pub model: &'a mut ExactModel,
    pub options: Options,
    pub tick: Tick<'a>,
}

impl Judge<'_> {
    /// What a reply's numbers are said to mean.
    pub fn reading(&self, reply: &Reply) -> Reading {
        let all = Processing::of(reply.settings);
        let processing = match self.options.logprobs {
            Logprobs::Raw => Processing::NONE,
            Logprobs::Tempered => Processing { temperature: all.temperature, ..Processing::NONE },
            Logprobs::Processed => all,
        };
        let has_experts = self.model.words.config.extensions.experts.is_some();
        Reading {
            processing,
            shift: Shift::default(),
            format: Format::of(self.options.precision),
            has_experts,
        }
    }

    /// `more` names further tokens whose logits are wanted at a step.
    pub fn steps(&mut self, reply: &Reply, more: &[Vec<u32>]) -> Result<Vec<Step>, Error> {
        let (passes, sequence) = (&mut self.model.passes, [&reply.prompt[..], &reply.tokens]);
        let named = |at: usize| [&named(reply, at)[..], more.get(at).map_or(&[], |it| it)].concat();
        let mut steps = passes.exact(sequence, &named, self.tick)?;
        let noise =
            passes.noise(Simulation::new(self.options.precision), sequence, &steps, self.tick)?;
        steps.iter_mut().zip(noise).for_each(|(step, noise)| step.noise = noise.typical);
        Ok(steps)
    }

    /// The steps of a reply after another prompt, with the noise of those that it had.
    pub fn exact_steps(&mut self, reply: &Reply, old: &[Step]) -> Result<Vec<Step>, Error> {
        let sequence = [&reply.prompt[..], &reply.tokens];
        let mut steps = self.model.passes.exact(sequence, &|at| named(reply, at), self.tick)?;
        steps.iter_mut().zip(old).for_each(|(step, old)| step.noise = old.noise);
        Ok(steps)
    }

    /// If all that is wrong is a few tokens, their steps get the noise of more engines first.
    pub fn measure(
        &mut self,
        (reply, logged): (&Reply, Option<&Logged<u32>>),
        steps: &mut [Step],
        reading: Reading,
    ) -> Result<Measured, Error> {
        let mut measured = measure((reply, logged), steps, reading, true);
        let has_experts = reading.has_experts;
        let (runs, bits_lost) =
            if has_experts { (MORE_RUNS_WITH_EXPERTS, BITS_LOST) } else { (MORE_RUNS, 0) };
        for seed in 2..2 + runs {
            // Another expert moves every later step too.
            let is_in_doubt = match is_far_off(&measured) {
                true => {
                    has_experts
                        && 4 * measured
                            .errors
                            .iter()
                            .filter(|it| it.times_noise < USUAL_ERROR)
                            .count()
                            > steps.len()
                }
                false => measured.has_outlier(),
            };
            if !is_in_doubt {
                break;
            }
            let simulation =
                Simulation { seed, bits_lost, ..Simulation::new(self.options.precision) };
            let noise = self.model.passes.noise(
                simulation,
                [&reply.prompt, &reply.tokens],
                steps,
                self.tick,
            )?;
            let is_far_off = is_far_off(&measured);
            for error in measured.errors.iter().filter(|it| it.times_noise > USUAL_ERROR) {
                let at = error.at.saturating_add_signed(reading.shift.step);
                let (step, seen) = (&mut steps[at], noise[at].greatest / GREATEST_OF_TYPICAL);
                let scaled = seen / f64::from(1 << bits_lost);
                // Another expert moves a step as far in any precision, so only half of the coarseness is taken out.
                step.rare_noise = step.rare_noise.max((seen * scaled).sqrt());
                step.noise = if is_far_off { step.noise.max(scaled) } else { step.noise };
            }
            measured = measure((reply, logged), steps, reading, true);
        }
        Ok(measured)
    }
}

fn is_far_off(measured: &Measured) -> bool {
    measured.evidence.against(WIDER_FOR_ONE_REPLY * ALLOWED_LEVEL) > 2.0 * DECISIVE
}

/// Whether log-probabilities rule out any other prompt.
fn is_plainly_right(measured: &Measured) -> bool {
    !measured.ours.is_empty() && measured.evidence.level().most <= USUAL_ERROR
}

/// Two significant digits, or a whole number.
pub fn roughly(number: f64) -> String {
    match number.abs() {
        0.0 => "0".into(),
        size if !(1e-3..1e5).contains(&size) => format!("{number:.1e}"),
        size => format!("{number:.*}", (1.0 - size.log10().floor()).max(0.0) as usize),
    }
}

/// What is wrong with a reply, if anything is.
pub fn fault(reply: &Reply, measured: &Measured) -> Option<String> {
    let count = reply.other_count().map(|count| {
        format!(
            "the response counts {count} tokens in the prompt, and the model's has {}",
            reply.prompt.len()
        )
    });
    let why = match measured.worst().filter(|_| measured.has_outlier()) {
        Some(it) if it.logged.is_some_and(f64::is_nan) => {
            format!("a log-probability of token {} is null or NaN", it.at)
        }
        _ if is_far_off(measured) => {
            format!(
                "its errors are {} times the noise",
                roughly(measured.evidence.level().likeliest)
            )
        }
        Some(it) if it.logged.is_none() => {
            let allowed = if reply.is_greedy() { "the greedy one" } else { "within its top-k" };
            format!(
                "token {} is not {allowed}, by {} times its noise",
                it.at,
                roughly(it.times_noise)
            )
        }
        Some(it) => {
            format!("token {} is off by {} times its noise", it.at, roughly(it.times_noise))
        }
        None if reply.has_other_text => "its tokens do not spell its text".into(),
        None if measured.surprise > TOO_SURPRISING => {
            "its tokens are too unlikely to be draws at its temperature".into()
        }
        // Some servers do not count what they had in their cache.
        None if reply.prompt_tokens < Some(reply.prompt.len()) && is_plainly_right(measured) => {
            return None;
        }
        None => return count,
    };
    Some(count.map_or(why.clone(), |count| format!("{why}; {count}")))
}
