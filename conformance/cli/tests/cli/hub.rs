//! Downloads, from a mock of the hub.

use std::fs;
use std::net::TcpListener;

use crate::mock_hub::{Fault, Hub, etag};
use crate::{EXPORT, Run, SAMEBITS, Sandbox, gguf};

const REPO: &str = "cache/models--some--model";
const WEIGHTS_SENT: &str = "GET /storage/model.safetensors";

fn hub() -> Hub {
    Hub::serving(&EXPORT.join("models/gqa"))
}

fn decode(sandbox: &Sandbox, url: &str) -> Run {
    decode_with(sandbox, url, "some/model", &[])
}

/// Nothing of the user's own environment reaches it.
fn decode_with(sandbox: &Sandbox, url: &str, model: &str, variables: &[(&str, &str)]) -> Run {
    let mut command = std::process::Command::new(SAMEBITS);
    command.args(["decode", "--model", model, "--token-ids", "1,2", "--tokens", "2"]);
    command.current_dir(&sandbox.0).env_clear();
    command.envs(std::env::vars().filter(|(name, _)| name.eq_ignore_ascii_case("SystemRoot")));
    command.envs(["HOME", "USERPROFILE"].map(|name| (name, sandbox.path("home"))));
    command.envs([("HF_ENDPOINT", url), ("HF_HUB_CACHE", "cache")]).envs(variables.iter().copied());
    Run::of(command.output().unwrap())
}

fn expected(model: &str) -> String {
    Sandbox::with_model(model).run("samebits decode --model m --token-ids 1,2 --tokens 2").stdout
}

#[test]
fn a_damaged_or_refused_download_is_an_error_and_the_next_run_mends_it() {
    for (requests, fault, message) in [
        ("GET model.safetensors", Fault::CutShort, "cannot fetch model.safetensors"),
        ("GET model.safetensors", Fault::Flipped, "it arrived damaged"),
        ("GET config.json", Fault::ErrorPage, "cannot fetch config.json"),
        ("GET config.json", Fault::Status(403), "403 Forbidden (a private or gated model"),
        ("GET config.json", Fault::Status(429), "429 Too Many Requests"),
        ("HEAD config.json", Fault::Status(404), "no such model or revision"),
        ("HEAD model.safetensors", Fault::Status(404), "the repository has no such file"),
        ("HEAD tokenizer.json", Fault::Status(500), "cannot fetch tokenizer.json"),
    ] {
        let (sandbox, hub) = (Sandbox::new(), hub());
        hub.fail(requests, fault);
        decode(&sandbox, &hub.url).exits(2).says(message);
        hub.mend();
        assert_eq!(decode(&sandbox, &hub.url).exits(0).stdout, expected("gqa"), "{message}");
    }
}

#[test]
fn runs_that_share_a_cache_download_once() {
    let (sandbox, hub) = (Sandbox::new(), hub());
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| assert_eq!(decode(&sandbox, &hub.url).exits(0).stdout, expected("gqa")));
        }
    });
    assert_eq!(hub.count(WEIGHTS_SENT), 1);
}

#[test]
fn a_cached_model_serves_whatever_the_hub_says() {
    let closed =
        format!("http://{}", TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap());
    let (sandbox, hub, offline) = (Sandbox::new(), hub(), [("HF_HUB_OFFLINE", "1")]);
    decode(&sandbox, &closed).exits(2).says("give a folder that holds the model");
    decode_with(&sandbox, &hub.url, "some/model", &offline).exits(2).says("HF_HUB_OFFLINE is set");
    assert_eq!(hub.count(""), 0);

    decode(&sandbox, &hub.url).exits(0);
    assert_eq!(decode(&sandbox, &closed).exits(0).stdout, expected("gqa"));
    for status in [401, 403, 429, 503] {
        hub.fail("", Fault::Status(status));
        let run = decode(&sandbox, &hub.url).exits(0).says("using the cached some/model");
        assert_eq!(run.stdout, expected("gqa"));
    }

    let asked = hub.count("");
    let by_commit = format!("some/model@{}", "c".repeat(40));
    assert_eq!(decode_with(&sandbox, &hub.url, &by_commit, &[]).exits(0).stderr, "");
    assert_eq!(decode_with(&sandbox, &hub.url, "some/model", &offline).exits(0).stderr, "");
    assert_eq!(hub.count(""), asked);
}

#[test]
fn a_branch_that_moves_is_followed_and_never_left_half_fetched() {
    let (sandbox, hub) = (Sandbox::new(), hub());
    decode(&sandbox, &hub.url).exits(0);
    hub.with(|hub| (hub.folder, hub.commit) = (EXPORT.join("models/bytes"), "d".repeat(40)));
    hub.fail("GET model.safetensors", Fault::CutShort);
    decode(&sandbox, &hub.url).exits(2);
    assert_eq!(sandbox.read(&format!("{REPO}/refs/main")), "c".repeat(40));
    hub.mend();
    // The first commit had no tokenizer. The witness shows that this one's is used.
    assert_eq!(decode(&sandbox, &hub.url).exits(0).stdout, expected("bytes"));
}

#[test]
fn shards_and_pull_requests_are_fetched() {
    let (sandbox, hub) = (Sandbox::new(), Hub::serving(&EXPORT.join("models/sharded")));
    let run = decode_with(&sandbox, &hub.url, "some/model@refs/pr/1", &[]);
    assert_eq!(run.exits(0).stdout, expected("sharded"));
    assert_eq!(hub.count("/resolve/refs%2Fpr%2F1/config.json"), 1);
    assert_eq!(sandbox.read(&format!("{REPO}/refs/refs/pr/1")), "c".repeat(40));
    decode_with(&sandbox, &hub.url, "some/model@refs/../../x", &[])
        .exits(2)
        .says("is not a folder");
}

#[test]
fn the_config_is_judged_before_any_weights_are_fetched() {
    let hub = Hub::serving(&EXPORT.join("models/other-architecture"));
    decode(&Sandbox::new(), &hub.url).exits(2).says("model_type \"gemma\"");
    assert_eq!(hub.count("safetensors"), 0);
}

#[test]
fn a_download_that_stalls_is_given_up_and_a_silent_hub_leaves_the_cache_to_serve() {
    let (sandbox, hub) = (Sandbox::new(), hub());
    let within = |seconds, url: &str| {
        decode_with(&sandbox, url, "some/model", &[("HF_HUB_DOWNLOAD_TIMEOUT", seconds)])
    };
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let silent = format!("http://{}", silent.local_addr().unwrap());
    within("1", &silent).exits(2).says("nothing came for 1s");
    hub.fail("GET model.safetensors", Fault::Stalled);
    within("3", &hub.url).exits(2).says("model.safetensors").says("nothing came for 3s");
    hub.mend();

    // A run that is stuck with the lock is waited for no longer than a silent hub.
    let weights = fs::read(EXPORT.join("models/gqa/model.safetensors")).unwrap();
    let lock = format!("cache/.locks/models--some--model/{}.lock", etag("", &weights));
    let lock = fs::File::open(sandbox.path(&lock)).unwrap();
    lock.lock().unwrap();
    within("3", &hub.url).exits(0);
    assert_eq!(within("1", &silent).exits(0).stdout, expected("gqa"));
}

#[test]
fn variables_are_read_as_the_hubs_own_library_reads_them() {
    let (sandbox, hub) = (Sandbox::new(), hub());
    let home = [("HF_HUB_CACHE", ""), ("HF_HOME", "~/$NAME"), ("NAME", "hf")];
    sandbox.write("home/hf/token", "stored\r\n");
    decode_with(&sandbox, &hub.url, "some/model", &home).exits(0);
    assert!(
        sandbox.path("home/hf/hub/models--some--model").is_dir() && !sandbox.path("~").exists()
    );
    assert!(hub.count("Bearer stored") > 0);

    decode_with(&sandbox, &hub.url, "some/model", &[("HF_TOKEN", "given\n")]).exits(0);
    assert!(hub.count("Bearer given") > 0);
    // Storage is another host, which must not see a token.
    assert_eq!((hub.count(&format!("{WEIGHTS_SENT} anonymous")), hub.count("anonymous")), (2, 2));
}

/// huggingface_hub 2 keeps large files in a store whose names are not their SHA-256.
#[test]
#[cfg(unix)]
fn blobs_that_were_there_are_used_and_never_deleted_or_replaced() {
    let weights = fs::read(EXPORT.join("models/gqa/model.safetensors")).unwrap();
    let shared = format!("blobs/ab/{}", "ab".repeat(32));
    let blob = format!("{REPO}/blobs/{}", etag("", &weights));
    for (stored, code, message) in [
        (Some(&weights[..]), 0, "witness"),
        (Some(&weights[..99]), 2, "has 99 bytes, where the hub has"),
        (None, 2, "leads nowhere"),
    ] {
        let (sandbox, hub) = (Sandbox::new(), hub());
        stored.inspect(|bytes| sandbox.write(&format!("cache/{shared}"), bytes));
        fs::create_dir_all(sandbox.path(&format!("{REPO}/blobs"))).unwrap();
        std::os::unix::fs::symlink(format!("../../{shared}"), sandbox.path(&blob)).unwrap();

        decode(&sandbox, &hub.url).exits(code).says(message);
        assert_eq!(hub.count(WEIGHTS_SENT), 0);
        assert!(sandbox.path(&blob).is_symlink());
        assert_eq!(fs::read(sandbox.path(&blob)).ok().as_deref(), stored);
    }
}

#[test]
fn an_error_page_that_another_client_cached_is_pointed_out() {
    let (sandbox, hub) = (Sandbox::new(), hub());
    decode(&sandbox, &hub.url).exits(0);
    sandbox.write(&format!("{REPO}/snapshots/{}/config.json", "c".repeat(40)), "{}");
    decode(&sandbox, &hub.url).exits(2).says("has 2 bytes").says("so delete it");
}

#[test]
fn a_gguf_file_is_fetched_with_its_other_parts_unless_its_header_is_refused() {
    let (sandbox, served) = (Sandbox::new(), Sandbox::new());
    let names = ["m-00001-of-00002.gguf", "m-00002-of-00002.gguf"];
    names.iter().zip(gguf::parts()).for_each(|(name, bytes)| served.write(name, bytes));
    served.write("other.gguf", gguf::patched("general.architecture", 12, b"mamba"));
    let hub = Hub::serving(&served.path(""));
    let fetch = |file: &str, variables: &[_]| {
        decode_with(&sandbox, &hub.url, &format!("some/model:{file}"), variables)
    };

    fetch("other.gguf", &[]).exits(2).says("some/model:other.gguf: the architecture \"mamba\"");
    assert!(!sandbox.path(REPO).join("blobs").exists());
    fetch("absent.gguf", &[]).exits(2).says("no such model, revision or file");
    fetch("../m.gguf", &[]).exits(2).says("is not a folder");

    let local =
        served.run(&format!("samebits decode --model {} --token-ids 1,2 --tokens 2", names[0]));
    for variables in [&[][..], &[("HF_HUB_OFFLINE", "1")]] {
        assert_eq!(fetch(&format!("q4/{}", names[1]), variables).exits(0).stdout, local.stdout);
    }
    assert_eq!(hub.count("HEAD /some/model/resolve/main/q4/m-00001"), 1);
}

#[test]
fn a_token_that_has_expired_does_not_keep_a_public_model_out_of_reach() {
    // Only a login tells when its token ends.
    for (logins, is_sent) in [
        ("[old]\nhf_token = expired\nexpires_at = 1000\n", false),
        ("[old]\nhf_token = other\nexpires_at = 1000\n\n[new]\nhf_token = expired\n", true),
    ] {
        let (sandbox, hub) = (Sandbox::new(), hub());
        sandbox.write("home/.cache/huggingface/token", "expired");
        sandbox.write("home/.cache/huggingface/stored_tokens", logins);
        assert_eq!(decode(&sandbox, &hub.url).exits(0).stdout, expected("gqa"));
        assert_eq!(hub.count("Bearer expired") > 0, is_sent);
    }
}

#[test]
fn a_file_of_over_50_gb_is_asked_for_in_parts() {
    let (sandbox, hub) = (Sandbox::new(), hub());
    hub.with(|hub| hub.claimed_size = Some(60_000_000_000));
    // The mock's parts are short, so the whole does not add up.
    decode(&sandbox, &hub.url).exits(2).says("it arrived damaged");
    for part in ["0-24999999999", "25000000000-49999999999", "50000000000-59999999999"] {
        assert_eq!(hub.count(&format!("{WEIGHTS_SENT} anonymous bytes={part}")), 1);
    }
    hub.fail("GET model.safetensors", Fault::Status(400));
    decode(&sandbox, &hub.url).exits(2).says("`hf download some/model`");
}
