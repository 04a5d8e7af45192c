//! Grades and figures, on positions whose odds can be worked out by hand.

use battleship_engine::{Computer, Grade, Level, Reason, Review, Reviewer};
use battleship_rules::{Battle, Direction, RuleSet, Seat};

use crate::common::{along_the_rim, built_in, cell, custom, fleet, hunt, random_fleet};

/// Reviews shots at one ship of size 5, which lies from I5 to I9 on a 9×9 board.
///
/// The one ship of these rules has 90 places. Along a line, the cells are on 1, 2, 3, 4, 5, 4, 3, 2 and 1 of them, so
/// on the empty board a cell is on its row's number plus its column's: 10 in the centre, and 2 in a corner.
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
fn a_shot_loses_more_the_fewer_places_it_tests() {
    let shots = ["E5", "C4", "B2", "A1"].map(|label| review_of(&[label]).shots()[0].clone());
    assert!(shots[0].grade() <= Grade::Good);
    assert!(shots.is_sorted_by(|a, b| a.lost() < b.lost()), "{shots:?}");
    let corner = &shots[3];
    assert_eq!(
        (corner.grade(), corner.reason()),
        (Grade::Mistake, Some(Reason::Cramped))
    );
    assert_eq!(corner.best(), cell("E5"));
    assert_close(corner.chance(), 2.0 / 90.0);
    assert_close(corner.best_chance(), 10.0 / 90.0);
    assert_eq!(corner.instead(cell("B2")).unwrap().lost(), shots[2].lost());
}

#[test]
fn with_few_layouts_left_a_loss_is_exact() {
    // The ship lies on four cells from I5 and one more, so either end is as good as the other.
    for end in ["I4", "I9"] {
        let review = review_of(&["I5", "I6", "I7", "I8", end]);
        assert_eq!(review.shots()[4].lost(), 0.0);
        assert!((review.shots()[4].needed() - 1.5).abs() < 0.05);
    }
}

/// The reason for the last of some shots at a classic fleet along the rim.
fn reason_after(shots: &str) -> Option<Reason> {
    let mut battle = Battle::hunt(along_the_rim(&RuleSet::classic())).unwrap();
    for shot in shots.split(' ') {
        battle.fire(Seat::First, &[cell(shot)]).unwrap();
    }
    let review = Review::of(&battle.view(Seat::First), Seat::First);
    review.shots().last().unwrap().reason()
}

#[test]
fn a_costly_shot_has_the_reason_that_a_player_would_give() {
    assert_eq!(
        reason_after("E5 F6 D4 G7 C5 E7 G5 F4 D6 H4 F8 G8"),
        Some(Reason::OffPattern)
    );
    assert_eq!(reason_after("B3 C2 C4 A2 A3 B2"), Some(Reason::BesideLine));
    assert_eq!(reason_after("J1"), Some(Reason::Cramped));
}

#[test]
fn a_shot_where_no_ship_fits_is_wasted() {
    let review = review_of(&["A2", "B1", "A1"]);
    let shot = &review.shots()[2];
    assert_eq!(shot.grade(), Grade::Wasted);
    assert_eq!((shot.chance(), shot.lost()), (0.0, 1.0));
    assert_eq!(shot.reason(), Some(Reason::NoRoom));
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
fn the_costliest_shots_are_the_three_that_lost_the_most() {
    let review = review_of(&["E5", "A2", "B1", "A1", "D4", "I1"]);
    let costliest = review.costliest();
    assert_eq!((costliest.len(), costliest[0]), (3, 3));
    assert!(!costliest.contains(&0) && !costliest.contains(&4));
    assert_eq!(review.habit().unwrap().0, Reason::Cramped);
}

#[test]
fn a_less_likely_shot_costs_nothing_if_hard_might_fire_it() {
    let review = review_of_level(&RuleSet::classic(), Level::Hard, 1);
    let mut shots = review.shots().iter();
    let less_likely = shots
        .find(|shot| shot.chance() < 0.95 * shot.best_chance())
        .unwrap();
    assert_eq!(less_likely.grade(), Grade::Best);
    assert_eq!(less_likely.lost(), 0.0);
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
    assert_eq!((centre.salvo(), corner.salvo()), (0..2, 0..2));
    assert!(centre.grade() < Grade::Fair && corner.grade() >= Grade::Fair);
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

#[test]
fn mean_losses_are_a_shooters_shots_over_par_so_fortune_averages_zero() {
    const HUNTS: u64 = 150;
    for level in [Level::Random, Level::Easy, Level::Normal] {
        let reviews = (0..HUNTS).map(|seed| review_of_level(&built_in("solo"), level, seed));
        let fortune = reviews.map(|review| review.fortune()).sum::<f64>() / HUNTS as f64;
        assert!(
            fortune.abs() < 1.2,
            "{level} has a mean fortune of {fortune}"
        );
    }
}

#[test]
fn each_par_is_what_hard_needs() {
    const HUNTS: u64 = 40;
    for rules in RuleSet::built_in().map(|rules| rules.unlimited()) {
        let hard = Computer::new(Level::Hard, &rules);
        let shots = |seed| {
            hunt(&hard, &random_fleet(&rules, seed), seed)
                .chart(Seat::First)
                .shots()
                .len() as f64
        };
        let par = Reviewer::new(&rules).par();
        let over: Vec<f64> = (0..HUNTS).map(|seed| shots(seed) - par).collect();
        let total: f64 = over.iter().sum();
        let error = over.iter().map(|over| over * over).sum::<f64>().sqrt();
        assert!(total.abs() < 3.0 * error, "{}: {over:?}", rules.name());
    }
}

#[test]
fn an_unfinished_hunt_has_shots_left_and_an_unbegun_one_has_par() {
    let unbegun = review_of(&[]);
    assert_close(unbegun.left(), unbegun.par());
    assert!(unbegun.is_rough());
    assert_close(review_of(&["I5", "I6", "I7", "I8", "I4"]).left(), 1.0);
    assert_eq!(review_of(&["I5", "I6", "I7", "I8", "I9"]).left(), 0.0);
}

#[test]
fn a_hunts_chart_is_reviewed_as_its_view_is() {
    for rules in ["solo", "salvo"].map(built_in) {
        let battle = hunt(
            &Computer::new(Level::Easy, &rules),
            &random_fleet(&rules, 1),
            1,
        );
        let of_view = Review::of(&battle.view(Seat::First), Seat::First);
        let of_chart = Reviewer::new(&rules).review_hunt(battle.chart(Seat::First));
        assert!(of_view.lost() > 0.0);
        assert_eq!(of_chart.lost(), of_view.lost());
    }
}
