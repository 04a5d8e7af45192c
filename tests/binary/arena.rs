//! The arena and the bot protocol.

use std::time::Duration;

use serde_json::{Value, json};

use crate::program::{BINARY, Program, assert_in_order};

fn with_bots() -> Program {
    let program = Program::new();
    program
        .file("faulty.py", include_str!("../fixtures/faulty_bot.py"))
        .file("bot.py", include_str!("../../examples/bot.py"));
    program
}

fn untimed(mut report: Value) -> Value {
    report["timing"].take();
    report["name"].take();
    report
}

/// The faulty bots, and their children, that are still running.
fn survivors(program: &Program) -> Vec<String> {
    let pids = std::fs::read_to_string(program.0.path().join("pids")).unwrap();
    let running = |pid: &&str| {
        let state = program
            .command("ps", &format!("-o stat= -p {pid}"))
            .output()
            .unwrap()
            .stdout;
        state
            .trim_ascii()
            .first()
            .is_some_and(|&state| state != b'Z')
    };
    std::thread::sleep(Duration::from_millis(200));
    pids.lines().filter(running).map(String::from).collect()
}

#[test]
fn a_seed_gives_one_result_whatever_the_threads_and_over_the_protocol_too() {
    let program = Program::new();
    let run = |bot: &str, threads| {
        untimed(program.json(&format!(
            "arena {bot} --games 12 --match 4 --fleets habit --seed 3 --threads {threads}"
        )))
    };
    let alone = run("master", 1);
    assert_eq!(alone, run("master", 3));
    assert_eq!(alone, run(&format!("\"'{BINARY}' bot --level master\""), 2));
    assert!(
        alone["games"] == 12
            && alone["mean_shots"].as_f64() < Some(40.0)
            && alone["standard_error"].is_f64()
    );
}

#[test]
fn the_example_bot_plays_every_rule_set_without_a_fault() {
    let program = with_bots();
    for rules in ["classic", "torpedo", "hasbro", "salvo", "russian"] {
        let bots = &program.json(&format!(
            "arena 'python3 bot.py' random --rules {rules} --games 6 --seed 1"
        ))["bots"];
        assert_eq!(
            (&bots[0]["faults"], &bots[0]["won"]),
            (&json!(0), &bots[1]["lost"]),
            "{rules}"
        );
    }
    assert_in_order(
        &program.ok("arena 'python3 bot.py' --rules solo --games 20", ""),
        &["mean", "median", "worst", "ms a move", "#"],
    );
}

#[test]
fn a_paired_trial_reports_the_difference_and_a_match_its_interval() {
    let program = Program::new();
    assert!(
        program.json("arena normal random --paired --games 50")["difference"]["mean_shots"]
            .as_f64()
            < Some(-30.0)
    );
    assert_in_order(
        &program.ok("arena normal random --games 20 --seed 1", ""),
        &["won 20", "95% interval 83.9% to 100.0%"],
    );
}

#[test]
fn the_log_keeps_the_messages_and_first_turns_alternate() {
    let program = Program::new();
    program.ok("arena easy easy --games 2 --log logs", "");
    let log = |game| {
        std::fs::read_to_string(
            program
                .0
                .path()
                .join(format!("logs/game-00000{game}-bot-1.log")),
        )
        .unwrap()
    };
    assert_in_order(
        &log(1),
        &[
            r#"> {"type":"start","protocol":1,"rules":{"#,
            r#"> {"type":"place"}"#,
            r#"< {"fleet":[{"ship":"Carrier""#,
        ],
    );
    assert!(
        log(1).find("shoot") < log(1).find("incoming")
            && log(2).find("shoot") > log(2).find("incoming")
    );
}

#[test]
fn a_faulty_bot_loses_with_the_reason_and_is_restarted_and_leaves_nothing_behind() {
    for (fault, reason) in [
        ("crash", "exit status: 3"),
        ("hang", "Is its output flushed"),
        ("flood", "a line of over 65536 bytes"),
        ("nonsense", "Debugging belongs on standard error"),
        ("illegal", "A1 has already been fired at"),
    ] {
        let program = with_bots();
        let run = program.run(
            &format!("arena 'python3 faulty.py {fault}' --games 2 --threads 1 --timeout 0.5 --log logs --json"),
            "",
        );
        assert_in_order(
            &run.err,
            &["game 1", reason, "my last words?[2J", "game 2", reason],
        );
        assert_eq!(
            (run.code, &run.out.parse::<Value>().unwrap()["faults"]),
            (0, &json!(2))
        );
        assert!(
            std::fs::read_to_string(program.0.path().join("logs/game-000002-bot-1.log"))
                .unwrap()
                .contains("! my last words")
        );
        assert_eq!(survivors(&program), [""; 0]);
    }
    let bots = &with_bots().json("arena random 'python3 faulty.py illegal' --games 2")["bots"];
    assert_eq!(
        (&bots[0]["won"], &bots[1]["lost"], &bots[1]["faults"]),
        (&json!(2), &json!(2), &json!(2))
    );
    assert!(
        Program::new()
            .refused("arena ./no-such-bot", "")
            .contains("cannot start")
    );
}

#[test]
fn no_bot_outlives_ctrl_c() {
    let program = with_bots();
    let mut arena = program.spawn("arena 'python3 faulty.py hang' --timeout 600 --threads 1");
    while std::fs::read(program.0.path().join("pids"))
        .unwrap_or_default()
        .is_empty()
    {
        assert!(arena.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(20));
    }
    assert_eq!(survivors(&program).len(), 2);
    program
        .command("kill", &format!("-INT {}", arena.id()))
        .status()
        .unwrap();
    assert_eq!(arena.wait().unwrap().code(), Some(130));
    assert_eq!(survivors(&program), [""; 0]);
}

#[test]
fn the_bot_ignores_what_it_does_not_know_and_fills_in_defaults() {
    let input = r#"{"type":"hello"}
        {"type":"start","rules":{"ships":[{"name":"Tug","size":2,"flag":"red"}],"weather":1},"mood":"grim"}
        {"type":"result","cell":"A1","outcome":"hit"}
        {"type":"result","cell":"B1","outcome":"miss"}
        {"type":"shoot","count":1}"#;
    assert_eq!(
        Program::new().ok("bot --level hard", input),
        "{\"cells\":[\"A2\"]}\n"
    );
    assert!(
        Program::new()
            .refused("bot", "{\"type\":\"place\"}")
            .contains("message 1: no game has started")
    );
}
