//! Shrinking the failed cases of a check.

use std::collections::HashMap;
use std::path::PathBuf;

use samebits_diagnose::mutants::Mutant;
use samebits_diagnose::{Records, read_back};
use samebits_protocol::{Capability, Precision};

use crate::report::Aspect;
use crate::run::observe::Script;
use crate::run::question::{Question, repeats};
use crate::run::session::{LARGE_MODEL, Session};
use crate::run::shrink::{Cost, Failed, Findings, Symptom};
use crate::scenario::{EarlierModel, Recipe, Scenario, Schedule};
use crate::vectors::{Check, Input, Vary};
use crate::{Case, CaseResult, Explanation, Outcome, Report};

/// A case that is so many bounds off is as good a start as any that is further.
const CLEAR: f64 = 8.0;
/// So many causes in the last bits get a smallest case.
const SHRUNK_CAUSES: usize = 3;
/// So many failures that are not of logits are asked for again as logits.
const OTHER_KINDS: usize = 3;

/// Each model is read once.
#[derive(Default)]
struct Scenarios(HashMap<PathBuf, Option<Recipe>>);

impl Scenarios {
    fn recipe(&mut self, session: &Session, Script { model, .. }: &Script) -> Option<Recipe> {
        let read = || match (&model.outline, &session.suite.reference) {
            (Some(outline), Some(reference)) => Some(Recipe::like(model, outline, reference)),
            _ => Recipe::of(model).ok(),
        };
        self.0.entry(model.folder.clone()).or_insert_with(read).clone()
    }

    /// The passes behind a decode or a case of invariance, on a small model.
    fn passes_of(&mut self, session: &Session, case: &Case) -> Option<Vec<Scenario>> {
        let (vector, models) = (&case.vector, &session.suite.models);
        let scripts = match (&vector.input, case.check) {
            (Input::Invariance(vary @ (Vary::Repeat | Vary::Chunks), input), _) => {
                let all = repeats(
                    *vary,
                    models.prepare(&input.model).ok()?,
                    &input.ids(&vector.name, models).ok()??,
                )
                .ok()?;
                all.iter().flat_map(|it| it.0.scripts()).cloned().collect()
            }
            (_, Check::Generate) => Script::all_of(session.suite, vector).ok()?,
            _ => return None,
        };
        let is_askable = session.hello.capabilities.contains(&Capability::Forward)
            && scripts[0].model.work() < LARGE_MODEL;
        let recipe = is_askable.then(|| self.recipe(session, &scripts[0]))??;
        Some(
            scripts
                .into_iter()
                .map(|it| Scenario { recipe: recipe.clone(), schedule: Schedule::of(it.chunks) })
                .collect(),
        )
    }

    /// The last of a case's first `requests`. `None` unless the case is judged by logits.
    fn of(&mut self, session: &Session, case: &Case, requests: usize) -> Option<Scenario> {
        let (vector, models) = (&case.vector, &session.suite.models);
        let (scripts, together) = match &vector.input {
            Input::Invariance(Vary::Batch, input) => {
                let ids = input.ids(&vector.name, models).ok()??;
                let (Question::Batch(all), _) =
                    repeats(Vary::Batch, models.prepare(&input.model).ok()?, &ids).ok()?.pop()?
                else {
                    return None;
                };
                (all, usize::MAX)
            }
            _ if case.check == Check::Logits => {
                (Script::all_of(session.suite, vector).ok()?, vector.batch)
            }
            _ => return None,
        };
        let scripts = &scripts[..scripts.len().min(requests)];
        let (before, own) = scripts.split_at(scripts.len().saturating_sub(together));
        let earlier = before.last().and_then(|it| match it.model.folder == own[0].model.folder {
            true => Some((EarlierModel::Same, it.chunks.clone())),
            false => {
                Some((EarlierModel::Other(self.recipe(session, it)?.into()), it.chunks.clone()))
            }
        });
        let schedule = Schedule {
            earlier,
            detours: own[0].detours,
            sequences: own.iter().map(|it| it.chunks.clone()).collect(),
        };
        Some(Scenario { recipe: self.recipe(session, &own[0])?, schedule })
    }
}

/// How many bounds off some logits are, where the run only asked for their bits.
fn measure(session: &mut Session, scenario: &Scenario, logits: &Records) -> Option<f64> {
    let model = scenario.recipe.files.as_ref()?;
    let script = Script::of(model, scenario.schedule.sequences[0].clone())?;
    if model.work() < LARGE_MODEL {
        return Some(session.rounding_against_ours(&script, logits).ok()?.share);
    }
    // A large model's noise takes a minute to measure, and is far below these shares of the greatest logit.
    let gross = if session.hello.precision == Precision::Fp32 { 1e-3 } else { 0.2 };
    let ours = session.our_logits(&script).ok()?;
    let pairs = || ours.values().zip(logits.values()).flat_map(|(a, b)| a.iter().zip(b));
    let greatest = pairs().fold(0.0, |max: f32, it| max.max(it.0.abs()));
    Some(if pairs().all(|(a, b)| (a - b).abs() <= gross * greatest) { 0.5 } else { 2.0 })
}

/// The failures that logits can show, those that are best to start from first.
pub fn failures(findings: &mut Findings, report: &Report) -> Vec<Failed> {
    let (mut scenarios, mut all, is_of_builds) =
        (Scenarios::default(), Vec::new(), findings.bench.peer.is_some());
    let is_failure = |it: &&CaseResult| {
        matches!(it.outcome, Outcome::Fail | Outcome::Crashed) && report.counts_against(it)
    };
    let (session, is_approximate) = (findings.bench.judge(), report.approximate);
    for (index, result) in report.cases.iter().enumerate().filter(|it| is_failure(&it.1)) {
        let (case, found) = (&result.case, &result.logits_found);
        let is_wrong = |&count: &usize| {
            let scenario = scenarios.of(session, case, count);
            scenario.and_then(|it| measure(session, &it, &found[count - 1])) > Some(1.0)
        };
        let is_in_turn = case.check == Check::Logits && case.vector.batch == 1;
        let first_wrong = (1..found.len()).filter(|_| is_in_turn).find(is_wrong);
        let (requests, found) =
            first_wrong.map_or((usize::MAX, &found[..]), |it| (it, &found[..it]));
        let Some(scenario) = scenarios.of(session, case, requests) else { continue };
        let logits = &found[found.len().saturating_sub(scenario.schedule.sequences.len())..];
        let share = match (result.share_of_bound, logits) {
            (None, [logits]) => measure(session, &scenario, logits),
            (share, _) => share,
        };
        let symptom = match &result.failure {
            Some(failure) => Symptom::of(failure),
            None if is_of_builds
                && result.differences.iter().all(|it| it.aspect != Aspect::Numerics) =>
            {
                continue;
            }
            None if share > Some(1.0) || (share.is_none() && (is_approximate || !is_of_builds)) => {
                Symptom::Wrong
            }
            None => Symptom::OtherBits,
        };
        let of_vector =
            report.cases.iter().filter(|it| it.case.vector.name == result.case.vector.name);
        let others = of_vector
            .filter(is_failure)
            .filter(|it| it.case.name != result.case.name && it.outcome == result.outcome);
        let cases = [result].into_iter().chain(others).map(|it| it.case.name.clone()).collect();
        let asked = report.cases[..index]
            .iter()
            .rfind(|it| it.was_judged() && it.case.check == Check::Logits);
        let is_small = |it: &&CaseResult| {
            it.case.vector.input.models().all(|it| session.suite.models.is_tiny(it))
        };
        let previous =
            asked.filter(is_small).and_then(|it| scenarios.of(session, &it.case, usize::MAX));
        let Some(model) = scenario.recipe.files.clone() else { continue };
        let is_probe = result.case.vector.input.is_probe(&session.suite.models);
        let positions = scenario.schedule.positions();
        let order = (
            symptom != Symptom::Wrong,
            model.work() > LARGE_MODEL,
            share.unwrap_or(0.0) < CLEAR,
            is_probe,
            positions.max(4) != positions,
            model.work() * positions,
        );
        all.push((
            order,
            Failed { cases, scenario, model, symptom, logits: logits.into(), previous },
        ));
    }
    all.sort_by_key(|it| it.0);
    let mut all = Vec::from_iter(all.into_iter().map(|it| it.1));
    let is_left = |it: &&CaseResult| {
        it.failure.is_none() && all.iter().all(|failed| !failed.cases.contains(&it.case.name))
    };
    let left = Vec::from_iter(report.cases.iter().filter(is_failure).filter(is_left));
    let shown = left
        .into_iter()
        .filter_map(|it| Some((it, scenarios.passes_of(findings.bench.judge(), &it.case)?)));
    for (result, passes) in Vec::from_iter(shown.take(OTHER_KINDS)) {
        all.extend(in_logits(findings, result, passes));
    }
    all
}

/// A case of another kind may have failed for its chunks, or for coming after a request. Logits can show that.
fn in_logits(
    findings: &mut Findings,
    result: &CaseResult,
    passes: Vec<Scenario>,
) -> Option<Failed> {
    findings.bench.begin(Cost::default(), findings.budget());
    passes.into_iter().find_map(|scenario| {
        let again = (EarlierModel::Same, scenario.schedule.sequences[0].clone());
        let scenario = scenario.with_requests(|it| it.earlier = Some(again));
        let trial =
            findings.bench.ask(&scenario, true).filter(|it| it.strength(&Symptom::Wrong) > 1.0)?;
        let (cases, logits) =
            (vec![result.case.name.clone()], trial.answer.as_ref().ok()?.found.clone());
        Some(Failed {
            cases,
            scenario,
            model: trial.model.clone(),
            symptom: Symptom::Wrong,
            logits,
            previous: None,
        })
    })
}

/// A cause is found on a small model, so it is given for a user's only if it explains that one's logits too.
pub fn hold_to_own_model(findings: &mut Findings, failures: &[Failed]) {
    let every = Vec::from_iter(0..findings.all.len());
    let is_held = |findings: &mut Findings, index: usize| {
        let Some(failed) =
            failures.iter().find(|it| findings.all[index].cases.first() == it.cases.first())
        else {
            return false;
        };
        let account = &findings.all[index].account;
        if account.fitted.is_some() || account.mutant.is_some() {
            return findings.predict(&[index], failed)
                || (every.len() > 1 && findings.predict(&every, failed));
        }
        let (heading, smallest) =
            (account.heading.clone(), findings.all[index].shrunk.smallest.clone());
        let own = heading
            .as_ref()
            .and_then(|_| findings.ask_for(index, &failed.scenario, &failed.symptom));
        let samples = findings.bench.samples(&Vec::from_iter([smallest].into_iter().chain(own)));
        samples.len() > 1
            && read_back::as_if(&samples, &[])
                .zip(heading)
                .is_some_and(|(it, heading)| it.found == heading.cause.description)
    };
    let held = Vec::from_iter(every.iter().map(|&index| is_held(findings, index)));
    for index in every.into_iter().filter(|&it| held[it]) {
        let failed =
            failures.iter().find(|it| findings.all[index].cases.first() == it.cases.first());
        failed.inspect(|it| findings.reword(index, it));
    }
    findings.all.iter_mut().zip(held).filter(|it| !it.1).for_each(|it| it.0.account.heading = None);
}

/// Gives a smallest case to the first few causes in the last bits. Where there are several, each must
/// change that case by itself.
pub fn shrink_last_bits(
    findings: &mut Findings,
    failures: &[Failed],
    explanations: &mut [Explanation],
) {
    let mut shrunk = 0;
    for index in 0..explanations.len() {
        let found = &explanations[index];
        let mutants = Vec::from_iter(
            found.cause.iter().flat_map(|it| &it.mutants).flat_map(|it| Mutant::named(it)),
        );
        let is_only_one = |it: &Failed| {
            explanations.iter().filter(|all| all.cases.contains(&it.cases[0])).count() == 1
        };
        let is_start = |it: &&Failed| {
            it.symptom == Symptom::OtherBits
                && found.cases.contains(&it.cases[0])
                && (is_only_one(it) || !mutants.is_empty())
        };
        let is_open = found.smallest.is_none() && !found.undiagnosed && shrunk < SHRUNK_CAUSES;
        let Some(failed) = failures.iter().find(is_start).filter(|_| is_open) else { continue };
        shrunk += 1;
        findings.shrink_for(failed, mutants, &mut explanations[index]);
    }
}
