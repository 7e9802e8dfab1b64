//! A scenario with the decoder's answer, and the ways in which that can be wrong.

use std::sync::Arc;

use samebits_diagnose::{Judgement, Records};
use samebits_protocol::{Answer, Failure};

use crate::Outcome;
use crate::run::observe::Script;
use crate::scenario::{Chunks, Scenario, Schedule};
use crate::vectors::Prepared;

/// So many letters at the start of two messages must agree for them to be one error.
const LETTERS: usize = 30;

pub fn script<'m>(model: &'m Prepared, chunks: &Chunks) -> Option<Script<'m>> {
    Script::of(model, chunks.clone())
}

/// One for each sequence, or none if the model cannot be run.
pub fn scripts<'m>(model: &'m Prepared, schedule: &Schedule) -> Vec<Script<'m>> {
    let all = schedule.sequences.iter().filter_map(|chunks| script(model, chunks));
    all.map(|it| Script { detours: schedule.detours, ..it }).collect()
}

/// For each sequence.
#[derive(Default)]
pub struct Logits {
    pub expected: Vec<Records>,
    pub found: Vec<Records>,
    /// The sequence that is furthest off.
    pub worst: usize,
    pub judgement: Judgement,
}

pub struct Trial {
    pub scenario: Scenario,
    pub model: Arc<Prepared>,
    pub earlier_model: Option<Arc<Prepared>>,
    pub answer: Answer<Logits>,
    pub log: String,
}

/// What a failure keeps while it is shrunk.
#[derive(Clone, Debug, PartialEq)]
pub enum Symptom {
    /// The logits are beyond rounding.
    Wrong,
    /// The logits have other bits.
    OtherBits,
    /// There are no logits, and the reason begins with these letters.
    Unanswered(Outcome, String),
}

impl Symptom {
    /// Numbers and paths change from model to model, so they are left out.
    pub fn of(failure: &Failure) -> Symptom {
        let message = failure.to_string();
        let letters = message.chars().take_while(|&it| it != '/').filter(|it| it.is_alphabetic());
        Symptom::Unanswered(Outcome::of(failure), letters.take(LETTERS).collect())
    }

    pub fn is_refusal(&self) -> bool {
        matches!(self, Symptom::Unanswered(Outcome::Unsupported, _))
    }

    /// Whether rounding must be measured to tell it from a pass.
    pub fn is_measured(&self) -> bool {
        *self != Symptom::OtherBits && !self.is_refusal()
    }
}

impl Trial {
    /// Above 1, it has the symptom.
    pub fn strength(&self, symptom: &Symptom) -> f64 {
        match (&self.answer, symptom) {
            (Ok(logits), Symptom::Wrong | Symptom::OtherBits) => logits.judgement.share,
            (Err(failure), _) if Symptom::of(failure) == *symptom => f64::INFINITY,
            _ => 0.0,
        }
    }

    /// To be too noisy to tell, or to fail in another way, is no pass.
    pub fn passes(&self, symptom: &Symptom) -> bool {
        self.answer.as_ref().is_ok_and(|Logits { judgement, .. }| {
            symptom.is_refusal() || (judgement.share <= 1.0 && judgement.too_noisy.is_none())
        })
    }

    /// The sequence that is furthest off, with the expected logits and the decoder's.
    pub fn worst(&self) -> Option<(Script<'_>, [&Records; 2])> {
        let Logits { expected, found, worst, .. } = self.answer.as_ref().ok()?;
        let script = script(&self.model, &self.scenario.schedule.sequences[*worst])?;
        Some((script, [&expected[*worst], &found[*worst]]))
    }

    pub fn gives_only_nans(&self) -> bool {
        let last = self.worst().and_then(|(_, [_, found])| found.values().next_back());
        last.is_some_and(|all| all.iter().all(|it| it.is_nan()))
    }

    /// The logit that is furthest off, and how the whole answer compares with rounding.
    fn worst_logit(&self) -> Option<String> {
        let ((_, [expected, found]), share) =
            (self.worst()?, self.answer.as_ref().ok()?.judgement.share);
        let ((place, expected), found) = (expected.last_key_value()?, found.last_key_value()?.1);
        let error = |token: &usize| (expected[*token] - found[*token]).abs();
        let token = (0..found.len()).rev().max_by(|a, b| error(a).total_cmp(&error(b)))?;
        let beyond = match share {
            ..100.0 => format!(" The logits are {share:.1} times as far off as rounding allows."),
            _ => String::new(),
        };
        Some(format!(
            "{place}[{token}] should be {:?}, and is {:?}.{beyond}",
            expected[token], found[token]
        ))
    }

    /// A server's numbers are no logits, so the judge's words stand for them.
    pub fn message(&self, symptom: &Symptom, is_server: bool) -> String {
        let own = self.worst_logit().filter(|_| *symptom == Symptom::Wrong && !is_server);
        own.unwrap_or_else(|| {
            self.answer.as_ref().map_or_else(ToString::to_string, |it| it.judgement.worst.clone())
        })
    }
}
