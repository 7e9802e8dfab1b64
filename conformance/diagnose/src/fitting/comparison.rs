//! One stage of one pass, and how far some causes are from it.

use std::sync::OnceLock;

use samebits_decoder::{Place, Slot, Stage};

use super::candidate::{CandidateCause, IN_QUERY_HEADS};
use super::observed::ObservedPass;
use super::predict::Prediction;
use crate::deviation::Tally;
use crate::edit::Location;
use crate::records::{Records, spaced};
use crate::rounding::{Format, Rounding};
use crate::{Error, Judgement};

/// Records that are looked at, and of those, the ones that candidates are tried on. A search costs
/// in proportion to the second number, and what it finds is then held to all the records.
const SURVEYED: usize = 192;
const SAMPLED: usize = 20;
/// Past this, a search costs far more, so fewer may come to nothing.
const LONG_PASS: usize = 100;
/// Fewer than a verdict takes, since every candidate that fits needs its own.
const NOISY_RUNS: u64 = 12;
/// The relative error of a record in which only one side overflows.
const OVERFLOWED: f64 = 10.0;

/// A record of the decoder's.
#[derive(Clone)]
pub struct Target {
    pub slot: Slot,
    pub place: Place,
    pub theirs: Vec<f32>,
    /// The length that its errors are measured against.
    size: f64,
}

/// How far some causes are from each of some records.
#[derive(Clone, Default)]
pub struct Misfit {
    /// Relative errors. None is below the precision's unit, since less is luck.
    pub errors: Vec<f64>,
    /// Each element's share of its record's error.
    pub residuals: Vec<Vec<f64>>,
}

impl Misfit {
    /// A sum of logarithms, so that getting some records right counts for more than getting all a
    /// little less wrong.
    pub fn distance(&self) -> f64 {
        self.errors.iter().map(|error| error.ln()).sum()
    }

    pub fn worst(&self) -> f64 {
        self.errors.iter().copied().fold(0.0, f64::max)
    }

    /// The significant bits that are right in a typical record, however few the decoder declares.
    pub fn bits(&self) -> f64 {
        let error = |residuals: &Vec<f64>| residuals.iter().map(|x| x * x).sum::<f64>().sqrt();
        let bits = self.residuals.iter().map(|residuals| -error(residuals).log2().max(-24.0));
        bits.sum::<f64>() / self.residuals.len() as f64
    }

    /// The greatest factor by which it is nearer to some record than `other` is.
    pub fn lead_over(&self, other: &Misfit) -> f64 {
        self.errors.iter().zip(&other.errors).map(|(own, other)| other / own).fold(0.0, f64::max)
    }

    /// Whether either is nearer to some record than the other, by this factor.
    pub fn differs_from(&self, other: &Misfit, factor: f64) -> bool {
        self.lead_over(other).max(other.lead_over(self)) >= factor
    }

    pub fn join(mut self, other: Misfit) -> Misfit {
        self.errors.extend(other.errors);
        self.residuals.extend(other.residuals);
        self
    }
}

pub struct Comparison<'a> {
    pub pass: &'a ObservedPass<'a>,
    pub stage: Stage,
    pub targets: Vec<Target>,
    /// That of the spec.
    pub plain: Misfit,
    /// For the spec: the judgement, and the work of a pass.
    judged: OnceLock<(Judgement, usize)>,
}

fn length(values: &[f32]) -> f64 {
    values.iter().filter(|x| x.is_finite()).map(|&x| f64::from(x).powi(2)).sum::<f64>().sqrt()
}

impl<'a> Comparison<'a> {
    /// The records of a stage, or a great many of them. `None` if the decoder shows none.
    pub fn survey(
        pass: &'a ObservedPass<'a>,
        stage: Stage,
    ) -> Result<Option<Comparison<'a>>, Error> {
        let nodes = || pass.nodes().iter().enumerate().filter(|(_, node)| node.stage == stage);
        let sites = (0..pass.positions()).flat_map(|at| nodes().map(move |node| (node, at)));
        let shown: Vec<_> =
            sites.filter(|((_, node), at)| pass.records.has(node.place(*at))).collect();
        let chosen = Vec::from_iter(spaced(&shown, SURVEYED).map(|((slot, _), at)| (slot, at)));
        let (plain, mut targets) =
            (Prediction::new(pass, &[], Rounding::QUIET).of(&chosen), Vec::new());
        for ((slot, position), ours) in chosen.into_iter().zip(plain) {
            let place = pass.nodes()[slot].place(position);
            let theirs = pass.records.get(place)?.unwrap_or_default();
            let [ours, theirs] = [ours, theirs].map(|it| pass.view(place, &it, Rounding::QUIET));
            // A record of zeros must not make every relative error infinite.
            let size =
                length(&theirs).max(length(&ours) / 1000.0).max(f64::from(f32::MIN_POSITIVE));
            targets.push(Target { slot, place, theirs, size });
        }
        Ok((!targets.is_empty()).then(|| Comparison::new(pass, stage, targets)))
    }

    fn new(pass: &'a ObservedPass<'a>, stage: Stage, targets: Vec<Target>) -> Comparison<'a> {
        let (plain, judged) = Default::default();
        let mut comparison = Comparison { pass, stage, targets, plain, judged };
        comparison.plain = comparison.measure(&mut Prediction::new(pass, &[], Rounding::QUIET));
        comparison
    }

    /// A few of its records: some from all over, and some of the worst.
    pub fn thinned(&self) -> Comparison<'a> {
        let (all, errors) = (Vec::from_iter(0..self.targets.len()), &self.plain.errors);
        let mut chosen = all.clone();
        if all.len() > SAMPLED {
            let worst = self.plain.worst();
            // A fault that shows in few records would be lost in an even sample.
            chosen.retain(|&index| errors[index] >= worst / 4.0);
            chosen = spaced(&chosen, SAMPLED / 2).chain(spaced(&all, SAMPLED / 2)).collect();
            chosen.sort_unstable();
            chosen.dedup();
        }
        let targets = chosen.into_iter().map(|index| self.targets[index].clone()).collect();
        Comparison::new(self.pass, self.stage, targets)
    }

    pub fn location(&self, target: &Target) -> Location {
        self.pass.location(target.slot, target.place.position())
    }

    /// Whether the decoder shows nothing on the way to it.
    pub fn is_whole_pass(&self) -> bool {
        let mut others = self.pass.nodes().iter().zip(&self.pass.is_shown).skip(1);
        others.all(|(node, &is_shown)| !is_shown || node.stage == Stage::Logits)
            && self.stage == Stage::Logits
    }

    pub fn is_long(&self) -> bool {
        self.is_whole_pass() && self.pass.positions() > LONG_PASS
    }

    /// The heads that hold nearly all of the error. `None` if the stage is not cut into query heads.
    pub fn wrong_heads(&self, causes: &[CandidateCause]) -> Option<Vec<usize>> {
        let mut errors = vec![0.0; self.pass.config().heads];
        IN_QUERY_HEADS.contains(&self.stage).then_some(())?;
        for residuals in self.misfit(causes).residuals {
            let heads = residuals.chunks(residuals.len() / errors.len());
            errors.iter_mut().zip(heads).for_each(|(error, head): (&mut f64, _)| {
                *error = head.iter().fold(*error, |max, x| max.max(x.abs()));
            });
        }
        let worst = errors.iter().copied().fold(0.0, f64::max);
        // A head is right if it is off by a few roundings, or by far less than the worst is.
        let noise = (4.0 * self.pass.format.coarsest_unit()).max(worst / 1000.0);
        Some((0..errors.len()).filter(|&head| errors[head] > noise).collect())
    }

    pub fn is_reached_by(&self, causes: &[CandidateCause]) -> bool {
        let prediction = Prediction::new(self.pass, causes, Rounding::QUIET);
        self.targets.iter().any(|target| prediction.reaches(target.slot))
    }

    fn predict(&self, prediction: &mut Prediction, ops: Rounding) -> Vec<Vec<f32>> {
        let wanted = Vec::from_iter(self.targets.iter().map(|it| (it.slot, it.place.position())));
        let results = self.targets.iter().zip(prediction.of(&wanted));
        results.map(|(target, values)| self.pass.view(target.place, &values, ops)).collect()
    }

    /// What some causes make of each record.
    pub fn predictions(&self, causes: &[CandidateCause]) -> Vec<Vec<f32>> {
        self.predict(&mut Prediction::new(self.pass, causes, Rounding::QUIET), Rounding::QUIET)
    }

    pub fn misfit(&self, causes: &[CandidateCause]) -> Misfit {
        let mut prediction = Prediction::new(self.pass, causes, Rounding::QUIET);
        match self.targets.iter().any(|target| prediction.reaches(target.slot)) {
            true => self.measure(&mut prediction),
            false => self.plain.clone(),
        }
    }

    fn measure(&self, prediction: &mut Prediction) -> Misfit {
        let mut misfit = Misfit::default();
        for (target, ours) in self.targets.iter().zip(self.predict(prediction, Rounding::QUIET)) {
            let overflowed = OVERFLOWED / (target.theirs.len() as f64).sqrt();
            let residual = |(&ours, &theirs): (&f32, &f32)| match (ours.is_nan(), theirs.is_nan()) {
                (false, false) => (f64::from(ours) - f64::from(theirs)) / target.size,
                (true, true) => 0.0,
                _ => overflowed,
            };
            let residuals: Vec<f64> = ours.iter().zip(&target.theirs).map(residual).collect();
            let error = residuals.iter().map(|x| x * x).sum::<f64>().sqrt();
            let grain = self.pass.graininess(target.place) / target.size;
            misfit.errors.push(error.hypot(self.pass.format.coarsest_unit() / 2.0 + grain));
            misfit.residuals.push(residuals);
        }
        misfit
    }

    /// The records of honest engines that have these causes, and the work of one.
    fn noisy_runs(&self, format: Format, causes: &[CandidateCause]) -> (Vec<Records>, usize) {
        let mut work = 0;
        let run = |seed| {
            let ops = Rounding { format, seed };
            let mut prediction = Prediction::new(self.pass, causes, ops);
            let results = self.predict(&mut prediction, ops);
            work = prediction.work.get();
            self.targets.iter().map(|target| target.place).zip(results).collect()
        };
        ((1..=NOISY_RUNS).map(run).collect(), work)
    }

    /// Judges the records as `check --approximate` would, if the causes were the spec. They are
    /// judged `together` at a time.
    fn judge_in_groups(
        &self,
        format: Format,
        causes: &[CandidateCause],
        together: usize,
    ) -> (Vec<Judgement>, usize) {
        let ((runs, work), ours) = (self.noisy_runs(format, causes), self.predictions(causes));
        let judge = |(targets, ours): (&[Target], &[Vec<f32>])| {
            let mut tally = Tally::default();
            for (target, ours) in targets.iter().zip(ours) {
                let place = target.place;
                tally.add(place, (ours, &target.theirs), &runs, format);
            }
            tally.finish(self.stage)
        };
        (self.targets.chunks(together).zip(ours.chunks(together)).map(judge).collect(), work)
    }

    pub fn judge_each(&self, causes: &[CandidateCause]) -> Vec<Judgement> {
        self.judge_in_groups(self.pass.format, causes, 1).0
    }

    /// For a decoder that computes in `format`, whatever it declares.
    pub fn judge_as(&self, format: Format, causes: &[CandidateCause]) -> Judgement {
        self.judge_in_groups(format, causes, usize::MAX).0.remove(0)
    }

    fn is_close(&self, misfit: &Misfit) -> bool {
        misfit.errors.iter().all(|&error| error < 1.5 * self.pass.format.unit())
    }

    /// Errors as small as one rounding need no noisy runs.
    pub fn judge(&self, causes: &[CandidateCause]) -> Judgement {
        match self.is_reached_by(causes) {
            _ if self.is_close(&self.misfit(causes)) => Judgement::default(),
            true => self.judge_as(self.pass.format, causes),
            false => self.judged().0.clone(),
        }
    }

    /// Whether the causes leave it wrong. What is left after a far greater error has gone is no news:
    /// faulty code rounds in ways of its own.
    pub fn stays_wrong(&self, causes: &[CandidateCause]) -> bool {
        self.is_wrong()
            && self.misfit(causes).worst() * 20.0 > self.plain.worst()
            && self.judge(causes).share > 1.0
    }

    fn judged(&self) -> &(Judgement, usize) {
        self.judged.get_or_init(|| {
            let (mut judgements, work) = self.judge_in_groups(self.pass.format, &[], usize::MAX);
            (judgements.remove(0), work)
        })
    }

    /// About how many multiplications it takes to try some causes.
    pub fn work(&self) -> usize {
        self.judged().1
    }

    /// Whether it is outside the noise of the spec.
    pub fn is_wrong(&self) -> bool {
        !self.is_close(&self.plain) && self.judged().0.share > 1.0
    }
}
