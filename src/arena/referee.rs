//! Playing one game by the rules.

use anyhow::Context;
use battleship_rules::{Battle, BySeat, Coordinates, Dice, Grid, RuleSet, Seat, Verdict};

use super::contest::{Contest, Format};
use super::fault::Fault;
use super::protocol::{Message, Shot, VERSION};
use super::results::{Played, Side};
use super::seated_bot::Seated;
use crate::league::{berths, grid_of};

pub struct Referee<'a> {
    contest: &'a Contest,
    /// As the bots are told them, and with cells labelled as the protocol writes them.
    rules: (RuleSet, RuleSet),
    bots: Vec<Seated<'a>>,
}

/// A fault, and whose it was.
type Blame = (Seat, Fault);

impl<'a> Referee<'a> {
    pub fn new(contest: &'a Contest) -> Self {
        let told = if contest.format == Format::Trial {
            contest.rules.unlimited()
        } else {
            contest.rules.clone()
        };
        let bots = contest
            .entrants
            .iter()
            .map(|entrant| Seated::new(entrant, contest.timeout, contest.log.is_some()));
        Self {
            contest,
            rules: (told.clone(), told.with_coordinates(Coordinates::Letters)),
            bots: bots.collect(),
        }
    }

    pub fn play(&mut self, game: u64) -> anyhow::Result<Played> {
        self.bots.iter_mut().try_for_each(Seated::prepare)?;
        let contest = self.contest;
        // Each game has three streams: for its fleet, and for each seat's seed.
        let dice =
            |game: u64, purpose: u64| Dice::stream(contest.seed, game.wrapping_mul(3) + purpose);
        let start = |seat: Seat| Message::Start {
            protocol: VERSION,
            rules: self.rules.0.clone(),
            opponent: format!("stranger {}", game / contest.match_length + 1),
            seed: dice(game, 1 + seat as u64).seed(),
        };
        let rules = &self.rules.1;
        let mut results: Vec<(Verdict, usize, Option<Fault>)> = Vec::new();
        match contest.format {
            Format::Trial => {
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
            Format::Duel => {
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
            sides.push(Side {
                verdict,
                shots,
                fault,
                moves: bot.moves,
                thinking: bot.thinking.0,
                longest_move: bot.thinking.1,
            });
        }
        Ok(Played { game, sides })
    }
}

fn trial(bot: &mut Seated, start: &Message, fleet: &Grid) -> anyhow::Result<Result<usize, Fault>> {
    let mut battle = Battle::hunt(fleet.clone())?;
    Ok((|| {
        bot.send(start)?;
        fight(std::slice::from_mut(bot), &mut battle).map_err(|(_, fault)| fault)?;
        bot.send(&Message::End {
            outcome: Some(Verdict::Won),
            enemy_fleet: berths(fleet),
        })?;
        Ok(battle.chart(Seat::First).shots().len())
    })())
}

fn duel(
    bots: &mut [Seated],
    starts: &BySeat<Message>,
    rules: &RuleSet,
    first: Seat,
) -> [(Verdict, usize, Option<Fault>); 2] {
    let mut fleets = BySeat::from_fn(|_| Grid::new(rules));
    let mut play = || -> Result<Battle, Blame> {
        for seat in [first, first.other()] {
            send(bots, seat, &starts[seat])?;
        }
        for seat in [first, first.other()] {
            let fleet = send(bots, seat, &Message::Place)?.fleet.unwrap_or_default();
            fleets[seat] = grid_of(rules, &fleet).map_err(|cause| (seat, Fault::Illegal(cause)))?;
        }
        let mut battle = Battle::duel(fleets.0.clone(), first)
            .map_err(|error| (first, Fault::Illegal(error.to_string())))?;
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
        let end = Message::End {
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
fn fight(bots: &mut [Seated], battle: &mut Battle) -> Result<(), Blame> {
    let rules = battle.chart(Seat::First).rules().clone();
    while let Some(seat) = battle.turn() {
        let cells = send(
            bots,
            seat,
            &Message::Shoot {
                count: battle.shots_due(),
            },
        )?
        .cells
        .unwrap_or_default();
        for &torpedo in battle
            .fire(seat, &cells)
            .map_err(|error| (seat, Fault::Illegal(error.to_string())))?
        {
            send(bots, seat, &Message::Result(Shot::new(torpedo, &rules)))?;
            if bots.len() > 1 {
                send(
                    bots,
                    seat.other(),
                    &Message::Incoming(Shot::new(torpedo, &rules)),
                )?;
            }
        }
    }
    Ok(())
}

fn send(
    bots: &mut [Seated],
    seat: Seat,
    message: &Message,
) -> Result<super::protocol::Reply, Blame> {
    bots[seat as usize]
        .send(message)
        .map_err(|fault| (seat, fault))
}
