//! candle behind the protocol. What it will not load is unsupported, and what fails later is an error.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use candle_core::{DType, Device, Tensor};
use samebits_protocol::{
    Answer, Capability, Decoder, Failure, Forward, Generate, Hello, Place, Precision, Record, Stage,
};

use crate::families::{self, Model, Sequence};

pub struct Candle {
    pub precision: Precision,
    pub dtype: DType,
    pub device: Device,
    pub loaded: Option<(PathBuf, Model)>,
}

/// Runs `work`, with `kind` for its error. A panic is always an error.
fn guarded<T>(
    kind: fn(String) -> Failure,
    work: impl FnOnce() -> candle_core::Result<T>,
) -> Answer<T> {
    let result = catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
        Failure::Error(format!("candle panicked: {text}"))
    })?;
    // A backtrace may follow the first line.
    result.map_err(|why| kind(why.to_string().lines().next().unwrap_or_default().into()))
}

impl Candle {
    fn begin(&mut self, folder: &Path) -> Answer<Sequence> {
        let load = || families::load(folder, self.dtype, &self.device);
        let model = match self.loaded.take() {
            Some((last, model)) if last == folder => model,
            _ => guarded(Failure::Unsupported, load)?,
        };
        guarded(Failure::Error, &self.loaded.insert((folder.into(), model)).1)
    }

    fn feed(&self, sequence: &mut Sequence, chunk: &[u32], start: usize) -> Answer<Vec<f32>> {
        if chunk.is_empty() {
            return Err(Failure::Refused("there are no tokens".into()));
        }
        guarded(Failure::Error, || {
            let logits = sequence(&Tensor::new(chunk, &self.device)?.unsqueeze(0)?, start)?;
            logits.flatten_all()?.to_dtype(DType::F32)?.to_vec1()
        })
    }
}

impl Decoder for Candle {
    fn hello(&mut self) -> Answer<Hello> {
        let requests = [Capability::Forward, Capability::Generate];
        let capabilities = Vec::from_iter(Capability::all_models().chain(requests));
        let mut hello = Hello::new("candle-transformers 0.11.1", &capabilities);
        (hello.precision, hello.kv_cache) = (self.precision, Some(true));
        Ok(hello)
    }

    fn forward(&mut self, request: &Forward, record: &mut Record) -> Answer<()> {
        let (mut sequence, mut fed) = (self.begin(&request.model)?, 0);
        for chunk in &request.chunks {
            let logits = self.feed(&mut sequence, chunk, fed)?;
            fed += chunk.len();
            record(Place::new(fed - 1, 0, Stage::Logits), &logits);
        }
        Ok(())
    }

    fn generate(&mut self, request: &Generate) -> Answer<Vec<u32>> {
        let (mut sequence, mut fed) = (self.begin(&request.model)?, 0);
        let mut ids = request.prompt.clone();
        for _ in 0..request.tokens {
            let logits = self.feed(&mut sequence, &ids[fed..], fed)?;
            fed = ids.len();
            let best = (0..logits.len()).reduce(|a, b| if logits[b] > logits[a] { b } else { a });
            ids.push(best.unwrap_or(0) as u32);
        }
        Ok(ids.split_off(request.prompt.len()))
    }
}
