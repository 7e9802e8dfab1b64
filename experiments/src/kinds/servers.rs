//! Servers that we start on a real model, and what `check --url` says of each.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use samebits_http::{Remote, ServerCommand, Settings, TIMEOUT};
use samebits_process::Log;
use samebits_protocol::Decoder;
use samebits_protocol::completion::{Completed, Completion, Prompt};
use samebits_suite::{CaseResult, Options, ServerPlan, Suite, check};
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
        let servers = Vec::from_iter(&self.servers);
        lab.several_each(&servers, |it| row!("server": &**it.0), |it| self.visit(lab, it.1))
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

        let client = &mut *start();
        let mut rows = vec![
            row!("trial": "version", "found": client.hello().map_err(reason)?.name.split(',').next()),
            first_token_shared(client, &workload.prompt)?,
            self.copies(client, &workload.prompt)?,
        ];
        let mut options = Options::default();
        options.selection.filters = self.filters.clone();
        (options.timeout, options.cancel) = (Some(TIMEOUT), lab.options.cancel.clone());
        let suite = Suite::for_server(&ServerPlan::default()).map_err(reason)?;
        let report = check(&suite, &start, &options, &|_| ()).map_err(reason)?;
        rows.extend(report.cases.iter().map(
            |CaseResult { case, outcome, message, of_server, .. }| {
                row!(
                    "trial": &*case.name,
                    "outcome": json!(outcome),
                    "details": of_server.evidence.as_deref().unwrap_or(message),
                    "found": of_server.trigger.as_deref().unwrap_or_default(),
                )
            },
        ));
        Ok(rows)
    }

    /// One greedy prompt, alone and then many times at once.
    fn copies(&self, server: &mut dyn Decoder, prompt: &[u32]) -> Attempt<Row> {
        let request = |follows_others| Completion {
            ignores_end: true,
            streams: true,
            follows_others,
            ..Completion::cold(Prompt::Ids(prompt.into()), self.tokens, 1)
        };
        let mut ask = |count, are_staggered: bool| {
            let requests = Vec::from_iter((0..count).map(|at| request(are_staggered && at > 0)));
            server.complete(&requests).map_err(reason)
        };
        let (lone, at_once, staggered) =
            (ask(1, false)?, ask(self.copies, false)?, ask(self.copies, true)?);
        let text =
            |reply: &Completed| Vec::from_iter(reply.steps.iter().map(|it| it.token.to_string()));
        let distinct = |replies: &[Completed]| BTreeSet::from_iter(replies.iter().map(text)).len();
        Ok(row!(
            "trial": "copies",
            "texts_at_once": distinct(&at_once),
            "texts_staggered": distinct(&staggered),
            "texts_in_all": distinct(&[lone, at_once, staggered].concat()),
        ))
    }
}

/// A prompt after another that has only its first token in common, and the same one afresh.
fn first_token_shared(server: &mut dyn Decoder, words: &[u32]) -> Attempt<Row> {
    let (mut greatest, mut cached) = (0.0_f64, None);
    // Whether one token fewer changes a sum depends on the length.
    for length in [2, 8, 32, 64] {
        let request = |second: u32| {
            let mut ids = Vec::from_iter(words.iter().copied().cycle().take(length as usize));
            ids[1] = second;
            Completion::cold(Prompt::Ids(ids), 1, TOP_LOGPROBS)
        };
        let (cold, other) = (request(length), request(length + 1));
        let warm = Completion { salt: other.salt, is_warm: true, ..cold.clone() };
        let mut ask =
            |request| server.complete(&[request]).map(|mut it| it.remove(0)).map_err(reason);
        // The cold one comes last, since a server may keep even that.
        let (_, warm, cold) = (ask(other)?, ask(warm)?, ask(cold)?);
        let pairs = cold.steps[0].logprobs.iter().zip(&warm.steps[0].logprobs);
        greatest = pairs.map(|(a, b)| (a.1 - b.1).abs()).fold(greatest, f64::max);
        cached = cached.max(warm.cached_tokens);
    }
    Ok(row!(
        "trial": "first token shared",
        "cached_tokens": cached,
        "logprobs_moved_by": rounded(greatest),
    ))
}
