//! `--engine NAME`, and the lasting place of each model. A script stands in for the engine's Python.

use std::os::unix::fs::PermissionsExt;

use crate::{SAMEBITS, Sandbox};

/// It notes its arguments and its requests, and answers as our own engine.
fn with_python() -> Sandbox {
    let sandbox = Sandbox::new();
    let script = "test -f \"$1\" || exit 9; shift; echo \"$@\" > arguments; tee -a requests | ";
    sandbox.write("python", format!("#!/bin/sh\n{script}'{SAMEBITS}' serve $FAULT\n"));
    std::fs::set_permissions(sandbox.path("python"), PermissionsExt::from_mode(0o755)).unwrap();
    sandbox
}

#[test]
fn an_engine_gets_its_options_and_a_report_repeats_them() {
    let (sandbox, case) = (with_python(), "tiny/gqa/five-tokens/logits");
    let engine =
        "--engine llama.cpp --python ./python --quantisation Q8_0 --precision fp16 -- --flash";
    sandbox.run(&format!("samebits check {case} {engine}")).exits(0).says("Within fp32 rounding");
    assert_eq!(sandbox.read("arguments"), "--quantisation Q8_0 --precision fp16 --flash\n");
    let faulty =
        format!("env 'FAULT=--mutant rope-interleaved' samebits check {case} --no-diagnosis");
    sandbox.run(&format!("{faulty} {engine}")).exits(1).says(engine);
    for name in ["transformers", "mlx", "onnxruntime", "ctranslate2", "openvino"] {
        sandbox.run(&format!("samebits fuzz --cases 1 --engine {name} --python ./python")).exits(0);
    }
}

#[test]
fn what_is_missing_or_misplaced_is_named() {
    let sandbox = Sandbox::new();
    for (line, words) in [
        ("check --offline --engine mlx --python ./none", "there is no program ./none"),
        ("probe --engine ctranslate2 --python false", "exit"),
        ("fuzz --device cuda", "--device is for a real engine"),
        ("check --engine reference -- ./decoder", "not both"),
        ("check --engine mlx --url http://localhost:1", "with --url"),
        ("check --weight-bits 4/x", "8, 4/32 or 8/tensor"),
    ] {
        sandbox.run(&format!("samebits {line}")).exits(2).says(words);
    }
}

#[test]
fn a_model_keeps_its_path_and_its_workspace_within_the_caches_size() {
    let sandbox = with_python();
    let cache = format!("'XDG_CACHE_HOME={}'", sandbox.path("cache").display());
    let places = |limit: usize, model: &str| {
        let check =
            format!("samebits check tiny/{model}/one-token/logits --engine mlx --python ./python");
        sandbox.run(&format!("env {cache} SAMEBITS_CACHE_MB={limit} {check}")).exits(0);
        let request = sandbox.read("requests").lines().last().unwrap().to_owned();
        let request: serde_json::Value = serde_json::from_str(&request).unwrap();
        ["model", "workspace"].map(|key| sandbox.path(request[key].as_str().unwrap()))
    };
    let [model, workspace] = places(1, "gqa");
    let config = std::fs::read(model.join("config.json")).unwrap();
    std::fs::write(model.join("config.json"), "spoilt by a converter").unwrap();
    std::fs::write(workspace.join("converted"), vec![0; 800 << 10]).unwrap();
    assert_eq!(places(1, "gqa"), [model.clone(), workspace.clone()]);
    assert_eq!(std::fs::read(model.join("config.json")).unwrap(), config);
    assert!(workspace.join("converted").exists());

    sandbox.write("cache/samebits/workspaces/not-ours/file", "");
    let [other, _] = places(1, "mqa");
    assert!(other.exists() && !workspace.exists());
    assert!(sandbox.path("cache/samebits/workspaces/not-ours/file").exists());
}

#[test]
fn the_scoreboard_counts_only_listed_differences_that_are_found() {
    let sandbox = Sandbox::new();
    let manifest = "
version: 1
id: M
title: A scoreboard
question: What differs?
method: Check each.
limits: [A toy.]
steps:
  board:
    kind: engines
    engines:
      faulty:
        with: [--approximate, --, '{tool:samebits}', serve, --mutant, rope-interleaved]
        filters: [tiny/gqa/five-tokens/logits]
    differences:
      layout: {kind: wrong, of: ours, source: a mutant, finds: 'faulty | llama | *interleaved*'}
      absent: {kind: wrong, of: ours, source: nowhere, finds: '*theta*'}
claims:
  - {says: One is found., source: me, step: board, rows: {table: total}, expect: {faults: 1}}
  - {says: No other., source: me, step: board, rows: {table: runs}, expect: {unlisted: 0}}
controls:
  - {says: Both are found., step: board, rows: {table: differences}, expect: {found: true}}
";
    let run = format!("samebits experiment run m.yaml --tool 'samebits={SAMEBITS}'");
    sandbox.write("m.yaml", manifest);
    sandbox.run(&run).exits(0);
    sandbox.write("m.yaml", manifest.replace("*interleaved*", "*eps*"));
    sandbox.run(&run).exits(1);
}
