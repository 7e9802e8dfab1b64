//! The one multiply kernel: a panel of 32 rows times some vectors, a row to each lane.

use bytemuck::{Pod, Zeroable};
use samebits_decoder::float::Num;
use samebits_decoder::ops::reduce;
use samebits_decoder::{Ops, Spec};

use crate::Isa;
use crate::isa::per_isa;
use crate::simd::{Simd, prefetch};

/// Rows in a panel.
pub const PANEL: usize = 32;
const HALF: usize = PANEL / 2;

const UNROLL: usize = 4;

/// How far ahead of the kernel to fetch. Panels lie end to end, so this runs on into the next.
const PREFETCH_BYTES: usize = 3072;

/// One column of a panel.
pub trait Column: Pod {
    /// The `index`th vector of the top 16 rows, and that of the bottom 16.
    fn vectors<S: Simd>(&self, simd: S, index: usize) -> [S::Vector; 2];
    fn get(&self, row: usize) -> f32;
}

/// Weights. Word `r` has row `r` in its low half and row `r + 16` in its high half.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Bf16Column(pub [u32; HALF]);

impl Column for Bf16Column {
    #[inline(always)]
    fn vectors<S: Simd>(&self, simd: S, index: usize) -> [S::Vector; 2] {
        simd.widen(simd.load(&self.0, index))
    }

    fn get(&self, row: usize) -> f32 {
        reduce::widen((self.0[row % HALF] >> (row / HALF * 16)) as u16)
    }
}

/// Cached keys or values, or weights that are not bf16.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct F32Column(pub [f32; PANEL]);

impl Column for F32Column {
    #[inline(always)]
    fn vectors<S: Simd>(&self, simd: S, index: usize) -> [S::Vector; 2] {
        [simd.load(&self.0, index), simd.load(&self.0, index + HALF / S::LANES)]
    }

    fn get(&self, row: usize) -> f32 {
        self.0[row]
    }
}

/// The least nonzero magnitude among some values, kept as its bits less one, so that zero
/// wraps round to the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LeastMagnitude(u32);

impl LeastMagnitude {
    /// That of no values, or of zeros alone.
    pub const NONE: LeastMagnitude = LeastMagnitude(f32::INFINITY.to_bits() - 1);

    #[inline(always)]
    pub fn of(values: impl IntoIterator<Item = f32>) -> LeastMagnitude {
        let below = values.into_iter().map(|x| x.abs().to_bits().wrapping_sub(1));
        LeastMagnitude(below.fold(Self::NONE.0, u32::min))
    }

    /// Whether dots between the two sets of values are the same with and without flushing.
    ///
    /// A product of at least 2^-103 has 24 bits, so it is a multiple of 2^-126. Then so is every
    /// partial sum, and none is subnormal.
    pub fn never_flushes(self, other: LeastMagnitude) -> bool {
        let [a, b] = [self, other].map(|least| f32::from_bits(least.0 + 1));
        a.min(b) >= f32::MIN_POSITIVE && f64::from(a) * f64::from(b) >= 1.0 / (1u128 << 103) as f64
    }
}

per_isa! {
    /// [`LeastMagnitude::of`] a slice.
    pub fn least_magnitude(values: &[f32]) -> LeastMagnitude = |_| {
        LeastMagnitude::of(values.iter().copied())
    }
}

/// §5.2: `out[t]` is the panel times the vector at `x[t * stride..]`.
///
/// `plain` promises that [`LeastMagnitude::never_flushes`]. Without it, this is the reference's
/// slow sum.
pub fn multiply<C: Column>(
    isa: Isa,
    plain: bool,
    panel: &[C],
    x: (&[f32], usize),
    out: &mut [[f32; PANEL]],
) {
    multiply_on(isa, plain, (panel, false), x, out);
}

/// The same for some of a panel's columns. If it `resumes`, `out` has the sums over those before.
pub fn multiply_on<C: Column>(
    isa: Isa,
    plain: bool,
    (panel, resumes): (&[C], bool),
    (x, stride): (&[f32], usize),
    out: &mut [[f32; PANEL]],
) {
    if plain {
        return multiply_plain(isa, panel, resumes, x, stride, out);
    }
    for (x, out) in x.chunks(stride).zip(out) {
        for (row, out) in out.iter_mut().enumerate() {
            let terms = panel.iter().zip(x).map(|(w, &x)| Spec.num(w.get(row)) * x);
            *out = terms
                .fold(Spec.num(if resumes { *out } else { 0.0 }), |sum, term| sum + term)
                .get();
        }
    }
}

per_isa! {
    fn multiply_plain<C: Column>(
        panel: &[C], resumes: bool, x: &[f32], stride: usize, out: &mut [[f32; PANEL]],
    ) = |simd| {
        let mut done = 0;
        while done < out.len() {
            let x = &x[done * stride..];
            done += widest_tile(simd, (panel, resumes), x, stride, &mut out[done..]);
        }
    }
}

#[inline(always)]
fn widest_tile<S: Simd, C: Column>(
    simd: S,
    panel: (&[C], bool),
    x: &[f32],
    stride: usize,
    out: &mut [[f32; PANEL]],
) -> usize {
    match out.len().min(S::ACCUMULATORS / 2) {
        8.. => tile::<S, C, 8>(simd, panel, x, stride, out),
        4.. => tile::<S, C, 4>(simd, panel, x, stride, out),
        3 => tile::<S, C, 3>(simd, panel, x, stride, out),
        2 => tile::<S, C, 2>(simd, panel, x, stride, out),
        _ => tile::<S, C, 1>(simd, panel, x, stride, out),
    }
}

/// Multiplies by `T` vectors at once, so that each weight is loaded and widened once for all.
/// Returns `T`. Every loop but the one over columns has a constant bound and unrolls.
#[inline(always)]
fn tile<S: Simd, C: Column, const T: usize>(
    simd: S,
    (panel, resumes): (&[C], bool),
    x: &[f32],
    stride: usize,
    out: &mut [[f32; PANEL]],
) -> usize {
    // Blocks of columns let one address serve several loads, and leave the ports to the arithmetic.
    let (blocks, tail) = panel.as_chunks::<UNROLL>();
    let mut xs: [(&[[f32; UNROLL]], &[f32]); T] = [(&[], &[]); T];
    for (t, row) in xs.iter_mut().enumerate() {
        *row = x[t * stride..][..panel.len()].as_chunks();
    }

    // A sweep over the columns covers as many rows as the accumulators hold.
    let vectors = HALF / S::LANES;
    let per_sweep = vectors.min(S::ACCUMULATORS / (2 * T.next_power_of_two())).max(1);
    for first in (0..vectors).step_by(per_sweep) {
        let mut acc = [[[simd.splat(0.0); 2]; T]; 4];
        if resumes {
            for (v, acc) in acc[..per_sweep].iter_mut().enumerate() {
                for (acc, out) in acc.iter_mut().zip(&out[..T]) {
                    *acc = [simd.load(out, first + v), simd.load(out, vectors + first + v)];
                }
            }
        }
        for (b, block) in blocks.iter().enumerate() {
            for (i, column) in block.iter().enumerate() {
                accumulate(simd, &mut acc[..per_sweep], column, first, |t| xs[t].0[b][i]);
            }
        }
        for (i, column) in tail.iter().enumerate() {
            accumulate(simd, &mut acc[..per_sweep], column, first, |t| xs[t].1[i]);
        }
        for (v, acc) in acc[..per_sweep].iter().enumerate() {
            for (acc, out) in acc.iter().zip(&mut out[..T]) {
                simd.store(out, first + v, acc[0]);
                simd.store(out, vectors + first + v, acc[1]);
            }
        }
    }
    T
}

/// Adds one column's products, for the rows from vector `first` on.
#[inline(always)]
fn accumulate<S: Simd, C: Column, const T: usize>(
    simd: S,
    acc: &mut [[[S::Vector; 2]; T]],
    column: &C,
    first: usize,
    x: impl Fn(usize) -> f32,
) {
    for line in (0..size_of::<C>()).step_by(64) {
        prefetch(column, PREFETCH_BYTES + line);
    }
    for (v, acc) in acc.iter_mut().enumerate() {
        let [top, bottom] = column.vectors(simd, first + v);
        for (t, acc) in acc.iter_mut().enumerate() {
            let x = simd.splat(x(t));
            *acc = [simd.add_product(acc[0], top, x), simd.add_product(acc[1], bottom, x)];
        }
    }
}

per_isa! {
    /// Multiplies and adds in registers alone, `rounds` times. Returns how many products that was.
    pub fn spin(rounds: usize) -> usize = |simd| { spin_on(simd, rounds) }
}

#[inline(always)]
fn spin_on<S: Simd>(simd: S, rounds: usize) -> usize {
    const CHAINS: usize = 12;
    let (mut acc, factor) = std::hint::black_box(([simd.splat(0.0); CHAINS], simd.splat(0.0)));
    for _ in 0..rounds {
        for acc in &mut acc {
            *acc = simd.add_product(factor, *acc, factor);
        }
    }
    std::hint::black_box(acc);
    rounds * CHAINS * S::LANES
}

per_isa! {
    /// Reads every cache line of `columns`, as fast as the kernel could.
    pub fn touch(columns: &[Bf16Column]) -> u32 = |_| {
        columns.iter().fold(0, |any, column| {
            prefetch(column, PREFETCH_BYTES);
            any | column.0[0]
        })
    }
}
