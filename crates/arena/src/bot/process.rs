//! An outside bot's process. Each of its pipes has a thread, so nothing that it does or fails to do can block the arena.

use std::collections::VecDeque;
use std::io::{self, BufReader, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::fault::BotFault;
use super::process_group::BotGroup;
use crate::protocol::{Question, is_too_long, read_line};

/// The extra time for a process's first answer.
const START_UP: Duration = Duration::from_secs(5);
/// How long a bot has to exit by itself once its input ends.
const GRACE: Duration = Duration::from_millis(300);
const EXIT_CHECK_INTERVAL: Duration = Duration::from_millis(20);
const POLL_INTERVAL: Duration = Duration::from_millis(2);
/// How many lines may wait to be written before the bot counts as not reading.
const UNREAD_LINES: usize = 2048;
/// How much of a game's standard error is kept: the end of it.
const ERROR_BYTES: usize = 256 * 1024;
const ERROR_CHUNK_BYTES: usize = 8192;

pub struct BotProcess {
    group: BotGroup,
    /// The lines to write to the bot. Dropping this sender closes the bot's standard input.
    input: Option<SyncSender<String>>,
    output: Receiver<Vec<u8>>,
    errors: Arc<ErrorTail>,
    error_reader: JoinHandle<()>,
    has_been_asked: bool,
}

impl BotProcess {
    pub fn spawn(program: &str, arguments: &[String]) -> io::Result<Self> {
        // Windows adds only `.exe` to a name, and so would not find `npx`, which is `npx.cmd`.
        #[cfg(windows)]
        let program = which::which(program).map_err(io::Error::other)?;
        let mut command = Command::new(program);
        command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let group = BotGroup::spawn(command)?;
        let (stdin, stdout, stderr) = group.take_pipes().ok_or(io::ErrorKind::BrokenPipe)?;

        let errors = Arc::new(ErrorTail::default());
        Ok(Self {
            group,
            input: Some(spawn_writer(stdin)),
            output: spawn_reader(stdout),
            error_reader: spawn_error_reader(stderr, Arc::clone(&errors)),
            errors,
            has_been_asked: false,
        })
    }

    pub fn send(&mut self, line: &str) -> Result<(), BotFault> {
        let Some(input) = &self.input else {
            return Ok(());
        };
        match input.try_send(format!("{line}\n")) {
            Err(TrySendError::Full(_)) => Err(BotFault::NotReading),
            // A bot that has died is found out when its next answer is due.
            Ok(()) | Err(TrySendError::Disconnected(_)) => Ok(()),
        }
    }

    /// The extra time that the next answer gets, because the process is still starting.
    pub fn start_up_time(&self) -> Duration {
        if self.has_been_asked {
            Duration::ZERO
        } else {
            START_UP
        }
    }

    /// Whether the bot exits within some time.
    pub fn exits_within(&self, time: Duration) -> bool {
        wait_until(time, || self.group.exit_status().is_some());
        self.group.exit_status().is_some()
    }

    /// Waits for the line that answers a question.
    pub fn receive(
        &mut self,
        question: Question,
        mut timeout: Duration,
    ) -> Result<String, BotFault> {
        timeout += self.start_up_time();
        self.has_been_asked = true;
        let deadline = Instant::now() + timeout;
        loop {
            // A child of the bot may keep the output pipe open, so the exit status is checked as well.
            let has_exited = self.group.exit_status().is_some();
            let left = deadline.saturating_duration_since(Instant::now());
            match self.output.recv_timeout(left.min(if has_exited {
                GRACE
            } else {
                EXIT_CHECK_INTERVAL
            })) {
                Ok(line) if is_too_long(&line) => return Err(BotFault::LineTooLong),
                Ok(line) => return Ok(String::from_utf8_lossy(&line).trim().to_owned()),
                Err(RecvTimeoutError::Timeout) if has_exited => return Err(self.crash()),
                Err(RecvTimeoutError::Timeout) if left.is_zero() => {
                    return Err(BotFault::TimedOut { question, timeout });
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(self.crash()),
            }
        }
    }

    /// What the bot has written to standard error since the last call.
    pub fn take_errors(&self) -> String {
        self.errors.take()
    }

    /// Kills the bot, and returns the rest of its standard error.
    pub fn kill(self) -> String {
        self.group.kill();
        wait_until(GRACE, || self.error_reader.is_finished());
        self.take_errors()
    }

    /// The fault of a bot whose output has ended.
    fn crash(&self) -> BotFault {
        self.exits_within(GRACE);
        let cause = match self.group.exit_status() {
            Some(status) => status.to_string(),
            None => "it closed its output".to_owned(),
        };
        BotFault::Crashed { cause }
    }
}

impl Drop for BotProcess {
    fn drop(&mut self) {
        self.input = None;
        self.exits_within(GRACE);
        self.group.kill();
    }
}

/// Waits until something is done, or the time is up.
fn wait_until(time: Duration, mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() && started.elapsed() < time {
        thread::sleep(POLL_INTERVAL);
    }
}

fn spawn_writer(mut stdin: ChildStdin) -> SyncSender<String> {
    let (sender, lines) = mpsc::sync_channel::<String>(UNREAD_LINES);
    thread::spawn(move || {
        for line in lines {
            if stdin.write_all(line.as_bytes()).is_err() {
                return;
            }
        }
    });
    sender
}

/// Passes on one bounded line at a time, so that a bot that floods its output fills no memory.
fn spawn_reader(stdout: ChildStdout) -> Receiver<Vec<u8>> {
    let (sender, lines) = mpsc::sync_channel(1);
    thread::spawn(move || {
        let mut stdout = BufReader::new(stdout);
        while let Ok(Some(line)) = read_line(&mut stdout) {
            if sender.send(line).is_err() {
                return;
            }
        }
    });
    lines
}

fn spawn_error_reader(mut stderr: ChildStderr, errors: Arc<ErrorTail>) -> JoinHandle<()> {
    thread::spawn(move || {
        let mut chunk = [0; ERROR_CHUNK_BYTES];
        while let Ok(length @ 1..) = stderr.read(&mut chunk) {
            errors.add(&chunk[..length]);
        }
    })
}

/// The last [`ERROR_BYTES`] of a bot's standard error.
#[derive(Default)]
struct ErrorTail(Mutex<VecDeque<u8>>);

impl ErrorTail {
    fn add(&self, bytes: &[u8]) {
        let mut tail = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let excess = (tail.len() + bytes.len()).saturating_sub(ERROR_BYTES);
        tail.drain(..excess);
        tail.extend(bytes);
    }

    fn take(&self) -> String {
        let mut tail = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let text = String::from_utf8_lossy(tail.make_contiguous()).into_owned();
        tail.clear();
        text
    }
}

// The tests in `tests/binary` cover Unix.
#[cfg(all(test, windows))]
mod tests {
    use super::*;

    #[test]
    fn a_cmd_script_starts_without_its_extension_and_its_children_are_killed() {
        let folder = tempfile::tempdir().unwrap();
        let script = "@start /b ping -n 600 127.0.0.1 >nul\r\n@echo ready\r\n@pause >nul\r\n";
        std::fs::write(folder.path().join("bot.cmd"), script).unwrap();
        let program = folder.path().join("bot");
        let mut bot = BotProcess::spawn(program.to_str().unwrap(), &[]).unwrap();
        assert_eq!(
            bot.receive(Question::Place, START_UP).ok().unwrap(),
            "ready"
        );

        // `ping` shares the bot's standard error, which ends only when both are dead.
        bot.group.kill();
        let killed = Instant::now();
        while !bot.error_reader.is_finished() {
            assert!(killed.elapsed() < START_UP, "the bot's child is running");
            thread::sleep(POLL_INTERVAL);
        }
    }
}
