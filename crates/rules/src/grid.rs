//! One player's waters and the fleet in them.

use crate::cell::{Cell, Direction, Position};
use crate::cell_set::CellSet;
use crate::dice::Dice;
use crate::packing;
use crate::place_error::PlaceError;
use crate::rule_set::RuleSet;
use crate::ship::{ClassId, Ship, ShipClass};

/// One player's waters: never more ships than the rule set's fleet, and never an illegal one.
///
/// Ships are addressed by *slot*, their place in [`RuleSet::fleet`]. A refused call changes nothing.
///
/// ```
/// use battleship_rules::{Direction, Grid, Position, RuleSet};
///
/// let rules = RuleSet::classic();
/// let mut grid = Grid::new(&rules);
/// let carrier = rules.classes()[0].id();
/// let position = Position { at: "A7".parse()?, direction: Direction::Across };
/// let refusal = grid.add_ship(carrier, position).unwrap_err();
/// assert_eq!(refusal.to_string(), "the Carrier would run off the board: it is 5 long");
/// # Ok::<(), battleship_rules::CellError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    rules: RuleSet,
    /// In slot order.
    ships: Vec<Ship>,
}

impl Grid {
    /// Empty waters.
    pub fn new(rules: &RuleSet) -> Self {
        Self {
            rules: rules.clone(),
            ships: Vec::new(),
        }
    }

    /// A whole fleet, uniform over all legal layouts. A fleet so dense that under one draw in a million or so is
    /// legal is laid by a bounded search instead, which is random but not uniform.
    ///
    /// # Errors
    /// The fleet does not fit.
    pub fn random(rules: &RuleSet, dice: &mut Dice) -> Result<Self, PlaceError> {
        let layout = packing::random(rules, dice).ok_or(PlaceError::NoLayout)?;
        let ship = |(slot, (class, position)): (usize, (&ShipClass, _))| Ship {
            slot,
            class: class.clone(),
            position,
        };
        Ok(Self {
            rules: rules.clone(),
            ships: rules.fleet().zip(layout).enumerate().map(ship).collect(),
        })
    }

    /// The rules that the fleet obeys.
    pub fn rules(&self) -> &RuleSet {
        &self.rules
    }

    /// The ships placed so far, in slot order.
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    /// The ship in a slot, if it is placed.
    pub fn ship(&self, slot: usize) -> Option<&Ship> {
        self.ships.iter().find(|ship| ship.slot == slot)
    }

    /// The ship that covers a cell.
    pub fn ship_at(&self, cell: Cell) -> Option<&Ship> {
        self.ships.iter().find(|ship| ship.cells().contains(cell))
    }

    /// Every cell with a ship on it.
    pub fn cells(&self) -> CellSet {
        self.ships
            .iter()
            .fold(CellSet::EMPTY, |cells, ship| cells | ship.cells())
    }

    /// Whether the whole fleet is placed.
    pub fn is_complete(&self) -> bool {
        self.ships.len() == self.rules.fleet().count()
    }

    /// Creates a ship of a class, in that class's first empty slot, and gives the slot.
    ///
    /// # Errors
    /// Every ship of the class is placed already, or the position is illegal.
    pub fn add_ship(&mut self, class: ClassId, position: Position) -> Result<usize, PlaceError> {
        let class = self
            .rules
            .classes()
            .get(class.index())
            .ok_or_else(|| self.no_such_ship())?;
        let empty = self
            .rules
            .fleet()
            .enumerate()
            .position(|(slot, c)| c == class && self.ship(slot).is_none());
        let slot = empty.ok_or_else(|| PlaceError::ClassFull(class.name.clone(), class.count))?;
        self.put(slot, position).map(|()| slot)
    }

    /// Takes a ship off the grid.
    ///
    /// # Errors
    /// It is not on the grid.
    pub fn remove_ship(&mut self, slot: usize) -> Result<Ship, PlaceError> {
        let ship = self.placed(slot)?.clone();
        self.ships.retain(|other| other.slot != slot);
        Ok(ship)
    }

    /// Moves a ship.
    ///
    /// # Errors
    /// It is not on the grid, or the position is illegal.
    pub fn move_ship(&mut self, slot: usize, position: Position) -> Result<(), PlaceError> {
        self.placed(slot)?;
        self.put(slot, position)
    }

    /// Turns a ship about its top or left cell or, where that is illegal, about the nearest cell that works.
    ///
    /// # Errors
    /// It is not on the grid, or has no room to turn; the error is that of the plain turn.
    pub fn rotate_ship(&mut self, slot: usize) -> Result<(), PlaceError> {
        let ship = self.placed(slot)?;
        let direction = ship.position.direction.turned();
        let plain = Position {
            at: ship.position.at,
            direction,
        };
        let size = ship.size() as isize;
        let starts = ship
            .cells()
            .iter()
            .flat_map(|pivot| (0..size).filter_map(move |i| pivot.step(direction, -i)));
        let turned = starts
            .map(|at| Position { at, direction })
            .find(|&turned| self.check(slot, turned).is_ok());
        self.put(slot, turned.unwrap_or(plain))
    }

    /// Puts one ship, placed or not, at a random legal position.
    ///
    /// # Errors
    /// The other ships leave it no room.
    pub fn randomise_ship(&mut self, slot: usize, dice: &mut Dice) -> Result<(), PlaceError> {
        let class = self.class(slot)?;
        let others = self.cells() - self.ship(slot).map_or(CellSet::EMPTY, Ship::cells);
        let position = packing::free_position(&self.rules, class.size, others, dice);
        self.put(
            slot,
            position.ok_or_else(|| PlaceError::NoRoom(class.name.clone()))?,
        )
    }

    /// Says whether the ship of a slot could lie at a position, without moving it.
    ///
    /// # Errors
    /// The reason that it could not.
    pub fn check(&self, slot: usize, position: Position) -> Result<(), PlaceError> {
        let ShipClass { name, size, .. } = self.class(slot)?;
        let cells = CellSet::line(position, *size);
        let met = |zone: CellSet| {
            self.ships
                .iter()
                .find(|ship| ship.slot != slot && ship.cells().intersects(zone))
        };
        if (cells & self.rules.board()).len() < *size {
            Err(PlaceError::OffBoard(name.clone(), *size))
        } else if let Some(other) = met(cells) {
            Err(PlaceError::Overlaps(name.clone(), other.name().clone()))
        } else if let Some(other) = met(self.rules.zone(cells)) {
            Err(PlaceError::Touches(name.clone(), other.name().clone()))
        } else {
            Ok(())
        }
    }

    fn put(&mut self, slot: usize, mut position: Position) -> Result<(), PlaceError> {
        self.check(slot, position)?;
        let class = self.class(slot)?.clone();
        if class.size == 1 {
            position.direction = Direction::Across;
        }
        self.ships.retain(|ship| ship.slot != slot);
        self.ships.insert(
            self.ships.partition_point(|ship| ship.slot < slot),
            Ship {
                slot,
                class,
                position,
            },
        );
        Ok(())
    }

    fn placed(&self, slot: usize) -> Result<&Ship, PlaceError> {
        let class = self.class(slot)?;
        self.ship(slot)
            .ok_or_else(|| PlaceError::NotPlaced(class.name.clone()))
    }

    fn class(&self, slot: usize) -> Result<&ShipClass, PlaceError> {
        self.rules
            .fleet()
            .nth(slot)
            .ok_or_else(|| self.no_such_ship())
    }

    fn no_such_ship(&self) -> PlaceError {
        PlaceError::NoSuchShip(self.rules.fleet().count())
    }
}
