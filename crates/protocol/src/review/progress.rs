//! How a player's shooting has changed over their latest games.

use std::collections::BTreeMap;

use battleship_engine::{Level, Reason, Review};
use battleship_rules::{Name, Verdict, View};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::analysis::CostlyHabit;
use crate::game::GameId;
use crate::standings::Score;

/// The next level is suggested for so many wins among the latest games against this one.
const WINS_TO_MOVE_UP: usize = 3;
const GAMES_TO_JUDGE_BY: usize = 5;

/// What one player's shots lost in one game. A host may keep it until the analysis has a new edition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HuntLoss {
    pub lost: f64,
    pub by_reason: BTreeMap<Reason, f64>,
}

/// One of a player's finished games.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct PlayedGame {
    pub id: GameId,
    pub rules: Name,
    /// Only games whose rules have the same identity can be compared.
    pub identity: String,
    pub level: Option<Level>,
    #[ts(type = "string")]
    pub ended: Timestamp,
    pub verdict: Verdict,
    pub shots: u32,
}

#[derive(Debug)]
pub struct Progress {
    pub name: Name,
    /// Oldest first.
    pub games: Vec<(PlayedGame, HuntLoss)>,
    /// The latest unassisted results against the computer, however the games ended, the latest first.
    pub lately: Vec<(Level, Verdict)>,
    /// Over all of their games that count.
    pub against: BTreeMap<Level, Score>,
}

/// A player's games under one rule set.
pub struct Trend<'a> {
    pub rules: &'a Name,
    /// Oldest first.
    pub games: Vec<&'a (PlayedGame, HuntLoss)>,
}

impl HuntLoss {
    pub fn of(view: &View) -> Self {
        let review = Review::of(view, view.seat());
        let mut by_reason = BTreeMap::new();
        for shot in review.shots() {
            if let Some(reason) = shot.reason() {
                *by_reason.entry(reason).or_default() += shot.lost();
            }
        }
        Self {
            lost: review.lost(),
            by_reason,
        }
    }
}

impl Progress {
    /// One for each rule set, the latest played first.
    pub fn trends(&self) -> Vec<Trend<'_>> {
        let mut trends: Vec<Trend> = Vec::new();
        for measured @ (game, _) in self.games.iter().rev() {
            let mut alike = trends.iter_mut();
            match alike.find(|trend| trend.games[0].0.identity == game.identity) {
                Some(trend) => trend.games.insert(0, measured),
                None => trends.push(Trend {
                    rules: &game.rules,
                    games: vec![measured],
                }),
            }
        }
        trends
    }

    /// The level above the strongest that has been beaten often enough lately, unless the player has moved on to it or
    /// has already won against it or a stronger one.
    pub fn next_level(&self) -> Option<Level> {
        let is_mastered = |level: &Level| {
            let against = self.lately.iter().filter(|(played, _)| played == level);
            let wins = against
                .take(GAMES_TO_JUDGE_BY)
                .filter(|(_, verdict)| *verdict == Verdict::Won);
            wins.count() >= WINS_TO_MOVE_UP
        };
        let mastered = Level::ALL.iter().copied().rfind(is_mastered)?;
        let next = Level::ALL.iter().copied().find(|&level| level > mastered)?;
        let &(last_played, _) = self.lately.first()?;
        let has_won = self.against.range(next..).any(|(_, score)| score.won > 0);
        (last_played < next && !has_won).then_some(next)
    }
}

impl Trend<'_> {
    /// The kind of mistake that has lost the most, with what it loses in a game.
    pub fn habit(&self) -> Option<CostlyHabit> {
        let mut totals: BTreeMap<Reason, f64> = BTreeMap::new();
        for (&reason, lost) in self.games.iter().flat_map(|(_, loss)| &loss.by_reason) {
            *totals.entry(reason).or_default() += lost / self.games.len() as f64;
        }
        let (reason, lost) = totals.into_iter().max_by(|(_, a), (_, b)| a.total_cmp(b))?;
        Some(CostlyHabit { reason, lost })
    }
}

/// The share of some games' shots that was wasted. Unlike the number wasted, it is not lowered by losing early.
pub fn share_wasted(games: &[&(PlayedGame, HuntLoss)]) -> f64 {
    let lost: f64 = games.iter().map(|(_, loss)| loss.lost).sum();
    let shots: u32 = games.iter().map(|(game, _)| game.shots).sum();
    lost / f64::from(shots.max(1))
}
