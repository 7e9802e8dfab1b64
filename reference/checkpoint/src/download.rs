//! Watching a download: a progress bar, and the time-out that the hub's client lacks.

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use hf_hub::progress::{DownloadEvent, ProgressEvent, ProgressHandler};
use indicatif::{ProgressBar, ProgressStyle};

/// The hub's own tools read this too.
const TIMEOUT_VARIABLE: &str = "HF_HUB_DOWNLOAD_TIMEOUT";
/// Long, since a large file's progress comes in blocks of many megabytes.
const TIMEOUT_SECONDS: u32 = 120;

enum News<T> {
    Progress { done: u64, total: u64 },
    Ended(T),
}

/// What a download reports to.
pub struct Watcher<T>(Sender<News<T>>);

impl<T: Send> ProgressHandler for Watcher<T> {
    fn on_progress(&self, event: &ProgressEvent) {
        let tell = |done, total| _ = self.0.send(News::Progress { done, total });
        match event {
            ProgressEvent::Download(DownloadEvent::Progress { files }) => {
                files.iter().for_each(|file| tell(file.bytes_completed, file.total_bytes));
            }
            ProgressEvent::Download(DownloadEvent::AggregateProgress {
                bytes_completed,
                total_bytes,
                ..
            }) => tell(*bytes_completed, *total_bytes),
            _ => {}
        }
    }
}

/// Runs `download`, with a bar if stderr is a terminal. One that stalls is left behind on its thread.
pub fn watched<T: Send + 'static>(
    file: &str,
    download: impl FnOnce(Watcher<T>) -> T + Send + 'static,
) -> io::Result<T> {
    let seconds = std::env::var(TIMEOUT_VARIABLE).ok().and_then(|text| text.parse().ok());
    let timeout = Duration::from_secs(seconds.unwrap_or(TIMEOUT_SECONDS).into());
    let (sender, news) = mpsc::channel();
    std::thread::spawn(move || sender.send(News::Ended(download(Watcher(sender.clone())))));

    let (bar, mut advanced) = (bar(file), Instant::now());
    loop {
        match news.recv_timeout(timeout.saturating_sub(advanced.elapsed())) {
            Ok(News::Ended(result)) => return Ok(result),
            Ok(News::Progress { done, total }) if done > bar.position() => {
                advanced = Instant::now();
                bar.set_length(total);
                bar.set_position(done);
            }
            Ok(News::Progress { .. }) => {}
            Err(RecvTimeoutError::Disconnected) => {
                return Err(io::Error::other("the client failed"));
            }
            Err(RecvTimeoutError::Timeout) => {
                let problem = format!("nothing came for {timeout:?} ({TIMEOUT_VARIABLE})");
                return Err(io::Error::new(io::ErrorKind::TimedOut, problem));
            }
        }
    }
}

fn bar(file: &str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {bytes}/{total_bytes} {eta}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::no_length().with_style(style).with_message(file.escape_debug().to_string())
}
