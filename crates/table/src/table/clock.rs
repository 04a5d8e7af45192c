//! Whom a table is waiting for, and what the other may do when that has taken too long.

use std::time::Duration;

use battleship_protocol::Clock;
use battleship_rules::Seat;
use jiff::Timestamp;

use super::error::TableError;
use super::state::{Stage, Table};
use crate::model::GameType;

impl Table {
    /// How long a move may take. Only friends who are apart have a limit.
    pub fn allowance(&self) -> Option<Duration> {
        let usual = self.config.claim_after?;
        (self.game.game_type() == GameType::TwoHumans).then(|| self.pace.allowance(usual))
    }

    /// When the clock was started, if one is running. A host keeps it with the table.
    pub fn waiting_since(&self) -> Option<Timestamp> {
        self.timed_seat().map(|_| self.waiting_since)
    }

    /// The same table, with its clock stopped while its host was down or could not save. An outage may be given
    /// again as it grows longer: no time is given back twice.
    pub fn after_outage(&self, began: Timestamp, now: Timestamp) -> Self {
        let began = began.max(self.waiting_since).max(self.forgiven_until);
        let mut next = self.clone();
        if began < now {
            next.waiting_since = now - began.duration_since(self.waiting_since);
            next.forgiven_until = now;
        }
        next
    }

    /// Whether it is for this seat to do something: to answer an invitation, to place or to fire.
    pub fn awaits(&self, seat: Seat) -> bool {
        match self.stage() {
            Stage::Placing => match self.unanswered {
                Some(invited) => invited == seat,
                None => self.free_seat().is_none() && !self.is_ready(seat),
            },
            Stage::Playing | Stage::Over => self.game.turn() == Some(seat),
        }
    }

    /// The one who is keeping the other waiting, whether or not either is connected.
    fn timed_seat(&self) -> Option<Seat> {
        self.allowance()?;
        if self.unanswered.is_some() {
            return None;
        }
        let mut seats = Seat::BOTH.into_iter();
        seats.find(|&seat| self.awaits(seat) && !self.awaits(seat.other()))
    }

    /// The clock that is running, as a seat sees it.
    pub fn clock(&self, seat: Seat) -> Option<Clock> {
        let timed = self.timed_seat()?;
        let is_yours = timed == seat;
        // Only a shot proves that somebody has seen the game start. An open socket may be a sleeping phone's.
        let has_fired = self.game.rounds_of(timed).next().is_some();
        Some(Clock {
            yours: is_yours,
            deadline: self.waiting_since.checked_add(self.allowance()?).ok()?,
            can_claim: !is_yours && self.stage() == Stage::Playing,
            claim_calls_off: !has_fired || self.resigning_calls_off(),
            can_free: !is_yours
                && seat == Seat::First
                && self.game.rounds().is_empty()
                && !self.with_anyone,
        })
    }

    /// The clock of a seat's opponent, if it has run out.
    pub(super) fn overdue(&self, waiting: Seat, now: Timestamp) -> Result<Clock, TableError> {
        let theirs = self.clock(waiting).filter(|clock| !clock.yours);
        let overdue = theirs.filter(|clock| clock.seconds_left(now) == 0);
        overdue.ok_or(TableError::TooSoonToClaim)
    }
}
