use samebits_checkpoint::Source;
use samebits_protocol::{Failure, Forward};
use samebits_suite::maintain::expect;
use samebits_suite::{ModelPlan, Selection, Status, Suite};

use crate::engine::{Engine, HONEST, config_of};

/// The models and requests that a run spends on telling whether a failing decoder quantises.
const FOR_QUANTISATION: usize = 3;

#[test]
fn a_fault_is_shrunk_to_its_needs_and_its_block() {
    let table: [(&[&str], _, _, _); 6] = [
        (
            &["rope-gain-missing"],
            "families/yarn/logits",
            "YaRN in `rope_scaling`; at least 2 tokens; q and k",
            "attention's scores",
        ),
        (
            &["step-writes-128"],
            "stress/heads/size-256",
            "a head size of at least 130; a chunk of one token; v and o",
            "attention",
        ),
        (
            &["sees-first-256"],
            "stress/positions/past-256",
            "at least 257 tokens; v and o",
            "attention",
        ),
        (
            &["gqa-tiled"],
            "tiny/gqa/five-tokens/logits",
            "at least 2 KV heads; heads that share a KV head; v and o",
            "attention",
        ),
        (
            &["cache-not-cleared"],
            "stress/state/after-longer",
            "an earlier request to the same process; v and o",
            "attention",
        ),
        (
            &["conv-taps-reversed"],
            "families/lfm2/logits",
            "the recurrent block's weights",
            "the recurrent block in layer 0",
        ),
    ];
    for (mutants, case, needs, block) in table {
        let run = Engine::with(mutants).check(&[case]);
        assert_eq!((&*run.smallest().needs_in_words(), &*run.smallest().block), (needs, block));
        assert_eq!(run.smallest().twins.len(), run.smallest().needs.len());
    }
}

#[test]
fn the_smallest_case_fails_the_faulty_engine_alone_and_keeps_within_the_budget() {
    let (faulty, filters) =
        (Engine::with(&["window-ignored"]), ["extensions/window", "families/gemma"]);
    let (run, plain) = (faulty.check(&filters), HONEST.check(&filters));
    let (smallest, saved) = (run.smallest(), Suite::load(run.saved.path()).unwrap());
    assert!(run.report.explanations[0].cases.len() >= 6 && smallest.chunks.concat().len() <= 4);
    assert_eq!(faulty.check_on(&saved, |it| it.skip_diagnosis = true).report.status, Status::Fails);
    assert_eq!(HONEST.check_on(&saved, |_| ()).report.status, Status::Holds);
    let spent = (
        run.asked.requests - plain.asked.requests - FOR_QUANTISATION,
        run.asked.models.len() - plain.asked.models.len() - FOR_QUANTISATION,
    );
    assert!(spent.0 <= smallest.requests && smallest.requests <= 300, "{spent:?}");
    assert!(
        spent.1 <= smallest.models && smallest.models <= 100 && !smallest.exhausted,
        "{spent:?}"
    );
}

#[test]
fn an_exhausted_budget_says_so() {
    let (faulty, suite) = (Engine::with(&["window-ignored"]), Suite::builtin().unwrap());
    let run = faulty.check_on(&suite, |it| {
        (it.selection.filters, it.budget) = (vec!["families/gemma2/logits".into()], Some(9))
    });
    let [requests, models] =
        [run.asked.requests, run.asked.models.len()].map(|it| it - FOR_QUANTISATION);
    assert!(run.smallest().exhausted && requests <= 1 + 9 && models <= 1 + 3);
}

#[test]
fn two_bugs_are_two_findings_even_in_one_case() {
    let mut headlines = Engine::with(&["gqa-tiled", "gate-up-swapped"])
        .check(&["tiny/gqa/five-tokens/logits"])
        .headlines();
    headlines.sort();
    assert!(
        matches!(&headlines[..], [a, b] if a.contains("KV heads are tiled") && b.contains("swapped")),
        "{headlines:?}"
    );
}

#[test]
fn stages_of_the_wrong_length_take_nothing_from_the_answer() {
    let (faulty, case) = (Engine::with(&["window-ignored"]), ["families/gemma2/"]);
    let [without, with] =
        [false, true].map(|has_stages| Engine { has_stages, ..faulty }.check(&case));
    assert_eq!(
        (with.headlines(), &with.smallest().needs),
        (without.headlines(), &without.smallest().needs)
    );
    assert!(with.smallest().read_back.iter().any(|it| it.topic == "stages"));
}

#[test]
fn two_unrelated_errors_are_two_findings() {
    let request = |request: &mut Forward| match config_of(request) {
        config if config.layers > 1 => Err(Failure::Error("no second layer".into())),
        _ if request.chunks[0].len() > 40 => Err(Failure::Error("the prompt is too long".into())),
        _ => Ok(()),
    };
    let run = Engine { request, ..HONEST }.check(&["stress/chunk/token-9", "stress/rope/theta"]);
    let mut needs = Vec::from_iter(
        run.report.explanations.iter().map(|it| it.smallest.as_ref().unwrap().needs_in_words()),
    );
    needs.sort();
    assert_eq!(needs, ["a chunk of at least 41 tokens", "at least 2 layers"]);
}

fn own_model(name: &str) -> Suite {
    let builtin = Suite::builtin().unwrap();
    let case = builtin.cases().into_iter().find(|it| it.name == name).unwrap();
    let mut suite =
        Suite::for_model(&ModelPlan::new(Source::Folder(builtin.keep_model(&case).unwrap())))
            .unwrap();
    expect(&mut suite, &Selection::default(), &|_| ()).unwrap();
    suite
}

#[test]
fn a_cause_is_given_for_a_users_model_only_if_it_explains_that_model() {
    let (suite, faulty) =
        (own_model("tiny/gqa/five-tokens/logits"), Engine::with(&["rope-interleaved"]));
    let run = faulty.check_on(&suite, |_| ());
    assert!(run.headlines()[0].contains("RoPE is interleaved"), "{:?}", run.headlines());
    assert_eq!(
        Source::Folder(run.smallest().model.clone().unwrap()).open().unwrap().config().layers,
        1
    );

    // Its own files, and no others, get other tokens too.
    let request = |request: &mut Forward| {
        let is_own =
            request.model.file_name().is_some_and(|it| it.to_string_lossy().starts_with("gqa"));
        request.chunks.iter_mut().flatten().for_each(|id| *id ^= u32::from(is_own));
        Ok(())
    };
    let run = Engine { request, ..faulty }.check_on(&suite, |_| ());
    assert!(run.report.explanations.iter().all(|it| it.cause.is_none()), "{:?}", run.headlines());
}

#[test]
fn a_decoder_that_takes_only_the_users_model_has_only_its_request_shrunk() {
    let request = |request: &mut Forward| match request
        .model
        .file_name()
        .unwrap()
        .to_string_lossy()
        .starts_with("gqa")
    {
        true => Ok(()),
        false => Err(Failure::Error("not mine".into())),
    };
    let run = Engine { request, ..Engine::with(&["rope-interleaved"]) }
        .check_on(&own_model("tiny/gqa/five-tokens/logits"), |_| ());
    assert!(
        run.smallest().chunks.concat().len() <= 3 && run.smallest().models <= 2,
        "{:?}",
        run.smallest()
    );
    assert_eq!(run.smallest().block, "forward pass");
}
