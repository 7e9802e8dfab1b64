//! The command that starts a server, and a server that it has started.

use std::ffi::OsString;
use std::net::TcpListener;
use std::path::Path;
use std::process::ExitStatus;
use std::str::FromStr;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use samebits_files::fill_placeholders;
use samebits_process::{Daemon, Log};
use samebits_protocol::{Answer, Failure};

use crate::client::Client;
use crate::{Key, Settings, Url, dialects};

const POLL: Duration = Duration::from_millis(10);
/// What llama-server, vLLM and SGLang call their key.
const KEY_FLAG: &str = "--api-key";
const KEY: &str = "{key}";

/// A program that refuses its input exits with a small code. A signal, a shell's code for one, Rust's
/// for a panic and a claim of success are no refusals.
fn is_refusal(status: ExitStatus) -> bool {
    matches!(status.code(), Some(1..=100 | 102..=125))
}

/// Words with `{port}`, and `{gguf}` or `{dir}`, among them. No shell runs it.
#[derive(Clone, Debug)]
pub struct ServerCommand(Vec<String>);

impl TryFrom<Vec<String>> for ServerCommand {
    type Error = String;

    fn try_from(words: Vec<String>) -> Result<ServerCommand, String> {
        match ServerCommand(words) {
            it if it.has("{port}") && (it.has("{gguf}") || it.has("{dir}")) => Ok(it),
            _ => Err("it needs {port}, and {gguf} or {dir}, as in 'llama-server -m {gguf} --port {port}'".into()),
        }
    }
}

impl FromStr for ServerCommand {
    type Err = String;

    fn from_str(line: &str) -> Result<ServerCommand, String> {
        shlex::split(line).ok_or("a quote in it is not closed")?.try_into()
    }
}

impl std::fmt::Display for ServerCommand {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        // The library would quote the braces too.
        let word = |word: &String| match word
            .contains(|c: char| c.is_whitespace() || "'\"\\#".contains(c))
        {
            false if !word.is_empty() => word.clone(),
            _ => shlex::try_quote(word).unwrap_or_default().into(),
        };
        f.write_str(&Vec::from_iter(self.0.iter().map(word)).join(" "))
    }
}

/// A server that answers at `url`. It is killed when this is dropped.
pub struct Running {
    /// On this machine.
    pub url: Url,
    pub(crate) process: Daemon,
}

impl ServerCommand {
    /// The program, and its arguments.
    pub fn words(&self) -> &[String] {
        &self.0
    }

    /// The key that the command gives its server.
    pub fn key(&self) -> Option<&str> {
        let after = self.0.windows(2).find(|pair| pair[0] == KEY_FLAG).map(|pair| &*pair[1]);
        let joined =
            || self.0.iter().find_map(|word| word.strip_prefix(KEY_FLAG)?.strip_prefix('='));
        after.or_else(joined).filter(|key| *key != KEY)
    }

    /// The same command with `{key}` in place of any key, so that it can be shown.
    pub fn without_key(&self, key: Option<&Key>) -> ServerCommand {
        let hide = |word: &String| {
            let word = key
                .map_or(word.clone(), |key| key.hidden_if_distinctive(word).replace("[key]", KEY));
            let mut keys = self.key().into_iter().chain(key.map(Key::reveal));
            let before = keys
                .find_map(|key| word.strip_suffix(key))
                .filter(|it| it.is_empty() || it.ends_with('='));
            before.map_or(word.clone(), |before| format!("{before}{KEY}"))
        };
        ServerCommand(self.0.iter().map(hide).collect())
    }

    pub(crate) fn has(&self, placeholder: &str) -> bool {
        self.0.iter().any(|word| word.contains(placeholder))
    }

    /// Starts it on a free port, and waits until it answers. If it ends first, it has declined the
    /// model or crashed.
    pub fn start(
        &self,
        (gguf, dir): (&Path, &Path),
        settings: &Settings,
        timeout: Duration,
        log: &Log,
    ) -> Answer<Running> {
        let address = TcpListener::bind("127.0.0.1:0").and_then(|free| free.local_addr());
        let address =
            address.map_err(|why| Failure::Error(format!("there is no free port: {why}")))?;
        let value = |name: &str| {
            Ok::<_, Failure>(match name {
                "gguf" => Some(gguf.display().to_string()),
                "dir" => Some(dir.display().to_string()),
                "port" => Some(address.port().to_string()),
                "key" => {
                    let unset = || Failure::Error("{key} needs the key in SAMEBITS_API_KEY".into());
                    Some(settings.key.as_ref().ok_or_else(unset)?.reveal().into())
                }
                _ => None,
            })
        };
        let words = self.0.iter().map(|word| fill_placeholders(word, value).map(OsString::from));
        let process = Daemon::start(&words.collect::<Answer<Vec<_>>>()?, log)?;

        let url: Url = address.to_string().parse().map_err(Failure::Error)?;
        let client = Client::new(url.clone(), settings, timeout, usize::MAX);
        let start = Instant::now();
        loop {
            match (dialects::models(&client), process.ended()) {
                (_, Some(status)) => {
                    let failure =
                        if is_refusal(status) { Failure::Unsupported } else { Failure::Crashed };
                    return Err(failure(format!("the server ended as it started ({status})")));
                }
                // While it loads, it does not listen yet, or answers 503.
                (Err(why), None) if start.elapsed() > timeout => {
                    return Err(Failure::TimedOut(format!(
                        "the server was not ready in {:.0} s ({why}); raise --timeout if it is only slow",
                        timeout.as_secs_f64()
                    )));
                }
                (Err(Failure::Unavailable(why)), None) if !client.is_loading.load(Relaxed) => {
                    return Err(Failure::Unavailable(why));
                }
                (Err(_), None) => std::thread::sleep(POLL.max(start.elapsed() / 20)),
                (Ok(_), None) => return Ok(Running { url, process }),
            }
        }
    }
}
