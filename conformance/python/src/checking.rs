//! `check` and `probe`, on a Python function.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{anyhow, ensure};
use pyo3::prelude::*;
use samebits_checkpoint::Source;
use samebits_protocol::{Answer, Capability, Decoder, Failure, Forward, Hello, Record};
use samebits_suite::maintain::expect;
use samebits_suite::text::{self, check::Pointers};
use samebits_suite::{Case, ModelPlan, Options, Prompt, Selection, check, fingerprint};
use serde::Deserialize;

use crate::values::{self, NamedBytes, Report, raised};
use crate::worker::{self, Caller, Reply};

/// What Python says of its function.
#[derive(Deserialize)]
struct Declared {
    name: String,
    precision: String,
    capabilities: Vec<String>,
}

impl Declared {
    fn hello(&self) -> anyhow::Result<Hello> {
        let mut hello = Hello::new(&self.name, &[Capability::Forward]);
        (hello.precision, hello.kv_cache) = (values::precision(&self.precision)?, Some(false));
        let names = Vec::from_iter(Capability::ALL.iter().map(Capability::to_string));
        for name in &self.capabilities {
            let index = names.iter().position(|it| it == name).ok_or_else(|| {
                let hint = samebits_files::did_you_mean(name, names.iter().map(String::as_str));
                anyhow!("there is no capability {name:?}{hint}")
            })?;
            hello.capabilities.push(Capability::ALL[index]);
        }
        Ok(hello)
    }
}

struct Function {
    hello: Hello,
    caller: Caller,
    log: String,
}

impl Function {
    fn decoder(hello: &Hello, caller: &Caller) -> Box<dyn Decoder> {
        Box::new(Function { hello: hello.clone(), caller: caller.clone(), log: String::new() })
    }
}

impl Decoder for Function {
    fn hello(&mut self) -> Answer<Hello> {
        Ok(self.hello.clone())
    }

    fn forward(&mut self, request: &Forward, record: &mut Record) -> Answer<()> {
        let records;
        (records, self.log) = self.caller.forward(request);
        records?.iter().for_each(|(&place, values)| record(place, values));
        Ok(())
    }

    fn take_log(&mut self) -> String {
        std::mem::take(&mut self.log)
    }
}

/// `forward` returns a status as in the protocol, the records, a message, and a traceback.
fn call(forward: &Bound<PyAny>, request: &Forward) -> PyResult<Reply> {
    let reply = forward.call1((request.model.as_os_str(), &request.chunks))?;
    let (status, records, message, log): (String, NamedBytes, String, String) = reply.extract()?;
    let answer = match status.as_str() {
        "ok" => Ok(values::records(records)?),
        "unsupported" => Err(Failure::Unsupported(message)),
        _ => Err(Failure::Error(message)),
    };
    Ok((answer, log))
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "each must be a text or a list of token ids")]
pub enum GivenPrompt {
    Text(String),
    Ids(Vec<u32>),
}

#[derive(Deserialize)]
struct OwnModel {
    model: Option<String>,
    prompts: Vec<GivenPrompt>,
    /// If transformers is the reference, the Python that has it.
    python: Option<PathBuf>,
    trusts_code: bool,
}

#[derive(Deserialize)]
struct Run {
    filters: Vec<String>,
    offline: bool,
    approximate: bool,
    require: Vec<String>,
}

impl Run {
    fn options(self) -> anyhow::Result<Options> {
        let mut options = Options::default();
        (options.selection.filters, options.selection.offline) = (self.filters, self.offline);
        options.approximate = self.approximate;
        for name in self.require {
            options.require.push(name.parse().map_err(|why| anyhow!("require {name:?}: {why}"))?);
        }
        Ok(options)
    }
}

/// The cases, with the models that have been made ready for them.
#[pyclass(frozen)]
pub struct Suite(Arc<samebits_suite::Suite>);

#[pymethods]
impl Suite {
    #[new]
    fn new(py: Python, own_model: &str) -> PyResult<Suite> {
        let OwnModel { model, prompts, python, trusts_code } = values::options(own_model)?;
        let suite = worker::run(py, move |caller| {
            let Some(model) = model else {
                ensure!(
                    prompts.is_empty(),
                    "prompts are for a model of your own; give `model` too"
                );
                return Ok(samebits_suite::Suite::builtin()?);
            };
            let mut plan = ModelPlan::new(Source::parse(&model)?);
            plan.reference =
                python.map(|it| samebits::reference(it, trusts_code, None)).transpose()?;
            plan.prompts.extend(prompts.into_iter().map(|prompt| match prompt {
                GivenPrompt::Text(text) => Prompt::Text(text),
                GivenPrompt::Ids(ids) => Prompt::Ids(ids),
            }));
            let mut suite = samebits_suite::Suite::for_model(&plan)?;
            expect(&mut suite, &Selection::default(), &|_| caller.stop_if_left())?;
            Ok(suite)
        })?;
        Ok(Suite(Arc::new(suite)))
    }

    /// The names of the chosen cases that a function from ids to logits can be judged on.
    fn cases(&self, declared: &str, run: &str) -> PyResult<Vec<String>> {
        let hello = values::options::<Declared>(declared)?.hello().map_err(raised)?;
        let options = values::options::<Run>(run)?.options().map_err(raised)?;
        let cases = options.selection.cases(&self.0).map_err(|error| raised(error.into()))?;
        let is_asked = |case: &Case| case.is_of_logits(&hello, options.approximate);
        Ok(cases.into_iter().filter(is_asked).map(|case| case.name).collect())
    }

    /// `rerun` is the call that runs one case, with `{}` for the case's name.
    fn check(
        &self,
        forward: &Bound<PyAny>,
        declared: &str,
        run: &str,
        rerun: String,
    ) -> PyResult<Report> {
        let hello = values::options::<Declared>(declared)?.hello().map_err(raised)?;
        let mut options = values::options::<Run>(run)?.options().map_err(raised)?;
        let suite = Arc::clone(&self.0);
        worker::run_answering(
            forward.py(),
            |request| call(forward, request),
            move |caller| {
                options.cancel = Arc::clone(&caller.has_left);
                let decoder = || Function::decoder(&hello, &caller);
                let report = check(&suite, &decoder, &options, &|_| caller.stop_if_left())?;
                let pointers = Pointers {
                    prompt: ">>>",
                    rerun: &|case| rerun.replacen("{}", case, 1),
                    model: &|case| suite.keep_model(case),
                    replay: &|_, _| None,
                };
                let text = text::check::lines(&report, &pointers).plain();
                let html = report.to_html_with(&pointers)?;
                values::report(report.status, text, Some(html), &report)
            },
        )
    }
}

#[pyfunction]
pub fn probe(forward: &Bound<PyAny>, declared: &str) -> PyResult<Report> {
    let hello = values::options::<Declared>(declared)?.hello().map_err(raised)?;
    worker::run_answering(
        forward.py(),
        |request| call(forward, request),
        move |caller| {
            let decoder = Function::decoder(&hello, &caller);
            let found =
                fingerprint(decoder, &Options::default(), None, &|_| caller.stop_if_left())?;
            values::report(found.status, text::fingerprint::lines(&found).plain(), None, &found)
        },
    )
}
