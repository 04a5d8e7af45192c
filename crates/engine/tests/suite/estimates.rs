//! Estimated odds, against exact counts.

use battleship_engine::Odds;
use battleship_rules::{Cell, Chart, Knowledge};

use crate::common::{built_in, custom, random_chart, random_fleet};

#[track_caller]
fn assert_honest_and_within(tolerance: f64, chart: &Chart) {
    let exact = Odds::of(chart).unwrap();
    assert!(exact.is_exact());
    let estimate = Odds::estimate_only(&Knowledge::from(chart));
    let stated = estimate.error();
    assert!(stated <= tolerance, "the stated error is {stated}");
    for cell in chart.open().iter() {
        let error = (estimate.at(cell) - exact.at(cell)).abs();
        assert!(
            error <= stated,
            "{cell} is off by {error}, and not {stated}"
        );
    }
}

#[test]
fn a_few_shots_under_the_densest_built_in_rules_leave_the_odds_exact() {
    for name in ["russian", "german"] {
        let chart = random_chart(&built_in(name), 1, 2);
        assert_eq!(Odds::of(&chart).unwrap().error(), 0.0, "{name}");
    }
}

/// Laying ships one by one without weighting the layouts is off by 6 to 17 points on these.
#[test]
fn an_estimate_of_a_dense_board_is_within_its_stated_error() {
    let crowded = custom("rows=9\ncolumns=9\ntouching=false\nships=[4,4,4,3,3,3,3,3]");
    let packed = custom("rows=6\ncolumns=6\nships=[3,3,3,3,2,2,2,2,2,2,2,2,2]");
    for shots in [0, 5] {
        assert_honest_and_within(0.03, &random_chart(&crowded, 1, shots));
        assert_honest_and_within(0.03, &random_chart(&packed, 1, shots));
    }
}

/// So few draws succeed here that the estimate comes from the walk, which is the rougher method.
#[test]
fn an_estimate_of_a_nearly_full_board_is_within_its_stated_error() {
    let tight = custom("rows=9\ncolumns=9\ntouching=false\nships=[4,4,4,4,3,3,3,3,3,3]");
    assert_honest_and_within(0.15, &random_chart(&tight, 2, 5));
}

#[test]
fn an_estimate_with_shapes_is_within_its_stated_error() {
    assert_honest_and_within(0.03, &Chart::new(&built_in("portuguese")));
    assert_honest_and_within(0.03, &random_chart(&built_in("bent"), 1, 12));
    assert_honest_and_within(0.03, &random_chart(&built_in("brazilian"), 1, 130));
    let empty = Odds::of(&Chart::new(&built_in("brazilian"))).unwrap();
    assert!(!empty.is_exact() && empty.error() < 0.03);
}

#[test]
fn equal_cells_of_an_estimate_get_equal_odds() {
    let rules = custom(include_str!("../data/notouch-20x5.toml"));
    let odds = Odds::of(&Chart::new(&rules)).unwrap();
    assert!(!odds.is_exact());
    for cell in rules.board().iter() {
        let (row, column) = (cell.row(), cell.column());
        for twin in [
            Cell::new(column, row),
            Cell::new(rules.rows() - 1 - row, column),
        ] {
            assert_eq!(odds.at(cell), odds.at(twin.unwrap()), "{cell}");
        }
    }
}

#[test]
fn an_estimate_of_the_largest_board_allows_for_the_real_fleet() {
    let rules = custom(
        "rows=16\ncolumns=16\nships=[{name='A',size=5,count=10},{name='B',size=3,count=10}]",
    );
    let seed = 5;
    let chart = random_chart(&rules, seed, 85);
    let odds = Odds::of(&chart).unwrap();
    assert!(!odds.is_exact());
    assert!(odds.is_explained());
    for cell in random_fleet(&rules, seed).cells().iter() {
        assert!(odds.at(cell) > 0.0, "{cell}");
    }
    for shot in chart.shots() {
        assert_eq!(odds.at(shot.cell()), f64::from(shot.answer().is_hit()));
    }
    assert!(odds.at(odds.best().unwrap()) > 0.0);
}
