//! How to run, and how a run reports its progress.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use samebits_protocol::{EngineKind, Integers, Precision, Quantised};

use super::known::KnownFailures;
use crate::Level;
use crate::Selection;
use crate::report::Demands;

/// How to run. The default is every case that is not opt-in, bit for bit.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Which cases.
    pub selection: Selection,
    /// Levels that must be reached. In an approximate run, each of their cases that can be judged
    /// must pass.
    pub require: Vec<Level>,
    /// The fewest cases that must pass. With 0, most of those that the decoder declares must be judged.
    pub min_passed: usize,
    /// Whether an optional case can fail the run.
    pub strict: bool,
    /// Accept differences that rounding explains. This is not conformance.
    pub approximate: bool,
    /// Hold the decoder to this precision, whatever it declares.
    pub precision: Option<Precision>,
    /// What the decoder may quantise, whatever it declares. `None` forbids it. What is not listed is
    /// taken from the decoder's word, or else recognised.
    pub quantisation: BTreeMap<Quantised, Option<Integers>>,
    /// Which of our engines computes what the decoder is compared with.
    pub engine: EngineKind,
    /// Leave failures undiagnosed.
    pub skip_diagnosis: bool,
    /// The most requests that one finding may take, with a model for every three. `None` allows 300.
    pub budget: Option<usize>,
    /// Where findings are kept, as a folder of vectors. By default each has its own in the user's cache.
    pub save: Option<std::path::PathBuf>,
    /// Cases that are expected to go wrong.
    pub known_failures: KnownFailures,
    /// For each request. `None` allows 30 s, and more for a large model.
    pub timeout: Option<Duration>,
    /// How many decoders to run at once, memory allowing; 0 counts as 1.
    pub jobs: usize,
    /// Once set, the remaining cases are not run.
    pub cancel: Arc<AtomicBool>,
}

impl Options {
    pub(crate) fn requests_for_a_finding(&self) -> usize {
        self.budget.unwrap_or(300)
    }

    /// Two builds get the same files, so these need not have the bits of the folder's model.
    pub(crate) fn of_builds(&self) -> Options {
        Options { approximate: true, ..self.clone() }
    }

    pub(crate) fn demands(&self) -> Demands<'_> {
        let Options { min_passed, strict, approximate, .. } = *self;
        Demands {
            selection: &self.selection,
            levels: &self.require,
            min_passed,
            strict,
            approximate,
        }
    }
}

/// Where a run has got to.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// Steps finished.
    pub done: usize,
    /// Steps in all.
    pub total: usize,
    /// The step that is starting.
    pub now: &'a str,
    /// Something that should not wait for the report.
    pub warning: Option<&'a str>,
}

impl<'a> Progress<'a> {
    /// `done` of `total` steps, with `now` starting.
    pub fn new(done: usize, total: usize, now: &'a str) -> Self {
        Progress { done, total, now, warning: None }
    }
}
