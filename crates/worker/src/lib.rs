//! The host inside a browser, which is compiled to WebAssembly. `tools/build-site` makes a static site of it and the
//! page.
//!
//! It answers the routes and the table's requests as the server does, and holds no rule. It has no storage, clock or
//! randomness of its own: the scripts in `page/standalone/workers` bring them.
//!
//! - A [`Keeper`] holds a browser's players and games. It takes one [`Order`] at a time, and says which
//!   [`Document`]s to store before anything is shown.
//! - What can take seconds it leaves as a thought, for another worker to [`think`].
#![allow(
    missing_docs,
    reason = "the crate is internal, and documents what its names do not say"
)]

mod archive;
#[cfg(target_family = "wasm")]
mod bindings;
mod documents;
mod json;
mod keeper;
mod opening;
mod orders;
mod past;
mod people;
mod records;
mod routes;
mod sitting;
mod thought;

pub use documents::{Document, Unreadable};
pub use keeper::Keeper;
pub use orders::{Effects, Occasion, Order};
pub use thought::{Insight, think};
