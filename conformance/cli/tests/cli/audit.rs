//! `samebits audit`, on what a C compiler makes.

use crate::Sandbox;

const PROGRAM: &str = "
#include <math.h>
float clean(float a, float b) { return sqrtf(a) / b; }
float fused(float a, float b, float c) { return a * b + c; }
float from_libm(float x) { return expf(x) + 1; }
int main(void) { return 0; }
";

fn built(flags: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let unit = if cfg!(target_arch = "x86_64") { "-mfma" } else { "" };
    sandbox.write("p.c", PROGRAM);
    sandbox.run(&format!("cc -O2 -ffp-contract=fast {unit} {flags} p.c -lm -o p")).exits(0);
    sandbox
}

#[test]
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
fn our_own_command_has_no_fused_instruction() {
    let sandbox = Sandbox::new();
    std::os::unix::fs::symlink(crate::SAMEBITS, sandbox.path("ours")).unwrap();
    sandbox.run("samebits audit ours --forbid fma").exits(0);
}

#[test]
fn hazards_are_found_by_function_however_libm_is_linked() {
    for flags in ["", "-fno-plt", "-fPIC -shared"] {
        let sandbox = built(flags);
        let report = sandbox.run("samebits audit p --json").exits(1).json();
        let found = |name: &str| {
            let functions = report["functions"].as_array().unwrap();
            functions.iter().find(|function| function["name"] == name).unwrap()["found"].clone()
        };
        assert_eq!(found("from_libm")["libm"], serde_json::json!(["expf"]), "{flags}");
        assert!(found("fused")["fma"][0].as_str().unwrap().contains("fmadd"));
        sandbox.run("samebits audit p --function clean").exits(0);
        sandbox.run("samebits audit p --function clean --forbid float").exits(1);
    }
}

#[test]
fn what_cannot_be_attributed_or_found_is_no_pass() {
    let object = built("-c");
    object.run("samebits audit p --function clean").exits(1).says("its callers are unknown");
    let stripped = built("-s");
    stripped.run("samebits audit p").exits(1).says("no symbol");
    stripped.run("samebits audit p --function clean").exits(2).says("stripped");
    stripped.run("samebits audit p.c").exits(2).says("not an ELF");
}

#[test]
fn binaries_are_told_apart_by_their_code_and_not_their_files() {
    let hashes = ["-Wl,--build-id=none", "-g -Wl,--build-id=sha1", "-O0"]
        .map(|flags| built(flags).run("samebits audit p --json").json()["code_sha256"].clone());
    assert!(hashes[0] == hashes[1] && hashes[0] != hashes[2], "{hashes:?}");
}
