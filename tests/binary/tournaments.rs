//! Many bots at once, their records, and a person against one.

use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};

use crate::arena::{read, with_bots};
use crate::program::{BINARY, Program, assert_in_order, finish, sweep};

const POLL_INTERVAL: Duration = Duration::from_millis(20);

fn names(report: &Value) -> Vec<&str> {
    let bots = report["bots"].as_array().unwrap().iter();
    bots.map(|bot| bot["name"].as_str().unwrap()).collect()
}

#[test]
fn everyone_plays_everyone_and_the_ranking_says_which_places_differ() {
    let program = Program::new();
    let arguments = "arena random ada=normal bo=normal --games 40 --seed 1";
    let report = program.json(arguments);
    assert_eq!(names(&report)[2], "random");
    assert_eq!(
        (&report["bots"][0]["places"], &report["bots"][2]["places"]),
        (&json!([1, 2]), &json!([3, 3]))
    );
    assert_eq!(report["pairings"].as_array().unwrap().len(), 3);

    let alone = program.json("arena ada=normal bo=normal --games 40 --seed 1");
    assert_eq!(report["pairings"][2]["bots"], json!(["ada", "bo"]));
    assert_eq!(report["pairings"][2]["won"], alone["bots"][0]["won"]);
    assert_in_order(
        &program.ok(arguments, ""),
        &[
            "40 games a pairing",
            "Could be",
            "1 to 2",
            "random",
            "Each row",
        ],
    );
}

#[test]
fn a_paired_tournament_ranks_by_shots_and_tells_twins_apart() {
    let report =
        Program::new().json("arena easy easy normal --paired --rules solo --games 60 --seed 1");
    assert_eq!(names(&report), ["normal", "easy", "easy (2)"]);
    assert_eq!(report["pairings"][0]["tied"], 60);
}

#[test]
fn a_bot_that_keeps_failing_or_cannot_start_is_retired_and_the_rest_go_on() {
    let program = with_bots();
    let report = program.json(
        "arena easy random 'bad=python3 faulty.py crash' typo=./none --games 200 --threads 1",
    );
    assert_eq!(names(&report)[..2], ["easy", "random"]);
    assert_eq!(report["bots"][0]["faults"], 0);
    for (place, cause) in [(2, "exit status: 3"), (3, "cannot start")] {
        assert!(
            report["bots"][place]["retired"]
                .as_str()
                .unwrap()
                .contains(cause)
        );
        assert_eq!(report["bots"][place]["lost"], 600);
    }
    // Twice to see that it starts, and then for five games: each time the bot and its child.
    assert!(read(&program, "pids").lines().count() <= 2 * 7);
}

#[test]
fn a_lone_bot_that_is_retired_is_charged_for_every_game() {
    let report = with_bots().json("arena 'python3 faulty.py crash'");
    assert_eq!(
        (&report["faults"], &report["mean_shots"]),
        (&json!(1000), &json!(100.0))
    );
}

#[test]
fn records_can_be_reviewed_but_not_imported() {
    for (arguments, first) in [
        ("'python3 bot.py' easy --rules salvo", "bot.py"),
        ("ada=easy", "ada"),
        ("easy easy --rules torpedo", "easy 1"),
        ("'python3 faulty.py illegal' --rules solo", "faulty.py"),
    ] {
        let program = with_bots();
        let report = program.json(&format!("arena {arguments} --games 2 --records out"));
        let file = report["worth_opening"][0]["file"].as_str().unwrap();
        assert_eq!(
            program.json(&format!("review {file}"))["players"][0]["name"],
            first
        );
        assert!(
            program
                .refused(&format!("games import {file}"), "")
                .contains("only games with a human")
        );
    }
}

#[test]
fn a_folder_with_an_earlier_runs_games_is_refused_before_play() {
    for (earlier, file) in [
        ("easy --records out", "easy-game-000001.rec"),
        ("easy bo=easy --paired --records out", "bo-game-000001.rec"),
        ("easy --log out", "easy-game-000001.log"),
        (
            "easy bo=easy cy=easy --records out",
            "bo-v-cy-game-000001.rec",
        ),
        (
            "easy bo=easy cy=easy --log out",
            "bo-v-cy-game-000001-cy.log",
        ),
    ] {
        let program = Program::new();
        program.ok(&format!("arena {earlier} --games 1"), "");
        let before = read(&program, &format!("out/{file}"));
        assert_ne!(before, "", "{earlier}");
        for options in ["--records out --log new", "--log out --records new"] {
            let error = program.refused(&format!("arena random {options}"), "");
            assert_in_order(
                &error,
                &["out has an earlier run's games", "another folder"],
            );
        }
        assert_eq!(read(&program, &format!("out/{file}")), before);
        assert!(!program.0.path().join("new").exists());
    }
}

#[test]
fn logs_and_records_may_share_a_folder_with_other_files() {
    let program = Program::new();
    program.file("game-1.rec", "mine").file("bot.log", "mine");
    program.ok("arena easy --games 1 --log . --records .", "");
    assert!(read(&program, "easy-game-000001.rec").starts_with("battleship record"));
    assert!(read(&program, "easy-game-000001.log").contains("shoot"));
    assert_eq!(read(&program, "game-1.rec"), "mine");
}

#[test]
fn a_file_that_appears_during_a_run_is_not_replaced() {
    let program = with_bots();
    let bot = "\"ada=sh -c 'echo other > out/ada-game-000001.rec; exec python3 bot.py'\"";
    let error = program.refused(
        &format!("arena {bot} --games 1 --threads 1 --records out"),
        "",
    );
    assert!(
        error.contains("cannot write out/ada-game-000001.rec"),
        "{error}"
    );
    assert_eq!(read(&program, "out/ada-game-000001.rec"), "other\n");
}

fn wait_for(program: &Program, file: &str) {
    while read(program, file).is_empty() {
        sleep(POLL_INTERVAL);
    }
}

#[test]
fn nohup_outlasts_a_hangup_and_ctrl_c_prints_the_results_so_far() {
    let program = Program::new();
    let arguments =
        format!("'{BINARY}' arena easy random normal --games 9000000 --records out --json");
    let arena = program.command("nohup", &arguments).spawn().unwrap();
    wait_for(&program, "out/easy-v-random-game-000012.rec");
    let signal = |name: &str| {
        program
            .command("kill", &format!("-{name} {}", arena.id()))
            .status()
            .unwrap()
    };
    signal("HUP");
    wait_for(&program, "out/easy-v-random-game-000100.rec");
    signal("INT");

    let run = finish(arena, "");
    assert_eq!(run.code, 130);
    let report: Value = run.out.parse().unwrap();
    assert_eq!(
        (&report["interrupted"], names(&report)[0]),
        (&json!(true), "normal")
    );
    let games = report["games"].as_u64().unwrap();
    assert!(games >= 70);
    for pairing in report["pairings"].as_array().unwrap() {
        let played = ["won", "tied", "lost"].map(|end| pairing[end].as_u64().unwrap());
        assert_eq!(played.iter().sum::<u64>(), games);
    }
}

#[test]
fn a_name_beyond_ascii_reaches_a_bot_whatever_its_locale() {
    let program = with_bots();
    program.file("de.toml", "ships = [{name='Zerstörer', size=2}]");
    let bot = "'env LC_ALL=C PYTHONCOERCECLOCALE=0 PYTHONUTF8=0 python3 bot.py'";
    let report = program.json(&format!("arena {bot} easy --rules de.toml --games 2"));
    assert_eq!(report["bots"][0]["faults"], 0);
}

const AGAINST_THE_BOT: &str =
    "--name Ada --random-fleets --coordinates letters --bot 'python3 bot.py'";

#[test]
fn a_person_plays_their_bot_with_an_undo_and_a_break_and_only_a_command_line_names_it() {
    let program = with_bots();
    let out = program.ok(AGAINST_THE_BOT, "J10\nJ9\nundo\ny\nJ8\n");
    assert_in_order(
        &out,
        &[
            "bot.py fires at",
            "Took back",
            "bot.py fires at",
            "The game is saved",
        ],
    );
    assert!(program.refused("resume", "").contains("--bot COMMAND"));

    let out = program.ok("resume --bot 'python3 bot.py'", sweep(10, 1));
    assert!(out.contains("wins!"), "{out}");
    assert_eq!(
        program.json("games list")[0]["players"],
        json!(["Ada", "bot.py"])
    );
    assert_eq!(program.json("standings"), json!([]));

    let record = program.ok(&format!("games export {}", program.last_game()), "");
    assert!(record.contains("bots: 2") && !record.contains("python3"));
    let elsewhere = Program::new();
    elsewhere.ok("games import -", &record);
    assert_eq!(
        elsewhere.ok(&format!("games export {}", elsewhere.last_game()), ""),
        record
    );
}

#[test]
fn a_bots_fault_is_shown_with_its_last_words_and_loses_no_shot() {
    let program = with_bots();
    program.ok(AGAINST_THE_BOT, "A1\n");
    let error = program
        .run("resume --bot 'python3 faulty.py crash'", "A2\n")
        .err;
    assert_in_order(
        &error,
        &["exit status: 3", "my last words", "The game is saved"],
    );
    assert!(
        program
            .ok("resume --bot 'python3 bot.py'", "rounds\n")
            .contains("Ada: A2")
    );
}
