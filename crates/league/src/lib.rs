//! The league: its players, its games and their standings, kept in SQLite.
//!
//! **This crate is internal.** Its interface may change in any release.
#![allow(
    missing_docs,
    reason = "the crate is internal, and documents what its names do not say"
)]

mod backups;
mod connection;
mod damage;
mod error;
mod files;
mod opening;
mod schema;
mod server;
mod store;

pub use backups::backup::back_up;
pub use backups::relocation::relocate;
pub use backups::restore::restore;
pub use connection::League;
pub use error::LeagueError;
pub use server::credentials::{LINK_HOURS, Secret};
pub use server::subscriptions::Subscription;
