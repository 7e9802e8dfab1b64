//! Evidence that a model is behind the replies. Canned ones, or random ones behind a cache, are the
//! same under any condition, and show nothing.
//!
//! A model gives the second token of a reply much the same probabilities if the first is moved into
//! the prompt. Without log-probabilities, it at least goes on with the same text. Nothing can be moved
//! into a chat, so there it must take up what it is asked about.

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

/// Words that no model brings up unasked.
const SUBJECTS: [&str; PROMPTS] = [
    "lighthouse",
    "giraffe",
    "volcano",
    "violin",
    "pancake",
    "glacier",
    "penguin",
    "bicycle",
    "cactus",
    "telescope",
    "dolphin",
    "pyramid",
];
/// Of a text that is moved into the prompt, and of what must then follow.
const MOVED_TOKENS: usize = 4;
const FOLLOWING_CHARACTERS: usize = 4;
/// Room for a few words before the subject.
const SENTENCE_TOKENS: usize = 24;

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

fn follows_by_logprobs(visit: &mut Visit) -> Result<bool, Stop> {
    let (mut matches, mut misses, mut replies) = (0, 0, Vec::<Completed>::new());
    while replies.len() < PROMPTS {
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
        if matches >= MATCHES && matches > misses {
            return Ok(true);
        }
    }
    // Where too few tokens can be moved, the replies must at least be full, and differ.
    let differ =
        |pair: &[Completed]| pair[0].steps != pair[1].steps && pair[0].steps[0].logprobs.len() > 1;
    Ok(matches + misses < MATCHES && replies.windows(2).any(differ))
}

fn text_after(visit: &mut Visit, prompt: Prompt, tokens: usize) -> Result<String, Stop> {
    let request =
        Completion { tokens, top_logprobs: 0, may_be_empty: true, ..visit.request(prompt) };
    Ok(visit.ask(&request)?.whole_text())
}

/// Whether a text goes on in the same way once its beginning is in the prompt.
fn goes_on_alike(visit: &mut Visit, kind: usize) -> Result<bool, Stop> {
    let prompt = words(7 * kind, 4);
    let mut after =
        |more: &str, tokens| text_after(visit, Prompt::Text(format!("{prompt}{more}")), tokens);
    let (moved, whole) = (after("", MOVED_TOKENS)?, after("", 3 * MOVED_TOKENS)?);
    let opening =
        |text: &str| String::from_iter(text.trim_start().chars().take(FOLLOWING_CHARACTERS));
    // A canned reply that repeats itself would go on alike too.
    let expected = whole
        .strip_prefix(&moved)
        .map(opening)
        .filter(|it| !it.is_empty() && *it != opening(&whole));
    let Some(expected) = expected else { return Ok(false) };
    Ok(opening(&after(&moved, 2 * MOVED_TOKENS)?) == expected)
}

/// Whether a reply names its own subject, and no other.
fn takes_up_subject(visit: &mut Visit, kind: usize) -> Result<bool, Stop> {
    let prompt =
        Prompt::chat(&[("user", &format!("Write one sentence about a {}.", SUBJECTS[kind]))]);
    let text = text_after(visit, prompt, SENTENCE_TOKENS)?.to_lowercase();
    Ok(SUBJECTS.iter().filter(|subject| text.contains(*subject)).eq([&SUBJECTS[kind]]))
}

fn holds_often(
    visit: &mut Visit,
    test: fn(&mut Visit, usize) -> Result<bool, Stop>,
) -> Result<bool, Stop> {
    let mut matches = 0;
    for kind in 0..PROMPTS {
        matches += usize::from(test(visit, kind)?);
        if matches == MATCHES {
            return Ok(true);
        }
    }
    Ok(false)
}

/// It is paid for only once in a run.
pub fn require_dependence(visit: &mut Visit) -> Result<(), Stop> {
    let server = &visit.prompts.server;
    let follows = match visit.session.server.follows_prompts {
        Some(known) => known,
        None if server.only_chats => holds_often(visit, takes_up_subject)?,
        None if server.top_logprobs < 2 && server.takes_text => holds_often(visit, goes_on_alike)?,
        None => server.top_logprobs > 0 && follows_by_logprobs(visit)?,
    };
    match *visit.session.server.follows_prompts.insert(follows) {
        true => Ok(()),
        false => Err(Stop::not_run(
            "its replies do not follow from their prompts, so equal ones show nothing",
        )),
    }
}
