//! Downloads, from a mock of the hub.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use samebits_decoder::Digest;

use crate::{EXPORT, Run, SAMEBITS, Sandbox};

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    None,
    CutShort,
    Flipped,
    ErrorPage,
    Stalled,
}

/// Serves a tiny model. The first download of `faulty` has the fault.
fn hub(faulty: &'static str, fault: Fault) -> (String, Arc<AtomicUsize>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (url, downloads) =
        (format!("http://{}", listener.local_addr().unwrap()), Arc::<AtomicUsize>::default());
    let (count, folder) = (Arc::clone(&downloads), EXPORT.join("models/gqa"));
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let _ = answer(
                stream,
                &folder,
                |name| name == faulty && count.fetch_add(1, SeqCst) == 0,
                fault,
            );
        }
    });
    (url, downloads)
}

fn answer(
    mut stream: TcpStream,
    folder: &Path,
    is_faulty: impl Fn(&str) -> bool,
    fault: Fault,
) -> std::io::Result<()> {
    let lines = BufReader::new(&stream).lines().map_while(Result::ok);
    let request: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let words: Vec<&str> = request[0].split(' ').collect();
    let name = words[1].rsplit('/').next().unwrap();
    let common = format!("Connection: close\r\nX-Repo-Commit: {}\r\n", "c".repeat(40));
    let Ok(mut body) = std::fs::read(folder.join(name)) else {
        return write!(stream, "HTTP/1.1 404 Not Found\r\n{common}Content-Length: 0\r\n\r\n");
    };
    // As on the hub, only a large file's tag is its SHA-256.
    let tag = format!("{:.*}", if name.ends_with("json") { 40 } else { 64 }, Digest::of(&body));
    let fault = if words[0] == "GET" && is_faulty(name) { fault } else { Fault::None };
    match fault {
        Fault::Flipped => body[20_000] ^= 1,
        Fault::ErrorPage => body = b"<html>Try later</html>".into(),
        _ => {}
    }
    let len = body.len();
    write!(stream, "HTTP/1.1 200 OK\r\n{common}ETag: \"{tag}\"\r\nContent-Length: {len}\r\n\r\n")?;
    let sent = if words[0] == "HEAD" {
        0
    } else if matches!(fault, Fault::CutShort | Fault::Stalled) {
        len / 2
    } else {
        len
    };
    stream.write_all(&body[..sent])?;
    if fault == Fault::Stalled {
        // Until the client hangs up.
        std::io::copy(&mut stream, &mut std::io::sink())?;
    }
    Ok(())
}

fn decode(sandbox: &Sandbox, url: &str) -> Run {
    decode_within("120", sandbox, url)
}

fn decode_within(seconds: &str, sandbox: &Sandbox, url: &str) -> Run {
    let mut command = std::process::Command::new(SAMEBITS);
    command.args("decode --model some/model --token-ids 1,2 --tokens 2".split(' '));
    command
        .env("HF_ENDPOINT", url)
        .env("HF_HUB_DOWNLOAD_TIMEOUT", seconds)
        .env("HF_HUB_CACHE", sandbox.path("cache"))
        .env("NO_PROXY", "127.0.0.1");
    command
        .env("HF_HOME", sandbox.path("home"))
        .env_remove("HF_TOKEN")
        .env_remove("HF_HUB_OFFLINE");
    Run::of(command.output().unwrap())
}

fn expected() -> String {
    Sandbox::with_model("gqa").run("samebits decode --model m --token-ids 1,2 --tokens 2").stdout
}

#[test]
#[cfg(unix)]
fn a_damaged_download_is_an_error_and_the_next_run_mends_it() {
    let weights = "model.safetensors";
    for (file, fault) in
        [(weights, Fault::CutShort), (weights, Fault::Flipped), ("config.json", Fault::ErrorPage)]
    {
        let (sandbox, (url, _)) = (Sandbox::new(), hub(file, fault));
        decode(&sandbox, &url).exits(2).says(&format!("cannot fetch {file}"));
        assert_eq!(decode(&sandbox, &url).exits(0).stdout, expected());
    }
}

#[test]
fn runs_that_share_a_cache_download_once() {
    let (sandbox, (url, downloads)) = (Sandbox::new(), hub("model.safetensors", Fault::None));
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| assert_eq!(decode(&sandbox, &url).exits(0).stdout, expected()));
        }
    });
    assert_eq!(downloads.load(SeqCst), 1);
}

#[test]
fn without_the_network_the_cache_serves_or_the_error_says_what_to_do() {
    let closed =
        format!("http://{}", TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap());
    let sandbox = Sandbox::new();
    decode(&sandbox, &closed).exits(2).says("give a folder that holds the model");
    decode(&sandbox, &hub("", Fault::None).0).exits(0);
    assert_eq!(decode(&sandbox, &closed).exits(0).stdout, expected());
}

#[test]
fn a_download_that_stalls_is_given_up_and_a_silent_hub_leaves_the_cache_to_serve() {
    let (sandbox, (url, _)) = (Sandbox::new(), hub("model.safetensors", Fault::Stalled));
    decode_within("4", &sandbox, &url).exits(2).says("nothing came for 4s");
    decode(&sandbox, &url).exits(0);
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", silent.local_addr().unwrap());
    assert_eq!(decode_within("1", &sandbox, &url).exits(0).stdout, expected());
}
