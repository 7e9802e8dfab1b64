//! `serve --http`, as its clients see it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::{SAMEBITS, Sandbox, eventually};

pub const COMPLETIONS: &str = "POST /v1/completions";
pub const CHATS: &str = "POST /v1/chat/completions";
pub const TEMPLATE: &str = "{% for m in messages %}[{{ m.role }}]{{ m.content }}{% endfor %}[me]";

pub struct Server {
    process: Child,
    pub address: String,
    key: Option<&'static str>,
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub struct Reply {
    pub status: u16,
    head: String,
    pub body: String,
}

impl Reply {
    pub fn json(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        serde_json::from_str(&self.body).unwrap()
    }

    pub fn events(&self) -> Vec<Value> {
        let events = self.body.strip_suffix("data: [DONE]\n\n").unwrap().split_terminator("\n\n");
        events.map(|event| serde_json::from_str(&event["data: ".len()..]).unwrap()).collect()
    }

    /// A stream's text, and why it ended.
    pub fn streamed(&self) -> (String, Value) {
        let choices = Vec::from_iter(self.events().iter_mut().map(|it| it["choices"][0].take()));
        let text = choices.iter().map(|choice| choice["text"].as_str().unwrap()).collect();
        (text, choices.last().unwrap()["finish_reason"].clone())
    }

    #[track_caller]
    pub fn refuses(&self, status: u16, words: &str) {
        let error: Value = serde_json::from_str(&self.body).unwrap();
        let message = error["error"]["message"].as_str().unwrap();
        assert!(self.status == status && message.contains(words), "{} {message}", self.status);
    }
}

impl Server {
    pub fn start(sandbox: &Sandbox, options: &str, key: Option<&'static str>) -> Server {
        let mut command = Command::new(SAMEBITS);
        command.args(["serve", "--http", "0", "--model", "m"]).args(options.split_whitespace());
        command.env_remove("SAMEBITS_API_KEY").envs(key.map(|key| ("SAMEBITS_API_KEY", key)));
        command.current_dir(&sandbox.0).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = command.spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let address = line.split('/').nth(2).unwrap().to_string();
        Server { process, address, key }
    }

    /// In HTTP/1.0, a reply is not cut into chunks, and ends with its connection.
    pub fn send(&self, route: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let key =
            self.key.map(|key| format!("Authorization: Bearer {key}\r\n")).unwrap_or_default();
        let length = body.len();
        let request = format!("{route} HTTP/1.0\r\n{key}Content-Length: {length}\r\n\r\n{body}");
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    pub fn ask(&self, route: &str, body: impl ToString) -> Reply {
        let mut text = String::new();
        self.send(route, &body.to_string()).read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Reply { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    pub fn holds(&self, running: usize, waiting: usize) {
        let wanted = json!({"running": running, "waiting": waiting});
        eventually(&wanted.to_string(), || self.ask("GET /health", "").json() == wanted);
    }
}

pub fn with_context(context: usize) -> Sandbox {
    let sandbox = Sandbox::with_model("bytes");
    sandbox.configure(&json!({"max_position_embeddings": context}));
    sandbox
}

fn witness(receipt: &Value) -> Vec<&str> {
    receipt.as_str().unwrap().split_whitespace().filter(|word| word.len() == 64).collect()
}

#[test]
fn every_reply_in_a_crowd_has_the_bits_of_a_lone_decode() {
    serves_a_crowd(with_context(512), 288);
}

fn with_a_carried_state(model: &str) -> Sandbox {
    let sandbox = Sandbox::with_model(model);
    sandbox.configure(&json!({"max_position_embeddings": 512}));
    sandbox
}

#[test]
fn so_it_has_with_a_carried_state() {
    serves_a_crowd(with_a_carried_state("qwen3-5"), 40);
    serves_a_crowd(with_a_carried_state("nemotron-h"), 40);
}

#[test]
fn a_carried_state_is_reused_from_where_it_was_saved_and_the_original_stays() {
    let sandbox = with_a_carried_state("qwen3-5");
    let server = Server::start(&sandbox, "--slots 3", None);
    let ask = |shared: u32, salt: &str| {
        let prompt = Vec::from_iter((0..100).map(|at| if at < shared { at % 37 } else { 39 }));
        let body = json!({"prompt": prompt, "max_tokens": 4, "temperature": 0, "receipt": true, "cache_salt": salt});
        let reply = server.ask(COMPLETIONS, body).json();
        (
            reply["usage"]["prompt_tokens_details"]["cached_tokens"].as_u64().unwrap(),
            reply["receipt"].clone(),
        )
    };
    let [whole, half, again, alone] = [ask(100, "a"), ask(50, "a"), ask(100, "a"), ask(50, "b")];
    assert_eq!([whole.0, half.0, again.0, alone.0], [0, 48, 99, 0]);
    assert_eq!((whole.1, half.1), (again.1, alone.1));
}

fn serves_a_crowd(sandbox: Sandbox, vocab: u32) {
    let server = Server::start(&sandbox, "--slots 5", None);
    // The prompts share prefixes, and the longer ones take more than one step.
    let prompt = |n: u32| Vec::from_iter((0..20 + 25 * n).map(|at| (at * 7 + at / 30 * n) % vocab));
    let ask = |n: u32| {
        let body = json!({
            "prompt": prompt(n), "max_tokens": 40, "temperature": n % 2, "seed": n,
            "ignore_eos": true, "receipt": true, "cache_salt": "crowd",
        });
        server.ask(COMPLETIONS, body).json()
    };
    let replies: Vec<Value> = std::thread::scope(|scope| {
        let threads = Vec::from_iter((0..24).map(|n| scope.spawn(move || ask(n % 12))));
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    for (n, reply) in (0..12).cycle().zip(&replies) {
        let ids = Vec::from_iter(prompt(n).iter().map(u32::to_string)).join(",");
        let sampling = format!("--temperature {} --seed {n}", n % 2);
        let line =
            format!("samebits decode --model m --token-ids {ids} --tokens 40 {sampling} --json");
        let lone = sandbox.run(&line).json();
        assert!(witness(&reply["receipt"]).contains(&lone["witness_digest"].as_str().unwrap()));
    }
    let reused =
        |it: &Value| it["usage"]["prompt_tokens_details"]["cached_tokens"].as_u64() > Some(0);
    assert!(replies.iter().any(reused));

    sandbox.write("receipt", replies[3]["receipt"].as_str().unwrap());
    sandbox.run("samebits verify receipt --model m").exits(0);
}

#[test]
fn a_stream_has_the_same_text_and_ends_at_a_stop_string() {
    let sandbox = with_context(512);
    let server = Server::start(&sandbox, "", None);
    let mut body = json!({"prompt": "ab", "max_tokens": 200, "seed": 1, "ignore_eos": true});
    let whole = server.ask(COMPLETIONS, &body).json()["choices"][0]["text"].take();
    let whole = whole.as_str().unwrap();
    let stop: String = whole.chars().skip(60).take(3).collect();
    (body["stop"], body["stream"]) = (json!(stop), json!(true));

    let (text, reason) = server.ask(COMPLETIONS, &body).streamed();
    assert_eq!(text, whole[..whole.find(&stop).unwrap()]);
    assert_eq!(reason, "stop");
}

#[test]
fn a_bad_request_gets_its_status_and_the_way_out() {
    let sandbox = Sandbox::with_model("bytes");
    let server = Server::start(&sandbox, "", None);
    assert!(server.address.starts_with("127.0.0.1:"));
    for (body, status, words) in [
        (json!([]), 400, "not a JSON object"),
        (json!({}), 400, "give `prompt`"),
        (json!({"prompt": []}), 400, "prompt"),
        (json!({"prompt": [288]}), 400, "288"),
        (json!({"prompt": "a", "max_tokens": 65}), 400, "context"),
        (json!({"prompt": "a", "max_tokens": u64::MAX}), 400, "context"),
        (json!({"prompt": "a", "max_tokens": "1"}), 400, "max_tokens"),
        (json!({"prompt": "a", "temperature": -1}), 400, "temperature"),
        (json!({"prompt": "a", "logprobs": 21}), 400, "from 0 to 20"),
        (json!({"prompt": "a", "min_p": 0.1}), 400, "`min_p` is not implemented"),
        (json!({"prompt": "a", "model": "other"}), 404, "has the model \"m\""),
        (json!({"prompt": "a".repeat(100_000)}), 400, "context"),
        (json!({"prompt": "a".repeat(1 << 20)}), 413, "1 MiB"),
    ] {
        server.ask(COMPLETIONS, body).refuses(status, words);
    }
    let chat = json!({"messages": [{"role": "user", "content": "a"}]});
    server.ask(CHATS, chat).refuses(400, "no chat template");
    server.ask("GET /v1/completions", "").refuses(405, "use POST");
    server.ask("GET /", "").refuses(404, "/v1/models");
    server.ask(COMPLETIONS, json!({"prompt": "a"})).json();
}

#[test]
fn a_full_queue_gets_429_and_a_client_that_leaves_frees_its_place() {
    let sandbox = with_context(1 << 20);
    let server = Server::start(&sandbox, "--slots 1 --queue 1 --context 1000000", None);
    for stream in [false, true] {
        // It would take hours.
        let endless =
            json!({"prompt": "a", "max_tokens": 900_000, "ignore_eos": true, "stream": stream});
        let running = server.send(COMPLETIONS, &endless.to_string());
        server.holds(1, 0);
        let waiting = server.send(COMPLETIONS, &endless.to_string());
        server.holds(1, 1);
        let third = server.ask(COMPLETIONS, &endless);
        third.refuses(429, "the queue is full");
        assert!(third.head.contains("retry-after: 1"));
        drop(running);
        server.holds(1, 0);
        drop(waiting);
        server.holds(0, 0);
    }
}

#[test]
fn a_key_guards_all_but_the_health() {
    let sandbox = Sandbox::with_model("bytes");
    let mut server = Server::start(&sandbox, "", Some("sesame"));
    assert_eq!(server.ask("GET /v1/models", "").json()["data"][0]["id"], "m");
    for wrong in [None, Some("sesam"), Some("")] {
        server.key = wrong;
        server.ask("GET /v1/models", "").refuses(401, "key");
        server.ask(COMPLETIONS, json!({"prompt": "a"})).refuses(401, "key");
        server.holds(0, 0);
    }
    let check = format!("samebits check repeat --url {}", server.address);
    sandbox.run(&check).exits(2).says("put the server's key in SAMEBITS_API_KEY");
    sandbox.run(&format!("env SAMEBITS_API_KEY=sesame {check}")).exits(0);
}

#[test]
fn our_server_passes_our_check_but_not_as_another_model() {
    let sandbox = with_context(512);
    let server = Server::start(&sandbox, "", None);
    // A tiny model's replies are over too soon to be seen together.
    let check = format!("samebits check --url {} --concurrency 1 --model m", server.address);
    sandbox.run(&check).exits(0).says("9 of 9 cases passed");
    sandbox.configure(&json!({"rope_theta": 77}));
    sandbox.run(&check).exits(1).says("server/reference");
}

#[test]
fn a_chat_is_its_template_in_decode_and_in_the_server() {
    let sandbox = Sandbox::with_model("bytes");
    let decode =
        |options: &str| sandbox.run(&format!("samebits decode --model m --tokens 4 {options}"));
    decode("--chat --prompt hi").exits(2).says("it has no chat template");
    sandbox.write("m/chat_template.jinja", TEMPLATE);
    let chat = decode("--chat --system be --prompt hi --json").json();
    assert_eq!(chat, decode("--prompt [system]be[user]hi[me] --stop-at-eos --json").json());

    let messages = json!([{"role": "system", "content": "be"}, {"role": "user", "content": "hi"}]);
    let body = json!({"messages": messages, "max_tokens": 4, "temperature": 0});
    let reply = Server::start(&sandbox, "", None).ask(CHATS, body).json();
    assert_eq!(reply["choices"][0]["message"]["content"], chat["text"]);

    sandbox.write("m/chat_template.jinja", "{{ raise_exception('no hellos') }}");
    decode("--chat --prompt hi").exits(2).says("no hellos");

    let bare = decode("--prompt hi --json");
    assert!(!bare.stderr.contains("--chat"));
    let end = json!({"eos_token_id": bare.json()["generated_token_ids"][0]});
    sandbox.write("m/generation_config.json", end.to_string());
    decode("--prompt hi").exits(0).says("add --chat");
}
