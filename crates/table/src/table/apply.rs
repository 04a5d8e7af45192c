//! What each request does.

use battleship_protocol::{GameError, Request, Viewer};
use battleship_rules::{Grid, Seat};
use jiff::Timestamp;

use super::draw::{Accepted, DrawKind};
use super::error::TableError;
use super::job::{ComputerMove, HintJob, Job};
use super::placing::place;
use super::state::{Stage, Table};
use super::step::{Save, Step};
use crate::model::{Action, Entry};

/// How many of a seat's latest tickets are remembered, to recognise a request that comes twice.
const TICKETS_KEPT: usize = 16;
const MOST_UNDONE_ENTRIES: usize = 150;

impl Table {
    /// The table with the fleet that its bot has placed, in place of the one that was dealt.
    pub fn with_bot_fleet(mut self, fleet: Grid) -> Result<Self, TableError> {
        let seat = self.game.bot_seat().ok_or(GameError::EmptySeat)?;
        self.game.remove_grid(seat)?;
        self.game.add_grid(seat, fleet)?;
        Ok(self)
    }

    /// Accepts or refuses a request from a viewer who is seated.
    pub fn apply(
        &self,
        viewer: Viewer,
        request: Request,
        now: Timestamp,
    ) -> Result<Accepted, TableError> {
        let seat = self.seat_of(viewer);
        self.game.player(seat).ok_or(GameError::EmptySeat)?;
        let entry = |action| Entry { seat, action };
        let step = match request {
            Request::Move { ship, location } => self.place_by_hand(seat, |grid| {
                grid.move_ship(ship, location)?;
                Ok(ship)
            })?,
            Request::Place { ship, location } => {
                self.place_by_hand(seat, |grid| place(grid, ship, location))?
            }
            Request::Rotate { ship } => self.turn(seat, ship)?,
            Request::Mirror { ship } => self.arrange(seat, |grid| grid.mirror_ship(ship))?,
            Request::Bend { ship } => self.arrange(seat, |grid| grid.bend_ship(ship))?,
            Request::Remove { ship } => self.arrange(seat, |grid| grid.remove_ship(ship))?,
            Request::Randomise { ship } => {
                return self.redraw(seat, DrawKind::Ship { seat, slot: ship });
            }
            Request::Shuffle => return self.redraw(seat, DrawKind::Fleet(seat)),
            Request::Reuse => self.reuse(seat)?,
            Request::Ready => return self.make_ready(seat, now),
            Request::Unready => self.make_unready(seat)?,
            // Those who share a screen leave together.
            Request::Leave if viewer == Viewer::Shared => return self.leave(Seat::First),
            Request::Leave => return self.leave(seat),
            Request::Free => return self.free(seat, now),
            Request::Fire { sequence, cells } => {
                self.act_once(sequence, entry(Action::Fire(cells.into())), now)?
            }
            Request::Undo { .. } if !self.may_undo_more() => return Err(TableError::TooManyUndone),
            Request::Undo { sequence } => self.act_once(sequence, entry(Action::Undo), now)?,
            Request::Hint => self.hint(seat, now)?,
            Request::Resign => self.resign(seat, now)?,
            // The host passes it on.
            Request::Say { .. } if self.allowance().is_some() => self.unchanged(),
            Request::Say { .. } => return Err(TableError::NobodyToTell),
            Request::Claim => self.claim(seat, now)?,
            Request::Rematch => return self.ask_for_rematch(seat),
        };
        Ok(Accepted::Step(step))
    }

    /// As [`Table::apply`], for a request that may come twice, with a number that its sender has chosen for it. The
    /// second time it is acknowledged, and changes nothing.
    pub fn apply_once(
        &self,
        seat: Seat,
        ticket: u32,
        request: Request,
        now: Timestamp,
    ) -> Result<Accepted, TableError> {
        // A hint and a rematch have answers of their own, so they are carried out each time.
        if matches!(request, Request::Hint | Request::Rematch) {
            return self.apply(Viewer::Seat(seat), request, now);
        }
        if self.tickets[seat].contains(&ticket) {
            return Ok(Accepted::Step(self.unchanged()));
        }
        let mut next = self.clone();
        let tickets = &mut next.tickets[seat];
        if tickets.len() == TICKETS_KEPT {
            tickets.remove(0);
        }
        tickets.push(ticket);
        next.apply(Viewer::Seat(seat), request, now)
    }

    /// Plays the computer's move, unless the game has moved on while it was thinking.
    pub fn play(&self, decided: ComputerMove, now: Timestamp) -> Result<Step, TableError> {
        if decided.game != *self.game.id() {
            return Err(TableError::Stale);
        }
        let mut next = self.clone();
        next.computer = decided.computer;
        let entry = Entry {
            seat: decided.seat,
            action: Action::Fire(decided.cells.into()),
        };
        next.act_once(decided.sequence, entry, now)
    }
}

/// From the first shot on.
impl Table {
    fn act(&self, entry: Entry, now: Timestamp) -> Result<Step, TableError> {
        let mut next = self.clone();
        next.game.act(entry, now)?;
        next.waiting_since = now;
        let mut saves = vec![Save::Entries {
            from: self.sequence(),
        }];
        if next.stage() != self.stage() {
            saves.push(Save::Seating);
        }
        Ok(Step::prompting_computer(next, saves))
    }

    /// Plays an action that was meant to be entry `sequence`. If that very action is there already, it is
    /// acknowledged and not played again.
    fn act_once(&self, sequence: usize, entry: Entry, now: Timestamp) -> Result<Step, TableError> {
        self.game.start().ok_or(GameError::NotStarted)?;
        let since = self.game.log().get(sequence..).ok_or(TableError::Stale)?;
        // A hint changes nothing on the board, so one that came in between makes no action stale.
        match since.iter().find(|logged| logged.action != Action::Hint) {
            None => self.act(entry, now),
            Some(logged) if *logged == entry => Ok(self.unchanged()),
            Some(_) => Err(TableError::Stale),
        }
    }

    /// The log needs only to show that a game was assisted, so a hint is entered only if it does not yet.
    fn hint(&self, seat: Seat, now: Timestamp) -> Result<Step, TableError> {
        self.game.check_assistance(seat)?;
        if self.game.turn() != Some(seat) {
            return Err(TableError::HintOutOfTurn);
        }
        let mut step = if self.game.is_assisted() {
            self.unchanged()
        } else {
            self.act(
                Entry {
                    seat,
                    action: Action::Hint,
                },
                now,
            )?
        };
        step.job = Some(Job::Hint(Box::new(HintJob::new(&step.table.game, seat)?)));
        Ok(step)
    }

    pub(super) fn resign(&self, seat: Seat, now: Timestamp) -> Result<Step, TableError> {
        let action = if self.resigning_calls_off() {
            Action::CallOff
        } else {
            Action::Resign
        };
        self.act(Entry { seat, action }, now)
    }

    /// Undone moves stay in the log, so a host that serves other people allows only so many.
    pub(super) fn may_undo_more(&self) -> bool {
        let is_served = self.config.claim_after.is_some();
        !is_served || self.sequence() - self.game.rounds().len() < MOST_UNDONE_ENTRIES
    }

    /// A game counts from its second shot. The daily hunt cannot be called off, since its fleet would be known for
    /// the next try.
    pub(super) fn resigning_calls_off(&self) -> bool {
        self.game.shots() < 2 && self.game.daily().is_none()
    }

    fn claim(&self, claimant: Seat, now: Timestamp) -> Result<Step, TableError> {
        let (seat, action) = if self.overdue(claimant, now)?.claim_calls_off {
            (claimant, Action::CallOff)
        } else {
            (claimant.other(), Action::Timeout)
        };
        self.act(Entry { seat, action }, now)
    }

    /// The first to ask sets the next game up, and the other joins it by asking too.
    fn ask_for_rematch(&self, asker: Seat) -> Result<Accepted, TableError> {
        if self.stage() != Stage::Over {
            return Err(TableError::NotOver);
        }
        Ok(match self.rematch {
            Some(_) => Accepted::Step(self.unchanged()),
            None => Accepted::draw(self.clone(), DrawKind::Sequel { asker }),
        })
    }
}
