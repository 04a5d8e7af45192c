//! The tests of the worker. They are one program, so what they share is compiled once.
#![allow(clippy::unwrap_used)]

mod common;
mod playing;
mod storing;
