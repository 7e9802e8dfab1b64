//! The mutants. Most faults of the pass are named in `faults`, and the rest are here. Where several
//! give the same bits, the diagnosis names the earliest, so the plainer cause comes first.

/// A table of mutants. Each has its name, its clauses and its cause, and then what it does: it sets
/// a field of [`Faulty`](super::Faulty), or changes the nodes of some stages.
macro_rules! mutants {
    ($(
        $name:literal $clauses:literal $cause:literal $(.$more:ident($with:expr))?:
        $($($field:ident).+ = $value:expr;)? $([$($stage:expr),+] => $change:expr;)?
    )*) => {
        vec![$(
            $(Mutant::new($name, $clauses, $cause, |faulty| faulty.$($field).+ = $value))?
            $(Mutant::edit($name, $clauses, $cause, &[$($stage),+], $change))?
            $(.$more($with))?
        ),*]
    };
}

mod attention;
mod environment;
mod extensions;
mod functions;
mod layers;
mod more_ops;
mod outside;
mod stress;
mod sums;
mod training;

use std::sync::LazyLock;

use crate::mutants::{Mutant, Reach};

/// A name that is not in the catalogue.
#[derive(Debug, thiserror::Error)]
#[error("there is no mutant {0:?}; `samebits vectors mutants --list` names them all")]
pub struct UnknownMutant(String);

impl Mutant {
    /// The catalogue.
    pub fn all() -> &'static [Mutant] {
        static ALL: LazyLock<Vec<Mutant>> = LazyLock::new(all);
        &ALL
    }

    /// The mutant of this name.
    pub fn named(name: &str) -> Result<&'static Mutant, UnknownMutant> {
        Mutant::all()
            .iter()
            .find(|mutant| mutant.name == name)
            .ok_or_else(|| UnknownMutant(name.into()))
    }
}

fn all() -> Vec<Mutant> {
    let parts = [
        sums::all,
        environment::all,
        functions::all,
        || crate::faults::all().iter().flat_map(Mutant::all_of).collect(),
        attention::all,
        layers::all,
        outside::all,
        stress::all,
        extensions::all,
        more_ops::all,
        training::all,
    ];
    parts.iter().flat_map(|part| part()).collect()
}

fn reaching(reach: Reach, mutants: Vec<Mutant>) -> Vec<Mutant> {
    mutants.into_iter().map(|mutant| mutant.reach(reach)).collect()
}

fn through_f16(x: f32) -> f32 {
    half::f16::from_f32(x).to_f32()
}

fn through_bf16(x: f32) -> f32 {
    half::bf16::from_f32(x).to_f32()
}

fn each(values: &[f32], f: impl Fn(f32) -> f32) -> Vec<f32> {
    values.iter().map(|&x| f(x)).collect()
}

fn each_pair(a: &[f32], b: &[f32], f: impl Fn(f32, f32) -> f32) -> Vec<f32> {
    a.iter().zip(b).map(|(&a, &b)| f(a, b)).collect()
}
