//! What each level has, and what a verdict says of how much was checked.

use std::collections::BTreeSet;

use samebits_checkpoint::Checkpoint;
use samebits_decoder::Digest;
use samebits_protocol::{Answer, Capability, Decoder, EngineKind, Failure, Forward, Hello, Record};
use samebits_suite::{Level, Options, Outcome, Report, Status, Suite, check};

/// An exact decoder with nothing but `forward`, which declines some requests.
struct Declining(Box<dyn Decoder>, fn(&Forward) -> bool);

impl Decoder for Declining {
    fn hello(&mut self) -> Answer<Hello> {
        Ok(Hello::new("declining", &[Capability::Forward]))
    }

    fn forward(&mut self, request: &Forward, record: &mut Record) -> Answer<()> {
        match self.1(request) {
            true => Err(Failure::Unsupported("no".into())),
            false => self.0.forward(request, record),
        }
    }
}

fn run(declines: fn(&Forward) -> bool, options: &Options) -> Report {
    let decoder =
        || -> Box<dyn Decoder> { Box::new(Declining(EngineKind::default().decoder(), declines)) };
    check(&Suite::builtin().unwrap(), &decoder, options, &|_| ()).unwrap()
}

#[test]
fn the_first_releases_levels_have_the_cases_that_they_had() {
    let cases = Suite::builtin().unwrap().cases();
    for (level, count, hash) in [
        (Level::Ops, 853, "97923f595fc796e4"),
        (Level::Logits, 55, "39acf8e5fa02a193"),
        (Level::Stages, 110, "56778f31819206ad"),
        (Level::Full, 1200, "cd9e2ef916c1cd29"),
    ] {
        let names = cases.iter().filter(|case| case.levels.contains(&level));
        let names: BTreeSet<String> = names.map(|case| format!("{}\n", case.name)).collect();
        let found = Digest::of(String::from_iter(names.clone()).as_bytes());
        assert_eq!((names.len(), &*format!("{found:.16}")), (count, hash), "{level}");
    }
}

#[test]
#[cfg_attr(not(feature = "hub"), ignore = "needs SmolLM2-135M")]
fn a_decoder_without_biases_reaches_a_level_of_its_own() {
    let has_biases =
        |request: &Forward| Checkpoint::open(&request.model, None).unwrap().config().qkv_bias;
    let summary = run(has_biases, &Options::default()).summary();
    assert!(summary.contains("Levels reached: llama, stress. Not tested: "), "{summary}");
}

#[test]
fn a_decoder_that_declines_long_sequences_loses_only_the_new_level() {
    let mut options = Options::default();
    options.selection.offline = true;
    let report = run(|request| request.chunks.concat().len() > 512, &options);
    assert!(report.holds());
    for level in
        report.levels.iter().filter(|it| [Level::Logits, Level::Stress].contains(&it.level))
    {
        assert_eq!(level.counts.contains_key(&Outcome::Unsupported), level.level == Level::Stress);
    }
}

#[test]
fn a_verdict_counts_what_was_declined() {
    let mut options = Options::default();
    options.selection.filters.push("stress/positions".into());
    let all_but_one = |request: &Forward| request.chunks[0].len() > 129;
    let report = run(all_but_one, &options);
    assert!(report.status == Status::Unchecked && report.untested[0].starts_with("only 1 of 6"));

    options.min_passed = 1;
    let summary = run(all_but_one, &options).summary();
    assert!(summary.starts_with("Holds: 1 of 1 case passed."), "{summary}");
    assert!(summary.contains("it declined 5 cases"), "{summary}");

    options.min_passed = 2;
    let report = run(all_but_one, &options);
    assert!(report.status == Status::Fails && report.summary().contains("at least 2 must pass"));
}
