//! A decoder that computes in a narrower type than it declares.

use super::candidate::CandidateCause;
use super::comparison::Comparison;
use crate::rounding::Format;
use crate::{Cause, FoundCause};

/// The cause, if the values and the errors of all these comparisons are those of a 16-bit type.
pub fn undeclared_type(
    comparisons: &[&Comparison],
    causes: &[CandidateCause],
) -> Option<FoundCause> {
    let fits = |format: Format, comparison: &Comparison| {
        let mut values = comparison.targets.iter().flat_map(|target| &target.theirs);
        format.unit() > comparison.pass.format.unit()
            && values.all(|&x| x.is_nan() || format.nearest(x) == x)
            && comparison.judge_as(format, causes).share <= 1.0
    };
    let mut types = [("bf16", Format::BF16), ("fp16", Format::F16)].into_iter();
    let (name, _) = types.find(|&(_, format)| comparisons.iter().all(|it| fits(format, it)))?;
    let cause = Cause::new(&format!("it computes in {name}, which it does not declare"), &[]);
    Some(FoundCause { op: None, cause, alternatives: Vec::new(), fit: None })
}
