//! A user's decode, from a prompt to its tokens, text and receipt.

use samebits_checkpoint::{Checkpoint, Tokenizer};
use samebits_decoder::{Decoding, Engine, FileHashes, Observer, decode};
use samebits_fast::speculate;
use serde_json::{Value, json};

use crate::Receipt;

/// Why a decode cannot be done.
#[derive(Debug, thiserror::Error)]
pub enum JobError {
    #[error(transparent)]
    Model(#[from] samebits_checkpoint::Error),
    #[error(transparent)]
    Engine(#[from] samebits_decoder::Error),
    #[error("the prompt has far more tokens than the model's context of {0}; shorten it")]
    TooLong(usize),
}

/// Gives a text's ids, unless they would be far more than a limit.
pub type Encode<'a> =
    &'a dyn Fn(&Tokenizer, &str, usize) -> Result<Option<Vec<u32>>, samebits_checkpoint::Error>;

pub enum JobPrompt<'a> {
    Text(String, Encode<'a>),
    Ids(Vec<u32>),
}

/// How the tokens come about. The result is the same either way.
pub enum Pace<'a> {
    /// One at a time, so that they can be watched.
    Plain(&'a mut dyn Observer),
    /// With drafts from the text so far, and from this model if there is one.
    Drafted(Option<&'a mut dyn Engine>),
}

pub struct Job {
    pub tokenizer: Option<Tokenizer>,
    pub text: Option<String>,
    pub prompt: Vec<u32>,
    pub decoding: Decoding,
    in_cis2: bool,
}

impl Job {
    /// Refuses what it can before any weight is read.
    pub fn new(
        checkpoint: &Checkpoint,
        prompt: JobPrompt,
        decoding: Decoding,
        warn: &dyn Fn(&str),
    ) -> Result<Job, JobError> {
        let (tokenizer, text, prompt) = match prompt {
            JobPrompt::Ids(ids) => (checkpoint.optional_tokenizer(warn)?, None, ids),
            JobPrompt::Text(text, encode) => {
                let (tokenizer, context) = (checkpoint.tokenizer()?, checkpoint.config().context);
                let ids = encode(&tokenizer, &text, context)?.ok_or(JobError::TooLong(context))?;
                let dropped = Vec::from_iter(
                    tokenizer.dropped_bytes(&text).iter().map(|it| format!("0x{it:02X}")),
                );
                if !dropped.is_empty() {
                    let bytes = dropped.join(" ");
                    warn(&format!(
                        "the tokenizer drops these bytes of the prompt, as it has no token for them: {bytes}"
                    ));
                }
                (Some(tokenizer), Some(text), ids)
            }
        };
        checkpoint.config().admit_decode(&prompt, decoding.tokens)?;
        Ok(Job { tokenizer, text, prompt, decoding, in_cis2: checkpoint.in_cis2() })
    }

    /// `on_token` sees each token as it is chosen.
    pub fn run(
        &self,
        (engine, files): (&mut dyn Engine, FileHashes),
        pace: Pace,
        on_token: &mut dyn FnMut(u32),
    ) -> Result<Receipt, JobError> {
        let Job { prompt, decoding, .. } = self;
        let decoded = match pace {
            Pace::Plain(observer) => decode(engine, &files, prompt, decoding, observer, on_token),
            Pace::Drafted(draft) => speculate(engine, draft, &files, prompt, decoding, on_token),
        }?;
        let receipt = Receipt::new(engine, files, prompt, decoding, &decoded);
        Ok(match self.text.as_ref().zip(self.tokenizer.as_ref()) {
            Some((text, tokenizer)) if tokenizer.gives(text, prompt) => {
                receipt.with_text(text, self.in_cis2)
            }
            _ => receipt,
        })
    }

    pub fn json(&self, receipt: &Receipt) -> Result<Value, JobError> {
        Ok(json!({
            "prompt_token_ids": receipt.prompt,
            "generated_token_ids": receipt.generated,
            "text": self.tokenizer.as_ref().map(|it| it.decode(&receipt.generated)).transpose()?,
            "witness_digest": receipt.witness.to_string(),
            "argmax_digest": receipt.argmax.to_string(),
        }))
    }
}
