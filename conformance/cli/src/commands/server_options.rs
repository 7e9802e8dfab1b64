//! The options for reaching a server, by its URL or by starting it.

use std::sync::Arc;

use anyhow::{anyhow, bail};
use clap::Args;
use samebits_checkpoint::{Error, Source};
use samebits_http::{Dialect, Launched, Meter, Remote, ServerCommand, Settings, Url, VLLM_CHUNK};
use samebits_protocol::Decoder;
use samebits_protocol::completion::ServerAbilities;
use samebits_suite::{CaseResult, Forecast, Reference, ServerPlan, Status, Suite};
use serde_json::json;

use crate::key::{api_key, parse_key};
use crate::{chat, output};

/// It leaves room for every case on any server, and for most searches after a failure.
const MAX_TOKENS: usize = 200_000;

/// Makes a decoder. It may keep files, for as long as its decoders are in use.
pub type Starter = Box<dyn Fn() -> Box<dyn Decoder> + Sync>;

/// An option with its value, for a command that is printed.
pub type Flag = (&'static str, Option<String>);

#[derive(Args)]
#[command(next_help_heading = "A server (its key, if any, is read from SAMEBITS_API_KEY)")]
pub struct LaunchArgs {
    /// Start this server on each of our models, and judge it within rounding. Unless it is
    /// `ollama serve`, it must have {port}, and {gguf} or {dir}. It may begin with NAME=value, and
    /// {key} stands for the key
    #[arg(long, value_name = "COMMAND", group = "server")]
    #[arg(conflicts_with_all = ["command", "engine", "threads", "isa"])]
    pub launch: Option<String>,
    /// Its API: llama-server, vllm, sglang, ollama, mlx-lm, openai, or openai-chat for chats alone
    /// [default: told from its pages]
    #[arg(long, value_name = "NAME", requires = "server")]
    dialect: Option<Dialect>,
    /// The server's name for the model, if it has several
    #[arg(long, value_name = "NAME", requires = "server")]
    served_model: Option<String>,
}

impl LaunchArgs {
    /// It is parsed here, since clap would repeat a command that has a key in it.
    pub fn command(&self) -> anyhow::Result<Option<ServerCommand>> {
        let command = self.launch.as_deref().map(|line| ServerCommand::parse(line, self.dialect));
        command.transpose().map_err(|why| anyhow!("--launch: {why}"))
    }

    fn settings(&self) -> anyhow::Result<Settings> {
        let given = self.command()?.and_then(|command| command.key().map(parse_key)).transpose()?;
        let (model_name, dialect) = (self.served_model.clone(), self.dialect);
        Ok(Settings { key: given.or(api_key()?), model_name, dialect, ..Settings::default() })
    }

    pub fn starter(&self, has_reference: bool) -> anyhow::Result<Option<Starter>> {
        let Some(command) = self.command()? else { return Ok(None) };
        let settings = Settings { keeps_gguf: has_reference, ..self.settings()? };
        let suite = Suite::builtin()?;
        let model = suite.plain_model()?;
        Ok(Some(Box::new(move || {
            // The suite has the model's files.
            let _ = &suite;
            Box::new(Launched::new(command.clone(), settings.clone(), model.clone()))
        })))
    }

    pub fn flags(&self) -> [Flag; 3] {
        let (command, key) = (self.command().ok().flatten(), api_key().ok().flatten());
        [
            ("--launch", command.map(|command| command.without_key(key.as_ref()).to_string())),
            ("--dialect", self.dialect.map(|dialect| dialect.name().into())),
            ("--served-model", self.served_model.clone()),
        ]
    }
}

#[derive(Args)]
#[command(next_help_heading = "A server (its key, if any, is read from SAMEBITS_API_KEY)")]
pub struct UrlArgs {
    /// Check that this running server gives one request the same bits under any conditions
    #[arg(long, group = "server")]
    #[arg(conflicts_with_all = ["command", "vectors", "jobs", "require"])]
    pub url: Option<String>,
    /// The most requests to send it at once [default: 64]
    #[arg(long, value_name = "N", requires = "url")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=256))]
    concurrency: Option<u16>,
    /// The longest prompt to send it [default: 600, or as many as it takes to be cut]
    #[arg(long, value_name = "N", requires = "url")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1 << 18))]
    prompt_tokens: Option<u32>,
    /// The most tokens of a prompt that it takes in one step [default: what it says, or else the
    /// most that its kind of server takes]
    #[arg(long, value_name = "N", requires = "url")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..1 << 18))]
    chunk_tokens: Option<u32>,
    /// The most tokens to use, in prompts and replies together. Cases beyond that are not run
    /// [default: 200000]
    #[arg(long, value_name = "N", requires = "url")]
    max_tokens: Option<usize>,
    /// Say how many tokens the chosen cases would use, and send nothing
    #[arg(long, requires = "url", conflicts_with = "list")]
    pub estimate: bool,
}

fn cost([least, most]: [usize; 2], cap: usize) -> String {
    format!(
        "These cases use about {least} to {most} tokens if they pass, and never more than {cap} (--max-tokens)."
    )
}

impl UrlArgs {
    /// The cases for a running server, if there is one.
    pub fn suite(
        &self,
        models: &[String],
        reference: Option<Reference>,
    ) -> anyhow::Result<Option<Suite>> {
        let mut plan = ServerPlan::default();
        plan.concurrency = self.concurrency.map_or(plan.concurrency, usize::from);
        plan.prompt_tokens = self.prompt_tokens.map(|it| it as usize);
        plan.model = match models {
            _ if self.url.is_none() => return Ok(None),
            [] => None,
            [model] => Some(Source::parse(model)?),
            _ => bail!("with --url, give --model once"),
        };
        if let Some(source) = plan.model.as_ref().filter(|_| reference.is_none()) {
            plan.chat = match source.open_for_chat().and_then(|it| chat::of(&it)) {
                Err(Error::NoChatTemplate { .. }) => None,
                chat => Some(chat.map(Arc::new).map_err(|why| why.to_string())),
            };
        }
        plan.reference = reference;
        Ok(Some(Suite::for_server(&plan)?))
    }

    /// Without a look at the server, nobody knows where it cuts a prompt.
    pub fn print_estimate(&self, forecast: &Forecast, as_json: bool) -> anyhow::Result<Status> {
        let given = self.chunk_tokens.map(|it| it as usize);
        let parts = forecast.parts([given, given.or(Some(VLLM_CHUNK as usize))]);
        let ([least, most], cap) = (Forecast::total(&parts), self.cap());
        if as_json {
            let part = |(name, [least, most]): &(String, [usize; 2])| json!({"name": name, "least": least, "most": most});
            let parts = Vec::from_iter(parts.iter().map(part));
            output::print_json(&json!({"least": least, "most": most, "cap": cap, "parts": parts}))?;
        } else {
            let line = |(name, [least, most]): &(String, [usize; 2])| {
                format!("  {name:<21}{least:>7} to {most:>7}\n")
            };
            let lines = String::from_iter(parts.iter().map(line));
            output::print(&format!("{lines}\n{} Nothing was sent.\n", cost([least, most], cap)))?;
        }
        Ok(Status::Holds)
    }

    fn cap(&self) -> usize {
        self.max_tokens.unwrap_or(MAX_TOKENS)
    }

    pub fn starter(
        &self,
        others: &LaunchArgs,
        forecast: Forecast,
    ) -> anyhow::Result<Option<Starter>> {
        // It is parsed here, since clap would repeat a URL that has a password in it.
        let Some(url) = &self.url else { return Ok(None) };
        let url: Url = url.parse().map_err(|why| anyhow!("--url: {why}"))?;
        let settings = Settings {
            chunk_tokens: self.chunk_tokens.map(|it| it as usize),
            meter: Arc::new(Meter::capped(self.cap())),
            ..others.settings()?
        };
        let cap = self.cap();
        let announce = Arc::new(move |server: &ServerAbilities| {
            let cut = server.chunk_tokens.map(|cut| cut.min(server.context.unwrap_or(cut)));
            output::note(&cost(Forecast::total(&forecast.parts([cut; 2])), cap));
        });
        Ok(Some(Box::new(move || {
            Box::new(Remote::new(url.clone(), settings.clone()).announcing(announce.clone()))
        })))
    }

    /// For a case that failed, the least sizes at which it does.
    pub fn flags(&self, result: Option<&CaseResult>) -> [Flag; 5] {
        let found = result.map(|result| result.of_server.clone()).unwrap_or_default();
        let concurrency = found.least_concurrency.or(self.concurrency.map(usize::from));
        let tokens = found.least_prompt_tokens.or(self.prompt_tokens.map(|it| it as usize));
        [
            ("--url", self.url.clone()),
            ("--concurrency", concurrency.map(|it| it.to_string())),
            ("--prompt-tokens", tokens.map(|it| it.to_string())),
            ("--chunk-tokens", self.chunk_tokens.map(|it| it.to_string())),
            ("--max-tokens", self.max_tokens.map(|it| it.to_string())),
        ]
    }
}
