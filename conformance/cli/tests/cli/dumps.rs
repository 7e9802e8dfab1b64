use std::fs;

use samebits_decoder::Place;
use samebits_dump::{Dump, Writer};
use serde_json::json;

use crate::{Sandbox, snapshot};

fn with_dump() -> Sandbox {
    let sandbox = Sandbox::with_model("gqa");
    sandbox.run("samebits decode --model m --token-ids 5,6,7 --tokens 3 --dump a").exits(0);
    sandbox
}

fn records(sandbox: &Sandbox) -> Vec<(Place, Vec<f32>)> {
    let dump = Dump::open(&sandbox.path("a")).unwrap();
    dump.entries(0)
        .map(Result::unwrap)
        .map(|entry| (entry.place, dump.read(&entry).unwrap()))
        .collect()
}

fn write(sandbox: &Sandbox, name: &str, records: &[(Place, Vec<f32>)]) {
    let mut writer = Writer::create(&sandbox.path(name)).unwrap();
    records.iter().for_each(|(place, values)| writer.record(*place, values));
    writer.finish().unwrap();
}

/// Has a mutant write the stages of the same decode to `b`.
fn mutant_dump(sandbox: &Sandbox, mutants: &str, stages: &[&str]) {
    let generated = sandbox
        .run("samebits decode --model m --token-ids 5,6,7 --tokens 2 --json")
        .json()["generated_token_ids"]
        .clone();
    let request = json!({"id": 0, "type": "forward", "model": "m", "chunks": [[5, 6, 7], [generated[0]], [generated[1]]], "stages": stages, "out": "b"});
    sandbox.pipe(&request.to_string(), &format!("samebits serve {mutants}")).says("\"ok\"");
}

fn cis2_stages() -> Vec<&'static str> {
    samebits_checkpoint::stages()
        .iter()
        .filter(|stage| stage.in_cis2())
        .map(|stage| stage.name())
        .collect()
}

#[test]
fn every_form_of_one_decode_is_identical() {
    let sandbox = with_dump();
    let mut records = records(&sandbox);
    sandbox.write("doubled", fs::read(sandbox.path("a")).unwrap().repeat(2));
    records.reverse();
    write(&sandbox, "reversed", &records);

    let (mut header, mut data) = (json!({}), Vec::new());
    for (place, values) in &records {
        let offsets = [data.len(), data.len() + 4 * values.len()];
        header[place.to_string()] =
            json!({"dtype": "F32", "shape": [1, values.len()], "data_offsets": offsets});
        data.extend(values.iter().flat_map(|value| value.to_le_bytes()));
    }
    let safetensors =
        |header: String| [&(header.len() as u64).to_le_bytes(), header.as_bytes(), &data].concat();
    sandbox.write("tensors", safetensors(header.to_string()));
    for other in ["doubled", "reversed", "tensors"] {
        sandbox.run(&format!("samebits diff a {other}")).exits(0).says("Identical");
    }
    sandbox.write("integers", safetensors(header.to_string().replacen("F32", "I32", 1)));
    sandbox.run("samebits diff a integers").exits(1).says("p4.logits is 99 x F32 against 99 x I32");
}

#[test]
fn diff_gives_existence_then_structure_then_numerics() {
    let sandbox = with_dump();
    mutant_dump(&sandbox, "--mutant silu-times-sigmoid", &cis2_stages());
    let mut records = records(&sandbox);
    records.remove(100);
    records[50].1.pop();
    write(&sandbox, "a", &records);
    snapshot!(sandbox.run("samebits diff a b").exits(1).stdout);
}

#[test]
fn a_difference_in_the_second_decode_is_found() {
    let sandbox = with_dump();
    let mut doubled = fs::read(sandbox.path("a")).unwrap().repeat(2);
    let last_value = doubled.len() - 4;
    doubled[last_value] ^= 1;
    sandbox.write("b", doubled);
    sandbox.run("samebits diff a b").exits(1).says("decode 2: p4.logits[98]").says("1 ULP");
}

#[test]
fn what_is_no_dump_cannot_be_compared() {
    let sandbox = with_dump();
    let dump = fs::read(sandbox.path("a")).unwrap();
    let files: [(&[u8], &str); 4] = [
        (&dump[..dump.len() - 1], "cut short"),
        (b"", "no record has a name"),
        (b"just some text", "no record starts at byte 0"),
        (b"\x08\0\0\0p0.embed\xFF\xFF\xFF\xFF", "cut short"),
    ];
    for (bytes, message) in files {
        sandbox.write("b", bytes);
        sandbox.run("samebits diff a b").exits(2).says(message);
    }
}

#[test]
fn diagnose_gives_each_op_a_verdict_and_a_cause() {
    let sandbox = with_dump();
    sandbox
        .run("samebits diagnose a --model m")
        .exits(0)
        .says("Every op is exact, over 5 positions");
    mutant_dump(&sandbox, "--mutant matvec-4-lanes --mutant gqa-tiled", &cis2_stages());
    snapshot!(sandbox.run("samebits diagnose b --model m").exits(1).stdout);
    mutant_dump(&sandbox, "--mutant fma", &cis2_stages());
    sandbox.run("samebits diagnose b --model m --approximate").exits(0);
}

#[test]
fn diagnose_asks_for_what_it_lacks() {
    let sandbox = with_dump();
    mutant_dump(&sandbox, "--mutant theta-10000", &[]);
    sandbox.run("samebits diagnose b --model m").exits(2).says("--token-ids");
    sandbox
        .run("samebits diagnose b --model m --token-ids 5,6,7")
        .exits(1)
        .says("forward pass: theta is 10000");
    let other = Sandbox::with_model("mha");
    other.write("a", fs::read(sandbox.path("a")).unwrap());
    other.run("samebits diagnose a --model m").exits(2).says("does not fit this model");
}

#[test]
fn several_threads_can_read_one_dump() {
    let sandbox = Sandbox::with_model("gqa");
    sandbox.run("samebits decode --model m --token-ids 1,2,3 --tokens 30 --dump d").exits(0);
    let dump = samebits_dump::Dump::open(&sandbox.path("d")).unwrap();
    let read = || dump.entries(0).map(|entry| dump.read(&entry?)).collect::<Result<Vec<_>, _>>();
    let alone = read().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| (0..10).for_each(|_| assert!(read().unwrap() == alone)));
        }
    });
}

#[test]
fn diff_and_diagnose_write_pages() {
    let sandbox = with_dump();
    mutant_dump(&sandbox, "--mutant gqa-tiled", &cis2_stages());
    sandbox.run("samebits diagnose b --model m --html diagnose.html").exits(1);
    sandbox.run("samebits diff a b --html plain.html").exits(1);
    sandbox.run("samebits diff a b --html heads.html --heads 2").exits(1);
    let has = |page, text| sandbox.read(page).contains(text);
    assert!(has("diagnose.html", "h % kv_heads") && has("diagnose.html", "By head"));
    assert!(has("plain.html", "By position") && !has("plain.html", "By head"));
    assert!(has("heads.html", "head 1"));
    sandbox.run("samebits diff a b --html b").exits(2).says("give each its own file");
    sandbox.run("samebits diagnose b --model m --html ./b").exits(2).says("give each its own file");
}
