//! The games that each source has opened in the last hour.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use battleship_protocol::GameId;

use crate::visitors::client_id::Source;

const HOUR: Duration = Duration::from_secs(3600);

#[derive(Clone, Default)]
pub struct Openings(Arc<Mutex<HashMap<Source, VecDeque<Opening>>>>);

struct Opening {
    game: GameId,
    time: Instant,
}

/// A game that is about to be opened. Unless it is confirmed, it stops counting when this is dropped.
pub struct Reservation {
    among: Openings,
    source: Source,
    unconfirmed: Option<GameId>,
}

impl Openings {
    /// If the source has opened the `most` that it may, the error is how long it has to wait.
    pub fn reserve(
        &self,
        source: Source,
        game: &GameId,
        most: usize,
    ) -> Result<Reservation, Duration> {
        let mut all = self.all();
        let openings = all.entry(source).or_default();
        forget_old(openings);
        if let Some(oldest) = openings.front().filter(|_| openings.len() >= most) {
            return Err(HOUR.saturating_sub(oldest.time.elapsed()));
        }
        openings.push_back(Opening {
            game: game.clone(),
            time: Instant::now(),
        });
        Ok(Reservation {
            among: self.clone(),
            source,
            unconfirmed: Some(game.clone()),
        })
    }

    pub fn count(&self, source: Source) -> usize {
        self.all().get(&source).map_or(0, VecDeque::len)
    }

    pub fn games(&self, source: Source) -> Vec<GameId> {
        let all = self.all();
        let openings = all.get(&source).into_iter().flatten();
        openings.map(|opening| opening.game.clone()).collect()
    }

    pub fn forget_old(&self) {
        self.all().retain(|_, openings| {
            forget_old(openings);
            !openings.is_empty()
        });
    }

    fn all(&self) -> MutexGuard<'_, HashMap<Source, VecDeque<Opening>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn forget_old(openings: &mut VecDeque<Opening>) {
    let old = openings.partition_point(|opening| opening.time.elapsed() >= HOUR);
    openings.drain(..old);
}

impl Reservation {
    pub fn confirm(mut self) {
        self.unconfirmed = None;
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        if let Some(game) = &self.unconfirmed
            && let Some(openings) = self.among.all().get_mut(&self.source)
            // A request that is sent again has the same game as the one before it, which still counts.
            && let Some(index) = openings.iter().rposition(|opening| opening.game == *game)
        {
            openings.remove(index);
        }
    }
}
