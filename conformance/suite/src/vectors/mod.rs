//! The vectors: their files, their models and their cases (`docs/vectors.md`).

mod case;
mod check;
mod detours;
mod expected;
mod file;
mod floats;
pub(crate) mod gguf;
mod level;
mod models;
pub(crate) mod numbered_tokenizer;
pub(crate) mod op;
mod own_model;
pub(crate) mod packed;
pub(crate) mod probe;
pub(crate) mod random;
mod request;
mod server;
mod task;
mod template;
pub(crate) mod tensors;
mod tiny;
mod tiny_config;
mod tiny_tokenizer;
pub(crate) mod two_valued;
mod variant;
mod vector;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use case::Case;
pub use check::Check;
pub use detours::Detours;
pub use expected::{EXPECTED_FILE, Expected, Values, first_mismatch, format_ids, stored_ids};
pub use level::Level;
pub use models::{Models, Prepared};
pub use own_model::{ModelPlan, Prompt};
pub use request::Request;
use samebits_checkpoint::Source;
use samebits_files::{read_text, shelf, yaml};
use serde::{Deserialize, Serialize};
pub use server::{LONG_PROMPT_TOKENS, ServerPlan};
pub use variant::{Span, Variant};
pub use vector::{Input, Trial, Vary, Vector};

use crate::{Error, Reference};

pub const SKETCHES_FILE: &str = "sketches.json";
pub const NO_VALUES: &str = "it has no expected values yet; run `samebits vectors regen`";

/// A clause of the spec.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Clause {
    /// Its number, without the §.
    pub id: String,
    /// Its heading.
    pub title: String,
    /// Whether it sets no rule for results, so that no mutant can break it.
    #[serde(default)]
    pub informative: bool,
    /// For an extension, what a decoder declares to be held to it.
    pub capability: Option<samebits_protocol::Capability>,
}

/// A set of vectors with their expected values.
pub struct Suite {
    pub(crate) folder: Option<PathBuf>,
    files: Vec<PathBuf>,
    pub(crate) vectors: Vec<Arc<Vector>>,
    pub(crate) expected: Expected,
    pub(crate) models: Models,
    clauses: Vec<Clause>,
    is_of_own_model: bool,
    /// Whether it is judged only within rounding, so that no hash of a stage need be computed for it.
    #[doc(hidden)]
    pub is_for_rounding: bool,
    /// What gives the answers, if it is not our engine.
    pub(crate) reference: Option<Reference>,
    /// The chat template of the model that a running server is said to have, or why it cannot be used.
    pub(crate) chat: Option<Result<Arc<samebits_checkpoint::Chat>, String>>,
    /// The vectors that its plan could not have, each with what it needs.
    pub(crate) unplanned: Vec<(Arc<Vector>, &'static str)>,
}

impl Suite {
    /// The clauses, with no vectors.
    pub(crate) fn empty() -> Result<Suite, Error> {
        Suite::from_files(None, std::iter::empty())
    }

    /// The vectors that are built in.
    pub fn builtin() -> Result<Suite, Error> {
        Suite::from_files(
            None,
            samebits_vectors::FILES.iter().map(|&(name, text)| Ok((name.into(), text.into()))),
        )
    }

    /// The vectors in every `.yaml` file under `folder`.
    pub fn load(folder: &Path) -> Result<Suite, Error> {
        let unreadable = |cause| samebits_files::Error::read(folder)(cause);
        let mut paths = Vec::new();
        for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
            let path = entry.map_err(|error| unreadable(error.into()))?.into_path();
            let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
            if extension == "yaml" || extension == "yml" {
                paths.push(path);
            }
        }
        let files = paths.iter().map(|path| Ok((path.clone(), read_text(path)?)));
        match Suite::from_files(Some(folder), files)? {
            suite if suite.vectors.is_empty() => Err(Error::invalid(
                folder.display(),
                "no vectors here; docs/vectors.md shows how to write one",
            )),
            suite => Ok(Suite { files: paths, ..suite }),
        }
    }

    /// The cases of the probes, each after those that it depends on.
    pub(crate) fn probes(&self) -> Vec<Case> {
        let probe = |case: &Case| Some(self.models.probe(case.vector.input.model()?)?.order);
        let mut cases = self.cases();
        cases.retain(|case| probe(case).is_some());
        cases.sort_by_key(probe);
        cases
    }

    /// Where the last model of a case lies. One that was generated is first copied into the user's
    /// cache.
    #[doc(hidden)]
    pub fn keep_model(&self, case: &Case) -> Option<PathBuf> {
        let shelf = &shelf("models")?;
        let name = case.vector.input.models().last()?;
        self.models.prepare(name).ok()?.keep(name, shelf).ok()
    }

    fn from_files(
        folder: Option<&Path>,
        files: impl Iterator<Item = Result<(PathBuf, String), Error>>,
    ) -> Result<Suite, Error> {
        let clauses: Vec<Clause> = serde_yaml::from_str(samebits_vectors::CLAUSES)
            .map_err(|error| Error::invalid("clauses.yaml", error))?;
        let (root, budget) = (folder.unwrap_or(Path::new("")), yaml::Budget::default());
        let (mut vectors, mut expected, mut models) =
            (Vec::new(), Expected::default(), Models::default());
        for file in files {
            let (path, text) = file?;
            let name = path.display().to_string();
            if path == root.join(EXPECTED_FILE) {
                expected = Expected::parse(&name, &text)?;
                continue;
            }
            let own = file::read((&name, &text), root, &mut models, &budget)?;
            vectors.extend(own.into_iter().map(|vector| (name.clone(), vector)));
        }

        let mut names = HashSet::new();
        for (file, vector) in &vectors {
            let unknown_clause =
                vector.clauses.iter().find(|id| clauses.iter().all(|clause| clause.id != **id));
            let unknown_model = vector.input.models().find(|model| !models.contains(model));
            let problem = match (unknown_model, unknown_clause) {
                _ if !names.insert(&vector.name) => "another vector has this name".into(),
                (Some(model), _) => {
                    format!("no file defines the model `{model}`")
                }
                (_, Some(id)) => format!("the spec has no §{id}"),
                _ => continue,
            };
            return Err(Error::invalid(file, format!("{}: {problem}", vector.name)));
        }

        // Quick vectors first, and those of one model together, so that each is loaded once.
        let mut vectors: Vec<Arc<Vector>> =
            vectors.into_iter().map(|(_, vector)| Arc::new(vector)).collect();
        vectors.sort_by_cached_key(|vector| {
            vector.input.model().map(|model| (!models.is_tiny(model), model.to_owned()))
        });
        let folder = folder.map(PathBuf::from);
        Ok(Suite {
            folder,
            files: Vec::new(),
            vectors,
            expected,
            models,
            clauses,
            is_of_own_model: false,
            is_for_rounding: false,
            reference: None,
            chat: None,
            unplanned: Vec::new(),
        })
    }

    /// Every case, in the order in which they run.
    pub fn cases(&self) -> Vec<Case> {
        self.vectors.iter().flat_map(|vector| self.cases_of(vector)).collect()
    }

    pub(crate) fn cases_of(&self, vector: &Arc<Vector>) -> Vec<Case> {
        let mut cases = Case::all_of(vector, &self.models, &self.clauses);
        cases.iter_mut().filter(|_| self.is_of_own_model()).for_each(|case| case.levels.clear());
        // Those are the spec's, which another reference does not have.
        let is_of_the_spec = |it: &Case| matches!(it.check, Check::Stages | Check::Witness);
        cases.retain(|it| self.reference.is_none() || !is_of_the_spec(it));
        cases
    }

    pub(crate) fn usable_chat(&self) -> Option<&Arc<samebits_checkpoint::Chat>> {
        self.chat.as_ref()?.as_ref().ok()
    }

    pub(crate) fn is_builtin(&self) -> bool {
        self.folder.is_none() && !self.is_of_own_model
    }

    /// Whether its cases are those for a user's model.
    #[doc(hidden)]
    pub fn is_of_own_model(&self) -> bool {
        self.is_of_own_model
    }

    /// A vector's stored values, with the published ones over them.
    pub(crate) fn stored_values(&self, vector: &Vector) -> Result<Values, String> {
        let fingerprint = vector.input.fingerprint(&self.models)?;
        let mut values = self.expected.vectors.get(&vector.name).cloned().unwrap_or_default();
        let is_current = |stored: &String| stored.eq_ignore_ascii_case(&fingerprint);
        if values.is_empty() && vector.published.is_empty() {
            return Err(NO_VALUES.into());
        } else if !values.is_empty() && !values.get("input").is_some_and(is_current) {
            return Err("its input or its model has changed; run `samebits vectors regen`".into());
        }
        values.extend(vector.published.clone());
        Ok(values)
    }

    /// The folder that it was loaded from, if any.
    #[doc(hidden)]
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// The files that it was loaded from, and the others of that folder which `regen` reads.
    #[doc(hidden)]
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        self.files.iter().cloned().chain(self.folder().map(|folder| folder.join(SKETCHES_FILE)))
    }

    /// Where its stored models come from.
    #[doc(hidden)]
    pub fn model_sources(&self) -> Vec<Source> {
        self.models.sources().collect()
    }

    /// The spec's clauses, in order.
    pub fn clauses(&self) -> &[Clause] {
        &self.clauses
    }

    /// Takes a model from `folder` instead of the hub. Its hashes must still be the vectors' own.
    pub fn locate_model(&mut self, name: &str, folder: &Path) -> Result<(), Error> {
        self.models.locate(name, folder).map_err(Error::Selection)
    }
}
