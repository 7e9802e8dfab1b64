//! Faults of context: a token before the prompt, an earlier request, or others in the same batch.

use samebits_decoder::Place;
use samebits_diagnose::{Cause, Records, Verdict};

use super::observe::Script;
use super::session::{Session, Stop};
use super::{Factory, invariance};
use crate::CaseResult;
use crate::vectors::{Check, Input, Vary};

/// If a test holds for so many vectors, the others are taken to be like them.
const TRIED: usize = 3;

/// The failed cases of one vector.
type Failures<'r> = &'r [&'r CaseResult];

fn all_hold(vectors: &[Failures], mut test: impl FnMut(Failures) -> Option<bool>) -> bool {
    let mut tried = vectors.iter().filter_map(|results| test(results)).take(TRIED).peekable();
    tried.peek().is_some() && tried.all(|holds| holds)
}

/// Those of some unexplained vectors that have such a cause.
pub fn causes<'r>(
    session: &mut Session,
    decoder: &Factory,
    open: Vec<Failures<'r>>,
) -> Vec<(Failures<'r>, Cause)> {
    let each = |vectors: Vec<Failures<'r>>, cause: Cause| {
        vectors.into_iter().map(|it| (it, cause.clone())).collect()
    };
    if all_hold(&open, |results| has_token_before_prompt(session, results)) {
        return each(
            open,
            Cause::new("a beginning-of-text token is put before the prompt", &["3.3"]),
        );
    }
    let (mut of_state, single): (Vec<_>, Vec<_>) =
        open.into_iter().partition(|results| results[0].case.vector.input.models().count() > 1);
    of_state.retain(|results| is_right_when_fresh(session, decoder, results) == Some(true));
    if all_hold(&single, |results| is_right_when_fresh(session, decoder, results)) {
        of_state.extend(single);
    }
    each(
        of_state,
        Cause::new("wrong only after another request: a new process gets it right", &["12.4"]),
    )
}

/// Whether a case whose logits were wrong is right when each request goes to a new decoder. `None`
/// for other cases.
pub fn is_right_when_fresh(
    session: &mut Session,
    decoder: &Factory,
    results: &[&CaseResult],
) -> Option<bool> {
    let is_wrong = |it: &&&CaseResult| it.case.check == Check::Logits && it.is_beyond_rounding();
    let scripts =
        Script::all_of(session.suite, &results.iter().find(is_wrong)?.case.vector).ok()?;
    let mut is_right_alone = |script: &Script| {
        let mut fresh = Session::new(session.suite, session.options, decoder());
        fresh.greet()?;
        fresh.allow(script.work());
        let judged = session.rounding_against_ours(script, &script.logits(&mut *fresh.decoder)?)?;
        Ok::<_, Stop>(judged.verdict() < Verdict::Wrong && judged.too_noisy.is_none())
    };
    Some(scripts.iter().all(|script| is_right_alone(script).unwrap_or(false)))
}

/// Whether the logits are those of the same pass after one more token, as when an engine adds its
/// beginning-of-text token. That is 0 in every tiny model, and 1 by default in many engines.
fn has_token_before_prompt(session: &mut Session, results: Failures) -> Option<bool> {
    let script = Script::all_of(session.suite, &results[0].case.vector).ok()?.pop()?;
    session.allow(script.work());
    let logits = script.logits(&mut *session.decoder).ok()?;
    // Logits that are right as they are show nothing.
    session.rounding_against_ours(&script, &logits).ok().filter(|judged| judged.share > 1.0)?;
    let next = |place: Place| Place::new(place.position() + 1, 0, place.stage());
    let moved: Records = logits.into_iter().map(|(place, values)| (next(place), values)).collect();
    let fits = |token: u32| {
        let mut longer = Script { chunks: script.chunks.clone(), ..script };
        longer.chunks[0].insert(0, token);
        session.rounding_against_ours(&longer, &moved).is_ok_and(|judged| judged.share <= 1.0)
    };
    Some([0, 1].into_iter().any(fits))
}

/// For a failed case of batch invariance: which answers are wrong, and not just rounded otherwise.
pub fn in_a_batch(session: &mut Session, result: &CaseResult) -> Option<(Verdict, Option<Cause>)> {
    let (vector, models) = (&result.case.vector, &session.suite.models);
    let Input::Invariance(Vary::Batch, input) = &vector.input else { return None };
    let (model, ids) = (models.prepare(&input.model).ok()?, input.ids(&vector.name, models).ok()??);
    let judged = invariance::batch_within_rounding(session, model, &ids).ok()?;
    let wrong = Vec::from_iter(
        judged.iter().map(|(_, [prompt, whole])| (prompt.share > 1.0, whole.share > 1.0)),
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
