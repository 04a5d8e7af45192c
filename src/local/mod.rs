//! The host in a terminal.

mod bot;
mod host;
mod own_rules;
mod play;
mod saver;
mod study;
mod tasks;
mod workshop;

pub use play::{LocalHost, LocalOptions};
