use crate::{Sandbox, snapshot};

const SAMPLED: &str = "--temperature 1.5 --top-k 100 --top-p 0.95 --seed 7 --stop-at-eos";

fn with_receipt(model: &str, options: &str) -> Sandbox {
    let sandbox = Sandbox::with_model(model);
    sandbox.run(&format!("samebits decode --model m --tokens 6 --receipt r {options}")).exits(0);
    sandbox
}

#[test]
fn only_what_cis2_covers_claims_its_format() {
    let expected = [
        ("bytes", "--prompt ab", "CIS-2-RECEIPT v1\nspec-version 0.3b\n"),
        ("bytes", "--token-ids 1,2", "SAMEBITS-RECEIPT v1\n"),
        ("bytes", "--prompt ab --seed 1", "SAMEBITS-RECEIPT v1\n"),
        ("bytes", "--prompt ab --stop-at-eos", "SAMEBITS-RECEIPT v1\n"),
        ("sharded", "--token-ids 1", "SAMEBITS-RECEIPT v1\n"),
    ];
    for (model, options, start) in expected {
        let sandbox = with_receipt(model, options);
        assert!(sandbox.read("r").starts_with(start), "{options}");
        sandbox.run("samebits verify r --model m --engine reference").exits(0);
    }

    let sandbox = Sandbox::with_model("bytes");
    sandbox.replace("m/config.json", "llama", "mistral");
    sandbox.run("samebits decode --model m --tokens 6 --receipt r --prompt ab").exits(0);
    sandbox.replace(
        "r",
        "SAMEBITS-RECEIPT v1\nspec-version samebits-1",
        "CIS-2-RECEIPT v1\nspec-version 0.3b",
    );
    sandbox.run("samebits verify r --model m").exits(1).says("does not cover this model");
}

#[test]
fn a_refuted_receipt_shows_in_the_last_line() {
    let sandbox = with_receipt("bytes", "--token-ids 1,2");
    sandbox.write("t", sandbox.read("r").replace(" 1,2\n", " 1,3\n"));
    let run = sandbox.run("samebits verify t r --model m").exits(1);
    assert!(run.stdout.ends_with("1 of 2 receipts were verified.\n"), "{}", run.stdout);
}

#[test]
fn a_stop_token_before_the_end_refutes_a_receipt() {
    let sandbox = with_receipt("bytes", &format!("--prompt ab {SAMPLED}"));
    let receipt = sandbox.read("r");
    let generated = receipt.lines().find_map(|it| it.strip_prefix("generated-token-ids ")).unwrap();
    let stop = format!("stop-token-ids {}", generated.split(',').next().unwrap());
    sandbox.replace("r", "stop-token-ids 0", &stop);
    sandbox.run("samebits verify r --model m").exits(1).says("the decode ends sooner");
}

/// Changes the last character of each line in turn, and collects what `verify` says.
fn tampered(options: &str) -> String {
    let sandbox = with_receipt("bytes", options);
    let receipt = sandbox.read("r");
    let verdict = |line: &str| {
        let other = if line.ends_with('1') { '2' } else { '1' };
        sandbox.write("t", receipt.replace(line, &format!("{}{other}", &line[..line.len() - 1])));
        let run = sandbox.run("samebits verify t --model m");
        assert_ne!(run.code, 0, "{line}");
        let said: String = (run.stdout + &run.stderr).chars().take(120).collect();
        format!("{:<22} exit {}  {}\n", line.split(' ').next().unwrap(), run.code, said.trim())
    };
    receipt.lines().map(verdict).collect()
}

#[test]
fn tampering_with_any_field_of_a_cis2_receipt_is_found() {
    snapshot!(tampered("--prompt 'the end'"));
}

#[test]
fn tampering_with_any_field_of_our_receipt_is_found() {
    snapshot!(tampered(&format!("--prompt 'the end' {SAMPLED}")));
}

#[test]
fn a_long_receipt_is_replayed_across_batches() {
    let sandbox = Sandbox::with_model("long");
    let generated = sandbox
        .run("samebits decode --model m --token-ids 1 --tokens 300 --seed 3 --receipt r --json")
        .json();
    let mut ids: Vec<String> = generated["generated_token_ids"]
        .as_array()
        .unwrap()
        .iter()
        .map(ToString::to_string)
        .collect();
    let honest = ids.join(",");
    ids[200] = if ids[200] == "0" { "1" } else { "0" }.into();
    sandbox.write("t", sandbox.read("r").replace(&honest, &ids.join(",")));
    let results = sandbox
        .run("samebits verify r t r --model m --json")
        .exits(1)
        .says("generated token 200 ")
        .json();
    assert_eq!([0, 1, 2].map(|i| results[i]["verified"] == true), [true, false, true]);
}

#[test]
fn receipts_survive_editors_but_not_other_keys() {
    let sandbox = with_receipt("bytes", "--prompt ab");
    let receipt = sandbox.read("r");
    let (rest, witness) = receipt.rsplit_once(' ').unwrap();
    sandbox
        .write("t", format!("\u{FEFF}{rest} {}", witness.to_uppercase()).replace('\n', "\r\n\r\n"));
    sandbox.run("samebits verify t --model m").exits(0);

    let broken = [
        (
            receipt.replace("gen-toks", "gen-tok"),
            "line 8: this format has no key \"gen-tok\"; did you mean `gen-toks`?",
        ),
        (receipt.clone() + "seed 1\n", "no key \"seed\""),
        (receipt.clone() + "dtype fp32\n", "already given on line 9"),
        (receipt.replace("dtype fp32\n", ""), "ends without `dtype`"),
    ];
    for (text, message) in broken {
        sandbox.write("t", text);
        sandbox.run("samebits verify t --model m").exits(2).says(message);
    }
}

#[test]
fn a_receipt_without_a_generated_token_is_never_verified() {
    let sandbox = with_receipt("bytes", "--token-ids 1,2");
    let without_ids = |line: &str| match line.split_once(' ') {
        Some((key @ "generated-token-ids", _)) => format!("{key} \n"),
        _ => format!("{line}\n"),
    };
    let empty: String = sandbox.read("r").lines().map(without_ids).collect();
    for count in ["gen-toks 6", "gen-toks 0"] {
        sandbox.write("t", empty.replace("gen-toks 6", count));
        let run = sandbox.run("samebits verify t --model m");
        assert!(matches!(run.code, 1 | 2) && !run.stdout.contains("verified"), "{}", run.stderr);
    }
}
