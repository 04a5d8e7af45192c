//! Writing games.

use battleship_engine::Level;
use battleship_protocol::{GameError, Player};
use battleship_rules::{RuleSet, Seat, Verdict};
use battleship_table::{Game, Placement};
use jiff::Timestamp;
use rusqlite::params;

use super::columns::{origin_name, seat_number, to_json};
use crate::connection::League;
use crate::error::{LeagueError, Query};

impl League {
    pub(crate) fn insert_game(&self, game: &Game) -> Query<()> {
        let start = game
            .start()
            .ok_or(LeagueError::Game(GameError::NotStarted))?;
        let fleet = |seat| match game.side(seat).grid() {
            Some(grid) => to_json(&Placement::list(grid)).map(Some),
            None => Ok(None),
        };
        let number = self.insert(
                "INSERT INTO games (id, rules, origin, level, seed, seeded, first, fleet_1, fleet_2, started)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                params![
                    game.id().as_str(),
                    self.add_rule_set(game.rules())?,
                    origin_name(game.origin()),
                    game.level().map(Level::name),
                    start.seed.cast_signed(),
                    start.seeded,
                    seat_number(start.first),
                    fleet(Seat::First)?,
                    fleet(Seat::Second)?,
                    start.time.as_second(),
                ],
            )?;
        for (seat, player) in game.seats().zip(game.players()) {
            let computer = Player::computer(Level::default());
            let member = if player.is_bot() { &computer } else { player };
            if player.is_bot() {
                self.execute(
                    "INSERT INTO bots VALUES (?, ?, ?)",
                    (number, seat_number(seat), player.name().as_str()),
                )?;
            }
            let against = game.player(seat.other()).and_then(Player::level);
            self.execute(
                "INSERT INTO seats (game, seat, player, family, against) VALUES (?, ?, ?, ?, ?)",
                params![
                    number,
                    seat_number(seat),
                    self.enrol(member)?.0,
                    self.family(game.rules())?,
                    against.map(Level::name),
                ],
            )?;
        }
        if let Some(date) = game.daily() {
            let sql = "INSERT INTO dailies (game, player, date) SELECT game, player, ? FROM seats WHERE game = ?";
            self.execute(sql, (date.to_string(), number))?;
        }
        self.append(game, 0)
    }

    /// Saves the entries of a game after its first `saved`, unless someone else has added to it since.
    pub(crate) fn append(&self, game: &Game, saved: usize) -> Query<()> {
        let number: Option<i64> = self.value(
            "SELECT number FROM games WHERE id = ? AND entries = ?",
            (game.id().as_str(), saved as i64),
        )?;
        let number = number.ok_or_else(|| LeagueError::Stale(game.id().clone()))?;
        self.execute(
            "UPDATE games SET entries = ?, shots = ?, assisted = ? WHERE number = ?",
            params![
                game.log().len() as i64,
                game.shots() as i64,
                game.is_assisted(),
                number
            ],
        )?;
        for (sequence, entry) in game.log().iter().enumerate().skip(saved) {
            self.execute(
                "INSERT INTO entries VALUES (?, ?, ?, ?)",
                params![
                    number,
                    sequence as i64,
                    seat_number(entry.seat),
                    entry.action.to_string()
                ],
            )?;
        }
        self.add_result(number, game)
    }

    /// Keeps what the standings are summed from, once the game has ended.
    fn add_result(&self, number: i64, game: &Game) -> Query<()> {
        let Some(outcome) = game.outcome() else {
            return Ok(());
        };
        let ended = game.ended().map(Timestamp::as_second);
        self.execute(
            "UPDATE games SET ended = ? WHERE number = ?",
            (ended, number),
        )?;
        for seat in game.seats() {
            let chart = game.chart(seat).map_err(LeagueError::Game)?;
            self.execute(
                "UPDATE seats SET ended = ?, points = ?, shots = ?, hits = ?, counted = ? WHERE game = ? AND seat = ?",
                params![
                    ended,
                    outcome.verdict(seat).map(Verdict::points),
                    chart.shots().len() as i64,
                    chart.hits().len() as i64,
                    game.is_counted(),
                    number,
                    seat_number(seat),
                ],
            )?;
        }
        Ok(())
    }

    /// Gives the rule set's id, whether or not it is new.
    fn add_rule_set(&self, rules: &RuleSet) -> Query<i64> {
        let json = to_json(rules)?;
        match self.value("SELECT id FROM rule_sets WHERE json = ?", [&json])? {
            Some(id) => Ok(id),
            None => self.insert(
                "INSERT INTO rule_sets (name, json, identity) VALUES (?, ?, ?)",
                (rules.name().as_str(), &json, rules.identity()),
            ),
        }
    }

    /// The id that stands for every stored rule set that is the same as this one.
    pub(crate) fn family(&self, rules: &RuleSet) -> Query<Option<i64>> {
        self.value(
            "SELECT min(id) FROM rule_sets WHERE identity = ?",
            [rules.identity()],
        )
    }
}
