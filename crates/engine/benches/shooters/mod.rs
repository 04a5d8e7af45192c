//! The levels, and ways of shooting that the review's weights were not fitted on.

use battleship_engine::{Computer, Level};
use battleship_rules::{Cell, CellSet, Chart, Dice, RuleSet};

#[derive(Clone, Copy, Debug)]
enum Way {
    Level(Level),
    /// These seek in a fixed order, and follow a hit up as `easy` does.
    Typewriter,
    RimFirst,
    Diagonals,
    /// As `hard`, but half the time it fires away from a wounded ship.
    Wanderer,
    /// As `hard`, but one shot in five is at random.
    Careless,
}

pub struct Shooter {
    way: Way,
    usual: Computer,
    random: Computer,
}

impl Shooter {
    pub fn all(rules: &RuleSet) -> Vec<Self> {
        let mut ways: Vec<Way> = Level::ALL.iter().copied().map(Way::Level).collect();
        ways.extend([
            Way::Typewriter,
            Way::RimFirst,
            Way::Diagonals,
            Way::Wanderer,
            Way::Careless,
        ]);
        ways.into_iter().map(|way| Self::new(way, rules)).collect()
    }

    fn new(way: Way, rules: &RuleSet) -> Self {
        let level = match way {
            Way::Level(level) => level,
            Way::Typewriter | Way::RimFirst => Level::Easy,
            Way::Diagonals => Level::Normal,
            Way::Wanderer | Way::Careless => Level::Hard,
        };
        Self {
            way,
            usual: Computer::new(level, rules),
            random: Computer::new(Level::Random, rules),
        }
    }

    pub fn name(&self) -> String {
        match self.way {
            Way::Level(level) => level.to_string(),
            way => format!("{way:?}").to_lowercase(),
        }
    }

    pub fn shoot(&self, chart: &Chart, due: usize, dice: &mut Dice) -> Vec<Cell> {
        let rules = chart.rules();
        let sunk_cells: usize = chart.sunk().map(|class| rules.class(class).size()).sum();
        let is_wounded = chart.hits().len() > sunk_cells;
        let from_rim = |cell: Cell| {
            let rows = cell.row().min(rules.rows() - 1 - cell.row());
            rows.min(cell.column().min(rules.columns() - 1 - cell.column()))
        };
        let diagonal = |cell: Cell| [0, 2, 1, 3][(cell.row() + cell.column()) % 4];
        match self.way {
            Way::Typewriter if !is_wounded => {
                first_by(chart, due, |cell| (cell.row() + cell.column()) % 2)
            }
            Way::RimFirst if !is_wounded => first_by(chart, due, |cell| {
                2 * from_rim(cell) + 9 * ((cell.row() + cell.column()) % 2)
            }),
            Way::Diagonals if !is_wounded => first_by(chart, due, diagonal),
            Way::Wanderer if is_wounded && chart.ships_afloat() > 2 && dice.below(2) == 0 => {
                let near: CellSet = (rules.board() - chart.open()).halo();
                first_by(chart, due, |cell| {
                    9 * usize::from(near.contains(cell)) + 2usize.saturating_sub(from_rim(cell))
                })
            }
            Way::Careless if dice.below(5) == 0 => self.random.shoot(chart, due, dice),
            _ => self.usual.shoot(chart, due, dice),
        }
    }
}

fn first_by(chart: &Chart, due: usize, rank: impl Fn(Cell) -> usize) -> Vec<Cell> {
    let empty = chart.known_empty();
    let mut cells: Vec<Cell> = chart.open().iter().collect();
    cells.sort_by_key(|&cell| (empty.contains(cell), rank(cell)));
    cells.truncate(due);
    cells
}
