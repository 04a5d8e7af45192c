//! Running the program.

use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_battleship");

pub struct Program(pub tempfile::TempDir);

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Program {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn database(&self) -> PathBuf {
        self.0.path().join("data/league.sqlite")
    }

    pub fn sql(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.database()).unwrap()
    }

    /// Writes a file in the folder that commands run in.
    pub fn file(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        std::fs::write(self.0.path().join(name), content).unwrap();
        self
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(shlex::split(arguments).unwrap())
            .current_dir(self.0.path());
        command
            .env("BATTLESHIP_DATA", "data")
            .env("BATTLESHIP_LANGUAGE", "en")
            .env("USER", "Ada")
            .env_remove("CLICOLOR_FORCE");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn spawn(&self, arguments: &str) -> Child {
        self.command(BINARY, arguments).spawn().unwrap()
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        finish(self.spawn(arguments), input)
    }

    /// The output of a run that must succeed.
    pub fn ok(&self, arguments: &str, input: impl AsRef<[u8]>) -> String {
        let run = self.run(arguments, input);
        assert_eq!(run.code, 0, "{arguments}: {}", run.err);
        run.out
    }

    /// The error of a run that must fail.
    pub fn refused(&self, arguments: &str, input: impl AsRef<[u8]>) -> String {
        let run = self.run(arguments, input);
        assert_eq!(run.code, 1, "{arguments}: {}", run.err);
        assert_eq!(run.out, "", "{arguments}");
        run.err
    }

    pub fn json(&self, arguments: &str) -> Value {
        self.ok(&format!("{arguments} --json"), "").parse().unwrap()
    }

    pub fn last_game(&self) -> String {
        self.json("games list")[0]["id"]
            .as_str()
            .unwrap()
            .to_owned()
    }
}

pub fn finish(mut child: Child, input: impl AsRef<[u8]>) -> Run {
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref().to_vec();
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        code: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// Reads a child's output up to the end of some text.
pub fn read_until(child: &mut Child, wanted: &str) -> String {
    let stdout = child.stdout.as_mut().unwrap();
    let mut seen = Vec::new();
    let mut byte = [0];
    while !seen.ends_with(wanted.as_bytes()) {
        assert_eq!(
            stdout.read(&mut byte).unwrap(),
            1,
            "no {wanted:?} in {}",
            String::from_utf8_lossy(&seen)
        );
        seen.push(byte[0]);
    }
    String::from_utf8(seen).unwrap()
}

/// Every cell of a square board in reading order, a line each, each so many times.
pub fn sweep(side: usize, times: usize) -> String {
    let cells = battleship_rules::CellSet::rectangle(side, side).iter();
    cells
        .map(|cell| format!("{cell}\n").repeat(times))
        .collect()
}

#[track_caller]
pub fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        let Some((_, after)) = rest.split_once(part) else {
            panic!("no {part:?} next in:\n{text}");
        };
        rest = after;
    }
}
