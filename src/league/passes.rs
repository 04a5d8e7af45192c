//! What lets a browser be a player: its cookie, or a one-time link. Only their hashes are stored.

use jiff::Timestamp;
use rusqlite::OptionalExtension;
use sha2::{Digest, Sha256};

use super::{GameError, League, LeagueError, Player, PlayerId};

/// How long a one-time link lasts.
pub const LINK_HOURS: i64 = 24;

/// The unguessable text of a cookie or a link.
#[derive(Clone)]
pub struct Secret(pub String);

impl Secret {
    pub fn new() -> Result<Self, getrandom::Error> {
        Ok(Self(format!(
            "{:016x}{:016x}",
            getrandom::u64()?,
            getrandom::u64()?
        )))
    }

    fn hash(&self) -> Vec<u8> {
        Sha256::digest(&self.0).to_vec()
    }
}

impl League {
    /// Lets the browser with this cookie be the player, for good.
    pub fn add_cookie(&self, cookie: &Secret, player: &Player) -> Result<(), LeagueError> {
        self.add_pass(cookie, player, None)
    }

    pub fn add_link(
        &self,
        link: &Secret,
        player: &Player,
        now: Timestamp,
    ) -> Result<(), LeagueError> {
        self.write(|| {
            Ok(self
                .db
                .execute("DELETE FROM passes WHERE expires < ?", [now.as_second()])?)
        })?;
        self.add_pass(link, player, Some(now.as_second() + LINK_HOURS * 3600))
    }

    fn add_pass(
        &self,
        secret: &Secret,
        player: &Player,
        expires: Option<i64>,
    ) -> Result<(), LeagueError> {
        if !player.is_human() {
            return Err(GameError::NotHuman.into());
        }
        let sql = "INSERT INTO passes VALUES (?, ?, ?)";
        self.write(|| {
            Ok(self
                .db
                .execute(sql, (secret.hash(), self.enrol(player)?.0, expires))
                .map(drop)?)
        })
    }

    pub fn cookie_holder(&self, cookie: &Secret) -> Result<Option<Player>, LeagueError> {
        self.holder(
            "SELECT player FROM passes WHERE hash = ?1 AND expires IS ?2",
            cookie,
            None,
        )
    }

    /// Whom a link is for, without using it up.
    pub fn link_holder(
        &self,
        link: &Secret,
        now: Timestamp,
    ) -> Result<Option<Player>, LeagueError> {
        self.holder(
            "SELECT player FROM passes WHERE hash = ?1 AND expires > ?2",
            link,
            Some(now),
        )
    }

    pub fn use_link(&self, link: &Secret, now: Timestamp) -> Result<Option<Player>, LeagueError> {
        self.holder(
            "DELETE FROM passes WHERE hash = ?1 AND expires > ?2 RETURNING player",
            link,
            Some(now),
        )
    }

    fn holder(
        &self,
        sql: &str,
        secret: &Secret,
        now: Option<Timestamp>,
    ) -> Result<Option<Player>, LeagueError> {
        self.attempt(|| {
            let values = (secret.hash(), now.map(Timestamp::as_second));
            let id = self
                .db
                .prepare_cached(sql)?
                .query_row(values, |row| row.get(0))
                .optional()?;
            id.map(|id| self.player_by_id(PlayerId(id))).transpose()
        })
    }
}
