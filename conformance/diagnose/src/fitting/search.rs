//! Looking for the candidates that bring one comparison from far outside the noise to inside it.

use rayon::iter::{IntoParallelIterator, ParallelIterator};
use samebits_decoder::Stage;

use super::candidate::CandidateCause;
use super::comparison::{Comparison, Misfit};
use super::fit::{Fit, Fitter};
use crate::edit::Scope;
use crate::faults::{self, Constant, FaultKind};

/// A candidate must cut the error of some record by this factor. Less could be chance.
pub const DECISIVE: f64 = 4.0;
/// A constant is absurd if it is so many times from every value that is tried for it.
const ABSURD: f64 = 100.0;
/// The nearest so many fits are judged by the noise.
const JUDGED: usize = 24;
/// About how many passes it takes to fit every kind, and those that depend on positions.
const PASSES: [usize; 2] = [4000, 600];

/// The multiplications that are left to spend. Time would make the result depend on the machine.
pub struct Budget(pub usize);

impl Budget {
    fn spend(&mut self, work: usize) -> bool {
        self.0.checked_sub(work).map(|left| self.0 = left).is_some()
    }
}

pub struct Search<'a> {
    comparison: &'a Comparison<'a>,
    given: &'a [CandidateCause],
    before: Misfit,
}

impl<'a> Search<'a> {
    pub fn new(comparison: &'a Comparison<'a>, given: &'a [CandidateCause]) -> Search<'a> {
        Search { comparison, given, before: comparison.misfit(given) }
    }

    /// A constant far beyond any that engines use, such as an eps of 4e29, stands for some other fault.
    fn is_plausible(&self, candidate: &CandidateCause) -> bool {
        let (Constant::Positive(grid) | Constant::Real(grid)) = candidate.kind.constant else {
            return true;
        };
        let usual = grid(self.comparison.pass.config(), self.comparison.pass.positions());
        usual.iter().any(|it| (1.0 / ABSURD..=ABSURD).contains(&(candidate.constant / it).abs()))
    }

    /// Whether the candidates, with those that are given, explain the comparison.
    pub fn is_convinced_by(&self, candidates: &[CandidateCause]) -> bool {
        let causes = [self.given, candidates].concat();
        candidates.iter().all(|it| self.is_plausible(it))
            && self.comparison.misfit(&causes).lead_over(&self.before) >= DECISIVE
            && {
                let judgement = self.comparison.judge(&causes);
                judgement.share <= 1.0 && judgement.too_noisy.is_none()
            }
    }

    /// Each kind at its best, the nearest first.
    fn fits(&self, scope: &Scope, budget: &mut Budget) -> Vec<Fit> {
        // A fault that shorter passes lack is one of positions.
        let is_long = self.comparison.is_long();
        let is_tried = |kind: &&FaultKind| {
            let is_of_positions =
                kind.stages[0].contains(&Stage::QRope) || kind.stages[0].contains(&Stage::Probs);
            !is_long || (is_of_positions && !kind.topic.is_empty())
        };
        let candidates = faults::all().iter().filter(is_tried).flat_map(|kind| {
            let candidate =
                move |&stages| CandidateCause { kind, stages, constant: 0.0, scope: scope.clone() };
            kind.stages.iter().take(if is_long { 1 } else { usize::MAX }).map(candidate)
        });
        let (all, mut candidates) = (candidates.clone().count(), Vec::from_iter(candidates));
        candidates.retain(|candidate| {
            candidate.is_sound() && self.comparison.is_reached_by(std::slice::from_ref(candidate))
        });
        if !budget
            .spend(self.comparison.work() * PASSES[usize::from(is_long)] * candidates.len() / all)
        {
            return Vec::new();
        }
        let fitter = Fitter { comparisons: vec![self.comparison], given: self.given };
        let mut fits: Vec<Fit> =
            candidates.into_par_iter().filter_map(|candidate| fitter.fit(&candidate)).collect();
        // Candidates that fit alike differ by rounding, which must not push the simple ones down the list.
        let records = self.before.errors.len() as f64;
        let rank =
            |fit: &Fit| fit.misfit.distance() / records + 0.05 * fit.candidate.complexity() as f64;
        fits.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
        fits
    }

    fn convincing(&self, fits: &[Fit]) -> Vec<CandidateCause> {
        let is_near = |fit: &&Fit| fits[0].misfit.lead_over(&fit.misfit) < DECISIVE;
        let candidates: Vec<&CandidateCause> =
            fits.iter().filter(is_near).take(JUDGED).map(|fit| &fit.candidate).collect();
        let convinces =
            |candidate: &&CandidateCause| self.is_convinced_by(std::slice::from_ref(candidate));
        candidates.into_par_iter().filter(convinces).cloned().collect()
    }

    /// Every kind at its best, and the rival candidates that each explain the comparison.
    pub fn singly(&self, budget: &mut Budget) -> (Vec<Fit>, Vec<CandidateCause>) {
        let fits = self.fits(&Scope::Everywhere, budget);
        let mut found = self.convincing(&fits);
        if found.is_empty() && !fits.is_empty() {
            let mut scoped =
                self.likely_scopes().into_iter().map(|it| self.convincing(&self.fits(&it, budget)));
            found = scoped.find(|it| !it.is_empty()).unwrap_or_default();
        }
        (fits, found)
    }

    /// The rival candidates. If it takes two to explain the comparison, the other comes first.
    pub fn run(&self, budget: &mut Budget) -> (Option<CandidateCause>, Vec<CandidateCause>) {
        let (fits, found) = self.singly(budget);
        let helps = |fit: &&Fit| found.is_empty() && fit.misfit.lead_over(&self.before) >= 2.0;
        let Some(first) = fits.first().filter(helps) else { return (None, found) };

        // Each of two faults spoils the other's fit, so the first is fitted again.
        let given = [self.given, std::slice::from_ref(&first.candidate)].concat();
        let seconds = Search::new(self.comparison, &given).fits(&Scope::Everywhere, budget);
        let Some(second) = seconds.first() else { return (None, found) };
        let refit = |candidate: &CandidateCause, beside: &CandidateCause| {
            let given = [self.given, std::slice::from_ref(beside)].concat();
            let fitter = Fitter { comparisons: vec![self.comparison], given: &given };
            fitter.refine(fitter.measure(candidate.clone())).candidate
        };
        let (mut first, mut second) = (first.candidate.clone(), second.candidate.clone());
        for _ in 0..3 {
            first = refit(&first, &second);
            second = refit(&second, &first);
        }
        let is_needed = |candidate: &CandidateCause, beside: &CandidateCause| {
            let given = [self.given, std::slice::from_ref(beside)].concat();
            Search::new(self.comparison, &given).is_convinced_by(std::slice::from_ref(candidate))
        };
        match is_needed(&first, &second) && is_needed(&second, &first) {
            true => (Some(first), vec![second]),
            false => (None, found),
        }
    }

    /// The scopes that fit which records are wrong.
    fn likely_scopes(&self) -> Vec<Scope> {
        let (comparison, config) = (self.comparison, self.comparison.pass.config());
        let judged = comparison.targets.iter().zip(comparison.judge_each(self.given));
        let (wrong, right): (Vec<_>, Vec<_>) = judged
            .map(|(target, judgement)| (comparison.location(target), judgement.share > 1.0))
            .partition(|(_, is_wrong)| *is_wrong);
        let Some((first, _)) = wrong.first() else { return Vec::new() };
        let mut scopes = vec![Scope::OneTokenSteps, Scope::LongerChunks, Scope::LaterChunks];
        let before = right.iter().map(|(at, _)| at.position).filter(|&at| at < first.position);
        let earliest = before.max().map_or(1, |last_right| last_right + 1);
        let starts = [earliest.next_power_of_two(), earliest, first.position];
        let starts = starts.into_iter().filter(|at| (2..=first.position).contains(at));
        scopes.extend(starts.map(Scope::FromPosition));
        scopes.dedup();
        // Without stages, a fault at one position spoils the later ones too.
        let own = if comparison.is_whole_pass() { &wrong[..1] } else { &wrong };
        scopes.retain(|scope| own.iter().all(|(at, _)| scope.has_position(at)));
        let all = || (0..comparison.pass.positions()).map(|at| comparison.pass.location(0, at));
        scopes.retain(|scope| all().any(|at| !scope.has_position(&at)));
        if config.layers > 1 {
            let layers = match comparison.is_whole_pass() {
                true => vec![Scope::FromLayer(1), Scope::Layer(0)],
                false => vec![Scope::FromLayer(first.layer), Scope::Layer(first.layer)],
            };
            scopes.extend(layers.into_iter().filter(|scope| *scope != Scope::FromLayer(0)));
        }
        let heads = match comparison.wrong_heads(self.given) {
            Some(heads) if heads.len() == 1 => heads,
            None if comparison.is_whole_pass() => vec![0, config.heads - 1],
            _ => Vec::new(),
        };
        scopes.extend(heads.into_iter().filter(|_| config.heads > 1).map(Scope::Head));
        scopes
    }
}
