use clap::{Args, ValueEnum};
use samebits_suite::Status;

use crate::output;

/// Print a template that connects your decoder to `check`
#[derive(Args)]
#[command(
    after_help = "Examples:\n  samebits adapter python > adapter.py\n  samebits adapter header > samebits.h"
)]
pub struct Adapter {
    /// The template's language
    language: Language,
}

#[derive(Clone, Copy, ValueEnum)]
enum Language {
    Python,
    C,
    /// Not an adapter: exp, ln, sin, cos and the other pinned functions, as one C header
    Header,
}

impl Adapter {
    pub fn run(self) -> anyhow::Result<Status> {
        output::print_raw(match self.language {
            Language::Python => include_str!("../../templates/adapter.py"),
            Language::Header => include_str!("../../templates/samebits.h"),
            Language::C => include_str!("../../templates/adapter.c"),
        })?;
        Ok(Status::Holds)
    }
}
