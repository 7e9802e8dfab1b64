//! A stand-in for the Hugging Face hub. Its headers and redirects are those that `huggingface_hub`
//! reads.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use samebits_decoder::Digest;

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    CutShort,
    Flipped,
    ErrorPage,
    Stalled,
    /// With a JSON body, as the hub's errors have.
    Status(u16),
}

pub struct State {
    pub folder: PathBuf,
    pub commit: String,
    /// Applies to each request whose method and file, such as `GET config.json`, start so.
    pub fault: Option<(&'static str, Fault)>,
    /// In place of the size of the weights. Each part that is asked for is then the whole file.
    pub claimed_size: Option<u64>,
    /// Each request's method, path, authorization and range.
    pub log: Vec<String>,
    storage: String,
}

pub struct Hub {
    pub url: String,
    state: Arc<Mutex<State>>,
}

/// As on the hub, only a large file's tag is its SHA-256.
pub fn etag(name: &str, body: &[u8]) -> String {
    format!("{:.*}", if name.ends_with("json") { 40 } else { 64 }, Digest::of(body))
}

impl Hub {
    /// Serves the files in `folder` as every model. Weights are redirected to another port.
    pub fn serving(folder: &Path) -> Hub {
        let listeners = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let [url, storage] =
            listeners.each_ref().map(|port| format!("http://{}", port.local_addr().unwrap()));
        let (folder, commit) = (folder.into(), "c".repeat(40));
        let state =
            State { folder, commit, fault: None, claimed_size: None, log: Vec::new(), storage };
        let state = Arc::new(Mutex::new(state));
        for listener in listeners {
            let state = Arc::clone(&state);
            std::thread::spawn(move || {
                listener.incoming().flatten().for_each(|stream| _ = answer(stream, &state))
            });
        }
        Hub { url, state }
    }

    pub fn with<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        change(&mut self.state.lock().unwrap())
    }

    pub fn fail(&self, requests: &'static str, fault: Fault) {
        self.with(|state| state.fault = Some((requests, fault)));
    }

    pub fn mend(&self) {
        self.with(|state| state.fault = None);
    }

    /// How many of the requests so far contain `text`.
    pub fn count(&self, text: &str) -> usize {
        self.with(|state| state.log.iter().filter(|line| line.contains(text)).count())
    }
}

fn answer(mut stream: TcpStream, state: &Mutex<State>) -> io::Result<()> {
    let lines = BufReader::new(&stream).lines().map_while(Result::ok);
    let request: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let words: Vec<&str> = request.first().map_or(Vec::new(), |line| line.split(' ').collect());
    let [method, path, _] = words[..] else { return Ok(()) };
    let name = path.rsplit('/').next().unwrap();

    let mut state = state.lock().unwrap();
    let token = request.iter().find_map(|line| line.strip_prefix("authorization: "));
    let range = request.iter().find_map(|line| line.strip_prefix("range: ")).unwrap_or_default();
    state.log.push(format!("{method} {path} {} {range}", token.unwrap_or("anonymous")));
    let is_too_large = state.claimed_size.is_some() && range.is_empty();
    let applies = |(start, _): &(&str, Fault)| format!("{method} {name}").starts_with(start);
    let fault = state.fault.filter(applies).map(|(_, fault)| fault);
    let commit = format!("X-Repo-Commit: {}\r\n", state.commit);
    let (status, headers, mut body) = match (fault, std::fs::read(state.folder.join(name))) {
        (Some(Fault::Status(status)), _) => (status, String::new(), br#"{"error": "no"}"#.into()),
        _ if token == Some("Bearer expired") => (401, String::new(), Vec::new()),
        _ if path.starts_with("/storage/") && is_too_large => (400, String::new(), Vec::new()),
        (_, Err(_)) => (404, commit + "X-Error-Code: EntryNotFound\r\n", Vec::new()),
        (_, Ok(body)) if path.starts_with("/storage/") => {
            (if range.is_empty() { 200 } else { 206 }, "ETag: \"other\"\r\n".into(), body)
        }
        (_, Ok(body)) if path.starts_with("/api/") => {
            (200, format!("{commit}ETag: W/\"{}\"\r\n", etag(name, &body)), body)
        }
        (_, Ok(_)) if name.ends_with("json") => {
            (307, format!("{commit}Location: /api/resolve-cache/{name}\r\n"), b"moved".into())
        }
        (_, Ok(body)) => {
            let (tag, storage) = (etag(name, &body), &state.storage);
            let size = state.claimed_size.unwrap_or(body.len() as u64);
            let linked = format!("X-Linked-ETag: \"{tag}\"\r\nX-Linked-Size: {size}\r\n");
            (
                302,
                format!("{commit}{linked}Location: {storage}/storage/{name}\r\n"),
                b"moved".into(),
            )
        }
    };
    drop(state);

    let fault = fault.filter(|_| status == 200);
    match fault {
        Some(Fault::Flipped) => body[20_000] ^= 1,
        Some(Fault::ErrorPage) => body = b"<html>Try later</html>".into(),
        _ => {}
    }
    let len = body.len();
    write!(stream, "HTTP/1.1 {status} -\r\nConnection: close\r\n{headers}")?;
    write!(stream, "Content-Length: {len}\r\n\r\n")?;
    let sent = match fault {
        _ if method == "HEAD" => 0,
        Some(Fault::CutShort | Fault::Stalled) => len / 2,
        _ => len,
    };
    stream.write_all(&body[..sent])?;
    if fault == Some(Fault::Stalled) {
        // Until the client hangs up.
        io::copy(&mut stream, &mut io::sink())?;
    }
    Ok(())
}
