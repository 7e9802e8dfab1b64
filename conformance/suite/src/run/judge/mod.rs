//! The judge. It compares two answers to one question, whoever gave them: our engine and a decoder,
//! two builds, or one decoder or server twice.

mod replies;
mod rounding;

pub use replies::Mismatch;
pub use rounding::{conclude, worst};
use samebits_decoder::Place;
use samebits_diagnose::{Judgement, Records, judge_op};
use samebits_dump::Difference;

use super::observe::Script;
use super::question::{Answered, Question};
use super::session::{Session, Stop};
use crate::report::{Aspect, BuildDifference};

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
    /// For logits, the first record that differs.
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
            all.get(at)
                .map(AsRef::<str>::as_ref)
                .filter(|it| !it.is_empty())
                .unwrap_or("nothing")
                .to_string()
        };
        let len = expected.len().max(found.len());
        let at = (0..len).find(|&at| word(expected, at) != word(found, at))?;
        let index = if len > 1 { format!("[{at}]") } else { String::new() };
        let example =
            format!("{what}{index}: expected {}, found {}", word(expected, at), word(found, at));
        Some(match at < expected.len().min(found.len()) {
            true => Disagreement::new(Aspect::Numerics, format!("`{what}` differs"), example),
            false => Disagreement::new(
                Aspect::Structure,
                format!("`{what}` has another length"),
                example,
            ),
        })
    }

    /// Its rounding, in which a difference that rounding cannot explain is beyond any bound.
    pub fn judgement(self) -> Judgement {
        let mut judgement = self.rounding.unwrap_or_else(|| {
            let mut unbounded = Judgement::default();
            unbounded.share = f64::INFINITY;
            unbounded
        });
        if judgement.worst.is_empty() {
            judgement.worst = self.difference.example;
        }
        judgement
    }
}

impl Session<'_> {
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
                let (summary, example) = (
                    format!("`{}` has another length", op.name()),
                    format!("out has {} values, not {}", b.len(), a.len()),
                );
                return Ok(vec![Disagreement::new(Aspect::Structure, summary, example)]);
            }
            let Some(first) = Difference::between("out", a, b) else { return Ok(Vec::new()) };
            let mut rounding =
                (standard != Standard::Bits).then(|| judge_op(op, a, b, self.hello.precision));
            // Each of two engines may be off by the whole bound.
            rounding
                .iter_mut()
                .filter(|_| standard != Standard::Ours)
                .for_each(|it| it.share /= 2.0);
            let summary = format!("the op `{}` differs", op.name());
            return Ok(vec![Disagreement {
                rounding,
                ..Disagreement::new(Aspect::Numerics, summary, first.to_string())
            }]);
        }
        let lists = question.words(expected).into_iter().zip(question.words(found));
        let mut all = Vec::from_iter(
            lists.filter_map(|((what, a), (_, b))| Disagreement::of_words(what, [&a, &b])),
        );
        for (script, (a, b)) in
            question.scripts().iter().zip(expected.logits().iter().zip(found.logits()))
        {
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
        let mut pairs = found.iter().map(|(&place, found)| (place, &expected[&place], found));
        let first = match self.hello.server.is_some() && standard == Standard::Ours {
            true => {
                pairs.find_map(|(place, a, b)| Some((place, replies::with_logits(place, a, b)?)))
            }
            false => pairs.find_map(|(place, a, b)| {
                Some((place, Difference::between(place, a, b)?.to_string()))
            }),
        };
        self.note_drift(&script.chunks.concat(), expected, found);
        let Some((place, example)) = first else { return Ok(None) };
        let rounding = self.rounding_of_logits(script, [expected, found], standard)?;
        let differs = Disagreement::new(Aspect::Numerics, "the logits differ".into(), example);
        Ok(Some(Disagreement { place: Some(place), rounding, ..differs }))
    }
}
