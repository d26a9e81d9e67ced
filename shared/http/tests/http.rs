//! The clients against servers on loopback that the tests start.
#![cfg(test)]

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use glovebox_http::{Downloader, Error, Hosts, Service, Url, read_body};

const HELLO: &str = "200 OK\r\nContent-Length: 5\r\n\r\nhello";

/// Gives `replies` in turn. Returns its address, and the head of each request that it gets.
fn serve(replies: Vec<String>) -> (String, Receiver<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let (sender, heads) = channel();
    std::thread::spawn(move || {
        for (reply, mut stream) in replies.into_iter().zip(listener.incoming().flatten()) {
            let lines = BufReader::new(&stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty());
            let _ = sender.send(lines.collect::<Vec<_>>().join("\n"));
            write!(stream, "HTTP/1.1 {}", reply.replacen("\r\n", "\r\nConnection: close\r\n", 1)).unwrap();
        }
    });
    (address, heads)
}

fn redirect(location: &str) -> String {
    format!("302 Found\r\nLocation: {location}\r\nContent-Length: 0\r\n\r\n")
}

fn url(rest: &str) -> Url {
    Url::parse(&format!("http://{rest}")).unwrap()
}

fn downloader(hosts: Hosts) -> Downloader {
    let timeout = Duration::from_secs(60);
    Downloader { hosts, max_redirects: 2, connect_timeout: timeout, read_timeout: timeout }
}

#[tokio::test]
async fn a_redirect_carries_no_password_and_no_query() {
    let (mirror, at_mirror) = serve(vec![redirect("/file"), HELLO.into()]);
    let (origin, at_origin) = serve(vec![redirect(&format!("http://{mirror}/moved"))]);
    let response = downloader(Hosts::Any).get(url(&format!("me:secret@{origin}/?token=secret")), 0).await.unwrap();
    assert_eq!(read_body(response, 5).await.unwrap(), b"hello");
    assert!(at_origin.recv().unwrap().contains("authorization: Basic"));
    for head in [at_mirror.recv().unwrap(), at_mirror.recv().unwrap()] {
        assert!(!head.contains("authorization") && !head.contains("secret"), "{head}");
    }
}

#[tokio::test]
async fn redirects_end_at_their_limit() {
    let (address, heads) = serve(vec![redirect("/again"); 4]);
    let error = downloader(Hosts::Any).get(url(&address), 0).await.unwrap_err();
    assert_eq!((error.to_string().as_str(), heads.try_iter().count()), ("too many redirects", 3));
}

#[tokio::test]
async fn a_private_host_is_refused_by_address_and_by_name() {
    let (address, heads) = serve(vec![HELLO.into()]);
    for address in [address.clone(), address.replace("127.0.0.1", "localhost")] {
        let result = downloader(Hosts::PublicOnly).get(url(&address), 0).await;
        assert!(matches!(result, Err(Error::PrivateAddress)), "{address}: {result:?}");
    }
    assert_eq!(heads.try_iter().count(), 0);
}

#[tokio::test]
async fn a_service_follows_no_redirect() {
    let service = Service::new(url(&serve(vec![redirect("/elsewhere"), HELLO.into()]).0));
    assert_eq!(service.client().unwrap().get(service.at("route")).send().await.unwrap().status(), 302);
}

#[tokio::test]
async fn a_body_ends_at_its_limit_whether_or_not_its_length_is_announced() {
    for reply in [HELLO, "200 OK\r\n\r\nhello"] {
        let response = downloader(Hosts::Any).get(url(&serve(vec![reply.into()]).0), 0).await.unwrap();
        assert!(matches!(read_body(response, 4).await, Err(Error::TooLarge(4))), "{reply}");
    }
}
