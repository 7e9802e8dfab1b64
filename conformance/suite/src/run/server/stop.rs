//! The trial of the stop tokens: a greedy reply must end where our engine's would.

use std::collections::BTreeSet;

use samebits_protocol::completion::Token;

use super::questions::{self, CLEAR_LEAD, Followed, best};
use super::visit::{Difference, Halt, Visit, unsupported};
use crate::run::served::Served;

/// Most have a short answer. The last ones have lines, marks and words that are often made stop strings.
pub const QUESTIONS: [&str; 8] = [
    "What is the capital of France?",
    "Say hello.",
    "What is 2 + 2?",
    "Is snow cold? Answer yes or no.",
    "Who wrote Hamlet?",
    "List five fruits, one on each line.",
    "Write a Python function that adds two numbers.",
    "Write a short dialogue, with lines that begin with User: and Assistant:",
];
pub const REPLY_TOKENS: usize = 48;

/// How a reply that is not at fault ends.
enum End {
    /// At this stop token.
    Stopped(u32),
    /// For want of tokens.
    Cut,
    /// It is not our model's reply, or cannot be read, so that nobody knows where it should end.
    Unknown,
}

fn quoted(served: &Served, token: u32) -> String {
    match served.text_of(token) {
        text if text.is_empty() => Token::Id(token).to_string(),
        text => Token::Text(text).to_string(),
    }
}

/// A stop token whose text the reply has more often than its other tokens spell it.
fn leaked(served: &Served, followed: &Followed) -> Option<u32> {
    let others = followed.tokens.iter().filter(|token| !served.stop_tokens.contains(token));
    let said = String::from_iter(others.map(|&token| served.text_of(token)));
    let is_leaked = |&stop: &u32| {
        let text = served.text_of(stop);
        !text.is_empty() && followed.reply.text.matches(&text).count() > said.matches(&text).count()
    };
    served.stop_tokens.iter().copied().find(is_leaked).filter(|_| followed.is_whole)
}

/// The first thing that is amiss decides, since whatever follows it may be its result.
fn end_of(served: &Served, followed: &Followed, question: &str) -> Result<End, Halt> {
    let Followed { reply, tokens, logits, .. } = followed;
    let is_stop = |token| served.stop_tokens.contains(&token);
    let fault = |trigger, what: String| {
        Err(Difference::new(trigger, format!("asked {question:?}, {what}")).into())
    };
    let said = match &tokens[..] {
        [said @ .., last] if is_stop(*last) => said,
        all => all,
    };
    for (step, &token) in said.iter().enumerate() {
        let (ours, logit) = best(&logits[step], |_| true);
        let lead = logit - best(&logits[step], |it| !is_stop(it)).1;
        if is_stop(token) || lead > CLEAR_LEAD {
            let (stop, why) = match is_stop(token) {
                true => (token, "it generates".into()),
                false => (ours, format!("our engine chooses, by a lead of {lead:.1},")),
            };
            let what = format!(
                "{why} {} after {step} tokens, and the reply goes on",
                quoted(served, stop)
            );
            return fault("goes on past a stop token", what);
        } else if followed.strays_at(step) {
            return Ok(End::Unknown);
        }
    }
    if let Some(stop) = leaked(served, followed) {
        return fault(
            "shows a stop token in its text",
            format!("its reply has {}", quoted(served, stop)),
        );
    }
    let is_short = reply.generated_tokens.is_some_and(|made| made < REPLY_TOKENS);
    if !followed.is_whole {
        return Ok(End::Unknown);
    } else if said.len() == tokens.len() && reply.has_stopped != Some(true) && !is_short {
        return Ok(End::Cut);
    }
    let last = &logits[said.len()];
    let ((stop, of_stop), (next, of_next)) = (best(last, is_stop), best(last, |it| !is_stop(it)));
    match tokens.get(said.len()) {
        // It may have a lower limit of its own.
        None if of_next - of_stop <= CLEAR_LEAD && reply.has_stopped == Some(false) => {
            Ok(End::Unknown)
        }
        _ if of_next - of_stop <= CLEAR_LEAD => {
            Ok(End::Stopped(*tokens.get(said.len()).unwrap_or(&stop)))
        }
        // To choose a stop token there is a fault of its logits.
        Some(_) => Ok(End::Unknown),
        None => {
            let (count, next, lead) = (said.len(), quoted(served, next), of_next - of_stop);
            let what = format!(
                "it ends after {count} tokens, where our engine goes on with {next}, by a lead of {lead:.1}"
            );
            fault("stops before a stop token", what)
        }
    }
}

pub fn judge(visit: &mut Visit, model: &str) -> Result<String, Halt> {
    let (served, request) = (visit.served(model)?, questions::request(visit, REPLY_TOKENS));
    let (mut stops, mut cut) = (Vec::new(), 0);
    for question in QUESTIONS {
        let Some(followed) = questions::ask(visit, &served, question, &request)? else { continue };
        match end_of(&served, &followed, question)? {
            End::Stopped(token) => stops.push(token),
            End::Cut => cut += 1,
            End::Unknown => {}
        }
    }
    let (followed, all) = (stops.len() + cut, QUESTIONS.len());
    if 2 * followed < all {
        return Err(unsupported(&format!(
            "only {followed} of {all} replies had the prompt and the tokens of --model"
        )));
    } else if stops.is_empty() {
        return Err(unsupported(&format!(
            "no reply came to a stop token in {REPLY_TOKENS} tokens"
        )));
    }
    let seen = BTreeSet::from_iter(&stops);
    let names = Vec::from_iter(seen.iter().map(|&&token| quoted(&served, token))).join(" or ");
    let unseen = match served.stop_tokens.iter().filter(|token| !seen.contains(token)).count() {
        0 => String::new(),
        count => format!("; {count} of its stop tokens never came"),
    };
    Ok(format!(
        "{} replies ended at {names}, and {cut} went on, as our engine's do{unseen}",
        stops.len()
    ))
}
