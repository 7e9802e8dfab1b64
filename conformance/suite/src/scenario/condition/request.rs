//! Conditions on the requests.

use samebits_protocol::DetourKind;

use crate::scenario::{
    Chunks as Sequence, EarlierModel, FIRST_PLAIN_ID, Scenario, Schedule, length, resize,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RequestCondition {
    Earlier,
    /// The earlier request is to another model.
    OtherModel,
    /// At least so many sequences at once.
    Batch(usize),
    /// Their prompts differ in length.
    Ragged,
    /// At least so many chunks.
    Chunks(usize),
    /// A later chunk of one token.
    Step,
    /// A later chunk of at least so many.
    LaterChunk(usize),
    /// Any chunk of at least so many.
    LongChunk(usize),
    /// A first chunk of one token.
    LoneToken,
    /// At least so many in all.
    Tokens(usize),
    /// A chunk ends after so many, and one more would do no harm.
    EndsAt(usize),
    Detour(DetourKind),
    /// Of more than one token.
    LongDetour,
    /// A rewind goes back into the midst of a call.
    WithinACall,
    /// Its own ids, and not others.
    Ids,
}

use RequestCondition::*;

/// Joins each chunk that `joins` picks to the one before it.
fn join(chunks: &mut Sequence, joins: impl Fn(usize, &[u32]) -> bool) {
    for at in (1..chunks.len()).rev() {
        if joins(at, &chunks[at]) {
            let chunk = chunks.remove(at);
            chunks[at - 1].extend(chunk);
        }
    }
}

/// Cuts the chunks from `first` on into pieces of fewer than `len` tokens.
fn cut(chunks: &mut Sequence, first: usize, len: usize) {
    let rest = chunks.split_off(first.min(chunks.len()));
    chunks.extend(rest.iter().flat_map(|it| it.chunks(len.max(2) - 1)).map(Vec::from));
}

/// Takes tokens from the longest chunk, and then drops the first ones, until `len` are left.
fn shorten(chunks: &mut Sequence, len: usize) {
    while let extra @ 1.. = length(chunks).saturating_sub(len) {
        let Some(longest) =
            chunks.iter_mut().filter(|it| !it.is_empty()).rev().max_by_key(|it| it.len())
        else {
            return;
        };
        resize(longest, longest.len().saturating_sub(extra).max(usize::from(longest.len() > 1)));
    }
}

impl RequestCondition {
    pub fn of_detours(schedule: &Schedule) -> Vec<RequestCondition> {
        let all = schedule.detours.iter().flat_map(|it| [Detour(it.kind), LongDetour, WithinACall]);
        all.filter(|it| it.holds(schedule)).collect()
    }

    /// Those that describe a schedule, with its own numbers.
    pub fn all_of(schedule: &Schedule) -> Vec<RequestCondition> {
        let Some(longest) = schedule.sequences.iter().max_by_key(|it| length(it)) else {
            return Vec::new();
        };
        let (count, len) = (longest.len(), length(longest));
        let later = longest[1..].iter().map(Vec::len).max().unwrap_or(0);
        let sized =
            [Batch(schedule.sequences.len()), Chunks(count), LaterChunk(later), Tokens(len)];
        let sized = sized
            .into_iter()
            .filter(|it| !matches!(it, Batch(..2) | Chunks(..2) | LaterChunk(..2) | Tokens(..2)));
        let mut all =
            Vec::from_iter([Earlier, OtherModel].into_iter().chain(sized).chain([Ragged, Step]));
        all.extend((count == 1).then_some(if len == 1 { LoneToken } else { LongChunk(len) }));
        all.extend((len > 1).then_some(EndsAt(len)));
        all.extend(RequestCondition::of_detours(schedule));
        all.retain(|it| it.holds(schedule));
        all
    }

    pub(super) fn holds(self, schedule: &Schedule) -> bool {
        let all = &schedule.sequences;
        let any = |test: &dyn Fn(&Sequence) -> bool| all.iter().any(test);
        match self {
            Earlier => schedule.earlier.is_some(),
            OtherModel => schedule.earlier.iter().any(|it| !matches!(it.0, EarlierModel::Same)),
            Batch(count) => all.len() >= count,
            Ragged => any(&|it| it[0].len() != all[0][0].len()),
            Chunks(count) => any(&|it| it.len() >= count),
            Step => any(&|it| it[1..].iter().any(|it| it.len() == 1)),
            LaterChunk(len) => any(&|it| it[1..].iter().any(|it| it.len() >= len)),
            LongChunk(len) => any(&|it| it.iter().any(|it| it.len() >= len)),
            LoneToken => any(&|it| it.iter().any(|it| it.len() == 1)),
            Tokens(len) => schedule.positions() >= len,
            EndsAt(len) => any(&|it| (1..=it.len()).any(|end| length(&it[..end].into()) == len)),
            Detour(kind) => schedule.detours.is_some_and(|it| it.kind == kind),
            LongDetour => schedule.beyond() > 1,
            WithinACall => schedule.detours.is_some_and(|it| it.within_a_call),
            Ids => true,
        }
    }

    pub(super) fn without(self, scenario: &Scenario) -> Vec<Scenario> {
        let (all, longest) = (&scenario.schedule.sequences, scenario.schedule.positions());
        let grow = |chunk: &mut Vec<u32>| {
            chunk.insert(0, FIRST_PLAIN_ID + u32::from(chunk[0] == FIRST_PLAIN_ID))
        };
        vec![match self {
            Earlier => scenario.with_requests(|it| it.earlier = None),
            OtherModel => scenario
                .with_requests(|it| it.earlier.iter_mut().for_each(|it| it.0 = EarlierModel::Same)),
            Batch(count) => {
                let from = |first| {
                    scenario.with_requests(|it| it.sequences = all[first..][..count - 1].into())
                };
                let fewer = (0..=all.len().saturating_sub(count - 1))
                    .filter(|_| all.len() >= count)
                    .map(from);
                // It may only be the number of tokens in one call that counts.
                let joined = |it: &mut Schedule| {
                    it.sequences.truncate(1);
                    it.sequences[0][0] = all.iter().flat_map(|it| it[0].clone()).collect();
                };
                return fewer.chain((count == 2).then(|| scenario.with_requests(joined))).collect();
            }
            Ragged => {
                let widest = all.iter().map(|it| it[0].len()).max().unwrap_or(1);
                scenario.with_chunks(|it| resize(&mut it[0], widest))
            }
            Chunks(count) => scenario.with_chunks(|it| {
                let joined = it.len().saturating_sub(count - 1);
                join(it, |at, _| at <= joined)
            }),

            LaterChunk(len) => scenario.with_chunks(|it| cut(it, 1, len)),
            LongChunk(len) => scenario.with_chunks(|it| cut(it, 0, len)),
            Step | LoneToken => {
                scenario.with_chunks(|it| it.iter_mut().filter(|it| it.len() == 1).for_each(grow))
            }
            Tokens(len) => scenario.with_chunks(|it| shorten(it, len.min(longest) - 1)),
            EndsAt(_) => scenario.with_chunks(|it| grow(&mut it[0])),
            Detour(_) => scenario.with_requests(|it| it.detours = None),
            LongDetour => {
                scenario.with_requests(|it| it.detours.iter_mut().for_each(|it| it.tokens = 1))
            }
            WithinACall => scenario
                .with_requests(|it| it.detours.iter_mut().for_each(|it| it.within_a_call = false)),
            Ids => return (0..3).map(|seed| scenario.with_ids(seed)).collect(),
        }]
    }

    pub(super) fn in_words(self, schedule: &Schedule) -> String {
        match self {
            Earlier => "an earlier request to the same process".into(),
            OtherModel => "another model in that request".into(),
            Batch(count) => format!("a batch of at least {count} sequences"),
            Ragged => "prompts of different lengths".into(),
            Chunks(2) => "a chunk after cached tokens".into(),
            Chunks(count) => format!("at least {count} chunks"),
            Step => "a one-token step".into(),
            LaterChunk(len) => format!("a later chunk of at least {len} tokens"),
            LongChunk(len) => format!("a chunk of at least {len} tokens"),
            LoneToken => "a chunk of one token".into(),
            Tokens(len) => format!("at least {len} tokens"),
            EndsAt(len) => format!("a length of {len}, and not of {}", len + 1),
            Detour(kind) => format!("a {kind:?}").to_lowercase(),
            LongDetour => "more than one token that is left behind".into(),
            WithinACall => "a rewind into the midst of a call".into(),
            Ids => match schedule.sequences.concat().concat() {
                ids if ids.len() <= 4 => format!("these very token ids: {ids:?}"),
                _ => "these very token ids".into(),
            },
        }
    }
}
