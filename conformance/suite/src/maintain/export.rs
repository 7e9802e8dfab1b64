//! The vectors as JSON and safetensors, for test suites in other languages.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use safetensors::Dtype;
use safetensors::tensor::TensorView;
use samebits_decoder::Spec;
use samebits_protocol::{Floats, Op, SamplingArgs};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::run::observe::{Script, op_values, values_of_task};
use crate::vectors::{Input, Values, Vector, first_mismatch, gguf, stored_ids};
use crate::{Error, Suite};

const VERSION: u32 = 1;

/// The samebits golden vectors. `docs/vectors.md` says how each expected value is computed.
#[derive(Default, Serialize, JsonSchema)]
struct Export {
    /// Of this format.
    version: u32,
    models: BTreeMap<String, Model>,
    /// For each model that is here as a GGUF file, that file.
    gguf: BTreeMap<String, String>,
    /// For each model that was asked for as GGUF and has no such form, why not.
    not_gguf: BTreeMap<String, String>,
    vectors: Vec<Exported>,
    /// The vectors that are a series of `forward` requests.
    series: Vec<Exported<Vec<Forward>>>,
}

#[derive(Serialize, JsonSchema)]
struct Forward {
    /// A key of `models`.
    model: String,
    chunks: Vec<Vec<u32>>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Model {
    /// A folder beside this file.
    Folder(String),
    /// A repository on the Hugging Face hub.
    Hub { repo: String, revision: String },
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Exported")]
struct Exported<I = Request> {
    name: String,
    why: String,
    clauses: Vec<String>,
    /// CIS-2 lets honest decoders differ here.
    optional: bool,
    opt_in: bool,
    /// A key of `models`; null for an op or a training task.
    model: Option<String>,
    input: I,
    /// As in `expected.yaml`: ids are decimals and floats are bit patterns, separated by spaces.
    expected: Values,
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Request {
    /// The float arguments, and the whole output as `out`, are the F32 tensors `NAME:ARGUMENT` of
    /// `ops.safetensors`. The outputs of `argmax` and `sample` are integers' bits.
    Op {
        op: String,
        integers: BTreeMap<String, serde_json::Value>,
        tensors: Vec<String>,
    },
    Tokenize {
        text: String,
    },
    Decode {
        prompt: Option<String>,
        ids: Vec<u32>,
        tokens: usize,
        /// As in the protocol; null for a greedy decode.
        sampling: serde_json::Value,
        stop: Vec<u32>,
    },
    /// The logits must not depend on what `vary` names.
    Invariance {
        vary: String,
        ids: Vec<u32>,
    },
    /// `request` is as in the protocol, and `out` its whole answer; null if it must be refused.
    Train {
        request: serde_json::Value,
        out: Option<Vec<i32>>,
    },
    /// A forward pass, or a decode if `tokens` is not 0, must be refused.
    Refuse {
        ids: Vec<u32>,
        tokens: usize,
    },
}

/// Writes `vectors.json`, its schema, `ops.safetensors` and the local models into `folder`, which
/// must be new or empty. With `as_gguf`, each of those models also gets a GGUF file if it can. Returns
/// the number of vectors.
pub fn export(suite: &Suite, folder: &Path, as_gguf: bool) -> Result<usize, Error> {
    if folder.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(Error::invalid(folder.display(), "not empty; export to a new folder"));
    }
    let failed = |cause| Error::write(folder, cause);
    let folder = std::path::absolute(folder).map_err(failed)?;
    let parent = folder.parent().unwrap_or(&folder);
    fs::create_dir_all(parent).map_err(failed)?;
    let scratch = samebits_files::Scratch::inside(parent).map_err(failed)?;
    let draft = scratch.path().join("export");
    fs::create_dir(&draft).map_err(failed)?;

    let (mut export, mut tensors) = (Export { version: VERSION, ..Export::default() }, Vec::new());
    // A model that the user must make has no place to point to.
    let is_exported =
        |vector: &&Arc<Vector>| !vector.input.models().any(|it| suite.models.is_made(it));
    for vector in suite.vectors.iter().filter(is_exported) {
        export.add(suite, vector, &mut tensors)?;
        for name in vector.input.models() {
            if !export.models.contains_key(name) {
                export.add_model(suite, name, &draft, as_gguf)?;
            }
        }
    }
    let invalid = |error: &dyn std::error::Error| Error::invalid(folder.display(), error);
    let views = tensors.iter().map(|(name, bytes): &(String, Vec<u8>)| {
        TensorView::new(Dtype::F32, vec![bytes.len() / 4], bytes).map(|view| (name, view))
    });
    let ops =
        views.collect::<Result<Vec<_>, _>>().and_then(|views| safetensors::serialize(views, None));
    let files = [
        ("ops.safetensors", ops.map_err(|error| invalid(&error))?),
        ("vectors.json", serde_json::to_vec_pretty(&export).map_err(|error| invalid(&error))?),
        ("schema.json", format!("{:#}", schemars::schema_for!(Export).as_value()).into()),
    ];
    files
        .iter()
        .try_for_each(|(name, bytes)| fs::write(draft.join(name), bytes))
        .map_err(failed)?;
    let _ = fs::remove_dir(&folder);
    fs::rename(&draft, &folder).map_err(|cause| Error::write(&folder, cause))?;
    Ok(export.vectors.len() + export.series.len())
}

impl Export {
    fn add_model(
        &mut self,
        suite: &Suite,
        name: &str,
        draft: &Path,
        as_gguf: bool,
    ) -> Result<(), Error> {
        if let Some((repo, revision)) = suite.models.hub_id(name) {
            self.models
                .insert(name.into(), Model::Hub { repo: repo.into(), revision: revision.into() });
            return Ok(());
        }
        let (model, relative) =
            (suite.models.prepare(name).map_err(Error::Unavailable)?, format!("models/{name}"));
        let to = draft.join(&relative);
        model.copy_to(&to).map_err(|cause| Error::write(&to, cause))?;
        self.models.insert(name.into(), Model::Folder(relative.clone()));
        let file = match model.file_name() {
            Some(file) => file.to_string_lossy(),
            None if !as_gguf => return Ok(()),
            None => match gguf::of_folder(&model.folder) {
                Ok(converted) => {
                    gguf::save(&converted, &to.join(gguf::FILE))
                        .map_err(|cause| Error::write(&to, cause))?;
                    gguf::FILE.into()
                }
                Err(why) => {
                    self.not_gguf.insert(name.into(), why);
                    return Ok(());
                }
            },
        };
        self.gguf.insert(name.into(), format!("{relative}/{file}"));
        Ok(())
    }

    fn add(
        &mut self,
        suite: &Suite,
        vector: &Vector,
        tensors: &mut Vec<(String, Vec<u8>)>,
    ) -> Result<(), Error> {
        let mut expected = suite.expected.vectors.get(&vector.name).cloned().unwrap_or_default();
        expected.extend(vector.published.clone());
        let fingerprint = expected.shift_remove("input");
        let stale = || {
            Error::invalid(
                &vector.name,
                "its expected values are missing or stale; run `samebits vectors regen`",
            )
        };

        // A hub model is not fetched: only ids that are drawn at random need its vocabulary.
        let local = vector.input.model().is_some_and(|name| suite.models.is_offline(name));
        let current = local.then(|| vector.input.fingerprint(&suite.models));
        let current = current.transpose().map_err(Error::Unavailable)?;
        if fingerprint.zip(current).is_some_and(|(stored, current)| stored != current) {
            return Err(stale());
        }
        let input = match &vector.input {
            Input::Op(op) => {
                let out = op
                    .compute(&Spec)
                    .ok()
                    .filter(|out| first_mismatch(&expected, &op_values(out)).is_none());
                op_request(&vector.name, op, out.ok_or_else(stale)?, tensors)
            }
            Input::Train(task) => {
                let out = task.compute();
                let current = first_mismatch(&expected, &values_of_task(&out)).is_none();
                current
                    .then(|| Request::Train { request: serde_json::json!(task), out: out.ok() })
                    .ok_or_else(stale)?
            }
            Input::Tokenize(input) if expected.contains_key("ids") => {
                Request::Tokenize { text: input.text.clone() }
            }
            Input::Tokenize(_) => return Err(stale()),
            Input::Decode(input) => {
                let ids = stored_ids(&expected, "ids").map_err(|_| stale())?;
                let decoding =
                    input.decoding().map_err(|failure| Error::invalid(&vector.name, failure))?;
                let sampling = serde_json::json!(decoding.sampling.map(SamplingArgs::from));
                Request::Decode {
                    prompt: input.prompt.clone(),
                    ids,
                    tokens: input.tokens,
                    sampling,
                    stop: decoding.stop,
                }
            }
            Input::Requests(_) if !expected.contains_key("step_logits") => return Err(stale()),
            Input::Requests(requests) => {
                let scripts = Script::all_of(suite, vector).map_err(Error::Unavailable)?;
                let input = requests.iter().zip(scripts).map(|(request, script)| Forward {
                    model: request.model.clone(),
                    chunks: script.chunks,
                });
                // Apart from the rest, since programs that read `vectors` know only its kinds.
                self.series.push(Exported::new(vector, input.collect(), expected));
                return Ok(());
            }
            Input::Invariance(vary, input) => {
                let ids = input
                    .ids(&vector.name, &suite.models)
                    .map_err(Error::Unavailable)?
                    .unwrap_or_default();
                Request::Invariance { vary: vary.to_string(), ids }
            }
            Input::Server(_) => return Ok(()),
            Input::Refuse(input) => {
                let ids = input
                    .ids(&vector.name, &suite.models)
                    .map_err(Error::Unavailable)?
                    .unwrap_or_default();
                Request::Refuse { ids, tokens: input.tokens }
            }
        };
        self.vectors.push(Exported::new(vector, input, expected));
        Ok(())
    }
}

impl<I> Exported<I> {
    fn new(vector: &Vector, input: I, expected: Values) -> Self {
        Exported {
            name: vector.name.clone(),
            why: vector.why.clone(),
            clauses: vector.clauses.clone(),
            optional: vector.optional,
            opt_in: vector.opt_in,
            model: vector.input.model().map(String::from),
            input,
            expected,
        }
    }
}

fn op_request(vector: &str, op: &Op, out: Vec<f32>, all: &mut Vec<(String, Vec<u8>)>) -> Request {
    let (mut integers, mut floats) = (BTreeMap::new(), Vec::new());
    let arguments = serde_json::to_value(op)
        .ok()
        .and_then(|json| json.as_object().cloned())
        .unwrap_or_default();
    for (key, value) in arguments.into_iter().filter(|(key, _)| key != "op") {
        match Floats::deserialize(&value) {
            Ok(values) => floats.push((key, values.0)),
            Err(_) => _ = integers.insert(key, value),
        }
    }
    floats.push(("out".into(), out));
    let bytes = |values: &[f32]| {
        values
            .iter()
            .flat_map(|&x| samebits_decoder::float::canonical_bits(x).to_le_bytes())
            .collect()
    };
    all.extend(floats.iter().map(|(key, values)| (format!("{vector}:{key}"), bytes(values))));
    Request::Op {
        op: op.name().into(),
        integers,
        tensors: floats.into_iter().map(|(key, _)| key).collect(),
    }
}
