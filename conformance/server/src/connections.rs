//! Accepting connections, and ending those whose clients neither send nor read.

use std::convert::Infallible;
use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinHandle;
use tokio::time::{Sleep, sleep};

use crate::activity::Activity;
use crate::http::{Api, PATIENCE};

const MAX_HEAD_BYTES: usize = 1 << 16;
/// Beside one for each request that is held, so that the others can be told to wait.
const SPARE_CONNECTIONS: usize = 256;

type Connections = Vec<(Arc<Activity>, JoinHandle<()>)>;

pub async fn accept(listener: TcpListener, api: Api) {
    let (most, api, mut open) =
        (api.all_places + SPARE_CONNECTIONS, Arc::new(api), Connections::new());
    loop {
        // An error most likely means that we are out of file descriptors.
        let accepted = listener.accept().await;
        open.retain(|(_, task)| !task.is_finished());
        if accepted.is_err() || open.len() >= most {
            make_room(&mut open).await;
        }
        if let Ok((stream, _)) = accepted {
            let activity = Activity::new();
            let task = tokio::spawn(serve(stream, Arc::clone(&api), Arc::clone(&activity)));
            open.push((activity, task));
            // Its request is read before a flood of others can make it the oldest.
            tokio::task::yield_now().await;
        }
    }
}

/// Ends the connection that has been idle for longest, or else waits a little.
async fn make_room(open: &mut Connections) {
    let idle = open.iter().enumerate().filter_map(|(index, it)| Some((it.0.idle_since()?, index)));
    let Some((_, index)) = idle.min() else { return sleep(Duration::from_millis(100)).await };
    let (_, task) = open.swap_remove(index);
    task.abort();
    let _ = task.await;
}

async fn serve(stream: TcpStream, api: Arc<Api>, activity: Arc<Activity>) {
    // A token must not wait for the next to fill its packet.
    let _ = stream.set_nodelay(true);
    let answer = async |request| Ok::<_, Infallible>(api.answer(request, &activity).await);
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(MAX_HEAD_BYTES);
    let stream = Impatient { stream, activity: Arc::clone(&activity), deadline: None };
    // When a client leaves, this drops its reply, and with that its job's receiver.
    let _ = http.serve_connection(TokioIo::new(stream), service_fn(answer)).await;
}

/// A stream on which a write fails once the client has read nothing for [`PATIENCE`].
struct Impatient {
    stream: TcpStream,
    activity: Arc<Activity>,
    deadline: Option<Pin<Box<Sleep>>>,
}

impl AsyncRead for Impatient {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_read(context, buffer)
    }
}

impl AsyncWrite for Impatient {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write(context, bytes);
        self.activity.set_stalled(written.is_pending());
        if written.is_ready() {
            self.deadline = None;
            return written;
        }
        ready!(
            self.deadline.get_or_insert_with(|| Box::pin(sleep(PATIENCE))).as_mut().poll(context)
        );
        Poll::Ready(Err(io::ErrorKind::TimedOut.into()))
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
