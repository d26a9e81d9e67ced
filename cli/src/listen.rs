//! Takes connections, cuts off slow ones, and drains them on a signal.

use std::time::Duration;

use axum::Router;
use glovebox_functions::{Peer, Stopping};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

/// For a request's head. It is also how long an idle connection is kept.
const HEAD_TIME: Duration = Duration::from_secs(15);
const MOST_HEAD_BYTES: usize = 64 << 10;

/// Returns at the signal, with a future that ends when the last open request has.
pub(crate) async fn until(
    signal: impl Future<Output = ()>,
    listener: TcpListener,
    router: Router,
) -> impl Future<Output = ()> {
    let (stop, mut signal) = (watch::Sender::new(false), std::pin::pin!(signal));
    loop {
        match tokio::select! { accepted = listener.accept() => accepted, () = &mut signal => break } {
            Ok((stream, peer)) => drop(tokio::spawn(serve(stream, Peer(peer.ip()), router.clone(), stop.subscribe()))),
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

async fn serve(stream: TcpStream, peer: Peer, router: Router, mut stopping: watch::Receiver<bool>) {
    // Events are small writes, which must not wait for one another's acknowledgement.
    let _ = stream.set_nodelay(true);
    let (router, notice) = (TowerToHyperService::new(router), Stopping(stopping.clone()));
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(peer);
        request.extensions_mut().insert(notice.clone());
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIME).max_buf_size(MOST_HEAD_BYTES);
    let mut connection = std::pin::pin!(http.serve_connection(TokioIo::new(stream), service));
    tokio::select! {
        _ = &mut connection => return,
        _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
    }
    // A connection that breaks is its client's affair.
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
