//! What an evaluation asks of `serve --http`: echoes, lists, several choices and penalties.

use samebits_checkpoint::Checkpoint;
use samebits_decoder::logprobs::Logprobs;
use samebits_decoder::{Decoding, Engine, Reference, Sampling, Spec};
use serde_json::{Value, json};

use crate::Sandbox;
use crate::serving::{CHATS, COMPLETIONS, Server, with_context};

fn reference(sandbox: &Sandbox) -> Reference {
    Reference::new(Checkpoint::open(&sandbox.path("m"), None).unwrap().load().unwrap().0)
}

fn ids(list: &Value) -> Vec<u32> {
    serde_json::from_value(list.clone()).unwrap()
}

/// Holds a choice to the reference, which is fed one token at a time.
fn assert_scored(reference: &mut Reference, prompt: &[u32], choice: &Value) {
    let (logprobs, tokens) = (&choice["logprobs"], [prompt, &ids(&choice["token_ids"])].concat());
    let (mut own, mut likeliest) = (vec![Value::Null], vec![Value::Null]);
    reference.reset();
    reference.expect_length(0, prompt.len());
    for pair in tokens.windows(2) {
        let all = Logprobs::new(reference.feed(&pair[..1], &mut ()).unwrap());
        let logprob = all.of(pair[1]).unwrap();
        let top = all.top(2).into_iter().chain([(pair[1], logprob)]);
        likeliest.push(top.map(|(id, it)| (format!("token_id:{id}"), f64::from(it))).collect());
        own.push(f64::from(logprob).into());
    }
    assert_eq!(logprobs["token_logprobs"], json!(own));
    assert_eq!(logprobs["top_logprobs"], json!(likeliest));
}

#[test]
fn an_echoed_list_has_the_references_bits_though_its_prompts_are_cached() {
    // The second carries a state, and the third has other factors past 8 tokens.
    for model in ["bytes", "qwen3-5", "phi3-long"] {
        let sandbox = Sandbox::with_model(model);
        sandbox.configure(&json!({"max_position_embeddings": 256}));
        let (server, mut reference) =
            (Server::start(&sandbox, "--slots 3", None), reference(&sandbox));
        let prompt = |len: u32| Vec::from_iter((0..len).map(|at| (at * at + 3) % 37));
        let prompts = [140, 1, 8, 2, 9, 30, 30].map(prompt);
        let mut body = json!({
            "prompt": prompts, "max_tokens": 3, "ignore_eos": true, "cache_salt": "s", "logprobs": 2,
            "return_token_ids": true, "return_tokens_as_token_ids": true,
        });
        let plain = server.ask(COMPLETIONS, &body).json();
        body["echo"] = json!(true);
        let echoed = server.ask(COMPLETIONS, &body).json();
        assert_eq!(echoed["choices"].as_array().unwrap().len(), prompts.len());
        for (index, prompt) in prompts.iter().enumerate() {
            let choice = &echoed["choices"][index];
            assert_scored(&mut reference, prompt, choice);
            assert_eq!(choice["token_ids"], plain["choices"][index]["token_ids"], "{model}");
        }

        // What a scored prompt leaves behind serves the next request.
        (body["prompt"], body["max_tokens"]) = (json!(prompts[0]), json!(0));
        body["cache_salt"] = json!("another");
        let bare = server.ask(COMPLETIONS, &body).json();
        assert_eq!(bare["usage"]["completion_tokens"], 0);
        assert_eq!(bare["choices"][0]["finish_reason"], "length");
        let scores = |reply: &Value| reply["choices"][0]["logprobs"]["token_logprobs"].clone();
        assert_eq!(scores(&bare), json!(scores(&echoed).as_array().unwrap()[..140]));
        (body["echo"], body["max_tokens"]) = (json!(false), json!(3));
        let resumed = server.ask(COMPLETIONS, &body).json();
        assert_eq!(resumed["usage"]["prompt_tokens_details"]["cached_tokens"], 139, "{model}");
        assert_eq!(resumed["choices"][0], plain["choices"][0], "{model}");
    }
}

#[test]
fn an_echo_is_the_prompt_before_the_reply_and_a_stream_adds_up_to_it() {
    let sandbox = with_context(64);
    let server = Server::start(&sandbox, "--slots 2", None);
    let prompts = ["x日!", "q"];
    let mut body = json!({"prompt": prompts, "n": 2, "max_tokens": 5, "ignore_eos": true});
    let plain = server.ask(COMPLETIONS, &body).json();
    (body["echo"], body["logprobs"]) = (json!(true), json!(1));
    let whole = server.ask(COMPLETIONS, &body).json();
    // The server adds the first token, and the second character takes three.
    assert_eq!(ids(&whole["choices"][0]["logprobs"]["text_offset"])[..7], [0, 0, 1, 1, 1, 2, 3]);
    assert_eq!([&whole["usage"]["prompt_tokens"], &whole["usage"]["completion_tokens"]], [8, 20]);

    (body["stream"], body["stream_options"]) = (json!(true), json!({"include_usage": true}));
    let mut events = server.ask(COMPLETIONS, &body).events();
    assert_eq!(events.pop().unwrap()["usage"], whole["usage"]);
    for (index, choice) in whole["choices"].as_array().unwrap().iter().enumerate() {
        let reply = plain["choices"][index]["text"].as_str().unwrap();
        assert_eq!(choice["text"], format!("{}{reply}", prompts[index / 2]));
        let parts = events.iter().map(|event| &event["choices"][0]);
        let parts = Vec::from_iter(parts.filter(|part| part["index"] == index));
        let text: String = parts.iter().map(|part| part["text"].as_str().unwrap()).collect();
        assert_eq!(choice["text"], text);
        for (key, list) in choice["logprobs"].as_object().unwrap() {
            let joined = parts.iter().flat_map(|part| part["logprobs"][key].as_array().unwrap());
            assert_eq!(*list, joined.cloned().collect::<Value>(), "{key}");
        }
    }
}

#[test]
fn each_choice_is_a_lone_decode_with_a_receipt_of_its_own() {
    let sandbox = with_context(64);
    let server = Server::start(&sandbox, "--slots 2", None);
    let body = json!({
        "prompt": ["ab", [5, 6]], "n": 2, "seed": 40, "max_tokens": 8, "ignore_eos": true,
        "receipt": true, "return_token_ids": true, "add_special_tokens": false,
    });
    let reply = server.ask(COMPLETIONS, body).json();
    assert!(reply["receipt"].is_null());
    for (index, choice) in reply["choices"].as_array().unwrap().iter().enumerate() {
        let (prompt, seed) = (["--prompt ab", "--token-ids 5,6"][index / 2], 40 + index % 2);
        let decode = format!("samebits decode --model m {prompt} --tokens 8 --seed {seed} --json");
        assert_eq!(choice["token_ids"], sandbox.run(&decode).json()["generated_token_ids"]);
        sandbox.write("r", choice["receipt"].as_str().unwrap());
        sandbox.run("samebits verify r --model m").exits(0);
    }
}

#[test]
fn sampling_draws_from_the_penalised_logits_of_its_own_choice() {
    let sandbox = with_context(64);
    let (server, mut reference) = (Server::start(&sandbox, "", None), reference(&sandbox));
    let prompt = Vec::from_iter((0..20).map(|at| at * 13 % 200));
    let body = json!({
        "prompt": prompt, "n": 2, "max_tokens": 40, "top_k": 4, "ignore_eos": true,
        "repetition_penalty": 1.2, "frequency_penalty": 0.3, "presence_penalty": -1.5,
        "return_token_ids": true,
    });
    let reply = server.ask(COMPLETIONS, body).json();
    for seed in 0..2 {
        let (mut decoding, mut text) = (Decoding::greedy(40), prompt.clone());
        decoding.sampling = Some(Sampling::new(1.0, 4, 1.0, seed).unwrap());
        reference.reset();
        for step in 0..40 {
            let unfed = &text[if step == 0 { 0 } else { text.len() - 1 }..];
            let mut logits = reference.feed(unfed, &mut ()).unwrap().to_vec();
            for (id, logit) in (0..).zip(&mut logits).filter(|(id, _)| text.contains(id)) {
                *logit = if *logit > 0.0 { *logit / 1.2 } else { *logit * 1.2 };
                let times = text[20..].iter().filter(|&&it| it == id).count() as f32;
                *logit = *logit - 0.3 * times + 1.5 * times.min(1.0);
            }
            text.push(decoding.choose(&Spec, &logits, step).unwrap());
        }
        assert_eq!(ids(&reply["choices"][seed as usize]["token_ids"]), text[20..]);
    }
}

#[test]
fn a_long_list_takes_one_place_and_gives_way_to_other_requests() {
    let sandbox = with_context(1 << 12);
    let server = Server::start(&sandbox, "--slots 2 --queue 0", None);
    // It would take far longer than this test.
    let long = json!({"prompt": vec!["a"; 1000], "max_tokens": 1000, "ignore_eos": true});
    let list = server.send(COMPLETIONS, &long.to_string());
    server.holds(1, 0);
    server.ask(COMPLETIONS, json!({"prompt": "b", "max_tokens": 1})).json();
    server.holds(1, 0);
    drop(list);
    server.holds(0, 0);
}

#[test]
fn a_template_gets_its_variables() {
    let sandbox = Sandbox::with_model("bytes");
    let template = "{{ messages[0].content }}{{ tools[0].name if tools }}\
        {{ '?' if enable_thinking is not false }}{{ '>' if add_generation_prompt }}";
    sandbox.write("m/chat_template.jinja", template);
    let server = Server::start(&sandbox, "", None);
    let chat = |more: Value| {
        let mut body = json!({
            "messages": [{"role": "user", "content": "a"}], "max_tokens": 1, "return_token_ids": true,
        });
        body.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        server.ask(CHATS, body)
    };
    for (variables, text) in [
        (json!({}), "a?>"),
        (json!({"enable_thinking": false}), "a>"),
        (json!({"add_generation_prompt": false, "tools": [{"name": "t"}]}), "at?"),
    ] {
        let reply = chat(json!({"chat_template_kwargs": variables, "n": 2})).json();
        assert_eq!(reply["prompt_token_ids"], json!(text.as_bytes()));
        assert_eq!(reply["choices"][1]["message"]["role"], "assistant");
    }
    chat(json!({"chat_template_kwargs": {"messages": []}})).refuses(400, "`messages` by itself");
    chat(json!({"echo": true})).refuses(400, "only for /v1/completions");
}

#[test]
fn what_cannot_be_done_is_refused_with_the_way_out() {
    let sandbox = with_context(512);
    let server = Server::start(&sandbox, "", None);
    for (body, words) in [
        (json!({"prompt": "a", "n": 0}), "`n` must be from 1 to 128"),
        (json!({"prompt": "a", "n": 129}), "`n` must be from 1 to 128"),
        (json!({"prompt": vec!["a"; 513], "n": 2}), "at most 1024"),
        (json!({"prompt": vec!["a"; 100], "max_tokens": 500, "logprobs": 20}), "send fewer"),
        (json!({"prompt": ["a", [288]]}), "prompt[1]: "),
        (json!({"prompt": ["a", []]}), "prompt[1]: "),
        (json!({"prompt": ["a", 1]}), "a list of token ids"),
        (json!({"prompt": "a", "max_tokens": 0}), "unless `echo` is true"),
        (
            json!({"prompt": "a", "max_tokens": 0, "echo": true, "receipt": true}),
            "a receipt covers",
        ),
        (json!({"prompt": "a", "presence_penalty": 2.5}), "from -2 to 2"),
        (json!({"prompt": "a", "repetition_penalty": 0}), "above 0"),
        (json!({"prompt": "a", "repetition_penalty": 1e39}), "finite"),
        (
            json!({"prompt": "a", "frequency_penalty": 1, "receipt": true}),
            "cannot record a penalty",
        ),
        (json!({"prompt": "a", "chat_template_kwargs": {"a": 1}}), "only for chats"),
    ] {
        server.ask(COMPLETIONS, body).refuses(400, words);
    }
    let neutral = json!({"prompt": "a", "repetition_penalty": 1, "receipt": true});
    assert!(server.ask(COMPLETIONS, neutral).json()["receipt"].is_string());
}
