//! How far an edit of one token spreads.

use std::collections::BTreeMap;

use samebits_decoder::{Place, Stage};
use samebits_dump::{Cell, Spread};
use samebits_protocol::{EngineKind, Forward};
use serde::Deserialize;

use crate::lab::Lab;
use crate::table::{Attempt, Row, reason, rounded, row};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Locality {
    /// Its prompt is the sequence.
    workload: String,
    position: usize,
    /// What to put there.
    token: u32,
}

impl Locality {
    pub fn run(&self, lab: &Lab) -> Attempt<Vec<Row>> {
        let workload = lab.workload(&self.workload)?;
        let mut edited = workload.prompt.clone();
        *edited.get_mut(self.position).ok_or("`position` is past the prompt's end")? = self.token;
        let records = |ids: &[u32]| {
            let mut request = Forward::new(&workload.folder, vec![ids.into()]);
            request.stages = samebits_checkpoint::stages()
                .iter()
                .copied()
                .filter(|stage| stage.in_cis2())
                .collect();
            let (mut decoder, mut records) = (EngineKind::default().decoder(), BTreeMap::new());
            let mut keep =
                |place: Place, values: &[f32]| _ = records.insert(place, values.to_vec());
            decoder.forward(&request, &mut keep).map_err(reason).map(|()| records)
        };
        let first = records(&workload.prompt)?;
        let spread = |other: &BTreeMap<Place, Vec<f32>>, wanted: &dyn Fn(Place) -> bool| {
            let mut spread = Spread::default();
            for (&place, values) in first.iter().filter(|(place, _)| wanted(**place)) {
                spread.add(place, values, &other[&place]);
            }
            spread
        };
        let counted = |row: Row, Cell { records, differing, worst_error, .. }| {
            let row = row.with("records", records).with("differing", differing);
            row.with("worst_relative_l2", rounded(worst_error))
        };

        let mut again = Cell::default();
        spread(&records(&workload.prompt)?, &|_| true)
            .positions()
            .for_each(|(_, cell)| again.merge(cell));
        let mut rows = vec![counted(row!("part": "unedited", "at": "all"), again)];
        let edited = records(&edited)?;
        for (position, cell) in spread(&edited, &|_| true).positions() {
            let part =
                ["before", "edit", "after"][(position.cmp(&self.position) as isize + 1) as usize];
            rows.push(counted(row!("part": part, "at": format!("position {position}")), cell));
        }
        let is_later_output =
            |place: Place| place.position() > self.position && place.stage() == Stage::ResidMlp;
        for (layer, _, cell) in spread(&edited, &is_later_output).stages() {
            let at = format!("output of layer {}", layer.unwrap_or(0));
            rows.push(counted(row!("part": "after", "at": at), cell));
        }
        Ok(rows)
    }
}
