use std::path::PathBuf;

use anyhow::ensure;
use clap::{Args, ValueEnum};
use samebits_experiments::audit::{Counts, Function, Hazard};
use samebits_suite::{Conclusion, Standing, Status, last_line};
use serde_json::json;

use crate::output::{self, BAD, DIM, GOOD, Lines, STRONG, inert, paint, plural};

const SHOWN: usize = 12;

/// Find fused multiply-adds, reciprocal estimates and libm calls in a binary, by function
#[derive(Args)]
#[command(
    after_help = "Example:\n  samebits audit ./my-decoder --function forward --function matvec"
)]
pub struct Audit {
    /// An x86-64 or aarch64 executable, shared library or object file
    binary: PathBuf,
    /// Only functions whose names contain this. Give several for the whole decode path
    #[arg(long = "function", value_name = "TEXT")]
    functions: Vec<String>,
    /// What must not be there
    #[arg(long, value_delimiter = ',', default_value = "fma,reciprocal,libm")]
    forbid: Vec<Forbidden>,
    /// Print the result as JSON, with every function that has floats or vectors
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Forbidden {
    /// Fused multiply-adds
    Fma,
    /// Estimates of a reciprocal or its square root
    Reciprocal,
    /// Calls of exp, sin, pow and their like
    Libm,
    /// Any floating-point instruction
    Float,
}

impl Forbidden {
    fn hazard(self) -> (Hazard, &'static str) {
        match self {
            Forbidden::Fma => (Hazard::Fma, "Fused multiply-add (§1.4)"),
            Forbidden::Reciprocal => (Hazard::Reciprocal, "Reciprocal estimates (§1.6)"),
            Forbidden::Libm => (Hazard::Libm, "Inexact libm functions (§6)"),
            Forbidden::Float => (Hazard::Float, "Floating point"),
        }
    }
}

impl Audit {
    pub fn run(self) -> anyhow::Result<Status> {
        let whole = samebits_experiments::audit::Audit::of(&self.binary)?;
        for part in &self.functions {
            ensure!(
                whole.functions.iter().any(|function| function.name.contains(part)),
                "{}: no function's name contains {part:?}. It may have been inlined, or the \
                 binary stripped; try without --function",
                self.binary.display()
            );
        }
        let audit = whole.only(&self.functions);
        let totals = audit.totals();
        let conclusion = self.conclude(&totals);
        if self.json {
            let matters =
                |Function { counts: c, .. }: &&Function| c.float + c.libm + c.ymm + c.zmm > 0;
            output::print_json(&json!({
                "version": 1,
                "holds": conclusion.status == Status::Holds,
                "status": conclusion.status,
                "untested": conclusion.untested,
                "architecture": audit.architecture,
                "code_sha256": audit.code_digest().to_string(),
                "totals": totals,
                "untraced_imports": audit.untraced_imports,
                "functions": audit.functions.iter().filter(matters).collect::<Vec<_>>(),
            }))?;
        } else {
            output::print_lines(&self.lines(&audit, &conclusion))?;
        }
        Ok(conclusion.status)
    }

    /// Code with no floats has no fused ones either, and is not the code that decodes.
    fn conclude(&self, totals: &Counts) -> Conclusion {
        let hazards = Vec::from_iter(self.forbid.iter().map(|forbidden| forbidden.hazard().0));
        let is_empty = if hazards.contains(&Hazard::Float) {
            totals.instructions == 0
        } else {
            totals.float == 0
        };
        let gaps = [
            is_empty.then(|| Standing::Unjudged("this code has no arithmetic to judge, so that may be in another function or library".into())),
            (totals.undecoded > 0).then(|| Standing::LeftAside(format!("{} could not be decoded", plural(totals.undecoded, "instruction")))),
            Some(Standing::LeftAside(match self.functions.is_empty() {
                true => "any library that it loads".into(),
                false => "other functions, even if these call them".into(),
            })),
        ];
        let found = hazards.iter().map(|&hazard| Standing::judged(totals.of(hazard) == 0));
        found.chain(gaps.into_iter().flatten()).collect()
    }

    fn lines(&self, audit: &samebits_experiments::audit::Audit, conclusion: &Conclusion) -> Lines {
        let (mut out, totals) = (Lines::default(), audit.totals());
        let Counts { instructions, float, packed, ymm, zmm, .. } = totals;
        let name = paint(STRONG, inert(&self.binary.to_string_lossy()));
        let functions = plural(audit.functions.len(), "function");
        out.add(format!("{name} {}, {functions}, {instructions} instructions", audit.architecture));
        let wide = format!("; {ymm} with ymm, {zmm} with zmm");
        let wide = if audit.architecture == "x86_64" { &wide } else { "" };
        out.add(format!("{float} floating-point, of which {packed} packed arithmetic{wide}"));
        out.add("");

        for (hazard, title) in self.forbid.iter().map(|forbidden| forbidden.hazard()) {
            out.add(match totals.of(hazard) {
                0 => format!("{title}: {}", paint(GOOD, "none")),
                count => format!("{title}: {}", paint(BAD, count)),
            });
            let mut guilty: Vec<_> =
                audit.functions.iter().filter(|function| function.counts.of(hazard) > 0).collect();
            guilty.sort_by_key(|function| std::cmp::Reverse(function.counts.of(hazard)));
            for function in guilty.iter().take(SHOWN) {
                let found: Vec<&str> = function.found[&hazard].iter().map(|s| &**s).collect();
                let (count, found) = (function.counts.of(hazard), inert(&found.join(" ")));
                out.add(format!(
                    "{count:>7}  {:.100}  {}",
                    inert(&function.name),
                    paint(DIM, found)
                ));
            }
            if guilty.len() > SHOWN {
                let more = plural(guilty.len() - SHOWN, "more function");
                out.add(format!("         ...and {more}; --json has them all"));
            }
            for import in audit.untraced_imports.iter().filter(|_| hazard == Hazard::Libm) {
                out.add(format!("      1  (imported; its callers are unknown)  {}", inert(import)));
            }
        }
        out.add("");
        let verdict = match conclusion.status {
            Status::Holds => "Holds. This is no test of the order of sums; `check` is.",
            Status::Fails => "Does not hold. Leave out code that never decodes with --function.",
            Status::Unchecked => "Could not be checked.",
        };
        out.add(paint(
            output::style_of_status(conclusion.status),
            last_line(verdict, &conclusion.untested),
        ));
        out
    }
}
