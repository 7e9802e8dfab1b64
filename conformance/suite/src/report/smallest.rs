//! The smallest case that shows a fault.

use std::path::PathBuf;

use samebits_diagnose::read_back::ReadBack;
use samebits_protocol::{Detour, DetourKind};
use serde::Serialize;

use super::words::plural;

/// A longer request is shown by the lengths of its chunks.
const SHOWN_IDS: usize = 24;

/// A need, and what was changed in the smallest case to do without it. The decoder then passed.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Twin {
    pub need: String,
    pub passes_with: String,
}

/// A request that goes before the smallest case's own.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Request {
    pub model: Option<PathBuf>,
    pub chunks: Vec<Vec<u32>>,
}

/// Which checkpoints of the reference's family would meet a fault, the likeliest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    /// It needs no change to the config that the family's class or the user gave, but for its sizes.
    Plain,
    /// It needs only keys in which the checkpoints of one family often differ.
    UsualKeys,
    /// It needs some other key.
    RareKeys,
}

impl Reach {
    pub(crate) fn in_words(self) -> &'static str {
        match self {
            Reach::Plain => "the plain model, with no key changed",
            Reach::UsualKeys => "a setting that published checkpoints often change",
            Reach::RareKeys => "a setting that published checkpoints seldom change",
        }
    }
}

/// A failure, made as simple as it can be while the decoder still fails it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Smallest {
    /// What the fault needs.
    pub needs: Vec<String>,
    /// The part of the pass that it lies in.
    pub block: String,
    /// With a reference's generated models, which checkpoints would meet it.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reach: Option<Reach>,
    /// The model's `model_type`.
    pub family: String,
    /// The model's folder or GGUF file, which outlives the run. `None` if it could not be written.
    pub model: Option<PathBuf>,
    /// The request.
    pub chunks: Vec<Vec<u32>>,
    /// If it needs a rewind or a fork, those.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub detours: Vec<Detour>,
    /// If it needs a batch, all its sequences, with that one among them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub batch: Vec<Vec<Vec<u32>>>,
    /// If it needs an earlier request, that one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub earlier: Option<Request>,
    /// How the decoder fails it.
    pub failure: String,
    /// The end of what the decoder logged, if it gave no logits.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub stderr: String,
    /// The evidence for each need.
    pub twins: Vec<Twin>,
    /// What the decoder did there, beside what it should have done.
    #[doc(hidden)]
    pub read_back: Vec<ReadBack>,
    /// How many requests the finding took.
    pub requests: usize,
    /// How many new models those went to.
    pub models: usize,
    /// Whether the budget ran out, so that a smaller case may fail too, and needs may be missing.
    pub exhausted: bool,
    /// A Markdown report for the decoder's maintainers.
    pub report: Option<PathBuf>,
    /// The folder of vectors that has it, and its name there.
    #[serde(skip)]
    pub vectors: Option<(PathBuf, String)>,
    /// Why its files could not be written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unkept: Option<String>,
}

fn in_words(chunks: &[Vec<u32>]) -> String {
    match chunks.iter().map(Vec::len).sum() {
        ..=SHOWN_IDS => format!("{chunks:?}"),
        _ => format!(
            "{} tokens",
            Vec::from_iter(chunks.iter().map(|it| it.len().to_string())).join(" + ")
        ),
    }
}

impl Smallest {
    /// The needs on one line.
    pub fn needs_in_words(&self) -> String {
        match &self.needs[..] {
            [] if self.exhausted => "not known".into(),
            [] => "nothing that could be taken away".into(),
            all => all.join("; "),
        }
    }

    /// Such as "before chunk 1, feed [5] and rewind it".
    pub(crate) fn detours_in_words(&self) -> Vec<String> {
        let words = |Detour { chunk, kind, kept, tokens }: &Detour| match (kind, kept) {
            (DetourKind::Fork, _) => format!(
                "before chunk {chunk}, fork, feed {tokens:?} to the original, and go on with the copy"
            ),
            (_, 0) => format!("before chunk {chunk}, feed {tokens:?} and rewind that"),
            _ => format!(
                "after the first {} of chunk {chunk}, feed {tokens:?} in the same call, and rewind that",
                plural(*kept, "token")
            ),
        };
        self.detours.iter().map(words).collect()
    }

    /// Such as "chunks [[5, 9], [7]]".
    pub(crate) fn request_in_words(&self) -> String {
        let mut words = format!("chunks {}", in_words(&self.chunks));
        if !self.batch.is_empty() {
            words += &format!(
                ", in the batch {}",
                Vec::from_iter(self.batch.iter().map(|it| in_words(it))).join(" ")
            );
        }
        words.extend(self.detours_in_words().iter().map(|it| format!(" ({it})")));
        words.extend(self.earlier.iter().map(|it| format!(", after {}", in_words(&it.chunks))));
        words
    }

    /// Each line of the report with its label, which is empty where it goes on with the last.
    pub(crate) fn rows(&self) -> Vec<(&'static str, String)> {
        let mut rows = vec![("Needs", self.needs_in_words()), ("Lies in", self.block.clone())];
        rows.extend(self.reach.map(|it| ("Met by", it.in_words().into())));
        rows.push((
            "Smallest",
            format!("{}, on this {} model:", self.request_in_words(), self.family),
        ));
        rows.extend(self.model.iter().map(|it| ("", it.display().to_string())));
        rows.extend(
            self.unkept.iter().map(|why| ("", format!("Its files could not be written: {why}"))),
        );
        rows.push(("", self.failure.clone()));
        if self.exhausted {
            let (requests, models) =
                (plural(self.requests, "request"), plural(self.models, "model"));
            rows.push(("", format!("The budget ran out after {requests} and {models}. A smaller case may fail too, and needs may be missing.")));
        }
        rows.extend(
            self.read_back
                .iter()
                .flat_map(|it| [("Found", it.found.clone()), ("Expected", it.expected.clone())]),
        );
        rows
    }
}
