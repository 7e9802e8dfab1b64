//! How many tokens the trials will use if they pass. The search after a failure takes more.

use samebits_protocol::completion::TOKENS_IN_A_CHARACTER;

use super::visit::{PROMPT_TOKENS, REPLY_TOKENS, TEXT_REPLY_TOKENS};
use super::{alone, cache, defaults, reference, stop, template, together};
use crate::Case;
use crate::run::prompts::Prompts;
use crate::vectors::{Input, Trial};

/// Of a question or a chat, in SmolLM2's template.
const CHAT_TOKENS: usize = 32;

/// What decides a trial's cost.
#[derive(Clone, Copy)]
struct Server {
    /// What its template adds to each text.
    added: usize,
    reply: usize,
    /// How often a lone request is sent.
    lone: usize,
    has_ids: bool,
    /// Whether the trials take their longest ways, and every reply its greatest length.
    is_dear: bool,
    cut: Option<usize>,
    context: usize,
}

/// One that takes ids, gives log-probabilities and can bypass its cache.
const CHEAPEST: Server = Server {
    added: 0,
    reply: REPLY_TOKENS,
    lone: 1,
    has_ids: true,
    is_dear: false,
    cut: None,
    context: usize::MAX,
};
/// One that has only chats and texts. With our request for a story, SmolLM2's template adds 39 tokens.
const DEAREST: Server =
    Server { added: 40, reply: TEXT_REPLY_TOKENS, lone: 2, is_dear: true, ..CHEAPEST };
/// Trying the server out, and the evidence that its replies follow from their prompts.
const GREETING: [usize; 2] = [100, 1500];

impl Server {
    fn tokens(self, trial: &Trial) -> usize {
        let Server { added, reply, lone, is_dear, .. } = self;
        let request = |prompt: usize| prompt.min(self.context) + added + reply;
        let usual = request(PROMPT_TOKENS);
        // A chat's reply often ends by itself, after about a third of what it may have.
        let chats = |count: usize, tokens: usize| match is_dear {
            true => count * (2 * CHAT_TOKENS + tokens),
            false => count * (CHAT_TOKENS + tokens / 3),
        };
        match *trial {
            Trial::Repeat => alone::REPEATS * usual,
            Trial::History => (4 * lone + 4) * usual,
            Trial::Stream => (lone + 1) * usual,
            Trial::Cache { .. } => {
                let sizes = &cache::PROMPT_TOKENS[..if is_dear { 2 } else { 1 }];
                sizes.iter().map(|&size| 3 * request(size) - reply + TOKENS_IN_A_CHARACTER).sum()
            }
            Trial::Lengths { .. } if !self.has_ids => 0,
            Trial::Lengths { prompt_tokens } => {
                let lengths = alone::prompt_lengths(prompt_tokens.min(self.context));
                lengths.iter().map(|length| 2 * length + REPLY_TOKENS).sum()
            }
            Trial::Load { concurrency } => {
                // Their prompts have up to a third fewer tokens.
                let crowds: usize = together::crowds(concurrency).iter().sum();
                (together::KINDS.min(concurrency) * lone + crowds) * request(PROMPT_TOKENS * 5 / 6)
            }
            Trial::Chunks { prompt_tokens } => {
                let longest = prompt_tokens.unwrap_or(together::past(self.cut)).min(self.context);
                let pair = |length| {
                    (lone + 1) * request(length) + usual - reply + together::tokens_beside(length)
                };
                together::prompt_lengths(longest).into_iter().map(pair).sum()
            }
            Trial::Seed { concurrency: 1 } => (lone + 3) * usual,
            Trial::Seed { concurrency } => (lone + 3 + together::KINDS.min(concurrency)) * usual,
            Trial::Reference { .. } => match is_dear {
                true => chats(reference::TEXTS.len(), reference::TEXT_REPLY_TOKENS),
                false => {
                    reference::FEWEST_REPLIES
                        * (PROMPT_TOKENS / 2 + added + reference::REPLY_TOKENS)
                }
            },
            Trial::Template { .. } => chats(template::CHATS.len(), template::REPLY_TOKENS),
            Trial::Stop { .. } => chats(stop::QUESTIONS.len(), stop::REPLY_TOKENS),
            Trial::Defaults { .. } => {
                let replies = 2 + defaults::DRAWS / defaults::REPLY_TOKENS;
                chats(if is_dear { defaults::MOST_REPLIES } else { replies }, 0)
                    + replies * defaults::REPLY_TOKENS
            }
        }
    }
}

/// About the least that a trial takes on the server at hand.
pub fn of_trial(trial: &Trial, prompts: &Prompts) -> usize {
    let known = &prompts.server;
    let server = Server {
        added: prompts.added_tokens,
        reply: if known.top_logprobs == 0 { TEXT_REPLY_TOKENS } else { REPLY_TOKENS },
        lone: if known.can_be_cold { 1 } else { 2 },
        has_ids: known.takes_ids && known.gives_ids,
        is_dear: false,
        cut: known.chunk_tokens,
        context: known.context.unwrap_or(usize::MAX),
    };
    server.tokens(trial)
}

/// What some cases will cost on a server that has not been tried yet.
#[derive(Default)]
pub struct Forecast(Vec<(String, Trial)>);

impl Forecast {
    /// Of those among these cases that are for a running server.
    pub fn of(cases: &[Case]) -> Forecast {
        let trial = |case: &Case| match &case.vector.input {
            Input::Server(trial) => Some((case.name.clone(), trial.clone())),
            _ => None,
        };
        Forecast(cases.iter().filter_map(trial).collect())
    }

    /// The tokens of each part of the run, on the cheapest kind of server and on the dearest. `cuts`
    /// says where each of those cuts a prompt.
    pub fn parts(&self, cuts: [Option<usize>; 2]) -> Vec<(String, [usize; 2])> {
        let servers = [Server { cut: cuts[0], ..CHEAPEST }, Server { cut: cuts[1], ..DEAREST }];
        let part =
            |(name, trial): &(String, Trial)| (name.clone(), servers.map(|it| it.tokens(trial)));
        [("first requests".into(), GREETING)].into_iter().chain(self.0.iter().map(part)).collect()
    }

    /// The sum of some [`parts`](Self::parts), in whole hundreds.
    pub fn total(parts: &[(String, [usize; 2])]) -> [usize; 2] {
        let [least, most] = [0, 1].map(|end| parts.iter().map(|part| part.1[end]).sum::<usize>());
        [least / 100 * 100, most.next_multiple_of(100)]
    }
}
