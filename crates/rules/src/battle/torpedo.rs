//! A shot and its answer.

use std::array;

use crate::cell::set::CellSet;
use crate::cell::{Cell, MAX_SIDE, Position};
use crate::fleet::location::Location;
use crate::fleet::shape::Place;
use crate::fleet::shapes::Shapes;
use crate::fleet::ship::ClassId;
use crate::rule_set::RuleSet;

/// What the defender says to a shot. It names a ship only when the rules do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Answer {
    /// Water.
    Miss,
    /// A ship that is not announced as sunk; its class is given under [`Naming::WhenHit`](crate::Naming::WhenHit).
    Hit(Option<ClassId>),
    /// The last cell of a ship of this class.
    Sunk(ClassId),
}

impl Answer {
    /// Whether a ship was struck, sunk or not.
    pub fn is_hit(self) -> bool {
        self != Self::Miss
    }

    /// The class that the answer names.
    pub fn class(self) -> Option<ClassId> {
        match self {
            Self::Miss => None,
            Self::Hit(class) => class,
            Self::Sunk(class) => Some(class),
        }
    }

    /// `miss`, `hit` or `sunk`, as files and protocols say it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Miss => "miss",
            Self::Hit(_) => "hit",
            Self::Sunk(_) => "sunk",
        }
    }
}

/// One shot that has been fired, under any rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Torpedo {
    cell: Cell,
    answer: Answer,
    wreck: Option<Wreck>,
}

/// A [`Location`] in a few bytes, since every view copies every shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Wreck {
    Line(Position),
    /// The [bits](CellSet::row_bits) of each row, from the `top` one down.
    Rows {
        top: u8,
        bits: [u16; Shapes::MAX_DRAWN_SIDE],
    },
}

impl Wreck {
    fn of(location: Location) -> Self {
        let cells = match location {
            Location::Line(position) => return Self::Line(position),
            Location::Cells(cells) => cells,
        };
        if let Some(position) = Place::of(cells).and_then(Place::position) {
            return Self::Line(position);
        }
        let top = cells.iter().next().map_or(0, Cell::row);
        Self::Rows {
            top: top as u8,
            bits: array::from_fn(|row| cells.row_bits(top + row)),
        }
    }

    fn location(self) -> Location {
        match self {
            Self::Line(position) => position.into(),
            Self::Rows { top, bits } => {
                let cells = (0..=u8::MAX)
                    .map(Cell::from_index)
                    .skip(usize::from(top) * MAX_SIDE);
                let is_on = |cell: &Cell| {
                    let row = bits.get(cell.row() - usize::from(top));
                    row.is_some_and(|row| row >> cell.column() & 1 == 1)
                };
                CellSet::from_iter(cells.filter(is_on)).into()
            }
        }
    }
}

impl Torpedo {
    /// A shot at a cell, with the answer that it got.
    pub fn new(cell: Cell, answer: Answer) -> Self {
        Self {
            cell,
            answer,
            wreck: None,
        }
    }

    /// The same shot, which also showed where the ship that it sank lay.
    pub fn with_wreck(self, location: impl Into<Location>) -> Self {
        Self {
            wreck: Some(Wreck::of(location.into())),
            ..self
        }
    }

    /// Where the sunk ship lay, if that was shown.
    pub fn wreck_location(self) -> Option<Location> {
        self.wreck.map(Wreck::location)
    }

    /// The sunk ship's cells, if they were shown. `None` too for a class that these rules do not have.
    pub fn wreck_cells(self, rules: &RuleSet) -> Option<CellSet> {
        let class = rules.get_class(self.answer.class()?)?;
        Some(self.wreck_location()?.cells(class.size()))
    }

    /// Where the sunk ship lay, if that was shown and it is straight.
    pub fn wreck(self) -> Option<Position> {
        match self.wreck? {
            Wreck::Line(position) => Some(position),
            Wreck::Rows { .. } => None,
        }
    }

    /// The cell that was fired at.
    pub fn cell(self) -> Cell {
        self.cell
    }

    /// The shot's column, from 1.
    pub fn x(self) -> usize {
        self.cell.column() + 1
    }

    /// The shot's row, from 1.
    pub fn y(self) -> usize {
        self.cell.row() + 1
    }

    /// The answer that the shot got.
    pub fn answer(self) -> Answer {
        self.answer
    }
}
