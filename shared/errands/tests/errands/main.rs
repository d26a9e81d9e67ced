//! Errands from the sentence to the store and the car: through chat, MCP and the gate.
#![cfg(test)]

mod desk;
mod emergencies;
mod mcp;
mod memory;
mod notices;
mod operator;
mod places;
mod places_alerts;
mod places_providers;
mod privacy;
mod reminders;
mod scenes;
mod support;
mod time;
