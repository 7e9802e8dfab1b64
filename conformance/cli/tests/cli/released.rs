//! What users stored with the first release still works.

use std::fs;
use std::path::Path;

use crate::Sandbox;

fn with_released_files() -> Sandbox {
    let (sandbox, root) =
        (Sandbox::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released"));
    for folder in ["", "data", "model", "run", "vectors"] {
        let files = root.join(folder).read_dir().unwrap().flatten();
        for file in files.filter(|file| file.path().is_file()) {
            let name = Path::new(folder).join(file.file_name());
            sandbox.write(name.to_str().unwrap(), fs::read(file.path()).unwrap());
        }
    }
    sandbox
}

#[test]
fn receipts_of_both_formats_verify() {
    let sandbox = with_released_files();
    let verify = "samebits verify cis2.receipt ours.receipt --model model";
    sandbox.run(verify).exits(0).says("cis2.receipt: 2 tokens").says("ours.receipt: 4 tokens");
}

#[test]
fn a_dump_is_read_and_is_what_we_would_write() {
    let sandbox = with_released_files();
    sandbox.run("samebits diagnose dump.bin --model model").exits(0).says("Every op is exact");
    let decode = "samebits decode --model model --prompt 'hi you' --tokens 2 --attention-stages";
    sandbox.run(&format!("{decode} --dump new.bin")).exits(0);
    sandbox.run("samebits diff dump.bin new.bin").exits(0);
}

#[test]
fn vectors_keep_their_expected_values() {
    let sandbox = with_released_files();
    sandbox.run("samebits check --vectors vectors").exits(0).says("10 of 10 cases passed");
    sandbox.run("samebits vectors regen --check --vectors vectors").exits(0).says("Up to date");
}

#[test]
fn a_manifest_runs() {
    with_released_files().run("samebits experiment run manifest.yaml").exits(0);
}

#[test]
fn a_list_of_known_failures_is_honoured() {
    let check = "samebits check ops/argmax --known-failures known-failures.txt";
    let run =
        with_released_files().run(&format!("{check} -- samebits serve --mutant argmax-last-tie"));
    run.exits(0).says("23 known to fail");
}

#[test]
fn a_list_of_version_1_is_held_to_the_models_that_it_was_written_for() {
    // A decoder with a fixed theta of 10,000 passed `tiny/mha` then, and fails it today.
    let (sandbox, list) = (Sandbox::new(), "tiny/gqa/five-tokens/logits\n");
    let check = |more: &str| {
        let cases = "tiny/gqa/five-tokens/logits tiny/mha/five-tokens/logits --no-diagnosis";
        let decoder = "samebits serve --mutant theta-10000";
        sandbox.run(&format!("samebits check {cases} --known-failures list {more} -- {decoder}"))
    };
    sandbox.write("list", format!("# samebits known failures, version 1\n{list}"));
    check("").exits(0).says("Not tested: ").says("the known failures are of version 1");
    check("--write-known-failures list").exits(1);
    let updated =
        format!("# samebits known failures, version 2\n{list}tiny/mha/five-tokens/logits\n");
    assert_eq!(sandbox.read("list"), updated);
}

#[test]
fn a_training_checkpoint_replays_and_resumes() {
    let sandbox = with_released_files();
    sandbox.run("samebits train replay run/step-00000003.safetensors --data data").exits(0);
    let train = "samebits train --data data --shape 6-4-3 --batch 8 --epochs 2 --out run --json";
    // The hash with which that release ended the same run.
    assert_eq!(
        sandbox.run(train).exits(0).says("Resuming after step 3").json()["checkpoint_sha256"],
        "00f5530697b5f2d818c08db4dde206af1f1749347332c8bdfd8e786cd687957b"
    );
}
