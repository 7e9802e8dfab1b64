//! Another implementation as the source of answers and of models (`docs/porting.md`).
//!
//! It is a decoder in another process that takes a few more requests, which are ours alone.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fmt;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use samebits_diagnose::{NarrowRuns, Records};
use samebits_files::Scratch;
use samebits_protocol::{
    Answer, Decoder, External, Failure, Forward, Generate, Hello, Precision, Record,
};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Map, Value, json};

use crate::Error;

/// It may have to load a large model, and run it many times.
const TIMEOUT: Duration = Duration::from_secs(3600);

/// Keys of a `config.json`.
pub type Keys = Map<String, Value>;

/// All that is known here of a model that the reference runs.
#[derive(Clone, Debug, Deserialize)]
pub struct Outline {
    pub family: String,
    pub vocab: usize,
    pub context: usize,
    /// About how many multiplications one token takes.
    pub work: usize,
    /// The names of its tensors, without their layers' numbers, the embedding and the head.
    pub kinds: Vec<String>,
}

/// The small model of a family.
#[derive(Deserialize)]
pub struct TinyModel {
    pub name: String,
    pub plain: Keys,
    /// The config of the multimodal model around it.
    pub within: Option<Keys>,
    pub layers_key: String,
    /// The keys that have an entry for each layer.
    pub by_layer: Vec<String>,
    /// The widths that were lowered, as they were.
    pub published: Keys,
}

/// A change to a family's plain config that moves the reference's logits.
#[derive(Deserialize)]
pub struct Variation {
    pub keys: Keys,
    /// Whether the checkpoints of one family often differ in these keys.
    pub is_usual: bool,
}

struct Running {
    process: External,
    /// By the text of the request.
    outlines: HashMap<String, Option<Arc<Outline>>>,
    _files: Scratch,
}

/// transformers, in the user's Python. Its copies share one process.
#[derive(Clone)]
pub struct Reference {
    running: Arc<Mutex<Running>>,
    /// With its version.
    pub(crate) name: String,
    /// Whether it was given a converter to GGUF.
    pub(crate) converts: bool,
}

/// One that does not keep the process alive.
#[derive(Clone)]
pub struct WeakReference(Weak<Mutex<Running>>, String, bool);

impl WeakReference {
    pub fn upgrade(&self) -> Option<Reference> {
        Some(Reference { running: self.0.upgrade()?, name: self.1.clone(), converts: self.2 })
    }
}

impl fmt::Debug for Reference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name)
    }
}

impl Reference {
    /// Starts `command`, whose program lies among `files`.
    pub fn start(command: Vec<OsString>, files: Scratch, converts: bool) -> Result<Self, Error> {
        let mut process = External::of_ours(command);
        process.set_timeout(TIMEOUT);
        let hello = process.hello().map_err(|why| Error::Unavailable(why.to_string()))?;
        let running = Running { process, outlines: HashMap::new(), _files: files };
        Ok(Reference { running: Arc::new(running.into()), name: hello.name, converts })
    }

    pub(crate) fn downgrade(&self) -> WeakReference {
        WeakReference(Arc::downgrade(&self.running), self.name.clone(), self.converts)
    }

    fn lock(&self) -> MutexGuard<'_, Running> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// It may decline a model. Whatever else goes wrong is said to be its own doing.
    fn with_process<T>(&self, ask: impl FnOnce(&mut External) -> Answer<T>) -> Answer<T> {
        ask(&mut self.lock().process).map_err(|failure| match failure {
            declined @ Failure::Unsupported(_) => declined,
            other => Failure::Unavailable(format!("the reference, {}: {other}", self.name)),
        })
    }

    fn ask<T: DeserializeOwned>(&self, request: Value) -> Answer<T> {
        #[derive(Deserialize)]
        struct Reply<T> {
            answer: T,
        }
        self.with_process(|it| it.request::<Reply<T>>(request)).map(|it| it.answer)
    }

    pub(crate) fn families(&self) -> Answer<Vec<String>> {
        self.ask(json!({"type": "families"}))
    }

    /// `family` is a `model_type`, or the path of a published config or of its folder.
    pub(crate) fn tiny_model(&self, family: &str) -> Answer<TinyModel> {
        self.ask(json!({"type": "family", "family": family}))
    }

    /// The usual ones come first.
    pub(crate) fn variations(&self, family: &str) -> Answer<Vec<Variation>> {
        self.ask(json!({"type": "variations", "family": family}))
    }

    pub(crate) fn outline_of_files(&self, model: &Path) -> Answer<Outline> {
        self.ask(json!({"type": "outline", "model": model.to_string_lossy()}))
    }

    /// `None` if the config describes no model, or cannot be put in that form.
    pub(crate) fn outline(&self, config: &Keys, form: &str) -> Option<Arc<Outline>> {
        let request = json!({"type": "outline", "config": config, "form": form});
        let text = request.to_string();
        if let Some(known) = self.lock().outlines.get(&text) {
            return known.clone();
        }
        let found = self.ask(request).ok().map(Arc::new);
        self.lock().outlines.insert(text, found.clone());
        found
    }

    /// `model` has the arguments of `write` in `tiny_weights.py`.
    pub(crate) fn write(&self, model: Value, folder: &Path) -> Answer<()> {
        let request = json!({"type": "write", "model": model, "out": folder.to_string_lossy()});
        self.ask::<IgnoredAny>(request).map(drop)
    }

    /// The converter is the engine's own, so its failures are the decoder's.
    pub(crate) fn convert(&self, model: &Path, file: &Path) -> Answer<()> {
        let [model, out] = [model, file].map(Path::to_string_lossy);
        let request = json!({"type": "convert", "model": model, "out": out});
        let done = self.lock().process.request::<IgnoredAny>(request);
        done.map(drop).map_err(|it| it.of("its converter"))
    }

    /// The logits at the ends of the chunks, from several runs in that precision.
    pub(crate) fn narrow_runs(
        &self,
        pass: &Forward,
        precision: Precision,
        seed: u64,
    ) -> Answer<NarrowRuns> {
        let scratch = Scratch::new().map_err(|why| Failure::Unavailable(why.to_string()))?;
        let [model, out] = [&pass.model, scratch.path()].map(Path::to_string_lossy);
        let count: usize = self.ask(json!({
            "type": "noise", "model": model, "chunks": pass.chunks, "precision": precision,
            "seed": seed, "out": out,
        }))?;
        let run = |index: usize| {
            let (mut logits, file) = (Records::new(), scratch.path().join(index.to_string()));
            External::replay(&file, &mut |place, values| _ = logits.insert(place, values.into()))?;
            Ok(logits)
        };
        Ok(NarrowRuns { runs: (0..count).map(run).collect::<Answer<_>>()?, precision })
    }
}

impl Decoder for Reference {
    fn hello(&mut self) -> Answer<Hello> {
        self.with_process(|it| it.hello())
    }

    fn forward(&mut self, request: &Forward, record: &mut Record) -> Answer<()> {
        self.with_process(|it| it.forward(request, record))
    }

    fn batch(
        &mut self,
        request: &samebits_protocol::Batch,
        record: &mut dyn FnMut(usize, samebits_decoder::Place, &[f32]),
    ) -> Answer<()> {
        request.sequences.iter().enumerate().try_for_each(|(index, chunks)| {
            let alone = Forward::new(&request.model, chunks.clone());
            self.forward(&alone, &mut |place, values| record(index, place, values))
        })
    }

    fn generate(&mut self, request: &Generate) -> Answer<Vec<u32>> {
        self.with_process(|it| it.generate(request))
    }

    fn tokenize(&mut self, model: &Path, text: &str) -> Answer<Vec<u32>> {
        self.with_process(|it| it.tokenize(model, text))
    }
}
