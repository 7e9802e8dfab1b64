//! One job's way from logits to tokens, text and a receipt.

use samebits_checkpoint::{Stream, Tokenizer};
use samebits_decoder::logprobs::Logprobs;
use samebits_decoder::witness::WitnessHasher;
use samebits_decoder::{Decoded, Decoding, Engine, Error};
use samebits_fast::Isa;
use samebits_receipt::Receipt;

use crate::job::{End, Job, Step};
use crate::model::Model;
use crate::stops::StopFilter;

pub struct Generation<'a> {
    model: &'a Model,
    pub job: Job,
    pub tokens: Vec<u32>,
    /// It has no stop tokens, so that its witness holds wherever the reply ends.
    decoding: Decoding,
    ops: Isa,
    witness: Option<WitnessHasher>,
    text: Option<Stream<'a>>,
    stops: StopFilter,
    cached_tokens: usize,
}

impl<'a> Generation<'a> {
    pub fn new(model: &'a Model, engine: &dyn Engine, job: Job, cached_tokens: usize) -> Self {
        let mut decoding = Decoding::greedy(job.max_tokens);
        decoding.sampling = job.sampling;
        let witness =
            || WitnessHasher::new(&model.files, engine.inv_freq(), &job.prompt, &decoding);
        let witness = job.wants_receipt.then(witness);
        let stream =
            if job.continues_prompt { Tokenizer::stream_after_text } else { Tokenizer::stream };
        let text = model.tokenizer.as_ref().map(stream);
        let (tokens, stops, ops) = Default::default();
        Generation { model, job, tokens, decoding, ops, witness, text, stops, cached_tokens }
    }

    /// Chooses the next token.
    pub fn step(&mut self, logits: &[f32]) -> Result<Step, Error> {
        let position = self.job.prompt.len() + self.tokens.len() - 1;
        let token = self.decoding.choose(&self.ops, logits, self.tokens.len());
        let token = token.ok_or(Error::NanLogit { position })?;
        self.tokens.push(token);
        self.witness.iter_mut().for_each(|witness| witness.step(logits, token));

        let is_end_token = !self.job.ignores_end_tokens && self.model.stop_tokens.contains(&token);
        let is_last = is_end_token || self.decoding.is_over(&self.tokens);
        let mut piece = String::new();
        piece.extend(self.text.as_mut().filter(|_| !is_end_token).map(|text| text.push(token)));
        piece.extend(self.text.take_if(|_| is_last).map(Stream::finish));
        let (mut text, is_at_stop) = self.stops.push(&piece, &self.job.stop_strings);
        text.extend(is_last.then(|| self.stops.finish()));

        let end = (is_last || is_at_stop).then_some(End {
            reason: if is_end_token || is_at_stop { "stop" } else { "length" },
            cached_tokens: self.cached_tokens,
            receipt: None,
        });
        let logprobs = self.job.top_logprobs.map(|count| (Logprobs::new(logits), count));
        let logprob = logprobs.as_ref().and_then(|(all, _)| all.of(token));
        let top = logprobs.map(|(all, count)| all.top(count)).unwrap_or_default();
        Ok(Step { token, text, logprob, top, end })
    }

    /// The receipt of a decode of just the tokens so far, if one was asked for.
    pub fn receipt(&self, engine: &dyn Engine) -> Option<String> {
        let (prompt, mut decoding) = (&self.job.prompt, self.decoding.clone());
        decoding.tokens = self.tokens.len();
        let decoded = Decoded::new(prompt, self.tokens.clone(), self.witness.as_ref()?);
        let receipt = Receipt::new(engine, self.model.files, prompt, &decoding, &decoded);
        Some(match &self.job.prompt_text {
            Some(text) => receipt.with_text(text, self.model.in_cis2).to_string(),
            None => receipt.to_string(),
        })
    }
}
