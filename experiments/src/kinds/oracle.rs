//! Outside decoders, fed our tokens, against our dump.

use samebits_dump::Writer;
use samebits_protocol::Forward;
use serde::Deserialize;

use super::inputs::{Ours, Player};
use crate::lab::Lab;
use crate::table::{Attempt, Row, reason, row};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Oracle {
    workload: String,
    decoders: Vec<Player>,
}

impl Oracle {
    pub fn run(&self, lab: &Lab) -> Attempt<Vec<Row>> {
        let workload = lab.workload(&self.workload)?;
        let ours = Ours::decode(&workload, lab)?;
        let fed = ours.tokens[..ours.tokens.len() - 1].iter().map(|&token| vec![token]);
        let chunks = [workload.prompt.clone()].into_iter().chain(fed).collect();
        let mut request = Forward::new(&workload.folder, chunks);
        request.stages =
            samebits_checkpoint::stages().iter().copied().filter(|stage| stage.in_cis2()).collect();

        let label = |player: &Player| row!("decoder": &*player.name, "workload": &*self.workload);
        Ok(lab.each(&self.decoders, label, |player| {
            let (mut decoder, path) = (player.start(lab)?, ours.dump.with_file_name("theirs.bin"));
            let mut writer = Writer::scratch(&path).map_err(reason)?;
            decoder
                .forward(&request, &mut |place, values| writer.record(place, values))
                .map_err(|failure| format!("{failure}\n{}", decoder.take_log()))?;
            writer.finish().map_err(reason)?;
            Ok(row!("version": decoder.hello().map_err(reason)?.name).and(ours.compare(&path)))
        }))
    }
}
