//! How far apart two records are, and how that spreads through a decode.

use std::collections::BTreeMap;
use std::fmt;

use samebits_decoder::float::canonical_bits;
use samebits_decoder::{Place, Stage};
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

/// The first element at which two records of one length differ.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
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

/// `|b - a| / |a|` in the Euclidean norm. Infinite if they disagree on a NaN or an infinity.
fn relative_l2(a: &[f32], b: &[f32]) -> f64 {
    let (mut error, mut size) = (0.0, 0.0);
    for (&a, &b) in a.iter().zip(b) {
        if a.is_finite() && b.is_finite() {
            error += (f64::from(a) - f64::from(b)).powi(2);
            size += f64::from(a).powi(2);
        } else if canonical_bits(a) != canonical_bits(b) {
            return f64::INFINITY;
        }
    }
    if error == 0.0 { 0.0 } else { (error / size).sqrt() }
}

/// A summary of some records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Cell {
    /// How many were compared.
    pub records: usize,
    /// How many differ.
    pub differing: usize,
    /// The greatest relative error in the Euclidean norm, with `f64::MAX` for infinity.
    pub worst_error: f64,
}

impl Cell {
    /// Adds the records of `other`.
    pub fn merge(&mut self, other: Cell) {
        self.records += other.records;
        self.differing += other.differing;
        self.worst_error = self.worst_error.max(other.worst_error);
    }
}

/// Where two decodes differ, by layer and stage, and by position.
#[derive(Clone, Debug, Default)]
pub struct Spread {
    /// Keyed by the place at position 0.
    stages: BTreeMap<Place, Cell>,
    positions: BTreeMap<usize, Cell>,
}

impl Spread {
    /// Counts one pair of records of the same length, and returns their first difference.
    pub fn add(&mut self, place: Place, a: &[f32], b: &[f32]) -> Option<Difference> {
        let difference = Difference::between(place, a, b);
        let worst_error = difference.as_ref().map_or(0.0, |_| relative_l2(a, b).min(f64::MAX));
        let cell = Cell { records: 1, differing: difference.is_some().into(), worst_error };
        let key = Place::new(0, place.layer().unwrap_or(0), place.stage());
        self.stages.entry(key).or_default().merge(cell);
        self.positions.entry(place.position()).or_default().merge(cell);
        difference
    }

    /// Each layer and stage, over all positions, in order.
    pub fn stages(&self) -> impl Iterator<Item = (Option<usize>, Stage, Cell)> + '_ {
        self.stages.iter().map(|(place, &cell)| (place.layer(), place.stage(), cell))
    }

    /// Each position, over all its stages, in order.
    pub fn positions(&self) -> impl Iterator<Item = (usize, Cell)> + '_ {
        self.positions.iter().map(|(&position, &cell)| (position, cell))
    }
}

impl Serialize for Spread {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct ByStage {
            layer: Option<usize>,
            stage: &'static str,
            #[serde(flatten)]
            cell: Cell,
        }
        #[derive(Serialize)]
        struct ByPosition {
            position: usize,
            #[serde(flatten)]
            cell: Cell,
        }
        let stages =
            self.stages().map(|(layer, stage, cell)| ByStage { layer, stage: stage.name(), cell });
        let positions = self.positions().map(|(position, cell)| ByPosition { position, cell });
        let mut spread = serializer.serialize_struct("Spread", 2)?;
        spread.serialize_field("stages", &stages.collect::<Vec<_>>())?;
        spread.serialize_field("positions", &positions.collect::<Vec<_>>())?;
        spread.end()
    }
}
