//! A fingerprint, for a terminal.

use super::check::{precision_of, quantisation};
use super::{BAD, DIM, Lines, NOTE, STRONG, inert, paint, plural};
use crate::report::allowance;
use crate::{Agreement, Fingerprint, Status, last_line};

/// A reason of more characters than this is given only once.
const LONG: usize = 40;

pub fn lines(fingerprint: &Fingerprint) -> Lines {
    let (mut out, hello) = (Lines::default(), &fingerprint.decoder);
    let name: String = hello.name.chars().take(100).collect();
    let source = match fingerprint.top_logprobs {
        Some(count) => format!("its top {count} log-probabilities"),
        None => "its logits".into(),
    };
    let declares = format!("{}; read from {source}", precision_of(hello));
    out.add(format!("{} {}", paint(STRONG, inert(&name)), paint(DIM, declares)));
    quantisation(&mut out, hello);
    out.add("");
    let row = |topic: &str, asked: &str, found: String| format!("  {topic:<14}{asked:<30}{found}");
    out.add(paint(DIM, row("", "the config asks for", "the engine has".into())));
    for line in &fingerprint.lines {
        // One exception often ends every probe.
        let first = fingerprint
            .lines
            .iter()
            .find(|it| it.found == line.found && it.found.len() > LONG)
            .unwrap_or(line);
        let why = if std::ptr::eq(first, line) {
            inert(&line.found)
        } else {
            format!("as for {}", first.topic)
        };
        let found = match (line.agreement, line.breakdown) {
            (Agreement::Agrees, _) => line.found.clone(),
            (Agreement::Differs, _) => paint(BAD, format!("DIFFERS: {}", line.found)),
            (Agreement::Unread, Some(outcome)) => {
                paint(BAD, format!("{}: {why}", outcome.to_string().to_uppercase()))
            }
            (Agreement::Unread, None) => paint(NOTE, format!("not read: {why}")),
        };
        out.add(row(&line.topic, &line.asked, found));
    }
    if let Some(bits) = fingerprint.bits {
        out.add(row("precision", "", format!("about {bits} bits in the logits of a norm")));
    }
    if let Some(order) = &fingerprint.sums {
        out.add(row("sums", "", format!("{order}, in the last matvec")));
    }
    let differing =
        fingerprint.lines.iter().filter(|it| it.agreement == Agreement::Differs).count();
    let faults = [
        (differing > 0).then(|| format!("It differs in {}.", plural(differing, "line"))),
        (!hello.forbidden_quantisation.is_none())
            .then(|| "It quantises more than is allowed.".into()),
        fingerprint.broken.first().map(|first| {
            format!(
                "It crashed or failed on {}, such as {first}.",
                plural(fingerprint.broken.len(), "probe")
            )
        }),
    ];
    let status = fingerprint.status;
    let verdict = match status {
        Status::Holds => format!("It agrees, within {}.", allowance(hello)),
        Status::Fails => Vec::from_iter(faults.into_iter().flatten()).join(" "),
        Status::Unchecked => "Could not check.".into(),
    };
    out.add("");
    out.add(paint(super::style_of_status(status), last_line(&verdict, &fingerprint.untested)));
    out
}
