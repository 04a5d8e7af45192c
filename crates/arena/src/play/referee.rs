//! Setting up each game of a contest from its seed, and writing down how it went.

use std::path::PathBuf;
use std::slice;

use anyhow::{Result, bail};
use battleship_rules::{BySeat, Coordinates, RuleSet, Seat, Verdict};

use super::game::{self, BotDuel, BotOutcome, Transcript};
use super::results::{BotResult, GameResult};
use super::retirement;
use super::seeds::GameSeeds;
use crate::bot::runner::BotRunner;
use crate::contest::{Contest, ContestFormat, Lineup};
use crate::output::file_stem;
use crate::protocol::{BotMessage, VERSION};
use crate::records;

/// Plays one thread's games, with that thread's own bots.
pub struct Referee<'a> {
    contest: &'a Contest,
    lineup: &'a Lineup,
    seeds: GameSeeds,
    /// The bots' rules with lettered cells, so that an error writes a cell as the protocol does.
    rules: RuleSet,
    /// One for each bot, in the order of the lineup.
    bots: Vec<BotRunner>,
    file_names: Vec<String>,
}

impl<'a> Referee<'a> {
    pub fn new(contest: &'a Contest, lineup: &'a Lineup) -> Self {
        let entrants = lineup.0.iter().map(|&index| &contest.entrants[index]);
        Self {
            contest,
            lineup,
            seeds: GameSeeds::new(contest, lineup),
            rules: contest
                .rules_for_bots()
                .with_coordinates(Coordinates::Letters),
            file_names: contest.file_names(lineup),
            bots: entrants
                .map(|entrant| BotRunner::in_contest(entrant, contest))
                .collect(),
        }
    }

    /// Plays the game of this number, from 0. `is_retired` says which bots have been retired.
    pub fn play(&mut self, game: u64, is_retired: &[bool]) -> Result<GameResult> {
        let seats = 0..self.bots.len();
        let forfeits: Vec<_> = seats
            .map(|seat| retirement::forfeit(self.contest, is_retired, seat))
            .collect();
        let bots = match self.contest.format {
            ContestFormat::Trial => self.play_trial(game, forfeits)?,
            ContestFormat::Duel if is_retired.contains(&true) => {
                forfeits.into_iter().flatten().collect()
            }
            ContestFormat::Duel => self.play_duel(game)?,
        };
        let opener = match self.contest.format {
            ContestFormat::Trial => Seat::First,
            ContestFormat::Duel => self.seeds.first_to_fire(game),
        };
        Ok(GameResult {
            game,
            opener,
            seed: self.seeds.bot_seed(game, opener),
            bots,
        })
    }

    /// Each bot gets the same fleet to shoot at, and the same seed.
    fn play_trial(
        &mut self,
        game: u64,
        forfeits: Vec<Option<BotResult>>,
    ) -> Result<Vec<BotResult>> {
        let kind = self.contest.fleets;
        let mut dice = self.seeds.referee_dice(kind.source(game));
        let fleet = kind.draw(&self.rules, &mut dice)?;
        let start = self.start_message(game, Seat::First);

        let mut results = Vec::new();
        for (seat, forfeit) in forfeits.into_iter().enumerate() {
            if let Some(unplayed) = forfeit {
                results.push(unplayed);
                continue;
            }
            let mut transcript = Transcript::new(&self.rules, Seat::First);
            self.bots[seat].prepare()?;
            let outcome = game::trial(&mut self.bots[seat], &start, &fleet, &mut transcript);
            let record = self.save_record(game, &[seat], &transcript, outcome.fault.is_some())?;
            results.push(self.conclude(game, seat, outcome, record)?);
        }
        Ok(results)
    }

    /// The bots keep their seats, and take turns to fire first.
    fn play_duel(&mut self, game: u64) -> Result<Vec<BotResult>> {
        let starts = BySeat::from_fn(|seat| self.start_message(game, seat));
        let first = self.seeds.first_to_fire(game);
        let [first_bot, second_bot] = self.bots.as_mut_slice() else {
            bail!("a duel needs two bots");
        };
        first_bot.prepare()?;
        second_bot.prepare()?;
        let mut transcript = Transcript::new(&self.rules, first);
        let BySeat(outcomes) =
            BotDuel::new(BySeat([first_bot, second_bot]), &mut transcript).play(&starts);
        // A record cannot say that both players lost.
        let record = if outcomes.iter().all(|each| each.verdict == Verdict::Lost) {
            None
        } else {
            let has_fault = outcomes.iter().any(|each| each.fault.is_some());
            self.save_record(game, &[0, 1], &transcript, has_fault)?
        };
        let mut results = Vec::new();
        for (seat, outcome) in outcomes.into_iter().enumerate() {
            results.push(self.conclude(game, seat, outcome, record.clone())?);
        }
        Ok(results)
    }

    fn conclude(
        &mut self,
        game: u64,
        seat: usize,
        outcome: BotOutcome,
        record: Option<PathBuf>,
    ) -> Result<BotResult> {
        let name = &self.file_names[seat];
        let file = match self.contest.format {
            ContestFormat::Trial => format!("{}.log", file_stem(slice::from_ref(name), game)),
            ContestFormat::Duel => format!("{}-{name}.log", file_stem(&self.file_names, game)),
        };
        let bot = &mut self.bots[seat];
        let complaint = bot.finish(outcome.fault.as_ref());
        if let Some((folder, log)) = self.contest.log.as_ref().zip(bot.log()) {
            log.save(&folder.join(file))?;
        }
        Ok(BotResult {
            was_played: true,
            verdict: outcome.verdict,
            shots: outcome.shots,
            complaint,
            thinking: bot.thinking(),
            unconfirmed: bot.unconfirmed().to_vec(),
            record,
        })
    }

    fn save_record(
        &self,
        game: u64,
        seats: &[usize],
        transcript: &Transcript,
        has_fault: bool,
    ) -> Result<Option<PathBuf>> {
        let is_wanted = has_fault || game < self.contest.recorded_games;
        let Some(folder) = self.contest.records.as_ref().filter(|_| is_wanted) else {
            return Ok(None);
        };
        let names: Vec<String> = seats
            .iter()
            .map(|&seat| self.file_names[seat].clone())
            .collect();
        let file = folder.join(file_stem(&names, game) + ".rec");
        let entrants: Vec<_> = seats
            .iter()
            .map(|&seat| &self.contest.entrants[self.lineup.0[seat]])
            .collect();
        let rules = records::recorded_rules(self.contest)?;
        Ok(records::write(&file, &rules, &entrants, transcript)?.then_some(file))
    }

    fn start_message(&self, game: u64, seat: Seat) -> BotMessage {
        let match_number = game / self.contest.match_length + 1;
        start_message(self.contest, match_number, self.seeds.bot_seed(game, seat))
    }
}

pub fn start_message(contest: &Contest, match_number: u64, seed: u64) -> BotMessage {
    BotMessage::Start {
        protocol: VERSION,
        rules: contest.rules_for_bots(),
        needs: contest.needs().into_iter().map(String::from).collect(),
        opponent: format!("stranger {match_number}"),
        seed,
    }
}
