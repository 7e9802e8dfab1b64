use std::fs;

use samebits_decoder::Digest;

use crate::{Sandbox, snapshot};

#[test]
#[cfg_attr(not(feature = "hub"), ignore = "needs SmolLM2-135M")]
fn smollm2_gives_the_published_witness_and_dump_on_both_engines() {
    let sandbox = Sandbox::new();
    for engine in ["fast", "reference"] {
        let line = format!(
            "samebits decode --prompt 'Once upon a time' --tokens 16 --dump d.bin --engine {engine} --receipt r --json"
        );
        let decoded = sandbox.run(&line).exits(0).json();
        assert_eq!(
            decoded["witness_digest"],
            "d82743059d1db929e710236fe4ec37f89e6f932524801345a006980f7c3cc9df"
        );
        assert_eq!(
            decoded["text"],
            ", there was a little girl named Lily. She lived in a big house with"
        );
        let doubled = fs::read(sandbox.path("d.bin")).unwrap().repeat(2);
        assert_eq!(
            Digest::of(&doubled).to_string(),
            "5386d3b0e529d9817af86f2ba1381193c2b174b0f26d12e22a441616dafb2f64"
        );
    }
    snapshot!(sandbox.read("r"));
    sandbox.run("samebits verify r").exits(0);
}

#[test]
fn prompts_come_from_an_argument_a_file_stdin_or_ids() {
    let sandbox = Sandbox::with_model("bytes");
    sandbox.write("prompt", "the café\n");
    let decode = |stdin, prompt: &str| {
        sandbox
            .pipe(stdin, &format!("samebits decode --model m --tokens 9 --json {prompt}"))
            .exits(0)
            .json()
    };
    let expected = decode("", "--prompt 'the café\n'");
    assert_eq!(decode("", "--prompt-file prompt"), expected);
    assert_eq!(decode("the café\n", "--prompt-file -"), expected);
    assert_eq!(decode("", &format!("--token-ids '{}'", expected["prompt_token_ids"])), expected);
}

#[test]
fn a_seed_fixes_the_tokens_on_every_engine() {
    let sandbox = Sandbox::with_model("untied");
    let decode = |options: &str| {
        sandbox.run(&format!("samebits decode --model m --token-ids 1,2 --tokens 20 --temperature 2 --top-p 0.9 {options}")).exits(0).stdout
    };
    let (expected, ids) =
        (decode("--seed 1"), |text: String| text.lines().next().map(String::from));
    for options in ["--engine reference", "--threads 1", "--threads 5 --isa portable"] {
        assert_eq!(decode(&format!("--seed 1 {options}")), expected);
    }
    assert_ne!(ids(decode("--seed 2")), ids(expected.clone()));
    snapshot!(expected);
}

#[test]
fn drafts_and_compact_weights_change_no_receipt() {
    let sandbox = Sandbox::with_model("bytes");
    for sampling in ["", "--seed 3 --top-k 3"] {
        let receipt = |options: &str| {
            let request = format!("--prompt 'a ab a ab a' --tokens 50 {sampling} {options}");
            sandbox.run(&format!("samebits decode --model m --receipt r {request}")).exits(0);
            sandbox.read("r")
        };
        let expected = receipt("--engine reference");
        for options in ["", "--no-draft", "--draft m", "--compact true", "--compact false"] {
            assert_eq!(receipt(options), expected, "{options}");
        }
    }
}

#[test]
fn a_draft_model_with_another_tokenizer_is_refused() {
    let (sandbox, other) = (Sandbox::with_model("bytes"), Sandbox::with_model("padded"));
    let draft = other.path("m");
    let request = format!("--prompt 'on the' --tokens 2 --draft '{}'", draft.display());
    sandbox.run(&format!("samebits decode --model m {request}")).exits(2).says("another tokenizer");
}

#[test]
fn end_of_text_stops_a_decode_only_on_request() {
    let (sandbox, line) =
        (Sandbox::with_model("silent"), "samebits decode --model m --token-ids 1 --tokens 3");
    sandbox.run(line).exits(0).says("generated 0,0,0\n");
    sandbox.run(&format!("{line} --stop-at-eos")).exits(0).says("generated 0\n");
}

#[test]
fn bad_requests_get_a_clear_error_and_leave_nothing() {
    let sandbox = Sandbox::with_model("bytes");
    let requests = [
        "--prompt '' --tokens 1",
        "--prompt '\x04' --tokens 1",
        "--token-ids 1,288 --tokens 1",
        "--token-ids 1,2 --tokens 64",
        "--token-ids 1 --tokens 1 --top-p 0",
    ];
    let errors = requests.map(|request| {
        sandbox.run(&format!("samebits decode --model m --dump d.bin {request}")).exits(2).stderr
    });
    snapshot!(errors.concat());
    assert_eq!(sandbox.path("").read_dir().unwrap().count(), 1);
    sandbox
        .run("samebits decode --model m --prompt 'a\x04b' --tokens 1")
        .exits(0)
        .says("no token for them: 0x04");
}

#[test]
fn bad_models_get_a_clear_error() {
    let error = |sandbox: Sandbox| {
        sandbox
            .run("samebits decode --model m --token-ids 1 --tokens 1 --dump d.bin")
            .exits(2)
            .stderr
    };
    let damaged = [
        "cut-short",
        "missing-tensor",
        "wrong-shape",
        "integer-tensor",
        "other-architecture",
        "scaled-rope",
        "nan-logit",
    ];
    let mut errors = damaged.map(|name| error(Sandbox::with_model(name))).concat();

    type Edit = fn(&Sandbox);
    let edits: [(&str, Edit); 4] = [
        ("mha", |sandbox| fs::remove_file(sandbox.path("m/model.safetensors")).unwrap()),
        ("mha", |sandbox| {
            sandbox.write("m/model.safetensors", "version https://git-lfs.github.com/spec/v1\n")
        }),
        ("mha", |sandbox| {
            sandbox.replace("m/config.json", "\"vocab_size\": 67", "\"vocab_size\": \"67\"")
        }),
        ("sharded", |sandbox| {
            sandbox.replace("m/model.safetensors.index.json", "\"model-00001", "\"../model-00001")
        }),
    ];
    for (model, edit) in edits {
        let sandbox = Sandbox::with_model(model);
        edit(&sandbox);
        errors += &error(sandbox);
    }
    snapshot!(errors);
}

#[test]
fn a_pinned_model_is_refused_if_one_bit_is_altered() {
    use samebits_checkpoint::{Checkpoint, Error, hash_files};
    let sandbox = Sandbox::with_model("bytes");
    let folder = sandbox.path("m");
    let pins = Some(hash_files(&folder, None).unwrap());
    let load =
        || Checkpoint::open(&folder, pins).and_then(Checkpoint::load).map(|(_, files)| files);
    assert_eq!(load().ok(), pins);
    for name in ["model.safetensors", "tokenizer.json", "config.json"] {
        let mut bytes = fs::read(folder.join(name)).unwrap();
        *bytes.last_mut().unwrap() ^= 1;
        fs::write(folder.join(name), bytes).unwrap();
        assert!(
            matches!(load(), Err(Error::Altered { path, .. }) if path.ends_with(name)),
            "{name}"
        );
    }
    sandbox
        .run("samebits check smollm2-135m/normative --model smollm2-135m=m")
        .exits(2)
        .says("has been altered");
}
