//! From all the evidence about one decoder to one theory of it.

use std::collections::{BTreeMap, HashMap};

use rayon::iter::{IndexedParallelIterator, IntoParallelRefIterator, ParallelIterator};
use samebits_decoder::Stage;

use super::exhibit::{Exhibit, Misfit};
use super::pattern;
use super::scene::Scene;
use super::search::{Budget, Search};
use super::term::Term;
use super::trial::{NOTICEABLE, Trial};
use crate::{Account, Error};

/// Only an exhibit this many times beyond its bound can give rise to a term. Nearer the noise, too
/// many terms would fit.
const FAR_OUTSIDE: f64 = 1.5;
/// Multiplications for all searches: a few seconds.
const BUDGET: usize = 16_000_000_000;
/// Of one stage's exhibits, so many may be searched in vain.
const FRUITLESS: usize = 3;
const FRUITLESS_WHOLE_PASSES: usize = 6;

/// A term of the theory, with its rivals and the exhibit that it was found in.
struct Found {
    rivals: Vec<Term>,
    founder: usize,
}

/// Fits one theory to all that a decoder has shown (`docs/diagnosis.md`).
pub struct Inquiry<'a> {
    pub(super) exhibits: Vec<Exhibit<'a>>,
    /// For each exhibit, the index of its scene.
    pub(super) scenes: Vec<usize>,
    pub(super) theory: Vec<Term>,
    found: Vec<Found>,
    /// For each exhibit, whether the theory leaves it wrong.
    is_left: Vec<bool>,
    /// By stage, for what the theory leaves wrong.
    pub(super) patterns: BTreeMap<(Stage, bool), Account>,
}

fn without(theory: &[Term], index: usize) -> Vec<Term> {
    [&theory[..index], &theory[index + 1..]].concat()
}

impl<'a> Inquiry<'a> {
    /// Scenes that show one op each should come first: causes are looked for in this order.
    pub fn hold(scenes: &'a [Scene<'a>]) -> Result<Inquiry<'a>, Error> {
        let of_scene = |scene: &'a Scene<'a>| -> Result<Vec<Exhibit>, Error> {
            Stage::ALL
                .iter()
                .filter_map(|&stage| Exhibit::survey(scene, stage).transpose())
                .collect()
        };
        let surveys: Vec<Vec<Exhibit>> =
            scenes.par_iter().map(of_scene).collect::<Result<_, _>>()?;
        let indices = surveys.iter().enumerate().flat_map(|(index, all)| vec![index; all.len()]);
        let (scenes, surveys) = (indices.collect(), Vec::from_iter(surveys.into_iter().flatten()));
        let exhibits = surveys.par_iter().map(Exhibit::sample).collect();
        let (theory, found, is_left, patterns) = Default::default();
        let mut inquiry = Inquiry { exhibits, scenes, theory, found, is_left, patterns };
        inquiry.search();
        loop {
            inquiry.is_left =
                inquiry.exhibits.par_iter().map(|it| it.stays_wrong(&inquiry.theory)).collect();
            let Some(index) = (0..inquiry.theory.len()).find(|&it| inquiry.is_doubtful(it)) else {
                break;
            };
            inquiry.theory.remove(index);
            inquiry.found.remove(index);
        }
        inquiry.describe_the_rest(&surveys);
        Ok(inquiry)
    }

    fn search(&mut self) {
        let is_wrong: Vec<bool> = self.exhibits.par_iter().map(Exhibit::is_wrong).collect();
        let mut wrong: Vec<usize> = (0..is_wrong.len()).filter(|&it| is_wrong[it]).collect();
        wrong.sort_by_key(|&it| (self.exhibits[it].is_whole_pass(), self.exhibits[it].is_long()));
        let (mut budget, mut fruitless) = (Budget(BUDGET), HashMap::new());
        for founder in wrong {
            let exhibit = &self.exhibits[founder];
            let kind = (exhibit.stage, exhibit.is_whole_pass(), exhibit.is_long());
            let tries = fruitless.entry(kind).or_insert(0);
            let allowed = if kind.1 && !kind.2 { FRUITLESS_WHOLE_PASSES } else { FRUITLESS };
            if *tries >= allowed || exhibit.judge(&self.theory).share < FAR_OUTSIDE {
                continue;
            }
            let (first, terms) = Search::new(exhibit, &self.theory).run(&mut budget);
            let trial = |beside: Option<&Term>, terms: Vec<Term>| {
                let given = Vec::from_iter(self.theory.iter().chain(beside).cloned());
                match terms.is_empty() {
                    true => terms,
                    false => Trial::new(exhibit, &self.exhibits, &given).survivors(terms),
                }
            };
            let mut new = vec![trial(first.as_ref(), terms)];
            new.extend(
                first.zip(new[0].first()).map(|(first, second)| trial(Some(second), vec![first])),
            );
            if new.iter().any(Vec::is_empty) {
                *tries += 1;
                continue;
            }
            for rivals in new {
                self.theory.push(rivals[0].clone());
                self.found.push(Found { rivals, founder });
            }
        }
    }

    /// A term that is only near the truth explains a few exhibits, and leaves wrong most of those
    /// that it has a part in. One that a later term has made needless explains none.
    fn is_doubtful(&self, index: usize) -> bool {
        let (founder, others) =
            (&self.exhibits[self.found[index].founder], without(&self.theory, index));
        let outcome = |(exhibit, is_left): (&Exhibit, &bool)| {
            let is_relevant =
                exhibit.is_whole_pass() == founder.is_whole_pass() && exhibit.is_wrong();
            let is_moved = is_relevant
                && exhibit.misfit(&self.theory).differs_from(&exhibit.misfit(&others), NOTICEABLE);
            is_moved.then_some(!is_left)
        };
        let outcomes: Vec<bool> =
            self.exhibits.par_iter().zip(&self.is_left).filter_map(outcome).collect();
        2 * outcomes.iter().filter(|&&is_explained| is_explained).count() <= outcomes.len()
    }

    fn describe_the_rest(&mut self, surveys: &[Exhibit]) {
        let mut by_stage = BTreeMap::<_, [Vec<&Exhibit>; 2]>::new();
        for (survey, &is_left) in surveys.iter().zip(&self.is_left) {
            let sides = by_stage.entry((survey.stage, survey.is_whole_pass())).or_default();
            sides[usize::from(is_left)].push(survey);
        }
        by_stage.retain(|_, [_, wrong]| !wrong.is_empty());
        // Beside stages, only the long passes show logits alone. What those have in common is their length.
        if by_stage.keys().any(|(_, is_whole_pass)| !is_whole_pass) {
            by_stage.remove(&(Stage::Logits, true));
        }
        let account = |(kind, [right, wrong]): (_, [Vec<&Exhibit>; 2])| {
            let cause = pattern::describe(&wrong, &right, &self.theory)?;
            Some((kind, Account { op: None, cause, alternatives: Vec::new(), fit: None }))
        };
        self.patterns = by_stage.into_iter().filter_map(account).collect();
    }

    /// A term of the theory, in words.
    pub(super) fn account(&self, index: usize) -> Account {
        let (term, Found { rivals, founder }) = (&self.theory[index], &self.found[index]);
        let scene = self.exhibits[*founder].scene;
        let peers = rivals[1..].iter().filter(|rival| rival.complexity() == term.complexity());
        let (elsewhere, others): (Vec<&Term>, Vec<&Term>) =
            peers.partition(|rival| rival.is_same_fault_as(term));
        let or_in = elsewhere.iter().filter(|it| it.stages.len() == 1 && term.stages.len() == 1);
        let or_in: Vec<Stage> = or_in.map(|rival| rival.stages[0]).collect();

        Account {
            op: or_in.is_empty().then(|| term.op(scene)),
            cause: term.cause(scene, &or_in),
            alternatives: others.iter().map(|other| other.cause(scene, &[])).collect(),
            fit: None,
        }
    }

    /// Whether some cause was found in this scene.
    pub fn rests_on(&self, scene: usize) -> bool {
        self.found.iter().any(|found| self.scenes[found.founder] == scene)
    }

    /// What explains one stage of a scene, if it is wrong. There is nothing if no cause was found.
    pub fn accounts(&self, scene: usize, stage: Stage) -> Vec<Account> {
        let is_it = |&at: &usize| self.exhibits[at].stage == stage && self.scenes[at] == scene;
        let Some(index) = (0..self.exhibits.len()).find(is_it) else { return Vec::new() };
        let exhibit = &self.exhibits[index];
        if self.is_left[index] {
            return self
                .patterns
                .get(&(stage, exhibit.is_whole_pass()))
                .into_iter()
                .cloned()
                .collect();
        }
        // Near the noise, a term may bring an exhibit inside without moving it much.
        let misfit = exhibit.misfit(&self.theory);
        let lacking = |index| exhibit.misfit(&without(&self.theory, index));
        let lacking: Vec<Misfit> = (0..self.theory.len()).map(lacking).collect();
        let least = lacking.iter().fold(1.01, |max, it| misfit.lead_over(it).max(max)).min(2.0);
        let account = |index: usize| {
            let (before, after) = (lacking[index].worst(), misfit.worst());
            let fit = format!(
                "Allowing for this, the relative error falls from {before:.1e} to {after:.1e}."
            );
            Account { fit: Some(fit), ..self.account(index) }
        };
        (0..lacking.len())
            .filter(|&it| misfit.lead_over(&lacking[it]) >= least)
            .map(account)
            .collect()
    }
}
