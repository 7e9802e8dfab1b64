//! Two builds that give every input the same answer agree, and show nothing.

use indexmap::IndexMap;

use crate::report::{Opening, subject};
use crate::{CaseResult, Outcome};

/// A canned answer may be cut to the length that was asked for.
fn are_canned(openings: &[&Opening]) -> bool {
    let longest = openings.iter().map(|it| &it.words).max_by_key(|words| words.len());
    openings.len() > 1
        && openings.iter().any(|it| !it.is_right)
        && longest.is_some_and(|longest| openings.iter().all(|it| longest.starts_with(&it.words)))
}

/// Takes back the passes of each kind of request whose answers all begin alike.
pub fn discount_canned(results: &mut [CaseResult]) {
    let mut subjects = IndexMap::<_, Vec<&mut CaseResult>>::new();
    for result in results.iter_mut().filter(|result| result.opening.is_some()) {
        subjects.entry(subject(result)).or_default().push(result);
    }
    subjects.retain(|_, results| {
        are_canned(&Vec::from_iter(results.iter().flat_map(|it| &it.opening)))
    });
    for result in subjects.into_values().flatten().filter(|it| it.outcome == Outcome::Pass) {
        (result.outcome, result.is_blank) = (Outcome::NotRun, true);
        result.message = "both builds give every input the same answer".into();
    }
}
