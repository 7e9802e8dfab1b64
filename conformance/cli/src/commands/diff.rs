use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;
use samebits_dump::{Dump, diff};
use samebits_files::AtomicFile;
use samebits_suite::{DumpPage, Entry, Status};

use super::spread;
use crate::inputs::Inputs;
use crate::options::TokenIds;
use crate::output::{self, Lines, inert, paint, plural};

/// Compare two dumps, and say where they first differ and how that spreads
#[derive(Args)]
#[command(
    after_help = "Examples:\n  samebits diff ours.bin theirs.safetensors\n  samebits diff cpu.npz gpu.npz"
)]
pub struct Diff {
    /// Two dumps, each in CIS-2's format, safetensors, .npz, .npy, or a folder of .npy files
    #[arg(value_name = "DUMP", num_args = 2, required = true)]
    dumps: Vec<PathBuf>,
    /// The tokens of the pass, for the perplexity [default: a dump's tensor `input_ids`]
    #[arg(long, value_name = "1,2,3")]
    token_ids: Option<TokenIds>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Also write it as one HTML page, with maps by layer, head and position
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// The number of query heads, for the map by head [default: told from `scores` or `probs`]
    #[arg(long, value_name = "N", requires = "html")]
    heads: Option<NonZeroUsize>,
}

/// Opens a dump, and warns of records that will not be looked at.
pub fn open(path: &std::path::Path) -> anyhow::Result<Dump> {
    let dump = Dump::open(path)?;
    if let Some((count, first)) = dump.ignored() {
        output::warn(&format!(
            "{}: ignoring {} whose name is no stage's, such as {first:?}",
            path.display(),
            plural(count, "record")
        ));
    }
    Ok(dump)
}

impl Diff {
    pub fn run(self) -> anyhow::Result<Status> {
        Inputs::default()
            .dump(&self.dumps[0])
            .dump(&self.dumps[1])
            .require_apart(&[("--html", &self.html)])?;
        let dumps = [open(&self.dumps[0])?, open(&self.dumps[1])?];
        let html = self.html.as_deref().map(AtomicFile::create).transpose()?;
        let given = self.token_ids.as_ref().map(|ids| &ids.0[..]);
        let (a, b) = (dumps[0].token_ids(given)?, dumps[1].token_ids(given)?);
        if let Some(at) = a.iter().zip(b).position(|(a, b)| a != b) {
            output::warn(&format!("the dumps are of different tokens, from position {at} on"));
        }
        let tokens = if a.is_empty() { b } else { a };
        let diff = diff(&dumps[0], &dumps[1], self.heads.map(usize::from), tokens)?;
        let ignored = dumps.iter().filter_map(Dump::ignored).map(|(count, _)| count).sum();
        let (status, entries) = (output::status(diff.identical()), self.entries(&diff, ignored));
        if let Some(file) = html {
            let page = DumpPage {
                title: format!("samebits diff: {} and {}", self.name(0), self.name(1)),
                status,
                summary: format!(
                    "The dumps {}.",
                    if diff.identical() { "are identical" } else { "differ" }
                ),
                entries: entries.clone(),
                legend: "A cell shows the worst relative L2 error among its records. An error spreads \
                    to every later stage; `samebits diagnose` shows what each one adds.",
            };
            file.commit_with(page.to_html(&diff.spread)?)?;
        }
        if self.json {
            output::print_json(&diff)?;
            return Ok(status);
        }

        let mut out = Lines::default();
        for side in (0..2).filter(|&side| diff.decodes[side] > 1) {
            out.add(format!("{} holds {} decodes.", self.name(side), diff.decodes[side]));
        }
        for Entry { class, label, headline, details } in entries {
            out.add(format!("{} {headline}", paint(output::style_of(class), label)));
            details.iter().for_each(|detail| out.add(format!("  {detail}")));
        }
        if diff.numerics.first.is_some() {
            spread::lines(&mut out, &diff.spread);
        }
        out.print()?;
        Ok(status)
    }

    fn name(&self, side: usize) -> String {
        inert(&self.dumps[side].display().to_string())
    }

    fn entries(&self, diff: &samebits_dump::Diff, ignored: usize) -> Vec<Entry> {
        let differs = |label: &str, headline, first: String| Entry {
            class: "fails",
            label: label.into(),
            headline,
            details: vec![format!("first: {first}")],
        };
        let agrees = |label: &str, headline| Entry {
            class: "holds",
            label: label.into(),
            headline,
            details: Vec::new(),
        };
        let records = |count| plural(count, "record");
        let existence = diff.existence.first.iter().map(|first| {
            let missing =
                format!("{} is missing from {}", first.record, self.name(first.missing_from));
            differs(
                "Existence:",
                format!("{} in only one dump", records(diff.existence.count)),
                missing,
            )
        });
        let structure = diff.structure.first.iter().map(|first| {
            let shapes =
                format!("{} is {} against {}", first.record, first.shapes[0], first.shapes[1]);
            differs(
                "Structure:",
                format!("{} of another length or type", records(diff.structure.count)),
                shapes,
            )
        });
        let compared = records(diff.compared);
        let numerics = match &diff.numerics.first {
            Some(first) => {
                let headline =
                    format!("{} of {} records differ", diff.numerics.count, diff.compared);
                differs("Numerics:", headline, first.to_string())
            }
            None if diff.identical() => {
                let others = match ignored {
                    0 => String::new(),
                    1 => "; 1 other was ignored".into(),
                    _ => format!("; {ignored} others were ignored"),
                };
                agrees("Identical:", format!("{compared} with the same bits{others}"))
            }
            None => agrees(
                "Numerics:",
                format!("no difference in the {compared} that could be compared"),
            ),
        };
        let logits = diff.logits.iter().map(Entry::of_logits);
        existence.chain(structure).chain([numerics]).chain(logits).collect()
    }
}
