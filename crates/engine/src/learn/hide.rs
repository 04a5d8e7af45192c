//! Placing a fleet where an opponent looks last.

use battleship_rules::{Cell, Dice, Grid, PlaceError, RuleSet};

use super::habit::touches_another;
use crate::geometry::{CELLS, PerCell, indices};

/// Each ship takes the best of this many random berths. More would hide better, and be easier to guess.
const TRIES: usize = 24;
/// How many of the opponent's own games the general expectation is worth.
const EXPECTATION_WORTH: f64 = 1.5;
/// A ship that touches another is often found with it.
const TOUCHING_DISCOUNT: f64 = 0.6;

/// `searches` holds the cells that the opponent fired at in each past game, in order.
pub(super) fn hide(
    rules: &RuleSet,
    searches: &[Vec<Cell>],
    dice: &mut Dice,
) -> Result<Grid, PlaceError> {
    let seeker = Seeker {
        times: searches.iter().map(|search| times(rules, search)).collect(),
        attention: attention(rules),
    };
    let mut grid = Grid::random(rules, dice)?;
    // The shortest ships, which are found last and so decide the game, choose first.
    let mut slots: Vec<usize> = (0..grid.ships().len()).collect();
    slots.sort_by_key(|&slot| grid.ships()[slot].size());
    for slot in slots {
        for _ in 0..TRIES {
            let mut moved = grid.clone();
            moved.randomise_ship(slot, dice)?;
            if seeker.shots_to_find(slot, &moved) > seeker.shots_to_find(slot, &grid) {
                grid = moved;
            }
        }
    }
    Ok(grid)
}

/// Where the opponent is expected to look.
struct Seeker {
    /// For each past game, when they fired at each cell.
    times: Vec<PerCell<f64>>,
    attention: PerCell<f64>,
}

impl Seeker {
    /// How long one ship of a whole fleet would last, summed over the past games and the general expectation.
    fn shots_to_find(&self, slot: usize, fleet: &Grid) -> f64 {
        let ship = &fleet.ships()[slot];
        let cells = || indices(ship.position(), ship.size());

        let mut in_past_games = 0.0;
        for times in &self.times {
            in_past_games += cells().map(|cell| times[cell]).fold(f64::MAX, f64::min);
        }
        let expected = 1.0 / cells().map(|cell| self.attention[cell]).sum::<f64>();
        let shots = EXPECTATION_WORTH * expected + in_past_games;

        if touches_another(ship, fleet) {
            shots * TOUCHING_DISCOUNT
        } else {
            shots
        }
    }
}

/// How many shots of a search came before each cell's.
fn times(rules: &RuleSet, search: &[Cell]) -> PerCell<f64> {
    // A cell that was never fired at would have come up, on average, halfway through those that were left.
    let never = (search.len() + rules.board().len()) as f64 / 2.0;
    let mut times = [never; CELLS];
    for (time, cell) in search.iter().enumerate() {
        times[cell.index()] = time as f64;
    }
    times
}

/// The share of a stranger's early shots that each cell draws. People and programs alike start where most ships fit.
fn attention(rules: &RuleSet) -> PerCell<f64> {
    let mut fits = [0.0; CELLS];
    for class in rules.fleet() {
        for position in rules.positions(class.size()) {
            for cell in indices(position, class.size()) {
                fits[cell] += 1.0;
            }
        }
    }
    let total: f64 = fits.iter().sum();
    fits.map(|fits| fits / total)
}
