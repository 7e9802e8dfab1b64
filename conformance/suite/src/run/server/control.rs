//! Evidence that a model is behind the replies. Canned ones, or random ones behind a cache, are the
//! same under any condition, and show nothing.
//!
//! A model gives the second token of a reply much the same probabilities if the first is moved into
//! the prompt.

use samebits_protocol::completion::{
    Completed, Completion, Prompt, Step, TOKENS_IN_A_CHARACTER, Token,
};

use super::visit::Visit;
use crate::run::prompts::words;
use crate::run::session::Stop;

/// Enough that a server whose replies ignore the prompt cannot pass by chance.
const PROMPTS: usize = 12;
/// Not all need match, since a text may be tokenized otherwise once it has grown.
const MATCHES: usize = 3;
/// A match is so many times nearer than the reply to another prompt.
const NEARER: f64 = 4.0;

/// How much probability lies elsewhere.
fn distance(a: &Step, b: &Step) -> f64 {
    let of = |step: &Step, token: &Token| {
        step.logprobs.iter().find(|it| it.0 == *token).map_or(0.0, |it| it.1.exp())
    };
    a.logprobs.iter().chain(&b.logprobs).map(|(token, _)| (of(a, token) - of(b, token)).abs()).sum()
}

fn extended(prompt: &Prompt, token: &Token) -> Option<Prompt> {
    match (prompt, token) {
        (Prompt::Ids(ids), &Token::Id(id)) => Some(Prompt::Ids([ids, &[id][..]].concat())),
        (Prompt::Text(text), Token::Text(more))
            if !more.is_empty() && !more.contains('\u{FFFD}') =>
        {
            Some(Prompt::Text(format!("{text}{more}")))
        }
        _ => None,
    }
}

fn ask(visit: &mut Visit, prompt: &Prompt) -> Result<Completed, Stop> {
    visit.ask(&Completion { tokens: TOKENS_IN_A_CHARACTER, ..visit.request(prompt.clone()) })
}

pub fn require_dependence(visit: &mut Visit) -> Result<(), Stop> {
    let (mut matches, mut misses, mut replies) = (0, 0, Vec::<Completed>::new());
    while !visit.session.follows_input && replies.len() < PROMPTS {
        let kind = replies.len();
        let prompt = match visit.prompts.has_exact_lengths() {
            true => Prompt::Ids([visit.prompts.ids(kind, 2), vec![1 + kind as u32 % 7]].concat()),
            false => Prompt::Text(words(7 * kind, 4)),
        };
        let reply = ask(visit, &prompt)?;
        if let [(token, _), (_, Some(second)), ..] = reply.tokens(TOKENS_IN_A_CHARACTER)[..]
            && let Some(unrelated) = replies.last().and_then(|other| other.steps.get(1))
            && let Some(longer) = extended(&prompt, token)
            && let [(_, Some(moved)), ..] = ask(visit, &longer)?.tokens(TOKENS_IN_A_CHARACTER)[..]
        {
            let is_match = NEARER * distance(second, moved) < distance(second, unrelated);
            *(if is_match { &mut matches } else { &mut misses }) += 1;
        }
        replies.push(reply);
        visit.session.follows_input = matches >= MATCHES && matches > misses;
    }
    // Where too few tokens can be moved, the replies must at least be full, and differ.
    let differ =
        |pair: &[Completed]| pair[0].steps != pair[1].steps && pair[0].steps[0].logprobs.len() > 1;
    visit.session.follows_input |= matches + misses < MATCHES && replies.windows(2).any(differ);
    match visit.session.follows_input {
        true => Ok(()),
        false => Err(Stop::not_run(
            "its replies do not follow from their prompts, so equal ones show nothing",
        )),
    }
}
