//! Telling rounding from a fault in saved arrays, with no model to measure the noise on.
//!
//! The numbers leave room around what `check_saved_arrays.py` measures (`docs/diagnosis.md`).

use samebits_decoder::Stage;
use samebits_dump::{Gap, Gaps};
use samebits_protocol::Precision;
use serde::Serialize;

/// The bounds on an array's median row and on its worst, in roundings. SmolLM2 reaches 10 and 79.
const ROUNDINGS: [f64; 2] = [16.0, 128.0];
/// In 16 bits those are wide, so the two errors may also grow only so much over all before them,
/// which count as two roundings at least.
const GROWTH: [f64; 2] = [3.0, 8.0];
/// Beyond so many times those bounds lies a fault. Near-ties between experts took Jamba to 4.
const FAULT: f64 = 8.0;
/// So does an error of so many times the worst before it, if the arrays are enough to lie close.
const JUMP: f64 = 8.0;
const CLOSE_ARRAYS: usize = 8;
/// The bounds in units of a measured noise, as for a model that we load. Honest runs reach 1.8 and 2.4.
const TIMES_THE_NOISE: [f64; 2] = [3.0, 4.0];
const FAULT_TIMES_THE_NOISE: f64 = 4.0;
/// A row with so many times the median's error may have gone to other experts.
const STRAY: f64 = 4.0;
/// Each logit is a long sum, so none is off by so many times the others' mean error. A bell shape
/// gives 6.
const SPIKE: f64 = 24.0;
/// An error of this share of the values is never taken for rounding.
const GROSS: f64 = 0.5;

/// About one rounding of the type, or a few of f32.
pub fn one_rounding(precision: Precision) -> f64 {
    match precision {
        Precision::Fp32 => 1e-6,
        Precision::Tf32 | Precision::Fp16 => 5e-4,
        // Its 8-bit inputs add about as much again.
        Precision::Q8 => 8e-3,
        _ => 4e-3,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Explanation {
    Rounding,
    /// More than rounding gives as a rule, but not more than it can.
    Unclear,
    Fault,
}

/// How one array's error compares with rounding. Errors are relative.
#[derive(Clone, Debug, Serialize)]
pub struct SavedArray {
    pub name: String,
    pub verdict: Explanation,
    /// That of the median row, and that of the worst.
    pub errors: [f64; 2],
    /// How large each may be.
    pub bounds: [f64; 2],
    pub worst_row: usize,
    /// A row of logits in which one alone is far off.
    pub spike_in_row: Option<usize>,
}

fn errors(gap: &Gap) -> [f64; 2] {
    [gap.typical(), gap.worst().1]
}

/// Judges each array. `noise` has the same arrays, from a run that is known to be honest.
pub fn judge_saved(gaps: &Gaps, noise: Option<&Gaps>, precision: Precision) -> Vec<SavedArray> {
    let (unit, is_narrow) = (one_rounding(precision), precision != Precision::Fp32);
    let are_close = gaps.iter().count() >= CLOSE_ARRAYS;
    let mut noises = noise.map(Gaps::iter);
    // The greatest errors so far, and whether a near-tie may have tipped the pass.
    let (mut before, mut has_strayed) = (None::<[f64; 2]>, false);
    let judge = |gap: &Gap| {
        let ([typical, worst], noise) = (errors(gap), noises.as_mut().and_then(Iterator::next));
        let noise = noise.map(|it| errors(it).map(|error| error.max(unit)));
        let earlier = before.filter(|_| is_narrow).map(|it| it.map(|error| error.max(2.0 * unit)));
        let bounds = [0, 1].map(|at| match (noise, earlier) {
            (Some(noise), _) => TIMES_THE_NOISE[at] * noise[at],
            (None, Some(earlier)) => (GROWTH[at] * earlier[at]).min(ROUNDINGS[at] * unit),
            (None, None) if is_narrow && at == 0 => GROWTH[at] * 2.0 * unit,
            (None, None) => ROUNDINGS[at] * unit,
        });
        let stray = noise.map_or(ROUNDINGS[0] * unit, |_| bounds[1]).max(STRAY * typical);
        has_strayed |= is_narrow && worst > stray;
        let fault = match (noise, earlier.filter(|_| are_close)) {
            (Some(noise), _) => FAULT_TIMES_THE_NOISE * noise[0],
            (None, Some([_, worst])) => {
                (JUMP * worst).clamp(ROUNDINGS[0] * unit, FAULT * ROUNDINGS[0] * unit)
            }
            (None, None) => FAULT * ROUNDINGS[0] * unit,
        };
        let spike_in_row = gap.spike(SPIKE, ROUNDINGS[0] * unit);
        let is_fault = typical > if has_strayed { fault.max(GROSS) } else { fault }
            || worst >= if is_narrow { f64::MAX } else { FAULT * bounds[1] }
            || spike_in_row.is_some();
        let is_rounding =
            typical <= bounds[0] && bounds[0] < GROSS && worst <= bounds[1].min(GROSS);
        if gap.stage > Stage::PosEmbed && worst > 0.0 {
            let [a, b] = before.unwrap_or_default();
            before = Some([a.max(typical), b.max(worst)]);
        }
        SavedArray {
            name: gap.name.clone(),
            verdict: match (is_fault, is_rounding) {
                (true, _) => Explanation::Fault,
                (false, true) => Explanation::Rounding,
                (false, false) => Explanation::Unclear,
            },
            errors: [typical, worst],
            bounds: bounds.map(|bound| bound.min(GROSS)),
            worst_row: gap.worst().0,
            spike_in_row,
        }
    };
    gaps.iter().map(judge).collect()
}
