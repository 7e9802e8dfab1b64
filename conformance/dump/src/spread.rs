//! How a difference spreads through a decode.

use std::collections::BTreeMap;

use samebits_decoder::float::canonical_bits;
use samebits_decoder::{Place, Stage};
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::Difference;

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
pub struct Cell {
    /// How many were compared.
    pub records: usize,
    /// How many differ.
    pub differing: usize,
    /// The greatest relative error in the Euclidean norm, with `f64::MAX` for infinity.
    pub worst_error: f64,
}

impl Cell {
    fn of(a: &[f32], b: &[f32]) -> Cell {
        let differs = a.iter().zip(b).any(|(&a, &b)| canonical_bits(a) != canonical_bits(b));
        let worst_error = if differs { relative_l2(a, b).min(f64::MAX) } else { 0.0 };
        Cell { records: 1, differing: differs.into(), worst_error }
    }

    /// Adds the records of `other`.
    pub fn merge(&mut self, other: Cell) {
        self.records += other.records;
        self.differing += other.differing;
        self.worst_error = self.worst_error.max(other.worst_error);
    }
}

/// Where two decodes differ, for each stage: by layer, by position and by head.
#[derive(Clone, Debug, Default)]
pub struct Spread {
    /// Keyed by the place at position 0.
    stages: BTreeMap<Place, Cell>,
    positions: BTreeMap<(usize, Stage), Cell>,
    heads: BTreeMap<(usize, Stage), Cell>,
    /// The number of query heads, if it is known, and their size, once a record has shown it.
    head_count: Option<usize>,
    head_dim: Option<usize>,
}

impl Spread {
    /// One that also tells so many query heads apart.
    pub fn with_heads(head_count: Option<usize>) -> Spread {
        Spread { head_count, ..Spread::default() }
    }

    /// Counts one pair of records of the same length, and returns their first difference.
    pub fn add(&mut self, place: Place, a: &[f32], b: &[f32]) -> Option<Difference> {
        let (cell, stage) = (Cell::of(a, b), place.stage());
        let key = Place::new(0, place.layer().unwrap_or(0), stage);
        self.stages.entry(key).or_default().merge(cell);
        self.positions.entry((place.position(), stage)).or_default().merge(cell);
        if let Some(len) = self.head_len(stage, a.len()) {
            for (head, (a, b)) in a.chunks(len).zip(b.chunks(len)).enumerate() {
                self.heads.entry((head, stage)).or_default().merge(Cell::of(a, b));
            }
        }
        Difference::between(place, a, b)
    }

    /// How much of a record belongs to one head.
    fn head_len(&mut self, stage: Stage, len: usize) -> Option<usize> {
        use Stage::*;
        let of_query = len.checked_div(self.head_count?);
        let head_len = match stage {
            QProj | QNorm | QRope | AttnOut => *self.head_dim.insert(of_query?),
            Scores | Probs => of_query?,
            KProj | VProj | KNorm | KRope => self.head_dim?,
            _ => return None,
        };
        (head_len > 0 && len.is_multiple_of(head_len)).then_some(head_len)
    }

    /// Each layer and stage, over all positions, in order.
    pub fn stages(&self) -> impl Iterator<Item = (Option<usize>, Stage, Cell)> + '_ {
        self.stages.iter().map(|(place, &cell)| (place.layer(), place.stage(), cell))
    }

    /// Each position, over all its stages, in order.
    pub fn positions(&self) -> impl Iterator<Item = (usize, Cell)> + '_ {
        let mut totals = BTreeMap::<usize, Cell>::new();
        self.by_position().for_each(|(at, _, cell)| totals.entry(at).or_default().merge(cell));
        totals.into_iter()
    }

    /// Each position and stage, over all layers.
    pub fn by_position(&self) -> impl Iterator<Item = (usize, Stage, Cell)> + '_ {
        self.positions.iter().map(|(&(position, stage), &cell)| (position, stage, cell))
    }

    /// Each head and stage, over all layers and positions. Those of k and v are KV heads.
    pub fn by_head(&self) -> impl Iterator<Item = (usize, Stage, Cell)> + '_ {
        self.heads.iter().map(|(&(head, stage), &cell)| (head, stage, cell))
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
