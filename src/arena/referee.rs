//! Setting up each game of a contest from its seed, and writing down how it went.

use anyhow::{Result, bail};
use battleship_rules::{BySeat, Coordinates, Dice, RuleSet, Seat};

use super::bout::{self, BotDuel, Performance};
use super::contest::{Contest, ContestFormat};
use super::protocol::{BotMessage, VERSION};
use super::results::{BotResult, GameResult};
use super::seated_bot::SeatedBot;

/// Each game has a stream of the contest's dice for each [`DiceUse`].
const STREAMS_PER_GAME: u64 = 3;

#[derive(Clone, Copy)]
enum DiceUse {
    Fleet,
    SeedOf(Seat),
}

/// Plays one thread's games, with that thread's own bots.
pub struct Referee<'a> {
    contest: &'a Contest,
    /// The rules as the bots are told them.
    told_rules: RuleSet,
    /// The same, lettered, so that a refusal writes a cell as the protocol does.
    rules: RuleSet,
    /// In the order of the entrants.
    bots: Vec<SeatedBot>,
}

impl<'a> Referee<'a> {
    pub fn new(contest: &'a Contest) -> Self {
        let told_rules = contest.told_rules();
        let entrants = contest.entrants.iter();
        Self {
            contest,
            rules: told_rules.with_coordinates(Coordinates::Letters),
            told_rules,
            bots: entrants
                .map(|entrant| SeatedBot::new(entrant, contest))
                .collect(),
        }
    }

    /// Plays the game of this number, from 0.
    pub fn play(&mut self, game: u64) -> Result<GameResult> {
        for bot in &mut self.bots {
            bot.prepare()?;
        }
        let performances = match self.contest.format {
            ContestFormat::Trial => self.play_trial(game)?,
            ContestFormat::Duel => self.play_duel(game)?,
        };

        let mut results = Vec::new();
        for (bot, performance) in self.bots.iter_mut().zip(performances) {
            results.push(BotResult {
                verdict: performance.verdict,
                shots: performance.shots,
                complaint: bot.finish(performance.fault.as_ref()),
                thinking: bot.thinking(),
                unconfirmed: bot.unconfirmed().to_vec(),
            });
        }
        self.save_logs(game)?;
        Ok(GameResult {
            game,
            bots: results,
        })
    }

    /// Each bot gets the same fleet to shoot at, and the same seed.
    fn play_trial(&mut self, game: u64) -> Result<Vec<Performance>> {
        let kind = self.contest.fleets;
        let mut dice = self.dice(kind.source(game), DiceUse::Fleet);
        let fleet = kind.draw(&self.rules, &mut dice)?;
        let start = self.start_message(game, Seat::First);

        let mut performances = Vec::new();
        for bot in &mut self.bots {
            performances.push(bout::trial(bot, &start, &fleet));
        }
        Ok(performances)
    }

    /// The bots keep their seats, and take turns to fire first.
    fn play_duel(&mut self, game: u64) -> Result<Vec<Performance>> {
        let starts = BySeat::from_fn(|seat| self.start_message(game, seat));
        let first = if game.is_multiple_of(2) {
            Seat::First
        } else {
            Seat::Second
        };
        let [first_bot, second_bot] = self.bots.as_mut_slice() else {
            bail!("a duel needs two bots");
        };
        let duel = BotDuel::new(BySeat([first_bot, second_bot]), &self.rules);
        let BySeat(performances) = duel.play(&starts, first);
        Ok(performances.into())
    }

    fn start_message(&self, game: u64, seat: Seat) -> BotMessage {
        let match_number = game / self.contest.match_length + 1;
        BotMessage::Start {
            protocol: VERSION,
            rules: self.told_rules.clone(),
            needs: self.contest.needs().into_iter().map(String::from).collect(),
            opponent: format!("stranger {match_number}"),
            seed: self.dice(game, DiceUse::SeedOf(seat)).seed(),
        }
    }

    fn dice(&self, game: u64, purpose: DiceUse) -> Dice {
        let stream = match purpose {
            DiceUse::Fleet => 0,
            DiceUse::SeedOf(Seat::First) => 1,
            DiceUse::SeedOf(Seat::Second) => 2,
        };
        Dice::stream(self.contest.seed, game * STREAMS_PER_GAME + stream)
    }

    fn save_logs(&self, game: u64) -> Result<()> {
        let Some(folder) = &self.contest.log else {
            return Ok(());
        };
        for (number, bot) in (1..).zip(&self.bots) {
            if let Some(log) = bot.log() {
                log.save(&folder.join(format!("game-{:06}-bot-{number}.log", game + 1)))?;
            }
        }
        Ok(())
    }
}
