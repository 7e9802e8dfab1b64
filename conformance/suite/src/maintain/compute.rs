//! Computing and comparing the values of whole suites.

use std::sync::Arc;

use samebits_decoder::Digest;
use samebits_protocol::EngineKind;

pub use crate::run::computed::compute;
use crate::vectors::{Input, Values, Vector, first_mismatch};
use crate::{Case, Error, Progress, Selection, Suite};

/// The vectors of these cases that have expected values, each once.
pub fn with_values(cases: impl IntoIterator<Item = Case>) -> Vec<Arc<Vector>> {
    let mut vectors = Vec::from_iter(cases.into_iter().map(|case| case.vector));
    vectors.dedup_by(|a, b| Arc::ptr_eq(a, b));
    vectors.retain(|vector| !matches!(vector.input, Input::Invariance(..) | Input::Refuse(_)));
    vectors
}

/// Takes the chosen vectors' expected values from the fast engine or the reference, and keeps them in memory.
pub fn expect(
    suite: &mut Suite,
    selection: &Selection,
    progress: &dyn Fn(Progress),
) -> Result<(), Error> {
    let (vectors, mut engine) =
        (with_values(selection.cases(suite)?), suite.source_of_answers(EngineKind::default()));
    for (done, vector) in vectors.iter().enumerate() {
        progress(Progress::new(
            done,
            vectors.len(),
            &format!("the expected results for {}", vector.name),
        ));
        let values = compute(suite, vector, &mut *engine)?;
        suite.expected.vectors.insert(vector.name.clone(), values);
    }
    Ok(())
}

/// Whether two sets of values are the same in every key.
pub fn are_same(a: &Values, b: &Values) -> bool {
    a.len() == b.len() && first_mismatch(a, b).is_none()
}

/// A short hash of all the values.
pub fn digest(values: &Values) -> String {
    let lines: String = values.iter().map(|(key, text)| format!("{key} {text}\n")).collect();
    format!("{:.16}", Digest::of(lines.as_bytes()))
}

/// Whether a key is such as `p12`.
pub fn is_position(key: &str) -> bool {
    key.strip_prefix('p').is_some_and(|number| number.parse::<usize>().is_ok())
}
