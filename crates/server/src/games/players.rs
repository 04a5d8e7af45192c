//! Carrying what has happened to players to the tables that are in memory, whichever program has done it.

use std::sync::Arc;
use std::time::Duration;

use battleship_league::League;
use battleship_protocol::Player;

use super::room::Room;
use crate::site::Site;
use crate::visitors::client_id::ClientId;

/// How often the league is asked what other programs have done.
const PERIOD: Duration = Duration::from_secs(1);

pub async fn follow_players(site: Arc<Site>) {
    let (mut last_rename, mut last_sign_out) = (0, 0);
    loop {
        let news = move |league: &League| {
            Ok((
                league.renames_since(last_rename)?,
                league.sign_outs_since(last_sign_out)?,
            ))
        };
        let (renames, sign_outs) = site
            .disk
            .read(ClientId::SERVER, news)
            .await
            .unwrap_or_default();
        for (number, player) in renames {
            last_rename = number;
            for room in rooms_of(&site, &player) {
                room.amend(|table| table.renaming(&player)).await;
            }
        }
        for (number, player) in sign_outs {
            last_sign_out = number;
            for room in rooms_of(&site, &player) {
                room.clear().await;
            }
        }
        let _ = tokio::time::timeout(PERIOD, site.player_changed.notified()).await; // Either is a reason to ask again.
    }
}

fn rooms_of(site: &Site, player: &Player) -> Vec<Arc<Room>> {
    site.rooms
        .holding(|table| table.game().seat_of(player).is_some())
}
