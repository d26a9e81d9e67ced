//! The built `glovebox`, used as a person or a program would use it.
#![cfg(test)]

mod access;
mod api;
mod backups;
mod bad_input;
mod bench;
mod command_line;
mod console;
mod emergencies;
mod eval;
mod facts;
mod full_disk;
mod greedy;
mod history;
mod image;
mod keyed;
mod llm;
mod load;
mod long;
mod manuals;
mod mcp;
mod overload;
mod precedence;
mod privacy;
mod quota;
mod real_car;
mod released;
mod reminders;
mod rights;
mod support;
mod tutorial;
mod versions;
