//! Many clients at once, for minutes.

use std::collections::HashSet;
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
    kill_under_load(false);
}

#[test]
#[ignore = "long: .ci/long runs it"]
fn through_200_kills_real_cars_do_what_the_audit_says() {
    kill_under_load(true);
}

/// A real car that takes whichever server answers. Gives the number of commands that it ran.
fn be_a_car(car: usize, urls: &RwLock<[String; 2]>, is_over: &AtomicBool) -> usize {
    let (agent, mut ran, mut track) = (agent(), HashSet::new(), json!(0));
    for attempt in (0..).take_while(|_| !is_over.load(Ordering::Relaxed)) {
        let post = |route: &str, body: Value| {
            let url = format!("{}/api/v1/car/{route}?vehicle_id={car}", urls.read().unwrap()[attempt % 2]);
            let reply = agent.post(url).content_type(JSON.1).send(body.to_string()).ok()?.body_mut().read_to_vec();
            serde_json::from_slice::<Value>(&reply.ok()?).ok()
        };
        let poll = json!({"state": {"media.index": track}, "sequence": 2 * attempt, "wait_ms": 200});
        let Some(mail) = post("poll", poll) else { continue };
        for command in mail["commands"].as_array().unwrap_or_else(|| panic!("{mail}")) {
            if ran.insert(text(&command["id"])) {
                track = command["set"]["media.index"].clone();
            }
            let sequence = 2 * attempt + 1;
            post("ack", json!({"id": command["id"], "status": "done", "state": command["set"], "sequence": sequence}));
        }
    }
    ran.len()
}

fn kill_under_load(has_real_cars: bool) {
    const ROUNDS: usize = 200;
    let home = Home::new();
    let serve = || if has_real_cars { home.serve_real_cars() } else { home.serve() };
    let mut servers = [serve(), serve()];
    let real_cars = if has_real_cars { 0..4 } else { 0..0 };
    for car in real_cars.clone() {
        servers[0].post(&format!("/api/v1/car/poll?vehicle_id={car}"), json!({"state": {"media.index": 0}}));
    }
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
    let are_parked = AtomicBool::new(false);
    let (counts, ran) = std::thread::scope(|scope| {
        let (park, urls, are_parked) = (Stop(&are_parked), &urls, &are_parked);
        let buses = Vec::from_iter(real_cars.map(|car| scope.spawn(move || be_a_car(car, urls, are_parked))));
        let (stop, cars) = (Stop(&is_over), [0, 1, 2, 3].map(|car| scope.spawn(move || drive(car))));
        for round in 0..ROUNDS {
            std::thread::sleep(Duration::from_millis(20 + round as u64 * 7 % 50));
            servers[round % 2].child.kill().unwrap();
            servers[round % 2] = serve();
            urls.write().unwrap()[round % 2].clone_from(&servers[round % 2].url);
        }
        drop(stop);
        let counts = cars.map(|car| car.join().unwrap());
        drop(park);
        (counts, Vec::from_iter(buses.into_iter().map(|bus| bus.join().unwrap())))
    });
    drop(servers);
    let server = serve();
    for (car, (acknowledged, _)) in counts.iter().enumerate() {
        let state = server.get(&format!("/api/v1/vehicle/state?vehicle_id={car}")).json();
        assert_eq!(state["call_counts"], json!({"skip_track": acknowledged}));
        assert_eq!(ran.get(car), has_real_cars.then_some(acknowledged));
        assert_eq!(audited_runs(&server, car), *acknowledged);
    }
    let (actions, lost_replies) = counts.iter().fold((0, 0), |sums, car| (sums.0 + car.0, sums.1 + car.1));
    println!("{ROUNDS} kills, {actions} actions, {lost_replies} requests cut off and sent again");
    assert!(actions > ROUNDS && lost_replies > ROUNDS / 2, "the kills did not meet a load");
}

fn audited_runs(server: &Server, car: usize) -> usize {
    let page = |cursor: &str| server.get(&format!("/api/v1/audit?vehicle_id={car}&event=run&limit=200{cursor}")).json();
    let next = |before: &Value| Some(page(&format!("&cursor={}", before["next"].as_str()?)));
    std::iter::successors(Some(page("")), next).map(|page| page["entries"].as_array().unwrap().len()).sum()
}

#[cfg(target_os = "linux")]
#[test]
fn the_threads_do_not_grow_with_the_clients() {
    let cores = std::thread::available_parallelism().unwrap().get() as f64;
    let [(_, threads)] = soak(Duration::from_secs(3));
    // The runtime's, the readers, and a few others.
    assert!(threads <= 2.0 * cores + 12.0, "{threads} threads");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "long: .ci/long runs it"]
fn sixty_four_clients_for_five_minutes_get_no_server_error_and_memory_stays_flat() {
    // The allocator gives memory back in bursts, so a minute counts by its median.
    let samples: [_; 300] = soak(Duration::from_secs(1));
    let median = |minute: &[(f64, f64)]| {
        let mut mib = Vec::from_iter(minute.iter().map(|(mib, _)| *mib));
        mib.sort_by(f64::total_cmp);
        mib[mib.len() / 2].round()
    };
    let by_minute = Vec::from_iter(samples.chunks(60).map(median));
    println!("MiB of anonymous memory in each minute: {by_minute:?}; threads at the end: {}", samples[299].1);
    assert!(by_minute[4] <= by_minute[1] + 4.0, "{by_minute:?}");
}

/// The server's MiB and its threads after each `pause`, under 64 clients. The binary's own pages are left out, since
/// the kernel drops them at will, which would hide a growth.
#[cfg(target_os = "linux")]
fn soak<const SAMPLES: usize>(pause: Duration) -> [(f64, f64); SAMPLES] {
    let home = Home::new();
    let server = home.serve();
    let (key, is_over) = (home.client(&server, ALL, &["--rate", "10000000"]).key, AtomicBool::new(false));
    let sentences = [
        "next song",
        "open the trunk",
        "yes",
        "关闭后备箱",
        "How do I use the tyre repair kit?",
        "空调调到22度",
        "hello",
    ];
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
    let status = |field: &str| {
        let status = std::fs::read_to_string(format!("/proc/{}/status", server.child.id())).unwrap();
        status
            .lines()
            .find_map(|line| line.strip_prefix(field)?.split_whitespace().next()?.parse::<f64>().ok())
            .unwrap()
    };
    std::thread::scope(|scope| {
        let (stop, clients) = (Stop(&is_over), Vec::from_iter((0..64).map(|n| scope.spawn(move || client(n)))));
        let samples = [(); SAMPLES].map(|()| {
            std::thread::sleep(pause);
            (status("RssAnon:") / 1024.0, status("Threads:"))
        });
        drop(stop);
        println!("{} requests", clients.into_iter().map(|client| client.join().unwrap()).sum::<usize>());
        samples
    })
}
