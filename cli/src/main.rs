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

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::{CommandFactory, Parser, Subcommand};

/// A turn makes thousands of small allocations, on several threads. The system's allocator took a third of its CPU time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const USAGE_EXIT_CODE: u8 = 2;

/// An in-car assistant: answers from the owner's manual, and operates the car through MCP tools.
#[derive(Parser)]
#[command(name = "glovebox", version, after_help = "Try: glovebox ask \"Set the temperature to 22\"")]
struct Cli {
    #[command(flatten)]
    global: args::Global,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the HTTP API and the MCP endpoint
    Serve(args::Serve),
    /// Say one sentence, or hold a conversation
    Ask(args::Ask),
    /// Add manuals, or their next versions
    Ingest(args::Ingest),
    /// Rebuild the search index from the stored manuals
    Reindex,
    /// List or remove manuals
    #[command(subcommand)]
    Docs(args::Docs),
    /// List, check or export the catalog
    #[command(subcommand)]
    Skills(args::Skills),
    /// List or call the MCP tools
    Tools(args::Tools),
    /// Serve the tools and the manuals over MCP on standard input and output
    Mcp(args::ToolScope),
    /// Make, list or revoke API keys
    #[command(subcommand)]
    Keys(commands::keys::Command),
    /// Export or erase a user's data, or link a user to a car
    #[command(subcommand)]
    Users(commands::privacy::Users),
    /// Wipe a car for its next owner
    #[command(subcommand)]
    Vehicles(commands::privacy::Vehicles),
    /// Be a car of a server that runs with GLOVEBOX_VEHICLE=remote
    Car(car::Car),
    /// Copy the embedded store into a new folder, even while it is served
    Backup { dir: PathBuf },
    /// Put a backup back, even while the store is served
    Restore(commands::backup::Restore),
    /// Bring what an earlier release stored up to date, as every command that opens the store does
    Upgrade,
    /// Manage the embedder and the rerankers
    #[command(subcommand)]
    Models(args::Models),
    /// Measure the assistant on labelled cases, and compare runs
    Eval(commands::eval::Eval),
    /// Show the LLM's providers, or switch among them
    #[command(subcommand)]
    Llm(commands::llm::Command),
    /// Show the service desk and the outside MCP servers, or approve a changed tool
    #[command(subcommand)]
    Services(commands::services::Command),
    /// Check the store, the index, the models, the catalog and the port, and say what to do
    Doctor(args::Address),
    /// Measure start-up, memory, turns, ingest and throughput on this machine, in scratch stores
    Bench(bench::Bench),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

fn main() -> ExitCode {
    // Before any thread starts, since it sets variables.
    if let Err(error) = environment::load(&Cli::command()) {
        eprintln!("error: {error:#}");
        return ExitCode::from(USAGE_EXIT_CODE);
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
        Command::Models(args::Models::Pull) => commands::pull_models(&global).await,
        Command::Eval(args) => commands::eval::run(&global, args).await,
        Command::Llm(command) => commands::llm::run(&global, command).await,
        Command::Services(command) => commands::services::run(&global, command).await,
        Command::Doctor(address) => commands::doctor::run(&global, address).await,
        Command::Bench(args) => bench::run(&global, args).await,
        Command::Completions { shell } => completions(&global, shell),
    }
}

fn completions(global: &args::Global, shell: clap_complete::Shell) -> anyhow::Result<ExitCode> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "glovebox", &mut script);
    let script = String::from_utf8(script)?;
    global.succeed(&script, || script.clone())
}
