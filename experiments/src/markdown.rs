//! A record as a report to read.

use indexmap::IndexSet;

use crate::Record;
use crate::machine::Machine;
use crate::table::Row;

/// A column with a longer value than this is left to the JSON, unless all rows share it.
const WIDEST_CELL: usize = 100;

impl Record {
    /// The readable report.
    pub fn to_markdown(&self) -> String {
        let Machine { cpu, isa, cores, triple } = &self.machine;
        let mut run = format!(
            "Run on {} by samebits {}, on {cpu} with {isa} and {cores} cores, as {triple}.",
            self.date, self.samebits
        );
        run.extend(self.subject.iter().map(|name| format!(" The subject was {name}.")));
        if self.jobs > 1 {
            run += &format!(" {} cells ran at once, which slows each.", self.jobs);
        }
        let heading = ["verdict", "statement", "found", "source"];
        let mut verdicts = self.verdicts().map(|(judged, verdict, _)| {
            let findings = judged.findings.iter().map(ToString::to_string);
            let found: Vec<String> = findings.chain(judged.reasons.clone()).collect();
            vec![verdict.into(), judged.says.clone(), found.join("; "), judged.source.clone()]
        });
        let list = |items: &[String]| {
            items.iter().map(|item| format!("- {}", inert(item))).collect::<Vec<_>>().join("\n")
        };
        let mut parts = vec![
            format!("# {}: {}", self.id, inert(&self.title)),
            inert(&self.question),
            format!("**{}**", self.summary()),
            inert(&run),
            format!("## Method\n\n{}", inert(&self.method)),
            "## Claims".into(),
            table(&heading, verdicts.by_ref().take(self.claims.len())),
            "## Controls\n\nThese must come out false, to show that the method can fail.".into(),
            table(&heading, verdicts),
        ];
        if !self.left_out.is_empty() {
            parts.push(format!("Left out of this run:\n\n{}", list(&self.left_out)));
        }
        parts.push(format!("## What it does not show\n\n{}", list(&self.limits)));
        parts.push("## Measurements\n\nThe JSON record has the whole hashes and flags.".into());
        for (name, rows) in &self.steps {
            parts.push(format!("### {}", inert(name)));
            let tables = rows.chunk_by(|a, b| a.0.get("table") == b.0.get("table"));
            parts.extend(tables.flat_map(step));
        }
        parts.join("\n\n") + "\n"
    }
}

/// The columns that all rows share as a list, and the others as a table.
fn step(rows: &[Row]) -> Vec<String> {
    let cell = |row: &Row, column: &str| short(row.text(column).unwrap_or_default());
    let columns: IndexSet<&str> = rows.iter().flat_map(|row| row.0.keys()).map(|s| &**s).collect();
    let (shared, mut varied): (Vec<&str>, Vec<&str>) = columns
        .iter()
        .partition(|column| rows.iter().all(|row| row.0.get(**column) == rows[0].0.get(**column)));
    varied.retain(|column| rows.iter().all(|row| cell(row, column).len() <= WIDEST_CELL));
    let line = |column: &&str| format!("- {}: {}", inert(column), inert(&cell(&rows[0], column)));
    let shared =
        (!shared.is_empty()).then(|| shared.iter().map(line).collect::<Vec<_>>().join("\n"));
    let cells = rows.iter().map(|row| varied.iter().map(|column| cell(row, column)).collect());
    shared.into_iter().chain((!varied.is_empty()).then(|| table(&varied, cells))).collect()
}

fn short(text: String) -> String {
    let is_hash = text.len() == 64 && text.bytes().all(|digit| digit.is_ascii_hexdigit());
    if is_hash { format!("{text:.8}…") } else { text }
}

fn table(heading: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let line = |cells: Vec<String>| {
        format!("| {} |", cells.iter().map(|cell| inert(cell)).collect::<Vec<_>>().join(" | "))
    };
    let head = line(heading.iter().map(|&name| name.into()).collect());
    let lines = [head, "|---".repeat(heading.len()) + "|"].into_iter().chain(rows.map(line));
    lines.collect::<Vec<_>>().join("\n")
}

/// Text on one line that makes no markup, link or table cell.
fn inert(text: &str) -> String {
    let escape = |c: char| match c {
        '\\' | '`' | '*' | '[' | ']' | '<' | '|' | '&' | '~' => format!("\\{c}"),
        _ => c.into(),
    };
    let line = text.trim().replace(char::is_control, " ");
    samebits_files::inert(&line, &[]).chars().map(escape).collect()
}
