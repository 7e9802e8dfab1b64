//! A decoder under test, and what is kept of it from case to case.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use samebits_decoder::{Model, Stage};
use samebits_diagnose::{NarrowRuns, PassNoise, Records, RoundedModel};
use samebits_dump::Drift;
use samebits_protocol::{Answer, Capability, Decoder, Failure, Hello, Quantisation};

use super::factors::Factors;
use super::format::InItsFormat;
use super::observe::Script;
use super::question::{Answered, Question};
use super::served::Known;
use crate::report::ServerFinding;
use crate::vectors::{Prepared, Values};
use crate::{Options, Outcome, Suite};

/// A model is large if a token takes more multiplications than this.
pub const LARGE_MODEL: usize = 10_000_000;
/// Time to import a framework and load a tiny model.
const BASE_TIMEOUT: Duration = Duration::from_secs(30);
/// A quarter of the speed of a plain scalar loop on a slow machine.
const SLOWEST_MULTIPLICATIONS_PER_SECOND: usize = 50_000_000;

/// Why a case did not pass.
pub(crate) struct Stop {
    pub outcome: Outcome,
    pub why: String,
    /// If the decoder gave nothing to judge, what it did.
    pub failure: Option<Failure>,
}

impl Stop {
    pub fn new(outcome: Outcome, why: impl ToString) -> Stop {
        Stop { outcome, why: why.to_string(), failure: None }
    }

    pub fn fail(why: String) -> Stop {
        Stop::new(Outcome::Fail, why)
    }

    /// For what is no fault of the decoder's.
    pub fn not_run(why: impl ToString) -> Stop {
        Stop::new(Outcome::NotRun, why)
    }
}

/// Something that the case needs could not be had.
impl From<String> for Stop {
    fn from(why: String) -> Stop {
        Stop::not_run(why)
    }
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Stop {
        let why = match &failure {
            Failure::Refused(why) => format!("valid input was refused: {why}"),
            other => other.to_string(),
        };
        Stop { outcome: Outcome::of(&failure), why, failure: Some(failure) }
    }
}

/// A decoder under test.
pub(crate) struct Session<'a> {
    pub suite: &'a Suite,
    pub options: &'a Options,
    pub decoder: Box<dyn Decoder>,
    pub hello: Hello,
    greeted: bool,
    /// Our own engine or the reference, to find where a difference starts.
    pub local: Box<dyn Decoder>,
    /// What the decoder answered to the current case.
    pub answer: Values,
    pub op_output: Option<Vec<f32>>,
    pub logits: Vec<Records>,
    /// How that answer compares with rounding, where that has been looked into.
    pub share_of_bound: Option<f64>,
    pub too_noisy: bool,
    pub hides: f64,
    pub drift: Drift,
    /// What the decoder would have to declare for the current case.
    pub undeclared: Option<String>,
    /// The last model whose noise was measured.
    pub noise_model: Option<(PathBuf, RoundedModel)>,
    narrow_runs: Option<NarrowRuns>,
    /// What the decoder says that it quantises, and what any job has seen it quantise.
    pub declared_quantisation: Quantisation,
    pub recognised: Arc<OnceLock<Quantisation>>,
    /// How the decoder is taken to choose LongRoPE's factors.
    factors: Factors,
    /// Whether its answers have been seen to depend on the input.
    pub follows_input: bool,
    /// For a running server, what the current case has shown, and what earlier ones have.
    pub of_server: ServerFinding,
    pub server: Known<'a>,
}

impl<'a> Session<'a> {
    pub fn new(suite: &'a Suite, options: &'a Options, decoder: Box<dyn Decoder>) -> Session<'a> {
        let (local, hello) = (suite.source_of_answers(options.engine), Hello::default());
        Session {
            suite,
            options,
            decoder: Box::new(InItsFormat::new(decoder, suite, options)),
            hello,
            greeted: false,
            local,
            answer: Values::new(),
            op_output: None,
            logits: Vec::new(),
            share_of_bound: None,
            too_noisy: false,
            hides: 0.0,
            drift: Drift::default(),
            undeclared: None,
            noise_model: None,
            narrow_runs: None,
            declared_quantisation: Quantisation::NONE,
            recognised: Arc::default(),
            factors: Factors::default(),
            follows_input: false,
            of_server: Default::default(),
            server: Known::default(),
        }
    }

    pub fn greet(&mut self) -> Answer<Hello> {
        if !self.greeted {
            self.allow(0);
            (self.hello, self.greeted) = (self.decoder.hello()?, true);
            self.declared_quantisation = self.hello.quantisation;
            // They are stages of our graphs.
            self.hello.stages.retain(|_| self.suite.reference.is_none());
            self.allow_for_quantisation();
        }
        Ok(self.hello.clone())
    }

    /// Ends the decoder, and starts another in its place.
    pub fn restart(&mut self, start: &super::Factory) {
        // Two may not fit in the memory, and a decoder starts only when it is first asked.
        self.decoder = Box::new(InItsFormat::new(start(), self.suite, self.options));
        self.allow(0);
        self.greeted = self.decoder.hello().is_ok();
    }

    /// From now on, our side chooses LongRoPE's factors in the other way.
    pub fn switch_factors(&mut self) {
        self.factors = self.factors.other();
        (self.local, self.noise_model) = (self.factors.decoder(self.options.engine), None);
    }

    /// Reads a model's weights.
    pub fn load(&self, model: &Prepared) -> Result<Model, String> {
        let loaded = self.factors.open(&model.folder).and_then(|checkpoint| checkpoint.load());
        loaded.map(|(model, _)| model).map_err(|error| error.to_string())
    }

    /// The same for a model that is to be judged on. Our engine first lets go of a large one.
    pub fn load_alone(&mut self, model: &Prepared) -> Result<Model, String> {
        if model.work() > LARGE_MODEL && self.suite.reference.is_none() {
            self.local = self.factors.decoder(self.options.engine);
        }
        self.load(model)
    }

    /// How engines of the decoder's precision would run a pass.
    pub fn noise(&mut self, script: &Script) -> Result<&dyn PassNoise, String> {
        self.set_of_runs(script, 0)
    }

    /// The same for as many other engines, in each `set` above 0.
    pub fn set_of_runs(&mut self, script: &Script, set: u64) -> Result<&dyn PassNoise, String> {
        if let Some(reference) = &self.suite.reference {
            let runs = reference.narrow_runs(&script.request(&[]), self.hello.precision, set);
            return Ok(self.narrow_runs.insert(runs.map_err(|why| why.to_string())?));
        }
        let model = script.model;
        let kept = match self.noise_model.take().filter(|(folder, _)| *folder == model.folder) {
            Some(kept) => kept,
            None => {
                let Hello { precision, quantisation, .. } = self.hello;
                (
                    model.folder.clone(),
                    RoundedModel::new(self.load_alone(model)?, precision, quantisation),
                )
            }
        };
        let rounded = &mut self.noise_model.insert(kept).1;
        rounded.set = set;
        Ok(rounded)
    }

    /// Sets the time-out for a request of this many multiplications.
    pub fn allow(&mut self, work: usize) {
        let more = Duration::from_secs((work / SLOWEST_MULTIPLICATIONS_PER_SECOND) as u64);
        self.decoder.set_timeout(self.options.timeout.unwrap_or(BASE_TIMEOUT + more));
    }

    pub fn require(&mut self, capability: Capability) -> Result<(), Stop> {
        match self.hello.capabilities.contains(&capability) {
            true => Ok(()),
            false => Err(self.does_not_declare(format!("`{capability}`"))),
        }
    }

    pub fn does_not_declare(&mut self, what: String) -> Stop {
        let what = self.undeclared.insert(what);
        Stop::new(Outcome::Unsupported, format!("the decoder does not declare {what}"))
    }

    /// The stages to ask for. The smallest adapters give logits only at the end of a chunk.
    pub fn declared_stages(&self) -> Vec<Stage> {
        let every_logit = self.lacking_stages().is_empty();
        let wanted = |stage: &Stage| {
            self.hello.stages.contains(stage) || (*stage == Stage::Logits && every_logit)
        };
        samebits_checkpoint::stages().iter().copied().filter(wanted).collect()
    }

    pub fn lacking_stages(&self) -> Vec<Stage> {
        let lacks = |stage: &Stage| stage.in_cis2() && !self.hello.has_stage(*stage);
        samebits_checkpoint::stages().iter().copied().filter(lacks).collect()
    }

    /// Counts the logits of one pass over `tokens` towards the case's figures.
    pub fn note_drift(&mut self, tokens: &[u32], ours: &Records, theirs: &Records) {
        let add = if self.hello.server.is_some() { Drift::add_logprobs } else { Drift::add };
        for (place, theirs) in theirs {
            if let Some(ours) = ours.get(place) {
                add(&mut self.drift, place.position(), tokens, [ours, theirs]);
            }
        }
    }

    pub fn ask(&mut self, question: &Question) -> Answer<Answered> {
        self.allow(question.work());
        question.ask(&mut *self.decoder)
    }
}

pub fn disagrees_with_us(mut stop: Stop) -> Stop {
    stop.why += "; samebits itself gives that too, so see `samebits vectors regen --check`";
    stop
}
