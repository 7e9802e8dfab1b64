//! The sequences of finished jobs, kept so that a later prompt need not be computed again.

use std::collections::VecDeque;

use samebits_decoder::{Error, Sequence, Sequences};

use crate::job::Job;

/// Reusing a sequence copies it, or cuts off the rest of it. That is worth it for this many tokens, or
/// for half of a prompt.
const WORTHWHILE_TOKENS: usize = 16;
/// A carried state is saved at so many lengths of a prompt. Each takes memory, and a later prompt
/// computes again what lies past the nearest.
const SAVED_LENGTHS: usize = 8;

/// A sequence, with the tokens that it has been fed.
pub struct Slot {
    pub sequence: Sequence,
    pub fed: Vec<u32>,
    /// The lengths at which its state is saved for later prompts.
    pub saved: Vec<usize>,
    salt: String,
}

/// The slots that no job has, the least recently used first.
#[derive(Default)]
pub struct Prefixes(VecDeque<Slot>);

impl Prefixes {
    pub fn keep(&mut self, slot: Slot) {
        self.0.push_back(slot);
    }

    /// A slot that has been fed as much of the job's prompt as can be had, but no token whose logits
    /// are needed. At most `free` slots exist beside the running ones, this one included.
    pub fn take(&mut self, engine: &mut Sequences, job: &Job, free: usize) -> Result<Slot, Error> {
        let (prompt, salt) = (&job.prompt.ids[..], &job.settings.cache_salt[..]);
        let reusable = if job.scores_prompt() { &[] } else { &prompt[..prompt.len() - 1] };
        let shared = |slot: &Slot| {
            let pairs = slot.fed.iter().zip(reusable);
            let shared = pairs.take_while(|(fed, wanted)| fed == wanted).count();
            // Without a salt the slot may be a stranger's, and the time or the count of a partial
            // hit would let their prompt be guessed token by token.
            let allowed = if salt.is_empty() && shared < slot.fed.len() { 0 } else { shared };
            engine.restorable(&slot.sequence, allowed).unwrap_or(0)
        };
        let candidates = self.0.iter().enumerate().filter(|(_, slot)| slot.salt == salt);
        let best = candidates.map(|(index, slot)| (shared(slot), index)).max();
        let best =
            best.filter(|&(shared, _)| shared >= WORTHWHILE_TOKENS.min(prompt.len().div_ceil(2)));
        let has_room = self.0.len() < free;
        let reused = match best.or((!has_room).then_some((0, 0))) {
            // The rest of the original stays, for whoever goes on from it.
            Some((kept, index)) if has_room && kept < self.0[index].fed.len() => {
                Some((engine.fork(&self.0[index].sequence)?, kept))
            }
            Some((kept, index)) => self.0.remove(index).map(|slot| (slot.sequence, kept)),
            None => None,
        };
        let (sequence, kept) = reused.unwrap_or_else(|| (engine.open(), 0));
        engine.truncate(&sequence, kept)?;
        let (last, apart) = (prompt.len() - 1, prompt.len().div_ceil(SAVED_LENGTHS));
        let lengths = (0..last).step_by(apart.next_power_of_two()).chain([last]);
        let saved = Vec::from_iter(lengths.filter(|_| !salt.is_empty()));
        engine.save(&sequence, &saved)?;
        engine.expect_length(&sequence, prompt.len())?;
        Ok(Slot { sequence, fed: prompt[..kept].into(), saved, salt: salt.into() })
    }
}
