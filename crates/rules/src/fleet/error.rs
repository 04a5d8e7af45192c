//! What a grid refuses.

use crate::text::name::Name;

/// Why a ship cannot be put where it was asked to go.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaceError {
    /// Part of this ship, of this size, would be off the board.
    #[error("the {0} would run off the board: it is {1} long")]
    OffBoard(Name, usize),
    /// Part of this ship, which is not straight, would be off the board.
    #[error("the {0} would run off the board")]
    ShapeOffBoard(Name),
    /// This ship, of this size, cannot take the shape that it was given.
    #[error("that is not the shape of the {0}: give its {1} cells")]
    WrongShape(Name, usize),
    /// This ship was to be bent, and has only one shape.
    #[error("the {0} cannot be bent")]
    Rigid(Name),
    /// The first ship would share a cell with the second.
    #[error("the {0} would overlap the {1}")]
    Overlaps(Name, Name),
    /// The first ship would meet the second, which these rules forbid.
    #[error("the {0} would touch the {1}: ships may not meet, even at a corner")]
    Touches(Name, Name),
    /// The first ship would share a side with the second, where these rules let them meet only at a corner.
    #[error("the {0} would touch the {1} along a side: ships may meet only at a corner")]
    Alongside(Name, Name),
    /// The grid already holds every ship of this class, of which there are this many.
    #[error("the fleet has only {1} {0}, already placed: move or remove it instead")]
    ClassFull(Name, usize),
    /// This ship is not on the grid.
    #[error("the {0} is not on the grid: place it first")]
    NotPlaced(Name),
    /// The fleet, of this many ships, has no such slot or class.
    #[error("there is no such ship: the fleet has {0}")]
    NoSuchShip(usize),
    /// No legal position is left for this ship.
    #[error("there is no room for the {0}: move another ship first")]
    NoRoom(Name),
    /// No layout of the whole fleet was found. It never happens to rules from
    /// [`RuleSet::from_toml`](crate::RuleSet::from_toml).
    #[error("no way was found to fit the fleet on the board")]
    NoLayout,
}
