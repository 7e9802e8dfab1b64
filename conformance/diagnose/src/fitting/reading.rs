//! Reading one choice of an engine from the passes that display it.

use super::candidate::CandidateCause;
use super::comparison::Comparison;
use super::fit::{Fit, Fitter};
use super::fitted::FittedCauses;
use super::search::DECISIVE;
use crate::Cause;
use crate::edit::Scope;
use crate::faults::{self, Constant, FaultKind, number, rounded};

/// What some passes show about one topic.
#[derive(Clone, Debug)]
pub struct Reading {
    /// What the engine does differently.
    pub causes: Vec<Cause>,
    /// Whether those passes are within rounding, once every cause is allowed for.
    pub is_explained: bool,
    /// If not, that the decoder has a narrower type than it declares, should that be why.
    pub narrower: Option<Cause>,
    /// Whether some other fault hides the topic, so that any choice would look the same.
    pub is_hidden: bool,
    /// The topic's constant at its best fit, to three digits.
    pub measured: Option<String>,
    /// A choice that fits far better than the spec's, though both are within rounding.
    pub finer: Option<Cause>,
    /// The significant bits that are left once every cause is allowed for.
    pub bits: f64,
}

impl FittedCauses<'_> {
    /// The causes that are of none of these topics.
    pub fn causes_outside(&self, topics: &[&str]) -> impl Iterator<Item = Cause> + use<> {
        let others =
            (0..self.causes.len()).filter(|&it| !topics.contains(&self.causes[it].kind.topic));
        Vec::from_iter(others.map(|index| self.in_words(index).cause)).into_iter()
    }

    /// `topic` is one of those in `faults`, such as `eps`.
    pub fn read(&self, topic: &str, passes: &[usize]) -> Reading {
        let chosen =
            self.comparisons.iter().zip(&self.passes).filter(|(_, it)| passes.contains(it));
        let comparisons: Vec<&Comparison> = chosen.map(|(comparison, _)| comparison).collect();
        let fitter = Fitter { comparisons: comparisons.clone(), given: &self.causes };
        let usual = |kind: &'static FaultKind| CandidateCause {
            kind,
            stages: kind.stages[0],
            constant: 0.0,
            scope: Scope::Everywhere,
        };
        let kinds = || faults::all().iter().filter(|kind| kind.topic == topic);

        let misfit = fitter.misfit(&[]);
        let fits: Vec<Fit> = kinds().filter_map(|kind| fitter.fit(&usual(kind))).collect();
        // A topic's first constant is set outright, so as the last candidate it overrides any other.
        let gauge = fits.iter().find(|fit| !matches!(fit.candidate.kind.constant, Constant::None));
        let measured = gauge.cloned();
        let doubled = measured
            .iter()
            .map(|fit| fitter.measure(fit.candidate.with(2.0 * fit.candidate.constant)));
        let is_hidden =
            !doubled.chain(fits.clone()).any(|fit| fit.misfit.differs_from(&misfit, DECISIVE));
        let nearest = fits.into_iter().max_by(|a, b| a.misfit.bits().total_cmp(&b.misfit.bits()));
        let finer = nearest.filter(|fit| fit.misfit.bits() >= misfit.bits() + DECISIVE.log2());

        let own = (0..self.causes.len()).filter(|&index| self.causes[index].kind.topic == topic);
        Reading {
            causes: own.map(|index| self.in_words(index).cause).collect(),
            is_explained: comparisons
                .iter()
                .all(|comparison| comparison.judge(&self.causes).share <= 1.0),
            narrower: self.narrower.as_ref().map(|it| it.cause.clone()),
            is_hidden,
            measured: measured.map(|fit| number(rounded(fit.candidate.constant, 3))),
            finer: finer
                .zip(comparisons.first())
                .map(|(fit, it)| fit.candidate.cause(it.pass, &[])),
            bits: misfit.bits(),
        }
    }
}
