//! The store, through its ports.
#![cfg(test)]

#[cfg(feature = "aws")]
mod aws_support;
mod conformance;
mod format;
#[cfg(feature = "aws")]
mod scripted;
