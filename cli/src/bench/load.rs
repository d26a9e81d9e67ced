//! Several clients at once.

use std::sync::Barrier;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread::{self, ScopedJoinHandle};
use std::time::Duration;

use anyhow::{anyhow, ensure};

use super::questions::warm_up;
use super::samples::{Samples, timed};
use super::server::{Client, Server, succeeded};
use super::{Report, Scratch};

const CLIENTS: usize = 8;
const ASKERS: usize = 2;
/// Far more than the models' queue holds.
const BURST: usize = 128;
const POLL: Duration = Duration::from_millis(50);

pub(super) fn measure_throughput(scratch: &Scratch, report: &mut Report) -> anyhow::Result<()> {
    let (server, questions) = (Server::start(scratch, &scratch.stocked()?)?, &scratch.manual.questions);
    warm_up(&server.client("first"), questions)?;
    let rate = |each: usize, turn: &(dyn Fn(&mut Client, usize) -> anyhow::Result<()> + Sync)| {
        let work = |mut client: Client, number| (number * each..).take(each).try_for_each(|at| turn(&mut client, at));
        let (ms, _) = timed(|| together(&server, CLIENTS, work))?;
        anyhow::Ok((CLIENTS * each) as f64 * 1000.0 / ms)
    };
    let commands = rate(scratch.times(200), &|client, _| client.command())?;
    report.add("commands_rate", &format!("Commands from {CLIENTS} clients"), commands);
    let answers = rate(scratch.times(15), &|client, at| client.ask(&questions[at % questions.len()].text).map(drop))?;
    report.add("questions_rate", &format!("Questions from {CLIENTS} clients"), answers);
    Ok(())
}

pub(super) fn measure(scratch: &Scratch, report: &mut Report) -> anyhow::Result<()> {
    let (server, questions) = (Server::start(scratch, &scratch.stocked()?)?, &scratch.manual.questions);
    let (mut driver, turns) = (server.client("driver"), scratch.times(1000));
    warm_up(&driver, questions)?;
    measure_burst(&server, scratch, report)?;
    let alone = Samples::of(turns, || driver.command())?;

    let (is_over, answers, ingests) = (AtomicBool::new(false), AtomicUsize::new(0), AtomicUsize::new(0));
    let count = |counter: &AtomicUsize| counter.load(Ordering::Relaxed);
    let goes_on = || !is_over.load(Ordering::Relaxed);
    let ask = |client: Client, number| {
        let mut left = questions.iter().cycle().skip(number * questions.len() / ASKERS).take_while(|_| goes_on());
        left.try_for_each(|question| {
            client.ask(&question.text).map(|_| answers.fetch_add(1, Ordering::Relaxed)).map(drop)
        })
    };
    let busy = thread::scope(|scope| {
        let asking = scope.spawn(|| together(&server, ASKERS, ask));
        let ingesting = scope.spawn(|| keep_ingesting(&server.client("uploader"), goes_on, &ingests));
        // Only a failure ends either of them early.
        let is_loaded = || !asking.is_finished() && !ingesting.is_finished();
        while is_loaded() && count(&answers) == 0 {
            thread::sleep(POLL);
        }
        let (mut busy, mut result) = (Samples::default(), Ok(()));
        // Through a whole ingest, so that each of its steps is met.
        while result.is_ok() && is_loaded() && (busy.0.len() < turns || count(&ingests) == 0) {
            result = busy.time(|| driver.command());
        }
        is_over.store(true, Ordering::Relaxed);
        joined(asking).and(joined(ingesting)).and(result).map(|()| busy)
    })?;
    report.add("commands_alone_p99_ms", "Commands alone, p99", alone.percentile(99));
    report.add_beside_last("commands_busy_p99_ms", "Commands beside questions and an ingest, p99", busy.percentile(99));
    report.add("commands_busy_ms", "The same, p50", busy.median());
    report.add("busy_questions_count", "Questions answered meanwhile", count(&answers) as f64);
    report.add("busy_ingests_count", "Ingests done meanwhile", count(&ingests) as f64);
    Ok(())
}

/// Each time for another car model, so that no vector is reused.
fn keep_ingesting(client: &Client, goes_on: impl Fn() -> bool, done: &AtomicUsize) -> anyhow::Result<()> {
    for model in (1..).take_while(|_| goes_on()) {
        let path = client.upload(&format!("model {model}"))?;
        while goes_on() {
            let job = client.get(&path)?;
            ensure!(job["status"] != "failed", "an ingest failed: {}", job["error"]);
            if job["status"] == "done" {
                done.fetch_add(1, Ordering::Relaxed);
                break;
            }
            thread::sleep(POLL);
        }
    }
    Ok(())
}

fn measure_burst(server: &Server, scratch: &Scratch, report: &mut Report) -> anyhow::Result<()> {
    let (questions, start) = (&scratch.manual.questions, Barrier::new(BURST));
    let replies = together(server, BURST, |client, number| {
        start.wait();
        timed(|| client.try_to_ask(&questions[number % questions.len()].text))
    })?;
    let (mut refused, mut served) = (Samples::default(), Samples::default());
    for (ms, (status, body)) in replies {
        if status == 503 && body["code"] == "models_busy" {
            refused.0.push(ms);
        } else {
            succeeded((status, body))?;
            served.0.push(ms);
        }
    }
    let what = format!("Of {BURST} questions at once, refused as busy");
    report.add("burst_refused_count", &what, refused.0.len() as f64);
    report.add("burst_refusal_ms", "A refusal, p50", refused.median());
    report.add("burst_slowest_ms", "The slowest answer among them", served.percentile(100));
    Ok(())
}

/// Runs `work` for each of `count` clients, on a thread each.
fn together<T: Send>(
    server: &Server,
    count: usize,
    work: impl Fn(Client, usize) -> anyhow::Result<T> + Sync,
) -> anyhow::Result<Vec<T>> {
    let work = &work;
    thread::scope(|scope| {
        let threads: Vec<_> =
            (0..count).map(|number| scope.spawn(move || work(server.client(number), number))).collect();
        threads.into_iter().map(joined).collect()
    })
}

fn joined<T>(thread: ScopedJoinHandle<anyhow::Result<T>>) -> anyhow::Result<T> {
    thread.join().map_err(|_| anyhow!("a client panicked"))?
}
