//! The engine's speed, beside the bounds that the machine sets (`docs/performance.md`).

use std::path::Path;
use std::time::Instant;

use samebits_checkpoint::{Checkpoint, WEIGHTS_FILE, hash_files};
use samebits_decoder::{Decoding, Engine, FileHashes, Ops, Reference, Spec, decode};
use samebits_fast::{Fast, Options, Packer};
use samebits_receipt::{Receipt, Verifier};
use serde::Serialize;

const PROMPT_TOKENS: usize = 4;
const DECODE_TOKENS: usize = 128;
const PREFILL_TOKENS: usize = 512;
const RECEIPT_TOKENS: usize = 512;
const LONG_CONTEXT: usize = 2048;
const SEQUENCES: usize = 8;
/// For the measurements in which a token is slow.
const FEW_TOKENS: usize = 32;

/// Why nothing could be measured.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Error {
    #[error(transparent)]
    Checkpoint(#[from] samebits_checkpoint::Error),
    #[error(transparent)]
    Decoder(#[from] samebits_decoder::Error),
    #[error("our own receipt was refuted: {0}")]
    Refuted(#[from] samebits_receipt::Refutation),
}

/// The best of several rounds of one measurement.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Figure {
    /// A permanent key.
    pub name: &'static str,
    /// What was timed.
    pub what: String,
    /// Tokens per second.
    pub tokens_per_second: f64,
}

/// The result of [`bench()`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Bench {
    /// The instruction set.
    pub isa: &'static str,
    /// The number of threads.
    pub threads: usize,
    /// The size of the weights file.
    pub weights_bytes: u64,
    /// Seconds to read and hash the model's files, and do nothing else.
    pub read_and_hash_seconds: f64,
    /// Seconds to read, hash and pack them.
    pub load_seconds: f64,
    /// The speeds. One that the model's context is too short for is left out.
    pub figures: Vec<Figure>,
}

impl Bench {
    /// One speed over another.
    pub fn ratio(&self, name: &str, over: &str) -> Option<f64> {
        let speed = |name| {
            self.figures
                .iter()
                .find(|figure| figure.name == name)
                .map(|figure| figure.tokens_per_second)
        };
        Some(speed(name)? / speed(over)?)
    }

    fn record(&mut self, name: &'static str, what: String, tokens_per_second: f64) {
        match self.figures.iter_mut().find(|figure| figure.name == name) {
            Some(figure) => {
                figure.tokens_per_second = figure.tokens_per_second.max(tokens_per_second)
            }
            None => self.figures.push(Figure { name, what, tokens_per_second }),
        }
    }
}

fn timed<T, E>(work: impl FnOnce() -> Result<T, E>) -> Result<(T, f64), E> {
    let start = Instant::now();
    Ok((work()?, start.elapsed().as_secs_f64()))
}

/// Tokens per second from the first token to the last, so without the prompt, and with the argmax
/// and the witness.
fn decode_speed(
    engine: &mut dyn Engine,
    files: &FileHashes,
    prompt: &[u32],
    steps: usize,
) -> Result<f64, Error> {
    let mut first = None;
    decode(engine, files, prompt, &Decoding::greedy(steps + 1), &mut (), |_| {
        _ = first.get_or_insert_with(Instant::now)
    })?;
    Ok(steps as f64 / first.map_or(f64::NAN, |first| first.elapsed().as_secs_f64()))
}

fn batch_speed(engine: &mut dyn Engine, prompts: &[&[u32]], steps: usize) -> Result<f64, Error> {
    let mut witnesses = vec![samebits_decoder::digest::Hasher::default(); prompts.len()];
    let mut step = |engine: &mut dyn Engine, chunks: &[&[u32]]| -> Result<Vec<[u32; 1]>, Error> {
        let logits = engine.feed_batch(chunks, &mut ())?.iter().zip(&mut witnesses);
        let choose = |(logits, witness): (&Vec<f32>, &mut samebits_decoder::digest::Hasher)| {
            let token = [Spec.argmax(logits) as u32];
            witness.floats(logits).ids(&token);
            token
        };
        Ok(logits.map(choose).collect())
    };
    engine.reset();
    let mut tokens = step(engine, prompts)?;
    let start = Instant::now();
    for _ in 0..steps {
        tokens = step(engine, &tokens.iter().map(|token| &token[..]).collect::<Vec<_>>())?;
    }
    Ok((steps * prompts.len()) as f64 / start.elapsed().as_secs_f64())
}

/// Measures the model in `folder`. The measurements take turns, so that a busy spell on the machine
/// does not favour one of them.
pub fn bench(
    folder: &Path,
    options: Options,
    rounds: usize,
    progress: &dyn Fn(usize),
) -> Result<Bench, Error> {
    // The first read fills the page cache.
    let files = hash_files(folder, None)?;
    let (_, read_and_hash_seconds) = timed(|| hash_files(folder, None))?;
    let (mut fast, load_seconds) = timed(|| {
        let mut packer = Packer::default();
        let (model, _) =
            Checkpoint::open(folder, None)?.load_with(|matrix| packer.pack(&matrix))?;
        Ok::<_, Error>(Fast::from_packed(model, packer, options))
    })?;
    let weights_bytes = folder.join(WEIGHTS_FILE).metadata().map_or(0, |file| file.len());
    let (isa, threads, figures) = (options.isa.name(), options.threads, Vec::new());
    let mut bench =
        Bench { isa, threads, weights_bytes, read_and_hash_seconds, load_seconds, figures };

    let (vocab, context) = (fast.config().vocab, fast.config().context);
    let ids: Vec<u32> = (1..=LONG_CONTEXT).map(|i| (i * 7919 % vocab) as u32).collect();
    let (prompt, steps) =
        (&ids[..PROMPT_TOKENS], DECODE_TOKENS.min(context.saturating_sub(PROMPT_TOKENS)));
    for round in 0..rounds {
        progress(round);
        let speed = decode_speed(&mut fast, &files, prompt, steps)?;
        bench.record("decode", format!("decode {steps} tokens"), speed);

        let (_, seconds) = timed(|| {
            Ok::<_, Error>((0..FEW_TOKENS).for_each(|_| fast.read_memory(weights_bytes as usize)))
        })?;
        bench.record(
            "bare_read",
            "a bare read of as many bytes as the weights file".into(),
            FEW_TOKENS as f64 / seconds,
        );

        let prompts: Vec<&[u32]> = ids.chunks(PROMPT_TOKENS).take(SEQUENCES).collect();
        let speed = batch_speed(&mut fast, &prompts, steps)?;
        bench.record(
            "batch",
            format!("decode {steps} tokens for each of {SEQUENCES} sequences"),
            speed,
        );

        let prefill = &ids[..PREFILL_TOKENS.min(context)];
        let (_, seconds) =
            timed(|| decode(&mut fast, &files, prefill, &Decoding::greedy(1), &mut (), |_| ()))?;
        bench.record(
            "prefill",
            format!("prefill {} tokens", prefill.len()),
            prefill.len() as f64 / seconds,
        );

        let decoding = Decoding::greedy(RECEIPT_TOKENS.min(context.saturating_sub(PROMPT_TOKENS)));
        let (decoded, seconds) =
            timed(|| decode(&mut fast, &files, prompt, &decoding, &mut (), |_| ()))?;
        bench.record(
            "generate",
            format!("generate {} tokens for a receipt", decoding.tokens),
            decoding.tokens as f64 / seconds,
        );
        let receipt =
            Receipt::new((files, fast.inv_freq(), false), (None, prompt), &decoding, &decoded);
        let (_, seconds) = timed(|| Verifier::new(&mut fast, files, None, false).verify(&receipt))?;
        bench.record("verify", "verify that receipt".into(), decoding.tokens as f64 / seconds);

        if context >= LONG_CONTEXT + FEW_TOKENS {
            let speed = decode_speed(&mut fast, &files, &ids, FEW_TOKENS)?;
            bench.record("decode_long", format!("decode after {LONG_CONTEXT} positions"), speed);
        }
    }

    progress(rounds);
    let mut reference = Reference::new(Checkpoint::open(folder, None)?.load()?.0);
    let speed = decode_speed(&mut reference, &files, &prompt[..1], steps.min(8))?;
    bench.record("reference", "decode on the reference, which has one thread".into(), speed);
    Ok(bench)
}
