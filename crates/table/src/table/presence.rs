//! Coming to a table, and leaving it.

use battleship_protocol::{GameError, GameId, LostSeat, Parting, PartingKind, Player, Viewer};
use battleship_rules::{BySeat, Seat};
use jiff::Timestamp;

use super::draw::{Accepted, DrawKind};
use super::error::TableError;
use super::state::{Stage, Table};
use super::step::{Save, Step};

impl Table {
    /// Gives a person the first free seat. The running score goes on only for the guest who left it.
    pub fn sit(&self, player: Player, now: Timestamp) -> Result<Step, TableError> {
        let seat = self.free_seat().ok_or(TableError::NoFreeSeat)?;
        let mut next = self.clone();
        if next
            .parting
            .take()
            .is_some_and(|parting| parting.who != *player.name())
        {
            next.earlier_wins = BySeat::default();
        }
        next.game.add_player(seat, player)?;
        next.waiting_since = now;
        Ok(Step::new(next, vec![Save::Seating]))
    }

    /// The table with its free seat kept for a person, who accepts it by arriving, or declines it by leaving.
    pub fn challenging(mut self, player: Player) -> Result<Self, TableError> {
        let seat = self.free_seat().ok_or(TableError::NoFreeSeat)?;
        self.game.add_player(seat, player)?;
        self.unanswered = Some(seat);
        Ok(self)
    }

    /// The seat of whoever has been challenged, or offered this rematch, and has yet to answer.
    pub fn unanswered(&self) -> Option<Seat> {
        self.unanswered
    }

    /// Whether this is a challenge that the player has yet to answer. The offer of a rematch is none.
    pub fn is_challenge_to(&self, player: &Player) -> bool {
        self.prequel.is_none()
            && self.unanswered.is_some()
            && self.unanswered == self.game.seat_of(player)
    }

    /// Marks a viewer as present, and starts whatever was waiting for them: a lone player's hunt, or the
    /// computer's move in a game that has been resumed.
    pub fn arrive(&self, viewer: Viewer, now: Timestamp) -> Accepted {
        let mut next = self.clone();
        let mut saves = Vec::new();
        for seat in Seat::BOTH {
            if viewer != Viewer::Shared && viewer != Viewer::Seat(seat) {
                continue;
            }
            next.present[seat] = true;
            if next.unanswered == Some(seat) {
                next.unanswered = None;
                next.waiting_since = now;
                saves.push(Save::Seating);
            }
        }
        if next.can_start() {
            return Accepted::draw(next, DrawKind::Start);
        }
        Accepted::Step(Step::prompting_computer(next, saves))
    }

    /// Marks a seat as away. There is nothing to save.
    pub fn depart(&self, seat: Seat) -> Self {
        let mut next = self.clone();
        next.present[seat] = false;
        next
    }

    /// The table with a member's new name, if they sit at it. The name is not the table's to save.
    pub fn renaming(&self, member: &Player) -> Option<Self> {
        let seat = self.game.seat_of(member)?;
        let mut next = self.clone();
        next.game.rename_player(seat, member.clone());
        Some(next)
    }

    /// Who last left the table, until somebody else comes.
    pub fn parting(&self) -> Option<&Parting> {
        self.parting.as_ref()
    }

    /// The step that removes a table which has lain untouched for too long before the start.
    pub fn expire(&self) -> Result<Step, TableError> {
        self.game.check_unstarted()?;
        self.remove(Seat::First, PartingKind::Expired, &Seat::BOTH)
    }

    /// The step that removes a table whose host was waiting for anyone, and has gone.
    pub fn stop_seeking(&self) -> Result<Step, TableError> {
        self.game.check_unstarted()?;
        self.remove(Seat::First, PartingKind::Away, &[])
    }

    /// The step by which a player goes for good: they resign, or the game is called off if it has not started.
    pub fn abandon(&self, seat: Seat, now: Timestamp) -> Result<Step, TableError> {
        match self.stage() {
            Stage::Placing => self.remove(seat, PartingKind::CalledOff, &[seat.other()]),
            Stage::Playing | Stage::Over => self.resign(seat, now),
        }
    }

    /// The game that this is the rematch of.
    pub fn prequel(&self) -> Option<&GameId> {
        self.prequel.as_ref()
    }

    /// What comes of both players having gone to this table's rematch: it is no longer on offer.
    pub fn rematch_accepted(&self, rematch: &GameId) -> Step {
        if self.rematch.as_ref() != Some(rematch) {
            return self.unchanged();
        }
        let mut next = self.clone();
        next.rematch_by = None;
        Step::new(next, vec![Save::Seating])
    }

    /// What comes of this table's rematch breaking up: either player can then offer another.
    pub fn forget_rematch(&self, rematch: &GameId, why: Option<Parting>) -> Step {
        if self.rematch.as_ref() != Some(rematch) {
            return self.unchanged();
        }
        let mut next = self.without_rematch();
        next.parting = why;
        Step::new(next, vec![Save::Seating])
    }

    /// The table for a player who asks for the rematch, given the table that it names as that now stands. Unless both
    /// still sit there, asking sets up another.
    pub fn with_rematch_at(&self, next: Option<&Self>) -> Self {
        let sits_there = |player| next.is_some_and(|next| next.game.seat_of(player).is_some());
        if self.game.players().all(sits_there) {
            return self.clone();
        }
        self.without_rematch()
    }

    fn without_rematch(&self) -> Self {
        Self {
            rematch: None,
            rematch_by: None,
            ..self.clone()
        }
    }

    /// Whether a seat's player is away. The computer is never away.
    pub(super) fn is_away(&self, seat: Seat) -> bool {
        !self.present[seat] && self.people().any(|person| person == seat)
    }

    /// A rematch that only one of its players has come to is called off, whichever of them leaves.
    pub(super) fn leave(&self, seat: Seat) -> Result<Accepted, TableError> {
        self.game.check_unstarted()?;
        let kind = if self.unanswered == Some(seat) {
            PartingKind::Declined
        } else if self.with_anyone || (seat == Seat::First && self.prequel.is_none()) {
            PartingKind::CalledOff
        } else {
            PartingKind::Left
        };
        let is_mere_offer = self.prequel.is_some() && self.unanswered.is_some();
        if is_mere_offer || seat == Seat::First || self.with_anyone {
            return Ok(Accepted::Step(self.remove(seat, kind, &[seat.other()])?));
        }
        self.clone().vacate(kind)
    }

    /// Takes the seat from a guest who has run out of time before the first shot.
    pub(super) fn free(&self, waiting: Seat, now: Timestamp) -> Result<Accepted, TableError> {
        let clock = self.overdue(waiting, now)?;
        if waiting != Seat::First {
            return Err(TableError::HostsSeat);
        }
        if !clock.can_free {
            return Err(GameError::Started.into());
        }
        let mut next = self.clone();
        next.game = self
            .game
            .unstarted(self.game.id().clone(), self.game.rules())?;
        next.vacate(PartingKind::OutOfTime)
    }

    /// Removes the table because of what one seat did, and saves a notice for the seats `to_tell`.
    fn remove(&self, by: Seat, why: PartingKind, to_tell: &[Seat]) -> Result<Step, TableError> {
        let mut next = self.clone();
        next.parting = Some(self.parting_of(by, why)?);
        let mut saves = vec![Save::Removal];
        saves.extend(to_tell.iter().filter_map(|&seat| self.lost_seat(seat, why)));
        Ok(Step::new(next, saves))
    }

    /// The notice for a friend who had taken a seat, and may be away.
    fn lost_seat(&self, seat: Seat, why: PartingKind) -> Option<Save> {
        self.allowance()?;
        if self.unanswered == Some(seat) {
            return None;
        }
        let opponent = self.game.player(seat.other());
        let lost = LostSeat {
            rules: self.game.rules().name().clone(),
            opponent: opponent.map(|player| player.name().clone()),
            why,
        };
        Some(Save::LostSeat(self.game.player(seat)?.clone(), lost))
    }

    fn parting_of(&self, seat: Seat, kind: PartingKind) -> Result<Parting, GameError> {
        let player = self.game.player(seat).ok_or(GameError::EmptySeat)?;
        Ok(Parting {
            who: player.name().clone(),
            kind,
        })
    }

    /// The next guest starts with a fleet that nobody has seen.
    fn vacate(mut self, why: PartingKind) -> Result<Accepted, TableError> {
        let guest = Seat::Second;
        self.parting = Some(self.parting_of(guest, why)?);
        let word = self
            .lost_seat(guest, why)
            .filter(|_| why == PartingKind::OutOfTime);
        self.game.remove_player(guest)?;
        self.ready[guest] = false;
        self.present[guest] = false;
        self.last_fleets[guest] = None;
        self.unanswered = None;
        self.prequel = None;
        Ok(Accepted::draw(self, DrawKind::Vacancy(word)))
    }
}
