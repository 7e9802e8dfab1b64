//! Starting a child in a group of its own, and talking to it.

use std::ffi::OsString;
use std::io::{self, BufReader, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::watchdog::Watchdog;
use crate::{Error, read_line};

/// How much of the end of its stderr is kept.
const LOG_BYTES: usize = 2048;
const OUTPUT_BYTES: usize = 1 << 20;
const PIPE_STACK_BYTES: usize = 1 << 18;
/// How long a process gets to do what it is about to do anyway.
const GRACE: Duration = Duration::from_millis(500);

struct Child {
    group: Mutex<Box<dyn ChildWrapper>>,
    _watchdog: Option<Watchdog>,
}

static CHILDREN: Mutex<Vec<Weak<Child>>> = Mutex::new(Vec::new());

/// Kills every running child, and whatever it started. For a signal handler.
pub fn kill_all() {
    for child in lock(&CHILDREN).iter().filter_map(Weak::upgrade) {
        let _ = lock(&child.group).start_kill();
    }
}

/// Starts `command` in a group of its own, which [`kill_all`] knows of.
fn spawn(command: Command) -> io::Result<Arc<Child>> {
    let watchdog = Watchdog::start();
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let mut children = lock(&CHILDREN);
    let group = command.spawn()?;
    let watchdog = watchdog.and_then(|watchdog| watchdog.guard(group.id()));
    let child = Arc::new(Child { group: Mutex::new(group), _watchdog: watchdog });
    children.retain(|child| child.strong_count() > 0);
    children.push(Arc::downgrade(&child));
    Ok(child)
}

/// Runs `command` to its end. Returns its status, and the ends of its stdout and its stderr.
pub fn run(mut command: Command) -> io::Result<(ExitStatus, [String; 2])> {
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let (child, logs) = (spawn(command)?, [Log::keeping(OUTPUT_BYTES), Log::default()]);
    let (stdout, stderr) = {
        let mut child = lock(&child.group);
        (child.stdout().take(), child.stderr().take())
    };
    let status = thread::scope(|scope| {
        scope.spawn(|| stdout.map(|pipe| logs[0].follow(pipe)));
        scope.spawn(|| stderr.map(|pipe| logs[1].follow(pipe)));
        // Polled, since a wait would hold the lock that `kill_all` needs.
        let status = loop {
            let status = lock(&child.group).try_wait().transpose();
            match status {
                Some(status) => break status,
                None => thread::sleep(Duration::from_millis(2)),
            }
        };
        // Whatever it left behind would keep the pipes open.
        let _ = lock(&child.group).start_kill();
        status
    });
    Ok((status?, logs.map(|log| log.take())))
}

fn lock<T: ?Sized>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The end of a child's stderr, across restarts.
#[derive(Clone)]
pub struct Log(Arc<Mutex<Vec<u8>>>, usize);

impl Default for Log {
    fn default() -> Log {
        Log::keeping(LOG_BYTES)
    }
}

impl Log {
    /// One that keeps more or less than usual.
    pub fn keeping(bytes: usize) -> Log {
        Log(Arc::default(), bytes)
    }

    /// What has been logged since the last call.
    pub fn take(&self) -> String {
        String::from_utf8_lossy(&std::mem::take(&mut *lock(&self.0))).into()
    }

    fn follow(&self, mut stderr: impl Read) {
        let mut block = [0; 8192];
        while let Ok(count @ 1..) = stderr.read(&mut block) {
            let mut log = lock(&self.0);
            log.extend(&block[..count]);
            let excess = log.len().saturating_sub(self.1);
            log.drain(..excess);
        }
    }
}

/// A child that works on its own, such as a server. It is killed when this is dropped.
pub struct Daemon {
    child: Arc<Child>,
    logger: Option<JoinHandle<()>>,
}

impl Daemon {
    /// `words` is a program and its arguments, and `variables` are added to its environment. All
    /// that it prints goes to `log`.
    pub fn start(
        words: &[OsString],
        variables: &[(&str, OsString)],
        log: &Log,
    ) -> Result<Daemon, Error> {
        let name = words.first().cloned().unwrap_or_default();
        let failed = |cause| Error::CannotStart(name.clone(), cause);
        let (output, pipe) = io::pipe().map_err(failed)?;
        let mut command = Command::new(&name);
        command.args(words.iter().skip(1)).envs(variables.iter().cloned()).stdin(Stdio::null());
        command.stdout(pipe.try_clone().map_err(failed)?).stderr(pipe);
        let (mut daemon, log) =
            (Daemon { child: spawn(command).map_err(failed)?, logger: None }, log.clone());
        let logger = thread::Builder::new().stack_size(PIPE_STACK_BYTES);
        daemon.logger = Some(logger.spawn(move || log.follow(output)).map_err(failed)?);
        Ok(daemon)
    }

    /// Its exit status, if it has ended.
    pub fn ended(&self) -> Option<ExitStatus> {
        lock(&self.child.group).try_wait().ok().flatten()
    }

    /// Its exit status, if it exits soon.
    pub fn exit_status(&self) -> Option<ExitStatus> {
        soon(|| self.ended())
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        let _ = lock(&self.child.group).kill();
        // Its last words may still be in the pipe.
        soon(|| self.logger.iter().all(JoinHandle::is_finished).then_some(()));
    }
}

/// A running child that answers on its stdout. It is killed when this is dropped.
pub struct Process {
    daemon: Daemon,
    input: Option<Sender<Vec<u8>>>,
    lines: Receiver<io::Result<Vec<u8>>>,
}

impl Process {
    /// `words` is a program and its arguments. Its stderr goes to `log`.
    pub fn start(words: &[OsString], log: &Log) -> Result<Process, Error> {
        let name = words.first().cloned().unwrap_or_default();
        let failed = |cause| Error::CannotStart(name.clone(), cause);
        let mut command = Command::new(&name);
        command.args(words.iter().skip(1));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let child = spawn(command).map_err(failed)?;
        let pipes = {
            let mut child = lock(&child.group);
            (child.stdin().take(), child.stdout().take(), child.stderr().take())
        };
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            return Err(failed(io::ErrorKind::BrokenPipe.into()));
        };

        // A thread for each pipe, so that only `line` ever waits, and with a deadline.
        let (input, requests) = mpsc::channel::<Vec<u8>>();
        let (sender, lines) = mpsc::sync_channel(0);
        let mut process =
            Process { daemon: Daemon { child, logger: None }, input: Some(input), lines };
        let pipe_thread = || thread::Builder::new().stack_size(PIPE_STACK_BYTES);
        let write = move || requests.iter().try_for_each(|bytes| stdin.write_all(&bytes));
        let read = move || {
            let mut stdout = BufReader::new(stdout);
            std::iter::from_fn(|| read_line(&mut stdout).transpose())
                .try_for_each(|line| sender.send(line))
        };
        let log = log.clone();
        pipe_thread().spawn(write).map_err(failed)?;
        pipe_thread().spawn(read).map_err(failed)?;
        process.daemon.logger =
            Some(pipe_thread().spawn(move || log.follow(stderr)).map_err(failed)?);
        Ok(process)
    }

    /// A process that has stopped reading is found out by `line`.
    pub fn send(&self, bytes: Vec<u8>) {
        let _ = self.input.as_ref().map(|input| input.send(bytes));
    }

    /// Ends its input, after what has been sent.
    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// The next line of its output, or `None` at the end.
    pub fn line(&self, asked: Instant, timeout: Duration) -> Result<Option<Vec<u8>>, Error> {
        match self.lines.recv_timeout(timeout.saturating_sub(asked.elapsed())) {
            Ok(line) => line.map(Some).map_err(Error::Unreadable),
            Err(RecvTimeoutError::Disconnected) => Ok(None),
            Err(RecvTimeoutError::Timeout) => Err(Error::TimedOut(timeout)),
        }
    }

    /// Its exit status, if it exits soon.
    pub fn exit_status(&self) -> Option<ExitStatus> {
        self.daemon.exit_status()
    }

    /// The error for a process whose output has ended.
    pub fn crashed(&self) -> Error {
        self.exit_status().map_or(Error::ClosedOutput, Error::Ended)
    }
}

fn soon<T>(mut poll: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        match poll() {
            None if start.elapsed() < GRACE => thread::sleep(Duration::from_millis(1)),
            result => return result,
        }
    }
}
