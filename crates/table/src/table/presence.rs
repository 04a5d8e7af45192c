//! Who is at the table, and when a game can be claimed from someone who is not.

use std::time::Duration;

use battleship_rules::Seat;
use jiff::Timestamp;

use super::draw::{Accepted, Lot};
use super::state::{Stage, Table};
use super::step::Step;
use crate::snapshot::Viewer;

impl Table {
    /// Somebody has come to look. That sets going whatever was waiting for them: a lone player's hunt, or the
    /// computer's move in a game that has been resumed.
    pub fn arrive(&self, viewer: Viewer) -> Accepted {
        let mut next = self.clone();
        for seat in Seat::BOTH {
            if viewer == Viewer::Shared || viewer == Viewer::Seat(seat) {
                next.away_since[seat] = None;
            }
        }
        if next.can_start() {
            return Accepted::draw(next, Lot::Start);
        }
        Accepted::Step(Step::prompting_computer(next, Vec::new()))
    }

    /// Nobody is looking from this seat any more. There is nothing to save.
    pub fn depart(&self, seat: Seat, now: Timestamp) -> Self {
        let mut next = self.clone();
        next.away_since[seat] = Some(now);
        next
    }

    /// The computer never is.
    pub(super) fn is_away(&self, seat: Seat) -> bool {
        self.away_since[seat].is_some() && self.people().any(|person| person == seat)
    }

    /// How much longer a seat may stay away before the game can be claimed; `None` if no claim is on its way.
    pub(super) fn grace_left(&self, absent: Seat, now: Timestamp) -> Option<Duration> {
        if self.stage() != Stage::Playing || !self.is_away(absent) {
            return None;
        }
        // A clock that has been set back gives a negative absence, which counts as none.
        let absence = now.duration_since(self.away_since[absent]?);
        let absence = Duration::try_from(absence).unwrap_or_default();
        Some(self.terms.claim_after?.saturating_sub(absence))
    }
}
