//! The global settings, and the arguments of commands. Each flag has a `GLOVEBOX_*` variable.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::builder::BoolishValueParser;
use clap::{Args, Subcommand, ValueEnum};
use glovebox_access::{DEFAULT_VEHICLE, Principal};
use glovebox_app::Settings;
use glovebox_catalog::{Group, Seat};
use glovebox_errands::Services;
use glovebox_store::{Retention, Tenant};
use serde::Serialize;
use serde_json::{Map, Value};

use crate::output::Output;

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
    /// The service desk, outside MCP servers and providers of places: a YAML file, or JSON (docs/adapting/services.md)
    #[arg(long = "services", global = true, env = "GLOVEBOX_SERVICES", value_name = "FILE|JSON")]
    #[arg(hide_env_values = true)]
    services_setting: Option<String>,
    #[arg(skip)]
    pub services: Services,
    /// Download no model; without the models, the manuals are searched by words alone
    #[arg(long, global = true, env = "GLOVEBOX_OFFLINE", value_parser = BoolishValueParser::new())]
    pub offline: bool,
    /// Where state is kept
    #[arg(long, global = true, env = "GLOVEBOX_BACKEND", default_value = "embedded")]
    pub backend: Backend,
    // Not `--vehicle`, by which `keys create` and `car` name one.
    /// What the tools operate
    #[arg(long, global = true, env = "GLOVEBOX_VEHICLE", default_value = "simulator")]
    pub vehicle_kind: Vehicle,
    /// Where the cars are, for the emergency numbers: an ISO 3166-1 code such as GB [default: by a turn's time zone]
    #[arg(long, global = true, env = "GLOVEBOX_REGION", value_name = "CODE", value_parser = region)]
    pub region: Option<String>,
    /// Whose manuals, cars and keys are meant [default: default]
    #[arg(long, global = true, env = "GLOVEBOX_TENANT", value_name = "NAME", value_parser = by_name::<Tenant>)]
    pub tenant: Option<Tenant>,
    /// Print one JSON value
    #[arg(long, global = true, env = "GLOVEBOX_JSON", value_parser = BoolishValueParser::new())]
    pub json: bool,
    /// What to log to standard error: a level, or directives such as "warn,glovebox=debug"
    #[arg(long, global = true, env = "GLOVEBOX_LOG", value_name = "FILTER", default_value = "error,glovebox=info")]
    pub log: String,
    /// Log one JSON object a line
    #[arg(long, global = true, env = "GLOVEBOX_LOG_JSON", value_parser = BoolishValueParser::new())]
    pub log_json: bool,
    #[command(flatten)]
    pub operations: Operations,
    #[command(flatten)]
    pub stack: crate::stack::StackArgs,
    #[command(flatten)]
    pub llm: glovebox_app::LlmSettings,
}

#[derive(Args)]
#[command(next_help_heading = "Operations")]
pub(crate) struct Operations {
    /// How long turns, sessions and feedback are kept
    #[arg(long, global = true, env = "GLOVEBOX_RETENTION_DAYS", value_name = "N", value_parser = clap::value_parser!(u16).range(1..), default_value_t = Retention::default().turn_days)]
    retention_days: u16,
    /// How long the audit is kept
    #[arg(long, global = true, env = "GLOVEBOX_AUDIT_DAYS", value_name = "N", value_parser = clap::value_parser!(u16).range(1..), default_value_t = Retention::default().audit_days)]
    audit_days: u16,
    /// How long an MCP host's sensitive call waits for a yes [default: 15]
    #[arg(long, global = true, env = "GLOVEBOX_APPROVAL_MINUTES", value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    approval_minutes: Option<u16>,
    /// An OpenTelemetry collector that takes OTLP over HTTP, such as http://127.0.0.1:4318
    #[arg(long, global = true, env = "GLOVEBOX_OTLP_ENDPOINT", value_name = "URL")]
    otlp_endpoint: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Backend {
    Embedded,
    Aws,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Vehicle {
    Simulator,
    Remote,
}

fn region(code: &str) -> glovebox_error::Result<String> {
    glovebox_history::check_region(code).map(|()| code.into())
}

impl Global {
    /// Reads `--services`. Clap must not do that, because its error would quote a value that may hold a key.
    pub(crate) fn with_services(self) -> anyhow::Result<Self> {
        let services = self.services_setting.as_deref().map(Services::read).transpose();
        Ok(Self { services: services.map_err(anyhow::Error::msg)?.unwrap_or_default(), ..self })
    }

    pub(crate) fn settings(&self) -> Settings {
        Settings {
            data: self.data.clone(),
            models: self.models.clone(),
            built_in: glovebox_builtin::BUILT_IN,
            skills: self.skills.clone(),
            offline: self.offline,
            remote_vehicle: matches!(self.vehicle_kind, Vehicle::Remote),
            region: self.region.clone(),
            retention: Retention { turn_days: self.operations.retention_days, audit_days: self.operations.audit_days },
            approval_minutes: self.operations.approval_minutes,
            otlp_endpoint: self.operations.otlp_endpoint.clone(),
            cloudwatch_namespace: None,
            download_progress: Some(crate::progress::downloads()),
            llm: self.llm.clone(),
            services: self.services.clone(),
        }
    }

    pub(crate) fn tenant(&self) -> Tenant {
        self.tenant.clone().unwrap_or_default()
    }

    /// Whoever has the store needs no key.
    pub(crate) fn operator(&self) -> Principal {
        Principal::operator(self.tenant())
    }

    pub(crate) fn output(&self) -> Output {
        Output { json: self.json }
    }

    /// Prints the result of a command that has succeeded.
    pub(crate) fn succeed(&self, value: &impl Serialize, text: impl FnOnce() -> String) -> anyhow::Result<ExitCode> {
        self.output().show(value, text).map(|()| ExitCode::SUCCESS)
    }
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

#[derive(Args, Clone, Copy)]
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
    /// A built web console, such as console/dist, to serve in place of the built-in one
    #[arg(long, env = "GLOVEBOX_CONSOLE", value_name = "DIR")]
    pub console: Option<PathBuf>,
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
    /// The car; an id not seen before is a new simulated one [default: the session's, or else `default`]
    #[arg(long, env = "GLOVEBOX_VEHICLE_ID", value_name = "ID")]
    pub vehicle_id: Option<String>,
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
    /// PDF, DOCX, XLSX, CSV, HTML, Markdown or text files, folders of them, or http(s) addresses
    #[arg(required = true, value_name = "PATH|URL")]
    pub sources: Vec<PathBuf>,
    /// The car model that they describe
    #[arg(long, env = "GLOVEBOX_MODEL", value_name = "NAME")]
    pub model: Option<String>,
    /// Limit them to keys in one of these groups; "" opens them to all [default: as the version before]
    #[arg(long, env = "GLOVEBOX_GROUPS", value_delimiter = ',', value_name = "GROUP")]
    pub groups: Option<Vec<String>>,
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
    /// A manual's versions, newest first
    Versions { id: String },
    /// Publish the upload that is held because it has less than half of the manual's text
    Accept {
        id: String,
        #[command(flatten)]
        readers: Readers,
    },
    /// Remove that upload, and keep the manual as it is
    Discard { id: String },
    /// Publish an earlier version's file as the next version
    Rollback {
        id: String,
        /// [default: the one before the current]
        #[arg(id = "number", value_name = "VERSION")]
        version: Option<u32>,
        #[command(flatten)]
        readers: Readers,
    },
    /// Save a figure that a citation names, as a file of that name
    Figure { id: String, name: String },
    /// What a manual gives for each specification, what is missing, and its pins
    Facts { id: String },
    /// Answer a topic or a question with a quote of the manual
    Pin {
        id: String,
        #[command(flatten)]
        pin: PinArgs,
    },
    /// Remove a pin
    Unpin { id: String, pin_id: String },
}

#[derive(Args)]
pub(crate) struct PinArgs {
    /// Counts from 1 in the file
    pub page: u32,
    /// The words that answer, exactly as that page has them
    #[arg(allow_hyphen_values = true)]
    pub quote: String,
    /// A topic's id, as `docs facts` lists it
    #[arg(long, env = "GLOVEBOX_PIN_TOPIC", required_unless_present = "question", conflicts_with = "question")]
    pub topic: Option<String>,
    /// A question, in place of a topic
    #[arg(long, env = "GLOVEBOX_PIN_QUESTION")]
    pub question: Option<String>,
    /// The figure, which must stand in the quote
    #[arg(long, env = "GLOVEBOX_PIN_VALUE", allow_hyphen_values = true)]
    pub value: Option<String>,
    /// What the quote is limited to, such as "rear"
    #[arg(long, env = "GLOVEBOX_PIN_VARIANT")]
    pub variant: Option<String>,
}

// Not `--groups`: a variable that is set for ingests must not open a limited file.
#[derive(Args)]
pub(crate) struct Readers {
    /// Limit the manual to these groups; "" opens it to all [default: those who may read both the manual and the file]
    #[arg(long, env = "GLOVEBOX_FOR_GROUPS", value_delimiter = ',', value_name = "GROUP")]
    pub for_groups: Option<Vec<String>>,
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
    /// Where the host's user sits: driver, passenger, rear_left or rear_right
    #[arg(long, global = true, env = "GLOVEBOX_SEAT", default_value = "driver", value_parser = by_name::<Seat>)]
    pub seat: Seat,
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

/// Parses a value by its name in the JSON API.
pub(crate) fn by_name<T: serde::de::DeserializeOwned>(name: &str) -> Result<T, serde_json::Error> {
    serde_json::from_value(name.into())
}

/// Reads one JSON object, or NAME=VALUE pairs.
pub(crate) fn parse_pairs(words: &[String]) -> anyhow::Result<Map<String, Value>> {
    if let [object] = words
        && object.trim_start().starts_with('{')
    {
        return serde_json::from_str(object).context("the arguments are no JSON object");
    }
    let pair = |word: &String| {
        let (name, text) = word.split_once('=').with_context(|| format!("{word:?} is not NAME=VALUE"))?;
        let as_text =
            || if matches!(name, "zones" | "signals") { text.split(',').collect() } else { Value::from(text) };
        Ok((name.to_owned(), serde_json::from_str(text).unwrap_or_else(|_| as_text())))
    };
    words.iter().map(pair).collect()
}
