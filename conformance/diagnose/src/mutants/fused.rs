//! What a fused multiply-add gives, without one. `mul_add` would link the instruction into the
//! command, and §1.4 is checked by disassembly.

use samebits_decoder::ops::functions::constants::H;

/// `a * b + c`, rounded once.
#[inline(always)]
pub fn multiply_add(a: f32, b: f32, c: f32) -> f32 {
    let (product, c) = (f64::from(a) * f64::from(b), f64::from(c));
    let sum = product + c;
    let of_c = sum - product;
    let lost = (product - (sum - of_c)) + (c - of_c);
    // Rounding twice goes wrong at a tie that only the first rounding made. An odd f64 is no tie.
    let odd = match sum.to_bits() & 1 {
        0 if lost > 0.0 => sum.next_up(),
        0 if lost < 0.0 => sum.next_down(),
        _ => sum,
    };
    odd as f32
}

/// `x` less the nearest multiple of `H`, with the product left unrounded.
pub fn past_quarter_turns(x: f32) -> f64 {
    // The products of such halves are exact.
    let halves = |whole: f64| {
        let scaled = whole * f64::from((1 << 27) + 1);
        let high = scaled - (scaled - whole);
        (high, whole - high)
    };
    let (x, turns) = (f64::from(x), (f64::from(x) / H).round());
    let (product, (a, b), (c, d)) = (turns * H, halves(turns), halves(H));
    (x - product) - (a * c - product + a * d + b * c + b * d)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn floats(step: usize) -> impl Iterator<Item = f32> + Clone {
        let edges = [-0.0, 1.0, -1.0, f32::MIN_POSITIVE, f32::MAX, f32::INFINITY];
        (0..=u32::MAX).step_by(step).map(f32::from_bits).chain(edges)
    }

    fn assert_fuses(a: f32, b: f32, c: f32) {
        let (ours, fused) = (multiply_add(a, b, c), a.mul_add(b, c));
        let same = ours.to_bits() == fused.to_bits() || ours.is_nan() && fused.is_nan();
        assert!(same, "{a:e} * {b:e} + {c:e}");
    }

    #[test]
    fn a_sum_is_that_of_the_instruction() {
        let floats = floats(43_000_003);
        for (a, b) in floats.clone().flat_map(|a| floats.clone().map(move |b| (a, b))) {
            floats.clone().chain([-a * b]).for_each(|c| assert_fuses(a, b, c));
        }
    }

    #[test]
    fn a_tiny_term_breaks_a_tie() {
        for (a, c) in [(4097.0, 1e-30), (4097.0, -1e-30), (-4097.0, 1e-30), (-4097.0, -1e-30)] {
            assert_fuses(a, 4097.0, c);
            assert_fuses(a, 4099.0, c);
        }
    }

    #[test]
    fn an_angle_is_that_of_the_instruction() {
        for x in floats(4099).filter(|x| x.is_finite()) {
            let fused = (-(f64::from(x) / H).round()).mul_add(H, x.into());
            assert_eq!(past_quarter_turns(x).to_bits(), fused.to_bits(), "{x:e}");
        }
    }
}
