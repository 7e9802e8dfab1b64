use std::ffi::OsString;
use std::time::Duration;

use clap::Args;
use samebits_protocol::{External, Precision};
use samebits_suite::{Options, Status, fingerprint};

use super::check::parse_seconds;
use super::server_options::LaunchArgs;
use crate::options::EngineArgs;
use crate::output::{self, fingerprint::lines};

/// Read an engine's constants and choices from its logits, beside what the config asks for
#[derive(Args)]
#[command(after_help = "Exits with 0 if they agree, within the declared precision.\n\n\
    Examples:\n  samebits probe -- python adapter.py\n  \
    samebits probe --launch 'llama-server -m {gguf} --port {port}'")]
pub struct Probe {
    #[command(flatten)]
    engine: EngineArgs,
    /// Read only the N greatest log-probabilities, as a server gives them. The probes need 20
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(20..))]
    top_logprobs: Option<u16>,
    /// Seconds to wait for each reply [default: 30, or 120 for a server]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    /// Allow for rounding in this type: fp32, tf32, fp16, bf16 or q8 [default: what the decoder
    /// declares; for a server, q8 for llama-server, and else bf16]
    #[arg(long)]
    precision: Option<Precision>,
    /// Print the fingerprint as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    launch: LaunchArgs,
    /// An external decoder, with its arguments [default: the in-tree engine]
    #[arg(last = true, help_heading = None, value_name = "COMMAND")]
    #[arg(conflicts_with_all = ["engine", "threads", "isa"])]
    command: Vec<OsString>,
}

impl Probe {
    pub fn run(self) -> anyhow::Result<Status> {
        let server = self.launch.starter()?;
        let decoder = match &server {
            Some(start) => start(),
            None if self.command.is_empty() => self.engine.kind().decoder(),
            None => Box::new(External::new(self.command)),
        };
        let (mut options, bar) = (Options::default(), output::Bar::new());
        options.timeout = self.timeout.or(server.is_some().then_some(samebits_http::TIMEOUT));
        (options.approximate, options.precision) = (server.is_some(), self.precision);
        let top = self.top_logprobs.map(usize::from);
        let fingerprint = fingerprint(decoder, &options, top, &|progress| bar.show(progress))?;
        drop(bar);
        match self.json {
            true => output::print_json(&fingerprint)?,
            false => output::print_lines(&lines(&fingerprint))?,
        }
        Ok(fingerprint.status)
    }
}
