//! Keeping track of when the server is up, so that an outage counts against nobody. A laptop's sleep is one too.

use std::sync::Arc;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

use super::asker::Asker;
use super::rejection::Rejection;
use super::site::Site;

const TICK: Duration = Duration::from_secs(1);
/// A server that is killed gives back up to this long too much.
const NOTED_EVERY: SignedDuration = SignedDuration::from_secs(10);
/// A tick that takes longer than this was an outage.
const LONGEST_TICK: SignedDuration = SignedDuration::from_secs(5);

pub async fn watch_for_outages(site: Arc<Site>) {
    let mut noted = Timestamp::now();
    loop {
        let before = Timestamp::now();
        tokio::time::sleep(TICK).await;
        let now = Timestamp::now();
        let tick = now.duration_since(before);
        if tick > LONGEST_TICK {
            let _already_logged = forgive(&site, tick, now).await;
        } else if now.duration_since(noted).abs() >= NOTED_EVERY {
            noted = now;
            let _already_logged = site
                .disk
                .write(move |league| Ok(league.note_serving(now)?))
                .await;
        }
    }
}

async fn forgive(
    site: &Arc<Site>,
    outage: SignedDuration,
    now: Timestamp,
) -> Result<(), Rejection> {
    for room in site.rooms.holding(|table| table.waiting_since().is_some()) {
        if let Ok(locked) = site.lock(&room, Asker::SERVER).await {
            room.show(Some(Arc::new(locked.table.after_outage(outage, now))));
        }
    }
    site.disk
        .write(move |league| Ok(league.forgive(outage, now)?))
        .await
}
