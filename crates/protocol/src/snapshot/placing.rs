//! A snapshot from before the first shot.

use battleship_rules::{Cell, Chart, Grid, Location, PlaceError, RuleSet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::seating::Seating;
use super::ship::PlacedShip;
use super::waters::Waters;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Placing {
    #[serde(flatten)]
    pub seating: Seating,
    pub ready: bool,
    /// Whether the viewer can have the fleet of their last game under these rules.
    pub can_reuse: bool,
    /// The viewer's ships that are on the board, in slot order.
    #[serde(skip_serializing)]
    #[ts(skip)]
    pub ships: Vec<PlacedShip>,
}

impl Placing {
    /// Whether a friend who is elsewhere has come, and waits for the viewer's fleet.
    pub fn awaits_viewer(&self) -> bool {
        let friend = self.seating.opponent.as_ref();
        self.seating.allowance.is_some()
            && friend.is_some_and(|friend| !friend.invited)
            && !self.ready
    }

    pub fn rules(&self) -> &RuleSet {
        &self.seating.rules
    }

    pub fn ship(&self, slot: usize) -> Option<&PlacedShip> {
        self.ships.iter().find(|ship| ship.slot == slot)
    }

    pub fn ship_at(&self, cell: Cell) -> Option<&PlacedShip> {
        self.ships.iter().find(|ship| ship.cells().contains(cell))
    }

    /// The board, with the ships on it.
    pub fn waters(&self) -> Waters {
        let mut waters = Waters::of(&Chart::new(self.rules()));
        waters.ships.clone_from(&self.ships);
        waters
    }

    /// Says whether a ship could be moved somewhere, for a front end that shows that before it asks.
    pub fn check(&self, slot: usize, location: Location) -> Result<(), PlaceError> {
        let class = |slot| {
            let fleet = self.rules().fleet();
            let class = fleet.clone().nth(slot).map(|class| class.id());
            class.ok_or(PlaceError::NoSuchShip(fleet.count()))
        };
        let mut grid = Grid::new(self.rules());
        for other in self.ships.iter().filter(|ship| ship.slot != slot) {
            grid.add_ship(class(other.slot)?, other.location)?;
        }
        grid.add_ship(class(slot)?, location)?;
        Ok(())
    }
}
