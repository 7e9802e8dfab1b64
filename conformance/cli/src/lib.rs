//! The `samebits` command. It parses and prints; the libraries do the work.
//!
//! It is a library so that the Python package can offer the command, and any release may change it.

#![doc(hidden)]

mod adapters;
mod chat;
mod commands;
mod inputs;
mod interrupt;
mod key;
mod options;
mod output;

use std::ffi::OsString;

use clap::{CommandFactory, Parser, Subcommand};
use commands::*;
use samebits_suite::Status;

pub use adapters::reference;
pub use chat::{OWN_COMMAND, exact_model};

/// Bit-identical LLM inference: check a decoder against CIS-2, and learn where and why it differs.
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "Exit codes: 0 it holds; 1 it was checked and does not hold; \
        2 it could not be checked.\n\n\
                  Example:\n  samebits check -- ./my-decoder"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Check(Box<check::Check>),
    Fuzz(Box<fuzz::Fuzz>),
    Adapter(adapter::Adapter),
    Serve(serve::Serve),
    Decode(decode::Decode),
    Verify(verify::Verify),
    Score(score::Score),
    Diff(diff::Diff),
    Diagnose(diagnose::Diagnose),
    Probe(probe::Probe),
    #[command(subcommand)]
    Vectors(vectors::Vectors),
    #[command(subcommand)]
    Experiment(experiment::Experiment),
    Audit(audit::Audit),
    Train(Box<train::Train>),
    Bench(bench::Bench),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(samebits completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

fn run(command: Command) -> anyhow::Result<Status> {
    match command {
        Command::Check(command) => command.run(),
        Command::Fuzz(command) => command.run(),
        Command::Adapter(command) => command.run(),
        Command::Serve(command) => command.run(),
        Command::Decode(command) => command.run(),
        Command::Verify(command) => command.run(),
        Command::Score(command) => command.run(),
        Command::Diff(command) => command.run(),
        Command::Diagnose(command) => command.run(),
        Command::Probe(command) => command.run(),
        Command::Vectors(command) => command.run(),
        Command::Experiment(command) => command.run(),
        Command::Audit(command) => command.run(),
        Command::Train(command) => command.run(),
        Command::Bench(command) => command.run(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "samebits", &mut script);
            output::print(&String::from_utf8_lossy(&script))?;
            Ok(Status::Holds)
        }
    }
}

/// Runs a command line as the whole of this process, and returns its exit code.
pub fn main(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let arguments = Vec::from_iter(arguments);
    if matches!(&arguments[..], [_, only] if only == chat::ARGUMENT) {
        return chat::serve().map_or(Status::Unchecked, |()| Status::Holds) as u8;
    }
    let command = Cli::parse_from(arguments).command;
    // `git bisect run` would take our usual 2 for a bad commit.
    let unchecked = match &command {
        Command::Check(check) if check.compares_builds() => 125,
        Command::Fuzz(fuzz) if fuzz.compares_builds() => 125,
        _ => Status::Unchecked as u8,
    };
    interrupt::install();
    match run(command) {
        result if interrupt::happened() => {
            result.inspect_err(|error| output::error(&format!("{error:#}"))).ok();
            interrupt::EXIT_CODE
        }
        Ok(Status::Unchecked) => unchecked,
        Ok(status) => status as u8,
        // Whoever reads our output has seen enough. This is the shell's code for that.
        Err(error) if output::is_closed_pipe(&error) => 141,
        Err(error) => {
            output::error(&format!("{error:#}"));
            unchecked
        }
    }
}
