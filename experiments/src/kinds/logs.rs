//! Logs that real engines write, and how many of their tokens `score` needs to tell their precision.

use std::sync::Arc;

use samebits_checkpoint::{Chat, Error, Source};
use samebits_decoder::ops::sample::random;
use samebits_protocol::Precision;
use samebits_score::{
    self as score, Evidence, ExactModel, Ladder, Log, Logged, Options, Scorer, SideResult, Verdict,
};
use serde::Deserialize;

use super::template::Scope;
use crate::lab::Lab;
use crate::table::{Attempt, Row, reason, rounded, row};
use crate::tools::{command, stdout_of};

/// The lengths of the short logs that are drawn from a long one, and how many are drawn of each.
const LENGTHS: [usize; 7] = [50, 100, 200, 500, 1000, 2000, 5000];
const DRAWS: u64 = 10_000;
/// A length is enough if this share of such logs fails.
const ENOUGH: f64 = 0.95;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Logs {
    /// That each log is held to, within bf16 rounding.
    model: String,
    /// It gets a log's words, and prints the path of that log.
    command: Vec<String>,
    logs: indexmap::IndexMap<String, Vec<String>>,
}

/// What a log shows, of all that the engine wrote.
#[derive(Clone, Copy, PartialEq)]
enum View {
    Top,
    Chosen,
    Tokens,
}

impl View {
    fn name(self) -> &'static str {
        match self {
            View::Top => "top 5",
            View::Chosen => "chosen",
            View::Tokens => "none",
        }
    }
}

/// A greedy reply loses its log-probabilities. Another keeps them twice, with and without the top ones.
fn with_views(mut row: score::Row) -> (score::Row, &'static [View]) {
    if row.settings.temperature == Some(0.0) {
        row.logged.clear();
        return (row, &[View::Tokens]);
    }
    let chosen =
        |it: &Logged| Logged { source: score::Source::Trainer, top: Vec::new(), ..it.clone() };
    row.logged.extend(row.logged.first().map(chosen));
    (row, &[View::Top, View::Chosen])
}

/// Of logs of at most `length` tokens, drawn from `replies` with replacement, the share that fails.
fn failing(replies: &[SideResult], length: usize) -> f64 {
    let fails = |&draw: &u64| {
        let (mut all, mut differs) = (Evidence::default(), false);
        for step in 0..length as u64 {
            let reply = &replies[(random(draw, step) % replies.len() as u64) as usize];
            if step > 0 && all.tokens + reply.evidence.tokens > length {
                break;
            }
            all.add(&reply.evidence);
            differs |= reply.verdict == Verdict::Differs;
        }
        differs || all.refutes_rounding()
    };
    (0..DRAWS).filter(fails).count() as f64 / DRAWS as f64
}

fn figures(view: View, replies: &[SideResult], ladder: &Ladder) -> Row {
    let mut all = Evidence::default();
    replies.iter().for_each(|it| all.add(&it.evidence));
    let shares = LENGTHS.map(|length| (length, failing(replies, length)));
    let at = |length| shares.iter().find(|it| it.0 == length).map(|it| it.1);
    let worst = replies.iter().filter_map(|it| it.worst.as_ref()).map(|it| it.times_noise);
    row!(
        "logprobs": view.name(),
        "tokens": all.tokens,
        "level": rounded(all.level().likeliest),
        "estimate": ladder.estimate(all.level()).likeliest.to_string(),
        "worst_token": rounded(worst.fold(0.0, f64::max)),
        "replies_that_differ": replies.iter().filter(|it| it.verdict == Verdict::Differs).count(),
        "fail_at_100": at(100),
        "fail_at_1000": at(1000),
        "fail_at_any": shares.iter().map(|it| it.1).fold(0.0, f64::max),
        "tokens_needed": shares.iter().find(|it| it.1 >= ENOUGH).map(|it| it.0),
    )
}

impl Logs {
    pub fn run(&self, lab: &Lab) -> Attempt<Vec<Row>> {
        let checkpoint = Source::parse(&self.model).and_then(|it| it.open()).map_err(reason)?;
        // The manifest names the model, so its template is no stranger's.
        let template = checkpoint.chat_template().map_err(reason)?;
        let chat: Chat = Box::new(move |messages, variables| {
            let rendered = template.render(messages, variables);
            rendered.map_err(|problem| Error::Invalid { path: template.path.clone(), problem })
        });
        let model = ExactModel::load(checkpoint, Some(Arc::new(chat)), Default::default());
        let model = std::cell::RefCell::new(model.map_err(reason)?);
        let logs = Vec::from_iter(&self.logs);
        let rows = |(_, words): &(_, &Vec<String>)| {
            let words = Scope::default().words(&[&self.command[..], words].concat(), lab)?;
            let (program, arguments) = words.split_first().ok_or("the command is empty")?;
            let path = stdout_of(command(program, arguments))?;
            let log = std::fs::read(path.trim()).map_err(reason)?;
            let key = (&self.model, samebits_decoder::Digest::of(&log));
            let work = || {
                Ok(row!("rows": serde_json::json!(score_log(lab, &mut model.borrow_mut(), &log)?)))
            };
            serde_json::from_value(lab.once(key, work)?.0["rows"].clone()).map_err(reason)
        };
        Ok(lab.several_each(&logs, |it| row!("log": &**it.0), rows))
    }
}

fn score_log(lab: &Lab, model: &mut ExactModel, log: &[u8]) -> Attempt<Vec<Row>> {
    let (mut scorer, mut log) =
        (Scorer::new(model, Options::new(Precision::Bf16), &|_| ()), Log::new(log));
    let mut all = [View::Top, View::Chosen, View::Tokens].map(|view| (view, Vec::new()));
    while let Some(line) = log.next_line().map_err(reason)? {
        lab.go_on()?;
        for (row, views) in line.rows()?.into_iter().map(with_views) {
            let reply = scorer.add(line.number, row).map_err(reason)?;
            if reply.verdict == Verdict::BadRow {
                return Err(format!("line {}: {}", line.number, reply.why.unwrap_or_default()));
            }
            views.iter().zip(reply.sides).for_each(|(&view, side)| all[view as usize].1.push(side));
        }
    }
    let seen = all.iter().filter(|it| !it.1.is_empty());
    Ok(seen.map(|(view, replies)| figures(*view, replies, scorer.ladder())).collect())
}
