//! `glovebox bench`: times this binary as a client sees it, in scratch stores.

mod commands;
mod encoder;
mod features;
mod filler;
mod history;
mod load;
mod manual;
mod parse;
mod questions;
mod reader;
mod report;
mod samples;
mod scale;
mod scratch;
mod server;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::Ordering;

use anyhow::Context;
use clap::builder::BoolishValueParser;
use clap::{Args, ValueEnum};
use glovebox_models::{Model, Status};

use self::manual::Manual;
use self::report::Report;
use self::samples::Samples;
use self::scratch::Scratch;
use self::server::Server;
use crate::args::Global;

#[derive(Args)]
pub(crate) struct Bench {
    /// What to measure [default: all but scale, history and features, and the encoder only with --encoder]
    parts: Vec<Part>,
    /// The manual to ingest and ask [default: the English sample]
    #[arg(long, env = "GLOVEBOX_BENCH_MANUAL", value_name = "FILE", requires = "questions")]
    manual: Option<PathBuf>,
    /// Its questions, as JSON Lines: {"question": "...", "pages": [3]}
    #[arg(long, env = "GLOVEBOX_BENCH_QUESTIONS", value_name = "FILE")]
    questions: Option<PathBuf>,
    /// A folder with the config.json and model.safetensors of a BERT-like embedder, to time the encoder on
    #[arg(long, env = "GLOVEBOX_BENCH_ENCODER", value_name = "DIR", required_if_eq("parts", "encoder"))]
    encoder: Option<PathBuf>,
    /// A folder on the disk that is to be measured [default: the temporary folder]
    #[arg(long, env = "GLOVEBOX_BENCH_SCRATCH", value_name = "DIR")]
    scratch: Option<PathBuf>,
    /// Do a fiftieth of the work: a check that all runs, and no measurement
    #[arg(long, env = "GLOVEBOX_BENCH_QUICK", value_parser = BoolishValueParser::new())]
    quick: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Part {
    /// From a sentence to its plan
    Parse,
    /// From a chatty sentence to its plan, through the trained reader
    Reader,
    /// A command turn over HTTP, the disk that it takes, and the memory after many
    Commands,
    /// Reading, embedding and indexing the manual
    Ingest,
    /// From the process's start to /ready, and to its first answer
    Start,
    /// A question over HTTP, its hit@1, and the memory with the models
    Questions,
    /// Commands and questions a second, from several clients
    Throughput,
    /// Commands while questions and an ingest keep the cores busy, and a burst of questions
    Load,
    /// A question over 10,000 and 100,000 passages
    Scale,
    /// Filtered lists, /sessions, /unanswered and a sweep, among 100,000 turns
    History,
    /// Scenes, reminders, memory, replay and approvals, through each way in, with 10 and 1,000 cars
    Features,
    /// One pass of the encoder over 20 and 256 tokens
    Encoder,
}

pub(crate) async fn run(global: &Global, args: Bench) -> anyhow::Result<ExitCode> {
    let is_slow = |part| [Part::Scale, Part::History, Part::Features].contains(&part);
    let is_default = |part: Part| !is_slow(part) && (part != Part::Encoder || args.encoder.is_some());
    let is_wanted = |part: &Part| if args.parts.is_empty() { is_default(*part) } else { args.parts.contains(part) };
    let parts: Vec<Part> = Part::value_variants().iter().copied().filter(is_wanted).collect();
    let manual = Manual::read(args.manual.as_deref(), args.questions.as_deref())?;
    let models = global.settings().open_models()?;
    let without_models = [Part::Parse, Part::Reader, Part::Commands, Part::History, Part::Features, Part::Encoder];
    let needs_models = parts.iter().any(|part| !without_models.contains(part));
    if needs_models && Model::ALL.into_iter().any(|model| models.status(model) != Status::Ready) {
        models.pull().await.context("questions and ingest are measured with the models")?;
    }
    let scratch = Scratch::new(args.scratch.as_deref(), models.folder(), manual, args.quick)?;
    let interrupted = scratch.interrupted.clone();
    let mut work = tokio::task::spawn_blocking(move || {
        let mut report = Report::new(&scratch);
        for part in parts {
            scratch.go_on()?;
            eprintln!("Measuring: {}", format!("{part:?}").to_lowercase());
            match part {
                Part::Reader => reader::measure(&scratch, &mut report),
                Part::Parse => parse::measure(&scratch, &mut report),
                Part::Commands => commands::measure(&scratch, &mut report),
                Part::Ingest => questions::measure_ingest(&scratch, &mut report),
                Part::Start => questions::measure_start(&scratch, &mut report),
                Part::Questions => questions::measure(&scratch, &mut report),
                Part::Throughput => load::measure_throughput(&scratch, &mut report),
                Part::Load => load::measure(&scratch, &mut report),
                Part::Scale => scale::measure(&scratch, &mut report),
                Part::History => history::measure(&scratch, &mut report),
                Part::Features => features::measure(&scratch, &mut report),
                Part::Encoder => {
                    args.encoder.iter().try_for_each(|folder| encoder::measure(folder, &scratch, &mut report))
                }
            }
            .map_err(|error| scratch.explain(error))?;
        }
        anyhow::Ok(report)
    });
    // The work is waited for even then, so that it stops its servers and removes its stores.
    let report = tokio::select! {
        report = &mut work => report??,
        () = crate::listen::stop_signal() => {
            interrupted.store(true, Ordering::Relaxed);
            drop(work.await);
            anyhow::bail!("interrupted");
        }
    };
    global.output().show(&report, || report.to_string())?;
    Ok(ExitCode::SUCCESS)
}
