//! The cases for a running server, which is held to its own answers (`docs/servers.md`).

use std::sync::Arc;

use samebits_checkpoint::{Chat, Source, TOKENIZER_FILE};

use super::own_model::cannot_run;
use super::vector::Trial;
use super::{Input, Suite, Vector};
use crate::{Error, Reference};

/// The name of the model that the server is said to have.
const SERVED: &str = "served";

/// It is longer than llama.cpp's micro-batch of 512.
pub const LONG_PROMPT_TOKENS: usize = 600;

/// How far the cases for a server go.
#[derive(Clone)]
pub struct ServerPlan {
    /// The most requests to send at once. With 1, no case needs load.
    pub concurrency: usize,
    /// The longest prompt. By default it is 600 tokens, and more where the server would not cut that.
    pub prompt_tokens: Option<usize>,
    /// The server's model, if it is to be compared with our engine.
    pub model: Option<Source>,
    /// That model's chat template, or why it cannot be used. `None` if it has none.
    pub chat: Option<Result<Arc<Chat>, String>>,
    /// What runs that model in place of our engine.
    pub reference: Option<Reference>,
}

impl Default for ServerPlan {
    fn default() -> ServerPlan {
        ServerPlan {
            concurrency: 64,
            prompt_tokens: None,
            model: None,
            chat: None,
            reference: None,
        }
    }
}

impl Suite {
    /// The cases for a server whose model we do not choose.
    #[doc(hidden)]
    pub fn for_server(plan: &ServerPlan) -> Result<Suite, Error> {
        let ServerPlan { concurrency, prompt_tokens, .. } = *plan;
        let (mut suite, mut can_stop, mut states_defaults) = (Suite::empty()?, false, false);
        match (&plan.model, &plan.reference) {
            (Some(source), Some(reference)) => {
                let added = suite.models.add_outlined(SERVED, source, reference);
                added.map_err(|why| Error::Unavailable(why.to_string()))?;
            }
            (Some(source), None) => {
                // A wrong path should not cost a whole run first.
                let checkpoint = source.open().map_err(cannot_run)?;
                can_stop = !checkpoint.stop_tokens().map_err(cannot_run)?.is_empty();
                // A GGUF file has left its generation_config.json behind.
                states_defaults =
                    source.fetch().map_err(cannot_run)?.join(TOKENIZER_FILE).is_file();
                suite.models.add_stored(SERVED, source);
                suite.chat.clone_from(&plan.chat);
            }
            (None, _) => {}
        }
        suite.reference.clone_from(&plan.reference);

        let trials = [
            ("repeat", Trial::Repeat, "One request, sent alone again and again."),
            (
                "history",
                Trial::History,
                "One request, alone, before and after others have come and gone.",
            ),
            ("stream", Trial::Stream, "One request, answered whole and as a stream."),
            (
                "cache/whole",
                Trial::Cache { shared: 1.0 },
                "A prompt that is new, and the same one when the server has just seen it.",
            ),
            (
                "cache/prefix",
                Trial::Cache { shared: 0.5 },
                "A prompt that is new, and the same one when the server has seen its first half.",
            ),
            (
                "lengths",
                Trial::Lengths { prompt_tokens: prompt_tokens.unwrap_or(LONG_PROMPT_TOKENS) },
                "A token that the server generates, and the same one at the end of a prompt, for prompts of many lengths.",
            ),
            (
                "load",
                Trial::Load { concurrency },
                "Four requests, each alone and then among ever more copies of them all.",
            ),
            (
                "chunks",
                Trial::Chunks { prompt_tokens },
                "A prompt alone, and while another reply is being generated, which moves the places where the server cuts it.",
            ),
            (
                "seed",
                Trial::Seed { concurrency },
                "One seed must draw the same tokens each time, alone and beside other requests.",
            ),
            (
                "reference",
                Trial::Reference { model: SERVED.into() },
                "The server's log-probabilities beside the expected ones, after the same tokens.",
            ),
            (
                "template",
                Trial::Template { model: SERVED.into() },
                "Chats of several shapes must become the prompts that the model's own template makes of them.",
            ),
            (
                "stop",
                Trial::Stop { model: SERVED.into() },
                "A reply must end at the model's stop tokens, neither sooner nor later, and not show their text.",
            ),
            (
                "defaults",
                Trial::Defaults { model: SERVED.into() },
                "With no settings given, tokens must be drawn as the model's generation_config.json says.",
            ),
        ];
        for (name, trial, why) in trials {
            let lack = match trial {
                Trial::Load { .. } | Trial::Chunks { .. } if concurrency <= 1 => {
                    Some("a --concurrency of 2 or more")
                }
                _ if trial.model().is_none() => None,
                _ if plan.model.is_none() => Some("the server's model, as --model"),
                Trial::Reference { .. } => None,
                _ if plan.reference.is_some() => Some("our engine, and so no --reference"),
                // Without a chat, a model seldom ends a text.
                Trial::Template { .. } | Trial::Stop { .. } if suite.chat.is_none() => {
                    Some("a --model that has a chat template")
                }
                Trial::Stop { .. } if !can_stop => Some("a --model that has stop tokens"),
                Trial::Defaults { .. } if !states_defaults => {
                    Some("a --model that is a folder with a tokenizer.json")
                }
                _ => None,
            };
            let clause = match trial {
                Trial::Repeat | Trial::History | Trial::Stream => "12.4",
                Trial::Reference { .. } => "11.1",
                Trial::Template { .. } => "3.1",
                Trial::Stop { .. } => "X18",
                Trial::Defaults { .. } => "X17",
                _ => "X7",
            };
            let input = Input::Server(trial);
            let vector =
                Arc::new(Vector::new(format!("server/{name}"), why, vec![clause.into()], input));
            match lack {
                None => suite.vectors.push(vector),
                Some(lack) => suite.unplanned.push((vector, lack)),
            }
        }
        Ok(suite)
    }

    /// The folder of a model that any engine of the Llama family can load.
    #[doc(hidden)]
    pub fn plain_model(&self) -> Result<std::path::PathBuf, Error> {
        Ok(self.models.prepare("probe-scores").map_err(Error::Unavailable)?.folder.clone())
    }
}
