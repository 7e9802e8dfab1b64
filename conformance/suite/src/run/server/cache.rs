//! The trials of the prefix cache. A pass needs the server's word that the hit was the one meant.

use samebits_protocol::completion::{Completed, Completion, Prompt, TOKENS_IN_A_CHARACTER};

use super::visit::{Difference, Halt, Visit, unsupported};
use crate::run::judge::Mismatch;
use crate::run::session::Stop;

/// Half of the first is several blocks of 16 tokens. The second is for a cache with larger ones.
pub const PROMPT_TOKENS: [usize; 2] = [96, 640];
/// A hit on fewer may be on the tokens that begin every prompt.
const LEAST_HIT: usize = 8;

/// The first `share` of a prompt, and then something else.
fn with_other_ending(prompt: &Prompt, share: f64) -> Prompt {
    let cut = |len: usize| (len as f64 * share) as usize;
    match prompt {
        _ if share == 1.0 => prompt.clone(),
        // A text becomes a chat only as it is sent.
        Prompt::Chat(_) => prompt.clone(),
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

/// Every chat begins alike.
fn least_hit(visit: &Visit) -> usize {
    LEAST_HIT + visit.prompts.added_tokens
}

fn hits(warm: &Completed) -> String {
    match (warm.cached_tokens, warm.prompt_tokens) {
        (Some(cached), Some(all)) => format!("{cached} of {all} tokens came from the cache"),
        (Some(cached), None) => format!("{cached} tokens came from the cache"),
        (None, _) => "the server does not say whether it used a cache".into(),
    }
}

/// The reply once the server has seen this share of the prompt.
fn warm_reply(visit: &mut Visit, request: &Completion, shared: f64) -> Result<Completed, Stop> {
    let prompt = with_other_ending(&request.prompt, shared);
    visit.ask_as_it_is(&Completion { prompt, tokens: TOKENS_IN_A_CHARACTER, ..request.clone() })?;
    visit.ask_as_it_is(&Completion { is_warm: true, ..request.clone() })
}

/// Returns the warm reply, if it is the same as the cold one.
fn against_cold(visit: &mut Visit, request: &Completion, shared: f64) -> Result<Completed, Halt> {
    let can_be_cold = visit.prompts.server.can_be_cold;
    // The cold one comes last where it can, so that the cache does not have the whole prompt.
    let first = (!can_be_cold).then(|| visit.ask(request)).transpose()?;
    let warm = warm_reply(visit, request, shared)?;
    let cold = first.map_or_else(|| visit.ask(request), Ok)?;
    if let Some(mismatch) = Mismatch::between(&cold, &warm) {
        let difference =
            Difference::new("differs only on a warm cache", format!("{mismatch}; {}", hits(&warm)));
        // Without a salt, a request that follows another is warm, and no control for this.
        let usual = if can_be_cold { cold } else { visit.lone_reply(request)? };
        return Err(difference.against(request, &usual).into());
    } else if cold.cached_tokens >= Some(least_hit(visit))
        && cold.cached_tokens >= warm.cached_tokens
    {
        return Err(Stop::not_run("the server used its cache for the cold request too").into());
    }
    Ok(warm)
}

/// Without a salt, a prompt gets either a cold reply or a partial hit. The hit can still be compared
/// with the whole one that follows it.
fn against_whole_hit(visit: &mut Visit, request: &Completion, shared: f64) -> Result<(), Halt> {
    let (partial, whole) = (warm_reply(visit, request, shared)?, visit.ask(request)?);
    let Some(mismatch) = Mismatch::between(&whole, &partial) else { return Ok(()) };
    let difference =
        Difference::new("differs only on a warm cache", format!("{mismatch}; {}", hits(&partial)));
    Err(difference.against(request, &whole).into())
}

pub fn judge(visit: &mut Visit, shared: f64) -> Result<String, Halt> {
    let (kind, mut why) = (if shared < 1.0 { 4 } else { 5 }, String::new());
    for tokens in PROMPT_TOKENS {
        let prompt = visit.prompts.natural(kind, visit.fitting(tokens, visit.reply_tokens() + 16));
        let warm = against_cold(visit, &visit.unseen_request(&prompt), shared)?;
        let (least, added) = (least_hit(visit), visit.prompts.added_tokens as f64);
        let is_as_meant = |cached: usize| {
            let most =
                warm.prompt_tokens.map(|all| added + (all as f64 - added) * (1.0 + shared) / 2.0);
            cached >= least && (shared == 1.0 || most.is_some_and(|most| cached as f64 <= most))
        };
        why = hits(&warm);
        if warm.cached_tokens.is_some_and(is_as_meant) {
            return Ok(why);
        } else if shared < 1.0 && !visit.prompts.server.can_be_cold {
            against_whole_hit(visit, &visit.unseen_request(&prompt), shared)?;
        }
        if warm.cached_tokens.is_none_or(|cached| cached >= least) {
            break;
        }
    }
    Err(unsupported(&format!("the replies were the same, but {why}")))
}
