//! `--reference`, with a toy family in place of transformers. `scripts/check-engines` runs the real one.

use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use crate::Sandbox;

const REFERENCE: &str = "--reference transformers --python ./python";

fn with_toy() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("python", include_str!("toy.py"));
    std::fs::set_permissions(sandbox.path("python"), PermissionsExt::from_mode(0o755)).unwrap();
    let config = json!({"model_type": "toy", "layers": 2, "window": 4, "gain": 1.0, "theta": 1.0});
    sandbox.write("m/config.json", config.to_string());
    sandbox.write("m/model.safetensors", json!({"seed": 1, "off": [], "idle": []}).to_string());
    sandbox
}

fn findings(sandbox: &Sandbox, faults: &str) -> Vec<Value> {
    let run = sandbox.run(&format!("samebits fuzz {REFERENCE} --json -- ./python {faults}"));
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!((run.code, &report["reference"]), (1, &json!("toy 1.0")));
    report["explanations"].as_array().unwrap().clone()
}

#[test]
fn the_verdict_names_the_reference_and_what_it_could_not_make() {
    let sandbox = with_toy();
    let scope = "This is not conformance: the reference was toy 1.0.";
    sandbox.run(&format!("samebits check {REFERENCE} --model m -- ./python")).exits(0).says(scope);
    sandbox
        .run(&format!("samebits fuzz {REFERENCE} --family all -- ./python"))
        .exits(0)
        .says(scope)
        .says("Keys changed in toy: gain, rope_parameters, window")
        .says("the decoder does not offer batches, rewinds or forks")
        .says("No small model of huge: it cannot");
}

#[test]
fn ignored_keys_are_named_with_their_form_and_the_usual_ones_come_first() {
    let all = findings(&with_toy(), "no-gain older-form-only");
    let [form, gain] = &all[..] else { panic!("{all:#?}") };
    assert_eq!(
        form["cause"]["description"],
        "it ignores that `rope_parameters` has theta 2.0, in a config as transformers 5 writes it"
    );
    assert_eq!(gain["cause"]["description"], "it ignores that `gain` is 2.0");
    assert_eq!(gain["smallest"]["needs"], json!(["`gain` is 2.0", "`mlp.up.weight`"]));
    assert_eq!(gain["smallest"]["block"], "`mlp`");
    assert_eq!([form, gain].map(|it| &it["smallest"]["reach"]), ["usual_keys", "rare_keys"]);
}

#[test]
fn a_key_may_be_declined_but_not_a_family_that_was_named() {
    let (sandbox, line) = (with_toy(), format!("samebits fuzz {REFERENCE} --family toy"));
    let run = sandbox.run(&format!("{line} -- ./python no-gain=2.0"));
    run.exits(0).says("it declined").says("Keys changed in toy: rope_parameters, window");
    sandbox.run(&format!("{line} --min-passed 16 -- ./python")).exits(0);
    sandbox.run(&format!("{line} --min-passed 16 -- ./python no-gain=2.0")).exits(1);
    let both = format!("{line} --family other -- ./python no-model_type=other");
    sandbox.run(&both).exits(2).says("nothing of other was judged");
}

#[test]
fn a_failure_that_needs_its_tokens_is_excused_only_if_an_honest_run_fails_alike() {
    let sandbox = with_toy();
    let line = format!("samebits fuzz {REFERENCE} --family toy --cases 1 -- ./python rare-token");
    sandbox.run(&line).exits(1).says("these very token ids: [139]");
    sandbox.write("near-tie", "");
    sandbox.run(&line).exits(0);
}

#[test]
fn a_budget_that_runs_out_still_leaves_the_key() {
    let line = format!("samebits fuzz {REFERENCE} --budget 21 -- ./python no-gain");
    with_toy().run(&line).exits(1).says("The budget ran out").says("Needs     `gain` is 2.0");
}

#[test]
fn a_fault_of_the_plain_model_does_not_hide_the_keys() {
    let all = findings(&with_toy(), "wide-window no-gain");
    let causes = Vec::from_iter(all.iter().map(|it| &it["cause"]["description"]));
    assert_eq!(causes, ["it computes as if `window` were 6", "it ignores that `gain` is 2.0"]);
    assert_eq!(all[0]["smallest"]["needs"], json!(["at least 5 tokens", "`attn.v.weight`"]));
}

#[test]
fn a_cause_on_the_small_model_does_not_head_a_failure_of_the_users() {
    with_toy()
        .run(&format!("samebits check {REFERENCE} --model m -- ./python wide-window"))
        .exits(1)
        .says("`attn`: wrong logits")
        .says("on this model, it computes as if `window` were 6");
}

#[test]
fn a_broken_decoder_fails_and_a_broken_reference_leaves_it_unchecked() {
    let sandbox = with_toy();
    for way in ["check --model m --no-diagnosis", "fuzz --family toy --budget 1"] {
        for fault in ["nan", "constant", "short"] {
            sandbox.run(&format!("samebits {way} {REFERENCE} -- ./python {fault}")).exits(1);
        }
    }
    sandbox.write("reference-fails", "");
    for way in ["check --model m", "fuzz --family toy --cases 2"] {
        let line = format!("samebits {way} {REFERENCE} -- ./python");
        sandbox.run(&line).exits(2).says("the reference, toy 1.0: out of memory");
    }
}

#[test]
fn a_published_config_has_cases_of_its_own() {
    let line = format!("samebits fuzz {REFERENCE} --family toy --family m/config.json");
    with_toy()
        .run(&format!("{line} -- ./python no-gain"))
        .exits(1)
        .says("fuzz/config-2/0/11")
        .says("$ samebits fuzz --family m/config.json --seed 0 --cases 12");
}

#[test]
fn each_refusal_names_the_way_out() {
    let sandbox = with_toy();
    for (line, words) in [
        ("check --model m -- ./python".into(), "add `--reference transformers`"),
        ("fuzz --family toy -- ./python".into(), "add `--reference transformers`"),
        (format!("check {REFERENCE} -- ./python"), "--reference needs --model"),
        (format!("fuzz {REFERENCE} --family huge -- ./python"), "it cannot"),
        ("check --model m --trust-remote-code".into(), "--reference"),
        (format!("fuzz {REFERENCE} --engine mlx --quantisation 4"), "cannot be used with"),
    ] {
        sandbox.run(&format!("samebits {line}")).exits(2).says(words);
    }
}
