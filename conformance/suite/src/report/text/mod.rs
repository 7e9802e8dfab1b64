//! The reports as text for a terminal, which the command and the Python package both show.
#![allow(missing_docs)]

pub mod check;
pub mod diagnosis;
pub mod fingerprint;
pub mod modules;
pub mod score;

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

use super::{Status, Tone};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTE: Style = AnsiColor::Yellow.on_default().bold();
pub const STRONG: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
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

    pub fn styled(&self) -> &str {
        &self.0
    }
}

pub fn style_of(tone: Tone) -> Style {
    match tone {
        Tone::Holds => GOOD,
        Tone::Rounding => NOTE,
        Tone::Fails => BAD,
    }
}

pub fn style_of_status(status: Status) -> Style {
    match status {
        Status::Holds => GOOD,
        Status::Fails => BAD,
        Status::Unchecked => NOTE,
    }
}

pub use super::words::plural;

/// Groups items, in the order in which the keys first appear.
pub fn grouped<T: Copy, K: PartialEq>(
    items: impl Iterator<Item = T>,
    key: impl Fn(T) -> K,
) -> Vec<(K, Vec<T>)> {
    let mut groups: Vec<(K, Vec<T>)> = Vec::new();
    for item in items {
        let key = key(item);
        match groups.iter_mut().find(|(other, _)| *other == key) {
            Some((_, group)) => group.push(item),
            None => groups.push((key, vec![item])),
        }
    }
    groups
}
