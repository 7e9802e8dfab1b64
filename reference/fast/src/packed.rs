//! Weights repacked into panels.

use std::alloc::{Layout, handle_alloc_error};
use std::ops::Range;
use std::sync::Arc;

use memmap2::MmapMut;
use samebits_decoder::{Matrix, reduce};

use crate::kernel::{Bf16Column, Column, Floor, PANEL};

/// Matrices share slabs, since most are smaller than a huge page. Untouched space costs nothing.
const SLAB_BYTES: usize = 1 << 27;

/// A matrix inside the [`Packer`] that made it.
#[derive(Clone, Debug)]
pub struct Packed {
    slab: usize,
    bytes: Range<usize>,
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// One for each panel, so that one tiny weight slows only its own.
    pub(crate) floors: Arc<[Floor]>,
}

/// Holds packed weights. Give it each matrix as the loader reads it, then give it to
/// [`Fast::from_packed`](crate::Fast::from_packed).
#[derive(Debug, Default)]
pub struct Packer {
    /// Each with the number of its bytes that are in use.
    slabs: Vec<(MmapMut, usize)>,
}

impl Packer {
    /// Copies `matrix` into panels, the last padded with zeros.
    pub fn pack(&mut self, matrix: &Matrix) -> Packed {
        let (rows, cols) = (matrix.rows(), matrix.cols());
        let (slab, bytes) = self.allocate(rows.div_ceil(PANEL) * cols * size_of::<Bf16Column>());
        let columns =
            bytemuck::cast_slice_mut::<_, Bf16Column>(&mut self.slabs[slab].0[bytes.clone()]);

        let zeros = vec![0; cols];
        let row = |row| if row < rows { matrix.row(row) } else { &zeros[..] };
        let floors =
            columns.chunks_mut(cols).zip((0..rows).step_by(PANEL)).map(|(panel, first)| {
                for word in 0..PANEL / 2 {
                    let pairs = row(first + word).iter().zip(row(first + word + PANEL / 2));
                    for (column, (&low, &high)) in panel.iter_mut().zip(pairs) {
                        column.0[word] = u32::from(low) | u32::from(high) << 16;
                    }
                }
                let floor = |r| Floor::of(row(r).iter().map(|&w| reduce::widen(w)));
                (first..first + PANEL).map(floor).fold(Floor::NONE, Floor::min)
            });
        Packed { floors: floors.collect(), slab, bytes, rows, cols }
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
    pub(crate) fn blocks(&self) -> impl Iterator<Item = &[Bf16Column]> + Clone {
        self.slabs.iter().flat_map(|(slab, used)| bytemuck::cast_slice(&slab[..*used]).chunks(4096))
    }

    pub(crate) fn panel(&self, matrix: &Packed, index: usize) -> &[Bf16Column] {
        let columns = bytemuck::cast_slice(&self.slabs[matrix.slab].0[matrix.bytes.clone()]);
        &columns[index * matrix.cols..][..matrix.cols]
    }

    /// §4: widens one row into `out`.
    pub(crate) fn read_row(&self, matrix: &Packed, row: usize, out: &mut [f32]) {
        for (out, column) in out.iter_mut().zip(self.panel(matrix, row / PANEL)) {
            *out = column.get(row % PANEL);
        }
    }
}
