//! The few vector operations that the kernel needs, for each instruction set.
#![allow(unsafe_code)]

#[cfg(target_arch = "aarch64")]
use std::arch::aarch64::*;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;
use std::array::from_fn;

use bytemuck::{Pod, cast};
use samebits_decoder::ops::blocks::widen_f16;

type Pair<S> = [<S as Simd>::Vector; 2];

/// A value of such a type proves that the CPU has its instructions.
pub trait Simd: Copy {
    /// A register of `LANES` floats.
    type Vector: Pod;
    const LANES: usize = size_of::<Self::Vector>() / 4;
    /// How many accumulators fit in the registers, beside the operands.
    const ACCUMULATORS: usize;
    /// How many vectors can share two vectors of weights, if those take no decoding.
    const WIDEST_TILE: usize = Self::ACCUMULATORS / 2;
    /// How far ahead of the kernel to fetch. A faster kernel covers more bytes while a line is on its way.
    const FETCH_DISTANCE: usize = 3072;

    fn splat(self, x: f32) -> Self::Vector;
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn mul(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// Adds each of `weights` times `x` to its sum. §1.4: with two roundings.
    #[inline(always)]
    fn add_products(self, sums: Pair<Self>, weights: Pair<Self>, x: Self::Vector) -> Pair<Self> {
        [self.add(sums[0], self.mul(weights[0], x)), self.add(sums[1], self.mul(weights[1], x))]
    }

    /// The same for a tile that leaves no register to spare.
    #[inline(always)]
    fn add_products_in_turn(
        self,
        sums: Pair<Self>,
        weights: Pair<Self>,
        x: Self::Vector,
    ) -> Pair<Self> {
        self.add_products(sums, weights, x)
    }

    /// [`splat`](Self::splat) for a value in memory.
    #[inline(always)]
    fn splat_one_of(self, values: &[f32; 4], index: usize) -> Self::Vector {
        self.splat(values[index])
    }

    /// §4 for the low and the high bf16 of each 32-bit lane.
    fn widen(self, pairs: Self::Vector) -> [Self::Vector; 2];

    /// §4 for the `index`th vector of `values`.
    fn widen_bf16(self, values: &[u16], index: usize) -> Self::Vector;

    /// §X9 for the `index`th vector of `values`.
    fn widen_f16(self, values: &[u16], index: usize) -> Self::Vector;

    /// The `index`th vector of some signed bytes, as floats.
    fn widen_i8(self, values: &[u8], index: usize) -> Self::Vector;

    /// The bytes of `table` that the low halves of the bytes of `codes` name, and those that the
    /// high halves name. The table is 16 bytes, repeated.
    fn look_up(self, table: Self::Vector, codes: Self::Vector) -> [Self::Vector; 2];

    /// 16-bit numbers from their bytes. Of every 16 bytes, 8 go to the first result and 8 to the
    /// second.
    fn zip(self, low: Self::Vector, high: Self::Vector) -> [Self::Vector; 2];

    /// The `index`th vector of `values`.
    #[inline(always)]
    fn load<T: Pod>(self, values: &[T], index: usize) -> Self::Vector {
        nth(values, index)
    }

    /// Overwrites the `index`th vector of `values`.
    #[inline(always)]
    fn store<T: Pod>(self, values: &mut [T], index: usize, vector: Self::Vector) {
        let bytes = bytemuck::cast_slice_mut::<T, u8>(values);
        bytes[index * Self::LANES * 4..][..Self::LANES * 4]
            .copy_from_slice(bytemuck::bytes_of(&vector));
    }
}

/// Takes `values` as a list of `U`, however they are aligned.
#[inline(always)]
fn nth<T: Pod, U: Pod>(values: &[T], index: usize) -> U {
    let bytes = bytemuck::cast_slice::<T, u8>(values);
    bytemuck::pod_read_unaligned(&bytes[index * size_of::<U>()..][..size_of::<U>()])
}

const HIGH_HALF: u32 = 0xFFFF_0000;

/// The methods of [`Simd`], with bodies that may call the intrinsics of the type's features.
macro_rules! intrinsics {
    ($(fn $name:ident($($arg:ident: $type:ty),*) -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name(self, $($arg: $type),*) -> $result {
            // SAFETY: `self` comes from `new`, which needs the features. No body uses a pointer.
            unsafe { $body }
        }
    )*};
}

macro_rules! proof {
    ($name:ident, $arch:literal, $features:literal) => {
        #[cfg(target_arch = $arch)]
        #[derive(Clone, Copy)]
        pub struct $name(());

        #[cfg(target_arch = $arch)]
        impl $name {
            #[target_feature(enable = $features)]
            pub fn new() -> Self {
                Self(())
            }
        }
    };
}

proof!(Avx512, "x86_64", "avx512f,avx512bw");
proof!(Avx2, "x86_64", "avx2,f16c");
proof!(Neon, "aarch64", "neon");

#[cfg(target_arch = "x86_64")]
impl Simd for Avx512 {
    type Vector = __m512;
    const ACCUMULATORS: usize = 16;
    const FETCH_DISTANCE: usize = 7168;

    /// The compiler would use `vbroadcastss`, which on AMD's Zen 4 takes as long as a multiply and an
    /// add. The integer instruction loads the same bits, and leaves the arithmetic units alone.
    #[inline(always)]
    fn splat_one_of(self, values: &[f32; 4], index: usize) -> __m512 {
        #[inline]
        #[target_feature(enable = "avx512f")]
        fn at<const INDEX: usize>(values: &[f32; 4]) -> __m512 {
            let vector;
            // SAFETY: it reads one of the four values, and does nothing else.
            unsafe {
                std::arch::asm!(
                    "vpbroadcastd {vector}, dword ptr [{values} + {offset}]",
                    vector = lateout(zmm_reg) vector,
                    values = in(reg) values,
                    offset = const 4 * INDEX,
                    options(pure, readonly, nostack, preserves_flags),
                );
            }
            vector
        }
        // SAFETY: `self` comes from `new`, which needs the feature.
        unsafe {
            match index {
                0 => at::<0>(values),
                1 => at::<1>(values),
                2 => at::<2>(values),
                _ => at::<3>(values),
            }
        }
    }

    intrinsics! {
        fn splat(x: f32) -> __m512 { _mm512_set1_ps(x) }
        fn add(a: __m512, b: __m512) -> __m512 { _mm512_add_ps(a, b) }
        fn mul(a: __m512, b: __m512) -> __m512 { _mm512_mul_ps(a, b) }
        fn widen(pairs: __m512) -> [__m512; 2] {
            let (pairs, mask) = (cast(pairs), cast([HIGH_HALF; 16]));
            cast([_mm512_slli_epi32::<16>(pairs), _mm512_and_si512(pairs, mask)])
        }
        fn widen_bf16(values: &[u16], index: usize) -> __m512 {
            cast(_mm512_slli_epi32::<16>(_mm512_cvtepu16_epi32(nth(values, index))))
        }
        fn widen_f16(values: &[u16], index: usize) -> __m512 {
            _mm512_cvtph_ps(nth(values, index))
        }
        fn widen_i8(values: &[u8], index: usize) -> __m512 {
            _mm512_cvtepi32_ps(_mm512_cvtepi8_epi32(nth(values, index)))
        }
        fn look_up(table: __m512, codes: __m512) -> [__m512; 2] {
            let (table, codes, mask) = (cast(table), cast(codes), _mm512_set1_epi8(15));
            let low = _mm512_and_si512(codes, mask);
            let high = _mm512_and_si512(_mm512_srli_epi16::<4>(codes), mask);
            cast([_mm512_shuffle_epi8(table, low), _mm512_shuffle_epi8(table, high)])
        }
        fn zip(low: __m512, high: __m512) -> [__m512; 2] {
            let (low, high) = (cast(low), cast(high));
            cast([_mm512_unpacklo_epi8(low, high), _mm512_unpackhi_epi8(low, high)])
        }
    }
}

#[cfg(target_arch = "x86_64")]
impl Simd for Avx2 {
    type Vector = __m256;
    const ACCUMULATORS: usize = 8;
    const WIDEST_TILE: usize = 6;

    /// The compiler would start later products early, and keep some of the sums in memory for that.
    #[inline(always)]
    fn add_products_in_turn(self, sums: Pair<Self>, weights: Pair<Self>, x: __m256) -> Pair<Self> {
        #[inline]
        #[target_feature(enable = "avx2")]
        fn in_turn([mut a, mut b]: [__m256; 2], weights: [__m256; 2], x: __m256) -> [__m256; 2] {
            // SAFETY: it touches nothing but its operands.
            unsafe {
                std::arch::asm!(
                    "vmulps {product}, {top}, {x}",
                    "vaddps {a}, {a}, {product}",
                    "vmulps {x}, {bottom}, {x}",
                    "vaddps {b}, {b}, {x}",
                    a = inout(ymm_reg) a,
                    b = inout(ymm_reg) b,
                    top = in(ymm_reg) weights[0],
                    bottom = in(ymm_reg) weights[1],
                    x = inout(ymm_reg) x => _,
                    product = out(ymm_reg) _,
                    options(nostack, preserves_flags),
                );
            }
            [a, b]
        }
        // SAFETY: `self` comes from `new`, which needs the feature.
        unsafe { in_turn(sums, weights, x) }
    }

    intrinsics! {
        fn splat(x: f32) -> __m256 { _mm256_set1_ps(x) }
        fn add(a: __m256, b: __m256) -> __m256 { _mm256_add_ps(a, b) }
        fn mul(a: __m256, b: __m256) -> __m256 { _mm256_mul_ps(a, b) }
        fn widen(pairs: __m256) -> [__m256; 2] {
            let (pairs, mask) = (cast(pairs), cast([HIGH_HALF; 8]));
            cast([_mm256_slli_epi32::<16>(pairs), _mm256_and_si256(pairs, mask)])
        }
        fn widen_bf16(values: &[u16], index: usize) -> __m256 {
            // Each lane's low bytes are zeros, and its high ones are those of its own value.
            let places: [u32; 8] = from_fn(|lane| 0x0100_8080 + 0x0202_0000 * lane as u32);
            cast(_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(nth(values, index)), cast(places)))
        }
        fn widen_f16(values: &[u16], index: usize) -> __m256 {
            _mm256_cvtph_ps(nth(values, index))
        }
        fn widen_i8(values: &[u8], index: usize) -> __m256 {
            _mm256_cvtepi32_ps(_mm256_cvtepi8_epi32(_mm_cvtsi64_si128(nth(values, index))))
        }
        fn look_up(table: __m256, codes: __m256) -> [__m256; 2] {
            let (table, codes, mask) = (cast(table), cast(codes), _mm256_set1_epi8(15));
            let low = _mm256_and_si256(codes, mask);
            let high = _mm256_and_si256(_mm256_srli_epi16::<4>(codes), mask);
            cast([_mm256_shuffle_epi8(table, low), _mm256_shuffle_epi8(table, high)])
        }
        fn zip(low: __m256, high: __m256) -> [__m256; 2] {
            let (low, high) = (cast(low), cast(high));
            cast([_mm256_unpacklo_epi8(low, high), _mm256_unpackhi_epi8(low, high)])
        }
    }
}

#[cfg(target_arch = "aarch64")]
impl Simd for Neon {
    type Vector = float32x4_t;
    const ACCUMULATORS: usize = 16;

    /// NEON's own conversion is not stable in our oldest Rust.
    #[inline(always)]
    fn widen_f16(self, values: &[u16], index: usize) -> float32x4_t {
        cast(Portable.widen_f16(values, index))
    }

    intrinsics! {
        fn splat(x: f32) -> float32x4_t { vdupq_n_f32(x) }
        fn add(a: float32x4_t, b: float32x4_t) -> float32x4_t { vaddq_f32(a, b) }
        fn mul(a: float32x4_t, b: float32x4_t) -> float32x4_t { vmulq_f32(a, b) }
        fn widen(pairs: float32x4_t) -> [float32x4_t; 2] {
            let (pairs, mask) = (cast(pairs), cast([HIGH_HALF; 4]));
            cast([vshlq_n_u32::<16>(pairs), vandq_u32(pairs, mask)])
        }
        fn widen_bf16(values: &[u16], index: usize) -> float32x4_t {
            cast(vshll_n_u16::<16>(nth(values, index)))
        }
        fn widen_i8(values: &[u8], index: usize) -> float32x4_t {
            let bytes = vreinterpret_s8_u32(vdup_n_u32(nth(values, index)));
            vcvtq_f32_s32(vmovl_s16(vget_low_s16(vmovl_s8(bytes))))
        }
        fn look_up(table: float32x4_t, codes: float32x4_t) -> [float32x4_t; 2] {
            let (table, codes) = (cast(table), cast(codes));
            let (low, high) = (vandq_u8(codes, vdupq_n_u8(15)), vshrq_n_u8::<4>(codes));
            cast([vqtbl1q_u8(table, low), vqtbl1q_u8(table, high)])
        }
        fn zip(low: float32x4_t, high: float32x4_t) -> [float32x4_t; 2] {
            let (low, high) = (cast(low), cast(high));
            cast([vzip1q_u8(low, high), vzip2q_u8(low, high)])
        }
    }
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
    fn add(self, a: [f32; 4], b: [f32; 4]) -> [f32; 4] {
        [a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]]
    }

    #[inline(always)]
    fn mul(self, a: [f32; 4], b: [f32; 4]) -> [f32; 4] {
        [a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]]
    }

    #[inline(always)]
    fn widen(self, pairs: [f32; 4]) -> [[f32; 4]; 2] {
        let pairs: [u32; 4] = cast(pairs);
        [cast(pairs.map(|pair| pair << 16)), cast(pairs.map(|pair| pair & HIGH_HALF))]
    }

    #[inline]
    fn widen_bf16(self, values: &[u16], index: usize) -> [f32; 4] {
        cast(nth::<_, [u16; 4]>(values, index).map(|bits| u32::from(bits) << 16))
    }

    #[inline]
    fn widen_f16(self, values: &[u16], index: usize) -> [f32; 4] {
        nth::<_, [u16; 4]>(values, index).map(widen_f16)
    }

    #[inline]
    fn widen_i8(self, values: &[u8], index: usize) -> [f32; 4] {
        nth::<_, [i8; 4]>(values, index).map(f32::from)
    }

    fn look_up(self, table: [f32; 4], codes: [f32; 4]) -> [[f32; 4]; 2] {
        let [table, codes]: [[u8; 16]; 2] = cast([table, codes]);
        cast([0, 4].map(|shift| codes.map(|code| table[usize::from(code >> shift & 15)])))
    }

    fn zip(self, low: [f32; 4], high: [f32; 4]) -> [[f32; 4]; 2] {
        let [low, high]: [[u8; 16]; 2] = cast([low, high]);
        cast(from_fn::<u16, 16, _>(|i| u16::from_le_bytes([low[i], high[i]])))
    }
}

/// Asks for the cache line `bytes` past `value`, which need not exist.
#[inline(always)]
pub fn prefetch<T: ?Sized>(value: &T, bytes: usize) {
    let _address = std::ptr::from_ref(value).cast::<i8>().wrapping_add(bytes);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has the instruction, and it never faults.
    unsafe {
        _mm_prefetch::<_MM_HINT_T0>(_address);
    }
}
