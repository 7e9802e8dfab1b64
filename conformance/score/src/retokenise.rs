//! Finding the tokens that the model wrote, where a log has other ones with the same text.

use crate::Error;
use crate::judge::Judge;
use crate::measure::{Reading, measure};
use crate::model::Words;
use crate::passes::Step;
use crate::reply::Reply;

/// A token is looked into if it is so many times its noise off, and is replaced by one that is so
/// many times nearer.
const SUSPECT: f64 = 4.0;
/// Each change costs a pass.
const MOST_CHANGES: usize = 12;

/// The same text with `token` at `at`. The longest tokens lead from it back to the old ones.
fn with_token(words: &Words, tokens: &[u32], at: usize, token: u32) -> Option<Vec<u32>> {
    let (text, mut changed) = (words.spell(&tokens[at..]), [&tokens[..at], &[token]].concat());
    let (mut new_end, mut old_end, mut next) = (words.bytes(token).len(), 0, at);
    while new_end != old_end {
        if old_end < new_end {
            // The text may have been cut inside its last token.
            let Some(&old) = tokens.get(next) else { break };
            (old_end, next) = (old_end + words.bytes(old).len(), next + 1);
        } else {
            changed.push(words.beginning(&text[new_end..]).pop()?);
            new_end += words.bytes(*changed.last()?).len();
        }
    }
    Some([&changed, &tokens[next..]].concat())
}

/// The reply with tokens that fit its log-probabilities, or that are the greedy ones, and its steps.
pub fn retokenised(
    judge: &mut Judge,
    reply: &Reply,
    reading: Reading,
) -> Result<(Reply, Vec<Step>), Error> {
    let (mut reply, mut settled, mut changes) = (reply.clone(), 0, 0);

    loop {
        let words = &judge.model.words;
        let (text, mut start) = (words.spell(&reply.tokens), 0);
        let mut rivals = Vec::new();
        for &token in &reply.tokens {
            rivals.push(words.beginning(&text[start..]));
            start += words.bytes(token).len();
        }
        let steps = judge.steps(&reply, &rivals)?;
        let (words, logged) = (&judge.model.words, reply.logged.first());

        // Servers trim a text, so the model may have begun it with spaces that we have not got.
        let first = steps
            .first()
            .map(|it| it.distribution.best().0)
            .filter(|it| Some(it) != reply.tokens.first());
        if let Some(best) =
            first.filter(|_| reply.is_guessed && changes == 0).map(|it| words.bytes(it))
        {
            let spaces = &best[..best.len() - best.trim_ascii_start().len()];
            let whole = String::from_utf8([spaces, &text].concat())
                .ok()
                .filter(|it| it.as_bytes().starts_with(best));
            let tokens = whole.and_then(|it| words.encode(&it, false).ok());
            let fits = |it: &Vec<u32>| {
                !spaces.is_empty() && words.config.admit_decode(&reply.prompt, it.len()).is_ok()
            };
            if let Some(tokens) = tokens.filter(fits) {
                (reply.tokens, changes) = (tokens, 1);
                continue;
            }
        }

        let better = |at: usize| {
            let (step, own) = (&steps[at], reply.tokens[at]);
            let softmax = step.distribution.processed(reading.processing, 0.0);
            let distance = |token: u32| match logged {
                Some(logged) => logged
                    .logprobs
                    .get(at)
                    .map_or(f64::NAN, |it| (it - softmax.logprob(token)).abs()),
                None => step.distribution.gap(token).into(),
            };
            let (best, rest) = (step.distribution.best().0, words.spell(&reply.tokens[at..]));
            let was_cut = reply.is_guessed && words.bytes(best).starts_with(&rest);
            let all = rivals[at].iter().copied().chain(was_cut.then_some(best));
            let nearest = all.min_by(|&a, &b| distance(a).total_cmp(&distance(b)))?;
            // Our own guess needs no evidence against it.
            let margin = if reply.is_guessed { 1.0 } else { SUSPECT };
            let tokens = (margin * distance(nearest) < distance(own))
                .then(|| with_token(words, &reply.tokens, at, nearest))??;
            words.config.admit_decode(&reply.prompt, tokens.len()).is_ok().then_some((at, tokens))
        };
        let errors = measure((&reply, logged), &steps, reading, false).errors;
        let least = if reply.is_guessed { 1.0 } else { SUSPECT };
        let mut suspects = errors.iter().filter(|it| it.at >= settled && it.times_noise > least);
        match suspects.find_map(|it| better(it.at)).filter(|_| changes < MOST_CHANGES) {
            Some((at, tokens)) => (reply.tokens, settled, changes) = (tokens, at + 1, changes + 1),
            None => return Ok((reply, steps)),
        }
    }
}
