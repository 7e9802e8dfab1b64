//! `serve --http`.

use std::net::TcpListener;

use anyhow::{Context, ensure};
use clap::Args;
use samebits_checkpoint::{DEFAULT_MODEL, Error, Source};
use samebits_protocol::EngineKind;
use samebits_server::{Limits, Model, serve};

use crate::chat;
use crate::key::{KEY_VARIABLE, api_key};
use crate::output;

/// A model's own context may be far more than the memory holds for every slot.
const DEFAULT_CONTEXT: usize = 8192;

#[derive(Args)]
#[command(next_help_heading = "Over HTTP")]
pub struct HttpArgs {
    /// Serve OpenAI's API on this port of localhost, or at HOST:PORT. If SAMEBITS_API_KEY is set,
    /// clients must send it
    #[arg(long, value_name = "ADDR", conflicts_with_all = ["protocol", "mutants", "op"])]
    pub http: Option<String>,
    /// A folder, a GGUF file, or a Hugging Face id [default: HuggingFaceTB/SmolLM2-135M]
    #[arg(long, value_name = "DIR|FILE|HUB_ID", requires = "http")]
    model: Option<String>,
    /// Replies that are generated together. A request has one for each prompt and each of its `n`
    #[arg(long, value_name = "N", default_value_t = 16, requires = "http")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    slots: u16,
    /// Further requests that may wait. Any more get 429
    #[arg(long, value_name = "N", default_value_t = 256, requires = "http")]
    queue: u16,
    /// Tokens in a prompt and its reply together [default: the model's, up to 8192]
    #[arg(long, value_name = "N", requires = "http")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    context: Option<u32>,
}

fn bind(address: &str) -> anyhow::Result<TcpListener> {
    let listener = match address.trim_start_matches(':').parse::<u16>() {
        Ok(port) => TcpListener::bind(("127.0.0.1", port)),
        Err(_) => TcpListener::bind(address),
    };
    listener
        .with_context(|| format!("cannot listen on {address:?} (give a free PORT, or HOST:PORT)"))
}

impl HttpArgs {
    pub fn serve(&self, address: &str, engine: EngineKind) -> anyhow::Result<()> {
        // A port that is taken should not cost a download first.
        let (key, listener) = (api_key()?.map(|key| key.reveal().to_string()), bind(address)?);
        let name = self.model.clone().unwrap_or(DEFAULT_MODEL.into());
        let checkpoint = Source::parse(&name)?.open_for_chat()?;
        let mut config = checkpoint.config().clone();
        let own = config.context;
        config.context = self.context.map_or(own.min(DEFAULT_CONTEXT), |given| given as usize);
        ensure!(config.context <= own, "the model's context is {own}; give no more as --context");
        let no_chats = |why: &Error| match why {
            Error::Invalid { problem, .. } => output::warn(&format!("no chats: {problem}")),
            _ => output::warn(&format!("no chats: {why}")),
        };
        let chat = chat::of(&checkpoint).inspect_err(no_chats).ok();
        let (tokenizer, stop_tokens) =
            (checkpoint.optional_tokenizer(&output::warn)?, checkpoint.stop_tokens()?);
        let encoder = tokenizer.as_ref().map(|it| checkpoint.prompt_encoder(it)).transpose()?;
        let encoder = encoder.unwrap_or_default();
        let in_cis2 = checkpoint.in_cis2();
        let (engine, files) = engine.load_sendable(checkpoint)?;

        let address = listener.local_addr()?;
        if key.is_none() && !address.ip().is_loopback() {
            output::warn(&format!("anyone who can reach {address} can use it; set {KEY_VARIABLE}"));
        }
        output::print_raw(&format!("Serving {} at http://{address}/v1\n", output::inert(&name)))?;
        let model = Model { name, config, files, in_cis2, tokenizer, encoder, chat, stop_tokens };
        let limits = Limits { slots: self.slots.into(), queue: self.queue.into() };
        serve(listener, engine, model, limits, key.as_deref()).context("the server failed")
    }
}
