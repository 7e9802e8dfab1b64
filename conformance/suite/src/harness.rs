//! The suite as a `cargo test` target.

use std::cell::RefCell;
use std::process::ExitCode;
use std::sync::Arc;

use libtest_mimic::{Arguments, Completion, Failed, Trial};
use samebits_protocol::Decoder;

use crate::run::{Factory, Session, explain};
use crate::{Case, CaseResult, Explanation, Options, Outcome, Report, Suite};

thread_local! {
    /// Kept from case to case, so that a model is loaded once for each thread.
    static DECODER: RefCell<Option<Box<dyn Decoder>>> = const { RefCell::new(None) };
}

/// Runs every built-in case as a test. Call it from `main` in a test target with `harness = false`.
///
/// Cases that are unsupported, opt-in, or optional and failed show as ignored. So do those that
/// need a download, if `SAMEBITS_OFFLINE` is set. `conformance/suite/examples/my_decoder.rs` is a
/// whole example.
pub fn test_main(decoder: impl Fn() -> Box<dyn Decoder> + Send + Sync + 'static) -> ExitCode {
    let suite = match Suite::builtin() {
        Ok(suite) => suite,
        Err(error) => {
            eprintln!("error: {error}");
            return ExitCode::from(2);
        }
    };
    let (cases, shared) = (suite.cases(), Arc::new((suite, decoder)));
    let offline = std::env::var_os("SAMEBITS_OFFLINE").is_some();
    let trial = |case: Case| {
        let (shared, ignored) = (Arc::clone(&shared), case.opt_in || (offline && !case.offline));
        Trial::ignorable_test(case.name.clone(), move || run(&shared.0, &shared.1, &case))
            .with_ignored_flag(ignored)
    };
    libtest_mimic::run(&Arguments::from_args(), cases.into_iter().map(trial).collect()).exit_code()
}

fn run(
    suite: &Suite,
    decoder: &dyn Fn() -> Box<dyn Decoder>,
    case: &Case,
) -> Result<Completion, Failed> {
    let options = Options::default();
    let mut session = Session::new(suite, &options, DECODER.take().unwrap_or_else(decoder));
    let result = session.run(case);
    let causes = if result.outcome == Outcome::Fail {
        causes(&mut session, decoder, &result)
    } else {
        String::new()
    };
    DECODER.set(Some(session.decoder));
    match result.outcome {
        Outcome::Pass => Ok(Completion::Completed),
        Outcome::Unsupported => Ok(Completion::ignored_with(result.message)),
        Outcome::Fail if case.optional => {
            Ok(Completion::ignored_with(format!("optional: {}", result.message)))
        }
        outcome => {
            Err(format!("{outcome}: {}\n{causes}{}\n{}", result.message, case.why, result.stderr)
                .into())
        }
    }
}

/// What `check` would say of this case alone.
fn causes(session: &mut Session, decoder: &Factory, result: &CaseResult) -> String {
    let (hello, results) = (Ok(session.hello.clone()), vec![result.clone()]);
    let mut report =
        Report::new(session.suite, session.options.demands(), hello, results, Vec::new());
    explain(session, decoder, &mut report, &|_| ());
    let lines = |found: &Explanation| format!("{}\n  {}\n", found.headline(), found.example);
    report.explanations.iter().map(lines).collect()
}

#[test]
fn a_failed_test_names_its_cause() {
    use samebits_diagnose::mutants::{Mutant, mutated};
    let suite = Suite::builtin().unwrap();
    let case = suite.cases().into_iter().find(|case| case.name == "tiny/gqa/five-tokens/logits");
    let decoder = || mutated(&[Mutant::named("rope-interleaved").unwrap()]);
    let failure = run(&suite, &decoder, &case.unwrap()).err().unwrap();
    assert!(failure.message().unwrap().contains("\nrope: "), "{failure:?}");
}
