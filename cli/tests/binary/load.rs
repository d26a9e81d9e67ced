//! Many clients at once, for minutes.

use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde_json::{Value, json};

use crate::keyed::*;
use crate::support::*;

fn agent() -> ureq::Agent {
    let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
    config.timeout_global(Some(Duration::from_secs(60))).build().into()
}

/// Ends the clients however the test ends.
struct Stop<'a>(&'a AtomicBool);

impl Drop for Stop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

#[test]
#[ignore = "long: .ci/long runs it"]
fn through_200_kills_no_acknowledged_action_is_lost_and_none_runs_twice() {
    const ROUNDS: usize = 200;
    let home = Home::new();
    let mut servers = [home.serve(), home.serve()];
    let (urls, is_over) = (RwLock::new(servers.each_ref().map(|server| server.url.clone())), AtomicBool::new(false));
    // Each has a car of its own, whose track counts the actions. A turn with no reply is sent again, to the other.
    let drive = |car: usize| {
        let (agent, mut acknowledged, mut lost_replies) = (agent(), 0, 0);
        let body =
            json!({"text": "next song", "session_id": format!("{car}"), "vehicle_id": format!("{car}")}).to_string();
        while !is_over.load(Ordering::Relaxed) {
            let reply = (0..10_000).find_map(|attempt| {
                let url = format!("{}/api/v1/chat", urls.read().unwrap()[(acknowledged + attempt) % 2]);
                let request = agent.post(url).header("idempotency-key", format!("{car} {acknowledged}"));
                let reply = request.content_type(JSON.1).send(&body).and_then(|mut reply| reply.body_mut().read_to_string());
                let was_sent = |error: &ureq::Error| !matches!(error, ureq::Error::Io(error) if error.kind() == std::io::ErrorKind::ConnectionRefused);
                lost_replies += usize::from(reply.as_ref().is_err_and(was_sent));
                reply.ok()
            });
            let envelope: Value = serde_json::from_str(&reply.unwrap()).unwrap();
            acknowledged += 1;
            let seen = (&envelope["outcome"], &envelope["vehicle_state"]["media.index"]);
            assert_eq!(seen, (&json!("done"), &json!(acknowledged)), "{envelope}");
        }
        (acknowledged, lost_replies)
    };
    let counts = std::thread::scope(|scope| {
        let (stop, cars) = (Stop(&is_over), [0, 1, 2, 3].map(|car| scope.spawn(move || drive(car))));
        for round in 0..ROUNDS {
            std::thread::sleep(Duration::from_millis(20 + round as u64 * 7 % 50));
            servers[round % 2].child.kill().unwrap();
            servers[round % 2] = home.serve();
            urls.write().unwrap()[round % 2].clone_from(&servers[round % 2].url);
        }
        drop(stop);
        cars.map(|car| car.join().unwrap())
    });
    drop(servers);
    let server = home.serve();
    for (car, (acknowledged, _)) in counts.iter().enumerate() {
        let state = server.get(&format!("/api/v1/vehicle/state?vehicle_id={car}")).json();
        assert_eq!(state["call_counts"], json!({"skip_track": acknowledged}));
    }
    let (actions, lost_replies) = counts.iter().fold((0, 0), |sums, car| (sums.0 + car.0, sums.1 + car.1));
    println!("{ROUNDS} kills, {actions} actions, {lost_replies} requests cut off and sent again");
    assert!(actions > ROUNDS && lost_replies > ROUNDS / 2, "the kills did not meet a load");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "long: .ci/long runs it"]
fn sixty_four_clients_for_five_minutes_get_no_server_error_and_memory_stays_flat() {
    let home = Home::new();
    let server = home.serve();
    let (key, is_over) = (home.client(&server, ALL, &["--rate", "10000000"]).key, AtomicBool::new(false));
    let sentences =
        ["next song", "open the trunk", "yes", "关闭后备箱", "What is the tyre pressure?", "空调调到22度", "hello"];
    let reads = ["/api/v1/stats", "/api/v1/traces?limit=5", "/metrics", "/api/v1/audit?limit=5", "/api/v1/documents"];
    let client = |n: usize| {
        let (agent, url) = (agent(), &server.url);
        let requests = (n..).take_while(|_| !is_over.load(Ordering::Relaxed)).map(|step| {
            let body = json!({"text": sentences[step % 7], "session_id": format!("{n} {}", step / 50), "vehicle_id": format!("{n}")});
            let post = |path| agent.post(format!("{url}{path}")).header("x-api-key", &key).content_type(JSON.1).send(body.to_string());
            let mut reply = match step % 10 {
                0 => agent.get(format!("{url}{}", reads[step / 10 % 5])).header("x-api-key", &key).call(),
                1 => post("/api/v1/chat/stream"),
                _ => post("/api/v1/chat"),
            }
            .unwrap();
            let text = reply.body_mut().read_to_string().unwrap();
            assert!(reply.status() == 200 && !text.contains(r#""outcome":"failed""#), "{}: {text}", reply.status());
        });
        requests.count()
    };
    let resident_mib = || {
        let status = std::fs::read_to_string(format!("/proc/{}/status", server.child.id())).unwrap();
        let kib = status
            .lines()
            .find_map(|line| line.strip_prefix("VmRSS:")?.trim().strip_suffix(" kB")?.parse::<f64>().ok());
        (kib.unwrap() / 1024.0).round()
    };
    let (by_minute, requests) = std::thread::scope(|scope| {
        let (stop, clients) = (Stop(&is_over), Vec::from_iter((0..64).map(|n| scope.spawn(move || client(n)))));
        let by_minute = [(); 5].map(|()| {
            std::thread::sleep(Duration::from_secs(60));
            resident_mib()
        });
        drop(stop);
        (by_minute, clients.into_iter().map(|client| client.join().unwrap()).sum::<usize>())
    });
    println!("{requests} requests; MiB resident after each minute: {by_minute:?}");
    assert!(by_minute[4] <= by_minute[1] * 1.15, "{by_minute:?}");
}
