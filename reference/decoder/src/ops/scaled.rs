//! §X65 to §X68: weights that are a small code each, with a scale for each group of columns.
//!
//! Every such format lays its tensors out in its own way. Here a row has all that it needs: its codes,
//! from the lowest bit up, then the scale and the zero or bias of each group, and then any scale of the
//! whole tensor.

use super::narrow::{widen, widen_f16};

/// What a code stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    /// §X65: `e4m3(q) * s`.
    Float8,
    /// §X66: `(q - z) * s`, for codes of so many bits.
    Integer(u8, Zero),
    /// §X67: `e2m1(q) * (s * g)`, or with `s / g`.
    Float4 {
        /// Whether the tensor's scale `g` divides.
        divides: bool,
    },
    /// §X68: `(q * s) + b`, for codes of so many bits.
    Affine(u8),
}

/// §X66: which code stands for 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zero {
    /// The one with only its top bit set.
    Middle,
    /// Each group has a byte for it.
    Stored,
    /// That byte is 1 too small.
    StoredLessOne,
}

/// The type of a scale or a bias.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum ScaleType {
    F32,
    F16,
    Bf16,
    E4M3,
    /// `2^(e - 127)`
    Exponent,
}

/// §X65: all but the two NaNs are finite.
#[inline(always)]
pub fn e4m3(code: u8) -> f32 {
    let size = u32::from(code & 0x7F);
    let normal = if size == 0x7F { f32::NAN.to_bits() } else { (size << 20) + ((127 - 7) << 23) };
    let bits = if size < 8 { (size as f32 / 512.0).to_bits() } else { normal };
    f32::from_bits(bits | u32::from(code & 0x80) << 24)
}

/// §X67: 0, 0.5, 1, 1.5, 2, 3, 4 and 6, and then their negatives.
#[inline(always)]
pub fn e2m1(code: u8) -> f32 {
    let size = u32::from(code & 7);
    let bits = if size < 2 { size * 0x3F00_0000 } else { (size << 22) + (126 << 23) };
    f32::from_bits(bits | u32::from(code & 8) << 28)
}

/// Number `index` of those of `bits` bits that lie end to end, from the lowest bit of `byte(0)` up.
#[inline(always)]
pub fn field(byte: impl Fn(usize) -> u8, bits: usize, index: usize) -> u8 {
    let (at, shift) = (index * bits / 8, index * bits % 8);
    let above = if shift + bits > 8 { u16::from(byte(at + 1)) << 8 } else { 0 };
    ((u16::from(byte(at)) | above) >> shift & ((1 << bits) - 1)) as u8
}

impl ScaleType {
    /// Its size.
    pub const fn bytes(self) -> usize {
        match self {
            ScaleType::F32 => 4,
            ScaleType::F16 | ScaleType::Bf16 => 2,
            ScaleType::E4M3 | ScaleType::Exponent => 1,
        }
    }

    /// The exact value of one, from its bytes.
    #[inline(always)]
    pub fn read(self, byte: impl Fn(usize) -> u8) -> f32 {
        match self {
            ScaleType::F32 => f32::from_le_bytes([byte(0), byte(1), byte(2), byte(3)]),
            ScaleType::F16 => widen_f16(u16::from_le_bytes([byte(0), byte(1)])),
            ScaleType::Bf16 => widen(u16::from_le_bytes([byte(0), byte(1)])),
            ScaleType::E4M3 => e4m3(byte(0)),
            ScaleType::Exponent => f32::from_bits((u32::from(byte(0)) << 23).max(1 << 22)),
        }
    }
}

impl Code {
    /// Its size.
    pub const fn bits(self) -> usize {
        match self {
            Code::Float8 => 8,
            Code::Float4 { .. } => 4,
            Code::Integer(bits, _) | Code::Affine(bits) => bits as usize,
        }
    }

    /// A weight, from its code, its group's scale, and that group's zero or bias.
    #[inline(always)]
    pub fn weight(self, code: u8, scale: f32, other: f32) -> f32 {
        match self {
            Code::Float8 => e4m3(code) * scale,
            Code::Float4 { .. } => e2m1(code) * scale,
            Code::Integer(..) => (f32::from(code) - other) * scale,
            Code::Affine(_) => (f32::from(code) * scale) + other,
        }
    }
}

/// The layout of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scheme {
    /// What its codes stand for.
    pub code: Code,
    /// The type of its scales and biases.
    pub scale: ScaleType,
    /// How many weights it has.
    pub cols: u32,
    /// How many neighbours share a scale. The last group may be short.
    pub group: u32,
}

impl Scheme {
    /// How many groups a row has.
    pub const fn groups(self) -> usize {
        self.cols.div_ceil(self.group) as usize
    }

    /// The size of a row's codes.
    pub const fn code_bytes(self) -> usize {
        (self.cols as usize * self.code.bits()).div_ceil(8)
    }

    /// Where a group's scale lies. That of the group after the last is the tensor's.
    pub const fn scale_at(self, group: usize) -> usize {
        let other = match self.code {
            Code::Affine(_) => self.scale.bytes(),
            Code::Integer(_, Zero::Stored | Zero::StoredLessOne) => 1,
            _ => 0,
        };
        self.code_bytes() + group * (self.scale.bytes() + other)
    }

    /// The size of a row.
    pub const fn bytes(self) -> usize {
        self.scale_at(self.groups()) + if matches!(self.code, Code::Float4 { .. }) { 4 } else { 0 }
    }

    /// A group's scale, and its zero or bias, from the bytes of a row.
    #[inline(always)]
    pub fn terms(self, group: usize, byte: impl Fn(usize) -> u8) -> [f32; 2] {
        let (at, next) = (self.scale_at(group), self.scale_at(group) + self.scale.bytes());
        let scale = self.scale.read(|i| byte(at + i));
        match self.code {
            Code::Float8 => [scale, 0.0],
            Code::Float4 { divides } => {
                let whole = ScaleType::F32.read(|i| byte(self.scale_at(self.groups()) + i));
                [if divides { scale / whole } else { scale * whole }, 0.0]
            }
            Code::Integer(bits, Zero::Middle) => [scale, f32::from(1u8 << (bits - 1))],
            Code::Integer(_, Zero::Stored) => [scale, byte(next).into()],
            Code::Integer(_, Zero::StoredLessOne) => [scale, f32::from(byte(next)) + 1.0],
            Code::Affine(_) => [scale, self.scale.read(|i| byte(next + i))],
        }
    }

    /// The weights of a row. §X66: `groups` has the group of each column, unless it is empty. Nothing is
    /// flushed.
    pub fn dequantise(self, row: &[u8], groups: &[u16]) -> Vec<f32> {
        let terms = Vec::from_iter((0..self.groups()).map(|it| self.terms(it, |at| row[at])));
        let weight = |col: usize| {
            let [scale, other] =
                terms[groups.get(col).map_or(col / self.group as usize, |&it| it.into())];
            self.code.weight(field(|at| row[at], self.code.bits(), col), scale, other)
        };
        (0..self.cols as usize).map(weight).collect()
    }
}

#[test]
fn the_small_floats_have_their_published_values() {
    let codes = [0x00, 0x01, 0x07, 0x08, 0x38, 0x7E, 0xFE];
    assert_eq!(codes.map(e4m3), [0.0, 0.001953125, 0.013671875, 0.015625, 1.0, 448.0, -448.0]);
    assert!(e4m3(0x7F).is_nan() && e4m3(0xFF).is_nan());
    let sizes = [0.0, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0];
    assert!((0..16).map(e2m1).eq(sizes.into_iter().chain(sizes.map(|x: f32| -x))));
}
