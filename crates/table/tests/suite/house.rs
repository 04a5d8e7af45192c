//! Making rules by choosing.

use battleship_protocol::house::{self, Draft, DraftError};
use battleship_protocol::messages::rules::{explanation, summary};
use battleship_rules::{Dice, Name, RuleSet, TurnRule};
use proptest::prelude::*;

use crate::common::random::{rule_sets, seeded};

/// Picks an option of the control with this label, by its own label.
fn pick(draft: &mut Draft, control: &str, option: &str) {
    let controls = draft.controls();
    let control = controls.iter().find(|each| each.label == control).unwrap();
    let option = control.options.iter().find(|each| each.label == option);
    draft.choose(&control.id, option.unwrap().value.clone());
}

fn classic() -> Draft {
    Draft::new(&RuleSet::classic(), "mine".into())
}

#[test]
fn firing_again_after_a_hit_is_one_choice() {
    let mut draft = classic();
    pick(&mut draft, "Each turn, fire", "again after a hit");
    let rules = draft.rules().unwrap();
    assert_eq!(rules.turn(), TurnRule::UntilMiss);
    assert_eq!(rules.classes(), RuleSet::classic().classes());
}

#[test]
fn a_ship_that_is_left_out_can_come_back_and_a_new_size_gets_its_usual_name() {
    let mut draft = classic();
    pick(&mut draft, "Submarine, 3 long", "none");
    pick(&mut draft, "Ships 1 long", "2");
    let fleet = &explanation(&draft.rules().unwrap())[1];
    assert!(fleet.ends_with("Cruiser (3 long), Destroyer (2 long), 2 x Boat (1 long)."));
    pick(&mut draft, "Submarine, 3 long", "1");
    assert!(draft.rules().unwrap().find_class("Submarine").is_some());
}

#[test]
fn a_choice_that_no_longer_applies_is_set_aside_and_not_lost() {
    let mut draft = classic();
    pick(&mut draft, "Each turn, fire", "a salvo");
    pick(&mut draft, "Shots in a salvo", "3");
    pick(&mut draft, "Players", "one, hunting alone");
    assert_eq!(draft.rules().unwrap().turn(), TurnRule::Single);
    pick(&mut draft, "Players", "two");
    assert_eq!(draft.rules().unwrap().salvo_size(), Some(3));
}

#[test]
fn a_ship_is_given_a_common_shape_which_can_then_be_drawn_on() {
    let mut draft = classic();
    let fleet = |draft: &Draft| draft.rules().map(|rules| explanation(&rules)[1].clone());
    let press = |draft: &mut Draft, row, column| {
        let controls = draft.controls();
        let control = controls.iter().find(|each| !each.grid.is_empty()).unwrap();
        draft.choose(&control.id, control.with_square_pressed(row, column));
    };
    pick(&mut draft, "  shape", "V-shaped");
    assert!(
        fleet(&draft)
            .unwrap()
            .contains("Carrier (3 cells, V-shaped)")
    );
    assert_eq!(draft.rules().unwrap().classes()[0].value(), 3);
    press(&mut draft, 3, 2);
    assert!(
        fleet(&draft)
            .unwrap_err()
            .to_string()
            .contains("shape is in pieces")
    );
    press(&mut draft, 2, 2);
    assert!(
        fleet(&draft)
            .unwrap()
            .contains("Carrier (5 cells, shaped like A2, B1, B3, C3, D3)")
    );
    pick(&mut draft, "  shape", "any shape");
    assert!(
        fleet(&draft)
            .unwrap()
            .contains("Carrier (5 cells, any shape)")
    );
}

#[test]
fn the_rules_that_people_answer_by_totals_say_that_each_shot_is_answered() {
    for rules in RuleSet::built_in() {
        let is_such = ["portuguese", "brazilian"].contains(&rules.name().as_str());
        assert_eq!(
            explanation(&rules).concat().contains("totals only"),
            is_such
        );
    }
}

#[test]
fn a_fleet_that_cannot_fit_is_told_why() {
    let mut draft = classic();
    pick(&mut draft, "Rows", "4");
    pick(&mut draft, "Columns", "4");
    assert_eq!(draft.rules(), Err(DraftError::ShipTooLong(5)));
    pick(&mut draft, "Columns", "5");
    pick(&mut draft, "Ships may touch", "never");
    let refusal = house::check_fits(&draft.rules().unwrap()).unwrap_err();
    assert!(
        refusal
            .to_string()
            .contains("fit the fleet on the 4×5 board")
    );
}

#[test]
fn own_rules_cannot_pass_for_others() {
    let taken: Vec<Name> = ["classic", "my classic"]
        .map(|name| name.parse().unwrap())
        .into();
    assert_eq!(house::name_for_copy(&taken[0], &taken), "my classic 2");
    for name in ["Classic", "сlassic"] {
        let draft = Draft::new(&RuleSet::classic(), name.into());
        assert_eq!(
            draft.rules_beside(&taken),
            Err(DraftError::NameTaken(taken[0].clone()))
        );
    }
}

#[test]
fn the_boards_of_sea_battle_say_so() {
    for name in ["russian", "pigeon8", "pigeon9"] {
        let rules = RuleSet::named(name).unwrap();
        assert!(summary(&rules).ends_with("(GamePigeon)"));
        assert!(
            explanation(&rules)
                .concat()
                .contains("GamePigeon's Sea Battle")
        );
    }
    let namesake = RuleSet::from_toml("ships = [2]", "pigeon8").unwrap();
    assert!(!summary(&namesake).contains("GamePigeon"));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_draft_that_is_left_alone_is_the_same_game(rules in rule_sets()) {
        // A lone player's turns are all alike, so the editor leaves their rule out.
        prop_assume!(rules.players() == 2);
        let copy = Draft::new(&rules, "copy".into()).rules().unwrap();
        prop_assert_eq!(copy.identity(), rules.identity());
    }

    #[test]
    fn a_saved_file_reads_back_as_the_same_rules(rules in rule_sets()) {
        prop_assert_eq!(RuleSet::from_toml(&house::rule_file(&rules), "").unwrap(), rules);
    }

    #[test]
    fn any_choices_give_rules_or_a_problem_with_the_fleet(rules in rule_sets(), seed: u64) {
        let mut dice = Dice::new(seed);
        let mut draft = Draft::new(&rules, "random".into());
        for _ in 0..20 {
            let controls = draft.controls();
            let control = dice.pick(controls.iter()).unwrap();
            let option = dice.pick(control.options.iter()).unwrap();
            draft.choose(&control.id, option.value.clone());
            if let Err(DraftError::Illegal(cause)) = draft.rules() {
                let is_expected = cause.to_string().contains("1 to 20 ships") || cause.to_string().starts_with("letters must have") || cause.to_string().contains("shots add up to") || cause.to_string().contains("shape does not fit");
                prop_assert!(is_expected, "{}", cause);
            }
        }
    }
}
