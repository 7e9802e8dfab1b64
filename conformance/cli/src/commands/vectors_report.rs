//! The results of `vectors regen` and `vectors mutants`, for a terminal.

use std::path::Path;

use samebits_suite::maintain::{ChangeKind, Matrix, Regen};

use crate::output::{BAD, DIM, GOOD, Lines, NOTE, STRONG, inert, paint, plural};

const SHOWN: usize = 20;

/// `own` is the vectors' folder, unless that is the checkout's.
pub fn regen_lines(regen: &Regen, check: bool, own: Option<&Path>) -> Lines {
    let mut out = Lines::default();
    let mut changes: Vec<_> = regen.changes.iter().collect();
    changes.sort_by_key(|change| change.kind != ChangeKind::Moved);
    for change in changes.iter().take(if regen.refusals.is_empty() { SHOWN } else { SHOWN / 4 }) {
        let kind = format!("{:<9}", format!("{:?}", change.kind).to_lowercase());
        let first = change
            .first
            .as_ref()
            .map(|first| format!("from {first} (§{})", change.clauses.join(", §")));
        let input = change.input_changed.then(|| "its input or model changed".into());
        let details: Vec<String> = first.into_iter().chain(input).collect();
        let style = if change.kind == ChangeKind::Moved { NOTE } else { GOOD };
        out.add(format!(
            "{}{:<32} {}",
            paint(style, kind),
            inert(&change.vector),
            details.join("; ")
        ));
    }
    let count = |kind| regen.changes.iter().filter(|change| change.kind == kind).count();
    let [new, accepted, moved, removed] =
        [ChangeKind::New, ChangeKind::Accepted, ChangeKind::Moved, ChangeKind::Removed].map(count);
    out.add(format!(
        "Computed {} on both engines: {new} new, {accepted} accepted, {moved} moved, \
         {removed} removed.",
        plural(regen.computed, "vector")
    ));
    regen
        .refusals
        .iter()
        .take(SHOWN)
        .for_each(|refusal| out.add(format!("{} {}", paint(BAD, "refused"), inert(refusal))));

    let root = own.map(|folder| format!("{}/review", folder.components().as_path().display()));
    let root = root.map(|root| {
        format!(" --workspace-root {}", inert(&shlex::try_quote(&root).unwrap_or_default()))
    });
    out.add(match (regen.up_to_date(), regen.written) {
        _ if !regen.refusals.is_empty() => paint(
            BAD,
            "Nothing was written. Published values never move, and the engines must agree: \
             mend the code.",
        ),
        (true, true) => paint(GOOD, "Wrote expected.yaml."),
        (true, false) => paint(GOOD, "Up to date."),
        _ if check => paint(BAD, "Out of date. Run this again without --check."),
        _ => paint(
            NOTE,
            format!(
                "Moved values are not stored yet. Run `cargo insta review{}`, then this again.",
                root.unwrap_or_default()
            ),
        ),
    });
    out
}

pub fn matrix_lines(matrix: &Matrix) -> Lines {
    let mut out = Lines::default();
    for row in matrix.clauses.iter().filter(|row| !row.clause.informative) {
        let mut mutants =
            matrix.mutants.iter().filter(|mutant| mutant.clauses[0] == row.clause.id).peekable();
        if mutants.peek().is_some() {
            let heading = paint(STRONG, format!("§{} {}", row.clause.id, row.clause.title));
            out.add(format!(
                "{heading} {}",
                paint(DIM, format!("({})", plural(row.cases, "case")))
            ));
        }
        for mutant in mutants {
            let killed = match mutant.killed_by.first() {
                Some(first) => format!("killed by {:>4}, such as {first}", mutant.killed_by.len()),
                None => paint(BAD, "survives"),
            };
            let missed = if mutant.caught_by_normative_vector == Some(false) { "*" } else { " " };
            out.add(format!("  {:<26}{} {killed}", mutant.name, paint(NOTE, missed)));
        }
    }
    out.add("");
    let killed = matrix.mutants.iter().filter(|mutant| !mutant.killed_by.is_empty()).count();
    out.add(format!(
        "{killed} of {} are killed by offline cases.",
        plural(matrix.mutants.len(), "mutant")
    ));
    let tried: Vec<bool> =
        matrix.mutants.iter().filter_map(|mutant| mutant.caught_by_normative_vector).collect();
    out.add(match tried.iter().filter(|caught| !**caught).count() {
        _ if tried.is_empty() => "They were not tried on the §13.1 vector.".into(),
        missed => format!("{} The §13.1 vector alone would miss {missed}.", paint(NOTE, "*")),
    });
    matrix.gaps.iter().for_each(|gap| out.add(format!("{} {gap}", paint(BAD, "gap:"))));
    out
}
