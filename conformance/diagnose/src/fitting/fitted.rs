//! From all the evidence about one decoder to its causes.

use std::collections::HashMap;

use rayon::iter::{IndexedParallelIterator, IntoParallelRefIterator, ParallelIterator};
use samebits_decoder::Stage;

use super::candidate::CandidateCause;
use super::comparison::{Comparison, Misfit};
use super::narrower::undeclared_type;
use super::observed::ObservedPass;
use super::refutation::{NOTICEABLE, Refutation};
use super::search::{Budget, Search};
use crate::{Error, FoundCause};

/// Only a comparison this many times beyond its bound can give rise to a candidate. Nearer the noise, too
/// many candidates would fit.
const FAR_OUTSIDE: f64 = 1.5;
/// Multiplications for all searches: a few seconds.
const BUDGET: usize = 16_000_000_000;
/// Of one stage's comparisons, so many may be searched in vain, so that an unknown fault does not use
/// up the budget. Whole passes get more, since they are all that logits alone give.
const FRUITLESS: usize = 3;
const FRUITLESS_WHOLE_PASSES: usize = 6;

/// A cause, with its rivals and the comparison that it was found in.
struct Found {
    rivals: Vec<CandidateCause>,
    origin: usize,
}

/// Fits causes to all that a decoder has shown (`docs/diagnosis.md`).
pub struct FittedCauses<'a> {
    pub(super) comparisons: Vec<Comparison<'a>>,
    /// For each comparison, the index of its pass.
    pub(super) passes: Vec<usize>,
    pub(super) causes: Vec<CandidateCause>,
    found: Vec<Found>,
    /// For each comparison, whether the causes leave it wrong.
    is_left: Vec<bool>,
    /// Why what is left is wrong, if the decoder only has a narrower type than it declares.
    pub(super) narrower: Option<FoundCause>,
}

fn without(causes: &[CandidateCause], index: usize) -> Vec<CandidateCause> {
    [&causes[..index], &causes[index + 1..]].concat()
}

/// The first of some candidates that fit alike, with the others that are as simple.
pub(super) fn rivals_in_words(rivals: &[CandidateCause], pass: &ObservedPass) -> FoundCause {
    let candidate = &rivals[0];
    let peers = rivals[1..].iter().filter(|rival| rival.complexity() == candidate.complexity());
    let (elsewhere, others): (Vec<&CandidateCause>, Vec<&CandidateCause>) =
        peers.partition(|rival| rival.is_same_fault_as(candidate));
    let or_in = elsewhere.iter().filter(|it| it.stages.len() == 1 && candidate.stages.len() == 1);
    let or_in: Vec<Stage> = or_in.map(|rival| rival.stages[0]).collect();
    FoundCause {
        op: or_in.is_empty().then(|| candidate.op(pass)),
        cause: candidate.cause(pass, &or_in),
        alternatives: others.iter().map(|other| other.cause(pass, &[])).collect(),
        fit: None,
    }
}

pub(super) fn fit_in_words(before: &Misfit, after: &Misfit) -> String {
    let (before, after) = (before.worst(), after.worst());
    format!("Allowing for this, the relative error falls from {before:.1e} to {after:.1e}.")
}

impl<'a> FittedCauses<'a> {
    /// Passes that show one op each should come first: causes are looked for in this order.
    pub fn find(passes: &'a [ObservedPass<'a>]) -> Result<FittedCauses<'a>, Error> {
        let of_pass = |pass: &'a ObservedPass<'a>| -> Result<Vec<Comparison>, Error> {
            samebits_checkpoint::stages()
                .iter()
                .filter_map(|&stage| Comparison::survey(pass, stage).transpose())
                .collect()
        };
        let surveys: Vec<Vec<Comparison>> =
            passes.par_iter().map(of_pass).collect::<Result<_, _>>()?;
        let indices = surveys.iter().enumerate().flat_map(|(index, all)| vec![index; all.len()]);
        let (passes, surveys) = (indices.collect(), Vec::from_iter(surveys.into_iter().flatten()));
        let comparisons = surveys.par_iter().map(Comparison::thinned).collect();
        let (causes, found, is_left, narrower) = Default::default();
        let mut fitted = FittedCauses { comparisons, passes, causes, found, is_left, narrower };
        fitted.search();
        loop {
            fitted.is_left =
                fitted.comparisons.par_iter().map(|it| it.stays_wrong(&fitted.causes)).collect();
            let Some(index) = (0..fitted.causes.len()).find(|&it| fitted.is_doubtful(it)) else {
                break;
            };
            fitted.causes.remove(index);
            fitted.found.remove(index);
        }
        let left = fitted.comparisons.iter().zip(&fitted.is_left).filter(|it| *it.1);
        let left = Vec::from_iter(left.map(|it| it.0));
        fitted.narrower = undeclared_type(&left, &fitted.causes).filter(|_| !left.is_empty());
        Ok(fitted)
    }

    fn search(&mut self) {
        let is_wrong: Vec<bool> = self.comparisons.par_iter().map(Comparison::is_wrong).collect();
        let mut wrong: Vec<usize> = (0..is_wrong.len()).filter(|&it| is_wrong[it]).collect();
        wrong.sort_by_key(|&it| {
            (self.comparisons[it].is_whole_pass(), self.comparisons[it].is_long())
        });
        let (mut budget, mut fruitless) = (Budget(BUDGET), HashMap::new());
        for origin in wrong {
            let comparison = &self.comparisons[origin];
            let kind = (comparison.stage, comparison.is_whole_pass(), comparison.is_long());
            let tries = fruitless.entry(kind).or_insert(0);
            let allowed = if kind.1 && !kind.2 { FRUITLESS_WHOLE_PASSES } else { FRUITLESS };
            if *tries >= allowed || comparison.judge(&self.causes).share < FAR_OUTSIDE {
                continue;
            }
            let (first, candidates) = Search::new(comparison, &self.causes).run(&mut budget);
            let survivors = |beside: Option<&CandidateCause>, candidates: Vec<CandidateCause>| {
                let given = Vec::from_iter(self.causes.iter().chain(beside).cloned());
                match candidates.is_empty() {
                    true => candidates,
                    false => {
                        Refutation::new(comparison, &self.comparisons, &given).survivors(candidates)
                    }
                }
            };
            let mut new = vec![survivors(first.as_ref(), candidates)];
            let both = first.zip(new[0].first());
            new.extend(both.map(|(first, second)| survivors(Some(second), vec![first])));
            if new.iter().any(Vec::is_empty) {
                *tries += 1;
                continue;
            }
            for rivals in new {
                self.causes.push(rivals[0].clone());
                self.found.push(Found { rivals, origin });
            }
        }
    }

    /// A candidate that is only near the truth explains a few comparisons, and leaves wrong most of those
    /// that it has a part in. One that a later candidate has made needless explains none.
    fn is_doubtful(&self, index: usize) -> bool {
        let (origin, others) =
            (&self.comparisons[self.found[index].origin], without(&self.causes, index));
        let outcome = |(comparison, is_left): (&Comparison, &bool)| {
            let is_relevant =
                comparison.is_whole_pass() == origin.is_whole_pass() && comparison.is_wrong();
            let is_moved = is_relevant
                && comparison
                    .misfit(&self.causes)
                    .differs_from(&comparison.misfit(&others), NOTICEABLE);
            is_moved.then_some(!is_left)
        };
        let outcomes: Vec<bool> =
            self.comparisons.par_iter().zip(&self.is_left).filter_map(outcome).collect();
        2 * outcomes.iter().filter(|&&is_explained| is_explained).count() <= outcomes.len()
    }

    /// A cause, in words.
    pub(super) fn in_words(&self, index: usize) -> FoundCause {
        let Found { rivals, origin } = &self.found[index];
        rivals_in_words(rivals, self.comparisons[*origin].pass)
    }

    /// What explains one stage of a pass, if it is wrong. There is nothing if no cause was found.
    pub fn found_at(&self, pass: usize, stage: Stage) -> Vec<FoundCause> {
        let is_it = |&at: &usize| self.comparisons[at].stage == stage && self.passes[at] == pass;
        let Some(index) = (0..self.comparisons.len()).find(is_it) else { return Vec::new() };
        let comparison = &self.comparisons[index];
        if self.is_left[index] {
            return Vec::from_iter(self.narrower.clone());
        }
        // Near the noise, a candidate may bring a comparison inside without moving it much.
        let misfit = comparison.misfit(&self.causes);
        let lacking = |index| comparison.misfit(&without(&self.causes, index));
        let lacking: Vec<Misfit> = (0..self.causes.len()).map(lacking).collect();
        let least = lacking.iter().fold(1.01, |max, it| misfit.lead_over(it).max(max)).min(2.0);
        let in_words = |index: usize| {
            let fit = fit_in_words(&lacking[index], &misfit);
            FoundCause { fit: Some(fit), ..self.in_words(index) }
        };
        (0..lacking.len())
            .filter(|&it| misfit.lead_over(&lacking[it]) >= least)
            .map(in_words)
            .collect()
    }
}
