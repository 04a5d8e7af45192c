//! Shaped ships and silent sinkings, in each place where a game is played, kept or measured.

use serde_json::json;

use crate::program::{BINARY, Program, assert_in_order, sweep};

const SHAPES: &str = "rows = 6\ncolumns = 6\ncoordinates = 'letters'\nwrecks = 'shown'
ships = [{ name = 'Crane', shape = ['#.', '#.', '##'] }, { name = 'Barge', size = 3, shape = 'any' }]";
const SILENT: &str =
    "rows = 4\ncolumns = 4\nplayers = 1\nnamed = 'never'\ncoordinates = 'letters'\nships = [2, 1]";

fn program() -> Program {
    let program = Program::new();
    program
        .file("shapes.toml", SHAPES)
        .file("silent.toml", SILENT)
        .file("bot.py", include_str!("../../examples/bot.py"));
    program
}

#[test]
fn shaped_ships_are_placed_in_words_played_exported_and_imported() {
    let program = program();
    let placing = "remove Barge\nplace Crane A1 B1 C1 C2\nmirror Crane\nrotate Crane\nmove Crane B2\nbend Crane\n\
        place Crane A1 across\nplace Barge F4 across\nbend Barge\nmove Barge E1\nhelp\n\n";
    let play = "--speech --rules shapes.toml --name Ada --level random --seed 3";
    let out = program.ok(play, format!("2\n{placing}{}", sweep(6, 1)));
    assert_in_order(
        &out,
        &[
            "Crane (4 cells, L-shaped) lies on A1, B1, C1, C2.",
            "lies on A2, B2, C1, C2.",
            "lies on A1, B1, B2, B3.",
            "lies on B2, C2, C3, C4.",
            "The Crane cannot be bent.",
            "That is not the shape of the Crane: give its 4 cells.",
            "Barge (3 cells, any shape) lies at F4 across.",
            "lies on E1, E2, F1.",
            "mirror SHIP",
            "sank the Crane (B4, C4, C5, C6)",
        ],
    );

    let record = program.ok(&format!("games export {}", program.last_game()), "");
    assert_in_order(
        &record,
        &[
            "shape = [\"#.\", \"#.\", \"##\"]",
            "\nCrane B2 C2 C3 C4\nBarge E1 E2 F1\n",
        ],
    );
    let elsewhere = Program::new();
    elsewhere.ok("games import -", &record);
    assert_eq!(
        elsewhere.ok(&format!("games export {}", elsewhere.last_game()), ""),
        record
    );
    assert!(elsewhere.ok("review", "").contains("Ada"));
}

#[test]
fn a_silent_hunt_tells_of_no_sinking_and_claims_no_ship_afloat() {
    let program = program();
    let play = "--speech --rules silent.toml --name Ada --seed 3";
    let out = program.ok(play, format!("status\n{}", sweep(4, 1)));
    assert!(out.contains("Your hits: 0 of 3."), "{out}");
    assert!(
        !out.contains("sinks") && !out.contains("Left to sink"),
        "{out}"
    );
    assert_eq!(program.json("games list")[0]["winner"], "Ada");
    assert!(
        program
            .ok("review --retry", "quit\n")
            .contains("Afloat or sunk: ")
    );
}

#[test]
fn bots_are_told_of_shapes_and_give_and_get_ships_by_their_cells() {
    let program = program();
    let bots = format!("'python3 bot.py' 'hard={BINARY} bot --level hard'");
    for rules in ["shapes.toml", "brazilian"] {
        let report = program.json(&format!(
            "arena {bots} --rules {rules} --games 2 --log log-{rules}"
        ));
        for bot in report["bots"].as_array().unwrap() {
            assert_eq!(bot["faults"], 0, "{report}");
            assert!(!bot["unconfirmed_rules"].to_string().contains("shapes"));
        }
    }
    let log = std::fs::read_to_string(
        program
            .0
            .path()
            .join("log-shapes.toml/bot-v-hard-game-000001-hard.log"),
    )
    .unwrap();
    assert_in_order(
        &log,
        &[
            r#""needs":["wrecks","shapes"]"#,
            r#"{"ship":"Crane","cells":["#,
            r#""wreck":{"cells":["#,
        ],
    );
}

#[test]
fn the_adviser_follows_a_seaplane_round_its_corners() {
    let program = program();
    program.file("log", "H8 hit Seaplane\n");
    let odds = program.json("odds --rules brazilian log");
    assert!([json!("G7"), json!("G9"), json!("I7"), json!("I9")].contains(&odds["best"]));
    assert_eq!(odds["odds"][7][8], 0.0);
}

#[test]
fn own_rules_that_have_the_name_of_a_newer_built_in_set_are_kept_under_another() {
    let program = program();
    program.ok("players add Ada", "");
    let own = r#"[{"name":"Bent","rows":5,"ships":[2]}]"#;
    program
        .sql()
        .execute("INSERT INTO settings VALUES ('own rules', ?1)", [own])
        .unwrap();
    assert_eq!(program.json("rules bent")["rows"], 10);
    assert_eq!(program.json("rules 'bent 2'")["rows"], 5);
}
