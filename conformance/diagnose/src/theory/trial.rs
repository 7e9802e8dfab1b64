//! Trying the terms that explain one exhibit on all the others, right and wrong.

use std::collections::BTreeSet;

use rayon::iter::{IntoParallelIterator, ParallelIterator};

use super::exhibit::{Exhibit, Misfit};
use super::fit::{Fit, Fitter};
use super::search::Search;
use super::term::{Constant, Scope, Term};

/// A term has a part in an exhibit if it moves the error of some record by this factor.
pub const NOTICEABLE: f64 = 1.3;
/// Two terms fit alike if neither is nearer to any record by more than this factor.
const ALIKE: f64 = 2.5;
/// A constant is fitted to at most so many exhibits.
const POOLED: usize = 10;
/// A term may hold in all but so many families.
const MOST_SPARED: usize = 3;

pub struct Trial<'a> {
    /// The exhibit that the terms were found in.
    founder: &'a Exhibit<'a>,
    all: Fitter<'a>,
    /// For each exhibit, its misfit under what is given.
    before: Vec<Misfit>,
}

impl<'a> Trial<'a> {
    pub fn new(founder: &'a Exhibit<'a>, all: &'a [Exhibit<'a>], given: &'a [Term]) -> Trial<'a> {
        // A stage may be in another layout, which a later op undoes, and the logits are still right.
        let is_comparable = |it: &&Exhibit| founder.is_whole_pass() || !it.is_whole_pass();
        let exhibits: Vec<&Exhibit> = all.iter().filter(is_comparable).collect();
        let before = exhibits.iter().map(|exhibit| exhibit.misfit(given)).collect();
        Trial { founder, all: Fitter { exhibits, given }, before }
    }

    fn theory(&self, term: &Term) -> Vec<Term> {
        [self.all.given, std::slice::from_ref(term)].concat()
    }

    fn exhibits(&self) -> impl Iterator<Item = (&'a Exhibit<'a>, &Misfit)> {
        self.all.exhibits.iter().copied().zip(&self.before)
    }

    /// Fits the constant to the wrong exhibits that it moves, and rounds it.
    fn pooled(&self, term: Term) -> Term {
        if matches!(term.family.constant, Constant::None) {
            return term;
        }
        let theory = self.theory(&term);
        let is_moved = |(exhibit, before): &(&Exhibit, &Misfit)| {
            exhibit.is_wrong() && exhibit.misfit(&theory).differs_from(before, NOTICEABLE)
        };
        let others = self.exhibits().filter(|it| !std::ptr::eq(it.0, self.founder));
        let others = others.filter(is_moved).map(|(exhibit, _)| exhibit).take(POOLED);
        let exhibits = [self.founder].into_iter().chain(others).collect();
        let fitter = Fitter { exhibits, given: self.all.given };
        fitter.round(fitter.refit(&term)).term
    }

    /// The exhibits that were within the noise, and are outside it with the term.
    fn refuting(&self, term: &Term) -> impl Iterator<Item = &'a Exhibit<'a>> {
        let theory = self.theory(term);
        let refuting = self.exhibits().filter(move |(exhibit, before)| {
            before.lead_over(&exhibit.misfit(&theory)) > ALIKE
                && exhibit.judge(self.all.given).share <= 1.0
                && exhibit.judge(&theory).share > 1.0
        });
        refuting.map(|(exhibit, _)| exhibit)
    }

    /// The scopes in which a term that is refuted as a whole may still hold.
    fn narrower(&self, term: &Term) -> Vec<Term> {
        let config = &self.founder.scene.config_json;
        let mut scopes = vec![Scope::OneTokenSteps, Scope::LongerChunks, Scope::LaterChunks];
        for &key in term.family.keys.iter().chain(&["model_type"]).filter(|_| !config.is_null()) {
            scopes.extend([Scope::ConfigLacks(key), Scope::ConfigHas(key)]);
            if config[key].is_string() || config[key].is_boolean() {
                scopes.push(Scope::ConfigSays(key, config[key].clone()));
            }
        }
        scopes.extend([Scope::Grouped, Scope::Layer(0), Scope::FromLayer(1)]);
        let families =
            self.refuting(term).filter_map(|it| it.scene.config_json["model_type"].as_str());
        let spared: BTreeSet<String> = families.map(String::from).collect();
        if (1..=MOST_SPARED).contains(&spared.len()) {
            scopes.push(Scope::ExceptFamilies(spared.into_iter().collect()));
        }
        scopes.into_iter().map(|scope| term.within(scope)).collect()
    }

    /// Of the terms that nothing refutes, those that fit best, the simplest first.
    pub fn survivors(&self, terms: Vec<Term>) -> Vec<Term> {
        let search = Search::new(self.founder, self.all.given);
        let stands = |term: &Term| {
            search.is_convinced_by(std::slice::from_ref(term))
                && self.refuting(term).next().is_none()
        };
        let tried = |term: Term| {
            let pooled = self.pooled(term.clone());
            if stands(&pooled) {
                return vec![pooled];
            } else if term.scope != Scope::Everywhere {
                return Vec::new();
            }
            let narrower = self.narrower(&term).into_iter();
            narrower.filter(stands).map(|term| self.pooled(term)).filter(stands).collect()
        };
        let measured = |term| self.all.measure(term);
        let fits: Vec<Fit> = terms.into_par_iter().flat_map(tried).map(measured).collect();
        let distance = |fit: &&Fit| fit.misfit.distance();
        let Some(best) = fits.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))) else {
            return Vec::new();
        };
        let gain = self.before.iter().map(Misfit::distance).sum::<f64>() - distance(&best);
        let is_alike = |fit: &&Fit| {
            best.misfit.lead_over(&fit.misfit) <= ALIKE
                && distance(fit) - distance(&best) <= gain.abs() / 20.0
        };
        let mut terms: Vec<Term> =
            fits.iter().filter(is_alike).map(|fit| fit.term.clone()).collect();
        terms.sort_by_key(Term::rank);
        terms
    }
}
