//! Running a bot that is a `.py` file.

use std::str::FromStr;

use super::command_line;

/// Runs the file that is its argument, with that file's folder last among the places for imports. Python would put it
/// first, and then one student's `random.py` would break every other bot in the folder.
const RUN_FILE: &str = "import sys; sys.path[:] = filter(None, sys.path); import os, pathlib; del sys.argv[0]; \
    __file__ = os.path.abspath(sys.argv[0]); sys.path.append(os.path.dirname(__file__)); \
    exec(compile(pathlib.Path(__file__).read_bytes(), sys.argv[0], 'exec'))";

/// The command line that starts Python.
#[derive(Clone, Debug, PartialEq)]
pub struct Python {
    pub program: String,
    arguments: Vec<String>,
}

impl Default for Python {
    fn default() -> Self {
        Self {
            program: if cfg!(windows) { "python" } else { "python3" }.into(),
            arguments: Vec::new(),
        }
    }
}

impl FromStr for Python {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (program, arguments) = command_line::program_and_arguments(text)?;
        Ok(Self { program, arguments })
    }
}

impl Python {
    /// `-B` keeps Python from writing in the file's folder.
    pub fn arguments_for(&self, file: &str) -> Vec<String> {
        let own = ["-B", "-c", RUN_FILE, file].map(String::from);
        self.arguments.iter().cloned().chain(own).collect()
    }
}
