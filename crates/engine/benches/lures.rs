//! Whether `master`'s hiding can be lured: `cargo bench -p battleship-engine --bench lures -- [MATCHES] [SEED] [RULES]`.
//!
//! Each shooter fires by the density of the ships' places, under weights of its own. The trapper knows more than any real
//! opponent could: to spring its trap it studies fleets that `master` would place for that very game.
#![allow(clippy::unwrap_used)]

#[allow(dead_code, reason = "the fleets here are not random")]
mod hunting;

use std::collections::HashMap;

use battleship_engine::{Computer, Level};
use battleship_rules::{Answer, Battle, Cell, CellSet, Chart, Dice, Grid, RuleSet, Seat};

use self::hunting::{Mean, in_parallel, rule_sets_asked_for};

const GAMES: usize = 10;
const STUDIED: usize = 400;
const HIT_FACTOR: f64 = 100.0;

/// Each place of each size, with its weight.
type Places = Vec<(CellSet, f64)>;

#[derive(Clone, Copy, Debug)]
enum Plan {
    /// Weighs all places alike.
    Plain,
    /// Favours another part of the board in each game.
    Changing,
    /// Shoots in just the same way for so many games, and then springs its trap.
    Trapping(usize),
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let mut numbers = arguments
        .iter()
        .filter_map(|argument| argument.parse().ok());
    let (matches, seed) = (
        numbers.next().unwrap_or(100),
        numbers.next().unwrap_or(2027),
    );
    let rules = rule_sets_asked_for([RuleSet::classic()])[0]
        .unlimited()
        .single_shot();
    println!("{}: mean shots in matches of {GAMES}", rules.name());
    let mut plans = vec![Plan::Plain, Plan::Changing];
    plans.extend([0, 1, 2, 3, 4, 9].map(Plan::Trapping));
    for plan in plans {
        let [master, hard] = [Level::Master, Level::Hard].map(|level| {
            Mean::of(in_parallel(seed, matches, |dice| {
                play_match(&rules, level, plan, dice)
            }))
        });
        println!(
            "  {:12} against master {master}, against hard {hard}",
            format!("{plan:?}")
        );
    }
}

fn play_match(rules: &RuleSet, level: Level, plan: Plan, dice: &mut Dice) -> f64 {
    let mut computer = Computer::new(level, rules);
    let habit = dice.seed();
    let mut shots = 0;
    for game in 0..GAMES {
        let places = match plan {
            Plan::Plain => weighted(rules, |_| 1.0, dice),
            Plan::Changing => {
                let home = dice.pick(rules.board().iter()).unwrap();
                let near = |place: CellSet| {
                    place.iter().any(|cell| {
                        cell.row().abs_diff(home.row()) + cell.column().abs_diff(home.column()) < 5
                    })
                };
                weighted(rules, |place| if near(place) { 1.5 } else { 1.0 }, dice)
            }
            // Against `hard` there is nothing to study, and a plain search is best.
            Plan::Trapping(lures) if game % (lures + 1) == lures && level == Level::Master => {
                studied(rules, &computer, dice)
            }
            Plan::Trapping(_) => weighted(rules, |_| 1.0, &mut Dice::new(habit)),
        };
        let mut battle = Battle::hunt(computer.place(dice).unwrap()).unwrap();
        while battle.outcome().is_none() {
            let cell = densest(battle.chart(Seat::First), &places);
            battle.fire(Seat::First, &[cell]).unwrap();
        }
        let chart = battle.chart(Seat::First);
        shots += chart.shots().len();
        computer.learn(&Grid::random(rules, dice).unwrap(), chart);
    }
    shots as f64 / GAMES as f64
}

/// The dice break ties.
fn weighted(rules: &RuleSet, weight: impl Fn(CellSet) -> f64, dice: &mut Dice) -> Places {
    let mut sizes: Vec<usize> = rules.fleet().map(|class| class.size()).collect();
    sizes.dedup();
    let mut places = Vec::new();
    for size in sizes {
        for position in rules.positions(size) {
            let place = CellSet::line(position, size);
            places.push((place, weight(place) * (1.0 + 1e-6 * dice.fraction())));
        }
    }
    places
}

fn studied(rules: &RuleSet, computer: &Computer, dice: &mut Dice) -> Places {
    let mut uses: HashMap<CellSet, f64> = HashMap::new();
    for _ in 0..STUDIED {
        for ship in computer.place(dice).unwrap().ships() {
            let alike = rules
                .fleet()
                .filter(|class| class.size() == ship.size())
                .count();
            *uses.entry(ship.cells()).or_default() += 1.0 / alike as f64;
        }
    }
    weighted(rules, |place| 1.0 + uses.get(&place).unwrap_or(&0.0), dice)
}

fn densest(chart: &Chart, places: &Places) -> Cell {
    let rules = chart.rules();
    let mut open_hits = CellSet::EMPTY;
    for shot in chart.shots().iter().filter(|shot| shot.answer().is_hit()) {
        open_hits.insert(shot.cell());
        if let Answer::Sunk(class) = shot.answer() {
            let lies_there = |place: &CellSet| {
                place.len() == rules.class(class).size()
                    && place.contains(shot.cell())
                    && place.is_subset(open_hits)
            };
            let wrecks = places.iter().map(|&(place, _)| place).filter(lies_there);
            open_hits = open_hits
                - wrecks
                    .reduce(|shared, wreck| shared & wreck)
                    .unwrap_or_default();
        }
    }
    let free = (chart.open() - chart.known_empty()) | open_hits;
    let mut afloat = [0.0; 17];
    for class in rules.classes() {
        afloat[class.size()] += chart.afloat(class.id()) as f64;
    }
    let mut density = [0.0; 256];
    for &(place, weight) in places.iter().filter(|(place, _)| place.is_subset(free)) {
        for cell in place.iter() {
            density[cell.index()] +=
                weight * afloat[place.len()] * HIT_FACTOR.powi((place & open_hits).len() as i32);
        }
    }
    chart
        .open()
        .iter()
        .max_by(|a, b| density[a.index()].total_cmp(&density[b.index()]))
        .unwrap()
}
