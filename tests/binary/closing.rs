//! Every orderly exit leaves the league as one file.

use std::process::Child;

use crate::program::{Program, finish, read_until};

const ONE_FILE: [&str; 1] = ["league.sqlite"];

fn signal(program: &Program, name: &str, games: &[Child]) {
    let ids: Vec<String> = games.iter().map(|game| game.id().to_string()).collect();
    let mut kill = program.command("kill", &format!("-{name} {}", ids.join(" ")));
    assert!(kill.status().unwrap().success());
}

#[test]
fn every_command_leaves_one_file_whether_or_not_it_succeeds() {
    let program = Program::new();
    for (command, input, code) in [
        ("--rules solo", "A1\nquit\n", 0),
        ("resume", "resign\ny\n", 0),
        ("resume", "", 1),
        ("review", "", 0),
        ("standings", "", 0),
        ("players add Bo", "", 0),
        ("players add Bo", "", 1),
        ("games show nothing", "", 1),
        ("backup copy", "", 0),
    ] {
        assert_eq!(program.run(command, input).code, code, "{command}");
        assert_eq!(program.data_files(), ONE_FILE, "{command}");
    }
}

#[test]
fn a_full_disk_is_left_with_one_file() {
    let program = Program::with_a_game();
    assert_eq!(finish(program.spawn_with_room(0, "standings"), "").code, 0);
    assert_eq!(program.data_files(), ONE_FILE);
}

#[test]
fn a_signal_ends_line_mode_as_quit_does() {
    for name in ["INT", "TERM", "HUP"] {
        let program = Program::new();
        let mut games = [program.game_in_play()];
        signal(&program, name, &games);
        read_until(&mut games[0], "battleship resume");
        assert!(games[0].wait().unwrap().success(), "{name}");
        assert_eq!(program.data_files(), ONE_FILE, "{name}");
    }
}

#[test]
fn a_closed_pipe_leaves_one_file() {
    let program = Program::new();
    let mut game = program.game_in_play();
    drop(game.stdout.take());
    assert_eq!(finish(game, "B2\nC3\n").code, 0);
    assert_eq!(program.data_files(), ONE_FILE);
}

#[test]
fn games_that_end_together_leave_one_file() {
    let program = Program::new();
    // It is a race, so it is run several times.
    for _ in 0..10 {
        let games = [program.game_in_play(), program.game_in_play()];
        signal(&program, "TERM", &games);
        for mut game in games {
            read_until(&mut game, "Thank you");
            game.wait().unwrap();
        }
        assert_eq!(program.data_files(), ONE_FILE);
    }
}

#[test]
fn the_next_command_folds_in_what_a_crash_left() {
    let program = Program::new();
    program.crash_in_a_game();
    assert_eq!(program.json("games list")[0]["shots"], 1);
    assert_eq!(program.data_files(), ONE_FILE);
}
