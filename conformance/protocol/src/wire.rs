//! The messages as they travel.

use std::path::PathBuf;

use samebits_files::did_you_mean;
use serde::{Deserialize, Serialize};

use crate::{Capability, Floats, Forward, Generate, Hello, ModelFormat, Op, Task};

pub const VERSION: u32 = 1;
const MAX_IGNORED: usize = 4;
const ALL_MODELS: &str = "all-models";

/// A request or a reply, with its id.
#[derive(Serialize, Deserialize)]
pub struct Message<T> {
    pub id: i64,
    #[serde(flatten)]
    pub body: T,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Request {
    Hello {
        protocol: u32,
    },
    Forward {
        #[serde(flatten)]
        request: Forward,
        out: PathBuf,
    },
    Batch {
        model: PathBuf,
        sequences: Vec<Sequence>,
    },
    Generate(Generate),
    Witness(Generate),
    Tokenize {
        model: PathBuf,
        text: String,
    },
    Op(Op),
    Train(Task),
    #[serde(other)]
    Unknown,
}

impl Request {
    pub fn model_mut(&mut self) -> Option<&mut PathBuf> {
        match self {
            Request::Forward { request: Forward { model, .. }, .. }
            | Request::Generate(Generate { model, .. })
            | Request::Witness(Generate { model, .. })
            | Request::Batch { model, .. }
            | Request::Tokenize { model, .. } => Some(model),
            _ => None,
        }
    }
}

/// A request as the runner sends it.
#[derive(Serialize)]
pub struct Outgoing {
    #[serde(flatten)]
    pub request: Request,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub workspace: Option<PathBuf>,
}

#[derive(Serialize, Deserialize)]
pub struct Sequence {
    pub chunks: Vec<Vec<u32>>,
    pub out: PathBuf,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Reply<T> {
    Ok(T),
    Refused(Why),
    Unsupported(Why),
    Error(Why),
}

#[derive(Serialize, Deserialize)]
pub struct Why {
    #[serde(default)]
    pub message: String,
}

#[derive(Serialize, Deserialize)]
pub struct Greeting {
    pub protocol: u32,
    #[serde(flatten)]
    pub hello: Hello,
}

/// The reply to `hello`, both parsed and as it came.
#[derive(Deserialize)]
pub struct HelloReply {
    #[serde(flatten)]
    pub raw: serde_json::Map<String, serde_json::Value>,
    #[serde(flatten)]
    pub greeting: Greeting,
}

impl HelloReply {
    /// The greeting, with the names that it had to ignore: a later version's, or slips.
    pub fn greeting(mut self) -> Greeting {
        let (hello, declared) = (&mut self.greeting.hello, self.raw.get("capabilities"));
        if declared.and_then(|it| it.as_array()).is_some_and(|it| it.contains(&ALL_MODELS.into())) {
            let gguf = (hello.model_format == ModelFormat::Gguf).then_some(Capability::Gguf);
            let all = Vec::from_iter(Capability::all_models().chain(gguf));
            hello.capabilities.retain(|it| *it != Capability::Unknown && !all.contains(it));
            hello.capabilities.extend(all);
        }
        let capabilities = Capability::ALL.iter().map(ToString::to_string);
        let known: [(&str, Vec<String>); 3] = [
            ("capabilities", capabilities.chain([ALL_MODELS.into()]).collect()),
            ("stages", samebits_checkpoint::stages().iter().map(ToString::to_string).collect()),
            ("ops", Op::names().map(String::from).collect()),
        ];
        for (key, known) in known {
            let given = self.raw.get(key).and_then(|list| list.as_array()).into_iter().flatten();
            let unknown = given
                .filter_map(|name| name.as_str())
                .filter(|name| !known.iter().any(|k| k == name));
            self.greeting.hello.ignored.extend(unknown.take(MAX_IGNORED).map(|name| {
                format!(
                    "`{name:.40}` in `{key}`{}",
                    did_you_mean(name, known.iter().map(String::as_str))
                )
            }));
        }
        self.greeting
    }
}

#[derive(Serialize, Deserialize)]
pub struct Done {}

#[derive(Serialize, Deserialize)]
pub struct TokenIds {
    pub token_ids: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct Out<T = Floats> {
    pub out: T,
}
