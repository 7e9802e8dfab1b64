//! Which tokens the logits depend on. One token after another is changed, whatever block carries it.

use samebits_diagnose::read_back::ReadBack;

use super::bench::Bench;
use super::display::ranges;
use super::trial::Trial;
use crate::scenario::{FIRST_PLAIN_ID, Scenario, Size};

/// Each costs a request.
const MOST_POSITIONS: usize = 24;
/// Two answers may each be off by the tolerance.
const TOLERANCES: f64 = 2.0;

/// The difference between two answers, as a share of the first one's spread.
fn distance(old: &[f32], new: &[f32]) -> f64 {
    let both = old.iter().zip(new).filter(|(old, new)| old.is_finite() && new.is_finite());
    let both = Vec::from_iter(both.map(|(&old, &new)| (f64::from(old), f64::from(new))));
    let mean = both.iter().map(|it| it.0).sum::<f64>() / both.len() as f64;
    let moved: f64 = both.iter().map(|(old, new)| (old - new).powi(2)).sum();
    (moved / both.iter().map(|it| (it.0 - mean).powi(2)).sum::<f64>()).sqrt()
}

/// With another id wherever `is_changed` holds of a sequence and a position.
fn changed(scenario: &Scenario, is_changed: impl Fn(usize, usize) -> bool) -> Scenario {
    let vocab = scenario.size(Size::Vocab) as u32;
    scenario.with_requests(|schedule| {
        for (sequence, chunks) in schedule.all_mut().enumerate() {
            let ids = chunks.iter_mut().flatten().enumerate();
            ids.filter(|it| is_changed(sequence, it.0))
                .for_each(|(_, id)| *id = ((*id + FIRST_PLAIN_ID) % vocab).max(FIRST_PLAIN_ID));
        }
    })
}

impl Bench<'_, '_> {
    /// Whether the expected logits move in this scenario, and whether the decoder's do. `None` if either
    /// moves by no more than rounding.
    fn moves(&mut self, trial: &Trial, scenario: &Scenario) -> Option<[bool; 2]> {
        let (other, old) = (self.ask(scenario, false)?, trial.answer.as_ref().ok()?);
        let new = other.answer.as_ref().ok()?;
        let [expected, found] =
            [(&old.expected, &new.expected), (&old.found, &new.found)].map(|(before, after)| {
                let [before, after] = [before, after].map(|it| it[old.worst].values().next_back());
                let moved = distance(before?, after?);
                (moved == 0.0 || moved > TOLERANCES * old.judgement.hides).then_some(moved > 0.0)
            });
        Some([expected?, found?])
    }

    /// `None` unless the decoder's last logits depend on other tokens than they should.
    pub fn influences(&mut self, trial: &Trial) -> Option<ReadBack> {
        let (scenario, own) = (&trial.scenario, trial.answer.as_ref().ok()?.worst);
        let last = trial.worst()?.0.positions() - 1;
        let read_back = |found, expected| Some(ReadBack { topic: "tokens", found, expected });
        // A decoder that never gives the same answer twice would seem to depend on everything.
        self.forget(scenario);
        if self.moves(trial, scenario)?[1] {
            return read_back(
                "its logits change when the request is repeated".into(),
                "they stay".into(),
            );
        }
        let others = changed(scenario, |sequence, _| sequence != own);
        if self.moves(trial, &others) == Some([false, true]) {
            let whose = match scenario.schedule.earlier {
                Some(_) => "the earlier request's tokens",
                None => "another sequence's tokens",
            };
            return read_back(
                format!("its logits change with {whose}"),
                "only its own count".into(),
            );
        }
        let each =
            |at| self.moves(trial, &changed(scenario, |sequence, it| (sequence, it) == (own, at)));
        let moves = Vec::from_iter((0..=last).filter(|_| last < MOST_POSITIONS).map(each));
        let (how, should, wrong) = [
            ("change with", "those do not count", [false, true]),
            ("do not change with", "those count", [true, false]),
        ]
        .into_iter()
        .find(|it| moves.contains(&Some(it.2)))?;
        let positions = ranges((0..=last).filter(|&at| moves[at] == Some(wrong)));
        read_back(
            format!("the logits of position {last} {how} the tokens at {positions}"),
            should.into(),
        )
    }
}
