//! Handing a server's greedy replies to the scorer, and putting what it finds into words.

use samebits_checkpoint::Checkpoint;
use samebits_protocol::EngineKind;
use samebits_protocol::completion::{Completed, Prompt, Step};
use samebits_score::{
    ALLOWED_LEVEL, Class, Evidence, ExactModel, Logged, Name, Options, Row, Scorer, Settings,
    SideSummary, Verdict,
};
use serde_json::{Map, json};

use super::visit::{Halt, Visit};
use crate::report::text::score::{cause_in_words, level_in_words};
use crate::run::served::Served;
use crate::run::session::Stop;

/// The replies of one trial.
pub struct Scoring<'m> {
    scorer: Scorer<'m>,
    pub evidence: Evidence,
    /// How many tokens the server has written, whether they could be judged or not.
    written: usize,
    /// What is wrong with the first reply that differs, and with the first that could not be judged.
    fault: Option<String>,
    obstacle: Option<String>,
}

/// What they come to.
pub struct Scored {
    pub side: SideSummary,
    pub fault: Option<String>,
}

fn row(prompt: &Prompt, reply: &Completed) -> Row {
    let prompt = match prompt {
        Prompt::Ids(ids) => samebits_score::Prompt::Ids(ids.clone()),
        Prompt::Text(text) => samebits_score::Prompt::Text(text.clone(), false),
        Prompt::Chat(messages) => {
            samebits_score::Prompt::Chat(messages.iter().map(|it| json!(it)).collect(), Map::new())
        }
    };
    let chosen = |step: &Step| {
        step.logprobs.iter().find(|it| it.0 == step.token).map_or(f64::NAN, |it| it.1)
    };
    let top = |step: &Step| {
        Vec::from_iter(step.logprobs.iter().map(|(token, logprob)| (Name::from(token), *logprob)))
    };
    let logged = Logged {
        logprobs: reply.steps.iter().map(chosen).collect(),
        top: reply.steps.iter().map(top).collect(),
        source: Default::default(),
    };
    Row {
        prompt_tokens: reply.prompt_tokens,
        tokens: reply.steps.iter().map(|step| Name::from(&step.token)).collect(),
        reply_tokens: reply.generated_tokens,
        is_cut_short: reply.has_stopped == Some(false),
        // Where reasoning is set apart, its marks are gone, and the text is not what the model wrote.
        text: Some(reply.text.clone())
            .filter(|text| !text.is_empty() && reply.reasoning.is_empty()),
        logged: Vec::from_iter((!reply.steps.is_empty()).then_some(logged)),
        settings: Settings { temperature: Some(0.0), ..Settings::default() },
        ..Row::new(prompt)
    }
}

fn load(visit: &Visit, served: &Served) -> Result<ExactModel, samebits_score::Error> {
    let options = match visit.session.options.engine {
        EngineKind::Fast(options) => options,
        _ => Default::default(),
    };
    ExactModel::load(
        Checkpoint::open(&served.model.folder, None)?,
        visit.session.suite.usable_chat().cloned(),
        options,
    )
}

/// Lends `trial` a scorer. The model is kept for the next one.
pub fn with_scoring<T>(
    visit: &mut Visit,
    served: &Served,
    trial: impl FnOnce(&mut Visit, Scoring) -> Result<T, Halt>,
) -> Result<T, Halt> {
    let kept = visit.session.server.exact_model.take();
    let mut model = kept.map_or_else(|| load(visit, served), Ok).map_err(Stop::not_run)?;
    let scorer = Scorer::new(&mut model, Options::new(visit.session.hello.precision), &|_| ());
    let result = trial(
        visit,
        Scoring { scorer, evidence: Evidence::default(), written: 0, fault: None, obstacle: None },
    );
    visit.session.server.exact_model = Some(model);
    result
}

impl Scoring<'_> {
    /// `name` says which reply it is, as in "with a system message".
    pub fn add(&mut self, name: &str, prompt: &Prompt, reply: &Completed) -> Result<(), Stop> {
        let result = self.scorer.add(self.written, row(prompt, reply)).map_err(Stop::not_run)?;
        result.sides.iter().for_each(|side| self.evidence.add(&side.evidence));
        self.written += result.tokens.max(reply.steps.len());
        let why = result.why.map(|why| format!("{name}, {why}"));
        let first =
            if result.verdict == Verdict::Differs { &mut self.fault } else { &mut self.obstacle };
        *first = first.take().or(why);
        Ok(())
    }

    pub fn differs(&self) -> bool {
        self.scorer.differs()
    }

    /// Whether every level beyond rounding is ruled out.
    pub fn is_within_rounding(&self) -> bool {
        !self.differs() && self.evidence.level().most <= ALLOWED_LEVEL
    }

    /// Whether errors of this size could be those of another model.
    pub fn may_be_another_model(&self) -> bool {
        self.scorer.ladder().estimate(self.evidence.level()).possible.contains(&Class::AnotherModel)
    }

    /// Replies that do not differ must have had `fewest` tokens judged, and most of all that they have.
    pub fn finish(self, visit: &mut Visit, fewest: usize) -> Result<Scored, Stop> {
        let Scoring { scorer, evidence, written, fault, obstacle } = self;
        let mut side = scorer.finish().map_err(Stop::not_run)?.sides.pop();
        // A prompt that only comes nearer is no cause.
        side.iter_mut().for_each(|side| side.causes.retain(|cause| cause.is_certain));
        let is_enough = evidence.tokens >= fewest && 2 * evidence.tokens >= written;
        let Some(side) = side.filter(|side| is_enough || side.verdict == Verdict::Differs) else {
            let obstacle = obstacle.map(|why| format!("; {why}")).unwrap_or_default();
            return Err(Stop::not_run(format!(
                "only {} of the server's {written} tokens could be held to --model, which is too few{obstacle}",
                evidence.tokens
            )));
        };
        let found = &mut visit.session.of_server;
        (found.level, found.estimate) = (side.level, side.estimate.clone());
        Ok(Scored { fault: side.why.clone().or(fault), side })
    }
}

impl Scored {
    /// The causes that were tested and held, and what confirms the first.
    pub fn cause(&self) -> Option<(String, String)> {
        let texts = Vec::from_iter(self.side.causes.iter().map(|cause| cause.text.as_str()));
        Some((texts.join("; "), cause_in_words(self.side.causes.first()?)))
    }

    /// Such as "in 96 tokens its errors are 0.8 times the noise, as from 16 bits".
    pub fn errors(&self) -> String {
        let level = self.side.level.map_or("unknown".into(), level_in_words);
        let estimate = self.side.estimate.as_ref().map(|it| format!(", as from {it}"));
        format!(
            "in {} tokens its errors are {level}{}",
            self.side.tokens,
            estimate.unwrap_or_default()
        )
    }
}
