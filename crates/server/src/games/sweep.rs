//! Clearing away what nobody is using.

use std::sync::Arc;
use std::time::Duration;

use battleship_league::League;
use battleship_protocol::Pace;
use battleship_service::Change;
use battleship_service::store::GameStore;
use jiff::Timestamp;

use crate::error::ApiError;
use crate::log;
use crate::site::Site;
use crate::visitors::client_id::ClientId;

const PERIOD: Duration = Duration::from_secs(20);

pub async fn sweep(site: Arc<Site>) {
    loop {
        // A failure is tried again at the next sweep.
        let _ = expire_invitations_and_visitors(&site).await;
        let _ = remove_abandoned_games(&site).await;
        site.rooms.forget_unused();
        site.requests.retain_recent();
        site.reminders.retain_recent();
        site.sayings.retain_recent();
        site.sign_ins.retain_recent();
        site.openings.forget_old();
        log::forget_old();
        tokio::time::sleep(
            PERIOD
                .min(site.limits.invitation_life())
                .min(site.limits.abandoned_after()),
        )
        .await;
    }
}

async fn expire_invitations_and_visitors(site: &Arc<Site>) -> Result<(), ApiError> {
    let before = Timestamp::now() - site.limits.invitation_life();
    let neglected = move |league: &League| Ok(league.neglected_tables(before)?);
    for id in site.disk.read(ClientId::SERVER, neglected).await? {
        let room = site.rooms.get(&id);
        let locked = site.lock(&room, ClientId::SERVER).await;
        // A table that cannot be loaded is skipped, so that the rest still expire.
        let Ok(table) = locked.table().await else {
            continue;
        };
        // A game that is to take days may take as long to begin.
        let grace = match table.pace() {
            Pace::Days => table.allowance().unwrap_or_default(),
            Pace::Minute | Pace::Usual => Duration::ZERO,
        };
        let is_neglected = move |league: &League| Ok(league.is_neglected(&id, before - grace)?);
        if site.disk.read(ClientId::SERVER, is_neglected).await? {
            locked.change(Change::Expire, None).await?;
        }
    }
    let long_before = Timestamp::now() - site.limits.abandoned_after();
    site.disk
        .write(move |league| {
            league.forget_unused_rules()?;
            Ok(league.forget_visitors(before, long_before)?)
        })
        .await
}

async fn remove_abandoned_games(site: &Arc<Site>) -> Result<(), ApiError> {
    let now = Timestamp::now();
    let before = now - site.limits.abandoned_after();
    let abandoned = move |league: &League| Ok(league.abandoned_games(before)?);
    for id in site.disk.read(ClientId::SERVER, abandoned).await? {
        let room = site.rooms.get(&id);
        let _locked = room.lock.lock().await;
        if room.is_watched() {
            site.disk
                .write(move |league| Ok(league.touch_game(&id, now)?))
                .await?;
        } else {
            site.disk
                .write(move |league| Ok(league.remove_game(&id)?))
                .await?;
            room.show(None);
        }
    }
    Ok(())
}
