//! Lists of games, without replaying them and without their fleets.

use jiff::Timestamp;
use rusqlite::Row;
use serde::Serialize;

use super::games::{level_from, origin_from, origin_name, time_from};
use super::store::Fault;
use super::{GameId, League, LeagueError, Origin, PlayerId};

/// Which games to list. The default is all of them.
#[derive(Clone, Copy, Default)]
pub struct Filter {
    pub player: Option<PlayerId>,
    pub winner: Option<PlayerId>,
    pub finished: Option<bool>,
    pub origin: Option<Origin>,
    pub limit: Option<u32>,
}

/// One line of a list. Its fields are those of `games list --json`.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    pub id: GameId,
    pub rules: String,
    pub players: Vec<String>,
    pub level: Option<&'static str>,
    pub started: Timestamp,
    pub ended: Option<Timestamp>,
    pub shots: u32,
    pub winner: Option<String>,
    pub assisted: bool,
    pub origin: Origin,
}

impl League {
    /// The latest first: by their end if only finished games are asked for, and otherwise by their start.
    pub fn games(&self, filter: Filter) -> Result<Vec<Summary>, LeagueError> {
        let seated = |player: PlayerId| {
            format!(
                "number IN (SELECT game FROM seats WHERE player = {}",
                player.0
            )
        };
        let conditions = [
            filter.player.map(|player| seated(player) + ")"),
            filter
                .winner
                .map(|player| seated(player) + " AND points = 2)"),
            filter.finished.map(|finished| {
                format!("games.ended {} NULL", if finished { "NOT" } else { "IS" })
            }),
            filter
                .origin
                .map(|origin| format!("origin = '{}'", origin_name(origin))),
        ];
        let sql = format!(
            "SELECT games.id, rule_sets.name AS rules, level, started, games.ended, games.shots, assisted, origin,
                    p1.name AS name_1, p2.name AS name_2, s1.points AS points_1, s2.points AS points_2
             FROM games CROSS JOIN rule_sets ON rule_sets.id = games.rules
             CROSS JOIN seats s1 ON s1.game = number AND s1.seat = 0 CROSS JOIN players p1 ON p1.id = s1.player
             LEFT JOIN seats s2 ON s2.game = number AND s2.seat = 1 LEFT JOIN players p2 ON p2.id = s2.player
             WHERE true {} ORDER BY games.{} DESC, number DESC LIMIT ?",
            conditions.into_iter().flatten().fold(String::new(), |all, condition| all + " AND " + &condition),
            if filter.finished == Some(true) { "ended" } else { "started" },
        );
        self.attempt(|| {
            self.db
                .prepare(&sql)?
                .query_and_then([filter.limit.map_or(-1, i64::from)], summary)?
                .collect()
        })
    }

    /// The latest game that a terminal can resume.
    pub fn unfinished_game(&self) -> Result<Option<Summary>, LeagueError> {
        let filter = Filter {
            finished: Some(false),
            origin: Some(Origin::Terminal),
            limit: Some(1),
            ..Filter::default()
        };
        Ok(self.games(filter)?.pop())
    }
}

fn summary(row: &Row) -> Result<Summary, Fault> {
    let names: [Option<String>; 2] = [row.get("name_1")?, row.get("name_2")?];
    let points: [Option<u32>; 2] = [row.get("points_1")?, row.get("points_2")?];
    Ok(Summary {
        id: GameId(row.get("id")?),
        rules: row.get("rules")?,
        winner: points
            .iter()
            .position(|&points| points == Some(2))
            .and_then(|seat| names[seat].clone()),
        players: names.into_iter().flatten().collect(),
        level: level_from(row, "level")?.map(|level| level.name()),
        started: time_from(row, "started")?.unwrap_or_default(),
        ended: time_from(row, "ended")?,
        shots: row.get("shots")?,
        assisted: row.get("assisted")?,
        origin: origin_from(row)?,
    })
}
