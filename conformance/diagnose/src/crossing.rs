//! Judging an array that goes into or out of a module, against a reference that is not ours.

use std::ops::Range;

use samebits_protocol::Precision;
use serde::Deserialize;

use crate::deviation::{Judgement, Tally};
use crate::rounding::{Format, Rounding};

/// Fewer values than this show too little of their noise, so such rows are judged as one.
const NARROWEST_ROW: usize = 16;

/// One array at a module's edge, with a row for each position.
#[derive(Deserialize)]
pub struct Crossing {
    /// The module that made it, which for an input is the caller.
    pub maker: String,
    pub name: String,
    pub positions: Range<usize>,
    pub width: usize,
    /// Whether it has indices or a mask, which no precision rounds.
    pub is_whole: bool,
    /// The positions at which a choice between experts could go either way.
    pub near_ties: Vec<usize>,
    /// The reference's array, the port's, and then that of each run in the port's precision.
    #[serde(skip)]
    pub values: Vec<f32>,
}

impl Crossing {
    /// Also says how many rows were left out, since a near-tie went the other way in them.
    pub fn judge(&self, precision: Precision) -> (Judgement, usize) {
        let format = Format::of(precision);
        let is_rerouted = |&position: &usize| {
            self.near_ties.contains(&position) && {
                let alone = self.judge_rows(&[position], format);
                alone.share > 1.0 || alone.too_noisy.is_some()
            }
        };
        let (rerouted, kept): (Vec<_>, Vec<_>) = self.positions.clone().partition(is_rerouted);
        (self.judge_rows(&kept, format), rerouted.len())
    }

    /// Side 0 is the reference's, and 1 the port's.
    fn row(&self, side: usize, position: usize) -> &[f32] {
        let row = side * self.positions.len() + position - self.positions.start;
        &self.values[row * self.width..][..self.width]
    }

    fn judge_whole_numbers(&self, positions: &[usize]) -> Judgement {
        let mut judgement = Judgement::default();
        for &at in positions {
            let mut pairs = self.row(0, at).iter().zip(self.row(1, at)).enumerate();
            if let Some((index, (ours, theirs))) = pairs.find(|(_, (a, b))| a != b) {
                judgement.weigh(f64::INFINITY, 1.0, || {
                    format!("p{at}.{}[{index}] should be {ours}, and is {theirs}", self.name)
                });
            }
        }
        judgement
    }

    fn judge_rows(&self, positions: &[usize], format: Format) -> Judgement {
        if self.is_whole {
            return self.judge_whole_numbers(positions);
        }
        let mut tally = Tally::default();
        let together = if self.width < NARROWEST_ROW { positions.len().max(1) } else { 1 };
        for rows in positions.chunks(together) {
            let mut sides =
                (0..self.values.len() / (self.positions.len() * self.width)).map(|side| {
                    Vec::from_iter(rows.iter().flat_map(|&at| self.row(side, at)).copied())
                });
            let (Some(ours), Some(theirs)) = (sides.next(), sides.next()) else { continue };
            // A port may round what the reference keeps wide, or happens to get exactly.
            let blurred = |(run, seed): (Vec<f32>, u64)| {
                let blur =
                    |x: f32| if x.is_finite() { Rounding { format, seed }.blur(x) } else { x };
                run.into_iter().map(blur).collect()
            };
            let runs = Vec::from_iter(sides.zip(1..).map(blurred));
            let name = match rows {
                [position] => format!("p{position}.{}", self.name),
                _ => self.name.clone(),
            };
            tally.add_named((&name, self.name == "logits"), (&ours, &theirs), &runs, format);
        }
        tally.finish(&self.name)
    }
}
