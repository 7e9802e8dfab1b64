//! The trials that send one request at a time. Each returns its evidence.

use samebits_protocol::completion::{
    Completed, Completion, Prompt, Step, TOKENS_IN_A_CHARACTER, Token,
};

use super::shrink::{Threshold, ladder, threshold};
use super::visit::{Difference, Halt, Visit, unsupported};
use crate::run::judge::Mismatch;
use crate::run::session::Stop;

pub const UNSTEADY: &str = "differs from run to run, even alone";
pub const HISTORY: &str = "depends on which requests came before";
/// A server that gives either of two replies at random passes one time in 32.
pub const REPEATS: usize = 6;
/// So many tokens are generated, and then given as part of the prompt.
const MOVED_TOKENS: usize = 3;

/// The reply that a lone request gets every time, from the second time on.
pub fn steady_reply(visit: &mut Visit, request: &Completion) -> Result<Completed, Halt> {
    let first = visit.ask(request)?;
    for count in 3..=REPEATS {
        if let Some(mismatch) = Mismatch::between(&first, &visit.ask(request)?) {
            let example = format!("in reply {count}, against the second: {mismatch}");
            return Err(Difference::new(UNSTEADY, example).into());
        }
    }
    Ok(first)
}

fn compared(reply: &Completed) -> String {
    let logprobs: usize = reply.steps.iter().map(|step| step.logprobs.len()).sum();
    match logprobs {
        0 => format!("a text of {} characters", reply.whole_text().chars().count()),
        _ => format!("{logprobs} log-probabilities"),
    }
}

pub fn repeat(visit: &mut Visit) -> Result<String, Halt> {
    let request = visit.unseen_request(&visit.usual_request(0).prompt);
    let (first, later) = (visit.ask(&request)?, steady_reply(visit, &request)?);
    match Mismatch::between(&first, &later) {
        Some(mismatch) => {
            Err(Difference::new("only the first reply to a prompt differs", mismatch).into())
        }
        None => Ok(format!("{REPEATS} replies, each with {}", compared(&first))),
    }
}

pub fn history(visit: &mut Visit) -> Result<String, Halt> {
    let request = visit.usual_request(0);
    let before = visit.lone_replies(&request)?;
    for (kind, tokens) in [(1, 70), (2, 5), (3, 33)] {
        let other = visit.prompts.natural(kind, visit.fitting(tokens, visit.reply_tokens()));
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
    match Mismatch::between(&whole, &streamed) {
        Some(it) => {
            Err(Difference::new("differs only when streamed", it).against(&request, &whole).into())
        }
        None => Ok(format!("{}, in {} messages", compared(&whole), streamed.arrivals.len())),
    }
}

/// The first of a reply's steps from `least` on, with the ids before it.
fn step_from(reply: &Completed, asked: usize, least: usize) -> Result<(Vec<u32>, Step), Stop> {
    let mut ids = Vec::new();
    for (token, step) in reply.tokens(asked) {
        match (token, step.filter(|_| ids.len() >= least)) {
            (_, Some(step)) => return Ok((ids, step.clone())),
            (Token::Id(id), None) => ids.push(*id),
            (Token::Text(_), None) => break,
        }
    }
    Err(Stop::not_run("the server did not name each token that it was asked for"))
}

/// How a length that fails compares with those that do not.
pub fn from_length<T>(Threshold { fine, least, .. }: &Threshold<T>, about: &str) -> String {
    match fine {
        0 => "at any length of the prompt".into(),
        _ => format!("with a prompt of {about}{least} tokens; {fine} are fine"),
    }
}

pub fn prompt_lengths(longest: usize) -> Vec<usize> {
    ladder(1, 6, longest)
}

pub fn lengths(visit: &mut Visit, longest: usize) -> Result<String, Halt> {
    if !(visit.prompts.server.takes_ids && visit.prompts.server.gives_ids) {
        return Err(unsupported(
            "this needs a server that takes token ids, and gives them with log-probabilities",
        ));
    }
    let tokens = MOVED_TOKENS + TOKENS_IN_A_CHARACTER;
    let sizes = prompt_lengths(visit.fitting(longest, 2 * tokens));
    let attempt = |length| {
        let ids = visit.prompts.ids(0, length);
        let request = Completion { tokens, ..visit.request(Prompt::Ids(ids.clone())) };
        let generated = visit.ask(&request)?;
        let (moved, step) = step_from(&generated, tokens, MOVED_TOKENS)?;
        let longer =
            Completion { prompt: Prompt::Ids([&*ids, &moved].concat()), ..request.clone() };
        let mismatch = match step_from(&visit.ask(&longer)?, tokens, 0)? {
            (before, given) if before.is_empty() => Mismatch::of_steps(&[step], &[given]),
            _ => return Err(Stop::not_run("the server left out the step that was to be compared")),
        };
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
