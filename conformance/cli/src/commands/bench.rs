use clap::Args;
use clap::builder::PossibleValuesParser;
use samebits_checkpoint::Purpose;
use samebits_checkpoint::{Checkpoint, Source};
use samebits_experiments::bench::{FIGURES, PROJECTED_THREADS, Plan, Projection, Reply, bench};
use samebits_suite::{Progress, Status};

use crate::chat;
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
    /// Measure only these. `speculation`, which needs a chat model, and `scaling` are measured only if they are named
    #[arg(long, value_name = "FIGURES", value_delimiter = ',')]
    #[arg(value_parser = PossibleValuesParser::new(FIGURES))]
    only: Vec<String>,
    /// The length of the prompt of `decode_long`
    #[arg(long, value_name = "N", default_value_t = 2048)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    positions: u32,
    /// Measure `speculation`, with this draft model too
    #[arg(long, value_name = "DIR|FILE|HUB_ID", value_parser = Source::parse)]
    draft: Option<Source>,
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

fn reply_line(
    Reply { name, tokens, looping, plain, from_context, with_model, .. }: &Reply,
) -> String {
    let looping = match looping * 100.0 {
        share @ 1.0.. => format!(", {share:.0}% of them in loops"),
        _ => String::new(),
    };
    let with_model = with_model.map(|speed| format!(", {:.2} with the draft model", speed / plain));
    format!(
        "{plain:>8.1}  {name}, {tokens} tokens{looping}; {:.2} times that with drafts from the text{}",
        from_context / plain,
        with_model.unwrap_or_default()
    )
}

fn projection_line(
    Projection { name, serial_share, waits_per_token, speed_ups }: &Projection,
) -> String {
    let speed_ups = String::from_iter(
        speed_ups.iter().map(|[least, most]| format!("{:>10}", format!("{least:.0} to {most:.0}"))),
    );
    format!(
        "{speed_ups}  {name}: {:.2}% serial, {waits_per_token:.1} waits a token",
        100.0 * serial_share
    )
}

impl Bench {
    pub fn run(self) -> anyhow::Result<Status> {
        let draft = self.draft.as_ref().map(Source::fetch).transpose()?;
        let (rounds, bar) = (usize::from(self.rounds), output::Bar::new());
        let plan = Plan { rounds, only: self.only, positions: self.positions as usize, draft };
        let purpose = if plan.has_speculation() { Purpose::Chat } else { Purpose::Decoding };
        let folder = self.model.model.fetch_for(purpose)?;
        let progress = |round| bar.show(Progress::new(round, rounds + 1, "measuring"));
        let chat = plan.has_speculation().then(|| chat::of(&Checkpoint::open(&folder, None)?));
        let bench =
            bench(&folder, self.fast.options(), &plan, chat.transpose()?.as_ref(), &progress)?;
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
        bench.speculation.iter().for_each(|reply| out.add(reply_line(reply)));
        if !bench.scaling.is_empty() {
            let threads = String::from_iter(PROJECTED_THREADS.map(|it| format!("{it:>10}")));
            out.add("");
            out.add(paint(
                STRONG,
                format!("{threads}  threads: projected speed-up, if memory keeps up"),
            ));
            bench.scaling.iter().for_each(|it| out.add(projection_line(it)));
        }
        out.add("");
        let (whole, read, steps) =
            (bench.whole_seconds, bench.read_and_hash_seconds, bench.steps_seconds);
        out.add(format!(
            "From the files to 16 tokens: {whole:.2} s, {:.2} times a bare read and hash \
             ({read:.2} s) plus the steps ({steps:.2} s).",
            whole / (read + steps)
        ));
        output::print_lines(&out)?;
        Ok(Status::Holds)
    }
}
