//! A client with a key.

use std::io::Write;
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::support::*;

pub(crate) const ALL: &str = "chat,ingest,admin,mcp,car";

pub(crate) struct Client<'a> {
    pub server: &'a Server,
    pub id: String,
    pub key: String,
}

impl Home {
    pub(crate) fn client<'a>(&self, server: &'a Server, scopes: &str, more: &[&str]) -> Client<'a> {
        let made = self.json(&[&["keys", "create", "--scopes", scopes], more].concat());
        let [id, key] = ["id", "key"].map(|field| text(&made[field]));
        Client { server, id, key }
    }
}

impl Server {
    /// Sends a request, and does not wait for its reply.
    pub(crate) fn begin(&self, path: &str, key: &str, body: &Value) -> TcpStream {
        let (mut stream, body) =
            (TcpStream::connect(self.url.trim_start_matches("http://")).unwrap(), body.to_string());
        let head = format!("host: localhost\r\nconnection: close\r\nx-api-key: {key}\r\ncontent-type: {}", JSON.1);
        write!(stream, "POST {path} HTTP/1.1\r\n{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len()).unwrap();
        stream
    }
}

pub(crate) fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is no text")).to_owned()
}

/// One field of each item.
pub(crate) fn each(items: &Value, field: &str) -> Value {
    items.as_array().unwrap_or_else(|| panic!("{items} is no list")).iter().map(|item| item[field].clone()).collect()
}

impl Client<'_> {
    pub(crate) fn send(&self, method: &str, path: &str, body: &Value) -> Reply {
        let headers = [JSON, ("x-api-key", &self.key), ("accept", "application/json, text/event-stream")];
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.server.send(method, path, &headers, body.as_bytes())
    }

    /// The body of a 200 from a route under `/api/v1`.
    pub(crate) fn ok(&self, method: &str, path: &str, body: Value) -> Value {
        let reply = self.send(method, &format!("/api/v1{path}"), &body);
        assert_eq!(reply.status, 200, "{method} {path}: {}", reply.body);
        reply.json()
    }

    pub(crate) fn get(&self, path: &str) -> Value {
        self.ok("GET", path, Value::Null)
    }

    pub(crate) fn say(&self, text: &str) -> Value {
        self.ok("POST", "/chat", json!({"text": text, "session_id": "s", "user_id": "ann"}))
    }

    pub(crate) fn mcp(&self, method: &str, params: Value) -> Value {
        self.send("POST", "/mcp", &json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})).json()
    }

    pub(crate) fn tool(&self, name: &str, arguments: Value) -> Value {
        self.mcp("tools/call", json!({"name": name, "arguments": arguments}))["result"]["structuredContent"].take()
    }
}
