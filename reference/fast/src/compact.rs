//! bf16 weights in 12 bits each, with nothing lost.
//!
//! The high byte of a bf16 is its sign and the top seven bits of its exponent. In one panel, nearly
//! all of those exponents lie in a window of eight. So the high byte is stored as a code of four
//! bits: the sign, and the place in the window. The few weights outside it are listed as patches.

use std::ops::Range;

use bytemuck::{Pod, Zeroable, cast, cast_slice_mut};

use crate::isa::per_isa;
use crate::panel::{
    Bf16Column, Column, GROUP, HALF, PANEL, Panel, Sink, fetch_ahead, transpose_bf16,
};
use crate::simd::{Simd, prefetch};

const WINDOW: u8 = 8;
const GROUP_WEIGHTS: usize = GROUP * PANEL;
/// With more patches than one in this many weights, plain bf16 is as fast.
const WEIGHTS_PER_PATCH: usize = 512;

/// Four [`Bf16Column`]s, as two pairs. Each 16 bytes have 8 weights of a pair's first column and then
/// 8 of its second, which is how [`Simd::zip`] takes them apart.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct CompactGroup {
    low_bytes: [[u8; 2 * PANEL]; 2],
    /// Those of the first pair are in the low halves of these bytes.
    codes: [u8; 2 * PANEL],
}

/// A weight that is outside its panel's window.
#[derive(Clone, Copy, Debug)]
pub struct Patch {
    group: u32,
    /// Among the 16-bit numbers of the group's [`Bf16Column`]s.
    index: u8,
    bits: u16,
}

fn exponent(bits: u16) -> u8 {
    (bits >> 8) as u8 & 0x7F
}

/// The lowest exponent of a panel's window.
#[derive(Clone, Copy, Debug, Default)]
pub struct Window(u8);

impl Window {
    /// The weights thin out quickly above their usual size and slowly below it. So the window ends
    /// at the greatest, unless that is an outlier.
    #[inline(always)]
    fn around(weights: &[u16]) -> Window {
        let (mut total, mut greatest) = (0, 0);
        for run in weights.chunks(512) {
            total += usize::from(run.iter().map(|&w| u16::from(exponent(w))).sum::<u16>());
            greatest = run.iter().fold(greatest, |greatest, &w| greatest.max(w & 0x7FFF));
        }
        let usual = (total + weights.len() / 2) / weights.len();
        Window(exponent(greatest).min(usual as u8 + 2).saturating_sub(WINDOW - 1))
    }

    #[inline(always)]
    fn misses(self, bits: u16) -> bool {
        (bits & 0x7FFF).wrapping_sub(u16::from(self.0) << 8) >= u16::from(WINDOW) << 8
    }

    #[inline(always)]
    fn code(self, bits: u16) -> u8 {
        ((bits >> 12 & 8) | ((bits >> 8).wrapping_sub(self.0.into()) & 7)) as u8
    }

    /// The high byte of each code, as often as the widest register holds them.
    #[inline(always)]
    fn table(self) -> [u64; 8] {
        let positive =
            u64::from_le_bytes([0, 1, 2, 3, 4, 5, 6, 7]) + u64::from_le_bytes([self.0; 8]);
        cast([[positive.to_le(), (positive | u64::from_le_bytes([0x80; 8])).to_le()]; 4])
    }
}

per_isa! {
    /// The window of each panel, if these rows are worth compacting.
    pub fn windows(weights: &[u16], cols: usize) -> Option<Vec<Window>> = |_| {
        if !cols.is_multiple_of(GROUP) || u32::try_from(cols).is_err() {
            return None;
        }
        let (mut windows, mut patches) = (Vec::new(), 0);
        for panel in weights.chunks(PANEL * cols) {
            let window = Window::around(panel);
            for run in panel.chunks(1 << 15) {
                patches += usize::from(run.iter().map(|&w| u16::from(window.misses(w))).sum::<u16>());
            }
            windows.push(window);
        }
        (patches <= weights.len().div_ceil(WEIGHTS_PER_PATCH)).then_some(windows)
    }
}

per_isa! {
    /// Fills a panel from its rows. Any that it lacks get weights that mean nothing.
    pub fn compact(
        rows: &[u16], window: Window, groups: &mut [CompactGroup], patches: &mut Vec<Patch>,
    ) = |_| {
        const RUN: usize = 16;
        let (cols, mut columns) = (groups.len() * GROUP, [Bf16Column::zeroed(); RUN * GROUP]);
        for (groups, first) in groups.chunks_mut(RUN).zip((0..).step_by(RUN)) {
            transpose_bf16(rows, cols, first * GROUP, &mut columns[..groups.len() * GROUP]);
            let plain: &mut [[u16; GROUP_WEIGHTS]] = cast_slice_mut(&mut columns);
            for ((group, weights), number) in groups.iter_mut().zip(&*plain).zip(first as u32..) {
                *group = encode(weights, window);
                if weights.iter().fold(false, |any, &w| any | window.misses(w)) {
                    let is_row = |index: usize| (index % PANEL / 2 + index % 2 * 16) * cols < rows.len();
                    let missed = (0..).zip(weights).filter(|&(i, &w)| window.misses(w) && is_row(i.into()));
                    patches.extend(missed.map(|(index, &bits)| Patch { group: number, index, bits }));
                }
            }
        }
    }
}

#[inline(always)]
fn encode(weights: &[u16; GROUP_WEIGHTS], window: Window) -> CompactGroup {
    // [pair][column][eight weights], turned into [pair][eight weights][column].
    let eights: [[[u128; 4]; 2]; 2] = cast(*weights);
    let mut paired = [[[0u128; 2]; 4]; 2];
    for (paired, [first, second]) in paired.iter_mut().zip(eights) {
        for (i, paired) in paired.iter_mut().enumerate() {
            *paired = [first[i], second[i]];
        }
    }
    let ([first, second], mut group) =
        (cast::<_, [[u16; 2 * PANEL]; 2]>(paired), CompactGroup::zeroed());
    for i in 0..2 * PANEL {
        (group.low_bytes[0][i], group.low_bytes[1][i]) = (first[i] as u8, second[i] as u8);
        group.codes[i] = window.code(first[i]) | window.code(second[i]) << 4;
    }
    group
}

#[derive(Clone, Copy)]
pub struct CompactPanel<'a> {
    window: Window,
    /// The number of the first of `groups`.
    first: usize,
    groups: &'a [CompactGroup],
    /// Those from that group on, in order.
    patches: &'a [Patch],
}

impl<'a> CompactPanel<'a> {
    pub fn new(window: Window, groups: &'a [CompactGroup], patches: &'a [Patch]) -> Self {
        prefetch(patches, 128);
        CompactPanel { window, first: 0, groups, patches }
    }
}

/// The `index`th vector of each of the four columns.
#[inline(always)]
fn decode<S: Simd>(
    simd: S,
    group: &CompactGroup,
    table: S::Vector,
    index: usize,
) -> [S::Vector; 4] {
    let high = simd.look_up(table, simd.load(&group.codes, index));
    let [a, b] = simd.zip(simd.load(&group.low_bytes[0], index), high[0]);
    let [c, d] = simd.zip(simd.load(&group.low_bytes[1], index), high[1]);
    [a, b, c, d]
}

impl Panel for CompactPanel<'_> {
    fn cols(self) -> usize {
        self.groups.len() * GROUP
    }

    fn strip(self, columns: Range<usize>) -> Self {
        let groups = &self.groups[columns.start / GROUP..columns.end / GROUP];
        let first = self.first + columns.start / GROUP;
        let passed = self.patches.partition_point(|patch| (patch.group as usize) < first);
        CompactPanel { first, groups, patches: &self.patches[passed..], ..self }
    }

    #[inline(always)]
    fn pour<S: Simd, K: Sink<S>>(self, simd: S, sink: &mut K) {
        let (table, mut patches, mut done) = (simd.load(&self.window.table(), 0), self.patches, 0);
        loop {
            let next = patches.first().map_or(usize::MAX, |it| it.group as usize - self.first);
            for g in done..next.min(self.groups.len()) {
                fetch_ahead(simd, &self.groups[g]);
                for v in 0..K::VECTORS {
                    let columns = decode(simd, &self.groups[g], table, sink.first() + v);
                    for (i, &words) in columns.iter().enumerate() {
                        sink.take(simd, (g, i), v, simd.widen(words));
                    }
                }
            }

            let Some(group) = self.groups.get(next) else { return };
            fetch_ahead(simd, group);
            let mut patched = [Bf16Column::zeroed(); GROUP];
            for index in 0..HALF / S::LANES {
                for (column, words) in patched.iter_mut().zip(decode(simd, group, table, index)) {
                    simd.store(&mut column.0, index, words);
                }
            }
            let number = patches[0].group;
            while let Some((patch, rest)) = patches.split_first().filter(|it| it.0.group == number)
            {
                (cast_slice_mut(&mut patched)[usize::from(patch.index)], patches) =
                    (patch.bits, rest);
            }
            for (i, column) in patched.iter().enumerate() {
                for v in 0..K::VECTORS {
                    let weights = column.vectors(simd, sink.first() + v);
                    sink.take(simd, (next, i), v, weights);
                }
            }
            done = next + 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use samebits_decoder::ops::Matrix;

    use super::*;
    use crate::packed::Packer;
    use crate::{Isa, Options};

    /// The bytes that the weights take, having checked that every one comes back.
    fn round_trip(cols: usize, weights: &[u16]) -> usize {
        let matrix = Matrix::from_bf16(cols, weights.into()).unwrap();
        let (mut packer, mut row) = (Packer::default(), vec![0.0; cols]);
        let packed = packer.pack(Options { compact: Some(true), ..Options::default() }, matrix);
        for isa in Isa::available() {
            for (index, expected) in weights.chunks(cols).enumerate() {
                packer.read_row(isa, &packed, index, &mut row);
                let found = row.iter().map(|weight| weight.to_bits());
                assert!(found.eq(expected.iter().map(|&bits| u32::from(bits) << 16)), "{isa}");
            }
        }
        packer.slabs().map(<[u8]>::len).sum()
    }

    #[test]
    fn every_bf16_comes_back_from_twelve_bits() {
        let sorted = (0..0x8000).flat_map(|size| [size, size | 0x8000]);
        assert_eq!(round_trip(2 * usize::from(WINDOW), &Vec::from_iter(sorted)), 3 << 15);
    }

    #[test]
    fn patches_come_back_in_any_strip_and_in_a_short_panel() {
        let mut weights =
            Vec::from_iter((0..50 * 400).map(|i| 0x3C00 | (i * 0x8025) as u16 & 0x81FF));
        for (at, bits) in
            [(0, 0), (1, 0x8000), (401, 1), (128, 0x7F80), (6799, 0xFFC1), (19_999, 0x5000)]
        {
            weights[at] = bits;
        }
        assert_eq!(round_trip(400, &weights), 64 * 400 * 3 / 2);
    }

    #[test]
    fn sparse_weights_stay_as_they_are() {
        assert_eq!(round_trip(64, &[0x3C00, 0x3C00, 0x3C00, 0].repeat(512)), 2 * 2048);
    }
}
