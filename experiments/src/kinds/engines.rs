//! Real engines and servers, as `samebits check` and `fuzz` find them, against a list of their differences.

use std::collections::BTreeSet;
use std::process::Command;

use indexmap::IndexMap;
use samebits_decoder::Digest;
use samebits_suite::maintain::in_parallel;
use serde::Deserialize;
use serde_json::{Value, json};
use wildmatch::WildMatch;

use super::template::Scope;
use crate::lab::Lab;
use crate::table::{Attempt, Choices, Row, reason, row};

/// A feature is counted only in these, so that another family's fault is not laid at its door.
const PLAIN_FAMILIES: [&str; 3] = ["llama", "mistral", "qwen2"];
const WENT_WRONG: [&str; 4] = ["fail", "crashed", "timed_out", "broke_protocol"];

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Engines {
    engines: IndexMap<String, Engine>,
    /// Each root cause once, though several engines may share it.
    #[serde(default)]
    differences: IndexMap<String, Difference>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Engine {
    /// The arguments that name it, such as `--engine mlx`.
    with: Vec<String>,
    /// Of the cases of `check`. With none, every offline case runs.
    #[serde(default)]
    filters: Vec<String>,
    /// How many to generate.
    #[serde(default)]
    cases: usize,
    /// Those are of these families, or else of all.
    #[serde(default)]
    families: Vec<String>,
    /// With a reference among its arguments: in place of all that, its families are swept in so many parts.
    #[serde(default)]
    parts: usize,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Difference {
    kind: Kind,
    /// The project whose source has it, and the place there.
    of: String,
    source: String,
    /// Patterns of `ENGINE | FAMILY | NEEDS | CAUSE | FAILURE | CASES`. A case that was not shrunk has
    /// no needs and no cause.
    finds: Choices,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, serde::Serialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    /// Wrong results on a model that is published.
    Wrong,
    /// A setting is ignored in silence.
    Ignored,
    /// An exception or a crash where a result or a refusal is due.
    Breaks,
    /// It follows from a type or a choice that the engine documents, and is no fault.
    Limit,
}

/// A finding, or a failed case that no finding accounts for.
#[derive(Deserialize, serde::Serialize)]
struct Failure {
    text: String,
    smallest: Option<String>,
}

/// What is kept of an engine's reports.
#[derive(Default, Deserialize, serde::Serialize)]
struct Outcomes {
    version: String,
    quantises: Value,
    fails: bool,
    /// The cases that passed, failed and were declined: in all, by family and by feature.
    counts: IndexMap<String, IndexMap<String, [usize; 3]>>,
    too_noisy: usize,
    failures: Vec<Failure>,
    /// The families of which the reference made no model, each with the reason.
    unmade: IndexMap<String, String>,
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

impl Outcomes {
    fn add_finding(&mut self, engine: &str, found: &Value) {
        let smallest = &found["smallest"];
        let needs = Vec::from_iter(list(&smallest["needs"]).iter().map(text)).join("; ");
        let (family, cause) = (text(&smallest["family"]), text(&found["cause"]["description"]));
        let lengths = list(&smallest["chunks"]).iter().map(|it| list(it).len().to_string());
        let lengths = Vec::from_iter(lengths).join(" + ");
        let (failure, cases) = (text(&smallest["failure"]), list(&found["cases"]).iter().map(text));
        let cases = Vec::from_iter(cases).join(" ");
        self.failures.push(Failure {
            text: format!("{engine} | {family} | {needs} | {cause} | {failure} | {cases}"),
            smallest: Some(format!("{family}, {lengths} tokens: {needs}")),
        });
    }

    fn add(&mut self, engine: &str, report: &Value) {
        self.version = text(&report["decoder"]["name"]).into();
        self.quantises = report["decoder"]["quantisation"].clone();
        let unmade = report["unmade"].as_object().into_iter().flatten();
        self.unmade.extend(unmade.map(|(family, why)| (family.clone(), text(why).into())));
        self.fails |= report["status"] == "fails";
        let shrunk = list(&report["explanations"]).iter().filter(|it| it["smallest"].is_object());
        shrunk.clone().for_each(|found| self.add_finding(engine, found));
        let explained = BTreeSet::from_iter(shrunk.flat_map(|it| list(&it["cases"])).map(text));
        for case in list(&report["cases"]).iter().filter(|it| it["family"].is_string()) {
            let [name, family, outcome] = ["name", "family", "outcome"].map(|it| text(&case[it]));
            self.too_noisy += usize::from(case["too_noisy"] == true);
            let column = match outcome {
                "pass" => 0,
                "unsupported" => 2,
                _ if WENT_WRONG.contains(&outcome) => 1,
                _ => continue,
            };
            if column == 1 && !explained.contains(name) {
                let text =
                    format!("{engine} | {family} |  |  | {} | {name}", text(&case["message"]));
                self.failures.push(Failure { text, smallest: None });
            }
            let features = list(&case["needs"]).iter().filter(|_| PLAIN_FAMILIES.contains(&family));
            let topics = [("runs", "cases"), ("families", family)].into_iter();
            for (table, topic) in topics.chain(features.map(|it| ("features", text(it)))) {
                self.counts.entry(table.into()).or_default().entry(topic.into()).or_default()
                    [column] += 1;
            }
        }
    }

    fn row(&self, table: &str) -> Row {
        let counts = self.counts.get(table).into_iter().flatten();
        counts.fold(Row::default(), |row, (topic, [passed, failed, declined])| match table {
            "runs" => row!(
                "version": &*self.version,
                "quantises": Some(self.quantises.to_string()).filter(|it| it != "null"),
                "families": self.counts.get("families").map_or(0, IndexMap::len),
                "fails": self.fails, "passed": *passed, "failed": *failed, "declined": *declined, "too_noisy": self.too_noisy,
            ),
            _ if passed + failed == 0 => row.with(topic, "declined"),
            _ => row.with(topic, format!("{passed}/{}", passed + failed)),
        })
    }
}

impl Engine {
    fn outcomes(&self, lab: &Lab, name: &str, samebits: &str) -> Attempt<Outcomes> {
        let for_later = ["gguf", "dir", "port"].iter();
        let scope = for_later.fold(Scope::default(), |all, it| all.with(it, format!("{{{it}}}")));
        let (with, cases) = (scope.words(&self.with, lab)?, self.cases.to_string());
        let check = ["check", "--offline"].into_iter().chain(self.filters.iter().map(|it| &**it));
        let families = self.families.iter().flat_map(|it| ["--family", it]);
        let fuzz = (self.cases > 0)
            .then(|| ["fuzz", "--cases", &cases].into_iter().chain(families).collect());
        let shards = Vec::from_iter((1..=self.parts).map(|it| format!("{it}/{}", self.parts)));
        let commands: Vec<Vec<&str>> = match self.parts {
            0 => [check.collect()].into_iter().chain(fuzz).collect(),
            _ => shards.iter().map(|it| vec!["fuzz", "--shard", it]).collect(),
        };
        let program = Digest::of(&std::fs::read(samebits).map_err(reason)?);
        // These take hours in all, and each result names the version of the engine that it is of.
        let kept = lab.resume((program, name, &commands, &with), || {
            let mut all = Outcomes::default();
            for words in &commands {
                let mut command = Command::new(samebits);
                command.args(words).arg("--json").args(&with);
                let (_, [stdout, stderr]) = samebits_process::run(command).map_err(reason)?;
                let report = serde_json::from_str::<Value>(&stdout).ok();
                all.add(name, &report.filter(|it| it["decoder"].is_object()).ok_or(stderr)?);
            }
            Ok(row!("outcomes": json!(all)))
        })?;
        serde_json::from_value(kept.0["outcomes"].clone()).map_err(reason)
    }
}

impl Difference {
    fn has(&self, failure: &Failure) -> bool {
        self.finds.0.iter().any(|it| WildMatch::new(it).matches(&failure.text))
    }
}

impl Engines {
    pub fn run(&self, lab: &Lab) -> Attempt<Vec<Row>> {
        let samebits = Scope::default().expand("{tool:samebits}", lab)?;
        let engines = Vec::from_iter(&self.engines);
        let all = in_parallel(engines.len(), lab.options.jobs, |index| {
            let (name, engine) = engines[index];
            lab.show(index, engines.len(), name);
            (name, engine.outcomes(lab, name, &samebits))
        });
        let is_listed = |it: &&Failure| self.differences.values().any(|known| known.has(it));
        let mut rows = Vec::new();
        for table in ["runs", "families", "features"] {
            rows.extend(all.iter().map(|(name, outcomes)| {
                let row = outcomes.as_ref().map_err(String::clone).map(|it| {
                    let unlisted = it.failures.iter().filter(|it| !is_listed(it));
                    let (findings, others): (Vec<_>, Vec<_>) =
                        unlisted.partition(|it| it.smallest.is_some());
                    let counts = row!("unlisted": findings.len(), "unshrunk": others.len());
                    it.row(table).and(Ok(if table == "runs" { counts } else { row!() }))
                });
                row!("table": table, "engine": &***name).and(row)
            }));
        }
        let unmade =
            IndexMap::<_, _>::from_iter(all.iter().flat_map(|it| &it.1).flat_map(|it| &it.unmade));
        rows.extend(
            unmade
                .iter()
                .map(|(&family, &why)| row!("table": "unmade", "family": &**family, "why": &**why)),
        );
        let failures = Vec::from_iter(all.iter().flat_map(|it| &it.1).flat_map(|it| &it.failures));
        let mut faults = Vec::new();
        for (name, known) in &self.differences {
            let own = Vec::from_iter(failures.iter().filter(|it| known.has(it)));
            faults.extend((known.kind != Kind::Limit && !own.is_empty()).then_some(&known.of));
            rows.push(row!(
                "table": "differences", "difference": &**name, "kind": json!(known.kind), "of": &*known.of,
                "found": !own.is_empty(), "source": &*known.source,
                "smallest": own.iter().find_map(|it| it.smallest.clone()),
                "failures": Vec::from_iter(own.iter().map(|it| &*it.text)),
            ));
        }
        let unlisted = failures.iter().filter(|it| !is_listed(it));
        rows.extend(unlisted.map(|it| row!("table": "unlisted", "failure": &*it.text)));
        let total = row!("faults": faults.len(), "projects": BTreeSet::from_iter(faults).len());
        let lacking = all.iter().find_map(|it| it.1.as_ref().err());
        rows.push(row!("table": "total").and(lacking.map_or(Ok(total), |why| Err(why.clone()))));
        Ok(rows)
    }
}
