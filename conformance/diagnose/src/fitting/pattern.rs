//! Where no cause fits: what the wrong records have in common.

use samebits_decoder::Stage;

use super::candidate::CandidateCause;
use super::comparison::Comparison;
use super::onset;
use crate::Cause;
use crate::rounding::Format;

fn heads(comparisons: &[&Comparison], causes: &[CandidateCause]) -> Option<String> {
    let of_pass = |it: &&Comparison| Some((it.wrong_heads(causes)?, it.pass.config().heads));
    let mut passes: Vec<(Vec<usize>, usize)> =
        comparisons.iter().map(of_pass).collect::<Option<_>>()?;
    passes.retain(|(wrong, _)| !wrong.is_empty());
    let first = passes.iter().map(|(wrong, _)| wrong[0]).min()?;
    let all =
        |test: &dyn Fn(&[usize], usize) -> bool| passes.iter().all(|(it, heads)| test(it, *heads));
    if all(&|wrong, heads| wrong.len() == heads) {
        None
    } else if all(&|wrong, _| wrong == [first]) {
        Some(format!("only in head {first}"))
    } else if all(&|wrong, heads| wrong == [heads - 1]) {
        Some("only in the last head".into())
    } else {
        all(&|wrong, heads| wrong.len() == heads - first).then(|| format!("from head {first} on"))
    }
}

fn is_permuted(comparison: &Comparison, causes: &[CandidateCause]) -> bool {
    // Sorting pairs each value with its near equal, which is a few roundings away at most.
    let tolerance = 8.0 * comparison.pass.format.unit() as f32;
    comparison.predictions(causes).into_iter().zip(&comparison.targets).all(|(mut ours, target)| {
        let mut theirs = target.theirs.clone();
        [&mut ours, &mut theirs].iter_mut().for_each(|values| values.sort_by(f32::total_cmp));
        let greatest = ours.iter().fold(0.0, |max: f32, x| max.max(x.abs()));
        ours.iter().zip(&theirs).all(|(a, b)| (a - b).abs() <= tolerance * greatest)
    })
}

/// If the decoder's values stop being numbers: from which element on, in the first such record.
fn end_of_numbers(comparison: &Comparison, causes: &[CandidateCause]) -> Option<usize> {
    let records = comparison.predictions(causes).into_iter().zip(&comparison.targets);
    let tails = records.map(|(ours, target)| {
        let end = target.theirs.iter().position(|x| x.is_nan())?;
        let is_tail = target.theirs[end..].iter().all(|x| x.is_nan());
        (is_tail && end > 0 && !ours[end].is_nan()).then_some(end)
    });
    tails.collect::<Option<Vec<usize>>>()?.first().copied()
}

/// The name of a 16-bit type, if the decoder declares more, yet its values and errors are that type's.
fn narrower_type(comparisons: &[&Comparison], causes: &[CandidateCause]) -> Option<&'static str> {
    let fits = |format: Format, comparison: &Comparison| {
        let mut values = comparison.targets.iter().flat_map(|target| &target.theirs);
        format.unit() > comparison.pass.format.unit()
            && values.all(|&x| x.is_nan() || format.nearest(x) == x)
            && comparison.judge_as(format, causes).share <= 1.0
    };
    let mut types = [("bf16", Format::BF16), ("fp16", Format::F16)].into_iter();
    types.find(|&(_, format)| comparisons.iter().all(|it| fits(format, it))).map(|(name, _)| name)
}

/// Describes the comparisons of one stage that are wrong even under `causes`, beside those that are
/// `right`.
pub fn describe(
    comparisons: &[&Comparison],
    right: &[&Comparison],
    causes: &[CandidateCause],
) -> Option<Cause> {
    let cause = |description, clauses| Some(Cause { description, clauses, mutants: Vec::new() });
    if let Some(name) = narrower_type(comparisons, causes) {
        return cause(format!("it computes in {name}, which it does not declare"), Vec::new());
    }
    let first = comparisons.first()?;
    let own_clause = first.pass.nodes()[first.targets[0].slot].op.clause();
    let own_clause = Some(own_clause).filter(|_| first.stage != Stage::Logits);

    let onset = onset::in_place(comparisons, right, causes)
        .or_else(|| onset::in_models(comparisons, right));
    let (onset, clause) = onset.unzip();
    let places: Vec<String> = heads(comparisons, causes).into_iter().chain(onset).collect();
    let ends: Option<Vec<usize>> =
        comparisons.iter().map(|it| end_of_numbers(it, causes)).collect();
    let what = match ends {
        Some(ends) => format!(
            "a tail of infinities or NaNs in `{}`, as from element {} on,",
            first.stage, ends[0]
        ),
        None if comparisons.iter().all(|it| is_permuted(it, causes)) => {
            "the right values in another order,".into()
        }
        None if places.is_empty() => return None,
        None => "wrong".into(),
    };
    let description =
        format!("{what} {}", places.join(", and ")).trim_end_matches([',', ' ']).into();
    cause(description, clause.flatten().or(own_clause).into_iter().collect())
}
