//! The runner's side of the wire.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use samebits_decoder::Place;
use samebits_dump::Dump;
use samebits_files::Scratch;
use samebits_process::{Log, Process};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::wire::{
    self, Done, Greeting, HelloReply, Message, Out, Outgoing, Reply, Request, Sequence, TokenIds,
};
use crate::workspace::Workspaces;
use crate::{Answer, Batch, Decoder, Failure, Forward, Generate, Hello, Op, Record, Task, Witness};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);

/// A decoder in another process. After a crash, a time-out or nonsense, the process is killed, and
/// the next request starts another.
pub struct External {
    command: Vec<OsString>,
    running: Option<(Process, Hello)>,
    log: Log,
    timeout: Duration,
    next_id: i64,
    workspaces: Workspaces,
    is_ours: bool,
}

impl External {
    /// `command` is a program and its arguments. Nothing starts until the first request.
    pub fn new(command: Vec<OsString>) -> External {
        External {
            command,
            running: None,
            log: Log::default(),
            timeout: DEFAULT_TIMEOUT,
            next_id: 0,
            workspaces: Workspaces::default(),
            is_ours: false,
        }
    }

    /// For an adapter of ours. If it does not start, its engine is missing, and has not been checked.
    #[doc(hidden)]
    pub fn of_ours(command: Vec<OsString>) -> External {
        let mut external = External::new(command);
        external.is_ours = true;
        external
    }

    fn take_or_start(&mut self) -> Answer<(Process, Hello)> {
        if let Some(running) = self.running.take() {
            return Ok(running);
        }
        let process = Process::start(&self.command, &self.log)?;
        self.next_id = 0;
        match self
            .exchange(&process, Request::Hello { protocol: wire::VERSION })?
            .map(HelloReply::greeting)
        {
            Ok(Greeting { protocol: wire::VERSION, hello }) => Ok((process, hello)),
            Ok(Greeting { protocol, .. }) => Err(Failure::BrokeProtocol(format!(
                "the decoder speaks protocol {protocol}, and this runner speaks {}",
                wire::VERSION
            ))),
            Err(failure) => {
                Err(Failure::BrokeProtocol(format!("the decoder declined `hello`: {failure}")))
            }
        }
    }

    /// The outer error is a breakdown. The inner one is the decoder's own answer.
    fn exchange<T: DeserializeOwned>(
        &mut self,
        process: &Process,
        body: impl Serialize,
    ) -> Answer<Answer<T>> {
        let id = self.next_id;
        self.next_id += 1;
        let request = serde_json::to_string(&Message { id, body }).map_err(runner_failure)?;
        process.send((request + "\n").into_bytes());

        let line = process.line(Instant::now(), self.timeout)?.ok_or_else(|| process.crashed())?;
        let broke = |problem: String| {
            let shown: String =
                String::from_utf8_lossy(line.trim_ascii()).chars().take(100).collect();
            Failure::BrokeProtocol(format!("{problem}; the decoder printed: {shown}"))
        };
        let reply: Message<Reply<T>> = serde_json::from_slice(&line)
            .map_err(|error| broke(format!("not a reply ({error})")))?;
        if reply.id != id {
            return Err(broke(format!("the reply to request {id} has id {}", reply.id)));
        }
        Ok(match reply.body {
            Reply::Ok(result) => Ok(result),
            Reply::Refused(why) => Err(Failure::Refused(why.message)),
            Reply::Unsupported(why) => Err(Failure::Unsupported(why.message)),
            Reply::Error(why) => Err(Failure::Error(why.message)),
        })
    }

    /// Sends any object as a request, for a program of ours that takes more than a decoder does.
    #[doc(hidden)]
    pub fn request<T: DeserializeOwned>(&mut self, request: impl Serialize) -> Answer<T> {
        let running = self.take_or_start()?;
        let answer = self.exchange(&running.0, request)?;
        self.running = Some(running);
        answer
    }

    fn ask<T: DeserializeOwned>(&mut self, mut request: Request) -> Answer<T> {
        let workspace = request.model_mut().and_then(|model| self.workspaces.enter(model));
        self.request(Outgoing { request, workspace })
    }

    /// Hands on the records of an `out` file.
    #[doc(hidden)]
    pub fn replay(out: &Path, record: &mut Record) -> Answer<()> {
        let broke = |error: samebits_dump::Error| {
            Failure::BrokeProtocol(format!("bad `out` file: {error}"))
        };
        if !out.is_file() {
            return Err(Failure::BrokeProtocol(
                "the decoder said `ok`, but wrote no `out` file".into(),
            ));
        }
        let dump = Dump::open(out).map_err(broke)?;
        if dump.decodes() > 1 {
            return Err(Failure::BrokeProtocol("the `out` file has its first record twice".into()));
        }
        for entry in dump.entries(0) {
            let entry = entry.map_err(broke)?;
            record(entry.place, &dump.read(&entry).map_err(broke)?);
        }
        Ok(())
    }
}

fn runner_failure(error: impl std::error::Error) -> Failure {
    Failure::Error(format!("the runner could not make the request: {error}"))
}

fn scratch() -> Answer<Scratch> {
    Scratch::new().map_err(runner_failure)
}

impl Decoder for External {
    fn hello(&mut self) -> Answer<Hello> {
        let running = self.take_or_start().map_err(|failure| match self.is_ours {
            true => match (self.log.take().trim(), failure) {
                (log, Failure::Crashed(_)) if !log.is_empty() => Failure::Error(log.into()),
                (log, failure) => Failure::Error(format!("{failure}\n{log}").trim().into()),
            },
            false => failure,
        })?;
        Ok(self.running.insert(running).1.clone())
    }

    fn forward(&mut self, request: &Forward, record: &mut Record) -> Answer<()> {
        let scratch = scratch()?;
        let out = scratch.path().join("out.bin");
        self.ask::<Done>(Request::Forward { request: request.clone(), out: out.clone() })?;
        External::replay(&out, record)
    }

    fn batch(
        &mut self,
        request: &Batch,
        record: &mut dyn FnMut(usize, Place, &[f32]),
    ) -> Answer<()> {
        let scratch = scratch()?;
        let out = |index: usize| -> PathBuf { scratch.path().join(format!("out{index}.bin")) };
        let sequences = request.sequences.iter().cloned().enumerate();
        let sequences =
            sequences.map(|(index, chunks)| Sequence { chunks, out: out(index) }).collect();
        self.ask::<Done>(Request::Batch { model: request.model.clone(), sequences })?;
        (0..request.sequences.len()).try_for_each(|index| {
            External::replay(&out(index), &mut |place, values| record(index, place, values))
        })
    }

    fn generate(&mut self, request: &Generate) -> Answer<Vec<u32>> {
        Ok(self.ask::<TokenIds>(Request::Generate(request.clone()))?.token_ids)
    }

    fn witness(&mut self, request: &Generate) -> Answer<Witness> {
        self.ask(Request::Witness(request.clone()))
    }

    fn tokenize(&mut self, model: &Path, text: &str) -> Answer<Vec<u32>> {
        Ok(self
            .ask::<TokenIds>(Request::Tokenize { model: model.into(), text: text.into() })?
            .token_ids)
    }

    fn op(&mut self, op: &Op) -> Answer<Vec<f32>> {
        Ok(self.ask::<Out>(Request::Op(op.clone()))?.out.0)
    }

    fn train(&mut self, task: &Task) -> Answer<Vec<i32>> {
        Ok(self.ask::<Out<Vec<i32>>>(Request::Train(task.clone()))?.out)
    }

    fn set_timeout(&mut self, timeout: Duration) {
        self.timeout = timeout;
    }

    fn take_log(&mut self) -> String {
        self.log.take()
    }
}

impl Drop for External {
    /// A decoder in good standing gets the chance to tidy up.
    fn drop(&mut self) {
        if let Some((mut process, _)) = self.running.take() {
            process.close_input();
            process.exit_status();
        }
    }
}
