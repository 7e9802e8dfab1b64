use clap::Args;
use clap::builder::PossibleValuesParser;
use samebits_experiments::bench::{FIGURES, bench};
use samebits_suite::{Progress, Status};

use crate::options::{FastArgs, ModelArg};
use crate::output::{self, Lines, STRONG, paint, plural};

/// Measure the fast engine, beside the bounds that this machine sets
#[derive(Args)]
#[command(after_help = "Example:\n  samebits bench --threads 2")]
pub struct Bench {
    #[command(flatten)]
    model: ModelArg,
    #[command(flatten)]
    fast: FastArgs,
    /// Report the best of this many rounds
    #[arg(long, value_name = "N", default_value_t = 3)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    rounds: u16,
    /// Measure only these
    #[arg(long, value_name = "FIGURES", value_delimiter = ',')]
    #[arg(value_parser = PossibleValuesParser::new(FIGURES))]
    only: Vec<String>,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
}

/// A figure, the one that it is measured against, and that one's name.
const RATIOS: [(&str, &str, &str); 5] = [
    ("decode", "reference", "the reference"),
    ("decode", "bare_read", "the bare read"),
    ("batch", "decode", "one sequence"),
    ("prefill", "arithmetic", "its bound"),
    ("verify", "generate", "as fast"),
];

impl Bench {
    pub fn run(self) -> anyhow::Result<Status> {
        let (folder, rounds, bar) =
            (self.model.model.fetch()?, usize::from(self.rounds), output::Bar::new());
        let progress = |round| bar.show(Progress::new(round, rounds + 1, "measuring"));
        let bench = bench(&folder, self.fast.options(), rounds, &self.only, &progress)?;
        drop(bar);
        if self.json {
            output::print_json(&bench)?;
            return Ok(Status::Holds);
        }

        let mut out = Lines::default();
        let (threads, megabytes) =
            (plural(bench.threads, "thread"), bench.weights_bytes / 1_000_000);
        out.add(paint(
            STRONG,
            format!(
                "tokens/s  {}, {threads}, {megabytes} MB of weights, best of {rounds}",
                bench.isa
            ),
        ));
        for figure in &bench.figures {
            let ratios = RATIOS.iter().filter(|ratio| ratio.0 == figure.name);
            let ratios = ratios.filter_map(|(name, over, words)| {
                Some(format!("; {:.2} times {words}", bench.ratio(name, over)?))
            });
            out.add(format!(
                "{:>8.1}  {}{}",
                figure.tokens_per_second,
                figure.what,
                ratios.collect::<String>()
            ));
        }
        out.add("");
        let (whole, read, steps) =
            (bench.whole_seconds, bench.read_and_hash_seconds, bench.steps_seconds);
        out.add(format!(
            "From the files to 16 tokens: {whole:.2} s, {:.2} times a bare read and hash \
             ({read:.2} s) plus the steps ({steps:.2} s).",
            whole / (read + steps)
        ));
        out.print()?;
        Ok(Status::Holds)
    }
}
