//! The requests of a scenario.

use super::recipe::Recipe;
use super::weights::BLANK_TOKEN;
use crate::vectors::Detours;
use crate::vectors::random::Random;

pub type Chunks = Vec<Vec<u32>>;

/// Lower ids are the blank token and the config's special ones.
pub const FIRST_PLAIN_ID: u32 = 3;
/// Of a longer sequence, only so many tokens at each end are not blank.
const AT_EACH_END: usize = 8;

/// Which model an earlier request goes to.
#[derive(Clone, Debug)]
pub enum EarlierModel {
    Same,
    /// One of the same sizes, with other weights and another theta.
    Alike,
    Other(Box<Recipe>),
}

#[derive(Clone, Debug, Default)]
pub struct Schedule {
    /// A request that goes first. Its answer is not judged.
    pub earlier: Option<(EarlierModel, Chunks)>,
    /// Several are a batch.
    pub sequences: Vec<Chunks>,
    /// Only a lone sequence of several chunks has any.
    pub detours: Option<Detours>,
}

pub fn length(chunks: &Chunks) -> usize {
    chunks.iter().map(Vec::len).sum()
}

/// Takes tokens from its middle or adds some there, since the ends tend to matter.
pub fn resize(chunk: &mut Vec<u32>, len: usize) {
    let old = chunk.len();
    if len <= old {
        chunk.drain(len / 2..old - len.div_ceil(2));
    } else {
        let new = |at: usize| {
            if old > 2 * AT_EACH_END { BLANK_TOKEN } else { FIRST_PLAIN_ID + at as u32 % 5 }
        };
        chunk.splice(old / 2..old / 2, (old..len).map(new));
    }
}

impl Schedule {
    pub fn of(chunks: Chunks) -> Schedule {
        Schedule { sequences: vec![chunks], ..Schedule::default() }
    }

    /// The length of its longest sequence.
    pub fn positions(&self) -> usize {
        self.sequences.iter().map(length).max().unwrap_or(0)
    }

    /// How many tokens a detour adds to that, at most.
    pub fn beyond(&self) -> usize {
        self.detours.map_or(0, |it| it.tokens)
    }

    pub fn drop_idle_detours(&mut self) {
        self.detours.take_if(|_| !matches!(&self.sequences[..], [only] if only.len() > 1));
    }

    /// Every sequence that goes to the scenario's model, or to one like it.
    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Chunks> {
        let earlier = self.earlier.as_mut().filter(|it| !matches!(it.0, EarlierModel::Other(_)));
        self.sequences.iter_mut().chain(earlier.map(|it| &mut it.1))
    }

    /// Gives it other ids, among which neighbours differ. A long sequence is blank in the middle.
    pub fn draw_ids(&mut self, seed: u32, vocab: usize) {
        let count = (vocab as u32).saturating_sub(FIRST_PLAIN_ID).clamp(1, 150);
        for (index, chunks) in self.all_mut().enumerate() {
            let (mut random, len, mut last) =
                (Random::new(&format!("{seed}/{index}")), length(chunks), 0);
            for (at, id) in chunks.iter_mut().flatten().enumerate() {
                last = (last + 1 + random.below(count - 1)) % count;
                let is_inside =
                    at >= AT_EACH_END && at + AT_EACH_END < len && len > 5 * AT_EACH_END;
                *id = if is_inside { BLANK_TOKEN } else { (FIRST_PLAIN_ID + last) % vocab as u32 };
            }
        }
    }

    /// Moves the ids that a smaller vocabulary lacks. They keep their distance from its end.
    pub fn fit_ids(&mut self, [old, new]: [u32; 2]) {
        for id in self.all_mut().flatten().flatten().filter(|id| **id >= new) {
            *id = new - 1 - old.saturating_sub(*id + 1) % new.saturating_sub(FIRST_PLAIN_ID).max(1);
        }
    }

    /// Engines pad a batch on the left, so only first chunks may differ in length. A sequence may end early.
    pub fn pads_only_prompts(&self) -> bool {
        let steps = self.sequences.iter().map(Vec::len).max().unwrap_or(0);
        (1..steps).all(|step| {
            let mut lengths = self.sequences.iter().filter_map(|it| it.get(step)).map(Vec::len);
            lengths.next().is_none_or(|first| lengths.all(|it| it == first))
        })
    }

    /// Such as "chunks of 3 and 1 tokens".
    pub fn in_words(&self) -> String {
        let lengths = |chunks: &Chunks| {
            Vec::from_iter(chunks.iter().map(|it| it.len().to_string())).join(" + ")
        };
        let all = Vec::from_iter(self.sequences.iter().map(lengths)).join(" beside ");
        let after =
            self.earlier.as_ref().map(|it| format!(", after a request of {}", lengths(&it.1)));
        let detours = self.detours.map(|it| {
            let within = if it.within_a_call { " within a call" } else { "" };
            format!(", with a {:?} over {}{within}", it.kind, it.tokens).to_lowercase()
        });
        let more = String::from_iter(detours.into_iter().chain(after));
        format!("{all} token{}{more}", if all == "1" { "" } else { "s" })
    }
}
