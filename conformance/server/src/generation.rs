//! One job's way from logits to tokens, text and a receipt.

use samebits_checkpoint::{Stream, Tokenizer};
use samebits_decoder::witness::WitnessHasher;
use samebits_decoder::{Decoded, Decoding, Engine, Error};
use samebits_fast::Isa;
use samebits_receipt::Receipt;

use crate::job::{End, Generated, Job, Score, Step};
use crate::model::Model;
use crate::penalties::Penaliser;
use crate::scoring::PromptScores;
use crate::stops::StopFilter;

pub struct Generation<'a> {
    model: &'a Model,
    pub job: Job,
    pub prompt_scores: PromptScores,
    pub tokens: Vec<u32>,
    /// It has no stop tokens, so that its witness holds wherever the reply ends.
    decoding: Decoding,
    penaliser: Option<Penaliser>,
    ops: Isa,
    witness: Option<WitnessHasher>,
    text: Option<Stream<'a>>,
    characters: usize,
    stops: StopFilter,
    cached_tokens: usize,
}

impl<'a> Generation<'a> {
    pub fn new(model: &'a Model, engine: &dyn Engine, job: Job, cached_tokens: usize) -> Self {
        let (settings, prompt) = (&job.settings, &job.prompt.ids);
        let mut decoding = Decoding::greedy(job.max_tokens);
        decoding.sampling = job.sampling;
        let witness = || WitnessHasher::new(&model.files, engine.inv_freq(), prompt, &decoding);
        let stream = match settings.continues_prompt {
            true => Tokenizer::stream_after_text,
            false => Tokenizer::stream,
        };
        Generation {
            model,
            prompt_scores: PromptScores::default(),
            tokens: Vec::new(),
            penaliser: settings.penalties.map(|penalties| Penaliser::new(penalties, prompt)),
            ops: Isa::default(),
            witness: settings.wants_receipt.then(witness),
            text: model.tokenizer.as_ref().map(stream),
            characters: 0,
            stops: StopFilter::default(),
            cached_tokens,
            decoding,
            job,
        }
    }

    /// Chooses the next token, if any is wanted.
    pub fn step(&mut self, logits: &[f32]) -> Result<Step, Error> {
        let (choice, prompt_scores) = (self.job.choice, self.prompt_scores.take()?);
        if self.job.max_tokens == 0 {
            let end = Some(self.end("length"));
            return Ok(Step { choice, prompt_scores, token: None, text: String::new(), end });
        }
        let (id, offset) = (self.choose(logits)?, self.characters);
        let score = self.job.settings.top_logprobs.and_then(|count| Score::new(logits, id, count));
        let (text, end) = self.spell(id);
        Ok(Step { choice, prompt_scores, token: Some(Generated { id, offset, score }), text, end })
    }

    fn choose(&mut self, logits: &[f32]) -> Result<u32, Error> {
        let position = self.job.prompt.ids.len() + self.tokens.len() - 1;
        let penalised = self.penaliser.as_ref().map(|penaliser| penaliser.penalised(logits));
        let deciding = penalised.as_deref().unwrap_or(logits);
        let token = self.decoding.choose(&self.ops, deciding, self.tokens.len());
        let token = token.ok_or(Error::NanLogit { position })?;
        self.tokens.push(token);
        self.penaliser.iter_mut().for_each(|penaliser| penaliser.count(token));
        self.witness.iter_mut().for_each(|witness| witness.step(logits, token));
        Ok(token)
    }

    /// The text that the latest token releases, and the end if that has come.
    fn spell(&mut self, token: u32) -> (String, Option<End>) {
        let settings = &self.job.settings;
        let is_end_token = !settings.ignores_end_tokens && self.model.stop_tokens.contains(&token);
        let is_last = is_end_token || self.decoding.is_over(&self.tokens);
        let mut piece = String::new();
        piece.extend(self.text.as_mut().filter(|_| !is_end_token).map(|text| text.push(token)));
        piece.extend(self.text.take_if(|_| is_last).map(Stream::finish));
        self.characters += piece.chars().count();
        let (mut text, is_at_stop) = self.stops.push(&piece, &settings.stop_strings);
        text.extend(is_last.then(|| self.stops.finish()));
        let reason = if is_end_token || is_at_stop { "stop" } else { "length" };
        (text, (is_last || is_at_stop).then(|| self.end(reason)))
    }

    fn end(&self, reason: &'static str) -> End {
        End { reason, cached_tokens: self.cached_tokens, receipt: None }
    }

    /// The receipt of a decode of just the tokens so far, if one was asked for.
    pub fn receipt(&self, engine: &dyn Engine) -> Option<String> {
        let (prompt, mut decoding) = (&self.job.prompt, self.decoding.clone());
        decoding.tokens = self.tokens.len();
        let decoded = Decoded::new(&prompt.ids, self.tokens.clone(), self.witness.as_ref()?);
        let receipt = Receipt::new(engine, self.model.files, &prompt.ids, &decoding, &decoded);
        Some(match &prompt.receipt_text {
            Some(text) => receipt.with_text(text, self.model.in_cis2).to_string(),
            None => receipt.to_string(),
        })
    }
}
