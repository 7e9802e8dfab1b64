//! The command, run as a user runs it.

mod arrays;
#[cfg(target_os = "linux")]
mod audit;
mod bench;
#[cfg(unix)]
mod builds;
mod check;
mod configs;
mod decode;
mod dumps;
#[cfg(unix)]
mod engines;
#[cfg(all(unix, feature = "http"))]
mod evaluating;
#[cfg(unix)]
mod experiments;
#[cfg(unix)]
mod faults;
mod fuzz;
#[cfg(all(unix, feature = "http"))]
mod gateway;
mod gguf;
#[cfg(all(unix, feature = "http"))]
mod hosted;
#[cfg(feature = "hub")]
mod hub;
mod inputs;
mod logging;
mod long_rope;
#[cfg(unix)]
mod misbehaving;
#[cfg(feature = "hub")]
mod mock_hub;
#[cfg(unix)]
mod outputs;
mod own_model;
#[cfg(all(unix, feature = "http"))]
mod prompts;
mod receipts;
#[cfg(unix)]
mod reference;
mod released;
mod score;
mod servers;
#[cfg(all(unix, feature = "http"))]
mod serving;
#[cfg(all(unix, feature = "http"))]
mod serving_drafts;
#[cfg(all(unix, feature = "http"))]
mod serving_examples;
#[cfg(all(unix, feature = "http"))]
mod strangers;
mod text;
mod train;
mod vectors;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use tempfile::TempDir;

const SAMEBITS: &str = env!("CARGO_BIN_EXE_samebits");

/// The tiny models, exported once.
static EXPORT: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("export");
    let _ = fs::remove_dir_all(&folder);
    assert_cmd::Command::new(SAMEBITS)
        .args(["vectors", "export", "--gguf"])
        .arg(&folder)
        .assert()
        .success();
    folder
});

/// A folder to run in. Its name has a space and an accent, as users' do.
struct Sandbox(TempDir);

struct Run {
    code: i32,
    stdout: String,
    stderr: String,
}

impl Sandbox {
    fn new() -> Sandbox {
        Sandbox(TempDir::with_prefix("samebits é ").unwrap())
    }

    /// One with a copy of a tiny model in `m`.
    fn with_model(name: &str) -> Sandbox {
        let sandbox = Sandbox::new();
        for file in EXPORT.join("models").join(name).read_dir().unwrap().flatten() {
            sandbox.write(
                &format!("m/{}", file.file_name().display()),
                fs::read(file.path()).unwrap(),
            );
        }
        sandbox
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn replace(&self, name: &str, old: &str, new: &str) {
        assert!(self.read(name).contains(old), "{name} has no {old:?}");
        self.write(name, self.read(name).replace(old, new));
    }

    /// Adds these keys to the config of the model in `m`.
    fn configure(&self, keys: &serde_json::Value) {
        let mut config: serde_json::Value =
            serde_json::from_str(&self.read("m/config.json")).unwrap();
        config.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
        self.write("m/config.json", config.to_string());
    }

    /// Runs a command line, in which `samebits` is the binary under test.
    fn run(&self, line: &str) -> Run {
        self.pipe("", line)
    }

    fn pipe(&self, stdin: &str, line: &str) -> Run {
        let words = shlex::split(line).unwrap();
        let words: Vec<&str> =
            words.iter().map(|word| if word == "samebits" { SAMEBITS } else { word }).collect();
        let mut command = assert_cmd::Command::new(words[0]);
        // Reports keep their models there.
        command.env("XDG_CACHE_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        Run::of(command.args(&words[1..]).current_dir(&self.0).write_stdin(stdin).output().unwrap())
    }
}

#[cfg(unix)]
impl Sandbox {
    /// Starts samebits, sends it a signal once `ready` holds, and returns its exit code.
    fn signal(&self, signal: &str, arguments: &str, ready: impl Fn() -> bool) -> Option<i32> {
        let mut command = std::process::Command::new(SAMEBITS);
        command
            .args(shlex::split(arguments).unwrap())
            .current_dir(&self.0)
            .env("TMPDIR", self.0.path());
        let mut child = command
            .stdout(std::process::Stdio::null())
            .stderr(std::process::Stdio::null())
            .spawn()
            .unwrap();
        eventually("it is under way", ready);
        self.run(&format!("sh -c 'kill -{signal} {}'", child.id())).exits(0);
        child.wait().unwrap().code()
    }

    fn files(&self, folder: &str) -> Vec<String> {
        let entries = self.path(folder).read_dir().into_iter().flatten().flatten();
        let mut names: Vec<String> =
            entries.map(|entry| entry.file_name().display().to_string()).collect();
        names.sort();
        names
    }
}

impl Run {
    fn of(output: std::process::Output) -> Run {
        // A command to rerun has the path in quotes, if it has a space or a backslash.
        let quoted = shlex::try_quote(SAMEBITS).unwrap();
        let text = |bytes| {
            String::from_utf8(bytes)
                .unwrap()
                .replace(&*quoted, "samebits")
                .replace(SAMEBITS, "samebits")
        };
        Run {
            code: output.status.code().unwrap_or(-1),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    fn exits(self, code: i32) -> Run {
        assert_eq!(self.code, code, "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    fn says(self, text: &str) -> Run {
        assert!(
            self.stdout.contains(text) || self.stderr.contains(text),
            "no {text:?} in {}{}",
            self.stdout,
            self.stderr
        );
        self
    }

    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

/// Compares with a snapshot, less the times and the counts that grow with the suite.
#[macro_export]
macro_rules! snapshot {
    ($text:expr) => {
        insta::with_settings!(
            {
                filters => vec![
                    (r" \(\d+\.\d s\)", ""),
                    (r"\d+ \(filtered out\)", "N (filtered out)"),
                    (r"Its model: .*samebits.models.", "Its model: CACHE/"),
                    (r"\S*samebits.findings.\w{8}", "CACHE"),
                    (r"(finding.)[0-9a-f]{8}", "${1}HASH"),
                    (r"\b([mv]|nowhere)\\", "$1/"),
                ],
                omit_expression => true
            },
            { insta::assert_snapshot!($text) }
        )
    };
}

#[cfg(unix)]
fn eventually(what: &str, test: impl Fn() -> bool) {
    let start = std::time::Instant::now();
    while !test() {
        assert!(start.elapsed() < std::time::Duration::from_secs(20), "never: {what}");
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}
