//! Weights repacked into panels.

use std::alloc::{Layout, handle_alloc_error};
use std::ops::Range;
use std::sync::Arc;

use bytemuck::{cast_slice, cast_slice_mut};
use memmap2::MmapMut;
use samebits_decoder::Spec;
use samebits_decoder::ops::{Encoding, Matrix, reduce};

use crate::blocks::{BlockPanel, Bytes};
use crate::compact::{self, CompactGroup, CompactPanel, Patch, Window};
use crate::isa::per_isa;
use crate::kernel::{self, Interleaved};
use crate::magnitude::{LeastMagnitude, least_magnitude};
use crate::panel::{Bf16Column, F16Column, F32Column, GROUP, PANEL, Widened, transpose_bf16};
use crate::scaled::ScaledPanel;
use crate::simd::prefetch;
use crate::{Isa, Options};

/// Matrices share slabs, since most are smaller than a huge page. Untouched space costs nothing.
const SLAB_BYTES: usize = 1 << 27;
const HUGE_PAGE: usize = 1 << 21;
/// How much of a matrix is packed before its memory is given back.
const FREED_BYTES: usize = 1 << 20;

/// A matrix inside the [`Packer`] that made it.
#[derive(Clone, Debug)]
pub struct Packed {
    slab: usize,
    start: usize,
    panel_bytes: usize,
    pub encoding: Encoding,
    pub rows: usize,
    pub cols: usize,
    panels: Arc<[PanelFacts]>,
    /// Only if its weights are [`compact`].
    patches: Option<Arc<[Patch]>>,
    /// As [`Matrix::groups`].
    groups: Arc<[u16]>,
}

#[derive(Clone, Debug)]
struct PanelFacts {
    /// Each panel has its own, so that one tiny weight slows only 32 rows.
    least_weight: LeastMagnitude,
    window: Window,
    patches: Range<usize>,
    groups: Range<usize>,
}

impl Packed {
    pub fn panels(&self) -> usize {
        self.panels.len()
    }

    pub fn least_weight(&self, panel: usize) -> LeastMagnitude {
        prefetch(&self.panels[panel], 128);
        self.panels[panel].least_weight
    }
}

#[derive(Clone, Copy)]
pub enum AnyPanel<'a> {
    Compact(CompactPanel<'a>),
    Bf16(&'a [Bf16Column]),
    F16(&'a [F16Column]),
    F32(&'a [F32Column]),
    Blocks(BlockPanel<'a>),
    Scaled(ScaledPanel<'a>),
}

impl AnyPanel<'_> {
    /// As [`kernel::for_strips`].
    #[inline]
    pub fn for_strips(self, isa: Isa, see: &mut dyn FnMut(usize, Widened)) {
        match self {
            AnyPanel::Compact(panel) => kernel::for_strips(isa, panel, see),
            AnyPanel::Bf16(panel) => kernel::for_strips(isa, panel, see),
            AnyPanel::F16(panel) => kernel::for_strips(isa, panel, see),
            AnyPanel::F32(panel) => kernel::for_strips(isa, panel, see),
            AnyPanel::Blocks(panel) => kernel::for_strips(isa, panel, see),
            AnyPanel::Scaled(panel) => panel.for_strips(isa, see),
        }
    }

    /// As [`kernel::multiply`].
    #[inline]
    pub fn multiply(self, isa: Isa, plain: bool, x: Interleaved, sums: &mut [F32Column]) {
        match self {
            AnyPanel::Compact(panel) => kernel::multiply(isa, plain, panel, x, sums),
            AnyPanel::Bf16(panel) => kernel::multiply(isa, plain, panel, x, sums),
            AnyPanel::F16(panel) => kernel::multiply(isa, plain, panel, x, sums),
            AnyPanel::F32(panel) => kernel::multiply(isa, plain, panel, x, sums),
            AnyPanel::Blocks(panel) => kernel::multiply(isa, plain, panel, x, sums),
            AnyPanel::Scaled(panel) => panel.for_strips(isa, &mut |first, strip| {
                let x = Interleaved(&x.0[first / GROUP * sums.len()..]);
                kernel::multiply(isa, plain, strip, x, sums)
            }),
        }
    }
}

/// Holds packed weights.
#[derive(Debug, Default)]
pub struct Packer {
    /// Each with the number of its bytes that are in use.
    slabs: Vec<(MmapMut, usize)>,
}

impl Packer {
    /// Moves `matrix` into panels, of which the last is padded. It is freed from its end as the
    /// panels fill, so that its weights are never held twice.
    pub fn pack(&mut self, options: Options, mut matrix: Matrix) -> Packed {
        // §X66: a panel has one group for each column.
        let splits_a_panel =
            |row: usize| matrix.groups_at(row) != matrix.groups_at(row - row % PANEL);
        if !matrix.groups().is_empty() && (0..matrix.rows()).any(splits_a_panel) {
            let widened = (0..matrix.rows()).flat_map(|row| matrix.row(&Spec, row)).collect();
            matrix = Matrix::from_f32(matrix.cols(), widened).unwrap_or(matrix);
        }
        let (rows, cols, encoding, isa) =
            (matrix.rows(), matrix.cols(), matrix.encoding(), options.isa);
        let groups = matrix.groups().into();
        let compacted = matrix.bf16().filter(|_| options.compacts());
        let windows = compacted.and_then(|weights| compact::windows(isa, weights, cols));
        // Whole cache lines, so that every panel is aligned for any kind of column.
        let panel_bytes = match windows {
            Some(_) => cols / GROUP * size_of::<CompactGroup>(),
            None => (PANEL * encoding.bytes(cols).unwrap_or(0)).next_multiple_of(64),
        };
        let (slab, bytes) = self.allocate(rows.div_ceil(PANEL) * panel_bytes);
        let panels = self.slabs[slab].0[bytes.clone()].chunks_mut(panel_bytes).enumerate();
        let mut patches = Vec::new();
        let pack = |(index, panel): (usize, &mut [u8])| {
            let rows = index * PANEL..rows.min((index + 1) * PANEL);
            let (window, first_patch) = (windows.as_ref().map(|all| all[index]), patches.len());
            let least_weight =
                match matrix.bf16().map(|all| &all[rows.start * cols..rows.end * cols]) {
                    Some(weights) => {
                        // In order, which brings the rows into the cache faster than turning them does.
                        let least = least_bf16(isa, weights);
                        match window {
                            Some(window) => compact::compact(
                                isa,
                                weights,
                                window,
                                cast_slice_mut(panel),
                                &mut patches,
                            ),
                            None => pack_bf16(isa, cast_slice_mut(panel), weights),
                        }
                        least
                    }
                    None => pack_other(isa, panel, &matrix, rows.clone()),
                };
            if index.is_multiple_of(FREED_BYTES.div_ceil(panel_bytes)) {
                matrix.truncate(rows.start);
            }
            PanelFacts {
                least_weight,
                window: window.unwrap_or_default(),
                patches: first_patch..patches.len(),
                groups: matrix.groups_at(rows.start),
            }
        };
        let mut panels: Vec<_> = panels.rev().map(pack).collect();
        panels.reverse();
        // The kernel reads them in the order of the panels.
        let mut ordered = Vec::with_capacity(patches.len());
        for panel in &mut panels {
            ordered.extend_from_slice(&patches[panel.patches.clone()]);
            panel.patches = ordered.len() - panel.patches.len()..ordered.len();
        }
        let (panels, patches) = (panels.into(), windows.map(|_| ordered.into()));
        Packed {
            slab,
            start: bytes.start,
            panel_bytes,
            encoding,
            rows,
            cols,
            panels,
            patches,
            groups,
        }
    }

    fn allocate(&mut self, len: usize) -> (usize, Range<usize>) {
        if self.slabs.last().is_none_or(|(slab, used)| slab.len() - used < len) {
            let slab = MmapMut::map_anon(len.max(SLAB_BYTES).next_multiple_of(HUGE_PAGE))
                .unwrap_or_else(|_| handle_alloc_error(Layout::new::<[u8; SLAB_BYTES]>()));
            // Only a hint, for speed. A tiny model fits before it, and is spared the clearing of such a page.
            #[cfg(target_os = "linux")]
            let _ = slab.advise_range(memmap2::Advice::HugePage, HUGE_PAGE, slab.len() - HUGE_PAGE);
            self.slabs.push((slab, 0));
        }
        let last = self.slabs.len() - 1;
        let used = &mut self.slabs[last].1;
        *used += len;
        (last, *used - len..*used)
    }

    /// Everything that has been packed.
    pub fn slabs(&self) -> impl Iterator<Item = &[u8]> {
        self.slabs.iter().map(|(slab, used)| &slab[..*used])
    }

    #[inline]
    pub fn bytes(&self, matrix: &Packed, panel: usize) -> &[u8] {
        &self.slabs[matrix.slab].0[matrix.start + panel * matrix.panel_bytes..]
            [..matrix.panel_bytes]
    }

    #[inline]
    pub fn panel<'a>(&'a self, isa: Isa, matrix: &'a Packed, index: usize) -> AnyPanel<'a> {
        let (bytes, facts) = (self.bytes(matrix, index), &matrix.panels[index]);
        match &matrix.patches {
            Some(patches) => {
                let patches = &patches[facts.patches.clone()];
                AnyPanel::Compact(CompactPanel::new(facts.window, cast_slice(bytes), patches))
            }
            None => panel_of(
                isa,
                (matrix.encoding, &matrix.groups[facts.groups.clone()]),
                bytes,
                matrix.cols,
            ),
        }
    }

    /// §4: widens one row into `out`.
    pub fn read_row(&self, isa: Isa, matrix: &Packed, row: usize, out: &mut [f32]) {
        let mut read = |first: usize, Widened(strip): Widened| {
            out[first..].iter_mut().zip(strip).for_each(|(out, it)| *out = it.0[row % PANEL]);
        };
        self.panel(isa, matrix, row / PANEL).for_strips(isa, &mut read);
    }

    /// Every row, widened.
    pub fn unpack(&self, isa: Isa, matrix: &Packed) -> Vec<f32> {
        let mut all = vec![0.0; matrix.rows * matrix.cols];
        all.chunks_mut(matrix.cols)
            .zip(0..)
            .for_each(|(out, row)| self.read_row(isa, matrix, row, out));
        all
    }
}

#[inline]
fn panel_of<'a>(
    isa: Isa,
    (encoding, groups): (Encoding, &'a [u16]),
    bytes: &'a [u8],
    cols: usize,
) -> AnyPanel<'a> {
    match encoding {
        Encoding::BF16 => AnyPanel::Bf16(cast_slice(bytes)),
        Encoding::F16 => AnyPanel::F16(cast_slice(bytes)),
        Encoding::F32 => AnyPanel::F32(cast_slice(bytes)),
        Encoding::Scaled(scheme) => {
            AnyPanel::Scaled(ScaledPanel { scheme, groups, bytes: cast_slice(bytes) })
        }
        _ => AnyPanel::Blocks(BlockPanel::new(isa, encoding, cast_slice(bytes), cols)),
    }
}

per_isa! {
    fn pack_bf16(panel: &mut [Bf16Column], rows: &[u16]) = |_| {
        transpose_bf16(rows, panel.len(), 0, panel);
    }
}

per_isa! {
    fn least_bf16(weights: &[u16]) -> LeastMagnitude = |_| {
        LeastMagnitude::of(weights.iter().map(|&w| reduce::widen(w)))
    }
}

fn pack_other(isa: Isa, panel: &mut [u8], matrix: &Matrix, rows: Range<usize>) -> LeastMagnitude {
    fn set_lane<T: Copy>(panel: &mut [[T; PANEL]], row: usize, values: impl Iterator<Item = T>) {
        panel.iter_mut().zip(values).for_each(|(lanes, value)| lanes[row % PANEL] = value);
    }
    let groups = &matrix.groups()[matrix.groups_at(rows.start)];
    for row in rows {
        match matrix.encoding() {
            Encoding::F32 => {
                set_lane(cast_slice_mut(panel), row, matrix.row(&Spec, row).into_iter())
            }
            Encoding::F16 => {
                let bytes = matrix.row_bytes(row);
                let weights = bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair));
                set_lane(cast_slice_mut(panel), row, weights);
            }
            _ => set_lane(
                cast_slice_mut::<_, Bytes>(panel),
                row,
                matrix.row_bytes(row).iter().copied(),
            ),
        }
    }
    let mut least = LeastMagnitude::NONE;
    let mut see =
        |_, Widened(strip): Widened| least = least.min(least_magnitude(isa, cast_slice(strip)));
    panel_of(isa, (matrix.encoding(), groups), panel, matrix.cols()).for_strips(isa, &mut see);
    least
}
