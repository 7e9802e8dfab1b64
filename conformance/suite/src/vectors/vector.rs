//! One vector: a name, a reason and an input.

use std::sync::OnceLock;

use samebits_decoder::{Decoding, Digest, Sampling};
use samebits_files::with_suggestion;
use samebits_files::yaml::{Budget, scalar_text};
use samebits_protocol::{Answer, Op, Task};
use serde::{Deserialize, Serialize};
use serde_yaml::{Mapping, Value};

use super::models::is_plain_name;
use super::op::parse_op;
use super::random::Random;
use super::request::{MAX_TOKENS, Request};
use super::task::parse_task;
use super::{Models, Values, Variant};

#[derive(Debug)]
pub struct Vector {
    pub name: String,
    pub why: String,
    pub clauses: Vec<String>,
    /// CIS-2 lets honest decoders differ here.
    pub optional: bool,
    pub opt_in: bool,
    /// Rounding decides the outcome, so there is nothing to check approximately.
    pub exact_only: bool,
    /// It came after the levels, which keep their meaning.
    pub in_no_level: bool,
    pub input: Input,
    /// So many of its requests, the last ones, are sent together.
    pub batch: usize,
    /// Values from CIS-2. Nothing in this project writes them.
    pub published: Values,
    /// For a probe, its lines in the fingerprint.
    pub shows: Shows,
    /// Those lines are left out for a decoder that does not declare what the probe needs.
    pub shows_if_declared: bool,
    /// For a twin of another vector, the form of its models, and its values once they are needed.
    pub variant: Option<Variant>,
    pub computed: OnceLock<Result<Values, String>>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    Op(Op),
    Tokenize(Tokenize),
    Decode(Tokens),
    /// Sent one after the other.
    Requests(Vec<Request>),
    Invariance(Vary, Tokens),
    Refuse(Tokens),
    Train(Task),
    /// No file has these.
    Server(Trial),
}

/// Some lines of the fingerprint, each with what the config asks for unless another vector says that.
pub type Shows = indexmap::IndexMap<String, Option<String>>;

/// What must not change a server's reply.
#[derive(Clone, Debug, Serialize)]
pub enum Trial {
    Repeat,
    History,
    Stream,
    /// `shared` is the part of the prompt that the server has seen.
    Cache {
        shared: f64,
    },
    Lengths {
        prompt_tokens: usize,
    },
    Load {
        concurrency: usize,
    },
    /// Without a length, the prompt is as long as it takes for the server to cut it.
    Chunks {
        prompt_tokens: Option<usize>,
    },
    Seed {
        concurrency: usize,
    },
    Reference {
        model: String,
    },
    Template {
        model: String,
    },
    Stop {
        model: String,
    },
    Defaults {
        model: String,
    },
}

impl Trial {
    /// The model that the server is held to, unless it is held to its own replies.
    pub fn model(&self) -> Option<&String> {
        match self {
            Trial::Reference { model }
            | Trial::Template { model }
            | Trial::Stop { model }
            | Trial::Defaults { model } => Some(model),
            _ => None,
        }
    }

    /// What a run's last line says if the trial's condition did not arise.
    pub fn if_untried(&self) -> &'static str {
        match self {
            Trial::Cache { shared: 1.0 } => "no hit in the prefix cache was seen",
            Trial::Cache { .. } => "no partial hit in the cache was compared with a cold reply",
            Trial::Lengths { .. } => "no token was moved from a reply into a prompt",
            Trial::Chunks { .. } => "no prompt is known to have been cut into chunks",
            Trial::Seed { .. } => "no draws were compared under load",
            Trial::Reference { .. } => "no reply was compared with a model's",
            Trial::Template { .. } => "the chat template was not judged",
            Trial::Stop { .. } => "the stop tokens were not judged",
            Trial::Defaults { .. } => "the default sampling was not judged",
            _ => "some conditions could not be brought about",
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tokenize {
    pub model: String,
    pub text: String,
}

/// A model, and a prompt in one of three forms.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tokens {
    pub model: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prompt: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ids: Option<Vec<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    random_ids: Option<usize>,
    /// How many to generate.
    #[serde(default)]
    pub tokens: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    sampling: Option<SamplingEntry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    stop: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SamplingEntry {
    temperature: f32,
    top_k: u32,
    top_p: f32,
    seed: u64,
}

impl Tokens {
    pub fn decoding(&self) -> Answer<Decoding> {
        let mut decoding = Decoding::greedy(self.tokens);
        let sampling =
            self.sampling.map(|s| Sampling::new(s.temperature, s.top_k, s.top_p, s.seed));
        (decoding.sampling, decoding.stop) = (sampling.transpose()?, self.stop.clone());
        Ok(decoding)
    }

    pub fn is_greedy(&self) -> bool {
        self.sampling.is_none() && self.stop.is_empty()
    }

    /// `None` for a text prompt.
    pub fn ids(&self, seed: &str, models: &Models) -> Result<Option<Vec<u32>>, String> {
        let Some(count) = self.random_ids else { return Ok(self.ids.clone()) };
        let vocab = models.ordinary_tokens(&self.model)?;
        let mut random = Random::new(seed);
        Ok(Some((0..count).map(|_| random.below(vocab as u32)).collect()))
    }
}

/// What must not change the bits.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Vary {
    Repeat,
    Threads,
    Chunks,
    Batch,
}

impl std::fmt::Display for Vary {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.serialize(f)
    }
}

impl Input {
    /// The first of its models.
    pub fn model(&self) -> Option<&str> {
        match self {
            Input::Requests(requests) => requests.first().map(|request| request.model.as_str()),
            Input::Server(trial) => trial.model().map(String::as_str),
            Input::Op(_) | Input::Train(_) => None,
            Input::Tokenize(Tokenize { model, .. }) => Some(model),
            Input::Decode(tokens) | Input::Invariance(_, tokens) | Input::Refuse(tokens) => {
                Some(&tokens.model)
            }
        }
    }

    pub fn is_probe(&self, models: &Models) -> bool {
        self.model().is_some_and(|name| models.probe(name).is_some())
    }

    pub fn models(&self) -> impl Iterator<Item = &str> {
        let requests = if let Input::Requests(requests) = self { &requests[..] } else { &[] };
        self.model().into_iter().chain(requests.iter().skip(1).map(|request| &*request.model))
    }

    /// Changes whenever the input or a model does, so that stale expected values are noticed.
    pub fn fingerprint(&self, models: &Models) -> Result<String, String> {
        let hashes = |name| {
            models.prepare(name).map(|it| [it.files.weights, it.files.tokenizer, it.files.config])
        };
        let mut files = self.models().map(hashes).collect::<Result<Vec<_>, _>>()?.into_iter();
        let input = serde_json::to_string(self).unwrap_or_default();
        let mut text = format!("{input} {:?}", files.next());
        text.extend(files.map(|more| format!(" {more:?}")));
        Ok(format!("{:.16}", Digest::of(text.as_bytes())))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    name: String,
    why: String,
    clauses: Vec<Value>,
    #[serde(default)]
    optional: bool,
    #[serde(default)]
    opt_in: bool,
    #[serde(default)]
    exact_only: bool,
    #[serde(default)]
    in_no_level: bool,
    op: Option<String>,
    #[serde(default)]
    args: Mapping,
    tokenize: Option<Tokenize>,
    decode: Option<Tokens>,
    requests: Option<Value>,
    batch: Option<usize>,
    vary: Option<Vary>,
    forward: Option<Tokens>,
    refuse: Option<Tokens>,
    train: Option<Value>,
    #[serde(default)]
    published: Values,
    #[serde(default)]
    shows: Shows,
    #[serde(default)]
    shows_if_declared: Shows,
}

impl Vector {
    pub fn new(name: String, why: &str, clauses: Vec<String>, input: Input) -> Vector {
        let [optional, opt_in, exact_only, shows_if_declared] = [false; 4];
        let (why, published, shows) = (why.into(), Values::new(), Shows::new());
        Vector {
            name,
            why,
            clauses,
            optional,
            opt_in,
            exact_only,
            input,
            batch: 1,
            in_no_level: false,
            published,
            shows,
            shows_if_declared,
            variant: None,
            computed: OnceLock::new(),
        }
    }

    /// The same passes over another form of its models, if those are generated.
    pub fn twin(&self, variant: Variant, models: &Models) -> Option<Vector> {
        self.input.models().all(|it| models.is_tiny(it)).then_some(())?;
        let moved = |it: &Tokens| Tokens { model: variant.of(&it.model), ..it.clone() };
        let input = match &self.input {
            Input::Decode(tokens) => Input::Decode(moved(tokens)),
            Input::Invariance(vary, tokens) => Input::Invariance(*vary, moved(tokens)),
            Input::Requests(all) => {
                Input::Requests(all.iter().map(|it| it.to(variant.of(&it.model))).collect())
            }
            _ => return None,
        };
        Some(Vector {
            name: self.name.clone(),
            why: self.why.clone(),
            clauses: self.clauses.clone(),
            shows: self.shows.clone(),
            published: Values::new(),
            input,
            variant: Some(variant),
            computed: OnceLock::new(),
            ..*self
        })
    }

    pub fn parse(entry: Value, budget: &Budget) -> Result<Vector, String> {
        let name = entry.get("name").map_or("a vector without a name".into(), scalar_text);
        Vector::from_entry(entry, budget).map_err(|problem| format!("{name}: {problem}"))
    }

    fn from_entry(entry: Value, budget: &Budget) -> Result<Vector, String> {
        let entry = Entry::deserialize(entry).map_err(with_suggestion)?;
        if !entry.name.split('/').all(is_plain_name) {
            return Err("a name is letters, digits, and any of - _ . + in parts joined by /".into());
        } else if entry.why.trim().is_empty() || entry.clauses.is_empty() {
            return Err("say `why` it is there, and which `clauses` it tests".into());
        }
        let op = entry.op.map(|op| parse_op(&entry.name, &op, &entry.args, budget)).transpose()?;
        let task = entry.train.map(|task| parse_task(&entry.name, task, budget)).transpose()?;
        let requests = entry.requests.map(|list| Request::parse_all(list, budget)).transpose()?;
        let lone_half = entry.vary.is_some() != entry.forward.is_some();
        let inputs = [
            op.map(Input::Op),
            entry.tokenize.map(Input::Tokenize),
            entry.decode.map(Input::Decode),
            requests.map(Input::Requests),
            entry.vary.zip(entry.forward).map(|(vary, tokens)| Input::Invariance(vary, tokens)),
            entry.refuse.map(Input::Refuse),
            task.map(Input::Train),
        ];
        let mut inputs = inputs.into_iter().flatten();
        let (Some(input), None, false) = (inputs.next(), inputs.next(), lone_half) else {
            let kinds = "`op`, `tokenize`, `decode`, `requests`, `refuse`, `train`, or `vary` with `forward`";
            return Err(format!("give one of {kinds}"));
        };
        if let Input::Decode(tokens) | Input::Invariance(_, tokens) | Input::Refuse(tokens) = &input
        {
            let decodes = matches!(input, Input::Decode(_));
            match (&tokens.prompt, &tokens.ids, tokens.random_ids) {
                _ if tokens.tokens.max(tokens.random_ids.unwrap_or(0)) > MAX_TOKENS => {
                    return Err(format!("more than {MAX_TOKENS} tokens"));
                }
                _ if decodes && tokens.tokens == 0 => {
                    return Err("give `tokens`, the number to generate".into());
                }
                (Some(_), None, None) if decodes => {}
                (None, Some(_), None) | (None, None, Some(_)) => {}
                _ => {
                    return Err("give one of `ids`, `random_ids` or, for a decode, `prompt`".into());
                }
            }
        }
        let batch = entry.batch.unwrap_or(1);
        let together =
            Vec::from_iter(input.models().skip(input.models().count().saturating_sub(batch)));
        if entry.batch.is_some()
            && (batch < 2 || together.len() < batch || together.iter().any(|it| *it != together[0]))
        {
            return Err("`batch` counts the last `requests`: two or more, all to one model".into());
        }
        let requests = if let Input::Requests(all) = &input { &all[..] } else { &[] };
        let detours = Vec::from_iter(requests.iter().filter_map(|it| it.detours));
        if batch > 1 && !detours.is_empty() {
            return Err("a `batch` has no `detours`".into());
        }
        let Entry { name, why, in_no_level, optional, opt_in, exact_only, published, .. } = entry;
        // A decoder that knows no detours would ignore them, and pass.
        let cited = entry.clauses.iter().map(|id| scalar_text(id).replace('§', ""));
        let clauses = cited.chain(detours.iter().map(|it| it.clause().into()));
        let clauses = indexmap::IndexSet::<_>::from_iter(clauses).into_iter().collect();
        let shows_if_declared = !entry.shows_if_declared.is_empty();
        let shows = entry.shows.into_iter().chain(entry.shows_if_declared).collect();
        let vector = Vector::new(name, why.trim(), clauses, input);
        Ok(Vector {
            batch,
            in_no_level,
            optional,
            opt_in,
            exact_only,
            published,
            shows,
            shows_if_declared,
            ..vector
        })
    }
}
