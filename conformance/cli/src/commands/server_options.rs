//! The options for reaching a server, by its URL or by starting it.

use anyhow::{anyhow, bail};
use clap::Args;
use samebits_checkpoint::Source;
use samebits_http::{Launched, Remote, ServerCommand, Settings, Url};
use samebits_protocol::{Decoder, Precision};
use samebits_suite::{CaseResult, ServerPlan, Suite};

use crate::options::{api_key, parse_precision};

/// Makes a decoder. It may keep files, for as long as its decoders are in use.
pub type Starter = Box<dyn Fn() -> Box<dyn Decoder> + Sync>;

/// An option with its value, for a command that is printed.
pub type Flag = (&'static str, Option<String>);

#[derive(Args)]
#[command(next_help_heading = "A server (its key, if any, is read from SAMEBITS_API_KEY)")]
pub struct LaunchArgs {
    /// Start this server on each of our models, and judge it within rounding. It must have {port},
    /// and {gguf} or {dir}
    #[arg(long, value_name = "COMMAND", group = "server")]
    #[arg(conflicts_with_all = ["command", "engine", "threads", "isa"])]
    pub launch: Option<ServerCommand>,
    /// What the server computes in: fp32, tf32, fp16, bf16 or q8 [default: q8 for llama-server and
    /// Ollama, and else bf16]
    #[arg(long, requires = "server", value_parser = parse_precision)]
    precision: Option<Precision>,
    /// The server's name for the model, if it has several
    #[arg(long, value_name = "NAME", requires = "server")]
    served_model: Option<String>,
}

impl LaunchArgs {
    fn settings(&self) -> anyhow::Result<Settings> {
        Ok(Settings {
            key: api_key()?,
            model_name: self.served_model.clone(),
            precision: self.precision,
        })
    }

    pub fn starter(&self) -> anyhow::Result<Option<Starter>> {
        let Some(command) = self.launch.clone() else { return Ok(None) };
        let (settings, suite) = (self.settings()?, Suite::builtin()?);
        let model = suite.plain_model()?;
        Ok(Some(Box::new(move || {
            // The suite has the model's files.
            let _ = &suite;
            Box::new(Launched::new(command.clone(), settings.clone(), model.clone()))
        })))
    }

    pub fn flags(&self) -> [Flag; 3] {
        [
            ("--launch", self.launch.as_ref().map(ToString::to_string)),
            ("--precision", self.precision.map(|precision| precision.to_string())),
            ("--served-model", self.served_model.clone()),
        ]
    }
}

#[derive(Args)]
#[command(next_help_heading = "A server (its key, if any, is read from SAMEBITS_API_KEY)")]
pub struct UrlArgs {
    /// Check that this running server gives one request the same bits under any conditions
    #[arg(long, group = "server")]
    #[arg(conflicts_with_all = ["command", "engine", "threads", "isa", "vectors", "jobs", "require"])]
    pub url: Option<String>,
    /// The most requests to send it at once [default: 64]
    #[arg(long, value_name = "N", requires = "url")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=256))]
    concurrency: Option<u16>,
    /// The longest prompt to send it [default: 600]
    #[arg(long, value_name = "N", requires = "url")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1 << 18))]
    prompt_tokens: Option<u32>,
}

impl UrlArgs {
    /// The cases for a running server, if there is one.
    pub fn suite(&self, models: &[String]) -> anyhow::Result<Option<Suite>> {
        let mut plan = ServerPlan::default();
        plan.concurrency = self.concurrency.map_or(plan.concurrency, usize::from);
        plan.prompt_tokens = self.prompt_tokens.map_or(plan.prompt_tokens, |it| it as usize);
        plan.model = match models {
            _ if self.url.is_none() => return Ok(None),
            [] => None,
            [model] => Some(Source::parse(model)?),
            _ => bail!("with --url, give --model once"),
        };
        // A wrong path should not cost a whole run first.
        plan.model.as_ref().map(Source::open).transpose()?;
        Ok(Some(Suite::for_server(&plan)?))
    }

    pub fn starter(&self, others: &LaunchArgs) -> anyhow::Result<Option<Starter>> {
        // It is parsed here, since clap would repeat a URL that has a password in it.
        let Some(url) = &self.url else { return Ok(None) };
        let url: Url = url.parse().map_err(|why| anyhow!("--url: {why}"))?;
        let settings = others.settings()?;
        Ok(Some(Box::new(move || Box::new(Remote::new(url.clone(), settings.clone())))))
    }

    /// For a case that failed, the least sizes at which it does.
    pub fn flags(&self, result: Option<&CaseResult>) -> [Flag; 3] {
        let found = result.map(|result| result.of_server.clone()).unwrap_or_default();
        let concurrency = found.least_concurrency.or(self.concurrency.map(usize::from));
        let tokens = found.least_prompt_tokens.or(self.prompt_tokens.map(|it| it as usize));
        [
            ("--url", self.url.clone()),
            ("--concurrency", concurrency.map(|it| it.to_string())),
            ("--prompt-tokens", tokens.map(|it| it.to_string())),
        ]
    }
}
