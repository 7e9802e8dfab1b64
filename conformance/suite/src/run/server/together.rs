//! The trials that send several requests at once. Each returns its evidence.

use samebits_protocol::completion::{Completed, Completion};

use super::alone::{UNSTEADY, from_length};
use super::overlap::most_at_once;
use super::shrink::{Threshold, ladder, threshold};
use super::visit::{Difference, Halt, PROMPT_TOKENS, REPLY_TOKENS, Visit, unsupported};
use crate::Outcome;
use crate::run::judge::Mismatch;
use crate::run::session::Stop;
use crate::vectors::LONG_PROMPT_TOKENS;

/// Of requests in a crowd.
pub const KINDS: usize = 4;
/// What it takes to call a size fine, once a greater one has failed.
const TRIES: usize = 2;
/// A prompt goes so far past the place where it is cut.
const PAST_THE_CUT: usize = 64;
/// Of the reply that is generated beside a prompt.
const MOST_TOKENS_BESIDE: usize = 256;

fn streamed(request: Completion) -> Completion {
    Completion { streams: true, ..request }
}

fn no_overlap() -> Halt {
    let why = "the replies were the same, but no two were seen to be generated together. If the \
        server takes one request at a time, pass --concurrency 1";
    Stop::not_run(why).into()
}

fn seen_together(count: usize) -> String {
    match count {
        1 => "no two were seen to be generated together".into(),
        _ => format!("{count} were seen to be generated together"),
    }
}

pub fn crowds(most: usize) -> Vec<usize> {
    ladder(2, 2, most)
}

pub fn load(visit: &mut Visit, most: usize) -> Result<String, Halt> {
    let requests =
        Vec::from_iter((0..KINDS.min(most)).map(|kind| streamed(visit.usual_request(kind))));
    let alone: Vec<_> =
        requests.iter().map(|it| visit.lone_replies(it)).collect::<Result<_, _>>()?;
    let (mut compared, mut overlap) = (0, 1);
    let attempt = |size| {
        let crowd = Vec::from_iter(requests.iter().cycle().take(size).cloned());
        let replies = visit.ask_together(&crowd)?;
        let together = most_at_once(&replies);
        (compared, overlap) = (compared + size, together.max(overlap));
        let kinds = (0..requests.len()).cycle().zip(&replies);
        let differing = kinds
            .filter_map(|(kind, reply)| Some((kind, Mismatch::with_all(&alone[kind], reply)?)));
        let (kinds, mismatches): (Vec<_>, Vec<_>) = differing.unzip();
        Ok(mismatches.into_iter().reduce(Mismatch::worse).map(|worst| {
            let (count, together) = (kinds.len(), seen_together(together));
            (kinds[0], format!("{count} of {size} replies differ, and {together}; {worst}"))
        }))
    };
    let Some(Threshold { fine, least, found: (kind, example) }) =
        threshold(&crowds(most), TRIES, attempt)?
    else {
        let evidence =
            format!("{compared} replies, sent up to {most} at once; {}", seen_together(overlap));
        return if overlap > 1 { Ok(evidence) } else { Err(no_overlap()) };
    };
    let fine = if fine == 1 { "one alone is".into() } else { format!("{fine} are") };
    let trigger = format!("differs from {least} concurrent requests on; {fine} fine");
    let mut difference = Difference::new(&trigger, example);
    difference.control = alone[kind].last().map(|reply| (requests[kind].clone(), reply.clone()));
    difference.finding.least_concurrency = Some(least);
    Err(difference.into())
}

/// A length of prompt that a server cuts, if it cuts at `cut`.
pub fn past(cut: Option<usize>) -> usize {
    cut.map_or(0, |cut| cut.saturating_add(PAST_THE_CUT)).clamp(LONG_PROMPT_TOKENS, 1 << 18)
}

pub fn prompt_lengths(longest: usize) -> Vec<usize> {
    ladder(1, 12, longest)
}

/// The reply beside a prompt must outlast the steps that the prompt takes.
pub fn tokens_beside(length: usize) -> usize {
    MOST_TOKENS_BESIDE.min(2 * REPLY_TOKENS + length / 32)
}

pub fn chunks(visit: &mut Visit, longest: Option<usize>) -> Result<String, Halt> {
    let cut = visit.prompts.server.chunk_tokens;
    let enough = past(cut);
    let sizes = prompt_lengths(visit.fitting(longest.unwrap_or(enough), visit.reply_tokens()));
    let mut overlapped = Vec::new();
    let attempt = |length: usize| {
        let request = streamed(visit.request(visit.prompts.sized(6, length)));
        let alone = visit.lone_replies(&request)?;
        let tokens = visit.fitting(tokens_beside(length), PROMPT_TOKENS);
        let other = Completion { tokens, top_logprobs: 2, ..streamed(visit.usual_request(0)) };
        let pair = [other, Completion { follows_others: true, ..request.clone() }];
        let mut replies = visit.ask_together(&pair)?;
        for _ in 0..TRIES {
            if most_at_once(&replies) == 1 && Mismatch::with_all(&alone, &replies[1]).is_none() {
                replies = visit.ask_together(&pair)?;
            }
        }
        // What a server has in its cache, it does not cut.
        let cached = replies[1].cached_tokens.or(visit.prompts.server.can_be_cold.then_some(0));
        let computed =
            cached.map(|cached| replies[1].prompt_tokens.unwrap_or(length).saturating_sub(cached));
        overlapped.extend((most_at_once(&replies) > 1).then_some((length, computed)));
        let mismatch = Mismatch::with_all(&alone, &replies[1]);
        Ok(mismatch.zip(alone.last().cloned()).map(|(mismatch, reply)| (mismatch, request, reply)))
    };
    let failing = threshold(&sizes, 1, attempt).map_err(|stop| match stop {
        Stop { outcome: Outcome::TimedOut, why, .. }
            if longest.is_none() && enough > LONG_PROMPT_TOKENS =>
        {
            Stop::not_run(why)
        }
        other => other,
    })?;
    let about = if visit.prompts.has_exact_lengths() { "" } else { "about " };
    let Some(failing) = failing else {
        let last = overlapped.last().filter(|it| Some(&it.0) == sizes.last());
        let lengths = Vec::from_iter(overlapped.iter().map(|it| it.0.to_string())).join(", ");
        let why = match (last.ok_or_else(no_overlap)?.1, cut) {
            (Some(computed), Some(cut)) if computed > cut => {
                return Ok(format!(
                    "prompts of {about}{lengths} tokens overlapped with another reply; it cuts at {cut}"
                ));
            }
            (None, _) => "the server may have had the prompt in its cache".into(),
            (Some(_), None) => {
                "the server does not say where it cuts a prompt; give --chunk-tokens".into()
            }
            (Some(computed), Some(cut)) => format!(
                "it computed {computed} tokens of a prompt, and may cut only at {cut}; if it cuts sooner, give --chunk-tokens"
            ),
        };
        return Err(unsupported(&format!("the replies were the same, but {why}")));
    };
    let trigger = format!("differs beside one other request, {}", from_length(&failing, about));
    let (mismatch, request, reply) = failing.found;
    let mut difference = Difference::new(&trigger, mismatch).against(&request, &reply);
    difference.finding.least_prompt_tokens = Some(failing.least);
    Err(difference.into())
}

/// A text does not show whether the draws differ, or what they were drawn from.
fn other_draws(mismatch: &Mismatch) -> &'static str {
    match mismatch.is_of_texts {
        true => "the same seed gives another text",
        false => "the same seed draws other tokens",
    }
}

pub fn seed(visit: &mut Visit, most: usize) -> Result<String, Halt> {
    if visit.prompts.server.refuses_seed {
        return Err(unsupported("the server refuses a request that has a seed"));
    }
    let request = streamed(visit.usual_request(2));
    let seeded = |seed| Completion { seed: Some(seed), ..request.clone() };
    let first = visit.lone_reply(&seeded(1))?;
    let against_first = |reply: &Completed| Mismatch::between(&first, reply);
    if let Some(mismatch) = against_first(&visit.ask(&seeded(1))?) {
        let trigger = if mismatch.logprobs.is_none() { other_draws(&mismatch) } else { UNSTEADY };
        return Err(Difference::new(trigger, mismatch).into());
    }
    let others = [visit.ask(&seeded(2))?, visit.ask(&seeded(3))?];
    if others.iter().all(|reply| against_first(reply).is_none_or(|it| it.token.is_none())) {
        return Err(Stop::not_run(
            "three seeds drew the same tokens, so the server did not sample",
        )
        .into());
    }
    let alone = "one seed drew the same tokens twice, and another did not";
    if most == 1 {
        return Ok(alone.into());
    }

    for _ in 0..=TRIES {
        let replies = visit.ask_together(&vec![seeded(1); KINDS.min(most)])?;
        let mismatches = Vec::from_iter(replies.iter().filter_map(against_first));
        if let Some(mismatch) = mismatches.iter().find(|it| it.logprobs.is_none()) {
            let trigger = format!("{} beside other requests", other_draws(mismatch));
            return Err(Difference::new(&trigger, mismatch).into());
        } else if !mismatches.is_empty() {
            // Other log-probabilities may rightly draw other tokens. That is for the trial of load to report.
            let why =
                "under load the log-probabilities differ, so there the draws cannot be compared";
            return Err(unsupported(&format!("{alone}; {why}")));
        } else if let together @ 2.. = most_at_once(&replies) {
            return Ok(format!(
                "{alone}; the same in {} sent at once, of which {}",
                replies.len(),
                seen_together(together)
            ));
        }
    }
    Err(no_overlap())
}
