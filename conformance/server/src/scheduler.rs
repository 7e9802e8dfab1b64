//! Continuous batching: jobs join and leave between any two steps of the engine.
//!
//! By §X7, neither the batch nor the cut of a prompt changes a bit, so all choices here are about
//! speed and memory alone.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::Receiver;

use samebits_decoder::{Error, Sequences};

use crate::generation::Generation;
use crate::job::{Job, Step, Steps};
use crate::model::Model;
use crate::prefixes::{Prefixes, Slot};

/// Tokens in one step. A longer prompt takes several, so that other replies keep flowing.
pub const TOKENS_IN_A_STEP: usize = 128;

struct Running<'a> {
    generation: Generation<'a>,
    slot: Slot,
    steps: Steps,
}

impl Running<'_> {
    fn unfed(&self) -> &[u32] {
        let (Generation { job, tokens, .. }, fed) = (&self.generation, self.slot.fed.len());
        match fed.checked_sub(job.prompt.len()) {
            Some(generated) => &tokens[generated..],
            None => &job.prompt[fed..],
        }
    }
}

/// Runs the jobs in `queue`, first come first served, and keeps their number in `count`.
pub fn run(
    mut engine: Sequences,
    model: &Model,
    slots: usize,
    queue: &Receiver<(Job, Steps)>,
    count: &AtomicUsize,
) -> Result<(), Error> {
    let (mut running, mut prefixes) = (Vec::<Running>::new(), Prefixes::default());
    loop {
        for abandoned in running.extract_if(.., |it| it.steps.is_closed()) {
            engine.free(abandoned.slot.sequence)?;
        }
        count.store(running.len(), Relaxed);
        while running.len() < slots {
            let next = if running.is_empty() { queue.recv().ok() } else { queue.try_recv().ok() };
            let Some((job, steps)) = next else { break };
            if !steps.is_closed() {
                let wanted = (&job.prompt[..], &job.cache_salt[..]);
                let slot = prefixes.take(&mut engine, wanted, slots - running.len())?;
                engine.expect_length(&slot.sequence, job.prompt.len())?;
                let generation = Generation::new(model, engine.engine(), job, slot.fed.len());
                running.push(Running { generation, slot, steps });
                count.store(running.len(), Relaxed);
            }
        }
        if running.is_empty() {
            return Ok(());
        }

        let results = advance(&mut engine, &mut running);
        for (job, result) in std::mem::take(&mut running).into_iter().zip(results) {
            match result {
                None => running.push(job),
                Some(Ok(mut step @ Step { end: Some(_), .. })) => {
                    let receipt = job.generation.receipt(engine.engine());
                    step.end.iter_mut().for_each(|end| end.receipt.clone_from(&receipt));
                    job.steps.end(Ok(step));
                    prefixes.keep(job.slot);
                }
                Some(Ok(step)) => {
                    job.steps.send(step);
                    running.push(job);
                }
                Some(Err(error)) => {
                    job.steps.end(Err(error));
                    engine.free(job.slot.sequence)?;
                }
            }
        }
    }
}

/// Feeds one batch. Returns each job's next token, unless it is still in its prompt.
fn advance(engine: &mut Sequences, running: &mut [Running]) -> Vec<Option<Result<Step, Error>>> {
    // Every job gets one token, and the prompts share what is left, the oldest first.
    let mut spare = TOKENS_IN_A_STEP.saturating_sub(running.len());
    let chunk = |job: &Running| {
        let more = spare.min(job.unfed().len() - 1);
        spare -= more;
        job.unfed()[..=more].to_vec()
    };
    let chunks: Vec<Vec<u32>> = running.iter().map(chunk).collect();
    let batch = running.iter().zip(&chunks).map(|(job, chunk)| (&job.slot.sequence, &chunk[..]));
    let logits = match engine.feed(&Vec::from_iter(batch)) {
        Ok(logits) => logits,
        Err(error) => return running.iter().map(|_| Some(Err(error.clone()))).collect(),
    };
    let step = |((job, chunk), logits): ((&mut Running, Vec<u32>), &[f32])| {
        job.slot.fed.extend(chunk);
        job.unfed().is_empty().then(|| job.generation.step(logits))
    };
    running.iter_mut().zip(chunks).zip(logits).map(step).collect()
}
