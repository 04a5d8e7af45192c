//! Sinkings that are not announced, and ships that have their own number of shots.

use battleship_rules::{Answer, Battle, Cell, Ending, Knowledge, RuleSet, Seat};

use crate::common::{cell, read_chart, rules, stacked};

fn duel(text: &str) -> Battle {
    let rules = rules(text);
    Battle::duel([stacked(&rules), stacked(&rules)], Seat::First).unwrap()
}

fn fire(battle: &mut Battle, labels: &str) -> Vec<Answer> {
    let cells: Vec<Cell> = labels.split(' ').map(cell).collect();
    let shots = battle.fire(battle.turn().unwrap(), &cells).unwrap();
    shots.iter().map(|shot| shot.answer()).collect()
}

#[test]
fn only_the_end_of_the_game_tells_of_a_silent_sinking() {
    let mut battle = duel("named = 'never'\nturn = 'until-miss'\ntouching = false\nships = [2, 1]");
    for label in ["C1", "A1"] {
        assert_eq!(fire(&mut battle, label), [Answer::Hit(None)]);
        let chart = battle.chart(Seat::First);
        assert_eq!((chart.ships_afloat(), chart.value_sunk()), (2, 0));
        assert!(!chart.known_empty().contains(cell("C2")));
    }
    assert_eq!(fire(&mut battle, "A2"), [Answer::Hit(None)]);
    assert_eq!(battle.outcome().unwrap().ending(), Ending::FleetSunk);
    let chart = battle.chart(Seat::First);
    assert_eq!((chart.ships_afloat(), chart.value_sunk()), (0, 3));
}

#[test]
fn silent_sinkings_count_when_the_torpedoes_run_out() {
    let mut battle = duel("named = 'never'\ntorpedoes = 1\nships = [2, 1]");
    fire(&mut battle, "A1");
    fire(&mut battle, "C1");
    assert_eq!(battle.outcome().unwrap().winner(), Some(Seat::Second));
}

#[test]
fn a_position_under_silent_rules_has_no_sunk_ship() {
    let rules = rules("rows = 4\ncolumns = 4\nnamed = 'never'\nships = [2, 1]");
    for text in ["A1 sunk Boat", "sunk Boat", "*~~~\n~~~~\n~~~~\n~~~~"] {
        let error = Knowledge::parse(text, &rules).unwrap_err();
        assert!(error.cause().contains("mark its cells as hits"), "{error}");
    }
    let error = read_chart(&rules, "A1 sunk Boat").unwrap_err();
    assert_eq!(
        error.to_string(),
        "under these rules no answer names its ship"
    );
}

#[test]
fn a_salvo_has_the_shots_of_the_ships_afloat() {
    for named in ["when-sunk", "never"] {
        let ships = "{ size = 1, shots = 3 }, { size = 2, shots = 2 }, 3";
        let mut battle = duel(&format!(
            "named = '{named}'\nturn = 'salvo'\nships = [{ships}]"
        ));
        assert_eq!(battle.shots_due(), 6);
        fire(&mut battle, "A1 C1 J1 J2 J3 J4");
        assert_eq!(battle.shots_due(), 3);
        fire(&mut battle, "C1 C2 J1");
        assert_eq!(battle.shots_due(), 4);
    }
}

#[test]
fn rules_that_contradict_each_other_are_refused() {
    for (text, cause) in [
        ("ships = [{ size = 2, shots = 2 }]", "use turn = \"salvo\""),
        (
            "turn = 'salvo'\nshots = 3\nships = [{ size = 2, shots = 2 }]",
            "no fixed size",
        ),
        (
            "turn = 'salvo'\nships = [{ size = 2, shots = 0 }]",
            "shots must be 1 to 20, not 0",
        ),
        (
            "turn = 'salvo'\nships = [{ size = 2, count = 3, shots = 7 }]",
            "add up to 21",
        ),
        (
            "named = 'never'\nwrecks = 'shown'\nships = [2]",
            "choose one",
        ),
    ] {
        let error = RuleSet::from_toml(text, "bad").unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
