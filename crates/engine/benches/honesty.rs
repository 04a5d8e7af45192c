//! Whether an estimate is within its stated error, on dense boards that can also be counted:
//! `cargo bench -p battleship-engine --bench honesty -- [FIRST_SEED]`.
#![allow(clippy::unwrap_used)]

mod random;

use battleship_engine::Odds;
use battleship_rules::{Dice, Knowledge};

const POSITIONS: usize = 100;
/// With fewer layouts a position is never estimated.
const FEWEST_LAYOUTS: u128 = 1000;

fn main() {
    let first_seed = std::env::args().find_map(|argument| argument.parse().ok());
    let mut errors = Vec::new();
    let mut beyond = 0;
    for seed in first_seed.unwrap_or(0).. {
        let mut dice = Dice::new(seed);
        let chart = random::chart(&random::rules(7..=10, &mut dice), &mut dice);
        let known = Knowledge::from(&chart);
        let exact = Odds::given(&known).unwrap();
        if exact
            .layouts()
            .is_none_or(|layouts| layouts < FEWEST_LAYOUTS)
        {
            continue;
        }
        let estimate = Odds::estimate_only(&known);
        let cells = chart.open().iter();
        let worst = cells.map(|cell| (estimate.at(cell) - exact.at(cell)).abs());
        let worst = worst.fold(0.0, f64::max);
        let stated = estimate.error();
        if worst > stated || stated > 0.05 {
            println!(
                "off by {worst:.3}, stated {stated:.3}: seed {seed}, {}",
                random::describe(&chart)
            );
        }
        beyond += usize::from(worst > stated);
        errors.push(stated);
        if errors.len() == POSITIONS {
            break;
        }
    }
    errors.sort_by(f64::total_cmp);
    let median = errors[POSITIONS / 2];
    println!(
        "{beyond} of {POSITIONS} positions had a cell beyond the stated error, whose median is {median:.3}"
    );
}
