//! Faults that depend on what else a decoder has been asked: before, or in the same batch.

use samebits_diagnose::{Cause, Verdict};

use super::observe::Script;
use super::session::{Session, Stop};
use super::{Factory, approximate, invariance};
use crate::CaseResult;
use crate::vectors::{Check, Input, Vary};

/// Whether a case whose logits were wrong is right when each request goes to a new decoder. `None`
/// for other cases.
pub fn is_right_when_fresh(
    session: &mut Session,
    decoder: &Factory,
    results: &[&CaseResult],
) -> Option<bool> {
    let is_wrong =
        |it: &&&CaseResult| it.case.check == Check::Logits && it.share_of_bound > Some(1.0);
    let scripts =
        Script::all_of(session.suite, &results.iter().find(is_wrong)?.case.vector).ok()?;
    let mut is_right_alone = |script: &Script| {
        let mut fresh = Session::new(session.suite, session.options, decoder());
        fresh.greet()?;
        fresh.allow(script.work());
        let judged = approximate::logits(session, script, &script.logits(&mut *fresh.decoder)?)?;
        Ok::<_, Stop>(judged.verdict() < Verdict::Wrong && judged.too_noisy.is_none())
    };
    Some(scripts.iter().all(|script| is_right_alone(script).unwrap_or(false)))
}

pub fn after_another_request() -> Cause {
    Cause::new("wrong only after another request: a new process gets it right", &["12.4"])
}

/// For a failed case of batch invariance: which answers are wrong, and not just rounded otherwise.
pub fn in_a_batch(session: &mut Session, result: &CaseResult) -> Option<(Verdict, Option<Cause>)> {
    let (vector, models) = (&result.case.vector, &session.suite.models);
    let Input::Invariance(Vary::Batch, input) = &vector.input else { return None };
    let (model, ids) = (models.prepare(&input.model).ok()?, input.ids(&vector.name, models).ok()??);
    let judged = invariance::batch_within_rounding(session, model, &ids).ok()?;
    let wrong = Vec::from_iter(
        judged.iter().map(|[prompt, whole]| (prompt.share > 1.0, whole.share > 1.0)),
    );
    if wrong.iter().all(|(_, anywhere)| !anywhere) {
        return Some((Verdict::RoundingOnly, None));
    }
    let mut description = "wrong only in a batch".to_string();
    if wrong.iter().all(|(in_prompt, _)| !in_prompt) {
        description += ", in one-token steps";
    }
    if !wrong[0].1 {
        description += ", and not in its first sequence, which is the longest";
    }
    Some((Verdict::Wrong, Some(Cause::new(&description, &["X7"]))))
}
