//! The one cause that explains the logits of a smallest case, and of every failing case beside it.

use samebits_decoder::Stage;

use super::candidate::CandidateCause;
use super::comparison::Comparison;
use super::fitted::{fit_in_words, rivals_in_words};
use super::narrower::undeclared_type;
use super::observed::ObservedPass;
use super::refutation::Refutation;
use super::search::{Budget, Search};
use crate::FoundCause;
use crate::faults::{Constant, roundings};

/// Multiplications for the search in one pass: a second or two.
const BUDGET: usize = 6_000_000_000;
/// Candidates are looked for in so many passes, and then held to all.
const SEARCHED: usize = 2;
/// So many of the nearest fits may stand in for one with a constant.
const NEAREST: usize = 8;
/// A rounder constant, or none, is taken if its error is at most so many times the best one's.
const AS_GOOD: f64 = 1.5;

/// A cause that can predict a decoder's logits for other requests.
#[derive(Clone)]
pub struct SharedCause {
    /// What it is.
    pub found: FoundCause,
    candidate: Option<CandidateCause>,
}

fn of_logits<'a>(pass: &'a ObservedPass<'a>) -> Option<Comparison<'a>> {
    Some(Comparison::survey(pass, Stage::Logits).ok()??.thinned())
}

fn candidates(causes: &[SharedCause]) -> Vec<CandidateCause> {
    causes.iter().filter_map(|it| it.candidate.clone()).collect()
}

/// Errors may fit inside the noise of a noisy case by chance, so they must also fall.
fn is_explained(comparison: &Comparison, causes: &[CandidateCause]) -> bool {
    comparison.misfit(causes).lead_over(&comparison.plain) > 1.3
        && comparison.judge(causes).share <= 1.0
}

impl SharedCause {
    /// Beside the `given` causes, it must explain all of `passes`, and leave those that are `right` so.
    /// Of causes that do, one that explains more of the `others` is preferred.
    pub fn find(
        [passes, right, others]: [&[ObservedPass]; 3],
        given: &[SharedCause],
    ) -> Option<SharedCause> {
        let comparisons: Vec<_> = passes.iter().map(of_logits).collect::<Option<_>>()?;
        let (given, first) = (candidates(given), comparisons.first()?);
        if let Some(found) = undeclared_type(&Vec::from_iter(&comparisons), &given) {
            return Some(SharedCause { found, candidate: None });
        }
        let with = |it: &CandidateCause| [&given[..], std::slice::from_ref(it)].concat();
        let right = Vec::from_iter(right.iter().filter_map(of_logits));
        let stands = |it: &CandidateCause| {
            comparisons.iter().all(|all| is_explained(all, &with(it)))
                && right.iter().all(|all| all.judge(&with(it)).share <= 1.0)
        };
        let error = |it: &CandidateCause| {
            comparisons.iter().map(|all| all.misfit(&with(it)).worst()).sum::<f64>()
        };
        // The smallest case is so bare that many causes look alike in it, so it comes last.
        let mut rivals = comparisons.iter().rev().take(SEARCHED).find_map(|origin| {
            let (fits, found) = Search::new(origin, &given).singly(&mut Budget(BUDGET));
            let mut rivals = Refutation::new(origin, &comparisons, &given).survivors(found);
            rivals.retain(stands);
            // A free constant also fits some of the noise, and so may beat the true cause by a little.
            let allowed = AS_GOOD * error(rivals.first()?);
            let fixed = fits.into_iter().take(NEAREST).map(|it| it.candidate);
            let fixed = fixed.filter(|it| rivals[0].has_constant() && !it.has_constant());
            let fixed = Vec::from_iter(fixed.filter(|it| error(it) <= allowed && stands(it)));
            Some(if fixed.is_empty() { rivals } else { fixed })
        })?;
        // A few short requests leave a constant less sure than its best fit suggests.
        for rival in rivals
            .iter_mut()
            .filter(|it| matches!(it.kind.constant, Constant::Positive(_) | Constant::Real(_)))
        {
            let mut rounder = roundings(rival.constant).map(|it| rival.with(it));
            *rival = rounder
                .find(|it| error(it) <= AS_GOOD * error(rival) && stands(it))
                .unwrap_or(rival.clone());
        }
        for other in others.iter().filter_map(of_logits) {
            let explains = |it: &CandidateCause| is_explained(&other, &with(it));
            let wider = Vec::from_iter(rivals.iter().filter(|it| explains(it)).cloned());
            rivals = if wider.is_empty() { rivals } else { wider };
        }
        let fit = fit_in_words(&first.misfit(&given), &first.misfit(&with(&rivals[0])));
        let found = FoundCause { fit: Some(fit), ..rivals_in_words(&rivals, first.pass) };
        Some(SharedCause { found, candidate: Some(rivals.swap_remove(0)) })
    }

    /// Whether these causes together bring the logits of a pass within rounding.
    pub fn explain(causes: &[SharedCause], pass: &ObservedPass) -> bool {
        let (all, is_narrower) =
            (candidates(causes), causes.iter().any(|it| it.candidate.is_none()));
        of_logits(pass).is_some_and(|comparison| match is_narrower {
            true => undeclared_type(&[&comparison], &all).is_some(),
            false => is_explained(&comparison, &all),
        })
    }

    /// Its words, with the constants of another model's config.
    pub fn in_terms_of(&self, pass: &ObservedPass) -> Option<crate::Cause> {
        self.found.op.and(self.candidate.as_ref()).map(|it| it.cause(pass, &[]))
    }

    /// Whether it is a mistake that its op invites, and not one that any stage can have.
    pub fn is_particular(&self) -> bool {
        self.candidate.as_ref().is_none_or(|it| !it.kind.topic.is_empty() || !it.has_constant())
    }

    /// The stages that it lies in.
    pub fn stages(&self) -> &'static [Stage] {
        self.candidate.as_ref().map_or(&[], |it| it.stages)
    }

    /// Whether the two are one kind of fault, whatever their constants and places.
    pub fn is_like(&self, other: &SharedCause) -> bool {
        let kind = |it: &SharedCause| it.candidate.as_ref().map(|it| std::ptr::from_ref(it.kind));
        kind(self) == kind(other)
    }
}
