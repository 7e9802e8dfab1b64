//! What `score` says of each reply, and of a log.

use samebits_score::{
    ALLOWED_LEVEL, Cause, Class, ErrorLevel, Mismatch, ReplyResult, SideSummary, Source, Summary,
    Verdict, WorstToken, roughly,
};

use super::{BAD, DIM, GOOD, Lines, NOTE, STRONG, inert, paint, plural, style_of_status};
use crate::{Conclusion, Standing, Status, last_line};

fn replies(count: usize) -> String {
    if count == 1 { "1 reply".into() } else { format!("{count} replies") }
}

fn name(source: Source) -> &'static str {
    match source {
        Source::Engine => "engine",
        Source::Rollout => "rollout engine",
        Source::Trainer => "trainer",
    }
}

/// Such as "2.4 times the noise (2.2 to 2.6)".
pub fn level_in_words(ErrorLevel { likeliest, least, most }: ErrorLevel) -> String {
    match (least > 0.0, most.is_finite()) {
        (true, true) => format!(
            "{} times the noise ({} to {})",
            roughly(likeliest),
            roughly(least),
            roughly(most)
        ),
        (true, false) => format!("at least {} times the noise", roughly(least)),
        (false, true) => format!("at most {} times the noise", roughly(most)),
        (false, false) => "of no known size".into(),
    }
}

/// One line.
pub fn reply(result: &ReplyResult) -> Lines {
    let (style, word) = match result.verdict {
        Verdict::Exact => (GOOD, "exact"),
        Verdict::Rounding => (GOOD, "rounding"),
        Verdict::Inconclusive => (DIM, "too short"),
        Verdict::Unjudged => (NOTE, "not judged"),
        Verdict::BadRow => (NOTE, "bad row"),
        Verdict::Differs => (BAD, "differs"),
    };
    let sides = result.sides.iter().filter_map(|side| {
        let level = side.level.filter(|_| side.verdict != Verdict::Exact).map(level_in_words);
        let words = side.why.clone().or(level)?;
        Some(if side.source == Source::Engine {
            words
        } else {
            format!("{}: {words}", name(side.source))
        })
    });
    let details = match result.verdict {
        _ if result.sides.is_empty() => Vec::from_iter(result.why.clone()),
        _ => [plural(result.tokens, "token")].into_iter().chain(sides).collect(),
    };
    let choice =
        if result.choice > 0 { format!(", choice {}", result.choice) } else { String::new() };
    let mut out = Lines::default();
    out.add(format!(
        "{} line {}{choice}: {}",
        paint(style, format!("{word:10}")),
        result.line,
        inert(&details.join("; "))
    ));
    out
}

/// What confirms a cause.
pub fn cause_in_words(cause: &Cause) -> String {
    let tested = match cause.tried {
        1 => "in the one reply that was tried".into(),
        tried => format!("in {} of the {tried} replies that were tried", cause.lines.len()),
    };
    let effect = match cause.levels {
        None => "that gives the prompt as many tokens as the response counts, which is all that can be tested".into(),
        Some([before, after]) if before.least > after.most => {
            format!("so read, the errors fall from {} to {}", roughly(before.likeliest), level_in_words(after))
        }
        Some(_) => "so read, no token is far off".into(),
    };
    let rest = cause
        .rest
        .iter()
        .map(|rest| format!(". What is left is more than rounding, and as large as from {rest}"));
    format!("{effect}, {tested}{}", String::from_iter(rest))
}

fn worst_token(token: &WorstToken) -> String {
    let WorstToken { line, index, token_id, text, after, ours, .. } = token;
    let what = if text.is_empty() {
        format!("id {token_id}")
    } else {
        format!("{text:?} after {after:?}")
    };
    let values = match token.logged {
        Some(logged) if (logged - ours).abs() < 1e-3 => {
            format!("logged {logged:.7}, ours {ours:.7}")
        }
        Some(logged) => format!("logged {logged:.4}, ours {ours:.4}"),
        None => format!("its logit is {} below the best", roughly(*ours)),
    };
    let size = token
        .times_noise
        .is_finite()
        .then(|| format!("; {} times its noise", roughly(token.times_noise)));
    inert(&format!("line {line}, token {index}, {what}: {values}{}", size.unwrap_or_default()))
}

fn figures(mismatch: &Mismatch) -> String {
    let error = mismatch.multiplicative_error();
    let limit = if error < Mismatch::USUAL_LIMIT { "under" } else { "over" };
    format!(
        "mean exp|difference| {} ({limit} {}); KL {}; mean difference of probabilities {}",
        if error < 1e3 { format!("{error:.4}") } else { roughly(error) },
        Mismatch::USUAL_LIMIT,
        roughly(mismatch.kl()),
        roughly(mismatch.probability_difference()),
    )
}

fn side(out: &mut Lines, side: &SideSummary, summary: &Summary) {
    out.add("");
    let whose = if side.source == Source::Engine { "log" } else { name(side.source) };
    out.add(paint(STRONG, format!("The {whose}, over {}", plural(side.tokens, "token"))));
    let mut row = |label: &str, text: &str| out.add(format!("  {label:10}{text}"));
    for cause in &side.causes {
        row(if cause.is_certain { "Cause" } else { "Nearest" }, &paint(BAD, inert(&cause.text)));
        row("", &cause_in_words(cause));
    }
    if let Some(level) = side.level.filter(|_| side.verdict != Verdict::Exact) {
        row(
            "Errors",
            &format!(
                "{}; {} rounding gives at most {ALLOWED_LEVEL:.2}",
                level_in_words(level),
                summary.precision
            ),
        );
    }
    if let Some((estimate, [bf16, eight, four])) =
        side.estimate.as_ref().zip(summary.simulated_levels.map(|it| it.map(roughly)))
    {
        let or_else = if side.verdict == Verdict::Differs
            && estimate.likeliest > Class::of(summary.precision)
        {
            ", or a fault of that size"
        } else {
            ""
        };
        row("Precision", &format!("{estimate}{or_else}"));
        row(
            "",
            &paint(
                DIM,
                format!(
                    "simulated on this model, bf16 gives {bf16}, 8-bit weights {eight}, and 4-bit weights {four}"
                ),
            ),
        );
    }
    side.mismatch
        .iter()
        .filter(|_| side.verdict != Verdict::Exact)
        .for_each(|it| row("Against us", &format!(" {}", figures(it))));
    for (index, token) in side.worst.iter().enumerate() {
        row(if index == 0 { "Worst" } else { "" }, &worst_token(token));
    }
}

/// The verdict on a log. `is_shard` if only some of its lines were read.
pub fn conclusion(summary: &Summary, is_shard: bool) -> Conclusion {
    let mut all = Vec::new();
    for side in &summary.sides {
        all.extend(match side.verdict {
            Verdict::Exact | Verdict::Rounding => Some(Standing::Held),
            Verdict::Differs => Some(Standing::Failed),
            Verdict::Inconclusive => {
                Some(Standing::Unjudged("the tokens are too few to rule out another model".into()))
            }
            _ => None,
        });
        let possible = side
            .estimate
            .iter()
            .flat_map(|it| &it.possible)
            .filter(|_| side.verdict == Verdict::Rounding);
        let coarser = Vec::from_iter(
            possible.filter(|&&it| it > Class::of(summary.precision)).map(Class::to_string),
        );
        if !coarser.is_empty() {
            all.push(Standing::LeftAside(format!(
                "the tokens are too few to rule out {}",
                coarser.join(" or ")
            )));
        }
    }
    for (verdict, what) in
        [(Verdict::BadRow, "could not be read"), (Verdict::Unjudged, "could not be judged")]
    {
        all.extend(summary.counts.get(&verdict).map(|it| {
            Standing::Unjudged(format!(
                "{} {what}, the first in line {}",
                replies(it.replies),
                it.first_line
            ))
        }));
    }
    all.extend(
        summary
            .gave_up
            .then(|| Standing::Unjudged("the rest of the file, after so many bad rows".into())),
    );
    all.extend((summary.replies() == 0).then(|| Standing::Unjudged("there is no row".into())));
    let unread = format!(
        "{} that follow one which the log does not name",
        plural(summary.unread_tokens, "token")
    );
    all.extend((summary.unread_tokens > 0).then_some(Standing::Unjudged(unread)));
    if all.is_empty() {
        all.push(Standing::Unjudged("no reply has a token to judge".into()));
    }
    all.extend(
        summary
            .unread_keys
            .iter()
            .map(|key| Standing::LeftAside(format!("the lists under `{key}`"))),
    );
    all.extend(summary.other_template.map(|line| {
        Standing::LeftAside(format!(
            "the chat template, though the model's own gives other ids than line {line} has"
        ))
    }));
    all.extend(is_shard.then(|| Standing::LeftAside("the other shards".into())));
    all.into_iter().collect()
}

/// Which of a trainer and a rollout engine is to blame.
fn blame(summary: &Summary) -> Option<String> {
    let [.., rollout, trainer] = &summary.sides[..] else { return None };
    let texts = |side: &SideSummary| Vec::from_iter(side.causes.iter().map(|it| it.text.clone()));
    let on_one_side = |side: &SideSummary| {
        let is_temperature =
            side.causes.iter().any(|it| it.is_certain && it.kinds.contains(&"temperature"));
        if is_temperature { " The temperature is applied on one side only." } else { "" }
    };
    Some(match [rollout, trainer].map(|it| (it.verdict == Verdict::Differs, it)) {
        _ if rollout.source != Source::Rollout => return None,
        [(false, _), (false, _)] => return None,
        [(true, _), (true, _)]
            if !rollout.causes.is_empty() && texts(rollout) == texts(trainer) =>
        {
            "Both sides are off, in the same way.".into()
        }
        [(true, _), (true, _)] => "Both sides are off.".into(),
        [(true, off), (_, other)] | [(_, other), (_, off)] => {
            format!(
                "The {} is off, and the {} is not.{}",
                name(off.source),
                name(other.source),
                on_one_side(off)
            )
        }
    })
}

fn hints(summary: &Summary) -> Vec<&'static str> {
    let causes = || summary.sides.iter().flat_map(|it| &it.causes);
    let has = |kind| causes().any(|it| it.kinds.contains(&kind));
    let differs = summary.sides.iter().any(|it| it.verdict == Verdict::Differs);
    let all = [
        (
            has("temperature") || has("renormalised"),
            "If that is meant, --logprobs and --temperature say what the log-probabilities should be.",
        ),
        (
            differs && summary.taken_as_greedy > 0,
            "Rows with no settings and no log-probabilities are taken to be greedy. If they were sampled, give --temperature.",
        ),
    ];
    all.into_iter().filter_map(|(applies, hint)| applies.then_some(hint)).collect()
}

/// What follows the replies' lines.
pub fn summary(summary: &Summary, conclusion: &Conclusion) -> Lines {
    let mut out = Lines::default();
    for it in summary.sides.iter().filter(|it| it.tokens > 0 || !it.causes.is_empty()) {
        side(&mut out, it, summary);
    }
    if let Some(mismatch) = summary.mismatch.as_ref().filter(|it| it.tokens > 0) {
        out.add("");
        out.add(paint(STRONG, "The trainer against the rollout engine"));
        out.add(format!("  {}", figures(mismatch)));
    }
    out.add("");
    hints(summary).into_iter().for_each(|hint| out.add(hint));

    let (precision, all, differing) =
        (summary.precision, replies(summary.replies()), summary.count(Verdict::Differs));
    let verdict = match conclusion.status {
        Status::Holds if summary.sides.iter().all(|it| it.verdict == Verdict::Exact) => {
            format!("Exact: the log-probabilities of {all} have our bits.")
        }
        Status::Holds => {
            let tokens = summary.sides.iter().map(|it| it.tokens).max().unwrap_or(0);
            format!("Within {precision} rounding: {} in {all}.", plural(tokens, "token"))
        }
        Status::Unchecked => {
            format!("Could not be checked in full: of {all}, none was seen to differ.")
        }
        Status::Fails => {
            let whole = summary.sides.iter().find_map(|it| it.why.as_ref());
            let alone = format!(
                "{differing} of {all} {}",
                if differing == 1 { "differs" } else { "differ" }
            );
            let why = match whole {
                Some(why) if differing == 0 => {
                    format!("no reply differs by itself, but over the whole log {why}")
                }
                _ => alone,
            };
            let blame = blame(summary).map(|it| format!(" {it}")).unwrap_or_default();
            format!("Does not hold, even allowing for {precision} rounding: {why}.{blame}")
        }
    };
    out.add(paint(style_of_status(conclusion.status), last_line(&verdict, &conclusion.untested)));
    out
}
