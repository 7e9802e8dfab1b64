//! A decode vector, for an experiment to run in its own way.

use std::path::PathBuf;

use samebits_decoder::FileHashes;
use samebits_files::did_you_mean;

use crate::Suite;
use crate::vectors::{Input, NO_VALUES, stored_ids};

/// A greedy decode, with its model made ready.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Workload {
    pub folder: PathBuf,
    pub files: FileHashes,
    pub prompt: Vec<u32>,
    pub tokens: usize,
    /// The expected digest of §12.1, in hex.
    pub witness: String,
}

/// The decode of the vector with this name.
pub fn workload(suite: &Suite, name: &str) -> Result<Workload, String> {
    let decodes = || {
        suite.vectors.iter().filter_map(|vector| match &vector.input {
            Input::Decode(input) if input.is_greedy() => Some((vector, input)),
            _ => None,
        })
    };
    let (vector, input) = decodes().find(|(vector, _)| vector.name == name).ok_or_else(|| {
        let hint = did_you_mean(name, decodes().map(|(vector, _)| vector.name.as_str()));
        format!("the vectors have no greedy decode `{name}`{hint}")
    })?;
    let (model, values) = (suite.models.prepare(&input.model)?, suite.values(vector)?);
    Ok(Workload {
        folder: model.folder.clone(),
        files: model.files,
        prompt: stored_ids(&values, "ids")?,
        tokens: input.tokens,
        witness: values.get("witness").ok_or(NO_VALUES)?.to_lowercase(),
    })
}
