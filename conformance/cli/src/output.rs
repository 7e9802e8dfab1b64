//! Writing to the terminal. Results go to stdout, and the rest to stderr.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anstyle::{AnsiColor, Style};
use anyhow::Context;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use samebits_suite::{Progress, Status};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTE: Style = AnsiColor::Yellow.on_default().bold();
pub const STRONG: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The style of an entry of a dump's page.
pub fn style_of(class: &str) -> Style {
    match class {
        "holds" => GOOD,
        "fails" => BAD,
        _ => NOTE,
    }
}

/// Somebody else's text on one line, with whatever could steer a terminal written out as an escape.
pub fn inert(text: &str) -> String {
    samebits_files::inert(text, &[])
}

/// The same, keeping its lines.
pub fn inert_lines(text: &str) -> String {
    samebits_files::inert(text, &['\n', '\t'])
}

/// Lines for stdout.
#[derive(Default)]
pub struct Lines(String);

impl Lines {
    pub fn add(&mut self, line: impl Display) {
        self.0 += line.to_string().trim_end();
        self.0.push('\n');
    }

    /// The text without its colours.
    pub fn plain(&self) -> String {
        anstream::adapter::strip_str(&self.0).to_string()
    }

    pub fn print(&self) -> anyhow::Result<()> {
        print(&self.0)
    }
}

/// Colour is dropped unless stdout is a terminal.
pub fn print(text: &str) -> anyhow::Result<()> {
    write(anstream::stdout(), text)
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

pub fn warn(message: &str) {
    let _ = writeln!(anstream::stderr(), "{} {}", paint(NOTE, "warning:"), inert_lines(message));
}

pub fn style_of_status(status: Status) -> Style {
    match status {
        Status::Holds => GOOD,
        Status::Fails => BAD,
        Status::Unchecked => NOTE,
    }
}

pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Groups items, in the order in which the keys first appear.
pub fn grouped<'a, T, K: PartialEq>(
    items: impl Iterator<Item = &'a T>,
    key: impl Fn(&'a T) -> K,
) -> Vec<(K, Vec<&'a T>)> {
    let mut groups: Vec<(K, Vec<&T>)> = Vec::new();
    for item in items {
        let key = key(item);
        match groups.iter_mut().find(|(other, _)| *other == key) {
            Some((_, group)) => group.push(item),
            None => groups.push((key, vec![item])),
        }
    }
    groups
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
