//! §X35: LongRoPE's factors follow the length of the sequence, as in transformers.

use serde_json::{Value, json};

use crate::Sandbox;

/// Commit `cb4723c` wrote it, when the long factors held at every length. Never regenerate it.
const OLD_RECEIPT: &str = include_str!("../fixtures/long-factors.receipt");
const MODEL_OF_THE_RECEIPT: &str = "
version: 1
models:
  phi3-long:
    tiny:
      {hidden: 24, intermediate: 40, layers: 1, heads: 2, kv_heads: 2, vocab: 40,
       config: {model_type: phi3, pad_token_id: 0, original_max_position_embeddings: 8,
                rope_scaling: {type: longrope, short_factor: [1, 1.1, 1.2, 1.3, 1.4, 1.5], long_factor: [1.5, 2, 3, 4, 6, 8]}}}
vectors: [{name: a, why: a, clauses: [X35], decode: {model: phi3-long, ids: [1], tokens: 1}}]
";
/// Its original context is 8 tokens.
const MODEL: &str = "phi3-long";

/// The model with one of its two lists of factors in the place of both.
fn with_only(list: &str) -> Sandbox {
    let sandbox = Sandbox::with_model(MODEL);
    let mut config: Value = serde_json::from_str(&sandbox.read("m/config.json")).unwrap();
    let rope = &mut config["rope_scaling"];
    (rope["short_factor"], rope["long_factor"]) = (rope[list].clone(), rope[list].clone());
    sandbox.configure(&config);
    sandbox
}

/// The records of each chunk's last logits. They are also in `d`.
fn logits(sandbox: &Sandbox, model: &str, chunks: &[&[u32]]) -> Vec<u8> {
    let request = json!({
        "id": 0, "type": "forward", "model": model, "chunks": chunks, "stages": [], "out": "d",
    });
    sandbox.pipe(&request.to_string(), "samebits serve").says("\"ok\"");
    std::fs::read(sandbox.path("d")).unwrap()
}

#[test]
fn each_length_gets_the_logits_of_a_whole_pass_with_its_own_factors() {
    let (model, ids) = (Sandbox::with_model(MODEL), [3, 1, 4, 1, 5, 9, 2, 6, 5, 3]);
    let [short, long] = ["short_factor", "long_factor"].map(with_only);
    assert!(logits(&short, "m", &[&ids[..8]]) != logits(&long, "m", &[&ids[..8]]));
    let whole = |len| logits(if len <= 8 { &short } else { &long }, "m", &[&ids[..len]]);
    for file in ["m", "m/model.gguf"] {
        let steps = logits(&model, file, &[&ids[..7], &ids[7..8], &ids[8..9], &ids[9..]]);
        assert!(steps == Vec::from_iter((7..=10).flat_map(whole)), "{file}");
        assert!(logits(&model, file, &[&ids]) == whole(10), "{file}");
    }
}

#[test]
fn diagnose_accepts_factors_that_are_chosen_by_the_length_or_by_the_context() {
    let model = Sandbox::with_model(MODEL);
    let [short, long] = ["short_factor", "long_factor"].map(with_only);
    for (decoder, prompt, tokens, code) in [
        (&short, "1,2,3", 4, 0),
        (&long, "1,2,3", 4, 0),
        (&model, "1,2,3", 10, 0),
        (&long, "1,2,3", 10, 0),
        (&model, "1,2,3,4,5,6,7,8,9,10", 2, 0),
        (&short, "1,2,3", 10, 1),
    ] {
        let decode = format!("samebits decode --model m --token-ids {prompt} --tokens {tokens}");
        decoder.run(&format!("{decode} --dump d")).exits(0);
        model.write("theirs", std::fs::read(decoder.path("d")).unwrap());
        let run = model.run("samebits diagnose theirs --model m").exits(code);
        assert_eq!(run.stdout.contains("short factors are used in a long context"), code == 1);
    }
}

#[test]
fn a_cause_is_named_in_a_sequence_that_outgrows_the_short_factors() {
    let sandbox = Sandbox::with_model(MODEL);
    let chunks = Vec::from_iter((1..12).map(|id| [id]));
    let stages = Vec::from_iter(samebits_checkpoint::stages().iter().map(|stage| stage.name()));
    for (mutant, stages, code, cause) in [
        ("fma", &stages[..], 0, "fused multiply-add"),
        ("rope-backwards", &stages, 1, "RoPE turns the other way"),
        ("longrope-stale-keys", &stages, 1, "the keys go stale"),
        ("longrope-stale-keys", &[], 1, "the keys go stale"),
    ] {
        let request = json!({
            "id": 0, "type": "forward", "model": "m", "chunks": chunks, "stages": stages,
            "out": "d",
        });
        let serve = format!("samebits serve --mutant {mutant}");
        sandbox.pipe(&request.to_string(), &serve).says("\"ok\"");
        let diagnose = "samebits diagnose d --model m --approximate --token-ids";
        sandbox.run(&format!("{diagnose} 1,2,3,4,5,6,7,8,9,10,11")).exits(code).says(cause);
    }
}

#[test]
fn a_receipt_says_which_factors_it_began_with() {
    let sandbox = Sandbox::new();
    sandbox.write("v/v.yaml", MODEL_OF_THE_RECEIPT);
    sandbox.run("samebits vectors regen --vectors v").exits(0);
    sandbox.run("samebits vectors export --vectors v out").exits(0);
    std::fs::rename(sandbox.path("out/models").join(MODEL), sandbox.path("m")).unwrap();
    let verify = |receipt: &str| {
        sandbox.write("t", receipt);
        sandbox.run("samebits verify t --model m")
    };
    verify(OLD_RECEIPT).exits(0);
    verify(&OLD_RECEIPT.replace("samebits-1", "samebits-2")).exits(1);

    for (prompt, [own, other]) in [
        ("1,2,3", ["samebits-2", "samebits-1"]),
        ("1,2,3,4,5,6,7,8", ["samebits-2", "samebits-1"]),
        ("1,2,3,4,5,6,7,8,9", ["samebits-1", "samebits-2"]),
    ] {
        let decode = format!("samebits decode --model m --token-ids {prompt} --tokens 20");
        let [receipt, others @ ..] = ["", "--no-draft", "--engine reference"].map(|options| {
            sandbox.run(&format!("{decode} {options} --receipt r")).exits(0);
            sandbox.read("r")
        });
        assert!(receipt.contains(own) && others.iter().all(|it| *it == receipt), "{prompt}");
        verify(&receipt).exits(0);
        verify(&receipt.replace(own, other)).exits(1);
    }
}

#[test]
#[cfg(all(unix, feature = "http"))]
fn a_cached_prefix_is_not_used_with_the_other_factors() {
    use crate::serving::{COMPLETIONS, Server};

    let sandbox = Sandbox::with_model(MODEL);
    let server = Server::start(&sandbox, "--slots 1", None);
    for (len, tokens) in [(6, 2), (12, 2), (6, 2), (7, 5), (8, 1), (9, 1)] {
        let prompt = Vec::from_iter(1..=len);
        let body =
            json!({"prompt": prompt, "max_tokens": tokens, "cache_salt": "s", "receipt": true});
        sandbox.write("r", server.ask(COMPLETIONS, body).json()["receipt"].as_str().unwrap());
        sandbox.run("samebits verify r --model m").exits(0);
    }
}
