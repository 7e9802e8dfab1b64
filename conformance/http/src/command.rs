//! The command that starts a server, and a server that it has started.

use std::ffi::OsString;
use std::net::TcpListener;
use std::path::Path;
use std::process::ExitStatus;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use samebits_files::{Scratch, fill_placeholders};
use samebits_process::{Daemon, Log};
use samebits_protocol::{Answer, Failure};

use crate::client::Client;
use crate::{Dialect, Key, Settings, Url, dialects, ollama};

const POLL: Duration = Duration::from_millis(10);
/// What llama-server, vLLM and SGLang call their key.
const KEY_FLAG: &str = "--api-key";
const KEY_VARIABLE_END: &str = "API_KEY";
const KEY: &str = "{key}";

/// A program that refuses its input exits with a small code. A signal, a shell's code for one, Rust's
/// for a panic and a claim of success are no refusals.
fn is_refusal(status: ExitStatus) -> bool {
    matches!(status.code(), Some(1..=100 | 102..=125))
}

/// The name and the value, if a shell would take this word as setting a variable.
fn assignment(word: &str) -> Option<(&str, &str)> {
    let is_name = |name: &str| {
        name.starts_with(|c: char| !c.is_ascii_digit())
            && name.chars().all(|c| c == '_' || c.is_ascii_alphanumeric())
    };
    word.split_once('=').filter(|(name, _)| is_name(name))
}

/// Any `NAME=value` words, a program and its arguments. No shell runs it. Unless it starts Ollama,
/// it has `{port}`, and `{gguf}` or `{dir}`.
#[derive(Clone, Debug)]
pub struct ServerCommand {
    words: Vec<String>,
    is_ollama: bool,
}

impl TryFrom<Vec<String>> for ServerCommand {
    type Error = String;

    fn try_from(words: Vec<String>) -> Result<ServerCommand, String> {
        ServerCommand::new(words, None)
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
        f.write_str(&Vec::from_iter(self.words.iter().map(word)).join(" "))
    }
}

/// A server that answers at `url`. It is killed when this is dropped.
pub struct Running {
    /// On this machine.
    pub url: Url,
    pub(crate) process: Daemon,
    /// For a server that keeps files of its own. It is dropped after the process.
    _home: Option<Scratch>,
}

impl ServerCommand {
    /// `dialect` is the user's word on what it starts.
    pub fn parse(line: &str, dialect: Option<Dialect>) -> Result<ServerCommand, String> {
        ServerCommand::new(shlex::split(line).ok_or("a quote in it is not closed")?, dialect)
    }

    fn new(words: Vec<String>, dialect: Option<Dialect>) -> Result<ServerCommand, String> {
        let mut command = ServerCommand { words, is_ollama: false };
        let program = Path::new(command.words().first().ok_or("it names no program")?);
        command.is_ollama = dialect == Some(Dialect::Ollama)
            || program.file_stem().is_some_and(|name| name.eq_ignore_ascii_case("ollama"));
        if command.is_ollama || (command.has("{port}") && command.names_model()) {
            return Ok(command);
        }
        Err("it needs {port}, and {gguf} or {dir}, as in 'llama-server -m {gguf} --port {port}'; \
            only 'ollama serve' needs neither"
            .into())
    }

    fn variables(&self) -> impl Iterator<Item = (&str, &str)> {
        self.words.iter().map_while(|word| assignment(word))
    }

    /// The program, and its arguments.
    pub fn words(&self) -> &[String] {
        &self.words[self.variables().count()..]
    }

    /// If it does not, its server is given each model once it runs.
    pub(crate) fn names_model(&self) -> bool {
        self.has("{gguf}") || self.has("{dir}")
    }

    pub(crate) fn takes_gguf(&self) -> bool {
        self.has("{gguf}") || !self.has("{dir}")
    }

    /// The key that the command gives its server.
    pub fn key(&self) -> Option<&str> {
        let after = self.words.windows(2).find(|pair| pair[0] == KEY_FLAG).map(|pair| &*pair[1]);
        let joined =
            || self.words.iter().find_map(|word| word.strip_prefix(KEY_FLAG)?.strip_prefix('='));
        let set = || self.variables().find(|it| it.0.ends_with(KEY_VARIABLE_END)).map(|it| it.1);
        after.or_else(joined).or_else(set).filter(|key| !["", KEY].contains(key))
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
        ServerCommand { words: self.words.iter().map(hide).collect(), ..*self }
    }

    fn has(&self, placeholder: &str) -> bool {
        self.words.iter().any(|word| word.contains(placeholder))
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
        let fill = |word: &str| fill_placeholders(word, value).map(OsString::from);
        let words = self.words().iter().map(|word| fill(word)).collect::<Answer<Vec<_>>>()?;
        let variables = self.variables().map(|(name, value)| Ok((name, fill(value)?)));
        let mut variables = variables.collect::<Answer<Vec<_>>>()?;
        let home = self.is_ollama.then(Scratch::new).transpose();
        let home = home.map_err(|why| Failure::Error(format!("cannot make a folder: {why}")))?;
        // These come last, so that nothing can point it at the user's own models.
        variables.extend(home.iter().flat_map(|home| ollama::variables(address, home.path())));
        let process = Daemon::start(&words, &variables, log)?;

        let url: Url = address.to_string().parse().map_err(Failure::Error)?;
        let client = Client::new(url.clone(), settings, timeout, usize::MAX);
        let start = Instant::now();
        loop {
            match (dialects::require_ready(&client), process.ended()) {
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
                (Ok(()), None) => return Ok(Running { url, process, _home: home }),
            }
        }
    }
}
