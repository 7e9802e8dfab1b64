use std::fs;

use crate::{EXPORT, Sandbox, snapshot};

const REGEN: &str = "samebits vectors regen --vectors v";
const CHECK: &str = "samebits check --vectors v";
const EXPECTED: &str = "v/expected.yaml";
const VECTORS: &str = "version: 1
models:
  small: {tiny: {hidden: 8, intermediate: 12, layers: 1, heads: 2, kv_heads: 1, vocab: 10}}
  own: {folder: own}
vectors:
  - {name: dot, why: An op., clauses: [5.1], op: dot, args: {a: 1 2, b: 3 4}}
  - {name: small, why: A generated model., clauses: [10], decode: {model: small, ids: [1, 2], tokens: 3}}
  - {name: own, why: A model in a folder., clauses: [10], decode: {model: own, prompt: hello, tokens: 20}}
";

fn with_vectors() -> Sandbox {
    let sandbox = Sandbox::with_model("bytes");
    sandbox.write("v/mine.yaml", VECTORS);
    fs::rename(sandbox.path("m"), sandbox.path("v/own")).unwrap();
    sandbox.run(CHECK).exits(2).says("no expected values yet");
    sandbox.run(REGEN).exits(0).says("3 new");
    sandbox.run(CHECK).exits(0).says("4 passed").says("Levels reached, in these vectors alone");
    sandbox
}

/// Changes how one tensor of the small model is generated.
fn move_values(sandbox: &Sandbox) {
    sandbox.replace(
        "v/mine.yaml",
        "vocab: 10}",
        "vocab: 10, tensors: {down_proj: {exponents: [-3, 0]}}}",
    );
}

/// What `cargo insta accept` does.
fn accept(sandbox: &Sandbox, name: &str) {
    fs::rename(
        sandbox.path(&format!("v/review/{name}.snap.new")),
        sandbox.path(&format!("v/review/{name}.snap")),
    )
    .unwrap();
}

#[test]
fn the_built_in_offline_vectors_are_the_references() {
    Sandbox::new().run("samebits vectors regen --check --offline").exits(0).says("Up to date");
}

#[test]
fn a_few_vectors_of_ones_own_satisfy_no_level() {
    let sandbox = with_vectors();
    for mode in ["", "--approximate"] {
        let run = sandbox.run(&format!("{CHECK} {mode} --require logits"));
        run.exits(2).says("Required level logits: these vectors lack 55 cases");
    }
    sandbox.run(&format!("{CHECK} --min-passed 9")).exits(0);
    sandbox.run(&format!("{CHECK} --min-passed 10")).exits(1);

    let whole_set = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../vectors/data");
    let whole_set = shlex::try_quote(whole_set.to_str().unwrap()).unwrap();
    sandbox.run(&format!("samebits check --vectors {whole_set} stress/ --require stress")).exits(0);
}

#[test]
fn mistakes_in_a_series_of_requests_are_named() {
    for (requests, message) in [
        ("[]", "must not be empty"),
        ("[{model: small, chunks: ['1', '']}]", "a chunk has no tokens"),
        ("[{model: small, chunks: ['1,2']}]", "\"1,2\" is not an id"),
        ("[{model: small, chunks: ['?*9999999']}]", "more than 1048576 tokens"),
        ("[{model: small, chunks: ['1']}, {model: other, chunks: ['1']}]", "the model `other`"),
        ("[{model: small, chunks: ['10']}]", "outside the vocabulary"),
    ] {
        let (sandbox, vector) = (Sandbox::new(), "name: r, why: x, clauses: [4], requests:");
        sandbox.write("v/mine.yaml", format!("{VECTORS}  - {{{vector} {requests}}}"));
        sandbox.run(&format!("{REGEN} r")).exits(2).says(message);
    }
}

#[test]
fn moved_values_are_stored_only_once_accepted() {
    let sandbox = with_vectors();
    let before = sandbox.read(EXPECTED);
    move_values(&sandbox);
    sandbox.run(CHECK).exits(2).says("its input or its model has changed");
    sandbox.run(&format!("{REGEN} --check")).exits(1);
    assert!(!sandbox.path("v/review").exists());

    snapshot!(sandbox.run(REGEN).exits(1).stdout);
    snapshot!(sandbox.read("v/review/small.snap.new"));
    // What cargo-insta does first.
    sandbox
        .run("cargo metadata --offline --format-version 1 --manifest-path v/review/Cargo.toml")
        .exits(0);
    // What `cargo insta reject` does.
    fs::remove_file(sandbox.path("v/review/small.snap.new")).unwrap();
    sandbox.run(REGEN).exits(1);
    assert_eq!(sandbox.read(EXPECTED), before);

    accept(&sandbox, "small");
    sandbox.run(REGEN).exits(0).says("1 accepted");
    sandbox.run(CHECK).exits(0);
    assert!(!sandbox.path("v/review").exists());
}

#[test]
fn a_change_is_traced_to_its_stage_though_it_moves_every_hash() {
    let sandbox = with_vectors();
    sandbox.replace(
        "v/mine.yaml",
        "vocab: 10}",
        "vocab: 10, tensors: {up_proj: {exponents: [3, 5]}}}",
    );
    sandbox.run(REGEN).exits(1).says("from L0.up_proj (§10) by about");
    // As with a folder that the first release wrote.
    fs::remove_file(sandbox.path("v/sketches.json")).unwrap();
    sandbox.run(REGEN).exits(1).says("from up_proj (§10);").says("the input or its model changed");
}

#[test]
fn review_and_accept_need_no_cargo() {
    let sandbox = with_vectors();
    let [review, accept] =
        ["review", "accept"].map(|it| format!("samebits vectors {it} --vectors v"));
    let before = sandbox.read(EXPECTED);
    move_values(&sandbox);
    sandbox.replace("v/mine.yaml", "a: 1 2", "a: 1 2.125");
    sandbox.run(&accept).exits(2).says("none of these vectors awaits a review");
    snapshot!(sandbox.run(&review).exits(1).stdout);
    assert_eq!(sandbox.read(EXPECTED), before);

    sandbox.run(&format!("{accept} small")).exits(0).says("1 accepted");
    sandbox.replace("v/mine.yaml", "a: 1 2.125", "a: 1 7");
    sandbox.run(&accept).exits(1).says("moved again");
    sandbox.run(&format!("{CHECK} dot")).exits(2);
    // What was refused is not stored by asking twice.
    sandbox.run(&accept).exits(2).says("none of these vectors awaits a review");
    sandbox.run(&review).exits(1);
    sandbox.run(&accept).exits(0);
    sandbox.run(&review).exits(0).says("Up to date");
    assert!(!sandbox.path("v/review").exists());
}

#[test]
#[cfg(unix)]
fn regen_fetches_no_model_that_the_chosen_vectors_do_not_need() {
    let sandbox = with_vectors();
    let far = "{name: far, why: x, clauses: [4], decode: {model: far, ids: [1], tokens: 1}}";
    sandbox.write(
        "v/far.yaml",
        format!("version: 1\nmodels: {{far: {{hub: a/b}}}}\nvectors: [{far}]"),
    );
    sandbox.replace("v/mine.yaml", "name: dot", "name: new");
    sandbox.run(&format!("env HF_HUB_OFFLINE=1 HF_HUB_CACHE=empty {REGEN} new")).exits(0);
}

#[test]
fn a_vector_that_is_only_on_disk_is_pointed_out() {
    let sandbox = with_vectors();
    fs::create_dir(sandbox.path("vectors")).unwrap();
    sandbox.replace("v/mine.yaml", "name: dot", "name: brand-new");
    fs::rename(sandbox.path("v"), sandbox.path("vectors/data")).unwrap();
    for command in ["check", "vectors list"] {
        sandbox.run(&format!("samebits {command} brand-new")).exits(2).says("built without");
    }
    assert!(!sandbox.run("samebits check nowhere").exits(2).stderr.contains("built without"));
}

#[test]
fn an_acceptance_holds_for_those_values_alone() {
    let sandbox = with_vectors();
    let before = sandbox.read(EXPECTED);
    sandbox.replace("v/mine.yaml", "a: 1 2", "a: 1 5");
    sandbox.run(REGEN).exits(1);
    accept(&sandbox, "dot");
    sandbox.replace("v/mine.yaml", "a: 1 5", "a: 1 6");
    sandbox.run(REGEN).exits(1).says("1 moved");
    assert_eq!(sandbox.read(EXPECTED), before);
}

#[test]
fn a_filtered_run_touches_nothing_else() {
    let sandbox = with_vectors();
    let before = sandbox.read(EXPECTED);
    move_values(&sandbox);
    sandbox.replace("v/mine.yaml", "name: dot", "name: then");
    sandbox.run(&format!("{REGEN} then")).exits(0).says("1 new, 0 accepted, 0 moved, 0 removed");
    assert!(
        sandbox.read(EXPECTED).starts_with(&before) && sandbox.read(EXPECTED).len() > before.len()
    );
    sandbox.run(REGEN).exits(1).says("1 moved, 1 removed");
}

#[test]
fn published_values_are_frozen() {
    let sandbox = with_vectors();
    let before = sandbox.read(EXPECTED);
    sandbox.replace("v/mine.yaml", "b: 3 4}", "b: 3 4}, published: {out: '41300001'}");
    sandbox
        .run(REGEN)
        .exits(1)
        .says("CIS-2 publishes `out` as 41300001, but the reference gives 41300000");
    sandbox.run(CHECK).exits(1);
    assert_eq!(sandbox.read(EXPECTED), before);
}

#[test]
fn a_wrong_stage_hash_fails_its_case() {
    let sandbox = with_vectors();
    sandbox.replace(EXPECTED, "    mlp_act: ", "    mlp_act: 0 #");
    sandbox.run(CHECK).exits(1).says("mlp_act: expected 0");
    sandbox.run(&format!("{REGEN} --check")).exits(1).says("from mlp_act (§10)");
}

/// A limit on file size fails a write midway. Its signal kills the process, unless it is ignored.
#[test]
#[cfg(unix)]
fn a_failed_write_or_a_kill_leaves_the_old_set_whole() {
    let sandbox = with_vectors();
    let many: Vec<String> = (1..1000).map(|n| n.to_string()).collect();
    let more = format!(
        "{{name: 'sum-{{n}}', why: x, clauses: [5.3], for: {{n: [{}]}}, op: sum, args: {{x: '1 {{n}}'}}}}",
        many.join(",")
    );
    sandbox.write("v/more.yaml", format!("version: 1\nvectors: [{more}]"));
    let before = sandbox.read(EXPECTED);
    for (signal, code) in [("trap '' XFSZ;", 2), ("", -1)] {
        for blocks in [0, 1, 32] {
            sandbox.write("limited", format!("{signal} ulimit -f {blocks}; exec \"$@\""));
            sandbox.run(&format!("sh limited {REGEN} sum-")).exits(code);
            assert_eq!(sandbox.read(EXPECTED), before);
        }
        if code == 2 {
            assert_eq!(
                sandbox.path("v").read_dir().unwrap().count(),
                5,
                "a temporary file was left"
            );
        }
    }
    sandbox.run(&format!("{CHECK} dot small own")).exits(0);
    sandbox.run(REGEN).exits(0).says("999 new");
}

#[test]
fn mistakes_in_a_vector_file_are_named() {
    let mistakes = [
        ("version: 1", "version: 3"),
        ("why: An op.", "whyy: An op."),
        ("kv_heads", "kv_head"),
        ("op: dot", "op: dott"),
        ("b: 3 4", "b: 3"),
        ("b: 3 4", "b: 3 4 5"),
        ("b: 3 4", "b: 3 4, c: 5 6"),
        ("[5.1]", "[5.9]"),
        ("name: own", "name: dot"),
        ("name: own", "name: ../own"),
        ("folder: own", "folder: ../own"),
        ("model: own", "model: other"),
    ];
    let error = |(old, new)| {
        let sandbox = Sandbox::new();
        sandbox.write("v/mine.yaml", VECTORS.replace(old, new));
        let error = sandbox.run(CHECK).exits(2).stderr;
        // The lists of keys grow.
        match error.split_once(", expected one of").zip(error.split_once("; did you mean")) {
            Some(((start, _), (_, end))) => format!("{start}; did you mean{end}"),
            None => error,
        }
    };
    snapshot!(mistakes.map(error).concat());
}

#[test]
fn the_export_is_whole_and_usable() {
    let read = |name| {
        serde_json::from_slice::<serde_json::Value>(&fs::read(EXPORT.join(name)).unwrap()).unwrap()
    };
    let (export, schema) = (read("vectors.json"), read("schema.json"));
    assert_eq!((&export["version"], &schema["required"][0]), (&1.into(), &"version".into()));
    let vectors = export["vectors"].as_array().unwrap();
    assert!(
        vectors.len() > 1000
            && EXPORT.join("ops.safetensors").metadata().unwrap().len() > 1_000_000
    );

    let vector = vectors.iter().find(|vector| vector["name"] == "tiny/odd/five-tokens").unwrap();
    let line = format!(
        "samebits decode --model m --token-ids {} --tokens {} --json",
        vector["input"]["ids"], vector["input"]["tokens"]
    );
    let sandbox = Sandbox::with_model(vector["model"].as_str().unwrap());
    assert_eq!(sandbox.run(&line).json()["witness_digest"], vector["expected"]["witness"]);
    let series = export["series"].as_array().unwrap();
    let twins = series.iter().find(|vector| vector["name"] == "stress/state/after-same-shape");
    let second = &twins.unwrap()["input"][1];
    assert_eq!(second["chunks"][0].as_array().unwrap().len(), 20);
    assert!(EXPORT.join("models").join(second["model"].as_str().unwrap()).is_dir());
    sandbox.run("samebits vectors export m").exits(2).says("not empty");
}

#[test]
fn the_kill_matrix_is_printed_by_clause() {
    snapshot!(
        Sandbox::new()
            .run("samebits vectors mutants --offline argmax-last-tie gqa-wrong-divisor")
            .exits(0)
            .stdout
    );
}
