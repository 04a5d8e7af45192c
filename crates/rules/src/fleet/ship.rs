//! Ships, and the classes that they are of.

use super::shape::Place;
use super::shapes::Shapes;
use crate::cell::set::CellSet;
use crate::cell::{Direction, Position};
use crate::text::name::Name;

/// Identifies a [`ShipClass`] within its rule set.
///
/// An id is only an index into the rule set's classes. In another rule set it means the class at that index, if there
/// is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClassId(pub(crate) u8);

impl ClassId {
    /// The class's place in [`RuleSet::classes`](crate::RuleSet::classes).
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// One entry of a rule set's fleet. Ships of one class are interchangeable.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ShipClass {
    pub(crate) id: ClassId,
    pub(crate) name: Name,
    pub(crate) shapes: Shapes,
    pub(crate) count: usize,
    pub(crate) value: u32,
    pub(crate) shots: usize,
}

impl ShipClass {
    /// What answers call this class.
    pub fn id(&self) -> ClassId {
        self.id
    }

    /// The name that a sinking announces.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The cells that each ship covers.
    pub fn size(&self) -> usize {
        self.shapes.size()
    }

    /// The shapes that each ship may take.
    pub fn shapes(&self) -> &Shapes {
        &self.shapes
    }

    /// The shots that each ship adds to its owner's salvo while it is afloat.
    pub fn shots(&self) -> usize {
        self.shots
    }

    /// How many ships of this class a fleet has.
    pub fn count(&self) -> usize {
        self.count
    }

    /// What sinking one is worth when the torpedoes run out.
    pub fn value(&self) -> u32 {
        self.value
    }
}

/// A ship on a grid. The Carrier and the Destroyer are values of this one type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ship {
    pub(crate) slot: usize,
    pub(crate) class: ShipClass,
    pub(crate) place: Place,
}

impl Ship {
    /// The ship's place in [`RuleSet::fleet`](crate::RuleSet::fleet), which tells ships of one class apart.
    pub fn slot(&self) -> usize {
        self.slot
    }

    /// The ship's class.
    pub fn class(&self) -> ClassId {
        self.class.id
    }

    /// The name of the ship's class.
    pub fn name(&self) -> &Name {
        &self.class.name
    }

    /// How many cells the ship covers.
    pub fn size(&self) -> usize {
        self.class.size()
    }

    /// What sinking the ship is worth.
    pub fn value(&self) -> u32 {
        self.class.value
    }

    /// Where the ship lies, whatever its shape.
    pub fn place(&self) -> Place {
        self.place
    }

    /// Where a straight ship lies. For any other this is only the corner of its [place](Ship::place), and across.
    pub fn position(&self) -> Position {
        self.place.position().unwrap_or(Position {
            at: self.place.corner,
            direction: Direction::Across,
        })
    }

    /// The cells that the ship covers.
    pub fn cells(&self) -> CellSet {
        self.place.cells()
    }
}
