//! The in-tree engines as decoders.

use std::mem::replace;
use std::path::{Path, PathBuf};

use samebits_checkpoint::{Checkpoint, Tokenizer};
use samebits_decoder::{
    Engine, Error, FileHashes, Observer, Ops, Place, Reference, Spec, Stage, decode, generate,
};
use samebits_fast::{Fast, Options};

use crate::{
    Answer, Batch, Capability, Decoder, Detour, DetourKind, Failure, Forward, Generate, Hello, Op,
    Record, Task, Witness,
};

/// An engine, with the hashes of the files that it was loaded from.
pub type Loaded = (Box<dyn Engine>, FileHashes);

/// Which in-tree engine to use.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum EngineKind {
    /// The plain one.
    Reference,
    /// The one with SIMD and threads.
    Fast(Options),
}

impl Default for EngineKind {
    fn default() -> EngineKind {
        EngineKind::Fast(Options::default())
    }
}

impl EngineKind {
    /// Reads the checkpoint's weights into such an engine.
    pub fn load(self, checkpoint: Checkpoint) -> Result<Loaded, samebits_checkpoint::Error> {
        self.load_sendable(checkpoint).map(|(engine, files)| (engine as Box<dyn Engine>, files))
    }

    /// The same, as a type that can move to another thread.
    pub fn load_sendable(
        self,
        checkpoint: Checkpoint,
    ) -> Result<(Box<dyn Engine + Send>, FileHashes), samebits_checkpoint::Error> {
        Ok(match self {
            EngineKind::Reference => {
                let (model, files) = checkpoint.load()?;
                (Box::new(Reference::new(model)), files)
            }
            EngineKind::Fast(options) => {
                let (engine, files) = Fast::load(checkpoint, options)?;
                (Box::new(engine), files)
            }
        })
    }

    /// The engine as a decoder with every capability.
    pub fn decoder(self) -> Box<dyn Decoder> {
        self.decoder_with(|folder| Checkpoint::open(folder, None), 0)
    }

    /// The same for a source of expected answers, which opens each model with `open`. It is not under
    /// test, so it gives a tiny model only one thread.
    #[doc(hidden)]
    pub fn frugal_decoder(self, open: impl Fn(&Path) -> Opened + 'static) -> Box<dyn Decoder> {
        self.decoder_with(open, WEIGHTS_FOR_THREADS)
    }

    fn decoder_with(
        self,
        open: impl Fn(&Path) -> Opened + 'static,
        least_for_threads: usize,
    ) -> Box<dyn Decoder> {
        let EngineKind::Fast(mut options) = self else {
            let load = move |folder: &Path| Ok(self.load(open(folder)?)?);
            return Box::new(EngineDecoder::new("samebits reference", Spec, 1, load));
        };
        // Each request sets the threads, so loading starts none.
        let (name, threads) =
            (format!("samebits fast ({})", options.isa), replace(&mut options.threads, 1));
        let load = move |folder: &Path| Ok(EngineKind::Fast(options).load(open(folder)?)?);
        let decoder = EngineDecoder::new(&name, options.isa, threads, load);
        Box::new(EngineDecoder { least_for_threads, ..decoder })
    }
}

type Opened = Result<Checkpoint, samebits_checkpoint::Error>;

/// Below this many weights in its layers, more threads only wait for one another.
const WEIGHTS_FOR_THREADS: usize = 4_000_000;

type Load = dyn Fn(&Path) -> Answer<Loaded>;

/// Any [`Engine`] as a decoder. Single ops and the choice of tokens use the [`Ops`] given.
pub struct EngineDecoder<O> {
    name: String,
    ops: O,
    threads: usize,
    /// A model with fewer weights than this gets one thread.
    least_for_threads: usize,
    load: Box<Load>,
    engine: Option<(PathBuf, Loaded)>,
    tokenizer: Option<(PathBuf, Tokenizer)>,
}

impl<O: Ops> EngineDecoder<O> {
    /// `threads` is for requests that leave it open.
    pub fn new(
        name: &str,
        ops: O,
        threads: usize,
        load: impl Fn(&Path) -> Answer<Loaded> + 'static,
    ) -> Self {
        EngineDecoder {
            name: name.into(),
            ops,
            threads,
            least_for_threads: 0,
            load: Box::new(load),
            engine: None,
            tokenizer: None,
        }
    }

    /// The engine for a model, with no sequences, and the ops.
    pub fn engine(&mut self, model: &Path) -> Answer<(&mut Loaded, &O)> {
        let loaded = cached(&mut self.engine, model, &self.load)?;
        loaded.0.reset();
        let is_tiny = loaded.0.config().rough_size() < self.least_for_threads;
        loaded.0.set_threads(if is_tiny { 1 } else { self.threads });
        Ok((loaded, &self.ops))
    }
}

/// Keeps the last thing loaded, and drops it before loading another.
fn cached<'a, T>(
    slot: &'a mut Option<(PathBuf, T)>,
    path: &Path,
    load: impl FnOnce(&Path) -> Answer<T>,
) -> Answer<&'a mut T> {
    let kept = slot.take().filter(|(loaded, _)| loaded == path);
    let entry = kept.map_or_else(|| load(path).map(|value| (path.into(), value)), Ok)?;
    Ok(&mut slot.insert(entry).1)
}

struct Wanted<'a, 'r>(&'a [Stage], &'a mut Record<'r>);

impl Observer for Wanted<'_, '_> {
    fn wants(&self, stage: Stage) -> bool {
        self.0.contains(&stage)
    }

    fn see(&mut self, place: Place, values: &[f32]) {
        (self.1)(place, values);
    }
}

fn logits_after(positions: usize) -> Place {
    Place::new(positions - 1, 0, Stage::Logits)
}

/// Takes a detour from a sequence of so many `positions`, and returns what is left of its chunk.
fn after_detour<'a>(
    engine: &mut dyn Engine,
    detour: &Detour,
    positions: usize,
    chunk: &'a [u32],
) -> Answer<&'a [u32]> {
    let (kept, rest) = chunk
        .split_at_checked(detour.kept)
        .filter(|it| !it.1.is_empty())
        .ok_or_else(|| Failure::Error("a detour must leave some of its chunk".into()))?;
    match detour.kind {
        DetourKind::Rewind => {
            engine.save(0, &[positions + kept.len()]);
            engine.feed(&[kept, &detour.tokens].concat(), &mut ())?;
            engine.truncate(0, positions + kept.len())?;
            Ok(rest)
        }
        DetourKind::Fork => {
            engine.fork(0, 1)?;
            engine.feed(&detour.tokens, &mut ())?;
            engine.fork(1, 0)?;
            Ok(chunk)
        }
    }
}

impl<O: Ops> Decoder for EngineDecoder<O> {
    fn hello(&mut self) -> Answer<Hello> {
        let mut hello = Hello::new(&self.name, Capability::ALL);
        (hello.stages, hello.kv_cache) = (samebits_checkpoint::stages().into(), Some(true));
        hello.ops = Op::names().map(String::from).collect();
        Ok(hello)
    }

    fn forward(&mut self, request: &Forward, record: &mut Record) -> Answer<()> {
        let ((engine, _), _) = self.engine(&request.model)?;
        if let Some(threads) = request.threads {
            engine.set_threads(threads);
        }
        if request.chunks.is_empty() {
            return Err(Error::EmptyPrompt.into());
        } else if !request.detours.is_empty() && !request.stages.is_empty() {
            return Err(Failure::Error("a request with detours cannot ask for stages".into()));
        }
        let mut positions = 0;
        for (index, chunk) in request.chunks.iter().enumerate() {
            let detour = request.detours.iter().find(|it| it.chunk == index);
            let rest = detour
                .map_or(Ok(&chunk[..]), |it| after_detour(&mut **engine, it, positions, chunk))?;
            let logits = engine.feed(rest, &mut Wanted(&request.stages, record))?;
            positions += chunk.len();
            if !request.stages.contains(&Stage::Logits) {
                record(logits_after(positions), logits);
            }
        }
        Ok(())
    }

    fn batch(
        &mut self,
        request: &Batch,
        record: &mut dyn FnMut(usize, Place, &[f32]),
    ) -> Answer<()> {
        let ((engine, _), _) = self.engine(&request.model)?;
        let sequences = &request.sequences;
        if sequences.iter().any(|chunks| chunks.is_empty() || chunks.iter().any(Vec::is_empty)) {
            return Err(Error::EmptyPrompt.into());
        }
        let mut positions = vec![0; sequences.len()];
        for step in 0..sequences.iter().map(Vec::len).max().unwrap_or(0) {
            let chunks =
                sequences.iter().map(|chunks| chunks.get(step).map_or(&[][..], Vec::as_slice));
            let chunks: Vec<&[u32]> = chunks.collect();
            let logits = engine.feed_batch(&chunks, &mut ())?;
            for (sequence, chunk) in
                chunks.iter().enumerate().filter(|(_, chunk)| !chunk.is_empty())
            {
                positions[sequence] += chunk.len();
                record(sequence, logits_after(positions[sequence]), &logits[sequence]);
            }
        }
        Ok(())
    }

    fn generate(&mut self, request: &Generate) -> Answer<Vec<u32>> {
        let ((engine, _), ops) = self.engine(&request.model)?;
        Ok(generate(&mut **engine, ops, &request.prompt, &request.decoding()?, &mut (), |_, _| ())?)
    }

    fn witness(&mut self, request: &Generate) -> Answer<Witness> {
        let ((engine, files), _) = self.engine(&request.model)?;
        let decoded =
            decode(&mut **engine, files, &request.prompt, &request.decoding()?, &mut (), |_| ())?;
        let (witness, argmax) = (decoded.witness.to_string(), decoded.argmax.to_string());
        Ok(Witness { token_ids: decoded.tokens, witness, argmax })
    }

    fn tokenize(&mut self, model: &Path, text: &str) -> Answer<Vec<u32>> {
        let load = |folder: &Path| Ok(Checkpoint::open(folder, None)?.tokenizer()?);
        Ok(cached(&mut self.tokenizer, model, load)?.encode(text)?)
    }

    fn op(&mut self, op: &Op) -> Answer<Vec<f32>> {
        op.compute(&self.ops)
    }

    fn train(&mut self, task: &Task) -> Answer<Vec<i32>> {
        task.compute()
    }
}
