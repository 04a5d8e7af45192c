//! Grades and figures, on positions whose odds can be worked out by hand.
#![allow(clippy::unwrap_used)]

mod common;

use battleship_engine::{Computer, Grade, Level, Review};
use battleship_rules::{Battle, Direction, RuleSet, Seat};
use common::{built_in, cell, custom, fleet, hunt, random_fleet};

/// Reviews shots at one ship of size 5, which lies from I5 to I9 on a 9×9 board.
///
/// It has 90 places. Along a line, the cells are on 1, 2, 3, 4, 5, 4, 3, 2 and 1 of them, so on the empty board a cell
/// is on its row's number plus its column's: 10 in the centre, and 2 in a corner.
fn review_of(shots: &[&str]) -> Review {
    let rules = custom("rows=9\ncolumns=9\nships=[{name='Carrier', size=5}]");
    let mut battle = Battle::hunt(fleet(&rules, &[("Carrier", "I5", Direction::Across)])).unwrap();
    for shot in shots {
        battle.fire(Seat::First, &[cell(shot)]).unwrap();
    }
    Review::of(&battle.view(Seat::First), Seat::First)
}

fn review_of_level(rules: &RuleSet, level: Level, seed: u64) -> Review {
    let battle = hunt(
        &Computer::new(level, rules),
        &random_fleet(rules, seed),
        seed,
    );
    Review::of(&battle.view(Seat::First), Seat::First)
}

#[track_caller]
fn assert_close(actual: f64, expected: f64) {
    assert!(
        (actual - expected).abs() < 1e-9,
        "{actual} is not {expected}"
    );
}

#[test]
fn a_shot_is_graded_by_its_share_of_the_best_odds() {
    for (label, places, grade) in [
        ("E5", 10.0, Grade::Best),
        ("D5", 9.0, Grade::Good),
        ("C4", 7.0, Grade::Fair),
        ("B4", 6.0, Grade::Fair),
        ("B2", 4.0, Grade::Mistake),
        ("A1", 2.0, Grade::Mistake),
    ] {
        let review = review_of(&[label]);
        let shot = &review.shots()[0];
        assert_eq!(shot.grade(), grade, "{label}");
        assert_eq!(shot.best(), cell("E5"));
        assert_close(shot.chance(), places / 90.0);
        assert_close(shot.cost(), (10.0 - places) / 90.0);
        assert_close(review.skill().unwrap(), 100.0 * places / 10.0);
    }
}

#[test]
fn a_shot_where_no_ship_fits_is_wasted() {
    let review = review_of(&["A2", "B1", "A1"]);
    let shot = &review.shots()[2];
    assert_eq!(shot.grade(), Grade::Wasted);
    assert_eq!(shot.chance(), 0.0);
}

#[test]
fn a_grade_does_not_depend_on_where_the_shot_lands_but_luck_does() {
    let miss = review_of(&["A1"]);
    let hit = review_of(&["I9"]);
    assert_eq!(miss.shots()[0].grade(), Grade::Mistake);
    assert_eq!(hit.shots()[0].grade(), Grade::Mistake);
    assert_close(miss.luck(), -2.0 / 90.0);
    assert_close(hit.luck(), 88.0 / 90.0);
}

#[test]
fn the_costliest_shots_are_the_three_that_gave_up_the_most() {
    // No two share a row or a column, so they stay on 7, 2, 6, 5 and 10 places, and the centre on 10.
    let review = review_of(&["C4", "A1", "D2", "B3", "E5"]);
    assert_eq!(review.costliest(), [1, 3, 2]);
}

#[test]
fn a_less_likely_shot_costs_nothing_if_a_strong_level_might_fire_it() {
    let review = review_of_level(&RuleSet::classic(), Level::Hard, 1);
    let mut shots = review.shots().iter();
    let less_likely = shots
        .find(|shot| shot.chance() < 0.95 * shot.best_chance())
        .unwrap();
    assert_eq!(less_likely.grade(), Grade::Best);
    assert_eq!(less_likely.cost(), 0.0);
}

#[test]
fn a_salvo_is_judged_on_the_odds_before_any_of_its_answers() {
    let rules =
        custom("rows=9\ncolumns=9\nturn='salvo'\nships=[{name='Carrier', size=5, count=2}]");
    let ships = [
        ("Carrier", "E3", Direction::Across),
        ("Carrier", "I1", Direction::Across),
    ];
    let mut battle = Battle::hunt(fleet(&rules, &ships)).unwrap();
    battle.fire(Seat::First, &[cell("E5"), cell("A1")]).unwrap();
    let review = Review::of(&battle.view(Seat::First), Seat::First);
    let [centre, corner] = review.shots() else {
        panic!("a salvo of two gave {review:?}");
    };
    assert_eq!(centre.odds(), corner.odds());
    assert_eq!(centre.grade(), Grade::Best);
    assert_eq!(corner.grade(), Grade::Mistake);
    assert_ne!(corner.best(), cell("E5"), "the centre was chosen already");
}

#[test]
fn skill_ranks_the_levels() {
    let rules = built_in("solo");
    let skill = |level| -> f64 {
        let reviews = (0..20).map(|seed| review_of_level(&rules, level, seed));
        reviews.map(|review| review.skill().unwrap()).sum()
    };
    let skills = [Level::Random, Level::Easy, Level::Normal, Level::Hard].map(skill);
    assert!(skills.is_sorted_by(|a, b| a < b), "{skills:?}");
}
