//! A player's tries at the daily hunt.

use battleship_rules::Verdict;
use battleship_table::{DailyResult, Game, GameError, GameId, Origin, Player};
use jiff::civil::Date;

use super::columns;
use super::error::{LeagueError, QueryError};
use super::store::League;

/// How one player stands with one date's hunt.
pub struct DailyTries {
    date: Date,
    /// The latest try that can be continued where it was asked for.
    pub unfinished: Option<GameId>,
    /// The first try to be finished without assistance.
    counted: Option<Game>,
    streak: u32,
}

impl DailyTries {
    pub fn has_result(&self) -> bool {
        self.counted.is_some()
    }

    /// It reviews the try that counts, so it is run as a job.
    pub fn result(&self) -> Result<Option<DailyResult>, GameError> {
        let counted = self.counted.as_ref();
        counted
            .map(|game| DailyResult::of(self.date, game, self.streak))
            .transpose()
    }
}

struct CountedTry {
    id: GameId,
    verdict: Verdict,
}

impl League {
    pub fn daily_tries(
        &self,
        player: &Player,
        date: Date,
        origin: Origin,
    ) -> Result<DailyTries, LeagueError> {
        self.attempt(|| {
            let player = self.id_of(player)?.map(|id| id.0);
            let sql = "SELECT id FROM dailies CROSS JOIN games ON number = game
                       WHERE player = ? AND date = ? AND ended IS NULL AND origin = ? ORDER BY number DESC LIMIT 1";
            let values = (player, date.to_string(), columns::origin_name(origin));
            let counted = self.counted_try(player, date)?;
            Ok(DailyTries {
                date,
                unfinished: self.row(sql, values, columns::game_id)?,
                counted: counted.map(|counted| self.game(&counted.id)).transpose()?,
                streak: self.streak(player, date)?,
            })
        })
    }

    fn counted_try(
        &self,
        player: Option<i64>,
        date: Date,
    ) -> Result<Option<CountedTry>, QueryError> {
        let sql = "SELECT id, points FROM dailies CROSS JOIN games ON number = dailies.game
                   CROSS JOIN seats ON seats.game = number
                   WHERE dailies.player = ? AND date = ? AND games.ended NOT NULL AND NOT assisted
                   ORDER BY games.ended, number LIMIT 1";
        self.row(sql, (player, date.to_string()), |row| {
            Ok(CountedTry {
                id: columns::game_id(row)?,
                verdict: columns::verdict(row)?,
            })
        })
    }

    fn streak(&self, player: Option<i64>, last: Date) -> Result<u32, QueryError> {
        let mut streak = 0;
        for date in DailyResult::back_from(last) {
            match self.counted_try(player, date)? {
                Some(counted) if counted.verdict == Verdict::Won => streak += 1,
                _ => break,
            }
        }
        Ok(streak)
    }
}
