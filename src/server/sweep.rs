//! Clearing away what nobody is using.

use std::sync::Arc;
use std::time::Duration;

use battleship_table::Pace;
use jiff::Timestamp;

use super::asker::Asker;
use super::rejection::Rejection;
use super::site::Site;

const PERIOD: Duration = Duration::from_secs(20);

pub async fn sweep(site: Arc<Site>) {
    loop {
        let _tried_again_next_time = expire_invitations_and_visitors(&site).await;
        site.rooms.forget_unused();
        site.requests.retain_recent();
        site.openings.forget_old();
        tokio::time::sleep(PERIOD.min(site.limits.invitation_life())).await;
    }
}

async fn expire_invitations_and_visitors(site: &Arc<Site>) -> Result<(), Rejection> {
    let before = Timestamp::now() - site.limits.invitation_life();
    for id in site
        .disk
        .read(Asker::SERVER, move |league| league.neglected_tables(before))
        .await?
    {
        // One that cannot be loaded is no reason to keep the rest.
        if let Ok(locked) = site.lock(&site.rooms.get(&id), Asker::SERVER).await {
            // A game that is to take days may take as long to begin.
            let grace = match locked.table.pace() {
                Pace::Days => locked.table.allowance().unwrap_or_default(),
                Pace::Minute | Pace::Usual => Duration::ZERO,
            };
            locked.expire(before - grace).await?;
        }
    }
    site.disk
        .write(move |league| Ok(league.forget_visitors(before)?))
        .await
}
