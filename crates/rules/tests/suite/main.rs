//! The tests of the rules. They are one program, so what they share is compiled once.
#![allow(clippy::unwrap_used)]

mod battle;
mod cell_sets;
mod common;
mod fleets;
mod lettering;
mod misuse;
mod notation;
mod options;
mod positions;
mod properties;
mod shapes;
mod silent_and_shots;
mod spreadsheets;
