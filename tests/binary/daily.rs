//! The daily hunt.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::json;

use crate::client::Server;
use crate::program::{Program, assert_in_order, sweep};

fn hunt(program: &Program, date: &str, first: &str) -> String {
    program.ok(
        &format!("daily --name Ada --date {date}"),
        format!("{first}{}", sweep(10, 1)),
    )
}

fn record(program: &Program) -> String {
    program.ok(&format!("games export {}", program.last_game()), "")
}

/// These may never change.
#[test]
fn a_date_has_one_fleet_for_ever() {
    let program = Program::new();
    for (date, fleet) in [
        (
            "2026-12-25",
            "Carrier A6 down\nBattleship D3 down\nCruiser B2 across\nSubmarine E10 down\nDestroyer H3 across",
        ),
        (
            "2031-02-28",
            "Carrier I5 across\nBattleship D7 down\nCruiser C2 down\nSubmarine J1 across\nDestroyer E1 down",
        ),
    ] {
        hunt(&program, date, "");
        let record = record(&program);
        assert_in_order(
            &record,
            &["battleship record 3", &format!("daily: {date}"), fleet],
        );
    }
}

#[test]
fn only_the_first_try_counts_and_dates_running_make_a_streak() {
    let program = Program::new();
    assert_in_order(
        &program.ok("daily --date 2026-12-31", "hint\ny\nresign\ny\n"),
        &[
            "Help uses the day up",
            "That uses the day up",
            "this day has no result",
        ],
    );
    assert!(!hunt(&program, "2026-12-31", "y\n").contains("streak"));
    assert!(hunt(&program, "2027-01-01", "").contains("Streak: 1"));
    assert!(hunt(&program, "2027-01-02", "").contains("Streak: 2"));
    assert!(hunt(&program, "2027-01-04", "").contains("Streak: 1"));

    program.ok("daily --date 2027-01-05", "A1\nresign\ny\n");
    let again = hunt(&program, "2027-01-05", "y\n");
    assert_eq!(again.matches("Gave up after 1 shot,").count(), 2);
    assert_eq!(program.json("standings"), json!([]));
}

#[test]
fn a_try_that_is_left_is_taken_up_again() {
    let program = Program::new();
    program.ok("daily --date 2027-01-01", "A1\nA2\n");
    let out = program.ok("daily --date 2027-01-01", "resign\ny\n");
    assert!(out.contains("Gave up after 2 shots"), "{out}");
}

#[test]
fn a_record_carries_its_date_but_cannot_claim_another() {
    let program = Program::new();
    hunt(&program, "2027-01-01", "");
    let record = record(&program);
    let elsewhere = Program::new();
    let error = elsewhere.refused(
        "games import -",
        record.replace("daily: 2027-01-01", "daily: 2027-01-02"),
    );
    assert!(error.contains("the hunt of 2027-01-02"), "{error}");
    elsewhere.ok("games import -", record);
    assert!(
        elsewhere
            .ok("daily --name Ada --date 2027-01-01", "")
            .contains("Streak: 1")
    );
}

#[tokio::test]
async fn a_browser_hunts_a_date_and_gets_lines_that_name_no_cell() {
    let program = Program::new();
    let server = Server::start(&program, "");
    let mut browser = server.browser();
    assert_eq!(browser.get("/daily/soon").await.status, 400);
    let id = browser.create(json!({"daily": "2027-01-01"})).await;
    let mut socket = browser.socket(&id).await;
    assert_eq!(socket.stage("playing").await["daily"], "2027-01-01");
    assert_eq!(
        browser.get("/daily/2027-01-01").await.body["unfinished"],
        id
    );

    socket
        .send(json!({"type": "fire", "sequence": 0, "cells": ["E5"]}))
        .await;
    socket.resign().await;
    let result = &browser.get("/daily/2027-01-01").await.body["result"];
    assert_eq!(
        (&result["shots"], &result["streak"]),
        (&json!(1), &json!(0))
    );
    assert!(!result["share"].to_string().contains("E5"));
}

#[tokio::test]
async fn at_a_site_a_hunt_of_another_date_adds_to_no_streak() {
    let program = Program::new();
    let server = Server::start(&program, "--max-message-rate 1000");
    let today = TimeZone::UTC.to_datetime(Timestamp::now()).date();
    let mut browser = server.browser();
    for (date, streak) in [
        ("2020-01-01".into(), 0),
        ("2099-01-01".into(), 0),
        (today.to_string(), 1),
    ] {
        let id = browser.create(json!({"daily": date})).await;
        let mut socket = browser.socket(&id).await;
        for (sequence, cell) in sweep(10, 1).lines().enumerate() {
            let fire = json!({"type": "fire", "sequence": sequence, "cells": [cell]});
            socket.send(fire).await;
        }
        socket.stage("over").await;
        let daily = browser.get(&format!("/daily/{date}")).await.body;
        assert_eq!(daily["result"]["streak"], streak, "{date}");
    }
}
