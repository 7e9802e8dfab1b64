use samebits_protocol::{EngineKind, Failure, Forward};
use samebits_suite::{FuzzPlan, Options, Outcome, Report, Status, fuzz};

use crate::engine::{Engine, HONEST, config_of};

fn fast_against_the_reference(cases: usize, shard: Option<&str>) -> Report {
    let (mut plan, mut options) = (FuzzPlan::default(), Options::default());
    (plan.cases, options.engine) = (cases, EngineKind::Reference);
    options.selection.shard = shard.map(|it| it.parse().unwrap());
    fuzz(&plan, &|| EngineKind::default().decoder(), None, &options, &|_| ()).unwrap()
}

#[test]
fn the_fast_engine_has_the_bits_of_the_reference_in_every_family() {
    let report = fast_against_the_reference(150, None);
    assert_eq!(Vec::from_iter(report.counts), [(Outcome::Pass, 150)]);
    let families = report.cases.iter().map(|it| it.case.why.split(' ').nth(2).unwrap());
    assert_eq!(std::collections::HashSet::<_>::from_iter(families).len(), 16);
}

#[test]
fn shards_share_out_the_same_cases() {
    let cases = |shard| {
        Vec::from_iter(
            fast_against_the_reference(8, shard)
                .cases
                .into_iter()
                .map(|it| (it.case.name, it.case.why)),
        )
    };
    let mut parts = [cases(Some("1/2")), cases(Some("2/2"))].concat();
    parts.sort();
    assert_eq!(parts, cases(None));
}

#[test]
fn it_goes_on_past_a_finding_and_an_honest_engine_gets_none() {
    let run = Engine::with(&["gqa-tiled", "partial-rope-ignored"]).fuzz("phi3", 25);
    assert_eq!(run.report.explanations.len(), 2, "{:?}", run.headlines());
    assert!(run.report.counts[&Outcome::Pass] >= 20, "{:?}", run.report.counts);
    assert_eq!(HONEST.fuzz("phi3", 25).report.status, Status::Holds);
}

#[test]
fn it_learns_what_is_declined_and_stops_asking_for_that() {
    let request = |request: &mut Forward| match config_of(request).head_dim() % 16 {
        0 => Ok(()),
        _ => Err(Failure::Unsupported("the head size must be a multiple of 16".into())),
    };
    let report = Engine { request, ..HONEST }.fuzz("qwen3", 25).report;
    assert_eq!(report.declines, ["a head size that is no multiple of 16"]);
    assert_eq!((report.status, report.counts[&Outcome::Unsupported]), (Status::Holds, 1));
}
