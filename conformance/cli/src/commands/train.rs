use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, bail};
use clap::{Args, Subcommand};
use samebits_decoder::Digest;
use samebits_nofloat::{Samples, Settings};
use samebits_suite::{Progress, Standing, Status};
use samebits_train::{Event, Plan, Run, SavedRun, Split, read_folder, read_samples, replay};
use serde_json::json;

use crate::interrupt;
use crate::output::{self, BAD, DIM, GOOD, Lines, inert, paint};

/// Train a classifier without floating point, to the same bytes on any machine
#[derive(Args)]
#[command(
    args_conflicts_with_subcommands = true,
    subcommand_negates_reqs = true,
    after_help = "Run the same command again to resume.\n\n\
        Example:\n  samebits train --data /usr/share/datasets/fashion-mnist --out run"
)]
pub struct Train {
    #[command(subcommand)]
    other: Option<Other>,
    #[command(flatten)]
    common: Common,
    /// The folder for the checkpoints
    #[arg(long, value_name = "DIR", required = true)]
    out: Option<PathBuf>,
    /// Every width, such as 784-200-10 [default: the input's, 200, 100, 50, and the classes]
    #[arg(long, value_name = "WIDTHS", value_delimiter = '-')]
    shape: Vec<u32>,
    /// Passes over the samples [default: 30]
    #[arg(long, value_name = "N")]
    epochs: Option<u32>,
    /// Samples in a step [default: 128]
    #[arg(long, value_name = "N")]
    batch: Option<u32>,
    /// The first learning rate, which falls evenly to 0 [default: 0.05]
    #[arg(long, value_parser = fraction::<32>)]
    rate: Option<u32>,
    /// How much of its velocity a weight keeps [default: 0.9]
    #[arg(long, value_parser = fraction::<16>)]
    momentum: Option<u32>,
    /// For the first weights, and each epoch's order
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Keep the last N samples out, and measure on them instead of the test set
    #[arg(long, value_name = "N")]
    validation: Option<u32>,
    /// Steps between checkpoints [default: an epoch's]
    #[arg(long, value_name = "STEPS", value_parser = clap::value_parser!(u64).range(1..))]
    checkpoint_every: Option<u64>,
}

#[derive(Subcommand)]
enum Other {
    /// Repeat a stretch of a run, and confirm each step's hash
    #[command(after_help = "Example:\n  samebits train replay run/step-00000938.safetensors \
        --from run/step-00000469.safetensors --data DIR")]
    Replay {
        /// The checkpoint that ends the stretch
        checkpoint: PathBuf,
        /// The one that starts it [default: the run's start]
        #[arg(long, value_name = "CHECKPOINT")]
        from: Option<PathBuf>,
        #[command(flatten)]
        common: Common,
    },
}

#[derive(Args)]
struct Common {
    /// A folder of IDX files named as MNIST's are, gzipped or not
    #[arg(long, value_name = "DIR", default_value = "/usr/share/datasets/fashion-mnist")]
    data: PathBuf,
    /// In place of --data: an IDX file of images
    #[arg(long, value_name = "FILE", requires = "labels", conflicts_with = "data")]
    images: Option<PathBuf>,
    /// And one of their labels
    #[arg(long, value_name = "FILE", requires = "images")]
    labels: Option<PathBuf>,
    /// Stop after this step
    #[arg(long, value_name = "STEP")]
    until: Option<u64>,
    /// They change no byte [default: one for each core, up to 8]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

/// A number below 1, as a whole number of 2^-BITS. Parsing and scaling round the same everywhere.
fn fraction<const BITS: u32>(text: &str) -> Result<u32, &'static str> {
    let scale = (1u64 << BITS) as f64;
    let scaled = text.parse().map(|value: f64| (value * scale).round()).ok();
    let scaled = scaled.filter(|scaled| (0.0..scale).contains(scaled));
    scaled.map(|scaled| scaled as u32).ok_or("give a number from 0 to below 1")
}

impl Common {
    fn samples(&self) -> Result<Samples, samebits_train::Error> {
        match self.images.as_ref().zip(self.labels.as_ref()) {
            Some((images, labels)) => read_samples(images, labels),
            None => read_folder(&self.data, Split::Training),
        }
    }

    fn threads(&self) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or(cores.min(8), usize::from)
    }
}

impl Train {
    pub fn run(self) -> anyhow::Result<Status> {
        match &self.other {
            Some(Other::Replay { checkpoint, from, common }) => {
                let from = from.as_deref().map(SavedRun::read).transpose()?;
                confirm(from, &SavedRun::read(checkpoint)?, common)
            }
            None => self.train(),
        }
    }

    fn settings(&self, samples: &Samples) -> Settings {
        let usual = vec![samples.width() as u32, 200, 100, 50, samples.classes()];
        let mut settings =
            Settings::new(if self.shape.is_empty() { usual } else { self.shape.clone() });
        settings.seed = self.seed;
        settings.epochs = self.epochs.unwrap_or(settings.epochs);
        settings.batch = self.batch.unwrap_or(settings.batch);
        settings.rate = self.rate.unwrap_or(settings.rate);
        settings.momentum = self.momentum.map_or(settings.momentum, |momentum| momentum as u16);
        settings
    }

    fn train(&self) -> anyhow::Result<Status> {
        let Common { data, images, until, .. } = &self.common;
        let mut samples = self.common.samples()?;
        let settings = self.settings(&samples);
        let (measure, held) = match (self.validation, images.is_none() && Split::Test.is_in(data)) {
            (Some(count), _) => ("validation", Some(samples.hold_out(count)?)),
            (None, true) => ("test", Some(read_folder(data, Split::Test)?)),
            (None, false) => ("training", None),
        };
        let held = held.as_ref().unwrap_or(&samples);
        let (steps, threads) = (settings.steps(&samples), self.common.threads());
        let plan = Plan { until: *until, checkpoint_every: self.checkpoint_every, threads };

        let mut run = Run::open(self.out.as_deref().context("give --out")?, settings, &samples)?;
        let (bar, stop) = (output::Bar::new(), interrupt::wind_down_flag());
        if run.trainer.steps_taken() > 0 {
            bar.note(&format!("Resuming after step {}.", run.trainer.steps_taken()));
        }
        let (path, hash) = run.train(plan, &stop, |event| match event {
            Event::Step { step, last } => {
                bar.show(Progress::new(step as usize, last as usize, "training"));
            }
            Event::EpochEnded { epoch, mean_loss } => {
                bar.note(&format!("epoch {epoch:>3}  loss {mean_loss:.4}"));
            }
        })?;
        drop(bar);
        let trainer = &run.trainer;
        let step = trainer.steps_taken();
        if stop.load(Relaxed) {
            bail!("interrupted after step {step}; run the same command again to resume");
        }

        let (correct, chain) = (trainer.correct(held)?, Digest(trainer.last_link()));
        if self.common.json {
            output::print_json(&json!({
                "step": step,
                "steps": steps,
                "measured_on": measure,
                "correct": correct,
                "samples": held.count(),
                "chain": chain.to_string(),
                "checkpoint": path.to_string_lossy(),
                "checkpoint_sha256": hash.to_string(),
            }))?;
            return Ok(Status::Holds);
        }
        let (mut out, percent) =
            (Lines::default(), 100.0 * correct as f64 / f64::from(held.count()));
        let mut line = |key: &str, value: String| {
            out.add(format!("{} {value}", paint(DIM, format!("{key:<10}"))))
        };
        line("step", format!("{step} of {steps}"));
        line("accuracy", format!("{percent:.2}% of {} {measure} samples", held.count()));
        line("chain", chain.to_string());
        line("checkpoint", inert(&path.to_string_lossy()));
        line("its hash", hash.to_string());
        output::print_lines(&out)?;
        Ok(Status::Holds)
    }
}

fn confirm(from: Option<SavedRun>, to: &SavedRun, common: &Common) -> anyhow::Result<Status> {
    let mut samples = common.samples()?;
    if let Some(held_out @ 1..) = samples.count().checked_sub(to.samples()) {
        samples.hold_out(held_out)?;
    }
    let (first, bar) = (from.as_ref().map_or(0, SavedRun::step) + 1, output::Bar::new());
    let total = common.until.unwrap_or(to.step()) as usize;
    let progress = |step| bar.show(Progress::new(step as usize, total, "replaying"));
    let verdict = replay((from, to), common.until, &samples, common.threads(), progress)?;
    drop(bar);
    let message = match &verdict {
        Ok(last) if *last == to.step() => {
            format!("steps {first} to {last}, and the weights after them")
        }
        Ok(last) => format!("steps {first} to {last}"),
        Err(why) => why.to_string(),
    };
    match (common.json, verdict.is_ok()) {
        (true, verified) => output::print_json(&json!({"verified": verified, "message": message})),
        (_, true) => output::print(&format!("{} {message}\n", paint(GOOD, "verified"))),
        (_, false) => output::print(&format!("{} {message}\n", paint(BAD, "refuted"))),
    }?;
    Ok(Status::from_iter([Standing::judged(verdict.is_ok())]))
}
