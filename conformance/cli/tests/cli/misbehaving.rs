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
}

#[test]
fn no_report_holds_a_character_that_steers_reorders_or_is_not_xml() {
    let message = r"a\ufffe\uffff\u001b\u0000\u202e\u0085z";
    let reply = format!(r#"printf '%s\n' '{{"id":'$id',"status":"error","message":"{message}"}}'"#);
    let sandbox = with_decoder(&format!(r"printf '\357\277\276\0\n' >&2; {reply}"));
    let run = sandbox.run(&format!("samebits check {CASES} --html h --junit x -- sh decoder"));
    for report in [run.exits(1).stdout, sandbox.read("h"), sandbox.read("x")] {
        assert!(report.contains(r"a\u{fffe}\u{ffff}\u{1b}\u{0}\u{202e}\u{85}z"), "{report}");
        assert!(!report.contains(['\u{FFFE}', '\u{FFFF}', '\x1B', '\0', '\u{202E}', '\u{85}']));
    }
}

/// Declares three ops, and hangs on the requests that match `pattern`.
fn hanging_on(pattern: &str) -> Sandbox {
    let sandbox = with_decoder("echo '{\"id\":'$id',\"status\":\"ok\",\"out\":[\"00000000\"]}'");
    sandbox.replace("decoder", r#"["argmax"]"#, r#"["argmax","exp","ln"]"#);
    sandbox.replace("decoder", "\n               *'[", &format!("\n{pattern}) sleep 60;;\n*'["));
    sandbox
}

#[test]
fn a_decoder_that_hangs_is_given_up_on() {
    let check = "samebits check --offline --timeout 0.5";
    hanging_on("*")
        .run(&format!("{check} -- sh decoder"))
        .exits(1)
        .says("5 timed out")
        .says("gave up after 5 time-outs in a row");

    let (sandbox, cases) = (hanging_on("*exp*"), format!("{check} {CASES} ops/exp/k-"));
    let run = sandbox.run(&format!("{cases} -- sh decoder")).exits(1);
    run.says("3 passed, 3 timed out").says("gave up on `exp` after 3 time-outs in a row");

    let listed = sandbox.run("samebits check --list ops/exp/k- --json").json();
    let listed = [0, 1, 2, 3].map(|index| listed[index]["name"].as_str().unwrap());
    sandbox.write("known", listed.join("\n"));
    let line = format!("{check} {CASES} {} --known-failures known -- sh decoder", listed.join(" "));
    sandbox.run(&line).exits(2).says("4 known to fail").says("nothing of the op `exp` was judged");
}

#[test]
fn a_decoder_outlives_the_thread_that_started_it() {
    use samebits_protocol::{Decoder, External, Op};
    let mut decoder = External::new(vec![SAMEBITS.into(), "serve".into()]);
    std::thread::scope(|scope| scope.spawn(|| decoder.hello()).join().unwrap().unwrap());
    std::thread::sleep(std::time::Duration::from_millis(100));
    assert_eq!(decoder.op(&Op::Sum { x: vec![1.0, 2.0].into() }), Ok(vec![3.0]));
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
        .exits(2)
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

    for signal in ["INT", "TERM", "KILL"] {
        let sandbox = with_decoder(grandchild);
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
