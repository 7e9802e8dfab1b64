//! The differences between two builds in one case.

use samebits_diagnose::Judgement;
use samebits_dump::{Diff, Drift};
use samebits_protocol::Failure;

use super::pair::NAMES;
use crate::Outcome;
use crate::report::{Aspect, BuildDifference, Opening};
use crate::run::session::Stop;

/// What the exchanges of one case come to.
#[derive(Default)]
pub struct Tally {
    pub differences: Vec<BuildDifference>,
    pub compared: usize,
    /// How one build broke down.
    pub breakdown: Option<Outcome>,
    /// How the case ends if nothing differs.
    pub stop: Option<Stop>,
    pub drift: Drift,
    pub share: Option<f64>,
    pub too_noisy: bool,
    pub both_break_down: bool,
    pub is_blank: bool,
    pub opening: Option<Opening>,
}

impl Tally {
    pub fn add(&mut self, aspect: Aspect, summary: String, example: String) {
        self.differences.push(BuildDifference { aspect, stage: None, summary, example });
    }

    /// Whether a judged difference is beyond rounding.
    pub fn is_beyond(&mut self, judgement: &Judgement) -> bool {
        self.share = Some(self.share.unwrap_or(0.0).max(judgement.share.min(f64::MAX)));
        if let Some(why) = &judgement.too_noisy {
            (self.stop, self.too_noisy) = (Some(Stop::not_run(why)), true);
        }
        judgement.share > 1.0
    }

    pub fn unanswered(&mut self, failures: [Option<Failure>; 2], is_right_to_refuse: bool) {
        let said = |failure: &Option<Failure>| match failure {
            None => "answers",
            Some(Failure::Refused(_)) => "refuses",
            Some(Failure::Unsupported(_)) => "declines",
            Some(Failure::Crashed(_)) => "crashes",
            Some(Failure::TimedOut(_)) => "times out",
            Some(_) => "fails",
        };
        let reasons = NAMES.iter().zip(&failures);
        let reasons = reasons.filter_map(|(name, why)| Some(format!("{name}: {}", why.as_ref()?)));
        let reasons = Vec::from_iter(reasons).join("; ");
        let outcomes = failures.iter().flatten().map(Outcome::of);
        let is_due = |it: &Option<Failure>| {
            matches!(it, None | Some(Failure::Refused(_) | Failure::Unsupported(_)))
        };
        match failures.each_ref().map(said) {
            _ if outcomes.clone().any(|it| it == Outcome::NotRun) => {
                self.stop = Some(Stop::not_run(reasons));
            }
            ["refuses", "refuses"] if is_right_to_refuse => self.compared += 1,
            [a, b] if a != b && failures.iter().any(is_due) => {
                self.breakdown = outcomes.filter(|outcome| outcome.went_wrong()).max();
                self.add(Aspect::Existence, format!("A {a}, and B {b}"), reasons);
            }
            _ => {
                self.both_break_down = !failures.iter().any(is_due);
                let outcome =
                    outcomes.max().filter(|_| self.both_break_down).unwrap_or(Outcome::Unsupported);
                self.stop = Some(Stop::new(outcome, format!("neither build answers. {reasons}")));
            }
        }
    }

    /// For answers that are the same, but show nothing.
    pub fn blank(&mut self, why: Stop) {
        (self.stop, self.is_blank) = (Some(why), true);
    }

    /// Whether the two have the same length.
    pub fn lengths(&mut self, what: &str, [a, b]: [usize; 2]) -> bool {
        if a != b {
            let example = format!("{what} has {a} values against {b}");
            self.add(Aspect::Structure, format!("`{what}` has another length"), example);
        }
        a == b
    }

    pub fn words(&mut self, what: &str, [a, b]: &[Vec<String>; 2], is_right: bool) {
        if a.len() != 1 && a.iter().all(|word| *word == a[0]) && !is_right {
            self.blank(Stop::not_run(format!("`{what}` is empty or one constant in both builds")));
        }
        match a.iter().zip(b).position(|(a, b)| a != b) {
            Some(at) => {
                let example = format!("{what}[{at}]: {} against {}", a[at], b[at]);
                self.add(Aspect::Numerics, format!("`{what}` differs"), example);
            }
            None => _ = self.lengths(what, [a.len(), b.len()]),
        }
    }

    /// Whether both have the same records, of the same lengths.
    pub fn shapes(&mut self, diff: &Diff) -> bool {
        if let Some(first) = &diff.existence.first {
            let (stage, side) = (stage_of(&first.record), NAMES[first.missing_from]);
            let example = format!("{} is missing from {side}", first.record);
            self.add(Aspect::Existence, format!("{side} lacks {stage}"), example);
        }
        if let Some(first) = &diff.structure.first {
            let example = format!("{} is {}", first.record, first.shapes.join(" against "));
            self.add(
                Aspect::Structure,
                format!("{} has another length", stage_of(&first.record)),
                example,
            );
        }
        diff.has_same_shapes()
    }
}

/// A record's name without its position.
pub fn stage_of(record: &str) -> &str {
    record.split_once('.').map_or(record, |(_, stage)| stage)
}
