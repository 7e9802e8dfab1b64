//! Asking a decoder for a pass, and keeping what it shows for a diagnosis.

use samebits_decoder::{Model, Stage};
use samebits_diagnose::{
    Diagnosis, Judgement, ObservedPass, Options, Records, SharedCause, Source, as_logits, diagnose,
    examine, examine_logits,
};
use samebits_protocol::{Answer, Record};

use super::observe::{Script, chunk_ends};
use super::session::{LARGE_MODEL, Session, Stop};

/// A large model takes seconds to diagnose, so causes are looked for in its first few positions only.
const LARGE_POSITIONS: usize = 6;

/// A decoder's records of one pass, with all that it takes to judge them.
pub struct Observed {
    pub model: Model,
    pub records: Records,
    pub options: Options,
}

impl Observed {
    pub fn ask(
        session: &mut Session,
        script: &Script,
        stages: &[Stage],
        verdicts_only: bool,
    ) -> Result<Observed, Stop> {
        session.allow(script.work());
        Observed::new(session, script, verdicts_only, |session, record| {
            script.forward(&mut *session.decoder, stages, record)
        })
    }

    /// From logits that are at hand.
    pub fn of(session: &mut Session, script: &Script, logits: &Records) -> Result<Observed, Stop> {
        Observed::new(session, script, true, |_, record| {
            logits.iter().for_each(|(&place, values)| record(place, values));
            Ok(())
        })
    }

    fn new(
        session: &mut Session,
        script: &Script,
        verdicts_only: bool,
        give: impl FnOnce(&mut Session, &mut Record) -> Answer<()>,
    ) -> Result<Observed, Stop> {
        let (mut model, mut records, mut options) =
            (session.load_alone(script.model)?, Records::new(), Options::default());
        // §X35: a longer pass computes its first positions twice, and shows only the first time.
        let switch = model.config().rope_switch().unwrap_or(0);
        let ends = chunk_ends(&script.chunks).map(|end| end.position() + 1);
        let mut first = ends.take_while(|&end| end <= switch).last().unwrap_or(0);
        if first == script.positions() {
            (model, first) = (model.with_factors_of(first), 0);
        }
        (options.token_ids, options.precision) = (script.chunks.concat(), session.hello.precision);
        options.quantisation = session.hello.quantisation;
        options.chunks = script.chunks.iter().map(Vec::len).collect();
        options.folder = Some(script.model.folder.clone());
        options.verdicts_only = verdicts_only;
        options.positions = (!verdicts_only && script.model.work() > LARGE_MODEL)
            .then_some(first + LARGE_POSITIONS);
        give(session, &mut |place, values| {
            if (first..options.positions.unwrap_or(usize::MAX)).contains(&place.position()) {
                records.insert(place, values.into());
            }
        })?;
        if session.hello.server.is_some() {
            let ours = session.our_logits(script)?;
            (records, options.logprobs) = (as_logits(&ours, &records), records);
        }
        Ok(Observed { model, records, options })
    }

    /// Judges each stage by itself.
    pub fn examine(&self, session: &mut Session, script: &Script) -> Result<Diagnosis, Stop> {
        if !self.options.logprobs.is_empty() {
            let judged = session.rounding_against_ours(script, &self.options.logprobs)?;
            return self.examine_judged(session, script, judged);
        }
        let source = Source::Memory(&self.records);
        examine(source, &self.model, &self.options, &|_, _| ()).map_err(Stop::not_run)
    }

    /// The same for logits whose case has judged them, which spares measuring their noise again.
    pub fn examine_judged(
        &self,
        session: &mut Session,
        script: &Script,
        judgement: Judgement,
    ) -> Result<Diagnosis, Stop> {
        let mut ours = session.our_logits(script)?;
        ours.retain(|place, _| self.records.contains_key(place));
        Ok(examine_logits(&ours, &self.records, judgement, &self.options))
    }

    /// Judges each stage, and looks for causes unless only verdicts were asked for.
    pub fn diagnose(&self) -> Result<Diagnosis, Stop> {
        diagnose(Source::Memory(&self.records), &self.model, &self.options, &|_, _| ())
            .map_err(Stop::not_run)
    }

    pub fn pass(&self) -> Result<ObservedPass<'_>, samebits_diagnose::Error> {
        ObservedPass::new(Source::Memory(&self.records), &self.model, &self.options)
    }
}

impl Session<'_> {
    /// Whether some causes, all together or one alone, bring these logits within rounding.
    pub fn is_explained_by(
        &mut self,
        causes: &[SharedCause],
        script: &Script,
        logits: &Records,
    ) -> bool {
        let observed = causes.first().and_then(|_| Observed::of(self, script, logits).ok());
        observed.iter().flat_map(Observed::pass).any(|pass| {
            [causes].into_iter().chain(causes.chunks(1)).any(|it| SharedCause::explain(it, &pass))
        })
    }
}
