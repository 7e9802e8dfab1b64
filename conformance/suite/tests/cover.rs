//! The vectors cover the spec, and catch every known fault.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use samebits_diagnose::mutants::{Mutant, mutated};
use samebits_suite::maintain::{Depth, kill_matrix};
use samebits_suite::{Options, Outcome, Suite, check};

fn gaps(suite: &Suite, mutants: &[&Mutant]) -> Vec<String> {
    kill_matrix(suite, mutants, Depth::FirstKill, &|_| ()).unwrap().gaps
}

#[test]
fn every_mutant_is_killed_and_every_clause_has_a_case_and_a_mutant() {
    let mutants: Vec<&Mutant> = Mutant::all().iter().collect();
    assert_eq!(gaps(&Suite::builtin().unwrap(), &mutants), [""; 0]);
}

#[test]
fn the_matrix_reports_a_survivor_and_a_bare_clause() {
    let folder = tempfile::tempdir().unwrap();
    let vector = "{name: easy, why: x, clauses: [1.4], op: add, args: {a: 1.0, b: 1.0}, published: {out: '40000000'}}";
    fs::write(folder.path().join("one.yaml"), format!("version: 1\nvectors: [{vector}]")).unwrap();
    let gaps = gaps(&Suite::load(folder.path()).unwrap(), &[Mutant::named("fma").unwrap()]);
    assert_eq!(gaps[0], "no case that cites §1.4 kills fma");
    assert!(gaps[1].starts_with("§1.3 has 0 cases"));
}

#[test]
fn the_matrix_reports_an_op_of_a_model_that_has_no_case() {
    let folder = tempfile::tempdir().unwrap();
    let file = "version: 1
models: {m: {tiny: {hidden: 8, intermediate: 8, layers: 1, heads: 1, kv_heads: 1, vocab: 4}}}
vectors:
  - {name: d, why: x, clauses: [10], decode: {model: m, ids: [1], tokens: 1}}
  - {name: o, why: x, clauses: [9.3], op: softmax, args: {x: 1.0}}";
    fs::write(folder.path().join("one.yaml"), file).unwrap();
    let gaps = gaps(&Suite::load(folder.path()).unwrap(), &[]);
    assert!(gaps.contains(&"no op case cites §10, which defines swiglu".into()), "{gaps:?}");
    assert!(!gaps.iter().any(|gap| gap.ends_with("defines softmax")));
}

fn failures(mutants: &[&Mutant]) -> (bool, usize) {
    let mut options = Options::default();
    (options.selection.offline, options.skip_diagnosis) = (true, true);
    let report =
        check(&Suite::builtin().unwrap(), &|| mutated(mutants), &options, &|_| ()).unwrap();
    (report.holds(), report.counts.get(&Outcome::Fail).copied().unwrap_or(0))
}

#[test]
fn a_mutant_dies_of_its_fault_and_not_of_the_seams() {
    assert_eq!(failures(&[]), (true, 0));
}

#[test]
fn what_cis2_allows_fails_only_optional_cases() {
    let allowed =
        ["flush-before-rounding", "special-text-spelled"].map(|name| Mutant::named(name).unwrap());
    let (holds, failed) = failures(&allowed);
    assert!(holds && failed > 0);
}

#[test]
fn the_clause_index_is_the_specs_headings() {
    let spec = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../spec");
    let pages =
        spec.read_dir().unwrap().map(|page| fs::read_to_string(page.unwrap().path()).unwrap());
    let text: String = pages.collect();
    let headings: BTreeSet<String> =
        text.lines().filter_map(|line| line.strip_prefix("## §")).map(String::from).collect();
    let suite = Suite::builtin().unwrap();
    let index = suite.clauses().iter().map(|clause| format!("{} {}", clause.id, clause.title));
    assert_eq!(index.collect::<BTreeSet<_>>(), headings);

    for mutant in Mutant::all() {
        assert!(
            mutant.clauses.iter().all(|id| suite.clauses().iter().any(|clause| clause.id == *id)),
            "{mutant:?}"
        );
        assert!(
            std::ptr::eq(Mutant::named(&mutant.name).unwrap(), mutant),
            "{mutant:?} is listed twice"
        );
    }
}

#[test]
fn the_set_is_large_and_its_files_are_small() {
    assert!(Suite::builtin().unwrap().cases().len() >= 1000);
    assert!(samebits_vectors::FILES.iter().map(|(_, text)| text.len()).sum::<usize>() < 5_000_000);
}

/// A slip in a task's shapes would otherwise be stored as a refusal, and test nothing.
#[test]
fn only_training_vectors_about_overflow_expect_a_refusal() {
    let mut options = Options::default();
    options.selection.tiers.push("training".into());
    let report = check(&Suite::builtin().unwrap(), &|| mutated(&[]), &options, &|_| ()).unwrap();
    let mut refused = report.cases.iter().filter(|result| result.answer("out") == Some("refused"));
    assert!(refused.clone().count() > 0);
    assert!(refused.all(|result| result.case.clauses.contains(&"X20".into())));
}
