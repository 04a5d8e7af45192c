//! The league records games: saving them, and loading them by replay.

use battleship_engine::Level;
use battleship_rules::{Grid, RuleSet, Seat, excerpt};
use jiff::Timestamp;
use rusqlite::{OptionalExtension, Row, params};

use super::players::player_from;
use super::store::{Fault, nonsense};
use super::{
    Action, Berth, Entry, Game, GameError, GameId, League, LeagueError, Origin, Player, berths,
    grid_of,
};

const ORIGINS: [(Origin, &str); 3] = [
    (Origin::Terminal, "terminal"),
    (Origin::Browser, "browser"),
    (Origin::Record, "record"),
];

pub(super) fn origin_name(origin: Origin) -> &'static str {
    ORIGINS[origin as usize].1
}

pub(super) fn origin_from(row: &Row) -> Result<Origin, Fault> {
    let name: String = row.get("origin")?;
    ORIGINS
        .iter()
        .find(|origin| origin.1 == name)
        .map(|origin| origin.0)
        .ok_or_else(|| nonsense("a game has no origin"))
}

pub(super) fn level_from(row: &Row, column: &str) -> Result<Option<Level>, Fault> {
    row.get::<_, Option<String>>(column)?
        .map(|level| level.parse().map_err(nonsense))
        .transpose()
}

pub(super) fn time_from(row: &Row, column: &str) -> Result<Option<Timestamp>, Fault> {
    row.get::<_, Option<i64>>(column)?
        .map(|second| Timestamp::from_second(second).map_err(nonsense))
        .transpose()
}

fn seat_from(row: &Row, column: &str) -> Result<Seat, Fault> {
    Ok(if row.get(column)? {
        Seat::Second
    } else {
        Seat::First
    })
}

impl League {
    /// Records a game that has started, enrolling any of its players who are new.
    pub fn add_game(&self, game: &Game) -> Result<(), LeagueError> {
        let started = game.started.ok_or(GameError::NotStarted)?;
        self.write(|| {
            let rules = game.rules();
            let json = serde_json::to_string(rules).map_err(nonsense)?;
            let sql = "INSERT INTO rule_sets (name, json, identity) VALUES (?, ?, ?) ON CONFLICT DO NOTHING";
            self.db.prepare_cached(sql)?.execute((rules.name().as_str(), &json, rules.identity()))?;
            let fleet = |seat| game.grids[seat].as_ref().map(|grid| serde_json::to_string(&berths(grid))).transpose();
            let sql = "INSERT INTO games (id, rules, origin, level, seed, seeded, first, fleet_1, fleet_2, started)
                       VALUES (?, (SELECT id FROM rule_sets WHERE json = ?), ?, ?, ?, ?, ?, ?, ?, ?)";
            let number = self.db.prepare_cached(sql)?.insert(params![
                game.id.0,
                json,
                origin_name(game.origin),
                game.level().map(Level::name),
                game.seed.cast_signed(),
                game.seeded,
                game.first as u8,
                fleet(Seat::First).map_err(nonsense)?,
                fleet(Seat::Second).map_err(nonsense)?,
                started.as_second(),
            ])?;
            for (seat, player) in Seat::BOTH.into_iter().zip(game.players()) {
                let against = game.player(seat.other()).and_then(Player::level).map(Level::name);
                let values = (number, seat as u8, self.enrol(player)?.0, self.family(rules)?, against);
                let sql = "INSERT INTO seats (game, seat, player, family, against) VALUES (?, ?, ?, ?, ?)";
                self.db.prepare_cached(sql)?.execute(values)?;
            }
            self.append(game, 0)
        })
    }

    /// Saves the entries of a game after its first `saved`, unless someone else has added to it since.
    pub fn extend_game(&self, game: &Game, saved: usize) -> Result<(), LeagueError> {
        self.write(|| self.append(game, saved))
    }

    fn append(&self, game: &Game, saved: usize) -> Result<(), Fault> {
        let torpedoes = |seat| game.rounds_of(seat).flat_map(|round| round.torpedoes());
        let sql = "UPDATE games SET entries = ?, shots = ?, assisted = ? WHERE id = ? AND entries = ? RETURNING number";
        let shots = Seat::BOTH.into_iter().flat_map(torpedoes).count();
        let values = (
            game.log().len() as i64,
            shots as i64,
            game.is_assisted(),
            &game.id.0,
            saved as i64,
        );
        let number: Option<i64> = self
            .db
            .prepare_cached(sql)?
            .query_row(values, |row| row.get(0))
            .optional()?;
        let number = number.ok_or_else(|| LeagueError::Stale(game.id.clone()))?;
        for (sequence, entry) in (0i64..).zip(game.log()).skip(saved) {
            let values = (number, sequence, entry.seat as u8, entry.action.to_string());
            self.db
                .prepare_cached("INSERT INTO entries VALUES (?, ?, ?, ?)")?
                .execute(values)?;
        }
        let (Some(outcome), Some(ended)) = (game.outcome(), game.ended.map(Timestamp::as_second))
        else {
            return Ok(());
        };
        self.db
            .prepare_cached("UPDATE games SET ended = ? WHERE number = ?")?
            .execute((ended, number))?;
        for seat in Seat::BOTH {
            let sql = "UPDATE seats SET ended = ?, points = ?, shots = ?, hits = ?, counted = ? WHERE game = ? AND seat = ?";
            self.db.prepare_cached(sql)?.execute(params![
                ended,
                outcome.verdict(seat).points(),
                torpedoes(seat).count() as i64,
                torpedoes(seat)
                    .filter(|torpedo| torpedo.answer().is_hit())
                    .count() as i64,
                game.is_counted(),
                number,
                seat as u8,
            ])?;
        }
        Ok(())
    }

    pub fn remove_game(&self, id: &GameId) -> Result<(), LeagueError> {
        self.write(|| {
            self.db.execute("DELETE FROM rooms WHERE id = ?", [&id.0])?;
            match self.db.execute("DELETE FROM games WHERE id = ?", [&id.0])? {
                0 => Err(LeagueError::NoSuchGame(id.to_string()).into()),
                _ => Ok(()),
            }
        })
    }

    /// The id of the one game whose id is, or starts with, the text.
    pub fn find_game(&self, text: &str) -> Result<GameId, LeagueError> {
        let missing = || LeagueError::NoSuchGame(excerpt(text, 64));
        let start = GameId::parse(text.trim()).ok_or_else(missing)?.0;
        let sql = "SELECT id FROM games WHERE id >= ?1 AND id < ?1 || '~' ORDER BY id LIMIT 2";
        let ids: Vec<String> = self.attempt(|| {
            self.db
                .prepare(sql)?
                .query_and_then([&start], |r| Ok(r.get(0)?))?
                .collect()
        })?;
        match &ids[..] {
            [] => Err(missing()),
            [first, _] if *first != start => Err(LeagueError::Ambiguous(start)),
            [first, ..] => Ok(GameId(first.clone())),
        }
    }

    pub fn game(&self, id: &GameId) -> Result<Game, LeagueError> {
        self.attempt(|| {
            let sql = "SELECT * FROM games JOIN rule_sets ON rule_sets.id = games.rules WHERE games.id = ?";
            let game = self.db.prepare_cached(sql)?.query_and_then([&id.0], |row| self.replay(id, row))?.next();
            game.unwrap_or_else(|| Err(LeagueError::NoSuchGame(id.to_string()).into()))
        })
    }

    fn replay(&self, id: &GameId, row: &Row) -> Result<Game, Fault> {
        let number: i64 = row.get("number")?;
        let rules: RuleSet =
            serde_json::from_str(&row.get::<_, String>("json")?).map_err(nonsense)?;
        let seed = row.get::<_, i64>("seed")?.cast_unsigned();
        let mut game = Game::new(
            id.clone(),
            &rules,
            origin_from(row)?,
            seed,
            row.get("seeded")?,
        );

        let level = level_from(row, "level")?;
        let sql =
            "SELECT id, name FROM seats JOIN players ON id = player WHERE game = ? ORDER BY seat";
        for player in self
            .db
            .prepare_cached(sql)?
            .query_and_then([number], |row| player_from(row, level))?
        {
            game.add_player(player?).map_err(nonsense)?;
        }
        for (seat, column) in Seat::BOTH.into_iter().zip(["fleet_1", "fleet_2"]) {
            if let Some(json) = row.get::<_, Option<String>>(column)? {
                game.add_grid(seat, fleet_from(&rules, &json)?)
                    .map_err(nonsense)?;
            }
        }
        let started = time_from(row, "started")?.unwrap_or_default();
        game.start(seat_from(row, "first")?, started)
            .map_err(nonsense)?;

        let ended = time_from(row, "ended")?.unwrap_or(started);
        let mut entries = self
            .db
            .prepare_cached("SELECT seat, action FROM entries WHERE game = ? ORDER BY sequence")?;
        let mut entries = entries.query([number])?;
        while let Some(entry) = entries.next()? {
            let action = Action::parse(&entry.get::<_, String>("action")?)
                .ok_or_else(|| nonsense("an unknown action"))?;
            game.act(
                Entry {
                    seat: seat_from(entry, "seat")?,
                    action,
                },
                ended,
            )
            .map_err(nonsense)?;
        }
        Ok(game)
    }

    /// Up to `count` of a player's latest finished games under the same rules, oldest first, each with their seat.
    pub fn history(
        &self,
        player: &Player,
        rules: &RuleSet,
        count: usize,
    ) -> Result<Vec<(Game, Seat)>, LeagueError> {
        self.attempt(|| {
            let id = player
                .id
                .map_or_else(|| self.id_of(&player.name), |id| Ok(Some(id)))?
                .map(|id| id.0);
            let sql = "SELECT id, seat FROM seats JOIN games ON number = game
                       WHERE player = ? AND family = ? AND seats.ended NOT NULL
                       ORDER BY seats.ended DESC, game DESC LIMIT ?";
            let load =
                |row: &Row| Ok((self.game(&GameId(row.get("id")?))?, seat_from(row, "seat")?));
            let mut statement = self.db.prepare_cached(sql)?;
            let games = statement.query_and_then((id, self.family(rules)?, count as i64), load)?;
            let mut games = games.collect::<Result<Vec<_>, Fault>>()?;
            games.reverse();
            Ok(games)
        })
    }

    /// The id that stands for every stored rule set that is the same as this one.
    pub(super) fn family(&self, rules: &RuleSet) -> Result<Option<i64>, Fault> {
        let mut statement = self
            .db
            .prepare_cached("SELECT min(id) FROM rule_sets WHERE identity = ?")?;
        Ok(statement.query_row([rules.identity()], |row| row.get(0))?)
    }
}

fn fleet_from(rules: &RuleSet, json: &str) -> Result<Grid, Fault> {
    grid_of(
        rules,
        &serde_json::from_str::<Vec<Berth>>(json).map_err(nonsense)?,
    )
    .map_err(nonsense)
}
