//! Naming a change to the reference by the catalogue of mutants.

use std::collections::HashMap;
use std::sync::Arc;

use samebits_diagnose::Cause;
use samebits_diagnose::mutants::{Mutant, Reach, mutated};
use samebits_protocol::Decoder;

use super::change::Change;
use super::compute::{are_same, compute, with_values};
use crate::vectors::{Input, Vector};
use crate::{Case, Error, Progress, Selection, Suite};

/// Every mutant is tried on so many of the vectors that moved.
const SAMPLES: usize = 2;

/// The built-in cases that need no download. Among those that cite a mutant's clause, one kills it.
struct Builtin {
    suite: Suite,
    cases: Vec<Case>,
}

impl Builtin {
    fn new() -> Result<Builtin, Error> {
        let suite = Suite::builtin()?;
        let cases = Selection { offline: true, ..Selection::default() }.cases(&suite)?;
        Ok(Builtin { suite, cases })
    }

    fn vectors_for(&self, mutant: &Mutant) -> Vec<Arc<Vector>> {
        let cites = |case: &&Case| case.clauses.iter().any(|id| id == mutant.clauses[0]);
        with_values(self.cases.iter().filter(cites).cloned())
    }

    /// The first mutant that these vectors can no longer tell from the reference.
    fn adopted(
        &self,
        reference: &mut dyn Decoder,
        progress: &dyn Fn(Progress),
    ) -> Option<&'static Mutant> {
        let (all, mut ours) = (Mutant::all(), HashMap::new());
        let mut of_pass = all.iter().enumerate().filter(|(_, mutant)| mutant.reach == Reach::Pass);
        let found = of_pass.find(|&(done, mutant)| {
            progress(Progress::new(done, all.len(), "looking for a fault that was made"));
            let (vectors, mut player) = (self.vectors_for(mutant), mutated(&[mutant]));
            let is_alike = |vector: &Arc<Vector>| {
                let ours = ours
                    .entry(vector.name.clone())
                    .or_insert_with(|| compute(&self.suite, vector, reference).ok());
                ours.is_some() && *ours == compute(&self.suite, vector, &mut *player).ok()
            };
            !vectors.is_empty() && vectors.iter().all(is_alike)
        });
        found.map(|(_, mutant)| mutant)
    }

    /// Whether this mutant's fault can have been in the code that wrote some stored values. Either
    /// the built-in values have it too, or the reference is the one that wrote those. Otherwise the
    /// mutant may merely undo a new mistake, on a vector too small to show its own fault.
    fn may_have_had(&self, mutant: &Mutant, reference: &mut dyn Decoder) -> bool {
        let mut player = mutated(&[mutant]);
        self.vectors_for(mutant).iter().all(|it| gives_stored(&self.suite, it, &mut *player))
            || with_values(self.cases.clone())
                .iter()
                .all(|it| gives_stored(&self.suite, it, reference))
    }
}

fn gives_stored(suite: &Suite, vector: &Vector, decoder: &mut dyn Decoder) -> bool {
    let stored = suite.expected.vectors.get(&vector.name);
    stored
        .is_none_or(|stored| compute(suite, vector, decoder).is_ok_and(|it| are_same(stored, &it)))
}

/// Gives causes to the changes that have none.
pub fn name_causes(
    suite: &Suite,
    mut changes: Vec<(&Vector, &mut Change)>,
    reference: &mut dyn Decoder,
    progress: &dyn Fn(Progress),
) -> Result<(), Error> {
    changes.retain(|(_, change)| change.cause.is_none());
    if changes.is_empty() {
        return Ok(());
    }
    let builtin = Builtin::new()?;
    if let Some(fault) = builtin.adopted(reference, progress) {
        let cause = format!("the reference now has a known fault: {}", Cause::of(&[fault]));
        changes.iter_mut().for_each(|(_, change)| change.cause = Some(cause.clone()));
        return Ok(());
    }

    changes.retain(|(vector, _)| vector.input.models().all(|model| suite.models.is_tiny(model)));
    // A whole decode cannot match by chance, as the last bit of one op can.
    changes.sort_by_key(|(vector, _)| !matches!(vector.input, Input::Decode(_)));
    let mut fits = Vec::new();
    for (done, mutant) in Mutant::all().iter().enumerate() {
        progress(Progress::new(done, Mutant::all().len(), "looking for a fault that was mended"));
        let mut player = mutated(&[mutant]);
        let mut explains = |&at: &usize| gives_stored(suite, changes[at].0, &mut *player);
        if (0..changes.len().min(SAMPLES)).any(|at| explains(&at)) {
            fits.push((mutant, Vec::from_iter((0..changes.len()).filter(explains))));
        }
    }
    fits.sort_by_key(|(_, explained)| std::cmp::Reverse(explained.len()));
    for (mutant, mut explained) in fits {
        explained.retain(|&at| changes[at].1.cause.is_none());
        if !explained.is_empty() && builtin.may_have_had(mutant, reference) {
            let cause = format!(
                "the stored values have a fault that is now mended: {}",
                Cause::of(&[mutant])
            );
            explained.into_iter().for_each(|at| changes[at].1.cause = Some(cause.clone()));
        }
    }
    Ok(())
}

#[test]
fn a_sound_reference_has_become_no_mutant() {
    let found = Builtin::new().unwrap().adopted(&mut *mutated(&[]), &|_| ());
    assert!(found.is_none(), "{found:?}");
}

#[test]
fn a_mutant_that_only_undoes_a_new_mistake_was_not_mended() {
    let [lanes, mistake] = ["matvec-4-lanes", "sum-reversed"].map(|it| Mutant::named(it).unwrap());
    assert!(!Builtin::new().unwrap().may_have_had(lanes, &mut *mutated(&[mistake])));
}
