//! Long work on a thread of its own, so that Python's thread is free to take Ctrl-C.
//!
//! A user's function is called on Python's thread, since frameworks keep state for each thread.

use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use pyo3::prelude::*;
use samebits_diagnose::Records;
use samebits_protocol::{Answer, Failure, Forward};

use crate::values::raised;

const POLL: Duration = Duration::from_millis(50);
/// As much as the command's main thread has.
const STACK_BYTES: usize = 8 << 20;

/// The records, and what the function logged.
pub type Reply = (Answer<Records>, String);
type Call = (Forward, Sender<Reply>);

/// The worker's way back to Python's thread.
#[derive(Clone)]
pub struct Caller {
    pub has_left: Arc<AtomicBool>,
    calls: Sender<Call>,
}

impl Caller {
    /// Unwinds the worker if nobody waits for its result any more. This prints nothing.
    pub fn stop_if_left(&self) {
        if self.has_left.load(Relaxed) {
            resume_unwind(Box::new(()));
        }
    }

    pub fn forward(&self, request: &Forward) -> Reply {
        let (sender, reply) = channel();
        let reply =
            self.calls.send((request.clone(), sender)).ok().and_then(|()| reply.recv().ok());
        reply.unwrap_or_else(|| resume_unwind(Box::new(())))
    }
}

/// Runs `work` without the GIL.
pub fn run<T: Send + 'static>(
    py: Python,
    work: impl FnOnce(Caller) -> anyhow::Result<T> + Send + 'static,
) -> PyResult<T> {
    let nothing = |_: &Forward| Ok((Err(Failure::Unsupported(String::new())), String::new()));
    run_answering(py, nothing, work)
}

/// The same, and `answer` gets the requests that it makes. On Ctrl-C, or an error from `answer`, it
/// returns at once, and the worker ends at its next step.
pub fn run_answering<T: Send + 'static>(
    py: Python,
    answer: impl Fn(&Forward) -> PyResult<Reply>,
    work: impl FnOnce(Caller) -> anyhow::Result<T> + Send + 'static,
) -> PyResult<T> {
    let ((calls, mut inbox), has_left) = (channel(), Arc::<AtomicBool>::default());
    let caller = Caller { has_left: Arc::clone(&has_left), calls };
    let worker = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        // The inbox stays open until all the work is done.
        let _open = caller.clone();
        work(caller)
    })?;
    serve(py, &mut inbox, answer).inspect_err(|_| has_left.store(true, Relaxed))?;
    py.detach(|| worker.join()).unwrap_or_else(|panic| resume_unwind(panic)).map_err(raised)
}

fn serve(
    py: Python,
    inbox: &mut Receiver<Call>,
    answer: impl Fn(&Forward) -> PyResult<Reply>,
) -> PyResult<()> {
    loop {
        let inbox = &mut *inbox;
        let message = py.detach(move || inbox.recv_timeout(POLL));
        py.check_signals()?;
        match message {
            Ok((request, reply)) => _ = reply.send(answer(&request)?),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
    }
}
