//! The two requests that a download takes: HEAD for what a file is, and GET for its bytes.

use std::io::{self, Read};
use std::sync::Arc;
use std::time::Duration;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use ureq::http::{Method, Request, Response, Uri};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body, BodyReader};

use super::settings::Settings;

const MAX_REDIRECTS: usize = 10;
/// The hub sends no more than 50 GB in one reply.
const MAX_REPLY_BYTES: u64 = 50_000_000_000;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

/// What the hub says of a file at some revision.
pub enum Entry {
    Present(RemoteFile),
    /// `certain` if the hub itself says so of a commit. Anything on the way may answer 404.
    Absent {
        certain: bool,
    },
}

pub struct RemoteFile {
    pub commit: String,
    /// Names the blob. A large file's is its SHA-256.
    pub etag: String,
    pub size: Option<u64>,
}

pub struct Client<'a> {
    agent: Agent,
    settings: &'a Settings,
    repo: &'a str,
}

fn header<'a>(response: &'a Response<Body>, name: &str) -> Option<&'a str> {
    response.headers().get(name)?.to_str().ok()
}

fn origin(url: &str) -> Option<String> {
    let url: Uri = url.parse().ok()?;
    Some(format!("{}://{}", url.scheme()?, url.authority()?))
}

/// The headers that describe a file. On a redirect to storage, the plain ones describe the redirect.
fn described(response: &Response<Body>) -> Option<RemoteFile> {
    let either = |linked, plain| {
        header(response, linked)
            .or(header(response, plain).filter(|_| response.status().is_success()))
    };
    // Both become file names.
    let commit = header(response, "x-repo-commit").filter(|commit| is_commit(commit))?;
    let etag = either("x-linked-etag", "etag")?.trim_start_matches("W/").trim_matches('"');
    let is_plain = etag.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    let size = either("x-linked-size", "content-length").and_then(|size| size.parse().ok());
    (is_plain && !etag.is_empty()).then(|| RemoteFile {
        commit: commit.into(),
        etag: etag.into(),
        size,
    })
}

fn refusal(response: &Response<Body>) -> io::Error {
    let advice = match response.status().as_u16() {
        401 | 403 => {
            " (a private or gated model needs a valid token: run `hf auth login`, or set HF_TOKEN)"
        }
        429 => " (try again later, or put a token in HF_TOKEN)",
        _ => "",
    };
    io::Error::other(format!("the answer was {}{advice}", response.status()))
}

fn failure(error: ureq::Error, timeout: Duration) -> io::Error {
    match error {
        ureq::Error::Timeout(_) => io::Error::new(
            io::ErrorKind::TimedOut,
            format!("nothing came for {timeout:?} (HF_HUB_DOWNLOAD_TIMEOUT)"),
        ),
        other => other.into_io(),
    }
}

impl<'a> Client<'a> {
    pub fn new(settings: &'a Settings, repo: &'a str) -> Client<'a> {
        // rustls prefers aws-lc, for its post-quantum key exchange, but that takes minutes to build.
        #[allow(deprecated)]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::PlatformVerifier)
            .unversioned_rustls_crypto_provider(provider);
        let config = Agent::config_builder()
            .tls_config(tls.build())
            .user_agent(concat!("samebits/", env!("CARGO_PKG_VERSION")))
            .accept_encoding("identity")
            .http_status_as_error(false)
            .max_redirects(0);
        Client { agent: config.build().into(), settings, repo }
    }

    pub fn describe(&self, revision: &str, file: &str, timeout: Duration) -> io::Result<Entry> {
        let is_whole = |response: &_| described(response).is_some_and(|file| file.size.is_some());
        let response = self.follow(Method::HEAD, (revision, file), None, timeout, is_whole)?;
        match response.status().as_u16() {
            200..400 => described(&response).map(Entry::Present).ok_or_else(|| {
                io::Error::other("the answer names no commit or tag, so it is not the hub's")
            }),
            404 => Ok(Entry::Absent { certain: header(&response, "x-repo-commit").is_some() }),
            _ => Err(refusal(&response)),
        }
    }

    /// A file of `size` bytes. A very large one comes in parts.
    pub fn download<'r>(
        &'r self,
        name: (&'r str, &'r str),
        size: Option<u64>,
    ) -> io::Result<impl Read + use<'r, 'a>> {
        let size = size.filter(|&size| size > MAX_REPLY_BYTES).unwrap_or(0);
        let mut ranges = ranges(size, MAX_REPLY_BYTES / 2);
        let body = self.get(name, ranges.next())?;
        let rest = ranges.map(move |range| self.get(name, Some(range)));
        Ok(Download { body, rest, timeout: self.settings.timeout })
    }

    fn get(&self, name: (&str, &str), range: Option<String>) -> io::Result<BodyReader<'static>> {
        let (range, timeout) = (range.as_deref(), self.settings.timeout);
        let response = self.follow(Method::GET, name, range, timeout, |_| false)?;
        match (response.status().as_u16(), range) {
            (200, None) | (206, Some(_)) => Ok(response.into_body().into_reader()),
            (status, Some(_)) => Err(io::Error::other(format!(
                "it has over 50 GB, and a request for a part of it got {status}; `hf download {}` \
                 fetches it into the same cache",
                self.repo
            ))),
            _ => Err(refusal(&response)),
        }
    }

    /// Follows redirects until one is `enough`. The token goes to the endpoint, and nowhere else.
    fn follow(
        &self,
        method: Method,
        (revision, file): (&str, &str),
        range: Option<&str>,
        timeout: Duration,
        enough: impl Fn(&Response<Body>) -> bool,
    ) -> io::Result<Response<Body>> {
        let Settings { endpoint, token, .. } = self.settings;
        let mut token = token.as_ref();
        let escaped = |part: &str| utf8_percent_encode(part, ESCAPED).to_string();
        let (revision, file) =
            (escaped(revision), Vec::from_iter(file.split('/').map(escaped)).join("/"));
        let mut url = format!("{endpoint}/{}/resolve/{revision}/{file}", self.repo);
        for _ in 0..MAX_REDIRECTS {
            let mut request = Request::builder().method(&method).uri(&url);
            if let Some(token) = token.filter(|_| origin(&url) == origin(endpoint)) {
                request = request.header("authorization", format!("Bearer {token}"));
            }
            if let Some(range) = range {
                request = request.header("range", range);
            }
            let request = self
                .agent
                .configure_request(request.body(()).map_err(io::Error::other)?)
                .timeout_resolve(Some(timeout))
                .timeout_connect(Some(timeout))
                .timeout_recv_response(Some(timeout))
                .timeout_per_read(Some(timeout));
            let response =
                self.agent.run(request.build()).map_err(|error| failure(error, timeout))?;
            // A token that has lapsed is refused even for a public model, which needs none.
            if response.status() == 401 && token.take().is_some() {
                continue;
            }
            let goes_on = response.status().is_redirection() && !enough(&response);
            url = match header(&response, "location").filter(|_| goes_on) {
                Some(path) if path.starts_with('/') => origin(&url).unwrap_or_default() + path,
                Some(other) => other.into(),
                None => return Ok(response),
            };
        }
        Err(io::Error::other("it redirects without end"))
    }
}

/// The `Range` headers that ask for `size` bytes, `step` at a time.
fn ranges(size: u64, step: u64) -> impl Iterator<Item = String> {
    let range = move |part: u64| {
        format!("bytes={}-{}", part * step, size.min((part + 1).saturating_mul(step)) - 1)
    };
    (0..size.div_ceil(step)).map(range)
}

/// One body after another. Their time-outs read like those of a request.
struct Download<R, Rest> {
    body: R,
    rest: Rest,
    timeout: Duration,
}

impl<R: Read, Rest: Iterator<Item = io::Result<R>>> Read for Download<R, Rest> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.body.read(buffer).map_err(|it| failure(it.into(), self.timeout))?;
            match (count == 0 && !buffer.is_empty()).then(|| self.rest.next()).flatten() {
                Some(next) => self.body = next?,
                None => return Ok(count),
            }
        }
    }
}

pub fn is_commit(revision: &str) -> bool {
    revision.len() == 40 && revision.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}

#[test]
fn the_parts_of_a_large_file_cover_it_once() {
    assert!(ranges(25, 10).eq(["bytes=0-9", "bytes=10-19", "bytes=20-24"]));
    let rest = [&b"cd"[..], b"e"].map(Ok).into_iter();
    let whole = Download { body: &b"ab"[..], rest, timeout: Duration::ZERO };
    assert_eq!(io::read_to_string(whole).unwrap(), "abcde");
}
