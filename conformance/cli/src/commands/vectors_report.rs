//! The results of the `vectors` commands, for a terminal.

use std::path::Path;

use samebits_suite::maintain::{Change, ChangeKind, Matrix, Mode, Regen};

use crate::options::{CHECKOUT_FOLDER, SuiteArgs};
use crate::output::{BAD, DIM, GOOD, Lines, NOTE, STRONG, grouped, inert, paint, plural};

/// Of each group, except in a review.
const SHOWN: usize = 8;

/// The changes by cause, the commonest first, and then the vectors that came or went.
fn groups(changes: &[Change]) -> Vec<(Option<String>, Vec<&Change>)> {
    let mut groups = grouped(changes.iter(), |change| {
        matches!(change.kind, ChangeKind::Moved | ChangeKind::Accepted).then(|| change.heading())
    });
    groups.sort_by_key(|(heading, group)| (heading.is_none(), std::cmp::Reverse(group.len())));
    groups
}

fn changes(out: &mut Lines, changes: &[Change], shown: usize) {
    for (heading, mut group) in groups(changes) {
        let count = plural(group.len(), "vector");
        let heading = heading.unwrap_or("new or removed".into());
        out.add(format!("{} {}", paint(STRONG, inert(&heading)), paint(DIM, format!("({count})"))));
        group
            .sort_by_key(|it| (it.kind != ChangeKind::Moved, std::cmp::Reverse(it.tokens_changed)));
        let width = group.iter().take(shown).map(|it| it.vector.len()).max().unwrap_or(0);
        for change in group.iter().take(shown) {
            let kind = format!("{:<9}", format!("{:?}", change.kind).to_lowercase());
            let style = if change.kind == ChangeKind::Moved { NOTE } else { GOOD };
            let (name, words) = (inert(&change.vector), inert(&change.in_words().join("; ")));
            out.add(format!("  {}{name:<width$}  {words}", paint(style, kind)));
        }
        if group.len() > shown {
            out.add(format!("  ...and {} more", group.len() - shown));
        }
        out.add("");
    }
}

/// One of the `vectors` commands, for the same folder and models.
fn command(name: &str, suite: &SuiteArgs) -> String {
    let own = suite.vectors.iter().filter(|folder| *folder != Path::new(CHECKOUT_FOLDER));
    let own = own.map(|folder| ("--vectors", folder.display().to_string()));
    let flags = own.chain(suite.models.iter().map(|model| ("--model", model.clone())));
    let flags =
        flags.map(|(flag, it)| format!(" {flag} {}", shlex::try_quote(&it).unwrap_or_default()));
    inert(&format!("`samebits vectors {name}{}`", flags.collect::<String>()))
}

pub fn regen_lines(regen: &Regen, mode: Mode, suite: &SuiteArgs) -> Lines {
    let mut out = Lines::default();
    changes(&mut out, &regen.changes, if mode == Mode::Review { usize::MAX } else { SHOWN });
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

    let [store, review, accept] = ["regen", "review", "accept"].map(|name| command(name, suite));
    out.add(match (regen.up_to_date(), regen.written) {
        _ if !regen.refusals.is_empty() => paint(
            BAD,
            "Nothing was written. Published values never move, and the engines must agree: \
             mend the code.",
        ),
        (true, true) => paint(GOOD, "Wrote expected.yaml."),
        (true, false) if regen.computed == 0 => {
            paint(NOTE, "None of these vectors has values to compute.")
        }
        (true, false) => paint(GOOD, "Up to date."),
        _ if mode == Mode::Check => paint(BAD, "Out of date. Run this again without --check."),
        _ if moved == 0 => paint(NOTE, format!("Nothing needs a review. {store} stores these.")),
        _ if mode == Mode::Review => paint(NOTE, format!("If that is as intended, run {accept}.")),
        _ if mode == Mode::Accept => {
            paint(NOTE, format!("Some values moved again after their review. Run {review}."))
        }
        _ => paint(NOTE, format!("Moved values are not stored yet. Run {review}, then {accept}.")),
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
