//! An outside bot's process. Nothing that it does or fails to do can block the arena, and it never outlives it.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::fault::BotFault;
use super::process_group::{LIVING, kill_group, lock};
use super::protocol::LINE_BYTES;

/// The extra time for a process's first answer.
pub const START_UP: Duration = Duration::from_secs(5);
/// How much of a game's standard error is kept: the end of it.
const ERROR_BYTES: usize = 256 * 1024;
/// How long a bot has to exit by itself once its input ends.
const GRACE: Duration = Duration::from_millis(300);

pub struct BotProcess {
    child: Child,
    input: Option<SyncSender<String>>,
    output: Receiver<Vec<u8>>,
    errors: Arc<Mutex<VecDeque<u8>>>,
    error_reader: thread::JoinHandle<()>,
    has_answered: bool,
}

impl BotProcess {
    pub fn spawn(program: &str, arguments: &[String]) -> io::Result<Self> {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = {
            let mut living = lock(&LIVING);
            command.spawn().inspect(|child| living.push(child.id()))?
        };
        let (Some(mut stdin), Some(stdout), Some(mut stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };

        let (input, lines) = mpsc::sync_channel::<String>(2048);
        thread::spawn(move || {
            lines
                .iter()
                .try_for_each(|line| stdin.write_all(line.as_bytes()))
        });
        let (answers, output) = mpsc::sync_channel(1);
        thread::spawn(move || {
            let (mut stdout, mut line) = (BufReader::new(stdout), Vec::new());
            while stdout
                .by_ref()
                .take(LINE_BYTES)
                .read_until(b'\n', &mut line)
                .is_ok_and(|length| length > 0)
                && answers.send(std::mem::take(&mut line)).is_ok()
            {}
        });
        let errors = Arc::new(Mutex::new(VecDeque::new()));
        let kept = errors.clone();
        let error_reader = thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(length @ 1..) = stderr.read(&mut chunk) {
                let mut kept = lock(&kept);
                let excess = (kept.len() + length).saturating_sub(ERROR_BYTES);
                kept.drain(..excess);
                kept.extend(&chunk[..length]);
            }
        });
        Ok(Self {
            child,
            input: Some(input),
            output,
            errors,
            error_reader,
            has_answered: false,
        })
    }

    /// A bot that has died is found out when its next answer is due.
    pub fn send(&mut self, line: &str) -> Result<(), BotFault> {
        match self
            .input
            .as_ref()
            .map(|input| input.try_send(format!("{line}\n")))
        {
            Some(Err(TrySendError::Full(_))) => Err(BotFault::Deaf),
            _ => Ok(()),
        }
    }

    pub fn receive(&mut self, asked: &'static str, timeout: Duration) -> Result<String, BotFault> {
        let timeout = if std::mem::replace(&mut self.has_answered, true) {
            timeout
        } else {
            timeout + START_UP
        };
        match self.output.recv_timeout(timeout) {
            Ok(line) if line.len() as u64 == LINE_BYTES => Err(BotFault::Flooded),
            Ok(line) => Ok(String::from_utf8_lossy(&line).trim().to_owned()),
            Err(RecvTimeoutError::Timeout) => Err(BotFault::Silent(asked, timeout)),
            Err(RecvTimeoutError::Disconnected) => {
                let status = patiently(|| self.child.try_wait().ok().flatten());
                Err(BotFault::Crashed(
                    status.map_or("it closed its output".into(), |status| status.to_string()),
                ))
            }
        }
    }

    /// What it has written to standard error since the last call.
    pub fn take_errors(&self) -> String {
        String::from_utf8_lossy(std::mem::take(&mut *lock(&self.errors)).make_contiguous())
            .into_owned()
    }

    /// Kills it, and gives the rest of its standard error.
    pub fn kill(mut self) -> String {
        self.end();
        patiently(|| self.error_reader.is_finished().then_some(()));
        self.take_errors()
    }

    fn end(&mut self) {
        let mut living = lock(&LIVING);
        if let Some(index) = living.iter().position(|&id| id == self.child.id()) {
            kill_group(living.swap_remove(index));
            // Failing here means that it has gone already.
            let _ = self.child.kill().and_then(|()| self.child.wait());
        }
    }
}

impl Drop for BotProcess {
    fn drop(&mut self) {
        self.input = None;
        patiently(|| self.child.try_wait().ok().flatten());
        self.end();
    }
}

/// Polls for up to the grace period.
fn patiently<T>(mut poll: impl FnMut() -> Option<T>) -> Option<T> {
    let started = Instant::now();
    loop {
        match poll() {
            None if started.elapsed() < GRACE => thread::sleep(Duration::from_millis(2)),
            result => return result,
        }
    }
}
