//! The decoder may compute as if it had been given other tokens.

use super::guess::{Constant, Guess};
use super::sample::run;
use super::{ReadBack, Sample};

/// Ids that are tried in place of the last, or before the first.
const IDS: usize = 256;
const SPECIAL_IDS: usize = 4;

fn logits(sample: &Sample, tokens: &[u32]) -> Option<Vec<f32>> {
    let is_valid = !tokens.is_empty() && sample.model.config().admit(tokens, 0).is_ok();
    is_valid.then(|| run(&sample.model, tokens, &|_, values| values))
}

/// In `found`, `#` stands for a count or an id, which is one of `counts`.
fn guess(
    (found, expected): (&'static str, &str),
    counts: impl Iterator<Item = usize>,
    tokens: fn(&Sample, usize) -> Option<Vec<u32>>,
) -> Guess {
    let expected = expected.to_string();
    let words = move |count: f64| ReadBack {
        topic: "tokens",
        found: found.replace('#', &count.to_string()),
        expected: expected.clone(),
    };
    let predict = move |it: &Sample, count| logits(it, &tokens(it, count as usize)?);
    match found.contains('#') {
        true => Guess::free(Constant::Among(counts.map(|it| it as f64).collect()), words, predict),
        false => Guess::fixed(words(0.0), move |it| predict(it, 0.0)),
    }
}

pub fn guesses(sample: &Sample) -> Vec<Guess> {
    let (tokens, none) = (sample.tokens(), || 0..0);
    let (len, longest) = (tokens.len(), sample.others.iter().map(Vec::len).max().unwrap_or(0));
    let (alone, all) = ("nothing comes before the request's own tokens", "all the tokens count");
    let last = format!("the last token is {}", tokens[len - 1]);
    vec![
        guess(("it computes as if the last chunk were the whole request", all), none(), |it, _| {
            it.chunks.last().cloned()
        }),
        guess(("it gives the logits of the last chunk's first token", &last), none(), |it, _| {
            Some(it.tokens()[..=it.tokens().len() - it.chunks.last()?.len()].into())
        }),
        guess(
            ("it computes as if the other request's tokens came first", alone),
            none(),
            |it, _| Some([it.others.concat(), it.tokens()].concat()),
        ),
        guess(("it gives the logits of the other request", all), none(), |it, _| {
            it.others.first().cloned()
        }),
        guess(("it computes as if the last chunk had been fed twice", all), none(), |it, _| {
            Some([it.tokens(), it.chunks.last()?.clone()].concat())
        }),
        guess(("it computes as if padding came before the prompt", alone), none(), |it, _| {
            let longest = it.others.iter().map(Vec::len).max()?;
            Some([vec![0; longest.checked_sub(it.tokens().len())?], it.tokens()].concat())
        }),
        guess(
            ("it computes as if token # came before the prompt", alone),
            0..SPECIAL_IDS,
            |it, id| Some([vec![id as u32], it.tokens()].concat()),
        ),
        guess(
            ("it computes as if # of the other request's tokens came first", alone),
            1..longest,
            |it, count| Some([it.others.first()?.get(..count)?, &it.tokens()].concat()),
        ),
        guess(
            ("it gives the logits of the token # before the last", &last),
            1..len.min(IDS),
            |it, count| Some(it.tokens()[..it.tokens().len().checked_sub(count)?].into()),
        ),
        guess(
            ("it computes as if token ids kept only their low # bits", "all their bits count"),
            [16, 15, 8].into_iter(),
            |it, bits| Some(it.tokens().iter().map(|id| id % (1 << bits)).collect()),
        ),
        guess(("it computes as if the last token were #", &last), 0..IDS, |it, id| {
            Some([it.tokens().split_last()?.1, &[id as u32]].concat())
        }),
    ]
}
