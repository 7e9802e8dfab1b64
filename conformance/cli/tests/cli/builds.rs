//! `check --against`: two builds, neither of which need conform.

use crate::{Run, SAMEBITS, Sandbox, snapshot};

/// An engine that is far from the spec.
const OLD: &str = "./engine --mutant eps-1e-6 --mutant rope-interleaved";

fn with_engine() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("engine", format!("#!/bin/sh\nexec '{SAMEBITS}' serve \"$@\"\n"));
    sandbox.run("chmod +x engine").exits(0);
    sandbox
}

fn compare(sandbox: &Sandbox, cases: &str, a: &str, b: &str) -> Run {
    sandbox.run(&format!("samebits check {cases} --against '{a}' -- {b}"))
}

/// An engine whose replies pass through this `sed` script.
fn edited(sandbox: &Sandbox, script: &str) -> &'static str {
    sandbox.write("edit.sed", script);
    let each_line = r#"while read -r line; do printf '%s\n' "$line" | sed -f edit.sed; done"#;
    sandbox.write("edited", format!("./engine | {each_line}"));
    "sh edited"
}

#[test]
fn equal_builds_agree_in_every_kind_of_case_though_both_are_wrong() {
    let cases =
        "tiny/gqa ops/rope tokenizer/bytes invariance/ refuse/ training/ probe/rope --offline";
    let run = compare(&with_engine(), &format!("{cases} --json"), OLD, OLD).exits(0).json();
    let counts = run["counts"].as_object().unwrap();
    assert_eq!(Vec::from_iter(counts.keys()), ["pass", "not_run"]);
    assert_eq!(run["levels"], serde_json::json!([]));
}

#[test]
fn the_first_stage_that_differs_is_named() {
    let new = format!("{OLD} --mutant silu-times-sigmoid");
    snapshot!(compare(&with_engine(), "tiny/gqa ops/silu/plus-2e0", OLD, &new).exits(1).stdout);
}

#[test]
fn existence_comes_before_structure_and_that_before_numerics() {
    let sandbox = with_engine();
    let b = edited(
        &sandbox,
        r#"s/"witness",//; s/"probs",//; s/"out":\["/&00000000","/; s/"token_ids":\[[0-9]*/&0/"#,
    );
    let run = compare(&sandbox, "tiny/gqa/one-token ops/argmax/tie", "./engine", b).exits(1);
    let is_heading = |line: &&str| ["Exi", "Str", "Num"].iter().any(|it| line.starts_with(it));
    snapshot!(Vec::from_iter(run.stdout.lines().filter(is_heading)).join("\n"));

    let b = edited(&sandbox, r#"s/"qk-norm",//"#);
    compare(&sandbox, "--offline --clause X13", "./engine", b)
        .exits(1)
        .says("not declare `qk-norm`");
    let b = edited(&sandbox, r#"s/"status":"refused"/"status":"error"/"#);
    compare(&sandbox, "--offline refuse/", "./engine", b).exits(1).says("A refuses, and B fails");
}

#[test]
fn rounding_may_be_allowed_for_and_a_fault_behind_it_is_still_found() {
    let (sandbox, rounded) = (with_engine(), format!("{OLD} --mutant fma"));
    let cases = "tiny/gqa ops/dot/ invariance/batch --offline";
    compare(&sandbox, cases, OLD, &rounded).exits(1);
    let (cases, faulty) =
        (format!("{cases} --approximate"), format!("{rounded} --mutant gqa-tiled"));
    compare(&sandbox, &cases, OLD, &rounded).exits(0).says("agree within fp32 rounding");
    compare(&sandbox, &cases, OLD, &faulty).exits(1).says("the difference jumps at L0.scores");
}

#[test]
fn what_cannot_be_compared_is_neither_good_nor_bad() {
    let sandbox = with_engine();
    let mute = edited(&sandbox, r#"s/"status":"ok","out".*/"status":"error","message":"no"}/"#);
    for (a, b, message) in [
        ("./engine", "./missing", "build B: cannot start"),
        ("./missing", "./engine", "build A: cannot start"),
        ("./engine", "false", "build B: "),
        (mute, mute, "neither build answers"),
    ] {
        compare(&sandbox, "ops/argmax/tie", a, b).exits(125).says(message);
    }
    compare(&sandbox, "ops/argmax/tie", "./engine", mute).exits(1).says("A answers, and B fails");
    let some = compare(&sandbox, "ops/argmax/tie tiny/gqa/one-token/logits", mute, mute);
    some.exits(125).says("both builds crash or fail on 1 case");
}

#[test]
fn git_bisect_finds_the_commit_past_one_that_does_not_start() {
    let sandbox = with_engine();
    let git =
        |line: &str| sandbox.run(&format!("git -c user.name=t -c user.email=t@example.org {line}"));
    git("init -q").exits(0);
    let bad = "exec ./engine --mutant sum-reversed";
    for (number, build) in
        ["exec ./engine", "exec ./engine", "exit 1", "exec ./engine", bad, bad].iter().enumerate()
    {
        sandbox.write("build", format!("# {number}\n{build}"));
        git("add build").exits(0);
        git(&format!("commit -q -m commit-{number}")).exits(0);
    }
    git("bisect start HEAD HEAD~5").exits(0);
    git("bisect run samebits check ops/dot --against ./engine -- sh build").exits(0);
    git("log -1 --format=%s refs/bisect/bad").says("commit-4");
    git("bisect log").says("git bisect skip");
}
