//! The states that one client is sent.

use std::hash::BuildHasher;

use battleship_rules::{Cell, Seat};
use jiff::Timestamp;

use super::message::Message;
use super::state::State;
use crate::snapshot::Snapshot;

/// Remembers what a client has been told. A server has one for every socket, so it keeps little.
#[derive(Default)]
pub struct Feed {
    last_digest: Option<u64>,
    /// The shots that the client has lines for.
    logged: Vec<(Seat, Cell)>,
}

impl Feed {
    /// The message for a snapshot, if it differs from the last one sent. Saying nothing otherwise matters: a message
    /// for each change at the table would tell of the other side's placing.
    pub fn news(&mut self, snapshot: Snapshot, now: Timestamp) -> Option<Message> {
        let digest = digest(&snapshot);
        (self.last_digest != Some(digest)).then(|| self.tell(snapshot, digest, now))
    }

    /// The message for a snapshot, whether or not it is news.
    pub fn state(&mut self, snapshot: Snapshot, now: Timestamp) -> Message {
        let digest = digest(&snapshot);
        self.tell(snapshot, digest, now)
    }

    fn tell(&mut self, snapshot: Snapshot, digest: u64, now: Timestamp) -> Message {
        let shots: Vec<(Seat, Cell)> = match &snapshot {
            Snapshot::Placing(_) => Vec::new(),
            Snapshot::Firing(firing) => firing
                .log
                .iter()
                .map(|shot| (shot.seat, shot.cell))
                .collect(),
        };
        let pairs = shots.iter().zip(&self.logged);
        let kept = pairs.take_while(|(now, then)| now == then).count();
        self.logged = shots;
        self.last_digest = Some(digest);
        Message::State(State::new(snapshot, kept, now))
    }
}

fn digest(snapshot: &Snapshot) -> u64 {
    foldhash::quality::FixedState::default().hash_one(snapshot)
}
