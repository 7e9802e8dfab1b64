//! What a check set out to judge, and what became of each such thing (`spec/conformance.md`).

use indexmap::{IndexMap, IndexSet};
use samebits_protocol::{Capability, Hello, Stage};

use super::Demands;
use super::Standing::{self, Failed, Held, LeftAside, Unjudged};
use crate::selection::LeftOut;
use crate::vectors::{Check, Input, Trial, Variant};
use crate::{CaseResult, Outcome, Report, Status};

type Results<'r> = Vec<&'r CaseResult>;

/// So many characters of a case's message explain a gap in the last line.
const REASON: usize = 160;

fn cases(count: usize) -> String {
    format!("{count} case{}", if count == 1 { "" } else { "s" })
}

/// Such as "a, b or c".
fn any_of(names: &[&str]) -> String {
    match names {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// What a case's kind of question is about, as a decoder declares it.
pub(crate) fn subject(result: &CaseResult) -> String {
    match (&result.case.vector.input, result.case.check) {
        (Input::Op(op), _) => format!("the op `{}`", op.name()),
        (Input::Invariance(vary, _), _) => format!("{vary:?} invariance").to_lowercase(),
        (_, check) => check.in_words().into(),
    }
}

/// Nothing, if some of these were judged.
fn unless_any_judged(what: &str, results: &[&CaseResult]) -> Option<Standing> {
    if results.iter().any(|result| result.was_judged()) {
        return None;
    }
    let nearest = results.iter().min_by_key(|it| (it.left_out, it.undeclared.is_some()));
    let why = nearest.map_or("it has no case", |result| &result.message);
    Some(Unjudged(format!("nothing of {what} was judged ({why:.REASON$})")))
}

impl Report {
    pub(super) fn standings(&self, demands: Demands) -> Vec<Standing> {
        let Some(hello) = &self.decoder else {
            return vec![match self.against {
                Some(_) => Unjudged("a build did not start".into()),
                None => Failed,
            }];
        };
        let chosen = Vec::from_iter(self.cases.iter().filter(|result| !result.left_out));
        let mut all = self.of_outcomes(&chosen);
        all.extend(self.of_counts(&chosen));
        all.extend((!hello.forbidden_quantisation.is_none()).then_some(Failed));
        all.extend(self.is_cut_short.then(|| Unjudged("the run was interrupted".into())));
        all.extend(self.unjudged.iter().cloned().map(Unjudged));
        all.extend(self.levels.iter().filter(|level| level.required).map(|level| {
            match self.status_of(level) {
                Status::Unchecked => {
                    Unjudged(format!("some of the level {} was not run", level.level))
                }
                status => Standing::judged(status == Status::Holds),
            }
        }));
        if !self.is_of_running_server() {
            all.extend(self.of_subjects(hello, &chosen));
        } else if let Some(&result) = chosen
            .iter()
            .find(|it| matches!(it.case.vector.input, Input::Server(Trial::Reference { .. })))
        {
            all.extend(unless_any_judged("the comparison with --model", &[result]));
        }
        if !all.iter().any(|standing| matches!(standing, Unjudged(_))) {
            all.extend(self.of_names(demands, &chosen));
        }
        all.extend(self.left_aside(hello, &chosen).into_iter().map(LeftAside));
        all
    }

    fn of_outcomes(&self, chosen: &Results) -> Vec<Standing> {
        let count = |test: fn(&CaseResult) -> bool| chosen.iter().filter(|it| test(it)).count();
        let is_wrong = |it: &&CaseResult| self.counts_against(it) && !it.both_builds_break_down;
        let broken = count(|it| it.both_builds_break_down && it.outcome.went_wrong());
        let not_run = Vec::from_iter(chosen.iter().filter(|it| it.could_not_be_run()));
        let standings = [
            (count(|it| it.outcome == Outcome::Pass) > 0).then_some(Held),
            (chosen.iter().any(is_wrong) || !self.stale_known_failures.is_empty())
                .then_some(Failed),
            (broken > 0)
                .then(|| Unjudged(format!("both builds crash or fail on {}", cases(broken)))),
            not_run.first().map(|first| {
                Unjudged(format!(
                    "{} could not be run ({:.REASON$})",
                    cases(not_run.len()),
                    first.message
                ))
            }),
        ];
        standings.into_iter().flatten().collect()
    }

    /// Some case must pass, or as many as the user says.
    fn of_counts(&self, chosen: &Results) -> Option<Standing> {
        let passed = chosen.iter().filter(|it| it.outcome == Outcome::Pass).count();
        let undecided = chosen.iter().filter(|it| it.outcome == Outcome::NotRun).count();
        let least = self.min_passed.max(usize::from(chosen.iter().any(|it| it.was_judged())));
        match passed + undecided {
            most if most < least => Some(Failed),
            _ if passed >= least => None,
            _ if least == 1 => Some(Unjudged("no case passed".into())),
            _ => Some(Unjudged(format!("fewer than {least} cases passed"))),
        }
    }

    /// Each kind of request that the decoder declares must be judged, in most of its cases.
    fn of_subjects(&self, hello: &Hello, chosen: &Results) -> Vec<Standing> {
        let mut subjects = IndexMap::<String, Results>::new();
        let has_forward = hello.capabilities.contains(&Capability::Forward);
        for &result in chosen {
            if result.undeclared.is_none() || (has_forward && result.case.check == Check::Logits) {
                subjects.entry(subject(result)).or_default().push(result);
            }
        }
        // Those are in the last line already.
        subjects.retain(|_, results| !results.iter().any(|it| it.could_not_be_run()));
        let of_subject = |(what, results): (&String, &Results)| {
            let judged = results.iter().filter(|result| result.was_judged()).count();
            // To decline an extension is the way to say that one lacks it. Nearly every generated
            // case has one, but for the reference's, which change a key each.
            let is_owed = |it: &&&CaseResult| {
                let is_due = match self.is_generated {
                    true => self.reference.is_none(),
                    false => it.case.needs.is_empty(),
                };
                it.outcome != Outcome::Unsupported || is_due
            };
            let way_out = match self.is_generated {
                true if self.reference.is_some() => "a wider precision has less noise",
                true => "declare less, or choose a --family",
                false => "if that is enough, say so with --min-passed",
            };
            let missed = results
                .iter()
                .filter(is_owed)
                .filter(|it| !it.was_judged() && it.undeclared.is_none())
                .count();
            unless_any_judged(what, results).or((missed > judged && self.min_passed == 0).then(
                || {
                    Unjudged(format!(
                        "only {judged} of {} cases of {what} were judged ({way_out})",
                        judged + missed
                    ))
                },
            ))
        };
        let mut all = Vec::from_iter(subjects.iter().filter_map(of_subject));
        let mut arithmetic = chosen.clone();
        arithmetic.retain(|result| result.case.check.is_of_arithmetic());
        if all.is_empty() && !arithmetic.is_empty() {
            all.extend(unless_any_judged("the arithmetic", &arithmetic));
        }
        all
    }

    /// Whatever the user has named must be judged: each filter, each pass over their prompts, and
    /// each of the reference's families that the decoder takes.
    fn of_names(&self, demands: Demands, chosen: &Results) -> Vec<Standing> {
        let mut named = IndexMap::<String, Results>::new();
        let all = Vec::from_iter(self.cases.iter().map(|result| &result.case));
        for (name, hits) in demands.selection.names(&all) {
            let results = self.cases.iter().zip(hits).filter_map(|(it, hit)| hit.then_some(it));
            named.insert(format!("`{name}`"), results.collect());
        }
        // Each shard answers for its own part.
        named.retain(|_, results| {
            results.iter().all(|it| it.why_left_out != Some(LeftOut::OtherShard))
        });
        let is_of_prompt =
            |it: &&&CaseResult| self.is_of_own_model && it.case.check == Check::Logits;
        for result in chosen.iter().filter(is_of_prompt).filter(|it| it.undeclared.is_none()) {
            named.insert(format!("`{}`", result.case.name), vec![result]);
        }
        for &result in chosen.iter().filter(|_| self.is_generated && self.reference.is_some()) {
            named.entry(result.family.clone().unwrap_or_default()).or_default().push(result);
        }
        named.iter().filter_map(|(name, results)| unless_any_judged(name, results)).collect()
    }

    fn left_aside(&self, hello: &Hello, chosen: &Results) -> Vec<String> {
        let count = |test: fn(&CaseResult) -> bool| chosen.iter().filter(|it| test(it)).count();
        let any_left_out = |why| self.cases.iter().any(|it| it.why_left_out == Some(why));
        let mut words = match self.is_of_running_server() {
            true => of_server(hello, chosen, &self.cases),
            false => self.of_decoder(hello, chosen),
        };
        let counted = [
            (
                count(|it| it.case.twin == Some(Variant::Aligned)),
                "sizes that it declines, so that an aligned twin, which is in no level, stood in for",
            ),
            (count(|it| it.too_noisy), "rounding could hide any fault in"),
            (count(|it| it.is_blank), "the answers were NaN, canned or incomplete in"),
            (count(CaseResult::is_excused), "a known failure left no answer to judge in"),
        ];
        let counted = counted.into_iter().filter(|(count, _)| *count > 0);
        let unmade = super::words::plural(self.unmade.len(), "model type");
        words.extend(
            (!self.unmade.is_empty()).then(|| format!("no small model could be made of {unmade}")),
        );
        let stopped = Vec::from_iter(self.stopped_at_plain.iter().map(String::as_str));
        words.extend(
            (!stopped.is_empty())
                .then(|| format!("the keys of {}, as the plain model fails", any_of(&stopped))),
        );
        words.extend(counted.map(|(count, what)| format!("{what} {}", cases(count))));
        let stages_left_out = |it: &CaseResult| {
            it.case.check == Check::Stages && it.why_left_out == Some(LeftOut::NeedsExactBits)
        };
        let others = [
            (
                hello.quantisation.weights.is_some() && self.approximate && self.against.is_none(),
                "weights with more than two values in a row, which the levels have",
            ),
            (
                count(|it| it.case.twin == Some(Variant::Version1)) > 0,
                "today's models, as the known failures are of version 1 (--write-known-failures updates them)",
            ),
            (
                self.against.is_some() && self.cases.iter().any(stages_left_out),
                "no stages were compared",
            ),
            (any_left_out(LeftOut::NeedsDownload), "no real model was run"),
            (
                any_left_out(LeftOut::FilteredOut) || any_left_out(LeftOut::OtherShard),
                "only the chosen cases ran",
            ),
        ];
        words.extend(others.into_iter().filter(|(applies, _)| *applies).map(|it| it.1.into()));
        words
    }

    fn of_decoder(&self, hello: &Hello, chosen: &Results) -> Vec<String> {
        let has_judged = |check| chosen.iter().any(|it| it.case.check == check && it.was_judged());
        let mut words = Vec::new();
        if !has_judged(Check::Logits) {
            words.push("no logits were compared with the expected ones".into());
        }
        if [Check::Logits, Check::Stages, Check::Generate].into_iter().any(has_judged) {
            let builds = [hello].into_iter().chain(&self.against);
            words.extend(builds.filter_map(without_cache).take(1).map(String::from));
        }

        let unsupported = || chosen.iter().filter(|result| result.outcome == Outcome::Unsupported);
        let has_some_stages = self.against.is_none()
            && !has_judged(Check::Stages)
            && hello.stages.iter().any(|&stage| stage != Stage::Logits);
        let (uncompared, lacking): (Results, Results) = unsupported()
            .filter(|result| result.undeclared.is_some())
            .partition(|result| has_some_stages && result.case.check == Check::Stages);
        words.extend(uncompared.first().map(|_| {
            "its stages were not compared, which takes all sixteen or --approximate".into()
        }));
        let lacking = lacking.iter().map(|result| match result.case.check {
            check if !has_judged(check) => check.in_words(),
            Check::Op => "some ops",
            Check::Invariance if result.case.needs.is_empty() => "some kinds of invariance",
            _ if result.undeclared.as_deref() == Some("`gguf`") => "GGUF files",
            _ => "some families and extensions",
        });
        // A generated case that the decoder could not be asked is not drawn.
        let has = |it| hello.capabilities.contains(&it);
        let undrawn = [
            (has(Capability::Batch) || has(Capability::InvariantBatch), "batches"),
            (has(Capability::Rewind), "rewinds"),
            (has(Capability::Fork), "forks"),
        ];
        let undrawn =
            undrawn.into_iter().filter(|it| !it.0 && self.is_generated && self.reference.is_some());
        let lacking =
            Vec::from_iter(IndexSet::<_>::from_iter(lacking.chain(undrawn.map(|it| it.1))));
        let who = match (&self.against, &hello.server) {
            (Some(_), _) => "neither build offers",
            (_, Some(_)) => "a server cannot be asked for",
            _ => "the decoder does not offer",
        };
        words.extend((!lacking.is_empty()).then(|| format!("{who} {}", any_of(&lacking))));
        let declined = unsupported().filter(|result| result.undeclared.is_none()).count();
        words.extend((declined > 0).then(|| format!("it declined {}", cases(declined))));
        words.extend(hello.ignored.first().map(|name| format!("samebits does not know {name}")));
        words
    }
}

/// Why a decoder's answers may say nothing of its KV cache.
pub(crate) fn without_cache(hello: &Hello) -> Option<&'static str> {
    match hello.kv_cache {
        Some(true) => None,
        Some(false) => Some("no KV cache was used"),
        None => Some("no KV cache is known to have been used"),
    }
}

/// A server's case is unsupported if its condition cannot be brought about, or shown.
fn of_server(hello: &Hello, chosen: &Results, all: &[CaseResult]) -> Vec<String> {
    let untried = chosen.iter().filter(|result| result.outcome == Outcome::Unsupported);
    let has_only_texts = hello.server.as_ref().is_some_and(|server| server.top_logprobs == 0);
    let mut words = Vec::from_iter(has_only_texts.then(|| {
        "the server gives no log-probabilities, so only tokens were compared, and no bits".into()
    }));
    words.extend(untried.filter_map(|result| match &result.case.vector.input {
        Input::Server(trial) => Some(trial.if_untried().into()),
        _ => None,
    }));
    let lacks = |is_it: fn(&Input) -> bool| !all.iter().any(|it| is_it(&it.case.vector.input));
    let alone = lacks(|it| matches!(it, Input::Server(Trial::Load { .. })));
    words.extend(alone.then(|| "no requests were sent together".into()));
    let uncompared = lacks(|it| matches!(it, Input::Server(Trial::Reference { .. })));
    words.extend(uncompared.then(|| "no reply was compared with a model's".into()));
    let unplanned = [
        (lacks(|it| matches!(it, Input::Server(Trial::Template { .. }))), "chat template"),
        (lacks(|it| matches!(it, Input::Server(Trial::Stop { .. }))), "stop tokens"),
        (lacks(|it| matches!(it, Input::Server(Trial::Defaults { .. }))), "default sampling"),
    ];
    let unplanned = Vec::from_iter(unplanned.into_iter().filter(|it| it.0).map(|it| it.1));
    words.extend(
        (!uncompared && !unplanned.is_empty())
            .then(|| format!("with this --model, there is no case of the {}", any_of(&unplanned))),
    );
    words
}
