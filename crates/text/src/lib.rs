//! Laying things out as lines of text, for the terminal's front ends and the commands.
//!
//! **This crate is internal.** Its interface may change in any release.
#![allow(
    missing_docs,
    reason = "the crate is internal, and documents what its names do not say"
)]

pub mod columns;
pub mod lesson;
pub mod meter;
pub mod plain;
pub mod plot;

use std::fmt::Display;
use std::io::{self, Write};

/// Writes a line to standard error, unless that is closed.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
