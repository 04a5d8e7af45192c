//! The exact odds, against counts made independently.

use battleship_engine::Odds;
use battleship_rules::{Battle, Chart, Grid, Knowledge, RuleSet, Seat};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde::Deserialize;

use crate::common::plain::{Enumeration, extra_shots, shaped_rules, small_rules};
use crate::common::{built_in, chart, custom, random_chart};

/// A line of `data/positions.jsonl`, `data/boards.jsonl` or `data/shapes.jsonl`.
#[derive(Deserialize)]
struct ReferencePosition {
    rules: String,
    board: Option<Vec<String>>,
    #[serde(alias = "log")]
    shots: Option<Vec<String>>,
    layouts: String,
    /// By row and column, the layouts with a ship on each cell.
    cover: Vec<Vec<u128>>,
}

impl ReferencePosition {
    fn rules(&self) -> RuleSet {
        match self.rules.as_str() {
            "classic-apart" => custom(include_str!("../data/classic-apart.toml")),
            "german-7x9" => custom(include_str!("../data/german-7x9.toml")),
            "german-8x9" => custom(include_str!("../data/german-8x9.toml")),
            "russian-7x7" => custom(include_str!("../data/russian-7x7.toml")),
            "blocks" => custom(include_str!("../data/blocks.toml")),
            "silent" => custom(include_str!("../data/silent.toml")),
            name => built_in(name),
        }
    }

    fn check(&self, lines: &[String]) {
        let rules = self.rules();
        let text = lines.join("\n");
        let odds = Odds::given(&Knowledge::parse(&text, &rules).unwrap()).unwrap();
        assert_eq!(odds.layouts(), self.layouts.parse().ok(), "{text}");
        let best = odds.best();
        for cell in rules.board().iter() {
            let ships = self.cover[cell.row()][cell.column()];
            assert_eq!(odds.layouts_at(cell), Some(ships), "{cell} in\n{text}");
            assert!(ships > 0 || best != Some(cell), "{cell} in\n{text}");
        }
    }
}

fn read_references(lines: &str) -> Vec<ReferencePosition> {
    let positions = lines.lines().map(serde_json::from_str);
    positions.collect::<Result<_, _>>().unwrap()
}

#[test]
fn the_reference_logs_match_to_the_last_digit() {
    let positions = read_references(include_str!("../data/positions.jsonl"));
    assert_eq!(positions.len(), 40);
    for position in positions {
        position.check(position.shots.as_ref().unwrap());
    }
}

#[test]
fn the_reference_boards_match_to_the_last_digit_drawn_or_as_shots() {
    let positions = read_references(include_str!("../data/boards.jsonl"));
    assert_eq!(positions.len(), 20);
    for position in positions {
        position.check(position.board.as_ref().unwrap());
        if let Some(shots) = position.shots.as_ref().filter(|shots| !shots.is_empty()) {
            position.check(shots);
        }
    }
}

#[test]
fn the_reference_logs_with_shapes_or_silent_sinkings_match_to_the_last_digit() {
    let positions = read_references(include_str!("../data/shapes.jsonl"));
    assert_eq!(positions.len(), 14);
    for position in positions {
        position.check(position.shots.as_ref().unwrap());
    }
}

#[test]
fn a_symmetric_position_is_counted_as_if_it_were_not() {
    for (ships, touching) in [
        ("3, 2, 2, 1", "false"),
        (
            "{shape=['##','#.']}, {shape=['#.','.#']}, 3, 2",
            "'corners'",
        ),
    ] {
        // One more row and column, all misses, add no layout and take the mirrors away.
        let rules = |rows, columns| {
            custom(&format!(
                "rows={rows}\ncolumns={columns}\ntouching={touching}\nships=[{ships}]"
            ))
        };
        for (rows, columns) in [(6, 6), (5, 7), (7, 6)] {
            let (whole, larger) = (rules(rows, columns), rules(rows + 1, columns + 1));
            let misses = (larger.board() - whole.board())
                .iter()
                .map(|cell| format!("{cell} miss\n"));
            let lopsided = Odds::of(&chart(&larger, &misses.collect::<String>())).unwrap();
            let symmetric = Odds::of(&Chart::new(&whole)).unwrap();
            assert_eq!(symmetric.layouts().unwrap(), lopsided.layouts().unwrap());
            for cell in whole.board().iter() {
                assert_eq!(
                    symmetric.layouts_at(cell),
                    lopsided.layouts_at(cell),
                    "{cell}"
                );
            }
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

fn gives_the_answers(fleet: &Grid, chart: &Chart) -> bool {
    let mut battle = Battle::hunt(fleet.clone()).unwrap();
    let mut shots = chart.shots().iter();
    shots.all(|&shot| battle.fire(Seat::First, &[shot.cell()]) == Ok(&[shot]))
}

fn check_against_enumeration(chart: &Chart) -> Result<(), TestCaseError> {
    let rules = chart.rules();
    let misses = rules.board() - chart.open() - chart.hits();
    let agrees =
        |grid: &Grid| chart.hits().is_subset(grid.cells()) && gives_the_answers(grid, chart);
    let odds = Odds::of(chart).unwrap();
    Enumeration::of(rules, misses, agrees).check(&odds)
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
        check_against_enumeration(&random_chart(&rules, seed, shots + extra_shots(&rules)))?;
    }

    #[test]
    fn random_shapes_match_a_plain_enumerator(rules in shaped_rules(), seed: u64, shots in 0..14usize) {
        check_against_enumeration(&random_chart(&rules, seed, shots + extra_shots(&rules)))?;
    }
}
