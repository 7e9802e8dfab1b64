//! `samebits train`.

use std::io::Write;

use crate::{Sandbox, snapshot};

const TRAIN: &str = "train --data d --shape 12-8-3 --batch 16";
const IMAGES: &str = "d/train-images-idx3-ubyte";

fn idx(sizes: &[u32], bytes: impl Iterator<Item = u8>) -> Vec<u8> {
    let header = sizes.iter().flat_map(|size| size.to_be_bytes());
    [0, 0, 8, sizes.len() as u8].into_iter().chain(header).chain(bytes).collect()
}

/// Three classes, each with a bright row in noise.
fn with_data() -> Sandbox {
    let sandbox = Sandbox::new();
    let pixel = |i: u32| (i * i * 31 % 97) as u8 + 150 * u8::from(i % 12 / 4 == i / 12 % 3);
    sandbox.write(IMAGES, idx(&[90, 3, 4], (0..90 * 12).map(pixel)));
    sandbox.write("d/train-labels-idx1-ubyte", idx(&[90], (0..90).map(|i| i % 3)));
    sandbox
}

fn hash(sandbox: &Sandbox, options: &str) -> serde_json::Value {
    let run = sandbox.run(&format!("samebits {TRAIN} --json {options}"));
    run.exits(0).json()["checkpoint_sha256"].clone()
}

/// The snapshot's hash also pins the checkpoint format.
#[test]
fn it_learns_to_the_same_bytes_on_any_threads_and_from_gzip() {
    let sandbox = with_data();
    let run = sandbox.run(&format!("samebits {TRAIN} --out a --epochs 4 --validation 18"));
    snapshot!(run.exits(0).stdout.replace('\\', "/"));

    let first = hash(&sandbox, "--out b --threads 1");
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(&std::fs::read(sandbox.path(IMAGES)).unwrap()).unwrap();
    sandbox.write(IMAGES, gzip.finish().unwrap());
    assert_eq!(first, hash(&sandbox, "--out c --threads 3"));
    assert_ne!(first, hash(&sandbox, "--out e --seed 1"));
}

#[test]
#[cfg(unix)]
fn a_run_that_is_killed_resumes_to_the_same_bytes() {
    let (sandbox, options) = (with_data(), "--epochs 900 --threads 1 --checkpoint-every 50");
    let whole = hash(&sandbox, &format!("{options} --out whole"));
    for (signal, code) in [("KILL", None), ("INT", Some(130))] {
        let ready = || sandbox.path(&format!("{signal}/step-00000050.safetensors")).exists();
        assert_eq!(
            sandbox.signal(signal, &format!("{TRAIN} {options} --out {signal}"), ready),
            code
        );
        let again = sandbox.run(&format!("samebits {TRAIN} {options} --json --out {signal}"));
        assert_eq!(again.exits(0).says("Resuming after step").json()["checkpoint_sha256"], whole);
    }
}

#[test]
fn any_stretch_replays_and_tampering_is_found() {
    let sandbox = with_data();
    hash(&sandbox, "--out a --epochs 3 --validation 10");
    hash(&sandbox, "--out other --epochs 3 --validation 10 --seed 1");
    let (from, to) = ("a/step-00000005.safetensors", "a/step-00000015.safetensors");
    let replay =
        |options: &str| sandbox.run(&format!("samebits train replay {to} --data d {options}"));
    replay("").exits(0).says("steps 1 to 15, and the weights");
    replay(&format!("--from {from} --until 7")).exits(0).says("steps 6 to 7");
    replay(&format!("--from {to}")).exits(2).says("no steps");
    sandbox
        .run(&format!("samebits train replay {from} --from {to} --data d"))
        .exits(2)
        .says("the earlier one");
    replay("--from other/step-00000005.safetensors").exits(1).says("not of one run");

    // The chain is the last tensor, and before it come the last layer's velocities.
    for (file, from_end, said) in [
        (to, 32 * 4, "step 12 gives"),
        (to, 32 * 16 + 4, "weights are not"),
        (from, 32 * 6 + 3, "step 7 gives"),
    ] {
        let sound = std::fs::read(sandbox.path(file)).unwrap();
        let mut altered = sound.clone();
        altered[sound.len() - from_end] ^= 1;
        sandbox.write(file, altered);
        replay(&format!("--from {from}")).exits(1).says(said);
        sandbox.write(file, sound);
    }
    sandbox.write(IMAGES, idx(&[90, 12], (0..90 * 12).map(|_| 1)));
    replay("").exits(2).says("other samples");
}

#[test]
fn bad_input_gets_a_clear_error_and_another_run_is_left_alone() {
    let sandbox = with_data();
    hash(&sandbox, "--out a --epochs 1");
    let refused = |options: &str| sandbox.run(&format!("samebits train {options}")).exits(2);
    refused("--data d --out a").says("other samples or settings");
    refused("--data nowhere --out b").says("apt-get install dataset-fashion-mnist");
    refused("--data d --out b --shape 10-3").says("must start with 12");
    refused("--data d --out b --shape 12-99999-99999-3").says("the limit");
    refused("--data d --out c --shape 12-99-99-99-3 --rate 0.99 --momentum 0.999 --batch 1")
        .says("does not fit in Q16.16");
    sandbox.write("d/t10k-images-idx3-ubyte", idx(&[1, 12], 0..12));
    refused("--data d --out b").says("needs both t10k-images");
    for (file, said) in [
        (idx(&[90, 12], 0..9), "cut short at 9 of 1080"),
        (idx(&[89, 1], 0..89), "not one label for each"),
        (idx(&[1 << 31, 1 << 31], 0..9), "the limit"),
        (b"1,2,3".into(), "not an IDX file"),
    ] {
        sandbox.write(IMAGES, file);
        refused("--data d --out b").says(said);
    }
    assert!(!sandbox.path("b").exists());
}
