//! Continuous batching: jobs join and leave between any two steps of the engine.
//!
//! By §X7, neither the batch nor the cut of a prompt changes a bit, so all choices here are about
//! speed and memory alone.
//!
//! An engine shows the logits inside a chunk for one sequence only. So prompts that are scored take
//! turns.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::Receiver;

use samebits_decoder::{Error, Sequences};

use crate::drafts::Drafts;
use crate::generation::Generation;
use crate::job::{Job, Order, Step, Steps};
use crate::model::Model;
use crate::prefixes::{Prefixes, Slot};

/// Tokens in one step. A longer prompt takes several, so that other replies keep flowing.
pub const TOKENS_IN_A_STEP: usize = 128;

/// A job's next steps. There is none while it is in its prompt, and with drafts there may be several.
type Progress = Vec<Result<Step, Error>>;

struct Running<'a> {
    generation: Generation<'a>,
    slot: Slot,
    steps: Steps,
    drafts: Option<Drafts>,
}

impl Running<'_> {
    /// The prompt's last token scores nothing in the prompt, so it is fed as any other job's is.
    fn is_scoring(&self) -> bool {
        let job = &self.generation.job;
        job.scores_prompt() && self.slot.fed.len() + 1 < job.prompt.ids.len()
    }

    /// What may be fed in one chunk.
    fn unfed(&self) -> &[u32] {
        let (Generation { job, tokens, .. }, fed) = (&self.generation, self.slot.fed.len());
        let prompt = &job.prompt.ids;
        match fed.checked_sub(prompt.len()) {
            Some(generated) => &tokens[generated..],
            None => &prompt[fed..prompt.len() - usize::from(self.is_scoring())],
        }
    }
}

/// The requests that have jobs to start.
struct Waiting<'a> {
    arrivals: &'a Receiver<Order>,
    orders: VecDeque<Order>,
}

impl Waiting<'_> {
    /// Requests take turns, so that a long list does not hold up the others.
    fn next(&mut self, may_block: bool) -> Option<(Job, Steps)> {
        loop {
            self.orders.extend(self.arrivals.try_iter());
            let wait = || may_block.then(|| self.arrivals.recv().ok()).flatten();
            let mut order = self.orders.pop_front().or_else(wait)?;
            if let Some(next) = order.next().filter(|(_, steps)| !steps.is_closed()) {
                self.orders.extend((order.len() > 0).then_some(order));
                return Some(next);
            }
        }
    }
}

/// Runs the jobs that arrive, and keeps in `count` the number of requests that have one running.
pub fn run(
    mut engine: Sequences,
    model: &Model,
    slots: usize,
    arrivals: &Receiver<Order>,
    count: &AtomicUsize,
) -> Result<(), Error> {
    let (mut running, mut prefixes) = (Vec::<Running>::new(), Prefixes::default());
    let mut waiting = Waiting { arrivals, orders: VecDeque::new() };
    let publish = |running: &[Running]| {
        let places = running.iter().map(|job| Arc::as_ptr(&job.steps.place));
        count.store(places.collect::<HashSet<_>>().len(), Relaxed);
    };
    loop {
        for abandoned in running.extract_if(.., |it| it.steps.is_closed()) {
            engine.free(abandoned.slot.sequence)?;
        }
        publish(&running);
        while running.len() < slots {
            let Some((job, steps)) = waiting.next(running.is_empty()) else { break };
            let slot = prefixes.take(&mut engine, &job, slots - running.len())?;
            let generation = Generation::new(model, engine.engine(), job, slot.fed.len());
            running.push(Running { generation, slot, steps, drafts: None });
            publish(&running);
        }
        if running.is_empty() {
            return Ok(());
        }

        let results = advance(&mut engine, &mut running)?;
        for (job, mut steps) in std::mem::take(&mut running).into_iter().zip(results) {
            let last = steps.pop_if(|step| !matches!(step, Ok(Step { end: None, .. })));
            steps.into_iter().flatten().for_each(|step| job.steps.send(step));
            match last {
                None => running.push(job),
                Some(Ok(mut step)) => {
                    let receipt = job.generation.receipt(engine.engine());
                    step.end.iter_mut().for_each(|end| end.receipt.clone_from(&receipt));
                    job.steps.end(Ok(step));
                    prefixes.keep(job.slot);
                }
                Some(Err(error)) => {
                    job.steps.end(Err(error));
                    engine.free(job.slot.sequence)?;
                }
            }
        }
    }
}

/// One pass of the engine.
fn advance(engine: &mut Sequences, running: &mut [Running]) -> Result<Vec<Progress>, Error> {
    match running {
        [Running { generation, slot, drafts, .. }] if !generation.tokens.is_empty() => {
            let drafts = drafts.get_or_insert_with(|| Drafts::new(generation));
            if let Some(steps) = drafts.try_some(engine, generation, slot)? {
                return Ok(vec![steps]);
            }
        }
        // The times of a batch say nothing of what a guess costs.
        _ => running.iter_mut().for_each(|job| job.drafts = None),
    }
    let fed = feed(engine, running);
    Ok(fed.unwrap_or_else(|error| running.iter().map(|_| vec![Err(error.clone())]).collect()))
}

/// Each job's chunk. That of a job that waits for its turn to be scored is empty.
fn chunks(running: &[Running], scorer: Option<usize>) -> Vec<Vec<u32>> {
    let takes_part = |at: usize| Some(at) == scorer || !running[at].is_scoring();
    // Every other job gets one token, and the prompts share what is left, the oldest first.
    let fed_jobs = (0..running.len()).filter(|&at| takes_part(at)).count();
    let mut spare = TOKENS_IN_A_STEP.saturating_sub(fed_jobs);
    let chunk = |(at, job): (usize, &Running)| {
        if !takes_part(at) {
            return Vec::new();
        }
        let more = spare.min(job.unfed().len() - 1);
        spare -= more;
        job.unfed()[..=more].to_vec()
    };
    running.iter().enumerate().map(chunk).collect()
}

/// Feeds one batch, in which the oldest job that is scoring its prompt is watched.
fn feed(engine: &mut Sequences, running: &mut [Running]) -> Result<Vec<Progress>, Error> {
    let scorer = running.iter().position(Running::is_scoring);
    let chunks = chunks(running, scorer);
    let (mut batch, mut watcher) = (Vec::new(), None);
    for (at, (Running { generation, slot, .. }, chunk)) in
        running.iter_mut().zip(&chunks).enumerate()
    {
        if Some(at) == scorer {
            watcher = Some((&slot.sequence, generation.prompt_scores.watch(&generation.job)));
        }
        if !chunk.is_empty() {
            batch.push((&slot.sequence, &chunk[..]));
        }
    }
    let logits = match watcher {
        Some((watched, mut watcher)) => engine.feed_watched(&batch, watched, &mut watcher)?,
        None => engine.feed(&batch)?,
    };
    let mut logits = logits.into_iter();
    let step = |(job, chunk): (&mut Running, &Vec<u32>)| {
        let logits = chunk.first().and_then(|_| logits.next())?;
        job.slot.fed.extend(chunk);
        job.unfed().is_empty().then(|| job.generation.step(logits))
    };
    Ok(running.iter_mut().zip(&chunks).map(step).map(Vec::from_iter).collect())
}
