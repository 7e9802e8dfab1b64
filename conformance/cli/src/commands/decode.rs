use std::path::PathBuf;

use clap::Args;
use samebits_checkpoint::Tokenizer;
use samebits_decoder::{Observer, Place, Stage, decode};
use samebits_dump::Writer;
use samebits_suite::Status;

use crate::options::{EngineArgs, ModelArg, TokenIds};
use crate::output::{self, DIM, Lines, paint};

/// Generate tokens, and print the digests by which anyone can check them
#[derive(Args)]
#[command(
    after_help = "Example:\n  samebits decode --prompt \"Once upon a time\" --tokens 16 --dump d.bin"
)]
pub struct Decode {
    #[command(flatten)]
    model: ModelArg,
    #[command(flatten)]
    prompt: Prompt,
    /// How many tokens to generate
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    tokens: u32,
    #[command(flatten)]
    engine: EngineArgs,
    /// Write every stage of every position, in CIS-2's format
    #[arg(long, value_name = "FILE")]
    dump: Option<PathBuf>,
    /// Add q_rope, k_rope, scores and probs to the dump
    #[arg(long, requires = "dump")]
    attention_stages: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
#[group(required = true, multiple = false)]
struct Prompt {
    /// The prompt
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    prompt: Option<String>,
    /// The prompt, already tokenized
    #[arg(long, value_name = "1,2,3")]
    token_ids: Option<TokenIds>,
}

struct Dump {
    writer: Option<Writer>,
    attention_stages: bool,
}

impl Observer for Dump {
    fn wants(&self, stage: Stage) -> bool {
        self.writer.is_some() && (stage.in_cis2() || self.attention_stages)
    }

    fn see(&mut self, place: Place, values: &[f32]) {
        self.writer.iter_mut().for_each(|writer| writer.record(place, values));
    }
}

impl Decode {
    pub fn run(self) -> anyhow::Result<Status> {
        let checkpoint = self.model.model.open()?;
        let tokenizer = match checkpoint.tokenizer() {
            Err(samebits_checkpoint::Error::Missing { .. }) if self.prompt.prompt.is_none() => None,
            tokenizer => Some(tokenizer?),
        };
        let prompt = match (&self.prompt.prompt, &tokenizer) {
            (Some(text), Some(tokenizer)) => {
                let dropped: Vec<String> = tokenizer
                    .dropped_bytes(text)
                    .iter()
                    .map(|byte| format!("0x{byte:02X}"))
                    .collect();
                if !dropped.is_empty() {
                    output::warn(&format!(
                        "the tokenizer has no token for these bytes of the prompt, and drops them: {} (§3.1.5)",
                        dropped.join(" ")
                    ));
                }
                tokenizer.encode(text)?
            }
            _ => self.prompt.token_ids.map(|ids| ids.0).unwrap_or_default(),
        };
        checkpoint.config().admit_decode(&prompt, self.tokens as usize)?;

        let writer = self.dump.as_deref().map(Writer::create).transpose()?;
        let mut dump = Dump { writer, attention_stages: self.attention_stages };
        let (mut engine, files) = self.engine.kind().load(checkpoint)?;
        let mut text = TextStream::new(tokenizer.as_ref(), !self.json);
        text.show(self.prompt.prompt.as_deref().unwrap_or_default());
        let decoded =
            decode(&mut *engine, &files, &prompt, self.tokens as usize, &mut dump, |token| {
                text.push(token)
            })?;
        dump.writer.map(Writer::finish).transpose()?;
        let text = text.finish();

        if self.json {
            output::print_json(&serde_json::json!({
                "prompt_token_ids": prompt,
                "generated_token_ids": decoded.tokens,
                "text": text,
                "witness_digest": decoded.witness.to_string(),
                "argmax_digest": decoded.argmax.to_string(),
            }))?;
            return Ok(Status::Holds);
        }
        let list = |ids: &[u32]| ids.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
        let mut out = Lines::default();
        out.add(format!("{} {}", paint(DIM, "prompt   "), list(&prompt)));
        out.add(format!("{} {}", paint(DIM, "generated"), list(&decoded.tokens)));
        out.add(format!("{} {}", paint(DIM, "witness  "), decoded.witness));
        out.add(format!("{} {}", paint(DIM, "argmax   "), decoded.argmax));
        out.print()?;
        Ok(Status::Holds)
    }
}

/// Prints text as its tokens arrive.
struct TextStream<'a> {
    stream: Option<samebits_checkpoint::Stream<'a>>,
    visible: bool,
    text: String,
}

impl<'a> TextStream<'a> {
    fn new(tokenizer: Option<&'a Tokenizer>, visible: bool) -> Self {
        TextStream {
            stream: tokenizer.map(Tokenizer::stream),
            visible: visible && tokenizer.is_some(),
            text: String::new(),
        }
    }

    fn show(&mut self, text: &str) {
        if self.visible {
            // A failure here comes again with the digests, and is reported then.
            self.visible = output::print_raw(&output::inert_lines(text)).is_ok();
        }
    }

    fn push(&mut self, token: u32) {
        let piece = self.stream.as_mut().map(|stream| stream.push(token)).unwrap_or_default();
        self.show(&piece);
        self.text += &piece;
    }

    /// The generated text, if the model has a tokenizer.
    fn finish(mut self) -> Option<String> {
        let rest = self.stream.take()?.finish();
        self.show(&format!("{rest}\n\n"));
        Some(self.text + &rest)
    }
}
