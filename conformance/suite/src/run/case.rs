//! Running one case, and deciding its outcome.

use std::time::Instant;

use samebits_checkpoint::is_gguf;
use samebits_decoder::{Spec, Stage};
use samebits_protocol::{Answer, Capability, Failure, ModelFormat, Precision};

use super::judge::{self, Disagreement, Standard};
use super::observe::{self, Script, value};
use super::question::{Answered, Question, values_of};
use super::session::{Session, Stop, disagrees_with_us};
use super::{control, invariance, server};
use crate::selection::LeftOut;
use crate::vectors::{Check, Input, Prepared, Values};
use crate::{Case, CaseResult, Outcome};

impl Session<'_> {
    pub(super) fn run_as_it_is(&mut self, case: &Case) -> CaseResult {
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
        let (questions, ours) = (Question::all_of(self.suite, case, &values)?, &mut *self.local);
        let computed = match case.check {
            Check::Stages => (questions[0].scripts()[0]
                .hashes(ours, samebits_checkpoint::stages()))
            .map(|it| observe::stage_values(&it)),
            _ => (questions.iter().map(|it| it.ask(ours)).collect::<Answer<Vec<_>>>())
                .map(|answers| values_of(&questions, &answers)),
        };
        values.extend(computed.map_err(Stop::not_run)?);
        Ok(values)
    }

    fn run_once(&mut self, case: &Case) -> CaseResult {
        let start = Instant::now();
        self.decoder.take_log();
        if self.options.approximate && case.needs_exact_bits() {
            return CaseResult::left_out(case, LeftOut::NeedsExactBits);
        }
        let mut result = match self.judge(case) {
            Ok(()) => CaseResult::new(case, Outcome::Pass, ""),
            Err(stop) => CaseResult {
                // To crash on invalid input is a wrong answer to the very question.
                is_unanswered: stop.failure.is_some() && case.check != Check::Refusal,
                failure: stop.failure,
                ..CaseResult::new(case, stop.outcome, &stop.why)
            },
        };
        // The next case begins with our engine, and a large model is held only once.
        self.noise_model.take_if(|(_, model)| model.is_large());
        let logits = std::mem::take(&mut self.logits);
        if result.outcome.went_wrong() {
            (result.stderr, result.logits_found) = (self.decoder.take_log(), logits);
        }
        (result.answer, result.op_output) =
            (std::mem::take(&mut self.answer), self.op_output.take());
        (result.share_of_bound, result.too_noisy) =
            (self.share_of_bound.take(), std::mem::take(&mut self.too_noisy));
        result.logits = std::mem::take(&mut self.drift).if_any();
        let is_quantised = self.hello.precision == Precision::Q8
            && (case.needs.contains(&Capability::BlockTypes) || self.suite.is_of_own_model());
        let hidden = Some(std::mem::take(&mut self.hides)).filter(|&share| share > 0.0);
        result.hidden_by_q8 = hidden.filter(|_| is_quantised);
        result.hidden_by_quantisation = hidden.filter(|_| !self.hello.quantisation.is_none());
        result.undeclared = self.undeclared.take();
        let model = case.vector.input.model().filter(|_| result.undeclared.is_none());
        result.family = model.and_then(|it| self.suite.models.prepare(it).ok()?.family.clone());
        result.of_server = std::mem::take(&mut self.of_server);
        result.seconds = start.elapsed().as_secs_f64();
        result
    }

    /// Stops unless the decoder declares all that a case asks of it.
    pub(super) fn require_all(&mut self, case: &Case) -> Result<(), Stop> {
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
            Input::Op(op) if !self.hello.ops.iter().any(|name| name == op.name()) => {
                Err(self.does_not_declare("some ops".into()))
            }
            Input::Requests(_)
                if vector.batch > 1
                    && !self.hello.capabilities.contains(&Capability::InvariantBatch) =>
            {
                self.require(Capability::Batch)
            }
            Input::Refuse(input) if input.tokens == 0 => self.require(Capability::Forward),
            Input::Refuse(_) => self.require(Capability::Generate),
            _ => Ok(()),
        }
    }

    fn judge(&mut self, case: &Case) -> Result<(), Stop> {
        self.require_all(case)?;
        let (vector, models) = (&*case.vector, &self.suite.models);
        match &vector.input {
            Input::Server(trial) => server::judge(self, trial),
            Input::Invariance(vary, input) => {
                let ids = input.ids(&vector.name, models)?.unwrap_or_default();
                invariance::judge(self, *vary, models.prepare(&input.model)?, &ids)
            }
            Input::Refuse(_) => {
                self.refusal(&Question::all_of(self.suite, case, &Values::new())?[0])
            }
            _ if case.check == Check::Stages => self.stages(case),
            _ => self.against_the_spec(case),
        }
    }

    /// The stored values decide whether the answers are exact. If they are not, our engine gives the
    /// answers in full, to say where they differ and whether rounding explains it.
    fn against_the_spec(&mut self, case: &Case) -> Result<(), Stop> {
        let (expected, is_approximate) = (self.expected(case)?, self.options.approximate);
        let questions = Question::all_of(self.suite, case, &expected)?;
        let answers = match questions.iter().map(|it| self.ask(it)).collect::<Answer<Vec<_>>>() {
            Err(refusal @ Failure::Refused(_)) if case.check == Check::Training => {
                self.answer = observe::refused();
                return self.compare_stored(&expected).map_err(|_| refusal.into());
            }
            answers => answers?,
        };
        self.answer = values_of(&questions, &answers);
        // A vector that only has published digests has no tokens to compare.
        self.answer.retain(|key, _| {
            case.check != Check::Witness || key != "generated" || expected.contains_key(key)
        });
        self.logits = answers.iter().flat_map(Answered::logits).cloned().collect();
        if let Answered::Floats(out) = &answers[0] {
            self.op_output = Some(out.clone());
        }
        let Err(stop) = self.compare_stored(&expected) else { return Ok(()) };
        match (&questions[0], &answers[0]) {
            (Question::Generate(model, request), Answered::Ids(tokens)) if is_approximate => {
                let script = Script::behind(model, request, tokens)?;
                let judgement = self.rounding_of_tokens(&script, tokens, (None, Standard::Ours))?;
                return judge::conclude(self, judgement);
            }
            (Question::Op(_), _) | (Question::Train(_), _) => {}
            (Question::Pass(..) | Question::Batch(_), _)
                if is_approximate || !self.options.skip_diagnosis => {}
            _ => return Err(stop),
        }

        // The stages of requests may be too many to diagnose, but their logits can always be judged.
        let is_measured = is_approximate || matches!(case.vector.input, Input::Requests(_));
        let (standard, mut found) =
            (if is_measured { Standard::Ours } else { Standard::Bits }, Vec::new());
        for (index, (question, theirs)) in questions.iter().zip(&answers).enumerate() {
            let ours = match question {
                Question::Op(op) => op.compute(&Spec).map(Answered::Floats),
                _ => question.ask(&mut *self.local),
            };
            let ours = ours.map_err(|failure| match failure {
                Failure::Refused(why) => Stop::fail(format!("it must be refused: {why}")),
                other => Stop::not_run(other),
            })?;
            let which = (questions.len() > 1)
                .then(|| format!("request {} of {}: ", index + 1, questions.len()));
            let all = self.compare(question, [&ours, theirs], standard)?.into_iter();
            found.extend(all.map(|it| (which.clone().unwrap_or_default(), it)));
        }
        let Some((which, first)) = found.first() else { return Err(disagrees_with_us(stop)) };
        let why = first.place.map_or(first.difference.example.clone(), |place| {
            format!("{which}first differs at {place}")
        });
        let judgement =
            judge::worst(found.into_iter().map(|(which, it)| (which, Disagreement::judgement(it))));
        if is_approximate {
            return judge::conclude(self, judgement);
        }
        self.share_of_bound = is_measured.then_some(judgement.share.min(f64::MAX));
        Err(Stop::fail(why))
    }

    fn refusal(&mut self, question: &Question) -> Result<(), Stop> {
        match self.ask(question) {
            Err(Failure::Refused(_)) => control::require_acceptance(self, question),
            Err(Failure::Error(why)) => {
                Err(Stop::fail(format!("the status is `error`, not `refused`: {why}")))
            }
            Err(other) => Err(other.into()),
            Ok(_) => {
                self.answer = value("status", "ok".into());
                Err(Stop::fail("invalid input was accepted".into()))
            }
        }
    }

    fn stages(&mut self, case: &Case) -> Result<(), Stop> {
        let stages = self.declared_stages();
        // A required level must notice when a stage goes missing.
        let some_will_do = self.options.approximate
            && stages.iter().any(|&stage| stage != Stage::Logits)
            && !case.levels.iter().any(|level| self.options.require.contains(level));
        if let (lacking @ [first, ..], false) = (&self.lacking_stages()[..], some_will_do) {
            let lacking = format!("{} of CIS-2's stages (first `{first}`)", lacking.len());
            return Err(self.does_not_declare(lacking));
        }
        let (script, expected) = (Script::stored(self.suite, &case.vector)?, self.expected(case)?);
        if self.options.approximate {
            let judgement = self.rounding_of_stages(&script, &stages)?;
            return judge::conclude(self, judgement);
        }

        self.allow(script.work());
        let theirs = script.hashes(&mut *self.decoder, &stages)?;
        self.answer = observe::stage_values(&theirs);
        self.compare_stored(&expected).map_err(|stop| {
            if self.options.skip_diagnosis {
                return stop;
            }
            let ours = script.hashes(&mut *self.local, &stages).unwrap_or_default();
            match ours.iter().find(|(place, hash)| theirs.get(place) != Some(hash)) {
                Some((place, _)) => Stop::fail(format!("first differs at {place}")),
                None => disagrees_with_us(stop),
            }
        })
    }
}
