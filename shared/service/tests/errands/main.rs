//! Errands from the sentence to the store and the car: through chat, MCP and the gate.
#![cfg(test)]

mod memory;
mod notices;
mod places;
mod places_alerts;
mod places_providers;
mod reminders;
mod scenes;
mod support;
mod when;
