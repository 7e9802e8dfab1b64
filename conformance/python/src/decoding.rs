//! `decode` and `verify`, on our fast engine.

use anyhow::Context;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use samebits_checkpoint::{Source, stage_named};
use samebits_decoder::{Config, Decoding, Engine, Error, Observer, Place, Stage};
use samebits_protocol::EngineKind;
use samebits_receipt::{Receipt, Verifier};
use samebits_suite::{Standing, Status};
use serde::Deserialize;
use serde_json::json;

use crate::checking::GivenPrompt;
use crate::values::{self, NamedBytes, Report};
use crate::worker::{self, Caller};

/// An engine that can be stopped, even within a long prompt.
struct Stoppable(Box<dyn Engine>, Caller);

impl Engine for Stoppable {
    fn config(&self) -> &Config {
        self.0.config()
    }

    fn inv_freq(&self) -> &[f32] {
        self.0.inv_freq()
    }

    fn reset(&mut self) {
        self.0.reset();
    }

    fn expect_length(&mut self, sequence: usize, positions: usize) {
        self.0.expect_length(sequence, positions);
    }

    fn truncate(&mut self, sequence: usize, positions: usize) -> Result<(), Error> {
        self.0.truncate(sequence, positions)
    }

    fn feed_batch(
        &mut self,
        chunks: &[&[u32]],
        observer: &mut dyn Observer,
    ) -> Result<&[Vec<f32>], Error> {
        /// §X7: where a prompt is cut changes no bit.
        const TOKENS: usize = 256;
        self.1.stop_if_left();
        match chunks {
            [long] if long.len() > TOKENS => {
                self.0.expect_length(0, long.len());
                let (most, last) = long.split_at(long.len() - 1);
                most.chunks(TOKENS).try_for_each(|part| self.feed(part, observer).map(drop))?;
                self.0.feed_batch(&[last], observer)
            }
            _ => self.0.feed_batch(chunks, observer),
        }
    }
}

#[derive(Deserialize)]
struct Request {
    model: String,
    prompt: GivenPrompt,
    tokens: usize,
    temperature: Option<f32>,
    top_k: Option<u32>,
    top_p: Option<f32>,
    seed: Option<u64>,
    stages: Vec<String>,
}

struct Kept {
    stages: Vec<Stage>,
    records: Vec<(Place, Vec<u8>)>,
}

impl Observer for Kept {
    fn wants(&self, stage: Stage) -> bool {
        self.stages.contains(&stage)
    }

    fn see(&mut self, place: Place, values: &[f32]) {
        self.records.push((place, values.iter().flat_map(|value| value.to_le_bytes()).collect()));
    }
}

fn stage(name: &String) -> anyhow::Result<Stage> {
    let hint = || {
        samebits_files::did_you_mean(
            name,
            samebits_checkpoint::stages().iter().map(|stage| stage.name()),
        )
    };
    stage_named(name).with_context(|| format!("there is no stage {name:?}{}", hint()))
}

/// Returns the decode as JSON, and its records.
#[pyfunction]
pub fn decode<'py>(py: Python<'py>, request: &str) -> PyResult<(String, NamedBytes<'py>)> {
    let request: Request = values::options(request)?;
    let (decoded, records) = worker::run(py, move |caller| {
        let Request { model, prompt, tokens, temperature, top_k, top_p, seed, stages } = request;
        let stages = match stages == ["all"] {
            true => samebits_checkpoint::stages().into(),
            false => stages.iter().map(stage).collect::<Result<_, _>>()?,
        };
        let (mut decoding, mut kept) =
            (Decoding::greedy(tokens), Kept { stages, records: Vec::new() });
        decoding.sampling = samebits::sampling(temperature, top_k, top_p, seed)?;
        let checkpoint = Source::parse(&model)?.open()?;
        let (tokenizer, text, ids) = match prompt {
            GivenPrompt::Ids(ids) => (samebits::optional_tokenizer(&checkpoint)?, None, ids),
            GivenPrompt::Text(text) => {
                let tokenizer = checkpoint.tokenizer()?;
                let ids = tokenizer.encode_within(&text, checkpoint.config().context)?;
                let ids = ids.context("the prompt is far longer than the model's context")?;
                (Some(tokenizer), Some(text), ids)
            }
        };
        checkpoint.config().admit_decode(&ids, tokens)?;
        let in_cis2 = checkpoint.in_cis2();
        let (engine, files) = EngineKind::default().load(checkpoint)?;
        let mut engine = Stoppable(engine, caller);
        let decoded = match kept.stages.is_empty() {
            true => {
                samebits_fast::speculate(&mut engine, None, &files, &ids, &decoding, &mut |_| ())
            }
            false => {
                samebits_decoder::decode(&mut engine, &files, &ids, &decoding, &mut kept, |_| ())
            }
        }?;
        let mut receipt = Receipt::new(&engine, files, &ids, &decoding, &decoded);
        if let Some(text) = &text {
            receipt = receipt.with_text(text, in_cis2);
        }
        let decoded = json!({
            "prompt_token_ids": ids,
            "generated_token_ids": decoded.tokens,
            "text": tokenizer.map(|tokenizer| tokenizer.decode(&decoded.tokens)).transpose()?,
            "witness_digest": decoded.witness.to_string(),
            "argmax_digest": decoded.argmax.to_string(),
            "receipt": receipt.to_string(),
        });
        Ok((decoded.to_string(), kept.records))
    })?;
    let named = |(place, bytes): (Place, Vec<u8>)| (place.to_string(), PyBytes::new(py, &bytes));
    Ok((decoded, records.into_iter().map(named).collect()))
}

/// `receipt` is its text, or else the path of its file.
#[pyfunction]
pub fn verify(py: Python, receipt: String, model: Option<String>) -> PyResult<Report> {
    worker::run(py, move |caller| {
        let text = match receipt.contains('\n') {
            true => receipt,
            false => samebits_files::read_text(receipt.as_ref())?,
        };
        let receipts: [Receipt; 1] = [text.parse()?];
        let given = model.as_deref().map(Source::parse).transpose()?;
        let (checkpoint, tokenizer) = samebits::model_of(&receipts, given)?;
        let in_cis2 = checkpoint.in_cis2();
        let (engine, files) = EngineKind::default().load(checkpoint)?;
        let mut engine = Stoppable(engine, caller);
        let refutation = Verifier::new(&mut engine, files, tokenizer.as_ref(), in_cis2)
            .verify(&receipts[0])
            .err();
        let status = Status::from_iter([Standing::judged(refutation.is_none())]);
        let text = refutation.as_ref().map_or("verified".into(), |why| format!("refuted: {why}"));
        let data = json!({
            "verified": refutation.is_none(),
            "kind": refutation.as_ref().map(|why| why.kind()),
            "message": refutation.as_ref().map(ToString::to_string),
        });
        values::report(status, text, None, &data)
    })
}
