//! Where values lie in a file.

use std::ops::Range;

use safetensors::Dtype;
use samebits_decoder::Place;

/// Four times the scores of 128 heads at 131,072 positions.
pub const MAX_RECORD_VALUES: usize = 1 << 26;
const PIECE: usize = 1 << 16;

/// Where some values are.
#[derive(Clone, Copy, Debug)]
pub struct Array {
    /// How many there are.
    pub len: usize,
    pub(crate) dtype: Dtype,
    pub(crate) offset: u64,
}

/// One record of a dump.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// Which stage it is.
    pub place: Place,
    /// Where its values are.
    pub array: Array,
}

impl Array {
    /// Whether its values are floats.
    pub fn is_readable(&self) -> bool {
        matches!(self.dtype, Dtype::F64 | Dtype::F32 | Dtype::F16 | Dtype::BF16)
    }

    /// Whether its values are floats or integers.
    pub(crate) fn has_numbers(&self) -> bool {
        use Dtype::*;
        self.is_readable() || matches!(self.dtype, U8 | I8 | U16 | I16 | U32 | I32 | U64 | I64)
    }

    /// Its length and type, such as `576 x F32`.
    pub fn shape(&self) -> String {
        format!("{} x {}", self.len, self.dtype)
    }

    pub(crate) fn pieces(&self) -> impl Iterator<Item = Range<usize>> {
        (0..self.len).step_by(PIECE).map(|start| start..self.len.min(start + PIECE))
    }
}
