use std::cell::Cell;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::{Args, ValueEnum};
use samebits_checkpoint::Source;
use samebits_protocol::Precision;
use samebits_score::{Logprobs, Options, Scorer, Settings};
use samebits_suite::{Progress, Shard, Status, score_log};

use crate::chat::exact_model;
use crate::options::FastArgs;
use crate::output::{self, Bar, plural, score};

#[derive(Clone, Copy, ValueEnum)]
enum LogprobsArg {
    /// The model's own
    Raw,
    /// After the row's temperature
    Tempered,
    /// After its temperature, top-k, top-p and min-p
    Processed,
}

/// Judge logged replies: did this model write them, and in what precision?
#[derive(Args)]
#[command(
    after_help = "Example:\n  samebits score replies.jsonl --model HuggingFaceTB/SmolLM2-135M-Instruct"
)]
pub struct Score {
    /// JSON lines, or - for stdin. Each has prompt_token_ids, token_ids and perhaps logprobs, or a
    /// request and its response
    #[arg(value_name = "LOG")]
    log: PathBuf,
    /// The model that is said to have written them: a folder, a GGUF file or a Hugging Face id
    #[arg(long, value_name = "DIR|FILE|HUB_ID", value_parser = Source::parse)]
    model: Source,
    /// The rounding to allow for: fp32, tf32, fp16, bf16, or q8 for llama.cpp on a quantised --model
    #[arg(long, default_value = "bf16")]
    precision: Precision,
    /// What the log-probabilities should be
    #[arg(long, default_value = "raw")]
    logprobs: LogprobsArg,
    /// For rows that give none; 0 is greedy
    #[arg(long, value_name = "T")]
    temperature: Option<f64>,
    /// For rows that give none
    #[arg(long, value_name = "P")]
    top_p: Option<f64>,
    /// For rows that give none
    #[arg(long, value_name = "K")]
    top_k: Option<usize>,
    /// Only part i of n of the rows
    #[arg(long, value_name = "i/n")]
    shard: Option<Shard>,
    #[command(flatten)]
    engine: FastArgs,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

/// Counts the bytes that pass.
struct Counted<'a>(Box<dyn Read>, &'a Cell<usize>);

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|count| self.1.set(self.1.get() + count))
    }
}

/// With its length, if it has one.
fn open(path: &Path) -> io::Result<(Box<dyn Read>, usize)> {
    if path == Path::new("-") {
        return Ok((Box::new(io::stdin()), 0));
    }
    let file = File::open(path)?;
    let about = file.metadata()?;
    if about.is_dir() {
        Err(io::ErrorKind::IsADirectory.into())
    } else {
        Ok((Box::new(file), about.len() as usize))
    }
}

impl Score {
    pub fn run(self) -> anyhow::Result<Status> {
        let logprobs = match self.logprobs {
            LogprobsArg::Raw => Logprobs::Raw,
            LogprobsArg::Tempered => Logprobs::Tempered,
            LogprobsArg::Processed => Logprobs::Processed,
        };
        let settings = Settings::given(self.temperature, self.top_p, self.top_k)
            .map_err(anyhow::Error::msg)?;
        let (log, bytes) =
            open(&self.log).with_context(|| format!("cannot read {}", self.log.display()))?;
        let mut model = exact_model(&self.model, self.engine.options())?;

        let (bar, read, rows, tokens) =
            (Bar::talkative(), Cell::new(0), Cell::new(0), Cell::new(0));
        let tick = |doing: &str| {
            // The rows that are left are taken to be as long as those so far.
            let total = (rows.get() as f64 * bytes as f64 / read.get().max(1) as f64) as usize;
            let now = if doing.is_empty() {
                plural(tokens.get(), "token") + " scored"
            } else {
                doing.into()
            };
            let total = total.max(rows.get() + usize::from(doing.is_empty()));
            bar.show(Progress::new(rows.get().min(total.saturating_sub(1)), total, &now));
        };
        let scorer = Scorer::new(
            &mut model,
            Options { precision: self.precision, logprobs, settings },
            &tick,
        );
        // One JSON object, written as it grows.
        let opening = "{\"replies\":[";
        let report = score_log(scorer, Counted(log, &read), self.shard, |reply| {
            let before = if rows.replace(rows.get() + 1) == 0 { opening } else { "," };
            tokens.set(tokens.get() + reply.tokens);
            bar.above(|| match self.json {
                true => output::print_raw(&format!("{before}\n{}", serde_json::to_string(&reply)?)),
                false => output::print_lines(&score::reply(&reply)),
            })
        })?;
        drop(bar);
        if self.json {
            let (before, rest) =
                (if rows.get() == 0 { opening } else { "" }, serde_json::to_string(&report)?);
            output::print_raw(&format!("{before}\n],{}\n", &rest[1..]))?;
        } else {
            output::print_lines(&score::summary(&report.summary, &report.conclusion))?;
        }
        Ok(report.conclusion.status)
    }
}
