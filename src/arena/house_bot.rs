//! Our own players, behind the bot protocol.

use std::collections::VecDeque;
use std::io::{BufRead, Read, Write};

use anyhow::{Context, bail};
use battleship_engine::{Computer, Level};
use battleship_rules::{Chart, Dice, RuleSet};

use super::protocol::{BotMessage, BotReply, LINE_BYTES};
use super::yardstick::Yardstick;
use crate::league::{berths, grid_of};

/// How many opponents are remembered. The one met longest ago is forgotten first.
const OPPONENTS: usize = 64;

pub struct HouseBot {
    level: Level,
    /// Shoots in the level's place.
    yardstick: Option<Yardstick>,
    /// The opponents met, the latest last.
    met: VecDeque<(String, RuleSet, Computer)>,
    game: Option<HouseGame>,
}

struct HouseGame {
    target: Chart,
    incoming: Chart,
    dice: Dice,
}

impl HouseBot {
    pub fn new(level: Level, yardstick: Option<Yardstick>) -> Self {
        Self {
            level,
            yardstick,
            met: VecDeque::new(),
            game: None,
        }
    }

    pub fn hear(&mut self, message: &BotMessage) -> anyhow::Result<Option<BotReply>> {
        if let BotMessage::Start {
            rules,
            opponent,
            seed,
            ..
        } = message
        {
            let known = self
                .met
                .iter()
                .position(|met| (&met.0, &met.1) == (opponent, rules))
                .and_then(|at| self.met.remove(at));
            self.met.push_back(known.unwrap_or_else(|| {
                (
                    opponent.clone(),
                    rules.clone(),
                    Computer::new(self.level, rules),
                )
            }));
            self.met.drain(..self.met.len().saturating_sub(OPPONENTS));
            self.game = Some(HouseGame {
                target: Chart::new(rules),
                incoming: Chart::new(rules),
                dice: Dice::new(*seed),
            });
        }
        let (
            Some(HouseGame {
                target,
                incoming,
                dice,
            }),
            Some((_, rules, computer)),
        ) = (&mut self.game, self.met.back_mut())
        else {
            return if let BotMessage::Unknown = message {
                Ok(None)
            } else {
                bail!("no game has started: send \"start\" first")
            };
        };
        match message {
            BotMessage::Start { .. } | BotMessage::Unknown => {}
            BotMessage::Place => {
                return Ok(Some(BotReply {
                    fleet: Some(berths(&computer.place(dice)?)),
                    cells: None,
                }));
            }
            &BotMessage::Shoot { count } => {
                let cells = match self.yardstick {
                    Some(yardstick) => yardstick.shoot(target, count, dice),
                    None => computer.shoot(target, count, dice),
                };
                return Ok(Some(BotReply {
                    fleet: None,
                    cells: Some(cells),
                }));
            }
            BotMessage::Result(shot) => target.add_shot(shot.torpedo(rules)?)?,
            BotMessage::Incoming(shot) => incoming.add_shot(shot.torpedo(rules)?)?,
            BotMessage::End { enemy_fleet, .. } => {
                // A game that ended before the other side placed has no fleet to learn from.
                if let Ok(fleet) = grid_of(rules, enemy_fleet) {
                    computer.learn(&fleet, incoming);
                }
                self.game = None;
            }
        }
        Ok(None)
    }
}

/// Plays a level over the protocol until the input ends.
pub fn serve(level: Level, mut input: impl BufRead, mut output: impl Write) -> anyhow::Result<()> {
    let mut bot = HouseBot::new(level, None);
    for number in 1u64.. {
        let mut line = Vec::new();
        match input
            .by_ref()
            .take(LINE_BYTES)
            .read_until(b'\n', &mut line)?
        {
            0 => break,
            length if length as u64 == LINE_BYTES => {
                bail!("line {number} is over the limit of {LINE_BYTES} bytes")
            }
            _ if line.trim_ascii().is_empty() => continue,
            _ => {}
        }
        let heard = serde_json::from_slice(&line)
            .map_err(anyhow::Error::from)
            .and_then(|message| bot.hear(&message));
        if let Some(reply) = heard.with_context(|| format!("message {number}"))? {
            writeln!(output, "{}", serde_json::to_string(&reply)?)?;
            output.flush()?;
        }
    }
    Ok(())
}
