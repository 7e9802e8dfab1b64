//! Weights repacked into panels.

use std::alloc::{Layout, handle_alloc_error};
use std::ops::Range;
use std::sync::Arc;

use bytemuck::{cast_slice, cast_slice_mut};
use memmap2::MmapMut;
use samebits_decoder::Spec;
use samebits_decoder::ops::{Matrix, reduce};

use crate::kernel::{Bf16Column, Column, F32Column, LeastMagnitude, PANEL};

/// Matrices share slabs, since most are smaller than a huge page. Untouched space costs nothing.
const SLAB_BYTES: usize = 1 << 27;

/// A matrix inside the [`Packer`] that made it.
#[derive(Clone, Debug)]
pub struct Packed {
    slab: usize,
    bytes: Range<usize>,
    is_bf16: bool,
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
    /// Copies `matrix` into panels, the last padded with zeros.
    pub fn pack(&mut self, matrix: &Matrix) -> Packed {
        let (rows, cols, is_bf16) = (matrix.rows(), matrix.cols(), matrix.bf16().is_some());
        let panel_bytes =
            cols * if is_bf16 { size_of::<Bf16Column>() } else { size_of::<F32Column>() };
        let (slab, bytes) = self.allocate(rows.div_ceil(PANEL) * panel_bytes);
        let panels =
            self.slabs[slab].0[bytes.clone()].chunks_mut(panel_bytes).zip((0..rows).step_by(PANEL));
        let least_weights = panels.map(|(panel, first)| match matrix.bf16() {
            Some(bits) => pack_bf16(
                cast_slice_mut(panel),
                &bits[first * cols..rows.min(first + PANEL) * cols],
            ),
            None => pack_f32(
                cast_slice_mut(panel),
                (first..rows.min(first + PANEL)).map(|row| matrix.row(&Spec, row)),
            ),
        });
        Packed { least_weights: least_weights.collect(), slab, bytes, is_bf16, rows, cols }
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
        let bytes = &self.slabs[matrix.slab].0[matrix.bytes.clone()];
        let columns = index * matrix.cols..(index + 1) * matrix.cols;
        match matrix.is_bf16 {
            true => Panel::Bf16(&cast_slice(bytes)[columns]),
            false => Panel::F32(&cast_slice(bytes)[columns]),
        }
    }

    /// §4: widens one row into `out`.
    pub fn read_row(&self, matrix: &Packed, row: usize, out: &mut [f32]) {
        let panel = self.panel(matrix, row / PANEL);
        for (col, out) in out.iter_mut().enumerate() {
            *out = match panel {
                Panel::Bf16(columns) => columns[col].get(row % PANEL),
                Panel::F32(columns) => columns[col].get(row % PANEL),
            };
        }
    }
}

#[derive(Clone, Copy)]
pub enum Panel<'a> {
    Bf16(&'a [Bf16Column]),
    F32(&'a [F32Column]),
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
