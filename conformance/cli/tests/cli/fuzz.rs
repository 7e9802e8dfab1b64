//! `samebits fuzz`, and what is kept of a finding.

use crate::Sandbox;

const FAULTY: &str = "-- samebits serve --mutant gqa-tiled";

#[test]
fn a_finding_is_saved_as_a_vector_with_a_report_to_file() {
    let sandbox = Sandbox::new();
    let fuzz = format!(
        "samebits fuzz --family llama --cases 20 --save found --html r.html --json {FAULTY}"
    );
    let report = sandbox.run(&fuzz).exits(1).json();
    let smallest = &report["explanations"][0]["smallest"];
    assert_eq!(
        smallest["needs"],
        serde_json::json!(["at least 2 KV heads", "heads that share a KV head", "v and o"])
    );
    assert_eq!(smallest["chunks"][0].as_array().unwrap().len(), 1);
    assert!(
        sandbox
            .read(&format!("{}/config.json", smallest["model"].as_str().unwrap()))
            .contains("LlamaForCausalLM")
    );
    let markdown = sandbox.read(smallest["report"].as_str().unwrap());
    assert!(
        markdown.contains("KV heads are tiled")
            && markdown.contains("AutoModelForCausalLM.from_pretrained(")
    );
    assert!(sandbox.read("r.html").contains("heads that share a KV head"));

    // A second run adds to the folder, and the reference agrees with the values that were saved.
    sandbox.run("samebits fuzz --family phi3 --cases 12 --save found -- samebits serve --mutant partial-rope-ignored").exits(1);
    sandbox.run("samebits check --vectors found").exits(0).says("2 of 2 cases passed");
    sandbox.run("samebits vectors regen --check --vectors found").exits(0);
    sandbox
        .run(&format!("samebits check --vectors found --no-diagnosis {FAULTY}"))
        .exits(1)
        .says("1 of 2 cases passed");
}

#[test]
fn the_printed_command_replays_a_finding_of_two_builds() {
    let sandbox = Sandbox::new();
    let against = format!("--against \"'{}' serve\"", crate::SAMEBITS);
    let run = sandbox
        .run(&format!("samebits fuzz --family llama --cases 20 {against} {FAULTY}"))
        .exits(1);
    let run = run.says("heads that share a KV head");
    let replay = run.stdout.lines().find_map(|line| line.strip_prefix("  $ ")).unwrap();
    // The sandbox shortens the command's path in what it prints.
    let replay = replay.replacen("'samebits'", &format!("'{}'", crate::SAMEBITS), 1);
    sandbox.run(&replay).exits(1).says("0 of 1 case passed").says("heads that share a KV head");
}

#[test]
fn a_time_limit_ends_a_run_and_mistakes_are_named() {
    let sandbox = Sandbox::new();
    sandbox.run("samebits fuzz --time 2").exits(0);
    sandbox.run("samebits fuzz --family lama").exits(2).says("did you mean `llama`?");
    sandbox.run("samebits fuzz --cases 1 --shard 2/2").exits(2);
    sandbox.write("file", "");
    sandbox.run("samebits fuzz --save file").exits(2).says("cannot save in file");
}
