//! Placing a fleet where an opponent looks last.

use battleship_rules::{Cell, Dice, Grid, PlaceError, RuleSet, Ship};

use crate::geometry::{PerCell, indices};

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
    let cells = rules.board().len() as f64;
    let times = |search: &Vec<Cell>| {
        // A cell that was never fired at would have come up, on average, halfway through those that were left.
        let mut times = [(search.len() as f64 + cells) / 2.0; 256];
        search
            .iter()
            .enumerate()
            .for_each(|(time, cell)| times[cell.index()] = time as f64);
        times
    };
    let searches: Vec<PerCell<f64>> = searches.iter().map(times).collect();
    let attention = attention(rules);

    // How long the ship would last, summed over the past games and the general expectation.
    let lasting = |ship: &Ship, grid: &Grid| {
        let cells = indices(ship.position(), ship.size());
        let found = |times: &PerCell<f64>| {
            cells
                .clone()
                .map(|cell| times[cell])
                .fold(f64::MAX, f64::min)
        };
        let expected = 1.0 / cells.clone().map(|cell| attention[cell]).sum::<f64>();
        let touches = ship.cells().halo().intersects(grid.cells() - ship.cells());
        (EXPECTATION_WORTH * expected + searches.iter().map(found).sum::<f64>())
            * if touches { TOUCHING_DISCOUNT } else { 1.0 }
    };

    let mut grid = Grid::random(rules, dice)?;
    // The shortest ships, which are found last and so decide the game, choose first.
    let mut slots: Vec<usize> = (0..grid.ships().len()).collect();
    slots.sort_by_key(|&slot| grid.ships()[slot].size());
    for slot in slots {
        for _ in 0..TRIES {
            let mut moved = grid.clone();
            moved.randomise_ship(slot, dice)?;
            if lasting(&moved.ships()[slot], &moved) > lasting(&grid.ships()[slot], &grid) {
                grid = moved;
            }
        }
    }
    Ok(grid)
}

/// The share of a stranger's early shots that each cell draws. People and programs alike start where most ships fit.
fn attention(rules: &RuleSet) -> PerCell<f64> {
    let mut fits = [0.0; 256];
    for size in rules.fleet().map(|class| class.size()) {
        rules
            .positions(size)
            .flat_map(|position| indices(position, size))
            .for_each(|cell| fits[cell] += 1.0);
    }
    let total: f64 = fits.iter().sum();
    fits.map(|fits| fits / total)
}
