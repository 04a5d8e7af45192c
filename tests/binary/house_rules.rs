//! The newer rules, in each place where a game is played, kept or measured.

use serde_json::{Value, json};

use crate::client::Server;
use crate::program::{BINARY, Program, assert_in_order};

const EVERYTHING: &str =
    "rows = 4\ncolumns = 5\nships = [3, 2]\ntouching = 'corners'\nwrecks = 'shown'
turn = 'salvo'\nshots = 2\nlast_turn = true\nlettered = 'columns'\nletters = 'АБВГД'";

/// Every cell of that board, a line each.
fn sweep() -> String {
    let cells = "АБВГД"
        .chars()
        .flat_map(|letter| (1..=4).map(move |row| format!("{letter}{row}\n")));
    cells.collect()
}

fn with_rules() -> Program {
    let program = Program::new();
    program
        .file("all.toml", EVERYTHING)
        .file("bot.py", include_str!("../../examples/bot.py"));
    program
}

#[test]
fn a_game_under_every_new_rule_is_played_saved_exported_and_reviewed() {
    let program = with_rules();
    let play = "--rules all.toml --name Ada --random-fleets --level random --seed 3";
    program.ok(play, "2\nа1 А2\nquit\n");
    let out = program.ok("resume", sweep());
    assert_in_order(
        &out,
        &[
            "А  Б  В  Г  Д",
            "Type a column (А-Д) and a row (1-4)",
            "sinks: it lay from",
        ],
    );

    let record = program.ok(&format!("games export {}", program.last_game()), "");
    assert_in_order(
        &record,
        &[
            "battleship record 3",
            "rule: letters = \"АБВГД\"",
            "\n1 A1 ",
            "\n1 B1 ",
        ],
    );
    let elsewhere = Program::new();
    elsewhere.ok("games import -", &record);
    let exported = elsewhere.ok(&format!("games export {}", elsewhere.last_game()), "");
    assert_eq!(exported, record);

    assert_eq!(
        elsewhere.json("review")["players"][0]["shots"][1]["cell"],
        "B1"
    );
    assert!(elsewhere.ok("review", "").contains('Д'));
}

#[test]
fn a_new_built_in_is_recorded_so_that_the_first_release_can_read_it() {
    let program = Program::new();
    program.ok(
        "--rules pigeon8 --name Ada --random-fleets --level easy",
        "2\nA1\nA2\nresign\ny\n",
    );
    let record = program.ok(&format!("games export {}", program.last_game()), "");
    assert_in_order(
        &record,
        &["battleship record 3", "rule: name = \"pigeon8\""],
    );
}

#[test]
fn odds_read_and_draw_the_boards_own_letters_but_json_is_plain() {
    let program = with_rules();
    program.file("log", "А1 hit\nА2 miss\n");
    assert!(
        program
            .ok("odds --rules all.toml log", "")
            .contains("Best salvo: Б1 (100%)")
    );
    assert_eq!(program.json("odds --rules all.toml log")["best"], "A2");
}

#[test]
fn a_bot_is_told_the_rules_that_it_needs_and_one_that_is_silent_about_them_is_named() {
    let program = with_rules();
    let ours = format!("\"'{BINARY}' bot --level hard\"");
    let arguments =
        format!("arena {ours} 'python3 bot.py' --rules all.toml --games 6 --log logs --json");
    let run = program.run(&arguments, "");
    let report: Value = run.out.parse().unwrap();
    let [ours, example] = [0, 1].map(|bot| &report["bots"][bot]);
    assert_eq!(
        (&ours["faults"], &example["faults"]),
        (&json!(0), &json!(0))
    );
    assert_eq!(ours["unconfirmed_rules"], Value::Null);
    assert_eq!(example["unconfirmed_rules"], json!(["wrecks"]));
    assert!(
        run.err
            .contains("python3 bot.py may not know the rules in play"),
        "{}",
        run.err
    );

    let log = std::fs::read_to_string(
        program
            .0
            .path()
            .join("logs/battleship-v-bot-game-000001-battleship.log"),
    )
    .unwrap();
    assert_in_order(
        &log,
        &[
            r#""needs":["corners","wrecks","shots","last_turn"]"#,
            r#""wreck":{"at":"#,
        ],
    );
    assert!(!log.contains("lettered"));
}

#[test]
fn our_bot_refuses_a_rule_that_it_needs_and_does_not_know() {
    let start = |needs: Value| {
        let rules = json!({"ships": [2], "mines": 3});
        json!({"type": "start", "rules": rules, "needs": needs}).to_string()
    };
    let program = Program::new();
    program.ok("bot", start(json!([])));
    let refusal = program.refused("bot", start(json!(["mines"])));
    assert!(
        refusal.contains("does not know the rule \"mines\""),
        "{refusal}"
    );
}

#[tokio::test]
async fn an_invitation_carries_a_visitors_own_rules() {
    let program = Program::new();
    let server = Server::start(&program, "");
    let mut host = server.browser();
    let edit = json!({"from": "classic", "chosen": {"turn": "until-miss", "rows": 8}});
    let edited = host.post("/rules/edit", edit).await.body;
    assert_eq!(edited["problem"], Value::Null);
    let id = host
        .create(json!({"rules": edited["rules"]["file"], "opponent": "friend"}))
        .await;

    let about = server.browser().get(&format!("/games/{id}")).await.body;
    assert_eq!(about["rules"]["name"], "my classic");
    assert_eq!(
        about["rules"]["summary"],
        "8x10, 5 ships: fire until you miss"
    );
}

#[tokio::test]
async fn a_visitors_rules_are_checked_before_any_game_is_made() {
    let program = Program::new();
    let server = Server::start(&program, "");
    let mut browser = server.browser();
    let crowd = json!({"players": 1, "rows": 4, "columns": 4, "ships": [4, 4, 4, 4, 4]});
    for (rules, cause) in [
        (crowd, "No way was found to fit the fleet"),
        (json!({"ships": [2], "rows": 99}), "rows must be 4 to 16"),
        (
            json!({"ships": [2], "name": "Classic"}),
            "Other rules are called classic",
        ),
        (json!({"ships": [2], "mines": 1}), "unknown field `mines`"),
    ] {
        for (path, body) in [
            ("/rules/check", rules.clone()),
            ("/games", json!({"rules": rules})),
        ] {
            let answer = browser.post(path, body).await;
            assert_eq!(answer.status, 400, "{}", answer.body);
            assert!(
                answer.body["message"].as_str().unwrap().contains(cause),
                "{}",
                answer.body
            );
        }
    }
    let wild =
        json!({"from": "classic", "chosen": {"rows": u64::MAX, "count-0": [], "torpedoes": "x"}});
    assert!(browser.post("/rules/edit", wild).await.body["problem"].is_string());
}

#[test]
fn a_remembered_rule_set_is_found_by_its_name() {
    let program = Program::new();
    program.file("pond.toml", "rows = 5\ncolumns = 5\nships = [2]");
    let pond = program.json("rules pond.toml");
    program.ok("players add Bo", "");
    let remember = "INSERT INTO settings VALUES ('own rules', json_array(json(?)))";
    program.sql().execute(remember, [pond.to_string()]).unwrap();
    assert_eq!(program.json("rules POND"), pond);
    assert!(
        program
            .refused("--plain --rules lake", "")
            .contains(", pond)")
    );
}
