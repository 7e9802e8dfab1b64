//! A user's list of cases that are expected to go wrong.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use samebits_files::{did_you_mean, read_text};
use wildmatch::WildMatch;

use crate::{Case, CaseResult, Error, Outcome, Report};

/// Only so many entries get a suggestion, which is slow to find.
const HINTS: usize = 20;
const VERSION_PREFIX: &str = "# samebits known failures, version ";

/// A case's name, or a pattern with `*` and `?`, on each line. `#` starts a comment.
#[derive(Clone, Debug, Default)]
pub struct KnownFailures(Vec<(usize, String)>);

impl KnownFailures {
    /// Reads a list.
    pub fn read(path: &Path) -> Result<KnownFailures, Error> {
        let mut entries = Vec::new();
        for (number, line) in (1..).zip(read_text(path)?.lines()) {
            let invalid = |problem: &str| {
                Err(Error::invalid(format!("{}:{number}", path.display()), problem))
            };
            if line.strip_prefix(VERSION_PREFIX).is_some_and(|version| version.trim() != "1") {
                return invalid("this samebits reads version 1");
            }
            match line.split('#').next().unwrap_or_default().trim() {
                "" => {}
                entry if entry.contains([' ', '\t', ',', ';']) => {
                    return invalid("write one case on each line, and start a comment with #");
                }
                entry => entries.push((number, entry.into())),
            }
        }
        Ok(KnownFailures(entries))
    }

    /// The text of a list of what went wrong in `report`. It keeps those of this list's cases that
    /// were not run.
    pub fn updated(&self, report: &Report) -> String {
        let before: HashSet<usize> = self.matches(&report.cases).into_iter().flatten().collect();
        let listed = |(index, result): &(usize, &CaseResult)| match result.outcome {
            Outcome::NotRun => before.contains(index),
            outcome => outcome.went_wrong() || outcome == Outcome::KnownFailure,
        };
        let listed = report.cases.iter().enumerate().filter(listed);
        let mut names: Vec<&str> = listed.map(|(_, result)| result.case.name.as_str()).collect();
        names.sort_unstable();
        names.iter().fold(format!("{VERSION_PREFIX}1\n"), |text, name| text + name + "\n")
    }

    pub(crate) fn lists(&self, case: &Case) -> bool {
        self.0.iter().any(|(_, entry)| WildMatch::new(entry).matches(&case.name))
    }

    /// For each entry, the indices of its cases.
    fn matches(&self, results: &[CaseResult]) -> Vec<Vec<usize>> {
        let names = || results.iter().map(|result| result.case.name.as_str()).zip(0..);
        let by_name: HashMap<&str, usize> = names().collect();
        let cases = |(_, entry): &(usize, String)| {
            if !entry.contains(['*', '?']) {
                return Vec::from_iter(by_name.get(&**entry).copied());
            }
            let pattern = WildMatch::new(entry);
            names().filter(|(name, _)| pattern.matches(name)).map(|(_, index)| index).collect()
        };
        self.0.iter().map(cases).collect()
    }

    /// Marks the known failures, and returns a complaint for each entry that is out of date.
    pub(crate) fn apply(&self, results: &mut [CaseResult]) -> Vec<String> {
        let mut stale = Vec::new();
        for ((line, entry), matched) in self.0.iter().zip(self.matches(results)) {
            if matched.is_empty() {
                let names = results.iter().map(|result| result.case.name.as_str());
                let hint = did_you_mean(entry, names.take_while(|_| stale.len() < HINTS));
                stale.push(format!("line {line}: {entry} matches no case{hint}"));
            }
            if let Some(&passed) = matched.iter().find(|&&i| results[i].outcome == Outcome::Pass) {
                stale.push(format!("line {line}: {} now passes", results[passed].case.name));
            }
            for index in matched {
                if results[index].outcome.went_wrong() {
                    results[index].outcome = Outcome::KnownFailure;
                }
            }
        }
        stale
    }
}
