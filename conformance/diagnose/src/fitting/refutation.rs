//! Trying the candidates that explain one comparison on all the others, right and wrong.

use rayon::iter::{IntoParallelIterator, ParallelIterator};

use super::candidate::CandidateCause;
use super::comparison::{Comparison, Misfit};
use super::fit::{Fit, Fitter};
use super::search::Search;
use crate::edit::Scope;

/// A candidate has a part in a comparison if it moves the error of some record by this factor.
pub const NOTICEABLE: f64 = 1.3;
/// Two candidates fit alike if neither is nearer to any record by more than this factor.
const ALIKE: f64 = 2.5;
/// A constant is fitted to at most so many comparisons.
const POOLED: usize = 10;
/// The scopes in which a candidate that is refuted as a whole may still hold.
const NARROWER: [Scope; 5] = [
    Scope::OneTokenSteps,
    Scope::LongerChunks,
    Scope::LaterChunks,
    Scope::Layer(0),
    Scope::FromLayer(1),
];

pub struct Refutation<'a> {
    /// The comparison that the candidates were found in.
    origin: &'a Comparison<'a>,
    all: Fitter<'a>,
    /// For each comparison, its misfit under what is given.
    before: Vec<Misfit>,
}

impl<'a> Refutation<'a> {
    pub fn new(
        origin: &'a Comparison<'a>,
        all: &'a [Comparison<'a>],
        given: &'a [CandidateCause],
    ) -> Refutation<'a> {
        // A stage may be in another layout, which a later op undoes, and the logits are still right.
        let is_comparable = |it: &&Comparison| origin.is_whole_pass() || !it.is_whole_pass();
        let comparisons: Vec<&Comparison> = all.iter().filter(is_comparable).collect();
        let before = comparisons.iter().map(|comparison| comparison.misfit(given)).collect();
        Refutation { origin, all: Fitter { comparisons, given }, before }
    }

    fn causes(&self, candidate: &CandidateCause) -> Vec<CandidateCause> {
        [self.all.given, std::slice::from_ref(candidate)].concat()
    }

    fn comparisons(&self) -> impl Iterator<Item = (&'a Comparison<'a>, &Misfit)> {
        self.all.comparisons.iter().copied().zip(&self.before)
    }

    /// Fits the constant to the wrong comparisons that it moves, and rounds it.
    fn pooled(&self, candidate: CandidateCause) -> CandidateCause {
        if !candidate.has_constant() {
            return candidate;
        }
        let causes = self.causes(&candidate);
        let is_moved = |(comparison, before): &(&Comparison, &Misfit)| {
            comparison.is_wrong() && comparison.misfit(&causes).differs_from(before, NOTICEABLE)
        };
        let others = self.comparisons().filter(|it| !std::ptr::eq(it.0, self.origin));
        let others = others.filter(is_moved).map(|(comparison, _)| comparison).take(POOLED);
        let comparisons = [self.origin].into_iter().chain(others).collect();
        let fitter = Fitter { comparisons, given: self.all.given };
        fitter.round(fitter.refit(&candidate)).candidate
    }

    /// Whether some comparison was within the noise, and is outside it with the candidate. An engine may
    /// have separate code for each family, so only the origin's counts.
    fn is_refuted(&self, candidate: &CandidateCause) -> bool {
        let causes = self.causes(candidate);
        let family = |it: &'a Comparison| &it.pass.files.config["model_type"];
        self.comparisons().any(|(comparison, before)| {
            family(comparison) == family(self.origin)
                && before.lead_over(&comparison.misfit(&causes)) > ALIKE
                && comparison.judge(self.all.given).share <= 1.0
                && comparison.judge(&causes).share > 1.0
        })
    }

    /// Of the candidates that nothing refutes, those that fit best, the simplest first.
    pub fn survivors(&self, candidates: Vec<CandidateCause>) -> Vec<CandidateCause> {
        let search = Search::new(self.origin, self.all.given);
        let stands = |candidate: &CandidateCause| {
            search.is_convinced_by(std::slice::from_ref(candidate)) && !self.is_refuted(candidate)
        };
        let tried = |candidate: CandidateCause| {
            let pooled = self.pooled(candidate.clone());
            if stands(&pooled) {
                return vec![pooled];
            } else if candidate.scope != Scope::Everywhere {
                return Vec::new();
            }
            let narrower = NARROWER.map(|scope| candidate.within(scope)).into_iter();
            narrower.filter(stands).map(|candidate| self.pooled(candidate)).filter(stands).collect()
        };
        let measured = |candidate| self.all.measure(candidate);
        let fits: Vec<Fit> = candidates.into_par_iter().flat_map(tried).map(measured).collect();
        let distance = |fit: &&Fit| fit.misfit.distance();
        let Some(best) = fits.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))) else {
            return Vec::new();
        };
        let gain = self.before.iter().map(Misfit::distance).sum::<f64>() - distance(&best);
        let is_alike = |fit: &&Fit| {
            best.misfit.lead_over(&fit.misfit) <= ALIKE
                && distance(fit) - distance(&best) <= gain.abs() / 20.0
        };
        let mut candidates: Vec<CandidateCause> =
            fits.iter().filter(is_alike).map(|fit| fit.candidate.clone()).collect();
        candidates.sort_by_key(CandidateCause::rank);
        candidates
    }
}
