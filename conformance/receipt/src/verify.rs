//! Confirming a receipt by recomputing all of it.

use samebits_checkpoint::{Checkpoint, Error as Unreadable, Source, Tokenizer};
use samebits_decoder::witness::{WitnessHasher, argmax_digest, table_digest};
use samebits_decoder::{Decoding, Digest, Engine, FileHashes, Observer, Place, Stage};

use crate::{Receipt, begins_short};

/// Tokens replayed at once. Their logits are all that is held, and a wrong token stops the rest.
const BATCH: usize = 128;

/// The first thing that is wrong with a receipt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Refutation {
    #[error("it is for another model: its {file} hash is {claimed}, and this model's is {found}")]
    OtherModel { file: &'static str, claimed: Digest, found: Digest },
    #[error("it claims to be CIS-2 v0.3b, which does not cover this model")]
    BeyondCis2,
    #[error("its prompt does not match its ids: {0}")]
    Prompt(String),
    #[error("no such decode is possible: {0}")]
    Impossible(#[from] samebits_decoder::Error),
    #[error("its {0} is wrong")]
    Digest(&'static str),
    #[error(
        "it has {found} generated tokens, but by its own settings the decode {}",
        if *.too_many { "ends sooner" } else { "goes on" }
    )]
    Length { found: usize, too_many: bool },
    #[error("generated token {step} (from 0) is {claimed}, but the model chooses {chosen}")]
    Token { step: usize, claimed: u32, chosen: u32 },
    #[error(
        "every token is right, but the witness is not: \
         the logits behind them, or the settings, were different"
    )]
    Logits,
}

impl Refutation {
    /// A permanent name for its kind.
    pub fn kind(&self) -> &'static str {
        match self {
            Refutation::OtherModel { .. } | Refutation::BeyondCis2 => "model",
            Refutation::Prompt(_) => "prompt",
            Refutation::Impossible(_) => "impossible",
            Refutation::Digest(_) => "digest",
            Refutation::Length { .. } => "length",
            Refutation::Token { .. } => "token",
            Refutation::Logits => "logits",
        }
    }
}

/// A loaded model, against which any number of receipts can be verified.
pub struct Verifier<'a> {
    engine: &'a mut dyn Engine,
    files: FileHashes,
    tokenizer: Option<&'a Tokenizer>,
    in_cis2: bool,
}

impl<'a> Verifier<'a> {
    /// All of these come from one [`Checkpoint`](samebits_checkpoint::Checkpoint).
    pub fn new(
        engine: &'a mut dyn Engine,
        files: FileHashes,
        tokenizer: Option<&'a Tokenizer>,
        in_cis2: bool,
    ) -> Self {
        Verifier { engine, files, tokenizer, in_cis2 }
    }

    /// Recomputes every field. The claimed tokens are known in advance, so they are fed in batches,
    /// which is several times as fast as generating them.
    pub fn verify(&mut self, receipt: &Receipt) -> Result<(), Refutation> {
        let Receipt { prompt, decoding, generated, .. } = receipt;
        self.model(receipt)?;
        self.prompt(receipt)?;
        self.engine.config().admit_decode(prompt, decoding.tokens)?;
        self.engine.config().admit(generated, 0)?;
        let ends = (0..=generated.len()).find(|&len| decoding.is_over(&generated[..len]));
        if ends != Some(generated.len()) || generated.is_empty() {
            return Err(Refutation::Length { found: generated.len(), too_many: ends.is_some() });
        }

        let witness = WitnessHasher::new(&self.files, self.engine.inv_freq(), prompt, decoding);
        let choose = self.engine.chooser();
        let mut replay = Replay { receipt, choose, witness, step: 0, status: Ok(()) };
        self.engine.reset();
        if !receipt.begins_short {
            self.engine.expect_length(0, usize::MAX);
        }
        replay.step(self.engine.feed(prompt, &mut ())?);
        let fed = &generated[..generated.len() - 1];
        let (short, long) =
            fed.split_at(self.engine.config().longest_chunk(prompt.len()).min(fed.len()));
        for batch in short.chunks(BATCH).chain(long.chunks(BATCH)) {
            replay.status.clone()?;
            self.engine.feed(batch, &mut replay)?;
        }
        replay.status?;

        if receipt.begins_short && !begins_short(self.engine.config(), prompt) {
            return Err(Refutation::Digest("spec-version"));
        }
        let digests = [
            ("table-digest", receipt.table_digest, table_digest()),
            (
                "inv-freq-table-digest",
                receipt.inv_freq_digest,
                Digest::of_floats(self.engine.inv_freq()),
            ),
            ("argmax-digest", receipt.argmax, argmax_digest(prompt, generated)),
        ];
        match digests.iter().find(|(_, claimed, found)| claimed != found) {
            Some((name, ..)) => Err(Refutation::Digest(name)),
            None if receipt.witness != replay.witness.finish() => Err(Refutation::Logits),
            None => Ok(()),
        }
    }

    fn model(&self, Receipt { files, in_cis2, .. }: &Receipt) -> Result<(), Refutation> {
        let pairs = [
            ("weights", files.weights, self.files.weights),
            ("config", files.config, self.files.config),
            ("tokenizer", files.tokenizer, self.files.tokenizer),
        ];
        match pairs.into_iter().find(|(_, claimed, found)| claimed != found) {
            Some((file, claimed, found)) => Err(Refutation::OtherModel { file, claimed, found }),
            None if *in_cis2 && !self.in_cis2 => Err(Refutation::BeyondCis2),
            None => Ok(()),
        }
    }

    fn prompt(&self, receipt: &Receipt) -> Result<(), Refutation> {
        let Some(text) = &receipt.prompt_text else { return Ok(()) };
        let tokenizer = self
            .tokenizer
            .ok_or_else(|| Refutation::Prompt("the model has no tokenizer".into()))?;
        let ids = tokenizer
            .encode_within(text, receipt.prompt.len())
            .map_err(|error| Refutation::Prompt(error.to_string()))?
            .ok_or_else(|| {
                Refutation::Prompt("the text has far more tokens than the receipt".into())
            })?;
        let same = ids.iter().zip(&receipt.prompt).take_while(|(a, b)| a == b).count();
        let show = |ids: &[u32]| ids.get(same).map_or("nothing".into(), u32::to_string);
        match ids == receipt.prompt {
            true => Ok(()),
            false => Err(Refutation::Prompt(format!(
                "at index {same}, the text gives {} and the receipt has {}",
                show(&ids),
                show(&receipt.prompt)
            ))),
        }
    }
}

struct Replay<'a> {
    receipt: &'a Receipt,
    choose: fn(&Decoding, &[f32], usize) -> Option<u32>,
    witness: WitnessHasher,
    step: usize,
    status: Result<(), Refutation>,
}

impl Replay<'_> {
    fn step(&mut self, logits: &[f32]) {
        if self.status.is_err() {
            return;
        }
        let (step, claimed) = (self.step, self.receipt.generated[self.step]);
        self.status = match (self.choose)(&self.receipt.decoding, logits, step) {
            Some(chosen) if chosen == claimed => Ok(()),
            Some(chosen) => Err(Refutation::Token { step, claimed, chosen }),
            None => Err(samebits_decoder::Error::NanLogit {
                position: self.receipt.prompt.len() + step - 1,
            }
            .into()),
        };
        self.witness.step(logits, claimed);
        self.step += 1;
    }
}

impl Observer for Replay<'_> {
    fn wants(&self, stage: Stage) -> bool {
        stage == Stage::Logits
    }

    fn see(&mut self, _: Place, logits: &[f32]) {
        self.step(logits);
    }
}

/// The model to verify some receipts with: the one given, or else the one that the first names.
pub fn model_of(
    receipts: &[Receipt],
    given: Option<Source>,
    warn: &dyn Fn(&str),
) -> Result<(Checkpoint, Option<Tokenizer>), Unreadable> {
    let source = given.or_else(|| Source::published(receipts.first()?.files.weights));
    let checkpoint = source.unwrap_or_default().open()?;
    let tokenizer = checkpoint.optional_tokenizer(warn)?;
    // A tokenizer that we cannot read is no evidence against a receipt's text.
    if tokenizer.is_none()
        && receipts.iter().any(|receipt| receipt.prompt_text.is_some())
        && let Err(error @ (Unreadable::Unsupported { .. } | Unreadable::Invalid { .. })) =
            checkpoint.tokenizer()
    {
        return Err(error);
    }
    Ok((checkpoint, tokenizer))
}
