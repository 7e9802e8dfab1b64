//! A user's list of cases that are expected to go wrong.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;

use samebits_files::{did_you_mean, read_text};
use wildmatch::WildMatch;

use crate::vectors::Variant;
use crate::{Case, CaseResult, Error, Outcome, Report};

/// Only so many entries get a suggestion, which is slow to find.
const HINTS: usize = 20;
/// Version 2 differs only in the models that its cases were run on.
const VERSION: &str = "2";
const VERSION_PREFIX: &str = "# samebits known failures, version ";

/// A case's name, or a pattern with `*` and `?`, on each line. `#` starts a comment.
#[derive(Clone, Debug, Default)]
pub struct KnownFailures {
    /// Each with the number of its line.
    entries: Vec<(usize, String)>,
    text: String,
    is_of_version_1: bool,
}

impl KnownFailures {
    /// Reads a list.
    pub fn read(path: &Path) -> Result<KnownFailures, Error> {
        let (mut entries, text) = (Vec::new(), read_text(path)?);
        let mut is_of_version_1 = false;
        for (number, line) in (1..).zip(text.lines()) {
            let invalid = |problem: &str| {
                Err(Error::invalid(format!("{}:{number}", path.display()), problem))
            };
            match line.strip_prefix(VERSION_PREFIX).map(str::trim) {
                Some("1") => is_of_version_1 = true,
                Some(VERSION) | None => {}
                Some(_) => return invalid("this samebits reads up to version 2"),
            }
            match line.split('#').next().unwrap_or_default().trim() {
                "" => {}
                entry if entry.contains([' ', '\t', ',', ';']) => {
                    return invalid("write one case on each line, and start a comment with #");
                }
                entry => entries.push((number, entry.into())),
            }
        }
        Ok(KnownFailures { entries, text, is_of_version_1 })
    }

    /// The same entries, held to today's models even if they were written for those of version 1.
    pub fn for_todays_models(self) -> KnownFailures {
        KnownFailures { is_of_version_1: false, ..self }
    }

    pub(crate) fn is_of_version_1(&self) -> bool {
        self.is_of_version_1
    }

    /// This list's text, brought up to date with `report`. Its comments stay, and so does each entry
    /// that is still true. What else went wrong is added at the end.
    pub fn updated(&self, report: &Report) -> String {
        let outcome = |index: usize| report.cases[index].outcome;
        let went_wrong =
            |index| outcome(index).went_wrong() || outcome(index) == Outcome::KnownFailure;
        let mut unlisted: BTreeSet<usize> =
            (0..report.cases.len()).filter(|&it| went_wrong(it)).collect();
        let (mut kept, mut stale) = (Vec::new(), HashSet::new());
        for ((number, _), matched) in self.entries.iter().zip(self.matches(&report.cases)) {
            if matched.is_empty() || matched.iter().any(|&index| outcome(index) == Outcome::Pass) {
                stale.insert(*number);
                unlisted.extend(matched.into_iter().filter(|&it| outcome(it) == Outcome::NotRun));
            } else {
                kept.extend(matched);
            }
        }
        kept.iter().for_each(|index| _ = unlisted.remove(index));
        let mut names =
            Vec::from_iter(unlisted.iter().map(|&it| report.cases[it].case.name.as_str()));
        names.sort_unstable();

        let is_earlier = report.cases.iter().any(|it| it.case.twin == Some(Variant::Version1));
        let version = format!("{VERSION_PREFIX}{}", if is_earlier { "1" } else { VERSION });
        let lines = (1..).zip(self.text.lines()).filter(|it| !it.1.starts_with(VERSION_PREFIX));
        let lines = lines.filter_map(|(number, line)| match stale.contains(&number) {
            true => line.find('#').map(|comment| &line[comment..]),
            false => Some(line),
        });
        [&*version].into_iter().chain(lines).chain(names).flat_map(|line| [line, "\n"]).collect()
    }

    pub(crate) fn lists(&self, case: &Case) -> bool {
        self.entries.iter().any(|(_, entry)| WildMatch::new(entry).matches(&case.name))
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
        self.entries.iter().map(cases).collect()
    }

    /// Marks the known failures, and returns a complaint for each entry that is out of date.
    pub(crate) fn apply(&self, results: &mut [CaseResult]) -> Vec<String> {
        let mut stale = Vec::new();
        for ((line, entry), matched) in self.entries.iter().zip(self.matches(results)) {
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
