//! An OpenAI-compatible server on loopback that does what a test says, down to the bytes of each chunk.
#![allow(clippy::unwrap_used, reason = "only tests use it, and they are to fail loudly")]

pub mod atlas;

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::{Value, json};

#[derive(Clone, Debug)]
pub struct Request {
    pub path: String,
    pub authorization: Option<String>,
    pub body: Value,
}

impl Request {
    pub fn is_streamed(&self) -> bool {
        self.body["stream"] == true
    }

    pub fn system(&self) -> &str {
        self.body["messages"][0]["content"].as_str().unwrap_or_default()
    }

    /// The JSON object of the user's message.
    pub fn data(&self) -> Value {
        serde_json::from_str(self.body["messages"][1]["content"].as_str().unwrap_or_default()).unwrap_or_default()
    }
}

#[derive(Clone, Debug)]
pub enum Reply {
    /// As a whole completion or a few characters a chunk, whichever was asked for. Its usage is 100 in and 20 out.
    Says(String),
    Json {
        status: u16,
        headers: Vec<(&'static str, String)>,
        body: Value,
    },
    /// An event stream of just these writes. The connection then closes, or with `hangs` stays open.
    Bytes {
        writes: Vec<Vec<u8>>,
        hangs: bool,
    },
    /// Says nothing until the client goes.
    Hangs,
    /// Closes the connection unanswered.
    Drops,
}

impl Reply {
    pub fn says(text: impl ToString) -> Self {
        Self::Says(text.to_string())
    }

    pub fn json(body: Value) -> Self {
        Self::Json { status: 200, headers: Vec::new(), body }
    }

    pub fn error(status: u16, message: &str) -> Self {
        Self::Json { status, headers: Vec::new(), body: json!({"error": {"message": message}}) }
    }

    /// A model that first thinks for so many tokens, under `field`. They count against the request's limit, as on Ollama
    /// and DeepSeek.
    pub fn after_thinking(request: &Request, field: &str, tokens: u64, text: &str) -> Self {
        let limit = request.body["max_tokens"].as_u64().unwrap_or(u64::MAX);
        let thoughts = "hmm ".repeat(tokens.min(limit) as usize);
        let (text, reason) = if tokens < limit { (text, "stop") } else { ("", "length") };
        if request.is_streamed() {
            return Self::deltas([json!({field: thoughts}), json!({"content": text})], Some(reason));
        }
        Self::json(json!({"choices": [{"message": {"content": text, field: thoughts}, "finish_reason": reason}]}))
    }

    /// A stream of these deltas. Without a `finish_reason`, it breaks off after them.
    pub fn deltas(deltas: impl IntoIterator<Item = Value>, finish_reason: Option<&str>) -> Self {
        let mut writes: Vec<_> = deltas.into_iter().map(|delta| chunk(&delta)).collect();
        if let Some(reason) = finish_reason {
            writes.push(event(&json!({"choices": [{"delta": {}, "finish_reason": reason}]})));
            writes.push(b"data: [DONE]\n\n".to_vec());
        }
        Self::Bytes { writes, hangs: false }
    }
}

/// One event of a stream.
pub fn chunk(delta: &Value) -> Vec<u8> {
    event(&json!({"choices": [{"delta": delta, "finish_reason": null}]}))
}

fn event(data: &Value) -> Vec<u8> {
    format!("data: {data}\n\n").into_bytes()
}

type Script = dyn Fn(&Request) -> Reply + Send + Sync;

struct Shared {
    script: Box<Script>,
    requests: Mutex<Vec<Request>>,
    hang_ups: AtomicUsize,
}

/// It lives until the test's process ends. A `GET` is answered with an empty list, and is not recorded.
pub struct Scripted {
    /// The base, which ends in `/v1`.
    pub url: String,
    shared: Arc<Shared>,
}

impl Scripted {
    pub fn new(script: impl Fn(&Request) -> Reply + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/v1", listener.local_addr().unwrap());
        let shared = Arc::new(Shared { script: Box::new(script), requests: Mutex::default(), hang_ups: 0.into() });
        let served = shared.clone();
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let served = served.clone();
                std::thread::spawn(move || served.serve(stream));
            }
        });
        Self { url, shared }
    }

    /// Gives these replies in turn, and the last one from then on.
    pub fn replying(replies: impl IntoIterator<Item = Reply>) -> Self {
        let replies = Mutex::new(VecDeque::from_iter(replies));
        Self::new(move |_| {
            let mut replies = replies.lock().unwrap();
            if replies.len() > 1 { replies.pop_front() } else { replies.front().cloned() }.unwrap()
        })
    }

    pub fn requests(&self) -> Vec<Request> {
        self.shared.requests.lock().unwrap().clone()
    }

    /// How many clients have left a reply that hung.
    pub fn hang_ups(&self) -> usize {
        self.shared.hang_ups.load(Ordering::SeqCst)
    }
}

/// A base at which nothing listens: no process may take port 0.
pub const DEAD: &str = "http://127.0.0.1:0/v1";

impl Shared {
    fn serve(&self, mut stream: TcpStream) -> io::Result<()> {
        stream.set_nodelay(true)?;
        let Some(request) = read(&stream)? else { return respond(&mut stream, 200, &[], &json!({"data": []})) };
        self.requests.lock().unwrap().push(request.clone());
        let usage = json!({"prompt_tokens": 100, "completion_tokens": 20});
        let (writes, hangs) = match (self.script)(&request) {
            Reply::Says(text) if request.is_streamed() => {
                let chars: Vec<_> = text.chars().collect();
                let deltas = chars.chunks(5).flat_map(|part| chunk(&json!({"content": String::from_iter(part)})));
                let finish = event(&json!({"choices": [{"delta": {}, "finish_reason": "stop"}]}));
                let usage = event(&json!({"choices": [], "usage": usage}));
                (vec![deltas.collect(), finish, usage, b"data: [DONE]\n\n".to_vec()], false)
            }
            Reply::Says(text) => {
                let choice = json!({"message": {"role": "assistant", "content": text}, "finish_reason": "stop"});
                return respond(&mut stream, 200, &[], &json!({"choices": [choice], "usage": usage}));
            }
            Reply::Json { status, headers, body } => return respond(&mut stream, status, &headers, &body),
            Reply::Bytes { writes, hangs } => (writes, hangs),
            Reply::Hangs => (Vec::new(), true),
            Reply::Drops => return Ok(()),
        };
        if !writes.is_empty() {
            stream.write_all(b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\nconnection: close\r\n\r\n")?;
        }
        for bytes in writes {
            stream.write_all(&bytes)?;
            std::thread::sleep(Duration::from_millis(1));
        }
        if hangs {
            let _ = stream.read(&mut [0]);
            self.hang_ups.fetch_add(1, Ordering::SeqCst);
        }
        Ok(())
    }
}

/// None for a `GET`.
fn read(stream: &TcpStream) -> io::Result<Option<Request>> {
    let mut reader = BufReader::new(stream);
    let head: Vec<_> = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let header = |name: &str| {
        let mut headers = head.iter().filter_map(|line| line.split_once(": "));
        headers.find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value.to_owned())
    };
    let Some(length) = header("content-length") else { return Ok(None) };
    let mut body = vec![0; length.parse().unwrap()];
    reader.read_exact(&mut body)?;
    let path = head[0].split(' ').nth(1).unwrap().into();
    Ok(Some(Request { path, authorization: header("authorization"), body: serde_json::from_slice(&body)? }))
}

fn respond(stream: &mut TcpStream, status: u16, headers: &[(&str, String)], body: &Value) -> io::Result<()> {
    let (body, headers) = (body.to_string(), headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")));
    let head = format!("content-type: application/json\r\ncontent-length: {}\r\nconnection: close\r\n", body.len());
    stream.write_all(format!("HTTP/1.1 {status} -\r\n{}{head}\r\n{body}", String::from_iter(headers)).as_bytes())
}
