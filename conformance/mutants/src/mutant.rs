//! An entry of the catalogue.

use std::sync::LazyLock;

use crate::{Faulty, catalogue};

/// Where a fault can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reach {
    /// In the stages of a forward pass. The diagnosis tries these as causes.
    Pass,
    /// In the stages too, but it is another mutant's fault in fewer places.
    Instance(&'static str),
    /// Outside the pass: in loading, tokenizing, choosing, stopping, hashing or training.
    OutsidePass,
    /// Only past some size, or after some other request. These are also tried on whole
    /// `stress` cases, whose stages may be too many to diagnose.
    Stress,
}

/// One fault.
#[non_exhaustive]
pub struct Mutant {
    /// A permanent name.
    pub name: String,
    /// The clauses that it breaks, the nearest first.
    pub clauses: Vec<&'static str>,
    /// What it does, worded as a cause.
    pub cause: String,
    /// Where it can be seen.
    pub reach: Reach,
    pub(crate) apply: Box<dyn Fn(&mut Faulty) + Send + Sync>,
}

/// A name that is not in the catalogue.
#[derive(Debug, thiserror::Error)]
#[error("there is no mutant {0:?}; `samebits vectors mutants --list` names them all")]
pub struct UnknownMutant(String);

impl Mutant {
    /// The catalogue.
    pub fn all() -> &'static [Mutant] {
        static ALL: LazyLock<Vec<Mutant>> = LazyLock::new(catalogue::all);
        &ALL
    }

    /// The mutant of this name.
    pub fn named(name: &str) -> Result<&'static Mutant, UnknownMutant> {
        Mutant::all()
            .iter()
            .find(|mutant| mutant.name == name)
            .ok_or_else(|| UnknownMutant(name.into()))
    }

    pub(crate) fn new(
        name: &str,
        clauses: &'static str,
        cause: &str,
        apply: impl Fn(&mut Faulty) + Send + Sync + 'static,
    ) -> Mutant {
        let (name, cause, apply) = (name.into(), cause.into(), Box::new(apply));
        Mutant { name, clauses: clauses.split(' ').collect(), cause, reach: Reach::Pass, apply }
    }

    pub(crate) fn reach(self, reach: Reach) -> Mutant {
        Mutant { reach, ..self }
    }
}

impl std::fmt::Debug for Mutant {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.name)
    }
}
