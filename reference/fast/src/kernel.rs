//! The one multiply kernel: a panel of 32 rows times some vectors, a row to each lane.

use bytemuck::Zeroable;
use samebits_decoder::float::Num;
use samebits_decoder::{Ops, Spec};

use crate::Isa;
use crate::isa::per_isa;
use crate::panel::{Column, F32Column, GROUP, HALF, Panel, Place, Sink};
use crate::simd::Simd;

/// The most vectors that any instruction set multiplies at once.
pub const TILE: usize = 8;
/// Columns that are widened at once. As floats, they should stay in the first cache.
pub const STRIP: usize = 128;

/// §5.2: adds the panel times the vector at `x[t * stride..]` to `sums[t]`, a column at a time.
///
/// `plain` promises that [nothing is flushed](crate::magnitude::LeastMagnitude::never_flushes).
/// Without it, this is the reference's slow sum.
#[inline]
pub fn multiply(
    isa: Isa,
    plain: bool,
    panel: impl Panel,
    (x, stride): (&[f32], usize),
    sums: &mut [F32Column],
) {
    match plain {
        true => multiply_plain(isa, panel, x, stride, sums),
        false => multiply_flushing(isa, panel, (x, stride), sums),
    }
}

#[cold]
fn multiply_flushing(
    isa: Isa,
    panel: impl Panel,
    (x, stride): (&[f32], usize),
    sums: &mut [F32Column],
) {
    for_strips(isa, panel, &mut |first, strip| {
        for (x, sums) in x.chunks(stride).zip(&mut *sums) {
            for (row, sum) in sums.0.iter_mut().enumerate() {
                let terms = strip.iter().zip(&x[first..]).map(|(w, &x)| Spec.num(w.0[row]) * x);
                *sum = terms.fold(Spec.num(*sum), |sum, term| sum + term).get();
            }
        }
    });
}

per_isa! {
    fn multiply_plain<P: Panel>(panel: P, x: &[f32], stride: usize, sums: &mut [F32Column]) = |simd| {
        let mut done = 0;
        while done < sums.len() {
            done += widest_tile(simd, panel, (&x[done * stride..], stride), &mut sums[done..]);
        }
    }
}

/// Multiplies by as many vectors at once as the registers hold, and returns how many that was.
#[inline(always)]
fn widest_tile<S: Simd>(
    simd: S,
    panel: impl Panel,
    x: (&[f32], usize),
    sums: &mut [F32Column],
) -> usize {
    if const { S::ACCUMULATORS >= 16 } {
        match sums.len() {
            8.. => return tile::<S, 8>(simd, panel, x, sums),
            7 => return tile::<S, 7>(simd, panel, x, sums),
            6 => return tile::<S, 6>(simd, panel, x, sums),
            5 => return tile::<S, 5>(simd, panel, x, sums),
            _ => {}
        }
    }
    match sums.len() {
        4.. => tile::<S, 4>(simd, panel, x, sums),
        3 => tile::<S, 3>(simd, panel, x, sums),
        2 => tile::<S, 2>(simd, panel, x, sums),
        _ => tile::<S, 1>(simd, panel, x, sums),
    }
}

/// The running sums for `T` vectors, so that each weight is loaded and widened once for all. Every
/// loop over them has a constant bound and unrolls, which leaves them in registers.
struct Tile<'a, S: Simd, const T: usize> {
    sums: [[[S::Vector; 2]; T]; 4],
    first: usize,
    /// Each vector's groups, and its tail.
    x: [(&'a [[f32; GROUP]], &'a [f32]); T],
}

impl<S: Simd, const T: usize> Sink<S> for Tile<'_, S, T> {
    const VECTORS: usize = {
        let (all, room) = (HALF / S::LANES, S::ACCUMULATORS / (2 * T.next_power_of_two()));
        if all < room { all } else { room }
    };

    #[inline(always)]
    fn first(&self) -> usize {
        self.first
    }

    #[inline(always)]
    fn take(&mut self, simd: S, place: Place, v: usize, [top, bottom]: [S::Vector; 2]) {
        for t in 0..T {
            let x = match place {
                Place::Grouped(group, i) => simd.splat_one_of(&self.x[t].0[group], i),
                Place::Tail(i) => simd.splat(self.x[t].1[i]),
            };
            // §1.4: two roundings.
            let sums = &mut self.sums[v][t];
            *sums = [simd.add(sums[0], simd.mul(top, x)), simd.add(sums[1], simd.mul(bottom, x))];
        }
    }
}

#[inline(always)]
fn tile<S: Simd, const T: usize>(
    simd: S,
    panel: impl Panel,
    (x, stride): (&[f32], usize),
    sums: &mut [F32Column],
) -> usize {
    let mut tile =
        Tile::<S, T> { sums: [[[simd.splat(0.0); 2]; T]; 4], first: 0, x: [(&[], &[]); T] };
    for t in 0..T {
        tile.x[t] = x[t * stride..][..panel.cols()].as_chunks();
    }
    // A sweep over the columns covers as many rows as the registers hold.
    let (vectors, sums) = (Tile::<S, T>::VECTORS, &mut sums[..T]);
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
    T
}

/// Widens a panel, and shows `see` each strip with the index of its first column.
#[inline(never)]
pub fn for_strips(isa: Isa, panel: impl Panel, see: &mut dyn FnMut(usize, &[F32Column])) {
    let mut strip = [F32Column::zeroed(); STRIP];
    for first in (0..panel.cols()).step_by(STRIP) {
        let strip = &mut strip[..STRIP.min(panel.cols() - first)];
        widen(isa, panel.strip(first..first + strip.len()), strip);
        see(first, strip);
    }
}

per_isa! {
    fn widen<P: Panel>(panel: P, out: &mut [F32Column]) = |simd| {
        panel.pour(simd, &mut out.as_chunks_mut());
    }
}

/// Columns to be filled: their groups, and their tail.
impl<S: Simd> Sink<S> for (&mut [[F32Column; GROUP]], &mut [F32Column]) {
    const VECTORS: usize = HALF / S::LANES;

    #[inline(always)]
    fn first(&self) -> usize {
        0
    }

    #[inline(always)]
    fn take(&mut self, simd: S, place: Place, v: usize, weights: [S::Vector; 2]) {
        match place {
            Place::Grouped(group, i) => self.0[group][i].set(simd, v, weights),
            Place::Tail(i) => self.1[i].set(simd, v, weights),
        }
    }
}
