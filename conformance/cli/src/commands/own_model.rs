//! The options for checking a decoder on a model of the user's own.

use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use clap::Args;
use samebits_checkpoint::Source;
use samebits_suite::{ModelPlan, Prompt};

use super::server_options::Flag;
use crate::options::{SuiteArgs, TokenIds, read_prompt};

#[derive(Args)]
#[command(next_help_heading = "On your own --model")]
pub struct OwnModelArgs {
    /// A prompt of yours, in place of the built-in ones. Give it again for more
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    prompt: Vec<String>,
    /// The same, from a file. Nothing is trimmed, not even a final newline
    #[arg(long, value_name = "FILE")]
    prompt_file: Vec<PathBuf>,
    /// The same, already tokenized
    #[arg(long, value_name = "1,2,3")]
    token_ids: Vec<TokenIds>,
    /// How many tokens to generate after each prompt [default: 6]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    tokens: Option<u32>,
}

impl OwnModelArgs {
    /// `None` unless `--model` gives a model by itself, and `is_allowed`.
    pub fn plan(&self, suite: &SuiteArgs, is_allowed: bool) -> anyhow::Result<Option<ModelPlan>> {
        // A folder may be called `lr=3e-4`.
        let is_own = |model: &String| !model.contains('=') || Path::new(model).exists();
        let mut plan = match &suite.models[..] {
            models if !is_allowed || !models.iter().any(is_own) => {
                if let Some((flag, _)) = self.flags().iter().find(|(_, value)| value.is_some()) {
                    bail!("{flag} is for a decoder on a model of your own: --model DIR -- COMMAND");
                }
                return Ok(None);
            }
            [model] => ModelPlan::new(Source::parse(model)?),
            _ => bail!("give --model once, or each time as NAME=DIR"),
        };
        ensure!(
            suite.vectors.is_none(),
            "with --vectors, say which of their models this is: --model NAME={}",
            suite.models[0]
        );
        plan.prompts.extend(self.prompt.iter().cloned().map(Prompt::Text));
        for path in &self.prompt_file {
            plan.prompts.push(Prompt::Text(read_prompt(path)?));
        }
        plan.prompts.extend(self.token_ids.iter().map(|ids| Prompt::Ids(ids.0.clone())));
        plan.tokens = self.tokens.map_or(plan.tokens, |tokens| tokens as usize);
        Ok(Some(plan))
    }

    pub fn files(&self) -> &[PathBuf] {
        &self.prompt_file
    }

    pub fn flags(&self) -> Vec<Flag> {
        let texts = self.prompt.iter().map(|text| ("--prompt", text.clone()));
        let files = self.prompt_file.iter().map(|it| ("--prompt-file", it.display().to_string()));
        let ids = self.token_ids.iter().map(|ids| ("--token-ids", ids.to_string()));
        let tokens = self.tokens.map(|tokens| ("--tokens", tokens.to_string()));
        texts.chain(files).chain(ids).chain(tokens).map(|(flag, it)| (flag, Some(it))).collect()
    }
}
