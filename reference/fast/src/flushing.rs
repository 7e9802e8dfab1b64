//! §1.3 without branches, for loops in which values do underflow.

const SIGN: u32 = 1 << 31;

#[inline(always)]
fn zero_if(is_small: bool, x: f32) -> f32 {
    f32::from_bits(x.to_bits() & if is_small { SIGN } else { u32::MAX })
}

/// An operand, or a finished sum.
#[inline(always)]
pub fn flushed(x: f32) -> f32 {
    zero_if(x.abs() < f32::MIN_POSITIVE, x)
}

/// The sum of two flushed values.
#[inline(always)]
pub fn plus(a: f32, b: f32) -> f32 {
    flushed(a + b)
}

/// Their product. §X1: near 2^-126, twice the product is still rounded to 24 bits, so it decides.
#[inline(always)]
pub fn times(a: f32, b: f32) -> f32 {
    zero_if((a * (b + b)).abs() < 2.0 * f32::MIN_POSITIVE, a * b)
}

#[test]
fn a_product_is_the_references_at_the_boundary_and_at_the_extremes() {
    use samebits_decoder::float::{Num, canonical_bits};
    use samebits_decoder::{Ops, Spec};
    let near = |x: f32| (0..600).map(move |step| f32::from_bits(x.to_bits() + step - 300));
    let extremes = [0.0, -0.0, f32::MAX, f32::INFINITY, f32::NAN];
    let all = Vec::from_iter(
        [1.0, -0.5, f32::MIN_POSITIVE * 2.0, f32::MIN_POSITIVE]
            .into_iter()
            .flat_map(near)
            .chain(extremes),
    );
    for (a, b) in all.iter().flat_map(|&a| all.iter().map(move |&b| (flushed(a), flushed(b)))) {
        assert_eq!(
            canonical_bits(times(a, b)),
            canonical_bits((Spec.num(a) * b).get()),
            "{a:e} {b:e}"
        );
    }
}
