//! Counting the tokens that a run uses, and keeping them under a cap.
//!
//! Before a request is sent, the most that it can use is set aside. Its reply then says what it did use.

use std::sync::{Mutex, MutexGuard, PoisonError};

use samebits_protocol::completion::{
    Completed, Completion, Prompt, TOKENS_IN_A_CHARACTER, TokenUse,
};
use samebits_protocol::{Answer, Failure};

/// What a template may add to a chat, until the server has shown what it adds. SmolLM2's adds 30.
const UNSEEN_TEMPLATE: usize = 512;
/// What it may add for each message, or a tokenizer to a text. ChatML takes 5.
const MARKERS: usize = 16;

/// The tokens of one run.
#[derive(Default)]
pub struct Meter(Mutex<Counts>);

#[derive(Default)]
struct Counts {
    /// Requests that are under way are among its unreported tokens.
    used: TokenUse,
    /// The fewest tokens that any chat's prompt has had, which is more than its template adds.
    shortest_chat: Option<usize>,
}

/// The tokens that are set aside for one request. If it is dropped unsettled, they are given back.
pub struct Reservation<'a> {
    meter: &'a Meter,
    prompt: usize,
    reply: usize,
    is_chat: bool,
}

impl Meter {
    /// One that lets no more than `cap` tokens be used.
    pub fn capped(cap: usize) -> Meter {
        let used = TokenUse { cap: Some(cap), ..TokenUse::default() };
        Meter(Mutex::new(Counts { used, shortest_chat: None }))
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn used(&self) -> TokenUse {
        self.counts().used
    }

    pub(crate) fn reserve(&self, request: &Completion) -> Answer<Reservation<'_>> {
        let mut counts = self.counts();
        // No token is shorter than a byte.
        let prompt = match &request.prompt {
            Prompt::Ids(ids) => ids.len(),
            Prompt::Text(text) => text.len() + MARKERS,
            Prompt::Chat(messages) => {
                let said: usize = messages.iter().map(|it| it.content.len() + MARKERS).sum();
                said.saturating_add(counts.shortest_chat.unwrap_or(UNSEEN_TEMPLATE))
            }
        };
        // A server may go on to the end of a character.
        let reply = request.tokens + TOKENS_IN_A_CHARACTER;
        let most = prompt.saturating_add(reply);
        if let Some(why) = counts.used.lacks_room("a request may take", most) {
            return Err(Failure::Unavailable(why));
        }
        counts.used.unreported = counts.used.unreported.saturating_add(most);
        Ok(Reservation {
            meter: self,
            prompt,
            reply,
            is_chat: matches!(request.prompt, Prompt::Chat(_)),
        })
    }
}

impl Reservation<'_> {
    /// What the server did not count stays set aside.
    pub fn settle(mut self, reply: &Completed) {
        let Counts { used, shortest_chat } = &mut *self.meter.counts();
        used.prompt = used.prompt.saturating_add(reply.prompt_tokens.unwrap_or(0));
        used.generated = used.generated.saturating_add(reply.generated_tokens.unwrap_or(0));
        if self.is_chat {
            *shortest_chat = shortest_chat.iter().copied().chain(reply.prompt_tokens).min();
        }
        self.prompt = reply.prompt_tokens.map_or(0, |_| self.prompt);
        self.reply = reply.generated_tokens.map_or(0, |_| self.reply);
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        let unreported = &mut self.meter.counts().used.unreported;
        *unreported = unreported.saturating_sub(self.prompt.saturating_add(self.reply));
    }
}

#[test]
fn requests_under_way_count_against_the_cap_until_they_are_settled() {
    let (meter, request) = (Meter::capped(50), Completion::cold(Prompt::Ids(vec![1; 10]), 6, 0));
    let [counted, uncounted] = [(); 2].map(|()| meter.reserve(&request).ok().unwrap());
    assert!(meter.reserve(&request).is_err());
    counted.settle(&Completed {
        prompt_tokens: Some(7),
        generated_tokens: Some(2),
        ..Completed::default()
    });
    uncounted.settle(&Completed::default());
    drop(meter.reserve(&request).ok().unwrap());
    assert_eq!(meter.used(), TokenUse { prompt: 7, generated: 2, unreported: 20, cap: Some(50) });
}
