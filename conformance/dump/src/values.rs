//! Reading an array's values, a piece at a time.

use std::ops::Range;

use half::{bf16, f16};
use safetensors::Dtype;

use crate::array::MAX_RECORD_VALUES;
use crate::tensors::Tensor;
use crate::{Array, Dump, Entry, Error};

/// How many of the values are numbers, where one that makes up most of them counts once. Two records
/// with little variety are equal, whatever was computed.
pub fn variety(values: &[f32]) -> usize {
    let numbers = || values.iter().copied().filter(|value| value.is_finite());
    // Boyer and Moore's vote finds the majority, if there is one.
    let (commonest, _) = numbers().fold((0.0, 0usize), |(held, lead), value| match lead {
        0 => (value, 1),
        _ if value == held => (held, lead + 1),
        _ => (held, lead - 1),
    });
    numbers().filter(|&value| value != commonest).count() + usize::from(numbers().next().is_some())
}

impl Dump {
    /// A record's values. Those in F64 are rounded.
    pub fn read(&self, entry: &Entry) -> Result<Vec<f32>, Error> {
        let Entry { place, array } = entry;
        if !array.is_readable() {
            let way_out = "save it as float32, or as bfloat16 with `.view('V2')`";
            return Err(self.invalid(format!("{place} is {}; {way_out}", array.dtype)));
        } else if array.len > MAX_RECORD_VALUES {
            return Err(self.invalid(format!("{place} has more than 2^26 values, the limit")));
        }
        let mut values = Vec::with_capacity(array.len);
        for piece in array.pieces() {
            match array.dtype {
                // A wider type could change a NaN's bits.
                Dtype::F32 => values.extend(self.piece(array, piece, f32::from_le_bytes)?),
                _ => values.extend(self.widened(array, piece)?.into_iter().map(|it| it as f32)),
            }
        }
        Ok(values)
    }

    /// Whether an array holds the very same numbers as one in `other`. All NaNs are alike (§X2).
    pub(crate) fn is_same(
        &self,
        ours: &Array,
        other: &Dump,
        theirs: &Array,
    ) -> Result<bool, Error> {
        let is_alike =
            |(a, b): (&f64, f64)| a.to_bits() == b.to_bits() || (a.is_nan() && b.is_nan());
        let mut is_same = ours.len == theirs.len;
        for piece in ours.pieces() {
            is_same = is_same
                && self
                    .widened(ours, piece.clone())?
                    .iter()
                    .zip(other.widened(theirs, piece)?)
                    .all(is_alike);
        }
        Ok(is_same)
    }

    pub(crate) fn ids_in(&self, tensor: &Tensor) -> Result<Vec<u32>, Error> {
        let array = tensor.array();
        // Sixteen bits of float would have rounded them.
        let is_row = tensor.shape.iter().filter(|&&side| side != 1).count() <= 1
            && array.len <= MAX_RECORD_VALUES
            && !matches!(array.dtype, Dtype::F16 | Dtype::BF16);
        let not_ids = || self.invalid(format!("`{}` must be one row of token ids", tensor.name));
        let id = |value: f64| {
            Some(value as u32).filter(|&id| f64::from(id) == value).ok_or_else(not_ids)
        };
        let mut ids = if is_row { Vec::new() } else { return Err(not_ids()) };
        for piece in array.pieces() {
            ids.extend(
                self.widened(&array, piece)?.into_iter().map(id).collect::<Result<Vec<_>, _>>()?,
            );
        }
        Ok(ids)
    }

    pub(crate) fn widened(&self, array: &Array, piece: Range<usize>) -> Result<Vec<f64>, Error> {
        match array.dtype {
            Dtype::BF16 => self.piece(array, piece, |it| bf16::from_le_bytes(it).into()),
            Dtype::F16 => self.piece(array, piece, |it| f16::from_le_bytes(it).into()),
            Dtype::F32 => self.piece(array, piece, |it| f32::from_le_bytes(it).into()),
            Dtype::F64 => self.piece(array, piece, f64::from_le_bytes),
            Dtype::U8 => self.piece(array, piece, |it| u8::from_le_bytes(it).into()),
            Dtype::I8 => self.piece(array, piece, |it| i8::from_le_bytes(it).into()),
            Dtype::U16 => self.piece(array, piece, |it| u16::from_le_bytes(it).into()),
            Dtype::I16 => self.piece(array, piece, |it| i16::from_le_bytes(it).into()),
            Dtype::I32 | Dtype::U32 => self.piece(array, piece, |it| i32::from_le_bytes(it).into()),
            Dtype::I64 | Dtype::U64 => self.piece(array, piece, |it| i64::from_le_bytes(it) as f64),
            other => Err(self.invalid(format!("it has an array of {other}, which is not read"))),
        }
    }

    fn piece<const N: usize, T>(
        &self,
        array: &Array,
        piece: Range<usize>,
        value: impl Fn([u8; N]) -> T,
    ) -> Result<Vec<T>, Error> {
        let mut bytes = vec![[0; N]; piece.len()];
        self.read_at(array.offset + (piece.start * N) as u64, bytes.as_flattened_mut())?;
        Ok(bytes.into_iter().map(value).collect())
    }
}
