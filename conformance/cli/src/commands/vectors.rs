use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use samebits_diagnose::mutants::Mutant;
use samebits_suite::maintain::{Depth, Mode, RegenOptions, export, kill_matrix, regen};
use samebits_suite::{Case, Standing, Status};
use serde_json::json;

use super::vectors_report::{matrix_lines, regen_lines};
use crate::options::{CHECKOUT_FOLDER, SelectionArgs, SuiteArgs, checkout_vectors};
use crate::output::{self, DIM, Lines, inert, paint, plural};

/// List, export, regenerate, review and test the golden vectors
#[derive(Subcommand)]
#[command(after_help = "Example:\n  samebits vectors list --clause 9.3")]
pub enum Vectors {
    /// Print each case with its clauses and its reason
    #[command(after_help = "Example:\n  samebits vectors list ops/softmax")]
    List {
        #[command(flatten)]
        suite: SuiteArgs,
        /// Print the cases as JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        selection: SelectionArgs,
    },
    /// Write the whole set as JSON and safetensors, with a schema
    #[command(after_help = "Example:\n  samebits vectors export exported")]
    Export {
        /// A new or empty folder
        dir: PathBuf,
        /// Also write each tiny model and probe as a GGUF file
        #[arg(long)]
        gguf: bool,
        #[command(flatten)]
        suite: SuiteArgs,
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
    },
    /// Rebuild expected values from the reference. Those that move wait for a review
    #[command(after_help = "Example:\n  samebits vectors regen --check --offline")]
    Regen {
        /// Write nothing, and fail if anything would change
        #[arg(long)]
        check: bool,
        #[command(flatten)]
        arguments: RegenArgs,
    },
    /// Show what has moved since the expected values were stored, by cause, and store nothing
    #[command(after_help = "Example:\n  samebits vectors review --offline")]
    Review(RegenArgs),
    /// Store the values that the last review showed, for all its vectors or those that match
    #[command(after_help = "Example:\n  samebits vectors accept tiny/peaked")]
    Accept(RegenArgs),
    /// Play each mutant against the offline cases, and print the kill matrix
    #[command(after_help = "Example:\n  samebits vectors mutants --quick")]
    Mutants {
        /// Only these mutants
        #[arg(value_name = "NAME", value_parser = Mutant::named)]
        names: Vec<&'static Mutant>,
        #[command(flatten)]
        suite: SuiteArgs,
        /// Do not try them on the §13.1 vector, which needs the model and some minutes
        #[arg(long)]
        offline: bool,
        /// Stop at the first case that kills each mutant. Implies --offline
        #[arg(long)]
        quick: bool,
        /// Print the catalogue, and run nothing
        #[arg(long)]
        list: bool,
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args)]
#[command(mut_arg("vectors", |it| it.help("The vectors' folder [default: vectors/data, in a checkout]")))]
pub struct RegenArgs {
    #[command(flatten)]
    suite: SuiteArgs,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    selection: SelectionArgs,
}

impl RegenArgs {
    fn run(self, mode: Mode) -> anyhow::Result<Status> {
        let (mut suite, mut options) = (self.suite, RegenOptions::default());
        suite.vectors = suite.vectors.or(checkout_vectors().map(PathBuf::from));
        let own = suite.vectors.as_deref().filter(|folder| *folder != Path::new(CHECKOUT_FOLDER));
        (options.selection, options.mode) = (self.selection.selection(), mode);
        // Whatever was reviewed can be accepted.
        options.selection.opt_in |= mode == Mode::Accept;
        options.review_as_package = own.is_some();
        let bar = output::Bar::talkative();
        let result = regen(&suite.load()?, &options, &|progress| bar.show(progress))?;
        drop(bar);
        match self.json {
            true => output::print_json(&result)?,
            false => output::print_lines(&regen_lines(&result, mode, &suite))?,
        }
        Ok(result.status())
    }
}

impl Vectors {
    pub fn run(self) -> anyhow::Result<Status> {
        match self {
            Vectors::List { suite, json, selection } => {
                let mut selection = selection.selection();
                selection.opt_in = true;
                list(&selection.cases(&suite.load_for(&selection)?)?, json)
            }
            Vectors::Export { dir, gguf, suite, json } => {
                let count = export(&suite.load()?, &dir, gguf)?;
                match json {
                    true => output::print_json(
                        &json!({"vectors": count, "folder": dir.to_string_lossy()}),
                    )?,
                    false => output::print(&format!(
                        "Wrote {} to {}\n",
                        plural(count, "vector"),
                        inert(&dir.to_string_lossy())
                    ))?,
                }
                Ok(Status::Holds)
            }
            Vectors::Regen { check, arguments } => {
                arguments.run(if check { Mode::Check } else { Mode::Store })
            }
            Vectors::Review(arguments) => arguments.run(Mode::Review),
            Vectors::Accept(arguments) => arguments.run(Mode::Accept),
            Vectors::Mutants { names, suite, offline, quick, list, json } => {
                let mutants = if names.is_empty() { Mutant::all().iter().collect() } else { names };
                if list {
                    return catalogue(&mutants, json);
                }
                let depth = match (quick, offline) {
                    (true, _) => Depth::FirstKill,
                    (_, true) => Depth::Offline,
                    _ => Depth::WithNormativeVector,
                };
                let bar = output::Bar::new();
                let matrix =
                    kill_matrix(&suite.load()?, &mutants, depth, &|progress| bar.show(progress))?;
                drop(bar);
                match json {
                    true => output::print_json(&matrix)?,
                    false => output::print_lines(&matrix_lines(&matrix))?,
                }
                let kills =
                    matrix.mutants.iter().map(|row| Standing::judged(row.killed_by_own_clause));
                Ok(kills.chain(matrix.gaps.iter().map(|_| Standing::Failed)).collect())
            }
        }
    }
}

pub fn list(cases: &[Case], json: bool) -> anyhow::Result<Status> {
    let mut out = Lines::default();
    for case in cases {
        let flags = [(" [optional]", case.optional), (" [opt-in]", case.opt_in)];
        let flags: String = flags.iter().filter(|(_, set)| *set).map(|(flag, _)| *flag).collect();
        out.add(format!(
            "{:<44} {}",
            case.name,
            paint(DIM, format!("§{}{flags} {}", case.clauses[0], inert(&case.why)))
        ));
    }
    if json { output::print_json(&cases) } else { output::print_lines(&out) }?;
    Ok(Status::Holds)
}

fn catalogue(mutants: &[&Mutant], json: bool) -> anyhow::Result<Status> {
    let mut out = Lines::default();
    mutants.iter().for_each(|mutant| {
        out.add(format!("{:<26} §{:<6} {}", mutant.name, mutant.clauses[0], mutant.cause))
    });
    let objects = mutants.iter().map(
        |mutant| json!({"name": mutant.name, "clauses": mutant.clauses, "cause": mutant.cause}),
    );
    if json {
        output::print_json(&objects.collect::<Vec<_>>())
    } else {
        output::print_lines(&out)
    }?;
    Ok(Status::Holds)
}
