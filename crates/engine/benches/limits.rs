//! The time and memory of the hardest positions that are known, and a search of random rule sets for harder ones:
//! `cargo bench -p battleship-engine --bench limits -- [RULE_SETS]`.
#![allow(clippy::unwrap_used)]

mod random;

use std::time::{Duration, Instant};

use battleship_engine::{Computer, Level, Odds};
use battleship_rules::{Chart, Dice, RuleSet, Torpedo};
use peak_alloc::PeakAlloc;

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

const RULE_SETS: u64 = 100;

macro_rules! data {
    ($($part:literal),+) => { include_str!(concat!("../tests/data/", $($part),+)) };
}

const KNOWN: [(&str, &str, &str); 10] = [
    ("german-7x9", data!("german-7x9.toml"), ""),
    ("german-8x9", data!("german-8x9.toml"), ""),
    ("russian-7x7", data!("russian-7x7.toml"), ""),
    ("empty-refused", data!("empty-refused.toml"), ""),
    ("notouch-20x5", data!("notouch-20x5.toml"), ""),
    ("salvo20", data!("salvo20.toml"), ""),
    ("six-10x10", data!("six-10x10.toml"), data!("six-10x10.log")),
    ("six-16x16", data!("six-16x16.toml"), data!("six-16x16.log")),
    ("truthful", data!("truthful.toml"), data!("truthful.log")),
    ("twenty", data!("twenty.toml"), data!("twenty.log")),
];

/// What one position costs.
#[derive(Clone, Default)]
struct Cost {
    odds: Duration,
    /// `master`'s, with a shot for each ship.
    salvo: Duration,
    megabytes: f32,
    error: f64,
}

impl Cost {
    fn of(chart: &Chart) -> Self {
        MEMORY.reset_peak_usage();
        let started = Instant::now();
        let odds = Odds::of(chart).unwrap();
        odds.best();
        let time = started.elapsed();

        let computer = Computer::new(Level::Master, chart.rules());
        let started = Instant::now();
        computer.shoot(chart, chart.rules().fleet().count(), &mut Dice::new(1));
        Self {
            odds: time,
            salvo: started.elapsed(),
            megabytes: MEMORY.peak_usage_as_mb(),
            error: odds.error(),
        }
    }

    fn print(&self, name: &str) {
        let Self {
            odds,
            salvo,
            megabytes,
            error,
        } = self;
        println!(
            "odds {odds:8.0?}, a salvo {salvo:8.0?}, {megabytes:4.0} MB, error {error:.3}: {name}"
        );
    }
}

fn read_chart(rules: &RuleSet, log: &str) -> Chart {
    let mut chart = Chart::new(rules);
    for line in log.lines() {
        chart
            .add_shot(Torpedo::parse(line, rules).unwrap())
            .unwrap();
    }
    chart
}

fn main() {
    for rules in RuleSet::built_in() {
        Cost::of(&Chart::new(&rules)).print(rules.name().as_str());
    }
    for (name, rules, log) in KNOWN {
        let rules = RuleSet::from_toml(rules, name).unwrap();
        Cost::of(&read_chart(&rules, log)).print(name);
    }

    let rule_sets = std::env::args().find_map(|argument| argument.parse().ok());
    let rule_sets = rule_sets.unwrap_or(RULE_SETS);
    println!("\nEach record among {rule_sets} random rule sets:");
    let mut worst = Cost::default();
    for seed in 0..rule_sets {
        let mut dice = Dice::new(seed);
        let chart = random::chart(&random::rules(8..=16, &mut dice), &mut dice);
        let cost = Cost::of(&chart);
        if cost.odds > worst.odds || cost.salvo > worst.salvo || cost.megabytes > worst.megabytes {
            cost.print(&format!("seed {seed}, {}", random::describe(&chart)));
        }
        worst.odds = worst.odds.max(cost.odds);
        worst.salvo = worst.salvo.max(cost.salvo);
        worst.megabytes = worst.megabytes.max(cost.megabytes);
    }
}
