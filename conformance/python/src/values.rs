//! What crosses between Python and Rust.

use anyhow::{Context, anyhow};
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use samebits_checkpoint::place_named;
use samebits_diagnose::Records;
use samebits_protocol::Precision;
use samebits_suite::Status;
use serde::de::DeserializeOwned;

pyo3::import_exception!(samebits, Error);

/// A report's exit code, its text, its HTML page if it has one, and its JSON.
pub type Report = (u8, String, Option<String>, String);

pub type NamedBytes<'py> = Vec<(String, Bound<'py, PyBytes>)>;

pub fn raised(error: anyhow::Error) -> PyErr {
    Error::new_err(format!("{error:#}"))
}

pub fn report(
    status: Status,
    text: String,
    html: Option<String>,
    data: &impl serde::Serialize,
) -> anyhow::Result<Report> {
    Ok((status as u8, text, html, serde_json::to_string(data)?))
}

pub fn options<T: DeserializeOwned>(json: &str) -> PyResult<T> {
    let parsed = serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json));
    parsed.map_err(|error| {
        let why = error.inner().to_string();
        Error::new_err(format!(
            "{}: {}",
            error.path(),
            why.split(" at line ").next().unwrap_or(&why)
        ))
    })
}

pub fn precision(name: &str) -> anyhow::Result<Precision> {
    name.parse().map_err(|why| anyhow!("precision {name:?}: {why}"))
}

pub fn floats(bytes: &Bound<PyBytes>) -> Vec<f32> {
    bytes.as_bytes().as_chunks().0.iter().map(|&it| f32::from_le_bytes(it)).collect()
}

pub fn records(named: NamedBytes) -> PyResult<Records> {
    let record = |(name, bytes): (String, Bound<PyBytes>)| {
        let stage = name.split_once('.').map_or("", |(_, stage)| stage);
        let place = place_named(&name).with_context(|| {
            format!("{stage:?} is no stage (spec/dump.md). One in a layer needs its number, from a * in the module's name or as in L0.ln1")
        })?;
        Ok((place, floats(&bytes)))
    };
    named.into_iter().map(record).collect::<anyhow::Result<_>>().map_err(raised)
}
