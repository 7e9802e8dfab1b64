//! §X36 on a panel of quantised weights: 32 columns at a time, with a row in each lane.
//!
//! Such a panel holds its rows' own bytes, turned on their side: entry `j` has byte `j` of each row.

use samebits_decoder::ops::Encoding::{self, *};
use samebits_decoder::ops::blocks::{mxfp4_scale, widen_f16};

use crate::isa::per_isa;
use crate::kernel::{F32Column, PANEL};
use crate::simd::prefetch;

/// How many columns are unpacked at once.
pub const STRIP: usize = 32;

/// One byte of each row.
pub type Bytes = [u8; PANEL];
type Floats = [f32; PANEL];

#[inline(always)]
fn lanes<T: Copy + Default>(lane: impl Fn(usize) -> T) -> [T; PANEL] {
    let mut out = [T::default(); PANEL];
    for (row, out) in out.iter_mut().enumerate() {
        *out = lane(row);
    }
    out
}

#[inline(always)]
fn f16(at: &[Bytes]) -> Floats {
    let (low, high) = (&at[0], &at[1]);
    lanes(|r| widen_f16(u16::from(low[r]) | u16::from(high[r]) << 8))
}

/// `count` bits of each byte, from bit `shift` up.
#[inline(always)]
fn bits(bytes: &Bytes, shift: usize, count: u32) -> [i32; PANEL] {
    lanes(|r| i32::from(bytes[r]) >> shift & ((1 << count) - 1))
}

/// Numbers whose `low_bits` lowest bits lie apart from the rest.
#[inline(always)]
fn joined(low: [i32; PANEL], low_bits: u32, high: [i32; PANEL]) -> [i32; PANEL] {
    lanes(|r| low[r] | high[r] << low_bits)
}

/// `d * (q - zero)`
#[inline(always)]
fn centred(d: &Floats, q: [i32; PANEL], zero: i32) -> Floats {
    lanes(|r| d[r] * (q[r] - zero) as f32)
}

/// `(d * q) + m`
#[inline(always)]
fn shifted(d: &Floats, q: [i32; PANEL], m: &Floats) -> Floats {
    lanes(|r| (d[r] * q[r] as f32) + m[r])
}

#[inline(always)]
fn negated(x: Floats) -> Floats {
    lanes(|r| -x[r])
}

#[inline(always)]
fn signed(bytes: &Bytes) -> [i32; PANEL] {
    lanes(|r| i32::from(bytes[r] as i8))
}

#[inline(always)]
fn fill(out: &mut [F32Column], column: impl Fn(usize) -> Floats) {
    for (i, out) in out.iter_mut().enumerate() {
        out.0 = column(i);
    }
}

per_isa! {
    /// The columns from `strip * STRIP` on. Only a panel of f16 can end in fewer than [`STRIP`].
    pub fn unpack(encoding: Encoding, panel: &[Bytes], strip: usize, out: &mut [F32Column]) = |_| {
        let (len, size) = encoding.block();
        let block = &panel[strip * STRIP / len * size..];
        let (first, count) = (strip * STRIP * size / len, STRIP * size / len);
        (0..count).step_by(2).for_each(|ahead| prefetch(&panel[first], 2048 + ahead * PANEL));
        match len {
            1 => fill(out, #[inline(always)] |i| f16(&block[2 * i..])),
            32 => of_32(encoding, &block[..size], out),
            _ => of_256(encoding, &block[..size], strip % 8, out),
        }
    }
}

#[inline(always)]
fn of_32(encoding: Encoding, b: &[Bytes], out: &mut [F32Column]) {
    #[inline(always)]
    fn four(qs: &[Bytes], i: usize) -> [i32; PANEL] {
        bits(&qs[i % 16], i / 16 * 4, 4)
    }
    #[inline(always)]
    fn five(qh: &[Bytes], i: usize) -> [i32; PANEL] {
        joined(four(&qh[4..], i), 4, bits(&qh[i / 8], i % 8, 1))
    }
    /// 0 to 4 stand for themselves, 5 to 7 for 6, 8 and 12, and the top bit is the sign.
    #[inline(always)]
    fn doubled_fp4(code: i32) -> i32 {
        let index = code & 7;
        let size = index + (index - 4).max(0) + 2 * (index - 6).max(0);
        if code < 8 { size } else { -size }
    }

    let d = if encoding == MXFP4 { lanes(|r| mxfp4_scale(b[0][r])) } else { f16(b) };
    let m = if matches!(encoding, Q4_1 | Q5_1) { f16(&b[2..]) } else { d };
    match encoding {
        Q8_0 => fill(
            out,
            #[inline(always)]
            |i| centred(&d, signed(&b[2 + i]), 0),
        ),
        Q4_0 => fill(
            out,
            #[inline(always)]
            |i| centred(&d, four(&b[2..], i), 8),
        ),
        Q4_1 => fill(
            out,
            #[inline(always)]
            |i| shifted(&d, four(&b[4..], i), &m),
        ),
        Q5_0 => fill(
            out,
            #[inline(always)]
            |i| centred(&d, five(&b[2..], i), 16),
        ),
        Q5_1 => fill(
            out,
            #[inline(always)]
            |i| shifted(&d, five(&b[4..], i), &m),
        ),
        _ => fill(
            out,
            #[inline(always)]
            |i| {
                let codes = four(&b[1..], i);
                centred(&d, lanes(|r| doubled_fp4(codes[r])), 0)
            },
        ),
    }
}

/// The `j`th of the block's eight strips.
#[inline(always)]
fn of_256(encoding: Encoding, b: &[Bytes], j: usize, out: &mut [F32Column]) {
    #[inline(always)]
    fn two(qs: &[Bytes], j: usize, i: usize) -> [i32; PANEL] {
        bits(&qs[j / 4 * 32 + i], j % 4 * 2, 2)
    }
    #[inline(always)]
    fn four(qs: &[Bytes], j: usize, i: usize) -> [i32; PANEL] {
        bits(&qs[j / 2 * 32 + i], j % 2 * 4, 4)
    }

    if matches!(encoding, Q4_K | Q5_K) {
        let (s, n) = match j {
            ..4 => (bits(&b[4 + j], 0, 6), bits(&b[8 + j], 0, 6)),
            _ => (
                joined(bits(&b[8 + j], 0, 4), 4, bits(&b[j], 6, 2)),
                joined(bits(&b[8 + j], 4, 4), 4, bits(&b[4 + j], 6, 2)),
            ),
        };
        let (d, m) = (centred(&f16(b), s, 0), negated(centred(&f16(&b[2..]), n, 0)));
        return match encoding {
            Q4_K => fill(
                out,
                #[inline(always)]
                |i| shifted(&d, four(&b[16..], j, i), &m),
            ),
            _ => fill(
                out,
                #[inline(always)]
                |i| shifted(&d, joined(four(&b[48..], j, i), 4, bits(&b[16 + i], j, 1)), &m),
            ),
        };
    }
    // The others have a scale for each 16 weights.
    let d = f16(&b[if encoding == Q2_K { 80 } else { b.len() - 2 }..]);
    for (half, out) in out.chunks_mut(16).enumerate() {
        let (group, first) = (2 * j + half, 16 * half);
        match encoding {
            Q2_K => {
                let d = centred(&d, bits(&b[group], 0, 4), 0);
                let m = negated(centred(&f16(&b[82..]), bits(&b[group], 4, 4), 0));
                fill(
                    out,
                    #[inline(always)]
                    |i| shifted(&d, two(&b[16..], j, first + i), &m),
                );
            }
            Q3_K => {
                let low = bits(&b[96 + group % 8], group / 8 * 4, 4);
                let d =
                    centred(&d, joined(low, 4, bits(&b[104 + group % 4], group / 4 * 2, 2)), 32);
                fill(
                    out,
                    #[inline(always)]
                    |i| {
                        centred(
                            &d,
                            joined(two(&b[32..], j, first + i), 2, bits(&b[first + i], j, 1)),
                            4,
                        )
                    },
                );
            }
            _ => {
                let d = centred(&d, signed(&b[192 + group]), 0);
                fill(
                    out,
                    #[inline(always)]
                    |i| {
                        let low = bits(&b[j / 4 * 64 + j % 2 * 32 + first + i], j % 4 / 2 * 4, 4);
                        centred(&d, joined(low, 4, two(&b[128..], j, first + i)), 32)
                    },
                );
            }
        }
    }
}
