//! The arena and the bot protocol.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;

use crate::program::{BINARY, Program, assert_in_order};

/// Long enough for a process that has been killed to be gone.
const DYING_TIME: Duration = Duration::from_millis(200);
const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// The status with which a shell reports Ctrl-C.
const INTERRUPTED: i32 = 130;

pub fn with_bots() -> Program {
    let program = Program::new();
    program
        .file("faulty.py", include_str!("../fixtures/faulty_bot.py"))
        .file("bot.py", include_str!("../../examples/bot.py"));
    program
}

/// A file in the folder that commands run in, or nothing if it has not been written.
pub fn read(program: &Program, name: &str) -> String {
    fs::read_to_string(program.0.path().join(name)).unwrap_or_default()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// The parts of a report that a seed decides.
fn seeded_part(mut report: Value) -> Value {
    report["timing"] = Value::Null;
    report["name"] = Value::Null;
    report
}

fn is_running(program: &Program, pid: &str) -> bool {
    let mut ps = program.command("ps", &format!("-o stat= -p {pid}"));
    let output = ps.output().unwrap();
    let state = output.stdout.trim_ascii();
    let is_zombie = state.starts_with(b"Z");
    !state.is_empty() && !is_zombie
}

/// How many of the faulty bots, and of their children, are still running.
fn survivors(program: &Program) -> usize {
    let pids = read(program, "pids");
    assert!(!pids.is_empty(), "no faulty bot was started");
    sleep(DYING_TIME);
    pids.lines().filter(|pid| is_running(program, pid)).count()
}

#[test]
fn a_seed_gives_one_result_whatever_the_threads_and_over_the_protocol_too() {
    let program = Program::new();
    let options = "--games 12 --match 4 --fleets habit --seed 3";
    let run = |bot: &str, threads: usize| {
        seeded_part(program.json(&format!("arena {bot} {options} --threads {threads}")))
    };
    let over_the_protocol = format!("\"'{BINARY}' bot --level master\"");

    let alone = run("master", 1);
    assert_eq!(alone, run("master", 3));
    assert_eq!(alone, run(&over_the_protocol, 2));
    assert_eq!(alone["games"], 12);
    assert!(number(&alone["mean_shots"]) < 40.0);
    assert!(alone["standard_error"].is_f64());
}

#[test]
fn the_example_bot_plays_every_rule_set_without_a_fault() {
    let program = with_bots();
    for rules in ["classic", "torpedo", "hasbro", "salvo", "russian"] {
        let arguments = format!("arena 'python3 bot.py' random --rules {rules} --games 6 --seed 1");
        let bots = &program.json(&arguments)["bots"];
        assert_eq!(bots[0]["faults"], 0, "{rules}");
        assert_eq!(bots[0]["won"], bots[1]["lost"], "{rules}");
    }
    let trial = program.ok("arena 'python3 bot.py' --rules solo --games 20", "");
    assert_in_order(&trial, &["mean", "median", "worst", "ms a move", "#"]);
}

#[test]
fn a_paired_trial_reports_the_difference() {
    let report = Program::new().json("arena normal random --paired --games 50");
    assert!(number(&report["difference"]["mean_shots"]) < -30.0);
}

#[test]
fn a_match_reports_its_interval() {
    let out = Program::new().ok("arena normal random --games 20 --seed 1", "");
    assert_in_order(&out, &["won 20", "95% interval 83.9% to 100.0%"]);
}

#[test]
fn the_log_keeps_the_messages_and_first_turns_alternate() {
    let program = Program::new();
    program.ok("arena ada=easy bo=easy --games 2 --log logs", "");
    let first = read(&program, "logs/ada-v-bo-game-000001-ada.log");
    let second = read(&program, "logs/ada-v-bo-game-000002-ada.log");
    assert_in_order(
        &first,
        &[
            r#"> {"type":"start","protocol":1,"rules":{"#,
            r#"> {"type":"place"}"#,
            r#"< {"fleet":[{"ship":"Carrier""#,
        ],
    );
    let fires_first = |log: &str| log.find("shoot").unwrap() < log.find("incoming").unwrap();
    assert_ne!(fires_first(&first), fires_first(&second));
}

#[test]
fn a_faulty_bot_loses_with_the_reason_and_is_restarted_and_leaves_nothing_behind() {
    let options = "--games 2 --threads 1 --timeout 0.5 --log logs --json";
    for (fault, reason) in [
        ("crash", "exit status: 3"),
        ("orphan", "exit status: 3"),
        ("hang", "Is its output flushed"),
        ("flood", "a line of over 65536 bytes"),
        ("nonsense", "Debugging belongs on standard error"),
        ("illegal", "A1 has already been fired at"),
    ] {
        let program = with_bots();
        let run = program.run(&format!("arena 'python3 faulty.py {fault}' {options}"), "");
        assert_eq!(run.code, 0);
        assert_in_order(&run.err, &["game 1", reason, "my last words?[2J"]);

        let report: Value = run.out.parse().unwrap();
        assert_eq!(report["faults"], 2);
        let log = read(&program, "logs/faulty-game-000002.log");
        assert!(log.contains("! my last words"));
        assert_eq!(survivors(&program), 0, "{fault}");
    }
}

#[test]
fn a_fault_in_a_match_gives_the_game_to_the_other_bot() {
    let bots = &with_bots().json("arena random 'python3 faulty.py illegal' --games 2")["bots"];
    assert_eq!(bots[0]["won"], 2);
    assert_eq!(bots[1]["lost"], 2);
    assert_eq!(bots[1]["faults"], 2);
}

#[test]
fn a_bot_that_cannot_start_stops_the_arena() {
    let error = Program::new().refused("arena ./no-such-bot", "");
    assert!(error.contains("cannot start"), "{error}");
}

#[test]
fn no_bot_outlives_ctrl_c() {
    let program = with_bots();
    let mut arena = program.spawn("arena 'python3 faulty.py hang' --timeout 600 --threads 1");
    // The first process and its child only show that the bot can start.
    while read(&program, "pids").lines().count() < 4 {
        assert!(arena.try_wait().unwrap().is_none());
        sleep(POLL_INTERVAL);
    }
    assert_eq!(survivors(&program), 2);

    let mut ctrl_c = program.command("kill", &format!("-INT {}", arena.id()));
    ctrl_c.status().unwrap();
    assert_eq!(arena.wait().unwrap().code(), Some(INTERRUPTED));
    assert_eq!(survivors(&program), 0);
}

#[test]
fn the_bot_ignores_what_it_does_not_know_and_fills_in_defaults() {
    let input = r#"{"type":"hello"}
        {"type":"start","rules":{"ships":[{"name":"Tug","size":2,"flag":"red"}],"weather":1},"mood":"grim"}
        {"type":"result","cell":"A1","outcome":"hit"}
        {"type":"result","cell":"B1","outcome":"miss"}
        {"type":"shoot","count":1}"#;
    let out = Program::new().ok("bot --level hard", input);
    assert_eq!(out, "{\"cells\":[\"A2\"]}\n");
}

#[test]
fn the_bot_refuses_a_question_before_any_game() {
    let error = Program::new().refused("bot", r#"{"type":"place"}"#);
    assert!(error.contains("message 1: no game has started"), "{error}");
}
