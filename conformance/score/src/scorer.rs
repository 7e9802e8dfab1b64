//! Scoring a log's rows one by one. What is kept of them does not grow with their number.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::causes::Case;
use crate::estimate::{self, Ladder};

use crate::judge::{Judge, TOO_SURPRISING, fault, roughly};
use crate::measure::{Measured, TokenError};
use crate::passes::{Step, Tick};
use crate::reply::Reply;
use crate::results::Tally;
use crate::retokenise::retokenised;
use crate::{
    Class, Error, Estimate, Evidence, ExactModel, Line, Logged, Mismatch, Options, Prompt,
    ReplyResult, Row, SideResult, SideSummary, Source, Summary, Verdict, WorstToken,
};

/// Causes are looked for in so many replies, and in so many tokens of each beyond its worst.
const KEPT_REPLIES: usize = 6;
const KEPT_TOKENS: usize = 128;
const WORST_TOKENS: usize = 5;
const UNREAD_KEYS: usize = 4;
/// The places in the table of replies that have been seen.
const SEEN: u64 = 1 << 16;
/// A file that begins with so many bad rows is no log.
const BAD_BEGINNING: usize = 10;

/// All that is kept of one engine's part in a log.
#[derive(Default)]
struct Side {
    evidence: Evidence,
    surprise: f64,
    verdicts: BTreeMap<Verdict, usize>,
    worst: Vec<WorstToken>,
    mismatch: Mismatch,
    /// The first replies that differ, and the first that do not.
    kept: [Vec<Case>; 2],
    /// The hashes of earlier replies, by their last bits.
    seen: BTreeMap<u64, u64>,
}

impl Side {
    /// A reply that repeats an earlier one has the same errors, and so is no further evidence.
    fn is_new(&mut self, reply: &Reply, logged: Option<&Logged<u32>>) -> bool {
        let bits = Vec::from_iter(logged.iter().flat_map(|it| &it.logprobs).map(|it| it.to_bits()));
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one((
            &reply.prompt,
            &reply.tokens,
            bits,
        ));
        self.seen.insert(hash % SEEN, hash) != Some(hash)
    }
    /// What is wrong with its tokens taken together.
    fn fault(&self) -> Option<String> {
        if self.evidence.refutes_rounding() {
            return Some(format!(
                "its errors are {} times the noise",
                roughly(self.evidence.level().likeliest)
            ));
        }
        (self.surprise > TOO_SURPRISING)
            .then(|| "its tokens are too unlikely to be draws at their temperature".into())
    }
}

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
            results.push(self.add_side(line, (&reply, index), &steps, measured, miscounted));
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

    fn add_side(
        &mut self,
        line: usize,
        (reply, index): (&Reply, usize),
        steps: &[Step],
        measured: Measured,
        known_fault: Option<String>,
    ) -> SideResult {
        let (words, logged) = (&self.judge.model.words, reply.logged.get(index));
        let level = (measured.evidence.tokens > 0).then(|| measured.evidence.level());
        let (verdict, why) = match (known_fault.or_else(|| fault(reply, &measured)), level) {
            (Some(why), _) => (Verdict::Differs, Some(why)),
            (None, None)
                if (0..steps.len()).all(|at| !reply.is_chosen(at)) && reply.unread == 0 =>
            {
                (Verdict::Inconclusive, None)
            }
            (None, None) => (Verdict::Unjudged, Some(reply.why_unjudged().into())),
            (None, Some(level)) => {
                (verdict_within_bounds(&self.ladder, level, measured.is_exact), None)
            }
        };
        let text = |ids: &[u32]| String::from_utf8_lossy(&words.spell(ids)).into_owned();
        let shown =
            |&TokenError { at, token, logged, ours, times_noise }: &TokenError| WorstToken {
                line,
                index: at,
                token_id: token,
                text: text(&[token]),
                after: text(&reply.tokens[at.saturating_sub(4)..at]),
                logged,
                ours,
                times_noise,
            };
        let worst =
            measured.worst().filter(|it| it.times_noise > 0.0 && !measured.is_exact).map(shown);

        let source = logged.map_or(Source::Engine, |it| it.source);
        let side = self.sides.entry(source).or_default();
        let is_new = side.is_new(reply, logged);
        if is_new {
            side.evidence.add(&measured.evidence);
            side.surprise += measured.surprise;
        }
        *side.verdicts.entry(verdict).or_default() += 1;
        side.worst.extend(
            measured
                .errors
                .iter()
                .filter(|it| is_new && worst.is_some() && it.times_noise > 0.0)
                .map(shown),
        );
        side.worst.sort_by(|a, b| b.times_noise.total_cmp(&a.times_noise));
        side.worst.truncate(WORST_TOKENS);
        if let Some(logged) = logged {
            measured
                .ours
                .iter()
                .for_each(|&(at, ours)| side.mismatch.add(logged.logprobs[at], ours));
        }
        let kept = &mut side.kept[usize::from(verdict != Verdict::Differs)];
        if is_new && kept.len() < KEPT_REPLIES && (level.is_some() || verdict == Verdict::Differs) {
            let mut reply = reply.side(index);
            let first_outlier =
                measured.errors.iter().find(|it| it.times_noise > crate::measure::OUTLIER);
            let len = first_outlier.map_or(0, |it| it.at) + KEPT_TOKENS;
            if logged.is_none_or(|it| it.logprobs.len() == steps.len()) {
                reply.truncate(len);
            }
            kept.push(Case { line, steps: steps[..reply.tokens.len()].into(), reply });
        }
        SideResult { source, verdict, why, level, worst, evidence: measured.evidence }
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
            let (count, as_a_whole) =
                (|verdict| side.verdicts.get(&verdict).copied().unwrap_or(0), side.fault());
            let level = (side.evidence.tokens > 0).then(|| side.evidence.level());
            let differs = as_a_whole.is_some() || count(Verdict::Differs) > 0;
            let verdict = match level {
                _ if differs => Verdict::Differs,
                None => Verdict::Unjudged,
                Some(level) => verdict_within_bounds(
                    &self.ladder,
                    level,
                    count(Verdict::Rounding) == 0
                        && side.worst.is_empty()
                        && count(Verdict::Exact) > 0,
                ),
            };
            let cases = side.kept.iter().find(|it| differs && !it.is_empty());
            let causes = cases
                .map(|it| self.judge.causes(it, &self.ladder))
                .transpose()?
                .unwrap_or_default();
            let shows_precision = causes.is_empty() && (as_a_whole.is_some() || !differs);
            // Engines round the input of quantised weights to 8 bits, which says nothing of those weights.
            let is_usual = |it: &Estimate| {
                !differs
                    && self.judge.model.passes.has_quantised_weights()
                    && it.possible.last() <= Some(&Class::Weights8)
            };
            self.summary.sides.push(SideSummary {
                source,
                verdict,
                why: as_a_whole,
                tokens: side.evidence.tokens,
                level,
                estimate: level
                    .filter(|_| shows_precision)
                    .map(|it| self.ladder.estimate(it))
                    .filter(|it| !is_usual(it)),
                causes,
                worst: side.worst,
                mismatch: Some(side.mismatch).filter(|it| it.tokens > 0),
            });
        }
        self.summary.simulated_levels = (self.ladder.steps > 0).then(|| self.ladder.levels());
        Ok(self.summary)
    }
}

fn verdict_within_bounds(ladder: &Ladder, level: crate::ErrorLevel, is_exact: bool) -> Verdict {
    match ladder.estimate(level).possible.contains(&Class::AnotherModel) {
        true => Verdict::Inconclusive,
        false if is_exact => Verdict::Exact,
        false => Verdict::Rounding,
    }
}
