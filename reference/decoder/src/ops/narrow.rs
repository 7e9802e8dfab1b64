//! §4 and §X9: floats of 16 bits.

/// §4: a bf16 is the top half of an f32.
#[inline(always)]
pub fn widen(bits: u16) -> f32 {
    f32::from_bits(u32::from(bits) << 16)
}

/// §X9: an f16 as an f32.
#[inline(always)]
pub fn widen_f16(bits: u16) -> f32 {
    let (sign, size) = (u32::from(bits & 0x8000) << 16, u32::from(bits & 0x7FFF));
    let widened = match size {
        ..0x0400 => (size as f32 / (1 << 24) as f32).to_bits(),
        0x7C00.. => size << 13 | 0x7F80_0000,
        _ => (size << 13) + ((127 - 15) << 23),
    };
    f32::from_bits(sign | widened)
}
