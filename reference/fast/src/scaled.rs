//! §X65 to §X68 on a panel. As in `blocks`, entry `j` of the panel has byte `j` of each row.

use bytemuck::Zeroable;
use samebits_decoder::ops::scaled::{Code, Scheme, Zero};

use crate::Isa;
use crate::blocks::{Bytes, lanes};
use crate::isa::per_isa;
use crate::kernel::STRIP;
use crate::panel::{F32Column, PANEL, Widened, fetch_ahead};
use crate::simd::Simd;

/// A group's scale in each row, and its zero or bias.
type Terms = [F32Column; 2];

#[derive(Clone, Copy)]
pub struct ScaledPanel<'a> {
    pub scheme: Scheme,
    /// §X66: the group of each column, unless it is empty.
    pub groups: &'a [u16],
    pub bytes: &'a [Bytes],
}

impl ScaledPanel<'_> {
    /// As [`kernel::for_strips`](crate::kernel::for_strips).
    pub fn for_strips(self, isa: Isa, see: &mut dyn FnMut(usize, Widened)) {
        let (cols, mut strip) = (self.scheme.cols as usize, [F32Column::zeroed(); STRIP]);
        // Scattered groups come up again and again, so theirs are kept.
        let scattered = 0..if self.groups.is_empty() { 0 } else { self.scheme.groups() };
        let kept = Vec::from_iter(scattered.map(|group| self.terms(group)));
        for first in (0..cols).step_by(STRIP) {
            let strip = &mut strip[..STRIP.min(cols - first)];
            widen(isa, self, &kept, first, strip);
            see(first, Widened(strip));
        }
    }

    #[inline(always)]
    fn terms(self, group: usize) -> Terms {
        let mut terms = Terms::zeroed();
        for row in 0..PANEL {
            [terms[0].0[row], terms[1].0[row]] = self.scheme.terms(group, |at| self.bytes[at][row]);
        }
        terms
    }

    /// `code` has the scheme's formula. It is a constant, so that each gets a loop of its own.
    #[inline(always)]
    fn fill(
        self,
        simd: impl Simd,
        code: Code,
        kept: &[Terms],
        first: usize,
        strip: &mut [F32Column],
    ) {
        let (bits, size) = (self.scheme.code.bits(), self.scheme.group as usize);
        let (mut own, mut end) = (Terms::zeroed(), first);
        for (col, out) in (first..).zip(strip) {
            if col == end && kept.is_empty() {
                (own, end) = (self.terms(col / size), (col / size + 1) * size);
            }
            let [scales, others] = self.groups.get(col).map_or(&own, |&it| &kept[usize::from(it)]);
            // The scales follow the codes, so there is always a next byte.
            let (at, shift, mask) = (col * bits / 8, col * bits % 8, (1u32 << bits) - 1);
            let (low, high) = (&self.bytes[at], &self.bytes[at + 1]);
            fetch_ahead(simd, low);
            out.0 = lanes(|r| {
                let number = (u32::from(low[r]) | u32::from(high[r]) << 8) >> shift & mask;
                code.weight(number as u8, scales.0[r], others.0[r])
            });
        }
    }
}

per_isa! {
    fn widen(panel: ScaledPanel, kept: &[Terms], first: usize, strip: &mut [F32Column]) = |simd| {
        match panel.scheme.code {
            Code::Float8 => panel.fill(simd, Code::Float8, kept, first, strip),
            Code::Float4 { .. } => panel.fill(simd, Code::Float4 { divides: false }, kept, first, strip),
            Code::Integer(..) => panel.fill(simd, Code::Integer(8, Zero::Stored), kept, first, strip),
            Code::Affine(_) => panel.fill(simd, Code::Affine(8), kept, first, strip),
        }
    }
}
