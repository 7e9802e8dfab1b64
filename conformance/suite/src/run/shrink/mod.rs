//! From failed cases to findings: each is shrunk against the live decoder (`docs/findings.md`).
//!
//! A case that meets a finding's needs is asked again without one of them. If it still fails, it has
//! another fault too.

mod account;
mod bench;
mod display;
mod edges;
mod finding;
mod imitation;
mod influence;
mod keep;
mod magnitude;
mod modules;
mod needs;
mod reduce;
mod trial;

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use crate::Explanation;
use account::Account;
pub use bench::{Bench, Cost, Side};
pub use finding::Finding;
use samebits_diagnose::mutants::Mutant;
use samebits_diagnose::{Records, SharedCause};
pub use trial::{Symptom, Trial};
use trial::{script, scripts};

use super::Progress;
use super::session::LARGE_MODEL;
use super::stages::Observed;
use crate::scenario::{Condition, ModelCondition, RequestCondition, Scenario, Size};
use crate::vectors::Prepared;

/// After so many searches that came to a known fault or to nothing, and one more for each finding, the
/// other cases are left unshrunk. Refusals have a limit of their own.
const FRUITLESS: usize = 3;
/// So many other failures decide between causes that fit a smallest case alike.
const TIE_BREAKERS: usize = 6;
/// In so many cases, a second cause is looked for behind a first.
const SECOND_LOOKS: usize = 2;

/// A scenario on which the decoder failed.
pub struct Failed {
    /// The cases that it stands for.
    pub cases: Vec<String>,
    pub scenario: Scenario,
    pub model: Arc<Prepared>,
    pub symptom: Symptom,
    /// The decoder's logits for each sequence, if they were kept.
    pub logits: Vec<Records>,
    /// What was asked before it.
    pub previous: Option<Scenario>,
}

pub struct Findings<'s, 'a> {
    pub bench: Bench<'s, 'a>,
    pub all: Vec<Finding>,
    /// Otherwise a failure in the last bits is only given to a mutant that reproduces it.
    pub shrinks_bits: bool,
    fruitless: usize,
    second_looks: usize,
    progress: &'s dyn Fn(Progress),
}

fn topics(conditions: &[Condition]) -> BTreeSet<String> {
    conditions.iter().map(Condition::topic).collect()
}

/// What a scenario has that a plain one lacks.
fn features(scenario: &Scenario) -> BTreeSet<String> {
    let of_model =
        ModelCondition::all_of(&scenario.with_model(|it| it.weights.given = None).recipe);
    let of_requests =
        RequestCondition::all_of(&scenario.schedule).into_iter().map(Condition::Request);
    let mut all =
        topics(&Vec::from_iter(of_model.into_iter().map(Condition::Model).chain(of_requests)));
    all.extend(Size::ALL.map(|it| format!("{it} {}", scenario.size(it).ilog2() / 2)));
    all.extend([
        scenario.recipe.family.name.clone(),
        format!("{}", scenario.schedule.positions().ilog2() / 2),
    ]);
    all
}

impl<'s, 'a> Findings<'s, 'a> {
    pub fn new(bench: Bench<'s, 'a>, progress: &'s dyn Fn(Progress)) -> Self {
        Findings {
            bench,
            all: Vec::new(),
            shrinks_bits: true,
            fruitless: 0,
            second_looks: 0,
            progress,
        }
    }

    /// Makes way for a family that has nothing in common with the last.
    pub fn clear(&mut self) {
        (self.all, self.fruitless, self.second_looks) = Default::default();
    }

    pub fn budget(&self) -> Cost {
        Cost::of_requests(self.bench.tested.session.options.requests_for_a_finding())
    }

    /// Asks at the expense of a finding.
    pub fn ask_for(
        &mut self,
        index: usize,
        scenario: &Scenario,
        symptom: &Symptom,
    ) -> Option<std::rc::Rc<Trial>> {
        self.bench.begin(self.all[index].spent, self.budget());
        let trial = self.bench.ask(scenario, symptom.is_measured());
        self.all[index].spent = self.bench.spent;
        trial
    }

    fn observed(&mut self, failed: &Failed) -> Option<Observed> {
        let ([chunks], [logits], None) =
            (&failed.scenario.schedule.sequences[..], &failed.logits[..], &self.bench.peer)
        else {
            return None;
        };
        failed.model.graph.as_ref()?;
        Observed::of(self.bench.judge(), &script(&failed.model, chunks)?, logits).ok()
    }

    /// Whether the causes of these findings give a failure's logits. The decoder is not asked.
    pub fn predict(&mut self, indices: &[usize], failed: &Failed) -> bool {
        let accounts = || indices.iter().map(|&it| &self.all[it].account);
        let scripts = scripts(&failed.model, &failed.scenario.schedule);
        if let Some(mutants) = accounts().map(|it| it.mutant).collect::<Option<Vec<_>>>()
            && bench::reproduces(&mutants, None, &scripts, &failed.logits)
        {
            return true;
        }
        let Some(causes) = accounts().map(|it| it.fitted.clone()).collect::<Option<Vec<_>>>()
        else {
            return false;
        };
        let observed = (failed.symptom == Symptom::Wrong).then(|| self.observed(failed)).flatten();
        observed.is_some_and(|it| it.pass().is_ok_and(|pass| SharedCause::explain(&causes, &pass)))
    }

    /// Puts a finding's cause in terms of a failure's own config.
    pub fn reword(&mut self, index: usize, failed: &Failed) {
        let (observed, account) = (self.observed(failed), &mut self.all[index].account);
        let pass =
            observed.iter().flat_map(Observed::pass).next().filter(|_| account.mutant.is_none());
        let cause = account.fitted.as_ref().zip(pass).and_then(|(it, pass)| it.in_terms_of(&pass));
        account.heading.iter_mut().zip(cause).for_each(|(heading, cause)| heading.cause = cause);
    }

    /// If a scenario has all that a finding needs but its family, tries the finding in that family.
    fn try_family(&mut self, index: usize, scenario: &Scenario) {
        let (finding, family) = (&self.all[index], scenario.recipe.family);
        let unmet =
            Vec::from_iter(finding.conditions().into_iter().filter(|it| !it.holds(scenario)));
        if !matches!(unmet[..], [Condition::Model(ModelCondition::Family(_))])
            || finding.tried.contains(&family)
            || finding.symptom.is_refusal()
        {
            return;
        }
        let (moved, symptom) =
            (finding.shrunk.smallest.scenario.in_family(family), finding.symptom.clone());
        self.all[index].tried.push(family);
        let fails = moved
            .and_then(|it| self.ask_for(index, &it, &symptom))
            .is_some_and(|it| it.strength(&symptom) > 1.0);
        for need in &mut self.all[index].shrunk.needs {
            if let (Condition::Model(ModelCondition::Family(all)), true) =
                (&mut need.condition, fails)
            {
                all.push(family);
            }
        }
    }

    /// The needs of a finding that a scenario meets, if it meets them all.
    pub fn met(&self, index: usize, scenario: &Scenario) -> Option<Vec<Condition>> {
        let finding = &self.all[index];
        // Without one need, a search that was cut short, or never left its first model, would claim every case.
        let is_whole =
            !finding.is_exhausted && finding.shrunk.smallest.scenario.recipe.files.is_none();
        let is_known = |all: &Vec<Condition>| !all.is_empty() || is_whole;
        let is_of_files = finding.conditions().contains(&Condition::Model(ModelCondition::Files));
        let own = &finding.shrunk.smallest.scenario.recipe;
        (!is_of_files || own.identity() == scenario.recipe.identity()).then_some(())?;
        let mut all = [finding.conditions()].into_iter().chain(finding.aliases.clone());
        all.find(|all| is_known(all) && all.iter().all(|it| it.holds(scenario)))
    }

    /// The scenario without the narrowest of a finding's needs. `None` if none can be taken from it.
    pub fn without(&self, index: usize, scenario: &Scenario) -> Option<Scenario> {
        let mut needs = self.met(index, scenario)?;
        needs.sort_by_key(Condition::breadth);
        let is_free = |need: &Condition, it: &Scenario| {
            it.is_fair()
                && self.bench.can_ask(it)
                && (!need.holds(it) || *need == Condition::Request(RequestCondition::Ids))
        };
        needs
            .iter()
            .find_map(|need| need.without(scenario).into_iter().find(|it| is_free(need, it)))
    }

    /// A fault may turn on a product of sizes, or on a size in no simple way. So a failure that lacks only
    /// a finding's numbers is taken to be that fault if it passes without the finding's other needs, or with
    /// those sizes plain. The error says that the finding's budget does not reach to asking.
    fn nearly_met(&mut self, failed: &Failed) -> Result<Option<usize>, ()> {
        let (scenario, symptom) = (&failed.scenario, &failed.symptom);
        for index in
            Vec::from_iter((0..self.all.len()).filter(|&it| self.all[it].symptom == *symptom))
        {
            let (met, unmet): (Vec<_>, Vec<_>) =
                self.all[index].conditions().into_iter().partition(|it| it.holds(scenario));
            let plain = |it: &Condition| match it {
                Condition::Size(size, _) => Some(scenario.with_size(*size, size.plain())),
                _ => None,
            };
            let narrow = met.iter().filter(|it| it.is_narrow()).flat_map(|it| it.without(scenario));
            let mut twins =
                narrow.chain(unmet.iter().filter_map(plain)).filter(|it| self.bench.can_ask(it));
            let Some(twin) = twins
                .next()
                .filter(|_| !unmet.is_empty() && unmet.iter().all(Condition::is_numeric))
            else {
                continue;
            };
            if self.ask_for(index, &twin, symptom).ok_or(())?.passes(symptom) {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    /// Returns the index of the finding that it comes to. With `allowed` causes, only another cause counts.
    fn search(
        &mut self,
        failed: &Failed,
        scenario: &Scenario,
        allowed: Vec<SharedCause>,
        others: &[&Failed],
    ) -> Option<usize> {
        let is_fault = !failed.symptom.is_refusal();
        let faults = self.all.iter().filter(|it| !it.symptom.is_refusal()).count();
        (!is_fault || self.fruitless < FRUITLESS + faults).then_some(())?;
        (self.progress)(Progress::new(
            self.all.len(),
            self.all.len() + 1,
            &format!("shrinking {}", failed.cases[0]),
        ));
        self.bench.begin(Cost::default(), self.budget());
        self.bench.allowed = allowed;
        self.fruitless += usize::from(is_fault);
        let shrunk = self.bench.shrink(scenario, &failed.symptom, failed.previous.as_ref())?;
        let needs = Vec::from_iter(shrunk.needs.iter().map(|it| it.condition.clone()));
        let is_behind = !self.bench.allowed.is_empty();
        let mut new = Finding::new(&self.bench, shrunk, failed.symptom.clone(), Account::default());
        // Only causes could tell two faults of the same needs apart.
        let is_unnamed_twin = |old: &Finding| {
            !is_behind && old.account.heading.is_none() && old.is_the_same_as(&new, false)
        };
        if !self.all.iter().any(is_unnamed_twin) {
            let is_small = |it: &&&Failed| {
                it.model.work() < LARGE_MODEL && it.scenario.schedule.positions() < 100
            };
            let others = Vec::from_iter(others.iter().filter(is_small));
            let others = others.iter().step_by(others.len().div_ceil(TIE_BREAKERS).max(1));
            let others = Vec::from_iter(others.filter_map(|it| self.observed(it)));
            let account = self.bench.account(&new.shrunk, &failed.symptom, others);
            new = Finding::new(&self.bench, new.shrunk, new.symptom, account);
        }
        if let Some(known) = self.all.iter().position(|old| old.is_the_same_as(&new, is_behind)) {
            let old = &mut self.all[known];
            old.aliases.extend((!is_behind).then_some(needs));
            old.spent = old.spent + new.spent;
            return Some(known);
        } else if is_behind && new.account.heading.is_none() && new.account.read_back.is_empty() {
            return None;
        }
        self.fruitless -= usize::from(is_fault);
        self.all.push(new);
        Some(self.all.len() - 1)
    }

    fn attach(&mut self, index: usize, failed: &Failed) {
        let cases = &mut self.all[index].cases;
        cases.extend(Vec::from_iter(failed.cases.iter().filter(|it| !cases.contains(it)).cloned()));
    }

    /// Whether a failure comes of another value of the keys that a finding ignores. A value that is ignored
    /// only in another form of config is another fault.
    fn ignores_as_well(&mut self, index: usize, scenario: &Scenario) -> bool {
        let Finding { account, shrunk, .. } = &mut self.all[index];
        let keys = account.heading.as_ref().map_or(&[][..], |_| &account.ignored_keys);
        let Some(words) = self.bench.ignores(keys, scenario) else { return false };
        let is_known = account.also_ignored.contains(&words);
        let is_in_its_form = shrunk.smallest.scenario.recipe.storage == scenario.recipe.storage;
        account.also_ignored.extend((is_in_its_form && !is_known).then_some(words));
        is_in_its_form || is_known
    }

    /// Gives a failure to the findings that account for it, or makes one. Returns whether their causes
    /// predict its logits, so that it can hide nothing more.
    pub fn admit(&mut self, failed: &Failed, others: &[&Failed]) -> bool {
        let is_alike = |own: &Symptom| {
            *own == failed.symptom
                || (own, &failed.symptom) == (&Symptom::Wrong, &Symptom::OtherBits)
        };
        let known =
            Vec::from_iter((0..self.all.len()).filter(|&it| is_alike(&self.all[it].symptom)));
        if let Some(&index) = known.iter().find(|&&it| self.ignores_as_well(it, &failed.scenario)) {
            self.attach(index, failed);
            return true;
        }
        let is_small = failed.model.work() < LARGE_MODEL;
        if let Some(&index) = known.iter().find(|&&it| is_small && self.predict(&[it], failed)) {
            self.try_family(index, &failed.scenario);
            self.attach(index, failed);
            return true;
        }
        let known =
            Vec::from_iter(known.into_iter().filter(|&it| self.all[it].symptom == failed.symptom));
        known.iter().for_each(|&index| self.try_family(index, &failed.scenario));
        let mut met = Vec::from_iter(
            known.into_iter().filter(|&it| self.met(it, &failed.scenario).is_some()),
        );
        if met.is_empty() && (failed.symptom != Symptom::OtherBits || self.shrinks_bits) {
            match self.nearly_met(failed) {
                Ok(None) => met.extend(self.search(failed, &failed.scenario, Vec::new(), others)),
                near => met.extend(near.ok().flatten()),
            }
        }
        met.iter().for_each(|&index| self.attach(index, failed));
        is_small && !met.is_empty() && self.predict(&met, failed)
    }

    /// Looks for a further fault in a failure that has its findings.
    pub fn look_behind(&mut self, failed: &Failed) {
        let is_own =
            |it: &Finding| it.cases.contains(&failed.cases[0]) && it.symptom == failed.symptom;
        let (mut scenario, mut turned_off) = (failed.scenario.clone(), Vec::new());
        while let Some(index) =
            (0..self.all.len()).find(|it| !turned_off.contains(it) && is_own(&self.all[*it]))
        {
            turned_off.push(index);
            if self.met(index, &scenario).is_some() {
                let Some(without) = self.without(index, &scenario) else { break };
                scenario = without;
            }
            let is_last =
                (0..self.all.len()).all(|it| turned_off.contains(&it) || !is_own(&self.all[it]));
            if is_last
                && self
                    .ask_for(index, &scenario, &failed.symptom)
                    .is_some_and(|it| it.strength(&failed.symptom) > 1.5)
            {
                self.search(failed, &scenario, Vec::new(), &[])
                    .inspect(|&new| self.attach(new, failed));
            }
        }
        self.look_behind_causes(failed, &turned_off);
    }

    /// A fault that shares a block with a known one, or with one that needs nothing, cannot be turned off
    /// by itself. But it shows once the known cause is allowed for.
    fn look_behind_causes(&mut self, failed: &Failed, own: &[usize]) {
        let causes =
            own.iter().map(|&it| self.all[it].account.fitted.clone()).collect::<Option<Vec<_>>>();
        let is_worth_it = self.second_looks < SECOND_LOOKS && failed.model.work() < LARGE_MODEL;
        let Some(causes) = causes.filter(|it| is_worth_it && !it.is_empty()) else { return };
        let Some(observed) = self.observed(failed).filter(|_| !self.predict(own, failed)) else {
            return;
        };
        self.second_looks += 1;
        let needs_nothing = own.iter().any(|&it| self.without(it, &failed.scenario).is_none());
        let second = || SharedCause::find([&Vec::from_iter(observed.pass()), &[], &[]], &causes);
        if needs_nothing || second().is_some_and(|new| causes.iter().all(|it| !it.is_like(&new))) {
            self.search(failed, &failed.scenario, causes, &[])
                .inspect(|&new| self.attach(new, failed));
        }
    }

    /// Shrinks a failure whose cause is known, and which shows only where these mutants do.
    pub fn shrink_for(
        &mut self,
        failed: &Failed,
        mutants: Vec<&'static Mutant>,
        found: &mut Explanation,
    ) {
        self.bench.begin(Cost::default(), self.budget());
        self.bench.only_where = mutants;
        if let Some(shrunk) = self.bench.shrink(&failed.scenario, &failed.symptom, None) {
            let finding =
                Finding::new(&self.bench, shrunk, failed.symptom.clone(), Account::default());
            let mut smallest = finding.smallest();
            // Such a fault may be in many ops, of which the smallest case keeps one.
            if !found.is_of_whole_pass {
                smallest.block = found.ops.join(", ");
            }
            found.smallest = Some(smallest);
            self.keep(&finding, found);
        }
    }

    fn keep(&self, finding: &Finding, found: &mut Explanation) {
        let session = &self.bench.tested.session;
        finding.keep(found, &session.hello, session.options.save.as_deref());
    }

    /// The faults, with their files written.
    pub fn explanations(&self) -> Vec<Explanation> {
        let explanation = |finding: &Finding| {
            let mut found = finding.explanation();
            self.keep(finding, &mut found);
            found
        };
        self.all.iter().filter(|it| !it.symptom.is_refusal()).map(explanation).collect()
    }

    /// The failures of a whole run, the clearest and cheapest first.
    pub fn admit_all(&mut self, all: &[Failed]) {
        let others = Vec::from_iter(all.iter().filter(|it| it.symptom == Symptom::Wrong));
        let mut open = Vec::from_iter(all.iter().filter(|it| !self.admit(it, &others)));
        open.retain(|failed| {
            self.all
                .iter()
                .any(|it| it.cases.contains(&failed.cases[0]) && it.symptom == failed.symptom)
        });
        // The budget does not reach to every case, so those with the most untried features go first.
        let (mut open, mut tried) = (
            Vec::from_iter(open.into_iter().map(|it| (features(&it.scenario), it))),
            HashSet::new(),
        );
        let novelty = |it: &BTreeSet<String>, tried: &HashSet<String>| {
            it.iter().filter(|it| !tried.contains(*it)).count()
        };
        let is_own_model = self.bench.tested.session.suite.is_of_own_model();
        open.retain(|it| is_own_model || it.1.model.work() < LARGE_MODEL);
        while let Some(next) = (0..open.len())
            .rev()
            .max_by_key(|&it| novelty(&open[it].0, &tried))
            .filter(|&it| novelty(&open[it].0, &tried) > 0)
        {
            let (features, failed) = open.remove(next);
            tried.extend(features);
            let known = self.all.len();
            if known > 1 && self.admit(failed, &[]) {
                continue;
            }
            self.look_behind(failed);
        }
    }
}
