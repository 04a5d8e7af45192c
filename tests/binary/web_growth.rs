//! Whatever one address can add to a league is bounded, or expires.

use serde_json::{Value, json};

use crate::client::{Browser, Server};
use crate::program::Program;

fn count(program: &Program, table: &str) -> u32 {
    let sql = format!("SELECT count(*) FROM {table}");
    program.sql().query_row(&sql, [], |row| row.get(0)).unwrap()
}

async fn add_device(server: &Server, player: &mut Browser) -> u16 {
    let link = player.post("/you/link", json!({})).await.body;
    let (_, secret) = link["url"].as_str().unwrap().rsplit_once('/').unwrap();
    server
        .browser()
        .post(&format!("/links/{secret}"), json!({}))
        .await
        .status
}

#[tokio::test]
async fn an_address_makes_only_so_many_players_and_cookies_in_an_hour() {
    let program = Program::new();
    let server = Server::start(&program, "--max-sign-ins-per-hour 3");
    let mut bo = server.browser();
    bo.post("/you/name", json!({"name": "Bo"})).await;
    assert_eq!(add_device(&server, &mut bo).await, 200);
    assert_eq!(
        bo.post("/you/switch", json!({"name": "Cy"})).await.status,
        200
    );
    assert_eq!(add_device(&server, &mut bo).await, 429);
    let refused = server.browser().post("/games", json!({})).await;
    assert_eq!(refused.status, 429);
    assert!(refused.head.contains("retry-after: 1"), "{}", refused.head);
    assert_eq!(count(&program, "players"), 3);
}

#[tokio::test]
async fn a_player_has_only_their_latest_devices() {
    let program = Program::new();
    let server = Server::start(&program, "");
    let mut first = server.browser();
    first.post("/you/name", json!({"name": "Bo"})).await;
    for _ in 0..30 {
        assert_eq!(add_device(&server, &mut first).await, 200);
    }
    assert_eq!(count(&program, "passes"), 30);
    assert_eq!(first.get("/you").await.body["name"], Value::Null);
}

#[tokio::test]
async fn an_abandoned_game_goes_with_its_rules_and_its_visitor_but_a_finished_or_open_one_stays() {
    let program = Program::new();
    let server = Server::start(&program, "--abandoned-seconds 2 --invitation-seconds 3");
    let [mut real, mut idle, mut linked] = [(); 3].map(|()| server.browser());
    let finished = real.create(json!({"name": "Real"})).await;
    let mut socket = real.socket(&finished).await;
    socket.start().await;
    socket.resign().await;
    let open = real.create(json!({})).await;
    let mut watching = real.socket(&open).await;
    watching.start().await;
    let abandoned = idle
        .create(json!({"rules": {"name": "mine", "ships": [2]}}))
        .await;
    idle.socket(&abandoned).await.start().await;
    linked.post("/you/name", json!({"name": "Linked"})).await;
    linked.post("/you/recovery", json!({})).await;

    for visitor in [&mut idle, &mut linked] {
        visitor.poll("/you", |you| you.body["name"].is_null()).await;
    }
    assert_eq!(
        [count(&program, "games"), count(&program, "rule_sets")],
        [2, 1]
    );
    assert_eq!(real.get("/you").await.body["name"], "Real");
}

#[tokio::test]
async fn only_so_much_can_be_undone_in_one_game() {
    let program = Program::new();
    let server = Server::start(&program, "--max-message-rate 1000");
    let mut browser = server.browser();
    let id = browser.create(json!({"rules": "solo"})).await;
    let mut socket = browser.socket(&id).await;
    socket.stage("playing").await;
    for sequence in (0..152).step_by(2) {
        socket
            .send(json!({"type": "fire", "sequence": sequence, "cells": ["A1"]}))
            .await;
        socket
            .send(json!({"type": "undo", "sequence": sequence + 1}))
            .await;
    }
    assert_eq!(socket.message("refused").await["code"], "limit");
    assert_eq!(count(&program, "entries"), 151);
}
