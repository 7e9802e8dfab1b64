//! The trial of the default sampling: what a server draws when a request gives it no settings.

use std::collections::BTreeSet;

use samebits_protocol::completion::Completion;

use super::draws::{Draws, FALSE_ALARMS};
use super::questions::{self, Followed, best};
use super::sampler::Sampler;
use super::visit::{Difference, Halt, Visit, unsupported};
use crate::run::served::Served;

/// Each has many good answers, so that many tokens are likely.
const QUESTIONS: [&str; 6] = [
    "Tell me a strange story.",
    "Write a poem about anything.",
    "Invent a new festival.",
    "Describe a dream.",
    "Make up some gossip.",
    "Describe an imaginary town.",
];
pub const REPLY_TOKENS: usize = 48;
/// On SmolLM2-135M, `top_k` 2 and the defaults of llama-server and of Ollama showed within 150.
pub const DRAWS: usize = 512;
/// Replies may end early.
pub const MOST_REPLIES: usize = 24;

/// Tokens that another model drew say nothing of the sampler.
fn require_our_model(visit: &mut Visit, served: &Served) -> Result<(), Halt> {
    let request = questions::request(visit, REPLY_TOKENS);
    let greedy = questions::ask(visit, served, QUESTIONS[0], &request)?;
    let greedy = greedy.ok_or_else(|| unsupported(questions::OTHER_PROMPTS))?;
    let count = greedy.tokens.len();
    match (0..count).filter(|&step| greedy.strays_at(step)).count() {
        // A text may be cut into other tokens than were generated.
        strays if 10 * strays > count => Err(unsupported(&format!(
            "even at a temperature of 0, {strays} of its {count} tokens are not those of --model"
        ))),
        _ => Ok(()),
    }
}

/// A reply that has stopped has drawn a stop token, whether it shows it or not.
fn drawn_tokens(served: &Served, followed: &Followed) -> Vec<u32> {
    let is_stop = |token| served.stop_tokens.contains(&token);
    let mut tokens = followed.tokens.clone();
    let hides_stop = followed.is_whole
        && followed.reply.has_stopped == Some(true)
        && !served.stop_tokens.is_empty()
        && !tokens.last().is_some_and(|&last| is_stop(last));
    tokens.extend(hides_stop.then(|| best(&followed.logits[followed.tokens.len()], is_stop).0));
    tokens
}

pub fn judge(visit: &mut Visit, model: &str) -> Result<String, Halt> {
    let served = visit.served(model)?;
    let sampler = Sampler::in_folder(&served.model.folder).map_err(|why| unsupported(&why))?;
    require_our_model(visit, &served)?;
    // The second shows whether these steps can tell one sampler from another.
    let (mut draws, mut if_greedy) = (Draws::new(sampler), Draws::new(sampler));
    for (seed, question) in (1..).zip(QUESTIONS.iter().cycle().take(MOST_REPLIES)) {
        // Without a seed, some servers take the same one every time.
        let request = Completion {
            uses_defaults: true,
            seed: Some(seed),
            ..questions::request(visit, REPLY_TOKENS)
        };
        let Some(followed) = questions::ask(visit, &served, question, &request)? else { continue };
        let (tokens, mut seen) =
            (drawn_tokens(&served, &followed), BTreeSet::from_iter(followed.prompt));
        for (token, mut logits) in tokens.into_iter().zip(followed.logits) {
            sampler.penalise(&mut logits, &seen);
            draws.add(&logits, logits[token as usize]);
            if if_greedy.refutation().is_none() {
                if_greedy.add(&logits, best(&logits, |_| true).1);
            }
            seen.insert(token);
        }
        if let Some(seen) = draws.refutation() {
            let trigger = format!(
                "with no settings given, it does not sample as the model does, at {sampler}"
            );
            let example = format!(
                "{seen}; the least likely token that it drew had rank {}",
                draws.lowest_rank
            );
            return Err(Difference::new(&trigger, example).into());
        } else if draws.count >= DRAWS {
            break;
        }
    }
    if 4 * draws.count < DRAWS {
        return Err(unsupported(&format!("only {} drawn tokens could be read", draws.count)));
    } else if !sampler.cuts() && if_greedy.refutation().is_none() {
        return Err(unsupported(&format!(
            "at {sampler} the model is so sure that a greedy server would pass"
        )));
    }
    let doubt = match sampler.top_k == 1 || if_greedy.refutation().is_some() {
        true => "",
        false => "; greedy tokens would fit too",
    };
    Ok(format!(
        "its draws fit {sampler}, at a false-alarm rate of {FALSE_ALARMS}: {}{doubt}",
        draws.summary()
    ))
}
