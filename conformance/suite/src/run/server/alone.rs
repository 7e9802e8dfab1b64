//! The trials that send one request at a time. Each returns its evidence.

use samebits_protocol::completion::{Completed, Completion, Prompt, Token};

use super::compare::Mismatch;
use super::shrink::{Threshold, ladder, threshold};
use super::visit::{Difference, Halt, REPLY_TOKENS, Visit, unsupported};
use crate::run::session::Stop;

pub const UNSTEADY: &str = "differs from run to run, even alone";
pub const HISTORY: &str = "depends on which requests came before";
const REPEATS: usize = 6;
/// Half of it is still several of a cache's blocks, which often have 16 tokens.
const CACHED_PROMPT_TOKENS: usize = 96;
/// So many tokens are generated, and then given as part of the prompt.
const MOVED_TOKENS: usize = 3;

/// The reply that a lone request gets every time.
pub fn steady_reply(visit: &mut Visit, request: &Completion) -> Result<Completed, Halt> {
    let first = visit.lone_reply(request)?;
    for count in 2..=REPEATS {
        if let Some(mismatch) = Mismatch::between(&first.steps, &visit.ask(request)?.steps) {
            let example = format!("in reply {count}, against the first: {mismatch}");
            return Err(Difference::new(UNSTEADY, example).into());
        }
    }
    Ok(first)
}

fn compared(reply: &Completed) -> String {
    let logprobs: usize = reply.steps.iter().map(|step| step.logprobs.len()).sum();
    format!("{logprobs} log-probabilities")
}

pub fn repeat(visit: &mut Visit) -> Result<String, Halt> {
    let reply = steady_reply(visit, &visit.usual_request(0))?;
    Ok(format!("{REPEATS} replies, each with {}", compared(&reply)))
}

pub fn history(visit: &mut Visit) -> Result<String, Halt> {
    let request = visit.usual_request(0);
    let before = visit.lone_replies(&request)?;
    for (kind, tokens) in [(1, 70), (2, 5), (3, 33)] {
        let other = visit.prompts.natural(kind, visit.fitting(tokens, REPLY_TOKENS));
        visit.ask(&visit.request(other))?;
        let after = visit.lone_reply(&request)?;
        if let Some(mismatch) = Mismatch::with_all(&before, &after) {
            let example = format!("after another request: {mismatch}");
            return Err(Difference::new(HISTORY, example).against(&request, &after).into());
        }
    }
    Ok("after each of 3 other requests".into())
}

pub fn stream(visit: &mut Visit) -> Result<String, Halt> {
    let request = visit.usual_request(1);
    let whole = visit.lone_reply(&request)?;
    let streamed = visit.ask(&Completion { streams: true, ..request.clone() })?;
    match Mismatch::between(&whole.steps, &streamed.steps) {
        Some(it) => {
            Err(Difference::new("differs only when streamed", it).against(&request, &whole).into())
        }
        None => Ok(format!("{}, in {} messages", compared(&whole), streamed.arrivals.len())),
    }
}

/// The first `share` of a prompt, and then something else.
fn with_other_ending(prompt: &Prompt, share: f64) -> Prompt {
    let cut = |len: usize| (len as f64 * share) as usize;
    match prompt {
        Prompt::Text(text) => {
            let words = Vec::from_iter(text.split(' '));
            Prompt::Text(words[..cut(words.len())].join(" ") + " (but see below)")
        }
        Prompt::Ids(ids) => {
            let (kept, rest) = ids.split_at(cut(ids.len()));
            Prompt::Ids([kept, &[u32::from(rest.first() == Some(&0))]].concat())
        }
    }
}

pub fn cache(visit: &mut Visit, shared: f64) -> Result<String, Halt> {
    let can_be_cold = visit.prompts.server.can_be_cold;
    let kind = if shared < 1.0 { 4 } else { 5 };
    let mut prompt =
        visit.prompts.natural(kind, visit.fitting(CACHED_PROMPT_TOKENS, REPLY_TOKENS + 8));
    // Here only a prompt that nobody has sent before is cold.
    match (&mut prompt, Completion::new_salt()) {
        _ if can_be_cold => {}
        (Prompt::Text(text), salt) => text.insert_str(0, &format!("{}. ", salt % 1_000_000_000)),
        (Prompt::Ids(ids), salt) => {
            (0..).zip(ids).take(12).for_each(|(at, id)| *id = (salt >> (3 * at)) as u32 % 8)
        }
    }
    let request = visit.request(prompt.clone());
    let first = (!can_be_cold).then(|| visit.ask(&request)).transpose()?;
    let seen = if shared < 1.0 { with_other_ending(&prompt, shared) } else { prompt };
    visit.ask_as_it_is(&Completion { prompt: seen, tokens: 1, ..request.clone() })?;
    let warm = visit.ask_as_it_is(&Completion { is_warm: true, ..request.clone() })?;
    // The cold one comes last where it can, so that the cache does not have the whole prompt.
    let cold = first.map_or_else(|| visit.ask(&request), Ok)?;

    let hits = match (warm.cached_tokens, warm.prompt_tokens) {
        (Some(cached), Some(all)) => format!("{cached} of {all} tokens came from the cache"),
        (Some(cached), None) => format!("{cached} tokens came from the cache"),
        (None, _) => "the server does not say whether it used a cache".into(),
    };
    match Mismatch::between(&cold.steps, &warm.steps) {
        Some(mismatch) => {
            let difference =
                Difference::new("differs only on a warm cache", format!("{mismatch}; {hits}"));
            // Without a salt, a request that follows another is warm, and no control for this.
            Err(match can_be_cold {
                true => difference.against(&request, &cold),
                false => difference.against(&request, &visit.lone_reply(&request)?),
            }
            .into())
        }
        None if warm.cached_tokens == Some(0) => {
            Err(unsupported("the server took nothing from a cache"))
        }
        None if cold.cached_tokens > Some(1) && cold.cached_tokens >= warm.cached_tokens => {
            Err(Stop::not_run("the server used its cache for the cold request too").into())
        }
        None => Ok(hits),
    }
}

/// The ids of a reply that has an entry for each token that was generated.
fn generated_ids(reply: &Completed, count: usize) -> Result<Vec<u32>, Stop> {
    let id = |token: &Token| if let Token::Id(id) = token { Some(*id) } else { None };
    let ids: Option<Vec<u32>> = reply.steps.iter().map(|step| id(&step.token)).collect();
    let why = "the server did not name each token that it was asked for";
    ids.filter(|ids| ids.len() == count).ok_or(Stop::not_run(why))
}

/// How a length that fails compares with those that do not.
pub fn from_length<T>(Threshold { fine, least, .. }: &Threshold<T>, about: &str) -> String {
    match fine {
        0 => "at any length of the prompt".into(),
        _ => format!("with a prompt of {about}{least} tokens; {fine} are fine"),
    }
}

pub fn lengths(visit: &mut Visit, longest: usize) -> Result<String, Halt> {
    if !(visit.prompts.server.takes_ids && visit.prompts.server.gives_ids) {
        return Err(unsupported("this needs a server that takes and gives token ids"));
    }
    let sizes = ladder(1, 6, visit.fitting(longest, MOVED_TOKENS + 1));
    let attempt = |length| {
        let ids = visit.prompts.ids(0, length);
        let request =
            Completion { tokens: MOVED_TOKENS + 1, ..visit.request(Prompt::Ids(ids.clone())) };
        let generated = visit.ask(&request)?;
        let moved = &generated_ids(&generated, request.tokens)?[..MOVED_TOKENS];
        let longer = Prompt::Ids([&ids, moved].concat());
        let given = visit.ask(&Completion { prompt: longer, tokens: 1, ..request.clone() })?;
        let mismatch = Mismatch::between(&generated.steps[MOVED_TOKENS..], &given.steps);
        Ok(mismatch.map(|mismatch| (mismatch, request, generated)))
    };
    let Some(failing) = threshold(&sizes, 1, attempt)? else {
        let sizes = Vec::from_iter(sizes.iter().map(usize::to_string));
        return Ok(format!("after prompts of {} tokens", sizes.join(", ")));
    };
    let trigger =
        format!("a token differs in a prompt and when generated, {}", from_length(&failing, ""));
    let (mismatch, request, reply) = failing.found;
    let mut difference = Difference::new(&trigger, mismatch).against(&request, &reply);
    difference.finding.least_prompt_tokens = Some(failing.least);
    Err(difference.into())
}
