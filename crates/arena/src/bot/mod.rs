//! The bots that can take part: built-in ones, and outside programs.

mod baseline;
pub mod built_in;
mod command_line;
pub mod entrant;
pub mod fault;
pub mod folder;
mod log;
mod placement_stats;
mod process;
pub mod process_group;
pub mod python;
pub mod runner;
pub mod sparring;
