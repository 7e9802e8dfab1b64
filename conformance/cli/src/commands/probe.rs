use std::ffi::OsString;
use std::time::Duration;

use clap::Args;
use samebits_protocol::{External, Precision};
use samebits_suite::{Agreement, Fingerprint, Options, Status, fingerprint, last_line};

use super::check::parse_seconds;
use super::check_report::precision_of;
use super::server_options::LaunchArgs;
use crate::options::{EngineArgs, parse_precision};
use crate::output::{self, BAD, DIM, Lines, NOTE, STRONG, inert, paint, plural};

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
    #[arg(long, value_parser = parse_precision)]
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
            false => lines(&fingerprint).print()?,
        }
        Ok(fingerprint.status)
    }
}

pub fn lines(fingerprint: &Fingerprint) -> Lines {
    let (mut out, hello) = (Lines::default(), &fingerprint.decoder);
    let name: String = hello.name.chars().take(100).collect();
    let source = match fingerprint.top_logprobs {
        Some(count) => format!("its top {count} log-probabilities"),
        None => "its logits".into(),
    };
    let declares = format!("{}; read from {source}", precision_of(hello));
    out.add(format!("{} {}", paint(STRONG, inert(&name)), paint(DIM, declares)));
    out.add("");
    let row = |topic: &str, asked: &str, found: String| format!("  {topic:<14}{asked:<30}{found}");
    out.add(paint(DIM, row("", "the config asks for", "the engine has".into())));
    for line in &fingerprint.lines {
        let found = match line.agreement {
            Agreement::Agrees => line.found.clone(),
            Agreement::Differs => paint(BAD, format!("DIFFERS: {}", line.found)),
            Agreement::Unread => paint(NOTE, format!("not read: {}", inert(&line.found))),
        };
        out.add(row(line.topic, &line.asked, found));
    }
    if let Some(bits) = fingerprint.bits {
        out.add(row("precision", "", format!("about {bits} bits in the logits of a norm")));
    }
    if let Some(order) = &fingerprint.sums {
        out.add(row("sums", "", format!("{order}, in the last matvec")));
    }
    let differing =
        fingerprint.lines.iter().filter(|it| it.agreement == Agreement::Differs).count();
    let faults = [
        (differing > 0).then(|| format!("It differs in {}.", plural(differing, "line"))),
        fingerprint.broken.first().map(|first| {
            format!(
                "It crashed or failed on {}, such as {first}.",
                plural(fingerprint.broken.len(), "probe")
            )
        }),
    ];
    let status = fingerprint.status;
    let verdict = match status {
        Status::Holds => format!("It agrees, within {} rounding.", hello.precision),
        Status::Fails => Vec::from_iter(faults.into_iter().flatten()).join(" "),
        Status::Unchecked => "Could not check.".into(),
    };
    out.add("");
    out.add(paint(output::style_of_status(status), last_line(&verdict, &fingerprint.untested)));
    out
}
