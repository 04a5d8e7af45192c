//! One player's waters and the fleet in them.

use std::sync::Arc;

use super::error::PlaceError;
use super::location::Location;
use super::shape::{Place, Shape};
use super::ship::{ClassId, Ship, ShipClass};
use super::spacing::Spacing;
use crate::cell::Cell;
use crate::cell::set::CellSet;
use crate::dice::Dice;
use crate::packing;
use crate::rule_set::RuleSet;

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
    /// In slot order. Copies share them, since a fleet is copied with every view and changes only while it is placed.
    ships: Arc<Vec<Ship>>,
}

impl Grid {
    /// Empty waters.
    pub fn new(rules: &RuleSet) -> Self {
        Self {
            rules: rules.clone(),
            ships: Arc::default(),
        }
    }

    /// A whole fleet, uniform over all legal layouts. A fleet so dense that under one draw in a million or so is
    /// legal is laid by a bounded search instead, which is random but not uniform.
    ///
    /// # Errors
    /// The fleet does not fit.
    pub fn random(rules: &RuleSet, dice: &mut Dice) -> Result<Self, PlaceError> {
        let layout = packing::random(rules, dice).ok_or(PlaceError::NoLayout)?;
        let ships = rules.fleet().enumerate().map(|(slot, class)| Ship {
            slot,
            class: class.clone(),
            place: layout[slot],
        });
        Ok(Self {
            rules: rules.clone(),
            ships: Arc::new(ships.collect()),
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
        self.ships.iter().find(|ship| ship.place.covers(cell))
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

    /// Creates a ship of a class, in that class's first empty slot, and returns the slot.
    ///
    /// # Errors
    /// Every ship of the class is placed already, or the location is illegal.
    pub fn add_ship(
        &mut self,
        class: ClassId,
        location: impl Into<Location>,
    ) -> Result<usize, PlaceError> {
        let Some(class) = self.rules.get_class(class) else {
            return Err(self.no_such_ship());
        };
        let Some(slot) = self.empty_slot(class.id) else {
            return Err(PlaceError::ClassFull(class.name.clone(), class.count));
        };
        self.put(slot, self.place_at(slot, location.into())?)?;
        Ok(slot)
    }

    /// Takes a ship off the grid.
    ///
    /// # Errors
    /// The ship is not on the grid.
    pub fn remove_ship(&mut self, slot: usize) -> Result<Ship, PlaceError> {
        let ship = self.placed(slot)?.clone();
        Arc::make_mut(&mut self.ships).retain(|other| other.slot != slot);
        Ok(ship)
    }

    /// Moves a ship.
    ///
    /// # Errors
    /// The ship is not on the grid, or the location is illegal.
    pub fn move_ship(
        &mut self,
        slot: usize,
        location: impl Into<Location>,
    ) -> Result<(), PlaceError> {
        self.placed(slot)?;
        self.put(slot, self.place_at(slot, location.into())?)
    }

    /// Gives a ship a quarter turn, about its top left corner or, where that is illegal, about the nearest cell that
    /// works.
    ///
    /// # Errors
    /// The ship is not on the grid, or has no room to turn; the error is that of the plain turn.
    pub fn rotate_ship(&mut self, slot: usize) -> Result<(), PlaceError> {
        self.reshape(slot, self.placed(slot)?.place.shape.turned())
    }

    /// Swaps a ship's left and right, and moves it as little as [`Grid::rotate_ship`] would.
    ///
    /// # Errors
    /// As [`Grid::rotate_ship`].
    pub fn mirror_ship(&mut self, slot: usize) -> Result<(), PlaceError> {
        self.reshape(slot, self.placed(slot)?.place.shape.mirrored())
    }

    /// Gives a ship whose [shape is free](crate::Shapes::is_free) the next shape for which there is room nearby.
    ///
    /// # Errors
    /// The ship is not on the grid, cannot be bent, or has no room for another shape.
    pub fn bend_ship(&mut self, slot: usize) -> Result<(), PlaceError> {
        let Ship { class, place, .. } = self.placed(slot)?.clone();
        if !class.shapes.is_free() {
            return Err(PlaceError::Rigid(class.name));
        }
        let bends = class.shapes.bends_of(place.shape);
        let mut shapes = bends.into_iter().flat_map(Shape::turnings);
        match shapes.find_map(|shape| self.place_near(slot, place, shape)) {
            Some(bent) => self.put(slot, bent),
            None => Err(PlaceError::NoRoom(class.name)),
        }
    }

    /// Puts one ship, placed or not, at a random legal place.
    ///
    /// # Errors
    /// The other ships leave it no room.
    pub fn randomise_ship(&mut self, slot: usize, dice: &mut Dice) -> Result<(), PlaceError> {
        let class = self.class(slot)?;
        let own = self.ship(slot).map_or(CellSet::EMPTY, Ship::cells);
        let others = self.cells() - own;
        match packing::free_place(&self.rules, &class.shapes, others, dice) {
            Some(place) => self.put(slot, place),
            None => Err(PlaceError::NoRoom(class.name.clone())),
        }
    }

    /// Checks that the ship of a slot could lie somewhere, without moving it.
    ///
    /// # Errors
    /// The ship would have the wrong shape, be off the board or be too near another, or there is no such slot.
    pub fn check(&self, slot: usize, location: impl Into<Location>) -> Result<(), PlaceError> {
        self.check_room(slot, self.place_at(slot, location.into())?)
    }

    fn place_at(&self, slot: usize, location: Location) -> Result<Place, PlaceError> {
        let class = self.class(slot)?;
        let place = location.place(class.size());
        place
            .filter(|place| class.shapes.contains(place.shape))
            .ok_or_else(|| PlaceError::WrongShape(class.name.clone(), class.size()))
    }

    fn check_room(&self, slot: usize, place: Place) -> Result<(), PlaceError> {
        let name = &self.class(slot)?.name;
        let (cells, size) = (place.cells(), place.shape.size());
        if (cells & self.rules.board()).len() < size {
            return Err(match place.position() {
                Some(_) => PlaceError::OffBoard(name.clone(), size),
                None => PlaceError::ShapeOffBoard(name.clone()),
            });
        }
        if let Some(other) = self.other_ship_on(cells, slot) {
            return Err(PlaceError::Overlaps(name.clone(), other.name().clone()));
        }
        if let Some(other) = self.other_ship_on(self.rules.zone(cells), slot) {
            let refusal = match self.rules.spacing() {
                Spacing::Corners => PlaceError::Alongside,
                Spacing::MayTouch | Spacing::Apart => PlaceError::Touches,
            };
            return Err(refusal(name.clone(), other.name().clone()));
        }
        Ok(())
    }

    fn reshape(&mut self, slot: usize, shape: Shape) -> Result<(), PlaceError> {
        let before = self.placed(slot)?.place;
        let near = self.place_near(slot, before, shape);
        self.put(slot, near.unwrap_or(shape.at(before.corner)))
    }

    /// A legal place for a ship in a new shape: with the corner that it had `before`, or else on one of its cells.
    fn place_near(&self, slot: usize, before: Place, shape: Shape) -> Option<Place> {
        let on_pivots = before.cells().iter().flat_map(|pivot| {
            let offsets = shape.cells();
            offsets
                .filter_map(move |by| pivot.offset(-(by.row() as isize), -(by.column() as isize)))
        });
        let corners = [before.corner].into_iter().chain(on_pivots);
        corners
            .map(|corner| shape.at(corner))
            .find(|&place| self.check_room(slot, place).is_ok())
    }

    fn put(&mut self, slot: usize, place: Place) -> Result<(), PlaceError> {
        self.check_room(slot, place)?;
        let class = self.class(slot)?.clone();
        let ships = Arc::make_mut(&mut self.ships);
        ships.retain(|ship| ship.slot != slot);
        let index = ships.partition_point(|ship| ship.slot < slot);
        ships.insert(index, Ship { slot, class, place });
        Ok(())
    }

    /// A ship on any of these cells, apart from the one in a slot.
    fn other_ship_on(&self, cells: CellSet, slot: usize) -> Option<&Ship> {
        self.ships
            .iter()
            .find(|ship| ship.slot != slot && ship.cells().intersects(cells))
    }

    fn empty_slot(&self, id: ClassId) -> Option<usize> {
        let mut slots = self.rules.fleet().enumerate();
        slots.position(|(slot, class)| class.id == id && self.ship(slot).is_none())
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
