//! Reviews, trying again, and progress.

use serde_json::{Value, json};

use crate::program::{Program, assert_in_order, sweep};

const WRONG_COSTLIEST: &str = include_str!("../fixtures/wrong-costliest.rec");
const SALVO_RETRY: &str = include_str!("../fixtures/salvo-retry.rec");

fn reviewed(record: &str) -> Value {
    Program::new()
        .file("game.rec", record)
        .json("review game.rec")["players"][0]
        .clone()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn the_shot_that_could_not_hit_is_the_costliest_and_a_good_hunting_shot_is_not_costly() {
    let player = reviewed(WRONG_COSTLIEST);
    assert_eq!(player["costliest"][0], 12);
    assert_eq!(player["shots"][11]["reason"], "no-room");
    assert_eq!(player["shots"][11]["lost"], 1.0);
    assert!(!player["costliest"].as_array().unwrap().contains(&5.into()));
    assert_eq!(player["shots"][4]["struck"], "Submarine");
}

#[test]
fn the_figures_add_up_whether_or_not_the_fleet_sank() {
    let (begun, _) = WRONG_COSTLIEST.split_once("1 F1").unwrap();
    for record in [WRONG_COSTLIEST.to_owned(), format!("{begun}1 resign")] {
        let player = reviewed(&record);
        let [par, lost, left, fortune] =
            ["par", "lost", "left", "fortune"].map(|field| number(&player[field]));
        let shots = player["shots"].as_array().unwrap();
        assert!((shots.len() as f64 + left - (par + lost - fortune)).abs() < 1e-9);
        assert!((shots.iter().map(|shot| number(&shot["lost"])).sum::<f64>() - lost).abs() < 1e-9);
        assert_eq!(left > 2.0, record.ends_with("resign"));
    }
}

#[test]
fn a_salvo_is_judged_alike_in_whatever_order_it_was_picked() {
    let by_cell = |record| {
        let mut shots = reviewed(record)["shots"].as_array().unwrap().clone();
        shots.sort_by_key(|shot| shot["cell"].to_string());
        let judged = |shot: &Value| {
            ["cell", "lost", "grade", "reason", "best"].map(|field| shot[field].clone())
        };
        shots.iter().map(judged).collect::<Vec<_>>()
    };
    assert_eq!(
        by_cell(include_str!("../fixtures/salvo-order-1.rec")),
        by_cell(include_str!("../fixtures/salvo-order-2.rec"))
    );
}

#[test]
fn only_the_player_is_told_you() {
    let program = Program::new();
    let as_stranger = program
        .file("game.rec", WRONG_COSTLIEST)
        .ok("review game.rec", "");
    assert_in_order(
        &as_stranger,
        &[
            "Ada sank the fleet.",
            "of Ada's 14 shots were wasted.",
            "Tip: ",
            "To beat",
        ],
    );
    assert!(!as_stranger.contains("You"));

    program.ok("--rules solo --name Bo", sweep(7, 1));
    assert!(program.ok("review", "").contains(" of your "));
}

#[test]
fn a_costly_shot_can_be_tried_again_without_its_odds() {
    let out = Program::new()
        .file("game.rec", WRONG_COSTLIEST)
        .ok("review game.rec --retry", "A1\nG1\nZ9\n\n");
    let said = [
        "Shot 12: G1 is in a gap",
        "A1 is taken already",
        "That was the first choice.",
        "wastes a whole shot",
        "is a better shot",
    ];
    assert_in_order(&out, &said);
    assert!(!out.contains('%'));
}

#[test]
fn a_review_is_kept_and_one_of_another_edition_is_made_again() {
    let program = Program::new();
    program.ok("games import -", WRONG_COSTLIEST);
    let fresh = program.json("review");
    assert_eq!(program.json("review"), fresh);

    let tamper = "UPDATE analyses SET json = json_set(json, '$.hunts[0].par', 99.0)";
    program.sql().execute_batch(tamper).unwrap();
    assert_eq!(program.json("review")["players"][0]["par"], 99.0);
    program
        .sql()
        .execute_batch("UPDATE analyses SET edition = 0")
        .unwrap();
    assert_eq!(program.json("review"), fresh);
}

#[test]
fn progress_plots_the_latest_games_and_agrees_with_their_reviews() {
    let program = Program::new();
    for game in 0..32 {
        let record = WRONG_COSTLIEST.replace("rules:", &format!("id: game-{game}\nrules:"));
        program.ok("games import -", record);
    }
    let progress = program.json("progress --name ada");
    let games = progress["games"].as_array().unwrap();
    assert_eq!((games.len(), &games[29]["id"]), (30, &"game-31".into()));
    assert_eq!(games[0]["lost"], reviewed(WRONG_COSTLIEST)["lost"]);
    assert_eq!(
        progress["habit"]["reason"],
        reviewed(WRONG_COSTLIEST)["habit"]["reason"]
    );
    assert_in_order(
        &program.ok("progress --name Ada", ""),
        &[
            "solo: the share of shots wasted",
            "In the latest 5 games of solo",
            "costliest habit",
            "Tip: ",
        ],
    );
    assert!(
        program
            .refused("progress --name Nobody", "")
            .contains("Nobody")
    );
}

#[test]
fn wins_against_a_level_are_counted_and_suggest_the_next() {
    let program = Program::new();
    let (_, fleet_and_shots) = WRONG_COSTLIEST.split_once("fleet 2:").unwrap();
    let (fleet, _) = fleet_and_shots.split_once("shots:").unwrap();
    let rules = "rule: rows = 7\nrule: columns = 7\nrule: ships = [{name='Battleship',size=4},{name='Submarine',size=3},{name='Destroyer',size=2}]";
    let win = |game, level| {
        let headers = format!(
            "battleship record 1\nid: won-{game}\n{rules}\nplayer 1: Ada\nplayer 2: Computer\nlevel: {level}"
        );
        program.ok(
            "games import -",
            format!("{headers}\nfleet 1:{fleet}fleet 2:{fleet}shots:\n1 A1 hit\n2 resign"),
        );
        program.json("progress --name Ada")
    };
    win(1, "easy");
    assert_eq!(win(2, "easy")["next_level"], Value::Null);
    assert_eq!(win(3, "easy")["next_level"], "normal");
    program.ok("games remove won-1", "");
    assert_eq!(
        program.json("progress --name Ada")["against"]["easy"]["won"],
        2
    );
    for game in 4..8 {
        assert_eq!(
            win(game, "random")["next_level"],
            Value::Null,
            "easy has been beaten already"
        );
    }
}

#[test]
fn progress_compares_only_whole_games_under_the_same_rules() {
    let program = Program::new();
    let (begun, _) = WRONG_COSTLIEST.split_once("1 F1").unwrap();
    program.ok("games import -", format!("{begun}1 resign"));
    assert_eq!(program.json("progress --name Ada")["games"], json!([]));

    program.ok("games import -", WRONG_COSTLIEST);
    program.ok(
        "--name Ada --level hard --random-fleets --coordinates letters",
        format!("2\n{}", sweep(10, 1)),
    );
    let progress = program.json("progress --name Ada");
    let titles = progress["trends"]
        .as_array()
        .unwrap()
        .iter()
        .map(|trend| &trend["title"]);
    let rules: Vec<_> = titles
        .map(|title| title.as_str().unwrap().split_once(':').unwrap().0)
        .collect();
    assert_eq!(rules, ["classic", "solo"]);
}

#[test]
fn a_position_shows_the_gap_beside_the_ship_that_needed_it() {
    let program = Program::new();
    let out = program
        .file("game.rec", SALVO_RETRY)
        .ok("review game.rec", "");
    let said = [
        "About 13 of Replay's 54 shots were wasted.\nTip: ",
        "The smallest is the Destroyer. It needs 2 cells, and the gap has 1 cell.",
        "A   #    #    #    #    # ",
        "[ ] chosen, * * better, < > the gap, - miss, O hit, # sunk",
        "Afloat: Cruiser, Destroyer.\n~    the gap\n# #  Destroyer",
    ];
    assert_in_order(&out, &said);
    assert!(!out.contains("engine") && !out.contains("43."), "{out}");
}

#[test]
fn a_shot_has_one_chance_in_its_comment_and_its_row() {
    let program = Program::new();
    let out = program
        .file("game.rec", SALVO_RETRY)
        .ok("review game.rec", "");
    let rows = out
        .lines()
        .skip_while(|line| !line.starts_with("Shot  Cell"))
        .skip(1);
    let player = reviewed(SALVO_RETRY);
    let shots = player["shots"].as_array().unwrap();
    assert_eq!(shots.len(), 54);
    for (row, shot) in rows.zip(shots) {
        let chance = row.split_whitespace().nth(2).unwrap();
        let comment = shot["comment"].as_str().unwrap();
        assert!(
            comment.contains(&format!("of a hit is {chance}.")),
            "{row}: {comment}"
        );
    }
}
