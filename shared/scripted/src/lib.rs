//! An OpenAI-compatible server on loopback that does what a test says.
