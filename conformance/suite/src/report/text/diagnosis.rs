//! A diagnosis as a page, and for a terminal.

use crate::Standing::{self, LeftAside, Unjudged};
use crate::{Conclusion, DumpPage, Entry, Status, Tone, last_line};
use samebits_checkpoint::stage_named;
use samebits_decoder::Stage;
use samebits_diagnose::{Cause, Diagnosis, Finding, Verdict};

use super::{DIM, Lines, paint, plural};

/// Which pass is shown: the worst, and of equals the last.
pub fn worst(passes: &[Diagnosis]) -> usize {
    let badness = |&at: &usize| (passes[at].verdict(), passes[at].too_noisy().is_some());
    // The first pass to go wrong has the decoder's own keys, and so shows its fault best.
    let first_wrong = passes.iter().position(|pass| pass.verdict() == Verdict::Wrong);
    first_wrong.or((0..passes.len()).max_by_key(badness)).unwrap_or(0)
}

/// What the passes of one decode come to. With `approximate`, rounding is no fault.
pub fn standings(passes: &[Diagnosis], approximate: bool) -> Vec<Standing> {
    let verdicts = passes.iter().map(|pass| match (pass.verdict(), pass.too_noisy()) {
        (Verdict::Exact | Verdict::RoundingOnly, Some(_)) if approximate => {
            Unjudged("rounding could hide any fault".into())
        }
        (verdict, _) => {
            Standing::judged(verdict == Verdict::Exact || (approximate && verdict < Verdict::Wrong))
        }
    });
    let mut stages = passes.iter().flat_map(|pass| &pass.findings).flat_map(|it| &it.stages);
    let lack = if stages.all(|stage| stage_named(stage) < Some(Stage::Ln1)) {
        Some(Unjudged("there are only embeddings, so no arithmetic was judged".into()))
    } else if passes.iter().any(|pass| pass.has_stage(Stage::Logits)) {
        None
    } else {
        Some(LeftAside("there are no logits, so the end of the pass was not judged".into()))
    };
    verdicts.chain(lack).collect()
}

/// With `approximate`, it says little of rounding. `which` names the decode, if there are several.
pub fn page(
    subject: &str,
    (diagnosis, which): (&Diagnosis, &str),
    conclusion: Conclusion,
    approximate: bool,
) -> DumpPage {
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
        summary: last_line(&summary(diagnosis, which, conclusion.status), &conclusion.untested),
        conclusion,
        entries: findings.chain(diagnosis.logits.iter().map(Entry::of_logits)).collect(),
        legend: "Each op is recomputed from the decoder's own inputs, so a cell shows the error \
            that this stage adds: the worst relative L2 error among its records.",
    }
}

pub(super) fn class_of(verdict: Verdict) -> Tone {
    match verdict {
        Verdict::Exact => Tone::Holds,
        Verdict::RoundingOnly => Tone::Rounding,
        Verdict::Wrong => Tone::Fails,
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

fn summary(diagnosis: &Diagnosis, which: &str, status: Status) -> String {
    let summary = match (diagnosis.verdict(), diagnosis.too_noisy()) {
        (_, None) if status == Status::Unchecked => "Could not be checked in full".into(),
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
    format!("{summary}, over {}{which}.", plural(diagnosis.token_ids.len(), "position"))
}

/// The page, for a terminal.
pub fn lines(page: &DumpPage) -> Lines {
    let mut out = Lines::default();
    for entry in &page.entries {
        let label = paint(super::style_of(entry.class), format!("{:<13}", entry.label));
        out.add(format!("{label}  {}", entry.headline));
        entry.details.iter().for_each(|detail| out.add(format!("{:15}{}", "", paint(DIM, detail))));
    }
    out.add("");
    out.add(paint(super::style_of_status(page.conclusion.status), &page.summary));
    out
}
