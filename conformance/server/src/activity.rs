//! Whether a connection is of use to its client, or could make room for another.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

#[derive(Clone, Copy)]
struct State {
    is_answering: bool,
    /// Whether the client has stopped reading.
    is_stalled: bool,
    since: Instant,
}

pub struct Activity(Mutex<State>);

/// A connection is answering for as long as this lasts.
pub struct Busy(Arc<Activity>);

impl Activity {
    pub fn new() -> Arc<Activity> {
        let state = State { is_answering: false, is_stalled: false, since: Instant::now() };
        Arc::new(Activity(state.into()))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn begin(self: &Arc<Self>) -> Busy {
        self.state().is_answering = true;
        Busy(Arc::clone(self))
    }

    pub fn set_stalled(&self, is_stalled: bool) {
        let mut state = self.state();
        if state.is_stalled != is_stalled {
            (state.is_stalled, state.since) = (is_stalled, Instant::now());
        }
    }

    /// Since when it has waited for its client, if it does.
    pub fn idle_since(&self) -> Option<Instant> {
        let State { is_answering, is_stalled, since } = *self.state();
        (is_stalled || !is_answering).then_some(since)
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        let mut state = self.0.state();
        (state.is_answering, state.since) = (false, Instant::now());
    }
}
