//! `samebits experiment`. The matrices here build a shell script, so that they take no time.

use crate::{SAMEBITS, Sandbox, snapshot};

const MANIFEST: &str = "
version: 1
id: M1
title: Mine
question: Do the cells agree?
method: Ask each.
limits: [A toy.]
subject: subject.yaml
steps:
  cells: {kind: matrix, cells: [{n: [1, 2, 3]}]}
claims:
  - {says: They agree., source: me, step: cells, expect: {answer: 42}}
controls:
  - {says: They are one binary., step: cells, expect: {binary_sha256: {distinct: 1}}}
";

const SUBJECT: &str = r#"
version: 1
name: a script
folder: .
variables: {n: 0}
build:
  - run: [sh, -c, '{ cat source; echo "exit 0 # $1"; } > "$2"', sh, "{n}", "{cell}/script"]
binary: "{cell}/script"
run: [sh, "{binary}", "{n}"]
"#;

const SOURCE: &str = r#"
echo $1 >> ran
[ $1 = 2 ] && [ -e hang ] && touch hanging && sleep 600
echo '{"answer": 42}'
"#;

const RUN: &str = "samebits experiment run m.yaml";

fn with_manifest() -> Sandbox {
    let sandbox = Sandbox::new();
    for (name, text) in [("m.yaml", MANIFEST), ("subject.yaml", SUBJECT), ("source", SOURCE)] {
        sandbox.write(name, text);
    }
    sandbox
}

#[test]
fn those_that_need_no_source_hold_in_a_quick_run() {
    let sandbox = Sandbox::new();
    for id in ["E22", "E25", "E26", "E27", "E39", "E40", "E104", "E105"] {
        let run = sandbox.run(&format!("samebits experiment run {id} --quick"));
        run.exits(0).says("Holds, in a quick run");
    }
    snapshot!(sandbox.run("samebits experiment run E106").exits(0).stdout);
    assert!(sandbox.read("target/experiments/E25-quick.md").contains("tiny/gqa/five-tokens"));
}

#[test]
fn the_others_say_how_to_point_at_the_source() {
    let run = Sandbox::new().run("samebits experiment run E29 --quick");
    run.exits(2).says("--checkout DIR").says("0 of 5 claims reproduced");
}

#[test]
fn a_false_claim_or_a_control_that_holds_fails_the_run() {
    let sandbox = with_manifest();
    snapshot!(sandbox.run(RUN).exits(0).stdout);
    sandbox.replace("source", "42", "4$1");
    sandbox.run(RUN).exits(2).says("gave no column `answer`");
    sandbox.replace("source", "4$1", "4'$1'");
    sandbox.run(RUN).exits(1).says("answer: 41, 43, against 42");

    let sandbox = with_manifest();
    sandbox.replace("m.yaml", "distinct: 1", "distinct: 3");
    sandbox.run(RUN).exits(1).says("unexpectedly true");
}

#[test]
fn a_missing_tool_or_a_failed_build_is_not_run_and_says_what_to_do() {
    let sandbox = with_manifest();
    sandbox.replace("subject.yaml", "run: [sh, \"{binary}", "run: [\"{tool:node}\", \"{binary}");
    sandbox.run(&format!("{RUN} --tool node=nowhere")).exits(2).says("apt-get install nodejs");
    sandbox.run(&format!("{RUN} --tool node=sh")).exits(0);
    sandbox.replace("subject.yaml", "'{ cat", "'echo no compiler >&2; exit 3; { cat");
    sandbox.run(&format!("{RUN} --tool node=sh")).exits(2).says("no compiler");
}

#[test]
fn an_interrupted_run_resumes_but_never_from_another_binary() {
    for (edit, ran) in [(false, "1\n2\n2\n3\n"), (true, "1\n2\n1\n2\n3\n")] {
        let sandbox = with_manifest();
        sandbox.write("hang", "");
        let code =
            sandbox.signal("INT", "experiment run m.yaml", || sandbox.path("hanging").exists());
        assert_eq!(code, Some(130));
        assert!(!sandbox.path("target/experiments/M1.json").exists());
        std::fs::remove_file(sandbox.path("hang")).unwrap();
        if edit {
            sandbox.write("source", format!("{SOURCE}true\n"));
        }
        sandbox.run(RUN).exits(0);
        assert_eq!(sandbox.read("ran"), ran);
        assert_eq!(sandbox.run(&format!("{RUN} --json")).exits(0).json()["resumed"], 0);
    }
}

#[test]
fn a_decoder_that_was_mended_between_two_runs_is_asked_again() {
    let sandbox = Sandbox::new();
    let steps = "
steps:
  ask: {kind: causes, command: [sh, decoder], plant: --mutant, filters: [probe/norm/final],
        modes: {plain: []}, faults: {}}
claims: [{says: It passes., source: me, step: ask, rows: {fault: none}, expect: {caught: 0}}]
controls: [{says: It has faults., step: ask, rows: {fault: all}, expect: {faults: 1}}]
";
    sandbox.write("m.yaml", MANIFEST.split("subject:").next().unwrap().to_owned() + steps);
    for (flags, code) in [("--mutant eps-1e-6", 1), ("", 0)] {
        sandbox.write("decoder", format!("exec '{SAMEBITS}' serve {flags}\n"));
        sandbox.run(RUN).exits(code);
    }
}

#[test]
fn mistakes_in_a_manifest_are_named() {
    let said = [
        ("limits:", "limts:"),
        ("kind: matrix", "kind: matrx"),
        ("cells: [{", "cels: [{"),
        ("me, step: cells", "me, step: cell"),
        ("id: M1", "id: ../M1"),
        ("distinct:", "distnct:"),
    ]
    .map(|(old, new)| {
        let sandbox = with_manifest();
        sandbox.replace("m.yaml", old, new);
        sandbox.run(RUN).exits(2).stderr
    });
    snapshot!(said.concat());
}

#[test]
fn a_subjects_words_stay_text_in_the_report() {
    let sandbox = with_manifest();
    sandbox.replace("source", "42}", r#"42, "note": "<img> | [a](b)"}"#);
    sandbox.run(RUN).exits(0);
    assert!(sandbox.read("target/experiments/M1.md").contains(r"\<img> \| \[a\](b)"));
}
