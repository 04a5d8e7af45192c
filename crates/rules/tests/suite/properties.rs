//! What holds for every rule set and every sequence of actions.

use battleship_rules::{
    Battle, Cell, Coordinates, Dice, Grid, Knowledge, RuleSet, Seat, Torpedo, decode,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::common::read_chart;

/// How many actions are tried in each game.
const ACTIONS: usize = 400;
/// Shots are aimed within a square this wide, which is larger than any board here.
const AIMING_SIDE: usize = 8;

prop_compose! {
    fn ship_fields()(
        shape in select(&["size=1", "size=2", "size=3", "size=3, shape='any'", "shape=['.#.', '#.#']", "shape=['#.', '#.', '##']"][..]),
        count in 1..3,
        value in 0..4,
    ) -> String {
        format!("{shape}, count={count}, value={value}")
    }
}

prop_compose! {
    fn rule_files()(
        players in 1..3,
        rows in 5..8,
        columns in 5..8,
        touching in select(&["true", "'corners'", "false"][..]),
        wrecks in select(&["hidden", "shown"][..]),
        shots in prop::option::of(1..5),
        last_turn in any::<bool>(),
        lettering in select(&["", "lettered='columns'", "letters='АБВГДЕЖ'"][..]),
        ship_shots in 1..4,
        bare_size in prop::option::of(1..4),
        named in select(&["when-sunk", "when-hit", "never"][..]),
        turn in select(&["single", "second-on-hit", "until-miss", "salvo"][..]),
        torpedoes in prop::option::of(1..30),
        ships in prop::collection::vec(ship_fields(), 1..3),
    ) -> String {
        let mut text = format!("players={players}\nrows={rows}\ncolumns={columns}\n");
        text += &format!("touching={touching}\nnamed='{named}'\nturn='{turn}'\n");
        if let Some(limit) = torpedoes {
            text += &format!("torpedoes={limit}\n");
        }
        text += &format!("wrecks='{wrecks}'\nlast_turn={}\n{lettering}\n", last_turn && players == 2);
        if let Some(shots) = shots.filter(|_| turn == "salvo") {
            text += &format!("shots={shots}\n");
        }
        // A salvo's size would tell of a silent sinking, and so of the hidden fleet.
        let has_ship_shots = turn == "salvo" && shots.is_none();
        if has_ship_shots && named == "never" {
            text += "shots=2\n";
        }
        let ship_shots = if has_ship_shots && named != "never" { ship_shots } else { 1 };
        let mut entries: Vec<String> = bare_size.iter().map(i32::to_string).collect();
        for (index, fields) in ships.iter().enumerate() {
            entries.push(format!("{{name='S{index}', shots={ship_shots}, {fields}}}"));
        }
        text += &format!("ships=[{}]", entries.join(", "));
        text
    }
}

fn rule_sets() -> impl Strategy<Value = RuleSet> {
    rule_files().prop_filter_map("a legal file", |text| {
        RuleSet::from_toml(&text, "random").ok()
    })
}

fn battle(own: &Grid, hidden: Grid) -> Battle {
    match own.rules().players() {
        1 => Battle::hunt(hidden).unwrap(),
        _ => Battle::duel([own.clone(), hidden], Seat::First).unwrap(),
    }
}

/// Tries the action that a seed stands for, which is often illegal, and says whether it was accepted.
fn attempt(battle: &mut Battle, seed: u64) -> bool {
    let mut dice = Dice::new(seed);
    let seat = Seat::BOTH[dice.below(2)];
    // One action in five takes no notice of how many shots are due.
    let count = if dice.below(5) == 0 {
        dice.below(4)
    } else {
        battle.shots_due()
    };
    let cells: Vec<Cell> = (0..count)
        .map(|_| Cell::new(dice.below(AIMING_SIDE), dice.below(AIMING_SIDE)).unwrap())
        .collect();
    // Resigning is rare, so that most games are played out.
    match dice.below(400) {
        0 => battle.resign(seat).is_ok(),
        1..15 => battle.undo(seat).is_ok(),
        _ => battle.fire(seat, &cells).is_ok(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn a_refused_action_changes_nothing_and_replay_gives_the_same_game(rules in rule_sets(), seed: u64) {
        let mut dice = Dice::new(seed);
        let own = Grid::random(&rules, &mut dice).unwrap();
        let hidden = Grid::random(&rules, &mut dice).unwrap();
        let mut played = battle(&own, hidden);
        let mut replayed = played.clone();
        for _ in 0..ACTIONS {
            let action = dice.seed();
            if attempt(&mut played, action) {
                prop_assert!(attempt(&mut replayed, action));
            }
            prop_assert_eq!(&played, &replayed);
            prop_assert_eq!(played.turn().is_some(), played.outcome().is_none());
        }
    }

    #[test]
    fn hidden_fleets_that_give_the_same_answers_give_the_same_view(rules in rule_sets(), seed: u64) {
        let mut dice = Dice::new(seed);
        let own = Grid::random(&rules, &mut dice).unwrap();
        let hidden = Grid::random(&rules, &mut dice).unwrap();
        let mut other = hidden.clone();
        other.randomise_ship(0, &mut dice).unwrap();
        let mut a = battle(&own, hidden.clone());
        let mut b = battle(&own, other);
        while a.chart(Seat::First) == b.chart(Seat::First) && a.outcome().is_none() {
            prop_assert_eq!(a.view(Seat::First), b.view(Seat::First));
            prop_assert!(!a.chart(Seat::First).known_empty().intersects(hidden.cells()));
            let action = dice.seed();
            prop_assert_eq!(attempt(&mut a, action), attempt(&mut b, action));
        }
    }

    #[test]
    fn rules_and_shots_read_back_as_they_were_written(rules in rule_sets(), seed: u64) {
        let json = serde_json::to_string(&rules).unwrap();
        prop_assert_eq!(&serde_json::from_str::<RuleSet>(&json).unwrap(), &rules);

        let mut dice = Dice::new(seed);
        let fleet = Grid::random(&rules, &mut dice).unwrap();
        let mut played = battle(&fleet, fleet.clone());
        for _ in 0..ACTIONS {
            attempt(&mut played, dice.seed());
        }
        let shots = played.chart(Seat::First).shots();
        let lines: Vec<String> = shots.iter().map(|shot| shot.notation(&rules)).collect();
        let chart = read_chart(&rules, &lines.join("\n")).unwrap();
        prop_assert_eq!(chart.shots(), shots);
    }

    #[test]
    fn no_bytes_make_a_reader_panic_or_echo_a_control_character(bytes: Vec<u8>, text: String) {
        let rules = RuleSet::classic();
        for text in [decode(&bytes).unwrap_or_default(), text] {
            let refusals = [
                Coordinates::Xy.parse(&text, &rules).err().map(|error| error.to_string()),
                Knowledge::parse(&text, &rules).err().map(|error| error.to_string()),
                Torpedo::parse(&text, &rules).err().map(|error| error.to_string()),
                RuleSet::from_toml(&text, &text).err().map(|error| error.to_string()),
            ];
            for message in refusals.iter().flatten() {
                prop_assert!(!message.contains(char::is_control));
            }
        }
    }
}
