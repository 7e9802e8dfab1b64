//! Evidence that an answer is worth comparing. Two answers that are both NaN, constant or canned are
//! the same, and show nothing.

use super::observe::Script;
use super::question::Question;
use super::session::{Session, Stop};
use crate::vectors::Prepared;

pub const BLANK: &str = "its logits are mostly NaN or one number, so comparing them shows nothing";

/// Whether a record has lost half of the [variety](samebits_dump::variety) that is due.
pub fn has_lost_most(variety: usize, due: usize) -> bool {
    due > 0 && 2 * variety <= due
}

/// The decoder must give `token` other logits than another token, if our engine does. That needs to
/// be seen only once.
pub fn require_dependence(session: &mut Session, model: &Prepared, token: u32) -> Result<(), Stop> {
    let Some(vocab) = model.vocab().filter(|_| !session.follows_input) else {
        return Ok(());
    };
    let other = (token + 1) % vocab as u32;
    let [a, b] =
        [token, other].map(|token| Script { model, chunks: vec![vec![token]], detours: None });
    session.allow(a.work());
    session.follows_input = a.logits(&mut *session.decoder)? != b.logits(&mut *session.decoder)?;
    if session.follows_input || a.logits(&mut *session.local) == b.logits(&mut *session.local) {
        return Ok(());
    }
    Err(Stop::not_run("it gives other tokens the same logits, so comparing them shows nothing"))
}

/// Refusing shows nothing if valid input to the same model is refused too.
pub fn require_acceptance(session: &mut Session, refused: &Question) -> Result<(), Stop> {
    let &Question::Accepts(model, _, tokens) = refused else { return Ok(()) };
    let valid = Question::Accepts(model, vec![0], tokens.min(1));
    if valid.ask(&mut *session.local).is_ok() {
        session.ask(&valid)?;
    }
    Ok(())
}
