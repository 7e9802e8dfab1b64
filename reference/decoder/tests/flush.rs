//! Flushing by value against the x86 flush register, which it is defined to equal (§X1).
#![cfg(target_arch = "x86_64")]
#![allow(unsafe_code)]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use samebits_decoder::float::{Flushed, Num, canonical_bits};

/// `[a + b, a - b, a * b, a / b, sqrt(a)]` with FTZ and DAZ set.
fn hardware(a: f32, b: f32) -> [f32; 5] {
    let mut out = [a; 5];
    let mut modes = [0u32, 0x9FC0];
    // SAFETY: the block restores MXCSR before it ends, so no Rust code runs in the changed mode,
    // and it writes no memory but `modes`.
    unsafe {
        std::arch::asm!(
            "stmxcsr [{modes}]",
            "ldmxcsr [{modes} + 4]",
            "addss {0}, {b}", "subss {1}, {b}", "mulss {2}, {b}", "divss {3}, {b}", "sqrtss {4}, {4}",
            "ldmxcsr [{modes}]",
            inout(xmm_reg) out[0], inout(xmm_reg) out[1], inout(xmm_reg) out[2],
            inout(xmm_reg) out[3], inout(xmm_reg) out[4],
            b = in(xmm_reg) b,
            modes = in(reg) modes.as_mut_ptr(),
        );
    }
    out
}

fn by_value(a: f32, b: f32) -> [f32; 5] {
    let a = Flushed::new(a);
    [a + b, a - b, a * b, a / b, a.sqrt()].map(Num::get)
}

/// Within a few ULP of a power of two that puts results at the boundary, or anything at all.
fn operand() -> impl Strategy<Value = f32> {
    let centres =
        prop::sample::select(vec![4u32, 1 << 23, 2 << 23, 126 << 23, 127 << 23, 128 << 23]);
    let near = (centres, -4..=4, any::<bool>()).prop_map(|(centre, ulps, minus)| {
        centre.wrapping_add_signed(ulps) | u32::from(minus) << 31
    });
    prop_oneof![3 => near, 1 => any::<u32>()].prop_map(f32::from_bits)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn every_operator_equals_the_register(a in operand(), b in operand()) {
        prop_assert_eq!(by_value(a, b).map(canonical_bits), hardware(a, b).map(canonical_bits));
    }
}

#[test]
fn the_register_differs_from_zeroing_an_ieee_result() {
    let (a, b) = (f32::from_bits(0x3F7F_FFFF), f32::MIN_POSITIVE);
    assert_eq!(std::hint::black_box(a) * b, f32::MIN_POSITIVE);
    assert_eq!(hardware(a, b)[2], 0.0);
}
