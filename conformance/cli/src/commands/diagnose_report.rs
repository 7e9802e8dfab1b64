//! A diagnosis as a page, and for a terminal.

use samebits_diagnose::{Cause, Diagnosis, Finding, Verdict};
use samebits_suite::{DumpPage, Entry, Status};

use crate::output::{self, DIM, Lines, paint, plural};

/// With `approximate`, it holds if nothing is worse than rounding, and says little of that.
pub fn page(subject: &str, diagnosis: &Diagnosis, approximate: bool) -> DumpPage {
    let status = match (diagnosis.verdict(), diagnosis.too_noisy()) {
        (Verdict::Exact | Verdict::RoundingOnly, Some(_)) if approximate => Status::Unchecked,
        (Verdict::Exact, _) => Status::Holds,
        (verdict, _) => output::status(approximate && verdict < Verdict::Wrong),
    };
    let findings = diagnosis.findings.iter().map(|finding| match finding.verdict {
        Verdict::RoundingOnly if approximate && finding.cause.is_none() => Entry {
            headline: format!("{}, at {:.2} of its bound", finding.op, finding.share_of_bound),
            details: Vec::new(),
            ..entry(finding, diagnosis)
        },
        _ => entry(finding, diagnosis),
    });
    DumpPage {
        title: format!("samebits diagnose: {subject}"),
        status,
        summary: summary(diagnosis),
        entries: findings.chain(diagnosis.logits.iter().map(Entry::of_logits)).collect(),
        legend: "Each op is recomputed from the decoder's own inputs, so a cell shows the error \
            that this stage adds: the worst relative L2 error among its records.",
    }
}

fn class_of(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Exact => "holds",
        Verdict::RoundingOnly => "rounding",
        Verdict::Wrong => "fails",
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
    let class = class_of(finding.verdict);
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
    let has_logits = diagnosis.findings.iter().any(|finding| finding.stages.contains(&"logits"));
    let scope = if has_logits {
        ""
    } else {
        " There are no logits, so the end of the pass was not judged."
    };
    format!("{summary}, over {}.{scope}", plural(diagnosis.token_ids.len(), "position"))
}

/// The page, for a terminal.
pub fn lines(page: &DumpPage, diagnosis: &Diagnosis) -> Lines {
    let mut out = Lines::default();
    for entry in &page.entries {
        let label = paint(output::style_of(entry.class), format!("{:<13}", entry.label));
        out.add(format!("{label}  {}", entry.headline));
        entry.details.iter().for_each(|detail| out.add(format!("{:15}{}", "", paint(DIM, detail))));
    }
    out.add("");
    out.add(paint(output::style_of(class_of(diagnosis.verdict())), &page.summary));
    out
}
