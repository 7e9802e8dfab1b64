use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Args;
use samebits_checkpoint::{Checkpoint, Source, Tokenizer};
use samebits_decoder::{Decoding, Engine, Observer, Place, Sampling, Stage};
use samebits_dump::Writer;
use samebits_files::AtomicFile;
use samebits_receipt::job::{Job, JobPrompt, Pace};
use samebits_suite::Status;
use serde_json::json;

use crate::chat;
use crate::inputs::Inputs;
use crate::options::{self, EngineArgs, ModelArg, TokenIds, read_prompt};
use crate::output::{self, DIM, Lines, paint};

/// Generate tokens, and print the digests by which anyone can check them
#[derive(Args)]
#[command(
    after_help = "Examples:\n  samebits decode --prompt \"Once upon a time\" --tokens 16 --dump d.bin\n  \
    samebits decode --model HuggingFaceTB/SmolLM2-135M-Instruct --chat --prompt Hello --tokens 64"
)]
pub struct Decode {
    #[command(flatten)]
    model: ModelArg,
    #[command(flatten)]
    prompt: Prompt,
    /// Send the prompt as a user's message, through the model's chat template, and stop at the end
    /// of the reply
    #[arg(long, conflicts_with = "token_ids")]
    chat: bool,
    /// A system message to go before it
    #[arg(long, value_name = "TEXT", requires = "chat", allow_hyphen_values = true)]
    system: Option<String>,
    /// How many tokens to generate
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    tokens: u32,
    #[command(flatten)]
    engine: EngineArgs,
    /// A much smaller model with the same tokenizer, to guess tokens ahead. It changes only the speed
    #[arg(long, value_name = "DIR|FILE|HUB_ID", value_parser = Source::parse)]
    #[arg(conflicts_with_all = ["dump", "no_draft"])]
    draft: Option<Source>,
    /// Take one token at a time, without even guessing ahead from the text so far
    #[arg(long)]
    no_draft: bool,
    /// Write every stage of every position, in CIS-2's format
    #[arg(long, value_name = "FILE")]
    dump: Option<PathBuf>,
    /// Add the optional stages inside attention to the dump
    #[arg(long, requires = "dump")]
    attention_stages: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Write a receipt, with which anyone can confirm this decode
    #[arg(long, value_name = "FILE")]
    receipt: Option<PathBuf>,
    /// Stop after an end-of-text token: those of generation_config.json, or else of config.json
    #[arg(long)]
    stop_at_eos: bool,
    #[command(flatten)]
    sampling: SamplingArgs,
}

/// Any of these turns sampling on.
#[derive(Args)]
#[command(next_help_heading = "Sampling (without these, the decode is greedy)")]
struct SamplingArgs {
    /// Divide the logits by this [default: 1]
    #[arg(long, value_name = "T")]
    temperature: Option<f32>,
    /// Keep only the K likeliest tokens [default: all]
    #[arg(long, value_name = "K")]
    top_k: Option<u32>,
    /// Then keep only as many as hold this share of the probability [default: 1]
    #[arg(long, value_name = "P")]
    top_p: Option<f32>,
    /// The same seed gives the same tokens on every machine [default: 0]
    #[arg(long)]
    seed: Option<u64>,
}

#[derive(Args)]
#[group(required = true, multiple = false)]
struct Prompt {
    /// The prompt
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    prompt: Option<String>,
    /// A file with the prompt, or - for stdin. Nothing is trimmed, not even a final newline
    #[arg(long, value_name = "FILE")]
    prompt_file: Option<PathBuf>,
    /// The prompt, already tokenized
    #[arg(long, value_name = "1,2,3")]
    token_ids: Option<TokenIds>,
}

impl Prompt {
    fn text(&self) -> anyhow::Result<Option<String>> {
        let Some(path) = &self.prompt_file else { return Ok(self.prompt.clone()) };
        read_prompt(path).map(Some)
    }
}

/// A model whose ids mean other things would cost time, and guess nothing right.
fn open_draft(
    source: &Source,
    ours: Option<&Tokenizer>,
    prompt: &[u32],
) -> anyhow::Result<Checkpoint> {
    let draft = source.open().context("cannot open the --draft model")?;
    if let Some((ours, theirs)) = ours.zip(draft.optional_tokenizer(&output::warn)?) {
        ensure!(
            theirs.decode(prompt).ok() == ours.decode(prompt).ok(),
            "the --draft model has another tokenizer; give a smaller model of the same series, or none"
        );
    }
    Ok(draft)
}

struct Dump {
    writer: Option<Writer>,
    attention_stages: bool,
}

impl Observer for Dump {
    fn wants(&self, stage: Stage) -> bool {
        let is_inside_attention = Stage::VProj < stage && stage < Stage::AttnOut;
        self.writer.is_some() && (!is_inside_attention || self.attention_stages)
    }

    fn see(&mut self, place: Place, values: &[f32]) {
        self.writer.iter_mut().for_each(|writer| writer.record(place, values));
    }
}

impl Decode {
    pub fn run(self) -> anyhow::Result<Status> {
        Inputs::default()
            .files("--prompt-file", &self.prompt.prompt_file)
            .models([&self.model.model].into_iter().chain(&self.draft))
            .require_apart(&[("--dump", &self.dump), ("--receipt", &self.receipt)])?;
        let (mut prompt_text, mut decoding) =
            (self.prompt.text()?, Decoding::greedy(self.tokens as usize));
        let SamplingArgs { temperature, top_k, top_p, seed } = self.sampling;
        decoding.sampling = Sampling::from_options(temperature, top_k, top_p, seed)?;
        let source = &self.model.model;
        let checkpoint = if self.chat { source.open_for_chat()? } else { source.open()? };
        if self.chat {
            let messages = [("system", self.system), ("user", prompt_text)].into_iter();
            let messages =
                messages.filter_map(|(role, text)| Some(json!({"role": role, "content": text?})));
            prompt_text =
                Some(chat::of(&checkpoint)?(&Vec::from_iter(messages), &serde_json::Map::new())?);
        }
        let encode = |tokenizer: &Tokenizer, text: &str, limit| {
            let encoder = self.chat.then(|| checkpoint.prompt_encoder(tokenizer)).transpose()?;
            encoder.unwrap_or_default().encode(tokenizer, text, false, limit)
        };
        let ids = JobPrompt::Ids(self.prompt.token_ids.map(|ids| ids.0).unwrap_or_default());
        let prompt = prompt_text.map_or(ids, |text| JobPrompt::Text(text, &encode));
        let mut job = Job::new(&checkpoint, prompt, decoding, &output::warn)?;
        let end_tokens = checkpoint.stop_tokens().unwrap_or_default();
        if self.stop_at_eos || self.chat {
            job.decoding.stop = checkpoint.stop_tokens()?;
            ensure!(
                self.chat || !job.decoding.stop.is_empty(),
                "neither generation_config.json nor config.json has an eos_token_id; leave out --stop-at-eos"
            );
        }

        let draft = self
            .draft
            .map(|it| open_draft(&it, job.tokenizer.as_ref(), &job.prompt))
            .transpose()?;

        // Both files are opened first, so that a bad path costs no decode.
        let receipt_file = self.receipt.as_deref().map(AtomicFile::create).transpose()?;
        let writer = self.dump.as_deref().map(Writer::create).transpose()?;
        let mut dump = Dump { writer, attention_stages: self.attention_stages };
        let (mut engine, files) = self.engine.kind().load(checkpoint)?;
        let mut draft = draft.map(|draft| self.engine.kind().load(draft)).transpose()?;
        let mut text =
            TextStream(job.tokenizer.as_ref().filter(|_| !self.json).map(Tokenizer::stream));
        // A token's text depends on what precedes it, so the prompt goes through the same stream.
        job.prompt.iter().filter(|_| job.text.is_some()).for_each(|&token| text.push(token));
        // The reference takes as long over a batch as over its tokens one by one.
        let gains =
            self.engine.engine == options::Engine::Fast && !self.no_draft && self.dump.is_none();
        let pace = match draft.as_mut().map(|(draft, _)| &mut **draft as &mut dyn Engine) {
            None if !gains => Pace::Plain(&mut dump),
            draft => Pace::Drafted(draft),
        };
        let receipt = job.run((&mut *engine, files), pace, &mut |token| text.push(token))?;
        dump.writer.map(Writer::finish).transpose()?;
        receipt_file.map(|file| file.commit_with(receipt.to_string())).transpose()?;
        text.finish();
        if job.text.is_some() && !self.chat && end_tokens.contains(&receipt.generated[0]) {
            output::warn(
                "the model ended its text at once. An instruct model expects its chat template; add --chat",
            );
        }

        if self.json {
            output::print_json(&job.json(&receipt)?)?;
            return Ok(Status::Holds);
        }
        let mut out = Lines::default();
        out.add(format!("{} {}", paint(DIM, "prompt   "), TokenIds(receipt.prompt)));
        out.add(format!("{} {}", paint(DIM, "generated"), TokenIds(receipt.generated)));
        out.add(format!("{} {}", paint(DIM, "witness  "), receipt.witness));
        out.add(format!("{} {}", paint(DIM, "argmax   "), receipt.argmax));
        output::print_lines(&out)?;
        Ok(Status::Holds)
    }
}

/// Prints text as its tokens arrive.
struct TextStream<'a>(Option<samebits_checkpoint::Stream<'a>>);

impl TextStream<'_> {
    fn push(&mut self, token: u32) {
        self.0 = self.0.take().and_then(|mut stream| show(&stream.push(token)).then_some(stream));
    }

    fn finish(self) {
        self.0.map(|stream| show(&format!("{}\n\n", stream.finish())));
    }
}

/// A failure here comes again with the digests, and is reported then.
fn show(text: &str) -> bool {
    output::print_raw(&output::inert_lines(text)).is_ok()
}
