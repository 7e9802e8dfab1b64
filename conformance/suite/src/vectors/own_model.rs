//! The cases for a model of the user's own, which no file describes (`docs/checking.md`).

use std::sync::Arc;

use samebits_checkpoint::{Source, is_gguf};
use samebits_decoder::Config;
use samebits_files::yaml::Budget;
use samebits_protocol::Decoder;
use serde_json::{Value, json};

use super::{Models, Suite, Vector};
use crate::reference::Outline;
use crate::{Error, Reference};

const MODEL: &str = "yours";
const BUILT_IN: [(&str, &str); 2] = [
    ("prose", "The ferry left the harbour at six in the morning, and the cook counted the loaves"),
    ("code", "def mean(xs):\n    return"),
];
/// Of a prompt, no more than this is fed one token at a time.
const STEPS: usize = 64;

/// A prompt as a user gives it.
#[derive(Clone, Debug)]
pub enum Prompt {
    /// For the model's tokenizer.
    Text(String),
    /// Already tokenized.
    Ids(Vec<u32>),
}

/// What to ask of a user's model.
#[derive(Clone, Debug)]
pub struct ModelPlan {
    /// The model.
    pub model: Source,
    /// If there are none, the built-in ones are used.
    pub prompts: Vec<Prompt>,
    /// How many tokens to generate after each.
    pub tokens: usize,
    /// What runs it in place of our engine.
    pub reference: Option<Reference>,
}

/// Gives `None` for a text that is far too long.
type Encode<'a> = dyn Fn(&str) -> Result<Option<Vec<u32>>, String> + 'a;

/// Names the way out, where transformers may run what we do not.
pub(super) fn cannot_run(error: samebits_checkpoint::Error) -> Error {
    Error::Unavailable(match &error {
        samebits_checkpoint::Error::Unsupported { path, .. } if !is_gguf(path) => format!(
            "{error}.\nTo check a decoder on this model all the same, add `--reference transformers`, \
             or in Python `reference=\"transformers\"` (docs/porting.md)."
        ),
        _ => error.to_string(),
    })
}

impl ModelPlan {
    /// The built-in prompts, with a few tokens after each.
    pub fn new(model: Source) -> ModelPlan {
        ModelPlan { model, prompts: Vec::new(), tokens: 6, reference: None }
    }

    /// Each prompt's name, its ids, and its text if it has one.
    fn tokenized(&self, config: &Config, encode: &Encode) -> Result<Vec<Tokenized>, String> {
        let built_in = |(name, text): (&str, &str)| {
            let encoded = encode(text).ok().flatten();
            let encoded = encoded.filter(|ids| !ids.is_empty() && config.admit(ids, 0).is_ok());
            let has_text = encoded.is_some();
            // Without a tokenizer for text, any ids will do.
            let any = || text.bytes().step_by(4).map(|byte| u32::from(byte) % config.vocab as u32);
            let mut ids = encoded.unwrap_or_else(|| any().collect());
            ids.truncate(config.context.saturating_sub(self.tokens).max(1));
            Ok((name.into(), ids, has_text.then(|| text.into())))
        };
        let given = |(index, prompt): (usize, &Prompt)| {
            let name = format!("prompt-{}", index + 1);
            let text = match prompt {
                Prompt::Ids(ids) => return Ok((name, ids.clone(), None)),
                Prompt::Text(text) => text,
            };
            let ids = encode(text)?
                .ok_or(format!("{name} is far longer than the model's context; shorten it"))?;
            Ok((name, ids, Some(text.clone())))
        };
        let all: Vec<Tokenized> = match self.prompts.is_empty() {
            true => BUILT_IN.into_iter().map(built_in).collect::<Result<_, String>>()?,
            false => self.prompts.iter().enumerate().map(given).collect::<Result<_, String>>()?,
        };
        for (name, ids, _) in &all {
            config.admit_decode(ids, self.tokens).map_err(|why| format!("{name}: {why}"))?;
        }
        Ok(all)
    }

    fn for_our_engine(&self, models: &mut Models) -> Result<Vec<Value>, Error> {
        let checkpoint = self.model.open().map_err(cannot_run)?;
        let (config, tokenizer) = (checkpoint.config(), checkpoint.tokenizer());
        models.add_stored(MODEL, &self.model);
        self.entries(config, &|text| {
            let tokenizer =
                tokenizer.as_ref().map_err(|why| format!("{why}; give token ids instead"))?;
            tokenizer.encode_within(text, config.context).map_err(|why| why.to_string())
        })
    }

    fn for_reference(
        &self,
        reference: &Reference,
        models: &mut Models,
    ) -> Result<Vec<Value>, Error> {
        let outline = models.add_outlined(MODEL, &self.model, reference);
        let Outline { vocab, context, .. } =
            *outline.map_err(|why| Error::Unavailable(why.to_string()))?;
        let folder = &models.prepare(MODEL).map_err(Error::Unavailable)?.folder;
        let mut limits = Config::default();
        (limits.vocab, limits.context) = (vocab, context);
        self.entries(&limits, &|text| {
            let ids = reference.clone().tokenize(folder, text);
            ids.map(Some).map_err(|why| format!("{why}; give token ids instead"))
        })
    }

    /// The vectors, as a file would have them.
    fn entries(&self, config: &Config, encode: &Encode) -> Result<Vec<Value>, Error> {
        let (prompts, mut entries) =
            (self.tokenized(config, encode).map_err(Error::Selection)?, Vec::new());
        for (name, ids, text) in &prompts {
            entries.push(json!({
                "name": format!("model/{name}"), "clauses": ["11.1"],
                "why": "Your model, with the prompt in one chunk and then a decode.",
                "decode": {"model": MODEL, "ids": ids, "tokens": self.tokens},
            }));
            let steps = Vec::from_iter(ids.iter().take(STEPS).map(u32::to_string));
            entries.push(json!({
                "name": format!("model/{name}/stepwise"), "clauses": ["3.5"],
                "why": "Your model, with the prompt fed one token at a time, so that each is scored.",
                "requests": [{"model": MODEL, "chunks": steps}],
            }));
            entries.extend(text.iter().map(|text| {
                json!({
                    "name": format!("model/{name}/tokenize"), "clauses": ["3.1"],
                    "why": "Your model's tokenizer, with no special token added.",
                    "tokenize": {"model": MODEL, "text": text},
                })
            }));
        }
        // A shorter prompt is repeated, so that there is something to cut into chunks.
        let ids = Vec::from_iter(
            prompts[0].1.iter().cycle().take(prompts[0].1.len().clamp(4, 8).min(config.context)),
        );
        entries.extend(["repeat", "threads", "chunks", "batch"].map(|vary| {
            json!({
                "name": format!("model/invariance/{vary}"),
                "clauses": [if vary == "repeat" { "12.4" } else { "X7" }],
                "why": "The start of the first prompt, asked for in several ways.",
                "vary": vary, "forward": {"model": MODEL, "ids": ids},
            })
        }));
        Ok(entries)
    }
}

type Tokenized = (String, Vec<u32>, Option<String>);

impl Suite {
    /// The cases for a user's model. They have no expected values until those are computed.
    #[doc(hidden)]
    pub fn for_model(plan: &ModelPlan) -> Result<Suite, Error> {
        let mut suite = Suite::builtin()?;
        let entries = match &plan.reference {
            Some(reference) => plan.for_reference(reference, &mut suite.models)?,
            None => plan.for_our_engine(&mut suite.models)?,
        };
        let vector = |entry: Value| {
            let entry = serde_yaml::to_value(entry).map_err(|why| why.to_string())?;
            Vector::parse(entry, &Budget::default()).map(Arc::new)
        };
        let vectors = entries.into_iter().map(vector).collect::<Result<_, _>>();
        (suite.vectors, suite.is_of_own_model) = (vectors.map_err(Error::Selection)?, true);
        suite.reference.clone_from(&plan.reference);
        Ok(suite)
    }
}
