//! Routes, the key, and the limits on what clients can make the server hold.

use std::convert::Infallible;
use std::pin::Pin;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use http_body_util::{BodyExt, Either, Full, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Frame, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::{Request, StatusCode};
use samebits_decoder::{Digest, Error};
use serde_json::{Value, json};
use tokio::sync::Semaphore;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

use crate::activity::{Activity, Busy};
use crate::job::{Order, Step, Steps};
use crate::model::{Limits, Model};
use crate::refusal::Refusal;
use crate::reply::{Endpoint, Reply, event};
use crate::request;

const MAX_BODY_BYTES: usize = 1 << 20;
/// For a request's head, for its body, and for a client that has stopped reading its reply.
pub const PATIENCE: Duration = Duration::from_secs(30);

type Response = hyper::Response<Either<Full<Bytes>, EventStream>>;

pub struct Api {
    model: Arc<Model>,
    /// Hashes are compared, so that the time taken says nothing about the key.
    key_hash: Option<Digest>,
    jobs: mpsc::Sender<Order>,
    /// A request has a place from when it has come whole until its last token is made.
    places: Arc<Semaphore>,
    pub all_places: usize,
    pub running: Arc<AtomicUsize>,
}

fn respond(content_type: &'static str, body: Either<Full<Bytes>, EventStream>) -> Response {
    let mut response = Response::new(body);
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(content_type));
    response
}

fn json_response(value: &Value) -> Response {
    respond("application/json", Either::Left(value.to_string().into()))
}

impl Api {
    pub fn new(
        model: Arc<Model>,
        limits: Limits,
        key: Option<&str>,
        jobs: mpsc::Sender<Order>,
    ) -> Api {
        let (key_hash, all_places) =
            (key.map(|key| Digest::of(key.as_bytes())), limits.slots + limits.queue);
        let places = Arc::new(Semaphore::new(all_places));
        Api { model, key_hash, jobs, places, all_places, running: Arc::default() }
    }

    pub async fn answer(&self, request: Request<Incoming>, activity: &Arc<Activity>) -> Response {
        let allowed = if request.uri().path().ends_with("completions") { "POST" } else { "GET" };
        self.route(request, allowed, activity).await.unwrap_or_else(|refusal| {
            let mut response = json_response(&refusal.json());
            *response.status_mut() = refusal.status;
            let advice = match refusal.status {
                StatusCode::UNAUTHORIZED => Some((header::WWW_AUTHENTICATE, "Bearer")),
                StatusCode::METHOD_NOT_ALLOWED => Some((header::ALLOW, allowed)),
                StatusCode::TOO_MANY_REQUESTS => Some((header::RETRY_AFTER, "1")),
                _ => None,
            };
            let advice = advice.map(|(name, value)| (name, HeaderValue::from_static(value)));
            response.headers_mut().extend(advice);
            response
        })
    }

    async fn route(
        &self,
        request: Request<Incoming>,
        allowed: &str,
        activity: &Arc<Activity>,
    ) -> Result<Response, Refusal> {
        let path = request.uri().path();
        if path != "/health" && !self.admits(&request) {
            let why = "send this server's key, as `Authorization: Bearer KEY`";
            return Err(Refusal::new(StatusCode::UNAUTHORIZED, why).coded("invalid_api_key"));
        }
        let card = json!({
            "id": self.model.name, "object": "model", "created": 0, "owned_by": "samebits",
            "max_model_len": self.model.config.context,
        });
        let page = match path {
            "/v1/completions" | "/v1/chat/completions" => Value::Null,
            "/v1/models" => json!({"object": "list", "data": [card]}),
            _ if path.strip_prefix("/v1/models/") == Some(&self.model.name.replace('/', "%2F")) => {
                card
            }
            "/version" => {
                // The second has SGLang's name.
                json!({"version": env!("CARGO_PKG_VERSION"), "chunked_prefill_size": crate::scheduler::TOKENS_IN_A_STEP})
            }
            "/health" => {
                let held = self.all_places - self.places.available_permits();
                let running = self.running.load(Relaxed);
                json!({"running": running, "waiting": held.saturating_sub(running)})
            }
            _ => {
                let why = "this server has /v1/completions, /v1/chat/completions and /v1/models";
                return Err(Refusal::new(StatusCode::NOT_FOUND, why));
            }
        };
        match path {
            _ if request.method() != allowed => {
                Err(Refusal::new(StatusCode::METHOD_NOT_ALLOWED, format!("use {allowed}")))
            }
            "/v1/completions" => self.generate(Endpoint::Completions, request, activity).await,
            "/v1/chat/completions" => self.generate(Endpoint::Chat, request, activity).await,
            _ => Ok(json_response(&page)),
        }
    }

    fn admits(&self, request: &Request<Incoming>) -> bool {
        let given = request.headers().get(header::AUTHORIZATION).and_then(|it| it.to_str().ok());
        let given = given.and_then(|it| it.split_once(' '));
        let given = given.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        self.key_hash.is_none_or(|hash| given.is_some_and(|it| Digest::of(it.1.as_bytes()) == hash))
    }

    async fn generate(
        &self,
        endpoint: Endpoint,
        request: Request<Incoming>,
        activity: &Arc<Activity>,
    ) -> Result<Response, Refusal> {
        let (body, model) = (read(request.into_body()).await?, Arc::clone(&self.model));
        let place = Arc::clone(&self.places).try_acquire_owned().map_err(|_| {
            Refusal::new(StatusCode::TOO_MANY_REQUESTS, "the queue is full; try again shortly")
        })?;
        let busy = activity.begin();
        // A template or a long prompt takes time, in which other replies must flow.
        let parsed =
            tokio::task::spawn_blocking(move || (request::parse(&model, endpoint, &body), place));
        let (parsed, place) =
            parsed.await.map_err(|why| Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, why))?;
        let (jobs, style) = parsed?;
        let mut reply = Reply::new(Arc::clone(&self.model), style, &jobs);
        let (sender, mut steps) = unbounded_channel();
        let outlets = std::iter::repeat_n(Steps { sender, place: place.into() }, jobs.len());
        let order = Vec::from_iter(jobs.into_iter().zip(outlets)).into_iter();
        let has_ended = || Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "the engine has stopped");
        self.jobs.send(order).map_err(|_| has_ended())?;
        if style.streams {
            let stream = EventStream { reply, steps: Some(steps), _busy: busy };
            return Ok(respond("text/event-stream", Either::Right(stream)));
        }
        while !reply.is_complete() {
            reply.add(steps.recv().await.ok_or_else(has_ended)??);
        }
        Ok(respond("application/json", Either::Left(reply.whole().into())))
    }
}

async fn read(body: Incoming) -> Result<Bytes, Refusal> {
    match tokio::time::timeout(PATIENCE, Limited::new(body, MAX_BODY_BYTES).collect()).await {
        Ok(Ok(body)) => Ok(body.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(Refusal::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            "the body is larger than 1 MiB; shorten the prompt",
        )),
        Ok(Err(error)) => Err(Refusal::invalid(format!("the body could not be read: {error}"))),
        Err(_) => Err(Refusal::new(StatusCode::REQUEST_TIMEOUT, "the body took over 30 s")),
    }
}

pub struct EventStream {
    reply: Reply,
    /// An error in one choice drops it, which ends the others too.
    steps: Option<UnboundedReceiver<Result<Step, Error>>>,
    _busy: Busy,
}

impl Body for EventStream {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context,
    ) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        let Some(steps) = &mut self.steps else { return Poll::Ready(None) };
        let events = ready!(steps.poll_recv(context)).map(|step| match step {
            Ok(step) => self.reply.events(&step),
            Err(error) => {
                self.steps = None;
                event(&Refusal::from(error).json())
            }
        });
        Poll::Ready(events.map(|events| Ok(Frame::data(events.into()))))
    }
}
