//! The tests of the engine. They are one program, so what they share is compiled once.
#![allow(clippy::unwrap_used, clippy::panic)]

mod common;
mod computer;
mod estimates;
mod misuse;
mod odds;
mod positions;
mod reasons;
mod review;
