//! From a format's tensors to rows that each have all they need. No value changes on the way.

use samebits_decoder::ops::scaled::{Code, Scheme, Zero, field};
use samebits_decoder::ops::{Encoding, Matrix};

use super::Stored;
use crate::error::Problem::{self, Invalid};

/// The other tensors of a matrix, beside its codes.
#[derive(Debug)]
pub(crate) enum Packing {
    /// Its scales.
    Mxfp4(Stored),
    Scaled(Box<Scaled>),
}

#[derive(Debug)]
pub(crate) struct Scaled {
    pub scheme: Scheme,
    pub rows: usize,
    pub codes: Order,
    /// Whether the codes are bytes in two's complement.
    pub is_signed: bool,
    pub scales: Stored,
    /// How many rows share a scale, and how many each matrix of a stack has. With 0 for the first, the
    /// scales have a column for each row.
    pub tile: [usize; 2],
    pub zeros: Option<(Stored, Order)>,
    /// The biases or the whole tensor's scale, if the scheme has either. Any other is not read.
    pub others: Vec<Stored>,
    /// The group of each column.
    pub groups: Option<Stored>,
}

/// How a tensor holds a small number for each of our rows and columns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Order {
    /// As we have them, with each row padded to the tensor's width.
    AlongRows,
    /// Each where its scale is, as a byte in two's complement.
    LikeScales,
    /// A 32-bit word has several rows of one column, and the words lie row by row.
    DownColumns,
    /// The same, where the tensor has a column for each of our rows.
    Transposed,
    /// The tensor has a row for each of our columns, and packs along that.
    AcrossRows,
    /// The same, but a word has its even fields first.
    Awq,
}

impl Order {
    /// `size` is the number of our rows and columns.
    #[inline(always)]
    fn get(self, bytes: &[u8], bits: usize, size: [usize; 2], [row, col]: [usize; 2]) -> u8 {
        let in_words = |stride: usize, first: usize, index| {
            field(|at| bytes[(at / 4 * stride + first) * 4 + at % 4], bits, index)
        };
        let across = |index| field(|at| bytes[bytes.len() / size[1] * col + at], bits, index);
        match self {
            Order::AlongRows => field(|at| bytes[bytes.len() / size[0] * row + at], bits, col),
            Order::LikeScales => bytes[row * size[1] + col].wrapping_add(1 << (bits - 1)),
            Order::DownColumns => in_words(size[1], col, row),
            Order::Transposed => in_words(size[0], row, col),
            Order::AcrossRows => across(row),
            Order::Awq => across(row / 8 * 8 + row % 8 / 2 + row % 2 * 4),
        }
    }
}

impl Packing {
    pub fn parts(&self) -> Vec<&Stored> {
        match self {
            Packing::Mxfp4(scales) => vec![scales],
            Packing::Scaled(it) => {
                let optional = it.zeros.iter().map(|it| &it.0).chain(&it.groups);
                [&it.scales].into_iter().chain(optional).chain(&it.others).collect()
            }
        }
    }

    /// `read` gives the bytes of one of the [parts](Self::parts).
    pub fn matrix(
        &self,
        codes: &[u8],
        cols: usize,
        mut read: impl FnMut(&Stored) -> Result<Vec<u8>, Problem>,
    ) -> Result<Matrix, Problem> {
        let it = match self {
            Packing::Scaled(it) => it,
            Packing::Mxfp4(scales) => {
                let blocks = codes.as_chunks().0.iter().zip(read(scales)?).flat_map(mxfp4_block);
                return Ok(Matrix::from_bytes(cols, Encoding::MXFP4, blocks.collect())?);
            }
        };
        let scales = read(&it.scales)?;
        let mut optional = |part: Option<&Stored>| part.map_or(Ok(Vec::new()), &mut read);
        let zeros = optional(it.zeros.as_ref().map(|it| &it.0))?;
        let (other, groups) = (optional(it.others.first())?, optional(it.groups.as_ref())?);
        let mut bytes = Vec::with_capacity(it.rows * it.scheme.bytes());
        for row in 0..it.rows {
            it.append_codes(codes, row, &mut bytes);
            it.append_scales([&scales, &zeros, &other], row, &mut bytes);
            it.check_terms(&bytes[row * it.scheme.bytes()..])?;
        }
        let matrix = Matrix::from_bytes(cols, Encoding::Scaled(it.scheme), bytes)?;
        let group = |&word: &[u8; 4]| u16::try_from(u32::from_le_bytes(word)).ok();
        let groups: Option<Vec<u16>> = groups.as_chunks().0.iter().map(group).collect();
        groups.and_then(|groups| matrix.in_groups(&groups)).ok_or_else(|| {
            let name = it.groups.as_ref().map_or("", |it| &it.name);
            Invalid(format!("tensor {name:?} names a group that has no scale; get the file again"))
        })
    }
}

impl Scaled {
    /// One bad scale spoils a whole group, which may be of an expert that is seldom chosen.
    fn check_terms(&self, row: &[u8]) -> Result<(), Problem> {
        let greatest = match self.scheme.code {
            Code::Integer(bits, Zero::Stored) => f32::from(u8::MAX >> (8 - bits)),
            _ => f32::MAX,
        };
        let is_sound = |group| {
            let [scale, other] = self.scheme.terms(group, |at| row[at]);
            scale.is_finite() && other.abs() <= greatest
        };
        (0..self.scheme.groups()).all(is_sound).then_some(()).ok_or_else(|| {
            Invalid(format!(
                "a scale of {:?} is not finite, or its bias or zero point is out of range; get the \
                 file again",
                self.scales.name
            ))
        })
    }

    fn append_codes(&self, codes: &[u8], row: usize, out: &mut Vec<u8>) {
        let (bits, cols, len) =
            (self.scheme.code.bits(), self.scheme.cols as usize, self.scheme.code_bytes());
        match self.codes {
            Order::AlongRows => {
                let own = &codes[codes.len() / self.rows * row..][..len];
                out.extend(own.iter().map(|byte| byte ^ (u8::from(self.is_signed) << 7)));
            }
            Order::Transposed => {
                let words = codes.as_chunks::<4>().0[row..].iter().step_by(self.rows);
                out.extend(words.flatten());
            }
            order => {
                let code = |col| {
                    if col < cols {
                        order.get(codes, bits, [self.rows, cols], [row, col])
                    } else {
                        0
                    }
                };
                out.extend((0..len).map(|at| code(2 * at) | code(2 * at + 1) << 4));
            }
        }
    }

    fn append_scales(&self, [scales, zeros, other]: [&[u8]; 3], row: usize, out: &mut Vec<u8>) {
        let (groups, size) = (self.scheme.groups(), self.scheme.scale.bytes());
        for group in 0..groups {
            let index = match self.tile {
                [0, _] => group * self.rows + row,
                [tile, height] => {
                    (row / height * height.div_ceil(tile) + row % height / tile) * groups + group
                }
            };
            out.extend(&scales[index * size..][..size]);
            if let Code::Affine(_) = self.scheme.code {
                out.extend(&other[index * size..][..size]);
            }
            let bits = self.scheme.code.bits();
            out.extend(self.zeros.as_ref().map(|(_, order)| match order {
                Order::LikeScales => order.get(zeros, bits, [1, zeros.len()], [0, index]),
                _ => order.get(zeros, bits, [self.rows, groups], [row, group]),
            }));
        }
        if let Code::Float4 { .. } = self.scheme.code {
            out.extend(other);
        }
    }
}

/// §X45: safetensors has neighbours in a byte, where §X36 has weights that are 16 apart.
fn mxfp4_block((pairs, scale): (&[u8; 16], u8)) -> [u8; 17] {
    let code = |i: usize| pairs[i / 2] >> (i % 2 * 4) & 15;
    std::array::from_fn(|at| if at == 0 { scale } else { code(at - 1) | code(at + 15) << 4 })
}
