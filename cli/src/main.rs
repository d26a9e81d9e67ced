//! `glovebox`: the routers and the pipeline steps of the other crates, in one process.

mod args;
mod bench;
mod car;
mod commands;
mod environment;
mod listen;
mod output;
mod progress;
mod sources;
mod stack;

use std::process::ExitCode;

use anyhow::Context;
use clap::Parser;

use args::{Cli, Command};

/// A turn makes thousands of small allocations, on several threads. The system's allocator took a third of its CPU time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const WRONG_USAGE: u8 = 2;

fn main() -> ExitCode {
    // Before any thread starts, since it sets variables.
    if let Err(error) = environment::load() {
        eprintln!("error: {error:#}");
        return ExitCode::from(WRONG_USAGE);
    }
    let cli = Cli::parse();
    let output = cli.global.output();
    let runtime = tokio::runtime::Runtime::new().context("no threads could be started");
    let result = runtime.and_then(|runtime| {
        let result = runtime.block_on(run(cli));
        // A read of standard input cannot be interrupted, and must not hold up the exit.
        runtime.shutdown_background();
        result
    });
    result.inspect_err(|error| output.fail(error)).unwrap_or(ExitCode::FAILURE)
}

async fn run(Cli { global, command }: Cli) -> anyhow::Result<ExitCode> {
    glovebox_app::telemetry::init(&global.log, global.log_json)?;
    let global = global.with_services()?;
    match command {
        Command::Serve(args) => commands::serve::run(&global, args).await,
        Command::Ask(args) => commands::ask::run(&global, args).await,
        Command::Ingest(args) => commands::ingest::run(&global, args).await,
        Command::Reindex => commands::ingest::reindex(&global).await,
        Command::Docs(command) => commands::docs::run(&global, command).await,
        Command::Skills(command) => commands::skills::run(&global, command),
        Command::Tools(args) => commands::tools::run(&global, args).await,
        Command::Mcp(args) => commands::tools::serve_stdio(&global, args).await,
        Command::Keys(command) => commands::keys::run(&global, command).await,
        Command::Users(command) => commands::privacy::users(&global, command).await,
        Command::Vehicles(command) => commands::privacy::vehicles(&global, command).await,
        Command::Car(args) => car::run(&global, args).await,
        Command::Backup { dir } => commands::backup::backup(&global, dir),
        Command::Restore(args) => commands::backup::restore(&global, args).await,
        Command::Upgrade => commands::upgrade(&global).await,
        Command::Models(command) => commands::models::run(&global, command).await,
        Command::Eval(args) => commands::eval::run(&global, args).await,
        Command::Llm(command) => commands::llm::run(&global, command).await,
        Command::Services(command) => commands::services::run(&global, command).await,
        Command::Doctor(address) => commands::doctor::run(&global, address).await,
        Command::Bench(args) => bench::run(&global, args).await,
        Command::Completions { shell } => commands::completions(&global, shell),
    }
}
