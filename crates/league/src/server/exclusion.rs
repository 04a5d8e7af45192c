//! Signing a player's devices out, banning them, and erasing them.

use battleship_protocol::{GameError, Player};
use battleship_service::Session;
use battleship_service::store::{Result, Tables};
use battleship_table::Table;

use super::credentials::Secret;
use crate::connection::League;
use crate::error::LeagueError;

fn id_of(player: &Player) -> Result<i64> {
    let id = player.id().filter(|_| player.is_human());
    Ok(id.ok_or(LeagueError::Game(GameError::NotHuman))?.0)
}

impl League {
    /// Revokes all of a player's cookies and links but one. A device that others share goes on as one of them.
    pub fn sign_out(&self, player: &Player, except: Option<&Secret>) -> Result<()> {
        let (id, kept) = (id_of(player)?, except.map(Secret::hash));
        self.change(|| {
            let mut revoked = 0;
            for sql in [
                "DELETE FROM sharers WHERE player = ?1 AND pass IS NOT ?2",
                "UPDATE passes SET player = (SELECT min(player) FROM sharers WHERE pass = hash)
                 WHERE player = ?1 AND hash IS NOT ?2 AND EXISTS (SELECT 1 FROM sharers WHERE pass = hash)",
                "DELETE FROM passes WHERE player = ?1 AND hash IS NOT ?2",
            ] {
                revoked += self.execute(sql, (id, &kept))?;
            }
            if revoked > 0 || kept.is_none() {
                self.execute("REPLACE INTO sign_outs (player) VALUES (?)", [id])?;
            }
            Ok(())
        })
    }

    /// The players who were signed out after sign-out `number`, in order, each with the number of their own.
    pub fn sign_outs_since(&self, number: i64) -> Result<Vec<(i64, Player)>> {
        self.players_since("sign_outs", number)
    }

    /// Signs out every device that could be the player, under any of its names, and calls off their invitations, by
    /// which they could come back. They are never forgotten, so nobody else can take their name.
    pub fn ban(&self, session: &Session, player: &Player) -> battleship_service::Result<()> {
        let id = id_of(player)?;
        self.atomically(|| {
            session.abandon_tables(player, Tables::Unstarted)?;
            self.change(|| {
                let devices = "SELECT hash FROM passes WHERE player = ?1 UNION SELECT pass FROM sharers WHERE player = ?1";
                let names = format!(
                    "SELECT player FROM passes WHERE hash IN ({devices}) UNION SELECT player FROM sharers WHERE pass IN ({devices})"
                );
                self.execute(&format!("REPLACE INTO sign_outs (player) {names}"), [id])?;
                self.execute(&format!("DELETE FROM passes WHERE hash IN ({devices})"), [id])
            })?;
            Ok(self.shut_out(player)?)
        })
    }

    fn shut_out(&self, player: &Player) -> Result<()> {
        self.sign_out(player, None)?;
        self.end_visit(player)?;
        self.set_banned(player, true)
    }

    pub fn unban(&self, player: &Player) -> Result<()> {
        self.set_banned(player, false)
    }

    fn set_banned(&self, player: &Player, is_banned: bool) -> Result<()> {
        let values = (is_banned, id_of(player)?);
        self.change(|| {
            self.execute(
                "UPDATE players SET banned = ? OR erased WHERE id = ?",
                values,
            )
        })?;
        Ok(())
    }

    /// Leaves nothing of a player but their side of the games that they played against other people. Gives the tables
    /// that they were at.
    pub fn erase(
        &self,
        session: &mut Session,
        player: &Player,
    ) -> battleship_service::Result<Vec<Table>> {
        let id = id_of(player)?;
        self.atomically(|| {
            self.shut_out(player)?;
            let nameless = session.make_anonymous(player)?;
            let left = session.abandon_tables(&nameless, Tables::Unfinished)?;
            self.forget_name(player)?;
            self.change(|| {
                let alone = "SELECT id FROM games JOIN seats own ON own.game = number WHERE own.player = ?1 AND (
                                 level NOT NULL OR NOT EXISTS (SELECT 1 FROM seats WHERE game = number AND player != ?1)
                                 OR EXISTS (SELECT 1 FROM bots WHERE game = number)
                             )";
                for sql in [
                    &format!("DELETE FROM rooms WHERE id IN ({alone})"),
                    &format!("DELETE FROM games WHERE id IN ({alone})"),
                    "DELETE FROM lost_seats WHERE player = ?",
                    "DELETE FROM ratings WHERE player = ?",
                    "DELETE FROM subscriptions WHERE player = ?",
                    "UPDATE players SET erased = 1, labels = NULL, language = NULL WHERE id = ?",
                ] {
                    self.execute(sql, [id])?;
                }
                Ok(())
            })?;
            // The row stays for now even if it has no games, so that a server can see that it was signed out.
            let sql = "UPDATE players SET visiting_since = unixepoch()
                       WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM seats WHERE player = ?1)";
            self.change(|| self.execute(sql, [id]))?;
            Ok(left)
        })
    }

    /// Some notices and settings hold a name, and not a player.
    fn forget_name(&self, player: &Player) -> Result<()> {
        self.change(|| {
            for sql in [
                "DELETE FROM partings WHERE json ->> 'who' = ?",
                "DELETE FROM lost_seats WHERE json ->> 'opponent' = ?",
                "DELETE FROM settings WHERE value = ? AND key IN ('name', 'second name')",
                "UPDATE rooms SET state = json_set(state, '$.parting', NULL)
                 WHERE instr(state, '\"who\"') AND state ->> '$.parting.who' = ?",
            ] {
                self.execute(sql, [player.name().as_str()])?;
            }
            Ok(())
        })
    }
}
