//! The trial of the weights and the arithmetic: a server's replies beside those of its model.

use samebits_protocol::completion::{Completed, Prompt};
use samebits_score::{ALLOWED_LEVEL, Verdict};

use super::continuation::{require_greedy, send_text};
use super::questions::{self, NO_TEMPLATE};
use super::records;
use super::scoring::{Scored, Scoring, with_scoring};
use super::visit::{Difference, Halt, Visit, unsupported};
use crate::run::served::Served;
use crate::run::session::Stop;

/// Prose, code and other languages. None has digits or runs of spaces, which tokenizers cut in many ways.
pub const TEXTS: [&str; 24] = [
    "The ferry left the harbour",
    "def merge(left, right): return",
    "To make a good soup, first",
    "The main cause of the tides is",
    "Am Morgen ging die alte Frau",
    "Dear Sir, I am writing to complain about",
    "SELECT name FROM customers WHERE",
    "She opened the letter and",
    "A prime number is one that",
    "Le petit village se trouve",
    "The court held that the contract",
    "Bees find their way home by",
    "My worst holiday began when",
    "In a compiler, the parser",
    "El tren llega a la ciudad y",
    "The patient came in with a fever and",
    "Interest rates rose again, because",
    "Roses in the winter, and",
    "The goalkeeper said after the match that",
    "When the empire fell, its roads",
    "To change a flat tyre, you need",
    "Some philosophers doubt that",
    "The second movement of the symphony",
    "Nobody on the space station knew",
];
pub const REPLY_TOKENS: usize = 24;
/// A token without log-probabilities shows something only at a near-tie.
pub const TEXT_REPLY_TOKENS: usize = 40;
/// A pass takes so many, however clear the first ones are.
pub const FEWEST_REPLIES: usize = 4;
const FEWEST_TOKENS: usize = 48;

/// Returns the prompt for the scorer, its ids, and the reply.
fn ask(
    visit: &mut Visit,
    served: &Served,
    text: &str,
    tokens: usize,
) -> Result<(Prompt, Vec<u32>, Completed), Halt> {
    if !visit.prompts.server.only_chats {
        let (ids, reply) = send_text(visit, served, text, tokens)?;
        return Ok((Prompt::Ids(ids.clone()), ids, reply));
    }
    let (chat, ours) = questions::prompt_for(served, &format!("Go on with this: {text}"))?;
    let chat = chat.ok_or_else(|| unsupported(NO_TEMPLATE))?;
    if !questions::fits(visit, served, &ours, tokens) {
        return Err(unsupported("the context is too short for a chat"));
    }
    let reply = visit.ask(&visit.natural_request(chat.clone(), tokens))?;
    require_greedy(served, &reply)?;
    Ok((chat, ours.ids, reply))
}

/// Asks until the verdict is clear. Unless rounding is allowed, it also says where the bits first differ.
fn score(
    visit: &mut Visit,
    served: &Served,
    mut scoring: Scoring,
) -> Result<(Scored, Option<String>), Halt> {
    let tokens = if visit.has_only_texts() { TEXT_REPLY_TOKENS } else { REPLY_TOKENS };
    let (tokens, mut inexact) = (visit.fitting(tokens, 16).min(served.context() / 2), None);
    for (count, text) in (1..).zip(TEXTS) {
        let (prompt, ids, reply) = ask(visit, served, text, tokens)?;
        scoring.add(&format!("after {text:?}"), &prompt, &reply)?;
        if !visit.session.options.approximate && inexact.is_none() && !scoring.differs() {
            inexact = records::inexact(visit, served, tokens, ids, &reply)?;
        }
        let is_clear = scoring.evidence.tokens >= FEWEST_TOKENS && scoring.is_within_rounding();
        // A few replies more tell the precision, and test a cause.
        if count >= FEWEST_REPLIES && (is_clear || scoring.differs()) {
            break;
        }
    }
    Ok((scoring.finish(visit, FEWEST_TOKENS)?, inexact))
}

pub fn judge(visit: &mut Visit, model: &str) -> Result<String, Halt> {
    let served = visit.served(model)?;
    if let Some(reference) = &visit.session.suite.reference {
        return records::judge(visit, &served, &reference.name);
    }
    let (scored, inexact) =
        with_scoring(visit, &served, |visit, scoring| score(visit, &served, scoring))?;
    let (side, errors, precision) = (&scored.side, scored.errors(), visit.session.hello.precision);
    // A fault of a few tokens has no share of this bound.
    let share = side.level.map(|level| level.least / ALLOWED_LEVEL);
    visit.session.share_of_bound =
        share.filter(|&share| (share > 1.0) == (side.verdict == Verdict::Differs));
    let (trigger, example) = match (side.verdict, scored.cause()) {
        (Verdict::Differs, Some((cause, test))) => {
            (format!("differs from our engine beyond {precision} rounding: {cause}"), test)
        }
        (Verdict::Differs, None) => (
            format!(
                "differs from our engine beyond {precision} rounding. If --model is the server's very file, --launch can name the cause"
            ),
            scored.fault.clone().filter(|_| side.estimate.is_none()).unwrap_or(errors),
        ),
        (Verdict::Exact, _) if inexact.is_none() => {
            return Ok(format!(
                "the log-probabilities of {} tokens have the bits of our engine's",
                side.tokens
            ));
        }
        (Verdict::Exact | Verdict::Rounding, _) => {
            let is_inexact = inexact.is_some() || !visit.has_only_texts() || !side.worst.is_empty();
            if visit.session.options.approximate || !is_inexact {
                let only = if visit.has_only_texts() { "; only tokens were compared" } else { "" };
                return Ok(format!("within {precision} rounding: {errors}{only}"));
            }
            let trigger = format!(
                "differs from our engine within {precision} rounding, which --approximate allows"
            );
            (trigger, inexact.unwrap_or(errors))
        }
        _ => {
            return Err(Stop::not_run(format!(
                "the replies do not rule out another model: {errors}"
            ))
            .into());
        }
    };
    Err(Difference::new(&trigger, example).into())
}
