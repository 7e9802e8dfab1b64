use crate::{Sandbox, snapshot};

#[test]
fn both_engines_pass_offline_and_say_what_was_left_out() {
    let sandbox = Sandbox::new();
    sandbox
        .run("samebits check --offline --require ops")
        .exits(0)
        .says("(needs a download)")
        .says("Levels reached: ops, cis2-ops, stress, probes.");
    sandbox
        .run("samebits check --offline --strict --jobs 2 -- samebits serve --engine reference")
        .exits(0);
}

#[test]
fn every_instruction_set_passes() {
    for isa in samebits_fast::Isa::available() {
        Sandbox::new().run(&format!("samebits check --offline --isa {isa} --threads 3")).exits(0);
    }
}

#[test]
fn failures_are_grouped_by_cause() {
    let line = "samebits check tiny/gqa ops/rope/halves -- samebits serve --mutant rope-interleaved --mutant eps-1e-6";
    snapshot!(Sandbox::new().run(line).exits(1).stdout);
}

#[test]
fn a_failure_names_the_first_stage_that_differs() {
    let report = Sandbox::new().run("samebits check tiny/gqa/five-tokens/stages --json -- samebits serve --mutant rope-backwards").exits(1).json();
    let failed =
        report["cases"].as_array().unwrap().iter().find(|case| case["outcome"] == "fail").unwrap();
    assert_eq!(failed["message"], "first differs at p1.L0.q_rope");
    Sandbox::new()
        .run("samebits check tiny/odd/one-token/stages -- samebits serve --mutant stage-unrecorded")
        .exits(1)
        .says("p0.L0.o_proj is missing");
}

#[test]
fn faults_around_the_pass_are_named_too() {
    let line = "samebits check tiny/mha/one-token bytes/digits -- samebits serve --mutant";
    Sandbox::new()
        .run(&format!("{line} witness-hex"))
        .exits(1)
        .says("witness: the witness has its hashes as hex (§12.1)");
    Sandbox::new()
        .run(&format!("{line} digits-not-split"))
        .exits(1)
        .says("tokenize: the tokenizer keeps runs of digits");
}

#[test]
fn a_required_level_needs_every_one_of_its_cases() {
    let sandbox = Sandbox::new();
    sandbox.run("samebits check --offline --require logits").exits(2).says("Required level logits");
    sandbox.run("samebits check ops/exp --require ops").exits(2);
    sandbox.run("samebits check --tier ops --require ops --shard 2/3").exits(0);
    // Seven ops are not all of them.
    sandbox.run("samebits check ops/sum ops/exp/least --protocol cis2-ops --require ops -- samebits serve --protocol cis2-ops").exits(1);
}

#[test]
fn a_right_program_for_cis2s_protocol_reaches_a_level_of_its_own() {
    let check = "samebits check --tier ops --jobs 2 --require cis2-ops --protocol cis2-ops";
    let run = Sandbox::new().run(&format!("{check} -- samebits serve --protocol cis2-ops"));
    run.exits(0).says("Levels reached: cis2-ops.");
}

#[test]
fn an_approximate_run_can_require_a_level() {
    let (sandbox, check) = (Sandbox::new(), "samebits check --approximate --offline");
    sandbox
        .run(&format!("{check} --tier ops --require ops -- samebits serve --mutant fma"))
        .exits(0)
        .says("Covers: ops. This is not conformance")
        .says("Narrowest pass: ");
    let seven_ops = "--protocol cis2-ops -- samebits serve --protocol cis2-ops";
    sandbox
        .run(&format!("{check} ops/dot ops/exp/least --require ops {seven_ops}"))
        .exits(1)
        .says("Required level ops: ");
}

#[test]
fn optional_cases_fail_an_outside_decoder_only_on_request() {
    let line = "ops/mul/boundary -- samebits serve --mutant flush-before-rounding";
    Sandbox::new()
        .run(&format!("samebits check {line}"))
        .exits(0)
        .says("2 failed; counts only with --strict");
    Sandbox::new().run(&format!("samebits check --strict {line}")).exits(1).says("as on Arm (§X1)");
}

#[test]
fn shards_split_the_selection_and_a_filter_must_match() {
    let sandbox = Sandbox::new();
    let list = |options: &str| -> Vec<String> {
        let cases = sandbox
            .run(&format!("samebits check --list --json --clause 9.3 {options}"))
            .exits(0)
            .json();
        cases.as_array().unwrap().iter().map(|case| case["name"].to_string()).collect()
    };
    let (mut whole, mut parts) =
        (list(""), ["1/3", "2/3", "3/3"].map(|shard| list(&format!("--shard {shard}"))).concat());
    whole.sort();
    parts.sort();
    assert!(whole.len() > 100 && whole == parts);
    sandbox
        .run("samebits check ops/exp ops/nothing")
        .exits(2)
        .says("no case matches the filter \"ops/nothing\"");
    sandbox.run("samebits check --tier op").exits(2).says("did you mean `ops`?");
    sandbox.write("mine", "");
    sandbox.run("samebits check ./mine").exits(2).says("put -- before it");
    sandbox.run("samebits check --list smollm2-360m").exits(0).says("[opt-in]");
}

#[test]
fn known_failures_are_written_honoured_and_kept_honest() {
    let (sandbox, faulty) = (Sandbox::new(), "-- samebits serve --mutant argmax-last-tie");
    sandbox
        .run(&format!("samebits check ops/argmax --write-known-failures known {faulty}"))
        .exits(1);
    sandbox.write("known", format!("\u{FEFF}{}", sandbox.read("known").replace('\n', "\r\n")));
    sandbox
        .run(&format!("samebits check ops/argmax --known-failures known {faulty}"))
        .exits(0)
        .says("known to fail");
    sandbox.run("samebits check ops/argmax --known-failures known").exits(1).says("now passes");

    sandbox.run("samebits check ops/argmax/tie --write-known-failures known").exits(0);
    assert!(
        !sandbox.read("known").contains("ops/argmax/tie\n")
            && sandbox.read("known").contains("ops/argmax/tie-later\n")
    );
    sandbox.write("known", "ops/gone/*  # why\n");
    sandbox
        .run("samebits check ops/argmax --known-failures known")
        .exits(1)
        .says("line 1: ops/gone/* matches no case");
}

#[test]
fn reports_are_written() {
    let sandbox = Sandbox::new();
    sandbox.run("samebits check tiny/odd/one --junit r.xml --html r.html -- samebits serve --mutant fma").exits(1);
    assert!(
        sandbox
            .read("r.xml")
            .contains(r#"<failure message="failed: first differs at p0.L0.q_proj">"#)
    );
    assert!(
        sandbox.read("r.html").contains(r#"<table class="map">"#)
            && sandbox.read("r.html").contains("named as a cause")
    );
    sandbox.run("samebits check --html nowhere/r.html").exits(2).says("cannot write nowhere");
}

#[test]
fn cis2s_protocol_is_spoken_on_both_sides() {
    let sandbox = Sandbox::new();
    let case = "# a comment\nspec_ref=5.2\nout_features=1\nin_features=4\nx_bits=0x3F800000,0x3F800000,0x3F800000,0x3F800000\n\
                w_bits=0x4B800000,0x3F800001,0x3F800000,0xCB800000\n";
    sandbox
        .pipe(case, "samebits serve --protocol cis2-ops matvec")
        .exits(0)
        .says("out_bits=0x40800000\nout_sha256=");
    sandbox
        .pipe("n=2\nx_bits=0x3F800000", "samebits serve --protocol cis2-ops exp_pinned")
        .exits(2)
        .says("has 1 values");

    let line = "samebits check ops/rope_table/head-8 ops/embed ops/attention/head-8 ops/rmsnorm/eps ops/softmax/eq ops/exp/k- ops/matvec/3x \
                --protocol cis2-ops -- samebits serve --protocol cis2-ops";
    sandbox.run(line).exits(0);
    sandbox
        .run(&format!("{line} --mutant sum-reversed"))
        .exits(1)
        .says("summed from the last term");
}

#[test]
fn the_server_answers_bad_requests_and_goes_on() {
    let requests = [
        "nonsense",
        r#"{"id":1,"type":"dance"}"#,
        r#"{"id":2,"type":"op","op":"dot","a":["3F800000"],"b":[]}"#,
        r#"{"id":3,"type":"op","op":"dot","a":["3F800000","40000000"],"b":["40400000","3f000000"],"later":true}"#,
    ];
    snapshot!(Sandbox::new().pipe(&requests.join("\n"), "samebits serve").exits(0).stdout);
}

#[test]
fn a_report_points_to_the_model_and_reddens_only_what_it_blames() {
    let sandbox = Sandbox::new();
    let check =
        "samebits check tiny/gqa/one-token --html r.html -- samebits serve --mutant gqa-tiled";
    let run = sandbox.run(check).exits(1).says("such as tiny/gqa/one-token/logits");
    let folder =
        run.stdout.lines().skip_while(|line| !line.ends_with("model:")).nth(1).unwrap().trim();
    let folder = shlex::try_quote(folder).unwrap();
    sandbox.run(&format!("samebits decode --model {folder} --token-ids 1 --tokens 1")).exits(0);

    let page = sandbox.read("r.html");
    let blamed: Vec<&str> =
        page.lines().filter(|line| line.contains(r#"class="blamed""#)).collect();
    assert!(matches!(blamed[..], [only] if only.contains("§9.1")), "{blamed:?}");
    for part in [
        "By head",
        "By position",
        "samebits check tiny&#x2f;gqa&#x2f;one-token&#x2f;logits",
        "It passes with",
    ] {
        assert!(page.contains(part), "{part}");
    }
}

#[test]
fn the_fingerprint_of_a_faulty_decoder() {
    let sandbox = Sandbox::new();
    snapshot!(
        sandbox
            .run("samebits probe -- samebits serve --mutant eps-1e-6 --mutant gqa-tiled")
            .exits(1)
            .stdout
    );
    sandbox.run("samebits probe").exits(0);
    sandbox.run("samebits probe --top-logprobs 20").exits(0);
    sandbox.run("samebits probe --top-logprobs 5").exits(2).says("20");
    sandbox.run("samebits probe -- ./nothing-here").exits(2).says("nothing-here");
}

#[test]
#[cfg(unix)]
fn a_hash_alone_names_the_op_and_a_known_cause() {
    let sandbox = Sandbox::new();
    let check = |filter: &str, script: &str| {
        sandbox
            .run(&format!(
                "samebits check {filter} --protocol cis2-ops -- sh -c '{script}' samebits"
            ))
            .exits(1)
    };
    check(
        "ops/rope_table",
        r#""$0" serve --protocol cis2-ops --mutant sincos-v0.2 "$1" | grep sha256"#,
    )
    .says("rope_table: sin and cos are those of CIS-2 v0.2's RoPE table");
    check("ops/exp/least", &format!("echo out_sha256={}", "0".repeat(64)))
        .says("exp: cause unknown");
}
