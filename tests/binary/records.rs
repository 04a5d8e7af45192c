//! Game records and review.

use std::fs;

use serde_json::{Value, json};

use crate::program::{Program, assert_in_order, sweep};

const VERSION_1: &str = include_str!("../fixtures/record-1.txt");

pub const ON_PAPER: &str = "Battleship Record 1
rule: rows = 4
rule: turn = 'salvo'
rule: ships = [{ name = 'Patrol Boat', size = 2 }, { name = 'Raft', size = 1 }]
Player 1: Ada   # at the kitchen table
player 2, Bo
fleet 1
patrol boat, a 1, across
raft d1 h
fleet 2
Patrol Boat A1 down
Raft D4 across
shots
2 c3 miss
2 d1 sunk raft
1. A1 hit
2 A1 hit
2 B1 miss
1 D4 sunk Raft
2 A2 sunk Patrol Boat
";

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// UTF-16 with a byte order mark, and Windows line ends.
fn as_notepad_saves(text: &str) -> Vec<u8> {
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn export_then_import_gives_the_same_game_once() {
    let here = Program::new();
    let there = Program::new();
    let odd_rules = "turn='salvo'\ncolumns=6\nships=[{name='Le \"Tug\"',size=3,count=2}]";
    here.file("odd.toml", odd_rules);
    for (rules, menu) in [("odd.toml", "2\n"), ("torpedo", "2\n"), ("solo", "")] {
        here.ok(
            &format!("--rules {rules} --level easy --name '#1: a, b' --random-fleets"),
            format!("{menu}j1\nhint\ny\ng1\ng2\nundo\n{}", sweep(10, 1)),
        );
        let export = format!("games export {}", here.last_game());
        let record = here.ok(&export, "");
        assert!(there.ok("games import -", &record).starts_with("Imported"));
        assert!(there.ok("games import -", &record).contains("already here"));
        assert_eq!(there.ok(&export, ""), record);
    }
    assert_eq!(there.json("games list").as_array().unwrap().len(), 3);
}

#[test]
fn a_record_typed_from_paper_needs_no_id_and_survives_notepad() {
    let program = Program::new();
    program.ok("games import -", ON_PAPER);
    let again = program.ok("games import -", as_notepad_saves(ON_PAPER));
    assert!(again.contains("already"), "{again}");
    assert_eq!(program.json("standings")[0]["name"], "Bo");
}

#[test]
fn a_file_of_several_records_is_imported_whole_or_not_at_all() {
    let program = Program::new();
    let both = format!("{VERSION_1}\n{ON_PAPER}");
    let wrong = program.refused("games import -", both.replace("2 B1 miss", "2 B1 hit"));
    let line = both.lines().position(|line| line == "2 B1 miss").unwrap() + 1;
    assert!(wrong.contains(&format!("line {line}:")), "{wrong}");
    assert_eq!(program.json("games list"), json!([]));

    let imported = program.ok("games import - --as Bo=Cy", &both);
    assert!(imported.starts_with("Imported 2 games") && imported.contains("Cy"));
    let again = program.ok("games import -", &both);
    assert_eq!(again, "2 games were here already.\n");
    let review = program.refused("review -", &both);
    assert!(review.contains("a second record starts here"), "{review}");
}

#[test]
fn an_illegal_record_is_refused_with_its_line_and_changes_nothing() {
    let program = Program::new();
    for (right, wrong, message) in [
        (
            "Record 1",
            "Record 4",
            "line 1: this battleship reads records up to version 3",
        ),
        ("rows = 4", "rose = 4", "line 2: unknown field `rose`"),
        (
            "player 2, Bo",
            "player 2, ada",
            "line 6: the two players need different names",
        ),
        (
            "raft d1 h",
            "raft a2 h",
            "line 9: the Raft would overlap the Patrol Boat",
        ),
        ("raft d1 h\n", "", "line 8: the fleet lacks a Raft"),
        (
            "2 c3 miss",
            "2 c3 hit",
            "line 14: the fleet gives \"C3 miss\"",
        ),
        (
            "2 B1 miss",
            "2 C3 miss",
            "line 18: C3 has already been fired at",
        ),
        ("1. A1 hit", "2 A3 miss", "line 16: it is not your turn"),
        (
            "2 B1 miss\n",
            "",
            "line 17: this salvo needs 2 shots, and has 1",
        ),
        (
            "2 A2 sunk Patrol Boat\n",
            "",
            "line 19: the record ends before the game does",
        ),
        (
            "shots\n",
            "shots\nresult: 1-0\n",
            "line 14: the shots give the result 0-1",
        ),
    ] {
        let error = program.refused("games import -", ON_PAPER.replacen(right, wrong, 1));
        assert!(error.contains(message), "{error}");
    }
    assert!(program.json("players list").as_array().unwrap().is_empty());
}

#[test]
fn version_1_files_open_whole() {
    let program = Program::new();
    let league = include_bytes!("../fixtures/league-1.sqlite");
    fs::create_dir(program.database().parent().unwrap()).unwrap();
    fs::write(program.database(), league).unwrap();
    let id = VERSION_1
        .lines()
        .find_map(|line| line.strip_prefix("id: "))
        .unwrap();
    assert_eq!(
        program.ok(&format!("games export {id}"), ""),
        VERSION_1.replace("record 1", "record 3")
    );
    let imported = program.ok("games import -", VERSION_1);
    assert!(imported.contains("already here"), "{imported}");
    let resumed = program.ok("resume", "rounds\n");
    assert!(resumed.contains("Round 2, Ada: B2"), "{resumed}");
    assert_eq!(program.json("standings")[0]["points"], 2);
}

#[test]
fn a_review_grades_every_shot() {
    let program = Program::new();
    program.file("game.txt", VERSION_1);
    let parts = [
        "Ada, Shot ",
        "Ada's shots",
        "Shots still needed",
        "Luck",
        "Skill",
        "Hiding",
    ];
    assert_in_order(&program.ok("review game.txt", ""), &parts);

    let players = &program.json("review game.txt")["players"];
    assert_eq!(players[0]["costliest"].as_array().unwrap().len(), 3);
    assert!(number(&players[0]["skill"]) < number(&players[1]["skill"]));
    for shot in players[0]["shots"].as_array().unwrap() {
        assert!(number(&shot["odds"]) <= number(&shot["best_odds"]));
    }
}

#[test]
fn a_review_calls_out_a_hopeless_shot() {
    let program = Program::new();
    program.ok("--rules solo --seed 2", sweep(7, 1));
    let review = program.ok("review", "");
    assert!(review.contains("no chance: no room"));
}

/// The players of the latest game, in seat order.
fn credited(program: &Program) -> Value {
    program.json("games list")[0]["players"].clone()
}

#[test]
fn an_import_says_whom_it_credits_and_how_to_change_that() {
    let program = Program::new();
    program.ok("players add ADA", "");
    let out = program.ok("games import -", ON_PAPER);
    let remove = format!("games remove {}", program.last_game());
    let parts = [
        "ADA, an existing player",
        "Bo, a new player",
        &remove,
        "--as",
    ];
    assert_in_order(&out, &parts);

    let again = program.ok("games import - --as Ada=Cy", ON_PAPER);
    assert_in_order(&again, &["already here, credited to ADA, Bo", &remove]);

    program.ok(&remove, "");
    let redone = program.ok("games import - --as ada=Cy", ON_PAPER);
    assert!(redone.contains("Ada's part is credited to Cy, a new player"));
    assert_eq!(credited(&program), json!(["Cy", "Bo"]));
}

#[test]
fn an_import_can_swap_its_players_and_credit_names_with_equals_signs() {
    let program = Program::new();
    let record = ON_PAPER.replace("Ada", "A=da");
    program.ok("games import - --as A=da=Bo --as Bo=A=da", record);
    assert_eq!(credited(&program), json!(["Bo", "A=da"]));
    assert_eq!(program.json("standings")[0]["name"], "A=da");
}

#[test]
fn a_credit_that_makes_no_sense_imports_nothing() {
    let program = Program::new();
    for (record, credits, cause) in [
        (ON_PAPER, "--as Cy=Di", "whose players are Ada, Bo"),
        (ON_PAPER, "--as Ada=Bo", "different names"),
        (ON_PAPER, "--as Ada=Cy --as Ada=Di", "more than once"),
        (ON_PAPER, "--as Ada=", "at least one character"),
        (ON_PAPER, "--as Ada=Computer", "the computer's"),
        (VERSION_1, "--as Computer=Bo", "always its own"),
    ] {
        let error = program.refused(&format!("games import - {credits}"), record);
        assert!(error.contains(cause), "{credits}: {error}");
    }
    assert_eq!(program.run("games import - --as Ada", ON_PAPER).code, 2);
    assert_eq!(program.json("players list"), json!([]));
}
