//! One generated case: asking it, judging it, and handing its failure to the findings.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Instant;

use samebits_diagnose::WIDER_IF_UNSTABLE;
use samebits_dump::variety;
use samebits_protocol::Failure;

use crate::run::Options;
use crate::run::control::{BLANK, has_lost_most, require_dependence};
use crate::run::hangs::Hangs;
use crate::run::session::Stop;
use crate::run::shrink::{Cost, Failed, Findings, Symptom, Trial};
use crate::scenario::{
    Condition, FIRST_PLAIN_ID, Family, ModelCondition, Recipe, Scenario, Schedule,
};
use crate::vectors::{Input, Vector};
use crate::{Case, CaseResult, Outcome};

/// After so many searches, refusals are taken as they come.
const LEARNED_REFUSALS: usize = 24;

/// A failure is tried with so many other draws of its tokens.
const OTHER_TOKENS: u32 = 3;

pub fn plain(family: &'static Family) -> Scenario {
    Scenario { recipe: Recipe::plain(family), schedule: Schedule::of(vec![vec![FIRST_PLAIN_ID]]) }
}

pub struct Fuzzer<'s, 'a> {
    pub findings: Findings<'s, 'a>,
    pub options: &'s Options,
    previous: Option<Scenario>,
    hangs: Hangs,
    /// Those that are still drawn.
    pub families: Vec<&'static Family>,
    /// Those of which even the plain model is declined.
    pub dropped: Vec<&'static Family>,
    refusals: usize,
}

impl<'s, 'a> Fuzzer<'s, 'a> {
    pub fn new(findings: Findings<'s, 'a>, options: &'s Options) -> Self {
        let (previous, hangs, families, dropped, refusals) = Default::default();
        Fuzzer { findings, options, previous, hangs, families, dropped, refusals }
    }

    /// Where each case changes one thing, a refusal needs no search.
    pub fn takes_refusals_as_they_come(&mut self) {
        self.refusals = LEARNED_REFUSALS;
    }

    /// Turns off what the decoder is known to refuse or to get wrong. `None` if it would still refuse.
    pub fn past_findings(&self, mut scenario: Scenario) -> Option<Scenario> {
        let findings = &self.findings;
        for index in 0..findings.all.len() {
            scenario = findings.without(index, &scenario).unwrap_or(scenario);
        }
        let is_refused = |index: usize| {
            findings.all[index].symptom.is_refusal() && findings.met(index, &scenario).is_some()
        };
        (!(0..findings.all.len()).any(is_refused)).then_some(scenario)
    }

    fn case(&self, name: String, scenario: &Scenario) -> Case {
        let (bench, recipe) = (&self.findings.bench, &scenario.recipe);
        let clauses = scenario.graph().map_or(Vec::new(), |it| recipe.clauses(&it));
        let changes = ModelCondition::all_of(recipe).into_iter().filter(|_| recipe.is_borrowed());
        let changes = changes.map(Condition::Model).filter(Condition::is_narrow);
        let why = format!(
            "A generated {} model, with {}{}.",
            recipe.family.name,
            scenario.schedule.in_words(),
            String::from_iter(changes.map(|it| format!("; {}", it.in_words(scenario))))
        );
        let vector = Arc::new(Vector::new(name, &why, clauses, Input::Requests(Vec::new())));
        let case = bench.tested.session.suite.cases_of(&vector).swap_remove(0);
        Case { levels: Vec::new(), offline: true, ..case }
    }

    fn result(case: &Case, trial: &Trial, is_approximate: bool) -> (CaseResult, Option<Symptom>) {
        let logits = match &trial.answer {
            Ok(logits) => logits,
            Err(failure) => {
                let stop = Stop::from(failure.clone());
                let result = CaseResult {
                    stderr: trial.log.clone(),
                    is_unanswered: true,
                    ..CaseResult::new(case, stop.outcome, &stop.why)
                };
                let is_shrunk =
                    matches!(stop.outcome, Outcome::Fail | Outcome::Crashed | Outcome::Unsupported);
                return (result, is_shrunk.then(|| Symptom::of(failure)));
            }
        };
        let (judgement, share) = (&logits.judgement, Some(logits.judgement.share.min(f64::MAX)));
        let (outcome, why, symptom) = match &judgement.too_noisy {
            _ if judgement.share > 1.0 => (Outcome::Fail, &*judgement.worst, Some(Symptom::Wrong)),
            _ if judgement.share > 0.0 && !is_approximate => {
                (Outcome::Fail, "its logits have other bits", Some(Symptom::OtherBits))
            }
            Some(why) => (Outcome::NotRun, &**why, None),
            None => (Outcome::Pass, "", None),
        };
        (
            CaseResult {
                share_of_bound: share,
                too_noisy: outcome == Outcome::NotRun,
                ..CaseResult::new(case, outcome, why)
            },
            symptom,
        )
    }

    /// Two builds agree on NaN, on constants and on canned answers too, whatever they compute.
    fn if_telling(&mut self, result: CaseResult, trial: &Trial) -> CaseResult {
        let Some((script, [expected, _])) = trial.worst() else { return result };
        let session = self.findings.bench.judge();
        let ours = session.our_logits(&script).unwrap_or_default();
        let is_lost = |(theirs, ours): (&Vec<f32>, &Vec<f32>)| {
            has_lost_most(variety(theirs), variety(ours).min(64))
        };
        let why = match expected.values().zip(ours.values()).any(is_lost) {
            true => Some(BLANK.into()),
            false => require_dependence(session, script.model, 3).err().map(|it| it.why),
        };
        why.map_or(result.clone(), |why| CaseResult {
            is_blank: true,
            ..CaseResult::new(&result.case, Outcome::NotRun, &why)
        })
    }

    pub fn ask(&mut self, scenario: &Scenario) -> Option<Rc<Trial>> {
        let bench = &mut self.findings.bench;
        bench.begin(Cost::default(), Cost::of_requests(usize::MAX));
        bench.ask(scenario, true)
    }

    /// Says so if the failure is seen to be the luck of its tokens: it needs them, and with them
    /// honest runs fail alike.
    fn near_tie(&mut self, trial: &Trial) -> Option<String> {
        let mut fails = |seed| {
            let other = self.ask(&trial.scenario.with_ids(seed));
            other.is_none_or(|it| it.strength(&Symptom::Wrong) > 1.0)
        };
        let (script, _) = trial.worst().filter(|_| !(0..OTHER_TOKENS).any(&mut fails))?;
        let shares = self.findings.bench.judge().shares_of_more_runs(&script).ok()?;
        let least = (trial.strength(&Symptom::Wrong) / WIDER_IF_UNSTABLE).max(1.0);
        let (alike, all) = (shares.iter().filter(|&&it| it > least).count(), shares.len());
        (alike > 0).then(|| format!("with these tokens, {alike} of {all} honest runs fail alike"))
    }

    /// Whether the decoder declines the family as such. Its turns then go to the others, if there are any.
    fn drops(&mut self, family: &'static Family) -> bool {
        let is_declined = |it: Rc<Trial>| matches!(it.answer, Err(Failure::Unsupported(_)));
        if self.families.len() > 1
            && self.families.contains(&family)
            && self.ask(&plain(family)).is_some_and(is_declined)
        {
            self.families.retain(|it| *it != family);
            self.dropped.push(family);
        }
        self.dropped.contains(&family)
    }

    /// The case again, now that the decoder is known to quantise.
    fn run_allowing_for_it(&mut self, name: String, drawn: Scenario) -> CaseResult {
        if self.findings.bench.can_ask(&drawn) {
            return self.run(name, drawn);
        }
        let why = "it quantises weights that are quantised already";
        CaseResult {
            too_noisy: true,
            ..CaseResult::new(&self.case(name, &drawn), Outcome::NotRun, why)
        }
    }

    pub fn run(&mut self, name: String, drawn: Scenario) -> CaseResult {
        let (start, options) = (Instant::now(), self.options);
        let Some(scenario) = self.past_findings(drawn.clone()) else {
            return CaseResult::new(
                &self.case(name, &drawn),
                Outcome::Unsupported,
                "it has declined such models",
            );
        };
        let case = self.case(name, &scenario);
        if let Some(why) = self.hangs.give_up_on(&case) {
            return CaseResult::new(&case, Outcome::NotRun, &why);
        }
        let Some(trial) = self.ask(&scenario) else {
            return CaseResult::new(&case, Outcome::NotRun, "its model could not be written");
        };
        let (mut result, symptom) = Fuzzer::result(&case, &trial, options.approximate);
        let session = &mut *self.findings.bench.tested.session;
        if symptom == Some(Symptom::Wrong) && self.findings.bench.peer.is_none() {
            if session.recognise_quantisation() {
                return self.run_allowing_for_it(case.name, drawn);
            } else if !session.hello.forbidden_quantisation.is_none() {
                return result;
            }
        }
        let is_finite = result.share_of_bound < Some(f64::MAX);
        if symptom == Some(Symptom::Wrong)
            && options.approximate
            && is_finite
            && let Some(why) = self.near_tie(&trial)
        {
            return CaseResult { too_noisy: true, ..CaseResult::new(&case, Outcome::NotRun, &why) };
        } else if result.outcome == Outcome::Pass && self.findings.bench.peer.is_some() {
            result = self.if_telling(result, &trial);
        }
        self.hangs.note(&result);
        let (previous, seconds) =
            (self.previous.replace(scenario.clone()), start.elapsed().as_secs_f64());
        let is_refusal = symptom.as_ref().is_some_and(Symptom::is_refusal);
        let is_settled =
            is_refusal && (self.drops(scenario.recipe.family) || self.refusals >= LEARNED_REFUSALS);
        self.refusals += usize::from(is_refusal && !is_settled);
        if let Some(symptom) = symptom.filter(|_| !options.skip_diagnosis && !is_settled) {
            let logits = trial.answer.as_ref().map_or(Vec::new(), |it| it.found.clone());
            let failed = Failed {
                cases: vec![case.name],
                scenario,
                model: trial.model.clone(),
                symptom,
                logits,
                previous,
            };
            if !self.findings.admit(&failed, &[]) {
                self.findings.look_behind(&failed);
            }
        }
        CaseResult { seconds, family: Some(trial.scenario.recipe.family.name.clone()), ..result }
    }
}
