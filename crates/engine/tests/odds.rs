//! The exact odds, against counts made independently.
#![allow(clippy::unwrap_used)]

mod common;

use std::collections::BTreeSet;

use battleship_engine::Odds;
use battleship_rules::{Battle, CellSet, Chart, ClassId, Grid, RuleSet, Seat, Spacing};
use common::{built_in, chart, custom, random_chart};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde::Deserialize;

/// A line of `data/positions.jsonl`.
#[derive(Deserialize)]
struct ReferencePosition {
    rules: String,
    shots: Vec<String>,
    layouts: String,
    /// By row and column, the layouts with a ship on each cell.
    cover: Vec<Vec<u128>>,
}

#[test]
fn the_reference_positions_match_exactly_or_within_three_points() {
    let lines = include_str!("data/positions.jsonl").lines();
    assert_eq!(lines.clone().count(), 40);
    for line in lines {
        let position: ReferencePosition = serde_json::from_str(line).unwrap();
        let rules = match position.rules.as_str() {
            "classic-apart" => custom(include_str!("data/classic-apart.toml")),
            name => built_in(name),
        };
        let log = position.shots.join("\n");
        let layouts: u128 = position.layouts.parse().unwrap();

        let odds = Odds::of(&chart(&rules, &log)).unwrap();
        let exact = odds.is_exact();
        let may_be_estimated = !rules.touching() && layouts > 100_000;
        assert!(exact || may_be_estimated, "{log:?}");
        assert_eq!(odds.layouts(), exact.then_some(layouts), "{log:?}");
        let best = odds.best();
        for cell in rules.board().iter() {
            let ships = position.cover[cell.row()][cell.column()];
            let error = odds.at(cell) - ships as f64 / layouts as f64;
            assert_eq!(
                odds.layouts_at(cell),
                exact.then_some(ships),
                "{cell} after {log:?}"
            );
            assert!(error.abs() < 0.03, "{cell} after {log:?}");
            assert!(ships > 0 || best != Some(cell), "{cell} after {log:?}");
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
        let impossible = Odds::of(&chart(&built_in(rules), log)).unwrap_err();
        assert_eq!(impossible.shot(), shot, "{log}");
    }
}

#[test]
fn scattered_hits_are_counted_exactly_under_the_torpedo_rules() {
    let chart = chart(
        &built_in("torpedo"),
        "E5 hit\nC7 hit\nG3 hit\nH8 hit\nB2 hit",
    );
    for hits in 0..=chart.shots().len() {
        assert!(Odds::of(&chart.after(hits)).unwrap().is_exact());
    }
}

/// A fleet, with ships of one class not told apart.
type PlainLayout = BTreeSet<(ClassId, CellSet)>;

/// Collects every way to complete a grid from which the rules themselves would give the chart's answers.
fn enumerate(grid: &Grid, chart: &Chart, found: &mut BTreeSet<PlainLayout>) {
    let rules = chart.rules();
    let Some(class) = rules.fleet().nth(grid.ships().len()) else {
        if chart.hits().is_subset(grid.cells()) && gives_the_answers(grid, chart) {
            let ships = grid.ships().iter();
            found.insert(ships.map(|ship| (ship.class(), ship.cells())).collect());
        }
        return;
    };
    let misses = rules.board() - chart.open() - chart.hits();
    for position in rules.positions(class.size()) {
        if CellSet::line(position, class.size()).intersects(misses) {
            continue;
        }
        let mut next = grid.clone();
        if next.add_ship(class.id(), position).is_ok() {
            enumerate(&next, chart, found);
        }
    }
}

fn gives_the_answers(fleet: &Grid, chart: &Chart) -> bool {
    let mut battle = Battle::hunt(fleet.clone()).unwrap();
    let mut shots = chart.shots().iter();
    shots.all(|&shot| battle.fire(Seat::First, &[shot.cell()]) == Ok(&[shot]))
}

/// Rules with few enough layouts to enumerate.
fn small_rules() -> impl Strategy<Value = RuleSet> {
    let naming = prop::sample::select(&["when-hit", "when-sunk"]);
    let classes = prop::collection::vec((1..5, 1..3), 1..5);
    let touching = prop::sample::select(&["true", "'corners'", "false"]);
    let wrecks = prop::sample::select(&["hidden", "shown"]);
    let options = (4..6, 4..6, touching, naming, wrecks, classes);
    let rules = options.prop_filter_map("the fleet must fit", |options| {
        let (rows, columns, touching, named, wrecks, classes) = options;
        let mut toml =
            format!("rows={rows}\ncolumns={columns}\ntouching={touching}\nnamed='{named}'\nwrecks='{wrecks}'\n");
        for (index, (size, count)) in classes.iter().enumerate() {
            toml += &format!("[[ships]]\nname='S{index}'\nsize={size}\ncount={count}\n");
        }
        RuleSet::from_toml(&toml, "small").ok()
    });
    rules.prop_filter("the fleet must be small", |rules| {
        let cells: usize = rules.fleet().map(|class| class.size()).sum();
        let most_cells = match rules.spacing() {
            Spacing::MayTouch => 12,
            Spacing::Corners => 9,
            Spacing::Apart => 7,
        };
        rules.fleet().count() <= 5 && cells <= most_cells
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 250,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn small_boards_match_a_plain_enumerator(rules in small_rules(), seed: u64, shots in 0..14usize) {
        // A larger fleet needs more shots to leave few enough layouts.
        let extra_shots = 5 * rules.fleet().count().saturating_sub(3);
        let chart = random_chart(&rules, seed, shots + extra_shots);
        let mut layouts = BTreeSet::new();
        enumerate(&Grid::new(&rules), &chart, &mut layouts);

        let odds = Odds::of(&chart).unwrap();
        prop_assert_eq!(odds.layouts(), Some(layouts.len() as u128));
        for cell in rules.board().iter() {
            let covers = |layout: &&PlainLayout| layout.iter().any(|(_, cells)| cells.contains(cell));
            let ships = layouts.iter().filter(covers).count();
            prop_assert_eq!(odds.layouts_at(cell), Some(ships as u128));
        }
    }
}
