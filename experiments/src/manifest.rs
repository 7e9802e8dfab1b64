//! An experiment as data.

use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use samebits_files::{did_you_mean, read_text, yaml};
use serde::Deserialize;
use serde_yaml::Value;

use crate::claim::Claim;
use crate::kinds::Step;
use crate::{Error, Options};

const VERSION: u32 = 1;
const BUILTIN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/manifests"));

/// An experiment, as it stands for one way of running it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    #[serde(rename = "version")]
    _version: u32,
    /// Such as `E29`.
    pub id: String,
    /// A few words.
    pub title: String,
    /// What it asks.
    pub question: String,
    /// How it finds out.
    pub method: String,
    /// What it does not show.
    pub limits: Vec<String>,
    /// What its matrices build, unless they name another. A user's subject takes this one's place.
    pub(crate) subject: Option<String>,
    pub(crate) steps: IndexMap<String, Step>,
    pub(crate) claims: Vec<Claim>,
    pub(crate) controls: Vec<Claim>,
    /// The file's text.
    #[serde(skip)]
    pub text: String,
    /// Where its subjects' files lie, if it is not built in.
    #[serde(skip)]
    pub(crate) folder: Option<PathBuf>,
}

impl Manifest {
    /// The ids of the built-in experiments, in order.
    pub fn builtin() -> Vec<&'static str> {
        let mut ids: Vec<&str> = BUILTIN.iter().map(|&(id, _)| id).collect();
        ids.sort_by_key(|id| (id.len(), *id));
        ids
    }

    /// A built-in experiment by its id, or else a manifest by its path.
    pub fn load(name: &str, options: &Options) -> Result<Manifest, Error> {
        if let Some((id, text)) = BUILTIN.iter().find(|(id, _)| id.eq_ignore_ascii_case(name)) {
            return Manifest::parse(id, text, options);
        }
        let path = Path::new(name);
        if !path.exists() && path.extension().is_none() {
            let ids = Manifest::builtin().join(", ");
            return Err(Error::Usage(format!(
                "there is no experiment {name:?}; give a manifest's path, or one of {ids}"
            )));
        }
        let folder = path.parent().map(PathBuf::from);
        Ok(Manifest { folder, ..Manifest::parse(name, &read_text(path)?, options)? })
    }

    /// The manifest with this text. Errors name `file`.
    pub fn parse(file: &str, text: &str, options: &Options) -> Result<Manifest, Error> {
        let invalid = |problem| yaml::invalid_in(file, text, problem);
        let value = select(yaml::parse(file, text, VERSION)?, &switches(options));
        let manifest: Manifest = yaml::from_value(value.unwrap_or_default()).map_err(invalid)?;
        manifest.validate().map_err(invalid)?;
        Ok(Manifest { text: text.into(), ..manifest })
    }

    fn validate(&self) -> Result<(), String> {
        if !is_plain_name(&self.id) {
            return Err("the `id` names files, so it is letters, digits, - and _".into());
        } else if self.claims.is_empty() || self.controls.is_empty() || self.limits.is_empty() {
            return Err("give `claims`, `controls` that must fail, and `limits`".into());
        } else if let Some(claim) = self.claims.iter().find(|claim| claim.source.is_empty()) {
            return Err(format!("the claim {:?} has no `source`", claim.says));
        }
        for Claim { says, step, expect, .. } in self.claims.iter().chain(&self.controls) {
            if !self.steps.contains_key(step) {
                let hint = did_you_mean(step, self.steps.keys().map(String::as_str));
                return Err(format!("{says:?} is about `{step}`, which is no step{hint}"));
            } else if expect.is_empty() {
                return Err(format!("{says:?} expects nothing"));
            }
        }
        Ok(())
    }

    /// What its claims say.
    pub fn claims(&self) -> impl Iterator<Item = &str> {
        self.claims.iter().map(|claim| claim.says.as_str())
    }
}

fn is_plain_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
}

/// Each switch: the key that holds, and the one that does not.
fn switches(options: &Options) -> [[&'static str; 2]; 4] {
    let pick = |holds, yes, no| if holds { [yes, no] } else { [no, yes] };
    [
        pick(options.quick, "quick", "full"),
        pick(options.opt_in, "opted_in", "not_opted_in"),
        pick(options.subject.is_none(), "our_subject", "other_subject"),
        pick(cfg!(target_arch = "aarch64"), "on_aarch64", "on_x86_64"),
    ]
}

/// A mapping with only a switch's keys stands for the value of the key that holds. Without that
/// key it stands for nothing, and leaves its list or mapping.
fn select(value: Value, switches: &[[&str; 2]]) -> Option<Value> {
    match value {
        Value::Mapping(mut entries) => {
            let is_all = |pair: &&[&str; 2]| {
                !entries.is_empty() && entries.keys().all(|key| pair.iter().any(|name| key == name))
            };
            if let Some([holds, _]) = switches.iter().find(is_all) {
                return select(entries.remove(holds)?, switches);
            }
            let chosen = |(key, value)| Some((key, select(value, switches)?));
            Some(Value::Mapping(entries.into_iter().filter_map(chosen).collect()))
        }
        Value::Sequence(items) => {
            Some(items.into_iter().filter_map(|item| select(item, switches)).collect())
        }
        scalar => Some(scalar),
    }
}
