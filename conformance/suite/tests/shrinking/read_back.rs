//! Faults that are in no list of causes.

use samebits_checkpoint::Checkpoint;
use samebits_decoder::ops::Matrix;
use samebits_decoder::{Engine as _, Model, Node, Op, Reference, Spec, Stage, Tensor};
use samebits_diagnose::read_back::{Sample, as_if};
use samebits_suite::Suite;

use crate::engine::{Engine, HONEST, config_of};

fn read_back(engine: Engine, case: &str, topic: &str) -> (String, String) {
    let run = engine.check(&[case]);
    let found = run.smallest().read_back.iter().find(|it| it.topic == topic);
    found
        .map(|it| (it.found.clone(), it.expected.clone()))
        .unwrap_or_else(|| panic!("{:#?}", run.report.explanations))
}

fn loading(change: fn(&mut Model)) -> Engine {
    Engine { load: Some(change), ..HONEST }
}

/// Replaces the first matrix of each node that `is_picked`.
fn rewrite(model: &mut Model, is_picked: fn(&Node) -> bool, values: fn(&Matrix) -> Vec<f32>) {
    let (_, nodes, tensors) = model.parts_mut();
    for id in nodes.iter().filter(|it| is_picked(it)).map(|it| it.weights[0].id) {
        let Tensor::Matrix(old) = &tensors[id] else { unreachable!() };
        tensors[id] = Tensor::Matrix(Matrix::from_f32(old.cols(), values(old)).unwrap());
    }
}

#[test]
fn which_weights_were_used() {
    // The rows of v are dealt out into four groups.
    fn dealt(old: &Matrix) -> Vec<f32> {
        let rows = (0..4).flat_map(|first| (first..old.rows()).step_by(4));
        rows.flat_map(|row| old.row(&Spec, row)).collect()
    }
    let engine = loading(|model| rewrite(model, |it| it.stage == Stage::VProj, dealt));
    let (found, _) = read_back(engine, "tiny/gqa/five-tokens/logits", "weights");
    assert_eq!(found, "it computes as if rows 0, 1, 2, 3, … of `v_proj` were rows 0, 4, 8, 12, …");
}

#[test]
fn which_keys_were_seen() {
    let read = read_back(
        Engine::with(&["chunk-stays-in-block"]),
        "stress/state/chunk-across-blocks",
        "keys",
    );
    assert_eq!(read, ("position 16 sees 0 to 15".into(), "it sees 0 to 16".into()));
}

#[test]
fn at_which_positions() {
    let read =
        read_back(Engine::with(&["rope-backwards"]), "tiny/gqa/five-tokens/logits", "positions");
    let found = "position 1 meets the key of position 0 as if they were -1 apart";
    assert_eq!(read, (found.into(), "they are 1 apart".into()));
}

#[test]
fn which_terms_counted() {
    // The token before this one counts half.
    fn halved(old: &Matrix) -> Vec<f32> {
        let of_row = |row| {
            let mut taps = old.row(&Spec, row);
            taps[old.cols() - 2] /= 2.0;
            taps
        };
        (0..old.rows()).flat_map(of_row).collect()
    }
    let engine = loading(|model| rewrite(model, |it| matches!(it.op, Op::ShortConv(_)), halved));
    let read = read_back(engine, "families/lfm2/logits", "terms");
    assert!(
        read.0.contains("tap 1 on position 0 counts 0.5") && read.1.ends_with("counts 1"),
        "{read:?}"
    );
}

#[test]
fn which_key_of_the_config_was_misread() {
    let engine = loading(|model| {
        for node in model.parts_mut().1 {
            if let Op::ClampedGlu(glu) = &mut node.op {
                glu.limit = 2.0 * glu.limit.min(3.0);
            }
        }
    });
    let read = read_back(engine, "families/gpt-oss/logits", "config");
    assert_eq!(
        read,
        ("it computes as if `swiglu_limit` were 2".into(), "`swiglu_limit` is 1.0".into())
    );
}

#[test]
fn where_large_values_overflow() {
    let (found, _) =
        read_back(Engine::with(&["residual-f16"]), "stress/magnitude/past-f16", "values");
    assert!(
        found.starts_with("its logits are not finite where `embed` reaches")
            && found.ends_with("past f16's range"),
        "{found}"
    );
}

#[test]
fn which_experts_stood_in_for_the_chosen_ones() {
    // Each expert gets the next one's row of the router.
    fn shifted(old: &Matrix) -> Vec<f32> {
        (0..old.rows()).flat_map(|row| old.row(&Spec, (row + 1) % old.rows())).collect()
    }
    let engine = loading(|model| rewrite(model, |it| it.stage == Stage::Router, shifted));
    let run = engine.check(&["families/mixtral/logits"]);
    let found = &run.smallest().read_back[0].found;
    assert!(
        found.starts_with("it computes as if expert ") && found.contains(" counts 0,"),
        "{found}"
    );
}

#[test]
fn which_bits_of_an_id_were_kept() {
    let engine = Engine {
        request: |request| {
            request.chunks.iter_mut().flatten().for_each(|id| *id &= 0xffff);
            Ok(())
        },
        ..HONEST
    };
    let run = engine.check(&["stress/ids/past-65535"]);
    assert_eq!(run.smallest().chunks, [[65536]]);
    assert!(run.headlines()[0].ends_with("as if token ids kept only their low 16 bits"));
}

#[test]
fn which_tokens_the_logits_depend_on() {
    // From the fourth token on, each id is mixed with the first.
    let engine = Engine {
        request: |request| {
            let (first, vocab) = (request.chunks[0][0], config_of(request).vocab as u32);
            let later = request.chunks.iter_mut().flatten().skip(3);
            later.for_each(|id| *id = (*id + 7 * first) % vocab);
            Ok(())
        },
        ..HONEST
    };
    let run = engine.check(&["tiny/gqa/five-tokens/logits"]);
    let all = Vec::from_iter(run.smallest().read_back.iter().map(|it| &*it.found));
    assert!(all.contains(&"the logits of position 3 change with the tokens at 0"), "{all:?}");
}

#[test]
fn logits_that_are_all_zero_fit_no_change() {
    let suite = Suite::builtin().unwrap();
    let case = suite.cases().into_iter().find(|it| it.name == "tiny/gqa/one-token/logits").unwrap();
    let (model, _) =
        Checkpoint::open(&suite.keep_model(&case).unwrap(), None).unwrap().load().unwrap();
    let sample = Sample {
        logits: vec![0.0; model.config().vocab],
        model,
        config: serde_json::json!({}),
        absent: Vec::new(),
        chunks: vec![vec![5]],
        others: Vec::new(),
        are_logprobs: false,
        tolerance: 0.01,
    };
    assert_eq!(as_if(&[sample], &[]).map(|it| it.found), None);
}

#[test]
fn a_fitted_constant_needs_a_second_request() {
    let suite = Suite::builtin().unwrap();
    let case = suite.cases().into_iter().find(|it| it.name == "tiny/gqa/one-token/logits").unwrap();
    let folder = suite.keep_model(&case).unwrap();
    let load = || Checkpoint::open(&folder, None).unwrap().load().unwrap().0;
    let (model, file) = (load(), folder.join("config.json"));
    let config: serde_json::Value = serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
    let mut wrong = config.clone();
    wrong["rope_theta"] = 70.0.into();
    let copy = tempfile::tempdir().unwrap();
    std::fs::copy(folder.join("model.safetensors"), copy.path().join("model.safetensors")).unwrap();
    std::fs::write(copy.path().join("config.json"), wrong.to_string()).unwrap();
    let (wrong, _) = Checkpoint::open(copy.path(), None).unwrap().load().unwrap();
    let wrong_logits =
        |tokens: &[u32]| Reference::new(wrong.clone()).feed(tokens, &mut ()).unwrap().to_vec();
    let samples = [vec![5, 9, 14], vec![7, 3, 11, 20]].map(|tokens| Sample {
        logits: wrong_logits(&tokens),
        model: model.clone(),
        config: config.clone(),
        absent: Vec::new(),
        chunks: vec![tokens],
        others: Vec::new(),
        are_logprobs: false,
        tolerance: 1e-4,
    });
    let found = |samples: &[Sample]| as_if(samples, &[]).map(|it| it.found);
    assert_eq!(found(&samples[..1]), None);
    assert_eq!(found(&samples).unwrap(), "it computes as if `rope_theta` were 70");
}
