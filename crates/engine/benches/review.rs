//! Each level's skill figure, and the time that a review takes: `cargo bench -p battleship-engine --bench review`.
#![allow(clippy::unwrap_used)]

use std::time::{Duration, Instant};

use battleship_engine::{Computer, Level, Review};
use battleship_rules::{Battle, Dice, Grid, RuleSet, Seat};

const GAMES: u32 = 30;

fn main() {
    let rules = RuleSet::classic();
    for &level in Level::ALL {
        let (computer, mut skill, mut time) = (Computer::new(level, &rules), 0.0, Duration::ZERO);
        for game in 0..GAMES {
            let mut dice = Dice::stream(1, game.into());
            let mut battle = Battle::hunt(Grid::random(&rules, &mut dice).unwrap()).unwrap();
            while battle.outcome().is_none() {
                let shots = computer.shoot(battle.chart(Seat::First), 1, &mut dice);
                battle.fire(Seat::First, &shots).unwrap();
            }
            let started = Instant::now();
            skill += Review::of(&battle.view(Seat::First), Seat::First)
                .skill()
                .unwrap();
            time += started.elapsed();
        }
        println!(
            "{level:7} skill {:5.1}, reviewed in {:.0?}",
            skill / f64::from(GAMES),
            time / GAMES
        );
    }
}
