//! What one endpoint of one server takes, of all that its dialect has.
//!
//! Providers word their refusals in every way, so none is read. If the fullest request fails, the
//! plainest is sent, and then that with one more thing at a time.

use samebits_protocol::completion::{Completion, Prompt, ServerAbilities, TOKENS_IN_A_CHARACTER};
use samebits_protocol::{Answer, Failure};
use serde_json::Value;

use crate::Dialect;
use crate::client::is_forbidden;
use crate::dialects::{SAMPLER, USUAL_TOP, overruns, remove};

/// OpenAI's chats give 20 and its completions 5. Some servers give only the chosen token's.
const TOPS: [usize; 3] = [USUAL_TOP, 5, 1];
/// What an imitator of OpenAI may refuse, in the groups in which it is tried.
const OPTIONAL: [&[&str]; 5] = [
    &["min_p", "repetition_penalty", "repeat_penalty"],
    &["presence_penalty", "frequency_penalty"],
    &["top_p"],
    &["seed"],
    &["stream_options"],
];

#[derive(Clone)]
pub struct Endpoint {
    pub dialect: Dialect,
    pub top_logprobs: usize,
    omitted: Vec<&'static str>,
    /// OpenAI's newer models refuse `max_tokens`.
    wants_max_completion_tokens: bool,
}

/// Whether another request might be taken where this one was not.
pub fn is_turned_down(failure: &Failure) -> bool {
    matches!(failure, Failure::Refused(_) | Failure::Error(_) | Failure::BrokeProtocol(_))
        || is_forbidden(failure)
}

impl Endpoint {
    pub fn new(dialect: Dialect, top_logprobs: usize) -> Endpoint {
        Endpoint { dialect, top_logprobs, omitted: Vec::new(), wants_max_completion_tokens: false }
    }

    /// The path to post to, and the body.
    pub fn write(&self, model: &str, request: &Completion) -> (&'static str, Value) {
        let (path, mut body) = self.dialect.write(model, request);
        remove(&mut body, &self.omitted);
        if request.uses_defaults {
            remove(&mut body, &SAMPLER);
        }
        if self.wants_max_completion_tokens {
            body["max_completion_tokens"] = request.tokens.into();
            remove(&mut body, &["max_tokens"]);
        }
        (path, body)
    }

    /// The least request that shows whether the server takes all this.
    pub fn trial(&self, prompt: &Prompt) -> Completion {
        Completion::cold(prompt.clone(), TOKENS_IN_A_CHARACTER, self.top_logprobs.min(USUAL_TOP))
    }

    /// As much of this as the server takes.
    pub fn agreed(
        self,
        prompt: &Prompt,
        send: &dyn Fn(&Endpoint, &Completion) -> Answer<()>,
    ) -> Answer<Endpoint> {
        let first = match send(&self, &self.trial(prompt)) {
            Err(failure) if is_turned_down(&failure) => failure,
            result => return result.map(|()| self),
        };
        let takes = |endpoint: &Endpoint, streams| match send(
            endpoint,
            &Completion { streams, ..endpoint.trial(prompt) },
        ) {
            Err(failure) if !is_turned_down(&failure) => Err(failure),
            result => Ok(result.is_ok()),
        };
        // A server that answered has taken every field, though it may have ignored some.
        let is_strict =
            self.dialect.is_plain_openai() && !matches!(first, Failure::BrokeProtocol(_));
        let groups = if is_strict { &OPTIONAL[..] } else { &[] };
        let mut agreed = Endpoint { top_logprobs: 0, omitted: groups.concat(), ..self };
        // To send the same limit again would cost another reply without one.
        let plainest =
            if overruns(&first) { Err(first) } else { send(&agreed, &agreed.trial(prompt)) };
        if let Err(failure) = plainest {
            agreed.wants_max_completion_tokens = true;
            if !(is_turned_down(&failure)
                && agreed.dialect.is_plain_openai()
                && takes(&agreed, false)?)
            {
                return Err(failure);
            }
        }
        for group in groups {
            let mut more = agreed.clone();
            more.omitted.retain(|field| !group.contains(field));
            if takes(&more, group.contains(&"stream_options"))? {
                agreed = more;
            }
        }
        for top_logprobs in TOPS.map(|top| top.min(self.top_logprobs)) {
            let more = Endpoint { top_logprobs, ..agreed.clone() };
            if takes(&more, false)? {
                return Ok(more);
            }
        }
        Ok(agreed)
    }

    /// Takes back what a server's pages promised, and this endpoint does not keep.
    pub fn describe(&self, abilities: &mut ServerAbilities) {
        let has_extensions = !self.dialect.is_plain_openai();
        abilities.top_logprobs = self.top_logprobs;
        abilities.refuses_seed = self.omitted.contains(&"seed");
        abilities.gives_ids &= has_extensions && self.top_logprobs > 0;
        abilities.can_be_cold &= has_extensions;
    }
}
