//! The built `glovebox`, used as a person or a program would use it.
#![cfg(test)]

mod api;
mod bad_input;
mod bench;
mod command_line;
mod eval;
mod llm;
mod long;
mod manuals;
mod mcp;
mod overload;
mod support;
