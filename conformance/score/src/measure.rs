//! A reply's errors, in units of its noise.

use samebits_diagnose::Format;

use crate::Logged;
use crate::distribution::{HEAD, Processing, Softmax};
use crate::evidence::{Errors, Evidence};
use crate::passes::Step;
use crate::reply::Reply;

/// No honest token is so many times its noise off. It is the bound that `check` has for one logit.
pub const OUTLIER: f64 = 12.0;
/// Some servers take the logarithm of an f32 probability, which has no digits left below this.
const LEAST_LOGPROB: f64 = -80.0;
/// OpenAI's API writes this for a token outside its top 20, which rounding may make our top 15.
const UNLISTED: (f64, usize) = (-9999.0, 15);
/// A greedy token is weighed against so many of the best.
const RIVALS: usize = 8;
/// Drawn tokens are compared with what a temperature so many times as high would draw.
const HOTTER: f64 = 1.5;
/// The standard deviation of a rounding, as a share of its step.
const UNIFORM: f64 = 0.29;

/// Where a log-probability came from, if not from its own token at its own step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shift {
    pub step: isize,
    pub token: isize,
}

/// What a log's numbers are taken to mean.
#[derive(Clone, Copy)]
pub struct Reading {
    pub processing: Processing,
    pub shift: Shift,
    pub format: Format,
    pub has_experts: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct TokenError {
    pub at: usize,
    pub token: u32,
    /// `None` where the token is at fault for not being the greedy one.
    pub logged: Option<f64>,
    /// Our log-probability, or else how far the token's logit lies below the best.
    pub ours: f64,
    pub times_noise: f64,
}

#[derive(Default)]
pub struct Measured {
    pub evidence: Evidence,
    /// The greatest at each step.
    pub errors: Vec<TokenError>,
    /// Our log-probability of each token that was compared, by its place.
    pub ours: Vec<(usize, f64)>,
    pub is_exact: bool,
    /// Grows with the logarithm of each error, so that readings can be ranked.
    pub misfit: f64,
    /// The logarithm of how much better a hotter sampler explains the tokens. For an honest one, its
    /// exponential has a mean of at most 1, so it passes x with a chance of at most 1/x.
    pub surprise: f64,
}

impl Measured {
    pub fn worst(&self) -> Option<&TokenError> {
        self.errors.iter().max_by(|a, b| a.times_noise.total_cmp(&b.times_noise))
    }

    pub fn has_outlier(&self) -> bool {
        self.worst().is_some_and(|it| it.times_noise > OUTLIER)
    }
}

/// The tokens whose logits `measure` reads at one step, under any reading.
pub fn named(reply: &Reply, at: usize) -> Vec<u32> {
    let near = reply.tokens[at.saturating_sub(1)..reply.tokens.len().min(at + 2)].iter().copied();
    let top = reply.logged.iter().filter_map(|it| it.top.get(at)).flatten();
    near.chain(top.map(|it| it.0)).collect()
}

/// How coarsely a log's numbers were written down, as they themselves show.
struct Writing {
    decimal_step: f64,
    /// The type that holds them all.
    format: Option<Format>,
}

impl Writing {
    fn of(logprobs: &[f64], format: Format) -> Writing {
        let all = || logprobs.iter().filter(|it| it.is_finite());
        let divides = |step: &f64| all().all(|it| (it / step - (it / step).round()).abs() < 1e-6);
        let holds = |format: &Format| all().all(|&it| f64::from(format.nearest(it as f32)) == it);
        let decimal_step = [1e-2, 1e-3, 1e-4, 1e-5, 1e-6].into_iter().find(divides).unwrap_or(0.0);
        Writing { decimal_step, format: Some(format).filter(holds) }
    }

    /// The error of a number of this size.
    fn error(&self, size: f64) -> f64 {
        let size = size.abs() as f32;
        let stored = self.format.map_or(0.0, |it| it.spacing(size));
        let fp32 = 2.0 * f64::from(f32::EPSILON * size.max(1.0));
        (UNIFORM * self.decimal_step.hypot(stored)).hypot(fp32)
    }
}

fn times(error: f64, variance: f64) -> f64 {
    if error.is_nan() { f64::INFINITY } else { error.abs() / variance.sqrt() }
}

/// NaN counts as the greatest error.
fn misfit(times_noise: f64) -> f64 {
    times_noise.min(1e12).powi(2).ln_1p()
}

/// The error of a log-probability, as that of the log-odds. Those move in step with the logits, even
/// for a token that is all but certain.
fn own_error(softmax: &Softmax, [ours, logged]: [f64; 2], noise: f64, floor: f64) -> (f64, Errors) {
    let odds = |logprob: f64| logprob - (4.0 * floor - logprob.min(0.0).exp_m1()).ln();
    let (chance, error) = (ours.min(0.0).exp(), odds(logged) - odds(ours));
    let slope = (1.0 + 4.0 * floor) / (1.0 - chance + 4.0 * floor);
    // Its own logit moves it by the chance of the others, and each other logit by its own chance.
    let others = (softmax.collision - chance * chance).clamp(0.0, (1.0 - chance).powi(2));
    let noise = noise * ((1.0 - chance).powi(2) + others).sqrt();
    (
        error,
        Errors { squares: error * error, count: 1.0, noise: slope * noise, floor: slope * floor },
    )
}

struct Measurer<'a> {
    reply: &'a Reply,
    steps: &'a [Step],
    reading: Reading,
    /// An error counts as an outlier only if it would at a typical step too.
    typical_noise: f64,
    /// Without it, only `errors` and `misfit` are filled in.
    weighs: bool,
    measured: Measured,
}

impl Measurer<'_> {
    fn widening(&self, step: &Step) -> f64 {
        (self.typical_noise.max(step.rare_noise) / step.noise.max(f64::MIN_POSITIVE))
            .clamp(1.0, 1e6)
    }

    fn logprob(
        &mut self,
        at: usize,
        logged: &Logged<u32>,
        writing: &Writing,
    ) -> Option<TokenError> {
        let Reading { processing, shift, .. } = self.reading;
        let step = self.steps.get(at.checked_add_signed(shift.step)?)?;
        let token = *self.reply.tokens.get(at.checked_add_signed(shift.token)?)?;
        let (theirs, distribution) = (*logged.logprobs.get(at)?, &step.distribution);
        if theirs == UNLISTED.0 && distribution.head(UNLISTED.1).iter().all(|it| it.0 != token) {
            return None;
        }
        let softmax = distribution.processed(processing, step.noise);
        let (ours, noise) = (softmax.logprob(token), step.noise / softmax.temperature);
        let subtracted = writing.error(f64::from(distribution.offset()) / softmax.temperature);
        let floor =
            [writing.error(ours), subtracted, distribution.lost_in_a_sum / 2.0, softmax.doubt];
        let clamped = [ours, theirs].map(|it| it.clamp(LEAST_LOGPROB, -LEAST_LOGPROB));
        let (error, own) =
            own_error(&softmax, clamped, noise, floor.into_iter().fold(0.0, f64::hypot));
        let widened = |errors: &Errors| errors.variance(self.widening(step));
        let mut worst = TokenError {
            at,
            token,
            logged: Some(theirs),
            ours,
            times_noise: times(error, widened(&own)),
        };

        // The others are compared with one another, since they share the error of the sum.
        let top = logged.top.get(at).filter(|_| shift == Shift::default()).into_iter().flatten();
        let mut listed = Vec::from_iter(top.copied().filter(|it| *it != (token, theirs)));
        listed.push((token, theirs));
        listed.retain(|it| it.1 > LEAST_LOGPROB || it.1.is_nan());
        let errors = Vec::from_iter(listed.iter().map(|&(id, it)| it - softmax.logprob(id)));
        let mean = errors.iter().sum::<f64>() / errors.len() as f64;
        let spread = Errors {
            squares: errors.iter().map(|error| (error - mean).powi(2)).sum(),
            count: errors.len().saturating_sub(1) as f64,
            noise,
            floor: writing.error(listed.iter().fold(0.0, |least, it| it.1.min(least))),
        };
        let offset = theirs - ours;
        for (&(token, logged), error) in listed.iter().zip(&errors).filter(|_| spread.count > 0.0) {
            let times_noise = times(error - mean, widened(&spread));
            // Where the chosen token is as far off as any, it is the one to show.
            let shown = if (error - mean).abs() > (offset - mean).abs() {
                (token, logged)
            } else {
                (worst.token, theirs)
            };
            if times_noise > worst.times_noise {
                let (token, logged) = shown;
                worst = TokenError {
                    at,
                    token,
                    logged: Some(logged),
                    ours: softmax.logprob(token),
                    times_noise,
                };
            }
        }

        let (groups, measured) = ([own, spread], &mut self.measured);
        let has_bits = |&(id, it): &(u32, f64)| it as f32 == distribution.exact_logprob(id);
        measured.is_exact &= processing == Processing::NONE
            && has_bits(&(token, theirs))
            && listed.iter().all(has_bits);
        measured.ours.push((at, ours));
        if self.weighs && groups.iter().all(|it| it.squares.is_finite()) {
            measured.evidence.add_errors(&groups);
        }
        // This scale owes nothing to the reading, so none can gain by widening it.
        let scale = (step.noise * theirs.min(0.0).exp_m1())
            .hypot(writing.error(theirs) + distribution.lost_in_a_sum);
        let squares = ((clamped[1] - clamped[0]) / scale).powi(2);
        let of_others = spread.squares / (step.noise.powi(2) + spread.floor.powi(2));
        measured.misfit += misfit(((squares + of_others) / (1.0 + spread.count)).sqrt());
        Some(worst)
    }

    /// The token must be among the best `top_k`.
    fn choice(&mut self, at: usize, top_k: usize, is_evidence: bool) -> TokenError {
        let (step, token) = (&self.steps[at], self.reply.tokens[at]);
        let (distribution, measured) = (&step.distribution, &mut self.measured);
        let last_kept = distribution.head(top_k).last().map_or(0.0, |it| distribution.gap(it.0));
        let gap = Some(f64::from(distribution.gap(token) - last_kept))
            .filter(|it| it.is_nan() || *it > 0.0)
            .unwrap_or(0.0);
        if is_evidence {
            measured.misfit +=
                misfit(times(gap, (2.0 * step.noise.powi(2)).max(f64::MIN_POSITIVE)));
            if self.weighs {
                let gaps = distribution.head(RIVALS).iter().map(|it| distribution.gap(it.0).into());
                measured.evidence.add_choice(
                    gap,
                    &Vec::from_iter(gaps),
                    step.noise,
                    self.reading.has_experts,
                );
            }
        }
        let variance = 2.0 * (step.noise * self.widening(step)).powi(2);
        TokenError {
            at,
            token,
            logged: None,
            ours: gap,
            times_noise: times(gap, variance.max(f64::MIN_POSITIVE)),
        }
    }

    fn surprise(&self, at: usize, temperature: f64) -> f64 {
        let logprob = |temperature| {
            let softmax = self.steps[at]
                .distribution
                .processed(Processing { temperature, ..Processing::NONE }, 0.0);
            softmax.logprob(self.reply.tokens[at])
        };
        // Rounding blurs a cold sampler's choices as a little heat would.
        let temperature = temperature.hypot(3.0 * self.typical_noise);
        logprob(HOTTER * temperature) - logprob(temperature)
    }
}

/// `logged` is one of the reply's lists. Without one, the tokens are judged if they are greedy.
pub fn measure(
    (reply, logged): (&Reply, Option<&Logged<u32>>),
    steps: &[Step],
    reading: Reading,
    weighs: bool,
) -> Measured {
    let mut noises = Vec::from_iter(steps.iter().map(|it| it.noise).filter(|it| it.is_finite()));
    noises.sort_by(f64::total_cmp);
    let typical_noise = noises.get(noises.len() / 2).copied().unwrap_or(0.0);
    let measured = Measured { is_exact: logged.is_some(), ..Measured::default() };
    let mut measurer = Measurer { reply, steps, reading, typical_noise, weighs, measured };

    let (settings, writing) =
        (reply.settings, logged.map(|it| Writing::of(&it.logprobs, reading.format)));
    let is_greedy = reply.is_greedy();
    let is_cut =
        |top_k: &usize| (1..=HEAD).contains(top_k) && !settings.is_steered && !reply.is_guessed;
    let top_k = if is_greedy { Some(1) } else { settings.top_k.filter(is_cut) };
    let drawn_at = settings
        .temperature
        .filter(|_| weighs && !settings.is_steered && !is_greedy && !reply.is_guessed);
    // Where the simulated engine overflows, the noise has no size.
    for at in (0..steps.len()).filter(|&at| reply.is_chosen(at) && steps[at].noise.is_finite()) {
        let of_logprob = logged
            .zip(writing.as_ref())
            .and_then(|(it, writing)| measurer.logprob(at, it, writing));
        let of_choice = top_k.map(|it| measurer.choice(at, it, is_greedy && logged.is_none()));
        let worse = of_choice
            .into_iter()
            .chain(of_logprob)
            .max_by(|a, b| a.times_noise.total_cmp(&b.times_noise));
        measurer.measured.errors.extend(worse);
        measurer.measured.surprise += drawn_at.map_or(0.0, |it| measurer.surprise(at, it));
    }
    measurer.measured
}
