//! A polite HTTP client: one URL, no redirects, bounded replies, and patience with a busy server.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use samebits_protocol::{Answer, Failure};
use serde_json::Value;
use ureq::http::{Method, Request, Response};
use ureq::{Agent, Body};

use crate::{Settings, Url};

/// For one reply, and for all that are asked for at once.
const MAX_REPLY_MIB: usize = 16;
const MAX_MIB_AT_ONCE: usize = 256;
/// In one message. Parsed, each takes many times its bytes.
const MAX_OBJECTS: usize = 1 << 17;
const MAX_ITEMS: usize = 1 << 21;
const MAX_LINES: usize = 1 << 16;
/// How often one request is sent again to a busy server, and the longest wait before that.
const MAX_RETRIES: u32 = 6;
const MAX_WAIT: Duration = Duration::from_secs(60);
const QUOTED_CHARS: usize = 200;

/// The lines of a reply, each with the time at which it came.
pub type Lines = Vec<(Instant, String)>;

/// A request's method, and its body if it has one.
type Message<'a> = (Method, Option<&'a [u8]>);

pub struct Client {
    agent: Agent,
    pub url: Url,
    pub settings: Settings,
    /// For a whole request, with its reply.
    pub timeout: Duration,
    max_requests: usize,
    sent: AtomicUsize,
    /// Whether the last reply said that the server is not ready.
    pub is_loading: AtomicBool,
    /// One thread's 429 holds back all of them.
    quiet_until: Mutex<Instant>,
}

fn agent() -> Agent {
    let config = Agent::config_builder()
        .user_agent(concat!("samebits/", env!("CARGO_PKG_VERSION")))
        .accept_encoding("identity")
        .http_status_as_error(false)
        .proxy(None)
        .max_redirects(0)
        // A server may close an idle connection just as we use it, which would look like a crash.
        .max_idle_connections(0);
    #[cfg(feature = "https")]
    let config = {
        #[allow(deprecated)]
        let provider = std::sync::Arc::new(rustls::crypto::ring::default_provider());
        let tls = ureq::tls::TlsConfig::builder()
            .root_certs(ureq::tls::RootCerts::PlatformVerifier)
            .unversioned_rustls_crypto_provider(provider);
        config.tls_config(tls.build())
    };
    config.build().into()
}

fn header<'a>(response: &'a Response<Body>, name: &str) -> Option<&'a str> {
    Some(response.headers().get(name)?.to_str().ok()?.trim())
}

/// It is a number of seconds, or a date.
fn retry_after(response: &Response<Body>) -> Option<Duration> {
    let text = header(response, "retry-after")?;
    let seconds = text.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    let date = || httpdate::parse_http_date(text).ok();
    seconds.or_else(|| Some(date()?.duration_since(SystemTime::now()).unwrap_or_default()))
}

/// The message in an error's body, whichever server wrote it.
pub fn error_message(body: &Value, settings: &Settings) -> Option<String> {
    // Gemini's is in a list.
    let body = body.get(0).unwrap_or(body);
    let places = [&body["error"]["message"], &body["error"], &body["message"], &body["detail"]];
    let message = settings.without_key(places.into_iter().find_map(Value::as_str)?);
    Some(message.chars().take(QUOTED_CHARS).collect())
}

/// A gateway may forbid the paths that it does not serve.
pub fn is_forbidden(failure: &Failure) -> bool {
    matches!(failure, Failure::Unavailable(why) if why.contains(" answered 403"))
}

pub fn parse(text: &str) -> Result<Value, String> {
    let count = |marks: &[u8]| text.bytes().filter(|byte| marks.contains(byte)).count();
    if count(b"{") > MAX_OBJECTS || count(b",[") > MAX_ITEMS {
        return Err("the reply has far more values than were asked for".into());
    }
    serde_json::from_str(text).map_err(|error| format!("the reply is not JSON: {error}"))
}

pub fn joined(lines: &Lines) -> String {
    lines.iter().map(|(_, line)| line.as_str()).collect()
}

impl Client {
    pub fn new(url: Url, settings: &Settings, timeout: Duration, max_requests: usize) -> Client {
        let (sent, quiet_until) = (AtomicUsize::new(0), Mutex::new(Instant::now()));
        Client {
            agent: agent(),
            url,
            settings: settings.clone(),
            timeout,
            max_requests,
            sent,
            is_loading: AtomicBool::new(false),
            quiet_until,
        }
    }

    pub fn get(&self, path: &str) -> Answer<String> {
        self.exchange(path, (Method::GET, None), 1, &|_| ()).map(|lines| joined(&lines))
    }

    /// A request that is sent for its effect.
    pub fn order(&self, method: Method, path: &str, body: &[u8]) -> Answer<()> {
        self.exchange(path, (method, Some(body)), 1, &|_| ()).map(drop)
    }

    /// A page that only some servers have. It is null if this one does not.
    pub fn optional_json(&self, path: &str) -> Value {
        self.get(path).ok().and_then(|text| parse(&text).ok()).unwrap_or_default()
    }

    /// It is one of `crowd` requests that are sent at once. `on_line` sees each line of a good reply
    /// as it comes.
    pub fn exchange(
        &self,
        path: &str,
        message: Message,
        crowd: usize,
        on_line: &dyn Fn(&str),
    ) -> Answer<Lines> {
        let (mut retries, mib) = (0, (MAX_MIB_AT_ONCE / crowd).clamp(1, MAX_REPLY_MIB));
        loop {
            let response = self.send(path, message.clone())?;
            let (status, asked) = (response.status(), retry_after(&response));
            self.is_loading.store(status == 503, Relaxed);
            if status.is_success() {
                return self.read(response, mib, on_line);
            } else if status != 429 && (status != 503 || asked.is_none()) {
                return Err(self.refusal(path, response));
            }
            let wait = asked.unwrap_or(Duration::from_secs(1 << retries));
            if retries == MAX_RETRIES || wait > MAX_WAIT {
                return Err(Failure::Unavailable(format!(
                    "the server is busy ({status}) after {retries} retries, and asks us to wait {} s; \
                     try later, or lower --concurrency",
                    wait.as_secs()
                )));
            }
            let mut until = self.quiet_until.lock().unwrap_or_else(PoisonError::into_inner);
            (*until, retries) = ((Instant::now() + wait).max(*until), retries + 1);
        }
    }

    fn send(&self, path: &str, (method, body): Message) -> Answer<Response<Body>> {
        if self.sent.fetch_add(1, Relaxed) >= self.max_requests {
            return Err(Failure::Unavailable(format!(
                "a run sends at most {} requests; choose fewer cases, or lower --concurrency",
                self.max_requests
            )));
        }
        let until = || *self.quiet_until.lock().unwrap_or_else(PoisonError::into_inner);
        while let Some(wait) = until().checked_duration_since(Instant::now()) {
            std::thread::sleep(wait);
        }
        let mut request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        if let Some(key) = &self.settings.key {
            request = request.header("authorization", format!("Bearer {}", key.reveal()));
        }
        let response = match body {
            Some(body) => self.run(request.header("content-type", "application/json").body(body)),
            None => self.run(request.body(())),
        };
        response.map_err(|error| self.failure(error))
    }

    fn run(
        &self,
        request: ureq::http::Result<Request<impl ureq::AsSendBody>>,
    ) -> Result<Response<Body>, ureq::Error> {
        let request = self.agent.configure_request(request?).timeout_global(Some(self.timeout));
        self.agent.run(request.build())
    }

    /// Nothing is parsed yet, so that the times are those at which the lines came.
    fn read(&self, response: Response<Body>, mib: usize, on_line: &dyn Fn(&str)) -> Answer<Lines> {
        let body = response.into_body().into_reader().take((mib << 20) as u64 + 1);
        let (mut body, mut lines) = (BufReader::new(body), Lines::new());
        loop {
            let mut line = Vec::new();
            let read = body.read_until(b'\n', &mut line).map_err(|it| self.failure(it.into()))?;
            if body.get_ref().limit() == 0 || lines.len() > MAX_LINES {
                let why = format!("the reply has over {mib} MiB, or over {MAX_LINES} lines");
                return Err(Failure::BrokeProtocol(why));
            } else if read == 0 {
                return Ok(lines);
            }
            let (now, line) = (Instant::now(), String::from_utf8_lossy(&line).into_owned());
            on_line(&line);
            lines.push((now, line));
        }
    }

    fn refusal(&self, path: &str, response: Response<Body>) -> Failure {
        let (status, location) =
            (response.status(), header(&response, "location").map(String::from));
        let body = self.read(response, 1, &|_| ()).map(|lines| joined(&lines)).unwrap_or_default();
        let said = error_message(&parse(&body).unwrap_or_default(), &self.settings);
        let said = said.map(|said| format!(": {said}")).unwrap_or_default();
        let answer = self.settings.without_key(&format!("{path} answered {status}{said}"));
        match status.as_u16() {
            300..400 => Failure::Unavailable(format!(
                "{answer}, to {:.QUOTED_CHARS$}; samebits follows no redirect, so give the final URL",
                self.settings.without_key(&location.unwrap_or("nowhere".into()))
            )),
            // Its words may show a part of the key.
            401 | 403 => Failure::Unavailable(format!(
                "{path} answered {status}; put the server's key in SAMEBITS_API_KEY"
            )),
            400..500 => Failure::Refused(answer),
            503 => Failure::Unavailable(answer),
            _ => Failure::Error(answer),
        }
    }

    fn failure(&self, error: ureq::Error) -> Failure {
        match error {
            ureq::Error::Timeout(_) => Failure::TimedOut(format!(
                "no whole reply in {:.1} s; raise --timeout if the server is only slow",
                self.timeout.as_secs_f64()
            )),
            ureq::Error::Protocol(why) => Failure::BrokeProtocol(
                self.settings.without_key(&format!("the reply is not HTTP: {why}")),
            ),
            ureq::Error::Io(why) if why.kind() == io::ErrorKind::ConnectionRefused => {
                Failure::Crashed(format!("nothing listens at {}", self.url))
            }
            other => Failure::Crashed(format!("the connection to {} failed: {other}", self.url)),
        }
    }
}
