//! What `samebits probe` reads from some decoders.

use samebits_suite::{Options, fingerprint};
use serde::Deserialize;
use serde_json::json;

use super::inputs::Player;
use crate::lab::Lab;
use crate::table::{Attempt, Row, reason, row};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fingerprints {
    decoders: Vec<Player>,
    /// Read only so many log-probabilities.
    top_logprobs: Option<usize>,
}

impl Fingerprints {
    pub fn run(&self, lab: &Lab) -> Vec<Row> {
        let label = |player: &Player| row!("decoder": &*player.name);
        lab.several_each(&self.decoders, label, |player| self.read(lab, player))
    }

    fn read(&self, lab: &Lab, player: &Player) -> Attempt<Vec<Row>> {
        let read = fingerprint(player.start(lab)?, &Options::default(), self.top_logprobs, &|_| ());
        let read = read.map_err(reason)?;
        let lines = read.lines.into_iter().map(|line| {
            row!("topic": line.topic, "found": line.found, "asked": line.asked, "agreement": json!(line.agreement))
        });
        let version = row!("topic": "version", "found": format!("{}, {}", read.decoder.name, read.decoder.precision));
        let bits = read.bits.map(|bits| row!("topic": "bits", "found": bits));
        let sums = read.sums.map(|order| row!("topic": "sums", "found": order));
        Ok([version].into_iter().chain(lines).chain(bits).chain(sums).collect())
    }
}
