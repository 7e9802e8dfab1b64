//! Files as people save them, files past the limits, and what the fuzzer found.

#[path = "../../../fuzz/parsers.rs"]
mod parsers;

use std::fs;
use std::path::Path;

use crate::Sandbox;

const VECTORS: &str = "version: 1
vectors:
  - name: mine
    why: A test.
    clauses: [5.3]
    op: sum
    args: {x: 0x3fc00000 2}
    published: {out: '40600000'}
";

#[test]
fn each_parser_takes_its_valid_inputs_and_survives_the_others() {
    let inputs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../fuzz/inputs");
    for (name, parser) in parsers::ALL {
        assert!(inputs.join(name).join("valid").exists(), "{name}");
        for file in inputs.join(name).read_dir().unwrap().flatten() {
            let accepted = parser(&fs::read(file.path()).unwrap());
            assert!(
                accepted || !file.file_name().display().to_string().starts_with("valid"),
                "{file:?}"
            );
        }
    }
}

#[test]
fn text_files_are_the_same_however_an_editor_saves_them() {
    let saved = |text: &str| {
        let windows = format!("\u{FEFF}{}\r\n\r\n", text.replace('\n', "\r\n"));
        let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        [
            windows.into_bytes(),
            text.replace('\n', "\n\n").into(),
            text.replace('\n', "\r").into(),
            utf16,
        ]
    };
    let sandbox = Sandbox::new();
    let manifest = sandbox.run("samebits experiment show E106").stdout;
    for (name, text, command) in [
        ("v/v.yaml", VECTORS, "check --vectors v"),
        ("m.yaml", &manifest, "experiment run m.yaml"),
        (
            "known",
            "# Ours.\ntraining/relu\n",
            "check training/relu training/used --known-failures known -- samebits serve --mutant relu-passes-at-zero",
        ),
    ] {
        for bytes in saved(text) {
            sandbox.write(name, bytes);
            sandbox.run(&format!("samebits {command}")).exits(0);
        }
    }
}

#[test]
fn numbers_in_a_vector_mean_one_thing_or_are_refused() {
    let check = |x: &str| {
        let sandbox = Sandbox::new();
        sandbox.write("v/v.yaml", VECTORS.replace("0x3fc00000 2", x));
        sandbox.run("samebits check --vectors v")
    };
    for same in ["'1.5,2'", "'1.5, 2'", "'2,1.5'", "'1,2,0.5,0e9'", "'0x3fc00000,2'"] {
        check(same).exits(0);
    }
    for ambiguous in ["'1,5'", "'1,5 2'", "'-1,5e3'", "'1,000,000'", "'1.000,5'", "'1,000.5'"] {
        check(ambiguous).exits(2).says("may be one number or several");
    }
    for beyond in ["'1e99'", "1e99", "'1 -1e999'", "'1e-99'", "1.0e-99"] {
        check(beyond).exits(2).says("out of an f32's range");
    }
}

#[test]
fn a_vector_file_may_have_a_name_in_capitals_and_brackets_in_its_text() {
    let (sandbox, brackets) = (Sandbox::new(), "[".repeat(130));
    for why in [format!("'{brackets}'"), format!("a # {brackets}"), format!("|\n      {brackets}")]
    {
        sandbox.write("v/a.YAML", VECTORS.replace("A test.", &why));
        sandbox.run("samebits check --vectors v").exits(0);
    }
    sandbox.write("v/a.YAML", VECTORS.replace("A test.", &brackets));
    sandbox.run("samebits check --vectors v").exits(2).says("line 4: brackets nest deeper");
}

#[test]
fn a_config_saved_on_windows_gives_the_same_tokens_under_its_own_hash() {
    let sandbox = Sandbox::with_model("gqa");
    let decode = |ids: &str| {
        sandbox.run(&format!("samebits decode --model m --tokens 3 --json --token-ids '{ids}'"))
    };
    let clean = decode("1,2,3").json();
    for ids in ["\u{FEFF}1\r\n2\r\n\r\n3\r\n", "[1, 2, 3]", "[[1,2,3]]", "1;2\t3", r#""1","2","3""#]
    {
        assert_eq!(decode(ids).exits(0).json(), clean);
    }
    decode("id\n1\n2").exits(2).says("line 1: \"id\" is not a token id");
    for lists in ["[[1,2],[3,4]]", "[1,2]\n[3,4]", "[[1],[2]]"] {
        decode(lists).exits(2).says("several lists");
    }
    decode("1,,3").exits(2).says("an id is missing");

    sandbox.write(
        "m/config.json",
        format!("\u{FEFF}{}", sandbox.read("m/config.json").replace('\n', "\r\n")),
    );
    let saved = decode("1,2,3").exits(0).json();
    assert_eq!(saved["argmax_digest"], clean["argmax_digest"]);
    assert_ne!(saved["witness_digest"], clean["witness_digest"]);
}

#[test]
fn a_misspelt_config_key_is_refused_whether_or_not_it_has_a_default() {
    for (key, slip, code) in [
        ("vocab_size", "vocab_szie", 2),
        ("rope_theta", "rope_thta", 2),
        ("rms_norm_eps", "RMS-norm-eps", 2),
        ("eos_token_id", "v_head_dim", 0),
    ] {
        let sandbox = Sandbox::with_model("gqa");
        sandbox.replace("m/config.json", key, slip);
        let run = sandbox.run("samebits decode --model m --token-ids 1 --tokens 1").exits(code);
        assert_eq!(run.stderr.contains(&format!("is {slip:?} meant to be it?")), code == 2);
    }
}

#[test]
fn an_entry_that_makes_no_vector_is_not_passed_over() {
    let sandbox = Sandbox::new();
    let entry = "{name: 'a{n}', for: {n: []}, why: a, clauses: [4], op: sum, args: {x: '1'}}";
    sandbox.write("v/v.yaml", format!("version: 1\nvectors: [{entry}]"));
    sandbox.run("samebits vectors list --vectors v").exits(2).says("gives `n` no values");
}

/// Each file is small, and says that it is huge.
#[test]
#[cfg(target_os = "linux")]
fn past_a_limit_comes_a_refusal_within_a_memory_and_a_time_cap() {
    let aliases = (1..40).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}]\n", n - 1));
    let doubling = (0..40).map(|n| format!("x{n}: ['{{x{0}}}{{x{0}}}'], ", n + 1));
    let vector =
        |rest: String| format!("version: 1\nvectors: [{{name: a, why: a, clauses: [4], {rest}}}]");
    let yaml = [
        format!("a0: &a0 [x, x]\n{}", aliases.collect::<String>()),
        format!("a: &a {}\nb: [{}]", "x".repeat(1 << 20), "*a, ".repeat(5000)),
        "[".repeat(1 << 20),
        vector(format!("op: '{{x0}}', for: {{{}}}", doubling.collect::<String>())),
        vector("op: sum, args: {x: '1*4000000000'}".into()),
        vector("train: {task: sgd, weights: {random: [99999, 99999], from: 0, to: 1}}".into()),
    ];
    let yaml = yaml.map(|text| ("v/v.yaml", text.into_bytes(), "vectors list --vectors v"));
    let record = [&8u32.to_le_bytes()[..], b"p0.embed", &u32::MAX.to_le_bytes()].concat();
    let decode = "decode --model m --token-ids 1 --tokens 1";
    let config = Sandbox::with_model("gqa").read("m/config.json");
    let others = [
        ("d", record, "diff d d"),
        ("m/model.safetensors", [0xFF; 99].into(), decode),
        ("m/config.json", config.replace(": 99", ": 4000000000").into(), decode),
        ("m/config.json", "[".repeat(1 << 20).into(), decode),
        ("r", Vec::new(), "verify /dev/zero"),
        ("r", Vec::new(), "decode --model m --prompt-file /dev/zero --tokens 1"),
        ("r", Vec::new(), "decode --model m --token-ids 1 --tokens 4000000000"),
        ("r", Vec::new(), "audit /dev/zero"),
    ];
    for (index, (name, bytes, command)) in yaml.into_iter().chain(others).enumerate() {
        let sandbox = Sandbox::with_model("gqa");
        sandbox.write("capped", "ulimit -d 500000; ulimit -t 20; exec \"$@\"");
        sandbox.write(name, bytes);
        let run = sandbox.run(&format!("sh capped samebits {command}"));
        assert!(
            run.code == 2 && run.stderr.len() < 1000,
            "{index}: {} {:.1000}",
            run.code,
            run.stderr
        );
    }
}

#[test]
fn a_path_in_a_file_cannot_leave_its_folder() {
    let sandbox = Sandbox::with_model("gqa");
    sandbox.write("v/v.yaml", "version: 1\nmodels: {mine: {folder: ../m}}");
    sandbox.run("samebits check --vectors v").exits(2).says("must lie inside");
    sandbox.write("v/v.yaml", VECTORS.replace("mine", "../mine"));
    sandbox.run("samebits vectors regen --vectors v").exits(2).says("a name is letters");
    sandbox.write("s/config.json", sandbox.read("m/config.json"));
    sandbox.write(
        "s/model.safetensors.index.json",
        r#"{"weight_map": {"x": "../m/model.safetensors"}}"#,
    );
    sandbox
        .run("samebits decode --model s --token-ids 1 --tokens 1")
        .exits(2)
        .says("not the name of a file");
}

#[test]
fn every_command_has_an_example_in_its_help() {
    let (sandbox, mut commands) = (Sandbox::new(), vec!["samebits".to_string()]);
    while let Some(command) = commands.pop() {
        let help = sandbox.run(&format!("{command} --help")).exits(0).says("Example").stdout;
        let listed = help
            .lines()
            .skip_while(|line| *line != "Commands:")
            .skip(1)
            .take_while(|line| !line.is_empty());
        let names = listed
            .filter(|line| !line.starts_with("   "))
            .filter_map(|line| line.split_whitespace().next());
        commands
            .extend(names.filter(|name| *name != "help").map(|name| format!("{command} {name}")));
    }
}
