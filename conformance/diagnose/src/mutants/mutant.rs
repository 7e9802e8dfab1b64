//! An entry of the catalogue.

use crate::edit::{Change, Edit, Scope, Stages};
use crate::faults::{FaultKind, Reach};
use crate::mutants::Faulty;

/// One fault.
pub struct Mutant {
    /// A permanent name.
    pub name: String,
    /// The clauses that it breaks, the nearest first.
    pub clauses: Vec<&'static str>,
    /// What it does, worded as a cause.
    pub cause: String,
    /// Where it can be seen.
    pub reach: Reach,
    /// A plainer mutant, of whose cause this one is a special case.
    pub(crate) variant_of: Option<String>,
    pub(crate) apply: Box<dyn Fn(&mut Faulty) + Send + Sync>,
}

impl Mutant {
    pub(crate) fn new(
        name: &str,
        clauses: &'static str,
        cause: &str,
        apply: impl Fn(&mut Faulty) + Send + Sync + 'static,
    ) -> Mutant {
        let (name, cause, apply) = (name.into(), cause.into(), Box::new(apply));
        let clauses = clauses.split(' ').collect();
        Mutant { name, clauses, cause, reach: Reach::Pass, variant_of: None, apply }
    }

    /// The faults of a kind that have names.
    pub(crate) fn all_of(kind: &FaultKind) -> impl Iterator<Item = Mutant> {
        kind.named.iter().map(|it| {
            let (edit, in_op) = (kind.edit(it.stages, it.constant, Scope::Everywhere), it.in_op);
            let apply = move |faulty: &mut Faulty| faulty.edit(edit.clone(), in_op);
            Mutant::new(&it.name, it.clauses, &kind.words_of(it), apply).reach(it.reach)
        })
    }

    /// An edit that is not fitted as a cause.
    pub(crate) fn edit(
        name: &str,
        clauses: &'static str,
        cause: &str,
        stages: Stages,
        change: Change,
    ) -> Mutant {
        Mutant::new(name, clauses, cause, move |f| {
            f.edit(Edit::new(stages, vec![change.clone()]), None)
        })
    }

    pub(crate) fn reach(self, reach: Reach) -> Mutant {
        let instance_of = if let Reach::Instance(name) = reach { Some(name.into()) } else { None };
        Mutant { reach, variant_of: instance_of.or(self.variant_of), ..self }
    }

    pub(crate) fn variant_of(self, name: &str) -> Mutant {
        Mutant { variant_of: Some(name.into()), ..self }
    }
}

impl Faulty {
    /// The spec's ops with these faults.
    pub fn new<'a>(mutants: impl IntoIterator<Item = &'a Mutant>) -> Faulty {
        let mut faulty = Faulty::default();
        mutants.into_iter().for_each(|mutant| (mutant.apply)(&mut faulty));
        faulty
    }
}

impl std::fmt::Debug for Mutant {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.name)
    }
}
