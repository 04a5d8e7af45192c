//! Helpers for the tests of the rules.

use battleship_rules::{Cell, Direction, Grid, Position, RuleSet};

pub fn rules(text: &str) -> RuleSet {
    RuleSet::from_toml(text, "test").unwrap()
}

pub fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

pub fn across(at: &str) -> Position {
    Position {
        at: cell(at),
        direction: Direction::Across,
    }
}

/// Each ship across, from the first column of rows A, C, E and so on, then the last row.
pub fn stacked(rules: &RuleSet) -> Grid {
    let mut grid = Grid::new(rules);
    for (slot, class) in rules.fleet().enumerate() {
        let at = Cell::new((2 * slot).min(rules.rows() - 1), 0).unwrap();
        let position = Position {
            at,
            direction: Direction::Across,
        };
        grid.add_ship(class.id(), position).unwrap();
    }
    grid
}
