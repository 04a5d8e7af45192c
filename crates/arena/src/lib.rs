//! The arena: bots play the rules' bare state machine over the bot protocol, and are measured.
//!
//! **This crate is internal.** Its interface may change in any release.
#![allow(
    missing_docs,
    reason = "the crate is internal, and documents what its names do not say"
)]

mod bot;
mod contest;
#[cfg(unix)]
mod hangup;
mod output;
mod play;
mod protocol;
mod records;
mod report;

pub use bot::built_in::serve;
pub use bot::entrant::{Entrant, tell_apart};
pub use bot::folder::with_submissions;
pub use bot::process_group::{end_bots, interruption};
pub use bot::python::Python;
pub use bot::sparring::{BotComplaint, SparringBot};
pub use contest::{Contest, ContestFormat};
pub use output::prepare_folders;
pub use play::fleets::FleetKind;
pub use play::run;
pub use records::recorded_rules;
pub use report::ContestReport;
pub use report::pages::write as write_pages;
pub use report::spreadsheet::write as write_csv;
