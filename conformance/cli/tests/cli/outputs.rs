//! Nothing that a command writes destroys a user's file or shows their key.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::arrays::npy;
use crate::{Sandbox, gguf};

const DECODE: &str = "decode --token-ids 1,2 --tokens 1";
const VECTORS: &str = "version: 1
vectors: [{name: dot, why: x, clauses: [5.1], op: dot, args: {a: 1 2, b: 3 4}}]";
const MANIFEST: &str = include_str!("../released/manifest.yaml");

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let of = |path: PathBuf| match fs::read(&path) {
        Ok(bytes) => [(path, bytes)].into(),
        Err(_) => contents(&path),
    };
    paths.filter(|path| !path.is_symlink()).flat_map(of).collect()
}

fn with_vectors(sandbox: Sandbox) -> Sandbox {
    sandbox.write("v/mine.yaml", VECTORS);
    sandbox.run("samebits vectors regen --vectors v").exits(0);
    sandbox
}

fn with_inputs() -> Sandbox {
    let sandbox = with_vectors(Sandbox::with_model("bytes"));
    fs::copy(sandbox.path("m/model.gguf"), sandbox.path("k.gguf")).unwrap();
    let [first, second] = gguf::parts();
    sandbox.write("s-00001-of-00002.gguf", first);
    sandbox.write("s-00002-of-00002.gguf", second);
    sandbox.write("arrays/logits.npy", npy("<f4", false, "1, 288", &[0; 4 * 288]));
    sandbox.write("prompt", "ab");
    sandbox.write("mine/adapter.py", "pass\n");
    sandbox.write("known", "# none\n");
    sandbox.write("adapter.sh", format!("exec '{}' serve", crate::SAMEBITS));
    sandbox.run(&format!("samebits {DECODE} --model m --dump d")).exits(0);
    sandbox
}

#[track_caller]
fn assert_refused(sandbox: &Sandbox, arguments: &str) {
    let before = contents(sandbox.0.path());
    let run = sandbox.run(&format!("samebits {arguments}"));
    assert!(contents(sandbox.0.path()) == before, "{arguments} changed a file");
    assert!(run.code > 1 && run.stderr.contains("its own file"), "{arguments}: {}", run.stderr);
}

#[test]
fn no_output_replaces_an_input() {
    let sandbox = with_inputs();
    let of_decode = [
        "--model k.gguf FLAG k.gguf",
        "--model s-00001-of-00002.gguf FLAG s-00002-of-00002.gguf",
        "--model m FLAG m/model.safetensors",
        "--model m FLAG m/config.json",
        "--model m FLAG m/tokenizer.json",
        // It is absent, but the next run would read it.
        "--model m FLAG m/generation_config.json",
    ];
    for (line, flag) in of_decode.iter().flat_map(|it| [(it, "--receipt"), (it, "--dump")]) {
        assert_refused(&sandbox, &format!("{DECODE} {}", line.replace("FLAG", flag)));
    }
    let of_check = [
        "--model k.gguf FLAG k.gguf",
        "--model m FLAG m/config.json",
        "--model m --prompt-file prompt FLAG prompt",
        "--vectors v FLAG v/mine.yaml",
        "--vectors v FLAG v/expected.yaml",
        "--vectors v FLAG v/new.yaml",
        "ops/argmax/tie FLAG adapter.sh -- sh adapter.sh",
        "ops/argmax/tie FLAG mine/adapter.py -- python3 -m mine.adapter",
        "ops/argmax/tie FLAG adapter.sh -- sh -c 'exec sh adapter.sh'",
        "ops/argmax/tie FLAG adapter.sh --against 'sh adapter.sh' -- samebits serve",
        "tiny/odd/one FLAG adapter.sh --launch 'sh adapter.sh {port} {dir}'",
        // No server can have this port.
        "--url http://127.0.0.1:0 --model k.gguf FLAG k.gguf",
    ];
    let flags = ["--junit", "--html", "--write-known-failures"];
    for (line, flag) in of_check.iter().zip(flags.iter().cycle()) {
        assert_refused(&sandbox, &format!("check {}", line.replace("FLAG", flag)));
    }
    for line in [
        "decode --model m --tokens 1 --prompt-file prompt --receipt prompt",
        "decode --model m --tokens 1 --prompt a --draft k.gguf --receipt k.gguf",
        "decode --model m --tokens 1 --prompt a --dump new --receipt ./new",
        "check ops/argmax/tie --known-failures known --junit known",
        "check ops/argmax/tie --junit new --html new",
        "diff arrays d --html arrays/logits.npy",
        "diff d arrays --html arrays/L0.ln1.npy",
        "diagnose arrays --model m --token-ids 1 --html arrays/logits.npy",
        "diagnose d --model m --html m/model.safetensors",
        "diagnose d --model k.gguf --html k.gguf",
    ] {
        assert_refused(&sandbox, line);
    }
    // A new file may lie beside the inputs.
    sandbox.run(&format!("samebits {DECODE} --model m --receipt m/r --dump m/d")).exits(0);
    sandbox.run("samebits diff arrays d --html arrays/diff.html").exits(1);
}

#[test]
fn an_input_is_known_however_its_path_is_spelt() {
    let sandbox = with_inputs();
    sandbox.run("ln -s m/config.json soft").exits(0);
    sandbox.run("ln -s m folder").exits(0);
    sandbox.run("ln m/config.json hard").exits(0);
    let absolute = format!("'{}'", sandbox.path("m/config.json").display());
    for path in
        ["./m/config.json", "v/../m//config.json", "soft", "hard", "folder/config.json", &absolute]
    {
        for model in ["m", "folder/"] {
            assert_refused(&sandbox, &format!("{DECODE} --model {model} --receipt {path}"));
        }
    }
    // As in the hub's cache, a model's file may itself be a link.
    fs::rename(sandbox.path("m/model.safetensors"), sandbox.path("blob")).unwrap();
    sandbox.run("ln -s ../blob m/model.safetensors").exits(0);
    assert_refused(&sandbox, &format!("{DECODE} --model m --dump blob"));

    sandbox.write("piped", "exec \"$@\" < prompt");
    let decode = "sh piped samebits decode --model m --tokens 1 --prompt-file - --receipt prompt";
    sandbox.run(decode).exits(2).says("its own file");
}

#[test]
fn an_experiments_record_does_not_replace_its_manifest() {
    let sandbox = Sandbox::new();
    sandbox.write("E106.json", MANIFEST);
    sandbox.run("samebits experiment run ./E106.json --out .").exits(2).says("its own file");
    assert_eq!(sandbox.read("E106.json"), MANIFEST);
}

#[test]
fn a_review_leaves_the_users_own_files_in_its_folder() {
    let sandbox = with_vectors(Sandbox::new());
    let own = ["Cargo.toml", "Cargo.lock", "notes.snap"].map(|name| format!("v/review/{name}"));
    own.iter().for_each(|name| sandbox.write(name, "mine"));
    let run = |command: &str, code| {
        let run = sandbox.run(&format!("samebits vectors {command} --vectors v")).exits(code);
        assert!(own.iter().all(|name| sandbox.read(name) == "mine"), "{command}");
        run
    };
    run("review", 0);
    sandbox.replace("v/mine.yaml", "a: 1 2", "a: 1 3");
    for (command, code) in [("regen", 1), ("review", 1), ("accept", 0), ("regen", 0)] {
        run(command, code);
    }

    sandbox.replace("v/mine.yaml", "a: 1 3", "a: 1 4");
    sandbox.write("v/review/dot.snap", "mine");
    run("review", 2).says("move the file elsewhere");
    assert_eq!(sandbox.read("v/review/dot.snap"), "mine");
}

#[test]
fn a_list_that_is_rewritten_keeps_its_comments_and_patterns() {
    let sandbox = Sandbox::new();
    let kept = "# Ties go to the last.\nops/argmax/tie*  # see the kernel\n\ntiny/*\n";
    sandbox.write("known", format!("{kept}ops/gone  # was flaky\n"));
    let check = "samebits check ops/argmax --known-failures known";
    let faulty = "-- samebits serve --mutant argmax-last-tie";
    sandbox.run(&format!("{check} --write-known-failures ./known {faulty}")).exits(1);
    let list = sandbox.read("known");
    assert!(list.contains(&format!("{kept}# was flaky\nops/argmax/")), "{list}");
    assert_eq!(list.matches("ops/argmax/tie").count(), 1);
    sandbox.run(&format!("{check} --write-known-failures known {faulty}")).exits(0);
    assert_eq!(sandbox.read("known"), list);
}

#[test]
#[cfg(feature = "http")]
fn a_key_in_a_launch_command_is_in_no_report() {
    const KEY: &str = "sk-AbC/dEf123secret==";
    let sandbox = Sandbox::new();
    // It repeats its arguments, also as JSON, and serves nothing.
    sandbox.write("dies", r#"echo "$@" >&2; echo "$@" | sed 's,/,\\/,g; s,=,\\u003d,g' >&2"#);
    let wrong = format!("env SAMEBITS_API_KEY={KEY} '{}' serve", crate::SAMEBITS);
    // Whatever it is given, it serves a model that is not the one asked for.
    let other = crate::EXPORT.join("models/long");
    sandbox.write("wrong", format!("exec {wrong} --http $1 --model '{}'", other.display()));
    for (variable, command, format) in [
        (KEY, format!("dies {{port}} {{dir}} --token {KEY}"), ""),
        (KEY, "dies {port} {dir} --token {key}".into(), ""),
        (KEY, format!("dies --token {KEY}"), ""),
        (KEY, format!("wrong {{port}} {{dir}} --token {KEY}"), ""),
        ("", format!("wrong {{port}} {{dir}} --api-key={KEY}"), "--json"),
        ("another-key", format!("wrong {{port}} {{dir}} --api-key {KEY}"), ""),
    ] {
        let check = "samebits check tiny/odd/five --no-diagnosis --junit r.xml --html r.html";
        let launch = format!("{format} --launch 'sh {command}'");
        let run = sandbox.run(&format!("env SAMEBITS_API_KEY={variable} {check} {launch}"));
        let files = ["r.xml", "r.html"].map(|name| fs::read_to_string(sandbox.path(name)));
        let all = run.stdout + &run.stderr + &files.map(Result::unwrap_or_default).concat();
        assert!(run.code > 0 && !all.contains("dEf123secret"), "{command}: {all:.3000}");
    }
}
