use std::io;

use anyhow::{Context, ensure};
use clap::Args;
use samebits_diagnose::mutants::{Mutant, mutated};
use samebits_files::{lossy_text, read_within};
use samebits_protocol::serve;
use samebits_suite::{Status, cis2};

use crate::options::{EngineArgs, Protocol};
use crate::output;

const MAX_CASE_MIB: u64 = 64;

/// Run an in-tree engine as an HTTP server, or as an external decoder on stdin and stdout
#[derive(Args)]
#[command(after_help = "Examples:\n  \
    samebits serve --http 8080 --model HuggingFaceTB/SmolLM2-135M-Instruct\n  \
    samebits check --offline -- samebits serve --mutant fma")]
pub struct Serve {
    #[command(flatten)]
    engine: EngineArgs,
    /// The protocol to speak
    #[arg(long, default_value = "samebits")]
    protocol: Protocol,
    /// Play the reference with this fault. Give several for several faults at once
    #[arg(long = "mutant", value_name = "NAME", value_parser = Mutant::named)]
    mutants: Vec<&'static Mutant>,
    /// The op, under cis2-ops [default: the input's `op` key]
    op: Option<String>,
    #[cfg(feature = "http")]
    #[command(flatten)]
    http: super::serve_http::HttpArgs,
}

impl Serve {
    pub fn run(self) -> anyhow::Result<Status> {
        #[cfg(feature = "http")]
        if let Some(address) = &self.http.http {
            return self.http.serve(address, self.engine.kind()).map(|()| Status::Holds);
        }
        let mut decoder = match self.mutants[..] {
            [] => self.engine.kind().decoder(),
            _ => mutated(&self.mutants),
        };
        if self.protocol == Protocol::Samebits {
            ensure!(self.op.is_none(), "an op is an argument only with --protocol cis2-ops");
            serve(&mut *decoder, io::stdin().lock(), io::stdout().lock())
                .context("the connection failed")?;
        } else {
            let input = read_within(io::stdin(), MAX_CASE_MIB).context("cannot read stdin")?;
            let input = lossy_text(&input);
            output::print_raw(
                &cis2::answer(&mut *decoder, self.op.as_deref(), &input).context("stdin")?,
            )?;
        }
        Ok(Status::Holds)
    }
}
