//! Running a bot, whether it is built in or an outside process.

use std::time::{Duration, Instant};

use anyhow::Context;
use battleship_rules::{Cell, excerpt};
use battleship_table::Placement;
use serde::Serialize;

use super::built_in::BuiltInBot;
use super::entrant::{Entrant, EntrantKind, shown_name};
use super::fault::BotFault;
use super::log::BotLog;
use super::process::BotProcess;
use crate::contest::Contest;
use crate::play::results::ThinkingTime;
use crate::protocol::{BotMessage, BotReply, Question};

/// How many lines of a bot's standard error are shown with its fault.
const STDERR_LINES_SHOWN: usize = 6;
/// How many characters are quoted of a program's name, or a line of its standard error.
const QUOTED_TEXT: usize = 200;
/// How many characters are quoted of a line that is no answer, and of the reason that it is none.
const QUOTED_ANSWER: usize = 80;
const QUOTED_CAUSE: usize = 160;

/// The least time to wait for a bot to fail again as it starts. On a busy machine, one start can take far longer than
/// the last.
const LEAST_PATIENCE: Duration = Duration::from_secs(1);

pub struct BotRunner {
    entrant: Entrant,
    timeout: Duration,
    /// The time for all of a game's answers, and how much of it the current game has left.
    budget: Duration,
    time_left: Duration,
    /// `None` until it is needed, and after a fault.
    running: Option<RunningBot>,
    /// The current game's log, if logs are kept.
    log: Option<BotLog>,
    /// The time spent in the current game.
    thinking: ThinkingTime,
    /// The rules in play that the bot has not yet confirmed that it knows.
    unconfirmed: Vec<&'static str>,
}

enum RunningBot {
    BuiltIn(Box<BuiltInBot>),
    External(BotProcess),
}

impl RunningBot {
    fn start(kind: &EntrantKind) -> anyhow::Result<Self> {
        Ok(match kind {
            EntrantKind::Level(level) => Self::BuiltIn(Box::new(BuiltInBot::of_level(*level))),
            EntrantKind::Baseline(baseline) => {
                Self::BuiltIn(Box::new(BuiltInBot::of_baseline(*baseline)))
            }
            EntrantKind::Command { program, arguments } => {
                let process = BotProcess::spawn(program, arguments).with_context(|| {
                    let program = excerpt(program, QUOTED_TEXT);
                    format!("cannot start \"{program}\": a bot is a level's name or a command line")
                })?;
                Self::External(process)
            }
            EntrantKind::Script { python, file } => {
                let process = BotProcess::spawn(&python.program, &python.arguments_for(file));
                Self::External(process.with_context(|| {
                    let program = excerpt(&python.program, QUOTED_TEXT);
                    format!(
                        "cannot start \"{program}\" to run {}: install Python, or give --python",
                        shown_name(file)
                    )
                })?)
            }
        })
    }
}

impl BotRunner {
    pub fn new(entrant: &Entrant, timeout: Duration) -> Self {
        Self {
            entrant: entrant.clone(),
            timeout,
            budget: Duration::MAX,
            time_left: Duration::MAX,
            running: None,
            log: None,
            thinking: ThinkingTime::default(),
            unconfirmed: Vec::new(),
        }
    }

    pub fn in_contest(entrant: &Entrant, contest: &Contest) -> Self {
        Self {
            log: contest.log.is_some().then(BotLog::default),
            unconfirmed: contest.needs(),
            budget: contest.game_time,
            ..Self::new(entrant, contest.timeout)
        }
    }

    /// Readies the bot for a game, and starts it if it is not running.
    pub fn prepare(&mut self) -> anyhow::Result<()> {
        self.thinking = ThinkingTime::default();
        self.time_left = self.budget;
        if let Some(log) = &mut self.log {
            *log = BotLog::default();
        }
        if self.running.is_none() {
            self.running = Some(RunningBot::start(&self.entrant.kind)?);
        }
        Ok(())
    }

    /// Checks that an outside bot can start, and otherwise says why not. A bot that crashes at its first `question` has
    /// started only if it stays up when it is sent nothing.
    pub fn check_start(mut self, start: &BotMessage, question: &BotMessage) -> Result<(), String> {
        let began = Instant::now();
        self.timeout = Duration::ZERO;
        self.prepare().map_err(|error| format!("{error:#}"))?;
        if !matches!(self.running, Some(RunningBot::External(_))) {
            return Ok(());
        }
        let answered = self.send(start).and_then(|()| self.ask(question));
        let errors = self.stop();
        let Err(BotFault::Crashed { cause }) = answered else {
            return Ok(());
        };
        let patience = 2 * began.elapsed() + LEAST_PATIENCE;
        self.prepare().map_err(|error| format!("{error:#}"))?;
        match &self.running {
            Some(RunningBot::External(process)) if process.exits_within(patience) => Err(
                complaint(&self.entrant, &BotFault::CannotStart { cause }, &errors),
            ),
            _ => Ok(()),
        }
    }

    /// Sends a message that is not answered.
    pub fn send(&mut self, message: &BotMessage) -> Result<(), BotFault> {
        self.exchange(message)?;
        Ok(())
    }

    pub fn ask_for_fleet(&mut self) -> Result<Vec<Placement>, BotFault> {
        let reply = self.ask(&BotMessage::Place)?;
        Ok(reply.fleet.unwrap_or_default())
    }

    pub fn ask_for_cells(&mut self, count: usize) -> Result<Vec<Cell>, BotFault> {
        let reply = self.ask(&BotMessage::Shoot { count })?;
        Ok(reply.cells.unwrap_or_default())
    }

    /// Ends the game for this bot. After a fault, stops the bot and returns a description of the fault.
    pub fn finish(&mut self, fault: Option<&BotFault>) -> Option<String> {
        let errors = match fault {
            Some(_) => self.stop(),
            None => self.take_errors(),
        };
        if let Some(log) = &mut self.log {
            log.finish(&errors, fault);
        }
        fault.map(|fault| complaint(&self.entrant, fault, &errors))
    }

    pub fn log(&self) -> Option<&BotLog> {
        self.log.as_ref()
    }

    pub fn thinking(&self) -> ThinkingTime {
        self.thinking
    }

    pub fn unconfirmed(&self) -> &[&'static str] {
        &self.unconfirmed
    }

    fn ask(&mut self, question: &BotMessage) -> Result<BotReply, BotFault> {
        let started = Instant::now();
        let reply = self.exchange(question)?.unwrap_or_default();
        self.thinking.add_move(started.elapsed());
        self.unconfirmed.retain(|rule| !reply.knows(rule));
        Ok(reply)
    }

    /// Sends a message, and returns the reply if it is a question.
    fn exchange(&mut self, message: &BotMessage) -> Result<Option<BotReply>, BotFault> {
        if let Some(log) = &mut self.log {
            log.sent(&json_line(message));
        }
        match &mut self.running {
            None => Ok(None),
            Some(RunningBot::BuiltIn(bot)) => {
                let reply = bot.handle(message).map_err(|error| BotFault::Crashed {
                    cause: error.to_string(),
                })?;
                if let Some(log) = &mut self.log
                    && let Some(reply) = &reply
                {
                    log.received(&json_line(reply));
                }
                Ok(reply)
            }
            Some(RunningBot::External(process)) => {
                process.send(&json_line(message))?;
                let Some(question) = message.question() else {
                    return Ok(None);
                };
                let (start_up, asked) = (process.start_up_time(), Instant::now());
                let line = match process.receive(question, self.timeout.min(self.time_left)) {
                    Err(BotFault::TimedOut { .. }) if self.time_left < self.timeout => {
                        return Err(BotFault::OverBudget(self.budget));
                    }
                    received => received?,
                };
                self.time_left = self
                    .time_left
                    .saturating_sub(asked.elapsed().saturating_sub(start_up));
                if let Some(log) = &mut self.log {
                    log.received(&line);
                }
                Ok(Some(read_reply(&line, question)?))
            }
        }
    }

    /// What the bot has written to standard error in this game.
    fn take_errors(&self) -> String {
        match &self.running {
            Some(RunningBot::External(process)) => process.take_errors(),
            Some(RunningBot::BuiltIn(_)) | None => String::new(),
        }
    }

    /// Stops the bot, and returns the rest of its standard error.
    fn stop(&mut self) -> String {
        match self.running.take() {
            Some(RunningBot::External(process)) => process.kill(),
            Some(RunningBot::BuiltIn(_)) | None => String::new(),
        }
    }
}

/// A message as one line of ASCII, so that a bot reads it correctly whatever encoding it assumes. Nothing in a message
/// can fail to serialise.
fn json_line(value: &impl Serialize) -> String {
    let mut line = String::new();
    for unit in serde_json::to_string(value)
        .unwrap_or_default()
        .encode_utf16()
    {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => line.push(byte.into()),
            _ => line += &format!("\\u{unit:04x}"),
        }
    }
    line
}

fn read_reply(line: &str, question: Question) -> Result<BotReply, BotFault> {
    let reply: BotReply =
        serde_json::from_str(line).map_err(|error| invalid_reply(line, &error.to_string()))?;
    match question {
        Question::Place if reply.fleet.is_none() => Err(invalid_reply(line, "it has no \"fleet\"")),
        Question::Shoot if reply.cells.is_none() => Err(invalid_reply(line, "it has no \"cells\"")),
        Question::Place | Question::Shoot => Ok(reply),
    }
}

fn invalid_reply(line: &str, cause: &str) -> BotFault {
    BotFault::InvalidReply {
        line: excerpt(line, QUOTED_ANSWER),
        cause: excerpt(cause, QUOTED_CAUSE),
    }
}

fn complaint(entrant: &Entrant, fault: &BotFault, errors: &str) -> String {
    let mut complaint = format!("{} {fault}", shown_name(&entrant.name));
    let lines: Vec<&str> = errors.lines().collect();
    if !lines.is_empty() {
        complaint += "\n  Its last words on standard error:";
    }
    for line in &lines[lines.len().saturating_sub(STDERR_LINES_SHOWN)..] {
        complaint += &format!("\n  | {}", excerpt(line, QUOTED_TEXT));
    }
    complaint
}
