//! Scoring a log's rows one by one.

use std::collections::BTreeMap;

use crate::estimate::{self, Ladder};
use crate::judge::{Judge, fault};
use crate::passes::{Step, Tick};
use crate::reply::Reply;
use crate::results::Tally;
use crate::retokenise::retokenised;
use crate::side::Side;
use crate::{
    Error, ExactModel, Line, Options, Prompt, ReplyResult, Row, SideResult, Source, Summary,
    Verdict,
};

const UNREAD_KEYS: usize = 4;
/// A file that begins with so many bad rows is no log.
const BAD_BEGINNING: usize = 10;

/// Judges the replies of one log.
pub struct Scorer<'a> {
    judge: Judge<'a>,
    ladder: Ladder,
    sides: BTreeMap<Source, Side>,
    summary: Summary,
}

impl<'a> Scorer<'a> {
    /// `tick` is called now and then, with what is being done if that is more than scoring.
    pub fn new(model: &'a mut ExactModel, options: Options, tick: Tick<'a>) -> Scorer<'a> {
        let summary = Summary { precision: options.precision, ..Summary::default() };
        Scorer {
            judge: Judge { model, options, tick },
            ladder: Ladder::default(),
            sides: BTreeMap::new(),
            summary,
        }
    }

    pub fn add_line(&mut self, line: &Line) -> Result<Vec<ReplyResult>, Error> {
        match line.rows() {
            Ok(rows) => (0..)
                .zip(rows)
                .map(|(choice, row)| Ok(ReplyResult { choice, ..self.add(line.number, row)? }))
                .collect(),
            Err(why) => Ok(vec![self.count(line.number, 0, Err((Verdict::BadRow, why)))]),
        }
    }

    /// Whether there is no point in reading on.
    pub fn has_given_up(&self) -> bool {
        self.summary.replies() == BAD_BEGINNING
            && self.summary.count(Verdict::BadRow) == BAD_BEGINNING
    }

    /// `line` names the row in the results.
    pub fn add(&mut self, line: usize, row: Row) -> Result<ReplyResult, Error> {
        let (summary, words) = (&mut self.summary, &self.judge.model.words);
        let room = UNREAD_KEYS.saturating_sub(summary.unread_keys.len());
        summary.unread_keys.extend(row.unread_keys.iter().take(room).cloned());
        let ours = row
            .chat
            .as_ref()
            .filter(|_| summary.other_template.is_none())
            .and_then(|it| words.prompt(it).ok());
        summary.other_template = summary
            .other_template
            .or(ours.filter(|it| Prompt::Ids(it.clone()) != row.prompt).map(|_| line));
        let reply = Reply::new(row, &self.judge.model.words, self.judge.options.settings);
        let (tokens, sides) = match reply {
            Ok(reply) => (reply.tokens.len(), self.sides_of(line, reply)?),
            Err(why) => (0, Err((Verdict::BadRow, why))),
        };
        Ok(self.count(line, tokens, sides))
    }

    fn count(
        &mut self,
        line: usize,
        tokens: usize,
        sides: Result<Vec<SideResult>, (Verdict, String)>,
    ) -> ReplyResult {
        let worst = |all: &[SideResult]| {
            all.iter().max_by_key(|it| it.verdict).map(|it| (it.verdict, it.why.clone()))
        };
        let ((verdict, why), sides) = match sides {
            Ok(sides) => (worst(&sides).unwrap_or((Verdict::Unjudged, None)), sides),
            Err((verdict, why)) => ((verdict, Some(why)), Vec::new()),
        };
        self.summary
            .counts
            .entry(verdict)
            .or_insert(Tally { replies: 0, first_line: line })
            .replies += 1;
        ReplyResult { line, choice: 0, tokens, verdict, why, sides }
    }

    fn sides_of(
        &mut self,
        line: usize,
        mut reply: Reply,
    ) -> Result<Result<Vec<SideResult>, (Verdict, String)>, Error> {
        let (reading, len) = (self.judge.reading(&reply), reply.tokens.len());
        let mut is_retokenised = false;
        // A list of another length is a bad row, unless other tokens with the same text account for it.
        for (index, logged) in
            reply.logged.iter().enumerate().filter(|it| it.1.logprobs.len() != len)
        {
            let (mended, mut steps) = retokenised(&mut self.judge, &reply.side(index), reading)?;
            let measured =
                self.judge.measure((&mended, mended.logged.first()), &mut steps, reading)?;
            if mended.tokens.len() != logged.logprobs.len() || fault(&mended, &measured).is_some() {
                let why = format!(
                    "its tokens number {len}, and its log-probabilities {}",
                    logged.logprobs.len()
                );
                return Ok(Err((Verdict::BadRow, why)));
            }
            is_retokenised = true;
        }
        let mut steps = match reply.is_guessed && reply.is_greedy() {
            true => {
                let steps;
                (reply, steps) = retokenised(&mut self.judge, &reply, reading)?;
                steps
            }
            false => self.judge.steps(&reply, &[])?,
        };
        self.climb_ladder(&reply, &steps)?;
        if self.ladder.is_flat() {
            let why = "rounding alone moves this model's logits nearly as far as 4-bit weights do";
            return Ok(Err((Verdict::Unjudged, why.into())));
        }
        self.summary.unread_tokens += reply.unread;
        self.summary.taken_as_greedy +=
            usize::from(reply.is_greedy() && !reply.settings.is_greedy());

        let mut results = Vec::new();
        for index in 0..reply.logged.len().max(1) {
            let logged = reply.logged.get(index);
            let measured = self.judge.measure((&reply, logged), &mut steps, reading)?;
            let miscounted =
                logged.map(|it| it.logprobs.len()).filter(|&it| is_retokenised && it != len);
            let miscounted = miscounted.map(|count| {
                format!(
                    "its {count} log-probabilities are those of other tokens with the same text"
                )
            });
            let side = self.sides.entry(logged.map_or(Source::Engine, |it| it.source)).or_default();
            let known = (&self.judge.model.words, &self.ladder);
            results.push(side.add(known, line, (&reply, index), &steps, measured, miscounted));
        }
        if let [.., rollout, trainer] = &reply.logged[..] {
            let pairs = rollout.logprobs.iter().zip(&trainer.logprobs).enumerate();
            let mismatch = self.summary.mismatch.get_or_insert_default();
            pairs
                .filter(|it| reply.is_chosen(it.0))
                .for_each(|(_, (&drew, &other))| mismatch.add(drew, other));
        }
        Ok(Ok(results))
    }

    /// Simulates the other precisions, on the first steps of the log.
    fn climb_ladder(&mut self, reply: &Reply, steps: &[Step]) -> Result<(), Error> {
        let Judge { model, options, tick } = &mut self.judge;
        let steps = &steps[..steps.len().min(estimate::STEPS - self.ladder.steps)];
        for (rung, simulation) in Ladder::simulations().into_iter().enumerate() {
            let noise = match simulation == samebits_diagnose::Simulation::new(options.precision) {
                true => steps.iter().map(|it| it.noise).collect(),
                false => {
                    let sequence = [&reply.prompt, &reply.tokens[..steps.len()]];
                    Vec::from_iter(
                        model
                            .passes
                            .noise(simulation, sequence, steps, tick)?
                            .iter()
                            .map(|it| it.typical),
                    )
                }
            };
            self.ladder.add(rung, noise.iter().zip(steps).map(|(noise, step)| noise / step.noise));
        }
        self.ladder.steps += steps.len();
        Ok(())
    }

    /// Whether the replies so far show that the log differs, so that more would change no verdict.
    pub fn differs(&self) -> bool {
        self.summary.count(Verdict::Differs) > 0
            || self.sides.values().any(|it| it.fault().is_some())
    }

    /// The levels of the other precisions, as far as they have been simulated.
    pub fn ladder(&self) -> &Ladder {
        &self.ladder
    }

    /// If the log differs, this looks for the causes, which takes a few more passes.
    pub fn finish(mut self) -> Result<Summary, Error> {
        self.summary.gave_up = self.has_given_up();
        for (source, side) in self.sides {
            self.summary.sides.push(side.finish(source, &mut self.judge, &self.ladder)?);
        }
        self.summary.simulated_levels = (self.ladder.steps > 0).then(|| self.ladder.levels());
        Ok(self.summary)
    }
}
