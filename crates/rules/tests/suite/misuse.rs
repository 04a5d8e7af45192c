//! Values that a caller should not pass get a refusal or a harmless answer.

use battleship_rules::Coordinates::{Index, Letters, Xy};
use battleship_rules::Seat::{First, Second};
use battleship_rules::{
    Answer, Battle, BattleError, Cell, CellSet, Chart, ClassId, Dice, Direction, Grid, Naming,
    PlaceError, Position, RuleSet, ShotError, Torpedo, Verdict,
};

use crate::common::{across, cell, stacked};

const HUGE: usize = usize::MAX;

fn solo() -> RuleSet {
    RuleSet::named("solo").unwrap()
}

/// Classic's fifth class. Solo has three.
fn foreign_class() -> ClassId {
    RuleSet::classic().classes()[4].id()
}

#[test]
fn the_hidden_fleet_of_a_hunt_cannot_act() {
    // Rules for two can be hunted under as well.
    for rules in [solo(), RuleSet::classic()] {
        let mut battle = Battle::hunt(stacked(&rules)).unwrap();
        battle.fire(First, &[cell("B1")]).unwrap();
        let before = battle.clone();

        let refusal = Some(BattleError::UnplayedSeat);
        assert_eq!(battle.resign(Second).err(), refusal);
        assert_eq!(battle.undo(Second).err(), refusal);
        assert_eq!(battle.fire(Second, &[cell("A1")]).err(), refusal);
        assert_eq!(battle, before);
    }
}

#[test]
fn a_hunter_can_resign() {
    let mut battle = Battle::hunt(stacked(&solo())).unwrap();
    battle.resign(First).unwrap();
    assert_eq!(battle.outcome().unwrap().verdict(First), Verdict::Lost);
}

#[test]
fn only_the_second_seats_view_of_a_hunt_holds_the_hidden_fleet() {
    let hidden = stacked(&solo());
    let battle = Battle::hunt(hidden.clone()).unwrap();
    assert_eq!(battle.view(First).fleet(), None);
    assert_eq!(battle.view(First).enemy_fleet(), None);
    assert_eq!(battle.view(Second).fleet(), Some(&hidden));
    assert_eq!(battle.view(Second).turn(), Some(First));
}

#[test]
fn a_foreign_class_has_no_ship_afloat_and_no_name() {
    let sinking = Torpedo::new(cell("A1"), Answer::Sunk(foreign_class()));
    assert_eq!(Chart::new(&solo()).afloat(foreign_class()), 0);
    assert_eq!(sinking.notation(&solo()), "A1 sunk");
}

#[test]
fn a_foreign_class_can_be_neither_sunk_nor_placed() {
    let sinking = Torpedo::new(cell("A1"), Answer::Sunk(foreign_class()));
    let sunk = Chart::new(&solo()).add_shot(sinking);
    assert_eq!(sunk, Err(ShotError::Naming(Naming::WhenSunk)));

    let placed = Grid::new(&solo()).add_ship(foreign_class(), across("A1"));
    assert_eq!(placed, Err(PlaceError::NoSuchShip(3)));
}

#[test]
#[should_panic(expected = "index out of bounds")]
fn looking_up_a_foreign_class_panics_as_documented() {
    solo().class(foreign_class());
}

#[test]
fn headings_count_on_past_the_board() {
    let rules = solo();
    assert_eq!(Letters.row_label(7, &rules), "H");
    assert_eq!(Letters.row_label(26, &rules), "A");
    assert_eq!(Letters.row_label(HUGE, &rules).len(), 1);
    assert_eq!(Letters.label(cell("P16"), &rules), "P16");
    for style in [Index, Xy] {
        assert_eq!(style.row_label(HUGE, &rules), HUGE.to_string());
    }
    for style in [Index, Letters, Xy] {
        assert_eq!(style.column_label(HUGE), HUGE.to_string());
    }
}

#[test]
fn no_cell_lies_beyond_the_largest_board() {
    assert_eq!(Cell::new(HUGE, HUGE), None);
    assert_eq!(cell("P16").offset(isize::MAX, isize::MIN), None);
    assert_eq!(CellSet::rectangle(HUGE, HUGE), CellSet::rectangle(16, 16));
    assert_eq!(CellSet::rectangle(0, HUGE), CellSet::EMPTY);
    assert_eq!(CellSet::rectangle(16, 16).row_bits(HUGE), 0);
}

#[test]
fn a_ship_of_no_size_fits_anywhere_and_a_huge_one_nowhere() {
    let rules = solo();
    let board = rules.board();
    for direction in Direction::BOTH {
        let position = Position {
            at: cell("B2"),
            direction,
        };
        assert_eq!(CellSet::line(position, 0), CellSet::EMPTY);
        assert_eq!(CellSet::line(position, HUGE).len(), 15);
        assert_eq!(board.starts(0, direction), board);
        assert_eq!(board.starts(HUGE, direction), CellSet::EMPTY);
    }
    assert_eq!(rules.positions(0).count(), 2 * board.len());
    assert_eq!(rules.positions(HUGE).count(), 0);
}

#[test]
fn a_slot_or_round_that_does_not_exist_is_refused() {
    let mut grid = stacked(&solo());
    let refusal = Some(PlaceError::NoSuchShip(3));
    assert_eq!(grid.check(HUGE, across("A1")).err(), refusal);
    assert_eq!(grid.move_ship(HUGE, across("A1")).err(), refusal);
    assert_eq!(grid.rotate_ship(HUGE).err(), refusal);
    assert_eq!(grid.randomise_ship(HUGE, &mut Dice::new(1)).err(), refusal);
    assert_eq!(grid.remove_ship(HUGE).err(), refusal);

    let mut battle = Battle::hunt(grid).unwrap();
    assert_eq!(battle.remove_round(0), Err(BattleError::NotLastRound));
    assert_eq!(battle.remove_round(HUGE), Err(BattleError::NotLastRound));
    assert_eq!(&battle.chart(First).after(HUGE), battle.chart(First));
}

#[test]
fn dice_take_any_bound() {
    let mut dice = Dice::new(1);
    assert_eq!(dice.below(0), 0);
    assert!(dice.below(HUGE) < u32::MAX as usize);
    assert_eq!(dice.pick(0..0), None);
}
