//! Drafts, for a job that has the engine to itself. In a batch the weights are shared already, and a
//! guess would only take another job's time.

use samebits_decoder::{Decoding, Error, Sequences};
use samebits_fast::{Drafter, EachLogits, drafted_chunk};

use crate::generation::Generation;
use crate::job::Step;
use crate::prefixes::Slot;

/// What has been learnt of a job's text, and of the cost of a guess.
pub struct Drafts(Drafter<'static>);

impl Drafts {
    pub fn new(Generation { job, .. }: &Generation) -> Drafts {
        Drafts(Drafter::new(None, job.prompt.ids.len(), &Decoding::greedy(job.max_tokens)))
    }

    /// Feeds the job's latest token with some guesses, and returns a step for each token that this gives.
    /// `None` if no guess is likely to pay.
    pub fn try_some(
        &mut self,
        engine: &mut Sequences,
        generation: &mut Generation,
        slot: &mut Slot,
    ) -> Result<Option<Vec<Result<Step, Error>>>, Error> {
        let text = [&generation.job.prompt.ids[..], &generation.tokens].concat();
        let left = generation.job.max_tokens - generation.tokens.len();
        let chunk = drafted_chunk(engine.engine().config(), &text, self.0.draft(&text), left);
        if chunk.len() == 1 {
            return Ok(None);
        }
        let (fed, sequence) = (slot.fed.len(), &slot.sequence);
        let lengths = slot.saved.iter().copied().chain(fed + 1..fed + chunk.len());
        engine.save(sequence, &Vec::from_iter(lengths))?;

        let (mut steps, mut follows_the_text) = (Vec::new(), true);
        let mut see = EachLogits(|logits: &[f32]| {
            if follows_the_text {
                let step = generation.step(logits);
                follows_the_text = matches!(step, Ok(Step { end: None, .. }))
                    && generation.tokens.last() == chunk.get(steps.len() + 1);
                steps.push(step);
            }
        });
        if let Err(error) = engine.feed_watched(&[(sequence, &chunk)], sequence, &mut see) {
            return Ok(Some(vec![Err(error)]));
        }
        slot.fed.extend(&chunk[..steps.len()]);
        engine.truncate(sequence, slot.fed.len())?;
        engine.save(sequence, &slot.saved)?;
        Ok(Some(steps))
    }
}
