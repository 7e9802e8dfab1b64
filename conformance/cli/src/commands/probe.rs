use std::time::Duration;

use clap::Args;
use samebits_suite::{Options, Status, fingerprint};

use super::check::parse_seconds;
use super::decoder_options::DecoderArgs;
use super::server_options::LaunchArgs;
use crate::output::{self, fingerprint::lines};

/// Read an engine's constants and choices from its logits, beside what the config asks for
#[derive(Args)]
#[command(after_help = "Exits with 0 if they agree, within the declared precision.\n\n\
    Examples:\n  samebits probe -- python adapter.py\n  \
    samebits probe --engine mlx --precision bf16\n  \
    samebits probe --launch 'llama-server -m {gguf} --port {port}'")]
pub struct Probe {
    /// Read only the N greatest log-probabilities, as a server gives them. The probes need 20
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(20..))]
    top_logprobs: Option<u16>,
    /// Seconds to wait for each reply [default: 30, 120 for a server, and 300 for a real engine]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    /// Print the fingerprint as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    launch: LaunchArgs,
    #[command(flatten)]
    decoder: DecoderArgs,
}

impl Probe {
    pub fn run(self) -> anyhow::Result<Status> {
        let server = self.launch.starter(false)?;
        let external = self.decoder.starter(false)?;
        let start = server.as_ref().or(external.as_ref());
        let decoder = start.map_or_else(|| self.decoder.kind().decoder(), |start| start());
        let (mut options, bar) = (Options::default(), output::Bar::new());
        options.timeout = self.timeout.or(server.is_some().then_some(samebits_http::TIMEOUT));
        self.decoder.set(&mut options);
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
