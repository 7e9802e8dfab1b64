//! `{placeholders}` in a subject's commands.

use std::path::Path;

use indexmap::IndexMap;
use samebits_files::{did_you_mean, fill_placeholders};

use crate::lab::Lab;
use crate::table::Attempt;

/// Bound variables that refer to one another.
const MAX_DEPTH: usize = 6;
const MAX_BYTES: usize = 1 << 20;

/// `{x}` is the variable `x`. `{tool:x}` is the path of the tool `x`, or of the one that the
/// variable `x` names, and `{part:x}` is that tool's part.
#[derive(Clone, Default)]
pub struct Scope {
    /// These may have placeholders of their own.
    pub variables: IndexMap<String, String>,
    /// These are never expanded, and a record shows their names, not their values.
    literals: IndexMap<&'static str, String>,
}

impl Scope {
    pub fn with(mut self, name: &'static str, value: impl ToString) -> Scope {
        self.literals.insert(name, value.to_string());
        self
    }

    pub fn with_path(self, name: &'static str, path: &Path) -> Scope {
        self.with(name, path.display())
    }

    pub fn expand(&self, text: &str, lab: &Lab) -> Attempt<String> {
        self.fill(text, Some(lab), 0, &mut 0)
    }

    /// The words of a command, less those that come to nothing.
    pub fn words(&self, words: &[String], lab: &Lab) -> Attempt<Vec<String>> {
        let words = words.iter().map(|word| self.expand(word, lab));
        words.filter(|word| !word.as_ref().is_ok_and(String::is_empty)).collect()
    }

    /// Without this machine's paths.
    pub fn show(&self, text: &str) -> Attempt<String> {
        self.fill(text, None, 0, &mut 0)
    }

    /// `read` counts the text of every variable used, since even empty ones take time.
    fn fill(
        &self,
        text: &str,
        lab: Option<&Lab>,
        depth: usize,
        read: &mut usize,
    ) -> Attempt<String> {
        *read += text.len();
        let mut length = 0;
        fill_placeholders(text, |name| {
            if !name.chars().all(|c| c.is_ascii_alphanumeric() || "_-.:".contains(c)) {
                return Ok(None);
            }
            let value = self.value(name, lab, depth + 1, read)?;
            length += value.len();
            match length.max(*read) {
                ..=MAX_BYTES => Ok(Some(value)),
                _ => Err("a word of a command comes to more than 1 MiB, the limit".into()),
            }
        })
    }

    fn value(
        &self,
        name: &str,
        lab: Option<&Lab>,
        depth: usize,
        read: &mut usize,
    ) -> Attempt<String> {
        if depth > MAX_DEPTH {
            return Err(format!("the variable `{name}` refers to itself, or nests too deep"));
        } else if let Some((kind @ ("tool" | "part"), tool)) = name.split_once(':') {
            let tool =
                self.fill(self.variables.get(tool).map_or(tool, |name| name), lab, depth, read)?;
            let Some(lab) = lab else { return Ok(tool) };
            let found = lab.tools.find(&tool)?;
            return Ok(if kind == "tool" { found.path } else { found.part }.display().to_string());
        }
        match (self.variables.get(name), self.literals.get(name), lab) {
            (Some(template), ..) => self.fill(template, lab, depth, read),
            (_, _, None) => Ok(format!("{{{name}}}")),
            (_, Some(literal), _) => Ok(literal.clone()),
            (_, _, Some(lab)) if name == "checkout" => Ok(lab.checkout()?.display().to_string()),
            _ => {
                let known =
                    self.variables.keys().map(|s| &**s).chain(self.literals.keys().copied());
                Err(format!("there is no variable `{name}` here{}", did_you_mean(name, known)))
            }
        }
    }
}
