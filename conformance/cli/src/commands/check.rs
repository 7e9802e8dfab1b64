use std::path::{Path, PathBuf};
use std::thread::available_parallelism;
use std::time::{Duration, Instant};

use anyhow::ensure;
use clap::Args;
use samebits_files::AtomicFile;
use samebits_protocol::{Decoder, External};
use samebits_suite::cis2::PerCase;
use samebits_suite::maintain::expect;
use samebits_suite::{
    Case, Forecast, KnownFailures, Level, ModelPlan, Options, Report, Selection, Status, Suite,
    check, check_against,
};

use super::command_line::{Words, parse_command, printed};
use super::decoder_options::DecoderArgs;
use super::own_model::OwnModelArgs;
use super::reference_options::ReferenceArgs;
use super::server_options::{LaunchArgs, UrlArgs};
use super::vectors;
use crate::inputs::Inputs;
use crate::options::{Protocol, SelectionArgs, SuiteArgs};
use crate::{interrupt, output};
use samebits_suite::text::check::{self as check_report, Pointers};

/// Check a decoder against the golden vectors, or a server against itself, and explain its failures
#[derive(Args)]
#[command(after_help = "Examples:\n  \
    samebits check                                    our fast engine\n  \
    samebits check --require logits -- ./my-decoder   yours, bit for bit\n  \
    samebits check --approximate -- python adapter.py yours, allowing for rounding\n  \
    samebits check --offline --engine llama.cpp       a real engine, by name\n  \
    samebits check --model ./my-model -- ./my-decoder yours, on your own model\n  \
    samebits check --reference transformers --model ./new-model -- ./my-decoder\n  \
    samebits check --against ./old -- ./new           one build of yours against another\n  \
    samebits check --url http://localhost:8080        a running server, against itself\n  \
    samebits check --launch 'llama-server -m {gguf} --port {port}'")]
pub struct Check {
    /// The protocol that COMMAND speaks
    #[arg(long, default_value = "samebits", requires = "command", conflicts_with = "engine")]
    protocol: Protocol,
    #[command(flatten)]
    suite: SuiteArgs,
    /// Compare the decoder with this other build of it, and not with the spec. What cannot be
    /// compared then exits with 125, which `git bisect run` skips
    #[arg(long, value_name = "COMMAND", value_parser = parse_command)]
    #[arg(requires = "command", conflicts_with_all = ["require", "server", "protocol", "engine"])]
    against: Option<Words>,
    /// Run this many decoders at once, or as many as the memory allows
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    jobs: u16,
    /// Seconds to wait for each reply [default: 30, more for a large model, 120 for a server, and 300
    /// for a real engine]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    /// Print the chosen cases, and run nothing
    #[arg(long)]
    list: bool,

    #[command(flatten)]
    selection: SelectionArgs,
    #[command(flatten)]
    own_model: OwnModelArgs,
    #[command(flatten)]
    reference: ReferenceArgs,
    #[command(flatten)]
    url: UrlArgs,
    #[command(flatten)]
    launch: LaunchArgs,

    /// Fail unless every case of this level passes: ops, cis2-ops, llama, logits, stages, full,
    /// stress or probes
    #[arg(long, value_name = "LEVEL", help_heading = "Verdict")]
    require: Vec<Level>,
    /// Fail unless at least this many cases pass
    #[arg(long, value_name = "N", help_heading = "Verdict")]
    min_passed: Option<usize>,
    /// Let the optional cases fail an external decoder too
    #[arg(long, conflicts_with = "launch", help_heading = "Verdict")]
    strict: bool,
    /// Accept differences that rounding in the declared precision explains. This is not conformance
    #[arg(long, conflicts_with = "strict", help_heading = "Verdict")]
    approximate: bool,
    /// Cases that are expected to go wrong, a name or pattern on each line
    #[arg(long, value_name = "FILE", help_heading = "Verdict")]
    known_failures: Option<PathBuf>,

    /// Write the cases that went wrong as a list for --known-failures
    #[arg(long, value_name = "FILE", help_heading = "Reports")]
    write_known_failures: Option<PathBuf>,
    /// Do not look for the causes of failures
    #[arg(long, help_heading = "Reports")]
    no_diagnosis: bool,
    /// The most requests that shrinking one finding may take, with a model for every three [default: 300]
    #[arg(long, value_name = "N", conflicts_with = "no_diagnosis", help_heading = "Reports")]
    budget: Option<std::num::NonZeroUsize>,
    /// Print the report as JSON
    #[arg(long, help_heading = "Reports")]
    json: bool,
    /// Also write the report as JUnit XML
    #[arg(long, value_name = "FILE", help_heading = "Reports")]
    junit: Option<PathBuf>,
    /// Also write the report as one HTML page
    #[arg(long, value_name = "FILE", help_heading = "Reports")]
    html: Option<PathBuf>,

    #[command(flatten)]
    decoder: DecoderArgs,
}

pub fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e7).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a positive number of seconds".into())
}

impl Check {
    /// Whether it compares two builds, as a step of `git bisect run` would.
    pub fn compares_builds(&self) -> bool {
        self.against.is_some()
    }

    fn suite(&self, selection: &Selection) -> anyhow::Result<Suite> {
        let plan = self.own_model.plan(&self.suite, self.url.url.is_none())?;
        if self.reference.is_given() {
            ensure!(
                plan.is_some() || (self.url.url.is_some() && !self.suite.models.is_empty()),
                "--reference needs --model DIR; with no weights at hand, use `samebits fuzz --reference`"
            );
            ensure!(!self.strict, "--reference allows for rounding, which --strict forbids");
        }
        let reference = self.reference.start(&self.decoder)?;
        let Some(plan) = plan else {
            let of_server = self.url.suite(&self.suite.models, reference)?;
            return of_server.map_or_else(|| self.suite.load_for(selection), Ok);
        };
        ensure!(
            self.require.is_empty(),
            "the levels are of the built-in cases; on your own model, use --min-passed"
        );
        Ok(Suite::for_model(&ModelPlan { reference, ..plan })?)
    }

    /// A report that would destroy an input, or that cannot be written, should not cost a run first.
    fn admit_outputs(&self, suite: &Suite) -> anyhow::Result<()> {
        let launch = self.launch.command()?;
        let inputs = Inputs::default()
            .suite(suite)
            .files("--prompt-file", self.own_model.files())
            .command(&self.decoder.command)
            .command(self.against.as_ref().map_or(&[], |against| &against.1))
            .command(launch.as_ref().map_or(&[], |launch| launch.words()));
        let list = ("--write-known-failures", &self.write_known_failures);
        let outputs = [list, ("--junit", &self.junit), ("--html", &self.html)];
        inputs.require_apart(&outputs)?;
        // The list that is read may be the one that is written.
        inputs.files("--known-failures", &self.known_failures).require_apart(&outputs[1..])?;
        for path in outputs.into_iter().filter_map(|(_, path)| path.as_ref()) {
            if !path.exists() || path.is_dir() {
                AtomicFile::create(path)?;
            }
        }
        Ok(())
    }

    pub fn run(self) -> anyhow::Result<Status> {
        let (start, selection) = (Instant::now(), self.selection.selection());
        let mut suite = self.suite(&selection)?;
        if self.list {
            return vectors::list(&selection.cases(&suite)?, self.json);
        }
        ensure!(
            self.protocol == Protocol::Samebits || !self.decoder.command.is_empty(),
            "--protocol needs a command after --"
        );
        ensure!(
            self.url.url.is_none() || !self.approximate || !self.suite.models.is_empty(),
            "with --url, --approximate is for the comparison with our engine; add --model, or leave it out"
        );
        let forecast = match self.url.url {
            Some(_) => Forecast::of(&selection.cases(&suite)?),
            None => Forecast::default(),
        };
        if self.url.estimate {
            return self.url.print_estimate(&forecast, self.json);
        }
        let has_reference = self.reference.is_given();
        let server =
            self.url.starter(&self.launch, forecast)?.or(self.launch.starter(has_reference)?);
        ensure!(
            server.is_none() || !self.decoder.is_real_engine(),
            "with --url, --engine is the one of ours that the server is compared with"
        );
        let external = self.decoder.starter(has_reference)?;
        let is_in_tree = external.is_none() && server.is_none();
        // Log-probabilities cannot have the bits of the golden logits.
        let approximate = self.approximate || self.launch.launch.is_some() || has_reference;
        self.admit_outputs(&suite)?;
        if suite.is_of_own_model() {
            suite.is_for_rounding = approximate;
            let bar = output::Bar::talkative();
            expect(&mut suite, &selection, &|progress| bar.show(progress))?;
        }
        let earlier = self.write_known_failures.as_deref().filter(|path| path.is_file());
        let earlier = earlier.map(KnownFailures::read).transpose()?.unwrap_or_default();

        let mut options = Options::default();
        options.selection = selection;
        (options.require, options.min_passed) =
            (self.require.clone(), self.min_passed.unwrap_or(0));
        options.strict = self.strict || (is_in_tree && !approximate);
        (options.approximate, options.skip_diagnosis) = (approximate, self.no_diagnosis);
        options.known_failures = self
            .known_failures
            .as_deref()
            .map(KnownFailures::read)
            .transpose()?
            .unwrap_or_default();
        if self.write_known_failures.is_some() {
            options.known_failures = options.known_failures.for_todays_models();
        }
        options.timeout = self.timeout.or(server.is_some().then_some(samebits_http::TIMEOUT));
        options.jobs = self.jobs.into();
        self.decoder.set(&mut options);
        if self.url.url.is_some() {
            options.engine = self.decoder.kind();
        }
        if is_in_tree {
            // Each copy holds a model, and more copies than cores gain nothing.
            options.jobs = options.jobs.min(available_parallelism().map_or(1, usize::from));
        }
        options.budget = self.budget.map(usize::from);
        options.cancel = interrupt::wind_down_flag();

        let bar = output::Bar::new();
        let decoder = || match server.as_ref().or(external.as_ref()) {
            _ if self.protocol == Protocol::Cis2Ops => {
                Box::new(PerCase::new(self.decoder.command.clone()))
            }
            Some(starter) => starter(),
            None => self.decoder.kind().decoder(),
        };
        let mut report = match &self.against {
            None => check(&suite, &decoder, &options, &|progress| bar.show(progress))?,
            Some(Words(_, words)) => {
                let against = || -> Box<dyn Decoder> { Box::new(External::new(words.clone())) };
                check_against(&suite, [&against, &decoder], &options, &|progress| {
                    bar.show(progress)
                })?
            }
        };
        drop(bar);
        // The expected results of a user's model are part of the wait.
        report.seconds = start.elapsed().as_secs_f64();

        if let Some(path) = &self.write_known_failures {
            AtomicFile::save(path, earlier.updated(&report))?;
        }
        if let Some(path) = &self.junit {
            AtomicFile::save(path, report.to_junit()?)?;
        }
        let model = |case: &Case| suite.keep_model(case);
        let pointers = Pointers {
            prompt: "$",
            rerun: &|case| self.rerun(&report, case, None),
            model: &model,
            replay: &|folder, case| Some(self.rerun(&report, case, Some(folder))),
        };
        if let Some(path) = &self.html {
            AtomicFile::save(path, report.to_html_with(&pointers)?)?;
        }
        match self.json {
            true => output::print_json(&report)?,
            false => output::print_lines(&check_report::lines(&report, &pointers))?,
        }
        Ok(report.status)
    }

    /// The command that runs one case as this run did, or one of other `vectors`.
    fn rerun(&self, report: &Report, case: &str, vectors: Option<&Path>) -> String {
        let folder = vectors.or(self.suite.vectors.as_deref());
        let mut options = vec![("--vectors", folder.map(|folder| folder.display().to_string()))];
        options.extend(self.url.flags(report.cases.iter().find(|result| result.case.name == case)));
        options.extend(self.launch.flags());
        if vectors.is_none() {
            options.extend(self.suite.models.iter().map(|model| ("--model", Some(model.clone()))));
            options.extend(self.own_model.flags());
        }
        options.extend([
            ("--against", self.against.as_ref().map(|command| command.0.clone())),
            ("--protocol", (self.protocol == Protocol::Cis2Ops).then(|| "cis2-ops".into())),
        ]);
        options.extend(self.reference.flags());
        options.extend(self.decoder.flags());
        options.push(("--timeout", self.timeout.map(|timeout| timeout.as_secs_f64().to_string())));
        let switches = [
            ("--strict", self.strict),
            ("--approximate", self.approximate),
            self.reference.switch(),
        ];
        printed(&["check", case], options, &switches, &self.decoder.command)
    }
}
