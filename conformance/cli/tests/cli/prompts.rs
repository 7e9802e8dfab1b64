//! A prompt gets the ids that other engines give it, and a reply holds nothing of the prompt.

use serde_json::{Value, json};

use crate::Sandbox;
use crate::serving::{CHATS, COMPLETIONS, Server};

/// The model generates only the first. The last eight spell 日本語.
const WORDS: [&str; 17] = [
    "▁b", "<s>", "</s>", "<unk>", "▁", "a", "b", "▁a", "<0x0A>", "<0xE6>", "<0x97>", "<0xA5>",
    "<0x9C>", "<0xAC>", "<0xE8>", "<0xAA>", "<0x9E>",
];

/// A model whose tokenizer.json is built as Llama 2's is.
fn llama_2(post_processor: Value, tokenizer_config: &str) -> Sandbox {
    let vocab: serde_json::Map<String, Value> =
        WORDS.iter().zip(0..).map(|(&word, id)| (word.into(), id.into())).collect();
    let special = |id: usize| {
        json!({"id": id, "content": WORDS[id], "special": true, "normalized": false,
            "single_word": false, "lstrip": false, "rstrip": false})
    };
    let replace = |old, new| json!({"type": "Replace", "pattern": {"String": old}, "content": new});
    let tokenizer = json!({
        "added_tokens": [special(1), special(2), special(3)],
        "normalizer": {"type": "Sequence", "normalizers": [
            {"type": "Prepend", "prepend": "▁"}, replace(" ", "▁"),
        ]},
        "post_processor": post_processor,
        "decoder": {"type": "Sequence", "decoders": [
            replace("▁", " "), {"type": "ByteFallback"}, {"type": "Fuse"},
            {"type": "Strip", "content": " ", "start": 1, "stop": 0},
        ]},
        "model": {"type": "BPE", "byte_fallback": true, "vocab": vocab, "merges": ["▁ a", "▁ b"]},
    });
    let sandbox = Sandbox::with_model("silent");
    sandbox.configure(&json!({"eos_token_id": 2}));
    sandbox.write("m/tokenizer.json", tokenizer.to_string());
    sandbox.write("m/tokenizer_config.json", tokenizer_config);
    sandbox
}

fn puts_bos_first() -> Value {
    let text = json!({"Sequence": {"id": "A", "type_id": 0}});
    json!({
        "type": "TemplateProcessing", "pair": [],
        "single": [{"SpecialToken": {"id": "<s>", "type_id": 0}}, text],
        "special_tokens": {"<s>": {"id": "<s>", "ids": [1], "tokens": ["<s>"]}},
    })
}

fn prompt_ids(server: &Server, route: &str, mut body: Value) -> Value {
    (body["max_tokens"], body["return_token_ids"]) = (json!(1), json!(true));
    let mut reply = server.ask(route, body).json();
    let holder = if route == CHATS { &mut reply } else { &mut reply["choices"][0] };
    holder["prompt_token_ids"].take()
}

#[test]
fn a_reply_has_none_of_the_bytes_that_end_its_prompt() {
    let sandbox = llama_2(Value::Null, "{}");
    let server = Server::start(&sandbox, "", None);
    for prompt in ["a", "a\n", "日本語"] {
        let decode = format!("samebits decode --model m --tokens 2 --prompt '{prompt}'");
        assert!(sandbox.run(&decode).stdout.starts_with(&format!("{prompt} b b\n")));
        for stop in [json!([]), json!(["\n"])] {
            let mut body =
                json!({"prompt": prompt, "max_tokens": 2, "temperature": 0, "stop": stop});
            assert_eq!(server.ask(COMPLETIONS, &body).json()["choices"][0]["text"], " b b");
            body["stream"] = json!(true);
            assert_eq!(server.ask(COMPLETIONS, &body).streamed().0, " b b", "{body}");
        }
    }
}

#[test]
fn a_completion_begins_with_the_models_first_token_unless_that_is_declined() {
    for (post_processor, config, ids) in [
        (puts_bos_first(), "{}", json!([1, 7, 0])),
        (puts_bos_first(), r#"{"add_bos_token": true, "bos_token": "<s>"}"#, json!([1, 7, 0])),
        (Value::Null, r#"{"add_bos_token": true, "bos_token": "<s>"}"#, json!([1, 7, 0])),
        (Value::Null, r#"{"bos_token": "<s>"}"#, json!([7, 0])),
    ] {
        let sandbox = llama_2(post_processor, config);
        let server = Server::start(&sandbox, "", None);
        let of = |body| prompt_ids(&server, COMPLETIONS, body);
        assert_eq!(of(json!({"prompt": "a b"})), ids, "{config}");
        assert_eq!(of(json!({"prompt": "a b", "add_special_tokens": false})), json!([7, 0]));
        assert_eq!(of(json!({"prompt": [7, 0]})), json!([7, 0]));

        let reply = server.ask(COMPLETIONS, json!({"prompt": "a b", "receipt": true})).json();
        sandbox.write("r", reply["receipt"].as_str().unwrap());
        sandbox.run("samebits verify r --model m").exits(0);
    }
}

#[test]
fn an_offset_counts_the_text_that_the_client_sees() {
    let sandbox = llama_2(puts_bos_first(), "{}");
    let server = Server::start(&sandbox, "", None);
    for (prompt, text, offsets) in [
        (json!("a b"), "a b b b", json!([0, 0, 1, 3, 5])),
        (json!([1, 7, 0]), "<s> a b b b", json!([0, 3, 5, 7, 9])),
    ] {
        // The stop string holds back all that is generated, but never comes.
        let body = json!({
            "prompt": prompt, "echo": true, "logprobs": 0, "max_tokens": 2, "temperature": 0,
            "stop": " b b!",
        });
        let choice = server.ask(COMPLETIONS, body).json()["choices"][0].take();
        assert_eq!([&choice["text"], &choice["logprobs"]["text_offset"]], [&json!(text), &offsets]);
    }
}

#[test]
fn a_llama_2_chat_has_the_ids_that_transformers_gives() {
    for (more, ids) in [
        (r#""legacy": false"#, json!([1, 5, 0, 2, 0])),
        (r#""legacy": true"#, json!([1, 7, 0, 2, 0])),
        // Python writes this, though it is no JSON.
        (r#""model_max_length": Infinity"#, json!([1, 5, 0, 2, 0])),
    ] {
        let class = r#""tokenizer_class": "LlamaTokenizer", "bos_token": "<s>""#;
        let sandbox = llama_2(puts_bos_first(), &format!("{{{class}, {more}}}"));
        sandbox.write("m/chat_template.jinja", "{{ bos_token + messages[0].content }}</s> b");
        let decode =
            "samebits decode --model m --tokens 1 --chat --prompt 'a b' --receipt r --json";
        assert_eq!(sandbox.run(decode).exits(0).json()["prompt_token_ids"], ids, "{more}");
        sandbox.run("samebits verify r --model m").exits(0);
        let body = json!({"messages": [{"role": "user", "content": "a b"}]});
        assert_eq!(prompt_ids(&Server::start(&sandbox, "", None), CHATS, body), ids, "{more}");
    }
}

#[test]
fn a_developers_message_is_the_systems_unless_the_template_knows_that_role() {
    let sandbox = Sandbox::with_model("bytes");
    let serve = |roles: &str| {
        let turn = "{{ m.role[0] }}:{{ m.content }} {% endfor %}";
        let template = format!("{{% for m in messages if m.role in {roles} %}}{turn}");
        sandbox.write("m/chat_template.jinja", template);
        Server::start(&sandbox, "", None)
    };
    let messages = [("developer", "be"), ("user", "hi")];
    let body = json!({"messages": messages.map(|it| json!({"role": it.0, "content": it.1}))});
    for (roles, prompt) in
        [("['user', 'system']", "s:be u:hi "), ("['user', 'system', 'developer']", "d:be u:hi ")]
    {
        assert_eq!(prompt_ids(&serve(roles), CHATS, body.clone()), json!(prompt.as_bytes()));
    }
    serve("['user']").ask(CHATS, body).refuses(400, "leaves out a message");
}
