//! Playing one game by the rules.

use anyhow::Context;
use battleship_rules::{Battle, BySeat, Coordinates, Dice, Grid, RuleSet, Seat, Verdict};

use super::contest::{Contest, ContestFormat};
use super::fault::BotFault;
use super::protocol::{BotMessage, VERSION};
use super::results::{BotResult, GameResult};
use super::seated_bot::SeatedBot;
use super::shot_message::ShotMessage;
use crate::league::{berths, grid_of};

pub struct Referee<'a> {
    contest: &'a Contest,
    /// As the bots are told them, and with cells labelled as the protocol writes them.
    rules: (RuleSet, RuleSet),
    bots: Vec<SeatedBot<'a>>,
}

/// A fault, and whose it was.
type Blame = (Seat, BotFault);

impl<'a> Referee<'a> {
    pub fn new(contest: &'a Contest) -> Self {
        let told = if contest.format == ContestFormat::Trial {
            contest.rules.unlimited()
        } else {
            contest.rules.clone()
        };
        let bots = contest
            .entrants
            .iter()
            .map(|entrant| SeatedBot::new(entrant, contest.timeout, contest.log.is_some()));
        Self {
            contest,
            rules: (told.clone(), told.with_coordinates(Coordinates::Letters)),
            bots: bots.collect(),
        }
    }

    pub fn play(&mut self, game: u64) -> anyhow::Result<GameResult> {
        self.bots.iter_mut().try_for_each(SeatedBot::prepare)?;
        let contest = self.contest;
        // Each game has three streams: for its fleet, and for each seat's seed.
        let dice =
            |game: u64, purpose: u64| Dice::stream(contest.seed, game.wrapping_mul(3) + purpose);
        let start = |seat: Seat| BotMessage::Start {
            protocol: VERSION,
            rules: self.rules.0.clone(),
            opponent: format!("stranger {}", game / contest.match_length + 1),
            seed: dice(game, 1 + seat as u64).seed(),
        };
        let rules = &self.rules.1;
        let mut results: Vec<(Verdict, usize, Option<BotFault>)> = Vec::new();
        match contest.format {
            ContestFormat::Trial => {
                let fleet = contest
                    .fleets
                    .draw(rules, &mut dice(contest.fleets.source(game), 0))?;
                for bot in &mut self.bots {
                    results.push(match trial(bot, &start(Seat::First), &fleet)? {
                        Ok(shots) => (Verdict::Won, shots, None),
                        Err(fault) => (Verdict::Lost, rules.board().len(), Some(fault)),
                    });
                }
            }
            ContestFormat::Duel => {
                let first = Seat::BOTH[(game % 2) as usize];
                results.extend(duel(&mut self.bots, &BySeat::from_fn(start), rules, first));
            }
        }

        let mut sides = Vec::new();
        for (number, (bot, (verdict, shots, fault))) in (1..).zip(self.bots.iter_mut().zip(results))
        {
            let (fault, log) = bot.finish(fault.as_ref());
            if let (Some(folder), Some(log)) = (&contest.log, log) {
                let path = folder.join(format!("game-{:06}-bot-{number}.log", game + 1));
                std::fs::write(&path, log)
                    .with_context(|| format!("cannot write {}", path.display()))?;
            }
            sides.push(BotResult {
                verdict,
                shots,
                fault,
                moves: bot.moves,
                thinking: bot.thinking.0,
                longest_move: bot.thinking.1,
            });
        }
        Ok(GameResult { game, sides })
    }
}

fn trial(
    bot: &mut SeatedBot,
    start: &BotMessage,
    fleet: &Grid,
) -> anyhow::Result<Result<usize, BotFault>> {
    let mut battle = Battle::hunt(fleet.clone())?;
    Ok((|| {
        bot.send(start)?;
        fight(std::slice::from_mut(bot), &mut battle).map_err(|(_, fault)| fault)?;
        bot.send(&BotMessage::End {
            outcome: Some(Verdict::Won),
            enemy_fleet: berths(fleet),
        })?;
        Ok(battle.chart(Seat::First).shots().len())
    })())
}

fn duel(
    bots: &mut [SeatedBot],
    starts: &BySeat<BotMessage>,
    rules: &RuleSet,
    first: Seat,
) -> [(Verdict, usize, Option<BotFault>); 2] {
    let mut fleets = BySeat::from_fn(|_| Grid::new(rules));
    let mut play = || -> Result<Battle, Blame> {
        for seat in [first, first.other()] {
            send(bots, seat, &starts[seat])?;
        }
        for seat in [first, first.other()] {
            let fleet = send(bots, seat, &BotMessage::Place)?
                .fleet
                .unwrap_or_default();
            fleets[seat] =
                grid_of(rules, &fleet).map_err(|cause| (seat, BotFault::IllegalFleet { cause }))?;
        }
        let mut battle = Battle::duel(fleets.0.clone(), first)
            .map_err(|error| (first, BotFault::from(error)))?;
        fight(bots, &mut battle).map(|()| battle)
    };
    let (battle, mut blame) =
        play().map_or_else(|blame| (None, Some(blame)), |battle| (Some(battle), None));
    Seat::BOTH.map(|seat| {
        if let Some((_, fault)) = blame.take_if(|(culprit, _)| *culprit == seat) {
            return (Verdict::Lost, 0, Some(fault));
        }
        let verdict = battle
            .as_ref()
            .and_then(Battle::outcome)
            .map_or(Verdict::Won, |outcome| outcome.verdict(seat));
        let end = BotMessage::End {
            outcome: Some(verdict),
            enemy_fleet: berths(&fleets[seat.other()]),
        };
        let shots = battle
            .as_ref()
            .map_or(0, |battle| battle.chart(seat).shots().len());
        (verdict, shots, bots[seat as usize].send(&end).err())
    })
}

/// Asks for shots until the battle ends. In a trial there is no second bot to tell of them.
fn fight(bots: &mut [SeatedBot], battle: &mut Battle) -> Result<(), Blame> {
    let rules = battle.chart(Seat::First).rules().clone();
    while let Some(seat) = battle.turn() {
        let cells = send(
            bots,
            seat,
            &BotMessage::Shoot {
                count: battle.shots_due(),
            },
        )?
        .cells
        .unwrap_or_default();
        for &torpedo in battle
            .fire(seat, &cells)
            .map_err(|error| (seat, BotFault::from(error)))?
        {
            send(
                bots,
                seat,
                &BotMessage::Result(ShotMessage::new(torpedo, &rules)),
            )?;
            if bots.len() > 1 {
                send(
                    bots,
                    seat.other(),
                    &BotMessage::Incoming(ShotMessage::new(torpedo, &rules)),
                )?;
            }
        }
    }
    Ok(())
}

fn send(
    bots: &mut [SeatedBot],
    seat: Seat,
    message: &BotMessage,
) -> Result<super::protocol::BotReply, Blame> {
    bots[seat as usize]
        .send(message)
        .map_err(|fault| (seat, fault))
}
