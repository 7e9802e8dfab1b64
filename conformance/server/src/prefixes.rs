//! The sequences of finished jobs, kept so that a later prompt need not be computed again.

use std::collections::VecDeque;

use samebits_decoder::{Error, Sequence, Sequences};

/// Reusing a sequence cuts off the rest of it. That is worth it for this many tokens, or for half of
/// a prompt.
const WORTHWHILE_TOKENS: usize = 16;

/// A sequence, with the tokens that it has been fed.
pub struct Slot {
    pub sequence: Sequence,
    pub fed: Vec<u32>,
    salt: String,
}

/// The slots that no job has, the least recently used first.
#[derive(Default)]
pub struct Prefixes(VecDeque<Slot>);

impl Prefixes {
    pub fn keep(&mut self, slot: Slot) {
        self.0.push_back(slot);
    }

    /// A slot that has been fed as much of `prompt` as can be had, but never its last token, whose
    /// logits are needed. At most `free` slots exist beside the running ones, this one included.
    pub fn take(
        &mut self,
        engine: &mut Sequences,
        (prompt, salt): (&[u32], &str),
        free: usize,
    ) -> Result<Slot, Error> {
        let shared = |slot: &Slot| {
            let pairs = slot.fed.iter().zip(&prompt[..prompt.len() - 1]);
            let shared = pairs.take_while(|(fed, wanted)| fed == wanted).count();
            // Without a salt the slot may be a stranger's, and the time or the count of a partial
            // hit would let their prompt be guessed token by token.
            if salt.is_empty() && shared < slot.fed.len() { 0 } else { shared }
        };
        let candidates = self.0.iter().enumerate().filter(|(_, slot)| slot.salt == salt);
        let best = candidates.map(|(index, slot)| (shared(slot), index)).max();
        let best =
            best.filter(|&(shared, _)| shared >= WORTHWHILE_TOKENS.min(prompt.len().div_ceil(2)));
        let oldest = (self.0.len() >= free).then_some((0, 0));
        let reused = best.or(oldest).and_then(|(kept, index)| Some((kept, self.0.remove(index)?)));
        let Some((kept, mut slot)) = reused else {
            return Ok(Slot { sequence: engine.open(), fed: Vec::new(), salt: salt.into() });
        };
        engine.truncate(&slot.sequence, kept)?;
        slot.fed.truncate(kept);
        Ok(Slot { salt: salt.into(), ..slot })
    }
}
