//! The process groups that bots run in, none of which outlives the arena.

use std::io;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

/// The process id of each running bot, which is the leader of its group.
static LEADERS: Mutex<Vec<u32>> = Mutex::new(Vec::new());

/// The signal that has interrupted the arena, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
/// A shell reports death by a signal as this plus the signal's number.
const SIGNALLED: i32 = 128;

/// The status to exit with, once the arena has been interrupted.
pub fn interruption() -> Option<i32> {
    let signal = SIGNAL.load(Ordering::SeqCst) as i32;
    (signal != 0).then_some(SIGNALLED + signal)
}

fn leaders() -> MutexGuard<'static, Vec<u32>> {
    LEADERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts a command in a group of its own, so that whatever it starts can be killed with it.
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    // Locking first leaves no moment at which a signal would miss the child.
    let mut leaders = leaders();
    if interruption().is_some() {
        return Err(io::ErrorKind::Interrupted.into());
    }
    let child = command.spawn()?;
    leaders.push(child.id());
    Ok(child)
}

/// Kills a child from [`spawn`] and the rest of its group, unless that has been done.
pub fn kill(child: &mut Child) {
    let mut leaders = leaders();
    let Some(index) = leaders.iter().position(|&id| id == child.id()) else {
        return;
    };
    kill_group(leaders.swap_remove(index));
    if child.kill().is_ok() {
        let _already_gone = child.wait();
    }
}

#[cfg(unix)]
fn kill_group(leader: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};

    if let Some(leader) = Pid::from_raw(leader.cast_signed()) {
        let _already_gone = kill_process_group(leader, Signal::KILL);
    }
}

#[cfg(not(unix))]
fn kill_group(_leader: u32) {}

/// Kills every bot that is still running.
pub fn end_bots() {
    for &leader in leaders().iter() {
        kill_group(leader);
    }
}

/// Ctrl-C does not reach the bots' groups, so the arena kills them, and goes on to report. A second signal ends it at once.
#[cfg(unix)]
pub fn end_bots_on_signal() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    let mut signals = Signals::new([SIGINT, SIGTERM, SIGQUIT])?;
    if !crate::hangup::is_ignored() {
        signals.add_signal(SIGHUP)?;
    }
    std::thread::spawn(move || {
        for signal in signals.forever() {
            if let Some(status) = interruption() {
                std::process::exit(status);
            }
            SIGNAL.store(signal as usize, Ordering::SeqCst);
            end_bots();
        }
    });
    Ok(())
}

/// Here the console sends Ctrl-C to the bots itself.
#[cfg(not(unix))]
pub fn end_bots_on_signal() -> io::Result<()> {
    use signal_hook::consts::SIGINT;

    signal_hook::flag::register_usize(SIGINT, Arc::clone(&SIGNAL), SIGINT as usize)?;
    Ok(())
}
