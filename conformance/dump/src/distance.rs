//! How far apart two records are.

use std::fmt;

use samebits_decoder::float::canonical_bits;
use serde::Serialize;

/// The first element at which two records of one length differ.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Difference {
    /// The record's name.
    pub record: String,
    /// The element's index.
    pub element: usize,
    /// Its bits on each side, in hex.
    pub bits: [String; 2],
    /// Its value on each side.
    pub values: [f32; 2],
    /// Steps from one value to the other; `None` if one is NaN. The two zeros are 0 apart.
    pub ulp: Option<u32>,
    /// How many elements differ.
    pub differing: usize,
    /// How many there are.
    pub len: usize,
}

impl Difference {
    /// `None` if the bits are the same (§X2).
    pub fn between(record: impl fmt::Display, a: &[f32], b: &[f32]) -> Option<Difference> {
        let pairs = a.iter().zip(b).enumerate();
        let mut unequal = pairs.filter(|(_, (a, b))| canonical_bits(**a) != canonical_bits(**b));
        let (element, _) = unequal.next()?;
        Some(Difference::new(record.to_string(), element, (a, b), 1 + unequal.count()))
    }

    /// The same difference, shown by another of its elements.
    pub fn at(self, element: usize, a: &[f32], b: &[f32]) -> Difference {
        Difference::new(self.record, element, (a, b), self.differing)
    }

    fn new(record: String, element: usize, (a, b): (&[f32], &[f32]), differing: usize) -> Self {
        let (x, y) = (a[element], b[element]);
        let steps = |v: f32| (v.abs().to_bits() as i32) * if v.is_sign_negative() { -1 } else { 1 };
        Difference {
            record,
            element,
            bits: [x, y].map(|value| format!("{:08X}", value.to_bits())),
            values: [x, y],
            ulp: (!x.is_nan() && !y.is_nan()).then(|| steps(x).abs_diff(steps(y))),
            differing,
            len: a.len(),
        }
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Difference { record, element, bits: [a, b], values: [x, y], differing, len, .. } = self;
        write!(f, "{record}[{element}]: {a} ({x:?}) against {b} ({y:?})")?;
        if let Some(ulp) = self.ulp {
            write!(f, ", {ulp} ULP")?;
        }
        write!(f, "; {differing} of {len} elements differ")
    }
}
