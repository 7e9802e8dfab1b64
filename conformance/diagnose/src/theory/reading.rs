//! Reading one choice of an engine from the scenes that display it.

use samebits_decoder::Stage;

use super::exhibit::Exhibit;
use super::families;
use super::fit::{Fit, Fitter};
use super::inquiry::Inquiry;
use super::search::DECISIVE;
use super::term::{Constant, Family, Scope, Term, number, rounded};
use crate::Cause;

/// What some scenes show about one topic.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// What the engine does differently.
    pub causes: Vec<Cause>,
    /// Whether those scenes are within rounding, once every cause is allowed for.
    pub is_explained: bool,
    /// If not, what the wrong logits have in common.
    pub pattern: Option<Cause>,
    /// Whether some other fault hides the topic, so that any choice would look the same.
    pub is_hidden: bool,
    /// The topic's constant at its best fit, to three digits.
    pub measured: Option<String>,
    /// A choice that fits far better than the spec's, though both are within rounding.
    pub finer: Option<Cause>,
    /// The significant bits that are left once every cause is allowed for.
    pub bits: f64,
}

impl Inquiry<'_> {
    /// `topic` is one of those in `families`, such as `eps`, or "" for what any op can get wrong.
    pub fn read(&self, topic: &str, scenes: &[usize]) -> Reading {
        let chosen = self.exhibits.iter().zip(&self.scenes).filter(|(_, it)| scenes.contains(it));
        let exhibits: Vec<&Exhibit> = chosen.map(|(exhibit, _)| exhibit).collect();
        let fitter = Fitter { exhibits: exhibits.clone(), given: &self.theory };
        let usual = |family: &'static Family| Term {
            family,
            stages: family.stages[0],
            constant: 0.0,
            scope: Scope::Everywhere,
        };
        let families =
            || families::all().iter().filter(|family| family.topic == topic && !topic.is_empty());

        let misfit = fitter.misfit(&[]);
        let fits: Vec<Fit> = families().filter_map(|family| fitter.fit(&usual(family))).collect();
        // A topic's first constant is set outright, so as the last term it overrides any other.
        let gauge = fits.iter().find(|fit| !matches!(fit.term.family.constant, Constant::None));
        let measured = gauge.cloned();
        let doubled =
            measured.iter().map(|fit| fitter.measure(fit.term.with(2.0 * fit.term.constant)));
        let is_hidden =
            !doubled.chain(fits.clone()).any(|fit| fit.misfit.differs_from(&misfit, DECISIVE));
        let nearest = fits.into_iter().max_by(|a, b| a.misfit.bits().total_cmp(&b.misfit.bits()));
        let finer = nearest.filter(|fit| fit.misfit.bits() >= misfit.bits() + DECISIVE.log2());

        let own = (0..self.theory.len()).filter(|&index| self.theory[index].family.topic == topic);
        Reading {
            causes: own.map(|index| self.account(index).cause).collect(),
            is_explained: exhibits.iter().all(|exhibit| exhibit.judge(&self.theory).share <= 1.0),
            pattern: self.patterns.get(&(Stage::Logits, true)).map(|it| it.cause.clone()),
            is_hidden,
            measured: measured.map(|fit| number(rounded(fit.term.constant, 3))),
            finer: finer.zip(exhibits.first()).map(|(fit, it)| fit.term.cause(it.scene, &[])),
            bits: misfit.bits(),
        }
    }
}
