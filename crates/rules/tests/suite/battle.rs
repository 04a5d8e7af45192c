//! Turns, limits and endings.

use battleship_rules::Seat::{First, Second};
use battleship_rules::{Answer, Battle, BattleError, Cell, Ending, Grid, RuleSet, Seat, Verdict};

use crate::common::{cell, rules, stacked};

/// A Tug on A1 and A2, and a Raft on C1.
fn small(fields: &str) -> Battle {
    let rules = rules(&format!(
        "{fields}\nships = [{{name='Tug', size=2, value=1}}, {{name='Raft', size=1, value=5}}]"
    ));
    match rules.players() {
        1 => Battle::hunt(stacked(&rules)).unwrap(),
        _ => Battle::duel([stacked(&rules), stacked(&rules)], First).unwrap(),
    }
}

/// Plays actions separated by spaces, with a salvo's cells joined by `+`, and gives who fired each.
fn play(battle: &mut Battle, actions: &str) -> Vec<Seat> {
    let mut seats = Vec::new();
    for action in actions.split(' ') {
        let seat = battle.turn().unwrap();
        let cells: Vec<Cell> = action.split('+').map(cell).collect();
        battle.fire(seat, &cells).unwrap();
        seats.push(seat);
    }
    seats
}

#[test]
fn single_shots_alternate_even_after_a_hit() {
    assert_eq!(play(&mut small(""), "A1 J1 J1"), [First, Second, First]);
}

#[test]
fn a_second_hit_earns_no_third_torpedo() {
    assert_eq!(
        play(&mut small("turn='second-on-hit'"), "A1 A2 J1 J1"),
        [First, First, Second, First]
    );
}

#[test]
fn until_miss_keeps_the_turn_through_a_sinking() {
    assert_eq!(
        play(&mut small("turn='until-miss'"), "A1 A2 J1 J1"),
        [First, First, First, Second]
    );
}

#[test]
fn a_salvo_shrinks_with_the_fleet_and_is_refused_whole() {
    let mut battle = small("turn='salvo'\ncoordinates='letters'");
    let before = battle.clone();
    let doubled = battle.fire(First, &[cell("A1"), cell("A1")]).unwrap_err();
    assert_eq!(doubled.to_string(), "A1 is in the salvo twice");
    let too_few = battle.fire(First, &[cell("A1")]).unwrap_err();
    assert_eq!(too_few.to_string(), "2 shots are due, not 1");
    assert_eq!(battle, before);
    play(&mut battle, "C1+A1");
    assert_eq!(battle.shots_due(), 1);
    play(&mut battle, "J1 A2+J5");
    assert_eq!(
        battle.chart(First).shots().len(),
        3,
        "the rest of a winning salvo is dropped"
    );
}

#[test]
fn a_salvo_is_no_larger_than_the_torpedoes_left() {
    let mut battle = small("turn='salvo'\ntorpedoes=3");
    play(&mut battle, "J1+J2 J1+J2");
    assert_eq!(battle.shots_due(), 1);
}

#[test]
fn a_player_with_no_torpedoes_is_passed_over_and_value_decides() {
    let mut battle = small("turn='second-on-hit'\ntorpedoes=3");
    assert_eq!(
        play(&mut battle, "A1 A2 J1 J1 J2 C1"),
        [First, First, Second, First, Second, Second]
    );
    let outcome = battle.outcome().unwrap();
    assert_eq!(outcome.winner(), Some(Second));
    assert_eq!(outcome.ending(), Ending::OutOfTorpedoes);
}

#[test]
fn equal_values_tie_for_a_point_each() {
    let mut battle = small("torpedoes=1");
    play(&mut battle, "C1 C1");
    let outcome = battle.outcome().unwrap();
    for seat in Seat::BOTH {
        assert_eq!(outcome.verdict(seat).points(), 1);
    }
}

#[test]
fn a_lone_player_who_runs_out_has_lost() {
    let mut battle = small("players=1\ntorpedoes=1");
    play(&mut battle, "C1");
    assert_eq!(battle.outcome().unwrap().verdict(First), Verdict::Lost);
}

#[test]
fn a_hit_names_its_ship_only_when_the_rules_say_so() {
    let first_answer = |fields| small(fields).fire(First, &[cell("A1")]).unwrap()[0].answer();
    assert_eq!(first_answer(""), Answer::Hit(None));
    assert!(matches!(
        first_answer("named='when-hit'"),
        Answer::Hit(Some(_))
    ));
}

#[test]
fn undo_takes_back_whole_rounds_and_returns_their_torpedoes() {
    let mut battle = small("turn='second-on-hit'\ntorpedoes=9");
    assert_eq!(battle.undo(First), Err(BattleError::NothingToUndo));
    let before = battle.clone();
    play(&mut battle, "A1 A2 J1");
    assert_eq!(
        battle.remove_round(0).unwrap_err().to_string(),
        "only the last round can be removed"
    );
    assert_eq!(battle.undo(First), Ok(2));
    assert_eq!(battle, before);
}

#[test]
fn nothing_happens_after_the_end_but_the_fleets_are_shown() {
    let mut battle = small("");
    play(&mut battle, "J1");
    battle.resign(First).unwrap();
    assert_eq!(battle.undo(First), Err(BattleError::Over));
    assert_eq!(battle.fire(Second, &[cell("A1")]), Err(BattleError::Over));
    assert!(battle.view(First).enemy_fleet().is_some());
}

#[test]
fn a_grid_holds_the_whole_fleet_to_start() {
    let rules = RuleSet::named("torpedo").unwrap();
    let refusal = Battle::duel([stacked(&rules), Grid::new(&rules)], First).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "a grid holds all 6 ships to start, and this one has 0"
    );
}

#[test]
fn no_touch_rules_show_the_corners_of_a_hit_and_the_ring_of_a_wreck() {
    let mut battle = small("players=1\ntouching=false");
    play(&mut battle, "A1");
    assert_eq!(battle.chart(First).known_empty(), cell("B2").into());
    play(&mut battle, "A2");
    assert_eq!(
        battle.chart(First).known_empty(),
        ["A3", "B1", "B2", "B3"].map(cell).into_iter().collect()
    );
}
