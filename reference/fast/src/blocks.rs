//! §X36 on a panel of quantised weights.
//!
//! Such a panel holds its rows' own bytes, turned on their side: entry `j` has byte `j` of each row.
//! Every encoding comes down to a small whole number times a scale, plus an offset in some. So the
//! numbers are unpacked into bytes, 32 columns at a time, and one loop turns those into weights.

use std::ops::Range;

use bytemuck::{Zeroable, cast};
use samebits_decoder::ops::Encoding::{self, *};
use samebits_decoder::ops::blocks::{IQ4_LEVELS, mxfp4_scale};

use crate::Isa;
use crate::isa::per_isa;
use crate::kernel::STRIP;
use crate::panel::{Column, F16Column, F32Column, GROUP, HALF, PANEL, Panel, Sink, fetch_ahead};
use crate::simd::{Simd, prefetch};

/// The columns of the smallest block.
const RUN: usize = 32;
/// How many of those are unpacked at once. A strip has as many, and they never span two larger blocks.
const RUNS: usize = STRIP / RUN;

/// One byte of each row.
pub type Bytes = [u8; PANEL];

#[derive(Clone, Copy)]
pub struct BlockPanel<'a> {
    isa: Isa,
    encoding: Encoding,
    bytes: &'a [Bytes],
    first_run: usize,
    runs: usize,
}

impl<'a> BlockPanel<'a> {
    pub fn new(isa: Isa, encoding: Encoding, bytes: &'a [Bytes], cols: usize) -> Self {
        BlockPanel { isa, encoding, bytes, first_run: 0, runs: cols / RUN }
    }
}

/// The weight in column `i` is `(scales[i / 16] * numbers[i]) + offsets[i / 16]`.
#[derive(Zeroable)]
struct Run {
    /// Signed.
    numbers: [Bytes; RUN],
    scales: [F32Column; 2],
    offsets: [F32Column; 2],
}

impl Panel for BlockPanel<'_> {
    fn cols(self) -> usize {
        self.runs * RUN
    }

    fn strip(self, columns: Range<usize>) -> Self {
        let first_run = self.first_run + columns.start / RUN;
        BlockPanel { first_run, runs: columns.len() / RUN, ..self }
    }

    #[inline(always)]
    fn pour<S: Simd, K: Sink<S>>(self, simd: S, sink: &mut K) {
        const GROUPS: usize = RUN / GROUP;
        // Its numbers are bytes already.
        if self.encoding == Q8_0 {
            let blocks = &self.bytes.as_chunks::<34>().0[self.first_run..][..self.runs];
            for (r, block) in blocks.iter().enumerate() {
                let scales = f16(simd, block);
                for (g, group) in block[2..].as_chunks().0.iter().enumerate() {
                    fetch_ahead(simd, group);
                    pour_group(simd, sink, (r * GROUPS + g, group), &scales, None);
                }
                fetch_ahead(simd, &block[0]);
            }
            return;
        }
        let mut runs = <[Run; RUNS]>::zeroed();
        let has_offsets = matches!(self.encoding, Q4_1 | Q5_1 | Q2_K | Q4_K | Q5_K);
        let (len, size) = self.encoding.block();
        let bytes_of_a_group = size * PANEL * GROUP / len;
        // Unpacking may read any byte of a block at its start.
        let distance = S::FETCH_DISTANCE + size * PANEL;
        for r in 0..self.runs {
            if r % RUNS == 0 {
                let runs = &mut runs[..RUNS.min(self.runs - r)];
                unpack(self.isa, self.encoding, self.bytes, self.first_run + r, runs);
            }
            let run = &runs[r % RUNS];
            // Bit by bit, so that memory is read while the arithmetic goes on.
            let fetch = |g: usize| {
                let at = ((self.first_run + r) * GROUPS + g) * bytes_of_a_group;
                [0, 64].into_iter().for_each(|line| prefetch(self.bytes, distance + at + line));
            };
            let groups = run.numbers.as_chunks().0.iter().enumerate();
            if has_offsets {
                for (g, group) in groups {
                    fetch(g);
                    let (scales, offsets) = (&run.scales[g / 4], Some(&run.offsets[g / 4]));
                    pour_group(simd, sink, (r * GROUPS + g, group), scales, offsets);
                }
            } else {
                for (g, group) in groups {
                    fetch(g);
                    pour_group(simd, sink, (r * GROUPS + g, group), &run.scales[g / 4], None);
                }
            }
        }
    }
}

#[inline(always)]
fn pour_group<S: Simd, K: Sink<S>>(
    simd: S,
    sink: &mut K,
    (g, numbers): (usize, &[Bytes; GROUP]),
    scales: &F32Column,
    offsets: Option<&F32Column>,
) {
    for (i, numbers) in numbers.iter().enumerate() {
        for v in 0..K::VECTORS {
            let index = sink.first() + v;
            let [top, bottom] = scales.vectors(simd, index);
            let mut weights = [
                simd.mul(top, simd.widen_i8(numbers, index)),
                simd.mul(bottom, simd.widen_i8(numbers, index + HALF / S::LANES)),
            ];
            if let Some(offsets) = offsets {
                let [top, bottom] = offsets.vectors(simd, index);
                weights = [simd.add(weights[0], top), simd.add(weights[1], bottom)];
            }
            sink.take(simd, (g, i), v, weights);
        }
    }
}

#[inline(always)]
pub fn lanes<T: Copy + Default>(lane: impl Fn(usize) -> T) -> [T; PANEL] {
    let mut out = [T::default(); PANEL];
    for (row, out) in out.iter_mut().enumerate() {
        *out = lane(row);
    }
    out
}

#[inline(always)]
fn f16<S: Simd>(simd: S, at: &[Bytes]) -> F32Column {
    let (low, high, mut out) = (&at[0], &at[1], F32Column::zeroed());
    let column = F16Column(lanes(|r| u16::from(low[r]) | u16::from(high[r]) << 8));
    for index in 0..HALF / S::LANES {
        out.set(simd, index, column.vectors(simd, index));
    }
    out
}

/// `d * (numbers - zero)`
#[inline(always)]
fn times(d: &F32Column, numbers: Bytes, zero: u8) -> F32Column {
    F32Column(lanes(|r| d.0[r] * f32::from(numbers[r].wrapping_sub(zero) as i8)))
}

#[inline(always)]
fn negated(x: F32Column) -> F32Column {
    F32Column(lanes(|r| -x.0[r]))
}

/// `count` bits of each byte, from bit `shift` up.
#[inline(always)]
fn bits(bytes: &Bytes, shift: usize, count: u32) -> Bytes {
    lanes(|r| bytes[r] >> shift & ((1 << count) - 1))
}

/// Numbers whose `low_bits` lowest bits lie apart from the rest.
#[inline(always)]
fn joined(low: Bytes, low_bits: u32, high: Bytes) -> Bytes {
    lanes(|r| low[r] | high[r] << low_bits)
}

/// Sets each of `out` from the byte at its place in `low`, and that in `high`.
#[inline(always)]
fn fill(out: &mut [Bytes], [low, high]: [&[Bytes]; 2], number: impl Fn(u8, u8) -> u8) {
    let (low, high) = (low[..out.len()].as_flattened(), high[..out.len()].as_flattened());
    for ((out, &low), &high) in out.as_flattened_mut().iter_mut().zip(low).zip(high) {
        *out = number(low, high);
    }
}

/// §X69: the levels that the low or the high halves of 16 entries name.
#[inline(always)]
fn levels<S: Simd>(simd: S, codes: &[Bytes], half: usize, out: &mut [Bytes; 16]) {
    let table = simd.load(&[IQ4_LEVELS; 4], 0);
    for index in 0..16 * PANEL / (4 * S::LANES) {
        simd.store(out, index, simd.look_up(table, simd.load(codes, index))[half]);
    }
}

per_isa! {
    /// The columns from `first * RUN` on.
    fn unpack(encoding: Encoding, panel: &[Bytes], first: usize, runs: &mut [Run]) = |simd| {
        // Those of Q4_K_M each get code of their own.
        match encoding {
            Q4_K => unpack_as(simd, Q4_K, panel, first, runs),
            Q5_0 => unpack_as(simd, Q5_0, panel, first, runs),
            Q6_K => unpack_as(simd, Q6_K, panel, first, runs),
            _ => unpack_as(simd, encoding, panel, first, runs),
        }
    }
}

#[inline(always)]
fn unpack_as(simd: impl Simd, encoding: Encoding, panel: &[Bytes], first: usize, runs: &mut [Run]) {
    let (len, size) = encoding.block();
    for (run, index) in runs.iter_mut().zip(first..) {
        match len {
            RUN => of_32(simd, encoding, &panel[index * size..][..size], run),
            _ => of_256(simd, encoding, &panel[first / 8 * size..][..size], index % 8, run),
        }
    }
}

#[inline(always)]
fn of_32(simd: impl Simd, encoding: Encoding, b: &[Bytes], run: &mut Run) {
    /// 0 to 4 stand for themselves, 5 to 7 for 6, 8 and 12, and the top bit is the sign.
    #[inline(always)]
    fn doubled_fp4(code: u8) -> u8 {
        let index = code & 7;
        let size = index + index.saturating_sub(4) + 2 * index.saturating_sub(6);
        if code < 8 { size } else { size.wrapping_neg() }
    }

    let d = match encoding {
        MXFP4 => F32Column(lanes(|r| mxfp4_scale(b[0][r]))),
        _ => f16(simd, b),
    };
    run.scales = [d; 2];
    if matches!(encoding, Q4_1 | Q5_1) {
        run.offsets = [f16(simd, &b[2..]); 2];
    }
    let (qs, zero) = (&b[b.len() - 16..], matches!(encoding, Q4_0 | Q5_0) as u8);
    for (half, out) in run.numbers.as_chunks_mut::<16>().0.iter_mut().enumerate() {
        let four = |byte: u8| byte >> (4 * half) & 15;
        match encoding {
            Q4_0 | Q4_1 => fill(out, [qs; 2], |q, _| four(q).wrapping_sub(8 * zero)),
            Q5_0 | Q5_1 => {
                // Eight columns share each byte of fifth bits.
                let (qh, [without, with]) =
                    (&b[b.len() - 20..], [[0, 16], [0xF0, 0]][usize::from(zero)]);
                let eights = out.as_chunks_mut::<8>().0.iter_mut().zip(qs.as_chunks::<8>().0);
                for ((out, qs), qh) in eights.zip(&qh[2 * half..]) {
                    let (out, qs) = (out.as_flattened_mut(), qs.as_flattened());
                    let qh: [u8; 2 * PANEL] = cast([*qh; 2]);
                    for pair in 0..4 {
                        let masks: [u8; 2 * PANEL] =
                            cast([[1u8 << (2 * pair); PANEL], [2 << (2 * pair); PANEL]]);
                        for i in 0..2 * PANEL {
                            let fifth = if qh[i] & masks[i] == 0 { without } else { with };
                            out[2 * PANEL * pair + i] = four(qs[2 * PANEL * pair + i]) | fifth;
                        }
                    }
                }
            }
            IQ4_NL => levels(simd, qs, half, out),
            _ => fill(out, [qs; 2], |q, _| doubled_fp4(four(q))),
        }
    }
}

/// The `j`th of the block's eight runs.
#[inline(always)]
fn of_256(simd: impl Simd, encoding: Encoding, b: &[Bytes], j: usize, run: &mut Run) {
    let (out, two) = (&mut run.numbers, |byte: u8| byte >> (j % 4 * 2) & 3);
    let one = |byte: u8, value: u8| if byte & 1 << j == 0 { 0 } else { value };
    if encoding == IQ4_XS {
        let s = joined(bits(&b[4 + j / 2], j % 2 * 4, 4), 4, bits(&b[2 + j / 4], j % 4 * 2, 2));
        run.scales = [times(&f16(simd, b), s, 32); 2];
        for (half, out) in out.as_chunks_mut().0.iter_mut().enumerate() {
            levels(simd, &b[8 + 16 * j..], half, out);
        }
        return;
    } else if matches!(encoding, Q4_K | Q5_K) {
        let (s, n) = match j {
            ..4 => (bits(&b[4 + j], 0, 6), bits(&b[8 + j], 0, 6)),
            _ => (
                joined(bits(&b[8 + j], 0, 4), 4, bits(&b[j], 6, 2)),
                joined(bits(&b[8 + j], 4, 4), 4, bits(&b[4 + j], 6, 2)),
            ),
        };
        run.scales = [times(&f16(simd, b), s, 0); 2];
        run.offsets = [negated(times(&f16(simd, &b[2..]), n, 0)); 2];
        let (qs, four) = (&b[b.len() - 128 + j / 2 * 32..], |byte: u8| byte >> (j % 2 * 4) & 15);
        return match encoding {
            Q4_K => fill(out, [qs; 2], |q, _| four(q)),
            _ => fill(out, [qs, &b[16..]], |q, qh| four(q) | one(qh, 16)),
        };
    }
    match encoding {
        Q2_K => fill(out, [&b[16 + j / 4 * 32..]; 2], |q, _| two(q)),
        Q3_K => {
            fill(out, [&b[32 + j / 4 * 32..], b], |q, qh| (two(q) | one(qh, 4)).wrapping_sub(4))
        }
        _ => fill(out, [&b[j / 4 * 64 + j % 2 * 32..], &b[128 + j / 4 * 32..]], |q, qh| {
            (q >> (j % 4 / 2 * 4) & 15 | two(qh) << 4).wrapping_sub(32)
        }),
    }
    // These have a scale for each 16 weights.
    let d = f16(simd, &b[if encoding == Q2_K { 80 } else { b.len() - 2 }..]);
    for half in 0..2 {
        let group = 2 * j + half;
        run.scales[half] = match encoding {
            Q2_K => {
                run.offsets[half] = negated(times(&f16(simd, &b[82..]), bits(&b[group], 4, 4), 0));
                times(&d, bits(&b[group], 0, 4), 0)
            }
            Q3_K => {
                let low = bits(&b[96 + group % 8], group / 8 * 4, 4);
                times(&d, joined(low, 4, bits(&b[104 + group % 4], group / 4 * 2, 2)), 32)
            }
            _ => times(&d, b[192 + group], 0),
        };
    }
}
