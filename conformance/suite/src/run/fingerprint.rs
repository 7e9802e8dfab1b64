//! An engine's constants and choices, read from the probes (`docs/probes.md`).

use samebits_diagnose::{FittedCauses, Reading};
use samebits_protocol::{Capability, Decoder, Hello};
use serde::Serialize;

use super::observe::Script;
use super::session::{Session, Stop};
use super::stages::Observed;
use super::sums;
use crate::report::without_cache;
use crate::{Case, Conclusion, Error, Options, Outcome, Progress, Standing, Status, Suite};

/// Of the JSON form.
const VERSION: u32 = 1;
/// One for each reading of a probe, and a zero.
const FEWEST_LOGPROBS: usize = 20;

/// A topic, the probes that display it, and what their configs ask for. `{}` stands for a constant,
/// which follows. A name that ends in `/` stands for all below it.
type Topic = (&'static str, &'static [&'static str], &'static str, &'static str);

const LINES: [Topic; 15] = [
    ("norm", &["norm/final", "norm/inner"], "RMS, times the gain", ""),
    ("eps", &["norm/final", "norm/inner"], "{}", "4e-5"),
    ("activation", &["activation/curve"], "SiLU", ""),
    ("cache", &["cache/values"], "no narrower than the rest", ""),
    (
        "mask",
        &["mask/chunks", "mask/causal", "mask/long", "mask/blocks"],
        "causal, over 1,104 positions",
        "",
    ),
    ("window", &["mask/window"], "8 positions", ""),
    ("score scale", &["scores/scale"], "1/{}", "8"),
    ("softmax", &["scores/scale", "mask/chunks"], "over the keys alone", ""),
    ("head map", &["heads/map"], "0 0 0 0 1 1 1 1", ""),
    ("RoPE layout", &["rope/near"], "halves", ""),
    ("theta", &["rope/near", "rope/far"], "{}", "50,000"),
    ("positions", &["rope/near", "rope/far"], "one apart", ""),
    ("RoPE scaling", &["rope/scaling"], "llama3, factor {}", "32"),
    ("biases", &["biases/qkv"], "q, k and v", ""),
    (
        "overflow",
        &["overflow/norm", "overflow/activation", "overflow/scores", "overflow/product"],
        "none",
        "",
    ),
];

/// These are left out for a decoder that declares none of their probes.
const LINES_OF_FAMILIES: [Topic; 8] = [
    ("LayerNorm", &["norm/layer"], "centred, with a bias", ""),
    ("GELU", &["activation/gelu", "activation/gelu-tail"], "with tanh", ""),
    ("soft caps", &["scores/caps"], "8 on scores, 0.5 on logits", ""),
    ("multipliers", &["scores/multipliers"], "all four", ""),
    ("sinks", &["scores/sinks"], "one more score", ""),
    ("router", &["router/weights", "router/ties"], "3 of 8, summing to 1", ""),
    ("YaRN", &["rope/yarn", "rope/yarn-bounds"], "factor 4", ""),
    ("blocks", &["blocks/"], "eleven types", ""),
];

/// How a line of a [`Fingerprint`] compares with the config.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Agreement {
    /// Within rounding.
    Agrees,
    /// Beyond rounding.
    Differs,
    /// Its probe could not be run, or another fault hides it.
    Unread,
}

/// One choice of an engine.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Line {
    /// What it is about.
    pub topic: &'static str,
    /// What the probe's config asks for.
    pub asked: String,
    /// What the engine does, or why that is not known.
    pub found: String,
    /// How the two compare.
    pub agreement: Agreement,
}

/// The result of [`fingerprint`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Fingerprint {
    /// Of the JSON form.
    pub version: u32,
    /// It holds if every probe that the decoder declares is within rounding.
    pub status: Status,
    /// What was not tested.
    pub untested: Vec<String>,
    /// The probes on which it crashed, hung or failed.
    pub broken: Vec<String>,
    /// What the decoder declared.
    pub decoder: Hello,
    /// If only the greatest log-probabilities were read, how many.
    pub top_logprobs: Option<usize>,
    /// Its choices.
    pub lines: Vec<Line>,
    /// The significant bits to which the logits of a norm are right.
    pub bits: Option<f64>,
    /// The order in which the last matvec adds, if that could be read.
    pub sums: Option<String>,
}

fn is_among(probes: &[&str], name: &str) -> bool {
    probes.iter().any(|it| name == *it || (it.ends_with('/') && name.starts_with(it)))
}

fn ask(session: &mut Session, case: &Case) -> Result<Observed, Stop> {
    case.needs.iter().try_for_each(|&capability| session.require(capability))?;
    Observed::ask(session, &Script::all_of(session.suite, &case.vector)?.remove(0), &[], true)
}

fn found(reading: Reading, asked: &str, constant: &str) -> (String, Agreement) {
    let causes: Vec<String> = reading.causes.into_iter().map(|cause| cause.description).collect();
    match reading.finer {
        _ if !causes.is_empty() => (causes.join("; "), Agreement::Differs),
        _ if !reading.is_explained => {
            let what = reading.pattern.map_or("wrong".into(), |cause| cause.description);
            (format!("its probe is {what}; no known cause fits"), Agreement::Differs)
        }
        _ if reading.is_hidden => ("rounding or another fault hides it".into(), Agreement::Unread),
        Some(finer) => (format!("{}, within rounding", finer.description), Agreement::Agrees),
        None => (
            asked.replace("{}", reading.measured.as_deref().unwrap_or(constant)),
            Agreement::Agrees,
        ),
    }
}

/// Every probe that needs no extension must be answered, and most lines must be read.
fn standings(
    lines: &[Line],
    stopped: &[(&str, Stop, &Case)],
    hello: &Hello,
) -> impl Iterator<Item = Standing> + use<> {
    let (unread, read): (Vec<_>, Vec<_>) =
        lines.iter().partition(|it| it.agreement == Agreement::Unread);
    let mut all =
        Vec::from_iter(read.iter().map(|it| Standing::judged(it.agreement == Agreement::Agrees)));
    let is_owed = |(_, Stop { outcome, .. }, case): &&(&str, Stop, &Case)| {
        *outcome == Outcome::NotRun || (*outcome == Outcome::Unsupported && case.needs.is_empty())
    };
    let missed = stopped.iter().find(is_owed);
    all.extend(missed.map(|(name, Stop { why, .. }, _)| {
        Standing::Unjudged(format!("the probe {name} was not run ({why:.160})"))
    }));
    let cache = without_cache(hello);
    all.extend(cache.map(|why| Standing::LeftAside(why.into())));
    let topics =
        unread.iter().map(|line| line.topic).filter(|&it| it != "cache" || cache.is_none());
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
    let mut session = Session::new(&suite, options, decoder);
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
    let cases = suite.probes();
    let (mut observed, mut stopped) = (Vec::new(), Vec::new());
    for (done, case) in cases.iter().enumerate() {
        progress(Progress::new(done, cases.len(), &case.name));
        let name = case.name.trim_start_matches("probe/");
        match ask(&mut session, case) {
            Ok(pass) => observed.push((name, pass)),
            Err(stop) => stopped.push((name, stop, case)),
        }
    }
    let passes = observed.iter().map(|(_, pass)| {
        let mut pass = pass.pass()?;
        top_logprobs.map_or(Ok(()), |count| pass.keep_top(count)).map(|()| pass)
    });
    let passes: Result<Vec<_>, _> = passes.collect();
    let passes = passes.map_err(|error| unavailable(&error))?;
    let fitted = FittedCauses::find(&passes).map_err(|error| unavailable(&error))?;

    let read = |topic, probes: &[&str]| {
        let chosen = (0..observed.len()).filter(|&index| is_among(probes, observed[index].0));
        match stopped.iter().filter(|it| is_among(probes, it.0)).min_by_key(|it| it.1.outcome) {
            Some((_, Stop { why, .. }, _)) => Err(why.chars().take(200).collect()),
            None => Ok(fitted.read(topic, &Vec::from_iter(chosen))),
        }
    };
    let line = |(topic, probes, asked, constant): Topic| {
        let (found, agreement) = match read(topic, probes) {
            Ok(reading) => found(reading, asked, constant),
            Err(why) => (why, Agreement::Unread),
        };
        let (found, agreement) = match without_cache(&session.hello) {
            Some(why) if topic == "cache" && agreement == Agreement::Agrees => {
                (why.into(), Agreement::Unread)
            }
            _ => (found, agreement),
        };
        Line { topic, asked: asked.replace("{}", constant), found, agreement }
    };
    let others =
        ["weights", ""].into_iter().flat_map(|topic| fitted.read(topic, &[]).causes).map(|cause| {
            Line {
                topic: "other",
                asked: String::new(),
                found: cause.description,
                agreement: Agreement::Differs,
            }
        });
    let is_declared = |(_, probes, ..): &Topic| {
        let mut own = cases.iter().filter(|case| is_among(probes, &case.name["probe/".len()..]));
        own.any(|case| case.needs.iter().all(|need| session.hello.capabilities.contains(need)))
    };
    let topics = LINES.into_iter().chain(LINES_OF_FAMILIES.into_iter().filter(is_declared));
    let lines: Vec<Line> = topics.map(line).chain(others).collect();
    let bits = read("norm", &["norm/final"]).ok().filter(|it| it.is_explained && !it.is_hidden);
    let went_wrong = stopped.iter().filter(|it| it.1.outcome.went_wrong());
    let mut broken = Vec::from_iter(went_wrong.map(|it| it.2.name.clone()));
    let sums = top_logprobs.map_or_else(|| sums::order_in_head(&mut session), |_| Ok(None));
    broken
        .extend(sums.as_ref().is_err_and(|it| it.outcome.went_wrong()).then(|| sums::PROBE.into()));
    let is_unread = !matches!(sums, Ok(Some(_))) && top_logprobs.or(given).is_none();
    let Conclusion { status, untested } = standings(&lines, &stopped, &session.hello)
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
