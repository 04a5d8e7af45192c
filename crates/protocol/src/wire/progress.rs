//! A player's progress, and their daily hunt.

use std::collections::BTreeMap;

use battleship_engine::Level;
use battleship_rules::Name;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::advice::whole_percent;
use crate::daily::{DailyEntry, DailyOutcome, DailyResult};
use crate::game::GameId;
use crate::messages::daily::{self, GradeMarks};
use crate::messages::league::Listing;
use crate::messages::progress;
use crate::review::{CostlyHabit, HuntLoss, PlayedGame, Progress, Trend, share_wasted};
use crate::standings::Score;

#[derive(Clone, Serialize, Deserialize, TS)]
pub struct ProgressBody {
    pub name: Name,
    /// The latest, oldest first.
    pub games: Vec<MeasuredGame>,
    /// One for each rule set, the latest played first.
    pub trends: Vec<TrendMessage>,
    /// The costliest kind of mistake in the first trend. Its `lost` is the loss in one game.
    habit: Option<CostlyHabit>,
    against: BTreeMap<Level, Score>,
    next_level: Option<Level>,
    /// Why there are no games, or which level to try.
    pub advice: Option<String>,
    /// Every trend's lines, and the advice.
    lines: Vec<String>,
    /// `against`, as a table to show.
    pub record: Listing,
}

#[derive(Clone, Serialize, Deserialize, TS)]
pub struct MeasuredGame {
    #[serde(flatten)]
    pub game: PlayedGame,
    pub lost: f64,
    /// `lost`, in percent of the shots.
    pub percent: u32,
}

#[derive(Clone, Serialize, Deserialize, TS)]
pub struct TrendMessage {
    /// That of its games.
    identity: String,
    pub title: String,
    pub lines: Vec<String>,
}

impl ProgressBody {
    pub fn new(progress: &Progress) -> Self {
        let measured = |each @ (game, loss): &(PlayedGame, HuntLoss)| MeasuredGame {
            game: game.clone(),
            lost: loss.lost,
            percent: whole_percent(share_wasted(&[each])),
        };
        let message = |trend: &Trend| TrendMessage {
            identity: trend.games[0].0.identity.clone(),
            title: progress::title(trend),
            lines: progress::lines(trend),
        };
        let trends = progress.trends();
        let advice = progress::advice(progress);
        Self {
            name: progress.name.clone(),
            games: progress.games.iter().map(measured).collect(),
            habit: trends.first().and_then(Trend::habit),
            against: progress.against.clone(),
            next_level: progress.next_level(),
            lines: trends
                .iter()
                .flat_map(progress::lines)
                .chain(advice.clone())
                .collect(),
            trends: trends.iter().map(message).collect(),
            advice,
            record: progress::record(progress),
        }
    }

    /// Oldest first.
    pub fn games_of(&self, trend: &TrendMessage) -> Vec<&MeasuredGame> {
        let games = self.games.iter();
        games
            .filter(|each| each.game.identity == trend.identity)
            .collect()
    }
}

/// How a player stands with one date's hunt.
#[derive(Serialize, Deserialize, TS)]
pub struct DailyBody {
    /// The try that counts, once it has been begun. Any other is practice.
    pub first: Option<GameId>,
    /// The latest try that can be continued.
    pub unfinished: Option<GameId>,
    /// Whether every try from now on is practice.
    pub used_up: bool,
    pub result: Option<DailyMessage>,
    /// Which try counts.
    pub note: String,
    /// Until the try that counts is over, the streak that it would continue, in words.
    pub at_stake: Option<String>,
    /// Everyone's first try, the best first.
    pub everyone: Listing,
}

#[derive(Serialize, Deserialize, TS)]
pub struct DailyMessage {
    #[serde(flatten)]
    pub result: DailyResult,
    /// The lines to copy.
    share: Vec<String>,
    legend: String,
}

impl DailyBody {
    pub fn new(
        first: Option<GameId>,
        unfinished: Option<GameId>,
        outcome: &DailyOutcome,
        everyone: &[DailyEntry],
    ) -> Self {
        let message = |result: &DailyResult| DailyMessage {
            share: daily::to_share(result, GradeMarks::SQUARES),
            legend: GradeMarks::SQUARES.legend(),
            result: result.clone(),
        };
        let at_stake = match *outcome {
            DailyOutcome::Undecided { streak } => Some(daily::streak_at_stake(streak)),
            DailyOutcome::Assisted | DailyOutcome::Finished(_) => None,
        };
        Self {
            first,
            unfinished,
            used_up: at_stake.is_none(),
            at_stake,
            everyone: daily::everyone(everyone),
            note: daily::note(outcome),
            result: outcome.result().map(message),
        }
    }

    /// Whether the try that counts is over, and no other is under way.
    pub fn is_done(&self) -> bool {
        self.used_up && self.unfinished.is_none()
    }
}
