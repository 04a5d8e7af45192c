//! A bot in its seat, whether it is one of ours or a process.

use std::time::{Duration, Instant};

use anyhow::Context;
use battleship_rules::excerpt;

use super::entrant::{Entrant, EntrantKind};
use super::fault::BotFault;
use super::house_bot::HouseBot;
use super::process::BotProcess;
use super::protocol::{BotMessage, BotReply};

enum RunningBot {
    House(Box<HouseBot>),
    Outside(BotProcess),
}

pub struct SeatedBot<'a> {
    entrant: &'a Entrant,
    /// `None` until it is needed, and after a fault.
    bot: Option<RunningBot>,
    timeout: Duration,
    /// This game's messages, if they are kept.
    transcript: Option<String>,
    /// This game's answers, and the time that they took: in all, and the longest.
    pub moves: u32,
    pub thinking: (Duration, Duration),
}

impl<'a> SeatedBot<'a> {
    pub fn new(entrant: &'a Entrant, timeout: Duration, logged: bool) -> Self {
        Self {
            entrant,
            bot: None,
            timeout,
            transcript: logged.then(String::new),
            moves: 0,
            thinking: Default::default(),
        }
    }

    /// Starts the bot if it is not running.
    pub fn prepare(&mut self) -> anyhow::Result<()> {
        (self.moves, self.thinking) = Default::default();
        if self.bot.is_none() {
            self.bot = Some(match &self.entrant.kind {
                &EntrantKind::Level(level) => {
                    RunningBot::House(Box::new(HouseBot::of_level(level)))
                }
                &EntrantKind::Yardstick(yardstick) => {
                    RunningBot::House(Box::new(HouseBot::of_yardstick(yardstick)))
                }
                EntrantKind::Command { program, arguments } => RunningBot::Outside(
                    BotProcess::spawn(program, arguments).with_context(|| {
                        format!(
                            "cannot start \"{}\": a bot is a level's name or a command line",
                            excerpt(program, 200)
                        )
                    })?,
                ),
            });
        }
        Ok(())
    }

    /// Sends a message. One that is not answered gets an empty reply.
    pub fn send(&mut self, message: &BotMessage) -> Result<BotReply, BotFault> {
        let started = Instant::now();
        let json = || serde_json::to_string(message).unwrap_or_default();
        let mut note = |arrow: &str, line: &dyn Fn() -> String| {
            self.transcript
                .iter_mut()
                .for_each(|t| *t += &format!("{arrow} {}\n", line()))
        };
        note(">", &json);
        let reply = match &mut self.bot {
            None => None,
            Some(RunningBot::House(bot)) => {
                let reply = bot.hear(message).map_err(|error| BotFault::Crashed {
                    cause: error.to_string(),
                })?;
                reply.inspect(|reply| {
                    note("<", &|| serde_json::to_string(reply).unwrap_or_default())
                })
            }
            Some(RunningBot::Outside(process)) => {
                process.send(&json())?;
                let line = message
                    .question()
                    .map(|asked| process.receive(asked, self.timeout))
                    .transpose()?;
                line.inspect(|line| note("<", &|| line.clone()))
                    .map(|line| parse(&line, message))
                    .transpose()?
            }
        };
        if reply.is_some() {
            let (total, longest) = self.thinking;
            (self.moves, self.thinking) = (
                self.moves + 1,
                (total + started.elapsed(), longest.max(started.elapsed())),
            );
        }
        Ok(reply.unwrap_or_default())
    }

    /// Ends the game for this bot, stopping it if it faulted. Gives the complaint, and the game's log if one is kept.
    pub fn finish(&mut self, fault: Option<&BotFault>) -> (Option<String>, Option<String>) {
        let errors = match (self.bot.take_if(|_| fault.is_some()), &self.bot) {
            (Some(RunningBot::Outside(process)), _) => process.kill(),
            (_, Some(RunningBot::Outside(process))) => process.take_errors(),
            _ => String::new(),
        };
        let complaint = fault.map(|fault| {
            let last: Vec<&str> = errors.lines().rev().take(6).collect();
            let words: String = last
                .iter()
                .rev()
                .map(|line| format!("\n  | {}", excerpt(line, 200)))
                .collect();
            let words = if words.is_empty() {
                words
            } else {
                format!("\n  Its last words on standard error:{words}")
            };
            format!("{} {fault}{words}", excerpt(&self.entrant.name, 200))
        });
        let log = self.transcript.as_mut().map(|transcript| {
            let errors: String = errors.lines().map(|line| format!("! {line}\n")).collect();
            std::mem::take(transcript)
                + &errors
                + &fault
                    .map(|fault| format!("# the bot {fault}\n"))
                    .unwrap_or_default()
        });
        (complaint, log)
    }
}

fn parse(line: &str, asked: &BotMessage) -> Result<BotReply, BotFault> {
    let nonsense = |cause: String| BotFault::Nonsense {
        line: excerpt(line, 80),
        cause: excerpt(&cause, 160),
    };
    let reply: BotReply =
        serde_json::from_str(line).map_err(|error| nonsense(error.to_string()))?;
    match asked {
        BotMessage::Place if reply.fleet.is_none() => Err(nonsense("it has no \"fleet\"".into())),
        BotMessage::Shoot { .. } if reply.cells.is_none() => {
            Err(nonsense("it has no \"cells\"".into()))
        }
        _ => Ok(reply),
    }
}
