//! Many hunts, and their means.

use std::{fmt, thread};

use battleship_rules::{Battle, Cell, Chart, Dice, Grid, RuleSet, Seat};

/// The built-in rule sets that the command line names, or else the `usual` ones.
pub fn rule_sets_asked_for(usual: impl IntoIterator<Item = RuleSet>) -> Vec<RuleSet> {
    let named: Vec<RuleSet> = std::env::args()
        .filter_map(|name| RuleSet::named(&name))
        .collect();
    if named.is_empty() {
        usual.into_iter().collect()
    } else {
        named
    }
}

/// `shoot` is given the chart and the number of shots that are due.
pub fn hunt(
    rules: &RuleSet,
    dice: &mut Dice,
    shoot: impl Fn(&Chart, usize, &mut Dice) -> Vec<Cell>,
) -> Battle {
    let mut battle = Battle::hunt(Grid::random(rules, dice).unwrap()).unwrap();
    while battle.outcome().is_none() {
        let shots = shoot(battle.chart(Seat::First), battle.shots_due(), dice);
        battle.fire(Seat::First, &shots).unwrap();
    }
    battle
}

/// Runs a trial with each of so many of a seed's streams, on every core.
pub fn in_parallel<T: Send>(
    seed: u64,
    trials: u64,
    trial: impl Fn(&mut Dice) -> T + Sync,
) -> Vec<T> {
    let cores = thread::available_parallelism().unwrap().get();
    let run_from = |first| -> Vec<T> {
        let streams = (first..trials).step_by(cores);
        streams
            .map(|stream| trial(&mut Dice::stream(seed, stream)))
            .collect()
    };
    thread::scope(|scope| {
        let run_from = &run_from;
        let threads: Vec<_> = (0..cores as u64)
            .map(|first| scope.spawn(move || run_from(first)))
            .collect();
        threads
            .into_iter()
            .flat_map(|thread| thread.join().unwrap())
            .collect()
    })
}

/// With its standard error.
pub struct Mean {
    mean: f64,
    error: f64,
}

impl Mean {
    pub fn of(values: impl IntoIterator<Item = f64>) -> Self {
        let values: Vec<f64> = values.into_iter().collect();
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
        Self {
            mean,
            error: (squares / (count - 1.0) / count).sqrt(),
        }
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:6.2} ± {:.2}", self.mean, self.error)
    }
}
