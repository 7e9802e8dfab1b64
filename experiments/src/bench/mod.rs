//! The engine's speed, beside the bounds that the machine sets (`docs/performance.md`).

mod scaling;
mod speculation;

use std::path::{Path, PathBuf};
use std::time::Instant;

use samebits_checkpoint::{Chat, Checkpoint, hash_files};
use samebits_decoder::Hasher;
use samebits_decoder::{Decoding, Engine, FileHashes, Ops, Sampling, decode};
use samebits_fast::{Fast, Isa, Options};
use samebits_protocol::EngineKind;
use samebits_receipt::{Receipt, Verifier};
use scaling::project;
pub use scaling::{PROJECTED_THREADS, Projection};
use serde::Serialize;
pub use speculation::Reply;
use speculation::timed_decode;

const PROMPT_TOKENS: usize = 4;
const DECODE_TOKENS: usize = 128;
const PREFILL_TOKENS: usize = 512;
const RECEIPT_TOKENS: usize = 512;
const SEQUENCES: usize = 8;
/// For the measurements in which a token is slow.
const FEW_TOKENS: usize = 32;

/// Why nothing could be measured.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum Error {
    #[error(transparent)]
    Checkpoint(#[from] samebits_checkpoint::Error),
    #[error(transparent)]
    Decoder(#[from] samebits_decoder::Error),
    #[error("our own receipt was refuted: {0}")]
    Refuted(#[from] samebits_receipt::Refutation),
    #[error("drafts changed a decode")]
    DraftsChanged,
}

/// The best of several rounds of one measurement.
#[derive(Clone, Debug, Serialize)]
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
pub struct Bench {
    /// The instruction set.
    pub isa: &'static str,
    /// The number of threads.
    pub threads: usize,
    /// The size of the packed weights.
    pub weights_bytes: usize,
    /// Seconds to read and hash the model's files, and do nothing else.
    pub read_and_hash_seconds: f64,
    /// Seconds for the sixteen steps of the §13.1 decode.
    pub steps_seconds: f64,
    /// Seconds to read, hash, pack, tokenize and take those steps.
    pub whole_seconds: f64,
    /// The speeds. One that the model's context is too short for is left out.
    pub figures: Vec<Figure>,
    /// The speeds with drafts, if they were asked for.
    pub speculation: Vec<Reply>,
    /// What many cores could give, if that was asked for.
    pub scaling: Vec<Projection>,
}

/// What to measure.
#[derive(Clone, Debug)]
pub struct Plan {
    /// How many times. The best counts.
    pub rounds: usize,
    /// Some of [`FIGURES`]. If it is empty, all but `speculation`, which needs a chat model, and `scaling`.
    pub only: Vec<String>,
    /// The length of the prompt of `decode_long`.
    pub positions: usize,
    /// A draft model, for `speculation`.
    pub draft: Option<PathBuf>,
}

impl Plan {
    /// Whether it needs the model's chat template.
    pub fn has_speculation(&self) -> bool {
        self.draft.is_some() || self.only.iter().any(|name| name == "speculation")
    }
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
    let decoding = Decoding::greedy(steps + 1);
    Ok(timed_decode(|see| decode(engine, files, prompt, &decoding, &mut (), see))?.1)
}

fn batch_speed(engine: &mut dyn Engine, prompts: &[&[u32]], steps: usize) -> Result<f64, Error> {
    let isa = Isa::default();
    let mut witnesses = vec![Hasher::default(); prompts.len()];
    let mut step = |engine: &mut dyn Engine, chunks: &[&[u32]]| -> Result<Vec<[u32; 1]>, Error> {
        let logits = engine.feed_batch(chunks, &mut ())?.iter().zip(&mut witnesses);
        let choose = |(logits, witness): (&Vec<f32>, &mut Hasher)| {
            let token = [isa.argmax(logits) as u32];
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

/// The figures that [`bench()`] can be limited to.
pub const FIGURES: &[&str] = &[
    "decode",
    "bare_read",
    "decode_long",
    "batch",
    "prefill",
    "arithmetic",
    "verify",
    "reference",
    "speculation",
    "scaling",
];

/// Everything that a process does for the §13.1 vector. Returns the engine, and how long its
/// sixteen steps took.
fn from_cold(folder: &Path, options: Options) -> Result<(Fast, FileHashes, f64), Error> {
    let checkpoint = Checkpoint::open(folder, None)?;
    let prompt = checkpoint
        .tokenizer()
        .and_then(|tokenizer| tokenizer.encode("Once upon a time"))
        .unwrap_or(vec![0]);
    let (mut fast, files) = Fast::load(checkpoint, options)?;
    let (_, seconds) =
        timed(|| decode(&mut fast, &files, &prompt, &Decoding::greedy(16), &mut (), |_| ()))?;
    Ok((fast, files, seconds))
}

/// For a decode, for a prefill of `ids`, and for verifying a receipt.
fn projections(fast: &mut Fast, files: FileHashes, ids: &[u32]) -> Result<Vec<Projection>, Error> {
    let (wait, first) = (Fast::time_a_wait(), &ids[..1]);
    let run = |fast: &mut Fast, prompt: &[u32], decoding: &Decoding| {
        decode(fast, &files, prompt, decoding, &mut (), |_| ())
    };
    let [few, many] = [FEW_TOKENS, DECODE_TOKENS].map(|it| Decoding::greedy(it.min(ids.len() - 1)));
    let sampled = |mut decoding: Decoding| {
        decoding.sampling = Some(Sampling::new(1.0, 0, 0.9, 0)?);
        Ok::<_, Error>(decoding)
    };
    let (few, many) = (sampled(few)?, sampled(many)?);
    let decoded = run(fast, first, &many)?;
    let receipt = Receipt::new(fast, files, first, &many, &decoded);
    Ok(vec![
        project(fast, ("decode", few.tokens), wait, |fast| Ok(run(fast, first, &few).map(drop)?))?,
        project(fast, ("prefill", ids.len()), wait, |fast| {
            Ok(run(fast, ids, &Decoding::greedy(1)).map(drop)?)
        })?,
        project(fast, ("verify", many.tokens), wait, |fast| {
            Ok(Verifier::new(fast, files, None, false).verify(&receipt)?)
        })?,
    ])
}

/// Measures the model in `folder` as planned. The measurements take
/// turns, so that a busy spell does not favour one of them. `speculation` is measured if there is a `chat`.
pub fn bench(
    folder: &Path,
    options: Options,
    plan: &Plan,
    chat: Option<&Chat>,
    progress: &dyn Fn(usize),
) -> Result<Bench, Error> {
    let &Plan { rounds, ref only, positions, ref draft } = plan;
    let speculation = match chat {
        Some(chat) => speculation::replies(&Checkpoint::open(folder, None)?, chat)?,
        None => Vec::new(),
    };
    let load = |folder: &PathBuf| Fast::load(Checkpoint::open(folder, None)?, options);
    let mut draft = draft.as_ref().map(load).transpose()?;
    // The first read fills the page cache.
    hash_files(folder, None)?;
    let (_, read_and_hash_seconds) = timed(|| hash_files(folder, None))?;
    let ((mut fast, files, steps_seconds), whole_seconds) = timed(|| from_cold(folder, options))?;
    let (isa, threads, weights_bytes) = (options.isa.name(), options.threads, fast.weight_bytes());
    let figures = Vec::new();
    let mut bench = Bench {
        isa,
        threads,
        weights_bytes,
        read_and_hash_seconds,
        steps_seconds,
        whole_seconds,
        figures,
        speculation,
        scaling: Vec::new(),
    };

    let wanted = |name: &str| only.is_empty() || only.iter().any(|wanted| wanted == name);
    let (vocab, context) = (fast.config().vocab, fast.config().context);
    let ids: Vec<u32> = (1..=positions.min(context).max(PREFILL_TOKENS))
        .map(|i| (i * 7919 % vocab) as u32)
        .collect();
    let (prompt, steps) =
        (&ids[..PROMPT_TOKENS], DECODE_TOKENS.min(context.saturating_sub(PROMPT_TOKENS)));
    let prefill = &ids[..PREFILL_TOKENS.min(context)];
    let products_of_a_token = fast.prefill_products(prefill.len()) as f64 / prefill.len() as f64;
    for round in 0..rounds {
        progress(round);
        if wanted("decode") {
            bench.record(
                "decode",
                format!("decode {steps} tokens"),
                decode_speed(&mut fast, &files, prompt, steps)?,
            );
        }
        if wanted("bare_read") {
            for fetches_ahead in [false, true] {
                let (start, reads) = (Instant::now(), steps.div_ceil(2));
                (0..reads).for_each(|_| fast.read_weights(fetches_ahead));
                bench.record(
                    "bare_read",
                    "bound: a bare read of the weights".into(),
                    reads as f64 / start.elapsed().as_secs_f64(),
                );
            }
        }
        if wanted("decode_long") && context >= positions.saturating_add(FEW_TOKENS) {
            let (speed, seconds) =
                timed(|| decode_speed(&mut fast, &files, &ids[..positions], FEW_TOKENS))?;
            bench.record("decode_long", format!("decode after {positions} positions"), speed);
            let speed = positions as f64 / (seconds - FEW_TOKENS as f64 / speed);
            bench.record("prefill_long", "prefill those positions".into(), speed);
        }
        for reply in &mut bench.speculation {
            let draft = draft.as_mut().map(|(draft, _)| draft as &mut dyn Engine);
            reply.measure(&mut fast, draft, &files)?;
        }
        if wanted("batch") {
            let prompts: Vec<&[u32]> = ids.chunks(PROMPT_TOKENS).take(SEQUENCES).collect();
            bench.record(
                "batch",
                format!("decode {SEQUENCES} sequences at once"),
                batch_speed(&mut fast, &prompts, steps)?,
            );
        }
        if wanted("prefill") {
            let (_, seconds) = timed(|| {
                decode(&mut fast, &files, prefill, &Decoding::greedy(1), &mut (), |_| ())
            })?;
            bench.record(
                "prefill",
                format!("prefill {} tokens", prefill.len()),
                prefill.len() as f64 / seconds,
            );
        }
        if wanted("arithmetic") {
            let start = Instant::now();
            let tokens = fast.saturate_arithmetic() as f64 / products_of_a_token;
            bench.record(
                "arithmetic",
                "bound: a prefill's multiplies and adds alone".into(),
                tokens / start.elapsed().as_secs_f64(),
            );
        }
        if wanted("verify") {
            let decoding =
                Decoding::greedy(RECEIPT_TOKENS.min(context.saturating_sub(PROMPT_TOKENS)));
            let (decoded, seconds) =
                timed(|| decode(&mut fast, &files, prompt, &decoding, &mut (), |_| ()))?;
            bench.record(
                "generate",
                format!("generate a receipt of {} tokens", decoding.tokens),
                decoding.tokens as f64 / seconds,
            );
            let receipt = Receipt::new(&fast, files, prompt, &decoding, &decoded);
            let (_, seconds) =
                timed(|| Verifier::new(&mut fast, files, None, false).verify(&receipt))?;
            bench.record("verify", "verify it".into(), decoding.tokens as f64 / seconds);
        }
    }

    progress(rounds);
    if only.iter().any(|name| name == "scaling") {
        bench.scaling = projections(&mut fast, files, prefill)?;
    }
    if wanted("reference") {
        let mut reference = EngineKind::Reference.load(Checkpoint::open(folder, None)?)?.0;
        let speed = decode_speed(&mut *reference, &files, &prompt[..1], steps.min(8))?;
        bench.record("reference", "decode on the reference, which has one thread".into(), speed);
    }
    Ok(bench)
}
