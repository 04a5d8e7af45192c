//! The fleets of a shooting trial.

use anyhow::bail;
use battleship_rules::{Cell, CellSet, Dice, Grid, Position, RuleSet};

/// Fleets drawn before a kind is given up as impossible under these rules.
const DRAWS: usize = 2_000_000;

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
}

impl FleetKind {
    /// The game whose fleet this game has.
    pub fn source(self, game: u64) -> u64 {
        if self == Self::Habit {
            game - game % 3
        } else {
            game
        }
    }

    pub fn draw(self, rules: &RuleSet, dice: &mut Dice) -> anyhow::Result<Grid> {
        if matches!(self, Self::Uniform | Self::Habit) {
            return Ok(Grid::random(rules, dice)?);
        }
        let berths = |size| {
            let mut total = 0.0;
            let running = rules.positions(size).map(|position| {
                total += self.weight(rules, CellSet::line(position, size));
                (total, position)
            });
            running.collect::<Vec<(f64, Position)>>()
        };
        let ships: Vec<_> = rules
            .fleet()
            .map(|class| (class, berths(class.size())))
            .collect();
        let apart = self == Self::Apart || !rules.touching();
        for _ in 0..DRAWS {
            let mut taken = CellSet::EMPTY;
            let layout = ships.iter().map(|(class, berths)| {
                let roll = dice.fraction() * berths.last()?.0;
                let position = berths
                    .get(berths.partition_point(|berth| berth.0 <= roll))?
                    .1;
                let cells = CellSet::line(position, class.size());
                let clear = !cells.intersects(taken);
                taken |= if apart { cells.halo() } else { cells };
                clear.then_some((class.id(), position))
            });
            if let Some(layout) = layout.collect::<Option<Vec<_>>>() {
                let mut grid = Grid::new(rules);
                layout
                    .into_iter()
                    .try_for_each(|(class, position)| grid.add_ship(class, position).map(drop))?;
                return Ok(grid);
            }
        }
        bail!("no such fleet was found under these rules: try --fleets uniform")
    }

    fn weight(self, rules: &RuleSet, ship: CellSet) -> f64 {
        let share = |wanted| {
            ship.iter()
                .filter(|&cell| ring(rules, cell) == wanted)
                .count() as f64
                / ship.len() as f64
        };
        match self {
            // Tuned on the classic board to the occupancies that the test below states.
            Self::People => 1.0 + 1.45 * share(0) * share(0) + 0.62 * share(1) * share(1),
            Self::Rim => share(0).floor(),
            _ => 1.0,
        }
    }
}

fn ring(rules: &RuleSet, cell: Cell) -> usize {
    cell.row()
        .min(cell.column())
        .min(rules.rows() - 1 - cell.row())
        .min(rules.columns() - 1 - cell.column())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(kind: FleetKind, count: usize) -> Vec<Grid> {
        let mut dice = Dice::new(1);
        (0..count)
            .map(|_| kind.draw(&RuleSet::classic(), &mut dice).unwrap())
            .collect()
    }

    #[test]
    fn people_fleets_have_the_published_occupancies_within_a_point() {
        let (rules, fleets) = (RuleSet::classic(), sample(FleetKind::People, 2000));
        for (wanted, occupancy) in [(0, 0.188), (1, 0.168), (2, 0.153)] {
            let cells: CellSet = rules
                .board()
                .iter()
                .filter(|&cell| ring(&rules, cell).min(2) == wanted)
                .collect();
            let covered: usize = fleets
                .iter()
                .map(|fleet| (fleet.cells() & cells).len())
                .sum();
            assert!(
                (covered as f64 / (fleets.len() * cells.len()) as f64 - occupancy).abs() < 0.01,
                "ring {wanted}"
            );
        }
    }

    #[test]
    fn rim_fleets_keep_to_the_rim_and_apart_fleets_never_touch() {
        assert!(sample(FleetKind::Rim, 20).iter().all(|grid| {
            grid.cells()
                .iter()
                .all(|cell| ring(grid.rules(), cell) == 0)
        }));
        for grid in sample(FleetKind::Apart, 20) {
            assert!(
                grid.ships()
                    .iter()
                    .all(|ship| ship.cells().halo() & grid.cells() == ship.cells())
            );
        }
    }
}
