//! The pars of `src/review/par.rs`: `cargo bench -p battleship-engine --bench par -- [HUNTS] [RULES...]`.
#![allow(clippy::unwrap_used)]

mod hunting;

use battleship_engine::{Computer, Level};
use battleship_rules::{RuleSet, Seat};

use self::hunting::{Mean, hunt, in_parallel, rule_sets_asked_for};

const HUNTS: u64 = 10_000;
const SEED: u64 = 2026;

fn main() {
    let hunts = std::env::args().find_map(|argument| argument.parse().ok());
    for rules in rule_sets_asked_for(RuleSet::built_in()) {
        let rules = rules.unlimited();
        let hard = Computer::new(Level::Hard, &rules);
        let shots = in_parallel(SEED, hunts.unwrap_or(HUNTS), |dice| {
            let battle = hunt(&rules, dice, |chart, due, dice| {
                hard.shoot(chart, due, dice)
            });
            battle.chart(Seat::First).shots().len() as f64
        });
        println!("{:8} {}", rules.name(), Mean::of(shots));
    }
}
