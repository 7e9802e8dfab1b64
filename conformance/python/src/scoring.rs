//! `score`, on our fast engine.

use std::ffi::OsString;
use std::fs::File;
use std::path::PathBuf;

use anyhow::Context;
use pyo3::prelude::*;
use samebits_checkpoint::Source;
use samebits_score::{Logprobs, Options, Scorer, Settings, Verdict};
use samebits_suite::score_log;
use samebits_suite::text::score as text;
use serde::Deserialize;
use serde_json::json;

use crate::values::{self, Report};
use crate::worker;

/// Of the replies that do not hold, so many get a line in the report's text.
const SHOWN: usize = 20;

#[derive(Deserialize)]
struct Request {
    log: PathBuf,
    model: String,
    precision: String,
    logprobs: Logprobs,
    temperature: Option<f64>,
    top_p: Option<f64>,
    top_k: Option<usize>,
    shard: Option<String>,
    replies: bool,
}

/// `own_command` starts the process that runs a chat template.
#[pyfunction]
pub fn score(py: Python, request: &str, own_command: Vec<OsString>) -> PyResult<Report> {
    let _ = samebits::OWN_COMMAND.set(own_command);
    let request: Request = values::options(request)?;
    worker::run(py, move |caller| {
        let Request { log, model, precision, logprobs, temperature, top_p, top_k, shard, replies } =
            request;
        let settings = Settings::given(temperature, top_p, top_k).map_err(anyhow::Error::msg)?;
        let options = Options { precision: values::precision(&precision)?, logprobs, settings };
        let shard = shard.map(|it| it.parse()).transpose().context("shard")?;
        let log = File::open(&log).with_context(|| format!("cannot read {}", log.display()))?;
        let mut model = samebits::exact_model(&Source::parse(&model)?, Default::default())?;

        let (tick, mut kept, mut lines) = (|_: &str| caller.stop_if_left(), Vec::new(), Vec::new());
        let report = score_log(Scorer::new(&mut model, options, &tick), log, shard, |reply| {
            if reply.verdict > Verdict::Inconclusive && lines.len() < SHOWN {
                lines.push(text::reply(&reply).plain());
            }
            kept.extend(replies.then(|| json!(reply)));
            anyhow::Ok(())
        })?;
        let text = lines.concat() + &text::summary(&report.summary, &report.conclusion).plain();
        let mut data = json!(report);
        data["replies"] = kept.into();
        values::report(report.conclusion.status, text.trim_start().into(), None, &data)
    })
}
