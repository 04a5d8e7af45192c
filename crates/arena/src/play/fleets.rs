//! The fleets of a shooting trial.

use std::fmt;

use anyhow::{Result, bail};
use battleship_engine::{Computer, Level};
use battleship_rules::{Cell, CellSet, ClassId, Dice, Grid, RuleSet, ShipClass, Spacing};

/// Fleets drawn before a kind is given up as impossible under these rules.
const MAX_DRAWS: usize = 2_000_000;
/// How many games [`FleetKind::Habit`] keeps each fleet for.
const HABIT_GAMES: u64 = 3;

/// Rings are counted inward from the board's edge.
const RIM: usize = 0;
const INSIDE_RIM: usize = 1;

/// How much people favour a ship that lies wholly on each of the outer two rings. These are tuned on the classic board
/// to the occupancies that the test below states.
const PEOPLE_RIM_BONUS: f64 = 1.45;
const PEOPLE_INSIDE_RIM_BONUS: f64 = 0.62;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FleetKind {
    /// Every legal layout is equally likely
    Uniform,
    /// More ships near the edge, as people place them
    People,
    /// Every ship wholly on the outer ring
    Rim,
    /// No ships touch
    Apart,
    /// A uniform fleet, kept for three games
    Habit,
    /// As master places for a stranger
    Master,
}

impl FleetKind {
    /// The number of the game in which this game's fleet was first drawn.
    pub fn source(self, game: u64) -> u64 {
        match self {
            Self::Habit => game - game % HABIT_GAMES,
            Self::Uniform | Self::People | Self::Rim | Self::Apart | Self::Master => game,
        }
    }

    pub fn draw(self, rules: &RuleSet, dice: &mut Dice) -> Result<Grid> {
        match self {
            Self::Uniform | Self::Habit => Ok(Grid::random(rules, dice)?),
            Self::Master => Ok(Computer::new(Level::Master, rules).place(dice)?),
            Self::Apart if !rules.touching() => Ok(Grid::random(rules, dice)?),
            Self::People | Self::Rim | Self::Apart => self.draw_weighted(rules, dice),
        }
    }

    /// Draws every ship by its weights, and starts over on any clash.
    fn draw_weighted(self, rules: &RuleSet, dice: &mut Dice) -> Result<Grid> {
        let ships: Vec<ShipSampler> = rules
            .fleet()
            .map(|class| ShipSampler::new(self, class, rules))
            .collect();
        for _ in 0..MAX_DRAWS {
            let Some(layout) = self.draw_once(&ships, rules, dice) else {
                continue;
            };
            let mut grid = Grid::new(rules);
            for (ship, cells) in ships.iter().zip(layout) {
                grid.add_ship(ship.class, cells)?;
            }
            return Ok(grid);
        }
        bail!("no such fleet was found under these rules: try --fleets uniform")
    }

    /// The cells of each ship, or `None` at the first clash.
    fn draw_once(
        self,
        ships: &[ShipSampler],
        rules: &RuleSet,
        dice: &mut Dice,
    ) -> Option<Vec<CellSet>> {
        let spacing = if self == Self::Apart {
            Spacing::Apart
        } else {
            rules.spacing()
        };
        let mut layout = Vec::new();
        let mut taken = CellSet::EMPTY;
        for ship in ships {
            let cells = ship.draw(dice)?;
            if cells.intersects(taken) {
                return None;
            }
            taken |= spacing.zone(cells);
            layout.push(cells);
        }
        Some(layout)
    }

    /// The weight of a ship on these cells, relative to its other places.
    fn weight(self, rules: &RuleSet, ship: CellSet) -> f64 {
        match self {
            Self::People => {
                let rim = share_on_ring(rules, ship, RIM);
                let inside = share_on_ring(rules, ship, INSIDE_RIM);
                1.0 + PEOPLE_RIM_BONUS * rim * rim + PEOPLE_INSIDE_RIM_BONUS * inside * inside
            }
            Self::Rim if is_on_rim(rules, ship) => 1.0,
            Self::Rim => 0.0,
            Self::Uniform | Self::Apart | Self::Habit | Self::Master => 1.0,
        }
    }
}

impl fmt::Display for FleetKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Uniform => "uniform",
            Self::People => "people",
            Self::Rim => "rim",
            Self::Apart => "apart",
            Self::Habit => "habit",
            Self::Master => "master",
        })
    }
}

/// One ship's places, to be drawn in proportion to their weights.
struct ShipSampler {
    class: ClassId,
    places: Vec<CellSet>,
    /// The weight of each place together with those before it.
    running_totals: Vec<f64>,
}

impl ShipSampler {
    fn new(kind: FleetKind, class: &ShipClass, rules: &RuleSet) -> Self {
        let places = class.shapes().places_within(rules.board());
        let places: Vec<CellSet> = places.map(|place| place.cells()).collect();
        let mut running_totals = Vec::new();
        let mut total = 0.0;
        for &place in &places {
            total += kind.weight(rules, place);
            running_totals.push(total);
        }
        Self {
            class: class.id(),
            places,
            running_totals,
        }
    }

    fn draw(&self, dice: &mut Dice) -> Option<CellSet> {
        let roll = dice.fraction() * self.running_totals.last()?;
        let index = self.running_totals.partition_point(|&total| total <= roll);
        self.places.get(index).copied()
    }
}

fn ring(rules: &RuleSet, cell: Cell) -> usize {
    let rows_in = cell.row().min(rules.rows() - 1 - cell.row());
    let columns_in = cell.column().min(rules.columns() - 1 - cell.column());
    rows_in.min(columns_in)
}

fn is_on_rim(rules: &RuleSet, cells: CellSet) -> bool {
    cells.iter().all(|cell| ring(rules, cell) == RIM)
}

fn share_on_ring(rules: &RuleSet, ship: CellSet, wanted: usize) -> f64 {
    let on_ring = ship.iter().filter(|&cell| ring(rules, cell) == wanted);
    on_ring.count() as f64 / ship.len() as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Stands for every ring further in than [`INSIDE_RIM`].
    const MIDDLE: usize = 2;

    fn sample(kind: FleetKind, count: usize) -> Vec<Grid> {
        let rules = RuleSet::classic();
        let mut dice = Dice::new(1);
        (0..count)
            .map(|_| kind.draw(&rules, &mut dice).unwrap())
            .collect()
    }

    /// The share of these cells that the fleets cover.
    fn occupancy(fleets: &[Grid], cells: CellSet) -> f64 {
        let covered = fleets.iter().map(|fleet| (fleet.cells() & cells).len());
        covered.sum::<usize>() as f64 / (fleets.len() * cells.len()) as f64
    }

    #[test]
    fn people_fleets_have_the_published_occupancies_within_a_point() {
        let rules = RuleSet::classic();
        let fleets = sample(FleetKind::People, 2000);
        for (wanted, published) in [(RIM, 0.188), (INSIDE_RIM, 0.168), (MIDDLE, 0.153)] {
            let board = rules.board().iter();
            let cells = board.filter(|&cell| ring(&rules, cell).min(MIDDLE) == wanted);
            let measured = occupancy(&fleets, cells.collect());
            assert!((measured - published).abs() < 0.01, "ring {wanted}");
        }
    }

    #[test]
    fn rim_fleets_keep_to_the_rim() {
        for grid in sample(FleetKind::Rim, 20) {
            assert!(is_on_rim(grid.rules(), grid.cells()));
        }
    }

    #[test]
    fn apart_fleets_never_touch() {
        for grid in sample(FleetKind::Apart, 20) {
            for ship in grid.ships() {
                assert_eq!(ship.cells().halo() & grid.cells(), ship.cells());
            }
        }
    }
}
