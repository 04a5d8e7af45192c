//! Ships, and the grid that holds one fleet.

pub(crate) mod error;
pub(crate) mod grid;
pub(crate) mod location;
pub(crate) mod shape;
pub(crate) mod shapes;
pub(crate) mod ship;
pub(crate) mod spacing;
