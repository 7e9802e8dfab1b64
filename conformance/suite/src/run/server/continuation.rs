//! Having a server continue a text greedily, as a plain prompt.

use samebits_protocol::completion::{Completed, Prompt};

use super::visit::{Difference, Halt, Visit, unsupported};
use crate::run::served::{OTHER_MODEL, Served};
use crate::run::session::Stop;

/// A server's own log-probabilities say which token it should have chosen.
pub fn require_greedy(served: &Served, reply: &Completed) -> Result<(), Halt> {
    for step in &reply.steps {
        step.logprobs.iter().try_for_each(|(token, _)| served.id(token).map(drop))?;
        if step.logprobs.iter().any(|it| it.0 == step.token && it.1 < step.logprobs[0].1) {
            let example = format!(
                "at a temperature of 0 it chose {}, and not {}",
                step.token, step.logprobs[0].0
            );
            return Err(Difference::new("its tokens are not the greedy ones", example).into());
        }
    }
    Ok(())
}

/// Sends a text as a plain prompt. Returns the ids that it should have become, and the reply.
pub fn send_text(
    visit: &mut Visit,
    served: &Served,
    text: &str,
    tokens: usize,
) -> Result<(Vec<u32>, Completed), Halt> {
    let takes_ids = visit.prompts.server.takes_ids;
    let mut ids = match &served.tokenizer {
        Some(tokenizer) => tokenizer.encode(text).map_err(Stop::not_run)?,
        None if takes_ids => {
            let id =
                |word: &str| (word.bytes().map(usize::from).sum::<usize>() % served.vocab) as u32;
            text.split(' ').map(id).collect()
        }
        None => {
            return Err(unsupported("the server takes only text, and --model has no tokenizer"));
        }
    };
    if takes_ids {
        ids.truncate(
            visit.fitting(ids.len(), tokens).min(served.context().saturating_sub(tokens).max(1)),
        );
    }
    let prompt = if takes_ids { Prompt::Ids(ids.clone()) } else { Prompt::Text(text.into()) };
    let reply = visit.ask(&visit.natural_request(prompt, tokens))?;
    require_greedy(served, &reply)?;
    Ok((served.as_counted(&ids, &reply).unwrap_or(ids), reply))
}

/// The same, where nothing can look into another count of the prompt's tokens.
pub fn continue_text(
    visit: &mut Visit,
    served: &Served,
    text: &str,
    tokens: usize,
) -> Result<(Vec<u32>, Completed), Halt> {
    let (ids, reply) = send_text(visit, served, text, tokens)?;
    match reply.prompt_tokens.filter(|&counted| counted != ids.len()) {
        Some(counted) => {
            let example = format!("it counts {counted} tokens in a prompt of {}", ids.len());
            Err(Difference::new(OTHER_MODEL, example).into())
        }
        None => Ok((ids, reply)),
    }
}
