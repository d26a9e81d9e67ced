//! The command line. Each flag has a `GLOVEBOX_*` variable.

use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::{Args, Parser, Subcommand, ValueEnum};
use glovebox_core::Seat;
use glovebox_core::catalog::Group;
use glovebox_service::{DEFAULT_VEHICLE, Settings};

use crate::output::Output;

/// An in-car assistant: answers from the owner's manual, and operates the car through MCP tools.
#[derive(Parser)]
#[command(name = "glovebox", version, after_help = "Try: glovebox ask \"Set the temperature to 22\"")]
pub(crate) struct Cli {
    #[command(flatten)]
    pub global: Global,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Args)]
#[command(next_help_heading = "Settings")]
pub(crate) struct Global {
    /// The folder of the store [default: the user's data folder]
    #[arg(long, global = true, env = "GLOVEBOX_DATA", value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// Where models are kept [default: the user's cache folder]
    #[arg(long, global = true, env = "GLOVEBOX_MODELS", value_name = "DIR")]
    pub models: Option<PathBuf>,
    /// A catalog folder in place of the built-in one
    #[arg(long, global = true, env = "GLOVEBOX_SKILLS", value_name = "DIR")]
    pub skills: Option<PathBuf>,
    /// Download no model; without the models, the manuals are searched by words alone
    #[arg(long, global = true, env = "GLOVEBOX_OFFLINE", value_parser = BoolishValueParser::new())]
    pub offline: bool,
    /// Where state is kept
    #[arg(long, global = true, env = "GLOVEBOX_BACKEND", default_value = "embedded")]
    pub backend: Backend,
    /// What the tools operate
    #[arg(long, global = true, env = "GLOVEBOX_VEHICLE", default_value = "simulator")]
    pub vehicle: Vehicle,
    /// Print one JSON value
    #[arg(long, global = true, env = "GLOVEBOX_JSON", value_parser = BoolishValueParser::new())]
    pub json: bool,
    /// What to log to standard error: a level, or directives such as "warn,glovebox=debug"
    #[arg(long, global = true, env = "GLOVEBOX_LOG", value_name = "FILTER", default_value = "error,glovebox=info")]
    pub log: String,
    #[command(flatten)]
    pub stack: crate::stack::StackArgs,
    #[command(flatten)]
    pub llm: glovebox_service::LlmSettings,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Backend {
    Embedded,
    Aws,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Vehicle {
    Simulator,
}

impl Global {
    pub(crate) fn settings(&self) -> Settings {
        Settings {
            data: self.data.clone(),
            models: self.models.clone(),
            skills: self.skills.clone(),
            offline: self.offline,
            download_progress: Some(crate::progress::downloads()),
            llm: self.llm.clone(),
        }
    }

    pub(crate) fn output(&self) -> Output {
        Output { json: self.json }
    }
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Serve the HTTP API and the MCP endpoint
    Serve(Serve),
    /// Say one sentence, or hold a conversation
    Ask(Ask),
    /// Add manuals, or their next versions
    Ingest(Ingest),
    /// Rebuild the search index from the stored manuals
    Reindex,
    /// List or remove manuals
    #[command(subcommand)]
    Docs(Docs),
    /// List, check or export the catalog
    #[command(subcommand)]
    Skills(Skills),
    /// List or call the MCP tools
    Tools(Tools),
    /// Serve the tools over MCP on standard input and output
    Mcp(ToolScope),
    /// Manage the embedder and the rerankers
    #[command(subcommand)]
    Models(Models),
    /// Measure the assistant on labelled cases, and compare runs
    Eval(crate::commands::eval::Eval),
    /// Show the LLM's providers, or switch among them
    #[command(subcommand)]
    Llm(crate::commands::llm::Command),
    /// Check the store, the index, the models, the catalog and the port, and say what to do
    Doctor(Address),
    /// Measure start-up, memory, turns, ingest and throughput on this machine, in scratch stores
    Bench(crate::bench::Bench),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub(crate) struct Address {
    /// The address to listen on
    #[arg(long, env = "GLOVEBOX_HOST", default_value = "127.0.0.1")]
    pub host: String,
    /// The port to listen on; 0 takes a free one
    #[arg(long, env = "GLOVEBOX_PORT", default_value_t = 8000)]
    pub port: u16,
}

#[derive(Args)]
pub(crate) struct Sample {
    /// Do not put the sample manual into a new store
    #[arg(long, env = "GLOVEBOX_NO_SAMPLE", value_parser = BoolishValueParser::new())]
    pub no_sample: bool,
}

#[derive(Args)]
pub(crate) struct Serve {
    #[command(flatten)]
    pub address: Address,
    #[command(flatten)]
    pub sample: Sample,
}

#[derive(Args)]
pub(crate) struct Ask {
    /// The sentence, in Chinese or English
    #[arg(required_unless_present = "interactive")]
    pub text: Vec<String>,
    /// Go on with a sentence a line from standard input
    #[arg(short, long, env = "GLOVEBOX_INTERACTIVE", value_parser = BoolishValueParser::new())]
    pub interactive: bool,
    /// The conversation to go on with, or to start under this id
    #[arg(long, env = "GLOVEBOX_SESSION", value_name = "ID")]
    pub session: Option<String>,
    /// The car; an id not seen before is a new simulated one
    #[arg(long, env = "GLOVEBOX_VEHICLE_ID", value_name = "ID", default_value = DEFAULT_VEHICLE)]
    pub vehicle_id: String,
    /// Make the simulated car one of this profile, which says what it has
    #[arg(long, env = "GLOVEBOX_PROFILE", value_name = "NAME", conflicts_with = "dry_run")]
    pub profile: Option<String>,
    /// Who speaks, for the audit
    #[arg(long, env = "GLOVEBOX_USER_ID", value_name = "ID")]
    pub user_id: Option<String>,
    /// Where the speaker sits: driver, passenger, rear_left or rear_right
    #[arg(long, env = "GLOVEBOX_SEAT", default_value = "driver", value_parser = by_name::<Seat>)]
    pub seat: Seat,
    /// Use only the manuals of this car model
    #[arg(long, env = "GLOVEBOX_MODEL", value_name = "NAME")]
    pub model: Option<String>,
    /// Search the manuals only by these of bm25, dense and rerank
    #[arg(long, env = "GLOVEBOX_ROUTES", value_delimiter = ',', value_parser = by_name::<glovebox_knowledge::Route>)]
    pub routes: Option<Vec<glovebox_knowledge::Route>>,
    /// How many passages to show as evidence
    #[arg(long, env = "GLOVEBOX_TOP_K", value_name = "N", value_parser = clap::value_parser!(u32).range(1..=50))]
    pub top_k: Option<u32>,
    /// Print the passages that were found, with each route's rank and time
    #[arg(long, env = "GLOVEBOX_SHOW_EVIDENCE", value_parser = BoolishValueParser::new())]
    pub show_evidence: bool,
    /// Print each prompt for the LLM
    #[arg(long, env = "GLOVEBOX_SHOW_PROMPT", value_parser = BoolishValueParser::new())]
    pub show_prompt: bool,
    /// Use only this LLM provider, or "none"
    #[arg(long, env = "GLOVEBOX_PROVIDER", value_name = "NAME")]
    pub provider: Option<String>,
    /// Show the plan, and run nothing
    #[arg(long, env = "GLOVEBOX_DRY_RUN", value_parser = BoolishValueParser::new())]
    pub dry_run: bool,
    #[command(flatten)]
    pub sample: Sample,
}

#[derive(Args)]
pub(crate) struct Ingest {
    /// PDF, DOCX, HTML, Markdown or text files, folders of them, or http(s) addresses
    #[arg(required = true, value_name = "PATH|URL")]
    pub sources: Vec<PathBuf>,
    /// The car model that they describe
    #[arg(long, env = "GLOVEBOX_MODEL", value_name = "NAME")]
    pub model: Option<String>,
    /// Print the passages and the report, and store nothing
    #[arg(long, env = "GLOVEBOX_DRY_RUN", value_parser = BoolishValueParser::new())]
    pub dry_run: bool,
}

#[derive(Subcommand)]
pub(crate) enum Docs {
    /// The stored manuals
    List,
    /// Remove a manual with all its versions
    Rm { id: String },
    /// Save a figure that a citation names, as a file of that name
    Figure { id: String, name: String },
}

#[derive(Subcommand)]
pub(crate) enum Skills {
    /// The skills, their counts and the catalog's hash
    List,
    /// Name each fault's file and line, and try every example
    Check {
        /// The catalog's folder [default: the catalog in use]
        dir: Option<PathBuf>,
    },
    /// Write the built-in catalog into a new folder, as a start for your own
    Export { dir: PathBuf },
}

#[derive(Args)]
pub(crate) struct ToolScope {
    /// Offer only the tools of vehicle, media or navigation
    #[arg(long, global = true, env = "GLOVEBOX_GROUP", value_parser = by_name::<Group>)]
    pub group: Option<Group>,
    /// The car; an id not seen before is a new simulated one
    #[arg(long, global = true, env = "GLOVEBOX_VEHICLE_ID", value_name = "ID", default_value = DEFAULT_VEHICLE)]
    pub vehicle_id: String,
}

#[derive(Args)]
pub(crate) struct Tools {
    #[command(flatten)]
    pub scope: ToolScope,
    #[command(subcommand)]
    pub command: ToolCommand,
}

#[derive(Subcommand)]
pub(crate) enum ToolCommand {
    /// The tools; with --json, their schemas too
    List,
    /// Call one, as an outside host would
    Call {
        tool: String,
        /// One JSON object, or NAME=VALUE pairs such as value=22 zones=driver,rear
        arguments: Vec<String>,
    },
}

#[derive(Subcommand)]
pub(crate) enum Models {
    /// Download and quantise the models now, and replace damaged files
    Pull,
}

/// Takes the names that the JSON API takes.
fn by_name<T: serde::de::DeserializeOwned>(name: &str) -> Result<T, serde_json::Error> {
    serde_json::from_value(name.into())
}
