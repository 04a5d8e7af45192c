//! Saying where a ship is to lie.

use serde::{Deserialize, Serialize};

use super::shape::{Place, Shape};
use crate::cell::set::CellSet;
use crate::cell::{Cell, Direction, Position};

/// Where a ship lies, as people and programs give it. Whatever takes a location takes a [`Position`], a [`CellSet`] or
/// a [`Place`] too.
///
/// In JSON it is `{"at":"B3","direction":"across"}`, or `{"cells":["A1","A2","B2"]}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "LocationFields", into = "LocationFields")]
pub enum Location {
    /// A straight ship's first cell and direction.
    Line(Position),
    /// Any ship's cells.
    Cells(CellSet),
}

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
struct LocationFields {
    /// A straight ship's top or left cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    direction: Option<Direction>,
    /// In place of those two, for a ship that is not straight.
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<Cell>>,
}

/// A derived implementation could not be flattened into the types that hold a location.
#[cfg(feature = "typescript")]
impl ts_rs::TS for Location {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(config: &ts_rs::Config) -> String {
        LocationFields::inline(config)
    }

    fn inline(config: &ts_rs::Config) -> String {
        LocationFields::inline(config)
    }

    fn inline_flattened(config: &ts_rs::Config) -> String {
        LocationFields::inline_flattened(config)
    }

    fn visit_dependencies(visitor: &mut impl ts_rs::TypeVisitor) {
        LocationFields::visit_dependencies(visitor);
    }
}

impl Location {
    /// The place of a ship of this size; `None` if the location is another number of cells.
    pub fn place(self, size: usize) -> Option<Place> {
        match self {
            Self::Line(Position { at, direction }) => Some(Shape::line(size, direction).at(at)),
            Self::Cells(cells) => Place::of(cells).filter(|_| cells.len() == size),
        }
    }

    /// The cells of a ship of this size, less any that lie beyond the largest board.
    pub fn cells(self, size: usize) -> CellSet {
        match self {
            Self::Line(position) => CellSet::line(position, size),
            Self::Cells(cells) => cells,
        }
    }
}

impl From<Position> for Location {
    fn from(position: Position) -> Self {
        Self::Line(position)
    }
}

impl From<CellSet> for Location {
    fn from(cells: CellSet) -> Self {
        Self::Cells(cells)
    }
}

/// A line if the place is straight, and otherwise its cells.
impl From<Place> for Location {
    fn from(place: Place) -> Self {
        match place.position() {
            Some(position) => Self::Line(position),
            None => Self::Cells(place.cells()),
        }
    }
}

impl From<Location> for LocationFields {
    fn from(location: Location) -> Self {
        match location {
            Location::Line(Position { at, direction }) => Self {
                at: Some(at),
                direction: Some(direction),
                cells: None,
            },
            Location::Cells(cells) => Self {
                cells: Some(cells.iter().collect()),
                ..Self::default()
            },
        }
    }
}

impl TryFrom<LocationFields> for Location {
    type Error = &'static str;

    fn try_from(fields: LocationFields) -> Result<Self, Self::Error> {
        match (fields.cells, fields.at, fields.direction) {
            (Some(cells), _, _) => Ok(Self::Cells(cells.into_iter().collect())),
            (None, Some(at), Some(direction)) => Ok(Self::Line(Position { at, direction })),
            _ => Err("a ship needs `at` and `direction`, or `cells`"),
        }
    }
}
