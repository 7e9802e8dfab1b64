//! §6.3 and §7.3 without branches.

use samebits_decoder::ops::functions::constants::{H, K, S};
use samebits_decoder::{Ops, Spec};

use crate::flushing::{flushed, times};
use crate::isa::per_isa;

/// With a rest of at least this, or of zero, nothing on the way underflows.
const LEAST_REST: f32 = 1.0 / (1 << 20) as f32;

/// The sine and the cosine, and whether they are sure to be the reference's.
#[inline(always)]
fn sin_cos(angle: f32) -> (f32, f32, bool) {
    let turns = (f64::from(angle) / H).round();
    let (quadrant, r) =
        ((turns - 4.0 * (turns / 4.0).floor()) as f32, (f64::from(angle) - (turns * H)) as f32);
    let r2 = r * r;
    let s = r + (((((S[2] * r2) + S[1]) * r2) + S[0]) * (r2 * r));
    let c = (1.0 - (r2 * 0.5)) + (((((K[2] * r2) + K[1]) * r2) + K[0]) * (r2 * r2));
    let (sin, cos) = if (quadrant == 1.0) | (quadrant == 3.0) { (c, -s) } else { (s, c) };
    let (sin, cos) = if quadrant >= 2.0 { (-sin, -cos) } else { (sin, cos) };
    (sin, cos, (r == 0.0) | ((r.abs() >= LEAST_REST) & (r.abs() <= 1.0)))
}

per_isa! {
    /// Fills `table` with the sine of each frequency's angle at this position, and then with the cosines.
    pub fn fill_table(frequencies: &[f32], position: usize, table: &mut [f32]) = |_| {
        let (sines, cosines) = table.split_at_mut(frequencies.len());
        let angle = |frequency: f32| times(position as f32, flushed(frequency));
        let mut are_sure = true;
        for ((sin, cos), &frequency) in sines.iter_mut().zip(&mut *cosines).zip(frequencies) {
            let is_sure;
            (*sin, *cos, is_sure) = sin_cos(angle(frequency));
            are_sure &= is_sure;
        }
        if !are_sure {
            for ((sin, cos), &frequency) in sines.iter_mut().zip(cosines).zip(frequencies) {
                (*sin, *cos) = Spec.sin_cos(angle(frequency));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use samebits_decoder::float::canonical_bits;

    use super::*;
    use crate::Isa;

    fn agrees(step: usize) {
        let (isas, mut table) = (Isa::available(), [0.0; 2]);
        for (x, isa) in (0..=u32::MAX).step_by(step).map(f32::from_bits).zip(isas.iter().cycle()) {
            fill_table(*isa, &[x], 1, &mut table);
            let expected: [f32; 2] = Spec.sin_cos(x).into();
            assert_eq!(table.map(canonical_bits), expected.map(canonical_bits), "at {x:e}");
        }
    }

    #[test]
    fn sines_and_cosines_equal_the_references_on_a_sample() {
        agrees(1021);
    }

    #[test]
    #[ignore = "takes minutes"]
    fn sines_and_cosines_equal_the_references_everywhere() {
        agrees(1);
    }
}
