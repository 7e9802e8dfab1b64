//! The judge. It compares two answers to one question, whoever gave them: our engine and a decoder,
//! two builds, or one decoder or server twice.

mod replies;
mod rounding;

pub use replies::{Mismatch, with_logits};
pub use rounding::{conclude, worst};
use samebits_decoder::Place;
use samebits_diagnose::{Judgement, Records, judge_op};
use samebits_dump::Difference;

use super::observe::Script;
use super::question::{Answered, Question};
use super::session::{Session, Stop};
use crate::report::{Aspect, BuildDifference};
use crate::vectors::{Values, first_mismatch};

/// Whose the expected answer is, which decides how much rounding can lie between the two.
#[derive(Clone, Copy, PartialEq)]
pub enum Standard {
    /// Only the bits matter, so rounding is not measured.
    Bits,
    /// Our engine's.
    Ours,
    /// Another inexact engine's. If both round alike, each adds its own noise.
    Peer { rounds_alike: bool },
}

/// The first difference between two answers.
pub struct Disagreement {
    pub difference: BuildDifference,
    /// For logits, the first record that differs. Log-probabilities may have none.
    pub place: Option<Place>,
    /// How the whole answer compares with rounding. `None` if that was not measured, or cannot
    /// explain such a difference.
    pub rounding: Option<Judgement>,
}

impl Disagreement {
    fn new(aspect: Aspect, summary: String, example: String) -> Disagreement {
        let difference = BuildDifference { aspect, stage: None, summary, example };
        Disagreement { difference, place: None, rounding: None }
    }

    /// The first word of a list that differs.
    pub fn of_words(
        what: &str,
        [expected, found]: [&[impl AsRef<str>]; 2],
    ) -> Option<Disagreement> {
        let word = |all: &'_ [_], at: usize| {
            let word = all.get(at).map(AsRef::<str>::as_ref);
            word.filter(|it| !it.is_empty()).unwrap_or("nothing").to_string()
        };
        let len = expected.len().max(found.len());
        let at = (0..len).find(|&at| word(expected, at) != word(found, at))?;
        let index = if len > 1 { format!("[{at}]") } else { String::new() };
        let example =
            format!("{what}{index}: expected {}, found {}", word(expected, at), word(found, at));
        let (aspect, how) = match at < expected.len().min(found.len()) {
            true => (Aspect::Numerics, "differs"),
            false => (Aspect::Structure, "has another length"),
        };
        Some(Disagreement::new(aspect, format!("`{what}` {how}"), example))
    }

    /// Its rounding, in which a difference that rounding cannot explain is beyond any bound.
    pub fn judgement(self) -> Judgement {
        let unbounded = Judgement { share: f64::INFINITY, ..Judgement::default() };
        let mut judgement = self.rounding.unwrap_or(unbounded);
        if judgement.worst.is_empty() {
            judgement.worst = self.difference.example;
        }
        judgement
    }
}

impl Session<'_> {
    /// Compares the answer to the current case with the values that are stored for it.
    pub fn compare_stored(&self, expected: &Values) -> Result<(), Stop> {
        let Some(key) = first_mismatch(expected, &self.answer) else { return Ok(()) };
        let [ours, theirs] = [expected.get(key).map_or("", String::as_str), &self.answer[key]]
            .map(|text| Vec::from_iter(text.split(' ')));
        let differs = Disagreement::of_words(key, [&ours, &theirs]);
        Err(Stop::fail(differs.map(|it| it.difference.example).unwrap_or_default()))
    }

    /// One for each list or sequence in which the answers differ.
    pub fn compare(
        &mut self,
        question: &Question,
        [expected, found]: [&Answered; 2],
        standard: Standard,
    ) -> Result<Vec<Disagreement>, Stop> {
        if let (Question::Op(op), Answered::Floats(a), Answered::Floats(b)) =
            (question, expected, found)
        {
            if a.len() != b.len() {
                let summary = format!("`{}` has another length", op.name());
                let example = format!("out has {} values, not {}", b.len(), a.len());
                return Ok(vec![Disagreement::new(Aspect::Structure, summary, example)]);
            }
            let Some(first) = Difference::between("out", a, b) else { return Ok(Vec::new()) };
            let rounding =
                (standard != Standard::Bits).then(|| judge_op(op, a, b, self.hello.precision));
            // Each of two engines may be off by the whole bound.
            let engines = if standard == Standard::Ours { 1.0 } else { 2.0 };
            let rounding = rounding.map(|it| Judgement { share: it.share / engines, ..it });
            let summary = format!("the op `{}` differs", op.name());
            let differs = Disagreement::new(Aspect::Numerics, summary, first.to_string());
            return Ok(vec![Disagreement { rounding, ..differs }]);
        }
        let lists = question.words(expected).into_iter().zip(question.words(found));
        let differs = |((what, a), (_, b)): ((_, Vec<_>), (_, Vec<_>))| {
            Disagreement::of_words(what, [&a, &b])
        };
        let mut all = Vec::from_iter(lists.filter_map(differs));
        let sequences = expected.logits().iter().zip(found.logits());
        for (script, (a, b)) in question.scripts().iter().zip(sequences) {
            all.extend(self.compare_logits(script, [a, b], standard)?);
        }
        Ok(all)
    }

    /// Both have the same places. For a server, `found` has the log-probabilities that it gave.
    pub fn compare_logits(
        &mut self,
        script: &Script,
        [expected, found]: [&Records; 2],
        standard: Standard,
    ) -> Result<Option<Disagreement>, Stop> {
        let has_logprobs = self.hello.server.is_some() && standard == Standard::Ours;
        let first = found.iter().find_map(|(&place, found)| match has_logprobs {
            true => Some((place, with_logits(place, &expected[&place], found)?)),
            false => {
                Some((place, Difference::between(place, &expected[&place], found)?.to_string()))
            }
        });
        self.note_drift(&script.chunks.concat(), expected, found);
        // Log-probabilities show only part of the logits, so even equal ones may show too little.
        if first.is_none() && !has_logprobs {
            return Ok(None);
        }
        let (place, example) = first.unzip();
        let rounding = self.rounding_of_logits(script, [expected, found], standard)?;
        let (summary, example) = ("the logits differ".into(), example.unwrap_or_default());
        let differs = Disagreement::new(Aspect::Numerics, summary, example);
        Ok(Some(Disagreement { place, rounding, ..differs }))
    }
}
