//! Several people at one browser. Its cookie stands for one of them at a time, and can go back to the others.

use battleship_protocol::{Player, PlayerId};
use battleship_service::store::Result;

use super::credentials::Secret;
use crate::connection::League;

/// As many as one device can hold.
const MOST_INHERITED: u32 = 12;

impl League {
    /// The players that a cookie has stood for, apart from the one that it stands for now.
    pub fn sharers(&self, cookie: &Secret) -> Result<Vec<Player>> {
        let sql = "SELECT sharers.player FROM sharers JOIN passes ON hash = pass
                   WHERE pass = ? AND sharers.player != passes.player ORDER BY sharers.player";
        self.read(|| {
            self.rows(sql, [cookie.hash()], |row| {
                self.player_by_id(PlayerId(row.get(0)?))
            })
        })
    }

    /// Has a cookie stand for another player.
    pub fn hand_cookie_to(&self, cookie: &Secret, player: &Player) -> Result<()> {
        self.change(|| {
            let sql =
                "INSERT OR IGNORE INTO sharers SELECT hash, player FROM passes WHERE hash = ?";
            self.execute(sql, [cookie.hash()])?;
            let sql = "UPDATE passes SET player = ? WHERE hash = ?";
            self.execute(sql, (self.enrol(player)?.0, cookie.hash()))?;
            Ok(())
        })
    }

    /// Lets a new cookie go back to the players of the one that it replaces.
    pub fn inherit_sharers(&self, cookie: &Secret, former: &Secret) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO sharers
                   SELECT ?1, player FROM sharers WHERE pass = ?2 UNION SELECT ?1, player FROM passes WHERE hash = ?2
                   ORDER BY player DESC LIMIT ?3";
        self.change(|| self.execute(sql, (cookie.hash(), former.hash(), MOST_INHERITED)))?;
        Ok(())
    }

    /// A cookie can no longer go back to a player.
    pub fn remove_sharer(&self, cookie: &Secret, player: &Player) -> Result<()> {
        let sql = "DELETE FROM sharers WHERE pass = ? AND player = ?";
        self.change(|| self.execute(sql, (cookie.hash(), player.id().map(|id| id.0))))?;
        Ok(())
    }
}
