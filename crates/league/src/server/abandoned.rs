//! Clearing away a server's games that were begun, and that nobody came back to.

use battleship_protocol::GameId;
use battleship_service::store::Result;
use jiff::Timestamp;

use crate::connection::League;
use crate::store::columns;

/// A first try at a daily hunt stays once a later one is finished, which would otherwise become the one that counts.
const IS_ABANDONED: &str =
    "stage = 'playing' AND touched < ?1 AND (SELECT time FROM upgrade) < ?1 AND NOT EXISTS (
    SELECT 1 FROM games JOIN dailies first ON first.game = games.number
    JOIN dailies later USING (player, date) JOIN games finished ON finished.number = later.game
    WHERE games.id = rooms.id AND finished.ended NOT NULL
)";

impl League {
    /// Notes that somebody has opened a game that is under way.
    pub fn touch_game(&self, id: &GameId, now: Timestamp) -> Result<()> {
        let sql =
            "UPDATE rooms SET touched = ?1 WHERE id = ?2 AND stage = 'playing' AND touched < ?1";
        self.change(|| self.execute(sql, (now.as_second(), id.as_str())))?;
        Ok(())
    }

    /// Some of the games under way that nobody has opened since before a time.
    pub fn abandoned_games(&self, before: Timestamp) -> Result<Vec<GameId>> {
        let sql = format!("SELECT id FROM rooms WHERE {IS_ABANDONED} LIMIT 500");
        self.read(|| self.rows(&sql, [before.as_second()], columns::game_id))
    }

    /// Removes the house rules that no game has any more.
    pub fn forget_unused_rules(&self) -> Result<()> {
        let sql = "DELETE FROM rule_sets WHERE NOT EXISTS (SELECT 1 FROM games WHERE rules = rule_sets.id)
                                           AND NOT EXISTS (SELECT 1 FROM seats WHERE family = rule_sets.id)";
        self.change(|| self.execute(sql, []))?;
        Ok(())
    }
}
