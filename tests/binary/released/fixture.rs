//! The files that were recorded from the release.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::pattern::Ids;
use crate::program::Program;

fn path(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/released-1");
    folder.join(name)
}

pub fn text(name: &str) -> String {
    std::fs::read_to_string(path(name)).unwrap()
}

pub fn json_lines(name: &str) -> Vec<Value> {
    let lines: Vec<Value> = text(name)
        .lines()
        .map(|line| line.parse().unwrap())
        .collect();
    assert!(!lines.is_empty(), "{name} is empty");
    lines
}

/// The program, with a fresh copy of the released league.
pub fn program() -> Program {
    let program = Program::new();
    std::fs::create_dir(program.database().parent().unwrap()).unwrap();
    std::fs::copy(path("league.sqlite"), program.database()).unwrap();
    program
}

fn keys() -> Value {
    text("league.json").parse().unwrap()
}

pub fn game_ids() -> Ids {
    Ids(serde_json::from_value(keys()["games"].take()).unwrap())
}

/// Empty for anyone who is new to the league.
pub fn cookie(name: &str) -> String {
    keys()["cookies"][name].as_str().unwrap_or("").to_owned()
}
