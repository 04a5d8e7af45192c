//! Fleets as leagues, records and bots write them: each ship by its name.

use battleship_language::{Phrase, phrase};
use battleship_protocol::messages::Explain;
use battleship_protocol::messages::names;
use battleship_rules::{Grid, Location, Name, PlaceError, RuleSet, excerpt};
use serde::{Deserialize, Serialize};

/// One ship and where it lies, not yet checked against any rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub ship: String,
    #[serde(flatten)]
    pub location: Location,
}

/// Why some placements are not a fleet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain())]
pub enum FleetError {
    UnknownShip(String),
    Lacks(Name),
    Place(PlaceError),
}

impl Explain for FleetError {
    fn explain(&self) -> Phrase {
        match self {
            Self::UnknownShip(name) => phrase!("error-unknown-ship", name = excerpt(name, 30)),
            Self::Lacks(name) => phrase!("error-fleet-lacks", ship = names::ship(name)),
            Self::Place(error) => error.explain(),
        }
    }
}

impl From<PlaceError> for FleetError {
    fn from(error: PlaceError) -> Self {
        Self::Place(error)
    }
}

impl Placement {
    /// Each ship on a grid.
    pub fn list(grid: &Grid) -> Vec<Self> {
        let ships = grid.ships().iter();
        ships
            .map(|ship| Self {
                ship: ship.name().to_string(),
                location: ship.place().into(),
            })
            .collect()
    }

    /// The grid that holds these ships, which need not be all of the fleet.
    pub fn grid(rules: &RuleSet, placements: &[Self]) -> Result<Grid, FleetError> {
        let mut grid = Grid::new(rules);
        for placement in placements {
            placement.lay(&mut grid)?;
        }
        Ok(grid)
    }

    /// The grid that holds these ships, which must be all of the fleet.
    pub fn fleet(rules: &RuleSet, placements: &[Self]) -> Result<Grid, FleetError> {
        let grid = Self::grid(rules, placements)?;
        check_complete(&grid)?;
        Ok(grid)
    }

    pub(crate) fn lay(&self, grid: &mut Grid) -> Result<(), FleetError> {
        let Some(class) = grid.rules().find_class(&self.ship) else {
            return Err(FleetError::UnknownShip(self.ship.clone()));
        };
        grid.add_ship(class.id(), self.location)?;
        Ok(())
    }
}

pub(crate) fn check_complete(grid: &Grid) -> Result<(), FleetError> {
    for (slot, class) in grid.rules().fleet().enumerate() {
        if grid.ship(slot).is_none() {
            return Err(FleetError::Lacks(class.name().clone()));
        }
    }
    Ok(())
}
