//! The devices that have asked to be told of a player's turn.

use battleship_protocol::Player;
use battleship_service::store::Result;
use serde::{Deserialize, Serialize};

use super::credentials::Secret;
use crate::connection::League;
use crate::store::columns;

const DEVICES_TOLD: u32 = 5;

/// A browser's push subscription, with its keys in base64url. Its JSON is part of the league's format.
#[derive(Clone, Serialize, Deserialize)]
pub struct Subscription {
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
    /// The code of the language that the device was using.
    pub language: String,
}

impl League {
    pub fn subscribe(
        &self,
        cookie: &Secret,
        player: &Player,
        subscription: &Subscription,
    ) -> Result<()> {
        self.change(|| {
            let values = (player.id().map(|id| id.0), cookie.hash(), columns::to_json(subscription)?);
            self.execute("REPLACE INTO subscriptions VALUES (?, ?, ?)", values)?;
            // A device keeps its subscription when it signs in again.
            let sql = "DELETE FROM subscriptions WHERE player = ? AND pass != ? AND json ->> 'endpoint' = ?";
            self.execute(sql, (player.id().map(|id| id.0), cookie.hash(), &subscription.endpoint))?;
            Ok(())
        })
    }

    /// Stops the messages to a device, for all who share it.
    pub fn unsubscribe(&self, cookie: &Secret) -> Result<()> {
        self.change(|| self.execute("DELETE FROM subscriptions WHERE pass = ?", [cookie.hash()]))?;
        Ok(())
    }

    pub fn drop_subscription(&self, player: &Player, endpoint: &str) -> Result<()> {
        let sql = "DELETE FROM subscriptions WHERE player = ? AND json ->> 'endpoint' = ?";
        self.change(|| self.execute(sql, (player.id().map(|id| id.0), endpoint)))?;
        Ok(())
    }

    /// Those of the latest devices that can still be the player.
    pub fn subscriptions(&self, player: &Player) -> Result<Vec<Subscription>> {
        let sql = "SELECT json FROM subscriptions own JOIN passes ON hash = own.pass WHERE own.player = ?1
                   AND (passes.player = ?1 OR EXISTS (SELECT 1 FROM sharers WHERE pass = hash AND player = ?1))
                   ORDER BY issued DESC LIMIT ?2";
        self.read(|| {
            self.rows(sql, (player.id().map(|id| id.0), DEVICES_TOLD), |row| {
                columns::json(row, "json")
            })
        })
    }
}
