//! Running one case, and deciding its outcome.

use std::time::Instant;

use samebits_checkpoint::is_gguf;
use samebits_decoder::Spec;
use samebits_diagnose::judge_op;
use samebits_dump::Difference;
use samebits_protocol::{Capability, Failure, Generate, ModelFormat, Op, Precision, Task};

use super::observe::{self, Script, value};
use super::session::{Session, Stop, disagrees_with_us};
use super::{approximate, control, invariance, server};
use crate::selection::LeftOut;
use crate::vectors::{Check, Input, Prepared, Values, Vector, format_ids, stored_ids};
use crate::{Case, CaseResult, Outcome};

impl Session<'_> {
    pub fn run(&mut self, case: &Case) -> CaseResult {
        let first = self.run_once(case);
        if !((first.outcome == Outcome::Fail || first.too_noisy) && self.depends_on_factors(case)) {
            return first;
        }
        self.switch_factors();
        let second = self.run_once(case);
        if second.outcome == Outcome::Pass || second.distance() < first.distance() {
            return second;
        }
        self.switch_factors();
        first
    }

    /// §X35: whether the two ways to choose LongRoPE's factors give this case other answers.
    fn depends_on_factors(&self, case: &Case) -> bool {
        let switch = |model: &Prepared| model.graph.as_ref()?.config().rope_switch();
        let mut models =
            case.vector.input.models().flat_map(|name| self.suite.models.prepare(name));
        let begins_short = |it: &Script| switch(it.model) >= Some(it.chunks[0].len());
        !matches!(case.check, Check::Tokenize | Check::Refusal)
            && models.any(|model| switch(model).is_some())
            && Script::all_of(self.suite, &case.vector)
                .map_or(true, |all| all.iter().any(begins_short))
    }

    /// The values that a case of a model expects. Those that are stored show only one way to choose
    /// LongRoPE's factors, so for such a case they come from our engine.
    pub(super) fn expected(&mut self, case: &Case) -> Result<Values, Stop> {
        let mut values = self.suite.values(&case.vector)?;
        if !self.depends_on_factors(case) {
            return Ok(values);
        }
        let (scripts, ours) = (Script::all_of(self.suite, &case.vector)?, &mut *self.local);
        let computed = match (case.check, &case.vector.input) {
            (Check::Stages, _) => scripts[0]
                .hashes(ours, samebits_checkpoint::stages())
                .map(|it| observe::stage_values(&it)),
            (Check::Generate | Check::Witness, Input::Decode(input)) => {
                let Script { model, chunks, .. } = &scripts[0];
                observe::witness_values(
                    ours,
                    &Generate::new(&model.folder, &chunks[0], &input.decoding()?),
                )
            }
            _ => {
                let logits: Result<Vec<_>, _> = scripts.iter().map(|it| it.logits(ours)).collect();
                logits.map(|logits| observe::step_logits(&logits))
            }
        };
        values.extend(computed.map_err(Stop::not_run)?);
        Ok(values)
    }

    pub(super) fn run_once(&mut self, case: &Case) -> CaseResult {
        let start = Instant::now();
        self.decoder.take_log();
        if self.options.approximate && case.needs_exact_bits() {
            return CaseResult::left_out(case, LeftOut::NeedsExactBits);
        }
        let mut result = match self.judge(case) {
            Ok(()) => CaseResult::new(case, Outcome::Pass, ""),
            Err(stop) => CaseResult {
                // To crash on invalid input is a wrong answer to the very question.
                is_unanswered: stop.is_unanswered && case.check != Check::Refusal,
                ..CaseResult::new(case, stop.outcome, &stop.why)
            },
        };
        if result.outcome.went_wrong() {
            result.stderr = self.decoder.take_log();
        }
        (result.answer, result.op_output) =
            (std::mem::take(&mut self.answer), self.op_output.take());
        (result.share_of_bound, result.too_noisy) =
            (self.share_of_bound.take(), std::mem::take(&mut self.too_noisy));
        result.logits = std::mem::take(&mut self.drift).if_any();
        let is_quantised = self.hello.precision == Precision::Q8
            && (case.needs.contains(&Capability::BlockTypes) || self.suite.is_of_own_model());
        result.hidden_by_q8 =
            Some(std::mem::take(&mut self.hides)).filter(|&share| is_quantised && share > 0.0);
        result.undeclared = self.undeclared.take();
        result.of_server = std::mem::take(&mut self.of_server);
        result.seconds = start.elapsed().as_secs_f64();
        result
    }

    fn judge(&mut self, case: &Case) -> Result<(), Stop> {
        self.greet()?;
        let (vector, models) = (&*case.vector, &self.suite.models);
        case.needs.iter().try_for_each(|&capability| self.require(capability))?;
        match case.check {
            Check::Tokenize => self.require(Capability::Tokenize)?,
            Check::Logits | Check::Stages | Check::Invariance => {
                self.require(Capability::Forward)?
            }
            Check::Generate => self.require(Capability::Generate)?,
            Check::Witness => self.require(Capability::Witness)?,
            Check::Refusal => self.require(Capability::Refusals)?,
            Check::Training => self.require(Capability::Training)?,
            Check::Op | Check::Server => {}
        }
        let is_converted = |name| models.prepare(name).is_ok_and(|it| !is_gguf(&it.folder));
        if matches!(case.check, Check::Tokenize | Check::Witness)
            && self.hello.model_format == ModelFormat::Gguf
            && vector.input.models().any(is_converted)
        {
            return Err(
                self.does_not_declare("that it reads a folder's tokenizer and hashes".into())
            );
        }
        match &vector.input {
            Input::Op(op) => self.op(vector, op),
            Input::Train(task) => self.train(vector, task),
            Input::Server(trial) => server::judge(self, trial),
            Input::Tokenize(input) => {
                let (model, expected) = (models.prepare(&input.model)?, self.suite.values(vector)?);
                self.allow(0);
                self.answer =
                    value("ids", format_ids(&self.decoder.tokenize(&model.folder, &input.text)?));
                self.compare(&expected)
            }
            Input::Requests(_) => self.logits(case),
            Input::Decode(_) if case.check == Check::Logits => self.logits(case),
            Input::Decode(_) if case.check == Check::Stages => self.stages(case),
            Input::Decode(input) => {
                let (model, expected) = (models.prepare(&input.model)?, self.expected(case)?);
                let request = Generate::new(
                    &model.folder,
                    &stored_ids(&expected, "ids")?,
                    &input.decoding()?,
                );
                self.allow(model.work() * (request.prompt.len() + request.tokens));
                if case.check == Check::Witness {
                    self.answer = observe::witness_values(&mut *self.decoder, &request)?;
                    // A vector that only has published digests has no tokens to compare.
                    self.answer.retain(|key, _| key != "generated" || expected.contains_key(key));
                    return self.compare(&expected);
                }
                stored_ids(&expected, "generated")?;
                let generated = self.decoder.generate(&request)?;
                self.answer = value("generated", format_ids(&generated));
                if !self.options.approximate {
                    return self.compare(&expected);
                }
                let script = approximate::pass_behind(model, &request, &generated)?;
                let judgement = approximate::generated(self, &script, &generated, None)?;
                approximate::conclude(self, judgement)
            }
            Input::Invariance(vary, input) => {
                let model = models.prepare(&input.model)?;
                invariance::judge(
                    self,
                    *vary,
                    model,
                    &input.ids(&vector.name, models)?.unwrap_or_default(),
                )
            }
            Input::Refuse(input) => {
                let model = models.prepare(&input.model)?;
                self.refusal(
                    model,
                    input.ids(&vector.name, models)?.unwrap_or_default(),
                    input.tokens,
                )
            }
        }
    }

    fn op(&mut self, vector: &Vector, op: &Op) -> Result<(), Stop> {
        if !self.hello.ops.iter().any(|name| name == op.name()) {
            return Err(self.does_not_declare("some ops".into()));
        }
        let expected = self.suite.values(vector)?;
        self.allow(0);
        let theirs = self.decoder.op(op)?;
        self.answer = observe::op_values(&theirs);
        self.op_output = Some(theirs.clone());
        let Err(stop) = self.compare(&expected) else { return Ok(()) };

        let ours = op.compute(&Spec)?;
        let stop = match Difference::between("out", &ours, &theirs) {
            _ if ours.len() != theirs.len() => {
                Stop::fail(format!("out has {} values, not {}", theirs.len(), ours.len()))
            }
            Some(difference) => Stop::fail(difference.to_string()),
            None => disagrees_with_us(stop),
        };
        if !self.options.approximate {
            return Err(stop);
        }
        let mut judgement = judge_op(op, &ours, &theirs, self.hello.precision);
        if judgement.worst.is_empty() {
            judgement.worst = stop.why;
        }
        approximate::conclude(self, judgement)
    }

    fn train(&mut self, vector: &Vector, task: &Task) -> Result<(), Stop> {
        let expected = self.suite.values(vector)?;
        self.allow(0);
        let theirs = self.decoder.train(task);
        self.answer = observe::task_values(&theirs)?;
        self.compare(&expected).map_err(|stop| match (task.compute(), theirs) {
            (Ok(ours), Ok(theirs)) => match ours.iter().zip(&theirs).position(|(a, b)| a != b) {
                _ if ours.len() != theirs.len() => {
                    Stop::fail(format!("out has {} values, not {}", theirs.len(), ours.len()))
                }
                Some(at) => {
                    Stop::fail(format!("out[{at}]: expected {}, found {}", ours[at], theirs[at]))
                }
                None => disagrees_with_us(stop),
            },
            (Ok(_), Err(refusal)) => refusal.into(),
            (Err(why), Ok(_)) => Stop::fail(format!("it must be refused: {why}")),
            (Err(_), Err(_)) => disagrees_with_us(stop),
        })
    }

    fn refusal(&mut self, model: &Prepared, ids: Vec<u32>, tokens: usize) -> Result<(), Stop> {
        self.require(if tokens == 0 { Capability::Forward } else { Capability::Generate })?;
        self.allow(0);
        match control::ask_for(&mut *self.decoder, model, ids, tokens) {
            Err(Failure::Refused(_)) => control::require_acceptance(self, model, tokens > 0),
            Err(Failure::Error(why)) => {
                Err(Stop::fail(format!("the status is `error`, not `refused`: {why}")))
            }
            Err(other) => Err(other.into()),
            Ok(()) => {
                self.answer = value("status", "ok".into());
                Err(Stop::fail("invalid input was accepted".into()))
            }
        }
    }
}
