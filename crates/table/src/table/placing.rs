//! What each request does before the start.

use battleship_protocol::GameError;
use battleship_protocol::messages::names;
use battleship_rules::{Grid, Location, PlaceError, Seat, View};
use jiff::Timestamp;

use super::draw::{Accepted, DrawKind};
use super::error::TableError;
use super::job::HistoryQuery;
use super::state::{Stage, Table};
use super::step::{Save, Step};
use crate::model::Placement;

impl Table {
    /// The past game that a host is to look up for [`Table::with_last_game`], if this seat has a fleet to place.
    pub fn last_game_wanted(&self, seat: Seat) -> Option<HistoryQuery> {
        let player = self.game.player(seat)?;
        (self.stage() == Stage::Placing && self.places_fleet(seat)).then(|| HistoryQuery {
            player: player.clone(),
            rules: self.game.rules().clone(),
            games: 1,
        })
    }

    /// The table with a person's last fleet on offer to them.
    pub fn with_last_game(&self, seat: Seat, history: &[View]) -> Self {
        // The last game's rules may have had another name.
        let fleet = history.last().and_then(View::fleet).map(Placement::list);
        let mut next = self.clone();
        next.last_fleets[seat] =
            fleet.and_then(|ships| Placement::grid(self.game.rules(), &ships).ok());
        next
    }

    pub(super) fn reuse(&self, seat: Seat) -> Result<Step, TableError> {
        let fleet = self.last_fleets[seat]
            .clone()
            .ok_or(TableError::NoLastFleet)?;
        let mut step = self.arrange(seat, |grid| Ok(std::mem::replace(grid, fleet)))?;
        step.table.placed_by_hand[seat].clear();
        Ok(step)
    }

    /// A ship turns about whichever of its cells leaves it room, so the way back has to be remembered for one that
    /// looks the same after two turns.
    pub(super) fn turn(&self, seat: Seat, slot: usize) -> Result<Step, TableError> {
        if let Some((turned, before)) = self.before_turning[seat]
            && turned == slot
            && before.shape.turned().turned() == before.shape
        {
            return self.arrange(seat, |grid| grid.move_ship(slot, before));
        }
        let ship = self.game.side(seat).grid().and_then(|grid| grid.ship(slot));
        let mut step = self.arrange(seat, |grid| grid.rotate_ship(slot))?;
        step.table.before_turning[seat] = ship.map(|ship| (slot, ship.place()));
        Ok(step)
    }

    fn check_placing(&self, seat: Seat) -> Result<(), TableError> {
        self.game.check_unstarted()?;
        if !self.places_fleet(seat) {
            return Err(GameError::LoneFleet.into());
        }
        if self.ready[seat] {
            return Err(TableError::AlreadyReady);
        }
        Ok(())
    }

    pub(super) fn arrange<T>(
        &self,
        seat: Seat,
        change: impl FnOnce(&mut Grid) -> Result<T, PlaceError>,
    ) -> Result<Step, TableError> {
        self.check_placing(seat)?;
        let mut next = self.clone();
        change(next.game.grid_mut(seat)?)?;
        next.before_turning[seat] = None;
        Ok(Step::new(next, vec![Save::Seating]))
    }

    /// `put` gives the slot of the ship whose position a person has chosen.
    pub(super) fn place_by_hand(
        &self,
        seat: Seat,
        put: impl FnOnce(&mut Grid) -> Result<usize, PlaceError>,
    ) -> Result<Step, TableError> {
        self.check_placing(seat)?;
        let mut next = self.clone();
        let slot = put(next.game.grid_mut(seat)?)?;
        if !next.placed_by_hand[seat].contains(&slot) {
            next.placed_by_hand[seat].push(slot);
        }
        next.before_turning[seat] = None;
        Ok(Step::new(next, vec![Save::Seating]))
    }

    pub(super) fn redraw(&self, seat: Seat, kind: DrawKind) -> Result<Accepted, TableError> {
        self.check_placing(seat)?;
        Ok(Accepted::draw(self.clone(), kind))
    }

    pub(super) fn make_ready(&self, seat: Seat, now: Timestamp) -> Result<Accepted, TableError> {
        if self.is_ready(seat) {
            return Ok(Accepted::Step(self.unchanged()));
        }
        check_all_placed(self.game.side(seat).grid().ok_or(GameError::Grids(0))?)?;
        let mut next = self.clone();
        next.ready[seat] = true;
        next.waiting_since = now;
        if next.can_start() {
            return Ok(Accepted::draw(next, DrawKind::Start));
        }
        Ok(Accepted::Step(Step::new(next, vec![Save::Seating])))
    }

    pub(super) fn make_unready(&self, seat: Seat) -> Result<Step, TableError> {
        self.game.check_unstarted()?;
        let mut next = self.clone();
        next.ready[seat] = false;
        Ok(Step::new(next, vec![Save::Seating]))
    }
}

/// Ships of one class are alike, so one that is off the board comes back in its class's first empty slot. Gives
/// the slot that the ship then has.
pub(super) fn place(grid: &mut Grid, slot: usize, location: Location) -> Result<usize, PlaceError> {
    let class = grid.rules().fleet().nth(slot).map(|class| class.id());
    if let (Some(class), None) = (class, grid.ship(slot)) {
        return grid.add_ship(class, location);
    }
    grid.move_ship(slot, location)?;
    Ok(slot)
}

fn check_all_placed(grid: &Grid) -> Result<(), TableError> {
    if grid.is_complete() {
        return Ok(());
    }
    let fleet = grid.rules().fleet().count();
    let empty_slots = (0..fleet).filter(|&slot| grid.ship(slot).is_none());
    Err(TableError::ShipsMissing {
        fleet,
        missing: empty_slots
            .map(|slot| names::ship_in(grid.rules(), slot))
            .collect(),
    })
}
