//! The arena favours no bot, and claims no more than its games show.

use serde_json::Value;

use crate::arena::{read, with_bots};
use crate::program::{Program, assert_in_order};

/// Rules whose games are over in a few shots.
const TINY: &str = "rows = 4\ncolumns = 4\nships = [2]";

fn bots(report: &Value) -> &[Value] {
    report["bots"].as_array().unwrap()
}

/// Each bot's figures without its timings, in an order that does not depend on the arguments.
fn figures(report: &Value) -> Vec<Value> {
    let mut bots = bots(report).to_vec();
    for bot in &mut bots {
        bot["timing"] = Value::Null;
    }
    if report["pairings"].is_null() {
        bots.sort_by_key(Value::to_string);
    }
    bots
}

#[test]
fn the_order_of_the_arguments_changes_no_figure() {
    let program = with_bots();
    program.file("tiny.toml", TINY);
    let equal = ["a=easy", "b=easy", "c=easy", "d=easy"];
    let failing = ["easy", "random", "'python3 faulty.py crash'", "./none"];
    for (bots, options) in [
        (&equal[..], "--rules tiny.toml"),
        (&equal, "--rules tiny.toml --match 4"),
        (&equal[..2], "--rules tiny.toml"),
        (&["a=easy", "a=random"], "--rules tiny.toml"),
        (&["a=easy", "a=random", "normal"], "--rules tiny.toml"),
        (&["easy", "random"], "--rules tiny.toml --paired"),
        (&["a=easy", "b=easy", "random"], "--rules solo --paired"),
        (&failing, "--rules tiny.toml"),
    ] {
        let run = |bots: &[&str], threads: usize| {
            let bots = bots.join(" ");
            figures(&program.json(&format!(
                "arena {bots} {options} --games 25 --seed 1 --threads {threads}"
            )))
        };
        let reversed: Vec<&str> = bots.iter().copied().rev().collect();
        assert_eq!(run(bots, 1), run(&reversed, 2), "{bots:?} {options}");
    }
}

/// The reports of four equal bots, on so many seeds.
fn equal_tournaments(seeds: u64, options: &str) -> Vec<Value> {
    let program = Program::new();
    program.file("tiny.toml", TINY);
    let bots = "a=easy b=easy c=easy d=easy --rules tiny.toml --threads 1";
    (0..seeds)
        .map(|seed| program.json(&format!("arena {bots} {options} --seed {seed}")))
        .collect()
}

#[test]
fn each_of_several_equal_bots_comes_first_on_some_seeds() {
    let reports = equal_tournaments(40, "--games 15");
    for name in ["a", "b", "c", "d"] {
        let winners = reports.iter().map(|report| &bots(report)[0]["name"]);
        let firsts = winners.filter(|&winner| winner == name).count();
        assert!(
            (3..=18).contains(&firsts),
            "{name} was first {firsts} times"
        );
    }
}

#[test]
fn the_intervals_and_places_of_equal_bots_hold() {
    const SEEDS: u64 = 40;

    for options in ["--games 30", "--games 30 --match 15", "--games 30 --paired"] {
        let reports = equal_tournaments(SEEDS, options);
        let is_placed = |bot: &Value| bot["places"][0] != 1 || bot["places"][1] != 4;
        let wrong_rankings = reports
            .iter()
            .filter(|report| bots(report).iter().any(is_placed))
            .count();
        assert!(wrong_rankings <= 4, "{options}: {wrong_rankings}");

        let misses_a_half = |bot: &&Value| {
            let [low, high] = [0, 1].map(|end| bot["share_interval"][end].as_f64().unwrap());
            !(low..=high).contains(&0.5)
        };
        let wrong_intervals = reports.iter().flat_map(bots).filter(misses_a_half).count();
        assert!(wrong_intervals <= 14, "{options}: {wrong_intervals}");
    }
}

#[test]
fn games_against_one_habitual_fleet_count_as_one_group() {
    let program = Program::new();
    let error = |options: &str| {
        let arguments = format!("arena easy --fleets habit --games 12 --seed 1 {options}");
        program.json(&arguments)["standard_error"].clone()
    };
    assert_eq!(error(""), error("--match 3"));
}

/// Adds `late.py`, a bot that crashes at its third shot.
fn with_late_crash() -> Program {
    let program = with_bots();
    program.file("late.py", include_str!("../fixtures/late_crash_bot.py"));
    program
}

#[test]
fn neither_bot_wins_when_both_fail() {
    let program = with_late_crash();
    let [early, late] = ["'python3 faulty.py crash'", "'python3 late.py'"];
    for arguments in [
        format!("a={early} b={early}"),
        format!("a={early} b={late}"),
        format!("a={late} b={late}"),
        format!("a={early} b={late} --paired"),
    ] {
        let report = program.json(&format!("arena {arguments} --games 8 --threads 1"));
        for bot in bots(&report) {
            assert_eq!(bot["lost"], 8, "{arguments}: {bot}");
            assert_eq!(bot["share"], 0.0, "{arguments}: {bot}");
        }
    }
}

#[test]
fn a_game_that_both_bots_lost_has_no_record() {
    let program = with_late_crash();
    program.json("arena 'python3 late.py' 'python3 late.py' --games 1 --records out");
    let records = std::fs::read_dir(program.0.path().join("out")).unwrap();
    assert_eq!(records.count(), 0);
}

#[test]
fn a_bot_wins_a_forfeit_by_playing_on_and_the_record_ends_at_the_fault() {
    let program = with_late_crash();
    let report = program.json("arena 'python3 late.py' easy --games 1 --log out --records out");
    assert_eq!(report["bots"][1]["won"], 1);
    let log = read(&program, "out/late-v-easy-game-000001-easy.log");
    assert!(log.matches("shoot").count() >= 17, "{log}");
    assert!(log.contains(r#""outcome":"won""#), "{log}");
    let review = program.json("review out/late-v-easy-game-000001.rec");
    assert_eq!(review["players"][0]["shots"].as_array().unwrap().len(), 2);
}

#[test]
fn a_tournament_shows_no_points_between_two_bots_that_fail() {
    let program = with_bots();
    let arguments = "arena a=./none 'b=python3 faulty.py crash' c=random --games 20 --threads 1";
    let pairing = &program.json(arguments)["pairings"][0];
    assert_eq!(pairing["lost"], 20);
    assert_eq!(pairing["both_lost"], 20);

    let out = program.ok(arguments, "");
    let words = out.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_in_order(&words, &["1 c - 100 100", "2 a 0 - 0", "3 b 0 0 -"]);
}
