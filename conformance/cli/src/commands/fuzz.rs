use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use clap::Args;
use samebits_files::AtomicFile;
use samebits_protocol::{Decoder, EngineKind, External};
use samebits_suite::text::check::{Pointers, lines};
use samebits_suite::{FuzzPlan, Options, Shard, Status, fuzz};

use super::check::parse_seconds;
use super::command_line::{Words, parse_command, printed};
use super::decoder_options::DecoderArgs;
use super::reference_options::ReferenceArgs;
use super::server_options::{Flag, LaunchArgs};
use crate::inputs::Inputs;
use crate::{interrupt, output};

/// Generate models and requests, and shrink each failure until it explains itself
#[derive(Args)]
#[command(after_help = "Examples:\n  \
    samebits fuzz --approximate -- python adapter.py          900 cases, allowing for rounding\n  \
    samebits fuzz --time 600 --save found -- ./my-decoder     ten minutes, bit for bit\n  \
    samebits fuzz --engine onnxruntime --quantisation int4    a real engine, by name\n  \
    samebits fuzz --reference transformers --family cohere2 -- ./my-decoder\n  \
    samebits fuzz --family gemma2 --against ./old -- ./new    one build against another\n  \
    samebits fuzz --launch 'llama-server -m {gguf} --port {port}'")]
pub struct Fuzz {
    /// Compare the decoder with this other build of it, and not with the spec. What cannot be
    /// compared then exits with 125
    #[arg(long, value_name = "COMMAND", value_parser = parse_command)]
    #[arg(requires = "command", conflicts_with_all = ["launch", "engine"])]
    against: Option<Words>,
    /// Seconds to wait for each reply [default: 30, 120 for a server, and 300 for a real engine]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,

    /// Only this model_type, such as llama. Give it again for more. With --reference, any that
    /// transformers has, or a published config.json [default: all]
    #[arg(long = "family", value_name = "FAMILY", help_heading = "Choosing cases")]
    families: Vec<String>,
    /// The same seed gives the same cases
    #[arg(long, value_name = "N", default_value_t = 0, help_heading = "Choosing cases")]
    seed: u64,
    /// How many cases [default: 900; with --time, as many as fit; with --reference, enough to
    /// change each key of each family]
    #[arg(long, value_name = "N", help_heading = "Choosing cases")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    cases: Option<u32>,
    /// Start no case after this many seconds
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, help_heading = "Choosing cases")]
    time: Option<Duration>,
    /// Only part i of n
    #[arg(long, value_name = "i/n", help_heading = "Choosing cases")]
    shard: Option<Shard>,

    #[command(flatten)]
    reference: ReferenceArgs,
    #[command(flatten)]
    launch: LaunchArgs,

    /// Accept differences that rounding in the declared precision explains
    #[arg(long, help_heading = "Verdict")]
    approximate: bool,
    /// Fail unless at least this many cases pass
    #[arg(long, value_name = "N", help_heading = "Verdict")]
    min_passed: Option<usize>,

    /// The most requests that shrinking one finding may take, with a model for every three [default: 300]
    #[arg(long, value_name = "N", help_heading = "Reports")]
    budget: Option<std::num::NonZeroUsize>,
    /// Keep the findings in this folder, as vectors for `check --vectors`
    #[arg(long, value_name = "DIR", help_heading = "Reports")]
    save: Option<PathBuf>,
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

impl Fuzz {
    pub fn compares_builds(&self) -> bool {
        self.against.is_some()
    }

    /// A report that would destroy an input, or that cannot be written, should not cost a run first.
    fn admit_outputs(&self) -> anyhow::Result<()> {
        let launch = self.launch.command()?;
        let outputs = [("--junit", &self.junit), ("--html", &self.html)];
        Inputs::default()
            .command(&self.decoder.command)
            .command(self.against.as_ref().map_or(&[], |against| &against.1))
            .command(launch.as_ref().map_or(&[], |launch| launch.words()))
            .require_apart(&outputs)?;
        for path in outputs.into_iter().filter_map(|(_, path)| path.as_ref()) {
            AtomicFile::create(path)?;
        }
        if let Some(folder) = &self.save {
            let cannot = || format!("cannot save in {}", folder.display());
            std::fs::create_dir_all(folder).with_context(cannot)?;
            AtomicFile::create(&folder.join("expected.yaml"))?;
            let has_values = folder.join("expected.yaml").exists();
            has_values
                .then(|| samebits_suite::Suite::load(folder))
                .transpose()
                .with_context(cannot)?;
        }
        Ok(())
    }

    pub fn run(self) -> anyhow::Result<Status> {
        self.admit_outputs()?;
        let (start, has_reference) = (Instant::now(), self.reference.is_given());
        let (server, mut plan, mut options) =
            (self.launch.starter(has_reference)?, FuzzPlan::default(), Options::default());
        (plan.families, plan.seed, plan.time) = (self.families.clone(), self.seed, self.time);
        let usual = if self.time.is_some() { usize::MAX } else { plan.cases };
        plan.cases = self.cases.map_or(usual, |it| it as usize);
        plan.covers_each_key = self.cases.is_none() && self.time.is_none();
        // Log-probabilities cannot have the bits of our logits.
        options.approximate = self.approximate || server.is_some() || has_reference;
        options.timeout = self.timeout.or(server.is_some().then_some(samebits_http::TIMEOUT));
        (options.selection.shard, options.budget, options.save) =
            (self.shard, self.budget.map(usize::from), self.save.clone());
        options.min_passed = self.min_passed.unwrap_or(0);
        options.cancel = interrupt::wind_down_flag();
        self.decoder.set(&mut options);
        let (external, kind) =
            (server.or(self.decoder.starter(has_reference)?), self.decoder.kind());
        plan.reference = self.reference.start(&self.decoder)?;
        // Each of our engines is held to the other.
        if external.is_none() && matches!(kind, EngineKind::Fast(_)) {
            options.engine = EngineKind::Reference;
        }

        let decoder = || external.as_ref().map_or_else(|| kind.decoder(), |starter| starter());
        let other = |it: &Words| -> Box<dyn Decoder> { Box::new(External::new(it.1.clone())) };
        let (against, bar) =
            (self.against.as_ref().map(|it| || other(it)), output::Bar::talkative());
        let mut report =
            fuzz(&plan, &decoder, against.as_ref().map(|it| it as _), &options, &|it| {
                bar.show(it)
            })?;
        drop(bar);
        // A reference takes seconds to start.
        report.seconds = start.elapsed().as_secs_f64();

        let replay =
            |folder: &Path, case: &str| {
                Some(self.again(
                    &["check", case],
                    vec![("--vectors", Some(folder.display().to_string()))],
                ))
            };
        let pointers = Pointers {
            prompt: "$",
            rerun: &|case| self.up_to(case),
            model: &|_| None,
            replay: &replay,
        };
        if let Some(path) = &self.junit {
            AtomicFile::save(path, report.to_junit()?)?;
        }
        if let Some(path) = &self.html {
            AtomicFile::save(path, report.to_html_with(&pointers)?)?;
        }
        match self.json {
            true => output::print_json(&report)?,
            false => output::print_lines(&lines(&report, &pointers))?,
        }
        let unkept =
            report.explanations.iter().find_map(|it| it.smallest.as_ref()?.unkept.as_ref());
        ensure!(
            self.save.is_none() || unkept.is_none(),
            "a finding could not be saved: {}",
            unkept.cloned().unwrap_or_default()
        );
        Ok(report.status)
    }

    /// A command for the same decoder, judged in the same way.
    fn again(&self, words: &[&str], mut options: Vec<Flag>) -> String {
        options.extend(self.launch.flags());
        options.extend(self.reference.flags());
        options.extend(self.decoder.flags());
        options.extend([
            ("--against", self.against.as_ref().map(|command| command.0.clone())),
            ("--timeout", self.timeout.map(|timeout| timeout.as_secs_f64().to_string())),
        ]);
        printed(
            words,
            options,
            &[("--approximate", self.approximate), self.reference.switch()],
            &self.decoder.command,
        )
    }

    /// A case depends on the findings before it, so the run is repeated as far as that case.
    fn up_to(&self, case: &str) -> String {
        let index = case.rsplit('/').next().and_then(|it| it.parse::<usize>().ok());
        // Each of the reference's families has its own cases. A config is named by its place among them.
        let own = case.split('/').nth(1).filter(|_| self.reference.is_given()).map(|label| {
            let place = label.strip_prefix("config-").and_then(|it| it.parse::<usize>().ok());
            place.and_then(|it| self.families.get(it.checked_sub(1)?)).map_or(label, String::as_str)
        });
        let families = own.map_or(self.families.clone(), |it| vec![it.into()]);
        let mut options = Vec::from_iter(families.into_iter().map(|it| ("--family", Some(it))));
        options.extend([
            ("--seed", Some(self.seed.to_string())),
            ("--cases", index.map(|it| (it + 1).to_string())),
            ("--shard", self.shard.filter(|_| own.is_none()).map(|it| it.to_string())),
        ]);
        self.again(&["fuzz"], options)
    }
}
