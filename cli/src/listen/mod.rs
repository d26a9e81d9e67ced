//! Takes as many connections as there are files for, cuts off slow ones, and drains them on a signal.

mod write_timeout;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Context;
use axum::Router;
use glovebox_functions::{MAX_CONNECTIONS, Peer, ShutdownSignal};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};

use write_timeout::WriteTimeout;

/// The limit for a request's head. It is also how long an idle connection is kept.
const HEAD_TIMEOUT: Duration = Duration::from_secs(15);
const MAX_HEAD_BYTES: usize = 64 << 10;
/// The shorter limit while other connections are waiting to be accepted.
const CROWDED_HEAD_TIMEOUT: Duration = Duration::from_secs(1);

/// Raises the limit on open files, and leaves a quarter of it to the store, to transfers and to outside services.
pub(crate) fn max_connections() -> anyhow::Result<usize> {
    let wanted = MAX_CONNECTIONS as u64 / 3 * 4;
    let files = rlimit::increase_nofile_limit(wanted).context("the limit on open files cannot be read or raised")?;
    Ok((files.min(wanted) / 4 * 3) as usize)
}

/// Serves until the signal. Returns a future that ends with the last open request.
pub(crate) async fn serve_until(
    signal: impl Future<Output = ()>,
    listener: TcpListener,
    connections: usize,
    router: Router,
) -> impl Future<Output = ()> {
    let stop = watch::Sender::new(false);
    let mut signal = std::pin::pin!(signal);
    let room = Arc::new(Semaphore::new(connections));
    let crowded = watch::Sender::new(false);
    loop {
        match tokio::select! { accepted = accept(&listener, &room, &crowded) => accepted, () = &mut signal => break } {
            Ok((stream, peer, permit)) => {
                let serving = serve(stream, peer, router.clone(), stop.subscribe(), crowded.subscribe());
                tokio::spawn(async move {
                    serving.await;
                    drop(permit);
                });
            }
            Err(error) => {
                // Most likely there are too many open files, until some connection ends.
                tracing::warn!(%error, "a connection could not be taken");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
    stop.send_replace(true);
    async move { stop.closed().await }
}

/// While a connection waits for room, `crowded` tells the idle ones to leave.
async fn accept(
    listener: &TcpListener,
    room: &Arc<Semaphore>,
    crowded: &watch::Sender<bool>,
) -> anyhow::Result<(TcpStream, Peer, OwnedSemaphorePermit)> {
    let (stream, peer) = listener.accept().await?;
    let is_full = room.available_permits() == 0;
    if is_full {
        crowded.send_replace(true);
    }
    let permit = room.clone().acquire_owned().await?;
    if is_full {
        crowded.send_replace(false);
    }
    Ok((stream, Peer(peer.ip()), permit))
}

async fn serve(
    stream: TcpStream,
    peer: Peer,
    router: Router,
    mut stopping: watch::Receiver<bool>,
    mut crowded: watch::Receiver<bool>,
) {
    // Events are small writes, which must not wait for one another's acknowledgement.
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let notice = ShutdownSignal(stopping.clone());
    let has_asked = &AtomicBool::new(false);
    let service = service_fn(move |mut request| {
        has_asked.store(true, Ordering::Relaxed);
        request.extensions_mut().insert(peer);
        request.extensions_mut().insert(notice.clone());
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIMEOUT).max_buf_size(MAX_HEAD_BYTES);
    let mut connection = std::pin::pin!(http.serve_connection(TokioIo::new(WriteTimeout::new(stream)), service));
    let room_is_needed = async {
        tokio::time::sleep(CROWDED_HEAD_TIMEOUT).await;
        crowded.wait_for(|is_crowded| *is_crowded).await.is_ok()
    };
    tokio::select! {
        _ = &mut connection => return,
        _ = stopping.changed() => {}
        true = room_is_needed => if !has_asked.load(Ordering::Relaxed) { return },
    }
    // It closes at once if it is idle, and else after its reply.
    connection.as_mut().graceful_shutdown();
    // A broken connection is not the server's error.
    let _ = connection.await;
}

/// SIGTERM is caught from this call on, and Ctrl-C once the future is awaited.
pub(crate) fn stop_signal() -> impl Future<Output = ()> {
    #[cfg(unix)]
    let terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate());
    async move {
        #[cfg(unix)]
        if let Ok(mut terminate) = terminate {
            return tokio::select! {
                Ok(()) = tokio::signal::ctrl_c() => {}
                _ = terminate.recv() => {}
            };
        }
        if tokio::signal::ctrl_c().await.is_err() {
            std::future::pending().await
        }
    }
}
