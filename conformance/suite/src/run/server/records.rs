//! A server's log-probabilities as the records of a pass, for the judge.

use samebits_decoder::{Place, Stage};
use samebits_diagnose::Records;
use samebits_protocol::completion::Completed;

use super::continuation::continue_text;
use super::visit::{Difference, Halt, Visit, unsupported};
use crate::run::judge::{self, Standard};
use crate::run::observe::Script;
use crate::run::prompts::words;
use crate::run::served::Served;
use crate::run::session::Stop;

/// Where each prompt starts in the passage, and its words.
const PROMPTS: [(usize, usize); 2] = [(0, 4), (24, 16)];
/// Short, since the reference runs every position many times.
const REPLY_TOKENS: usize = 8;

/// The pass that the server ran, and its log-probabilities, for as long as we can read its tokens.
fn read<'a>(
    served: &Served<'a>,
    asked: usize,
    prompt: Vec<u32>,
    reply: &Completed,
) -> Result<Option<(Script<'a>, Records)>, Halt> {
    let (mut generated, mut records) = (Vec::new(), Records::new());
    for (token, step) in reply.tokens(asked) {
        let Some(token) = served.id(token)? else { break };
        generated.push(token);
        let Some(step) = step else { continue };
        let mut logprobs = vec![f32::NEG_INFINITY; served.vocab];
        for (name, logprob) in &step.logprobs {
            // The rest are dropped too, since no token that is left out may beat one that is kept.
            let Some(id) = served.id(name)? else { break };
            logprobs[id as usize] = logprobs[id as usize].max(*logprob as f32);
        }
        // One by itself says little, and none says nothing.
        if logprobs.iter().filter(|logprob| logprob.is_finite()).count() > 1 {
            records
                .insert(Place::new(prompt.len() + generated.len() - 2, 0, Stage::Logits), logprobs);
        }
    }
    Ok(Script::new(served.model, prompt, &generated).map(|script| (script, records)))
}

/// Where a reply's log-probabilities first lack the bits of our engine's.
pub fn inexact(
    visit: &mut Visit,
    served: &Served,
    asked: usize,
    prompt: Vec<u32>,
    reply: &Completed,
) -> Result<Option<String>, Halt> {
    let Some((script, theirs)) = read(served, asked, prompt, reply)? else { return Ok(None) };
    let ours = visit.session.our_logits(&script)?;
    Ok(theirs
        .iter()
        .find_map(|(&place, theirs)| judge::with_logits(place, ours.get(&place)?, theirs)))
}

/// For a reference that is not our engine. Its own runs in a narrow type give the noise.
pub fn judge(visit: &mut Visit, served: &Served, whose: &str) -> Result<String, Halt> {
    if visit.prompts.server.only_chats || visit.prompts.server.top_logprobs < 2 {
        return Err(unsupported(
            "with --reference, the server must take plain prompts, and give the top log-probabilities",
        ));
    }
    let (mut judged, mut inexact, mut count) = (Vec::new(), None, 0);
    let (mut steps, mut steps_read) = (0, 0);
    for (start, count_of_words) in PROMPTS {
        let (prompt, reply) =
            continue_text(visit, served, &words(start, count_of_words), REPLY_TOKENS)?;
        steps += reply.steps.len();
        let Some((script, theirs)) = read(served, REPLY_TOKENS, prompt, &reply)? else { continue };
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
