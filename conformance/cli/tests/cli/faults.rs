//! A full disk, Ctrl-C and a closed pipe.

use std::process::{Command, Stdio};

use crate::{Run, SAMEBITS, Sandbox};

const DECODE: &str = "decode --model m --token-ids 1,2";

#[test]
fn a_full_disk_leaves_the_old_file_and_no_other() {
    let sandbox = Sandbox::with_model("gqa");
    sandbox.write("full", "trap '' XFSZ; ulimit -f 0; exec \"$@\"");
    sandbox.write("out/file", "old");
    let [dump, receipt] = ["dump", "receipt"].map(|kind| format!("{DECODE} --tokens 9 --{kind}"));
    for command in [&dump, &receipt, "check ops/dot --html", "check ops/dot --junit"] {
        sandbox
            .run(&format!("sh full samebits {command} out/file"))
            .exits(2)
            .says("cannot write out/file");
        assert_eq!(
            (sandbox.files("out"), sandbox.read("out/file")),
            (vec!["file".into()], "old".into())
        );
    }
}

#[test]
fn ctrl_c_leaves_no_file_or_folder_behind() {
    let sandbox = Sandbox::with_model("long");
    let long = format!("{DECODE} --tokens 4000 --engine reference --dump d --attention-stages");
    for command in [&long, "vectors mutants --offline"] {
        assert_eq!(sandbox.signal("INT", command, || sandbox.files(".").len() > 1), Some(130));
        assert_eq!(sandbox.files("."), ["m"], "{command}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for command in ["vectors list", "experiment list", "completions bash", "check ops/dot --json"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut process = Command::new(SAMEBITS);
        process.args(command.split(' ')).stdout(writer).stderr(Stdio::piped());
        assert_eq!(Run::of(process.output().unwrap()).exits(141).stderr, "");
    }
}

#[test]
fn a_replaced_file_keeps_its_links_and_its_permissions() {
    let sandbox = Sandbox::with_model("gqa");
    sandbox.run("sh -c 'touch private; chmod 600 private; ln -s private link'").exits(0);
    sandbox.run(&format!("samebits {DECODE} --tokens 1 --receipt link")).exits(0);
    assert!(sandbox.path("link").is_symlink() && sandbox.read("private").contains("RECEIPT"));
    sandbox.run("ls -l private").says("-rw-------");
}

#[test]
fn one_file_under_two_flags_is_refused_before_anything_is_written() {
    let sandbox = Sandbox::with_model("bytes");
    sandbox.write("old", "# mine");
    sandbox.run("ln -s old link").exits(0);
    for command in [
        &format!("{DECODE} --tokens 1 --dump new --receipt m/../new"),
        &format!("{DECODE} --tokens 1 --dump old --receipt link"),
        "decode --model m --tokens 1 --prompt-file old --receipt old",
        "check ops/dot --junit new --html ./new",
        "check ops/dot --known-failures old --junit old",
        "check ops/dot --write-known-failures old --html old",
    ] {
        sandbox.run(&format!("samebits {command}")).exits(2).says("give each its own file");
        assert!(sandbox.read("old") == "# mine" && !sandbox.path("new").exists());
    }
    sandbox.run("samebits check ops/dot --junit /dev/null --html /dev/null").exits(0);
    sandbox.run("samebits check ops/dot --known-failures old --write-known-failures old").exits(0);
}

#[test]
#[cfg(target_os = "linux")]
fn more_jobs_than_the_memory_holds_are_cut_down() {
    let sandbox = Sandbox::new();
    for limit in ["-v 2000000", "-d 600000"] {
        sandbox.write("capped", format!("ulimit {limit}; exec \"$@\""));
        let check = "sh capped samebits check --jobs 200 tiny/ --offline";
        sandbox.run(check).exits(0);
        sandbox.run(&format!("{check} -- samebits serve")).exits(0).says("leaves room for");
    }
}
