use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use samebits_diagnose::{Cause, Diagnosis, Finding, Options, Source, Verdict, diagnose};
use samebits_files::AtomicFile;
use samebits_protocol::Precision;
use samebits_suite::{DumpPage, Entry, Status};

use crate::options::{ModelArg, TokenIds, require_distinct};
use crate::output::{self, BAD, DIM, GOOD, Lines, NOTE, paint, plural};

/// Judge each op of a dump on the decoder's own inputs to it, and name the causes
#[derive(Args)]
#[command(
    after_help = "Exits with 0 if every op is exact.\n\nExample:\n  samebits diagnose theirs.bin"
)]
pub struct Diagnose {
    /// The dump, with whichever stages it has
    dump: PathBuf,
    #[command(flatten)]
    model: ModelArg,
    /// The tokens, or the first of them [default: told from the `embed` stage]
    #[arg(long, value_name = "1,2,3")]
    token_ids: Option<TokenIds>,
    /// The narrowest type in the decoder, which sets the bounds: fp32, tf32, fp16, bf16 or q8
    #[arg(long, default_value = "fp32", value_parser = parse_precision)]
    precision: Precision,
    /// Examine only the first N positions
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    positions: Option<u32>,
    /// Exit with 0 if nothing is worse than rounding
    #[arg(long)]
    approximate: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Also write it as one HTML page, with maps by layer, head and position
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

fn parse_precision(name: &str) -> Result<Precision, serde_json::Error> {
    serde_json::from_value(name.into())
}

impl Diagnose {
    pub fn run(self) -> anyhow::Result<Status> {
        require_distinct(&[("the dump", &Some(self.dump.clone())), ("--html", &self.html)])?;
        let dump = super::diff::open(&self.dump)?;
        let html = self.html.as_deref().map(AtomicFile::create).transpose()?;
        let (model, _) = self.model.model.open()?.load()?;
        let mut options = Options::default();
        options.token_ids = self.token_ids.map(|ids| ids.0).unwrap_or_default();
        options.folder = Some(self.model.model.fetch()?);
        (options.precision, options.positions) =
            (self.precision, self.positions.map(|count| count as usize));

        let bar = output::Bar::new();
        let progress = |done, total| {
            bar.show(samebits_suite::Progress::new(done, total, "recomputing each stage"))
        };
        let diagnosis = diagnose(Source::Dump(&dump), &model, &options, &progress)
            .with_context(|| self.dump.display().to_string())?;
        drop(bar);
        let status = match (diagnosis.verdict(), diagnosis.too_noisy()) {
            (Verdict::Exact | Verdict::RoundingOnly, Some(_)) if self.approximate => {
                Status::Unchecked
            }
            (Verdict::Exact, _) => Status::Holds,
            (verdict, _) => output::status(self.approximate && verdict < Verdict::Wrong),
        };
        let page = DumpPage {
            title: format!("samebits diagnose: {}", self.dump.display()),
            status,
            summary: summary(&diagnosis),
            entries: diagnosis.findings.iter().map(|it| entry(it, &diagnosis)).collect(),
            legend: "Each op is recomputed from the decoder's own inputs, so a cell shows the error \
                that this stage adds: the worst relative L2 error among its records.",
        };
        if let Some(file) = html {
            file.commit_with(page.to_html(&diagnosis.spread)?)?;
        }
        match self.json {
            true => output::print_json(&diagnosis)?,
            false => lines(&page, &diagnosis).print()?,
        }
        Ok(status)
    }
}

fn entry(finding: &Finding, diagnosis: &Diagnosis) -> Entry {
    let headline = match (&finding.cause, finding.verdict) {
        (None, Verdict::Exact)
            if diagnosis.findings.iter().filter(|f| f.op == finding.op).count() > 1 =>
        {
            format!("{}, in {}", finding.op, finding.stages.join(" "))
        }
        (None, Verdict::Exact) => finding.op.clone(),
        (None, _) => format!("{}: cause unknown", finding.op),
        (Some(_), _) => finding.headline(),
    };
    let mut details = Vec::new();
    if let Some(first) = &finding.first {
        let alike = if finding.fit.is_some() { "just as well" } else { "with the same bits" };
        // One that only says more of the same is no news.
        let is_other =
            |other: &&Cause| finding.cause.iter().all(|cause| !other.is_variant_of(cause));
        let others = finding.alternatives.iter().filter(is_other).take(2);
        details.extend(others.map(|cause| format!("or, {alike}: {cause}")));
        let share = match finding.share_of_bound {
            f64::MAX => "infinite".into(),
            share if share < 1e4 => format!("{share:.3} of the bound"),
            share => format!("{share:.1e} of the bound"),
        };
        let (stages, Finding { differing, records, .. }) = (finding.stages.join(" "), finding);
        details.push(format!("{stages}: {differing} of {records} records, worst error {share}"));
        details.push(first.to_string());
        details.extend(finding.beyond_noise.iter().chain(&finding.fit).cloned());
    }
    let class = match finding.verdict {
        Verdict::Exact => "holds",
        Verdict::RoundingOnly => "rounding",
        Verdict::Wrong => "fails",
    };
    Entry { class, label: finding.verdict.to_string(), headline, details }
}

fn summary(diagnosis: &Diagnosis) -> String {
    let summary = match (diagnosis.verdict(), diagnosis.too_noisy()) {
        (Verdict::Exact, _) => "Every op is exact".into(),
        (Verdict::RoundingOnly, Some(why)) => {
            format!("Not exact, and too noisy in {} to tell more ({why})", diagnosis.precision)
        }
        (Verdict::RoundingOnly, None) => {
            format!("Not exact, but nothing is worse than {} rounding", diagnosis.precision)
        }
        (Verdict::Wrong, _) => {
            format!("Something is wrong beyond {} rounding", diagnosis.precision)
        }
    };
    format!("{summary}, over {}.", plural(diagnosis.token_ids.len(), "position"))
}

fn lines(page: &DumpPage, diagnosis: &Diagnosis) -> Lines {
    let style = |verdict| match verdict {
        Verdict::Exact => GOOD,
        Verdict::RoundingOnly => NOTE,
        Verdict::Wrong => BAD,
    };
    let mut out = Lines::default();
    for (entry, finding) in page.entries.iter().zip(&diagnosis.findings) {
        let label = paint(style(finding.verdict), format!("{:<13}", entry.label));
        out.add(format!("{label}  {}", entry.headline));
        entry.details.iter().for_each(|detail| out.add(format!("{:15}{}", "", paint(DIM, detail))));
    }
    out.add("");
    out.add(paint(style(diagnosis.verdict()), &page.summary));
    out
}
