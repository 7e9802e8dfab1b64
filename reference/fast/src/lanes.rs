//! Dots as most engines take them: sixteen partial sums, which are added up at the end.
//!
//! That is not the spec's order. It serves the simulated engines by which rounding is measured, and
//! reads the weights by rows, as a file has them.

use std::array::from_fn;

use bytemuck::Pod;
use samebits_decoder::ops::reduce::widen;

use crate::Isa;
use crate::isa::per_isa;
use crate::simd::{Simd, prefetch};

pub const SUMS: usize = 16;
/// Rows that are multiplied at once.
const ROWS: usize = 4;
/// Vectors of so many values in all stay in the second cache while the rows go by.
const CACHED_VALUES: usize = 48 << 10;

pub trait Weight: Pod {
    fn widened(self) -> f32;
    fn vector<S: Simd>(simd: S, weights: &[Self; SUMS], index: usize) -> S::Vector;
}

impl Weight for f32 {
    #[inline(always)]
    fn widened(self) -> f32 {
        self
    }

    #[inline(always)]
    fn vector<S: Simd>(simd: S, weights: &[f32; SUMS], index: usize) -> S::Vector {
        simd.load(weights, index)
    }
}

impl Weight for u16 {
    #[inline(always)]
    fn widened(self) -> f32 {
        widen(self)
    }

    #[inline(always)]
    fn vector<S: Simd>(simd: S, weights: &[u16; SUMS], index: usize) -> S::Vector {
        simd.widen_bf16(weights, index)
    }
}

#[doc(hidden)]
impl Isa {
    /// Each of `rows` times each of `vectors`, into `out` as `[row][vector]`. All are as long as the
    /// first vector.
    pub fn dots_in_lanes(self, rows: &[f32], vectors: &[&[f32]], out: &mut [f32]) {
        dots(self, rows, vectors, out);
    }
}

per_isa! {
    pub fn dots<W: Weight>(weights: &[W], vectors: &[&[f32]], out: &mut [f32]) = |simd| {
        let Some(cols) = vectors.first().map(|it| it.len()).filter(|&cols| cols > 0) else { return };
        let (count, together) = (vectors.len(), (CACHED_VALUES / cols).max(1).next_multiple_of(2));
        for (vectors, first) in vectors.chunks(together).zip((0..).step_by(together)) {
            let (pairs, last) = vectors.as_chunks::<2>();
            for (weights, out) in weights.chunks(ROWS * cols).zip(out.chunks_mut(ROWS * count)) {
                // Where rows are missing, the last one stands in.
                let rows = from_fn(|r| &weights[(r * cols).min(weights.len() - cols)..][..cols]);
                for (index, &pair) in pairs.iter().enumerate() {
                    for (out, dots) in out.chunks_mut(count).zip(tile(simd, rows, pair)) {
                        out[first + 2 * index..][..2].copy_from_slice(&dots);
                    }
                }
                if let &[vector] = last {
                    for (out, [dot]) in out.chunks_mut(count).zip(tile(simd, rows, [vector])) {
                        out[first + 2 * pairs.len()] = dot;
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn tile<S: Simd, W: Weight, const T: usize>(
    simd: S,
    rows: [&[W]; ROWS],
    vectors: [&[f32]; T],
) -> [[f32; T]; ROWS] {
    let (cols, mut lanes) = (rows[0].len(), [[[0.0; SUMS]; T]; ROWS]);
    let runs = cols / SUMS;
    let weights: [&[[W; SUMS]]; ROWS] = from_fn(|r| &rows[r].as_chunks().0[..runs]);
    let x: [&[[f32; SUMS]]; T] = from_fn(|t| &vectors[t].as_chunks().0[..runs]);
    for part in 0..SUMS / S::LANES {
        let mut sums = [[simd.splat(0.0); T]; ROWS];
        for run in 0..runs {
            // The rows that come next, a cache line at a time.
            prefetch(rows[0], ROWS * size_of_val(rows[0]) + 64 * (part * runs + run));
            for r in 0..ROWS {
                let weight = W::vector(simd, &weights[r][run], part);
                for t in 0..T {
                    sums[r][t] =
                        simd.add(sums[r][t], simd.mul(weight, simd.load(&x[t][run], part)));
                }
            }
        }
        for (lanes, sums) in lanes.as_flattened_mut().iter_mut().zip(sums.as_flattened()) {
            simd.store(lanes, part, *sums);
        }
    }
    let mut dots = [[-0.0; T]; ROWS];
    for col in (runs * SUMS..cols).rev() {
        for (dots, row) in dots.iter_mut().zip(rows) {
            dots.iter_mut().zip(vectors).for_each(|(dot, x)| *dot += row[col].widened() * x[col]);
        }
    }
    for (dot, it) in dots.as_flattened_mut().iter_mut().zip(lanes.as_flattened()) {
        *dot += total(|lane| it[lane], |a, b| a + b);
    }
    dots
}

/// Adds up the partial sums.
#[inline(always)]
pub fn total<T>(of: impl Fn(usize) -> T, add: impl Fn(T, T) -> T) -> T {
    macro_rules! four {
        ($i:literal) => {
            add(add(of($i), of($i + 4)), add(of($i + 8), of($i + 12)))
        };
    }
    add(add(four!(0), four!(1)), add(four!(2), four!(3)))
}

#[test]
fn every_shape_has_the_same_order_on_every_instruction_set() {
    fn plain(row: &[u16], x: &[f32]) -> f32 {
        let (whole, term) = (x.len() / SUMS * SUMS, |col: usize| widen(row[col]) * x[col]);
        let it: [f32; SUMS] = from_fn(|lane| (lane..whole).step_by(SUMS).map(term).sum());
        let [a, b, c, d] = from_fn(|i| (it[i] + it[i + 4]) + (it[i + 8] + it[i + 12]));
        (whole..x.len()).rev().map(term).sum::<f32>() + ((a + b) + (c + d))
    }
    for (rows, count, cols) in [
        (1, 1, 5),
        (4, 2, 16),
        (7, 3, 67),
        (9, 7, CACHED_VALUES / 3),
        (35, 131, 283),
        (64, 24, 2100),
    ] {
        let weights =
            Vec::from_iter((0..rows * cols).map(|i| 0x3C00 | (i * 0x8025) as u16 & 0x83FF));
        let values = Vec::from_iter((0..count * cols).map(|i| 1.0 / (i % 97 + 3) as f32));
        let vectors = Vec::from_iter(values.chunks(cols));
        let expected = weights.chunks(cols).flat_map(|row| vectors.iter().map(|x| plain(row, x)));
        let (expected, widened) =
            (Vec::from_iter(expected), Vec::from_iter(weights.iter().map(|&w| widen(w))));
        for isa in Isa::available() {
            let mut found = [0, 1].map(|_| vec![0.0; rows * count]);
            crate::LaneBatch::new(isa, &vectors).dots(&weights, &mut found[0]);
            isa.dots_in_lanes(&widened, &vectors, &mut found[1]);
            assert_eq!(found, [expected.clone(), expected.clone()], "{isa}, {cols} columns");
        }
    }
}
