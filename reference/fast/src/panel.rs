//! A panel is 32 rows of a matrix, stored by columns. The kernel reads every kind through [`Panel`].

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use crate::simd::{Portable, Simd, prefetch};

/// Rows in a panel.
pub const PANEL: usize = 32;
pub const HALF: usize = PANEL / 2;
/// Columns in a group. Within one, a single address serves several loads.
pub const GROUP: usize = 4;
/// A vector's values for those columns.
pub type Group = [f32; GROUP];

/// Asks for the memory that will be needed a little after `value`. Panels lie end to end, so this runs
/// on into the next.
#[inline(always)]
pub fn fetch_ahead<S: Simd, T>(_: S, value: &T) {
    for line in 0..size_of::<T>().div_ceil(64) {
        prefetch(value, S::FETCH_DISTANCE + 64 * line);
    }
}

/// Asks for the first lines, which [`fetch_ahead`] leaves out.
#[inline]
pub fn fetch_start<T>(values: &[T]) {
    (0..size_of_val(values).min(Portable::FETCH_DISTANCE))
        .step_by(64)
        .for_each(|at| prefetch(values, at));
}

/// Which column some weights are of: a group, and a column within it.
pub type Place = (usize, usize);

/// Takes a panel's weights while they are in registers.
pub trait Sink<S: Simd> {
    /// It takes this many vectors of each half of a column, from [`first`](Self::first) on.
    const VECTORS: usize;

    fn first(&self) -> usize;

    /// `weights` are the vector `first() + v` of the top 16 rows, and that of the bottom 16.
    fn take(&mut self, simd: S, place: Place, v: usize, weights: [S::Vector; 2]);
}

pub trait Panel: Copy {
    /// Whether its weights need no decoding, which leaves more registers for sums.
    const HAS_FLOATS: bool = false;
    fn cols(self) -> usize;

    /// Some of its columns. The first is a multiple of 32.
    fn strip(self, columns: Range<usize>) -> Self;

    /// Gives `sink` the weights of each row, in the order of the columns.
    fn pour<S: Simd, K: Sink<S>>(self, simd: S, sink: &mut K);
}

/// One column of a panel in which each weight stands alone.
pub trait Column: Pod {
    const HAS_FLOATS: bool = false;
    /// The `index`th vector of the top 16 rows, and that of the bottom 16.
    fn vectors<S: Simd>(&self, simd: S, index: usize) -> [S::Vector; 2];
}

/// Rows `r` and `r + 16` share word `r`, in its low half and its high half.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Bf16Column(pub [u32; HALF]);

impl Column for Bf16Column {
    #[inline(always)]
    fn vectors<S: Simd>(&self, simd: S, index: usize) -> [S::Vector; 2] {
        simd.widen(simd.load(&self.0, index))
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct F16Column(pub [u16; PANEL]);

impl Column for F16Column {
    #[inline(always)]
    fn vectors<S: Simd>(&self, simd: S, index: usize) -> [S::Vector; 2] {
        [simd.widen_f16(&self.0, index), simd.widen_f16(&self.0, index + HALF / S::LANES)]
    }
}

/// Cached keys or values, f32 weights, or weights that have been widened.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct F32Column(pub [f32; PANEL]);

impl F32Column {
    /// The reverse of [`Column::vectors`].
    #[inline(always)]
    pub fn set<S: Simd>(&mut self, simd: S, index: usize, [top, bottom]: [S::Vector; 2]) {
        simd.store(&mut self.0, index, top);
        simd.store(&mut self.0, index + HALF / S::LANES, bottom);
    }
}

impl Column for F32Column {
    const HAS_FLOATS: bool = true;
    #[inline(always)]
    fn vectors<S: Simd>(&self, simd: S, index: usize) -> [S::Vector; 2] {
        [simd.load(&self.0, index), simd.load(&self.0, index + HALF / S::LANES)]
    }
}

impl<C: Column> Panel for &[C] {
    const HAS_FLOATS: bool = C::HAS_FLOATS;

    fn cols(self) -> usize {
        self.len()
    }

    fn strip(self, columns: Range<usize>) -> Self {
        &self[columns]
    }

    #[inline(always)]
    fn pour<S: Simd, K: Sink<S>>(self, simd: S, sink: &mut K) {
        // Later sweeps find the columns in the cache.
        match sink.first() {
            0 => pour_columns::<true, _, _>(simd, self, sink),
            _ => pour_columns::<false, _, _>(simd, self, sink),
        }
    }
}

/// Weights that have just been widened, and so are in the first cache.
#[derive(Clone, Copy)]
pub struct Widened<'a>(pub &'a [F32Column]);

impl Panel for Widened<'_> {
    const HAS_FLOATS: bool = true;

    fn cols(self) -> usize {
        self.0.len()
    }

    fn strip(self, columns: Range<usize>) -> Self {
        Widened(&self.0[columns])
    }

    #[inline(always)]
    fn pour<S: Simd, K: Sink<S>>(self, simd: S, sink: &mut K) {
        pour_columns::<false, _, _>(simd, self.0, sink);
    }
}

#[inline(always)]
fn pour_columns<const FETCHES: bool, S: Simd, K: Sink<S>>(
    simd: S,
    columns: &[impl Column],
    sink: &mut K,
) {
    let (groups, tail) = columns.as_chunks::<GROUP>();
    for (g, group) in groups.iter().enumerate() {
        if FETCHES {
            fetch_ahead(simd, group);
        }
        for (i, column) in group.iter().enumerate() {
            for v in 0..K::VECTORS {
                sink.take(simd, (g, i), v, column.vectors(simd, sink.first() + v));
            }
        }
    }
    for (i, column) in tail.iter().enumerate() {
        for v in 0..K::VECTORS {
            sink.take(simd, (groups.len(), i), v, column.vectors(simd, sink.first() + v));
        }
    }
}

/// Turns up to 32 rows of bf16 on their side, from the column `first` on. Missing rows are zeros.
#[inline(always)]
pub fn transpose_bf16(rows: &[u16], cols: usize, first: usize, out: &mut [Bf16Column]) {
    /// Few enough columns to stay in the first cache while every row is written to them.
    const RUN: usize = 64;
    for (out, first) in out.chunks_mut(RUN).zip((first..).step_by(RUN)) {
        let len = out.len();
        let row = |r: usize| {
            &rows.get(r * cols + first..).filter(|it| !it.is_empty()).unwrap_or(&[0; RUN])[..len]
        };
        for word in 0..HALF {
            let mut words = [0; RUN];
            for ((word, &low), &high) in words.iter_mut().zip(row(word)).zip(row(word + HALF)) {
                *word = u32::from(low) | u32::from(high) << 16;
            }
            out.iter_mut().zip(&words).for_each(|(column, &pair)| column.0[word] = pair);
        }
    }
}
