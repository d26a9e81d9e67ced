//! The catalog, the readers and the dialogue together, with no I/O.
#![cfg(test)]

mod catalog;
mod conversations;
mod llm;
mod properties;
mod reading;
mod support;
