//! What the answers of two builds to one case come to.

use samebits_diagnose::Judgement;
use samebits_protocol::Failure;

use super::NAMES;
use crate::report::{Aspect, BuildDifference, Opening};
use crate::run::session::Stop;
use crate::vectors::Check;
use crate::{Case, CaseResult, Outcome};

#[derive(Default)]
pub struct Tally {
    pub differences: Vec<BuildDifference>,
    /// How many questions both have answered.
    pub compared: usize,
    pub opening: Option<Opening>,
    /// How one build broke down.
    breakdown: Option<Outcome>,
    /// What B did, where A answered.
    failure: Option<Failure>,
    /// How the case ends if nothing differs.
    stop: Option<Stop>,
    share: Option<f64>,
    too_noisy: bool,
    both_break_down: bool,
    is_blank: bool,
}

/// What a build did with a request.
fn verb(failure: &Option<Failure>) -> &'static str {
    match failure {
        None => "answers",
        Some(Failure::Refused(_)) => "refuses",
        Some(Failure::Unsupported(_)) => "declines",
        Some(Failure::Crashed(_)) => "crashes",
        Some(Failure::TimedOut(_)) => "times out",
        Some(_) => "fails",
    }
}

impl Tally {
    pub fn add(&mut self, aspect: Aspect, summary: String, example: String) {
        self.differences.push(BuildDifference { aspect, stage: None, summary, example });
    }

    pub fn has_numerics(&self) -> bool {
        self.differences.iter().any(|it| it.aspect == Aspect::Numerics)
    }

    /// Whether a judged difference is beyond rounding.
    pub fn is_beyond(&mut self, judgement: &Judgement) -> bool {
        self.share = Some(self.share.unwrap_or(0.0).max(judgement.share.min(f64::MAX)));
        if let Some(why) = &judgement.too_noisy {
            (self.stop, self.too_noisy) = (Some(Stop::not_run(why)), true);
        }
        judgement.share > 1.0
    }

    /// At least one gave no answer.
    pub fn unanswered(&mut self, failures: [Option<Failure>; 2]) {
        let reasons = NAMES.iter().zip(&failures);
        let reasons = reasons.filter_map(|(name, why)| Some(format!("{name}: {}", why.as_ref()?)));
        let (reasons, outcomes) =
            (Vec::from_iter(reasons).join("; "), failures.iter().flatten().map(Outcome::of));
        let is_due = |it: &Option<Failure>| {
            matches!(it, None | Some(Failure::Refused(_) | Failure::Unsupported(_)))
        };
        let [a, b] = failures.each_ref().map(|it| it.as_ref().map(std::mem::discriminant));
        if outcomes.clone().any(|it| it == Outcome::NotRun) {
            self.stop = Some(Stop::not_run(reasons));
        } else if a != b && failures.iter().any(is_due) {
            self.breakdown = outcomes.filter(|outcome| outcome.went_wrong()).max();
            self.failure = failures[1].clone().filter(|_| failures[0].is_none());
            let [a, b] = failures.each_ref().map(verb);
            self.add(Aspect::Existence, format!("A {a}, and B {b}"), reasons);
        } else {
            self.both_break_down = !failures.iter().any(is_due);
            let outcome =
                outcomes.max().filter(|_| self.both_break_down).unwrap_or(Outcome::Unsupported);
            self.stop = Some(Stop::new(outcome, format!("neither build answers. {reasons}")));
        }
    }

    /// For answers that would show nothing, even if they are the same.
    pub fn note_blank(&mut self, evidence: Result<(), String>) {
        if let Err(why) = evidence {
            (self.stop, self.is_blank) = (Some(Stop::not_run(why)), true);
        }
    }

    /// `stop` says why the comparison ended early, if it did.
    pub fn result(mut self, case: &Case, stop: Option<Stop>) -> CaseResult {
        self.differences.sort_by_key(|difference| difference.aspect);
        let mut result = match (self.differences.first(), stop.or(self.stop)) {
            (Some(first), _) => {
                CaseResult::new(case, self.breakdown.unwrap_or(Outcome::Fail), &first.example)
            }
            (None, Some(stop)) => CaseResult::new(case, stop.outcome, &stop.why),
            (None, None) => CaseResult::new(case, Outcome::Pass, ""),
        };
        result.is_unanswered = self.breakdown.is_some()
            || self.both_break_down
            || (self.compared == 0 && case.check != Check::Refusal);
        result.both_builds_break_down = self.both_break_down && self.differences.is_empty();
        result.is_blank = self.is_blank && result.outcome == Outcome::NotRun;
        result.failure = self.failure;
        result.too_noisy = self.too_noisy && result.outcome == Outcome::NotRun;
        (result.differences, result.opening, result.share_of_bound) =
            (self.differences, self.opening, self.share);
        result
    }
}
