//! `check --url` on hosted models: chats, texts, templates, stops, defaults and cost.

use std::sync::Arc;

use serde_json::{Map, Value, json};

use crate::gateway::{Gateway, HONEST, Habits};
use crate::serving::{Server, with_context};
use crate::{Run, Sandbox};

const TEMPLATE: &str = "{% if messages[0].role != 'system' %}[system]Be kind.{% endif %}\
    {% for m in messages %}[{{ m.role }}]{{ m.content }}{% endfor %}\
    {% if add_generation_prompt %}[me]{% endif %}";
const VOCAB: u32 = 288;

const CHATS: Habits = Habits { only_chats: true, ..HONEST };
const TEXTS: Habits = Habits { reply: |it| it["choices"][0]["logprobs"] = Value::Null, ..CHATS };

/// A tiny model with a template and stop tokens. Each token is one character, so that any reply's text
/// can be read back.
struct Hosted {
    sandbox: Sandbox,
    server: Arc<Server>,
}

fn spelling(id: u32) -> char {
    char::from_u32(if id < 95 { 0x20 + id } else { 0x100 + id }).unwrap()
}

/// Makes the logits eight times as far apart, and so about as far as a trained model's.
fn sharpen(sandbox: &Sandbox) {
    let mut file = std::fs::read(sandbox.path("m/model.safetensors")).unwrap();
    let data = 8 + u64::from_le_bytes(file[..8].try_into().unwrap()) as usize;
    let header: Value = serde_json::from_slice(&file[8..data]).unwrap();
    let [start, end] = [0, 1].map(|at| {
        data + header["model.norm.weight"]["data_offsets"][at].as_u64().unwrap() as usize
    });
    for bf16 in file[start..end].chunks_mut(2) {
        let eightfold = u16::from_le_bytes([bf16[0], bf16[1]]) + (3 << 7);
        bf16.copy_from_slice(&eightfold.to_le_bytes());
    }
    sandbox.write("m/model.safetensors", file);
}

impl Hosted {
    fn new() -> Hosted {
        let sandbox = with_context(512);
        sharpen(&sandbox);
        let vocab = Map::from_iter((0..VOCAB).map(|id| (spelling(id).into(), id.into())));
        let tokenizer = json!({"model": {"type": "BPE", "vocab": vocab, "merges": []}, "decoder": {"type": "Fuse"}});
        sandbox.write("m/tokenizer.json", tokenizer.to_string());
        sandbox.write("m/chat_template.jinja", TEMPLATE);
        let stops = json!({"eos_token_id": Vec::from_iter((100..VOCAB).step_by(16))});
        sandbox.write("m/generation_config.json", stops.to_string());
        Hosted { server: Server::start(&sandbox, "--threads 1", None).into(), sandbox }
    }

    fn check(&self, habits: Habits, arguments: &str) -> Run {
        let address = Gateway::before(&self.server, habits).address;
        self.sandbox
            .run(&format!("samebits check {arguments} --url {address} --model m --threads 1"))
    }
}

fn set(body: &mut Value, field: &str, value: Value) -> bool {
    body.as_object_mut().unwrap().entry(field).or_insert(value);
    true
}

#[test]
fn a_reply_must_end_at_a_stop_token_and_not_show_it() {
    let hosted = Hosted::new();
    for habits in [CHATS, TEXTS] {
        hosted.check(habits, "stop").exits(0).says("replies ended at");
    }
    let endless = Habits { request: |it| set(it, "ignore_eos", json!(true)), ..CHATS };
    hosted.check(endless, "stop").exits(1).says("goes on past a stop token");
    let cut = |it: &mut Value| {
        it["max_tokens"] = json!(it["max_tokens"].as_u64().min(Some(4)));
        true
    };
    hosted
        .check(Habits { request: cut, ..TEXTS }, "stop")
        .exits(1)
        .says("stops before a stop token");
    let leak = |it: &mut Value| {
        let choice = &mut it["choices"][0];
        let Some(steps) = choice["logprobs"]["content"].as_array().cloned() else { return };
        choice["message"]["content"] =
            String::from_iter(steps.iter().filter_map(|it| it["token"].as_str())).into();
    };
    hosted
        .check(Habits { reply: leak, ..CHATS }, "stop")
        .exits(1)
        .says("shows a stop token in its text");
}

#[test]
fn the_defaults_must_be_the_generation_configs() {
    let hosted = Hosted::new();
    hosted.check(TEXTS, "defaults").exits(0).says("fit temperature 1 with no cut");
    let two = Habits { request: |it| set(it, "top_k", json!(2)), ..CHATS };
    hosted.check(two, "defaults").exits(1).says("it drew had rank 2");
    hosted.sandbox.replace("m/generation_config.json", "{", r#"{"top_k": 2, "#);
    hosted.check(two, "defaults").exits(0).says("with top_k 2");
    hosted.check(CHATS, "defaults").exits(1).says("does not sample as the model does");
    hosted.sandbox.replace("m/generation_config.json", "{", r#"{"typical_p": 0.5, "#);
    hosted.check(CHATS, "defaults").exits(2).says("cannot sample with `typical_p`");
}

#[test]
fn a_chat_must_become_the_prompt_of_the_models_template() {
    let hosted = Hosted::new();
    hosted.check(CHATS, "template").exits(0).says("4 chats");
    // The two roles have as many letters, so only the replies can show this.
    let other_role = |it: &mut Value| {
        let messages = it.get_mut("messages").and_then(Value::as_array_mut).into_iter().flatten();
        messages.filter(|it| it["role"] == "user").for_each(|it| it["role"] = json!("tool"));
        true
    };
    let other_role = Habits { request: other_role, ..HONEST };
    hosted.check(other_role, "template").exits(1).says("with the template's prompts they are");

    hosted.sandbox.replace("m/chat_template.jinja", "[system]Be kind.", "");
    let dropping =
        Hosted { server: Server::start(&hosted.sandbox, "", None).into(), ..Hosted::new() };
    for habits in [HONEST, TEXTS] {
        // The other cases have their own system message, and so do not share the blame.
        let run = dropping.check(habits, "template stop").exits(1).says("1 of 2 cases passed");
        run.says("it counts 24 tokens, and the template gives 40").says("default system message");
    }
}

#[test]
fn a_template_that_cannot_be_read_leaves_its_cases_unjudged() {
    let hosted = Hosted::new();
    hosted.sandbox.write("m/chat_template.jinja", "{% for m in messages %}");
    // X18 is the clause of `stop`, and the pattern also has `stream` and `history`.
    for cases in ["*st*", "--clause X18", "repeat template"] {
        hosted.check(HONEST, cases).exits(2).says("Not run").says("template cannot be read");
    }
    hosted.check(HONEST, "repeat reference").exits(0);
    // Where there are only chats, these need it too.
    for cases in ["reference", "defaults"] {
        hosted.check(CHATS, cases).exits(2).says("Not run").says("template cannot be read");
    }
}

#[test]
fn a_named_case_says_what_it_needs() {
    let Hosted { sandbox, server } = Hosted::new();
    let url = Gateway::before(&server, HONEST).address;
    let list = |arguments| sandbox.run(&format!("samebits check --list --url {url} {arguments}"));
    list("repeat load --concurrency 1").exits(2).says("server/load needs a --concurrency of 2");
    list("reference").exits(2).says("server/reference needs the server's model");
    list("nothing --model m").exits(2).says("no case matches");
    sandbox.write("m/generation_config.json", "{}");
    sandbox.configure(&json!({"eos_token_id": []}));
    list("--clause X18 --model m").exits(2).says("server/stop needs a --model that has stop");
    for file in ["m/chat_template.jinja", "m/tokenizer.json"] {
        std::fs::remove_file(sandbox.path(file)).unwrap();
    }
    list("template --model m").exits(2).says("needs a --model that has a chat template");
    list("defaults --model m").exits(2).says("a folder with a tokenizer.json");
    list("server/* --model m").exits(0).says("server/reference");
}

#[test]
fn errors_beyond_rounding_are_found_through_chats_and_in_texts() {
    let hosted = Hosted::new();
    hosted.check(CHATS, "reference").exits(0).says("have the bits of our engine's");
    hosted.check(TEXTS, "reference").exits(0).says("only tokens were compared");
    // Every other step's log-probabilities are 2% too large.
    let coarse = |it: &mut Value| {
        let steps = it["choices"][0]["logprobs"]["content"].as_array_mut().into_iter().flatten();
        for step in steps.step_by(2) {
            let spoil = |entry: &mut Value| {
                entry["logprob"] = json!(entry["logprob"].as_f64().unwrap() * 1.02)
            };
            spoil(step);
            step["top_logprobs"].as_array_mut().unwrap().iter_mut().for_each(spoil);
        }
    };
    let coarse = Habits { reply: coarse, ..CHATS };
    hosted
        .check(coarse, "reference --approximate --precision fp16")
        .exits(1)
        .says("beyond fp16 rounding");
    hosted.sandbox.configure(&json!({"rope_theta": 77}));
    hosted.check(TEXTS, "reference --approximate").exits(1).says("beyond bf16 rounding");
}

#[test]
fn a_strict_provider_is_asked_only_what_it_takes() {
    let strict = |it: &mut Value| {
        let known = ["model", "messages", "temperature", "stream", "max_completion_tokens"];
        it.as_object().unwrap().keys().all(|key| known.contains(&key.as_str()))
    };
    let run = Hosted::new().check(Habits { request: strict, ..CHATS }, "stop seed").exits(2);
    let run = run
        .says("through chats, without log-probabilities")
        .says("refuses a request that has a seed");
    run.says("1 of 1 case passed").says("only tokens were compared");
}

#[test]
fn equal_texts_pass_only_if_a_model_wrote_them() {
    let hosted = Hosted::new();
    let texts = Habits { only_chats: false, ..TEXTS };
    hosted.check(texts, "repeat").exits(0).says("characters; only tokens were compared");
    let canned =
        |it: &mut Value| it["choices"] = json!([{"text": "All is well.", "finish_reason": "stop"}]);
    for only_chats in [false, true] {
        let habits = Habits { only_chats, reply: canned, ..HONEST };
        hosted.check(habits, "repeat").exits(2).says("do not follow from their prompts");
    }
}

#[test]
fn a_run_says_what_it_costs_and_keeps_to_its_cap() {
    let Hosted { sandbox, server } = Hosted::new();
    let run = |arguments: &str| {
        let gateway = Gateway::before(&server, HONEST);
        let line = format!("samebits check {arguments} --url {} --json", gateway.address);
        (sandbox.run(&line), gateway.billed())
    };
    let (estimate, billed) = run("repeat history stream --estimate");
    let [least, most] = ["least", "most"].map(|key| estimate.json()[key].as_u64().unwrap());
    assert_eq!(billed, 0);

    let (whole, billed) = run("repeat history stream");
    let used =
        whole.exits(0).says(&format!("about {least} to {most} tokens")).json()["tokens"].take();
    assert_eq!(used["prompt"].as_u64().unwrap() + used["generated"].as_u64().unwrap(), billed);
    assert!((least..most).contains(&billed), "{least} {billed} {most}");

    // The first case is too dear from the start, and the second once its requests go together.
    for (case, cap, why) in
        [("repeat", 300, "it takes about"), ("load --concurrency 16", 1600, "a request may take")]
    {
        let (capped, billed) = run(&format!("{case} --max-tokens {cap}"));
        capped.exits(2).says(why).says("raise it, or choose fewer cases");
        assert!(billed <= cap, "{billed}");
    }
}
