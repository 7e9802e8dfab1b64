//! §X9, §X36 and §X69: the ways in which weights are stored, and their exact values.

use std::array::from_fn;

pub use super::narrow::{widen, widen_f16};
use super::scaled::{Code, Scheme};

/// §X69: what each code of IQ4_NL and IQ4_XS stands for.
pub const IQ4_LEVELS: [i8; 16] =
    [-127, -104, -83, -65, -49, -35, -22, -10, 1, 13, 25, 38, 53, 69, 89, 113];

macro_rules! encodings {
    ($($name:ident = $number:literal, $weights:literal in $bytes:literal;)*) => {
        /// A type of weights, under ggml's name if it is one of ggml's.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        #[allow(missing_docs, non_camel_case_types)]
        pub enum Encoding {
            $($name,)*
            /// §X65 to §X68. A block is a whole row.
            Scaled(Scheme),
        }

        impl Encoding {
            /// Every one that a GGUF file can have.
            pub const ALL: &[Encoding] = &[$(Encoding::$name),*];

            /// Such as `Q4_K`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Encoding::$name => stringify!($name),)*
                    Encoding::Scaled(_) => "scaled codes",
                }
            }

            /// Its number in a GGUF file.
            pub fn number(self) -> Option<u32> {
                match self {
                    $(Encoding::$name => Some($number),)*
                    Encoding::Scaled(_) => None,
                }
            }

            /// How many weights a block has, and how many bytes.
            pub const fn block(self) -> (usize, usize) {
                match self {
                    $(Encoding::$name => ($weights, $bytes),)*
                    Encoding::Scaled(scheme) => (scheme.cols as usize, scheme.bytes()),
                }
            }
        }
    };
}

encodings! {
    F32 = 0, 1 in 4;
    F16 = 1, 1 in 2;
    BF16 = 30, 1 in 2;
    Q8_0 = 8, 32 in 34;
    Q4_0 = 2, 32 in 18;
    Q4_1 = 3, 32 in 20;
    Q5_0 = 6, 32 in 22;
    Q5_1 = 7, 32 in 24;
    Q2_K = 10, 256 in 84;
    Q3_K = 11, 256 in 110;
    Q4_K = 12, 256 in 144;
    Q5_K = 13, 256 in 176;
    Q6_K = 14, 256 in 210;
    MXFP4 = 39, 32 in 17;
    IQ4_NL = 20, 32 in 18;
    IQ4_XS = 23, 256 in 136;
}

impl Encoding {
    /// The one of this name.
    pub fn named(name: &str) -> Option<Encoding> {
        Encoding::ALL.iter().copied().find(|encoding| encoding.name() == name)
    }

    /// The clause that defines it.
    pub fn clause(self) -> &'static str {
        match self {
            Encoding::BF16 => "4",
            Encoding::F32 | Encoding::F16 => "X9",
            Encoding::IQ4_NL | Encoding::IQ4_XS => "X69",
            Encoding::Scaled(scheme) => match scheme.code {
                Code::Float8 => "X65",
                Code::Integer(..) => "X66",
                Code::Float4 { .. } => "X67",
                Code::Affine(_) => "X68",
            },
            _ => "X36",
        }
    }

    /// Whether weights share a scale.
    pub fn is_quantised(self) -> bool {
        self.block().0 > 1
    }

    /// The size of so many weights, if they are whole blocks.
    pub fn bytes(self, weights: usize) -> Option<usize> {
        let (len, bytes) = self.block();
        weights.is_multiple_of(len).then(|| (weights / len).checked_mul(bytes))?
    }
}

/// §X36: 2^(e - 128), which is subnormal for the first two.
#[inline(always)]
pub fn mxfp4_scale(e: u8) -> f32 {
    f32::from_bits(if e < 2 { 1 << (21 + e) } else { u32::from(e - 1) << 23 })
}

/// §X36: the weights in some whole blocks. Nothing is flushed.
pub fn dequantise(encoding: Encoding, bytes: &[u8]) -> Vec<f32> {
    let (len, size) = encoding.block();
    let mut out = Vec::with_capacity(bytes.len() / size * len);
    for block in bytes.chunks_exact(size).map(Block) {
        match encoding {
            Encoding::F32 => out.push(f32::from_le_bytes(from_fn(|i| block.0[i]))),
            Encoding::F16 => out.push(block.f16(0)),
            Encoding::BF16 => out.push(widen(block.u16(0))),
            Encoding::Q2_K => out.extend(block.q2_k()),
            Encoding::Q3_K => out.extend(block.q3_k()),
            Encoding::Q4_K => out.extend(block.q4_k(|i| block.field(16, 4, 32, i))),
            Encoding::Q5_K => out
                .extend(block.q4_k(|i| block.field(48, 4, 32, i) + 16 * block.field(16, 1, 32, i))),
            Encoding::Q6_K => out.extend(block.q6_k()),
            Encoding::IQ4_XS => out.extend(block.iq4_xs()),
            Encoding::Scaled(scheme) => out.extend(scheme.dequantise(block.0, &[])),
            _ => out.extend(block.of_32(encoding)),
        }
    }
    out
}

#[derive(Clone, Copy)]
struct Block<'a>(&'a [u8]);

impl Block<'_> {
    fn u16(self, at: usize) -> u16 {
        u16::from_le_bytes([self.0[at], self.0[at + 1]])
    }

    fn f16(self, at: usize) -> f32 {
        widen_f16(self.u16(at))
    }

    /// Number `i` of those of `bits` bits that start at byte `at`. Each `run` bytes hold `run`
    /// numbers in their lowest bits, the next `run` in the bits above, and so on.
    #[inline(always)]
    fn field(self, at: usize, bits: usize, run: usize, i: usize) -> i32 {
        let per_byte = 8 / bits;
        let byte = self.0[at + i / (run * per_byte) * run + i % run];
        i32::from(byte) >> (i / run % per_byte * bits) & ((1 << bits) - 1)
    }

    fn of_32(self, encoding: Encoding) -> [f32; 32] {
        const MXFP4: [i8; 16] = [0, 1, 2, 3, 4, 6, 8, 12, 0, -1, -2, -3, -4, -6, -8, -12];
        let four = |at, i| self.field(at, 4, 16, i);
        let five = |at, i| four(at + 4, i) + 16 * self.field(at, 1, 1, i);
        let (d, m) = (self.f16(0), self.f16(2));
        match encoding {
            Encoding::Q8_0 => from_fn(|i| d * f32::from(self.0[2 + i] as i8)),
            Encoding::Q4_0 => from_fn(|i| d * (four(2, i) - 8) as f32),
            Encoding::Q4_1 => from_fn(|i| (d * four(4, i) as f32) + m),
            Encoding::Q5_0 => from_fn(|i| d * (five(2, i) - 16) as f32),
            Encoding::Q5_1 => from_fn(|i| (d * five(4, i) as f32) + m),
            Encoding::IQ4_NL => from_fn(|i| d * f32::from(IQ4_LEVELS[four(2, i) as usize])),
            _ => from_fn(|i| mxfp4_scale(self.0[0]) * f32::from(MXFP4[four(1, i) as usize])),
        }
    }

    fn q2_k(self) -> [f32; 256] {
        let (d, dmin) = (self.f16(80), self.f16(82));
        from_fn(|i| {
            let (s, n) = (f32::from(self.0[i / 16] & 15), f32::from(self.0[i / 16] >> 4));
            ((d * s) * self.field(16, 2, 32, i) as f32) - (dmin * n)
        })
    }

    fn q3_k(self) -> [f32; 256] {
        let d = self.f16(108);
        from_fn(|i| {
            let s = self.field(96, 4, 8, i / 16) + 16 * self.field(104, 2, 4, i / 16);
            let q = self.field(32, 2, 32, i) + 4 * self.field(0, 1, 32, i);
            (d * (s - 32) as f32) * (q - 4) as f32
        })
    }

    /// Q5_K too, which differs only in `q`.
    fn q4_k(self, q: impl Fn(usize) -> i32) -> [f32; 256] {
        let (d, dmin, packed) = (self.f16(0), self.f16(2), &self.0[4..16]);
        let pairs: [(u8, u8); 8] = from_fn(|j| match j {
            ..4 => (packed[j] & 63, packed[j + 4] & 63),
            _ => (
                (packed[j + 4] & 15) + 16 * (packed[j - 4] >> 6),
                (packed[j + 4] >> 4) + 16 * (packed[j] >> 6),
            ),
        });
        from_fn(|i| {
            let (s, n) = pairs[i / 32];
            ((d * f32::from(s)) * q(i) as f32) - (dmin * f32::from(n))
        })
    }

    fn iq4_xs(self) -> [f32; 256] {
        from_fn(|i| {
            let s = self.field(4, 4, 1, i / 32) + 16 * self.field(2, 2, 1, i / 32);
            let level = IQ4_LEVELS[self.field(8, 4, 16, i) as usize];
            (self.f16(0) * (s - 32) as f32) * f32::from(level)
        })
    }

    fn q6_k(self) -> [f32; 256] {
        let d = self.f16(208);
        from_fn(|i| {
            let q = self.field(0, 4, 64, i) + 16 * self.field(128, 2, 32, i);
            (d * f32::from(self.0[192 + i / 16] as i8)) * (q - 32) as f32
        })
    }
}
