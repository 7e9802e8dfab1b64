//! Looking for the terms that bring one exhibit from far outside the noise to inside it.

use rayon::iter::{IntoParallelIterator, ParallelIterator};
use samebits_decoder::Stage;

use super::exhibit::{Exhibit, Misfit};
use super::families;
use super::fit::{Fit, Fitter};
use super::term::{Family, Scope, Term};

/// A term must cut the error of some record by this factor. Less could be chance.
pub const DECISIVE: f64 = 4.0;
/// The nearest so many fits are judged by the noise.
const JUDGED: usize = 24;
/// About how many passes it takes to fit every family, and those that depend on positions.
const PASSES: [usize; 2] = [4000, 600];

/// The multiplications that are left to spend. Time would make the result depend on the machine.
pub struct Budget(pub usize);

impl Budget {
    fn spend(&mut self, work: usize) -> bool {
        self.0.checked_sub(work).map(|left| self.0 = left).is_some()
    }
}

pub struct Search<'a> {
    exhibit: &'a Exhibit<'a>,
    given: &'a [Term],
    before: Misfit,
}

impl<'a> Search<'a> {
    pub fn new(exhibit: &'a Exhibit<'a>, given: &'a [Term]) -> Search<'a> {
        Search { exhibit, given, before: exhibit.misfit(given) }
    }

    /// Whether the terms, with those that are given, explain the exhibit.
    pub fn is_convinced_by(&self, terms: &[Term]) -> bool {
        let theory = [self.given, terms].concat();
        self.exhibit.misfit(&theory).lead_over(&self.before) >= DECISIVE && {
            let judgement = self.exhibit.judge(&theory);
            judgement.share <= 1.0 && judgement.too_noisy.is_none()
        }
    }

    /// Each family at its best, the nearest first.
    fn fits(&self, scope: &Scope, budget: &mut Budget) -> Vec<Fit> {
        // A fault that shorter passes lack is one of positions.
        let is_long = self.exhibit.is_long();
        let is_tried = |family: &&Family| {
            let is_of_positions = family.stages[0].contains(&Stage::QRope)
                || family.stages[0].contains(&Stage::Probs);
            !is_long || (is_of_positions && !family.topic.is_empty())
        };
        let terms = families::all().iter().filter(is_tried).flat_map(|family| {
            let term = move |&stages| Term { family, stages, constant: 0.0, scope: scope.clone() };
            family.stages.iter().take(if is_long { 1 } else { usize::MAX }).map(term)
        });
        let (all, mut terms) = (terms.clone().count(), Vec::from_iter(terms));
        terms.retain(|term| {
            term.is_sound() && self.exhibit.is_reached_by(std::slice::from_ref(term))
        });
        if !budget.spend(self.exhibit.work() * PASSES[usize::from(is_long)] * terms.len() / all) {
            return Vec::new();
        }
        let fitter = Fitter { exhibits: vec![self.exhibit], given: self.given };
        let mut fits: Vec<Fit> =
            terms.into_par_iter().filter_map(|term| fitter.fit(&term)).collect();
        // Terms that fit alike differ by rounding, which must not push the simple ones down the list.
        let records = self.before.errors.len() as f64;
        let rank =
            |fit: &Fit| fit.misfit.distance() / records + 0.05 * fit.term.complexity() as f64;
        fits.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
        fits
    }

    fn convincing(&self, fits: &[Fit]) -> Vec<Term> {
        let is_near = |fit: &&Fit| fits[0].misfit.lead_over(&fit.misfit) < DECISIVE;
        let terms: Vec<&Term> =
            fits.iter().filter(is_near).take(JUDGED).map(|fit| &fit.term).collect();
        let convinces = |term: &&Term| self.is_convinced_by(std::slice::from_ref(term));
        terms.into_par_iter().filter(convinces).cloned().collect()
    }

    /// The rival terms, each of which explains the exhibit. If it takes two, the other comes first.
    pub fn run(&self, budget: &mut Budget) -> (Option<Term>, Vec<Term>) {
        let fits = self.fits(&Scope::Everywhere, budget);
        let mut found = self.convincing(&fits);
        if found.is_empty() && !fits.is_empty() {
            for scope in self.likely_scopes() {
                found.extend(self.convincing(&self.fits(&scope, budget)));
                if !found.is_empty() {
                    break;
                }
            }
        }
        let helps = |fit: &&Fit| found.is_empty() && fit.misfit.lead_over(&self.before) >= 2.0;
        let Some(first) = fits.first().filter(helps) else { return (None, found) };

        // Each of two faults spoils the other's fit, so the first is fitted again.
        let given = [self.given, std::slice::from_ref(&first.term)].concat();
        let seconds = Search::new(self.exhibit, &given).fits(&Scope::Everywhere, budget);
        let Some(second) = seconds.first() else { return (None, found) };
        let refit = |term: &Term, beside: &Term| {
            let given = [self.given, std::slice::from_ref(beside)].concat();
            let fitter = Fitter { exhibits: vec![self.exhibit], given: &given };
            fitter.refine(fitter.measure(term.clone())).term
        };
        let (mut first, mut second) = (first.term.clone(), second.term.clone());
        for _ in 0..3 {
            first = refit(&first, &second);
            second = refit(&second, &first);
        }
        let is_needed = |term: &Term, beside: &Term| {
            let given = [self.given, std::slice::from_ref(beside)].concat();
            Search::new(self.exhibit, &given).is_convinced_by(std::slice::from_ref(term))
        };
        match is_needed(&first, &second) && is_needed(&second, &first) {
            true => (Some(first), vec![second]),
            false => (None, found),
        }
    }

    /// The scopes that fit which records are wrong.
    fn likely_scopes(&self) -> Vec<Scope> {
        let (exhibit, config) = (self.exhibit, self.exhibit.scene.config());
        let judged = exhibit.targets.iter().zip(exhibit.judge_each(self.given));
        let (wrong, right): (Vec<_>, Vec<_>) = judged
            .map(|(target, judgement)| (exhibit.site(target), judgement.share > 1.0))
            .partition(|(_, is_wrong)| *is_wrong);
        let Some((first, _)) = wrong.first() else { return Vec::new() };
        let mut scopes = vec![Scope::OneTokenSteps, Scope::LongerChunks, Scope::LaterChunks];
        let before = right.iter().map(|(site, _)| site.position).filter(|&at| at < first.position);
        let earliest = before.max().map_or(1, |last_right| last_right + 1);
        let starts = [earliest.next_power_of_two(), earliest, first.position];
        let starts = starts.into_iter().filter(|at| (2..=first.position).contains(at));
        scopes.extend(starts.map(Scope::FromPosition));
        scopes.dedup();
        // Without stages, a fault at one position spoils the later ones too.
        let own = if exhibit.is_whole_pass() { &wrong[..1] } else { &wrong };
        scopes.retain(|scope| own.iter().all(|(site, _)| scope.has(site)));
        scopes.retain(|scope| (0..exhibit.scene.positions()).any(|at| !scope.has(&first.at(at))));
        if config.layers > 1 {
            let layers = match exhibit.is_whole_pass() {
                true => vec![Scope::FromLayer(1), Scope::Layer(0)],
                false => vec![Scope::FromLayer(first.node.layer), Scope::Layer(first.node.layer)],
            };
            scopes.extend(layers.into_iter().filter(|scope| *scope != Scope::FromLayer(0)));
        }
        let heads = match exhibit.wrong_heads(self.given) {
            Some(heads) if heads.len() == 1 => heads,
            None if exhibit.is_whole_pass() => vec![0, config.heads - 1],
            _ => Vec::new(),
        };
        scopes.extend(heads.into_iter().filter(|_| config.heads > 1).map(Scope::Head));
        scopes
    }
}
