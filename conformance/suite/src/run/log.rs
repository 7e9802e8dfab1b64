//! Scoring a whole log, or one shard of it.

use std::io::Read;

use samebits_score::{Log, ReplyResult, Scorer, Summary};
use serde::Serialize;

use crate::{Conclusion, Shard, text};

/// What is said of a log as a whole.
#[derive(Serialize)]
pub struct LogReport {
    version: u32,
    /// Its figures and causes.
    #[serde(flatten)]
    pub summary: Summary,
    /// Its verdict.
    #[serde(flatten)]
    pub conclusion: Conclusion,
}

/// `each` gets every reply as it is judged, and none is kept.
pub fn score_log<E: From<samebits_score::Error>>(
    mut scorer: Scorer,
    log: impl Read,
    shard: Option<Shard>,
    mut each: impl FnMut(ReplyResult) -> Result<(), E>,
) -> Result<LogReport, E> {
    let (mut log, mut rows) = (Log::new(log), 0);
    while let Some(line) = log.next_line()?.filter(|_| !scorer.has_given_up()) {
        if shard.is_none_or(|it| it.has(rows)) {
            scorer.add_line(&line)?.into_iter().try_for_each(&mut each)?;
        }
        rows += 1;
    }
    let summary = scorer.finish()?;
    Ok(LogReport {
        version: 1,
        conclusion: text::score::conclusion(&summary, shard.is_some()),
        summary,
    })
}
