//! The values that `expected.yaml` stores for a vector, from a decoder's answers.

use std::collections::BTreeMap;

use samebits_decoder::{Digest, Place, Stage};
use samebits_protocol::{Answer, Decoder, EngineKind, Failure, Generate};

use crate::run::factors::Factors;
use crate::run::observe::{self, Script, combined, value};
use crate::run::question::{self, Question};
use crate::vectors::{Input, Prepared, Values, Vector, format_ids, stored_ids};
use crate::{Error, Suite};

impl Suite {
    /// What gives the expected answers: the reference, or else this engine of ours.
    pub(crate) fn source_of_answers(&self, ours: EngineKind) -> Box<dyn Decoder> {
        self.reference.clone().map_or_else(|| Factors::default().decoder(ours), |it| Box::new(it))
    }
    /// Only an exact check against our own engine compares them.
    fn expects_stage_hashes(&self) -> bool {
        self.reference.is_none() && !self.is_for_rounding
    }

    /// The values that a vector expects. A twin's are not stored, and come from our engine.
    pub(crate) fn values(&self, vector: &Vector) -> Result<Values, String> {
        if vector.variant.is_none() {
            return self.stored_values(vector);
        }
        let ours =
            || compute(self, vector, &mut *Factors::default().decoder(EngineKind::default()));
        vector.computed.get_or_init(|| ours().map_err(|it| it.to_string())).clone()
    }
}

pub fn compute(suite: &Suite, vector: &Vector, decoder: &mut dyn Decoder) -> Result<Values, Error> {
    let model = vector
        .input
        .model()
        .map(|name| suite.models.prepare(name))
        .transpose()
        .map_err(Error::Unavailable)?;
    let mut values =
        value("input", vector.input.fingerprint(&suite.models).map_err(Error::Unavailable)?);
    values.extend(
        results(suite, vector, model, decoder)
            .map_err(|failure| Error::invalid(&vector.name, failure))?,
    );
    Ok(values)
}

/// Everything that a vector's cases compare, with the stages first, in the order of the pass.
fn results(
    suite: &Suite,
    vector: &Vector,
    model: Option<&Prepared>,
    decoder: &mut dyn Decoder,
) -> Answer<Values> {
    Ok(match (&vector.input, model) {
        (Input::Op(op), _) => observe::op_values(&decoder.op(op)?),
        (Input::Train(task), _) => observe::values_of_task(&decoder.train(task)),
        (Input::Tokenize(input), Some(model)) => {
            value("ids", format_ids(&decoder.tokenize(&model.folder, &input.text)?))
        }
        (Input::Decode(input), Some(model)) => {
            let prompt = match input.ids(&vector.name, &suite.models).map_err(Failure::Error)? {
                Some(ids) => ids,
                None => {
                    decoder.tokenize(&model.folder, input.prompt.as_deref().unwrap_or_default())?
                }
            };
            let mut values = value("ids", format_ids(&prompt));
            let request = Generate::new(&model.folder, &prompt, &input.decoding()?);
            let question = match suite.reference {
                Some(_) => Question::Generate(model, request),
                None => Question::Witness(model, request),
            };
            let answer = question.ask(decoder)?;
            let digests = question::values_of(&[question], &[answer]);
            let script = stored_ids(&digests, "generated")
                .ok()
                .and_then(|generated| Script::new(model, prompt, &generated));
            let script = script.ok_or(Failure::Error("the decode gave no tokens".into()))?;
            if !suite.expects_stage_hashes() {
                values.extend(
                    digests.into_iter().chain(observe::step_logits([&script.logits(decoder)?])),
                );
                return Ok(values);
            }
            let hashes = script.hashes(decoder, samebits_checkpoint::stages())?;
            let mut stages = observe::stage_values(&hashes);
            let positions = stages.split_off(stages.len() - script.positions());
            values.extend(
                [
                    stages,
                    script.first_layer(&hashes),
                    script.step_logits(&hashes),
                    digests,
                    positions,
                ]
                .into_iter()
                .flatten(),
            );
            values
        }
        (Input::Requests(_), _) => {
            let scripts = Script::all_of(suite, vector).map_err(Failure::Error)?;
            let logits = scripts.iter().map(|script| script.logits(decoder));
            observe::step_logits(&logits.collect::<Answer<Vec<_>>>()?)
        }
        _ => Values::new(),
    })
}

impl Script<'_> {
    pub fn prompt(&self) -> &[u32] {
        &self.chunks[0]
    }

    /// A short hash for each stage of the first layer, over the prompt. A change reaches every
    /// stage's own hash through later layers and tokens, but these only from where it starts.
    fn first_layer(&self, hashes: &BTreeMap<Place, Digest>) -> Values {
        let nodes = self.nodes().iter();
        let stages = nodes.take_while(|node| node.layer == 0 && node.stage <= Stage::ResidMlp);
        let stages = stages.map(|node| node.stage);
        let word = |stage: Stage| {
            let records = (0..self.prompt().len())
                .filter_map(|position| hashes.get(&Place::new(position, 0, stage)));
            format!("{stage}={:.6}", combined(records))
        };
        value("first_layer", stages.map(word).collect::<Vec<_>>().join(" "))
    }

    /// [`observe::step_logits`] of this pass alone, from the hashes of its records.
    fn step_logits(&self, hashes: &BTreeMap<Place, Digest>) -> Values {
        value(
            "step_logits",
            combined(self.places(&[]).iter().filter_map(|place| hashes.get(place))),
        )
    }
}
