//! The suite as a `cargo test` target.

use std::cell::RefCell;
use std::process::ExitCode;
use std::sync::{Arc, Mutex, PoisonError};

use libtest_mimic::{Arguments, Completion, Failed, Trial};
use samebits_protocol::Decoder;

use crate::run::{Factory, Session, explain};
use crate::selection::LeftOut;
use crate::{Case, CaseResult, Explanation, Options, Outcome, Report, Suite, check};

thread_local! {
    /// Kept from case to case, so that a model is loaded once for each thread.
    static DECODER: RefCell<Option<Box<dyn Decoder>>> = const { RefCell::new(None) };
}

/// Runs every built-in case as a test. Call it from `main` in a test target with `harness = false`.
///
/// Cases that are unsupported, opt-in, or optional and failed show as ignored. So do those that
/// need a download, if `SAMEBITS_OFFLINE` is set. The exit code is that of [`check`] for the cases
/// that ran, so ignoring them all is no pass. `conformance/suite/examples/my_decoder.rs` is a whole
/// example.
pub fn test_main(decoder: impl Fn() -> Box<dyn Decoder> + Send + Sync + 'static) -> ExitCode {
    let suite = match Suite::builtin() {
        Ok(suite) => suite,
        Err(error) => {
            eprintln!("error: {error}");
            return ExitCode::from(2);
        }
    };
    let (arguments, mut options) = (Arguments::from_args(), Options::default());
    (options.selection.offline, options.skip_diagnosis) =
        (std::env::var_os("SAMEBITS_OFFLINE").is_some(), true);
    let why_ignored = |case: &Case| match case.opt_in {
        true => Some(LeftOut::OptIn),
        false => (options.selection.offline && !case.offline).then_some(LeftOut::NeedsDownload),
    };
    let cases = suite.cases();
    let not_yet_run =
        |case| CaseResult::left_out(case, why_ignored(case).unwrap_or(LeftOut::FilteredOut));
    let results = Mutex::new(Vec::from_iter(cases.iter().map(not_yet_run)));
    let shared = Arc::new((suite, decoder, results));
    let trial = |(index, case): (usize, Case)| {
        let (shared, is_ignored) = (Arc::clone(&shared), why_ignored(&case).is_some());
        let name = case.name.clone();
        let test = move || {
            let (result, completion) = run(&shared.0, &shared.1, &case);
            shared.2.lock().unwrap_or_else(PoisonError::into_inner)[index] = result;
            completion
        };
        Trial::ignorable_test(name, test).with_ignored_flag(is_ignored)
    };
    let mut trials = Vec::from_iter(cases.into_iter().enumerate().map(trial));
    // cargo-nextest gives each test a process of its own, so there one more runs them together.
    if std::env::var_os("NEXTEST").is_some() {
        trials.push(Trial::test("verdict", move || {
            let report = check(&shared.0, &shared.1, &options, &|_| ())?;
            if report.holds() { Ok(()) } else { Err(report.summary().into()) }
        }));
        return libtest_mimic::run(&arguments, trials).exit_code();
    }

    let tests = libtest_mimic::run(&arguments, trials);
    let results = std::mem::take(&mut *shared.2.lock().unwrap_or_else(PoisonError::into_inner));
    // With a filter that is meant for another target, no case runs.
    if tests.has_failed() || results.iter().all(|result| result.left_out) {
        return tests.exit_code();
    }
    let hello = shared.1().hello().map_err(|failure| (failure, String::new()));
    let report = Report::new(&shared.0, options.demands(), hello, results, Vec::new());
    eprintln!("{}", report.summary());
    ExitCode::from(report.status as u8)
}

fn run(suite: &Suite, decoder: &Factory, case: &Case) -> (CaseResult, Result<Completion, Failed>) {
    let options = Options::default();
    let mut session = Session::new(suite, &options, DECODER.take().unwrap_or_else(decoder));
    let result = session.run(case);
    let causes = if result.outcome == Outcome::Fail {
        causes(&mut session, decoder, &result)
    } else {
        String::new()
    };
    DECODER.set(Some(session.decoder));
    let CaseResult { message, stderr, .. } = &result;
    let completion = match result.outcome {
        Outcome::Pass => Ok(Completion::Completed),
        Outcome::Unsupported => Ok(Completion::ignored_with(message)),
        Outcome::Fail if case.optional => {
            Ok(Completion::ignored_with(format!("optional: {message}")))
        }
        outcome => Err(format!("{outcome}: {message}\n{causes}{}\n{stderr}", case.why).into()),
    };
    (result, completion)
}

/// What `check` would say of this case alone.
fn causes(session: &mut Session, decoder: &Factory, result: &CaseResult) -> String {
    let (hello, results) = (Ok(session.hello.clone()), vec![result.clone()]);
    let mut report =
        Report::new(session.suite, session.options.demands(), hello, results, Vec::new());
    explain(session, decoder, &mut report, &|_| ());
    let lines = |found: &Explanation| {
        let rows = found
            .smallest
            .iter()
            .flat_map(|it| it.rows())
            .map(|(label, text)| format!("  {label:<9} {text}\n"));
        format!("{}\n  {}\n{}", found.headline(), found.example, String::from_iter(rows))
    };
    report.explanations.iter().map(lines).collect()
}

#[test]
fn a_failed_test_names_its_cause() {
    use samebits_diagnose::mutants::{Mutant, mutated};
    let suite = Suite::builtin().unwrap();
    let case = suite.cases().into_iter().find(|case| case.name == "tiny/gqa/five-tokens/logits");
    let decoder = || mutated(&[Mutant::named("rope-interleaved").unwrap()]);
    let failure = run(&suite, &decoder, &case.unwrap()).1.err().unwrap();
    assert!(failure.message().unwrap().contains("\nrope: "), "{failure:?}");
}
