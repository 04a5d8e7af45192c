//! `--speech`: line mode for a screen reader.

use crate::program::{Program, assert_in_order, sweep};

const GRID: &str = "  1  2  3  4";

#[test]
fn a_spoken_game_prints_no_grid_and_names_the_ship_that_is_hit() {
    let program = Program::new();
    let script = format!(
        "2\n\nhits\nstatus\nodds\ny\n{}review\nretry\n",
        sweep(10, 1)
    );
    let out = program.ok("--speech --level hard --name Ada --seed 3", script);
    assert!(
        !out.contains(GRID) && !out.contains("Successful hit"),
        "{out}"
    );
    assert_in_order(
        &out,
        &[
            "Carrier (5 long) lies at",
            "There are no hits to follow up.",
            "You fired 0 shots, and sank 0 of 5 ships.",
            "Likeliest: E5 at",
            "You fired at A1",
            ": hit your ",
            "Computer sank your whole fleet",
            "Not sunk: ",
            "shots were wasted",
            "Your cell: ",
        ],
    );
}

#[test]
fn hits_last_and_board_say_where_things_stand() {
    let program = Program::new();
    program.file(
        "full.toml",
        "rows=4\ncolumns=4\nplayers=1\nnamed='when-hit'\nships=[{name='Tug',size=4,count=4}]",
    );
    let out = program.ok("--speech --rules full.toml", "B2\nhits\nlast\nboard\n");
    assert_in_order(
        &out,
        &[
            "Hits to follow up: B2 on the Tug.",
            "You fired at B2: hit the Tug.",
            GRID,
            "B  ~  T  ~  ~",
        ],
    );
}

#[test]
fn speech_is_remembered_for_every_command_until_it_is_turned_off() {
    let program = Program::new();
    assert!(program.ok("odds --rules solo", "").contains('%'));
    assert!(!program.database().exists(), "asking made no league");
    program.ok("--speech --rules solo", sweep(7, 1));
    assert!(program.ok("odds --rules solo", "").starts_with("Best shot"));
    for command in ["review", "progress", "--rules solo"] {
        let out = program.ok(command, "");
        assert!(!out.contains("   "), "{command} has columns: {out}");
    }
    assert!(program.ok("--no-speech --rules solo", "").contains(GRID));
    assert!(program.ok("--rules solo", "").contains(GRID));
}

#[test]
fn the_spoken_adviser_confirms_each_answer_and_reads_the_position_back() {
    let program = Program::new();
    program.file("start", "miss A1");
    let out = program.ok(
        "odds --speech --rules solo --from start",
        "B3 hit\nhits\nrow A\n",
    );
    assert_in_order(
        &out,
        &[
            "Noted: B3 hit.",
            "Best shot",
            "Hits to follow up: B3.",
            "Row A: A1 miss;",
        ],
    );
    assert!(!out.contains("   "), "{out}");
}

#[test]
fn a_players_labels_are_kept_and_a_flag_is_for_one_run() {
    let program = Program::new();
    let prompt = |flags: &str| {
        program.ok(
            &format!("--name Ada --level easy --random-fleets {flags}"),
            "2\n",
        )
    };
    assert!(prompt("--coordinates xy").contains("Aim a torpedo"));
    assert!(prompt("").contains("corresponding number"));
    program.ok("players labels Ada letters", "");
    assert!(prompt("").contains("Type a row"));
    assert!(prompt("--coordinates index").contains("corresponding number"));
    program.ok("players labels Ada", "");
    assert!(prompt("").contains("corresponding number"));
}

#[test]
fn a_backspace_that_the_terminal_passes_on_still_erases() {
    let out = Program::new().ok("--speech --rules solo", "B3\u{8}2\nC4\u{7f}5\n");
    assert_in_order(&out, &["You fired at B2", "You fired at C5"]);
}
