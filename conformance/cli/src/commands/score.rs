use std::cell::Cell;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::{Args, ValueEnum};
use samebits_checkpoint::Source;
use samebits_protocol::Precision;
use samebits_score::{Log, Logprobs, Options, Scorer, Settings};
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

/// With the number of its rows, if it can be read twice.
fn open(path: &Path) -> anyhow::Result<(Box<dyn Read>, usize)> {
    if path == Path::new("-") {
        return Ok((Box::new(io::stdin()), 0));
    }
    let (mut file, mut rows) = (File::open(path)?, 0);
    if file.rewind().is_ok() {
        let mut log = Log::new(&file);
        while log.next_line()?.is_some() {
            rows += 1;
        }
        (&file).rewind()?;
    }
    Ok((Box::new(file), rows))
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
        let (log, rows) =
            open(&self.log).with_context(|| format!("cannot read {}", self.log.display()))?;
        let mut model = exact_model(&self.model, self.engine.options())?;

        let rows = (0..rows).filter(|&row| self.shard.is_none_or(|it| it.has(row))).count();
        let (bar, done, tokens) = (Bar::talkative(), Cell::new(0), Cell::new(0));
        let tick = |doing: &str| {
            let total = if rows == 0 { done.get() + usize::from(doing.is_empty()) } else { rows };
            let now = if doing.is_empty() {
                plural(tokens.get(), "token") + " scored"
            } else {
                doing.into()
            };
            bar.show(Progress::new(done.get().min(total.saturating_sub(1)), total, &now));
        };
        let scorer = Scorer::new(
            &mut model,
            Options { precision: self.precision, logprobs, settings },
            &tick,
        );
        // One JSON object, written as it grows.
        let opening = "{\"replies\":[";
        let report = score_log(scorer, log, self.shard, |reply| {
            let before = if done.get() == 0 { opening } else { "," };
            done.set(done.get() + usize::from(reply.choice == 0));
            tokens.set(tokens.get() + reply.tokens);
            bar.above(|| match self.json {
                true => output::print_raw(&format!("{before}\n{}", serde_json::to_string(&reply)?)),
                false => output::print_lines(&score::reply(&reply)),
            })
        })?;
        drop(bar);
        if self.json {
            let (before, rest) =
                (if done.get() == 0 { opening } else { "" }, serde_json::to_string(&report)?);
            output::print_raw(&format!("{before}\n],{}\n", &rest[1..]))?;
        } else {
            output::print_lines(&score::summary(&report.summary, &report.conclusion))?;
        }
        Ok(report.conclusion.status)
    }
}
