//! Running a model's chat template in a process of its own.
//!
//! A template comes with a model, so it may be anyone's, and Jinja lets it exhaust the memory or the
//! stack. That then ends only the other process.

use std::ffi::OsString;
use std::io::{self, BufRead};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use samebits_checkpoint::{Chat, ChatTemplate, Checkpoint, Error, Source};
use samebits_process::{Log, Process, limit_own_memory};
use samebits_score::ExactModel;
use serde_json::{Map, Value, json};

use crate::output;

/// The only argument of the other process.
pub const ARGUMENT: &str = "--render-chats";
/// Several times what the longest prompt takes. Real templates need milliseconds.
const MAX_MIB: u64 = 512;
const MAX_TIME: Duration = Duration::from_secs(10);

/// The words that start this program, if its own file does not.
pub static OWN_COMMAND: OnceLock<Vec<OsString>> = OnceLock::new();

/// A model's chat template. It is an error if it has none that can be read.
pub fn of(checkpoint: &Checkpoint) -> Result<Chat, Error> {
    let ChatTemplate { text, special_tokens, path } = checkpoint.chat_template()?;
    let renderer = Mutex::new(None);
    let chat: Chat = Box::new(move |messages, variables| {
        let request = format!("{}\n", json!([text, special_tokens, messages, variables]));
        let mut renderer = renderer.lock().unwrap_or_else(PoisonError::into_inner);
        ask(&mut renderer, request)
            .map_err(|problem| Error::Invalid { path: path.clone(), problem })
    });
    chat(&[], &Map::new()).map(|_| chat)
}

/// A model to score replies with. It has its chat template, if that can be used.
pub fn exact_model(source: &Source, options: samebits_fast::Options) -> anyhow::Result<ExactModel> {
    let checkpoint = source.open()?;
    let chat = of(&checkpoint).ok().map(Arc::new);
    Ok(ExactModel::load(checkpoint, chat, options)?)
}

/// A renderer is kept for as long as it answers.
fn ask(kept: &mut Option<Process>, request: String) -> Result<String, String> {
    let renderer = kept.take().map_or_else(start, Ok)?;
    renderer.send(request.into());
    let line = renderer.line(Instant::now(), MAX_TIME).ok().flatten();
    let reply = line.and_then(|line| serde_json::from_slice(&line).ok()).ok_or(format!(
        "its chat template needs more than {} s, {MAX_MIB} MiB of memory or 16 MiB of output, or \
         nests without end; use a plain prompt, or another template",
        MAX_TIME.as_secs()
    ))?;
    *kept = Some(renderer);
    reply
}

fn start() -> Result<Process, String> {
    let failed = |why: &dyn std::fmt::Display| format!("its chat template cannot be run: {why}");
    let mut words = match OWN_COMMAND.get() {
        Some(words) => words.clone(),
        None => vec![std::env::current_exe().map_err(|why| failed(&why))?.into()],
    };
    words.push(ARGUMENT.into());
    Process::start(&words, &Log::default()).map_err(|why| failed(&why))
}

/// The other process: it answers each line of stdin.
pub fn serve() -> anyhow::Result<()> {
    limit_own_memory(MAX_MIB << 20);
    for line in io::stdin().lock().lines() {
        let (text, special_tokens, messages, variables): (_, _, Vec<Value>, _) =
            serde_json::from_str(&line?)?;
        let template = ChatTemplate { text, special_tokens, path: PathBuf::new() };
        output::print_json(&template.render(&messages, &variables))?;
    }
    Ok(())
}
