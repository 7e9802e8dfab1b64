//! A user's list of cases that are expected to go wrong.

use std::path::Path;

use wildmatch::WildMatch;

use crate::{CaseResult, Error, Outcome, Report};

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
        for (number, line) in (1..).zip(samebits_files::read_text(path)?.lines()) {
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
        let patterns: Vec<WildMatch> =
            self.0.iter().map(|(_, entry)| WildMatch::new(entry)).collect();
        let listed = |result: &&CaseResult| match result.outcome {
            Outcome::NotRun => patterns.iter().any(|pattern| pattern.matches(&result.case.name)),
            outcome => outcome.went_wrong() || outcome == Outcome::KnownFailure,
        };
        let mut names: Vec<&str> =
            report.cases.iter().filter(listed).map(|result| result.case.name.as_str()).collect();
        names.sort_unstable();
        names.iter().fold(format!("{VERSION_PREFIX}1\n"), |text, name| text + name + "\n")
    }

    /// Marks the known failures, and returns a complaint for each entry that is out of date.
    pub(crate) fn apply(&self, results: &mut [CaseResult]) -> Vec<String> {
        let mut stale = Vec::new();
        for (line, entry) in &self.0 {
            let pattern = WildMatch::new(entry);
            let names = || results.iter().map(|result| result.case.name.as_str());
            if !names().any(|name| pattern.matches(name)) {
                let hint = samebits_files::did_you_mean(
                    entry,
                    names().take_while(|_| stale.len() < HINTS),
                );
                stale.push(format!("line {line}: {entry} matches no case{hint}"));
                continue;
            }
            let mut matched: Vec<_> =
                results.iter_mut().filter(|result| pattern.matches(&result.case.name)).collect();
            if let Some(passed) = matched.iter().find(|result| result.outcome == Outcome::Pass) {
                stale.push(format!("line {line}: {} now passes", passed.case.name));
            }
            for result in matched.iter_mut().filter(|result| result.outcome.went_wrong()) {
                result.outcome = Outcome::KnownFailure;
            }
        }
        stale
    }
}
