//! How far apart two dumps' arrays are, row by row, whatever their names.

use std::collections::BTreeMap;

use half::{bf16, f16};
use samebits_decoder::float::canonical_bits;
use samebits_decoder::{Place, Stage};

use crate::{Array, Dtype};

/// An element's error counts as that of a row which is off by so many times less. Among thousands
/// of bell-shaped errors, the greatest is under five times their root mean square.
const ELEMENT: f64 = 8.0;

/// The error of one row, which is as a rule one token's.
#[derive(Clone, Copy, Debug)]
struct Row {
    number: usize,
    error: f64,
    size: f64,
    /// Its greatest error: as a multiple of its mean error, and as a share of that element.
    spike: [f64; 2],
}

impl Row {
    /// Logits may share a large offset, so they are measured by their spread, and the offset apart.
    fn of(number: usize, [a, b]: [&[f32]; 2], is_logits: bool) -> Row {
        let pairs = || a.iter().zip(b);
        let is_finite = |(a, b): &(&f32, &f32)| a.is_finite() && b.is_finite();
        if pairs().any(|it| !is_finite(&it) && canonical_bits(*it.0) != canonical_bits(*it.1)) {
            return Row { number, error: f64::INFINITY, size: 0.0, spike: [0.0; 2] };
        }
        let widened = |(&a, &b): (&f32, &f32)| (f64::from(a), f64::from(b) - f64::from(a));
        let all = Vec::from_iter(pairs().filter(is_finite).map(widened));
        let mean = |of: &dyn Fn(f64, f64) -> f64| {
            all.iter().map(|&(value, error)| of(value, error)).sum::<f64>()
                / all.len().max(1) as f64
        };
        let (centre, offset) =
            if is_logits { (mean(&|value, _| value), mean(&|_, error| error)) } else { (0.0, 0.0) };
        let size = mean(&|value, _| (value - centre).powi(2)).sqrt();
        let spread = mean(&|_, error| (error - offset).powi(2)).sqrt();
        let shift = offset.abs() * if size > 0.0 { size / size.hypot(centre) } else { 1.0 };

        let (mut greatest, mut spike, typical) =
            (0.0, [0.0; 2], mean(&|_, it| (it - offset).abs()));
        for &(value, error) in &all {
            let error = (error - offset).abs();
            greatest = f64::max(greatest, error * size / (size + (value - centre).abs()));
            if error / typical > spike[0] {
                spike = [error / typical, error / (size + value.abs())];
            }
        }
        Row { number, error: spread.max(shift).max(greatest / ELEMENT), size, spike }
    }
}

/// The rows of one array, or of one stage at every position.
#[derive(Clone, Debug)]
pub struct Gap {
    /// Its name, without any position.
    pub name: String,
    /// The stage that it is, or that it is measured as.
    pub stage: Stage,
    rows: Vec<Row>,
    /// Each side's type.
    stored: [Dtype; 2],
    /// For each side, whether BF16 could hold all its values, and whether F16 could.
    fits: [[bool; 2]; 2],
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}

impl Gap {
    pub(crate) fn new(name: String, stage: Stage, arrays: [&Array; 2]) -> Gap {
        let stored = arrays.map(|array| array.dtype);
        Gap { name, stage, rows: Vec::new(), stored, fits: [[true; 2]; 2] }
    }

    pub(crate) fn add(&mut self, number: usize, sides: [&[f32]; 2]) {
        self.rows.push(Row::of(number, sides, self.is_logits()));
        for (fits, values) in self.fits.iter_mut().zip(sides) {
            let numbers = || values.iter().copied().filter(|it| it.is_finite());
            fits[0] = fits[0] && numbers().all(|it| bf16::from_f32(it).to_f32() == it);
            fits[1] = fits[1] && numbers().all(|it| f16::from_f32(it).to_f32() == it);
        }
    }

    fn is_logits(&self) -> bool {
        matches!(self.stage, Stage::Head | Stage::Logits)
    }

    /// Each row's error as a share of its size. A row that nearly cancels counts as of the usual size.
    fn errors(&self) -> impl Iterator<Item = (usize, f64)> {
        let usual = median(self.rows.iter().map(|row| row.size));
        self.rows.iter().map(move |row| match row.error {
            0.0 => (row.number, 0.0),
            error => (row.number, (error / row.size.max(usual)).min(f64::MAX)),
        })
    }

    /// The relative error of the median row.
    pub fn typical(&self) -> f64 {
        median(self.errors().map(|(_, error)| error))
    }

    /// The worst row, and its relative error, with `f64::MAX` for infinity.
    pub fn worst(&self) -> (usize, f64) {
        self.errors().fold((0, 0.0), |a, b| if b.1 > a.1 { b } else { a })
    }

    /// A row of logits in which one is off by `times` the others' error, and by `share` of itself.
    pub fn spike(&self, times: f64, share: f64) -> Option<usize> {
        let row = self.rows.iter().find(|row| row.spike[0] > times && row.spike[1] > share);
        row.filter(|_| self.is_logits()).map(|row| row.number)
    }
}

/// The arrays that both dumps have.
#[derive(Clone, Debug, Default)]
pub struct Gaps {
    /// By their places at position 0.
    stages: BTreeMap<Place, Gap>,
    pub(crate) others: Vec<Gap>,
}

impl Gaps {
    pub(crate) fn add(&mut self, place: Place, arrays: [&Array; 2], sides: [&[f32]; 2]) {
        let key = Place::new(0, place.layer().unwrap_or(0), place.stage());
        let new = || Gap::new(key.to_string().replacen("p0.", "", 1), place.stage(), arrays);
        self.stages.entry(key).or_insert_with(new).add(place.position(), sides);
    }

    /// In the order of the pass, as far as that is known.
    pub fn iter(&self) -> impl Iterator<Item = &Gap> {
        let stages = |are_last: bool| {
            self.stages.values().filter(move |gap| (gap.stage >= Stage::FinalNorm) == are_last)
        };
        stages(false).chain(&self.others).chain(stages(true))
    }

    /// `BF16` or `F16`, if some array has that type.
    pub fn narrowest_type(&self) -> Option<Dtype> {
        let is_used = |dtype: &Dtype| self.iter().any(|gap| gap.stored.contains(dtype));
        [Dtype::BF16, Dtype::F16].into_iter().find(is_used)
    }

    /// The same, if one side's values were widened from it. Only arrays that differ count, and most
    /// must show it, since a pass in fp32 has its checkpoint's narrow embeddings too.
    pub fn widened_from(&self) -> Option<Dtype> {
        let differing = Vec::from_iter(self.iter().filter(|gap| gap.worst().1 > 0.0));
        let shows = |kind: usize, side: usize| {
            2 * differing.iter().filter(|gap| gap.fits[side][kind]).count() > differing.len()
        };
        let kind = (0..2).find(|&kind| shows(kind, 0) || shows(kind, 1))?;
        Some([Dtype::BF16, Dtype::F16][kind])
    }
}
