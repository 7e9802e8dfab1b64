//! Diagnosing every pass that a decoder's records come from.

use samebits_decoder::Model;

use crate::records::CheckedRecords;
use crate::{Diagnosis, Error, Finding, Options, Source, Verdict, diagnose, examine};

/// Some positions, and the length of sequence whose LongRoPE factors they have.
type Stretch = (Options, usize);

fn faults(diagnosis: &Diagnosis) -> impl Iterator<Item = &Finding> {
    diagnosis.findings.iter().filter(|it| it.verdict == Verdict::Wrong)
}

/// Whether it has a fault, and each lies in how the factors are chosen.
fn blames_the_factors(diagnosis: &Diagnosis) -> bool {
    let blames = |it: &Finding| it.cause.iter().any(|cause| cause.clauses.contains(&"X35"));
    diagnosis.verdict() == Verdict::Wrong && faults(diagnosis).all(blames)
}

/// For the first pass that is wrong, how many faults have no cause, and how many there are.
fn complexity(passes: &[Diagnosis]) -> Option<[usize; 2]> {
    let pass = passes.iter().find(|pass| pass.verdict() == Verdict::Wrong)?;
    Some([faults(pass).filter(|it| it.cause.is_none()).count(), faults(pass).count()])
}

/// The same as [`diagnose`], for records of which we do not know how they were made. §X35 leaves a
/// decoder a choice of factors, so it is judged by the one that fits it best. A sequence that outgrew
/// the short ones on its way was two passes, and has two diagnoses.
pub fn diagnose_passes(
    source: Source,
    model: &Model,
    options: &Options,
    progress: &dyn Fn(usize, usize),
) -> Result<Vec<Diagnosis>, Error> {
    let Some(switch) = model.config().rope_switch() else {
        return Ok(vec![diagnose(source, model, options, progress)?]);
    };
    let (short, long) = (switch, switch + 1);
    let by_length = match CheckedRecords::new(source, model, options)?.tokens.len() <= switch {
        true => vec![(options.clone(), short)],
        false => vec![
            (Options { positions: Some(switch), ..options.clone() }, short),
            (Options { skipped: switch, ..options.clone() }, long),
        ],
    };
    let misfit = |stretches: &[Stretch]| {
        let mut worst = (Verdict::Exact, 0f64);
        for (options, length) in stretches {
            let options = Options { verdicts_only: true, ..options.clone() };
            for it in examine(source, &model.with_factors_of(*length), &options, progress)?.findings
            {
                worst = (worst.0.max(it.verdict), worst.1.max(it.share_of_bound));
            }
        }
        Ok::<_, Error>(worst)
    };
    let (always_long, first) = (vec![(options.clone(), long)], misfit(&by_length)?);
    // A decoder that goes wrong only past the switch may have kept its cache or its short factors.
    // That shows only in the whole sequence, and with a model that still has both lists.
    if first.0 == Verdict::Wrong && by_length.len() > 1 && misfit(&by_length[..1])?.0 < first.0 {
        let whole = diagnose(source, model, options, progress)?;
        if blames_the_factors(&whole) {
            return Ok(vec![whole]);
        }
    }
    let passes = |stretches: &[Stretch]| {
        let each = stretches.iter().map(|(options, length)| {
            diagnose(source, &model.with_factors_of(*length), options, progress)
        });
        each.collect::<Result<Vec<_>, _>>()
    };
    let second = if first.0 > Verdict::Exact { misfit(&always_long)? } else { first };
    if first.0.min(second.0) < Verdict::Wrong {
        return passes(if second < first { &always_long } else { &by_length });
    }
    // The size of a fault says nothing of the factors, so the simpler explanation wins.
    let [by_length, always_long] = [passes(&by_length)?, passes(&always_long)?];
    Ok(if complexity(&always_long) < complexity(&by_length) { always_long } else { by_length })
}
