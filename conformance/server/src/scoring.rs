//! The log-probabilities of a prompt's own tokens.

use samebits_decoder::{Error, Observer, Place, Stage};

use crate::job::{Job, Score};

/// Keeps a score for each token of a prompt but the first, and never the logits, so a long prompt
/// takes little memory.
#[derive(Default)]
pub struct PromptScores {
    scores: Vec<Score>,
    first_nan: Option<usize>,
}

impl PromptScores {
    /// An observer of the job's prompt, which must be fed from its start.
    pub fn watch<'a>(&'a mut self, job: &'a Job) -> Watcher<'a> {
        Watcher { job, kept: self }
    }

    /// Leaves none behind.
    pub fn take(&mut self) -> Result<Vec<Score>, Error> {
        match self.first_nan {
            Some(position) => Err(Error::NanLogit { position }),
            None => Ok(std::mem::take(&mut self.scores)),
        }
    }
}

pub struct Watcher<'a> {
    job: &'a Job,
    kept: &'a mut PromptScores,
}

impl Observer for Watcher<'_> {
    fn wants(&self, stage: Stage) -> bool {
        stage == Stage::Logits
    }

    fn see(&mut self, _: Place, logits: &[f32]) {
        let PromptScores { scores, first_nan } = self.kept;
        let position = scores.len();
        if logits.iter().any(|logit| logit.is_nan()) {
            first_nan.get_or_insert(position);
        }
        let top_count = self.job.settings.top_logprobs.unwrap_or(0);
        let next = self.job.prompt.ids.get(position + 1);
        scores.extend(next.and_then(|&next| Score::new(logits, next, top_count)));
    }
}
