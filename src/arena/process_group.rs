//! The process groups that bots run in, none of which outlives the arena.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The running bots, each the leader of a process group.
pub static LIVING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
pub fn kill_group(leader: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    let _already_gone =
        Pid::from_raw(leader.cast_signed()).map(|pid| kill_process_group(pid, Signal::KILL));
}

/// Elsewhere the console sends Ctrl-C to the bots itself.
#[cfg(not(unix))]
pub fn kill_group(_leader: u32) {}

/// Bots are in process groups of their own, which Ctrl-C does not reach, so the arena kills them on its way out.
pub fn end_bots_on_signal() -> io::Result<()> {
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
        let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT])?;
        std::thread::spawn(move || {
            if let Some(signal) = signals.forever().next() {
                // The lock is held to the end, so that no bot is started behind this one's back.
                let living = lock(&LIVING);
                living.iter().copied().for_each(kill_group);
                std::process::exit(128 + signal);
            }
        });
    }
    Ok(())
}
