//! Servers that we start on a real model, and what `check --url` says of each.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use samebits_http::{Remote, ServerCommand, Settings, TIMEOUT};
use samebits_process::Log;
use samebits_protocol::Decoder;
use samebits_protocol::completion::{Completed, Completion, Prompt};
use samebits_suite::{Options, ServerPlan, Suite, check};
use serde::Deserialize;
use serde_json::json;

use super::template::Scope;
use crate::lab::Lab;
use crate::table::{Attempt, Row, reason, rounded, row};

const TOP_LOGPROBS: usize = 20;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Servers {
    /// Each command has `{port}`, and `{gguf}` or `{dir}` for the workload's model.
    servers: IndexMap<String, Vec<String>>,
    workload: String,
    /// Of the cases of `check --url`. With none, they all run.
    #[serde(default)]
    filters: Vec<String>,
    /// How many copies of the workload's prompt to send at once, and how far to continue each.
    copies: usize,
    tokens: usize,
}

impl Servers {
    pub fn run(&self, lab: &Lab) -> Vec<Row> {
        let rows = |(done, (name, command)): (usize, (&String, &Vec<String>))| {
            lab.show(done, self.servers.len(), name);
            let label = row!("server": &**name);
            match lab.go_on().and_then(|()| self.visit(lab, command)) {
                Ok(rows) => rows.into_iter().map(|row| label.clone().and(Ok(row))).collect(),
                Err(why) => vec![label.and(Err(why))],
            }
        };
        self.servers.iter().enumerate().flat_map(rows).collect()
    }

    fn visit(&self, lab: &Lab, command: &[String]) -> Attempt<Vec<Row>> {
        let for_later = ["gguf", "dir", "port"];
        let scope =
            for_later.iter().fold(Scope::default(), |all, it| all.with(it, format!("{{{it}}}")));
        let command = ServerCommand::try_from(scope.words(command, lab)?)?;
        let (workload, log) = (lab.workload(&self.workload)?, Log::default());
        let server = command
            .start((&workload.folder, &workload.folder), &Settings::default(), TIMEOUT, &log)
            .map_err(|why| format!("{why}\n{}", log.take()))?;
        let start = || -> Box<dyn Decoder> {
            Box::new(Remote::new(server.url.clone(), Settings::default()))
        };

        let hello = start().hello().map_err(reason)?;
        let mut rows = vec![
            row!("trial": "version", "found": hello.name.split(',').next()),
            first_token_shared(&mut *start(), &workload.prompt)?,
            self.copies(&mut *start(), &workload.prompt)?,
        ];
        let mut options = Options::default();
        options.selection.filters = self.filters.clone();
        (options.timeout, options.cancel) = (Some(TIMEOUT), lab.options.cancel.clone());
        let suite = Suite::for_server(&ServerPlan::default()).map_err(reason)?;
        let report = check(&suite, &start, &options, &|_| ()).map_err(reason)?;
        rows.extend(report.cases.iter().map(|result| {
            let said = result.of_server.trigger.iter().chain(&result.of_server.evidence);
            let said = said.chain([&result.message]).filter(|text| !text.is_empty());
            let said = Vec::from_iter(said.map(String::as_str)).join(": ");
            row!("trial": &*result.case.name, "outcome": json!(result.outcome), "found": said)
        }));
        Ok(rows)
    }

    /// One greedy prompt, many times at once.
    fn copies(&self, server: &mut dyn Decoder, prompt: &[u32]) -> Attempt<Row> {
        let request = |_| Completion {
            ignores_end: true,
            ..Completion::cold(Prompt::Ids(prompt.into()), self.tokens, 1)
        };
        let mut replies = server.complete(&[request(0)]).map_err(reason)?;
        replies.extend(
            server.complete(&Vec::from_iter((0..self.copies).map(request))).map_err(reason)?,
        );
        let text =
            |reply: &Completed| Vec::from_iter(reply.steps.iter().map(|it| it.token.to_string()));
        let distinct = |replies: &[Completed]| BTreeSet::from_iter(replies.iter().map(text)).len();
        Ok(row!(
            "trial": "copies",
            "texts": distinct(&replies[1..]),
            "texts_with_the_lone_one": distinct(&replies),
        ))
    }
}

/// A new prompt, and the same one after another that has only its first token in common.
fn first_token_shared(server: &mut dyn Decoder, words: &[u32]) -> Attempt<Row> {
    let (mut greatest, mut cached) = (0.0_f64, None);
    // Whether one token fewer changes a sum depends on the length.
    for length in [2, 8, 32, 64] {
        let ids = |stride: usize| {
            Prompt::Ids((0..length).map(|at| words[at * stride % words.len()]).collect())
        };
        let cold = Completion::cold(ids(1), 1, TOP_LOGPROBS);
        let other = Completion::cold(ids(words.len() - 1), 1, TOP_LOGPROBS);
        let warm = Completion { salt: other.salt, is_warm: true, ..cold.clone() };
        let mut ask =
            |request| Ok::<_, String>(server.complete(&[request]).map_err(reason)?.remove(0));
        let (cold, _, warm) = (ask(cold)?, ask(other)?, ask(warm)?);
        let pairs = cold.steps[0].logprobs.iter().zip(&warm.steps[0].logprobs);
        greatest = pairs.map(|(a, b)| (a.1 - b.1).abs()).fold(greatest, f64::max);
        cached = cached.max(warm.cached_tokens);
    }
    Ok(
        row!("trial": "first token shared", "cached_tokens": cached, "logprobs_moved_by": rounded(greatest)),
    )
}
