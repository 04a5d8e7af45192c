//! The two front ends in a terminal. They reach a game only through the client, and so see no hidden fleet.
//!
//! **This crate is internal.** Its interface may change in any release.
#![allow(
    missing_docs,
    reason = "the crate is internal, and documents what its names do not say"
)]

mod attention;
pub mod line;
pub mod screen;
