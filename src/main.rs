//! The `battleship` program. `docs/design.md` shows how its parts fit.

mod arena;
mod cli;
mod league;
mod line;
mod present;
mod screen;
mod server;
mod table;

use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    // A file size limit then makes a write fail, as a full disk does, and does not kill the game.
    #[cfg(unix)]
    let _unhandled =
        signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    match cli::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            complain(format!("battleship: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

/// Writes to standard error, which may be closed.
fn complain(message: impl std::fmt::Display) {
    let _nowhere_to_say_so = writeln!(io::stderr(), "{message}");
}
