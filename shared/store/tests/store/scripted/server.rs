//! A loopback server that gives its replies in order, and keeps the requests.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use axum::http::{HeaderMap, Method, StatusCode, Uri};
use glovebox_store::aws::AwsStoreSettings;
use glovebox_store::{Result, Store};
use serde_json::Value;

use crate::aws_support::{config, settings};

#[derive(Clone)]
pub(crate) struct Request {
    /// The method and the path, with its query.
    pub line: String,
    pub headers: HeaderMap,
    pub body: String,
}

impl Request {
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }
}

pub(crate) struct Server {
    pub url: String,
    requests: Arc<Mutex<Vec<Request>>>,
}

impl Server {
    /// A reply that is a string is sent without its quotes.
    pub(crate) async fn play(replies: impl IntoIterator<Item = (u16, Value)>) -> Self {
        let replies = Arc::new(Mutex::new(VecDeque::from_iter(replies)));
        Self::answer(move |_| replies.lock().unwrap().pop_front().unwrap_or((418, "the script is over".into()))).await
    }

    pub(crate) async fn answer(answer: impl Fn(&Request) -> (u16, Value) + Clone + Send + Sync + 'static) -> Self {
        let requests = Arc::<Mutex<Vec<Request>>>::default();
        let seen = requests.clone();
        let reply = move |method: Method, uri: Uri, headers: HeaderMap, body: String| async move {
            let request = Request { line: format!("{method} {uri}"), headers, body };
            let (status, body) = answer(&request);
            seen.lock().unwrap().push(request);
            (StatusCode::from_u16(status).unwrap(), body.as_str().map_or_else(|| body.to_string(), str::to_owned))
        };
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        // By name: for an address, the SDK puts the bucket in the path of its own accord.
        let url = format!("http://localhost:{}", listener.local_addr().unwrap().port());
        tokio::spawn(async { axum::serve(listener, axum::Router::new().fallback(reply)).await });
        Self { url, requests }
    }

    pub(crate) async fn store(&self) -> Store {
        self.store_with(|_| {}).await.unwrap()
    }

    pub(crate) async fn store_with(&self, change: impl FnOnce(&mut AwsStoreSettings)) -> Result<Store> {
        let mut settings = settings("glovebox", &self.url);
        change(&mut settings);
        Store::aws(settings, &config(&self.url).await)
    }

    pub(crate) fn requests(&self) -> Vec<Request> {
        self.requests.lock().unwrap().clone()
    }
}
