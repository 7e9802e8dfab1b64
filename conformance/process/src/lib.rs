//! Child processes that can neither block us, nor fill our memory, nor outlive us.
//!
//! This crate serves the other samebits crates, and any release may change it.
//!
//! ```no_run
//! use std::time::{Duration, Instant};
//!
//! use samebits_process::{Log, Process};
//!
//! let cat = Process::start(&["cat".into()], &Log::default())?;
//! cat.send(b"hello\n".into());
//! assert_eq!(cat.line(Instant::now(), Duration::from_secs(5))?, Some(b"hello\n".into()));
//! # Ok::<(), samebits_process::Error>(())
//! ```

#![doc(hidden)]

mod child;
mod watchdog;

use std::ffi::OsString;
use std::io::{self, BufRead, Read};
use std::process::ExitStatus;
use std::time::Duration;

pub use child::{Daemon, Log, Process, kill_all, run};
#[cfg(unix)]
use rustix::process::{Resource, Rlimit, setrlimit};

/// The longest line that [`read_line`] takes.
pub const MAX_LINE_BYTES: usize = 16 << 20;

/// Why a process gave no line.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum Error {
    #[error("cannot start {0:?}: {1}")]
    CannotStart(OsString, io::Error),
    #[error("no reply in {:.1} s", .0.as_secs_f64())]
    TimedOut(Duration),
    #[error("{0}")]
    Unreadable(io::Error),
    #[error("ended without a reply ({0})")]
    Ended(ExitStatus),
    #[error("closed its output")]
    ClosedOutput,
}

/// From now on, this process ends if it asks for more memory than this, and leaves no core file.
/// Linux enforces it. Other systems may not.
#[cfg_attr(not(unix), allow(unused_variables))]
pub fn limit_own_memory(bytes: u64) {
    #[cfg(unix)]
    for (resource, most) in [(Resource::Data, bytes), (Resource::Core, 0)] {
        // It fails only where the limit is lower already.
        let _ = setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) });
    }
}

/// The next line, or `None` at the end. One that is too long is `InvalidData`.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    match input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? {
        0 => Ok(None),
        1..=MAX_LINE_BYTES => Ok(Some(line)),
        _ => Err(io::Error::new(io::ErrorKind::InvalidData, "a line is longer than 16 MiB")),
    }
}
