//! The `battleship` program. `docs/internals/architecture.md` shows how its parts fit.

mod cli;
mod page;

use std::io;
use std::process::ExitCode;

use battleship_protocol::messages::describe;

/// glibc's allocator shares its locks among threads, so a server's sockets would wait for a low-priority thread.
#[cfg(feature = "allocator")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    // A file size limit then makes a write fail, as a full disk does, and does not kill the game.
    #[cfg(unix)]
    let _unhandled =
        signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    let ran = cli::run();
    battleship_arena::end_bots();
    match ran {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            battleship_text::complain(format!("battleship: {}", describe(&*error)));
            ExitCode::FAILURE
        }
    }
}

/// Whether the program that reads the output has closed the pipe, as `head` does.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
