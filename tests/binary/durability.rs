//! Kills, races and bad disks.

use std::io::{Read, Write};
use std::time::Duration;

use battleship_rules::Dice;

use crate::program::{BINARY, Program, finish, read_until, sweep};

#[test]
fn two_hundred_kills_lose_no_shot_that_was_shown() {
    let (program, mut dice) = (Program::new(), Dice::new(1));
    let (mut shown, mut cut_short) = (0, 0);
    program.ok("players list", "");
    let stored = || {
        program
            .sql()
            .query_row("SELECT count(*) FROM entries", [], |row| {
                row.get::<_, u32>(0)
            })
            .unwrap() as usize
    };
    for kill in 0..200 {
        let before = stored();
        let mut child = program.spawn("--name Ada --level easy --random-fleets");
        child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(format!("2\n{}", sweep(10, 1)).as_bytes())
            .unwrap();
        // Every fourth kill lands in the start-up; the rest a moment after some shot.
        let shots = if kill % 4 == 0 { 0 } else { 1 + dice.below(8) };
        let mut out: String = (0..shots)
            .map(|_| read_until(&mut child, "fires at"))
            .collect();
        std::thread::sleep(Duration::from_micros(
            dice.below(if shots == 0 { 15_000 } else { 3000 }) as u64,
        ));
        child.kill().unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_to_string(&mut out)
            .unwrap();
        child.wait().unwrap();
        assert!(
            stored() - before >= out.matches("fires at").count(),
            "kill {kill} lost a shot"
        );
        shown += out.matches("fires at").count();
        cut_short += usize::from(!out.contains("wins!"));
    }
    assert!(shown > 200 && cut_short > 100, "the kills came in mid-game");
    assert_eq!(
        program
            .sql()
            .query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0))
            .unwrap(),
        "ok"
    );
    assert!(program.ok("resume", sweep(10, 1)).contains("wins!"));
}

#[test]
fn several_processes_create_one_league_and_play_in_it_at_once() {
    for _ in 0..5 {
        let program = Program::new();
        let children: Vec<_> = (0..6)
            .map(|n| program.spawn(&format!("--rules solo --name P{}", n % 2)))
            .collect();
        let runs: Vec<_> = children
            .into_iter()
            .map(|child| std::thread::spawn(|| finish(child, sweep(7, 1))))
            .collect();
        for run in runs.into_iter().map(|run| run.join().unwrap()) {
            assert!(
                run.code == 0 && !run.out.contains("not being saved"),
                "{}{}",
                run.out,
                run.err
            );
        }
        assert_eq!(
            program
                .json("games list")
                .as_array()
                .unwrap()
                .iter()
                .filter(|game| game["ended"].is_string())
                .count(),
            6
        );
    }
}

#[test]
fn two_that_resume_one_game_cannot_fork_it() {
    let program = Program::new();
    program.ok("--rules solo", "A1\n");
    let mut behind = program.spawn("resume");
    read_until(&mut behind, "Enter Your Guess");
    program.ok("resume", "B2\n");
    let out = finish(behind, "C3\nD4\nrounds\n").out;
    assert!(
        out.contains("moved on in another window")
            && out.contains("Round 2, Ada: B2")
            && out.contains("Round 3, Ada: D4"),
        "{out}"
    );
}

#[test]
fn a_disk_that_cannot_be_written_is_mentioned_once_and_play_goes_on() {
    let program = Program::new();
    // Permissions do not stop root, so the folder is put where none can be made; and a file size limit fills the disk.
    let unwritable = program
        .file("wall", "")
        .run("--rules solo --data wall/data", sweep(7, 1));
    program.ok("players list", "");
    let full = format!("-c 'ulimit -f 300; exec \"$0\" --rules solo' '{BINARY}'");
    let full = finish(program.command("sh", &full).spawn().unwrap(), sweep(7, 1));
    assert!(
        full.out.find("fires at") < full.out.find("not being saved"),
        "the disk fills in mid-game"
    );
    for run in [unwritable, full] {
        assert_eq!(
            (run.code, run.out.matches("not being saved").count()),
            (0, 1),
            "{}",
            run.out
        );
        assert!(run.out.contains("You sank the fleet!"));
    }
    assert!(program.ok("resume", "").contains("Resuming"));
}

#[test]
fn a_damaged_newer_or_foreign_database_is_never_overwritten() {
    let sql =
        |sql: &'static str| move |program: &Program| program.sql().execute_batch(sql).unwrap();
    let scribble = |from: usize| {
        move |program: &Program| {
            let mut bytes = std::fs::read(program.database()).unwrap();
            bytes[from..].fill(0x5a);
            std::fs::write(program.database(), bytes).unwrap();
        }
    };
    let harms = [
        (&scribble(0) as &dyn Fn(&Program), "move it away"),
        (&scribble(4096), "move it away"),
        (&sql("PRAGMA user_version = 99"), "newer version"),
        (&sql("PRAGMA application_id = 7"), "not a battleship league"),
    ];
    for (harm, advice) in harms {
        let program = Program::new();
        program.ok("--rules solo", "A1\n");
        harm(&program);
        let before = std::fs::read(program.database()).unwrap();
        for command in ["--rules solo", "standings", "players add Bo"] {
            let error = program.refused(command, "A1\n");
            assert!(
                error.contains("league.sqlite") && error.contains(advice),
                "{error}"
            );
        }
        assert_eq!(std::fs::read(program.database()).unwrap(), before);
    }
}
