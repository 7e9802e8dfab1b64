//! Two builds as one decoder. Each request goes to both, and what differs is kept.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use samebits_decoder::{Place, Stage};
use samebits_diagnose::Records;
use samebits_dump::{Diff, Dump, Writer, diff, variety};
use samebits_files::Scratch;
use samebits_protocol::{
    Answer, Batch, Capability, Decoder, Failure, Forward, Generate, Hello, Op, Record, Task,
    Witness,
};

use crate::Options;
use crate::run::format::InItsFormat;
use crate::run::observe::chunk_ends;

pub const NAMES: [&str; 2] = ["A", "B"];

/// How the two builds met one request.
pub enum Exchange {
    /// At least one gave no answer.
    Unanswered([Option<Failure>; 2]),
    Pass(Box<Pass>),
    Op(Box<Op>, [Vec<f32>; 2]),
    Generated(Generate, [Vec<u32>; 2]),
    /// What the values are, and each build's.
    Words(&'static str, [Vec<String>; 2]),
}

/// One sequence of a `forward` or a `batch`.
pub struct Pass {
    pub model: PathBuf,
    pub chunks: Vec<Vec<u32>>,
    pub diff: Diff,
    /// At the ends of the chunks.
    pub logits: [Records; 2],
    pub of_a: Shown,
}

/// What one build was asked for, and what it wrote.
pub struct Shown {
    pub stages: Vec<Stage>,
    pub records: BTreeMap<Place, Outline>,
}

pub struct Outline {
    pub len: usize,
    pub variety: usize,
}

/// What the pair has seen, shared with whoever judges it.
#[derive(Default)]
pub struct Transcript {
    pub hellos: [Hello; 2],
    pub exchanges: Vec<Exchange>,
}

pub struct Pair {
    builds: [InItsFormat; 2],
    transcript: Rc<RefCell<Transcript>>,
}

/// One build's records of one sequence. They may be too many for the memory.
struct Recording {
    dump: Dump,
    logits: Records,
    shown: Shown,
    _folder: Scratch,
}

type Sink<'a> = dyn FnMut(usize, Place, &[f32]) + 'a;

fn of_runner(error: impl std::fmt::Display) -> Failure {
    Failure::Unavailable(format!("cannot keep the records to compare them: {error}"))
}

/// Keeps those of the records from `ask` that were asked for.
fn record(
    sequences: &[Vec<Vec<u32>>],
    stages: &[Stage],
    ask: impl FnOnce(&mut Sink) -> Answer<()>,
) -> Answer<Vec<Recording>> {
    let mut open = Vec::new();
    for chunks in sequences {
        let folder = Scratch::new().map_err(of_runner)?;
        let writer = Writer::scratch(&folder.path().join("dump")).map_err(of_runner)?;
        let shown = Shown { stages: stages.into(), records: BTreeMap::new() };
        open.push((folder, writer, Records::new(), shown, Vec::from_iter(chunk_ends(chunks))));
    }
    ask(&mut |index, place, values| {
        let Some((_, writer, logits, shown, ends)) = open.get_mut(index) else { return };
        let is_end = ends.binary_search(&place).is_ok();
        logits.extend(is_end.then(|| (place, values.into())));
        if is_end || stages.contains(&place.stage()) {
            writer.record(place, values);
            shown.records.insert(place, Outline { len: values.len(), variety: variety(values) });
        }
    })?;
    let finish = |(folder, writer, logits, shown, _): (Scratch, Writer, Records, _, _)| {
        let dump = writer.finish().and_then(|()| Dump::open(&folder.path().join("dump")));
        match logits.is_empty() {
            true => Err(Failure::Error("it wrote none of the logits".into())),
            false => {
                Ok(Recording { dump: dump.map_err(of_runner)?, logits, shown, _folder: folder })
            }
        }
    };
    open.into_iter().map(finish).collect()
}

fn declared(hello: &Hello, capabilities: &[Capability]) -> Answer<()> {
    match capabilities.iter().any(|it| hello.capabilities.contains(it)) {
        true => Ok(()),
        false => Err(Failure::Unsupported(format!("it does not declare `{}`", capabilities[0]))),
    }
}

pub fn words<T: ToString>(values: &[T]) -> Vec<String> {
    values.iter().map(T::to_string).collect()
}

impl Pair {
    pub fn new(
        builds: [Box<dyn Decoder>; 2],
        options: &Options,
    ) -> (Pair, Rc<RefCell<Transcript>>) {
        let (builds, transcript) =
            (builds.map(|it| InItsFormat::new(it, true, options.precision)), Rc::default());
        (Pair { builds, transcript: Rc::clone(&transcript) }, transcript)
    }

    fn note(&self, exchange: Exchange) {
        self.transcript.borrow_mut().exchanges.push(exchange);
    }

    fn both<T>(&mut self, ask: impl Fn(&mut dyn Decoder, &Hello) -> Answer<T>) -> Answer<[T; 2]> {
        let hellos = self.transcript.borrow().hellos.clone();
        match [0, 1].map(|side| ask(&mut self.builds[side], &hellos[side])) {
            [Ok(a), Ok(b)] => Ok([a, b]),
            [Err(failure), other] => {
                self.note(Exchange::Unanswered([Some(failure.clone()), other.err()]));
                Err(failure)
            }
            [Ok(_), Err(failure)] => {
                self.note(Exchange::Unanswered([None, Some(failure.clone())]));
                Err(failure)
            }
        }
    }

    /// Notes each sequence, and hands A's logits on.
    fn compare(
        &self,
        (model, sequences): (&Path, &[Vec<Vec<u32>>]),
        [a, b]: [Vec<Recording>; 2],
        record: &mut Sink,
    ) -> Answer<()> {
        for (index, ((a, b), chunks)) in a.into_iter().zip(b).zip(sequences).enumerate() {
            let diff = diff(&a.dump, &b.dump, None, &chunks.concat()).map_err(of_runner)?;
            a.logits.iter().for_each(|(&place, values)| record(index, place, values));
            let (model, chunks, logits) = (model.into(), chunks.clone(), [a.logits, b.logits]);
            self.note(Exchange::Pass(Box::new(Pass {
                model,
                chunks,
                diff,
                logits,
                of_a: a.shown,
            })));
        }
        Ok(())
    }

    fn list<T: ToString>(
        &mut self,
        (what, capability): (&'static str, Capability),
        ask: impl Fn(&mut dyn Decoder) -> Answer<Vec<T>>,
    ) -> Answer<Vec<T>> {
        let [a, b] =
            self.both(|build, hello| declared(hello, &[capability]).and_then(|()| ask(build)))?;
        self.note(Exchange::Words(what, [words(&a), words(&b)]));
        Ok(a)
    }
}

impl Decoder for Pair {
    /// Whatever either declares is asked, so that a lack in the other shows.
    fn hello(&mut self) -> Answer<Hello> {
        let [a, b] = [0, 1].map(|side| {
            self.builds[side].hello().map_err(|failure| {
                let why = format!("build {}: {failure}", NAMES[side]);
                match failure {
                    Failure::Crashed(_) => Failure::Crashed(why),
                    Failure::TimedOut(_) => Failure::TimedOut(why),
                    Failure::Error(_) => Failure::Error(why),
                    _ => Failure::BrokeProtocol(why),
                }
            })
        });
        let (a, b) = (a?, b?);
        let mut either = Hello::new("", &[&a.capabilities[..], &b.capabilities].concat());
        either.precision = a.precision.coarser(b.precision);
        // A promise of invariance is not needed to compare the answers to those requests.
        let of_forward = [
            Capability::InvariantRepeat,
            Capability::InvariantThreads,
            Capability::InvariantChunks,
        ];
        either.capabilities.extend(
            declared(&either, &[Capability::Forward]).map(|()| of_forward).into_iter().flatten(),
        );
        either
            .capabilities
            .extend(declared(&either, &[Capability::Batch]).map(|()| Capability::InvariantBatch));
        either.ops = [&a.ops[..], &b.ops].concat();
        if !(a.stages.is_empty() && b.stages.is_empty()) {
            either.stages = samebits_checkpoint::stages().into();
        }
        self.transcript.borrow_mut().hellos = [a, b];
        Ok(either)
    }

    fn forward(&mut self, request: &Forward, see: &mut Record) -> Answer<()> {
        let sequences = std::slice::from_ref(&request.chunks);
        let hellos = self.transcript.borrow().hellos.clone();
        let has_all = |hello: &Hello| {
            samebits_checkpoint::stages().iter().all(|&it| !it.in_cis2() || hello.has_stage(it))
        };
        let every_logit = hellos.iter().all(has_all);
        let recordings = self.both(|build, hello| {
            declared(hello, &[Capability::Forward])?;
            let mut request = request.clone();
            request
                .stages
                .retain(|&it| if it == Stage::Logits { every_logit } else { hello.has_stage(it) });
            record(sequences, &request.stages, |sink| {
                build.forward(&request, &mut |place, values| sink(0, place, values))
            })
        })?;
        self.compare((&request.model, sequences), recordings, &mut |_, place, it| see(place, it))
    }

    fn batch(&mut self, request: &Batch, see: &mut Sink) -> Answer<()> {
        let recordings = self.both(|build, hello| {
            declared(hello, &[Capability::Batch, Capability::InvariantBatch])?;
            record(&request.sequences, &[], |sink| build.batch(request, sink))
        })?;
        self.compare((&request.model, &request.sequences), recordings, see)
    }

    fn generate(&mut self, request: &Generate) -> Answer<Vec<u32>> {
        let [a, b] = self.both(|build, hello| {
            declared(hello, &[Capability::Generate]).and_then(|()| build.generate(request))
        })?;
        self.note(Exchange::Generated(request.clone(), [a.clone(), b]));
        Ok(a)
    }

    fn witness(&mut self, request: &Generate) -> Answer<Witness> {
        let [a, b] = self.both(|build, hello| {
            declared(hello, &[Capability::Witness]).and_then(|()| build.witness(request))
        })?;
        let digests = |it: &Witness| vec![it.witness.to_lowercase(), it.argmax.to_lowercase()];
        self.note(Exchange::Words("generated", [words(&a.token_ids), words(&b.token_ids)]));
        self.note(Exchange::Words("digests", [digests(&a), digests(&b)]));
        Ok(a)
    }

    fn tokenize(&mut self, model: &Path, text: &str) -> Answer<Vec<u32>> {
        self.list(("tokenized", Capability::Tokenize), |build| build.tokenize(model, text))
    }

    fn op(&mut self, op: &Op) -> Answer<Vec<f32>> {
        let [a, b] =
            self.both(|build, hello| match hello.ops.iter().any(|it| it == op.name()) {
                true => build.op(op),
                false => Err(Failure::Unsupported(format!("it does not declare `{}`", op.name()))),
            })?;
        self.note(Exchange::Op(Box::new(op.clone()), [a.clone(), b]));
        Ok(a)
    }

    fn train(&mut self, task: &Task) -> Answer<Vec<i32>> {
        self.list(("trained", Capability::Training), |build| build.train(task))
    }

    fn set_timeout(&mut self, timeout: Duration) {
        self.builds.iter_mut().for_each(|build| build.set_timeout(timeout));
    }

    fn take_log(&mut self) -> String {
        let logs = NAMES.into_iter().zip(self.builds.each_mut().map(InItsFormat::take_log));
        let marked = |(name, log): (&str, String)| {
            Vec::from_iter(log.lines().map(|line| format!("{name}: {line}\n")))
        };
        logs.flat_map(marked).collect()
    }
}
