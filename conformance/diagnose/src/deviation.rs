//! Holding a decoder's error to a multiple of the noise (`docs/rounding.md`).

use std::borrow::Cow;
use std::fmt::Display;

use samebits_decoder::float::canonical_bits;
use samebits_decoder::{Place, Stage};

use crate::Verdict;
use crate::records::Records;
use crate::rounding::Format;

// Each bound is this many times the noise of what it measures. A bound is wider where more numbers
// are held to it, or where its noise is known less well. `margins.py` measures what room they leave.
const ELEMENT: f64 = 12.0;
const SPREAD: f64 = 4.0;
const OFFSET: f64 = 8.0;
const SPREAD_OVERALL: f64 = 3.0;
const BIAS_OVERALL: f64 = 8.0;
/// Where the noise is a large part of the values, it is no longer bell-shaped: now and then, rounding
/// tips the pass into another state altogether. There each bound is wider by this factor.
pub const WIDER_IF_UNSTABLE: f64 = 4.0;

/// A few runs may miss an outlier, so they show that a case is not too noisy only by this margin.
const MARGIN_OF_FEW_RUNS: f64 = 3.0;

/// How an answer compares with the noise.
#[derive(Clone, Debug, Default)]
pub struct Judgement {
    /// The greatest error as a share of its bound. Above 1 is wrong.
    pub share: f64,
    /// That error, in words.
    pub worst: String,
    /// Why an answer within the bound shows nothing, if that is so.
    pub too_noisy: Option<String>,
    /// A fault would pass if it moved the values by less than this share of their spread.
    pub hides: f64,
}

impl Judgement {
    /// For an answer that is not exact.
    pub fn verdict(&self) -> Verdict {
        if self.share <= 1.0 { Verdict::RoundingOnly } else { Verdict::Wrong }
    }

    /// Takes account of an error of `times` the noise, where `allowed` times is the bound.
    pub(crate) fn weigh(&mut self, times: f64, allowed: f64, what: impl FnOnce() -> String) {
        let times = if times.is_nan() { f64::INFINITY } else { times };
        if times / allowed > self.share {
            let ratio = match times {
                ..1e4 => format!(": {times:.2} times the noise, where the bound is {allowed}"),
                f64::INFINITY => String::new(),
                _ => format!(": {times:.1e} times the noise, where the bound is {allowed}"),
            };
            (self.share, self.worst) = (times / allowed, what() + &ratio);
        }
    }
}

/// The greatest error among the elements, as a share of each one's bound, and its index.
pub(crate) fn worst_share(ours: &[f32], theirs: &[f32], bounds: &[f64]) -> (f64, usize) {
    let share = |i: usize| match (f64::from(ours[i]) - f64::from(theirs[i])).abs() {
        _ if canonical_bits(ours[i]) == canonical_bits(theirs[i]) => 0.0,
        error if error.is_finite() => error / bounds[i],
        _ => f64::INFINITY,
    };
    (0..ours.len()).map(|i| (share(i), i)).fold((0.0, 0), |a, b| if b.0 > a.0 { b } else { a })
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (count, sum) = values.fold((0.0, 0.0), |(count, sum), value| (count + 1.0, sum + value));
    if count > 0.0 { sum / count } else { 0.0 }
}

pub(crate) fn root_mean_square(values: impl Iterator<Item = f64>) -> f64 {
    mean(values.map(|value| value * value)).sqrt()
}

/// The mean of `term` over the pairs of `a` and `b`. Several sums advance together, since each waits
/// on itself.
fn mean_of(a: &[f64], b: &[f64], term: impl Fn(f64, f64) -> f64) -> f64 {
    let mut sums = [0.0; 8];
    let ((runs_of_a, a_rest), (runs_of_b, b_rest)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    for (a, b) in runs_of_a.iter().zip(runs_of_b) {
        sums = std::array::from_fn(|lane| sums[lane] + term(a[lane], b[lane]));
    }
    let rest = a_rest.iter().zip(b_rest).map(|(&a, &b)| term(a, b));
    sums.into_iter().chain(rest).sum::<f64>() / a.len().max(1) as f64
}

fn mean_product(a: &[f64], b: &[f64]) -> f64 {
    mean_of(a, b, |a, b| a * b)
}

/// Takes the mean away, and returns it.
fn centre(values: &mut [f64]) -> f64 {
    let mean = mean_of(values, values, |value, _| value);
    values.iter_mut().for_each(|value| *value -= mean);
    mean
}

fn centred(values: &[f32]) -> Vec<f64> {
    let mut finite =
        Vec::from_iter(values.iter().map(|&x| if x.is_finite() { f64::from(x) } else { 0.0 }));
    centre(&mut finite);
    finite
}

/// An error as a multiple of the noise. Without an error that is 0, even if there is no noise.
pub fn times(error: f64, noise: f64) -> f64 {
    if error == 0.0 { 0.0 } else { error.abs() / noise }
}

/// The error of one record, taken apart. Real logits share a large offset, whose noise would hide
/// everything else.
struct Deviation {
    offset: f64,
    /// Each element's error, less the offset.
    rest: Vec<f64>,
    /// How much of `rest` is the right values, scaled: 0.1 where those are 1.1 times too large.
    factor: f64,
}

/// The right values of one record, and the noise around them.
pub struct RecordNoise<'a> {
    ours: &'a [f32],
    format: Format,
    /// `ours` less their mean.
    centred: Vec<f64>,
    /// The values that an engine holds in its format: `ours`, or the logits behind them.
    stored: Cow<'a, [f32]>,
    /// The spread of those, against which the noise is large or small.
    signal: f64,
    /// The mean square of `centred`.
    size: f64,
    /// Each run's offset and factor.
    runs: Vec<(f64, f64)>,
    /// For each element, the sum over the runs of the square of the rest of its error.
    squares: Vec<f64>,
    /// The typical noise of an element.
    spread: f64,
}

impl<'a> RecordNoise<'a> {
    /// `None` if a run overflows, so that the noise has no size.
    pub fn new(place: Place, ours: &'a [f32], runs: &[Records], format: Format) -> Option<Self> {
        RecordNoise::of_rows(ours, runs.iter().map(|run| &run[&place][..]), format)
    }

    fn of_rows<'r>(
        ours: &'a [f32],
        runs: impl Iterator<Item = &'r [f32]>,
        format: Format,
    ) -> Option<Self> {
        let (centred, stored) = (centred(ours), ours.into());
        let (size, squares) = (mean_product(&centred, &centred), vec![0.0; ours.len()]);
        let (signal, spread) = (size.sqrt(), 0.0);
        let mut noise = RecordNoise {
            ours,
            format,
            centred,
            stored,
            signal,
            size,
            runs: Vec::new(),
            squares,
            spread,
        };
        for run in runs {
            let Deviation { offset, rest, factor } = noise.deviation(run).ok()?;
            noise.squares.iter_mut().zip(rest).for_each(|(sum, error)| *sum += error * error);
            noise.runs.push((offset, factor));
        }
        noise.spread = noise.over_the_runs(mean_of(&noise.squares, &noise.squares, |it, _| it));
        Some(noise)
    }

    /// The root mean square, from the sum of the squares.
    fn over_the_runs(&self, squares: f64) -> f64 {
        (squares / self.runs.len().max(1) as f64).sqrt()
    }

    /// The error is the index of an element on which the two disagree about a NaN or an infinity.
    fn deviation(&self, values: &[f32]) -> Result<Deviation, usize> {
        let pairs = self.ours.iter().zip(values);
        let mut rest =
            Vec::from_iter(pairs.map(|(&ours, &value)| f64::from(value) - f64::from(ours)));
        if !mean_product(&rest, &rest).is_finite() {
            for (index, error) in rest.iter_mut().enumerate().filter(|it| !it.1.is_finite()) {
                if canonical_bits(values[index]) != canonical_bits(self.ours[index]) {
                    return Err(index);
                }
                *error = 0.0;
            }
        }
        let offset = centre(&mut rest);
        let factor =
            if self.size > 0.0 { mean_product(&rest, &self.centred) / self.size } else { 0.0 };
        Ok(Deviation { offset, factor, rest })
    }

    fn magnitude(&self) -> f64 {
        mean(self.stored.iter().filter(|x| x.is_finite()).map(|&x| f64::from(x).abs()))
    }

    /// The noise in words, if its bound is over half the spread of the values.
    pub fn instability(&self, place: Place) -> Option<String> {
        self.instability_of(&place, place.stage() == Stage::Logits)
    }

    fn instability_of(&self, place: &dyn Display, is_logits: bool) -> Option<String> {
        let signal = self.signal;
        // Only the differences between logits mean anything.
        let signal = if is_logits { signal } else { signal.max(self.magnitude()) };
        (SPREAD * self.spread > signal / 2.0).then(|| {
            format!("rounding alone moves {place} by {:.0}%", 100.0 * self.spread / signal)
        })
    }

    /// An element's own noise. A few runs may all miss it by little, so it is never taken to be less
    /// than the record's, or than that of storing the element.
    pub fn of_element(&self, index: usize) -> f64 {
        let own = self.over_the_runs(self.squares[index]);
        own.max(self.spread).max(self.format.spacing(self.stored[index]) / 2.0)
    }
}

/// Sums over records, for the decoder and for each run.
#[derive(Default)]
struct Bias {
    theirs: f64,
    runs: Vec<f64>,
    /// A constant that is rounded moves every record the same way.
    least_noise: f64,
}

impl Bias {
    fn add(&mut self, theirs: f64, runs: impl ExactSizeIterator<Item = f64>, least_noise: f64) {
        self.runs.resize(runs.len(), 0.0);
        self.runs.iter_mut().zip(runs).for_each(|(sum, run)| *sum += run);
        (self.theirs, self.least_noise) = (self.theirs + theirs, self.least_noise + least_noise);
    }

    fn times_the_noise(&self) -> f64 {
        times(self.theirs, root_mean_square(self.runs.iter().copied()).max(self.least_noise))
    }
}

/// Judges the records of one stage: each by itself, and all together.
#[derive(Default)]
pub struct Tally {
    judgement: Judgement,
    /// Each record's spread, in units of its noise.
    spreads: Vec<f64>,
    /// Each record's noise, as a share of the spread of its values.
    noises: Vec<f64>,
    offset: Bias,
    factor: Bias,
    /// The squares of the errors: all of them, and the part that a factor accounts for.
    squares: [f64; 2],
}

impl Tally {
    pub fn add(
        &mut self,
        place: Place,
        (ours, theirs): (&[f32], &[f32]),
        runs: &[Records],
        format: Format,
    ) {
        let noise = RecordNoise::new(place, ours, runs, format);
        let is_logits = place.stage() == Stage::Logits;
        self.add_with((&place, is_logits), noise, theirs, |index| format!("{place}[{index}]"));
    }

    /// The same for values that are no stage of ours.
    pub fn add_named(
        &mut self,
        (name, is_logits): (&str, bool),
        (ours, theirs): (&[f32], &[f32]),
        runs: &[Vec<f32>],
        format: Format,
    ) {
        let noise = RecordNoise::of_rows(ours, runs.iter().map(Vec::as_slice), format);
        self.add_with((&name, is_logits), noise, theirs, |index| format!("{name}[{index}]"));
    }

    /// The same for the log-probabilities of some `tokens`, which come from these `logits`.
    pub fn add_logprobs(
        &mut self,
        (place, logits): (Place, &[f32]),
        tokens: &[usize],
        (ours, theirs): (&[f32], &[f32]),
        runs: &[Records],
        format: Format,
    ) {
        let noise = RecordNoise::new(place, ours, runs, format).map(|noise| RecordNoise {
            stored: tokens.iter().map(|&token| logits[token]).collect(),
            signal: root_mean_square(centred(logits).into_iter()),
            ..noise
        });
        let position = place.position();
        self.add_with((&place, true), noise, theirs, |index| {
            format!("at position {position}, the log-probability of token {}", tokens[index])
        });
    }

    fn add_with(
        &mut self,
        (place, is_logits): (&dyn Display, bool),
        noise: Option<RecordNoise>,
        theirs: &[f32],
        name: impl Fn(usize) -> String,
    ) {
        let judgement = &mut self.judgement;
        let Some(noise) = noise else {
            judgement
                .too_noisy
                .get_or_insert(format!("the model overflows in this precision, at {place}"));
            return;
        };
        let (ours, format) = (noise.ours, noise.format);
        let element = |index: usize| {
            format!("{} should be {:?}, and is {:?}", name(index), ours[index], theirs[index])
        };
        let error = match noise.deviation(theirs) {
            Ok(error) => error,
            Err(index) => {
                judgement.weigh(f64::INFINITY, ELEMENT, || element(index));
                return;
            }
        };

        for (index, &rest) in error.rest.iter().enumerate() {
            // No element's noise is below the record's, so most cannot be the worst.
            if rest.abs() >= noise.spread * ELEMENT * judgement.share {
                judgement.weigh(times(rest, noise.of_element(index)), ELEMENT, || element(index));
            }
        }
        let typical = noise.spread.max(format.spacing(0.0));
        let spread = mean_product(&error.rest, &error.rest).sqrt();
        judgement.weigh(times(spread, typical), SPREAD, || {
            format!("the values of {place} are typically off by {spread:.1e}")
        });
        let offsets = || noise.runs.iter().map(|&(offset, _)| offset);
        let least_offset = noise.magnitude() * format.unit() / 2.0;
        let offset_noise = root_mean_square(offsets()).max(typical).max(least_offset);
        judgement.weigh(times(error.offset, offset_noise), OFFSET, || {
            format!("the values of {place} are all off by {:+.1e}", error.offset)
        });

        if let Some(why) = noise.instability_of(place, is_logits).filter(|_| spread > 0.0) {
            judgement.too_noisy.get_or_insert(why);
        }

        self.squares[0] += spread.powi(2);
        self.squares[1] += error.factor.powi(2) * noise.size;
        self.noises.push(times(typical, noise.signal).min(1.0));
        self.spreads.push(times(spread, typical));
        self.offset.add(error.offset, offsets(), least_offset.max(format.spacing(0.0)));
        self.factor.add(
            error.factor,
            noise.runs.iter().map(|&(_, factor)| factor),
            format.unit() / 2.0,
        );
    }

    /// [`finish`](Self::finish) for only some of so many `runs`. If there were as many as the number that
    /// it returns, no others could make it fail.
    pub fn finish_early(self, stage: impl Display, runs: usize) -> (f64, Judgement) {
        let is_far = |noise: &f64| MARGIN_OF_FEW_RUNS * SPREAD * noise <= 0.5;
        let is_steady = self.judgement.too_noisy.is_none() && self.noises.iter().all(is_far);
        let judgement = self.finish(stage);
        // Each noise is a root mean square over the runs. It is least if the others have no error at all.
        (if is_steady { runs as f64 * judgement.share.powi(2) } else { f64::INFINITY }, judgement)
    }

    /// Noise has no direction, so it shrinks in a mean over the records, and a fault does not.
    pub fn finish(self, stage: impl Display) -> Judgement {
        let Tally { mut judgement, spreads, noises, offset, factor, squares } = self;
        judgement.hides = SPREAD_OVERALL * root_mean_square(noises.into_iter());
        let count = spreads.len() as f64;
        judgement.weigh(offset.times_the_noise(), BIAS_OVERALL, || {
            format!("`{stage}` is off by {:+.1e} on average", offset.theirs / count)
        });
        judgement.weigh(factor.times_the_noise(), BIAS_OVERALL, || {
            match squares[1] > 0.8 * squares[0] {
                true => format!(
                    "`{stage}` is {:.6} times what it should be",
                    1.0 + factor.theirs / count
                ),
                false => format!("the errors in `{stage}` lean one way"),
            }
        });
        judgement.weigh(root_mean_square(spreads.into_iter()), SPREAD_OVERALL, || {
            format!("`{stage}` is off at position after position")
        });
        if judgement.too_noisy.is_some() {
            judgement.share /= WIDER_IF_UNSTABLE;
        }
        judgement
    }
}
