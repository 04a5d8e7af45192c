//! Laying things out as lines of text, for the terminal's front ends and the commands.

pub mod columns;
pub mod meter;
pub mod plain;
pub mod plot;
