//! Finding stored games, and loading them by replay.

use battleship_engine::Level;
use battleship_rules::{RuleSet, Seat, View, excerpt};
use battleship_table::{Action, Entry, Game, GameId, Lessons, Placement, Player, Start};
use rusqlite::Row;

use super::columns;
use super::error::{LeagueError, QueryError, nonsense};
use super::store::League;

impl League {
    /// The id of the one game whose id is, or starts with, the text.
    pub fn find_game(&self, text: &str) -> Result<GameId, LeagueError> {
        let missing = || LeagueError::NoSuchGame(excerpt(text, 64));
        let start = GameId::parse(text.trim()).ok_or_else(missing)?;
        // A tilde sorts after every character of an id.
        let sql = "SELECT id FROM games WHERE id >= ?1 AND id < ?1 || '~' ORDER BY id LIMIT 2";
        let ids = self.attempt(|| self.rows(sql, [start.as_str()], columns::game_id))?;
        match &ids[..] {
            [] => Err(missing()),
            [first, _] if *first != start => Err(LeagueError::Ambiguous(start.to_string())),
            [first, ..] => Ok(first.clone()),
        }
    }

    pub fn game(&self, id: &GameId) -> Result<Game, LeagueError> {
        let game = self.attempt(|| self.load_game(id))?;
        game.ok_or_else(|| LeagueError::NoSuchGame(id.to_string()))
    }

    /// The games that the computer wants to study, oldest first, as their player saw each.
    pub fn history(&self, lessons: &Lessons) -> Result<Vec<View>, LeagueError> {
        self.attempt(|| {
            let sql = "SELECT id, seat FROM seats JOIN games ON number = game
                       WHERE player = ? AND family = ? AND seats.ended NOT NULL
                       ORDER BY seats.ended DESC, game DESC LIMIT ?";
            let player = self.id_of(&lessons.player)?.map(|id| id.0);
            let values = (player, self.family(&lessons.rules)?, lessons.games as i64);
            let mut views = self.rows(sql, values, |row| {
                let game = self.game(&columns::game_id(row)?)?;
                game.view(columns::seat(row, "seat")?).map_err(nonsense)
            })?;
            views.reverse();
            Ok(views)
        })
    }

    pub(super) fn load_game(&self, id: &GameId) -> Result<Option<Game>, QueryError> {
        let sql =
            "SELECT * FROM games JOIN rule_sets ON rule_sets.id = games.rules LEFT JOIN dailies ON game = number
             WHERE games.id = ?";
        self.row(sql, [id.as_str()], |row| self.replay(id, row))
    }

    fn replay(&self, id: &GameId, row: &Row) -> Result<Game, QueryError> {
        let number: i64 = row.get("number")?;
        let rules: RuleSet = columns::json(row, "json")?;
        let mut game = Game::new(id.clone(), &rules, columns::origin(row)?)
            .with_daily(columns::optional_text(row, "date")?);

        let level: Level = columns::optional_text(row, "level")?.unwrap_or_default();
        let sql = "SELECT id, players.name, bots.name AS bot FROM seats JOIN players ON id = player
                   LEFT JOIN bots USING (game, seat) WHERE game = ? ORDER BY seat";
        let players = self.rows(sql, [number], |row| {
            match columns::optional_text(row, "bot")? {
                Some(name) => Ok(Player::bot(name)),
                None => columns::player(row, level),
            }
        })?;
        for (seat, player) in Seat::BOTH.into_iter().zip(players) {
            game.add_player(seat, player).map_err(nonsense)?;
        }
        for (seat, column) in [(Seat::First, "fleet_1"), (Seat::Second, "fleet_2")] {
            if let Some(placements) = columns::json::<Option<Vec<Placement>>>(row, column)? {
                let fleet = Placement::fleet(&rules, &placements).map_err(nonsense)?;
                game.add_grid(seat, fleet).map_err(nonsense)?;
            }
        }

        let sql = "SELECT max(counted) FROM seats WHERE game = ?";
        if self.value(sql, [number])? == Some(true) {
            game.keep_counted();
        }

        let start = Start {
            time: columns::time(row, "started")?.unwrap_or_default(),
            first: columns::seat(row, "first")?,
            seed: row.get::<_, i64>("seed")?.cast_unsigned(),
            seeded: row.get("seeded")?,
        };
        let sql = "SELECT seat, action FROM entries WHERE game = ? ORDER BY sequence";
        let log = self.rows(sql, [number], entry)?;
        game.replay(start, &log, columns::time(row, "ended")?)
            .map_err(nonsense)
    }
}

fn entry(row: &Row) -> Result<Entry, QueryError> {
    let action: String = row.get("action")?;
    Ok(Entry {
        seat: columns::seat(row, "seat")?,
        action: Action::parse(&action).ok_or_else(|| nonsense("an unknown action"))?,
    })
}
