//! Evidence that an answer is worth comparing. Two answers that are both NaN, constant or canned are
//! the same, and show nothing.

use samebits_dump::is_blank;

use super::observe::Script;
use super::session::{Session, Stop};
use crate::vectors::Prepared;

pub const BLANK: &str = "its logits are NaN or all the same, so comparing them shows nothing";

/// Whether `theirs` has lost all that tells `ours` from a constant.
pub fn hides_all(ours: &[f32], theirs: &[f32]) -> bool {
    let has_number = |values: &[f32]| values.iter().any(|value| value.is_finite());
    (is_blank(theirs) && !is_blank(ours)) || (has_number(ours) && !has_number(theirs))
}

/// The decoder must give `token` other logits than another token, if our engine does. That needs to
/// be seen only once.
pub fn require_dependence(session: &mut Session, model: &Prepared, token: u32) -> Result<(), Stop> {
    let Some(graph) = model.graph.as_ref().filter(|_| !session.follows_input) else {
        return Ok(());
    };
    let other = (token + 1) % graph.config().vocab as u32;
    let [a, b] = [token, other].map(|token| Script { model, graph, chunks: vec![vec![token]] });
    session.allow(a.work());
    session.follows_input = a.logits(&mut *session.decoder)? != b.logits(&mut *session.decoder)?;
    if session.follows_input || a.logits(&mut *session.local) == b.logits(&mut *session.local) {
        return Ok(());
    }
    Err(Stop::not_run("it gives other tokens the same logits, so comparing them shows nothing"))
}
