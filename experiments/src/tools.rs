//! Finding the programs and data that `tools.yaml` lists, and running programs.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::{Mutex, PoisonError};

use samebits_files::yaml;
use serde::Deserialize;

use crate::Error;
use crate::table::Attempt;

const ERROR_LINES: usize = 4;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: u32,
    tools: HashMap<String, Tool>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Tool {
    /// Programs on the PATH, or paths, of which a relative one starts at the checkout.
    candidates: Vec<String>,
    /// Commands that print a further candidate.
    ask: Vec<Vec<String>>,
    /// Arguments with which it must succeed.
    check: Vec<String>,
    /// A file that must exist, from the folder that `check` prints.
    part: Option<PathBuf>,
    install: String,
}

#[derive(Clone)]
pub struct Found {
    pub path: PathBuf,
    pub part: PathBuf,
}

pub struct Tools {
    known: HashMap<String, Tool>,
    given: HashMap<String, PathBuf>,
    checkout: PathBuf,
    found: Mutex<HashMap<String, Attempt<Found>>>,
}

impl Tools {
    pub fn new(given: &[(String, PathBuf)], checkout: Option<&Path>) -> Result<Tools, Error> {
        let file: File = yaml::parse("tools.yaml", include_str!("../tools.yaml"), 1)?;
        let (given, checkout) = (given.iter().cloned().collect(), checkout.unwrap_or(".".as_ref()));
        Ok(Tools { known: file.tools, given, checkout: checkout.into(), found: Mutex::default() })
    }

    /// A tool that is not listed is a program of that name.
    pub fn find(&self, name: &str) -> Attempt<Found> {
        let mut found = self.found.lock().unwrap_or_else(PoisonError::into_inner);
        found.entry(name.into()).or_insert_with(|| self.search(name)).clone()
    }

    fn search(&self, name: &str) -> Attempt<Found> {
        let plain = Tool { candidates: vec![name.into()], ..Tool::default() };
        let tool = self.known.get(name).unwrap_or(&plain);
        let accept = |path: PathBuf| {
            let path = std::path::absolute(path).ok().filter(|path| path.exists())?;
            let printed = match tool.check.is_empty() {
                true => String::new(),
                false => stdout_of(command(&path, &tool.check)).ok()?,
            };
            let part = tool.part.as_ref().map(|part| Path::new(printed.trim()).join(part));
            Some(Found { part: part.unwrap_or(path.clone()), path }).filter(|it| it.part.exists())
        };
        let advice = match tool.install.as_str() {
            "" => "install it".into(),
            install => format!("install it with: {install}"),
        };
        if let Some(path) = self.given.get(name) {
            let path = which::which(path).unwrap_or(path.clone());
            let unfit = format!("{} will not do as {name}; {advice}", path.display());
            return accept(path).ok_or(unfit);
        }
        let listed = tool.candidates.iter().filter_map(|name| match name.contains('/') {
            true => Some(self.checkout.join(name)),
            false => which::which(name).ok(),
        });
        let asked = tool.ask.iter().filter_map(|words| {
            let mut command = command(words.first()?, &words[1..]);
            command.env("RUSTUP_AUTO_INSTALL", "0");
            Some(stdout_of(command).ok()?.trim().into())
        });
        let missing =
            format!("{name} is missing; point at it with --tool {name}=PATH, or {advice}");
        listed.chain(asked).find_map(accept).ok_or(missing)
    }
}

pub fn command(program: impl AsRef<OsStr>, arguments: &[String]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments);
    command
}

/// How a command ended, with its stdout, or what to say if that was a failure.
pub fn outcome(command: Command) -> Attempt<(ExitStatus, Attempt<String>)> {
    let name = Path::new(command.get_program()).file_name().unwrap_or_default().to_owned();
    let (status, [stdout, stderr]) = samebits_process::run(command)
        .map_err(|cause| format!("cannot start {name:?}: {cause}"))?;
    let lines: Vec<&str> = stderr.lines().filter(|line| !line.trim().is_empty()).collect();
    let last = lines[lines.len().saturating_sub(ERROR_LINES)..].join("\n");
    let failure = format!("{name:?} failed ({status})\n{last}").trim().into();
    Ok((status, if status.success() { Ok(stdout) } else { Err(failure) }))
}

pub fn stdout_of(command: Command) -> Attempt<String> {
    outcome(command)?.1
}
