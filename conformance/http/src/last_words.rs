//! Telling from its log whether a server that did not load a model has declined it, or crashed.

use samebits_protocol::Failure;

/// What mlx-lm's server dies of when its cache has all of a prompt.
pub const WHOLE_PROMPT_CACHED: &str = "has an empty prompt";

/// vLLM's CPU back end refuses a size of heads only at the first request, and then stops.
const LATE_REFUSAL: &str = "Unsupported CPU attention configuration";

const TRACEBACK: &str = "Traceback (most recent call last)";
const PYTHON_REFUSALS: [&str; 3] = ["ValueError", "NotImplementedError", "ValidationError"];
/// How a dataclass refuses a config that leaves out a key.
const MISSING_KEY: &str = "required positional argument";
/// A server that runs its model in another process outlives these.
const CRASHES: [&str; 5] =
    ["GGML_ASSERT", "SIGSEGV", "SIGABRT", "signal: ", "panic: runtime error"];

/// Python exits with 1 on any exception, so only its type tells a bug from a refusal.
fn ends_in_python_bug(log: &str) -> bool {
    let raises = |name: &&str| {
        log.lines().any(|line| line.ends_with(name) || line.contains(&format!("{name}:")))
    };
    log.contains(TRACEBACK) && !PYTHON_REFUSALS.iter().any(raises) && !log.contains(MISSING_KEY)
}

/// For a request that makes a server load a model: an error in reply declines that model.
pub fn declining(failure: Failure) -> Failure {
    match failure {
        Failure::Refused(why) | Failure::Error(why) => Failure::Unsupported(why),
        other => other,
    }
}

/// The words with which a server has declined a model that it had loaded, if it has.
pub fn late_refusal(log: &str) -> Option<Failure> {
    let words = log[log.find(LATE_REFUSAL)?..].split(['\n', '\'']).next()?;
    Some(Failure::Unsupported(format!("the server stopped at its first request: {}", words.trim())))
}

/// `failure` with the most telling line of `log`, as a crash if the log shows one.
pub fn explain(failure: &Failure, log: &str) -> Failure {
    let crash = log.lines().find(|line| CRASHES.iter().any(|mark| line.contains(mark)));
    let is_telling =
        |line: &&str| ["error", "assert"].iter().any(|it| line.to_lowercase().contains(it));
    // A worker's exception comes before those that it causes, and its traceback may say "ERROR" too.
    // A warning before the first traceback may name an exception that was never raised.
    let exception = || log[log.find(TRACEBACK)?..].lines().find(|line| line.contains("Error: "));
    let words = crash.or_else(exception).or_else(|| log.lines().find(is_telling));
    let words = words.or(log.lines().last()).unwrap_or_default();
    let why = format!("{failure}: {words}");
    match matches!(failure, Failure::Crashed(_)) || crash.is_some() || ends_in_python_bug(log) {
        true => Failure::Crashed(why),
        false => Failure::Unsupported(why),
    }
}

#[test]
fn the_exception_that_was_raised_is_the_reason() {
    let log = format!(
        "WARNING it may cause `OSError: 24`\n{TRACEBACK}:\nKeyError: 'beta'\nRuntimeError: no core"
    );
    let failure = explain(&Failure::Unsupported("it ended".into()), &log);
    assert!(matches!(failure, Failure::Crashed(why) if why == "it ended: KeyError: 'beta'"));
}
