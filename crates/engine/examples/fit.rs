//! Fits the shooter's weights by self-play, and prints the new `src/aim/weights.rs`.
//!
//! `cargo run --release -p battleship-engine --features fit --example fit -- RULES ROUNDS GAMES RATE SEED`

use std::error::Error;
use std::{env, fs};

use battleship_engine::fit;
use battleship_rules::RuleSet;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [rules, rounds, games, rate, seed] = &arguments[..] else {
        return Err("usage: fit RULES ROUNDS GAMES RATE SEED".into());
    };
    let rules = match RuleSet::named(rules) {
        Some(built_in) => built_in,
        None => RuleSet::from_toml(&fs::read_to_string(rules)?, "custom")?,
    };
    let source = fit(
        &rules,
        rounds.parse()?,
        games.parse()?,
        rate.parse()?,
        seed.parse()?,
        |cost| eprintln!("mean cost {cost:.3}"),
    );
    print!("{source}");
    Ok(())
}
