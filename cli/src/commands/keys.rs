//! `glovebox keys`: API keys.

use std::process::ExitCode;

use anyhow::Context;
use clap::{Args, Subcommand};
use glovebox_access::{Key, Keys, Principal, Scope};
use glovebox_knowledge::Clearance;
use glovebox_store::{DAY_MS, now_ms, timestamp};
use serde_json::{Value, json};

use crate::args::{Global, by_name};
use crate::output::table;

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Make a key for --tenant, and print it, once. From then on every route with data needs a key
    Create(Create),
    /// The keys of --tenant, or of all
    List,
    /// End a key, at once and on every instance
    Revoke { id: String },
}

#[derive(Args)]
pub(crate) struct Create {
    /// Any of chat, ingest, admin, mcp and car
    #[arg(long, required = true, env = "GLOVEBOX_SCOPES", value_delimiter = ',', value_parser = by_name::<Scope>)]
    scopes: Vec<Scope>,
    /// The only vehicle that it reaches
    #[arg(id = "bound", long = "vehicle", env = "GLOVEBOX_KEY_VEHICLE", value_name = "ID")]
    vehicle: Option<String>,
    /// The groups whose manuals it may read, beside those that have no group
    #[arg(long, env = "GLOVEBOX_KEY_GROUPS", value_delimiter = ',', value_name = "GROUP")]
    groups: Vec<String>,
    /// How long it lasts, such as 30d, 12h, 5m or 90s [default: for good]
    #[arg(long, env = "GLOVEBOX_EXPIRES", value_name = "TIME", value_parser = span_ms)]
    expires: Option<i64>,
    /// Requests a minute [default: no limit]
    #[arg(long, env = "GLOVEBOX_RATE", value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    rate: Option<u32>,
    /// LLM tokens a day [default: no limit]
    #[arg(long, env = "GLOVEBOX_QUOTA", value_name = "N")]
    quota: Option<u64>,
}

pub(crate) async fn run(global: &Global, command: Command) -> anyhow::Result<ExitCode> {
    let keys = Keys::new(&super::store(global).await?);
    match command {
        Command::Create(Create { scopes, vehicle, groups, expires, rate, quota }) => {
            if scopes.contains(&Scope::Mcp) && scopes.contains(&Scope::Admin) {
                eprintln!("warning: with mcp and admin, this key can approve its own calls. Give a model only mcp.");
            }
            let groups = glovebox_knowledge::groups(groups.iter().map(String::as_str))?;
            let scopes = scopes.into_iter().collect();
            let clearance = Clearance::Groups(groups);
            let holder = Principal { scopes, clearance, vehicle, rate, quota, ..global.operator() };
            let new = keys.create(holder, expires).await?;
            global.output().show(&new, || format!("id   {}\nkey  {}", new.id, new.key))?;
            eprintln!("Keep the key now: only its hash is stored.");
            Ok(ExitCode::SUCCESS)
        }
        Command::List => {
            let mut all = keys.list().await?;
            all.retain(|key| global.tenant.as_ref().is_none_or(|tenant| *tenant == key.holder.tenant));
            let all: Vec<_> = all.iter().map(describe).collect();
            global.succeed(&json!({"keys": all}), || listing(&all))
        }
        Command::Revoke { id } => global.succeed(&describe(&keys.revoke(&id).await?), || format!("Revoked {id}.")),
    }
}

fn describe(Key { id, holder, created_at_ms, expires_at_ms, revoked_at_ms }: &Key) -> Value {
    let status = match (revoked_at_ms, expires_at_ms) {
        (Some(_), _) => "revoked",
        (None, Some(at_ms)) if *at_ms <= now_ms() => "expired",
        _ => "active",
    };
    let groups = if let Clearance::Groups(groups) = &holder.clearance { Some(groups) } else { None };
    json!({
        "id": id, "status": status, "tenant": holder.tenant, "scopes": holder.scopes, "vehicle": holder.vehicle,
        "groups": groups, "rate": holder.rate, "quota": holder.quota, "created_at": timestamp(*created_at_ms),
        "expires_at": expires_at_ms.map(timestamp), "revoked_at": revoked_at_ms.map(timestamp),
    })
}

fn listing(keys: &[Value]) -> String {
    fn cell(value: &Value) -> String {
        match value {
            Value::String(text) => text.clone(),
            Value::Number(number) => number.to_string(),
            Value::Array(items) if !items.is_empty() => items.iter().map(cell).collect::<Vec<_>>().join(","),
            _ => "-".into(),
        }
    }
    if keys.is_empty() {
        return "There is no key yet. Make one with `glovebox keys create --scopes chat`.".into();
    }
    let columns = ["id", "status", "tenant", "scopes", "vehicle", "groups", "rate", "quota", "expires_at"];
    let rows = keys.iter().map(|key| columns.map(|column| cell(&key[column])));
    table([columns.map(str::to_uppercase)].into_iter().chain(rows))
}

fn span_ms(text: &str) -> anyhow::Result<i64> {
    let units = [('d', DAY_MS), ('h', 3_600_000), ('m', 60_000), ('s', 1_000)];
    let read = |(unit, ms): (char, i64)| Some(i64::from(text.strip_suffix(unit)?.parse::<u32>().ok()?) * ms);
    let span_ms = units.into_iter().find_map(read).filter(|ms| *ms > 0);
    span_ms.context("give a whole number above 0 and d, h, m or s, such as 30d")
}
