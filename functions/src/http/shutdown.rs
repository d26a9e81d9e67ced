//! Ends long polls early when the server stops.

use axum::Extension;
use tokio::sync::watch;

/// Turns true when the server begins to stop. A server that drains puts it among each request's extensions.
#[derive(Clone)]
pub struct ShutdownSignal(pub watch::Receiver<bool>);

pub(crate) type Stopping = Option<Extension<ShutdownSignal>>;

/// Returns when the server begins to stop. Without a signal, as on Lambda, it never returns.
pub(crate) async fn until_shutdown(signal: Stopping) {
    if let Some(Extension(ShutdownSignal(mut receiver))) = signal
        && receiver.wait_for(|is_stopping| *is_stopping).await.is_ok()
    {
        return;
    }
    std::future::pending().await
}
