//! An inexact engine, with mutants or with faults that no list has.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use samebits_checkpoint::Checkpoint;
use samebits_decoder::{Model, Reference, Spec};
use samebits_diagnose::mutants::{Mutant, mutated};
use samebits_protocol::{
    Answer, Batch, Capability, Decoder, EngineDecoder, Failure, Forward, Hello, Precision, Record,
};
use samebits_suite::{FuzzPlan, Options, Report, Smallest, Suite, check, fuzz};
use tempfile::TempDir;

/// What an engine has been asked.
#[derive(Default)]
pub struct Asked {
    pub requests: usize,
    pub models: HashSet<PathBuf>,
}

#[derive(Clone, Copy)]
pub struct Engine {
    pub mutants: &'static [&'static str],
    /// Changes a model as it is loaded. It takes the place of the mutants.
    pub load: Option<fn(&mut Model)>,
    /// May change a request, or fail it.
    pub request: fn(&mut Forward) -> Answer<()>,
    pub has_stages: bool,
}

pub const HONEST: Engine =
    Engine { mutants: &[], load: None, request: |_| Ok(()), has_stages: false };

struct Running {
    engine: Engine,
    inner: Box<dyn Decoder>,
    asked: &'static Mutex<Asked>,
}

fn in_bf16(values: &[f32]) -> Vec<f32> {
    values.iter().map(|&x| half::bf16::from_f32(x).to_f32()).collect()
}

impl Decoder for Running {
    fn hello(&mut self) -> Answer<Hello> {
        use Capability::*;
        let mut hello = self.inner.hello()?;
        let others =
            [Generate, Witness, InvariantRepeat, InvariantThreads, InvariantChunks, InvariantBatch];
        hello.capabilities.retain(|it| !others.contains(it));
        hello.stages.retain(|_| self.engine.has_stages);
        hello.precision = Precision::Bf16;
        Ok(hello)
    }

    fn forward(&mut self, request: &Forward, record: &mut Record) -> Answer<()> {
        let (mut asked, mut request) = (self.asked.lock().unwrap(), request.clone());
        asked.requests += 1;
        asked.models.insert(request.model.clone());
        (self.engine.request)(&mut request)?;
        self.inner.forward(&request, &mut |place, values| record(place, &in_bf16(values)))
    }

    fn batch(
        &mut self,
        request: &Batch,
        record: &mut dyn FnMut(usize, samebits_decoder::Place, &[f32]),
    ) -> Answer<()> {
        for (index, chunks) in request.sequences.iter().enumerate() {
            let alone = Forward::new(&request.model, chunks.clone());
            self.forward(&alone, &mut |place, values| record(index, place, values))?;
        }
        Ok(())
    }
}

/// A run, with the folder of its findings.
pub struct Run {
    pub report: Report,
    pub asked: Asked,
    pub saved: TempDir,
}

impl Run {
    /// The smallest case of its one finding.
    #[track_caller]
    pub fn smallest(&self) -> &Smallest {
        assert_eq!(self.report.explanations.len(), 1, "{:#?}", self.report.explanations);
        self.report.explanations[0].smallest.as_ref().unwrap()
    }

    pub fn headlines(&self) -> Vec<String> {
        self.report.explanations.iter().map(|it| it.headline()).collect()
    }
}

pub fn config_of(request: &Forward) -> samebits_decoder::Config {
    Checkpoint::open(&request.model, None).unwrap().config().clone()
}

impl Engine {
    pub fn with(mutants: &'static [&'static str]) -> Engine {
        Engine { mutants, ..HONEST }
    }

    fn start(self, asked: &'static Mutex<Asked>) -> Box<dyn Decoder> {
        let inner = match self.load {
            None => {
                mutated(&Vec::from_iter(self.mutants.iter().map(|it| Mutant::named(it).unwrap())))
            }
            Some(change) => {
                Box::new(EngineDecoder::new("unlisted", Spec, 1, move |folder: &Path| {
                    let (mut model, files) =
                        Checkpoint::open(folder, None)?.load().map_err(Failure::from)?;
                    change(&mut model);
                    Ok((Box::new(Reference::new(model)) as _, files))
                }))
            }
        };
        Box::new(Running { engine: self, inner, asked })
    }

    pub fn run(
        self,
        adjust: impl FnOnce(&mut Options),
        run: impl FnOnce(&(dyn Fn() -> Box<dyn Decoder> + Sync), &Options) -> Report,
    ) -> Run {
        let (asked, saved, mut options) =
            (&*Box::leak(Box::default()), TempDir::new().unwrap(), Options::default());
        (options.approximate, options.save) = (true, Some(saved.path().into()));
        adjust(&mut options);
        let report = run(&|| self.start(asked), &options);
        Run { report, asked: std::mem::take(&mut asked.lock().unwrap()), saved }
    }

    pub fn check_on(self, suite: &Suite, adjust: impl FnOnce(&mut Options)) -> Run {
        self.run(adjust, |decoder, options| check(suite, decoder, options, &|_| ()).unwrap())
    }

    pub fn check(self, filters: &[&str]) -> Run {
        let filters = filters.iter().map(|it| it.to_string()).collect();
        self.check_on(&Suite::builtin().unwrap(), |it| it.selection.filters = filters)
    }

    pub fn fuzz(self, family: &str, cases: usize) -> Run {
        let mut plan = FuzzPlan::default();
        (plan.families, plan.cases) = (vec![family.into()], cases);
        self.run(|_| (), |decoder, options| fuzz(&plan, decoder, None, options, &|_| ()).unwrap())
    }
}
