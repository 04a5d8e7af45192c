//! Players whom a browser made, and who have never played. The schema's triggers end a visit when they do, and begin
//! another if all of their games go.

use battleship_protocol::Player;
use battleship_service::settings::Setting;
use battleship_service::store::Result;
use jiff::Timestamp;

use crate::connection::League;

impl League {
    /// Marks a new player as one who may be forgotten.
    pub fn begin_visit(&self, player: &Player, now: Timestamp) -> Result<()> {
        let sql = "UPDATE players SET visiting_since = ?, came_as_visitor = 1 WHERE id = ?";
        self.change(|| self.execute(sql, (now.as_second(), player.id().map(|id| id.0))))?;
        Ok(())
    }

    /// Makes a player one who is never forgotten.
    pub fn end_visit(&self, player: &Player) -> Result<()> {
        let sql = "UPDATE players SET visiting_since = NULL, came_as_visitor = 0 WHERE id = ?";
        self.change(|| self.execute(sql, [player.id().map(|id| id.0)]))?;
        Ok(())
    }

    /// Restarts the time until an unused player is forgotten. Does nothing for a permanent member.
    pub fn prolong_visit(&self, player: &Player, now: Timestamp) -> Result<()> {
        let sql = "UPDATE players SET visiting_since = ? WHERE id = ? AND visiting_since NOT NULL";
        self.change(|| self.execute(sql, (now.as_second(), player.id().map(|id| id.0))))?;
        Ok(())
    }

    /// Removes the visitors who were last here before a time, unless they have a seat or the terminal uses their name.
    /// One who has a recovery link must have been away since `long_before`.
    pub fn forget_visitors(&self, before: Timestamp, long_before: Timestamp) -> Result<()> {
        let sql = "DELETE FROM players WHERE visiting_since < ?
                   AND (visiting_since < ? OR NOT EXISTS (SELECT 1 FROM passes WHERE player = players.id AND reusable))
                   AND NOT EXISTS (SELECT 1 FROM rooms WHERE host = players.id OR guest = players.id)
                   AND name NOT IN (SELECT value FROM settings WHERE key IN (?, ?))";
        let values = (
            before.as_second(),
            long_before.as_second(),
            Setting::Name.key(),
            Setting::SecondName.key(),
        );
        self.change(|| self.execute(sql, values))?;
        Ok(())
    }
}
