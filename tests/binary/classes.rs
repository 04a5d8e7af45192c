//! A teacher's path: a folder of submissions, a spreadsheet and a report.

use std::fs;

use serde_json::Value;

use crate::arena::read;
use crate::program::{Program, assert_in_order};

const BOT: &str = include_str!("../../examples/bot.py");
const ON_SHOOT: &str = r#"elif message["type"] == "shoot":"#;

fn class(submissions: &[(&str, &str)]) -> Program {
    let program = Program::new();
    fs::create_dir(program.0.path().join("class")).unwrap();
    for (name, source) in submissions {
        program.file(&format!("class/{name}"), source);
    }
    program
}

/// The example bot, which first runs a statement whenever it is asked to shoot.
fn bot_that(statement: &str) -> String {
    assert!(BOT.contains(ON_SHOOT));
    BOT.replace(ON_SHOOT, &format!("{ON_SHOOT}\n        {statement}"))
}

fn bot<'a>(report: &'a Value, name: &str) -> &'a Value {
    let mut bots = report["bots"].as_array().unwrap().iter();
    bots.find(|bot| bot["name"] == name).unwrap()
}

#[test]
fn each_submission_plays_under_its_files_name_and_none_hides_a_module_from_the_others() {
    let program = class(&[
        ("Zoë Müller.py", BOT),
        ("json.py", BOT),
        ("ada.py", &format!("import _helper\n{BOT}")),
        ("_helper.py", ""),
        ("notes.txt", "Handed in late"),
        ("easy.py", BOT),
        ("script", "#!/bin/sh\nexec python3 -I class/easy.py"),
    ]);
    let mut chmod = program.command("chmod", "+x class/notes.txt class/script");
    assert!(chmod.status().unwrap().success());
    let run = program.run("arena class easy --games 2 --json", "");
    assert_in_order(&run.err, &["class/notes.txt is left out"]);
    let report: Value = run.out.parse().unwrap();
    assert_eq!(report["bots"].as_array().unwrap().len(), 6);
    for name in ["Zoë Müller", "json", "ada", "easy.py", "easy", "script"] {
        assert_eq!(bot(&report, name)["faults"], 0, "{name}");
    }
    assert!(!program.0.path().join("class/__pycache__").exists());
}

#[test]
fn a_bot_that_cannot_start_is_named_before_play_and_if_none_can_that_is_an_error() {
    let (broken, needy) = (("broken.py", "def (:"), ("needy.py", "import absent"));
    let late = bot_that("raise KeyError");
    let program = class(&[("ada.py", BOT), ("a_late.py", &late), broken, needy]);
    let run = program.run("arena class --games 2", "");
    assert_eq!(run.code, 0);
    assert_in_order(
        &run.err,
        &[
            "broken cannot start",
            "SyntaxError",
            "needy cannot start",
            "'absent'",
            "game ",
            "KeyError",
        ],
    );

    let program = class(&[broken, needy, ("empty.py", "")]);
    for bots in ["class", "class/broken.py class/needy.py class/empty.py"] {
        let error = program.refused(&format!("arena {bots} --csv games.csv"), "");
        assert_in_order(&error, &["none of the 3 bots can start"]);
    }
    assert_in_order(
        &class(&[]).refused("arena class", ""),
        &["class has no bots"],
    );
}

#[test]
fn a_bot_that_cannot_start_is_found_on_a_machine_that_grows_busy() {
    let slower_next_time = "import os, time\n\
        if os.path.exists('tried'): time.sleep(0.3)\n\
        open('tried', 'w')\n\
        import absent";
    let program = class(&[("needy.py", slower_next_time)]);
    let error = program.refused("arena class/needy.py --games 1", "");
    assert_in_order(&error, &["needy.py cannot start", "'absent'"]);
}

#[test]
fn a_bot_whose_every_move_is_in_time_can_still_use_up_its_game() {
    let program = class(&[("slow.py", &bot_that("import time; time.sleep(0.2)"))]);
    let run = program.run("arena class --games 1 --game-seconds 0.5 --json", "");
    assert_in_order(&run.err, &["slow used up its", "for the whole game"]);
    assert_eq!(run.out.parse::<Value>().unwrap()["faults"], 1);
}

#[test]
fn every_bots_first_fault_is_shown_and_is_on_its_own_page_as_text() {
    let names = ["a", "b", "c", "d", "e", "f", "g"];
    let program = class(&[]);
    for name in names {
        let source = bot_that(&format!("raise KeyError('<b>{name}</b>')"));
        program.file(&format!("class/{name}.py"), source);
    }
    let run = program.run("arena class easy --games 1 --report out", "");
    for name in names {
        assert_in_order(&run.err, &[&format!("<b>{name}</b>")]);
        assert_in_order(
            &read(&program, "out/index.html"),
            &[&format!("bot-{name}.html")],
        );
        let page = read(&program, &format!("out/bot-{name}.html"));
        for other in names {
            let last_words = format!("&lt;b&gt;{other}&lt;/b&gt;");
            assert_eq!(page.contains(&last_words), other == name, "{name}, {other}");
        }
    }
    assert_in_order(&read(&program, "out/index.html"), &["<table", "<svg"]);
    program.ok("review out/games/a-v-easy-game-000001.rec", "");
}

#[test]
fn the_spreadsheet_has_a_row_for_each_game_and_no_formula() {
    let program = class(&[("=1+1.py", BOT)]);
    let arguments = "arena class easy normal --games 4 --csv games.csv --records out";
    let report = program.json(arguments);
    let sheet = read(&program, "games.csv");
    let rows: Vec<Vec<&str>> = sheet.lines().map(|row| row.split(',').collect()).collect();
    let headings = "first,second,seed,winner,first_shots,second_shots,fault,record";
    assert_eq!((rows[0].join(",").as_str(), rows.len()), (headings, 13));
    for (name, field) in [("=1+1", "'=1+1"), ("easy", "easy"), ("normal", "normal")] {
        let count = |column: usize| rows.iter().filter(|row| row[column] == field).count();
        assert_eq!((count(0), count(1)), (4, 4), "{name}");
        assert_eq!(bot(&report, name)["won"], count(3), "{name}");
    }
    assert!(
        rows[1..]
            .iter()
            .all(|row| read(&program, row[7]).starts_with("battleship record"))
    );

    let error = program.refused("arena easy --csv games.csv", "");
    assert_in_order(&error, &["games.csv exists already"]);
    assert_eq!(read(&program, "games.csv"), sheet);
}
