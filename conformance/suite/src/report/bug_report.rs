//! A finding for the engine's maintainers, who have no samebits.

use std::path::Path;

use samebits_protocol::Hello;
use serde_json::{Value, json};

use super::page::render;
use crate::{Error, Explanation};

/// So many logits are shown, the furthest off first.
const SHOWN: usize = 5;

pub(crate) struct BugReport<'a> {
    pub found: &'a Explanation,
    pub hello: &'a Hello,
    /// Of its files.
    pub name: &'a str,
    /// From the report's folder.
    pub model: &'a Path,
    pub config: &'a Value,
    /// The parts of the model that are not off, unless it is as it was given.
    pub live: Option<Vec<String>>,
    /// The expected ones for the last token, and the decoder's.
    pub logits: Option<[&'a [f32]; 2]>,
}

/// Somebody else's text as code, which Markdown shows as it is.
fn as_code(text: &str) -> String {
    format!("`{}`", samebits_files::inert(text, &[]).replace('`', "'"))
}

impl BugReport<'_> {
    /// Tokens, each with the expected value and the decoder's.
    fn worst_logits(&self) -> Vec<(usize, f32, f32)> {
        let Some([expected, found]) = self.logits else { return Vec::new() };
        let is_server = self.hello.server.is_some();
        let total =
            if is_server { expected.iter().map(|it| it.exp()).sum::<f32>().ln() } else { 0.0 };
        let given = (0..found.len()).filter(|&it| !is_server || found[it] != f32::NEG_INFINITY);
        let mut all = Vec::from_iter(given.map(|it| (it, expected[it] - total, found[it])));
        all.sort_by(|a, b| (b.1 - b.2).abs().total_cmp(&(a.1 - a.2).abs()));
        all.truncate(SHOWN);
        all
    }

    fn context(&self) -> Value {
        let (smallest, logits) = (self.found.smallest.as_ref(), self.worst_logits());
        let is_gguf = samebits_checkpoint::is_gguf(self.model)
            || self.model.extension().is_some_and(|it| it == "gguf");
        let folder = self.model.parent().filter(|_| is_gguf).unwrap_or(self.model);
        let lines = |text: &str| Vec::from_iter(text.lines().map(String::from));
        json!({
            "headline": self.found.headline(),
            "engine": as_code(&self.hello.name),
            "precision": self.hello.precision,
            "name": self.name,
            "smallest": smallest,
            "failure": smallest.map(|it| as_code(&it.failure)),
            "stderr": smallest.map(|it| lines(&it.stderr)),
            "chunks": smallest.map(|it| format!("{:?}", it.chunks)),
            "detours": smallest.map(|it| it.detours_in_words()),
            "batch": smallest.filter(|it| !it.batch.is_empty()).map(|it| format!("{:?}", it.batch)),
            "earlier": smallest.and_then(|it| it.earlier.as_ref()).map(|it| format!("{:?}", it.chunks)),
            "ids": smallest.map(|it| format!("{:?}", it.chunks.concat())),
            "model": as_code(&self.model.display().to_string()),
            "folder": json!(folder).to_string(),
            "gguf": self.model.file_name().filter(|_| is_gguf).map(|it| json!(it.to_string_lossy()).to_string()),
            "config": lines(&format!("{:#}", self.config)),
            "live": self.live,
            "are_logprobs": self.hello.server.is_some(),
            "logits": Vec::from_iter(logits.iter().map(|it| [it.0.to_string(), format!("{:?}", it.1), format!("{:?}", it.2)])),
            "tokens": format!("{:?}", if logits.is_empty() { vec![0, 1, 2] } else { logits.iter().map(|it| it.0).collect() }),
        })
    }

    pub fn markdown(&self) -> Result<String, Error> {
        render("bug_report.md", self.context())
    }

    pub fn script(&self) -> Result<String, Error> {
        render("bug_report.py.txt", self.context())
    }
}
