//! Putting generated cases to a decoder (`docs/fuzzing.md`).

use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use samebits_dump::variety;
use samebits_files::did_you_mean;
use samebits_protocol::{Capability, Failure};

use super::control::{BLANK, has_lost_most, require_dependence};
use super::hangs::Hangs;
use super::runner::Runner;
use super::session::Stop;
use super::shrink::{Cost, Failed, Finding, Findings, Symptom, Trial};
use super::{Factory, Options, Progress};
use crate::scenario::{FIRST_PLAIN_ID, Family, Recipe, Scenario, Schedule, draw};
use crate::vectors::{Input, Vector};
use crate::{Case, CaseResult, Error, Outcome, Report, Suite};

/// After so many searches, refusals are taken as they come.
const LEARNED_REFUSALS: usize = 24;

/// A failure in sharp attention is tried with so many other draws of its tokens.
const OTHER_TOKENS: u32 = 3;

/// Which cases to generate.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FuzzPlan {
    /// By their `model_type`. With none, every family that the decoder declares.
    pub families: Vec<String>,
    /// The same seed gives the same cases.
    pub seed: u64,
    /// How many, over all shards.
    pub cases: usize,
    /// No case is started after this long.
    pub time: Option<Duration>,
}

impl Default for FuzzPlan {
    fn default() -> FuzzPlan {
        FuzzPlan { families: Vec::new(), seed: 0, cases: 900, time: None }
    }
}

impl FuzzPlan {
    fn families(&self) -> Result<Vec<&'static Family>, Error> {
        let names = || Family::all().iter().map(|it| it.name.as_str());
        let named = |name: &String| {
            Family::named(name).ok_or_else(|| {
                let (hint, all) = (did_you_mean(name, names()), Vec::from_iter(names()).join(", "));
                Error::Selection(format!(
                    "there is no family {name:?}{hint}\nThe families are {all}."
                ))
            })
        };
        self.families.iter().map(named).collect()
    }
}

fn plain(family: &'static Family) -> Scenario {
    Scenario { recipe: Recipe::plain(family), schedule: Schedule::of(vec![vec![FIRST_PLAIN_ID]]) }
}

struct Fuzzer<'s, 'a> {
    findings: Findings<'s, 'a>,
    options: &'s Options,
    previous: Option<Scenario>,
    hangs: Hangs,
    /// Those that are still drawn.
    families: Vec<&'static Family>,
    /// Those of which even the plain model is declined.
    dropped: Vec<&'static Family>,
    refusals: usize,
}

impl Fuzzer<'_, '_> {
    /// Turns off what the decoder is known to refuse or to get wrong. `None` if it would still refuse.
    fn past_findings(&self, mut scenario: Scenario) -> Option<Scenario> {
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
        let why = format!(
            "A generated {} model, with {}.",
            recipe.family.name,
            scenario.schedule.in_words()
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

    fn ask(&mut self, scenario: &Scenario) -> Option<Rc<Trial>> {
        let bench = &mut self.findings.bench;
        bench.begin(Cost::default(), Cost::of_requests(usize::MAX));
        bench.ask(scenario, true)
    }

    /// In sharp attention, rounding may make another key win, too seldom for the noise's runs to show it.
    /// That is the luck of the tokens, which a fault does not need.
    fn is_a_tie_of_keys(&mut self, scenario: &Scenario) -> bool {
        let mut fails = |seed| {
            self.ask(&scenario.with_ids(seed)).is_none_or(|it| it.strength(&Symptom::Wrong) > 1.0)
        };
        scenario.recipe.has_sharp_attention() && !(0..OTHER_TOKENS).any(&mut fails)
    }

    /// Whether the decoder declines the family as such. Its turns then go to the others, if there are any.
    fn drops(&mut self, family: &'static Family) -> bool {
        let is_declined = self
            .ask(&plain(family))
            .is_some_and(|it| matches!(it.answer, Err(Failure::Unsupported(_))));
        if is_declined && self.families.len() > 1 && self.families.contains(&family) {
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

    fn run(&mut self, name: String, drawn: Scenario) -> CaseResult {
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
            && self.is_a_tie_of_keys(&scenario)
        {
            let why = "rounding can change which key wins, and with other tokens it does not fail";
            return CaseResult { too_noisy: true, ..CaseResult::new(&case, Outcome::NotRun, why) };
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

/// Generates cases, and shrinks each failure. With `against`, the decoder is held to that build's answers.
///
/// ```
/// use samebits_suite::{FuzzPlan, Options, fuzz, protocol::EngineKind};
///
/// let mut plan = FuzzPlan::default();
/// plan.cases = 5;
/// let report = fuzz(&plan, &|| EngineKind::default().decoder(), None, &Options::default(), &|_| ())?;
/// assert!(report.holds());
/// # Ok::<(), samebits_suite::Error>(())
/// ```
pub fn fuzz(
    plan: &FuzzPlan,
    decoder: &Factory,
    against: Option<&Factory>,
    options: &Options,
    progress: &dyn Fn(Progress),
) -> Result<Report, Error> {
    let (start, suite, chosen) = (Instant::now(), Suite::empty()?, plan.families()?);
    let of_builds = options.of_builds();
    let mut runner = Runner::new(&suite, (against, decoder), [options, &of_builds]);
    let greeting = runner.greet()?;
    let (mut results, mut explanations, mut declined) = (Vec::new(), Vec::new(), Vec::new());
    if greeting.is_ok() {
        let findings = Findings::new(runner.bench(against, decoder), progress);
        let mut fuzzer = Fuzzer {
            findings,
            options,
            previous: None,
            hangs: Hangs::default(),
            families: Vec::new(),
            dropped: Vec::new(),
            refusals: 0,
        };
        let is_declared = |family: &&'static Family| fuzzer.findings.bench.can_ask(&plain(family));
        if let Some(lacking) = chosen.iter().find(|it| !is_declared(it)) {
            return Err(Error::Selection(format!(
                "the decoder does not declare all that {} needs",
                lacking.name
            )));
        } else if !greeting.iter().any(|it| it.capabilities.contains(&Capability::Forward)) {
            return Err(Error::Unavailable(
                "the decoder does not declare `forward`, which gives the logits".into(),
            ));
        }
        fuzzer.families = if chosen.is_empty() {
            Family::all().iter().filter(is_declared).collect()
        } else {
            chosen
        };
        let is_going =
            || !options.cancel.load(Relaxed) && plan.time.is_none_or(|it| start.elapsed() < it);
        let mine =
            (0..plan.cases).filter(|&it| options.selection.shard.is_none_or(|shard| shard.has(it)));
        for index in mine.take_while(|_| is_going()) {
            let name = format!("fuzz/{}/{index}", plan.seed);
            let faults = fuzzer.findings.all.iter().filter(|it| !it.symptom.is_refusal()).count();
            let (done, total) = match plan.time.filter(|_| plan.cases == usize::MAX) {
                Some(time) => (start.elapsed().as_secs() as usize, time.as_secs() as usize),
                None => (index, plan.cases),
            };
            progress(Progress::new(
                done,
                total,
                &format!("{name}, {} so far", crate::text::plural(faults, "finding")),
            ));
            let drawn =
                draw((plan.seed, index), &fuzzer.families, &|it| fuzzer.findings.bench.can_ask(it));
            let run = |it: Scenario| {
                let drawn = it.recipe.family;
                let result = fuzzer.run(name, it);
                CaseResult { family: result.family.clone().or(Some(drawn.name.clone())), ..result }
            };
            results.extend(drawn.map(run).filter(|_| !options.cancel.load(Relaxed)));
        }
        let refusals = fuzzer.findings.all.iter().filter(|it| it.symptom.is_refusal());
        let is_learned = |it: &&Finding| !it.is_exhausted || !it.conditions().is_empty();
        let dropped = Vec::from_iter(fuzzer.dropped.iter().map(|it| &*it.name)).join(", ");
        declined.extend((!dropped.is_empty()).then(|| format!("the families {dropped}")));
        declined.extend(refusals.filter(is_learned).map(|it| it.smallest().needs_in_words()));
        explanations = fuzzer.findings.explanations();
    }
    let greeting = greeting.map(|hello| runner.as_seen(hello));
    let mut report = Report::new(&suite, options.demands(), greeting, results, Vec::new());
    report.explanations = explanations;
    let is_cut_short = options.cancel.load(Relaxed);
    if let Runner::Two(builds) = runner {
        report.compare(builds.hellos, options.demands());
    }
    report.of_generated(declined, is_cut_short, options.demands());
    report.seconds = start.elapsed().as_secs_f64();
    Ok(report)
}
