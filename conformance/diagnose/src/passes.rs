//! Diagnosing every pass that a decoder's records come from.

use samebits_decoder::Model;

use crate::records::CheckedRecords;
use crate::{Diagnosis, Error, Options, Source, Verdict, diagnose, examine};

/// Stretches of positions, each with the length of sequence whose LongRoPE factors it has.
type Stretches = Vec<(Options, usize)>;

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
    let misfit = |stretches: &Stretches| {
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
    let best = if first.0 > Verdict::Exact && misfit(&always_long)? < first {
        always_long
    } else {
        by_length
    };
    let each = best.iter().map(|(options, length)| {
        diagnose(source, &model.with_factors_of(*length), options, progress)
    });
    each.collect()
}
