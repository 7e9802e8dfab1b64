//! The trial of the chat template: the server must make of a chat what the model's own template does.
//!
//! Equal counts of tokens prove little, so the replies are scored too. Coarse weights move those as well,
//! so replies that differ are set beside the replies to the template's own prompts.

use samebits_protocol::completion::{Completed, Prompt};
use samebits_score::{Class, ErrorLevel, Verdict};

use super::questions;
use super::scoring::{Scored, Scoring, with_scoring};
use super::visit::{Difference, Halt, Visit, unsupported};
use crate::report::text::score::level_in_words;
use crate::run::served::{Rendered, Served};

pub const REPLY_TOKENS: usize = 24;
const FEWEST_TOKENS: usize = 16;
const OTHER_PROMPTS: &str = "its chats do not become the prompts that the model's template makes";
/// Each with its name.
pub const CHATS: [(&str, &[(&str, &str)]); 4] = [
    ("no system message", &[("user", "Name a colour.")]),
    ("a system message", &[("system", "You are a ship's cook."), ("user", "What is for dinner?")]),
    (
        "several turns",
        &[("user", "My name is Ada."), ("assistant", "Hello, Ada."), ("user", "What is my name?")],
    ),
    (
        "a system message and several turns",
        &[
            ("system", "Answer briefly."),
            ("user", "Think of an animal."),
            ("assistant", "A heron."),
            ("user", "Where does it live?\nAnd what does it eat?"),
        ],
    ),
];

/// A chat that the model's template takes.
struct Sample {
    name: &'static str,
    chat: Prompt,
    ours: Rendered,
}

fn samples(visit: &Visit, served: &Served) -> Vec<Sample> {
    let sample = |(name, turns): (_, &[_])| {
        let chat = Prompt::chat(turns);
        let Prompt::Chat(messages) = &chat else { return None };
        let ours = served.render(messages).ok()?;
        questions::fits(visit, served, &ours, REPLY_TOKENS).then_some(Sample { name, chat, ours })
    };
    CHATS.into_iter().filter_map(sample).collect()
}

/// Some servers leave out of their count what they had in their cache.
fn miscount(sample: &Sample, reply: &Completed) -> Option<String> {
    let (counted, ours) = (reply.prompt_tokens?, sample.ours.ids.len());
    (counted != ours && counted.saturating_add(reply.cached_tokens.unwrap_or(0)) != ours).then(
        || {
            format!(
                "with {}, it counts {counted} tokens, and the template gives {ours}",
                sample.name
            )
        },
    )
}

/// The size of the errors where the server's template plays no part, if it can be left out.
fn level_without_template(
    visit: &mut Visit,
    served: &Served,
    mut scoring: Scoring,
) -> Result<Option<ErrorLevel>, Halt> {
    let request = visit.natural_request(Prompt::Ids(Vec::new()), REPLY_TOKENS);
    for Sample { name, ours, .. } in samples(visit, served) {
        if let Some((prompt, reply)) = questions::send_plain(visit, served, ours, &request)? {
            scoring.add(name, &Prompt::Ids(prompt.ids), &reply)?;
        }
    }
    if scoring.evidence.tokens < FEWEST_TOKENS {
        return Ok(None);
    } else if scoring.may_be_another_model() {
        return Err(unsupported("even without a template, its replies may be another model's"));
    }
    Ok(Some(scoring.evidence.level()))
}

/// For replies that differ, with the right counts and no known cause.
fn blame(visit: &mut Visit, served: &Served, scored: &Scored) -> Result<String, Halt> {
    let plain = with_scoring(visit, served, |visit, it| level_without_template(visit, served, it))?;
    let (side, errors) = (&scored.side, scored.errors());
    let is_far_off = side.estimate.as_ref().is_some_and(|it| it.possible == [Class::AnotherModel]);
    match (plain, side.level) {
        (Some(plain), Some(level)) if level.least > plain.most => {
            let example =
                format!("{errors}; with the template's prompts they are {}", level_in_words(plain));
            Err(Difference::new(OTHER_PROMPTS, example).into())
        }
        (Some(_), _) if side.why.is_some() => Ok(format!(
            "its replies are as near to our engine's as with the template's prompts: {errors}"
        )),
        (None, _) if is_far_off => Err(Difference::new(
            "its replies to chats are not the model's: it has another template, or another model",
            errors,
        )
        .into()),
        _ => Err(unsupported(&format!(
            "the counts are right, but the replies differ beyond {} rounding, which the weights may explain: {}",
            visit.session.hello.precision,
            scored.fault.as_ref().unwrap_or(&errors)
        ))),
    }
}

pub fn judge(visit: &mut Visit, model: &str) -> Result<String, Halt> {
    let served = visit.served(model)?;
    let samples = samples(visit, &served);
    if samples.is_empty() {
        return Err(unsupported(
            "the template of --model takes none of the chats, or they do not fit in the context",
        ));
    }
    let (mut miscounted, mut are_counted) = (None, true);
    let scored = with_scoring(visit, &served, |visit, mut scoring| {
        for sample in &samples {
            let reply = visit.ask(&visit.natural_request(sample.chat.clone(), REPLY_TOKENS))?;
            miscounted = miscounted.take().or(miscount(sample, &reply));
            are_counted &= reply.prompt_tokens.is_some();
            scoring.add(&format!("with {}", sample.name), &sample.chat, &reply)?;
        }
        Ok(scoring.finish(visit, FEWEST_TOKENS))
    })?;
    // A cause such as a temperature is for the trial of the reference to report.
    let is_of_prompt = |it: &&Scored| {
        it.side.causes.iter().any(|it| it.kinds.contains(&"template") || it.kinds.contains(&"bos"))
    };
    let (trigger, example) =
        match (scored.as_ref().ok().filter(is_of_prompt).and_then(Scored::cause), miscounted) {
            (Some((cause, test)), Some(count)) => (cause, format!("{count}; {test}")),
            (Some(cause), None) => cause,
            (None, Some(count)) => (OTHER_PROMPTS.into(), count),
            (None, None) => {
                let scored = scored?;
                let replies = match scored.side.verdict {
                    Verdict::Exact => "its replies have the bits of our engine's".into(),
                    Verdict::Rounding => scored.errors(),
                    Verdict::Differs => blame(visit, &served, &scored)?,
                    _ => {
                        return Err(unsupported(&format!(
                            "no count is wrong, but the replies show too little: {}",
                            scored.errors()
                        )));
                    }
                };
                let counts = if are_counted {
                    "have the template's counts"
                } else {
                    "were not counted by the server"
                };
                let only = if visit.has_only_texts() { "; only tokens were compared" } else { "" };
                return Ok(format!("{} chats {counts}, and {replies}{only}", samples.len()));
            }
        };
    Err(Difference::new(&trigger, example).into())
}
