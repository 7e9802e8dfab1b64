//! An OpenAI-style server whose every reply has the bits of a lone decode (`docs/serving.md`).
//!
//! This crate serves the `samebits` command. Its API is hidden, and any release may change it.
//!
//! One thread speaks HTTP (`http`), and turns each body into a job for each choice (`request`). Another owns the
//! engine, and advances all running jobs together (`scheduler`). Their events go back over a channel,
//! and become JSON (`reply`).

#![doc(hidden)]

mod activity;
mod connections;
mod drafts;
mod generation;
mod http;
mod job;
mod model;
mod penalties;
mod prefixes;
mod prompt;
mod refusal;
mod reply;
mod request;
mod scheduler;
mod scoring;
mod stops;
mod token_json;

use std::io;
use std::net::TcpListener;
use std::sync::{Arc, mpsc};

pub use model::{Limits, Model};
pub use request::accepts;
use samebits_decoder::{Engine, Sequences};

/// Answers requests until the engine fails. With a `key`, each must bear it.
pub fn serve(
    listener: TcpListener,
    engine: Box<dyn Engine + Send>,
    model: Model,
    limits: Limits,
    key: Option<&str>,
) -> io::Result<()> {
    let (model, (jobs, queue)) = (Arc::new(model), mpsc::channel());
    let api = http::Api::new(Arc::clone(&model), limits, key, jobs);
    let running = Arc::clone(&api.running);
    let runtime = tokio::runtime::Builder::new_current_thread()
        // So that only one prompt at a time takes the memory to be tokenized.
        .max_blocking_threads(1)
        .enable_all()
        .build()?;
    listener.set_nonblocking(true)?;
    let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
    std::thread::Builder::new()
        .spawn(move || runtime.block_on(connections::accept(listener, api)))?;
    scheduler::run(Sequences::new(engine), &model, limits.slots, &queue, &running)
        .map_err(io::Error::other)
}
