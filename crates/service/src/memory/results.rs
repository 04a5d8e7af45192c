//! Summing the memory store's finished games.

use std::collections::BTreeMap;
use std::rc::Rc;

use battleship_engine::Level;
use battleship_protocol::{Analysis, GameId, HuntLoss, Player, PlayerId, Results, Rivalry, Score};
use battleship_rules::{RuleSet, Seat, Verdict};
use battleship_table::{Action, Game};

use super::documents::{Key, LossesDocument};
use super::{HeldGame, MemoryStore};
use crate::daily::DailyTry;
use crate::store::{DailyTries, Part, Result, ResultStore};

impl MemoryStore {
    /// The latest first.
    fn counted_games(&self) -> Vec<Rc<HeldGame>> {
        self.latest_by(|held| held.game().ended().filter(|_| held.game().is_counted()))
    }

    /// A player's results in the games that count, each with its game.
    fn counted_results(&self, player: PlayerId) -> impl Iterator<Item = (Rc<HeldGame>, Results)> {
        self.counted_games().into_iter().filter_map(move |held| {
            let results = results_of(held.game(), held.seat_of(player)?)?;
            Some((held, results))
        })
    }
}

fn results_of(game: &Game, seat: Seat) -> Option<Results> {
    let chart = game.chart(seat).ok()?;
    let shots = chart.shots().len() as u32;
    Some(Results {
        name: game.player(seat)?.name().clone(),
        against: game.player(seat.other()).and_then(Player::level),
        verdict: game.verdict(seat)?,
        games: 1,
        shots,
        hits: chart.hits().len() as u32,
        fewest: shots,
        rating: None,
    })
}

impl ResultStore for MemoryStore {
    fn results(&self, only: Option<&RuleSet>) -> Result<Vec<(RuleSet, Vec<Results>)>> {
        let mut places = BTreeMap::new();
        let mut families: Vec<(RuleSet, Vec<Results>)> = Vec::new();
        for held in self.counted_games().iter().rev() {
            let game = held.game();
            let place = *places.entry(game.rules().identity()).or_insert_with(|| {
                families.push((game.rules().clone(), Vec::new()));
                families.len() - 1
            });
            families[place]
                .1
                .extend(game.seats().filter_map(|seat| results_of(game, seat)));
        }
        families.retain(|(rules, _)| only.is_none_or(|only| only.identity() == rules.identity()));
        Ok(families)
    }

    fn rivalries(&self, of: Option<PlayerId>, limit: u32) -> Result<Vec<Rivalry>> {
        let mut scores: BTreeMap<[String; 2], Rivalry> = BTreeMap::new();
        for held in self.counted_games() {
            let game = held.game();
            for seat in Seat::BOTH {
                let (Some(own), Some(other)) = (game.player(seat), game.player(seat.other()))
                else {
                    continue;
                };
                let comes_first = match of {
                    Some(_) => own.id() == of,
                    None => own.id().map(|id| id.0) < other.id().map(|id| id.0),
                };
                if comes_first
                    && own.is_human()
                    && other.is_human()
                    && let Some(verdict) = game.verdict(seat)
                {
                    let names = [own.name().clone(), other.name().clone()];
                    let key = names.each_ref().map(ToString::to_string);
                    let score = Score::default();
                    scores
                        .entry(key)
                        .or_insert(Rivalry { names, score })
                        .score
                        .add(verdict, 1);
                }
            }
        }
        let mut rivalries: Vec<Rivalry> = Vec::new();
        for rivalry in scores.into_values() {
            let longer =
                rivalries.partition_point(|other| other.score.games() >= rivalry.score.games());
            rivalries.insert(longer, rivalry);
            rivalries.truncate(limit as usize);
        }
        Ok(rivalries)
    }

    fn results_against_levels(&self, player: PlayerId) -> Result<BTreeMap<Level, Score>> {
        let mut against: BTreeMap<Level, Score> = BTreeMap::new();
        for (_, results) in self.counted_results(player) {
            if let Some(level) = results.against {
                against.entry(level).or_default().add(results.verdict, 1);
            }
        }
        Ok(against)
    }

    fn fewest_shots(&self, player: PlayerId, rules: &RuleSet) -> Result<Option<u32>> {
        let wins = self.counted_results(player).filter(|(held, results)| {
            results.verdict == Verdict::Won
                && results.against.is_none()
                && held.game().rules().identity() == rules.identity()
        });
        Ok(wins.map(|(_, results)| results.shots).min())
    }

    fn parts(
        &self,
        player: PlayerId,
        rules: Option<&RuleSet>,
        skipped: u32,
        limit: u32,
    ) -> Result<Vec<Part>> {
        let finished = self.latest_by(|held| held.game().ended());
        let contents = self.0.borrow();
        let part = |held: &Rc<HeldGame>| {
            let (game, seat) = (held.game(), held.seat_of(player)?);
            if rules.is_some_and(|rules| rules.identity() != game.rules().identity()) {
                return None;
            }
            let chart = game.chart(seat).ok()?;
            let mut losses = contents
                .losses
                .get(game.id())
                .into_iter()
                .flat_map(|losses| &losses.seats);
            Some(Part {
                game: game.id().clone(),
                seat,
                rules: game.rules().name().clone(),
                identity: game.rules().identity(),
                level: game.level(),
                ended: game.ended()?,
                verdict: game.verdict(seat),
                shots: chart.shots().len() as u32,
                was_played_out: game
                    .log()
                    .last()
                    .is_some_and(|entry| matches!(entry.action, Action::Fire(_))),
                assisted: game.is_assisted(),
                loss: losses
                    .find(|(known, _)| *known == seat)
                    .map(|(_, loss)| loss.clone()),
            })
        };
        let parts = finished.iter().filter_map(part);
        Ok(parts.skip(skipped as usize).take(limit as usize).collect())
    }

    fn daily_tries(&self, which: DailyTries) -> Result<Vec<DailyTry>> {
        let started = self.latest_by(|held| Some(held.game().start()?.time));
        let as_try = |held: &Rc<HeldGame>| {
            let game = held.game();
            let date = game.daily()?;
            let is_wanted = match which {
                DailyTries::Of(player) => held.seat_of(player).is_some(),
                DailyTries::On(wanted) => wanted == date,
            };
            is_wanted.then_some(DailyTry {
                date,
                player: game.player(Seat::First)?.name().clone(),
                sank: game.verdict(Seat::First) == Some(Verdict::Won),
                shots: game.shots() as u32,
                id: game.id().clone(),
                origin: game.origin(),
                started: game.start()?.time,
                ended: game.ended(),
                assisted: game.is_assisted(),
                grandfathered: held.grandfathered,
            })
        };
        Ok(started.iter().rev().filter_map(as_try).collect())
    }

    fn analysis(&self, id: &GameId) -> Result<Option<Analysis>> {
        let contents = self.0.borrow();
        let kept = contents.analysis.as_deref().filter(|(game, _)| game == id);
        Ok(kept.map(|(_, analysis)| analysis.clone()))
    }

    fn keep_analysis(&self, id: &GameId, analysis: &Analysis) -> Result<()> {
        self.0.borrow_mut().analysis = Some(Rc::new((id.clone(), analysis.clone())));
        Ok(())
    }

    fn keep_loss(&self, id: &GameId, seat: Seat, loss: &HuntLoss) -> Result<()> {
        let mut contents = self.0.borrow_mut();
        // The game may have been removed while its loss was worked out.
        if !contents.games.contains_key(id) {
            return Ok(());
        }
        let mut seats = contents
            .losses
            .get(id)
            .map_or_else(Vec::new, |losses| losses.seats.clone());
        seats.retain(|(known, _)| *known != seat);
        seats.push((seat, loss.clone()));
        let losses = LossesDocument {
            edition: Analysis::EDITION,
            seats,
        };
        contents.save(&Key::Losses(id.clone()), &losses);
        contents.losses.insert(id.clone(), Rc::new(losses));
        Ok(())
    }
}
