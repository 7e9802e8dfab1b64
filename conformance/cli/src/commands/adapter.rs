use clap::{Args, ValueEnum};
use samebits_suite::Status;

use crate::output;

/// Print a template that connects your decoder to `check`
#[derive(Args)]
#[command(after_help = "Example:\n  samebits adapter python > adapter.py")]
pub struct Adapter {
    /// The template's language
    language: Language,
}

#[derive(Clone, Copy, ValueEnum)]
enum Language {
    Python,
    C,
}

impl Adapter {
    pub fn run(self) -> anyhow::Result<Status> {
        output::print_raw(match self.language {
            Language::Python => include_str!("../../templates/adapter.py"),
            Language::C => include_str!("../../templates/adapter.c"),
        })?;
        Ok(Status::Holds)
    }
}
