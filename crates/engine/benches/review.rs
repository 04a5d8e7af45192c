//! Each level's skill figure, and the time that a review takes: `cargo bench -p battleship-engine --bench review`.
#![allow(clippy::unwrap_used)]

use std::time::{Duration, Instant};

use battleship_engine::{Computer, Level, Review};
use battleship_rules::{Battle, Dice, Grid, RuleSet, Seat};

const GAMES: u32 = 30;

fn main() {
    let rules = RuleSet::classic();
    for &level in Level::ALL {
        let computer = Computer::new(level, &rules);
        let mut skill = 0.0;
        let mut time = Duration::ZERO;
        for game in 0..GAMES {
            let battle = hunt(&computer, &rules, &mut Dice::stream(1, game.into()));
            let started = Instant::now();
            let review = Review::of(&battle.view(Seat::First), Seat::First);
            time += started.elapsed();
            skill += review.skill().unwrap();
        }
        println!(
            "{level:7} skill {:5.1}, reviewed in {:.0?}",
            skill / f64::from(GAMES),
            time / GAMES
        );
    }
}

fn hunt(computer: &Computer, rules: &RuleSet, dice: &mut Dice) -> Battle {
    let mut battle = Battle::hunt(Grid::random(rules, dice).unwrap()).unwrap();
    while battle.outcome().is_none() {
        let shots = computer.shoot(battle.chart(Seat::First), 1, dice);
        battle.fire(Seat::First, &shots).unwrap();
    }
    battle
}
