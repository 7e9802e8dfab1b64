//! The report as JUnit XML.

use std::collections::BTreeMap;
use std::time::Duration;

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::inert;
use crate::{Error, Outcome, Report};

impl Report {
    /// A test suite for each tier, and one more test for the verdict, so that a run which fails
    /// for a level or a stale list shows as failed too.
    pub fn to_junit(&self) -> Result<String, Error> {
        let mut tiers = BTreeMap::new();
        for result in self.cases.iter().filter(|result| !result.left_out) {
            let mut status = match result.outcome {
                Outcome::Pass => TestCaseStatus::success(),
                _ if !self.counts_against(result) => TestCaseStatus::skipped(),
                Outcome::Fail => TestCaseStatus::non_success(NonSuccessKind::Failure),
                _ => TestCaseStatus::non_success(NonSuccessKind::Error),
            };
            let causes =
                self.explanations.iter().filter(|found| found.cases.contains(&result.case.name));
            let causes: Vec<String> = causes.map(|found| found.headline()).collect();
            status
                .set_message(format!("{}: {}", result.ending(), inert(&result.message)))
                .set_description(causes.join("\n"));

            let mut test = TestCase::new(&result.case.name, status);
            test.set_classname(&result.case.tier).set_time(Duration::from_secs_f64(result.seconds));
            if !result.stderr.is_empty() {
                test.set_system_err(inert(&result.stderr));
            }
            tiers
                .entry(&result.case.tier)
                .or_insert_with(|| TestSuite::new(&result.case.tier))
                .add_test_case(test);
        }

        let mut status = match self.holds() {
            true => TestCaseStatus::success(),
            false => TestCaseStatus::non_success(NonSuccessKind::Failure),
        };
        let handshake = self.handshake_failure.iter().map(|failure| failure.message.clone());
        let details: Vec<String> = handshake.chain(self.stale_known_failures.clone()).collect();
        status.set_message(self.summary()).set_description(inert(&details.join("\n")));
        let mut verdict = TestSuite::new("verdict");
        verdict.add_test_case(TestCase::new("verdict", status));

        let name = self.decoder.as_ref().map_or("no handshake", |hello| &hello.name);
        let mut report = quick_junit::Report::new(format!("samebits: {}", inert(name)));
        report
            .set_time(Duration::from_secs_f64(self.seconds))
            .add_test_suites(tiers.into_values().chain([verdict]));
        report.to_string().map_err(|error| Error::invalid("the JUnit report", error))
    }
}
