use std::path::PathBuf;

use clap::{Args, Subcommand};
use samebits_experiments::{Manifest, Options, Record, Verdict, run};
use samebits_suite::Status;
use serde_json::json;

use crate::inputs::Inputs;
use crate::interrupt;
use crate::options::{SuiteArgs, named_path};
use crate::output::{self, BAD, DIM, GOOD, Lines, NOTE, STRONG, inert, inert_lines, paint};

/// Repeat a numbered experiment on this machine
#[derive(Subcommand)]
#[command(after_help = "Example:\n  samebits experiment run E29 --quick")]
pub enum Experiment {
    /// Print each experiment's number and title
    #[command(after_help = "Example:\n  samebits experiment list")]
    List {
        /// Print them as JSON
        #[arg(long)]
        json: bool,
    },
    /// Print an experiment's manifest: its question, method, claims, controls and limits
    #[command(after_help = "Example:\n  samebits experiment show E29 > mine.yaml")]
    Show {
        /// A number such as E29, or a manifest's path
        experiment: String,
        /// Print a summary as JSON
        #[arg(long)]
        json: bool,
    },
    /// Run an experiment, and judge each of its claims
    #[command(after_help = "Examples:\n  \
        samebits experiment run E29\n  \
        samebits experiment run E29 --quick --subject my-decoder.yaml")]
    Run(Box<Run>),
}

#[derive(Args)]
pub struct Run {
    /// A number such as E29, or a manifest's path
    experiment: String,
    /// Use a tiny model or a sample
    #[arg(long)]
    quick: bool,
    /// Include the claims that need a further model
    #[arg(long)]
    opt_in: bool,
    /// Put the question to another decoder: a subject's file, or `c` for the C decoder
    #[arg(long, value_name = "FILE")]
    subject: Option<String>,
    /// The samebits sources, for experiments that build them [default: here, or a folder above]
    #[arg(long, value_name = "DIR")]
    checkout: Option<PathBuf>,
    /// Where a tool is, if it is not found
    #[arg(long = "tool", value_name = "NAME=PATH", value_parser = named_path)]
    tools: Vec<(String, PathBuf)>,
    #[command(flatten)]
    suite: SuiteArgs,
    /// Run this many cells at once, which spoils their times
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..))]
    jobs: u8,
    /// Start over, and resume nothing from an unfinished run
    #[arg(long)]
    fresh: bool,
    /// For builds and unfinished results [default: target/experiments, in the checkout or here]
    #[arg(long, value_name = "DIR")]
    work: Option<PathBuf>,
    /// Where to write the record and the report [default: the --work folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print the record as JSON
    #[arg(long)]
    json: bool,
}

impl Experiment {
    pub fn run(self) -> anyhow::Result<Status> {
        let load = |name: &str| Manifest::load(name, &Options::default());
        match self {
            Experiment::List { json } => {
                let all =
                    Manifest::builtin().into_iter().map(load).collect::<Result<Vec<_>, _>>()?;
                let (mut out, summaries) = (Lines::default(), all.iter().map(summary));
                all.iter().for_each(|one| out.add(format!("{:<5} {}", one.id, one.title)));
                if json {
                    output::print_json(&summaries.collect::<Vec<_>>())
                } else {
                    output::print_lines(&out)
                }?;
            }
            Experiment::Show { experiment, json: true } => {
                output::print_json(&summary(&load(&experiment)?))?;
            }
            Experiment::Show { experiment, .. } => {
                output::print_raw(&inert_lines(&load(&experiment)?.text))?;
            }
            Experiment::Run(command) => return command.run(),
        }
        Ok(Status::Holds)
    }
}

fn summary(manifest: &Manifest) -> serde_json::Value {
    let Manifest { id, title, question, method, limits, .. } = manifest;
    let claims: Vec<&str> = manifest.claims().collect();
    json!({
        "id": id, "title": title, "question": question, "method": method,
        "claims": claims, "limits": limits,
    })
}

impl Run {
    fn run(self) -> anyhow::Result<Status> {
        let mut options = Options::default();
        (options.quick, options.fresh, options.jobs) = (self.quick, self.fresh, self.jobs.into());
        options.opt_in = self.opt_in;
        (options.subject, options.checkout) = (self.subject.clone(), self.checkout);
        (options.work, options.tools) = (self.work, self.tools);
        options.cancel = interrupt::wind_down_flag();

        let bar = output::Bar::new();
        let suite = self.suite.load()?;
        let record = run(&self.experiment, &suite, &options, &|now| bar.show(now))?;
        drop(bar);
        let folder = self.out.map_or_else(|| options.work_folder(), Ok)?;
        let [json, report] = record.paths(&folder).map(Some);
        Inputs::default()
            .files("the manifest", [&self.experiment])
            .files("--subject", &self.subject)
            .suite(&suite)
            .require_apart(&[("the record", &json), ("the report", &report)])?;
        let report = record.save(&folder)?;
        if self.json {
            output::print_json(&record)?;
        } else {
            let here = std::env::current_dir().unwrap_or_default();
            let report = report.strip_prefix(here).unwrap_or(&report).to_string_lossy();
            let mut out = lines(&record);
            out.add(paint(
                DIM,
                format!("The report is {}, with its JSON beside it.", inert(&report)),
            ));
            output::print_lines(&out)?;
        }
        Ok(record.status)
    }
}

fn lines(record: &Record) -> Lines {
    let mut out = Lines::default();
    let subject = record.subject.as_ref().map(|name| format!(", on {name}")).unwrap_or_default();
    out.add(paint(STRONG, inert(&format!("{}: {}{subject}", record.id, record.title))));
    out.add("");
    for (index, (judged, verdict, is_right)) in record.verdicts().enumerate() {
        if index == record.claims.len() {
            for says in &record.left_out {
                out.add(paint(DIM, format!("{:<19} {}", "left out", inert(says))));
            }
            out.add("");
            out.add("Controls, which must come out false:");
        }
        let style = match judged.verdict {
            _ if is_right => GOOD,
            Verdict::NotRun => NOTE,
            _ => BAD,
        };
        out.add(format!("{} {}", paint(style, format!("{verdict:<19}")), inert(&judged.says)));
        for finding in &judged.findings {
            out.add(format!("{:20}{}", "", paint(DIM, inert(&finding.to_string()))));
        }
        for line in judged.reasons.iter().flat_map(|reason| reason.lines()) {
            out.add(format!("{:20}{}", "", inert(line)));
        }
    }
    out.add("");
    if record.resumed > 0 {
        let results = output::plural(record.resumed, "result");
        out.add(format!("Resumed {results} of an unfinished run on the same binaries."));
    }
    out.add(paint(if record.status == Status::Holds { GOOD } else { BAD }, record.summary()));
    out
}
