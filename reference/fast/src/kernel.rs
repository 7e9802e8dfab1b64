//! The one multiply kernel: a panel of 32 rows times some vectors, a row to each lane.

use bytemuck::Zeroable;

use crate::Isa;
use crate::flushing::{flushed, plus, times};
use crate::isa::per_isa;
use crate::panel::{Column, F32Column, GROUP, Group, HALF, Panel, Place, Sink, Widened};
use crate::simd::Simd;

/// The most vectors that any instruction set multiplies at once.
pub const TILE: usize = 8;
/// Columns that are widened at once. As floats, they should stay in the first cache.
pub const STRIP: usize = 128;

/// The vectors of a tile. Each can be read to the end of its last group.
pub trait Vectors<'a>: Copy {
    /// From a group's number and a vector's, that group. There are `T` vectors.
    fn reader<const T: usize>(self, groups: usize) -> impl Fn(usize, usize) -> &'a Group;

    /// The same for one group, of `count` vectors.
    fn group(self, count: usize, group: usize, vector: usize) -> Group;
}

/// `[group][vector]`, so that one address serves them all.
#[derive(Clone, Copy)]
pub struct Interleaved<'a>(pub &'a [Group]);

impl<'a> Vectors<'a> for Interleaved<'a> {
    #[inline(always)]
    fn reader<const T: usize>(self, groups: usize) -> impl Fn(usize, usize) -> &'a Group {
        let all = &self.0.as_chunks::<T>().0[..groups];
        #[inline(always)]
        move |group, vector| &all[group][vector]
    }

    fn group(self, count: usize, group: usize, vector: usize) -> Group {
        self.0[group * count + vector]
    }
}

/// Each vector starts `stride` values after the one before.
#[derive(Clone, Copy)]
pub struct Strided<'a> {
    pub values: &'a [f32],
    pub stride: usize,
}

impl<'a> Vectors<'a> for Strided<'a> {
    #[inline(always)]
    fn reader<const T: usize>(self, groups: usize) -> impl Fn(usize, usize) -> &'a Group {
        let mut rows: [&[Group]; T] = [&[]; T];
        for (vector, row) in rows.iter_mut().enumerate() {
            *row = &self.values[vector * self.stride..].as_chunks().0[..groups];
        }
        #[inline(always)]
        move |group, vector| &rows[vector][group]
    }

    fn group(self, _: usize, group: usize, vector: usize) -> Group {
        self.values[vector * self.stride..].as_chunks().0[group]
    }
}

per_isa! {
    /// How many vectors [`multiply`] takes, if the panel has floats, or if it must be decoded.
    pub fn widest_tile(has_floats: bool) -> usize = |simd| { widest(simd, has_floats) }
}

#[inline(always)]
fn widest<S: Simd>(_: S, has_floats: bool) -> usize {
    if has_floats { S::WIDEST_TILE } else { S::ACCUMULATORS / 2 }
}

/// §5.2: adds the panel times each vector to its own of the `sums`, a column at a time. There may be
/// no more vectors than the [`widest_tile`].
///
/// `plain` promises that [nothing is flushed](crate::magnitude::LeastMagnitude::never_flushes).
/// Without it, this is several times slower.
#[inline]
pub fn multiply<'a>(
    isa: Isa,
    plain: bool,
    panel: impl Panel,
    x: impl Vectors<'a>,
    sums: &mut [F32Column],
) {
    if plain {
        return multiply_plain(isa, panel, x, sums);
    }
    let count = sums.len();
    for_strips(isa, panel, &mut |first, Widened(strip)| {
        for (vector, sums) in sums.iter_mut().enumerate() {
            let mut own = [[0.0; GROUP]; STRIP / GROUP];
            for (own, group) in
                own.iter_mut().zip(first / GROUP..(first + strip.len()).div_ceil(GROUP))
            {
                *own = x.group(count, group, vector);
            }
            multiply_flushing(isa, strip, own.as_flattened(), sums);
        }
    });
}

per_isa! {
    fn multiply_flushing(strip: &[F32Column], x: &[f32], sums: &mut F32Column) = |_| {
        let mut running = sums.0;
        for (column, &x) in strip.iter().zip(x) {
            for (sum, &weight) in running.iter_mut().zip(&column.0) {
                *sum = plus(*sum, times(flushed(weight), flushed(x)));
            }
        }
        sums.0 = running;
    }
}

per_isa! {
    fn multiply_plain<'a, P: Panel, V: Vectors<'a>>(panel: P, x: V, sums: &mut [F32Column]) = |simd| {
        any_tile(simd, panel, x, sums);
    }
}

#[inline(always)]
fn any_tile<'a, S: Simd, P: Panel>(simd: S, panel: P, x: impl Vectors<'a>, sums: &mut [F32Column]) {
    // The conditions are constants, so that no other width is even compiled.
    macro_rules! widths {
        ($($width:literal)*) => {$(
            if const { $width <= if P::HAS_FLOATS { S::WIDEST_TILE } else { S::ACCUMULATORS / 2 } } {
                if let Ok(sums) = <&mut [F32Column; $width]>::try_from(&mut *sums) {
                    return tile(simd, panel, x, sums);
                }
            }
        )*};
    }
    widths!(1 2 3 4 5 6 7 8);
    unreachable!("a tile of {} vectors", sums.len());
}

/// The running sums for `T` vectors, so that each weight is loaded and widened once for all. Every
/// loop over them has a constant bound and unrolls, which leaves them in registers.
struct Tile<S: Simd, R, const T: usize> {
    sums: [[[S::Vector; 2]; T]; 4],
    first: usize,
    group_of: R,
}

impl<'a, S: Simd, R: Fn(usize, usize) -> &'a Group, const T: usize> Sink<S> for Tile<S, R, T> {
    const VECTORS: usize = {
        let (all, room) = (HALF / S::LANES, S::ACCUMULATORS / (2 * T.next_power_of_two()));
        if room == 0 {
            1
        } else if all < room {
            all
        } else {
            room
        }
    };

    #[inline(always)]
    fn first(&self) -> usize {
        self.first
    }

    #[inline(always)]
    fn take(&mut self, simd: S, (group, i): Place, v: usize, [top, bottom]: [S::Vector; 2]) {
        for t in 0..T {
            let x = simd.splat_one_of((self.group_of)(group, t), i);

            let sums = &mut self.sums[v][t];
            *sums = match 2 * T > S::ACCUMULATORS {
                true => simd.add_products_in_turn(*sums, [top, bottom], x),
                false => simd.add_products(*sums, [top, bottom], x),
            };
        }
    }
}

#[inline(always)]
fn tile<'a, S: Simd, const T: usize>(
    simd: S,
    panel: impl Panel,
    x: impl Vectors<'a>,
    sums: &mut [F32Column; T],
) {
    #[inline(always)]
    fn vectors_of<S: Simd, K: Sink<S>>(_: &K) -> usize {
        K::VECTORS
    }
    let group_of = x.reader::<T>(panel.cols().div_ceil(GROUP));
    let mut tile = Tile::<S, _, T> { sums: [[[simd.splat(0.0); 2]; T]; 4], first: 0, group_of };
    // A sweep over the columns covers as many rows as the registers hold.
    let vectors = vectors_of(&tile);
    for sweep in 0..HALF / S::LANES / vectors {
        tile.first = sweep * vectors;
        for v in 0..vectors {
            for (t, sums) in sums.iter().enumerate() {
                tile.sums[v][t] = sums.vectors(simd, tile.first + v);
            }
        }
        panel.pour(simd, &mut tile);
        for v in 0..vectors {
            for (t, sums) in sums.iter_mut().enumerate() {
                sums.set(simd, tile.first + v, tile.sums[v][t]);
            }
        }
    }
}

/// Widens a panel, and shows `see` each strip with the index of its first column.
#[inline(never)]
pub fn for_strips(isa: Isa, panel: impl Panel, see: &mut dyn FnMut(usize, Widened)) {
    let mut strip = [F32Column::zeroed(); STRIP];
    for first in (0..panel.cols()).step_by(STRIP) {
        let strip = &mut strip[..STRIP.min(panel.cols() - first)];
        widen(isa, panel.strip(first..first + strip.len()), strip);
        see(first, Widened(strip));
    }
}

per_isa! {
    pub fn widen<P: Panel>(panel: P, out: &mut [F32Column]) = |simd| {
        panel.pour(simd, &mut &mut *out);
    }
}

/// Columns to be filled.
impl<S: Simd> Sink<S> for &mut [F32Column] {
    const VECTORS: usize = HALF / S::LANES;

    #[inline(always)]
    fn first(&self) -> usize {
        0
    }

    #[inline(always)]
    fn take(&mut self, simd: S, (group, i): Place, v: usize, weights: [S::Vector; 2]) {
        self[group * GROUP + i].set(simd, v, weights);
    }
}
