//! Rebuilding expected values from the reference.

use std::collections::HashSet;
use std::sync::Arc;

use samebits_decoder::Stage;
use samebits_files::AtomicFile;
use samebits_protocol::{Decoder, EngineKind};
use serde::Serialize;

use super::compute::{compute, is_position};
use super::review::Review;
use crate::vectors::{EXPECTED_FILE, Input, Values, Vector, first_mismatch};
use crate::{Error, Progress, Selection, Suite};

const HEADER: &str =
    "# Written by `samebits vectors regen`. Change the inputs or the code, never this file.\n";

/// What [`regen`] is to do.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RegenOptions {
    /// Which vectors. The others are left as they are.
    pub selection: Selection,
    /// Compare, and write nothing.
    pub check: bool,
    /// Make the snapshots a Cargo package, for a folder that lies in none.
    pub review_as_package: bool,
}

/// How a vector's values differ from the stored ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ChangeKind {
    /// It had none.
    New,
    /// They differ, and a review has accepted exactly this.
    Accepted,
    /// They differ, and await a review.
    Moved,
    /// The vector is gone.
    Removed,
}

/// One vector whose values differ.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// Its name.
    pub vector: String,
    /// How.
    pub kind: ChangeKind,
    /// Where the change starts: a stage, a position, or another key.
    pub first: Option<String>,
    /// Whether its input or its model changed too.
    pub input_changed: bool,
    /// The clause of that stage, or else the vector's.
    pub clauses: Vec<String>,
}

/// What [`regen`] found and did.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Regen {
    /// How many vectors were computed.
    pub computed: usize,
    /// Published values that the reference does not give, and vectors on which the engines
    /// disagree. If there are any, nothing is written.
    pub refusals: Vec<String>,
    /// The differences.
    pub changes: Vec<Change>,
    /// Whether `expected.yaml` was replaced.
    pub written: bool,
}

impl Regen {
    /// Whether the stored values are now the reference's.
    pub fn up_to_date(&self) -> bool {
        let settled = |change: &Change| self.written && change.kind != ChangeKind::Moved;
        self.refusals.is_empty() && self.changes.iter().all(settled)
    }
}

/// Computes the selected vectors on both engines, and stores new and accepted values. For values
/// that moved, it leaves snapshots for `cargo insta review`.
pub fn regen(
    suite: &Suite,
    options: &RegenOptions,
    progress: &dyn Fn(Progress),
) -> Result<Regen, Error> {
    regen_with(
        suite,
        options,
        progress,
        [EngineKind::Reference.decoder(), EngineKind::default().decoder()],
    )
}

pub(crate) fn regen_with(
    suite: &Suite,
    options: &RegenOptions,
    progress: &dyn Fn(Progress),
    [mut reference, mut fast]: [Box<dyn Decoder>; 2],
) -> Result<Regen, Error> {
    let mut vectors: Vec<Arc<Vector>> =
        options.selection.cases(suite)?.into_iter().map(|case| case.vector).collect();
    vectors.dedup_by(|a, b| Arc::ptr_eq(a, b));
    vectors.retain(|vector| !matches!(vector.input, Input::Invariance(..) | Input::Refuse(_)));

    let mut regen = Regen { computed: vectors.len(), ..Regen::default() };
    let mut computed = Vec::new();
    for (done, vector) in vectors.iter().enumerate() {
        progress(Progress::new(done, vectors.len(), &vector.name));
        let values = compute(suite, vector, &mut *reference)?;
        regen.refusals.extend(breaks_published(vector, &values));
        if let Some(key) = first_mismatch(&values, &compute(suite, vector, &mut *fast)?) {
            regen.refusals.push(format!(
                "{}: the fast engine and the reference disagree on `{key}`",
                vector.name
            ));
        }
        if suite
            .expected
            .vectors
            .get(&vector.name)
            .is_none_or(|old| old.len() != values.len() || first_mismatch(old, &values).is_some())
        {
            computed.push((vector, values));
        }
    }

    // A filter must not be a way round the published values.
    if !computed.is_empty() && !options.check && regen.refusals.is_empty() {
        // A user's folder that needs no download should not cause one.
        let offline = options.selection.offline || suite.cases().iter().all(|case| case.offline);
        regen.refusals = published_failures(&mut *reference, offline, progress)?;
    }

    let review = suite.folder.as_deref().map(Review::new);
    let (mut expected, mut pending) = (suite.expected.clone(), Vec::new());
    for (vector, values) in computed {
        let old = suite.expected.vectors.get(&vector.name);
        let kind = match old {
            None => ChangeKind::New,
            Some(_)
                if review.as_ref().is_some_and(|review| review.is_accepted(vector, &values)) =>
            {
                ChangeKind::Accepted
            }
            Some(_) => ChangeKind::Moved,
        };
        regen.changes.push(change(vector, kind, old, &values));
        match old {
            Some(old) if kind == ChangeKind::Moved => pending.push((&**vector, old, values)),
            _ => _ = expected.vectors.insert(vector.name.clone(), values),
        }
    }
    let Selection { filters, tiers, clauses, shard, .. } = &options.selection;
    if filters.is_empty() && tiers.is_empty() && clauses.is_empty() && shard.is_none() {
        let names: HashSet<&String> = suite.vectors.iter().map(|vector| &vector.name).collect();
        for name in suite.expected.vectors.keys().filter(|name| !names.contains(name)) {
            expected.vectors.remove(name);
            let (vector, kind) = (name.clone(), ChangeKind::Removed);
            regen.changes.push(Change {
                vector,
                kind,
                first: None,
                input_changed: false,
                clauses: Vec::new(),
            });
        }
    }

    if options.check || !regen.refusals.is_empty() {
        return Ok(regen);
    }
    let (Some(folder), Some(review)) = (&suite.folder, review) else {
        return Err(Error::Selection(
            "the built-in vectors cannot be rewritten; give a folder with --vectors".into(),
        ));
    };
    if expected != suite.expected {
        let yaml = serde_yaml::to_string(&expected);
        let yaml = yaml.map_err(|error| Error::invalid(EXPECTED_FILE, error))?;
        AtomicFile::save(&folder.join(EXPECTED_FILE), format!("{HEADER}{yaml}"))?;
        regen.written = true;
    }
    vectors.iter().try_for_each(|vector| review.withdraw(vector))?;
    pending
        .iter()
        .try_for_each(|(vector, old, new)| review.propose(vector, origin(old, new), old, new))?;
    review.finish(options.review_as_package)?;
    Ok(regen)
}

fn change(vector: &Vector, kind: ChangeKind, old: Option<&Values>, new: &Values) -> Change {
    let first = old.and_then(|old| origin(old, new));
    let stage = first.as_deref().and_then(Stage::named);
    Change {
        vector: vector.name.clone(),
        kind,
        first,
        input_changed: old.is_some_and(|old| old.get("input") != new.get("input")),
        clauses: stage.map_or_else(|| vector.clauses.clone(), |stage| vec![stage.clause().into()]),
    }
}

/// Where a change starts: its stage if the hashes show that, or else its position, or its key.
fn origin(old: &Values, new: &Values) -> Option<String> {
    let words = |values: &Values| values.get("first_layer").cloned().unwrap_or_default();
    let (before, after) = (words(old), words(new));
    let in_first_layer =
        before.split(' ').zip(after.split(' ')).find(|(before, after)| before != after);
    let moved = || {
        new.iter()
            .filter(|&(key, text)| key != "input" && old.get(key) != Some(text))
            .map(|(key, _)| key.as_str())
    };

    let first = match in_first_layer.and_then(|(_, word)| word.split_once('=')) {
        Some((stage, _)) => stage,
        None if moved().any(|key| key == "resid_mlp") => {
            moved().find(|key| is_position(key)).or(moved().next())?
        }
        None => moved().next()?,
    };
    Some(first.into())
}

fn breaks_published(vector: &Vector, values: &Values) -> Option<String> {
    let key = first_mismatch(values, &vector.published)?;
    let (published, found) =
        (&vector.published[key], values.get(key).map_or("nothing", String::as_str));
    Some(format!(
        "{}: CIS-2 publishes `{key}` as {published}, but the reference gives {found}",
        vector.name
    ))
}

fn published_failures(
    reference: &mut dyn Decoder,
    offline: bool,
    progress: &dyn Fn(Progress),
) -> Result<Vec<String>, Error> {
    let builtin = Suite::builtin()?;
    let mut vectors: Vec<_> = Selection { offline, ..Selection::default() }
        .cases(&builtin)?
        .into_iter()
        .map(|case| case.vector)
        .collect();
    vectors.dedup_by(|a, b| Arc::ptr_eq(a, b));
    vectors.retain(|vector| !vector.published.is_empty());
    let mut failures = Vec::new();
    for (done, vector) in vectors.iter().enumerate() {
        progress(Progress::new(done, vectors.len(), &format!("published values: {}", vector.name)));
        failures.extend(breaks_published(vector, &compute(&builtin, vector, reference)?));
    }
    Ok(failures)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use samebits_diagnose::mutants::{Mutant, mutated};

    use super::*;

    /// Regenerates one new vector with these engines.
    fn regen_dot(engines: [Option<&str>; 2]) -> (Regen, bool) {
        let folder = tempfile::tempdir().unwrap();
        let vector = "{name: mine, why: test, clauses: [5.1], op: dot, args: {a: {shape: [99]}, b: {shape: [99]}}}";
        fs::write(folder.path().join("mine.yaml"), format!("version: 1\nvectors: [{vector}]"))
            .unwrap();
        let mut options = RegenOptions::default();
        options.selection.offline = true;
        let engines = engines
            .map(|name| mutated(&Vec::from_iter(name.map(|name| Mutant::named(name).unwrap()))));
        let regen =
            regen_with(&Suite::load(folder.path()).unwrap(), &options, &|_| (), engines).unwrap();
        (regen, folder.path().join(EXPECTED_FILE).exists())
    }

    #[test]
    fn sound_engines_write() {
        let (regen, written) = regen_dot([None, None]);
        assert!(regen.up_to_date() && written);
    }

    #[test]
    fn nothing_is_written_when_the_engines_disagree() {
        let (regen, written) = regen_dot([None, Some("sum-reversed")]);
        assert_eq!(regen.refusals, ["mine: the fast engine and the reference disagree on `out`"]);
        assert!(!written);
    }

    #[test]
    fn a_slip_in_both_engines_is_stopped_by_published_values_outside_the_selection() {
        let (regen, written) = regen_dot([Some("rsqrt-f64"); 2]);
        assert!(regen.refusals[0].contains("CIS-2 publishes"), "{regen:?}");
        assert!(!written);
    }
}
