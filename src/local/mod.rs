//! The host in a terminal.

mod host;
mod play;
mod saver;
mod tasks;

pub use play::{LocalHost, LocalOptions};
