//! Whole games at the prompt.

use battleship_rules::{Cell, CellSet, Position};
use serde_json::Value;

use crate::program::{Program, assert_in_order, finish, sweep};

#[test]
fn two_people_play_classic_by_the_dialogue() {
    let input = format!(
        "4\n1\nTest\ntest\nComputer\nDummy\n\n\n-9\n11\n11\n11\n{}5\n2\n",
        sweep(10, 2).replace("B2\n", "")
    );
    let out = Program::new().ok("--seed 1", input);
    #[rustfmt::skip]
    assert_in_order(&out, &[
        "Battleship!!", "Type 1 to play against another player\nType 2 to play against a computer\nType 3 to quit: ",
        "Error! Please enter a number from 1-3: ", "2-Player Mode Selected", "Enter player 1's name: ",
        "Enter player 2's name: ", "different names", "the computer's", "'s turn!", "'s Grid", "90  ~  ~",
        "Type the corresponding number to attack the grid, otherwise type 100 to quit: ",
        "Error: Please input a valid position (0 - 99), otherwise type 100 to quit: ", "fires at 11",
        "You have already chosen this value!", "Successful hit!", "'s Destroyer sinks", " wins!", "Stats:",
        "Games won for Test: ", "Games won for Dummy: ", "Type 1 to play another game\nType 2 to quit: ",
        "Invalid input", "Thank you for playing",
    ]);
    let battle = &out[out.find("'s turn!").unwrap()..out.rfind("'s fleet   ").unwrap()];
    assert!(
        !battle.contains(['#', '\u{1b}']),
        "neither ships nor colour are shown"
    );
}

#[test]
fn wins_are_tallied_across_games() {
    let out = Program::new().ok(
        "--name Ada --random-fleets",
        "\n\nresign\ny\n1\nresign\nn\nresign\nyes\n2\n",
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
            &["Computer fires at", "Points: Ada", "Games won for Ada"],
        );
    }
}

/// Plays a two-person torpedo game in which the first to fire sinks the ships named and nothing else is hit.
fn torpedo_game(sunk: &[&str]) -> String {
    let (program, arguments) = (
        Program::new(),
        "--rules torpedo --seed 5 --random-fleets --name Ada",
    );
    program.ok(arguments, "1\nBo\n");
    let row = program
        .sql()
        .query_row("SELECT first, fleet_1, fleet_2 FROM games", [], |row| {
            row.try_into()
        });
    let (first, fleet_1, fleet_2): (bool, String, String) = row.unwrap();
    let targets = if first {
        [fleet_1, fleet_2]
    } else {
        [fleet_2, fleet_1]
    };
    let sizes = battleship_rules::RuleSet::named("torpedo").unwrap();
    let cells = |fleet: &str, wanted: &dyn Fn(&str) -> bool| {
        let ships: Vec<Value> = serde_json::from_str(fleet).unwrap();
        let line = |ship: &Value| {
            let position: Position = serde_json::from_value(ship.clone()).unwrap();
            CellSet::line(
                position,
                sizes
                    .find_class(ship["ship"].as_str().unwrap())
                    .unwrap()
                    .size(),
            )
        };
        ships
            .iter()
            .filter(|ship| wanted(ship["ship"].as_str().unwrap()))
            .fold(CellSet::EMPTY, |all, ship| all | line(ship))
    };
    let hits = cells(&targets[0], &|name| sunk.contains(&name));
    let mut water = targets
        .each_ref()
        .map(|fleet| (sizes.board() - cells(fleet, &|_| true)).iter());
    // The hits come in pairs, each pair one round, so the first player runs out that many rounds early.
    let mut rounds: Vec<Vec<Cell>> = hits
        .iter()
        .collect::<Vec<_>>()
        .chunks(2)
        .map(<[Cell]>::to_vec)
        .collect();
    rounds.extend(
        water[0]
            .by_ref()
            .take(45 - hits.len())
            .map(|cell| vec![cell]),
    );
    let mut input = String::from("1\nBo\n");
    for round in 0..45 {
        for cell in rounds
            .get(round)
            .into_iter()
            .flatten()
            .copied()
            .chain(water[1].next())
        {
            input += &format!("{} {}\n", cell.column() + 1, cell.row() + 1);
        }
    }
    program.ok(arguments, input)
}

#[test]
fn torpedo_ends_in_a_tie_for_a_point_each() {
    let parts = [
        "44 torpedoes left, value sunk 0",
        "0 torpedoes left",
        "It's a tie!",
        "Points: Ada 1, Bo 1.",
        "Started ",
        ", ended ",
    ];
    assert_in_order(&torpedo_game(&[]), &parts);
}

#[test]
fn torpedo_is_won_on_value() {
    assert_in_order(
        &torpedo_game(&["Carrier"]),
        &[
            "a hit earns another shot",
            "Carrier sinks",
            " wins!",
            "Value sunk: 12 to 0.",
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
    let junk = [
        &b"typo\nb\na0\nz99\n\n\xff\xfe\n\x1b[A\n1 2 3\nrow\ncolumn 99\nmy\n"[..],
        &[b'7'; 5000],
        b"\n",
    ]
    .concat();
    let out = program.ok("--rules solo", junk);
    assert!(out.ends_with("Thank you for playing\n") && !out.contains('\u{1b}'));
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
        assert!(
            program
                .ok("play", input)
                .ends_with("Thank you for playing\n")
        );
    }
}

#[test]
fn a_fleet_is_changed_by_commands() {
    let program = Program::new();
    program.file(
        "tugs.toml",
        "coordinates='letters'\nships=[{name='Big Tug',size=5},{name='Raft',size=1,count=2}]",
    );
    let input = "2\nremove raft 1\nremove raft\n\nmove big A7 across\nplace Big Tug J6 across\nrotate big\nmove raft a1\n\
                 place raft f6\nplace raft a 1\nrandom raft 2\nlist\nrow g\n\nquit\n";
    #[rustfmt::skip]
    assert_in_order(&program.ok("--rules tugs.toml --name Ada --level easy", input), &[
        "A grid holds all 3 ships to start: place the Raft 1, Raft 2.", "would run off the board", "lies at J6 across",
        "lies at F6 down", "not on the grid", "would overlap the Big Tug", "Raft 1 (1 long) lies at A1", "Raft 2 (1 long) lies",
        "G6 Big Tug", "fleet is placed",
    ]);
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
        "help\nundo\nhint\nn\nd4\nhint\ny\nodds\nundo\nrounds\nresign\ny\nreview\n",
    );
    #[rustfmt::skip]
    assert_in_order(&out, &[
        "hint, odds, undo", "G  ~  ~", "no round of yours", "count as assisted", "count as assisted", "Best shot: ",
        "layouts are possible", "Took back 1 round.", "No round has been played", "not in the standings",
    ]);
    assert_eq!(out.matches("count as assisted").count(), 2);
    assert_eq!(program.json("standings"), Value::Array(Vec::new()));
}

#[test]
fn a_seed_repeats_a_run() {
    let run = || {
        Program::new().ok(
            "--seed 9 --level master --name Ada",
            "2\n\n0\n1\n2\n3\n4\n5\n",
        )
    };
    assert_eq!(run(), run());
}

#[test]
fn rule_files_are_read_as_notepad_saves_them_and_explained() {
    let program = Program::new();
    let text = "\u{feff}rows = 6\r\nships = [{ name = \"Frégate\", size = 3 }]\r\n";
    program
        .file(
            "mine.toml",
            text.encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect::<Vec<u8>>(),
        )
        .file("typo.toml", "colums = 6");
    assert_in_order(
        &program.ok("rules mine.toml", ""),
        &["mine", "6 rows", "Frégate (3 long)"],
    );
    assert!(
        program
            .refused("rules typo.toml", "")
            .contains("typo.toml: line 1: unknown field `colums`")
    );
    assert!(
        program
            .refused("--rules clasic", "")
            .contains("classic, torpedo")
    );
    assert_eq!(program.json("rules").as_array().unwrap().len(), 6);
}

#[test]
fn wrong_usage_exits_with_2_and_a_closed_pipe_is_no_error() {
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
    assert!(program.ok("completions bash", "").contains("standings"));
    let mut child = program.spawn("--rules solo");
    drop(child.stdout.take());
    let run = finish(child, sweep(7, 1));
    assert_eq!((run.code, run.err.as_str()), (0, ""));
}
