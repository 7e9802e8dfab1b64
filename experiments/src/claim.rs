//! Claims about a step's table, and their verdicts.

use std::fmt;

use indexmap::{IndexMap, IndexSet};
use samebits_files::{did_you_mean, yaml};
use serde::{Deserialize, Serialize};

use crate::table::{Choices, Row, Scalar};

/// More values than this are shown as a range or a count.
const SHOWN: usize = 3;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    pub says: String,
    /// Where the expected values come from. A control needs none.
    #[serde(default)]
    pub source: String,
    pub step: String,
    /// Only the rows with one of these values in each of these columns.
    #[serde(default)]
    rows: IndexMap<String, Choices>,
    pub expect: IndexMap<String, Expect>,
}

/// What a column must hold.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "serde_yaml::Value")]
pub enum Expect {
    Equals(String),
    Within(Option<f64>, Option<f64>),
    /// Applies to the number of different values.
    Distinct(Box<Expect>),
}

impl TryFrom<serde_yaml::Value> for Expect {
    type Error = String;

    fn try_from(value: serde_yaml::Value) -> Result<Expect, String> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Keys {
            at_least: Option<f64>,
            at_most: Option<f64>,
            distinct: Option<Box<Expect>>,
        }

        if !value.is_mapping() {
            return Ok(Expect::Equals(Scalar::try_from(value)?.0));
        }
        let Keys { at_least, at_most, distinct } = yaml::from_value(value)?;
        match (at_least.or(at_most), distinct) {
            (Some(_), None) => Ok(Expect::Within(at_least, at_most)),
            (None, Some(count)) => Ok(Expect::Distinct(count)),
            _ => Err("give a value, or `at_least` and `at_most`, or `distinct`".into()),
        }
    }
}

fn number(value: f64) -> String {
    if value != 0.0 && value.abs() < 1e-3 { format!("{value:e}") } else { value.to_string() }
}

impl fmt::Display for Expect {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Expect::Equals(value) => f.write_str(value),
            Expect::Within(least, most) => {
                let ends = [("at least", least), ("at most", most)];
                let ends =
                    ends.map(|(words, end)| end.map(|end| format!("{words} {}", number(end))));
                f.write_str(&ends.into_iter().flatten().collect::<Vec<_>>().join(" and "))
            }
            Expect::Distinct(count) => write!(f, "{count} distinct"),
        }
    }
}

impl Expect {
    /// Whether the values hold, and what to show of them.
    fn test(&self, values: &IndexSet<String>) -> (bool, String) {
        let holds = |value: &&String| match self {
            Expect::Equals(expected) => value.eq_ignore_ascii_case(expected),
            Expect::Within(least, most) => value.parse().is_ok_and(|value: f64| {
                least.is_none_or(|least| value >= least) && most.is_none_or(|most| value <= most)
            }),
            Expect::Distinct(_) => true,
        };
        if let Expect::Distinct(count) = self {
            let (holds, found) = count.test(&[values.len().to_string()].into());
            return (holds, found + " distinct");
        }
        let (good, bad): (Vec<_>, Vec<_>) = values.iter().partition(holds);
        (bad.is_empty(), summary(if bad.is_empty() { &good } else { &bad }))
    }
}

fn summary(values: &[&String]) -> String {
    let numbers: Option<Vec<f64>> = values.iter().map(|value| value.parse().ok()).collect();
    let end = |pick| numbers.iter().flatten().copied().reduce(pick).map(number);
    match (end(f64::min as fn(f64, f64) -> f64), end(f64::max)) {
        _ if values.len() <= SHOWN => values.iter().map(|s| &***s).collect::<Vec<_>>().join(", "),
        (Some(least), Some(most)) => format!("{least} to {most}"),
        _ => format!("{} and {} other values", values[0], values.len() - 1),
    }
}

/// How a claim ended. A control must end as `Refuted`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Verdict {
    Reproduced,
    Refuted,
    NotRun,
}

/// One column of a claim.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// Its name.
    pub column: String,
    /// What the manifest expects.
    pub expected: String,
    /// What the rows have or, if some do not hold, what those have.
    pub found: String,
    /// Whether every row holds.
    pub holds: bool,
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Finding { column, expected, found, holds } = self;
        match holds {
            true if found.eq_ignore_ascii_case(expected) => write!(f, "{column}: {found}"),
            true => write!(f, "{column}: {found} ({expected})"),
            false => write!(f, "{column}: {found}, against {expected}"),
        }
    }
}

/// A claim or a control, with its verdict.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judged {
    /// The statement.
    pub says: String,
    /// Where its expected values come from.
    pub source: String,
    /// The verdict.
    pub verdict: Verdict,
    /// How many rows it is about.
    pub rows: usize,
    /// Its columns, over the rows that ran.
    pub findings: Vec<Finding>,
    /// Why some or all of it was not run, with what to do about that.
    pub reasons: Vec<String>,
}

impl Claim {
    /// A row that ran can refute a claim, but only all of them together reproduce it.
    pub fn judge(&self, table: &[Row]) -> Judged {
        let chosen = |row: &&Row| {
            self.rows.iter().all(|(column, choices)| {
                row.text(column).map_or(row.not_run().is_some(), |text| choices.0.contains(&text))
            })
        };
        let rows: Vec<&Row> = table.iter().filter(chosen).collect();
        let (mut findings, mut reasons) = (Vec::new(), IndexSet::new());
        if rows.is_empty() {
            reasons.insert(format!("no row of `{}` fits the claim's `rows`", self.step));
        }
        for (column, expect) in &self.expect {
            let (mut values, mut complete) = (IndexSet::new(), true);
            for row in &rows {
                if let Some(value) = row.text(column) {
                    values.insert(value);
                    continue;
                }
                let hint = did_you_mean(column, row.0.keys().map(String::as_str));
                let lacking = format!("`{}` gave no column `{column}`{hint}", self.step);
                reasons.insert(row.not_run().map_or(lacking, String::from));
                complete = false;
            }
            if !values.is_empty() && (complete || !matches!(expect, Expect::Distinct(_))) {
                let (holds, found) = expect.test(&values);
                let (column, expected) = (column.clone(), expect.to_string());
                findings.push(Finding { column, expected, found, holds });
            }
        }
        let verdict = match findings.iter().all(|finding| finding.holds) {
            false => Verdict::Refuted,
            true if reasons.is_empty() => Verdict::Reproduced,
            true => Verdict::NotRun,
        };
        let (says, source) = (self.says.clone(), self.source.clone());
        let reasons = reasons.into_iter().collect();
        Judged { says, source, verdict, rows: rows.len(), findings, reasons }
    }
}

#[cfg(test)]
mod tests {
    use super::Verdict::*;
    use super::*;
    use crate::table::row;

    #[test]
    fn only_rows_that_all_ran_reproduce_a_claim() {
        let missing = row!("opt": 2).and(Err("no compiler".into()));
        let table = [row!("opt": 0, "n": 5), row!("opt": 1, "n": 7), missing];
        for (rest, verdict) in [
            ("rows: {opt: 0}, expect: {n: 5}", Reproduced),
            ("rows: {opt: [0, 1]}, expect: {n: {at_least: 5, at_most: 7}}", Reproduced),
            ("rows: {opt: [0, 1]}, expect: {n: {distinct: 2}}", Reproduced),
            ("rows: {opt: [0, 1]}, expect: {n: {distinct: 1}}", Refuted),
            ("expect: {n: {at_most: 6}}", Refuted),
            ("expect: {n: {at_least: 6}}", Refuted),
            ("expect: {n: {at_most: 7}}", NotRun),
            ("expect: {n: {distinct: 3}}", NotRun),
            ("rows: {opt: 0}, expect: {m: 5}", NotRun),
            ("rows: {opt: 9}, expect: {n: 5}", NotRun),
        ] {
            let claim: Claim =
                serde_yaml::from_str(&format!("{{says: x, step: s, {rest}}}")).unwrap();
            assert_eq!(claim.judge(&table).verdict, verdict, "{rest}");
        }
    }
}
