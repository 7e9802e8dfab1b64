//! §X7 and §12.4: a decoder against its own first answer.

use std::collections::BTreeMap;

use samebits_decoder::{Place, Stage};
use samebits_dump::Difference;
use samebits_protocol::{Batch, Capability, Forward};

use super::session::{Session, Stop};
use crate::vectors::{Prepared, Vary};

type Logits = BTreeMap<Place, Vec<f32>>;

pub fn judge(session: &mut Session, vary: Vary, model: &Prepared, ids: &[u32]) -> Result<(), Stop> {
    session.require(match vary {
        Vary::Repeat => Capability::InvariantRepeat,
        Vary::Threads => Capability::InvariantThreads,
        Vary::Chunks => Capability::InvariantChunks,
        Vary::Batch => Capability::InvariantBatch,
    })?;
    session.allow(model.work() * ids.len() * 4);
    let mut run = |chunks: Vec<Vec<u32>>, threads| {
        let (mut request, mut logits) = (Forward::new(&model.folder, chunks), Logits::new());
        request.threads = threads;
        session
            .decoder
            .forward(&request, &mut |place, values| _ = logits.insert(place, values.into()))?;
        Ok::<_, Stop>(logits)
    };
    let cut = |size: usize| -> Vec<Vec<u32>> { ids.chunks(size.max(1)).map(Vec::from).collect() };

    match vary {
        Vary::Repeat => {
            let chunks = like_a_decode(ids);
            let first = run(chunks.clone(), None)?;
            same(&first, &run(chunks.clone(), None)?, &chunks, "the second time")?;
            run(vec![ids.iter().rev().copied().collect()], None)?;
            same(&first, &run(chunks.clone(), None)?, &chunks, "after another sequence")
        }
        Vary::Threads => {
            let chunks = like_a_decode(ids);
            let first = run(chunks.clone(), Some(1))?;
            [2, 3, 7].into_iter().try_for_each(|threads| {
                same(
                    &first,
                    &run(chunks.clone(), Some(threads))?,
                    &chunks,
                    &format!("on {threads} threads, against 1"),
                )
            })
        }
        Vary::Chunks => {
            let first = run(cut(1), None)?;
            [2, 3, ids.len()].into_iter().try_for_each(|size| {
                same(
                    &first,
                    &run(cut(size), None)?,
                    &cut(size),
                    &format!("in chunks of {size}, against one by one"),
                )
            })
        }
        Vary::Batch => {
            // Sequences of different lengths, so that they end at different steps.
            let sequences: Vec<_> = (0..ids.len().min(4))
                .map(|skip| like_a_decode(&ids[skip * ids.len() / 5..]))
                .collect();
            let alone: Vec<Logits> = sequences
                .iter()
                .map(|chunks| run(chunks.clone(), None))
                .collect::<Result<_, _>>()?;
            let mut together = vec![Logits::new(); sequences.len()];
            session.decoder.batch(
                &Batch::new(&model.folder, sequences.clone()),
                &mut |index, place, values| {
                    together.get_mut(index).map(|logits| logits.insert(place, values.into()));
                },
            )?;
            (0..sequences.len()).try_for_each(|i| {
                same(
                    &alone[i],
                    &together[i],
                    &sequences[i],
                    &format!("as sequence {i} of a batch, against alone"),
                )
            })
        }
    }
}

/// The first half as a prompt, and the rest one by one.
fn like_a_decode(ids: &[u32]) -> Vec<Vec<u32>> {
    let (prompt, rest) = ids.split_at(ids.len().div_ceil(2));
    [prompt.into()].into_iter().chain(rest.iter().map(|&id| vec![id])).collect()
}

/// Compares the logits at the end of each of `chunks`, which both runs must have.
fn same(first: &Logits, again: &Logits, chunks: &[Vec<u32>], how: &str) -> Result<(), Stop> {
    let mut positions = 0;
    for chunk in chunks {
        positions += chunk.len();
        let place = Place::new(positions.saturating_sub(1), 0, Stage::Logits);
        let pair = first
            .get(&place)
            .zip(again.get(&place))
            .filter(|(a, b)| !a.is_empty() && a.len() == b.len());
        let (a, b) = pair.ok_or_else(|| {
            Stop::fail(format!("{how}: {place} is missing or has another length"))
        })?;
        if let Some(difference) = Difference::between(place, a, b) {
            return Err(Stop::fail(format!("{how}: {difference}")));
        }
    }
    Ok(())
}
