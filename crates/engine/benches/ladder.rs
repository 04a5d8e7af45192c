//! The mean shots of each level up to `hard`, and its lead over the level below on the same fleets:
//! `cargo bench -p battleship-engine --bench ladder -- [HUNTS] [RULES...]`.
#![allow(clippy::unwrap_used)]

mod hunting;

use battleship_engine::{Computer, Level};
use battleship_rules::{RuleSet, Seat};

use self::hunting::{Mean, hunt, in_parallel, rule_sets_asked_for};

const HUNTS: u64 = 20_000;
const SEED: u64 = 2031;
const LADDER: [Level; 4] = [Level::Random, Level::Easy, Level::Normal, Level::Hard];

fn main() {
    let hunts = std::env::args().find_map(|argument| argument.parse().ok());
    for rules in rule_sets_asked_for(RuleSet::built_in()) {
        let rules = rules.unlimited();
        let mut below: Option<Vec<f64>> = None;
        for level in LADDER {
            let computer = Computer::new(level, &rules);
            let shots = in_parallel(SEED, hunts.unwrap_or(HUNTS), |dice| {
                let battle = hunt(&rules, dice, |chart, due, dice| {
                    computer.shoot(chart, due, dice)
                });
                battle.chart(Seat::First).shots().len() as f64
            });
            print!("{:10} {level:6} {}", rules.name(), Mean::of(shots.clone()));
            if let Some(below) = below {
                let leads = below.iter().zip(&shots).map(|(more, fewer)| more - fewer);
                print!("   leads by {}", Mean::of(leads));
            }
            println!();
            below = Some(shots);
        }
    }
}
