//! External decoders that do everything wrong.

use std::process::{Command, Stdio};

use crate::{SAMEBITS, Sandbox, eventually, snapshot};

const CASES: &str = "ops/argmax/single ops/argmax/tie ops/argmax/plus-zero-first";

/// A decoder that answers 0 to every argmax, but does `mischief` when the logits are `1 1`.
fn with_decoder(mischief: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let script = format!(
        r#"while read -r line; do
             id=${{line#*:}}; id=${{id%%,*}}
             case $line in
               *hello*) printf '%s\n' '{{"id":0,"status":"ok","protocol":1,"name":"<b>\u001b[2J","precision":"fp32","ops":["argmax"]}}';;
               *'["3F800000","3F800000"]'*) printf 'last \033[31m<words>\n' >&2; {mischief};;
               *) echo '{{"id":'$id',"status":"ok","out":["00000000"]}}';;
             esac
           done"#
    );
    sandbox.write("decoder", script);
    sandbox
}

#[test]
fn mischief_costs_one_case() {
    let expected = [
        ("kill -9 $$", "crashed"),
        ("exec >&-; sleep 60", "crashed"),
        ("sleep 60", "timed_out"),
        ("printf '{}'", "timed_out"),
        ("yes >&2", "timed_out"),
        ("yes", "broke_protocol"),
        ("yes | tr -d '\\n'", "broke_protocol"),
        (r#"echo '{"id":99,"status":"ok","out":["00000000"]}'"#, "broke_protocol"),
        (r#"echo '{"id":'$id',"status":"ok","out":[0]}'"#, "broke_protocol"),
        (r#"echo '{"id":'$id',"status":"refused"}'"#, "fail"),
    ];
    for (mischief, outcome) in expected {
        let report = with_decoder(mischief)
            .run(&format!("samebits check {CASES} --timeout 2 --json -- sh decoder"))
            .exits(1)
            .json();
        assert_eq!(
            (&report["counts"]["pass"], &report["counts"][outcome]),
            (&2.into(), &1.into()),
            "{mischief}"
        );
    }
}

#[test]
fn a_decoders_words_are_shown_and_stay_text() {
    let sandbox = with_decoder("exit 3");
    snapshot!(
        sandbox
            .run(&format!("samebits check {CASES} --html r.html --junit r.xml -- sh decoder"))
            .exits(1)
            .stdout
    );
    for report in ["r.html", "r.xml"].map(|name| sandbox.read(name)) {
        assert!(
            report.contains("&lt;words&gt;")
                && !report.contains("<words>")
                && !report.contains("<b>")
        );
    }
    assert!(!sandbox.read("r.xml").contains('\x1b'));
}

#[test]
fn programs_that_are_no_decoders_do_not_pass() {
    let sandbox = Sandbox::new();
    sandbox.run("samebits check -- true").exits(1).says("crashed in the handshake");
    sandbox.run("samebits check -- cat").exits(1).says("broke the protocol in the handshake");
    sandbox.run("samebits check -- ./absent").exits(2).says("cannot start");
    sandbox.run("samebits check ops/exp/least --protocol cis2-ops -- true").exits(1);
}

#[test]
fn a_crash_is_no_refusal_and_a_run_without_a_pass_does_not_hold() {
    let sandbox = Sandbox::new();
    let hello = r#"{"id":0,"status":"ok","protocol":1,"name":"","precision":"fp32","capabilities":["forward","refusals"],"stages":["ln_1"]}"#;
    sandbox.write("decoder", format!("read -r line; echo '{hello}'; read -r line"));
    sandbox.run("samebits check refuse/forward -- sh decoder").exits(1).says("4 crashed");
    sandbox
        .run("samebits check ops/exp -- sh decoder")
        .exits(1)
        .says("answered no case")
        .says("`ln_1` in `stages`; did you mean `ln1`?");
}

fn assert_dies(sandbox: &Sandbox) {
    let state = || sandbox.run(&format!("ps -o stat= -p {}", sandbox.read("pid").trim())).stdout;
    eventually("the child dies", || state().trim().is_empty() || state().trim().starts_with('Z'));
}

#[test]
fn no_child_outlives_the_runner() {
    let grandchild = "sleep 600 & echo $! > new; mv new pid; wait";
    let sandbox = with_decoder(grandchild);
    sandbox
        .run(&format!("samebits check {CASES} --timeout 1 -- sh decoder"))
        .exits(1)
        .says("warning: ops/argmax/tie: no reply");
    assert_dies(&sandbox);

    let on_kill =
        cfg!(target_os = "linux").then_some(("KILL", "echo $$ > new; mv new pid; exec sleep 600"));
    for (signal, mischief) in [("INT", grandchild), ("TERM", grandchild)].into_iter().chain(on_kill)
    {
        let sandbox = with_decoder(mischief);
        let mut command = Command::new(SAMEBITS);
        command
            .arg("check")
            .args(CASES.split(' '))
            .args(["--", "sh", "decoder"])
            .current_dir(&sandbox.0);
        let runner = command.stdout(Stdio::piped()).spawn().unwrap();
        eventually("the decoder hangs", || sandbox.path("pid").exists());
        sandbox.run(&format!("sh -c 'kill -{signal} {}'", runner.id())).exits(0);
        let output = runner.wait_with_output().unwrap();
        assert_dies(&sandbox);
        if signal != "KILL" {
            assert_eq!(output.status.code(), Some(130));
            assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed, 2 not run"));
        }
    }
}
