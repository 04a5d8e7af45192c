//! Whole games at the prompt.

use battleship_rules::{Cell, CellSet, Position, RuleSet};
use serde_json::Value;

use crate::program::{Program, assert_in_order, finish, sweep};

const ESCAPE: char = '\u{1b}';
const FAREWELL: &str = "Thank you for playing\n";

#[test]
fn two_people_play_classic_by_the_dialogue() {
    let input = [
        // A bad choice, and then two players.
        "4\n1\n",
        // The second player tries the first's name and the computer's.
        "Test\ntest\nComputer\nDummy\n",
        // Each accepts a random fleet.
        "\n\n",
        // A bad cell, then each fires at 11 (B2), and the first tries it again.
        "-9\n11\n11\n11\n",
        &sweep(10, 2).replace("B2\n", ""),
        // A bad choice, and then quit.
        "5\n2\n",
    ]
    .concat();
    let out = Program::new().ok("--seed 1", input);
    assert_in_order(
        &out,
        &[
            "Battleship!!",
            "Type 1 to play against another player\nType 2 to play against a computer\nType 3 to quit: ",
            "Error! Please enter a number from 1-3: ",
            "2-Player Mode Selected",
            "Enter player 1's name: ",
            "Enter player 2's name: ",
            "different names",
            "the computer's",
            "'s turn!",
            "'s Grid",
            "90  ~  ~",
            "Type the corresponding number to attack the grid, otherwise type 100 to quit: ",
            "Error: Please input a valid position (0 - 99), otherwise type 100 to quit: ",
            "fires at 11",
            "You have already chosen this value!",
            "Successful hit!",
            "'s Destroyer sinks",
            " wins!",
            "Stats:",
            "Games won for Test: ",
            "Games won for Dummy: ",
            "Type 1 to play another game\nType 2 to quit: ",
            "Invalid input",
            "Thank you for playing",
        ],
    );

    let first_turn = out.find("'s turn!").unwrap();
    let fleets_revealed = out.rfind("'s fleet   ").unwrap();
    let battle = &out[first_turn..fleets_revealed];
    assert!(!battle.contains('#'), "no ships are shown");
    assert!(!battle.contains(ESCAPE), "no colour is shown");
}

#[test]
fn wins_are_tallied_across_games() {
    let out = Program::new().ok(
        "--name Ada --random-fleets",
        "\n\nA1\nresign\ny\n1\nA1\nresign\nn\nresign\nyes\n2\n",
    );
    assert_in_order(
        &out,
        &[
            "Choose a level",
            "Games won for Computer: 1",
            "Games won for Ada: 0\nGames won for Computer: 2",
        ],
    );
}

#[test]
fn every_rule_set_and_a_dense_file_can_be_finished_against_the_computer() {
    let program = Program::new();
    program.file(
        "crowded.toml",
        include_str!("../../crates/rules/tests/data/crowded.toml"),
    );
    for rules in [
        "classic",
        "torpedo",
        "hasbro",
        "salvo",
        "russian",
        "crowded.toml",
    ] {
        let out = program.ok(
            &format!("--rules {rules} --level hard --name Ada"),
            format!("2\nrandom\n\n{}", sweep(10, 1)),
        );
        assert_in_order(
            &out,
            &[
                "Computer fires at",
                "Points: ",
                " to Ada",
                "Games won for Ada",
            ],
        );
    }
}

/// The cells of a stored torpedo fleet's ships, by their names.
fn ship_cells(fleet: &str, wanted: impl Fn(&str) -> bool) -> CellSet {
    let rules = RuleSet::named("torpedo").unwrap();
    let ships: Vec<Value> = serde_json::from_str(fleet).unwrap();
    let mut cells = CellSet::EMPTY;
    for ship in &ships {
        let name = ship["ship"].as_str().unwrap();
        if wanted(name) {
            let position: Position = serde_json::from_value(ship.clone()).unwrap();
            cells |= CellSet::line(position, rules.find_class(name).unwrap().size());
        }
    }
    cells
}

/// The rounds in which a player spends every torpedo, sinking the ships named and hitting nothing else.
fn torpedo_rounds(target: &str, sunk: &[&str]) -> Vec<Vec<Cell>> {
    let rules = RuleSet::named("torpedo").unwrap();
    let hits = ship_cells(target, |name| sunk.contains(&name));
    let hits: Vec<Cell> = hits.iter().collect();
    let water = rules.board() - ship_cells(target, |_| true);

    // A hit earns a second shot, so the hits go two to a round.
    let mut rounds: Vec<Vec<Cell>> = hits.chunks(2).map(Vec::from).collect();
    let misses = rules.torpedoes().unwrap() - hits.len();
    for miss in water.iter().take(misses) {
        rounds.push(vec![miss]);
    }
    rounds
}

/// Plays a two-person torpedo game in which the first to fire sinks the ships named and nothing else is hit.
fn torpedo_game(program: &Program, sunk: &[&str]) -> String {
    const ARGUMENTS: &str = "--rules torpedo --seed 5 --random-fleets --name Ada";
    const AGAINST_BO: &str = "1\nBo\n";

    // A seed gives the same fleets each time, so a game that is left at once shows where they will be.
    program.ok(ARGUMENTS, AGAINST_BO);
    let stored = |column: &str| -> String {
        let sql = format!("SELECT {column} FROM games");
        program.sql().query_row(&sql, [], |row| row.get(0)).unwrap()
    };
    // `first` is 0 when the owner of `fleet_1` fires first.
    let openers_target = stored("iif(first = 0, fleet_2, fleet_1)");
    let followers_target = stored("iif(first = 0, fleet_1, fleet_2)");

    // The opener's rounds of two leave the follower some rounds to play alone.
    let mut openers_rounds = torpedo_rounds(&openers_target, sunk).into_iter();
    let mut cells = Vec::new();
    for followers_round in torpedo_rounds(&followers_target, &[]) {
        if let Some(openers_round) = openers_rounds.next() {
            cells.extend(openers_round);
        }
        cells.extend(followers_round);
    }

    let mut input = String::from(AGAINST_BO);
    for cell in cells {
        input += &format!("{} {}\n", cell.column() + 1, cell.row() + 1);
    }
    program.ok(ARGUMENTS, input)
}

#[test]
fn torpedo_ends_in_a_tie_for_a_point_each() {
    let parts = [
        "44 torpedoes left, value sunk 0",
        "0 torpedoes left",
        "It's a tie!",
        "Started ",
        ", ended ",
    ];
    let program = Program::new();
    assert_in_order(&torpedo_game(&program, &[]), &parts);

    // It is scored once nothing says that it was seeded.
    let record = program.ok(&format!("games export {}", program.last_game()), "");
    let elsewhere = Program::new();
    elsewhere.ok("games import -", record.replace("seeded: yes", ""));
    let shown = elsewhere.ok(&format!("games show {}", elsewhere.last_game()), "");
    assert!(shown.contains("Points: 1 to Ada, 1 to Bo."), "{shown}");
}

#[test]
fn torpedo_is_won_on_value() {
    assert_in_order(
        &torpedo_game(&Program::new(), &["Carrier"]),
        &[
            "a hit earns another shot",
            "Carrier sinks",
            " wins!",
            "Value sunk: 12 by Ada, 0 by Bo.",
        ],
    );
}

#[test]
fn solo_has_no_menu_and_keeps_the_best() {
    let out = Program::new().ok("--rules solo", format!("9z\n4C\n4 c\nC4\n{}", sweep(7, 1)));
    let prompt = "Enter Your Guess (C [1-7] R [A-G]):";
    let again = "already chosen";
    assert_in_order(
        &out,
        &[
            "Battle-Ship\n",
            prompt,
            "Format Error.. Please Re-enter",
            "rows are A to G",
            "fires at C4",
            again,
            again,
        ],
    );
    assert_in_order(
        &out,
        &[
            "You sank the fleet!",
            "Guesses: ",
            "Accuracy: ",
            "Your best: ",
            " shots.",
            "play another game",
        ],
    );
}

#[test]
fn nonsense_costs_no_turn_and_the_end_of_input_quits() {
    let program = Program::new();
    let mut junk = b"typo\nb\na0\nz99\n\n\xff\xfe\n\x1b[A\n1 2 3\nrow\ncolumn 99\nmy\n".to_vec();
    junk.extend([b'7'; 5000]);
    junk.push(b'\n');
    let out = program.ok("--rules solo", junk);
    assert!(out.ends_with(FAREWELL));
    assert!(!out.contains(ESCAPE));
    assert_eq!(program.json("games list")[0]["shots"], 0);
    for input in [
        "",
        "1\n",
        "2\n\n",
        "2\n\nAda\n",
        "2\n\nAda\n\nresign\n",
        "2\n\nAda\n\n100\n",
        "QUIT\n",
    ] {
        let out = program.ok("play", input);
        assert!(out.ends_with(FAREWELL), "{input:?}");
    }
}

#[test]
fn a_fleet_is_changed_by_commands() {
    let program = Program::new();
    program.file(
        "tugs.toml",
        "coordinates='letters'\nships=[{name='Big Tug',size=5},{name='Raft',size=1,count=2}]",
    );
    let commands = [
        "remove raft 1",
        "remove raft",
        "",
        "move big A7 across",
        "place Big Tug J6 across",
        "rotate big",
        "move raft a1",
        "place raft f6",
        "place raft a 1",
        "random raft 2",
        "list",
        "row g",
        "",
        "quit",
    ];
    let input = format!("2\n{}\n", commands.join("\n"));
    assert_in_order(
        &program.ok("--rules tugs.toml --name Ada --level easy", input),
        &[
            "A grid holds all 3 ships to start: place the Raft 1 and Raft 2.",
            "would run off the board",
            "lies at J6 across",
            "lies at F6 down",
            "not on the grid",
            "would overlap the Big Tug",
            "Raft 1 (1 long) lies at A1",
            "Raft 2 (1 long) lies",
            "G6 Big Tug",
            "fleet is placed",
        ],
    );
}

#[test]
fn a_salvo_is_typed_a_cell_at_a_time_or_on_one_line() {
    let out = Program::new().ok(
        "--rules salvo --name Ada --random-fleets",
        "1\nBo\na1 a1\na1\nb 2, 3c\nd4 e5 f6\nd4 e5\nhint\n",
    );
    assert_in_order(
        &out,
        &[
            "A1 is in the salvo twice",
            "so far A1, B2, C3",
            "5 shots are due, not 6",
            "fires at E5",
            "Hints and undo are",
        ],
    );
}

#[test]
fn help_redraws_the_board_and_assistance_is_confirmed_once() {
    let program = Program::new();
    let out = program.ok(
        "--rules solo",
        "help\nundo\nhint\nn\nd4\nhint\ny\nodds\nundo\nrounds\nA1\nA2\nresign\ny\nreview\n",
    );
    assert_in_order(
        &out,
        &[
            "hint, odds, undo",
            "G  ~  ~",
            "no round of yours",
            "count as assisted",
            "count as assisted",
            "Best shot: ",
            "layouts are possible",
            "Took back 1 round.",
            "No round has been played",
            "not in the standings",
        ],
    );
    assert_eq!(out.matches("count as assisted").count(), 2);
    assert_eq!(program.json("standings"), Value::Array(Vec::new()));
}

#[test]
fn a_seed_repeats_a_run() {
    let arguments = "--seed 9 --level master --name Ada";
    let input = "2\n\n0\n1\n2\n3\n4\n5\n";
    let first = Program::new().ok(arguments, input);
    let second = Program::new().ok(arguments, input);
    assert_eq!(first, second);
}

#[test]
fn rule_files_are_read_as_notepad_saves_them_and_explained() {
    let program = Program::new();
    let text = "\u{feff}rows = 6\r\nships = [{ name = \"Frégate\", size = 3 }]\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    program.file("mine.toml", utf16);
    let explained = program.ok("rules mine.toml", "");
    assert_in_order(&explained, &["mine", "6 rows", "Frégate (3 long)"]);

    program.file("typo.toml", "colums = 6");
    let bad_field = program.refused("rules typo.toml", "");
    assert!(bad_field.contains("typo.toml: line 1: unknown field `colums`"));
    let bad_name = program.refused("--rules clasic", "");
    assert!(bad_name.contains("classic, torpedo"));
    assert_eq!(program.json("rules").as_array().unwrap().len(), 12);
}

#[test]
fn wrong_usage_exits_with_2() {
    let program = Program::new();
    for arguments in [
        "--level expert",
        "--name Computer",
        "arena",
        "arena easy --paired",
        "--seed 1 standings",
    ] {
        assert_eq!(program.run(arguments, "").code, 2, "{arguments}");
    }
}

#[test]
fn completions_name_the_subcommands() {
    let script = Program::new().ok("completions bash", "");
    assert!(script.contains("standings"));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let program = Program::new();
    let mut child = program.spawn("--rules solo");
    drop(child.stdout.take());
    let run = finish(child, sweep(7, 1));
    assert_eq!(run.code, 0);
    assert_eq!(run.err, "");
}
