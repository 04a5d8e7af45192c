//! What lets a browser be a player: its cookie, a one-time link or a recovery link. Only their hashes are stored.

use battleship_protocol::{GameError, Player, PlayerId};
use battleship_service::store::Result;
use jiff::{SignedDuration, Timestamp};
use rusqlite::Params;
use sha2::{Digest, Sha256};

use crate::connection::League;
use crate::error::LeagueError;

/// How long a one-time link lasts.
pub const LINK_HOURS: i64 = 24;
/// Making a link revokes the player's earlier links, apart from this many of the latest.
const EARLIER_LINKS_KEPT: u32 = 9;
/// Signing a device in signs the player's earlier ones out, apart from this many of the latest.
const EARLIER_COOKIES_KEPT: u32 = 29;

/// The unguessable text of a cookie or a link.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Secret(pub String);

impl Secret {
    pub fn new() -> std::result::Result<Self, getrandom::Error> {
        Ok(Self(format!(
            "{:016x}{:016x}",
            getrandom::u64()?,
            getrandom::u64()?
        )))
    }

    /// A secret that is always the same for one key, and does not reveal the key.
    pub fn derived_from(key: &[u8]) -> Self {
        let digest = Sha256::digest(key);
        Self(
            digest[..16]
                .iter()
                .map(|byte| format!("{byte:02x}"))
                .collect(),
        )
    }

    pub(crate) fn hash(&self) -> Vec<u8> {
        Sha256::digest(&self.0).to_vec()
    }
}

impl League {
    /// Lets the browser with this cookie be the player, until it is signed out.
    pub fn add_cookie(&self, cookie: &Secret, player: &Player) -> Result<()> {
        let sql = "DELETE FROM passes WHERE hash IN (
                       SELECT hash FROM passes WHERE player = ? AND expires IS NULL ORDER BY issued DESC LIMIT -1 OFFSET ?
                   )";
        self.change(|| self.execute(sql, (player.id().map(|id| id.0), EARLIER_COOKIES_KEPT)))?;
        self.add_pass(cookie, player, None)
    }

    pub fn add_link(&self, link: &Secret, player: &Player, now: Timestamp) -> Result<()> {
        let sql = "DELETE FROM passes WHERE expires < ? OR hash IN (
                       SELECT hash FROM passes WHERE player = ? AND expires NOT NULL AND NOT reusable
                       ORDER BY expires DESC LIMIT -1 OFFSET ?
                   )";
        let values = (
            now.as_second(),
            player.id().map(|id| id.0),
            EARLIER_LINKS_KEPT,
        );
        self.change(|| self.execute(sql, values))?;
        self.add_pass(
            link,
            player,
            Some(now + SignedDuration::from_hours(LINK_HOURS)),
        )
    }

    /// The link works any number of times, until the player makes another.
    pub fn add_recovery_link(&self, link: &Secret, player: &Player) -> Result<()> {
        self.atomically(|| {
            let sql = "DELETE FROM passes WHERE player = ? AND reusable";
            self.change(|| self.execute(sql, [player.id().map(|id| id.0)]))?;
            self.add_pass(link, player, Some(Timestamp::MAX))?;
            self.change(|| {
                self.execute(
                    "UPDATE passes SET reusable = 1 WHERE hash = ?",
                    [link.hash()],
                )
            })?;
            Ok(())
        })
    }

    pub fn cookie_holder(&self, cookie: &Secret) -> Result<Option<Player>> {
        let sql = "SELECT player FROM passes WHERE hash = ? AND expires IS NULL";
        self.pass_holder(sql, [cookie.hash()])
    }

    /// Whom a link is for, without using it up.
    pub fn link_holder(&self, link: &Secret, now: Timestamp) -> Result<Option<Player>> {
        let sql = "SELECT player FROM passes WHERE hash = ? AND expires > ?";
        self.pass_holder(sql, (link.hash(), now.as_second()))
    }

    pub fn use_link(&self, link: &Secret, now: Timestamp) -> Result<Option<Player>> {
        let holder = self.link_holder(link, now)?;
        let sql = "DELETE FROM passes WHERE hash = ? AND expires NOT NULL AND NOT reusable";
        self.change(|| self.execute(sql, [link.hash()]))?;
        Ok(holder)
    }

    fn add_pass(&self, secret: &Secret, player: &Player, expires: Option<Timestamp>) -> Result<()> {
        if !player.is_human() {
            return Err(LeagueError::Game(GameError::NotHuman).into());
        }
        self.change(|| {
            let values = (
                secret.hash(),
                self.enrol(player)?.0,
                expires.map(Timestamp::as_second),
            );
            let sql = "INSERT INTO passes (hash, player, expires, issued)
                       VALUES (?1, ?2, ?3, (SELECT coalesce(max(issued), 0) + 1 FROM passes WHERE player = ?2))";
            self.execute(sql, values)?;
            Ok(())
        })
    }

    fn pass_holder(&self, sql: &str, values: impl Params) -> Result<Option<Player>> {
        self.read(|| match self.value(sql, values)? {
            Some(id) => Ok(Some(self.player_by_id(PlayerId(id))?)),
            None => Ok(None),
        })
    }
}
