//! `check --url` against servers that misbehave. `scripts/check-servers` has those with faulty numbers.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::{Run, Sandbox};

/// A status with any further header lines, and a body.
type Reply = (String, String);

/// An OpenAI-style server, whose completions are scripted by their number.
struct Mock {
    url: String,
    /// When each completion was asked for.
    asked: Arc<Mutex<Vec<Instant>>>,
}

fn reply(status: &str, body: impl ToString) -> Reply {
    (status.into(), body.to_string())
}

fn with_logprobs(logprobs: Value) -> Reply {
    reply("200 OK", json!({"choices": [{"text": "a", "logprobs": logprobs}]}))
}

fn good(logprob: f64) -> Reply {
    let top = json!([{"a": logprob, "<b>": -3.0}]);
    with_logprobs(json!({"tokens": ["a"], "token_logprobs": [logprob], "top_logprobs": top}))
}

/// The script's `<b>` is spelt anew for each prompt, as if a model stood behind it.
fn answer(mut stream: TcpStream, complete: impl FnOnce() -> Reply) -> io::Result<()> {
    let mut reader = BufReader::new(&stream);
    let lines = reader.by_ref().lines().map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    let request = io::read_to_string(reader.take(length.unwrap_or(0)))?;
    let prompt = serde_json::from_str::<Value>(&request).unwrap_or_default()["prompt"].to_string();
    let (status, body) = match head[0].split(' ').nth(1) {
        Some("/v1/models") => reply("200 OK", json!({"data": [{"id": "<i>\u{1b}[31m"}]})),
        Some("/v1/completions") => complete(),
        _ => reply("404 Not Found", ""),
    };
    let body = body.replace("<b>", &format!("<b>{}", prompt.len()));
    write!(stream, "HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n", body.len())?;
    stream.write_all(body.as_bytes())
}

impl Mock {
    fn new(script: impl Fn(usize) -> Reply + Send + 'static) -> Mock {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let asked = Arc::new(Mutex::new(Vec::new()));
        let log = Arc::clone(&asked);
        std::thread::spawn(move || {
            let complete = || {
                log.lock().unwrap().push(Instant::now());
                let count = log.lock().unwrap().len();
                script(count - 1)
            };
            listener.incoming().flatten().for_each(|stream| _ = answer(stream, complete));
        });
        Mock { url, asked }
    }

    fn check(&self, options: &str) -> Run {
        Sandbox::new().run(&format!("samebits check repeat --url {} {options}", self.url))
    }

    fn count(&self) -> usize {
        self.asked.lock().unwrap().len()
    }
}

#[test]
fn a_steady_server_passes_and_one_unsteady_reply_does_not() {
    Mock::new(|_| good(-1.0)).check("").exits(0);
    let unsteady = Mock::new(|n| good(if n == 5 { -1.000_000_1 } else { -1.0 }));
    unsteady.check("").exits(1).says("differ by up to 1.0e-7").says("no token changed");
}

#[test]
fn a_reply_that_shows_nothing_is_never_a_pass() {
    let empty = json!({"tokens": [], "token_logprobs": [], "top_logprobs": []});
    let null = json!({"tokens": ["a"], "token_logprobs": [null], "top_logprobs": [{"a": null}]});
    for bad in [
        with_logprobs(Value::Null),
        with_logprobs(empty),
        with_logprobs(null),
        with_logprobs(json!({"tokens": ["a"]})),
        reply("200 OK", json!({"choices": []})),
        reply("200 OK", json!({"error": {"message": "out of memory"}})),
        reply("200 OK", "<html>"),
        reply("200 OK", ""),
        reply("400 Bad Request", ""),
        reply("500 Internal Server Error", ""),
    ] {
        // From the start, and only once the case is under way.
        for good_ones in [0, 4] {
            let script = bad.clone();
            let run = Mock::new(move |n| if n < good_ones { good(-1.0) } else { script.clone() })
                .check("");
            assert!(matches!(run.code, 1 | 2), "{bad:?}: {}{}", run.stdout, run.stderr);
        }
    }
}

#[test]
fn a_redirect_is_not_followed() {
    let elsewhere = Mock::new(|_| good(-1.0));
    let status = format!("307 Moved\r\nLocation: {}/v1/completions", elsewhere.url);
    Mock::new(move |_| reply(&status, "")).check("").exits(2).says("follows no redirect");
    assert_eq!(elsewhere.count(), 0);
}

#[test]
fn a_busy_server_gets_its_rest() {
    let busy = |seconds| reply(&format!("429 Busy\r\nRetry-After: {seconds}"), "");
    let once = Mock::new(move |n| if n == 3 { busy(1) } else { good(-1.0) });
    once.check("").exits(0);
    let asked = once.asked.lock().unwrap();
    assert!(asked[4] - asked[3] >= Duration::from_secs(1));

    for (seconds, requests) in [(0, 7), (3600, 1)] {
        let always = Mock::new(move |_| busy(seconds));
        always.check("").exits(2).says("the server is busy");
        assert_eq!(always.count(), requests);
    }
}

#[test]
fn a_reply_may_be_neither_endless_nor_late() {
    Mock::new(|_| reply("200 OK", " ".repeat(17 << 20))).check("").exits(2).says("over 16 MiB");
    let stalls = |n| {
        std::thread::sleep(Duration::from_secs(if n < 4 { 0 } else { 60 }));
        good(-1.0)
    };
    Mock::new(stalls).check("--timeout 1").exits(1).says("raise --timeout");
}

#[cfg(unix)]
#[test]
fn no_report_has_the_key_or_takes_the_servers_words_as_markup() {
    let echo = json!({"error": {"message": "<script>\u{1b}[2J sesame is spent"}});
    for status in ["200 OK", "400 Bad Request", "500 Internal Server Error"] {
        let bad = reply(status, &echo);
        let url = Mock::new(move |n| if n < 4 { good(-1.0) } else { bad.clone() }).url;
        let sandbox = Sandbox::new();
        let check = format!("env SAMEBITS_API_KEY=sesame samebits check repeat --url {url}");
        let run =
            sandbox.run(&format!("{check} --junit r.xml --html r.html")).says("[key] is spent");
        let (xml, html) = (sandbox.read("r.xml"), sandbox.read("r.html"));
        assert!(
            html.contains("&lt;script&gt;") && !html.contains("<i>") && !xml.contains("<script>")
        );
        let json = sandbox.run(&format!("{check} --json")).stdout;
        for text in [run.stdout, run.stderr, xml, html, json] {
            assert!(!text.contains("sesame") && !text.contains('\u{1b}'), "{text}");
        }
    }
    let run = Sandbox::new().run("samebits check --url http://me:sesame@127.0.0.1:1").exits(2);
    assert!(!run.stderr.contains("sesame"));
}

#[test]
fn a_server_that_is_not_there_has_not_been_checked() {
    let free = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let sandbox = Sandbox::new();
    sandbox.run(&format!("samebits check --url {free}")).exits(2).says("nothing listens at");
    sandbox.run("samebits check --launch 'server -m {gguf}'").exits(2).says("it needs {port}");
    sandbox
        .run("samebits check --launch 'no-such-server {dir} {port}'")
        .exits(2)
        .says("no-such-server");
}

#[cfg(unix)]
#[test]
fn a_launch_command_may_begin_with_variables() {
    let sandbox = Sandbox::new();
    sandbox.write("show", r#"echo "error: port $PORT, key $MY_API_KEY, $(ls "$MODEL")"; exit 1"#);
    let launch = "PORT=:{port} MODEL={dir} MY_API_KEY=sesame-open sh show";
    let run = sandbox.run(&format!("samebits check tiny/gqa --launch '{launch}'")).exits(2);
    let run = run.says("port :").says("key [key], config.json");
    assert!(!run.stderr.contains("{port}") && !run.stderr.contains("sesame"), "{}", run.stderr);
    sandbox.run("samebits check --launch 'A={dir} B={port}'").exits(2).says("names no program");
}

#[cfg(feature = "http")]
#[test]
fn our_own_server_can_be_launched() {
    let serve = format!(
        "{} serve --http {{port}} --model {{dir}}",
        shlex::try_quote(crate::SAMEBITS).unwrap()
    );
    let check = format!(
        "samebits check tiny/gqa probe/norm --launch {}",
        shlex::try_quote(&serve).unwrap()
    );
    Sandbox::new().run(&check).exits(0).says("Within fp32 rounding");
}
