//! The few vector operations that the kernel needs, for each instruction set.
#![allow(unsafe_code)]

#[cfg(target_arch = "aarch64")]
use std::arch::aarch64::*;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

use bytemuck::{Pod, cast};

/// A value of such a type proves that the CPU has its instructions.
pub trait Simd: Copy {
    /// A register of `LANES` floats.
    type Vector: Pod;
    const LANES: usize = size_of::<Self::Vector>() / 4;
    /// How many accumulators fit in the registers, beside the operands.
    const ACCUMULATORS: usize;

    fn splat(self, x: f32) -> Self::Vector;

    /// `acc + (a * b)`, with two roundings (§1.4).
    fn add_product(self, acc: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// §4 for the low and the high bf16 of each 32-bit lane.
    fn widen(self, pairs: Self::Vector) -> [Self::Vector; 2];

    /// The `index`th vector of `values`.
    #[inline(always)]
    fn load<T: Pod>(self, values: &[T], index: usize) -> Self::Vector {
        let bytes = bytemuck::cast_slice::<T, u8>(values);
        bytemuck::pod_read_unaligned(&bytes[index * Self::LANES * 4..][..Self::LANES * 4])
    }

    /// Overwrites the `index`th vector of `values`.
    #[inline(always)]
    fn store(self, values: &mut [f32], index: usize, vector: Self::Vector) {
        let place = &mut values[index * Self::LANES..][..Self::LANES];
        bytemuck::cast_slice_mut(place).copy_from_slice(bytemuck::bytes_of(&vector));
    }
}

const HIGH_HALF: u32 = 0xFFFF_0000;

macro_rules! intrinsics {
    (
        $name:ident, $arch:literal, $feature:literal, $vector:ty, $accumulators:literal,
        $splat:ident, $add:ident, $mul:ident, $shift:ident, $and:ident
    ) => {
        #[cfg(target_arch = $arch)]
        #[derive(Clone, Copy)]
        pub struct $name(());

        #[cfg(target_arch = $arch)]
        impl $name {
            #[target_feature(enable = $feature)]
            pub fn new() -> Self {
                Self(())
            }
        }

        #[cfg(target_arch = $arch)]
        impl Simd for $name {
            type Vector = $vector;
            const ACCUMULATORS: usize = $accumulators;

            #[inline(always)]
            fn splat(self, x: f32) -> $vector {
                // SAFETY: `self` comes from `new`, which needs the feature.
                unsafe { $splat(x) }
            }

            #[inline(always)]
            fn add_product(self, acc: $vector, a: $vector, b: $vector) -> $vector {
                // SAFETY: as above.
                unsafe { $add(acc, $mul(a, b)) }
            }

            #[inline(always)]
            fn widen(self, pairs: $vector) -> [$vector; 2] {
                let (pairs, mask) = (cast(pairs), cast([HIGH_HALF; Self::LANES]));
                // SAFETY: as above.
                unsafe { [cast($shift::<16>(pairs)), cast($and(pairs, mask))] }
            }
        }
    };
}

intrinsics! {
    Avx512, "x86_64", "avx512f", __m512, 16,
    _mm512_set1_ps, _mm512_add_ps, _mm512_mul_ps, _mm512_slli_epi32, _mm512_and_si512
}
intrinsics! {
    Avx2, "x86_64", "avx2", __m256, 8,
    _mm256_set1_ps, _mm256_add_ps, _mm256_mul_ps, _mm256_slli_epi32, _mm256_and_si256
}
intrinsics! {
    Neon, "aarch64", "neon", float32x4_t, 16,
    vdupq_n_f32, vaddq_f32, vmulq_f32, vshlq_n_u32, vandq_u32
}

/// Plain arrays, for the optimiser to vectorise as it can.
#[derive(Clone, Copy)]
pub struct Portable;

impl Simd for Portable {
    type Vector = [f32; 4];
    const ACCUMULATORS: usize = 8;

    #[inline(always)]
    fn splat(self, x: f32) -> [f32; 4] {
        [x; 4]
    }

    #[inline(always)]
    fn add_product(self, acc: [f32; 4], a: [f32; 4], b: [f32; 4]) -> [f32; 4] {
        std::array::from_fn(|i| acc[i] + (a[i] * b[i]))
    }

    #[inline(always)]
    fn widen(self, pairs: [f32; 4]) -> [[f32; 4]; 2] {
        let pairs: [u32; 4] = cast(pairs);
        [cast(pairs.map(|pair| pair << 16)), cast(pairs.map(|pair| pair & HIGH_HALF))]
    }
}

/// Asks for the cache line `bytes` past `value`, which need not exist.
#[inline(always)]
pub fn prefetch<T>(value: &T, bytes: usize) {
    let _address = std::ptr::from_ref(value).cast::<i8>().wrapping_add(bytes);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has the instruction, and it never faults.
    unsafe {
        _mm_prefetch::<_MM_HINT_T0>(_address);
    }
}
