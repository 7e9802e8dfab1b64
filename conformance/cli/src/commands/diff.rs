use std::path::PathBuf;

use clap::Args;
use samebits_dump::{Dump, diff};
use samebits_suite::Status;

use super::spread;
use crate::output::{self, BAD, GOOD, Lines, inert, paint, plural};

/// Compare two dumps, and say where they first differ and how that spreads
#[derive(Args)]
#[command(after_help = "Example:\n  samebits diff ours.bin theirs.safetensors")]
pub struct Diff {
    /// Two dumps: in CIS-2's format, single or doubled, or safetensors with the same names
    #[arg(value_name = "DUMP", num_args = 2, required = true)]
    dumps: Vec<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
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
        let diff = diff(&open(&self.dumps[0])?, &open(&self.dumps[1])?)?;
        if self.json {
            output::print_json(&diff)?;
            return Ok(output::status(diff.identical()));
        }

        let name = |side: usize| inert(&self.dumps[side].display().to_string());
        let mut out = Lines::default();
        for side in (0..2).filter(|&side| diff.decodes[side] > 1) {
            out.add(format!("{} holds {} decodes.", name(side), diff.decodes[side]));
        }
        if let Some(first) = &diff.existence.first {
            let count = plural(diff.existence.count, "record");
            out.add(format!("{} {count} in only one dump", paint(BAD, "Existence:")));
            out.add(format!(
                "  first: {} is missing from {}",
                first.record,
                name(first.missing_from)
            ));
        }
        if let Some(first) = &diff.structure.first {
            let count = plural(diff.structure.count, "record");
            out.add(format!("{} {count} of another length or type", paint(BAD, "Structure:")));
            out.add(format!(
                "  first: {} is {} against {}",
                first.record, first.shapes[0], first.shapes[1]
            ));
        }
        match &diff.numerics.first {
            Some(first) => {
                out.add(format!(
                    "{} {} of {} records differ",
                    paint(BAD, "Numerics:"),
                    diff.numerics.count,
                    diff.compared
                ));
                out.add(format!("  first: {first}"));
                spread::lines(&mut out, &diff.spread);
            }
            None if diff.identical() => out.add(format!(
                "{} {} with the same bits",
                paint(GOOD, "Identical:"),
                plural(diff.compared, "record")
            )),
            None => out.add(format!(
                "Numerics: no difference in the {} that could be compared",
                plural(diff.compared, "record")
            )),
        }
        out.print()?;
        Ok(output::status(diff.identical()))
    }
}
