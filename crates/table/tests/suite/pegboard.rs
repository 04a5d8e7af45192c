//! The adviser's board of pegs.

use battleship_rules::{CellSet, RuleSet};
use battleship_table::{PegChange, Pegboard};

fn tapped(rules: &str, taps: &str) -> Pegboard {
    let mut board = Pegboard::new(&RuleSet::named(rules).unwrap());
    for cell in taps.split(' ') {
        board.change(PegChange::Tap(cell.parse().unwrap()));
    }
    board
}

#[test]
fn taps_step_a_cell_through_miss_hit_sunk_and_open() {
    let codes = ["A2", "A2 A2", "A2 A2 A2", "A2 A2 A2 A2"].map(|taps| tapped("solo", taps).code());
    assert_eq!(codes, ["_o", "_x", "_s", ""]);
}

#[test]
fn sinking_one_cell_sinks_its_line_of_hits_but_never_a_bent_one() {
    assert_eq!(tapped("solo", "A1 A1 A2 A2 A3 A3 A3").code(), "sss");
    assert_eq!(tapped("solo", "A1 A1 B1 B1 A2 A2 A2").code(), "xs_____x");
}

#[test]
fn a_code_carries_the_pegs_and_the_ships_sunk_among_them() {
    let mut board = tapped("solo", "A1 A1 A2 A2 G7");
    board.change(PegChange::Sink(2));
    assert_eq!(
        Pegboard::from_code(board.rules(), &board.code()).unwrap(),
        board
    );

    let known = board.knowledge().unwrap();
    assert_eq!(known.sinkings()[0].on(), CellSet::EMPTY);
    assert_eq!(known.sinkings()[0].within(), known.hits());
}

#[test]
fn a_code_that_does_not_fit_the_rules_is_refused() {
    let rules = RuleSet::named("solo").unwrap();
    for code in ["q", &"o".repeat(50), "-3", "-0-0", "-", "x-é"] {
        assert!(Pegboard::from_code(&rules, code).is_err(), "{code}");
    }
}
