//! Running one case, and deciding its outcome.

use std::time::{Duration, Instant};

use samebits_decoder::{Decoding, Spec};
use samebits_diagnose::judge_op;
use samebits_dump::Difference;
use samebits_protocol::{
    Answer, Capability, Decoder, EngineKind, Failure, Forward, Generate, Hello, Op, Task,
};

use super::observe::{self, value};
use super::{approximate, invariance};
use crate::vectors::{
    Check, Input, Prepared, Values, Vector, first_mismatch, format_ids, stored_ids,
};
use crate::{Case, CaseResult, Options, Outcome, Suite};

pub(crate) const ONLY_EXACT: &str = "only for exact decoders";

const BASE_TIMEOUT: Duration = Duration::from_secs(30);
/// A quarter of the speed of a plain scalar loop on a slow machine.
const SLOWEST_MULTIPLICATIONS_PER_SECOND: usize = 50_000_000;

/// Why a case did not pass.
pub(crate) struct Stop(pub Outcome, pub String);

impl Stop {
    pub fn fail(message: String) -> Stop {
        Stop(Outcome::Fail, message)
    }

    /// For what is no fault of the decoder's.
    pub fn not_run(why: impl ToString) -> Stop {
        Stop(Outcome::NotRun, why.to_string())
    }
}

/// Something that the case needs could not be had.
impl From<String> for Stop {
    fn from(why: String) -> Stop {
        Stop(Outcome::NotRun, why)
    }
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Stop {
        match failure {
            Failure::Refused(why) => Stop::fail(format!("valid input was refused: {why}")),
            other => Stop(Outcome::of(&other), other.to_string()),
        }
    }
}

/// A decoder under test.
pub(crate) struct Session<'a> {
    pub suite: &'a Suite,
    pub options: &'a Options,
    pub decoder: Box<dyn Decoder>,
    pub hello: Hello,
    greeted: bool,
    /// Our own engine, to find where a difference starts.
    pub local: Box<dyn Decoder>,
    /// What the decoder answered to the current case.
    pub answer: Values,
    pub op_output: Option<Vec<f32>>,
    /// How that answer compares with rounding, where that has been looked into.
    pub share_of_bound: Option<f64>,
    pub too_noisy: bool,
    pub noise_model: approximate::NoiseModel,
}

impl<'a> Session<'a> {
    pub fn new(suite: &'a Suite, options: &'a Options, decoder: Box<dyn Decoder>) -> Session<'a> {
        let (local, hello) = (EngineKind::default().decoder(), Hello::default());
        Session {
            suite,
            options,
            decoder,
            hello,
            greeted: false,
            local,
            answer: Values::new(),
            op_output: None,
            share_of_bound: None,
            too_noisy: false,
            noise_model: Default::default(),
        }
    }

    pub fn greet(&mut self) -> Answer<Hello> {
        if !self.greeted {
            self.allow(0);
            (self.hello, self.greeted) = (self.decoder.hello()?, true);
        }
        Ok(self.hello.clone())
    }

    /// Sets the time-out for a request of this many multiplications.
    pub fn allow(&mut self, work: usize) {
        let more = Duration::from_secs((work / SLOWEST_MULTIPLICATIONS_PER_SECOND) as u64);
        self.decoder.set_timeout(self.options.timeout.unwrap_or(BASE_TIMEOUT + more));
    }

    pub fn require(&self, capability: Capability) -> Result<(), Stop> {
        match self.hello.capabilities.contains(&capability) {
            true => Ok(()),
            false => Err(Stop(
                Outcome::Unsupported,
                format!("the decoder does not declare `{capability}`"),
            )),
        }
    }

    pub fn run(&mut self, case: &Case) -> CaseResult {
        let start = Instant::now();
        self.decoder.take_log();
        if self.options.approximate && case.needs_exact_bits() {
            return CaseResult::left_out(case, ONLY_EXACT);
        }
        let mut result = match self.judge(case) {
            Ok(()) => CaseResult::new(case, Outcome::Pass, ""),
            Err(Stop(outcome, message)) => CaseResult::new(case, outcome, &message),
        };
        if result.outcome.went_wrong() {
            result.stderr = self.decoder.take_log();
        }
        (result.answer, result.op_output) =
            (std::mem::take(&mut self.answer), self.op_output.take());
        (result.share_of_bound, result.too_noisy) =
            (self.share_of_bound.take(), std::mem::take(&mut self.too_noisy));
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
            Check::Op => {}
        }
        match &vector.input {
            Input::Op(op) => self.op(vector, op),
            Input::Train(task) => self.train(vector, task),
            Input::Tokenize(input) => {
                let (model, expected) = (models.prepare(&input.model)?, self.suite.values(vector)?);
                self.allow(0);
                self.answer =
                    value("ids", format_ids(&self.decoder.tokenize(&model.folder, &input.text)?));
                self.compare(&expected)
            }
            Input::Requests(_) => self.logits(vector),
            Input::Decode(_) if case.check == Check::Logits => self.logits(vector),
            Input::Decode(_) if case.check == Check::Stages => self.stages(case),
            Input::Decode(input) => {
                let (model, expected) = (models.prepare(&input.model)?, self.suite.values(vector)?);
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
                let judgement = approximate::generated(self, model, &request, &generated)?;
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

    pub fn compare(&self, expected: &Values) -> Result<(), Stop> {
        let Some(key) = first_mismatch(expected, &self.answer) else { return Ok(()) };
        let (ours, theirs) = (expected.get(key).map_or("", String::as_str), &self.answer[key]);
        let words = |text: &str| {
            text.split(' ')
                .map(Some)
                .chain([None])
                .map(|word| word.map(String::from))
                .collect::<Vec<_>>()
        };
        let (ours, theirs) = (words(ours), words(theirs));
        let at = ours.iter().zip(&theirs).position(|(a, b)| a != b).unwrap_or(0);
        let show = |words: &[Option<String>]| {
            words[at].clone().filter(|word| !word.is_empty()).unwrap_or("nothing".into())
        };
        let index =
            if ours.len().max(theirs.len()) > 2 { format!("[{at}]") } else { String::new() };
        Err(Stop::fail(format!("{key}{index}: expected {}, found {}", show(&ours), show(&theirs))))
    }

    fn op(&mut self, vector: &Vector, op: &Op) -> Result<(), Stop> {
        if !self.hello.ops.iter().any(|name| name == op.name()) {
            return Err(Stop(Outcome::Unsupported, "the decoder does not declare some ops".into()));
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
            judgement.worst = stop.1;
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
        let answer = match tokens {
            0 => self.decoder.forward(&Forward::new(&model.folder, vec![ids]), &mut |_, _| ()),
            _ => self
                .decoder
                .generate(&Generate::new(&model.folder, &ids, &Decoding::greedy(tokens)))
                .map(drop),
        };
        match answer {
            Err(Failure::Refused(_)) => Ok(()),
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

pub fn disagrees_with_us(Stop(outcome, message): Stop) -> Stop {
    Stop(
        outcome,
        format!(
            "{message}; samebits itself gives that too, so see `samebits vectors regen --check`"
        ),
    )
}
