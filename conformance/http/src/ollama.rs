//! Running an Ollama of our own. It takes its port from the environment, and models through its API.

use std::ffi::OsString;
use std::net::SocketAddr;
use std::path::Path;

use samebits_decoder::Digest;
use samebits_protocol::{Answer, Failure};
use serde_json::{Value, json};
use ureq::http::Method;

use crate::client::Client;
use crate::last_words::declining;
use crate::numbered::GGUF_FILE;

/// The name of whichever model it has at the time.
pub const MODEL: &str = "samebits";

/// With these it keeps to `address`, and to the files in `home`.
pub fn variables(address: SocketAddr, home: &Path) -> [(&'static str, OsString); 5] {
    [
        ("OLLAMA_HOST", address.to_string().into()),
        ("OLLAMA_MODELS", home.join("models").into()),
        ("OLLAMA_NO_CLOUD", "1".into()),
        ("HOME", home.into()),
        ("USERPROFILE", home.into()),
    ]
}

fn order(client: &Client, method: Method, path: &str, body: Value) -> Answer<()> {
    client.order(method, path, body.to_string().as_bytes())
}

/// Makes this file its [`MODEL`].
pub fn import(client: &Client, gguf: &Path) -> Answer<()> {
    let bytes = std::fs::read(gguf)
        .map_err(|why| Failure::Unavailable(format!("cannot read the model's copy: {why}")))?;
    let digest = format!("sha256:{}", Digest::of(&bytes));
    client.order(Method::POST, &format!("/api/blobs/{digest}"), &bytes)?;
    // Its threads spin as they wait, which on a tiny model is most of the time.
    let model = json!({
        "model": MODEL, "files": {GGUF_FILE: digest}, "parameters": {"num_thread": 1}, "stream": false,
    });
    order(client, Method::POST, "/api/create", model).map_err(declining)
}

/// Stops the runner of its [`MODEL`], and deletes the files.
pub fn remove(client: &Client) -> Answer<()> {
    order(client, Method::POST, "/api/generate", json!({"model": MODEL, "keep_alive": 0}))?;
    order(client, Method::DELETE, "/api/delete", json!({"model": MODEL}))
}

/// The context of the model that it has loaded.
pub fn context(client: &Client) -> Option<usize> {
    let page = client.optional_json("/api/ps");
    let is_ours = |model: &&Value| model["name"].as_str().is_some_and(|it| it.starts_with(MODEL));
    let ours = page["models"].as_array()?.iter().rfind(is_ours)?;
    ours["context_length"].as_u64().map(|it| it as usize).filter(|&it| it > 0)
}

/// Whether this error says that the process behind a model has ended. Ollama itself lives on.
pub fn has_lost_runner(error: &str) -> bool {
    ["runner has unexpectedly stopped", "error was encountered while running the model"]
        .iter()
        .any(|words| error.contains(words))
}
