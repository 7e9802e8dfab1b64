//! Writing to the terminal. Results go to stdout, and the rest to stderr.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Context;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use samebits_suite::Progress;
pub use samebits_suite::text::*;

/// Colour is dropped unless stdout is a terminal.
pub fn print(text: &str) -> anyhow::Result<()> {
    write(anstream::stdout(), text)
}

pub fn print_lines(lines: &Lines) -> anyhow::Result<()> {
    print(lines.styled())
}

/// Prints every byte as it is.
pub fn print_raw(text: &str) -> anyhow::Result<()> {
    write(io::stdout(), text)
}

fn write(mut stdout: impl Write, text: &str) -> anyhow::Result<()> {
    stdout
        .write_all(text.as_bytes())
        .and_then(|()| stdout.flush())
        .context("cannot write to stdout")
}

pub fn print_json(value: &impl serde::Serialize) -> anyhow::Result<()> {
    print_raw(&(serde_json::to_string(value)? + "\n"))
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

pub fn error(message: &str) {
    let _ = writeln!(
        anstream::stderr(),
        "{} {}",
        paint(BAD, "error:"),
        inert_lines(&crate::key::without_key(message))
    );
}

/// A line on stderr, in place of any progress bar, which is then drawn again below it.
pub fn note(message: &str) {
    let erase_line = if io::stderr().is_terminal() { "\r\x1b[2K" } else { "" };
    let _ = writeln!(anstream::stderr(), "{erase_line}{}", inert(message));
}

pub fn warn(message: &str) {
    let _ = writeln!(anstream::stderr(), "{} {}", paint(NOTE, "warning:"), inert_lines(message));
}

/// A progress bar on stderr, if that is a terminal. It clears itself when dropped.
pub struct Bar {
    bar: ProgressBar,
    /// If it writes lines where there is no terminal, when it last did so.
    last_line: Option<Mutex<Instant>>,
}

impl Bar {
    const SECONDS_BETWEEN_LINES: u64 = 3;

    pub fn new() -> Bar {
        let style = ProgressStyle::with_template("{elapsed:>4} [{bar:24}] {pos}/{len} {wide_msg}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
        let bar = ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear);
        bar.enable_steady_tick(Duration::from_millis(500));
        Bar { bar, last_line: None }
    }

    /// One that also shows in a log, as a line every few seconds.
    pub fn talkative() -> Bar {
        let Bar { bar, .. } = Bar::new();
        Bar { last_line: bar.is_hidden().then(|| Instant::now().into()), bar }
    }

    /// A line that stays, above the bar, and is written even where there is no bar.
    pub fn note(&self, line: &str) {
        let _ = self.bar.suspend(|| writeln!(io::stderr(), "{}", inert(line)));
    }

    /// Prints without tearing the bar.
    pub fn above<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }

    pub fn show(&self, progress: Progress) {
        if let Some(warning) = progress.warning {
            self.bar.suspend(|| warn(warning));
        }
        if let Some(Ok(mut last)) = self.last_line.as_ref().map(Mutex::lock)
            && last.elapsed().as_secs() >= Bar::SECONDS_BETWEEN_LINES
        {
            *last = Instant::now();
            self.note(&format!("{} of {}: {}", progress.done + 1, progress.total, progress.now));
        }
        self.bar.set_length(progress.total as u64);
        self.bar.set_position(progress.done as u64);
        self.bar.set_message(inert(progress.now));
    }
}
