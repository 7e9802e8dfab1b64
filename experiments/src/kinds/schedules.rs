//! One sequence under many schedules: thread counts, prefill chunks and batch sizes.

use samebits_decoder::{Digest, Place, Stage};
use samebits_protocol::{Answer, Batch, Decoder, Forward};
use serde::Deserialize;

use super::inputs::Player;
use crate::lab::Lab;
use crate::table::{Attempt, Row, reason, row};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Schedules {
    /// Its prompt is the sequence.
    workload: String,
    decoders: Vec<Player>,
    /// Each of these with each size of chunk.
    threads: Vec<u8>,
    chunks: Vec<std::num::NonZeroU16>,
    /// The sequence is the first of so many, the others being its tails.
    batches: Vec<std::num::NonZeroU8>,
}

enum Schedule {
    Alone { threads: usize, chunk: usize },
    Batched(usize),
}

impl Schedules {
    pub fn run(&self, lab: &Lab) -> Attempt<Vec<Row>> {
        let workload = lab.workload(&self.workload)?;
        let (model, ids) = (&workload.folder, &workload.prompt);
        let alone = self.threads.iter().flat_map(|&threads| {
            let with = move |chunk: usize| Schedule::Alone { threads: threads.into(), chunk };
            self.chunks.iter().map(move |chunk| with(chunk.get().into()))
        });
        let batched = self.batches.iter().map(|size| Schedule::Batched(size.get().into()));
        let schedules: Vec<Schedule> = alone.chain(batched).collect();

        let last_logits = |decoder: &mut dyn Decoder, schedule: &Schedule| -> Answer<_> {
            let (last, mut hash) = (Place::new(ids.len() - 1, 0, Stage::Logits), None);
            let mut record = |sequence: usize, place: Place, values: &[f32]| {
                if (sequence, place) == (0, last) {
                    hash = Some(Digest::of_floats(values).to_string());
                }
            };
            match *schedule {
                Schedule::Alone { threads, chunk } => {
                    let mut request =
                        Forward::new(model, ids.chunks(chunk).map(Vec::from).collect());
                    request.threads = Some(threads);
                    decoder.forward(&request, &mut |place, values| record(0, place, values))?;
                }
                Schedule::Batched(size) => {
                    let tails = (0..size).map(|index| vec![ids[index % ids.len()..].to_vec()]);
                    decoder.batch(&Batch::new(model, tails.collect()), &mut record)?;
                }
            }
            Ok(hash)
        };

        let mut rows = Vec::new();
        for player in &self.decoders {
            let decoder = std::cell::RefCell::new(player.start(lab));
            let label = |schedule: &Schedule| {
                let schedule = match schedule {
                    Schedule::Alone { threads, chunk } => {
                        format!("threads {threads}, chunks of {chunk}")
                    }
                    Schedule::Batched(size) => format!("batch of {size}"),
                };
                row!("decoder": &*player.name, "schedule": schedule)
            };
            rows.extend(lab.each(&schedules, label, |schedule| {
                let mut decoder = decoder.borrow_mut();
                let decoder = decoder.as_mut().map_err(|why| why.clone())?;
                let hash = last_logits(&mut **decoder, schedule).map_err(reason)?;
                let hash = hash.ok_or("the decoder gave no logits for the last position")?;
                Ok(row!("logits_sha256": hash, "version": decoder.hello().map_err(reason)?.name))
            }));
        }
        Ok(rows)
    }
}
