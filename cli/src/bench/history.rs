//! Lists and a sweep, in a store of 100,000 turns.

use std::path::Path;
use std::time::Instant;

use anyhow::ensure;
use glovebox_store::{CallRecord, Claim, DAY_MS, Page, Retention, Store, Tenant, Turn, new_id, now_ms};
use tokio::runtime::Handle;
use tokio::task::JoinSet;

use super::{Report, Samples, Scratch, Server};

const CARS: usize = 100;
/// Of a car that has not been used since, each in a session of its own.
const RARE_TURNS: usize = 10;
const TURNS_PER_SESSION: usize = 5;
const LISTS: [(&str, &str, &str); 8] = [
    ("traces_of_car_ms", "traces?vehicle_id=rare", "One car's 10 traces"),
    ("traces_of_user_ms", "traces?user_id=rare", "One user's 10 traces"),
    ("sessions_of_car_ms", "sessions?vehicle_id=rare", "One car's 10 sessions"),
    ("sessions_of_user_ms", "sessions?user_id=rare", "One user's 10 sessions"),
    ("audit_of_car_ms", "audit?vehicle_id=rare", "One car's 10 audit entries"),
    ("audit_of_user_ms", "audit?user_id=rare", "One user's 10 audit entries"),
    ("sessions_ms", "sessions", "/sessions"),
    ("unanswered_ms", "unanswered", "/unanswered"),
];

pub(super) fn measure(scratch: &Scratch, report: &mut Report) -> anyhow::Result<()> {
    let turns = scratch.times(100_000);
    let data = scratch.new_folder()?;
    let server = serve_with_history(scratch, &data, turns)?;
    let client = server.client("driver");
    for (id, path, what) in LISTS {
        let list = || client.get(&format!("/api/v1/{path}"));
        let page = list()?;
        let count = page.as_object().and_then(|page| page.values().find_map(|items| items.as_array())).map(Vec::len);
        let is_whole = count == Some(RARE_TURNS) && page["next"].is_null();
        ensure!(is_whole || !path.ends_with("rare"), "{path} is not one page of {RARE_TURNS}: {page}");
        report.add(id, &format!("{what} among {turns} turns, p50"), Samples::of(scratch.times(50), list)?.median());
    }
    drop(server);

    let megabytes = || anyhow::Ok(data.join("glovebox.db").metadata()?.len() as f64 / 1e6);
    // A sweep that removes nothing moves the log into the file.
    Handle::current().block_on(sweep(&data, now_ms()))?;
    let before = megabytes()?;
    let waits = Handle::current().block_on(sweep(&data, now_ms() + 31 * DAY_MS))?;
    report.add("history_mb", "The store's file with them", before);
    report.add("sweep_freed_mb", "Freed by a sweep of the turns, which leaves the audit", before - megabytes()?);
    report.add("sweep_wait_ms", "A read's wait for that sweep, p99", waits.percentile(99));
    Ok(())
}

/// Says 19 commands and one sentence that gets no answer, and has the store repeat them for a fleet.
pub(super) fn serve_with_history<'a>(scratch: &'a Scratch, data: &Path, turns: usize) -> anyhow::Result<Server<'a>> {
    let server = Server::start(scratch, data)?;
    let mut client = server.client("driver");
    (0..19).try_for_each(|_| client.command())?;
    client.ask("Who painted the Mona Lisa?")?;
    Handle::current().block_on(repeat_turns(scratch, data, turns))?;
    Ok(server)
}

async fn repeat_turns(scratch: &Scratch, data: &Path, count: usize) -> anyhow::Result<()> {
    let store = Store::embedded(data)?;
    let tenant = Tenant::default();
    let turns = store.history.turns(&tenant, None, Page::of("", 20)).await?;
    let calls = store.history.audit(&tenant, None, Page::of("", 20)).await?;
    let mut sessions = JoinSet::new();
    let mut originals = turns.iter().cycle();
    for number in 0..RARE_TURNS + count / TURNS_PER_SESSION {
        scratch.go_on()?;
        let is_rare = number < RARE_TURNS;
        let owner = if is_rare { "rare".into() } else { format!("car-{}", number % CARS) };
        let session_id = new_id();
        let versions = 1..=if is_rare { 1 } else { TURNS_PER_SESSION as i64 };
        let claim = |(version, turn)| copy(turn, &calls, &owner, &session_id, version);
        let claims = Vec::from_iter(versions.zip(&mut originals).map(claim));
        let (conversations, tenant) = (store.conversations.clone(), tenant.clone());
        sessions.spawn(async move {
            for claim in claims {
                conversations.claim(&tenant, claim).await?;
            }
            anyhow::Ok(())
        });
        // Enough at once to keep the store's thread busy.
        if sessions.len() > 4 {
            sessions.join_next().await.transpose()?.transpose()?;
        }
    }
    sessions.join_all().await.into_iter().collect()
}

/// A finished turn with its audit entries, as one write that waits for no disk. `owner` is its car and its user.
fn copy(original: &Turn, calls: &[CallRecord], owner: &str, session_id: &str, session_version: i64) -> Claim {
    let mut turn = Turn { trace_id: new_id(), session_id: session_id.into(), session_version, ..original.clone() };
    turn.request["vehicle_id"] = owner.into();
    turn.request["user_id"] = owner.into();
    let calls = calls.iter().filter(|call| call.trace_id == original.trace_id);
    let audit = calls.map(|call| CallRecord {
        call_id: call.call_id.replace(&call.trace_id, &turn.trace_id),
        trace_id: turn.trace_id.clone(),
        vehicle_id: owner.into(),
        user_id: Some(owner.into()),
        ..call.clone()
    });
    let memory = turn.request["memory"].clone();
    Claim { audit: audit.collect(), turn, memory, idempotency_key: None, approvals: Vec::new() }
}

/// Gives the times of the reads that were made meanwhile.
async fn sweep(data: &Path, as_of_ms: i64) -> anyhow::Result<Samples> {
    let store = Store::embedded(data)?;
    let history = store.history.clone();
    let sweep = tokio::spawn(async move { history.sweep(Retention::default(), as_of_ms).await });
    let mut waits = Samples::default();
    while !sweep.is_finished() {
        let start = Instant::now();
        store.history.turns_by_id(&Tenant::default(), Vec::new()).await?;
        waits.0.push(start.elapsed().as_secs_f64() * 1000.0);
    }
    sweep.await??;
    Ok(waits)
}
