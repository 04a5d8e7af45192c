//! What is released keeps working: `tests/fixtures/released-1` is played back against today's program.

mod commands;
mod fixture;
mod pattern;
mod transcripts;
