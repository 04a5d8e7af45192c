//! The league's games.

use battleship_protocol::{GameId, PlayerId, Summary};
use battleship_rules::Verdict;
use battleship_service::store::{Filter, GameStore, Result};
use battleship_table::{Action, Game};
use rusqlite::Row;

use super::columns::{self, LAST_ACTION};
use crate::connection::League;
use crate::error::Query;

impl GameStore for League {
    fn add_game(&self, game: &Game) -> Result<()> {
        self.change(|| self.insert_game(game))
    }

    fn extend_game(&self, game: &Game, stored: usize) -> Result<()> {
        self.change(|| self.append(game, stored))
    }

    fn game(&self, id: &GameId) -> Result<Option<Game>> {
        self.read(|| self.load_game(id))
    }

    fn ids_starting_with(&self, start: &GameId) -> Result<Vec<GameId>> {
        // A tilde sorts after every character of an id.
        let sql = "SELECT id FROM games WHERE id >= ?1 AND id < ?1 || '~' ORDER BY id LIMIT 2";
        self.read(|| self.rows(sql, [start.as_str()], columns::game_id))
    }

    /// No game is replayed, and no fleet is read.
    fn games(&self, filter: Filter) -> Result<Vec<Summary>> {
        let condition = condition(filter);
        let order = if filter.finished == Some(true) {
            "ended"
        } else {
            "started"
        };
        let sql = format!(
            "SELECT games.id, rule_sets.name AS rules, level, started, games.ended, games.shots, assisted, origin,
                    coalesce(b1.name, p1.name) AS name_1, coalesce(b2.name, p2.name) AS name_2,
                    s1.points AS points_1, s2.points AS points_2, s1.counted,
                    (SELECT date FROM dailies WHERE game = number) AS daily,
                    {LAST_ACTION}
             FROM games CROSS JOIN rule_sets ON rule_sets.id = games.rules
             CROSS JOIN seats s1 ON s1.game = number AND s1.seat = 0 CROSS JOIN players p1 ON p1.id = s1.player
             LEFT JOIN seats s2 ON s2.game = number AND s2.seat = 1 LEFT JOIN players p2 ON p2.id = s2.player
             LEFT JOIN bots b1 ON b1.game = number AND b1.seat = 0 LEFT JOIN bots b2 ON b2.game = number AND b2.seat = 1
             WHERE {condition} ORDER BY games.{order} DESC, number DESC LIMIT ? OFFSET ?"
        );
        let limit = filter.limit.map_or(i64::MAX, i64::from);
        self.read(|| self.rows(&sql, (limit, filter.skipped), summary))
    }

    fn games_played(&self, player: PlayerId) -> Result<u32> {
        let count =
            self.read(|| self.value("SELECT count(*) FROM seats WHERE player = ?", [player.0]))?;
        Ok(count.unwrap_or(0))
    }

    /// A game is not known to be unreadable until it is loaded, and is listed like any other.
    fn unreadable_games(&self) -> Result<Vec<GameId>> {
        Ok(Vec::new())
    }

    fn remove_game(&self, id: &GameId) -> Result<bool> {
        self.change(|| {
            let tables = self.execute("DELETE FROM rooms WHERE id = ?", [id.as_str()])?;
            Ok(self.execute("DELETE FROM games WHERE id = ?", [id.as_str()])? + tables > 0)
        })
    }
}

/// The SQL condition for a filter. Only numbers, fixed words and a validated id go into it, so it cannot be injected.
fn condition(filter: Filter) -> String {
    let mut conditions = vec!["true".to_owned()];
    if let Some(id) = filter.id {
        conditions.push(format!("games.id = '{id}'"));
    }
    if let Some(PlayerId(player)) = filter.player {
        conditions.push(format!(
            "number IN (SELECT game FROM seats WHERE player = {player})"
        ));
    }
    if let Some(PlayerId(winner)) = filter.winner {
        let points = Verdict::Won.points();
        conditions.push(format!(
            "number IN (SELECT game FROM seats WHERE player = {winner} AND points = {points})"
        ));
    }
    match filter.finished {
        Some(true) => conditions.push("games.ended NOT NULL".into()),
        Some(false) => conditions.push("games.ended IS NULL".into()),
        None => {}
    }
    if let Some(origin) = filter.origin {
        conditions.push(format!("origin = '{}'", columns::origin_name(origin)));
    }
    conditions.join(" AND ")
}

fn summary(row: &Row) -> Query<Summary> {
    let mut players = Vec::new();
    let mut winner = None;
    for (name, points) in [("name_1", "points_1"), ("name_2", "points_2")] {
        let name = columns::optional_text(row, name)?;
        if row.get::<_, Option<u32>>(points)? == Some(Verdict::Won.points()) {
            winner = name.clone();
        }
        players.extend(name);
    }
    let last_action = columns::last_action(row)?;
    Ok(Summary {
        id: columns::game_id(row)?,
        rules: columns::text(row, "rules")?,
        players,
        level: columns::optional_text(row, "level")?,
        started: columns::time(row, "started")?,
        ended: columns::time(row, "ended")?,
        shots: row.get("shots")?,
        winner,
        on_time: last_action == Some(Action::Timeout),
        called_off: last_action == Some(Action::CallOff),
        assisted: row.get("assisted")?,
        counted: row.get("counted")?,
        daily: columns::optional_text(row, "daily")?,
        origin: columns::origin(row)?,
    })
}
