//! A server's log-probabilities beside our engine's, for the model that it is said to have.

use samebits_checkpoint::Tokenizer;
use samebits_decoder::{Place, Stage};
use samebits_diagnose::Records;
use samebits_protocol::completion::{Completed, Completion, Prompt};

use super::served::{OTHER_MODEL, Served};
use super::visit::{Difference, Halt, Visit, unsupported};
use crate::run::judge::{self, Standard};
use crate::run::observe::Script;
use crate::run::prompts::words;
use crate::run::session::Stop;

/// Where each prompt starts in the passage, and its words.
const PROMPTS: [(usize, usize); 2] = [(0, 4), (24, 16)];
/// Short, since our engine simulates the rounding of every position many times.
const REPLY_TOKENS: usize = 8;

impl<'a> Served<'a> {
    /// Returns the ids that the server was prompted with, and its reply.
    fn ask(
        &self,
        visit: &mut Visit,
        (start, count): (usize, usize),
    ) -> Result<(Vec<u32>, Completed), Halt> {
        let (text, takes_ids) = (words(start, count), visit.prompts.server.takes_ids);
        let mut ids = match &self.tokenizer {
            Some(tokenizer) => tokenizer.encode(&text).map_err(Stop::not_run)?,
            None if takes_ids => {
                Vec::from_iter((start..start + count).map(|id| (id % self.vocab) as u32))
            }
            None => {
                return Err(unsupported(
                    "the server takes only text, and --model has no tokenizer",
                ));
            }
        };
        if takes_ids {
            ids.truncate(visit.fitting(ids.len(), REPLY_TOKENS));
        }
        let request =
            visit.request(if takes_ids { Prompt::Ids(ids.clone()) } else { Prompt::Text(text) });
        // To ignore the end of text, some servers forbid that token.
        let reply =
            visit.ask(&Completion { tokens: REPLY_TOKENS, ignores_end: false, ..request })?;
        let beginning = self.tokenizer.as_ref().map_or(&[][..], Tokenizer::added_before_text);
        match reply.prompt_tokens.unwrap_or(ids.len()) {
            counted if counted == ids.len() => Ok((ids, reply)),
            counted if counted == ids.len() + beginning.len() => {
                Ok(([beginning, &ids].concat(), reply))
            }
            counted => {
                let example = format!("it counts {counted} tokens in a prompt of {}", ids.len());
                Err(Difference::new(OTHER_MODEL, example).into())
            }
        }
    }

    /// The pass that the server ran, and its log-probabilities, for as long as we can read its tokens.
    fn read(
        &self,
        prompt: Vec<u32>,
        reply: &Completed,
    ) -> Result<Option<(Script<'a>, Records)>, Halt> {
        let (mut generated, mut records) = (Vec::new(), Records::new());
        for (token, step) in reply.tokens(REPLY_TOKENS) {
            let Some(token) = self.id(token)? else { break };
            generated.push(token);
            let Some(step) = step else { continue };
            if step.logprobs.iter().any(|it| it.0 == step.token && it.1 < step.logprobs[0].1) {
                let example = format!(
                    "at a temperature of 0 it chose {}, and not {}",
                    step.token, step.logprobs[0].0
                );
                return Err(Difference::new("its tokens are not the greedy ones", example).into());
            }
            let mut logprobs = vec![f32::NEG_INFINITY; self.vocab];
            for (name, logprob) in &step.logprobs {
                // The rest are dropped too, since no token that is left out may beat one that is kept.
                let Some(id) = self.id(name)? else { break };
                logprobs[id as usize] = logprobs[id as usize].max(*logprob as f32);
            }
            // One by itself says little, and none says nothing.
            if logprobs.iter().filter(|logprob| logprob.is_finite()).count() > 1 {
                records.insert(
                    Place::new(prompt.len() + generated.len() - 2, 0, Stage::Logits),
                    logprobs,
                );
            }
        }
        Ok(Script::new(self.model, prompt, &generated).map(|script| (script, records)))
    }
}

pub fn judge(visit: &mut Visit, model: &str) -> Result<String, Halt> {
    let served = visit.served(model)?;
    let (mut judged, mut inexact, mut count) = (Vec::new(), None, 0);
    let (mut steps, mut steps_read) = (0, 0);
    for prompt in PROMPTS {
        let (prompt, reply) = served.ask(visit, prompt)?;
        steps += reply.steps.len();
        let Some((script, theirs)) = served.read(prompt, &reply)? else { continue };
        steps_read += theirs.len();
        count += theirs.values().flatten().filter(|logprob| logprob.is_finite()).count();
        let mut ours = visit.session.our_logits(&script)?;
        ours.retain(|place, _| theirs.contains_key(place));
        if let Some(differs) =
            visit.session.compare_logits(&script, [&ours, &theirs], Standard::Ours)?
        {
            inexact = inexact.or(differs.place.map(|_| differs.difference.example.clone()));
            judged.push((String::new(), differs.judgement()));
        }
    }
    let (judged, precision) = (judge::worst(judged), visit.session.hello.precision);
    if 2 * steps_read < steps && judged.share <= 1.0 {
        let why = format!(
            "only {steps_read} of the server's {steps} steps could be matched with the tokens of --model"
        );
        return Err(Stop::not_run(why).into());
    }
    let whose = visit.session.suite.reference.as_ref().map_or("our engine", |it| &it.name);
    let Some(example) = inexact else {
        return Ok(format!("{count} log-probabilities have the bits of {whose}'s"));
    };
    if judged.share > 1.0 {
        let trigger = format!(
            "differs from {whose} beyond {precision} rounding. If --model is the server's very \
             file, --launch can name the cause"
        );
        return Err(Difference::new(&trigger, judged.worst).into());
    } else if !visit.session.options.approximate {
        let trigger =
            format!("differs from {whose} within {precision} rounding, which --approximate allows");
        return Err(Difference::new(&trigger, example).into());
    }
    let hidden = 100.0 * judged.hides;
    judge::conclude(visit.session, judged)?;
    Ok(format!(
        "{count} log-probabilities are within {precision} rounding, which would hide a fault of under \
         {hidden:.1}% of the logits' spread"
    ))
}
