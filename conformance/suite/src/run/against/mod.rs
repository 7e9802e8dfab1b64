//! Judging one build by another (`docs/builds.md`). Each question goes to both, and the judge compares
//! their answers.

mod canned;
mod stages;
mod tally;

use std::time::Instant;

use samebits_decoder::{Spec, Stage};
use samebits_diagnose::Cause;
use samebits_dump::variety;
use samebits_protocol::{Answer, Capability, Failure, Generate, Hello};

pub use self::canned::discount_canned;
use self::stages::{Outline, Recording};
use self::tally::Tally;
use super::control::{self, has_lost_most};
use super::judge::{Disagreement, Standard};
use super::observe::{self, Script};
use super::question::{Answered, Question, values_of};
use super::session::{Session, Stop};
use crate::report::{Aspect, BuildDifference, Opening};
use crate::selection::LeftOut;
use crate::vectors::{Check, Input, Prepared, Values, Vary, first_mismatch};
use crate::{Case, CaseResult, Explanation};

const NAMES: [&str; 2] = ["A", "B"];
/// The stages of a longer pass are not asked for just to find where its logits begin to differ. They
/// would take hundreds of megabytes.
const TRACED_POSITIONS: usize = 256;

/// Two builds. The first one's session measures the noise.
pub struct Builds<'a> {
    pub sessions: [Session<'a>; 2],
    pub hellos: [Hello; 2],
    is_approximate: bool,
    /// Of the current case.
    tally: Tally,
}

impl<'a> Builds<'a> {
    pub fn new(sessions: [Session<'a>; 2], is_approximate: bool) -> Builds<'a> {
        Builds { sessions, hellos: Default::default(), is_approximate, tally: Tally::default() }
    }

    /// Returns B's greeting.
    pub fn greet(&mut self) -> Answer<Hello> {
        for side in [0, 1] {
            if self.hellos[side] == Hello::default() {
                self.hellos[side] = self.sessions[side]
                    .greet()
                    .map_err(|it| it.of(&format!("build {}", NAMES[side])))?;
            }
        }
        self.sessions[0].hello.precision =
            self.hellos[0].precision.coarser(self.hellos[1].precision);
        Ok(self.hellos[1].clone())
    }

    pub fn take_log(&mut self) -> String {
        let logs = NAMES.into_iter().zip(self.sessions.each_mut().map(|it| it.decoder.take_log()));
        logs.flat_map(|(name, log)| Vec::from_iter(log.lines().map(|it| format!("{name}: {it}\n"))))
            .collect()
    }

    /// How far the two may differ, where rounding is allowed.
    pub fn as_peers(&self) -> Standard {
        Standard::Peer { rounds_alike: self.hellos[0].precision == self.hellos[1].precision }
    }

    fn standard(&self) -> Standard {
        if self.is_approximate { self.as_peers() } else { Standard::Bits }
    }

    pub fn run(&mut self, case: &Case) -> CaseResult {
        if self.is_approximate && (case.check == Check::Stages || case.needs_exact_bits()) {
            return CaseResult::left_out(case, LeftOut::NeedsExactBits);
        }
        let (start, _) = (Instant::now(), self.take_log());
        let stop = self.compare(case).err();
        let mut result = std::mem::take(&mut self.tally).result(case, stop);
        result.stderr = if result.outcome.went_wrong() { self.take_log() } else { String::new() };
        let [a, b] = self.sessions.each_mut().map(|it| it.undeclared.take());
        result.undeclared = b.and(a);
        result.logits = std::mem::take(&mut self.sessions[0].drift).if_any();
        result.seconds = start.elapsed().as_secs_f64();
        result
    }

    /// `None` unless both answer.
    fn both<T>(
        &mut self,
        ask: impl FnMut(&mut Session<'a>) -> Answer<T>,
        is_right_to_refuse: impl FnOnce(&mut Self) -> bool,
    ) -> Option<[T; 2]> {
        match self.sessions.each_mut().map(ask) {
            [Ok(a), Ok(b)] => {
                self.tally.compared += 1;
                Some([a, b])
            }
            [Err(Failure::Refused(_)), Err(Failure::Refused(_))] if is_right_to_refuse(self) => {
                self.tally.compared += 1;
                None
            }
            answers => {
                self.tally.unanswered(answers.map(Result::err));
                None
            }
        }
    }

    fn compare(&mut self, case: &Case) -> Result<(), Stop> {
        self.greet()?;
        // No promise of invariance is needed to compare the answers to those requests.
        let is_batch = matches!(case.vector.input, Input::Invariance(Vary::Batch, _));
        let declares = |it: &mut Session| match it.require_all(case) {
            Ok(()) if is_batch && !it.hello.capabilities.contains(&Capability::InvariantBatch) => {
                it.require(Capability::Batch)
            }
            other => other,
        };
        match self.sessions.each_mut().map(declares) {
            [Ok(()), Ok(())] => {}
            [Err(neither), Err(_)] => return Err(neither),
            lacking => {
                self.tally
                    .unanswered(lacking.map(|it| it.err().map(|it| Failure::Unsupported(it.why))));
                return Ok(());
            }
        }
        let suite = self.sessions[0].suite;
        let has_values = !matches!(case.check, Check::Refusal | Check::Invariance);
        let expected = if has_values { suite.values(&case.vector)? } else { Values::new() };
        for question in &Question::all_of(suite, case, &expected)? {
            if case.check == Check::Stages {
                return self.stages(&question.scripts()[0]);
            }
            let is_right_to_refuse = |it: &mut Self| match question {
                Question::Accepts(..) => it
                    .sessions
                    .iter_mut()
                    .all(|it| control::require_acceptance(it, question).is_ok()),
                _ => {
                    case.check == Check::Training
                        && first_mismatch(&expected, &observe::refused()).is_none()
                }
            };
            let Some(answers) = self.both(|it| it.ask(question), is_right_to_refuse) else { break };
            if case.check != Check::Refusal {
                self.require_evidence(question, &answers[0], &expected);
            } else if self.is_approximate {
                // Input that must be refused has no noise to measure.
                break;
            }
            self.answers(question, answers.each_ref())?;
        }
        Ok(())
    }

    fn answers(&mut self, question: &Question, answers: [&Answered; 2]) -> Result<(), Stop> {
        let standard = if self.tally.has_numerics() { Standard::Bits } else { self.standard() };
        for Disagreement { mut difference, place, rounding } in
            self.sessions[0].compare(question, answers, standard)?
        {
            if let Question::Generate(model, request) = question
                && let ([Answered::Ids(a), Answered::Ids(b)], true) = (answers, self.is_approximate)
            {
                return self.choices(model, request, [a, b]);
            } else if self.tally.has_numerics()
                || rounding.as_ref().is_some_and(|it| !self.tally.is_beyond(it))
            {
                continue;
            }
            if let Some(share) = rounding.map(|it| it.share).filter(|_| place.is_some()) {
                difference.summary += " beyond rounding";
                // A greater share only says that there is no noise to compare with.
                if share < 1e9 {
                    difference.example =
                        format!("the logits differ by {share:.1} times what rounding allows");
                }
            }
            if let Question::Pass(script, _) = question {
                self.trace(script, &mut difference);
            }
            self.tally.differences.push(difference);
        }
        Ok(())
    }

    fn stages(&mut self, script: &Script) -> Result<(), Stop> {
        if self.hellos.iter().all(|hello| hello.stages.is_empty()) {
            let [stop, _] =
                self.sessions.each_mut().map(|it| it.does_not_declare("any stage".into()));
            return Err(stop);
        }
        let every_logit = self.sessions.iter().all(|it| it.lacking_stages().is_empty());
        let stages_of = |it: &Session| {
            let is_asked = |&stage: &Stage| stage != Stage::Logits || every_logit;
            Vec::from_iter(it.declared_stages().into_iter().filter(is_asked))
        };
        let Some([a, b]) = self.both(|it| Recording::ask(it, script, &stages_of(it)), |_| false)
        else {
            return Ok(());
        };
        let stages = stages_of(&self.sessions[0]);
        self.tally.note_blank(require_records(&mut self.sessions[0], script, &stages, &a.outline));
        let diff = a.diff(&b, script)?;
        self.tally.differences.extend(stages::of_shapes(&diff));
        if diff.numerics.first.is_some() {
            let (summary, example) = Default::default();
            let mut difference =
                BuildDifference { aspect: Aspect::Numerics, stage: None, summary, example };
            stages::locate(&mut difference, &diff, self.sessions[0].hello.precision, false);
            self.tally.differences.push(difference);
        }
        Ok(())
    }

    /// Asks again with the stages that both have, to say where they part.
    fn trace(&mut self, script: &Script, difference: &mut BuildDifference) {
        let mut stages = self.hellos[0].stages.clone();
        stages.retain(|stage| *stage != Stage::Logits && self.hellos[1].stages.contains(stage));
        if script.positions() > TRACED_POSITIONS {
            difference.summary = "the logits differ, in a pass too long to trace".into();
        } else if !stages.is_empty()
            && let [Ok(a), Ok(b)] =
                self.sessions.each_mut().map(|it| Recording::ask(it, script, &stages))
            && let Ok(diff) = a.diff(&b, script)
        {
            let precision = self.sessions[0].hello.precision;
            stages::locate(difference, &diff, precision, self.is_approximate);
        }
    }

    /// Answers that are empty, NaN, constant or canned would agree whatever the builds compute.
    fn require_evidence(&mut self, question: &Question, answer: &Answered, expected: &Values) {
        let (session, tally) = (&mut self.sessions[0], &mut self.tally);
        for (script, logits) in question.scripts().iter().zip(answer.logits()) {
            let outline = logits.iter().map(|(&place, all)| (place, [all.len(), variety(all)]));
            tally.note_blank(require_records(session, script, &[], &outline.collect()));
        }
        let Some((what, words)) = question.words(answer).into_iter().next() else { return };
        let found = values_of(std::slice::from_ref(question), std::slice::from_ref(answer));
        let is_right = first_mismatch(expected, &found).is_none();
        tally.opening = Some(Opening::of(&words, is_right));
        let lack = match (question, answer) {
            (Question::Op(op), Answered::Floats(out)) => {
                let is_lost =
                    op.compute(&Spec).is_ok_and(|ours| has_lost_most(variety(out), variety(&ours)));
                is_lost.then(|| "both builds give mostly NaN, or one constant".into())
            }
            _ if is_right => None,
            (Question::Generate(_, request), Answered::Ids(ids))
                if ids.len() < request.tokens
                    && ids.last().is_none_or(|it| !request.stop.contains(it)) =>
            {
                Some("both builds generate too few tokens".into())
            }
            _ => (words.len() != 1 && words.iter().all(|word| *word == words[0]))
                .then(|| format!("`{what}` is empty or one constant in both builds")),
        };
        tally.note_blank(lack.map_or(Ok(()), Err));
    }

    /// Where the builds choose other tokens, each choice must be a near-tie in the other's logits, or
    /// in ours if that shows none.
    fn choices(
        &mut self,
        model: &Prepared,
        request: &Generate,
        tokens: [&Vec<u32>; 2],
    ) -> Result<(), Stop> {
        for (side, tokens) in tokens.into_iter().enumerate() {
            let wrong = match Script::behind(model, request, tokens) {
                Err(Stop { why, .. }) => Some(why),
                Ok(script) => {
                    let (standard, other) = (self.standard(), &mut self.sessions[1 - side]);
                    let shows_logits = other.hello.capabilities.contains(&Capability::Forward);
                    let logits =
                        shows_logits.then(|| script.logits(&mut *other.decoder).ok()).flatten();
                    let peer = (logits.as_ref(), standard);
                    let judgement = self.sessions[0].rounding_of_tokens(&script, tokens, peer)?;
                    self.tally.is_beyond(&judgement).then_some(judgement.worst)
                }
            };
            if let Some(why) = wrong {
                let summary = "the generated tokens differ beyond rounding".into();
                self.tally.add(Aspect::Numerics, summary, format!("{}: {why}", NAMES[side]));
                break;
            }
        }
        Ok(())
    }
}

/// Why A's records of a pass show nothing, if that is so.
fn require_records(
    session: &mut Session,
    script: &Script,
    stages: &[Stage],
    outline: &Outline,
) -> Result<(), String> {
    let is_lacking =
        |place: &_| outline.get(place).map_or(0, |[len, _]| *len) < script.len_of(*place);
    if let Some(place) = script.places(stages).into_iter().find(is_lacking) {
        return Err(format!("{place} is missing or cut short in both builds"));
    }
    let mut hidden = None;
    if outline.values().any(|&[len, variety]| has_lost_most(variety, len)) {
        let mut see = |place, ours: &[f32]| {
            hidden = hidden.or(has_lost_most(outline[&place][1], variety(ours)).then_some(place));
        };
        script.forward(&mut *session.local, stages, &mut see).map_err(|it| it.to_string())?;
    }
    hidden.map_or(Ok(()), |place| {
        Err(format!("{place} is mostly NaN or one number in both builds"))
    })?;
    control::require_dependence(session, script.model, script.chunks[0][0]).map_err(|it| it.why)
}

/// The differences, grouped: existence, then structure, then numerics.
pub fn explanations(failed: &[&CaseResult]) -> Vec<Explanation> {
    let mut groups: Vec<(&BuildDifference, Explanation)> = Vec::new();
    for of_vector in failed.chunk_by(|a, b| a.case.vector.name == b.case.vector.name) {
        // Other tokens and digests follow from other logits.
        let all = of_vector.iter().flat_map(|&it| it.differences.iter().map(move |one| (it, one)));
        let root = all.clone().map(|(_, it)| it).find(|it| it.aspect == Aspect::Numerics);
        for (result, own) in all {
            let difference = root.filter(|_| own.aspect == Aspect::Numerics).unwrap_or(own);
            let BuildDifference { aspect, summary, example, .. } = difference;
            let cause = Some(Cause::new(summary, &[]));
            let plain = Explanation::new(&format!("{aspect:?}"), &[result], None, cause);
            match groups.iter_mut().find(|(other, _)| other.summary == *summary) {
                Some((_, group)) => group.absorb(plain),
                None => {
                    groups.push((difference, Explanation { example: example.clone(), ..plain }))
                }
            }
        }
    }
    groups.sort_by_key(|(it, group)| {
        (it.aspect, it.stage.is_none(), std::cmp::Reverse(group.cases.len()))
    });
    groups.into_iter().map(|(_, group)| group).collect()
}
