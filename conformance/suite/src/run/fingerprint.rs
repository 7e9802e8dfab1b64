//! An engine's constants and choices, read from the probes (`docs/probes.md`).

use indexmap::IndexSet;
use samebits_diagnose::{FittedCauses, Reading};
use samebits_protocol::{Capability, Decoder, Hello, Quantisation};

use super::observe::Script;
use super::session::{Session, Stop};
use super::stages::Observed;
use super::sums;
use crate::report::{Agreement, Fingerprint, Line, without_cache};
use crate::vectors::probe::READINGS;
use crate::{Case, Conclusion, Error, Options, Outcome, Progress, Standing, Suite};

/// Of the JSON form.
const VERSION: u32 = 1;
/// One for each reading of a probe, and a zero.
const FEWEST_LOGPROBS: usize = READINGS + 1;
/// The topic that an engine without a cache cannot show.
const CACHE: &str = "cache";

fn ask(session: &mut Session, case: &Case) -> Result<Observed, Stop> {
    case.needs.iter().try_for_each(|&capability| session.require(capability))?;
    let ask = |session: &mut Session, case: &Case| {
        Observed::ask(session, &Script::all_of(session.suite, &case.vector)?.remove(0), &[], true)
    };
    let is_declined =
        |it: &Result<_, Stop>| it.as_ref().is_err_and(|it| it.outcome == Outcome::Unsupported);
    session
        .attempt_fitted(case, ask, is_declined)
        .unwrap_or_else(|| Err(Stop::new(Outcome::Unsupported, "it quantises these blocks again")))
}

/// What a config asks for, in which a constant stands between `<` and `>`. One that was `measured`
/// takes its place.
fn with_constant(asked: &str, measured: Option<&str>) -> String {
    let parts = asked.split(['<', '>']).enumerate();
    parts.map(|(index, part)| measured.filter(|_| index == 1).unwrap_or(part)).collect()
}

fn found(reading: Reading, asked: &str) -> (String, Agreement) {
    let causes: Vec<String> = reading.causes.into_iter().map(|cause| cause.description).collect();
    match reading.finer {
        _ if !causes.is_empty() => (causes.join("; "), Agreement::Differs),
        _ if !reading.is_explained => {
            let unknown =
                "its logits are wrong, and no known cause fits; `samebits check` shrinks that";
            (reading.narrower.map_or(unknown.into(), |cause| cause.description), Agreement::Differs)
        }
        _ if reading.is_hidden => ("rounding or another fault hides it".into(), Agreement::Unread),
        Some(finer) => (format!("{}, within rounding", finer.description), Agreement::Agrees),
        None => (with_constant(asked, reading.measured.as_deref()), Agreement::Agrees),
    }
}

/// Every probe that needs no extension must be answered, and most lines must be read.
fn standings(
    lines: &[Line],
    stopped: &[(Stop, &Case)],
    hello: &Hello,
) -> impl Iterator<Item = Standing> + use<> {
    let (unread, read): (Vec<_>, Vec<_>) =
        lines.iter().partition(|it| it.agreement == Agreement::Unread);
    let mut all =
        Vec::from_iter(read.iter().map(|it| Standing::judged(it.agreement == Agreement::Agrees)));
    let is_owed = |(Stop { outcome, .. }, case): &&(Stop, &Case)| {
        *outcome == Outcome::NotRun || (*outcome == Outcome::Unsupported && case.needs.is_empty())
    };
    let missed = stopped.iter().find(is_owed);
    all.extend(missed.map(|(Stop { why, .. }, Case { name, .. })| {
        Standing::Unjudged(format!("{name} was not run ({why:.160})"))
    }));
    let cache = without_cache(hello);
    all.extend(cache.map(|why| Standing::LeftAside(why.into())));
    let topics =
        unread.iter().map(|line| &*line.topic).filter(|&it| it != CACHE || cache.is_none());
    let topics = Vec::from_iter(topics).join(", ");
    let standing = if unread.len() > read.len() { Standing::Unjudged } else { Standing::LeftAside };
    all.extend((!topics.is_empty()).then(|| standing(format!("nothing was read of {topics}"))));
    all.into_iter()
}

/// Reads a decoder's fingerprint from its logits or, with `top_logprobs`, from no more than a server
/// would give of them.
pub fn fingerprint(
    decoder: Box<dyn Decoder>,
    options: &Options,
    top_logprobs: Option<usize>,
    progress: &dyn Fn(Progress),
) -> Result<Fingerprint, Error> {
    let (suite, unavailable) =
        (Suite::builtin()?, |why: &dyn ToString| Error::Unavailable(why.to_string()));
    let options = Options { approximate: true, ..options.clone() };
    let mut session = Session::new(&suite, &options, decoder);
    let greeted =
        session.greet().map_err(Stop::from).and_then(|_| session.require(Capability::Forward));
    let with_log = |session: &mut Session, why| format!("{why}\n{}", session.decoder.take_log());
    greeted.map_err(|Stop { why, .. }| unavailable(&with_log(&mut session, why).trim_end()))?;

    let given = session.hello.server.as_ref().map(|server| server.top_logprobs);
    if let Some(count @ ..FEWEST_LOGPROBS) = given {
        let why = format!(
            "the server gives {count} log-probabilities, and the probes need {FEWEST_LOGPROBS}"
        );
        return Err(unavailable(&why));
    }
    if top_logprobs.is_none() {
        session.recognise_quantisation();
    }
    let cases = suite.probes();
    let (mut observed, mut stopped) = (Vec::new(), Vec::new());
    for (done, case) in cases.iter().enumerate() {
        progress(Progress::new(done, cases.len(), &case.name));
        match ask(&mut session, case) {
            Ok(pass) => observed.push((case, pass)),
            Err(stop) => stopped.push((stop, case)),
        }
    }
    let passes = observed.iter().map(|(_, pass)| {
        let mut pass = pass.pass()?;
        top_logprobs.map_or(Ok(()), |count| pass.keep_top(count)).map(|()| pass)
    });
    let passes: Result<Vec<_>, _> = passes.collect();
    let passes = passes.map_err(|error| unavailable(&error))?;
    let fitted = FittedCauses::find(&passes).map_err(|error| unavailable(&error))?;

    let line = |topic: &String| {
        let shows = |case: &Case| case.vector.shows.contains_key(topic);
        let asked =
            cases.iter().find_map(|it| it.vector.shows.get(topic)?.as_deref()).unwrap_or("");
        let chosen = Vec::from_iter((0..observed.len()).filter(|&index| shows(observed[index].0)));
        let stop =
            stopped.iter().filter(|it| shows(it.1)).map(|it| &it.0).min_by_key(|it| it.outcome);
        let (found, agreement) = match stop {
            Some(Stop { why, .. }) => (why.chars().take(200).collect(), Agreement::Unread),
            None => {
                let mut reading = fitted.read(topic, &chosen);
                // Quantising moves equal values alike, which some other function may fit by chance.
                reading.finer.take_if(|_| !session.hello.quantisation.is_none());
                found(reading, asked)
            }
        };
        let mut cache = Quantisation::NONE;
        cache.cache = session.hello.quantisation.cache;
        let (found, agreement) = match without_cache(&session.hello) {
            _ if topic != CACHE || agreement != Agreement::Agrees => (found, agreement),
            Some(why) => (why.into(), Agreement::Unread),
            None if cache.is_none() => (found, agreement),
            None => (cache.to_string(), agreement),
        };
        let breakdown = stop.map(|it| it.outcome).filter(|it| it.went_wrong());
        Line {
            topic: topic.clone(),
            asked: with_constant(asked, None),
            found,
            agreement,
            breakdown,
        }
    };
    let is_due = |case: &&Case| {
        !case.vector.shows_if_declared
            || case.needs.iter().all(|it| session.hello.capabilities.contains(it))
    };
    // Each topic comes where its last probe does.
    let topics = IndexSet::<_>::from_iter(
        cases.iter().filter(is_due).flat_map(|it| it.vector.shows.keys()).rev(),
    );
    let others =
        fitted.causes_outside(&Vec::from_iter(topics.iter().map(|it| it.as_str()))).map(|cause| {
            Line {
                topic: "other".into(),
                asked: String::new(),
                found: cause.description,
                agreement: Agreement::Differs,
                breakdown: None,
            }
        });
    let lines: Vec<Line> = topics.iter().rev().copied().map(line).chain(others).collect();
    // The first probe shows a norm alone.
    let first = observed.first().filter(|it| it.0.name == cases[0].name).zip(topics.last());
    let bits = first
        .map(|(_, topic)| fitted.read(topic, &[0]))
        .filter(|it| it.is_explained && !it.is_hidden);
    let went_wrong = stopped.iter().filter(|it| it.0.outcome.went_wrong());
    let mut broken = Vec::from_iter(went_wrong.map(|it| it.1.name.clone()));
    let sums = top_logprobs.map_or_else(|| sums::order_in_head(&mut session), |_| Ok(None));
    broken
        .extend(sums.as_ref().is_err_and(|it| it.outcome.went_wrong()).then(|| sums::PROBE.into()));
    let is_unread = !matches!(sums, Ok(Some(_))) && top_logprobs.or(given).is_none();
    let Conclusion { status, untested } = standings(&lines, &stopped, &session.hello)
        .chain((!session.hello.forbidden_quantisation.is_none()).then_some(Standing::Failed))
        .chain(broken.first().map(|_| Standing::Failed))
        .chain(is_unread.then(|| Standing::LeftAside("the order of sums could not be read".into())))
        .collect();
    Ok(Fingerprint {
        version: VERSION,
        status,
        untested,
        broken,
        decoder: session.hello.clone(),
        top_logprobs: top_logprobs.into_iter().chain(given).min(),
        bits: bits.map(|reading| reading.bits.round()),
        sums: sums.ok().flatten().map(|order| order.to_string()),
        lines,
    })
}
