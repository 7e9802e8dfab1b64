//! The server's drafts. No reply shows them, so its engine is watched from within this process.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{Sender, channel};

use samebits_checkpoint::Checkpoint;
use samebits_decoder::{Config, Engine, Error, Observer};
use samebits_fast::{Fast, Options};
use samebits_server::{Limits, Model, serve};
use serde_json::{Value, json};

use crate::Sandbox;

/// Tells how many tokens each pass has.
struct Counted(Fast, Sender<usize>);

impl Engine for Counted {
    fn config(&self) -> &Config {
        self.0.config()
    }

    fn inv_freq(&self) -> &[f32] {
        self.0.inv_freq()
    }

    fn reset(&mut self) {
        self.0.reset();
    }

    fn save(&mut self, sequence: usize, lengths: &[usize]) {
        self.0.save(sequence, lengths);
    }

    fn restorable(&self, sequence: usize, most: usize) -> usize {
        self.0.restorable(sequence, most)
    }

    fn truncate(&mut self, sequence: usize, positions: usize) -> Result<(), Error> {
        self.0.truncate(sequence, positions)
    }

    fn fork(&mut self, from: usize, to: usize) -> Result<(), Error> {
        self.0.fork(from, to)
    }

    fn feed_batch(
        &mut self,
        chunks: &[&[u32]],
        observer: &mut dyn Observer,
    ) -> Result<&[Vec<f32>], Error> {
        _ = self.1.send(chunks.concat().len());
        self.0.feed_batch(chunks, observer)
    }
}

const TOKENS: usize = 100;

/// Asks twice, the second time with the first prompt's saved prefix, and verifies each receipt. Returns
/// the lengths of the first reply's passes.
fn passes_of_a_lone_reply(sandbox: &Sandbox) -> Vec<usize> {
    sandbox.configure(&json!({"max_position_embeddings": 512}));
    let checkpoint = Checkpoint::open(&sandbox.path("m"), None).unwrap();
    let (config, in_cis2) = (checkpoint.config().clone(), checkpoint.in_cis2());
    let (engine, files) = Fast::load(checkpoint, Options::default()).unwrap();
    let (name, tokenizer, encoder, chat, stop_tokens) = Default::default();
    let model = Model { name, config, files, in_cis2, tokenizer, encoder, chat, stop_tokens };
    let (listener, (sender, lengths)) = (TcpListener::bind("127.0.0.1:0").unwrap(), channel());
    let (address, limits) = (listener.local_addr().unwrap(), Limits { slots: 3, queue: 3 });
    std::thread::spawn(move || {
        serve(listener, Box::new(Counted(engine, sender)), model, limits, None)
    });

    let ask = |len: u32| {
        let prompt = Vec::from_iter((0..len).map(|at| at * at / 3 % 40));
        let body = json!({"prompt": prompt, "max_tokens": TOKENS, "temperature": 0, "receipt": true, "cache_salt": "a"});
        let (body, mut stream, mut reply) =
            (body.to_string(), TcpStream::connect(address).unwrap(), String::new());
        write!(
            stream,
            "POST /v1/completions HTTP/1.0\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        )
        .unwrap();
        stream.read_to_string(&mut reply).unwrap();
        let reply: Value = serde_json::from_str(reply.split_once("\r\n\r\n").unwrap().1).unwrap();
        assert_eq!(reply["usage"]["completion_tokens"], TOKENS);
        sandbox.write("receipt", reply["receipt"].as_str().unwrap());
        sandbox.run("samebits verify receipt --model m").exits(0);
        (
            reply["usage"]["prompt_tokens_details"]["cached_tokens"].clone(),
            Vec::from_iter(lengths.try_iter()),
        )
    };
    let ((_, passes), (cached, _)) = (ask(120), ask(65));
    assert_eq!(cached, 64);
    passes
}

#[test]
fn right_guesses_save_passes_and_change_no_bit() {
    let sandbox = Sandbox::with_model("bytes");
    // Each token follows from the one before it alone, so the reply must loop.
    sandbox.configure(&json!({"model_type": "mistral", "sliding_window": 1}));
    assert!(passes_of_a_lone_reply(&sandbox).len() < TOKENS);
}

#[test]
fn a_carried_state_goes_back_after_a_wrong_guess() {
    let passes = passes_of_a_lone_reply(&Sandbox::with_model("qwen3-5"));
    assert!(passes[1..].iter().sum::<usize>() > TOKENS - 1, "{passes:?}");
}
