//! The pipelines, in this process.
#![cfg(test)]

mod evaluate;
mod manuals;
