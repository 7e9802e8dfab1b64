//! What `bench` measures. No test looks at how fast that is.

use serde_json::{Value, json};

use crate::Sandbox;

fn names(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()).collect()
}

#[test]
fn a_long_prompt_is_timed_only_if_the_context_holds_it() {
    let sandbox = Sandbox::with_model("bytes");
    let bench = |positions: u32| {
        let only = "--only decode,decode_long --json";
        let line = format!("samebits bench --model m --rounds 1 {only} --positions {positions}");
        sandbox.run(&line).exits(0).json()
    };
    assert_eq!(names(&bench(32)["figures"]), ["decode", "decode_long", "prefill_long"]);
    assert_eq!(names(&bench(33)["figures"]), ["decode"]);
}

#[test]
fn drafts_are_timed_on_each_prompt_and_loops_are_pointed_out() {
    let sandbox = Sandbox::with_model("bytes");
    // Each token follows from the one before it alone, so the replies must loop.
    let forgetful = json!({"model_type": "mistral", "sliding_window": 1});
    sandbox.configure(&forgetful);
    sandbox.configure(&json!({"max_position_embeddings": 2048}));
    let line = "samebits bench --model m --rounds 1 --only speculation";
    sandbox.run(line).exits(2).says("chat template");

    sandbox.write("m/chat_template.jinja", "{{ messages[0].content }}");
    sandbox.run(line).exits(0).says("of them in loops");
    let replies = &sandbox.run(&format!("{line} --draft m --json")).exits(0).json()["speculation"];
    assert_eq!(names(replies), ["summary", "code_edit", "question", "open_chat"]);
    assert!(replies[0]["with_model"].is_f64());
}

#[test]
fn many_cores_are_projected_only_on_request_and_marked_as_that() {
    let sandbox = Sandbox::with_model("bytes");
    let line = "samebits bench --model m --rounds 1 --threads 1 --only";
    assert_eq!(
        sandbox.run(&format!("{line} prefill --json")).exits(0).json()["scaling"],
        json!([])
    );
    sandbox.run(&format!("{line} scaling")).exits(0).says("projected speed-up");
    let scaling = &sandbox.run(&format!("{line} scaling --json")).exits(0).json()["scaling"];
    assert_eq!(names(scaling), ["decode", "prefill", "verify"]);
    assert!(scaling[0]["waits_per_token"].as_f64() > scaling[1]["waits_per_token"].as_f64());
}
