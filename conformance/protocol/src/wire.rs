//! The messages as they travel.

use std::path::PathBuf;

use samebits_files::did_you_mean;
use serde::{Deserialize, Serialize};

use crate::{Capability, Floats, Forward, Generate, Hello, Op, Task};

pub const VERSION: u32 = 1;
const MAX_IGNORED: usize = 4;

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
        let known: [(&str, Vec<String>); 3] = [
            ("capabilities", Capability::ALL.iter().map(ToString::to_string).collect()),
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
