//! Fleets as JSON, for the store and the bot protocol.

use battleship_rules::{Cell, Direction, Grid, Position, RuleSet, excerpt};
use serde::{Deserialize, Serialize};

/// One ship and where it lies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Berth {
    pub ship: String,
    pub at: Cell,
    pub direction: Direction,
}

impl Berth {
    /// Adds the ship to a grid, or says why it cannot be.
    pub fn lay(&self, grid: &mut Grid) -> Result<(), String> {
        let class = grid.rules().find_class(&self.ship).map(|class| class.id());
        let class = class
            .ok_or_else(|| format!("there is no ship called \"{}\"", excerpt(&self.ship, 30)))?;
        let added = grid.add_ship(
            class,
            Position {
                at: self.at,
                direction: self.direction,
            },
        );
        added.map(drop).map_err(|error| error.to_string())
    }
}

pub fn berths(grid: &Grid) -> Vec<Berth> {
    let berth = |ship: &battleship_rules::Ship| {
        let Position { at, direction } = ship.position();
        Berth {
            ship: ship.name().to_string(),
            at,
            direction,
        }
    };
    grid.ships().iter().map(berth).collect()
}

/// The grid that holds these ships, which must be the whole fleet.
pub fn grid_of(rules: &RuleSet, berths: &[Berth]) -> Result<Grid, String> {
    let mut grid = Grid::new(rules);
    berths.iter().try_for_each(|berth| berth.lay(&mut grid))?;
    match rules
        .fleet()
        .enumerate()
        .find(|&(slot, _)| grid.ship(slot).is_none())
    {
        Some((_, class)) => Err(format!("the fleet lacks a {}", class.name())),
        None => Ok(grid),
    }
}
