//! A league that is damaged, or is not ours to use, is left as it is.

use std::fs;

use crate::folder::LEAGUE_1;
use crate::program::Program;

const RESTORE: &str = "`battleship restore FILE`";
/// The size of a database's first page, which holds its header.
const FIRST_PAGE_BYTES: usize = 4096;

#[track_caller]
fn assert_refused_and_untouched(program: &Program, commands: &[&str], advice: &str) {
    let before = program.data();
    for command in commands {
        let error = program.refused(command, "A1\n");
        assert!(error.contains("league.sqlite"), "{command}: {error}");
        assert!(error.contains(advice), "{command}: {error}");
        assert!(program.data() == before, "{command} wrote");
    }
}

#[track_caller]
fn assert_unusable(program: &Program, advice: &str) {
    let commands = ["--rules solo --name Cy", "standings", "players add Cy"];
    assert_refused_and_untouched(program, &commands, advice);
}

fn changed_by(sql: &str) -> Program {
    let program = Program::with_a_game();
    program.sql().execute_batch(sql).unwrap();
    program
}

#[test]
fn a_league_that_is_overwritten_is_not_written_to() {
    for intact in [0, FIRST_PAGE_BYTES] {
        let program = Program::with_a_game();
        let mut bytes = fs::read(program.database()).unwrap();
        bytes[intact..].fill(b'Z');
        fs::write(program.database(), bytes).unwrap();
        assert_unusable(&program, RESTORE);
    }
}

#[test]
fn a_league_that_has_lost_a_root_page_is_neither_written_to_nor_migrated() {
    for name in ["entries", "seats", "passes", "seats_counted"] {
        for program in [Program::with_a_game(), Program::with_league(LEAGUE_1)] {
            program.zero_root_page(name);
            assert_unusable(&program, RESTORE);
        }
    }
}

#[test]
fn a_wal_is_not_moved_into_a_league_that_is_found_damaged() {
    let at_opening = Program::with_a_game();
    at_opening.crash_in_a_game();
    at_opening.zero_root_page("rooms");
    assert_unusable(&at_opening, RESTORE);

    let later =
        changed_by("UPDATE players SET name = CAST(x'ff' AS TEXT); UPDATE games SET ended = 1");
    later.crash_in_a_game();
    assert_refused_and_untouched(&later, &["players list"], RESTORE);
}

#[test]
fn a_missing_table_or_column_is_damage() {
    for change in [
        "DROP TABLE entries",
        "DROP INDEX seats_counted",
        "ALTER TABLE entries RENAME action TO deed",
        "ALTER TABLE games DROP seed",
        "PRAGMA user_version = 1",
        "PRAGMA user_version = 0",
    ] {
        assert_unusable(&changed_by(change), RESTORE);
    }
}

#[test]
fn a_column_too_many_is_damage() {
    let program = changed_by("ALTER TABLE entries ADD extra TEXT");
    let run = program.run("resume", "B2\n");
    assert!(run.out.contains(RESTORE), "{}", run.out);
}

#[test]
fn text_that_is_not_utf_8_is_damage() {
    let spoil = "UPDATE players SET name = CAST(x'41ff' AS TEXT)";
    let commands = ["--rules solo", "players list", "games list"];
    assert_refused_and_untouched(&changed_by(spoil), &commands, RESTORE);

    let unmigrated = Program::with_league(LEAGUE_1);
    let spoil = "UPDATE entries SET action = CAST(x'41ff' AS TEXT)";
    unmigrated.sql().execute_batch(spoil).unwrap();
    assert_unusable(&unmigrated, RESTORE);
}

#[test]
fn a_newer_or_foreign_database_is_not_written_to() {
    assert_unusable(&changed_by("PRAGMA user_version = 99"), "newer version");
    let foreign = changed_by("PRAGMA application_id = 7");
    assert_unusable(&foreign, "not a battleship league");
}
