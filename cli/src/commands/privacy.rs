//! `glovebox users` and `glovebox vehicles`: export, erasure and links.

use std::process::ExitCode;

use clap::Subcommand;
use glovebox_privacy::{Erasure, Privacy};

use crate::args::Global;

#[derive(Subcommand)]
pub(crate) enum Users {
    /// Print all that is stored of a user, as JSON
    Export { user_id: String },
    /// Erase a user's data for good
    Erase { user_id: String },
    /// Let the keys that are bound to a car reach the user's data
    Link { user_id: String, vehicle_id: String },
    /// Make the user a guest of that car again
    Unlink { user_id: String, vehicle_id: String },
}

#[derive(Subcommand)]
pub(crate) enum Vehicles {
    /// Erase for good all that its users have left in a car
    Wipe { vehicle_id: String },
}

async fn open(global: &Global) -> glovebox_error::Result<Privacy> {
    global.settings().privacy(&super::store(global).await?)
}

pub(crate) async fn users(global: &Global, command: Users) -> anyhow::Result<ExitCode> {
    let privacy = open(global).await?;
    let who = global.operator();
    match &command {
        Users::Export { user_id } => {
            let export = serde_json::to_value(privacy.export_user(&who, user_id).await?)?;
            global.succeed(&export, || format!("{export:#}"))
        }
        Users::Erase { user_id } => {
            let erased = privacy.erase_user(&who, user_id).await?;
            global.succeed(&erased, || format!("Erased {user_id}: {}.", counts(&erased)))
        }
        Users::Link { user_id, vehicle_id } | Users::Unlink { user_id, vehicle_id } => {
            let links = privacy.set_link(&who, user_id, vehicle_id, matches!(command, Users::Link { .. })).await?;
            let cars =
                if links.linked_vehicles.is_empty() { "no car".into() } else { links.linked_vehicles.join(", ") };
            global.succeed(&links, || format!("{user_id} is linked to {cars}."))
        }
    }
}

pub(crate) async fn vehicles(global: &Global, Vehicles::Wipe { vehicle_id }: Vehicles) -> anyhow::Result<ExitCode> {
    let wipe = open(global).await?.wipe_vehicle(&global.operator(), &vehicle_id).await?;
    global.output().show(&wipe, || format!("Wiped {vehicle_id}: {}.", counts(&wipe.erased)))?;
    if !wipe.keys.is_empty() {
        eprintln!("These keys still reach it: {}. Revoke those that the last owner holds.", wipe.keys.join(", "));
    }
    Ok(ExitCode::SUCCESS)
}

fn counts(Erasure { turns, audit_entries }: &Erasure) -> String {
    format!("{turns} turns removed, {audit_entries} audit entries made anonymous")
}
