//! What a matrix builds and runs: a folder, a build command and a run command.

use std::env::consts::{ARCH, EXE_SUFFIX};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use indexmap::IndexMap;
use samebits_decoder::Digest;
use samebits_files::{did_you_mean, read_text, yaml};
use serde::Deserialize;
use wildmatch::WildMatch;

use super::template::Scope;
use crate::Error;
use crate::lab::Lab;
use crate::table::{Attempt, Choices, Row, Scalar, reason, row};
use crate::tools::{command, stdout_of};

const VERSION: u32 = 1;
const BUILTIN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/subjects"));

pub type Cell = IndexMap<String, String>;

/// A subject's file.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Subject {
    #[serde(rename = "version")]
    _version: u32,
    pub(crate) name: String,
    /// Where its commands run. A relative one starts at the subject's file.
    folder: String,
    /// What a cell may set, with the defaults.
    #[serde(default)]
    variables: IndexMap<String, Scalar>,
    /// Prints the compiler's version.
    #[serde(default)]
    toolchain: Vec<String>,
    build: Vec<BuildStep>,
    /// The file that holds the decoder's code, once built.
    binary: String,
    run: Vec<String>,
    /// Parts of the names of the functions that decode; empty for all.
    #[serde(default)]
    pub decode_path: Vec<String>,
    #[serde(default)]
    when: Vec<When>,
    #[serde(skip)]
    base: PathBuf,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct BuildStep {
    run: Vec<String>,
    env: IndexMap<String, Scalar>,
    /// Variables for this step alone.
    with: IndexMap<String, Scalar>,
    /// In place of `run`: decode this workload on the binary so far, for a profile.
    train: Option<String>,
}

/// Changes for the cells whose variables match these patterns.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct When {
    r#if: IndexMap<String, Choices>,
    #[serde(default)]
    variables: IndexMap<String, Scalar>,
    build: Option<Vec<BuildStep>>,
    run: Option<Vec<String>>,
    /// Says that `run` is not native, and what it is.
    emulated: Option<String>,
}

impl Subject {
    /// A built-in subject by its name, or else a file, whose path starts at `folder`.
    pub fn load(name: &str, folder: Option<&Path>) -> Result<Subject, Error> {
        if let Some((_, text)) = BUILTIN.iter().find(|(builtin, _)| *builtin == name) {
            return Ok(yaml::parse(name, text, VERSION)?);
        }
        let path = folder.unwrap_or("".as_ref()).join(name);
        let subject = yaml::parse(&path.display().to_string(), &read_text(&path)?, VERSION)?;
        Ok(Subject { base: path.parent().map(PathBuf::from).unwrap_or_default(), ..subject })
    }

    /// The run command of a subject's text, with its own variables filled in. For the fuzzer.
    pub fn preview(text: &str) -> Attempt<String> {
        let subject: Subject = yaml::parse("subject", text, VERSION).map_err(reason)?;
        let mut scope = Scope::default();
        scope.variables.extend(texts(&subject.variables));
        scope.show(&subject.run.join(" "))
    }

    /// The subject as it is for one cell, which builds into `own`.
    pub(crate) fn for_cell<'a>(&self, cell: &Cell, own: &Path, lab: &'a Lab) -> Attempt<Plan<'a>> {
        let arch = cell.get("arch").map_or(ARCH, String::as_str);
        let foreign = format!("{arch}-unknown-linux-gnu");
        let triple = if arch == ARCH { env!("HOST_TRIPLE") } else { &foreign };
        let cross = (arch != ARCH).to_string();
        let given = [
            ("arch", arch),
            ("qemu", ""),
            ("triple", triple),
            ("cross", &cross),
            ("exe", EXE_SUFFIX),
        ];
        let mut scope = Scope::default().with_path("cell", own);
        scope.variables.extend(given.map(|(name, value)| (name.into(), value.into())));
        scope.variables.extend(texts(&self.variables));
        if let Some(name) = cell.keys().find(|name| !scope.variables.contains_key(*name)) {
            let hint = did_you_mean(name, scope.variables.keys().map(String::as_str));
            return Err(format!("the subject has no `{name}` among its `variables`{hint}"));
        }
        scope.variables.extend(cell.clone());

        let (mut subject, mut emulated) = (self.clone(), None);
        for when in &self.when {
            let matches = |(name, patterns): (&String, &Choices)| {
                let value = scope.variables.get(name).map_or("", String::as_str);
                patterns.0.iter().any(|pattern| WildMatch::new(pattern).matches(value))
            };
            if when.r#if.iter().all(matches) {
                scope.variables.extend(texts(&when.variables));
                subject.build = when.build.clone().unwrap_or(subject.build);
                subject.run = when.run.clone().unwrap_or(subject.run);
                emulated = when.emulated.clone().or(emulated);
            }
        }
        if let Some(cpu) = cell.get("qemu") {
            let libraries = (arch != ARCH).then(|| format!("/usr/{arch}-linux-gnu"));
            let qemu = [format!("{{tool:qemu-{arch}}}"), "-cpu".into(), cpu.clone()].into_iter();
            let libraries = libraries.into_iter().flat_map(|folder| ["-L".into(), folder]);
            subject.run.splice(..0, qemu.chain(libraries));
            emulated = Some(format!("qemu, as {cpu}"));
        }

        let folder = self.base.join(scope.expand(&self.folder, lab)?);
        let folder = std::path::absolute(&folder)
            .ok()
            .filter(|folder| folder.is_dir())
            .ok_or(format!("the subject's folder {} does not exist", folder.display()))?;
        let shared = format!("build-{:.8}", Digest::of(folder.as_os_str().as_encoded_bytes()));
        let (shared, own) = (lab.work.join(shared), own.into());
        let scope = scope.with_path("build", &shared);
        Ok(Plan { subject, scope, folder, shared, own, emulated, lab })
    }
}

fn texts(values: &IndexMap<String, Scalar>) -> impl Iterator<Item = (String, String)> {
    values.iter().map(|(name, value)| (name.clone(), value.0.clone()))
}

/// One decode for a subject to run.
pub struct Job<'a> {
    pub model: &'a Path,
    pub prompt: &'a [u32],
    pub tokens: usize,
    pub decodes: usize,
    pub dump: &'a Path,
}

/// A subject with one cell's variables.
pub struct Plan<'a> {
    subject: Subject,
    scope: Scope,
    folder: PathBuf,
    /// Kept from run to run, for a build tool that knows what is out of date.
    shared: PathBuf,
    /// Empty at first.
    own: PathBuf,
    emulated: Option<String>,
    lab: &'a Lab<'a>,
}

impl Plan<'_> {
    /// Always runs the build. Returns the binary, and what a record says of how it was made.
    pub fn build(&self) -> Attempt<(PathBuf, Row)> {
        let toolchain = match self.subject.toolchain[..] {
            [] => String::new(),
            _ => stdout_of(self.command(&self.scope, &self.subject.toolchain)?)?,
        };
        let lines = toolchain.lines().enumerate();
        let lines = lines.filter(|(index, line)| *index == 0 || line.starts_with("LLVM"));
        let toolchain: Vec<&str> = lines.map(|(_, line)| line).collect();

        fs::create_dir_all(&self.shared).map_err(reason)?;
        let lock = File::create(self.shared.join("samebits.lock")).map_err(reason)?;
        lock.lock().map_err(reason)?;
        let binary = self.folder.join(self.scope.expand(&self.subject.binary, self.lab)?);
        let mut flags = String::new();
        for step in &self.subject.build {
            self.lab.go_on()?;
            flags = self.build_step(step, &binary)?;
        }
        // The next cell's build may write the same file.
        let kept = self.own.join("built").join(binary.file_name().unwrap_or_default());
        fs::create_dir(self.own.join("built"))
            .and_then(|()| fs::copy(&binary, &kept))
            .map_err(|cause| format!("the build left no {}: {cause}", binary.display()))?;
        let emulated = self.emulated.as_deref().unwrap_or("no");
        Ok((kept, row!("emulated": emulated, "toolchain": toolchain.join(", "), "flags": flags)))
    }

    fn build_step(&self, step: &BuildStep, binary: &Path) -> Attempt<String> {
        let mut scope = self.scope.clone();
        scope.variables.extend(texts(&step.with));
        let mut command = match &step.train {
            Some(name) => {
                let workload = self.lab.workload(&scope.expand(name, self.lab)?)?;
                let (model, prompt, tokens) = (&workload.folder, &workload.prompt, workload.tokens);
                let dump = &self.own.join("training.bin");
                self.run(binary, Some(&Job { model, prompt, tokens, decodes: 1, dump }))?
            }
            None => self.command(&scope, &step.run)?,
        };
        for (name, value) in &step.env {
            command.env(name, scope.expand(&value.0, self.lab)?);
        }
        stdout_of(command)?;
        let env = step.env.iter().map(|(name, value)| format!("{name}={}", value.0));
        let line = scope.show(&env.chain(step.run.clone()).collect::<Vec<_>>().join(" "))?;
        Ok(line.split([' ', '\x1F']).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "))
    }

    /// Whether one run can decode several times.
    pub fn repeats(&self) -> bool {
        self.subject.run.iter().any(|word| word.contains("{decodes}"))
    }

    /// The run command with its tools found, but the same wherever its own files lie.
    pub fn run_key(&self) -> Attempt<Vec<String>> {
        let word = |word: &String| match word.starts_with("{tool:") {
            true => self.scope.expand(word, self.lab),
            false => self.scope.show(word),
        };
        self.subject.run.iter().map(word).collect()
    }

    pub fn run(&self, binary: &Path, job: Option<&Job>) -> Attempt<Command> {
        let mut scope = self.scope.clone().with_path("binary", binary);
        if let Some(job) = job {
            let ids: Vec<String> = job.prompt.iter().map(u32::to_string).collect();
            scope = scope.with_path("model", job.model).with_path("dump", job.dump);
            scope = scope.with("ids", ids.join(",")).with("tokens", job.tokens);
            scope = scope.with("decodes", job.decodes);
        }
        self.command(&scope, &self.subject.run)
    }

    /// No shell reads the words. One such as `src/*.c` stands for the files that it matches.
    fn command(&self, scope: &Scope, templates: &[String]) -> Attempt<Command> {
        let mut words = Vec::new();
        for template in templates {
            let (folder, pattern) = template.rsplit_once('/').unwrap_or((".", template));
            let is_pattern = pattern.contains('*') && !template.contains(['{', ' ']);
            let files = is_pattern.then(|| self.folder.join(folder).read_dir().ok()).flatten();
            let names =
                files.into_iter().flatten().flatten().flat_map(|f| f.file_name().into_string());
            let names = names.filter(|name| WildMatch::new(pattern).matches(name));
            let mut names: Vec<String> = names.map(|name| format!("{folder}/{name}")).collect();
            names.sort();
            words.extend(match names[..] {
                [] => scope.words(std::slice::from_ref(template), self.lab)?,
                _ => names,
            });
        }
        let (program, arguments) = words.split_first().ok_or("a subject's command is empty")?;
        let is_path = program.contains('/');
        let mut command =
            command(if is_path { self.folder.join(program) } else { program.into() }, arguments);
        command.current_dir(&self.folder);
        Ok(command)
    }
}
