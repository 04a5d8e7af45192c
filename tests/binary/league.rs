//! Resuming, the standings, and the league's multiplicities.

use serde_json::json;

use crate::program::{Program, assert_in_order, sweep};

#[test]
fn a_game_resumes_under_the_rules_that_it_began_with() {
    let program = Program::new();
    program.file(
        "mine.toml",
        "players=1\nrows=5\nships=[{name='Tug',size=4}]",
    );
    assert!(program.refused("resume", "").contains("no unfinished game"));
    program.ok("--rules mine.toml", "0\n1\n");
    program.file("mine.toml", "nonsense");
    assert!(
        program
            .ok("play", "3\n")
            .contains("You have an unfinished game (mine, Ada, 2 shots)")
    );
    assert_in_order(
        &program.ok("resume --coordinates letters", "rounds\n"),
        &["Resuming mine", "Round 2, Ada: A2"],
    );
}

#[test]
fn no_command_shows_a_hidden_fleet_while_its_game_is_unfinished() {
    let program = Program::new();
    program.ok("--name Ada --random-fleets", "1\nBo\n0\n");
    let id = program.last_game();
    assert!(!program.ok(&format!("games show {id}"), "").contains('#'));
    assert!(
        program
            .refused(&format!("games export {id}"), "")
            .contains("unfinished")
    );
    assert!(
        program
            .refused(&format!("review {id}"), "")
            .contains("unfinished")
    );
    assert!(program.refused("review", "").contains("no finished game"));
}

#[test]
fn standings_are_per_rule_set_and_per_level() {
    let program = Program::new();
    let renamed = program.json("rules classic");
    let ships: Vec<String> = renamed["ships"]
        .as_array()
        .unwrap()
        .iter()
        .map(|s| format!("{{name={},size={}}}", s["name"], s["size"]))
        .collect();
    program.file(
        "same.toml",
        format!("coordinates='xy'\nships=[{}]", ships.join(",")),
    );
    for arguments in [
        "--level easy",
        "--level hard --rules same.toml",
        "--level easy --rules torpedo",
    ] {
        program.ok(
            &format!("--name Ada --random-fleets {arguments}"),
            "2\nresign\ny\n",
        );
    }
    program.ok("--rules solo --seed 1 --name Bo", sweep(7, 1));
    program.ok("--rules solo --name ADA", sweep(7, 1));
    let (all, shots) = (
        program.json("standings"),
        program.json("games list")[0]["shots"].clone(),
    );
    assert_eq!(
        all.as_array().unwrap().len(),
        2,
        "a seeded solo game does not count"
    );
    assert_eq!(
        [&all[0]["name"], &all[0]["won"], &all[0]["points"]],
        [&json!("Computer"), &json!(3), &json!(6)]
    );
    assert_eq!(
        [&all[1]["won"], &all[1]["lost"], &all[1]["fewest_shots"]],
        [&json!(0), &json!(3), &shots]
    );
    assert_eq!(
        program.json("standings --rules classic")[1]["against"]["hard"],
        json!({"won": 0, "tied": 0, "lost": 1})
    );
    assert_in_order(
        &program.ok("standings", ""),
        &[
            "classic",
            "easy 0-0-1, hard 0-0-1",
            "torpedo",
            "solo",
            "Fewest shots",
        ],
    );
}

#[test]
fn names_are_unique_and_a_player_with_games_cannot_be_removed() {
    let program = Program::new();
    program.ok("players add Zoë", "");
    assert!(
        program
            .refused("players add ZOE\u{308}", "")
            .contains("is taken: names are unique")
    );
    assert!(
        program
            .refused("players add computer", "")
            .contains("the computer's")
    );
    program.ok("--name zoë --random-fleets", "1\nBo\nresign\ny\n");
    assert!(
        program
            .refused("players remove Bo", "")
            .contains("Bo cannot be removed: a game keeps its players, and they have played 1")
    );
    assert!(
        program
            .refused("players rename Bo zoë", "")
            .contains("is taken")
    );
    program.ok("players rename Bo 船長", "");
    let game = &program.json("games list --player 船長")[0];
    assert_eq!(game["players"], json!(["Zoë", "船長"]));
    let victories = |name| {
        program
            .json(&format!("games list --winner {name}"))
            .as_array()
            .unwrap()
            .len()
    };
    assert_eq!(victories("Zoë") + victories("船長"), 1);
    program.ok(&format!("games remove {}", &program.last_game()[..5]), "");
    program.ok("players remove 船長", "");
    assert_eq!(
        program.json("players list"),
        json!([{"name": "Zoë", "human": true, "games": 0}])
    );
}

#[test]
fn master_learns_from_the_stored_games_of_the_person_it_faces() {
    let program = Program::new();
    // The same seed offers the same fleet each time.
    let shots = |name: &str| {
        program.ok(
            &format!("--seed 4 --level master --name {name} --random-fleets"),
            format!("2\n{}", sweep(10, 1)),
        );
        program.json("games list")[0]["shots"].as_u64().unwrap()
    };
    let (first, second, stranger) = (shots("Ada"), shots("Ada"), shots("Bo"));
    assert!(
        second < 45 && first > 55 && stranger == first,
        "{first}, {second} and {stranger} shots"
    );
}
