//! Weights repacked into panels.

use std::alloc::{Layout, handle_alloc_error};
use std::ops::Range;
use std::sync::Arc;

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};
use memmap2::MmapMut;
use samebits_decoder::Spec;
use samebits_decoder::ops::{Encoding, Matrix, reduce};

use crate::Isa;
use crate::kernel::{self, Bf16Column, Column, F32Column, LeastMagnitude, PANEL};
use crate::unpack::{Bytes, STRIP, unpack};

/// Matrices share slabs, since most are smaller than a huge page. Untouched space costs nothing.
const SLAB_BYTES: usize = 1 << 27;
/// How much of a matrix is packed before its memory is given back.
const FREED_BYTES: usize = 1 << 20;

/// A matrix inside the [`Packer`] that made it.
#[derive(Clone, Debug)]
pub struct Packed {
    slab: usize,
    bytes: Range<usize>,
    encoding: Encoding,
    pub rows: usize,
    pub cols: usize,
    /// One for each panel, so that one tiny weight slows only its own.
    pub least_weights: Arc<[LeastMagnitude]>,
}

/// Holds packed weights.
#[derive(Debug, Default)]
pub struct Packer {
    /// Each with the number of its bytes that are in use.
    slabs: Vec<(MmapMut, usize)>,
}

impl Packer {
    /// Moves `matrix` into panels, the last padded with zeros. It is freed from its end as the
    /// panels fill, so that its weights are never held twice.
    pub fn pack(&mut self, isa: Isa, mut matrix: Matrix) -> Packed {
        let (rows, cols, encoding) = (matrix.rows(), matrix.cols(), matrix.encoding());
        let panel_bytes = panel_bytes(encoding, cols);
        let (slab, bytes) = self.allocate(rows.div_ceil(PANEL) * panel_bytes);
        let panels = self.slabs[slab].0[bytes.clone()].chunks_mut(panel_bytes).enumerate();
        let pack = |(index, panel): (usize, &mut [u8])| {
            let rows = index * PANEL..rows.min((index + 1) * PANEL);
            let least = match matrix.bf16() {
                Some(bits) => {
                    pack_bf16(cast_slice_mut(panel), &bits[rows.start * cols..rows.end * cols])
                }
                None if encoding == Encoding::F32 => {
                    pack_f32(cast_slice_mut(panel), rows.clone().map(|row| matrix.row(&Spec, row)))
                }
                None => pack_blocks(isa, cast_slice_mut(panel), &matrix, rows.clone()),
            };
            if index.is_multiple_of(FREED_BYTES.div_ceil(panel_bytes)) {
                matrix.truncate(rows.start);
            }
            least
        };
        let mut least_weights: Vec<_> = panels.rev().map(pack).collect();
        least_weights.reverse();
        Packed { least_weights: least_weights.into(), slab, bytes, encoding, rows, cols }
    }

    fn allocate(&mut self, len: usize) -> (usize, Range<usize>) {
        if self.slabs.last().is_none_or(|(slab, used)| slab.len() - used < len) {
            let slab = MmapMut::map_anon(len.max(SLAB_BYTES).next_multiple_of(1 << 21))
                .unwrap_or_else(|_| handle_alloc_error(Layout::new::<[u8; SLAB_BYTES]>()));
            // Only a hint, for speed.
            #[cfg(target_os = "linux")]
            let _ = slab.advise(memmap2::Advice::HugePage);
            self.slabs.push((slab, 0));
        }
        let last = self.slabs.len() - 1;
        let used = &mut self.slabs[last].1;
        *used += len;
        (last, *used - len..*used)
    }

    /// Everything that has been packed, in pieces of the size of a few panels.
    pub fn blocks(&self) -> impl Iterator<Item = &[Bf16Column]> {
        self.slabs.iter().flat_map(|(slab, used)| cast_slice(&slab[..*used]).chunks(4096))
    }

    pub fn panel(&self, matrix: &Packed, index: usize) -> Panel<'_> {
        let len = panel_bytes(matrix.encoding, matrix.cols);
        let bytes = &self.slabs[matrix.slab].0[matrix.bytes.clone()][index * len..][..len];
        match matrix.encoding {
            Encoding::BF16 => Panel::Bf16(cast_slice(bytes)),
            Encoding::F32 => Panel::F32(cast_slice(bytes)),
            encoding => Panel::Blocks(encoding, cast_slice(bytes)),
        }
    }

    /// §4: widens one row into `out`.
    pub fn read_row(&self, isa: Isa, matrix: &Packed, row: usize, out: &mut [f32]) {
        fn read(columns: &[impl Column], row: usize, out: &mut [f32]) {
            out.iter_mut().zip(columns).for_each(|(out, column)| *out = column.get(row % PANEL));
        }
        match self.panel(matrix, row / PANEL) {
            Panel::Bf16(columns) => read(columns, row, out),
            Panel::F32(columns) => read(columns, row, out),
            Panel::Blocks(encoding, panel) => {
                for_strips(isa, encoding, panel, matrix.cols, |first, columns| {
                    read(columns, row, &mut out[first..]);
                });
            }
        }
    }
}

#[derive(Clone, Copy)]
pub enum Panel<'a> {
    Bf16(&'a [Bf16Column]),
    F32(&'a [F32Column]),
    Blocks(Encoding, &'a [Bytes]),
}

/// Whole cache lines, so that every panel is aligned for any kind of column.
fn panel_bytes(encoding: Encoding, cols: usize) -> usize {
    (PANEL * encoding.bytes(cols).unwrap_or(0)).next_multiple_of(align_of::<F32Column>())
}

/// Unpacks a panel of blocks, and shows `see` each strip with the index of its first column.
#[inline(always)]
pub fn for_strips(
    isa: Isa,
    encoding: Encoding,
    panel: &[Bytes],
    cols: usize,
    mut see: impl FnMut(usize, &[F32Column]),
) {
    let mut columns = [F32Column::zeroed(); STRIP];
    for first in (0..cols).step_by(STRIP) {
        let columns = &mut columns[..STRIP.min(cols - first)];
        unpack(isa, encoding, panel, first / STRIP, columns);
        see(first, columns);
    }
}

fn pack_blocks(
    isa: Isa,
    panel: &mut [Bytes],
    matrix: &Matrix,
    rows: Range<usize>,
) -> LeastMagnitude {
    for row in rows {
        panel
            .iter_mut()
            .zip(&*matrix.row_bytes(row))
            .for_each(|(lanes, &byte)| lanes[row % PANEL] = byte);
    }
    let mut least = LeastMagnitude::NONE;
    for_strips(isa, matrix.encoding(), panel, matrix.cols(), |_, columns| {
        least = least.min(kernel::least_magnitude(isa, cast_slice(columns)));
    });
    least
}

fn pack_bf16(panel: &mut [Bf16Column], rows: &[u16]) -> LeastMagnitude {
    for (row, weights) in rows.chunks(panel.len()).enumerate() {
        let (word, shift) = (row % (PANEL / 2), row / (PANEL / 2) * 16);
        panel
            .iter_mut()
            .zip(weights)
            .for_each(|(column, &w)| column.0[word] |= u32::from(w) << shift);
    }
    LeastMagnitude::of(rows.iter().map(|&w| reduce::widen(w)))
}

fn pack_f32(panel: &mut [F32Column], rows: impl Iterator<Item = Vec<f32>>) -> LeastMagnitude {
    let pack = |(row, weights): (usize, Vec<f32>)| {
        panel.iter_mut().zip(&weights).for_each(|(column, &w)| column.0[row] = w);
        LeastMagnitude::of(weights)
    };
    rows.enumerate().map(pack).fold(LeastMagnitude::NONE, LeastMagnitude::min)
}
