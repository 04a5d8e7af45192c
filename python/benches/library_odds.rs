//! Prints the seconds that the library takes for the odds of classic positions, which `speed.py` sends as a JSON list.

use std::hint::black_box;
use std::time::Instant;

use battleship_engine::Odds;
use battleship_rules::{Knowledge, RuleSet};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let texts: Vec<String> = serde_json::from_reader(std::io::stdin().lock())?;
    let rules = RuleSet::classic();
    let positions = texts.iter().map(|text| Knowledge::parse(text, &rules));
    let positions = positions.collect::<Result<Vec<_>, _>>()?;

    let start = Instant::now();
    for known in &positions {
        black_box(Odds::given(known)?);
    }
    println!("{}", start.elapsed().as_secs_f64());
    Ok(())
}
