//! Finding the known faults that reproduce a decoder's bits.

use std::fmt;

use crate::mutants::{Mutant, Reach};
use serde::Serialize;

pub type Faults = Vec<&'static Mutant>;

/// What a decoder does that the spec does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Cause {
    /// In words, such as `8 partial sums, fused multiply-add`.
    pub description: String,
    /// The clauses that it breaks.
    pub clauses: Vec<&'static str>,
    /// The known faults that do the same, for `samebits serve --mutant`.
    pub mutants: Vec<&'static str>,
}

impl Cause {
    /// One that no known fault stands for.
    pub fn new(description: &str, clauses: &[&'static str]) -> Cause {
        Cause { description: description.into(), clauses: clauses.into(), mutants: Vec::new() }
    }

    /// The cause that consists of these faults.
    pub fn of(faults: &[&'static Mutant]) -> Cause {
        let causes: Vec<&str> = faults.iter().map(|fault| fault.cause.as_str()).collect();
        let mut clauses: Vec<&str> = faults.iter().map(|fault| fault.clauses[0]).collect();
        clauses.dedup();
        let mutants = faults.iter().map(|fault| fault.name.as_str()).collect();
        Cause { description: causes.join(", "), clauses, mutants }
    }

    /// Whether it is only a special case of `plainer`, as `8 partial sums, added in pairs` is of
    /// `8 partial sums`.
    pub fn is_variant_of(&self, plainer: &Cause) -> bool {
        !self.mutants.is_empty()
            && !plainer.mutants.is_empty()
            && self.mutants.iter().zip(&plainer.mutants).all(|(&mine, &theirs)| {
                mine == theirs
                    || Mutant::named(mine)
                        .is_ok_and(|mine| mine.variant_of.as_deref() == Some(theirs))
            })
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.clauses.is_empty() {
            true => f.write_str(&self.description),
            false => write!(f, "{} (§{})", self.description, self.clauses.join(", §")),
        }
    }
}

/// One cause that was found by fitting.
#[derive(Clone, Debug)]
pub struct FoundCause {
    /// The op that it lies in, if that is known.
    pub op: Option<&'static str>,
    /// What the decoder does.
    pub cause: Cause,
    /// Causes that are as simple, and fit as well.
    pub alternatives: Vec<Cause>,
    /// What it does to the error. `None` for a mere description of what is wrong.
    pub fit: Option<String>,
}

/// What some faults do to a few telling records.
#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    Matches,
    Changes,
    /// They give the spec's bits, so they have no part in this op.
    Nothing,
}

impl Effect {
    /// From whether each result equals the decoder's, and whether it equals the spec's.
    pub fn of(results: impl Iterator<Item = (bool, bool)>) -> Effect {
        let (mut matches, mut changes) = (true, false);
        for (like_theirs, like_spec) in results {
            (matches, changes) = (matches && like_theirs, changes || !like_spec);
            if changes && !matches {
                return Effect::Changes;
            }
        }
        if changes { Effect::Matches } else { Effect::Nothing }
    }
}

/// A decoder's results for one op, against which faults can be tried.
pub trait Evidence {
    fn screen(&mut self, faults: &[&'static Mutant]) -> Effect;
    /// Whether the faults reproduce the wider sample too.
    fn confirm(&mut self, faults: &[&'static Mutant]) -> bool;
}

/// Remembers the faults that it has found, since one fault tends to show in several ops.
#[derive(Default)]
pub struct Search {
    known: Faults,
    /// The names of the candidates that are tried first, and by themselves.
    pub suspects: Vec<&'static str>,
}

impl Search {
    pub fn knowing(known: Faults) -> Search {
        Search { known, suspects: Vec::new() }
    }

    /// Every smallest set of faults that explains the evidence, those with known faults first.
    /// `pairs` allows two new faults at once, which takes longer.
    pub fn run(
        &mut self,
        evidence: &mut dyn Evidence,
        candidates: &[&'static Mutant],
        pairs: bool,
    ) -> Vec<Faults> {
        let is_suspect = |fault: &&Mutant| self.suspects.contains(&fault.name.as_str());
        let suspects = Faults::from_iter(candidates.iter().copied().filter(is_suspect));
        let found = self.among(evidence, &suspects, pairs);
        if found.is_empty() { self.among(evidence, candidates, pairs) } else { found }
    }

    fn among(
        &mut self,
        evidence: &mut dyn Evidence,
        candidates: &[&'static Mutant],
        pairs: bool,
    ) -> Vec<Faults> {
        let is_known = |fault: &Mutant| self.known.iter().any(|known| known.name == fault.name);
        let mut active = Faults::new();
        let mut found = Vec::new();
        for &fault in candidates {
            match evidence.screen(&[fault]) {
                Effect::Matches if evidence.confirm(&[fault]) => found.push(vec![fault]),
                Effect::Nothing => {}
                _ => active.push(fault),
            }
        }

        // Pairs, then triples that hold a fault already seen elsewhere.
        let n = active.len();
        let twos = || (0..n).flat_map(|a| (a + 1..n).map(move |b| vec![a, b]));
        let threes = twos().flat_map(|two| (two[1] + 1..n).map(move |c| vec![two[0], two[1], c]));
        let larger: [Box<dyn Iterator<Item = Vec<usize>>>; 2] =
            [Box::new(twos()), Box::new(threes)];
        for sets in larger {
            if !found.is_empty() {
                break;
            }
            let new_faults = |set: &Faults| set.iter().filter(|fault| !is_known(fault)).count();
            found = sets
                .map(|set| set.into_iter().map(|i| active[i]).collect::<Faults>())
                .filter(|set| new_faults(set) <= if pairs && set.len() == 2 { 2 } else { 1 })
                .filter(|set| evidence.screen(set) == Effect::Matches && evidence.confirm(set))
                .collect();
        }

        found.sort_by_key(|set| set.iter().filter(|fault| !is_known(fault)).count());
        let new: Faults =
            found.iter().take(1).flatten().copied().filter(|fault| !is_known(fault)).collect();
        self.known.extend(new);
        found
    }
}

/// The faults that can be seen in a forward pass.
pub fn pass_faults() -> Faults {
    Mutant::all()
        .iter()
        .filter(|mutant| matches!(mutant.reach, Reach::Pass | Reach::Stress))
        .collect()
}
