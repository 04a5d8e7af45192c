//! The odds, against counts made independently.
#![allow(clippy::unwrap_used)]

use std::collections::BTreeSet;

use battleship_engine::{Computer, Level, Odds};
use battleship_rules::{Battle, CellSet, Chart, Dice, Grid, RuleSet, Seat, ShotLog};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

fn chart(rules: &RuleSet, log: &str) -> Chart {
    ShotLog::parse(log, rules).unwrap().chart().clone()
}

#[test]
fn the_reference_positions_match_exactly_or_within_three_points() {
    let apart = RuleSet::from_toml(include_str!("data/classic-apart.toml"), "").unwrap();
    let positions: Vec<Value> = include_str!("data/positions.jsonl")
        .lines()
        .map(|l| l.parse().unwrap())
        .collect();
    assert_eq!(positions.len(), 40);
    for position in positions {
        let rules = RuleSet::named(position["rules"].as_str().unwrap()).unwrap_or(apart.clone());
        let log: Vec<&str> = position["shots"]
            .as_array()
            .unwrap()
            .iter()
            .map(|s| s.as_str().unwrap())
            .collect();
        let odds = Odds::of(&chart(&rules, &log.join("\n"))).unwrap();
        let layouts: u128 = position["layouts"].as_str().unwrap().parse().unwrap();
        let exact = odds.is_exact();
        assert!(exact || !rules.touching() && layouts > 100_000, "{log:?}");
        assert_eq!(odds.layouts(), exact.then_some(layouts), "{log:?}");
        for cell in rules.board().iter() {
            let ships = u128::from(
                position["cover"][cell.row()][cell.column()]
                    .as_u64()
                    .unwrap(),
            );
            assert_eq!(
                odds.layouts_at(cell),
                exact.then_some(ships),
                "{cell} after {log:?}"
            );
            assert!(
                (odds.at(cell) - ships as f64 / layouts as f64).abs() < 0.03,
                "{cell} after {log:?}"
            );
            assert!(ships > 0 || odds.best() != Some(cell));
        }
    }
}

#[test]
fn an_impossible_log_is_refused_at_its_first_impossible_shot() {
    for (rules, log, shot) in [
        ("classic", "E5 miss\nA1 hit\nA2 miss\nB1 miss\nJ1 miss", 3),
        ("classic", "A1 sunk Destroyer", 0),
        (
            "solo",
            "A1 hit\nA2 hit\nB1 miss\nB2 miss\nA3 hit\nB3 miss\nA4 hit\nB4 miss\nG7 miss",
            6,
        ),
        ("russian", "J9 miss\nC3 hit\nD4 hit\nA1 miss", 2),
    ] {
        assert_eq!(
            Odds::of(&chart(&RuleSet::named(rules).unwrap(), log))
                .unwrap_err()
                .shot(),
            shot,
            "{log}"
        );
    }
}

#[test]
fn scattered_hits_are_counted_exactly_under_the_torpedo_rules() {
    let hits = ["E5 hit", "C7 hit", "G3 hit", "H8 hit", "B2 hit"];
    for count in 0..=hits.len() {
        assert!(
            Odds::of(&chart(
                &RuleSet::named("torpedo").unwrap(),
                &hits[..count].join("\n")
            ))
            .unwrap()
            .is_exact()
        );
    }
}

#[test]
fn an_estimate_explains_real_games_on_dense_and_large_boards() {
    let large =
        "rows=16\ncolumns=16\nships=[{name='A', size=5, count=10}, {name='B', size=3, count=10}]";
    for text in [include_str!("data/crowded.toml"), large] {
        let rules = RuleSet::from_toml(text, "").unwrap();
        let (_, chart) = played(&rules, 5, rules.board().len() / 3);
        let odds = Odds::of(&chart).unwrap();
        let ship_cells: usize = rules.fleet().map(|class| class.size()).sum();
        assert!(odds.is_explained());
        assert!(
            (rules.board().iter().map(|cell| odds.at(cell)).sum::<f64>() - ship_cells as f64).abs()
                < 1e-6
        );
        assert!(odds.at(odds.best().unwrap()) > 0.0);
    }
}

/// A random fleet, and the chart of up to so many random shots at it.
fn played(rules: &RuleSet, seed: u64, shots: usize) -> (Grid, Chart) {
    let mut dice = Dice::new(seed);
    let fleet = Grid::random(rules, &mut dice).unwrap();
    let mut battle = Battle::hunt(fleet.clone()).unwrap();
    let computer = Computer::new(Level::Random, rules);
    while battle.outcome().is_none() && battle.chart(Seat::First).shots().len() < shots {
        let cells = computer.shoot(battle.chart(Seat::First), 1, &mut dice);
        battle.fire(Seat::First, &cells).unwrap();
    }
    (fleet, battle.chart(Seat::First).clone())
}

/// Collects every fleet that the rules themselves would answer the chart's shots from.
fn enumerate(grid: &Grid, chart: &Chart, found: &mut BTreeSet<Vec<(usize, CellSet)>>) {
    let misses = chart.rules().board() - chart.open() - chart.hits();
    if let Some(class) = grid.rules().fleet().nth(grid.ships().len()) {
        for position in grid
            .rules()
            .positions(class.size())
            .filter(|&p| !CellSet::line(p, class.size()).intersects(misses))
        {
            let mut next = grid.clone();
            if next.add_ship(class.id(), position).is_ok() {
                enumerate(&next, chart, found);
            }
        }
    } else if chart.hits().is_subset(grid.cells()) {
        let mut battle = Battle::hunt(grid.clone()).unwrap();
        if chart
            .shots()
            .iter()
            .all(|shot| battle.fire(Seat::First, &[shot.cell()]) == Ok(&[*shot]))
        {
            let mut ships: Vec<_> = grid
                .ships()
                .iter()
                .map(|ship| (ship.class().index(), ship.cells()))
                .collect();
            ships.sort();
            found.insert(ships);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn small_boards_match_a_plain_enumerator(
        (rows, columns, touching, named) in (4..6, 4..6, any::<bool>(), any::<bool>()),
        ships in prop::collection::vec((1..5usize, 1..3usize), 1..5),
        seed: u64,
        shots in 0..14usize,
    ) {
        let count: usize = ships.iter().map(|ship| ship.1).sum();
        prop_assume!(count <= 5 && ships.iter().map(|ship| ship.0 * ship.1).sum::<usize>() <= if touching { 12 } else { 7 });
        let named = if named { "when-hit" } else { "when-sunk" };
        let mut text = format!("rows={rows}\ncolumns={columns}\ntouching={touching}\nnamed='{named}'\n");
        for (index, (size, count)) in ships.iter().enumerate() {
            text += &format!("[[ships]]\nname='S{index}'\nsize={size}\ncount={count}\n");
        }
        let rules = RuleSet::from_toml(&text, "");
        prop_assume!(rules.is_ok());
        let rules = rules.unwrap();
        let (_, chart) = played(&rules, seed, shots + 5 * count.saturating_sub(3));
        let mut fleets = BTreeSet::new();
        enumerate(&Grid::new(&rules), &chart, &mut fleets);
        let odds = Odds::of(&chart).unwrap();
        prop_assert_eq!(odds.layouts(), Some(fleets.len() as u128));
        for cell in rules.board().iter() {
            let ships = fleets.iter().filter(|fleet| fleet.iter().any(|ship| ship.1.contains(cell))).count();
            prop_assert_eq!(odds.layouts_at(cell), Some(ships as u128));
        }
    }
}
