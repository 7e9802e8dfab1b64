use samebits_protocol::{Answer, EngineKind, Failure, Forward};
use samebits_suite::{FuzzPlan, Options, Outcome, Report, Status, fuzz};
use serde_json::Value;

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
    assert_eq!(std::collections::HashSet::<_>::from_iter(families).len(), 30);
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

/// It skips padding at the end of a chunk, as one real engine does.
fn without_trailing_padding(request: &mut Forward) -> Answer<()> {
    let config = std::fs::read(request.model.join("config.json")).unwrap_or_default();
    let pad = serde_json::from_slice(&config).map_or(None, |it: Value| it["pad_token_id"].as_u64());
    for chunk in request.chunks.iter_mut().filter(|it| it.len() > 1) {
        chunk
            .last_mut()
            .filter(|id| Some(u64::from(**id)) == pad)
            .into_iter()
            .for_each(|id| *id = 5);
    }
    Ok(())
}

#[test]
fn a_special_token_is_a_need_of_its_own_and_shrinking_never_brings_one_in() {
    let engine = Engine { request: without_trailing_padding, ..HONEST };
    let needs = engine.fuzz("llama", 150).smallest().needs_in_words();
    assert!(needs.starts_with("the token that is `pad_token_id`"), "{needs}");

    let with_another = Engine { mutants: &["theta-10000"], ..engine };
    let needs =
        with_another.check(&["stress/rope/", "tiny/mha/*/logits"]).smallest().needs_in_words();
    assert!(needs.contains("`rope_theta`") && !needs.contains("token_id"), "{needs}");
}

#[test]
fn a_family_that_is_declined_gives_its_turns_to_the_others() {
    let request = |it: &mut Forward| match config_of(it).extensions.experts {
        Some(_) => Err(Failure::Unsupported("no experts".into())),
        None => Ok(()),
    };
    let mut plan = FuzzPlan::default();
    (plan.families, plan.cases) = (["mixtral", "granitemoe", "llama"].map(String::from).into(), 12);
    let run = Engine { request, ..HONEST }
        .run(|_| (), |it, options| fuzz(&plan, it, None, options, &|_| ()).unwrap());
    assert!(run.report.holds() && run.report.counts[&Outcome::Unsupported] == 2);
    assert!(
        run.report.declines[0].contains("mixtral") && run.report.declines[0].contains("granitemoe")
    );
}
