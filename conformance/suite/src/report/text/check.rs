//! The report of `check`, for a terminal.

use std::path::PathBuf;

use crate::{
    Case, CaseResult, Explanation, HandshakeFailure, Outcome, Report, Smallest, Status,
    tally_in_words,
};
use samebits_diagnose::Verdict;
use samebits_protocol::Hello;
use samebits_protocol::completion::{ServerAbilities, TokenUse};

use super::{BAD, DIM, GOOD, Lines, NOTE, STRONG, grouped, inert, paint, plural};

/// More of each than this is left to the JSON and HTML reports.
const SHOWN: usize = 6;
const LOG_LINES: usize = 6;

/// How a reader gets back to a case.
pub struct Pointers<'a> {
    /// What stands before a command to rerun, such as `$`.
    pub prompt: &'a str,
    pub rerun: &'a dyn Fn(&str) -> String,
    pub model: &'a dyn Fn(&Case) -> Option<PathBuf>,
    /// The command that runs one case of a folder of vectors, if there can be one.
    pub replay: &'a dyn Fn(&std::path::Path, &str) -> Option<String>,
}

impl Pointers<'_> {
    fn line(&self, command: &str) -> String {
        paint(DIM, format!("  {} {}", self.prompt, inert(command)))
    }

    /// The command that shows a failure again: on its smallest case, if that was kept.
    pub(crate) fn command(&self, found: &Explanation) -> String {
        let vectors = found.smallest.as_ref().and_then(|it| it.vectors.as_ref());
        vectors
            .and_then(|(folder, name)| (self.replay)(folder, name))
            .unwrap_or_else(|| (self.rerun)(&found.cases[0]))
    }
}

pub fn lines(report: &Report, pointers: &Pointers) -> Lines {
    let mut out = Lines::default();
    if let Some(HandshakeFailure { outcome, message, stderr: log, .. }) = &report.handshake_failure
    {
        let who = if report.against.is_some() { "A build" } else { "The decoder" };
        out.add(format!(
            "{} {}",
            paint(BAD, format!("{who} {outcome} in the handshake:")),
            inert(message)
        ));
        stderr(&mut out, log);
        out.add(
            "It must first answer `hello`; see spec/protocol.md, or start from `samebits adapter`.",
        );
    } else if let Some(hello) = &report.decoder {
        let name = |hello: &Hello| inert(&hello.name.chars().take(100).collect::<String>());
        let about = match &hello.server {
            Some(it) if report.is_of_running_server() => shortcomings(it),
            Some(it) => format!(
                "{}; read from its top {} log-probabilities",
                precision_of(hello),
                it.top_logprobs
            ),
            None => precision_of(hello),
        };
        if let Some(a) = &report.against {
            out.add(format!("A: {} {}", paint(STRONG, name(a)), paint(DIM, precision_of(a))));
        }
        let side = if report.against.is_some() { "B: " } else { "" };
        out.add(format!("{side}{} {}", paint(STRONG, name(hello)), paint(DIM, about)));
        quantisation(&mut out, hello);
        causes(&mut out, report, pointers);
        breakdowns(&mut out, report, pointers);
        out.add("");
        if report.is_brief() {
            each_case(&mut out, report);
        } else {
            tiers(&mut out, report);
        }
        witnesses(&mut out, report);
        for (heading, lines) in report.logits_in_words() {
            out.add("");
            out.add(paint(STRONG, heading));
            lines.iter().for_each(|line| out.add(format!("  {line}")));
        }
        notes(&mut out, report);
        report.tokens.iter().for_each(|used| out.add(paint(DIM, tokens_used(used))));
    }
    out.add("");
    let style = if report.holds() { GOOD } else { BAD };
    out.add(format!(
        "{} {}",
        paint(style, report.summary()),
        paint(DIM, format!("({:.1} s)", report.seconds))
    ));
    out
}

/// What a running server lacks that most have.
fn shortcomings(server: &ServerAbilities) -> String {
    match (server.only_chats, server.top_logprobs) {
        (true, 0) => "through chats, without log-probabilities",
        (true, _) => "through chats",
        (false, 0) => "without log-probabilities",
        (false, _) => "",
    }
    .into()
}

fn tokens_used(used: &TokenUse) -> String {
    let TokenUse { prompt, generated, unreported, .. } = used;
    let counted = format!("{prompt} in prompts and {generated} in replies");
    match unreported {
        0 => format!("Used {} tokens: {counted}.", used.total()),
        _ => format!(
            "Used at most {} tokens: {counted}, and up to {unreported} that the server did not count.",
            used.total()
        ),
    }
}

/// A server declares nothing, so its precision is our guess, or the user's.
pub fn precision_of(hello: &Hello) -> String {
    let precision = hello.precision;
    match hello.declared_precision {
        _ if hello.server.is_some() => format!("is taken to compute in {precision}"),
        Some(declared) => format!("declares {declared}, and is held to {precision}"),
        None => format!("declares {precision}"),
    }
}

/// What the decoder rounds to integers, if anything.
pub fn quantisation(out: &mut Lines, hello: &Hello) {
    let (allowed, forbidden) = (hello.quantisation, hello.forbidden_quantisation);
    if !forbidden.is_none() {
        out.add("");
        out.add(paint(BAD, format!("It quantises: {forbidden}")));
        out.add("  This run does not allow for that, so it looked for no other cause. To judge the rest,");
        out.add(
            "  pass --approximate, and declare no more bits than these (docs/quantisation.md).",
        );
    } else if !allowed.is_none() {
        out.add(format!("It quantises: {}", paint(STRONG, allowed)));
    }
}

fn each_case(out: &mut Lines, report: &Report) {
    let shown = || {
        report
            .cases
            .iter()
            .filter(|it| !it.left_out && (it.undeclared.is_none() || report.is_of_running_server()))
    };
    let width = shown().map(|result| result.case.name.len() + 2).max().unwrap_or(0).max(21);
    for result in shown() {
        let style = match result.outcome {
            Outcome::Pass => GOOD,
            outcome if outcome.went_wrong() => BAD,
            _ => NOTE,
        };
        let said = result.of_server.evidence.as_ref().map(|it| format!("  {}", paint(DIM, it)));
        let outcome = paint(style, result.outcome);
        out.add(format!("  {:<width$}{outcome}{}", result.case.name, said.unwrap_or_default()));
    }
}

fn counts<'a>(results: impl IntoIterator<Item = &'a CaseResult>) -> String {
    let show = |(outcome, words): (Outcome, String)| match outcome {
        Outcome::Pass => paint(GOOD, words),
        _ if outcome.went_wrong() => paint(BAD, words),
        _ => words,
    };
    tally_in_words(results).into_iter().map(show).collect::<Vec<_>>().join(", ")
}

fn tiers(out: &mut Lines, report: &Report) {
    let chosen =
        report.cases.iter().filter(|it| !it.left_out && it.outcome != Outcome::Unsupported);
    let mut groups =
        grouped(chosen, |result| (!result.case.optional).then_some(result.case.tier.as_str()));
    groups.sort_by_key(|(tier, _)| tier.is_none());
    for (tier, results) in groups {
        let tier = tier.unwrap_or("optional");
        let excused = results
            .iter()
            .any(|result| result.outcome.went_wrong() && !report.counts_against(result));
        out.add(format!(
            "  {tier:<14} {}{}",
            counts(results),
            if excused { "; counts only with --strict" } else { "" }
        ));
    }
}

fn witnesses(out: &mut Lines, report: &Report) {
    let published =
        |result: &&CaseResult| result.outcome == Outcome::Pass && result.case.clauses[0] == "13.1";
    for result in report.cases.iter().filter(published) {
        if let Some(witness) = result.answer("witness") {
            out.add("");
            out.add(format!(
                "{} is the one that CIS-2 publishes (§13.1):\n  {witness}",
                result.case.name
            ));
        }
    }
}

fn more(out: &mut Lines, count: usize, what: &str) {
    if count > SHOWN {
        out.add("");
        out.add(format!(
            "...and {}; --html and --json have them all.",
            plural(count - SHOWN, &format!("more {what}"))
        ));
    }
}

/// A finding leads with what it needs, and ends with how to see it again.
fn shrunk(out: &mut Lines, found: &Explanation, smallest: &Smallest, report: &Report) {
    let mut rows = smallest.rows();
    rows.extend(
        found
            .notes(&report.cases)
            .into_iter()
            .enumerate()
            .map(|(at, note)| (if at == 0 { "Note" } else { "" }, note)),
    );
    rows.push((
        "Fails",
        format!("{}, such as {}", plural(found.cases.len(), "case"), found.cases[0]),
    ));
    rows.extend(found.origin(report).map(|example| ("", example)));
    rows.extend(smallest.report.iter().map(|path| ("Report", path.display().to_string())));
    for (label, text) in rows {
        out.add(format!("  {} {}", paint(STRONG, format!("{label:<9}")), inert(&text)));
    }
    stderr(out, &smallest.stderr);
}

fn diagnosed(out: &mut Lines, found: &Explanation, report: &Report, pointers: &Pointers) {
    let verdict = found.verdict.filter(|_| found.cause.is_some()).map(|verdict| match verdict {
        Verdict::Wrong => ", some beyond rounding",
        _ => ", all within rounding",
    });
    out.add(format!("  {}{}", plural(found.cases.len(), "case"), verdict.unwrap_or_default()));
    out.add(format!("  {}", inert(&found.example)));
    found.notes(&report.cases).iter().for_each(|note| out.add(format!("  {}", inert(note))));
    let Some(case) = found.first_case(&report.cases) else { return };
    out.add(format!("  The example is {}. {}", case.name, inert(&case.why)));
    let result = report.cases.iter().find(|result| result.case.name == case.name);
    let unanswered = result
        .filter(|it| it.differences.iter().any(|it| it.aspect == crate::report::Aspect::Existence));
    unanswered.into_iter().for_each(|result| stderr(out, &result.stderr));
    if let Some(folder) = (pointers.model)(case) {
        out.add(paint(DIM, format!("  Its model: {}", inert(&folder.display().to_string()))));
    }
}

/// A reference's families have a finding for each key, so each gets a line.
fn other_findings(out: &mut Lines, rest: &[Explanation]) {
    let shrunk = rest.iter().filter_map(|it| Some((it, it.smallest.as_ref()?)));
    for (reach, all) in grouped(shrunk, |it| it.1.reach) {
        out.add("");
        let by = reach.map(|it| format!(", met by {}", it.in_words())).unwrap_or_default();
        out.add(paint(STRONG, format!("More findings{by} (--html and --json have them in full)")));
        for (found, smallest) in all {
            let what = match &found.cause {
                Some(cause) => cause.to_string(),
                None => format!("{}; it needs {}", found.headline(), smallest.needs_in_words()),
            };
            out.add(format!("  {:<18} {:.160}", inert(&smallest.family), inert(&what)));
        }
    }
}

fn causes(out: &mut Lines, report: &Report, pointers: &Pointers) {
    for found in report.explanations.iter().take(SHOWN) {
        let is_mild = found.verdict == Some(Verdict::RoundingOnly) || found.undiagnosed;
        out.add("");
        out.add(paint(if is_mild { NOTE } else { BAD }, inert(&found.headline())));
        match &found.smallest {
            Some(smallest) => shrunk(out, found, smallest, report),
            None => diagnosed(out, found, report, pointers),
        }
        out.add(pointers.line(&pointers.command(found)));
    }
    match report.reference.is_some() && report.explanations.len() > SHOWN {
        true => other_findings(out, &report.explanations[SHOWN..]),
        false => more(out, report.explanations.len(), "cause"),
    }
    let is_unknown = |found: &Explanation| found.cause.is_none() && found.is_of_whole_pass;
    let has_no_stages =
        report.decoder.iter().all(|hello| hello.stages.is_empty() && hello.server.is_none());
    let differs_in_logits = report.against.is_some()
        && report.cases.iter().any(|it| it.logits.is_some() && it.outcome.went_wrong());
    if has_no_stages
        && report.reference.is_none()
        && (differs_in_logits || report.explanations.iter().any(is_unknown))
    {
        out.add("");
        out.add("Stages would show which op differs. Declare some (docs/checking.md).");
    }
}

/// What has no explanation: crashes and the like, and failures in a run without the diagnosis.
fn breakdowns(out: &mut Lines, report: &Report, pointers: &Pointers) {
    let explained = |result: &CaseResult| {
        report.explanations.iter().any(|found| found.cases.contains(&result.case.name))
    };
    let quantises = report.decoder.iter().any(|it| !it.forbidden_quantisation.is_none());
    let is_shown = |it: &&CaseResult| !explained(it) && (it.is_unanswered || !quantises);
    let rest = report.cases.iter().filter(|result| report.counts_against(result)).filter(is_shown);
    // Numbers differ from case to case, and a log's last line tells one crash from another.
    let reason = |it: &CaseResult| match it.is_unanswered {
        true => format!("{} {}", it.message, it.stderr.lines().last().unwrap_or_default())
            .replace(|it: char| it.is_ascii_digit(), ""),
        false => it.case.tier.clone(),
    };
    let groups = grouped(rest, |result| (result.outcome, reason(result)));
    for ((outcome, _), results) in groups.iter().take(SHOWN) {
        let (first, others) = (results[0], results.len() - 1);
        let others = if others > 0 {
            let how = if first.is_unanswered { "in the same way" } else { "of its tier" };
            format!(", as did {} {how}", plural(others, "more case"))
        } else {
            String::new()
        };
        out.add("");
        out.add(format!("{}{others}", paint(BAD, format!("{} {outcome}", first.case.name))));
        out.add(format!("  {}", inert(&first.message)));
        stderr(out, &first.stderr);
        out.add(pointers.line(&(pointers.rerun)(&first.case.name)));
    }
    more(out, groups.len(), "group");
}

fn stderr(out: &mut Lines, log: &str) {
    let lines: Vec<&str> = log.lines().collect();
    for line in &lines[lines.len().saturating_sub(LOG_LINES)..] {
        out.add(format!(
            "  {} {}",
            paint(DIM, "stderr |"),
            inert(&line.chars().take(200).collect::<String>())
        ));
    }
}

/// What an approximate run could not tell, and how narrowly the rest passed.
fn margins(report: &Report) -> impl Iterator<Item = String> {
    let noisy: Vec<&CaseResult> = report.cases.iter().filter(|result| result.too_noisy).collect();
    let noisy = noisy.first().map(|first| {
        let (cases, name) = (plural(noisy.len(), "case"), &first.case.name);
        format!("Too noisy to tell: {cases}. In {name}, {}", first.message)
    });
    let passed = report.cases.iter().filter(|result| result.outcome == Outcome::Pass);
    let shares = passed.filter_map(|result| Some((result.share_of_bound?, &result.case.name)));
    let nearest = shares.filter(|&(share, _)| share > 0.0).max_by(|a, b| a.0.total_cmp(&b.0));
    let nearest =
        nearest.map(|(share, name)| format!("Narrowest pass: {name}, at {share:.2} of its bound"));
    let hidden = report.cases.iter().filter(|result| result.outcome == Outcome::Pass);
    let hidden = hidden.filter_map(|result| Some((result.hidden_by_q8?, &result.case.name)));
    let hidden = hidden.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(share, name)| {
        format!(
            "8-bit activations hide small faults: in {name}, any that moves the logits by less than \
             {:.0}% of their spread. Only the models that are not quantised can show those",
            100.0 * share
        )
    });
    let passed = report.cases.iter().filter(|result| result.outcome == Outcome::Pass);
    let mut shares = Vec::from_iter(passed.filter_map(|result| result.hidden_by_quantisation));
    shares.sort_by(f64::total_cmp);
    let typical = shares.get(shares.len() / 2).map(|share| {
        format!(
            "In a typical case, its quantisation hides a fault that moves the logits by less than \
             {:.1}% of their spread",
            100.0 * share
        )
    });
    noisy.into_iter().chain(hidden).chain(typical).chain(nearest.filter(|_| report.holds()))
}

fn notes(out: &mut Lines, report: &Report) {
    let mut notes = Vec::new();
    let reasons = |test: fn(&CaseResult) -> bool| {
        grouped(report.cases.iter().filter(|result| test(result)), |result| &result.message)
    };
    let unsupported = reasons(|result| result.outcome == Outcome::Unsupported);
    let (undeclared, declined): (Vec<_>, Vec<_>) =
        unsupported.iter().partition(|(_, results)| results[0].undeclared.is_some());
    notes.extend(
        report
            .declines
            .iter()
            .take(SHOWN)
            .map(|it| format!("It declines, and was no longer asked for: {}", inert(it))),
    );
    for (why, results) in declined.iter().take(if report.declines.is_empty() { SHOWN } else { 0 }) {
        notes.push(format!(
            "Declined, {} from {}: {}",
            results.len(),
            results[0].case.name,
            inert(why)
        ));
    }
    if !undeclared.is_empty() {
        let names: Vec<String> = undeclared
            .iter()
            .flat_map(|(_, results)| &results[0].undeclared)
            .map(|what| what.replace('`', ""))
            .collect();
        let is_server = report.decoder.iter().any(|hello| hello.server.is_some());
        let lacking = if is_server { "Cannot be asked of this server" } else { "Not declared" };
        notes.push(format!("{lacking}: {}", names.join(", ")));
    }
    for (family, keys) in report.changed_keys.iter().filter(|_| report.changed_keys.len() <= SHOWN)
    {
        let keys = Vec::from_iter(keys.iter().map(String::as_str)).join(", ");
        notes.extend(
            (!keys.is_empty())
                .then(|| format!("Keys changed in {}: {}", inert(family), inert(&keys))),
        );
    }
    for (why, families) in grouped(report.unmade.iter(), |it| it.1) {
        let names = Vec::from_iter(families.iter().map(|it| it.0.as_str())).join(", ");
        notes.push(format!("No small model of {}: {}", inert(&names), inert(why)));
    }
    let ignored = report.decoder.iter().flat_map(|hello| &hello.ignored);
    notes.extend(
        ignored.map(|name| format!("{} {}", paint(NOTE, "Unknown, and ignored:"), inert(name))),
    );
    for (why, results) in reasons(CaseResult::could_not_be_run).iter().take(SHOWN) {
        notes.push(format!(
            "{}, {} from {}: {}",
            paint(BAD, "Not run"),
            results.len(),
            results[0].case.name,
            inert(why)
        ));
    }
    notes.extend(margins(report));
    let left_out: Vec<String> = reasons(|result| result.left_out)
        .iter()
        .map(|(why, results)| format!("{} ({why})", results.len()))
        .collect();
    if !left_out.is_empty() {
        notes.push(format!("Left out: {}", left_out.join(", ")));
    }
    let stale = &report.stale_known_failures;
    notes.extend(
        stale
            .iter()
            .take(SHOWN)
            .map(|entry| format!("{} {}", paint(BAD, "Known failures,"), inert(entry))),
    );
    if !stale.is_empty() {
        notes.push(format!(
            "Out of date: {} of the list's entries. Remove them, or use --write-known-failures.",
            stale.len()
        ));
    }
    for level in report.levels.iter().filter(|level| report.status_of(level) != Status::Holds) {
        let counts = match level.missing {
            0 => counts(report.cases_of(level.level)),
            missing => format!(
                "these vectors lack {} of it. To guard your own, use --min-passed",
                plural(missing, "case")
            ),
        };
        notes.push(format!("Required level {}: {counts}", paint(STRONG, level.level)));
    }
    if !notes.is_empty() {
        out.add("");
        notes.iter().for_each(|note| out.add(note));
    }
}
