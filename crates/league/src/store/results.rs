//! Summing the league's finished games, and keeping what reviews have worked out.

use std::collections::BTreeMap;

use battleship_engine::Level;
use battleship_protocol::{
    Analysis, GameId, Glicko, HuntLoss, Player, PlayerId, Results, Rivalry, Score,
};
use battleship_rules::{RuleSet, Seat, Verdict};
use battleship_service::DailyTry;
use battleship_service::store::{DailyTries, Part, Result, ResultStore};
use battleship_table::Action;
use rusqlite::Row;
use rusqlite::types::Value;

use super::columns::{self, LAST_ACTION, seat_number, to_json};
use crate::connection::League;
use crate::error::{Query, invalid_value};

/// How many analyses are cached. Each takes about 50 KB.
const ANALYSES_KEPT: i64 = 100;

impl League {
    /// A number that grows whenever the standings change, whichever program changes them.
    pub fn standings_edition(&self) -> Result<i64> {
        self.read(|| {
            let number = self.value("SELECT number FROM standings_edition", [])?;
            number.ok_or_else(|| invalid_value("the standings have no edition"))
        })
    }

    /// `None` if no game counts under these rules.
    fn results_of_family(&self, family: i64) -> Query<Option<(RuleSet, Vec<Results>)>> {
        let sql = "SELECT sums.*, name, ratings.json AS rating FROM (
                       SELECT player, against, points, count(*) AS games, sum(shots) AS shots,
                              sum(hits) AS hits, min(shots) AS fewest
                       FROM seats INDEXED BY seats_counted WHERE counted AND family = ?1
                       GROUP BY player, against, points
                   ) AS sums JOIN players ON players.id = sums.player
                   LEFT JOIN ratings ON ratings.family = ?1 AND ratings.player = sums.player WHERE NOT erased";
        let results = self.rows(sql, [family], results)?;
        if results.is_empty() {
            return Ok(None);
        }
        let sql = "SELECT json FROM rule_sets WHERE id = ?";
        let rules = self.row(sql, [family], |row| columns::json(row, "json"))?;
        Ok(Some((
            rules.ok_or_else(|| invalid_value("a rule set is missing"))?,
            results,
        )))
    }
}

impl ResultStore for League {
    fn results(&self, only: Option<&RuleSet>) -> Result<Vec<(RuleSet, Vec<Results>)>> {
        self.read(|| {
            let sql = "SELECT min(id) AS family FROM rule_sets GROUP BY identity ORDER BY family";
            let families: Vec<i64> = match only {
                Some(rules) => self.family(rules)?.into_iter().collect(),
                None => self.rows(sql, [], |row| Ok(row.get(0)?))?,
            };
            let results = families
                .into_iter()
                .map(|family| self.results_of_family(family));
            results.filter_map(Query::transpose).collect()
        })
    }

    fn rivalries(&self, of: Option<PlayerId>, limit: u32) -> Result<Vec<Rivalry>> {
        let whose = match of {
            Some(id) => format!("own.player = {}", id.0),
            None => "own.player < other.player".into(),
        };
        let sql = format!(
            "SELECT (SELECT name FROM players WHERE id = own.player) AS name_1,
                    (SELECT name FROM players WHERE id = other.player) AS name_2,
                    sum(own.points = ?1) AS won, sum(own.points = ?2) AS tied, sum(own.points = ?3) AS lost
             FROM seats own CROSS JOIN seats other ON other.game = own.game AND other.seat != own.seat
             WHERE {whose} AND own.counted AND own.against IS NULL AND other.against IS NULL
             GROUP BY own.player, other.player ORDER BY count(*) DESC, name_1, name_2 LIMIT {limit}"
        );
        let points = [Verdict::Won, Verdict::Tied, Verdict::Lost].map(Verdict::points);
        self.read(|| self.rows(&sql, points, rivalry))
    }

    fn results_against_levels(&self, player: PlayerId) -> Result<BTreeMap<Level, Score>> {
        let mut against: BTreeMap<Level, Score> = BTreeMap::new();
        let sql = "SELECT * FROM level_results WHERE player = ? AND games > 0";
        self.read(|| {
            self.rows(sql, [player.0], |row| {
                let score = against.entry(columns::text(row, "against")?).or_default();
                score.add(columns::verdict(row)?, row.get("games")?);
                Ok(())
            })
        })?;
        Ok(against)
    }

    fn rating(&self, player: &Player, rules: &RuleSet) -> Result<Option<Glicko>> {
        self.read(|| self.stored_rating(player, rules))
    }

    fn fewest_shots(&self, player: PlayerId, rules: &RuleSet) -> Result<Option<u32>> {
        let sql = "SELECT min(shots) FROM seats INDEXED BY seats_counted
                   WHERE counted AND family = ? AND player = ? AND against IS NULL AND points = ?";
        self.read(|| self.value(sql, (self.family(rules)?, player.0, Verdict::Won.points())))
    }

    fn parts(
        &self,
        player: PlayerId,
        rules: Option<&RuleSet>,
        skipped: u32,
        limit: u32,
    ) -> Result<Vec<Part>> {
        self.read(|| {
            let (index, condition) = match rules {
                Some(rules) => ("seats_by_player", format!("family = {}", self.family(rules)?.unwrap_or(-1))),
                None => ("seats_by_end", "true".into()),
            };
            let sql = format!(
                "SELECT games.id, seats.seat, rule_sets.name AS rules, identity, level, seats.ended, points, seats.shots,
                        assisted, losses.json, {LAST_ACTION}
                 FROM seats INDEXED BY {index} CROSS JOIN games ON number = seats.game
                 CROSS JOIN rule_sets ON rule_sets.id = games.rules
                 LEFT JOIN losses ON (losses.game, losses.seat, edition) = (number, seats.seat, ?)
                 WHERE seats.player = ? AND seats.ended NOT NULL AND {condition}
                 ORDER BY seats.ended DESC, seats.game DESC LIMIT ? OFFSET ?"
            );
            self.rows(&sql, (Analysis::EDITION, player.0, limit, skipped), part)
        })
    }

    fn daily_tries(&self, which: DailyTries) -> Result<Vec<DailyTry>> {
        let (column, value) = match which {
            DailyTries::Of(player) => ("player", Value::from(player.0)),
            DailyTries::On(date) => ("date", date.to_string().into()),
        };
        let sql = format!(
            "SELECT games.id, name, date, origin, started, games.ended, games.shots, assisted, points IS ? AS sank, grandfathered
             FROM dailies CROSS JOIN games ON number = dailies.game CROSS JOIN seats ON seats.game = number
             CROSS JOIN players ON players.id = dailies.player
             WHERE dailies.{column} = ? ORDER BY started, number"
        );
        self.read(|| self.rows(&sql, (Verdict::Won.points(), &value), daily_try))
    }

    /// A stored analysis that cannot be parsed is treated as missing.
    fn analysis(&self, id: &GameId) -> Result<Option<Analysis>> {
        let sql =
            "SELECT json FROM analyses JOIN games ON number = game WHERE id = ? AND edition = ?";
        let json: Option<String> =
            self.read(|| self.value(sql, (id.as_str(), Analysis::EDITION)))?;
        Ok(json.and_then(|json| serde_json::from_str(&json).ok()))
    }

    fn keep_analysis(&self, id: &GameId, analysis: &Analysis) -> Result<()> {
        self.change(|| {
            let sql = "REPLACE INTO analyses (game, edition, json) SELECT number, ?, ? FROM games WHERE id = ? AND ended NOT NULL";
            self.execute(sql, (Analysis::EDITION, to_json(analysis)?, id.as_str()))?;
            let sql = "DELETE FROM analyses WHERE kept <= (SELECT max(kept) FROM analyses) - ?";
            self.execute(sql, [ANALYSES_KEPT])?;
            Ok(())
        })
    }

    fn keep_loss(&self, id: &GameId, seat: Seat, loss: &HuntLoss) -> Result<()> {
        let sql = "REPLACE INTO losses SELECT number, ?, ?, ? FROM games WHERE id = ?";
        self.change(|| {
            self.execute(
                sql,
                (
                    seat_number(seat),
                    Analysis::EDITION,
                    to_json(loss)?,
                    id.as_str(),
                ),
            )
        })?;
        Ok(())
    }
}

fn results(row: &Row) -> Query<Results> {
    Ok(Results {
        name: columns::text(row, "name")?,
        against: columns::optional_text(row, "against")?,
        verdict: columns::verdict(row)?,
        games: row.get("games")?,
        shots: row.get("shots")?,
        hits: row.get("hits")?,
        fewest: row.get("fewest")?,
        rating: columns::json(row, "rating")?,
    })
}

fn rivalry(row: &Row) -> Query<Rivalry> {
    Ok(Rivalry {
        names: [columns::text(row, "name_1")?, columns::text(row, "name_2")?],
        score: Score {
            won: row.get("won")?,
            tied: row.get("tied")?,
            lost: row.get("lost")?,
        },
    })
}

fn part(row: &Row) -> Query<Part> {
    let points: Option<u32> = row.get("points")?;
    let loss: Option<String> = row.get("json")?;
    Ok(Part {
        game: columns::game_id(row)?,
        seat: columns::seat(row, "seat")?,
        rules: columns::text(row, "rules")?,
        identity: row.get("identity")?,
        level: columns::optional_text(row, "level")?,
        ended: columns::time(row, "ended")?.unwrap_or_default(),
        verdict: points.map(|_| columns::verdict(row)).transpose()?,
        shots: row.get("shots")?,
        was_played_out: matches!(columns::last_action(row)?, Some(Action::Fire(_))),
        assisted: row.get("assisted")?,
        loss: loss.and_then(|json| serde_json::from_str(&json).ok()),
    })
}

fn daily_try(row: &Row) -> Query<DailyTry> {
    Ok(DailyTry {
        id: columns::game_id(row)?,
        date: columns::text(row, "date")?,
        origin: columns::origin(row)?,
        started: columns::time(row, "started")?.unwrap_or_default(),
        ended: columns::time(row, "ended")?,
        assisted: row.get("assisted")?,
        sank: row.get("sank")?,
        shots: row.get("shots")?,
        player: columns::text(row, "name")?,
        grandfathered: row.get("grandfathered")?,
    })
}
