//! One file of vectors.

use std::collections::BTreeMap;
use std::path::Path;

use indexmap::IndexMap;
use samebits_files::yaml::{self, Budget, scalar_text};
use serde::Deserialize;
use serde_yaml::{Mapping, Value};

use super::models::{ModelSpec, Models};
use super::probe::{self, Probe};
use super::tiny::Earlier;
use super::{Vector, template};
use crate::Error;

/// Since version 2, a generated model has all that real tools ask of one.
const VERSION: u32 = 2;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: u32,
    #[serde(default)]
    models: BTreeMap<String, ModelSpec>,
    /// What some models of other files were in version 1, for the lists of known failures of that time.
    #[serde(default)]
    earlier_models: BTreeMap<String, Earlier>,
    #[serde(default)]
    probes: IndexMap<String, Probe>,
    #[serde(default)]
    vectors: Vec<Mapping>,
}

impl File {
    fn parse(name: &str, text: &str) -> Result<File, Error> {
        let mut file: File = yaml::parse(name, text, VERSION)?;
        probe::resolve(&mut file.probes).map_err(|problem| Error::invalid(name, problem))?;
        Ok(file)
    }

    /// One of its own, or else a built-in one.
    fn probe(&self, name: &String) -> Option<Probe> {
        self.probes.get(name).cloned().or_else(|| {
            let (file, text) = samebits_vectors::FILES.iter().find(|it| it.0 == "probes.yaml")?;
            File::parse(file, text).ok()?.probes.swap_remove(name)
        })
    }

    fn vectors(&mut self, budget: &Budget) -> Result<Vec<Vector>, String> {
        let mut entries = Vec::new();
        for entry in std::mem::take(&mut self.vectors) {
            entries.extend(template::expand(entry, budget)?);
        }
        for (name, probe) in self.probes.clone() {
            for entry in probe.vectors {
                for mut entry in template::expand(entry, budget)? {
                    entry.as_mapping_mut().map(|it| self.on_probe(&name, it)).transpose()?;
                    entries.push(entry);
                }
            }
        }
        entries.into_iter().map(|entry| Vector::parse(entry, budget)).collect()
    }

    /// Turns a probe's vector into a request to its model, which is added if it is new.
    fn on_probe(&mut self, probe: &str, vector: &mut Mapping) -> Result<(), String> {
        let model =
            vector.shift_remove("model").map_or(format!("probe-{probe}"), |it| scalar_text(&it));
        let spec = self.models.entry(model.clone()).or_default();
        let gguf = vector.shift_remove("gguf").map(serde_yaml::from_value).transpose();
        (spec.probe, spec.gguf) = (Some(probe.into()), gguf.map_err(|error| error.to_string())?);
        let chunks = ("chunks".into(), vector.shift_remove("chunks").unwrap_or_default());
        let request = Mapping::from_iter([("model".into(), model.into()), chunks]);
        vector.insert("requests".into(), Value::Sequence(vec![request.into()]));
        Ok(())
    }
}

/// Adds the file's models to `models`, and returns its vectors.
pub fn read(
    (name, text): (&str, &str),
    root: &Path,
    models: &mut Models,
    budget: &Budget,
) -> Result<Vec<Vector>, Error> {
    let mut file = File::parse(name, text)?;
    let vectors = file.vectors(budget).map_err(|problem| yaml::invalid_in(name, text, problem))?;
    for (model, spec) in std::mem::take(&mut file.models) {
        let probe = spec.probe.as_ref().and_then(|name| file.probe(name));
        let added = models.add(model, spec, probe, (root, file.version));
        added.map_err(|problem| Error::invalid(name, problem))?;
    }
    for (model, earlier) in file.earlier_models {
        models.add_earlier(&model, earlier).map_err(|problem| Error::invalid(name, problem))?;
    }
    Ok(vectors)
}
