//! `diagnose`, on records that Python has taken from a model.

use anyhow::anyhow;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use samebits_checkpoint::Error::{Invalid, Unsupported};
use samebits_checkpoint::Source;
use samebits_diagnose::{Error, Options};
use samebits_suite::text::diagnosis::{lines, page, standings, worst};
use samebits_suite::text::modules::ModulePass;
use serde::Deserialize;

use crate::values::{self, NamedBytes, Report};
use crate::worker;

#[derive(Deserialize)]
struct Pass {
    name: String,
    checkpoint: String,
    ids: Vec<u32>,
    precision: String,
}

/// Raises an error that shows the way out, if our engine refuses the checkpoint.
#[pyfunction]
pub fn require_family(py: Python, checkpoint: String) -> PyResult<()> {
    worker::run(py, move |_| match Source::parse(&checkpoint)?.open() {
        Err(why @ (Invalid { .. } | Unsupported { .. })) => Err(anyhow!(
            "{why}. To compare the model with transformers instead, module by module, pass \
             reference=\"transformers\""
        )),
        other => Ok(other.map(drop)?),
    })
}

/// `arrays` has the values of each of the pass's crossings, and then the logits of both sides.
#[pyfunction]
pub fn diagnose_modules(py: Python, arrays: Vec<Bound<PyBytes>>, pass: &str) -> PyResult<Report> {
    let (mut pass, mut arrays) =
        (values::options::<ModulePass>(pass)?, arrays.iter().map(values::floats));
    pass.crossings.iter_mut().zip(&mut arrays).for_each(|(it, values)| it.values = values);
    pass.logits.iter_mut().zip(arrays).for_each(|(it, values)| *it = values);
    worker::run(py, move |caller| {
        let (page, found) = pass.judge(&|| caller.stop_if_left());
        let html = page.to_html(&Default::default())?;
        values::report(page.conclusion.status, lines(&page).plain(), Some(html), &page.json(&found))
    })
}

#[pyfunction]
pub fn diagnose(py: Python, records: NamedBytes, pass: &str) -> PyResult<Report> {
    let (mut records, pass) = (values::records(records)?, values::options::<Pass>(pass)?);
    worker::run(py, move |caller| {
        let (source, mut options) = (Source::parse(&pass.checkpoint)?, Options::default());
        (options.token_ids, options.precision) = (pass.ids, values::precision(&pass.precision)?);
        (options.folder, options.faults_only) = (Some(source.fetch()?), true);
        let (model, _) = source.open()?.load()?;
        // A hook cannot tell that a step does nothing, as RoPE does in some layers.
        records.retain(|&place, _| place.stage().in_cis2() || model.graph().node(place).is_some());

        let source = samebits_diagnose::Source::Memory(&records);
        let passes = samebits_diagnose::diagnose_passes(source, &model, &options, &|_, _| {
            caller.stop_if_left()
        });
        let passes = passes.map_err(|error| match error {
            Error::OtherModel(why) => anyhow!("the stages do not fit {}: {why}", pass.checkpoint),
            other => other.into(),
        })?;
        let (diagnosis, conclusion) =
            (&passes[worst(&passes)], standings(&passes, true).into_iter().collect());
        let page = page(&pass.name, (diagnosis, ""), conclusion, true);
        let html = page.to_html(&diagnosis.spread)?;
        values::report(
            page.conclusion.status,
            lines(&page).plain(),
            Some(html),
            &page.json(diagnosis),
        )
    })
}
