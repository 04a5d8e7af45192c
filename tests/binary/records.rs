//! Game records and review.

use crate::program::{Program, assert_in_order, sweep};

const VERSION_1: &str = include_str!("../fixtures/record-1.txt");

const ON_PAPER: &str = "Battleship Record 1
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

#[test]
fn export_then_import_gives_the_same_game_once() {
    let (here, there) = (Program::new(), Program::new());
    here.file(
        "odd.toml",
        "turn='salvo'\ncolumns=6\nships=[{name='Le \"Tug\"',size=3,count=2}]",
    );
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
    let notepad = format!("\u{feff}{}", ON_PAPER.replace('\n', "\r\n"));
    program.ok("games import -", ON_PAPER);
    assert!(
        program
            .ok(
                "games import -",
                notepad
                    .encode_utf16()
                    .flat_map(u16::to_le_bytes)
                    .collect::<Vec<u8>>()
            )
            .contains("already")
    );
    assert_eq!(program.json("standings")[0]["name"], "Bo");
}

#[test]
fn an_illegal_record_is_refused_with_its_line_and_changes_nothing() {
    let program = Program::new();
    for (right, wrong, message) in [
        (
            "Record 1",
            "Record 2",
            "line 1: this battleship reads version 1",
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
    std::fs::create_dir(program.database().parent().unwrap()).unwrap();
    std::fs::write(
        program.database(),
        include_bytes!("../fixtures/league-1.sqlite"),
    )
    .unwrap();
    let id = VERSION_1
        .lines()
        .find_map(|line| line.strip_prefix("id: "))
        .unwrap();
    assert_eq!(program.ok(&format!("games export {id}"), ""), VERSION_1);
    assert!(
        program
            .ok("games import -", VERSION_1)
            .contains("already here")
    );
    assert!(
        program
            .ok("resume", "rounds\n")
            .contains("Round 2, Ada: B2")
    );
    assert_eq!(program.json("standings")[0]["points"], 2);
}

#[test]
fn a_review_grades_every_shot_and_calls_out_the_hopeless_ones() {
    let program = Program::new();
    program.file("game.txt", VERSION_1);
    let parts = [
        "Ada's shots",
        "Ada's shot ",
        "Hits as the shots went by",
        "Skill",
        "Luck",
        "Hiding",
    ];
    assert_in_order(&program.ok("review game.txt", ""), &parts);
    program.ok("--rules solo --seed 2", sweep(7, 1));
    assert!(
        program
            .ok("review", "")
            .contains("wasted: no ship could lie there")
    );
    let players = &program.json("review game.txt")["players"];
    assert_eq!(players[0]["costliest"].as_array().unwrap().len(), 3);
    assert!(players[0]["skill"].as_f64() < players[1]["skill"].as_f64());
    assert!(
        players[0]["shots"]
            .as_array()
            .unwrap()
            .iter()
            .all(|shot| shot["odds"].as_f64() <= shot["best_odds"].as_f64())
    );
}
