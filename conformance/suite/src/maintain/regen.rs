//! Rebuilding expected values from the reference.

use std::collections::HashSet;
use std::sync::Arc;

use samebits_files::AtomicFile;
use samebits_protocol::{Decoder, EngineKind};
use serde::Serialize;

use super::change::{Change, ChangeKind};
use super::compute::{are_same, compute, with_values};
use super::known_faults::name_causes;
use super::review::Review;
use super::sketch::{Sketch, Sketches};
use crate::vectors::{EXPECTED_FILE, Values, Vector, first_mismatch};
use crate::{Error, Progress, Selection, Standing, Status, Suite};

const HEADER: &str =
    "# Written by `samebits vectors regen`. Change the inputs or the code, never this file.\n";

/// What [`regen`] is to do.
#[derive(Clone, Debug, Default)]
pub struct RegenOptions {
    /// Which vectors. The others are left as they are.
    pub selection: Selection,
    /// What to write.
    pub mode: Mode,
    /// Make the snapshots a Cargo package, for a folder that lies in none.
    pub review_as_package: bool,
}

/// What [`regen`] may write.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// New and accepted values, and snapshots of those that moved.
    #[default]
    Store,
    /// Nothing.
    Check,
    /// Only the snapshots.
    Review,
    /// The values that the snapshots show. Vectors without one are left as they are.
    Accept,
}

/// What [`regen`] found and did.
#[derive(Clone, Debug, Default, Serialize)]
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

    /// The verdict. With nothing computed or written, there is none.
    pub fn status(&self) -> Status {
        let did_something = self.computed > 0 || !self.changes.is_empty();
        did_something.then(|| Standing::judged(self.up_to_date())).into_iter().collect()
    }
}

/// Computes the selected vectors on both engines, and stores new and accepted values. For values
/// that moved, it leaves snapshots to be reviewed.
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
    let (mode, folder) = (options.mode, suite.folder.as_deref());
    if folder.is_none() && mode != Mode::Check {
        let why = "the built-in vectors cannot be rewritten; give a folder with --vectors";
        return Err(Error::Selection(why.into()));
    }
    let (review, mut vectors) =
        (folder.map(Review::new), with_values(options.selection.cases(suite)?));
    vectors.retain(|it| mode != Mode::Accept || review.iter().any(|review| review.has(it)));
    if vectors.is_empty() && mode == Mode::Accept {
        let why = "none of these vectors awaits a review; `samebits vectors review` finds those that moved";
        return Err(Error::Selection(why.into()));
    }
    let sketches = folder.map(Sketches::read).transpose()?.unwrap_or_default();

    let mut regen = Regen { computed: vectors.len(), ..Regen::default() };
    let (mut changed, mut new_sketches) = (Vec::new(), Vec::new());
    for (done, vector) in vectors.iter().map(|it| &**it).enumerate() {
        progress(Progress::new(done, vectors.len(), &vector.name));
        let values = compute(suite, vector, &mut *reference)?;
        regen.refusals.extend(breaks_published(vector, &values));
        if let Some(key) = first_mismatch(&values, &compute(suite, vector, &mut *fast)?) {
            regen.refusals.push(format!(
                "{}: the fast engine and the reference disagree on `{key}`",
                vector.name
            ));
        }
        let change = match suite.expected.vectors.get(&vector.name) {
            Some(old) if are_same(old, &values) => None,
            Some(old) => {
                let sketch = sketches.of(vector, old);
                let mut change =
                    Change::between((suite, vector), [old, &values], sketch, &mut *reference);
                if review.iter().any(|it| it.is_accepted(vector, &values, mode == Mode::Accept)) {
                    change.kind = ChangeKind::Accepted;
                }
                Some(change)
            }
            None => Some(Change::plain(&vector.name, ChangeKind::New, &vector.clauses)),
        };
        let is_stored = change.iter().all(|change| change.kind != ChangeKind::Moved);
        if matches!(mode, Mode::Store | Mode::Accept)
            && is_stored
            && sketches.lacks(vector, &values)
        {
            new_sketches
                .push((vector.name.clone(), Sketch::new(suite, vector, &values, &mut *fast)));
        }
        changed.extend(change.map(|change| (vector, values, change)));
    }

    let with_old_values = changed.iter_mut().filter(|(.., change)| change.kind != ChangeKind::New);
    let with_old_values = Vec::from_iter(with_old_values.map(|(vector, _, it)| (*vector, it)));
    name_causes(suite, with_old_values, &mut *reference, progress)?;
    // A filter must not be a way round the published values.
    if !changed.is_empty() && mode != Mode::Check && regen.refusals.is_empty() {
        regen.refusals = published_failures(&mut *reference, progress)?;
    }
    regen.changes.extend(changed.iter().map(|(.., change)| change.clone()));
    let Selection { filters, tiers, clauses, shard, .. } = &options.selection;
    if [filters, tiers, clauses].iter().all(|it| it.is_empty())
        && shard.is_none()
        && mode != Mode::Accept
    {
        let names: HashSet<&String> = suite.vectors.iter().map(|vector| &vector.name).collect();
        let gone = suite.expected.vectors.keys().filter(|name| !names.contains(name));
        regen.changes.extend(gone.map(|name| Change::plain(name, ChangeKind::Removed, &[])));
    }

    let may_write = mode != Mode::Check && regen.refusals.is_empty();
    let Some((folder, review)) = folder.zip(review).filter(|_| may_write) else { return Ok(regen) };
    let is_kind = |vector: &Vector, kind| {
        changed.iter().any(|it| it.2.vector == vector.name && it.2.kind == kind)
    };
    if mode != Mode::Review {
        let (mut expected, mut updated) = (suite.expected.clone(), sketches.clone());
        let stored = changed.iter().filter(|(.., change)| change.kind != ChangeKind::Moved);
        expected
            .vectors
            .extend(stored.map(|(vector, values, _)| (vector.name.clone(), values.clone())));
        for change in regen.changes.iter().filter(|change| change.kind == ChangeKind::Removed) {
            expected.vectors.remove(&change.vector);
        }
        if expected != suite.expected {
            let yaml = serde_yaml::to_string(&expected);
            let yaml = yaml.map_err(|error| Error::invalid(EXPECTED_FILE, error))?;
            AtomicFile::save(&folder.join(EXPECTED_FILE), format!("{HEADER}{yaml}"))?;
            regen.written = true;
        }
        updated.vectors.extend(new_sketches);
        updated.vectors.retain(|name, _| expected.vectors.contains_key(name));
        if updated != sketches {
            updated.save(folder)?;
        }
    }
    // An acceptance must last until its values are stored.
    let is_settled =
        |vector: &&Arc<Vector>| mode != Mode::Review || !is_kind(vector, ChangeKind::Accepted);
    vectors.iter().filter(is_settled).try_for_each(|vector| review.withdraw(vector))?;
    // Values that have moved since their review need another, or a second `accept` would take them.
    let awaits_review = |change: &Change| change.kind == ChangeKind::Moved && mode != Mode::Accept;
    for (vector, new, change) in changed.iter().filter(|it| awaits_review(&it.2)) {
        review.propose(vector, change, [&suite.expected.vectors[&vector.name], new])?;
    }
    review.finish(options.review_as_package)?;
    Ok(regen)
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

/// Tries the published values that need no download. The others are tried when they are chosen.
fn published_failures(
    reference: &mut dyn Decoder,
    progress: &dyn Fn(Progress),
) -> Result<Vec<String>, Error> {
    let builtin = Suite::builtin()?;
    let mut cases = builtin.cases();
    cases.retain(|case| case.offline && !case.opt_in && !case.vector.published.is_empty());
    let vectors = with_values(cases);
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

    /// The change from one arithmetic to another, for a tiny model.
    fn change_of_code(before: &[&Mutant], after: &[&Mutant]) -> Change {
        let folder = tempfile::tempdir().unwrap();
        let model = "{hidden: 8, intermediate: 12, layers: 2, heads: 4, kv_heads: 2, vocab: 10}";
        let vector =
            "{name: v, why: test, clauses: [10], decode: {model: m, ids: [1, 2, 3], tokens: 2}}";
        let file = format!("version: 1\nmodels: {{m: {{tiny: {model}}}}}\nvectors: [{vector}]");
        fs::write(folder.path().join("mine.yaml"), file).unwrap();
        let run = |faults| {
            let suite = Suite::load(folder.path()).unwrap();
            regen_with(
                &suite,
                &RegenOptions::default(),
                &|_| (),
                [mutated(faults), mutated(faults)],
            )
        };
        assert!(run(before).unwrap().written);
        run(after).unwrap().changes.remove(0)
    }

    #[test]
    fn a_change_of_code_is_named_whichever_way_it_goes() {
        let fault = Mutant::named("gqa-tiled").unwrap();
        for (change, words) in [
            (change_of_code(&[], &[fault]), "now has"),
            (change_of_code(&[fault], &[]), "now mended"),
        ] {
            assert!(
                change.heading().contains(words) && change.heading().contains(&fault.cause),
                "{change:?}"
            );
            assert!(
                change.in_words()[0].starts_with("from L0.scores (§9.2) by about"),
                "{change:?}"
            );
        }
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
