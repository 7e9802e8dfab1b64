//! From the cases' outcomes to the levels and the closing sentence.

use std::collections::{BTreeMap, HashSet};

use samebits_protocol::Hello;
use serde::Serialize;

use super::{Conclusion, Standing, last_line, tally, tally_in_words};
use crate::selection::LeftOut;
use crate::{CaseResult, Level, Outcome, Report, Selection, Status, Suite};

/// The options that decide the verdict.
#[derive(Clone, Copy)]
pub(crate) struct Demands<'a> {
    pub selection: &'a Selection,
    pub levels: &'a [Level],
    pub min_passed: usize,
    pub strict: bool,
    pub approximate: bool,
}

/// How far a run got towards a level.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LevelResult {
    /// The level.
    pub level: Level,
    /// Whether every one of its cases passed, bit for bit.
    pub reached: bool,
    /// Whether the run had to reach it.
    pub required: bool,
    /// How many of its cases ended in each way.
    pub counts: BTreeMap<Outcome, usize>,
    /// If it was required of other vectors than the built-in ones, how many of its cases they lack.
    pub missing: usize,
}

pub(super) fn levels(suite: &Suite, demands: Demands, cases: &[CaseResult]) -> Vec<LevelResult> {
    let is_other_set = suite.folder.is_some() && !demands.levels.is_empty();
    let builtin = is_other_set.then(|| Suite::builtin().ok()).flatten();
    let builtin = builtin.map(|builtin| builtin.cases()).unwrap_or_default();
    let level = |&level: &Level| {
        let results = || cases.iter().filter(|result| result.case.levels.contains(&level));
        let names: HashSet<&String> = results().map(|result| &result.case.name).collect();
        let required = demands.levels.contains(&level);
        let missing = builtin
            .iter()
            .filter(|case| required && case.levels.contains(&level) && !names.contains(&case.name));
        let counts = tally(results());
        let reached = !demands.approximate
            && counts.keys().eq([&Outcome::Pass])
            && results().all(|it| it.case.counts_for_levels());
        LevelResult { level, reached, required, counts, missing: missing.count() }
    };
    Level::ALL.iter().map(level).collect()
}

/// What an approximate run allows for, such as "bf16 rounding".
pub(crate) fn allowance(hello: &Hello) -> String {
    let more = if hello.quantisation.is_none() { "" } else { " and its own quantisation" };
    format!("{} rounding{more}", hello.precision)
}

impl Report {
    pub(super) fn conclude(&mut self, demands: Demands) {
        Conclusion { status: self.status, untested: self.untested } =
            self.standings(demands).into_iter().collect();
    }

    /// What one level does to the verdict.
    pub fn status_of(&self, level: &LevelResult) -> Status {
        let cases = || self.cases_of(level.level);
        // Each shard answers for its own part, and an approximate run for what it can judge.
        let in_shard = || cases().filter(|result| result.why_left_out != Some(LeftOut::OtherShard));
        let can_be_judged = |result: &&CaseResult| {
            !(result.too_noisy || result.why_left_out == Some(LeftOut::NeedsExactBits))
        };
        let all_in_other_shards = cases().next().is_some() && in_shard().next().is_none();
        if !level.required || (level.missing == 0 && all_in_other_shards) {
            return Status::Holds;
        }
        let unjudged = || Standing::Unjudged(String::new());
        let each = in_shard().filter(can_be_judged).map(|result| match result.outcome {
            Outcome::NotRun => unjudged(),
            Outcome::Pass if !result.case.counts_for_levels() => unjudged(),
            outcome => Standing::judged(outcome == Outcome::Pass),
        });
        Conclusion::from_iter(each.chain((level.missing > 0).then(unjudged))).status
    }

    /// The verdict in a few sentences, with how much was checked, and what was not.
    pub fn summary(&self) -> String {
        last_line(&self.verdict_in_words(), &self.untested)
    }

    fn verdict_in_words(&self) -> String {
        // What did not run is in the clauses that follow.
        let chosen = || self.cases.iter().filter(|it| it.has_run());
        let passed = self.counts.get(&Outcome::Pass).copied().unwrap_or(0);
        let mut counts = match chosen().count() {
            1 => format!("{passed} of 1 case passed"),
            total => format!("{passed} of {total} cases passed"),
        };
        let others = tally_in_words(chosen().filter(|result| result.outcome != Outcome::Pass));
        counts.extend(others.iter().map(|(_, words)| format!(", {words}")));
        if passed < self.min_passed {
            counts += &format!("; at least {} must pass", self.min_passed);
        } else if passed == 0 && chosen().all(|it| !it.outcome.went_wrong()) {
            counts.extend(chosen().any(CaseResult::was_judged).then_some("; at least 1 must pass"));
        }
        if !self.stale_known_failures.is_empty() {
            counts += "; the list of known failures is out of date";
        }

        let precision = self.decoder.as_ref().map(|hello| hello.precision).unwrap_or_default();
        if let Some(against) = &self.against {
            let precision = precision.coarser(against.precision);
            return match (self.status, self.approximate) {
                (Status::Holds, false) => format!("The builds give the same bits: {counts}."),
                (Status::Holds, true) => {
                    format!("The builds agree within {precision} rounding: {counts}.")
                }
                (Status::Fails, _) if self.explanations.is_empty() => {
                    format!("Does not hold: {counts}.")
                }
                (Status::Fails, _) => format!("The builds differ: {counts}."),
                (Status::Unchecked, _) => {
                    format!("The builds could not be compared in full: {counts}.")
                }
            };
        }
        let unanswered =
            |result: &CaseResult| result.outcome == Outcome::Unsupported || result.left_out;
        let answered_none = self.decoder.is_some() && self.cases.iter().all(unanswered);
        let allowed = allowance(&self.decoder.clone().unwrap_or_default());
        let verdict = match (self.status, self.approximate && !self.is_of_running_server()) {
            (Status::Unchecked, _) if answered_none && !self.is_of_running_server() => {
                return "Could not be checked, as the decoder answered no case.".into();
            }
            (Status::Holds, true) => format!("Within {allowed}"),
            (Status::Fails, true) => format!("Does not hold, even allowing for {allowed}"),
            (Status::Holds, false) => "Holds".into(),
            (Status::Fails, false) => "Does not hold".into(),
            (Status::Unchecked, _) => "Could not be checked in full".into(),
        };
        format!("{verdict}: {counts}. {}", self.scope()).trim_end().into()
    }

    /// What the verdict says of conformance.
    fn scope(&self) -> String {
        let names = |test: fn(&LevelResult) -> bool| {
            let levels = self.levels.iter().filter(|level| test(level));
            Some(levels.map(|level| level.level.to_string()).collect::<Vec<_>>().join(", "))
                .filter(|names| !names.is_empty())
        };
        if let Some(name) = &self.reference {
            let doubt =
                if self.status == Status::Fails { ", which may be the one at fault" } else { "" };
            return format!("This is not conformance: the reference was {name}{doubt}.");
        }
        match (self.approximate, self.holds()) {
            _ if self.is_of_running_server() => "This was no test of conformance.".into(),
            (false, _) if self.is_of_own_model => "One model reaches no level.".into(),
            (true, true) => {
                let covered = names(|level| level.required).map(|them| format!("Covers: {them}. "));
                covered.unwrap_or_default() + "This is not conformance: the bits may differ."
            }
            (true, false) => String::new(),
            (false, _) if self.is_generated => "Generated cases reach no level.".into(),
            (false, _) => format!(
                "Levels reached{}: {}.",
                if self.builtin_vectors { "" } else { ", in these vectors alone" },
                names(|level| level.reached).unwrap_or("none".into())
            ),
        }
    }
}
