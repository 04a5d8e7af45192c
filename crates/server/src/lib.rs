//! The host for a network. `docs/reference/web-api.md` describes the routes.
//!
//! **This crate is internal.** Its interface may change in any release.
#![allow(
    missing_docs,
    reason = "the crate is internal, and documents what its names do not say"
)]

mod assets;
mod calls;
mod error;
mod games;
mod greeting;
mod limits;
mod log;
mod network;
mod offered;
mod push;
mod routes;
mod site;
mod startup;
mod visitors;
mod work;

pub use assets::{Asset, Page};
pub use limits::Limits;
pub use network::address::{admission_url, sign_in_url};
pub use network::reach::Reach;
pub use offered::{HouseRules, offered_rule_sets};
pub use startup::{ServerOptions, serve};
