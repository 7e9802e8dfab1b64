//! `check --model`, on a model for which there are no vectors.

use crate::{Sandbox, snapshot};

#[test]
fn a_folder_needs_no_vectors_and_reaches_no_level() {
    let sandbox = Sandbox::with_model("bytes");
    snapshot!(
        sandbox
            .run("samebits check --model m -- samebits serve --engine reference")
            .exits(0)
            .stdout
    );
    let report = sandbox.run("samebits check --model m --json").exits(0).json();
    assert_eq!(report["builtin_vectors"], false);
    assert!(report["levels"].as_array().unwrap().iter().all(|level| level["reached"] == false));
}

#[test]
fn a_fault_is_named_with_what_it_does_to_the_logits() {
    let sandbox = Sandbox::with_model("bytes");
    sandbox.write("p.txt", "from a file");
    let prompts = "--prompt 'it is' --prompt-file p.txt --token-ids 1,2,3 --tokens 2";
    let check = format!("samebits check --model m {prompts} --approximate");
    let faulty = "-- samebits serve --mutant rope-interleaved";
    let run = sandbox.run(&format!("{check} {faulty}")).exits(1);
    let run = run.says("model/prompt-3/logits").says("rope: ").says("KL divergence");
    let rerun = run.stdout.lines().find_map(|line| line.strip_prefix("  $ ")).unwrap();
    sandbox.run(rerun).exits(1).says("0 of 1 case passed");
    sandbox.run(&format!("{check} --html r.html -- samebits serve --mutant fma")).exits(0);
    assert!(sandbox.read("r.html").contains("top-1 agreement"));
}

#[test]
fn a_gguf_file_a_folder_with_an_equals_sign_and_no_tokenizer_all_do() {
    let sandbox = Sandbox::with_model("gqa");
    sandbox.run("samebits check --model m").exits(0);
    std::fs::remove_file(sandbox.path("m/tokenizer.json")).unwrap();
    std::fs::rename(sandbox.path("m"), sandbox.path("lr=3")).unwrap();
    sandbox.run("samebits check --model lr=3").exits(0);
    sandbox.run("samebits check --model lr=3 --prompt a").exits(2).says("give token ids");
    sandbox.write("m.gguf", include_bytes!("../../../fuzz/inputs/gguf/valid"));
    sandbox.run("samebits check --model m.gguf --tokens 2").exits(0).says("model/prose/logits");
}

#[test]
fn mistakes_are_named() {
    let sandbox = Sandbox::with_model("bytes");
    sandbox.write("p", "a");
    for (arguments, message) in [
        ("--prompt hi", "--prompt is for a decoder on a model of your own"),
        ("--model m/config.json", "is not a folder"),
        ("--model m --model m", "give --model once"),
        ("--model m --require logits", "use --min-passed"),
        ("--model m --vectors v", "--model NAME=m"),
        ("--model m --prompt ''", "prompt-1: "),
        ("--model m --token-ids 1 --token-ids 9999", "prompt-2: "),
        ("--model m --tokens 999999", "context"),
        ("--model m --prompt-file p --html p", "give each its own file"),
        ("--model other=m", "no stored model `other`"),
    ] {
        sandbox.run(&format!("samebits check {arguments}")).exits(2).says(message);
    }
}
