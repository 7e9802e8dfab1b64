//! `decode` and `verify`, on our fast engine.

use anyhow::Context;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use samebits_checkpoint::{Source, Tokenizer, stage_named};
use samebits_decoder::{Config, Decoding, Engine, Error, Observer, Place, Sampling, Stage};
use samebits_protocol::EngineKind;
use samebits_receipt::job::{Job, JobPrompt, Pace};
use samebits_receipt::{Receipt, Verifier, model_of};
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

    fn chooser(&self) -> fn(&Decoding, &[f32], usize) -> Option<u32> {
        self.0.chooser()
    }

    fn reset(&mut self) {
        self.0.reset();
    }

    fn expect_length(&mut self, sequence: usize, positions: usize) {
        self.0.expect_length(sequence, positions);
    }

    fn save(&mut self, sequence: usize, lengths: &[usize]) {
        self.0.save(sequence, lengths);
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
        let names = samebits_checkpoint::stages().iter().map(|stage| stage.name());
        samebits_files::did_you_mean(name, names)
    };
    stage_named(name).with_context(|| format!("there is no stage {name:?}{}", hint()))
}

fn warn(message: &str) {
    eprintln!("warning: {}", samebits_suite::text::inert(message));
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
        decoding.sampling = Sampling::from_options(temperature, top_k, top_p, seed)?;
        let checkpoint = Source::parse(&model)?.open()?;
        let prompt = match prompt {
            GivenPrompt::Ids(ids) => JobPrompt::Ids(ids),
            GivenPrompt::Text(text) => JobPrompt::Text(text, &Tokenizer::encode_within),
        };
        let job = Job::new(&checkpoint, prompt, decoding, &warn)?;
        let (engine, files) = EngineKind::default().load(checkpoint)?;
        let pace =
            if kept.stages.is_empty() { Pace::Drafted(None) } else { Pace::Plain(&mut kept) };
        let receipt = job.run((&mut Stoppable(engine, caller), files), pace, &mut |_| ())?;
        let mut decoded = job.json(&receipt)?;
        decoded["receipt"] = receipt.to_string().into();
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
        let (checkpoint, tokenizer) = model_of(&receipts, given, &warn)?;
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
