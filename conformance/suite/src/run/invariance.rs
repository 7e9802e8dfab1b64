//! §X7 and §12.4: a decoder against its own first answer.

use std::collections::BTreeMap;

use samebits_decoder::Place;
use samebits_diagnose::Judgement;
use samebits_dump::{Difference, variety};
use samebits_protocol::{Batch, Capability, Forward};

use super::observe::chunk_ends;
use super::session::{Session, Stop};
use super::{approximate, control};
use crate::vectors::{Prepared, Vary};

type Logits = BTreeMap<Place, Vec<f32>>;

pub fn judge(session: &mut Session, vary: Vary, model: &Prepared, ids: &[u32]) -> Result<(), Stop> {
    compare(session, vary, model, ids)?;
    if ids.len() < 2 && matches!(vary, Vary::Chunks | Vary::Batch) {
        return Err(Stop::not_run("a single token makes neither chunks nor a batch"));
    }
    control::require_dependence(session, model, ids.first().copied().unwrap_or(0))
}

fn compare(session: &mut Session, vary: Vary, model: &Prepared, ids: &[u32]) -> Result<(), Stop> {
    let declares = |capability| session.hello.capabilities.contains(&capability);
    let is_inexact = declares(Capability::Batch) && !declares(Capability::InvariantBatch);
    if matches!(vary, Vary::Batch) && is_inexact && session.options.approximate {
        let judged = batch_within_rounding(session, model, ids)?;
        let all = judged.into_iter().map(|[_, whole]| whole);
        let worst =
            approximate::worst(all, |i| format!("as sequence {i} of a batch, against alone: "));
        return approximate::conclude(session, worst);
    }
    session.require(match vary {
        Vary::Repeat => Capability::InvariantRepeat,
        Vary::Threads => Capability::InvariantThreads,
        Vary::Chunks => Capability::InvariantChunks,
        Vary::Batch => Capability::InvariantBatch,
    })?;
    session.allow(model.work() * ids.len() * 4);
    let run = |session: &mut Session, chunks: &[Vec<u32>], threads| {
        let (mut request, mut logits) = (Forward::new(&model.folder, chunks.into()), Logits::new());
        request.threads = threads;
        session
            .decoder
            .forward(&request, &mut |place, values| _ = logits.insert(place, values.into()))?;
        Ok::<_, Stop>(logits)
    };
    let again = |session: &mut Session, first: &Logits, chunks: &[Vec<u32>], threads, how: &str| {
        let again = run(session, chunks, threads)?;
        same(session, first, &again, chunks, how)
    };
    let cut = |size: usize| -> Vec<Vec<u32>> { ids.chunks(size.max(1)).map(Vec::from).collect() };

    let chunks = like_a_decode(ids);
    match vary {
        Vary::Repeat => {
            let first = run(session, &chunks, None)?;
            again(session, &first, &chunks, None, "the second time")?;
            run(session, &[ids.iter().rev().copied().collect()], None)?;
            again(session, &first, &chunks, None, "after another sequence")
        }
        Vary::Threads => {
            let first = run(session, &chunks, Some(1))?;
            [2, 3, 7].into_iter().try_for_each(|threads| {
                let how = format!("on {threads} threads, against 1");
                again(session, &first, &chunks, Some(threads), &how)
            })
        }
        Vary::Chunks => {
            let first = run(session, &cut(1), None)?;
            [2, 3, ids.len()].into_iter().try_for_each(|size| {
                let how = format!("in chunks of {size}, against one by one");
                again(session, &first, &cut(size), None, &how)
            })
        }
        Vary::Batch => batch(session, model, ids)?.iter().enumerate().try_for_each(|(i, it)| {
            let how = format!("as sequence {i} of a batch, against alone");
            same(session, &it.alone, &it.together, &it.chunks, &how)
        }),
    }
}

/// One sequence of a batch.
struct Batched {
    chunks: Vec<Vec<u32>>,
    alone: Logits,
    together: Logits,
}

/// Asks for ever shorter sequences, so that they end at different steps.
fn batch(session: &mut Session, model: &Prepared, ids: &[u32]) -> Result<Vec<Batched>, Stop> {
    session.allow(model.work() * ids.len() * 4);
    let mut all = Vec::new();
    for skip in 0..ids.len().min(4) {
        let (chunks, mut alone) = (like_a_decode(&ids[skip * ids.len() / 5..]), Logits::new());
        let request = Forward::new(&model.folder, chunks.clone());
        session
            .decoder
            .forward(&request, &mut |place, values| _ = alone.insert(place, values.into()))?;
        all.push(Batched { chunks, alone, together: Logits::new() });
    }
    let request = Batch::new(&model.folder, all.iter().map(|it| it.chunks.clone()).collect());
    session.decoder.batch(&request, &mut |index, place, values| {
        all.get_mut(index).map(|it| it.together.insert(place, values.into()));
    })?;
    Ok(all)
}

/// Holds each sequence of a batch to the decoder's own answer for it alone, within the noise: first
/// its prompt, and then all of it.
pub fn batch_within_rounding(
    session: &mut Session,
    model: &Prepared,
    ids: &[u32],
) -> Result<Vec<[Judgement; 2]>, Stop> {
    let sequences = batch(session, model, ids)?;
    sequences
        .iter()
        .for_each(|it| session.note_drift(&it.chunks.concat(), &it.alone, &it.together));
    let vocab = model.graph.as_ref().map(|graph| graph.config().vocab);
    let rounded = session.rounded(model)?;
    let judge = |it: &Batched, chunks: &[Vec<u32>]| {
        let mut alone = Logits::new();
        for place in chunk_ends(chunks) {
            let (logits, _) = both(&it.alone, &it.together, place, "in a batch")?;
            if Some(logits.len()) != vocab {
                return Err(Stop::fail(format!("{place} has {} values", logits.len())));
            }
            alone.insert(place, logits.into());
        }
        Ok(rounded.judge_logits(&chunks.concat(), &alone, &it.together))
    };
    sequences.iter().map(|it| Ok([judge(it, &it.chunks[..1])?, judge(it, &it.chunks)?])).collect()
}

/// The first half as a prompt, and the rest one by one.
fn like_a_decode(ids: &[u32]) -> Vec<Vec<u32>> {
    let (prompt, rest) = ids.split_at(ids.len().div_ceil(2));
    [prompt.into()].into_iter().chain(rest.iter().map(|&id| vec![id])).collect()
}

fn both<'a>(
    first: &'a Logits,
    again: &'a Logits,
    place: Place,
    how: &str,
) -> Result<(&'a [f32], &'a [f32]), Stop> {
    match (first.get(&place), again.get(&place)) {
        (Some(a), Some(b)) if !a.is_empty() && a.len() == b.len() => {
            match [a, b].iter().all(|it| control::has_lost_most(variety(it), it.len())) {
                true => Err(Stop::not_run(control::BLANK)),
                false => Ok((a, b)),
            }
        }
        _ => Err(Stop::fail(format!("{how}: {place} is missing or has another length"))),
    }
}

/// Compares the logits at the end of each of `chunks`, which both runs must have.
fn same(
    session: &mut Session,
    first: &Logits,
    again: &Logits,
    chunks: &[Vec<u32>],
    how: &str,
) -> Result<(), Stop> {
    let compared = chunk_ends(chunks).try_for_each(|place| {
        let (a, b) = both(first, again, place, how)?;
        Difference::between(place, a, b)
            .map_or(Ok(()), |it| Err(Stop::fail(format!("{how}: {it}"))))
    });
    compared.inspect_err(|_| session.note_drift(&chunks.concat(), first, again))
}
