//! Judging one build by another (`docs/builds.md`). Each case is asked as usual, of a pair of them.

mod canned;
mod pair;
mod tally;

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use samebits_decoder::float::canonical_bits;
use samebits_decoder::{Place, Spec, Stage};
use samebits_diagnose::{Cause, Judgement, Records, judge_op};
use samebits_dump::{Diff, Difference, Spread, variety};
use samebits_protocol::{Failure, Forward, Generate, Hello, Op, Precision};

pub use self::canned::discount_canned;
pub use self::pair::Pair;
use self::pair::{Exchange, NAMES, Pass, Shown, Transcript, words};
use self::tally::{Tally, stage_of};
use super::approximate;
use super::control::{self, has_lost_most};
use super::observe::Script;
use super::session::{Session, Stop};
use crate::report::{Aspect, BuildDifference, Opening};
use crate::selection::LeftOut;
use crate::vectors::{Check, Prepared};
use crate::{Case, CaseResult, Explanation, Outcome};

/// The stages of a longer pass are not asked for just to find where its logits begin to differ.
const TRACED_POSITIONS: usize = 256;
/// A difference jumps at a stage if it grows by this factor there.
const JUMP: f64 = 8.0;

pub struct Comparison {
    transcript: Rc<RefCell<Transcript>>,
    is_approximate: bool,
}

/// The one of a case's models that a request names.
fn model_at<'a>(session: &Session<'a>, case: &Case, folder: &Path) -> Result<&'a Prepared, Stop> {
    let mut models = case.vector.input.models().flat_map(|name| session.suite.models.prepare(name));
    let model = models.find(|model| model.folder == folder);
    model.ok_or(Stop::not_run("our engine cannot run this model"))
}

fn script_of<'a>(session: &Session<'a>, case: &Case, pass: &Pass) -> Result<Script<'a>, Stop> {
    let model = model_at(session, case, &pass.model)?;
    let graph = model.graph.as_ref().ok_or(Stop::not_run("our engine cannot run this model"))?;
    Ok(Script { model, graph, chunks: pass.chunks.clone() })
}

fn is_long(pass: &Pass) -> bool {
    pass.chunks.iter().map(Vec::len).sum::<usize>() > TRACED_POSITIONS
}

/// The stage at which the relative error grows most, with the error before it and at it.
fn jump(spread: &Spread, precision: Precision) -> Option<(String, f64, f64)> {
    let rounding = match precision {
        Precision::Fp32 => 1e-6,
        Precision::Tf32 | Precision::Fp16 => 5e-4,
        _ => 4e-3,
    };
    let (mut before, mut greatest, mut found) = (0.0, JUMP, None);
    for (layer, stage, cell) in spread.stages() {
        let growth = cell.worst_error / f64::max(before, rounding);
        if growth > greatest {
            let name = Place::new(0, layer.unwrap_or(0), stage).to_string();
            (greatest, found) = (growth, Some((stage_of(&name).into(), before, cell.worst_error)));
        }
        before = cell.worst_error.max(before);
    }
    found
}

impl Comparison {
    pub fn new(transcript: Rc<RefCell<Transcript>>, is_approximate: bool) -> Comparison {
        Comparison { transcript, is_approximate }
    }

    pub fn hellos(&self) -> [Hello; 2] {
        self.transcript.borrow().hellos.clone()
    }

    fn take(&self) -> Vec<Exchange> {
        std::mem::take(&mut self.transcript.borrow_mut().exchanges)
    }

    pub fn run(&self, session: &mut Session, case: &Case) -> CaseResult {
        if self.is_approximate && (case.check == Check::Stages || case.needs_exact_bits()) {
            return CaseResult::left_out(case, LeftOut::NeedsExactBits);
        }
        let (mut tally, hellos) = (Tally::default(), self.hellos());
        let lacks = |hello: &Hello| case.needs.iter().find(|it| !hello.capabilities.contains(it));
        let asked = match hellos.each_ref().map(lacks) {
            lacking @ ([Some(_), None] | [None, Some(_)]) => {
                let why = |need| Failure::Unsupported(format!("it does not declare `{need}`"));
                tally.unanswered(lacking.map(|need| need.map(why)), false);
                CaseResult::new(case, Outcome::Fail, "")
            }
            _ => session.run_once(case),
        };
        let is_right = asked.outcome == Outcome::Pass;
        for exchange in self.take() {
            tally.compared += usize::from(!matches!(exchange, Exchange::Unanswered(_)));
            let mut judged = Ok(());
            tally.opening = match &exchange {
                _ if case.check == Check::Refusal => None,
                Exchange::Generated(_, [a, _]) => Some(Opening::of(a, is_right)),
                Exchange::Words(_, [a, _]) => Some(Opening::of(a, is_right)),
                Exchange::Op(_, [a, _]) => Some(Opening::of(a, is_right)),
                Exchange::Unanswered(_) | Exchange::Pass(_) => None,
            };
            match exchange {
                Exchange::Unanswered(failures) => tally.unanswered(failures, is_right),
                Exchange::Generated(request, tokens)
                    if self.is_approximate && tokens[0] != tokens[1] =>
                {
                    judged = self.choices(&mut tally, session, case, (&request, &tokens));
                }
                Exchange::Generated(request, [a, b]) => {
                    if a.len() < request.tokens
                        && a.last().is_none_or(|it| !request.stop.contains(it))
                        && !is_right
                    {
                        tally.blank(Stop::not_run("both builds generate too few tokens"));
                    }
                    tally.words("generated", &[words(&a), words(&b)], is_right)
                }
                Exchange::Words(what, words) => tally.words(what, &words, is_right),
                Exchange::Op(op, outputs) => {
                    self.op(&mut tally, &op, &outputs, session.hello.precision)
                }
                Exchange::Pass(pass) => judged = self.pass(&mut tally, session, case, &pass),
            }
            tally.stop = judged.err().or(tally.stop);
        }

        tally.differences.sort_by_key(|difference| difference.aspect);
        let mut result = match (tally.differences.first(), &tally.stop) {
            (Some(first), _) => {
                CaseResult::new(case, tally.breakdown.unwrap_or(Outcome::Fail), &first.example)
            }
            (None, Some(stop)) => CaseResult::new(case, stop.outcome, &stop.why),
            (None, None) if tally.compared > 0 => CaseResult::new(case, Outcome::Pass, ""),
            (None, None) => return asked,
        };
        if result.outcome.went_wrong() {
            result.stderr = asked.stderr + &session.decoder.take_log();
        }
        result.opening = tally.opening;
        result.is_unanswered = tally.breakdown.is_some()
            || tally.both_break_down
            || (tally.compared == 0 && case.check != Check::Refusal);
        result.both_builds_break_down = tally.both_break_down && tally.differences.is_empty();
        result.is_blank = tally.is_blank && result.outcome == Outcome::NotRun;
        result.too_noisy = tally.too_noisy && result.outcome == Outcome::NotRun;
        (result.differences, result.logits) = (tally.differences, tally.drift.if_any());
        (result.share_of_bound, result.seconds) = (tally.share, asked.seconds);
        result
    }

    fn op(&self, tally: &mut Tally, op: &Op, [a, b]: &[Vec<f32>; 2], precision: Precision) {
        if op.compute(&Spec).is_ok_and(|ours| has_lost_most(variety(a), variety(&ours))) {
            tally.blank(Stop::not_run("both builds give mostly NaN, or one constant"));
        }
        let is_comparable = tally.lengths(op.name(), [a.len(), b.len()]);
        let Some(difference) = Difference::between("out", a, b).filter(|_| is_comparable) else {
            return;
        };
        let is_within_rounding = self.is_approximate && {
            let mut judgement = judge_op(op, a, b, precision);
            // Each build may be off by the whole bound.
            judgement.share /= 2.0;
            !tally.is_beyond(&judgement)
        };
        if !is_within_rounding {
            tally.add(
                Aspect::Numerics,
                format!("the op `{}` differs", op.name()),
                difference.to_string(),
            );
        }
    }

    fn pass(
        &self,
        tally: &mut Tally,
        session: &mut Session,
        case: &Case,
        pass: &Pass,
    ) -> Result<(), Stop> {
        if case.check != Check::Stages {
            let [a, b] = &pass.logits;
            session.note_drift(&pass.chunks.concat(), a, b);
            tally.drift.merge(&std::mem::take(&mut session.drift));
        }
        if case.check != Check::Refusal
            && let Err(why) = self.require_evidence(session, case, pass)
        {
            tally.blank(why);
        }
        let is_comparable = tally.shapes(&pass.diff);
        let is_first = tally.differences.iter().all(|it| it.aspect != Aspect::Numerics);
        let Some(first) = pass.diff.numerics.first.as_ref().filter(|_| is_first) else {
            return Ok(());
        };
        let mut example = first.to_string();
        if self.is_approximate {
            // Input that must be refused has no noise to measure.
            if !is_comparable || case.check == Check::Refusal {
                return Ok(());
            }
            let judgement = self.judge(session, case, pass)?;
            if !tally.is_beyond(&judgement) {
                return Ok(());
            }
            example = match judgement.share {
                ..1e9 => format!(
                    "the logits differ by {:.1} times what rounding allows",
                    judgement.share
                ),
                _ => example,
            };
        }

        let traced = (case.check != Check::Stages).then(|| self.trace(session, pass)).flatten();
        let diff = traced.as_ref().or((case.check == Check::Stages).then_some(&pass.diff));
        let (mut stage, first) = (None, diff.and_then(|diff| diff.numerics.first.as_ref()));
        if let Some(first) = first.filter(|_| !self.is_approximate) {
            (stage, example) = (Some(stage_of(&first.record).to_string()), first.to_string());
        }
        let jump = diff.and_then(|diff| jump(&diff.spread, session.hello.precision));
        if let Some((at, before, after)) = jump.filter(|(at, ..)| Some(at) != stage.as_ref()) {
            example +=
                &format!("; at {at} the relative error jumps from {before:.0e} to {after:.0e}");
            stage.get_or_insert(at);
        }
        let summary = match (&stage, self.is_approximate) {
            (Some(stage), false) => format!("the first stage to differ is {stage}"),
            (Some(stage), true) => format!("the difference jumps at {stage}"),
            _ if diff.is_none() && is_long(pass) => {
                "the logits differ, in a pass too long to trace".into()
            }
            (None, false) => "the logits differ".into(),
            (None, true) => "the logits differ beyond rounding".into(),
        };
        tally.differences.push(BuildDifference {
            aspect: Aspect::Numerics,
            stage,
            summary,
            example,
        });
        Ok(())
    }

    /// Records that are missing, NaN, constant or canned would agree whatever the builds compute.
    fn require_evidence(
        &self,
        session: &mut Session,
        case: &Case,
        pass: &Pass,
    ) -> Result<(), Stop> {
        let (script, Shown { stages, records }) = (script_of(session, case, pass)?, &pass.of_a);
        let is_lacking =
            |place: &Place| records.get(place).map_or(0, |it| it.len) < script.len_of(*place);
        if let Some(place) = script.places(stages).into_iter().find(is_lacking) {
            return Err(Stop::not_run(format!("{place} is missing or cut short in both builds")));
        }
        let mut hidden = None;
        if records.values().any(|record| has_lost_most(record.variety, record.len)) {
            let mut see = |place, ours: &[f32]| {
                hidden = hidden
                    .or(has_lost_most(records[&place].variety, variety(ours)).then_some(place));
            };
            script.forward(&mut *session.local, stages, &mut see).map_err(Stop::not_run)?;
        }
        if let Some(place) = hidden {
            return Err(Stop::not_run(format!(
                "{place} is mostly NaN or one number in both builds"
            )));
        }
        let depends = control::require_dependence(session, script.model, script.chunks[0][0]);
        self.take();
        depends.map_err(|stop| Stop::not_run(stop.why))
    }

    /// Where the builds choose other tokens, each choice must be a near-tie in the other's logits, or
    /// in ours if they show none.
    fn choices(
        &self,
        tally: &mut Tally,
        session: &mut Session,
        case: &Case,
        (request, tokens): (&Generate, &[Vec<u32>; 2]),
    ) -> Result<(), Stop> {
        if case.check == Check::Refusal {
            return Ok(());
        }
        let model = model_at(session, case, &request.model)?;
        for (side, tokens) in tokens.iter().enumerate() {
            let wrong = match approximate::pass_behind(model, request, tokens) {
                Err(Stop { why, .. }) => Some(why),
                Ok(script) => {
                    let answered = script.logits(&mut *session.decoder);
                    let logits = match self.take().pop().filter(|_| answered.is_ok()) {
                        Some(Exchange::Pass(pass)) if pass.diff.has_same_shapes() => {
                            Some(pass.logits)
                        }
                        _ => None,
                    };
                    let others = logits.as_ref().map(|logits| &logits[1 - side]);
                    let mut judgement = approximate::generated(session, &script, tokens, others)?;
                    judgement.share *= f64::from(self.share_of_one());
                    tally.is_beyond(&judgement).then_some(judgement.worst)
                }
            };
            if let Some(why) = wrong {
                let summary = "the generated tokens differ beyond rounding".into();
                tally.add(Aspect::Numerics, summary, format!("{}: {why}", NAMES[side]));
                break;
            }
        }
        Ok(())
    }

    /// Two builds that round alike each add their own noise to the difference between them.
    fn share_of_one(&self) -> f32 {
        let [a, b] = self.hellos();
        if a.precision == b.precision { 0.5f32.sqrt() } else { 1.0 }
    }

    /// Noise is measured around our own logits, so the builds' difference is laid on those.
    fn judge(&self, session: &mut Session, case: &Case, pass: &Pass) -> Result<Judgement, Stop> {
        let script = script_of(session, case, pass)?;
        let ours = script.logits(&mut *session.local).map_err(Stop::not_run)?;
        let ([a, b], scale) = (&pass.logits, self.share_of_one());
        let moved = |(place, ours): (&Place, &Vec<f32>)| {
            let (a, b) = a.get(place).zip(b.get(place)).filter(|(a, _)| a.len() == ours.len())?;
            let value = |i: usize| match canonical_bits(a[i]) == canonical_bits(b[i]) {
                true => ours[i],
                false => ours[i] + scale * (b[i] - a[i]),
            };
            Some((*place, (0..ours.len()).map(value).collect()))
        };
        let moved: Option<Records> = ours.iter().map(moved).collect();
        let moved = moved
            .ok_or(Stop::not_run("both builds lack some logits, so rounding cannot be judged"))?;
        approximate::logits_beside(session, &script, &ours, &moved)
    }

    /// Asks again with the stages that both have. `None` if that cannot say where they part.
    fn trace(&self, session: &mut Session, pass: &Pass) -> Option<Diff> {
        let [a, b] = self.hellos();
        let mut request = Forward::new(&pass.model, pass.chunks.clone());
        request.stages = a.stages;
        request.stages.retain(|stage| *stage != Stage::Logits && b.stages.contains(stage));
        if request.stages.is_empty() || is_long(pass) {
            return None;
        }
        let answer = session.decoder.forward(&request, &mut |_, _| ());
        match self.take().pop().filter(|_| answer.is_ok())? {
            Exchange::Pass(again) => Some(again.diff),
            _ => None,
        }
    }
}

/// The differences, grouped: existence, then structure, then numerics.
pub fn explanations(results: &[CaseResult]) -> Vec<Explanation> {
    let mut groups: Vec<(&BuildDifference, Explanation)> = Vec::new();
    let failed = Vec::from_iter(results.iter().filter(|result| result.outcome.went_wrong()));
    for of_vector in failed.chunk_by(|a, b| a.case.vector.name == b.case.vector.name) {
        // Other tokens and digests follow from other logits.
        let all = of_vector.iter().flat_map(|&it| it.differences.iter().map(move |one| (it, one)));
        let root = all.clone().map(|(_, it)| it).find(|it| it.aspect == Aspect::Numerics);
        for (result, own) in all {
            let difference = root.filter(|_| own.aspect == Aspect::Numerics).unwrap_or(own);
            let BuildDifference { aspect, summary, example, .. } = difference;
            let plain = Explanation::new(
                &format!("{aspect:?}"),
                &[result],
                None,
                Some(Cause::new(summary, &[])),
            );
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
