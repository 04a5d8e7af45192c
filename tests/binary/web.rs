//! The server's protocol, over real sockets.

use serde_json::{Value, json};

use crate::client::{Browser, Server, friends, shot};
use crate::program::Program;

fn refused(message: &Value) -> bool {
    message["type"] == "refused"
}

#[tokio::test]
async fn a_game_survives_a_killed_server_and_ends_with_a_record_and_a_rematch() {
    let program = Program::new();
    let mut server = Server::start(&program, "--max-message-rate 1000");
    let (id, mut players) = friends(&server.address, "classic").await;
    let mut winner = 0;
    for sequence in 0.. {
        let state = players[sequence % 2]
            .1
            .send(shot(sequence))
            .await
            .until(|state| state["sequence"] == sequence + 1)
            .await;
        if sequence == 9 {
            drop(server);
            server = Server::start(&program, "--max-message-rate 1000");
            for (browser, socket) in &mut players {
                browser.address = server.address.clone();
                *socket = browser.socket(&id).await;
            }
            let again = players[1].1.until(|state| state["type"] == "state").await;
            assert_eq!(
                (&again["target"], &again["own"]),
                (&state["target"], &state["own"])
            );
            assert_eq!(again["log"].as_array().unwrap().len(), 10);
            for route in ["review", "record"] {
                assert_eq!(
                    players[0]
                        .0
                        .fetch(&format!("/games/{id}/{route}"), None)
                        .await
                        .0,
                    403
                );
            }
            assert!(program.refused("resume", "").contains("no unfinished game"));
            assert!(
                program
                    .refused(&format!("resume {id}"), "")
                    .contains("in a browser")
            );
        }
        if state["stage"] == "over" {
            assert_eq!(
                (
                    &state["wins"],
                    state["target"]["ships"].as_array().unwrap().len()
                ),
                (&json!([1, 0]), 5)
            );
            winner = sequence % 2;
            break;
        }
    }
    let [(browser, first), (_, second)] = &mut players;
    assert_eq!(
        browser.fetch(&format!("/games/{id}/record"), None).await.2,
        program.ok(&format!("games export {id}"), "")
    );
    let next = first
        .send(json!({"type": "rematch"}))
        .await
        .until(|message| message["type"] == "rematch")
        .await;
    assert_eq!(
        second
            .send(json!({"type": "rematch"}))
            .await
            .until(|message| message["type"] == "rematch")
            .await,
        next
    );
    for (player, wins) in [(winner, [1, 0]), (1 - winner, [0, 1])] {
        let mut socket = players[player].0.socket(next["id"].as_str().unwrap()).await;
        let state = socket.until(|state| state["stage"] == "placing").await;
        assert_eq!(state["wins"], json!(wins));
    }
}

#[tokio::test]
async fn a_shot_sent_twice_is_fired_once_and_a_second_tab_follows() {
    let program = Program::new();
    let server = Server::start(&program, "");
    let (id, [(browser, mut first), (_, mut second)]) = friends(&server.address, "classic").await;
    let mut tab = browser.socket(&id).await;
    assert_eq!(
        second.send(shot(0)).await.until(refused).await["message"],
        "It is not your turn."
    );
    first
        .send(shot(0))
        .await
        .until(|state| state["sequence"] == 1)
        .await;
    tab.until(|state| state["sequence"] == 1).await;
    assert_eq!(tab.send(shot(0)).await.until(|_| true).await["sequence"], 1);
    assert_eq!(
        tab.send(json!({"type": "fire", "sequence": 0, "cells": ["J9"]}))
            .await
            .until(refused)
            .await["code"],
        "stale"
    );
    assert!(
        second
            .send(json!({"type": "hint"}))
            .await
            .until(refused)
            .await["message"]
            .to_string()
            .contains("against the computer")
    );
    assert_eq!(program.json("games list")[0]["shots"], 1);
}

#[tokio::test]
async fn a_shot_that_cannot_be_saved_is_refused_and_can_be_tried_again() {
    let program = Program::new();
    let server = Server::start(&program, "");
    let (_, [(_, mut first), _other]) = friends(&server.address, "classic").await;
    program
        .sql()
        .execute_batch("CREATE TRIGGER full BEFORE INSERT ON entries BEGIN SELECT RAISE(ROLLBACK, 'full'); END")
        .unwrap();
    assert_eq!(
        first
            .send(shot(0))
            .await
            .until(|message| refused(message) || message["sequence"] == 1)
            .await["code"],
        "unavailable"
    );
    program.sql().execute_batch("DROP TRIGGER full").unwrap();
    first
        .send(shot(0))
        .await
        .until(|state| state["sequence"] == 1)
        .await;
    assert_eq!(program.json("games list")[0]["shots"], 1);
}

#[tokio::test]
async fn the_computer_answers_and_hints_and_undo_mark_the_game() {
    let program = Program::new();
    let server = Server::start(&program, "");
    let mut browser = server.browser();
    let id = browser
        .create(json!({"opponent": "master", "name": "Bo"}))
        .await;
    let mut socket = browser.socket(&id).await;
    let before = socket
        .send(json!({"type": "ready"}))
        .await
        .until(|state| state["due"] == 1)
        .await;
    let sequence = before["sequence"].as_u64().unwrap();
    let hint = socket
        .send(json!({"type": "hint"}))
        .await
        .until(|message| message["type"] == "hint")
        .await;
    socket
        .send(json!({"type": "fire", "sequence": sequence, "cells": hint["best"]}))
        .await;
    socket
        .until(|state| state["sequence"] == sequence + 3)
        .await;
    let after = socket
        .send(json!({"type": "undo", "sequence": sequence + 3}))
        .await
        .until(|state| state["sequence"] == sequence + 4)
        .await;
    assert_eq!(
        (&after["target"], &after["assisted"]),
        (&before["target"], &json!(true))
    );
    socket
        .send(json!({"type": "resign"}))
        .await
        .until(|state| state["stage"] == "over")
        .await;
    assert_eq!(
        browser.fetch(&format!("/games/{id}/review"), None).await.2["players"][0]["name"],
        "Bo"
    );
    assert_eq!(
        browser.fetch("/games", None).await.2[0]["result"],
        "Computer won, assisted"
    );
}

/// All that the host is sent from placing to its sixth shot, while the guest's ship goes by these cells to its last.
async fn traffic(host: &mut Browser, guest: &mut Browser, wanderings: &[&str]) -> Vec<String> {
    loop {
        let id = host
            .create(json!({"rules": "tug", "opponent": "friend"}))
            .await;
        guest.accept(&id).await;
        let mut theirs = guest.socket(&id).await;
        theirs.until(|state| state["stage"] == "placing").await;
        let mut ours = host.socket(&id).await;
        let place = |at: &str| json!({"type": "move", "ship": 0, "at": at, "direction": "across"});
        ours.send(place("J1"))
            .await
            .send(json!({"type": "ready"}))
            .await
            .until(|state| state["ready"] == true)
            .await;
        for at in wanderings {
            theirs.send(place(at)).await;
        }
        theirs.send(json!({"type": "ready"})).await;
        let mut seen = vec![ours.text().await.unwrap()];
        if seen[0].contains("\"due\":0") {
            continue;
        }
        for sequence in 0..12 {
            if sequence % 2 == 0 {
                &mut ours
            } else {
                &mut theirs
            }
            .send(shot(sequence))
            .await;
            seen.push(ours.text().await.unwrap());
        }
        seen.push(
            host.fetch(&format!("/games/{id}"), None)
                .await
                .2
                .to_string(),
        );
        // The games were played at different times, which tells nothing of a fleet.
        let started = seen[0].parse::<Value>().unwrap()["started"].to_string();
        return seen
            .iter()
            .map(|text| text.replace(&started, "null"))
            .collect();
    }
}

#[tokio::test]
async fn hidden_fleets_that_give_the_same_answers_give_the_same_traffic() {
    let program = Program::new();
    let server = Server::start(
        program.file("tug.toml", "ships=[{name='Tug',size=3}]"),
        "--rules tug.toml",
    );
    let (mut host, mut guest) = (server.browser(), server.browser());
    let one = traffic(&mut host, &mut guest, &["F2"]).await;
    assert_eq!(
        one,
        traffic(&mut host, &mut guest, &["A1", "C5", "H7"]).await
    );
    assert_ne!(
        one,
        traffic(&mut host, &mut guest, &["A6"]).await,
        "a different answer does show"
    );
}

#[tokio::test]
async fn a_seat_and_a_name_belong_to_the_browser_that_took_them() {
    let program = Program::new();
    let server = Server::start(&program, "");
    let [mut host, mut guest, mut third] = [(); 3].map(|()| server.browser());
    let (_, head, body) = host
        .fetch("/games", Some(json!({"opponent": "friend", "name": "Bo"})))
        .await;
    let id = body["id"].as_str().unwrap();
    assert!(
        head.contains("; Max-Age=34560000; HttpOnly; SameSite=Lax\r\n"),
        "{head}"
    );
    let stored: Vec<u8> = ["", "-wal"]
        .iter()
        .flat_map(|end| std::fs::read(format!("{}{end}", program.database().display())).unwrap())
        .collect();
    assert!(
        !String::from_utf8_lossy(&stored).contains(host.cookie.trim_start_matches("battleship="))
    );

    assert_eq!(
        third.fetch(&format!("/games/{id}"), None).await.2["open"],
        true,
        "a preview uses nothing up"
    );
    assert_eq!(
        (
            host.accept(id).await,
            guest.accept(id).await,
            third.accept(id).await
        ),
        (200, 200, 403)
    );
    for name in ["bo", "Ada", "Computer", "a\u{202e}b"] {
        assert_eq!(
            third.fetch("/games", Some(json!({"name": name}))).await.0,
            400,
            "{name}"
        );
    }
    assert!(
        third
            .connect(id, &format!("http://{}", server.address))
            .await
            .is_err()
    );

    let link = program.ok("players link Bo", "");
    let path = format!(
        "/links/{}",
        link.trim()
            .strip_prefix(&format!("http://{}/link/", server.address))
            .unwrap()
    );
    assert_eq!(third.fetch(&path, None).await.2["name"], "Bo");
    assert_eq!(
        (
            third.fetch(&path, Some(json!({}))).await.0,
            guest.fetch(&path, Some(json!({}))).await.0
        ),
        (200, 404)
    );
    assert_eq!(
        third
            .socket(id)
            .await
            .until(|state| state["type"] == "state")
            .await["you"],
        "Bo"
    );
}

#[tokio::test]
async fn a_guest_who_leaves_frees_the_seat_and_a_host_who_leaves_calls_the_game_off() {
    let program = Program::new();
    let server = Server::start(&program, "");
    let (mut host, mut guest) = (server.browser(), server.browser());
    let id = host.create(json!({"opponent": "friend"})).await;
    guest.accept(&id).await;
    let mut socket = guest.socket(&id).await;
    let name = socket
        .send(json!({"type": "ready"}))
        .await
        .until(|state| state["ready"] == true)
        .await["you"]
        .take();
    assert!(
        program
            .refused(&format!("players remove {name}"), "")
            .contains("a seat in a browser game")
    );
    socket
        .send(json!({"type": "unready"}))
        .await
        .until(|state| state["ready"] == false)
        .await;
    socket
        .send(json!({"type": "leave"}))
        .await
        .until(refused)
        .await;
    assert_eq!(
        guest.fetch(&format!("/games/{id}"), None).await.2["open"],
        true
    );
    host.socket(&id)
        .await
        .send(json!({"type": "leave"}))
        .await
        .until(refused)
        .await;
    assert_eq!(guest.accept(&id).await, 404);
}

#[tokio::test]
async fn a_game_can_be_claimed_only_after_a_long_absence() {
    let program = Program::new();
    let server = Server::start(&program, "--claim-seconds 2");
    let (_, [(_, mut first), (_, second)]) = friends(&server.address, "classic").await;
    first
        .send(json!({"type": "claim"}))
        .await
        .until(refused)
        .await;
    drop(second);
    let wait = first
        .until(|state| state["opponent"]["connected"] == false)
        .await["opponent"]["claim_in"]
        .as_f64()
        .unwrap();
    tokio::time::sleep(std::time::Duration::from_secs_f64(wait)).await;
    assert_eq!(
        first
            .send(json!({"type": "claim"}))
            .await
            .until(|state| state["stage"] == "over")
            .await["result"]["verdict"],
        "won"
    );
}

#[tokio::test]
async fn absence_before_the_start_counts_toward_no_claim() {
    let program = Program::new();
    let server = Server::start(&program, "");
    let (mut host, mut guest) = (server.browser(), server.browser());
    let id = host.create(json!({"opponent": "friend"})).await;
    guest.accept(&id).await;
    guest
        .socket(&id)
        .await
        .send(json!({"type": "ready"}))
        .await
        .until(|state| state["ready"] == true)
        .await;
    let mut socket = host.socket(&id).await;
    tokio::time::sleep(std::time::Duration::from_secs(4)).await;
    let state = socket
        .send(json!({"type": "ready"}))
        .await
        .until(|state| state["stage"] == "playing")
        .await;
    assert!(state["opponent"]["claim_in"].as_f64() > Some(297.0));
}

#[tokio::test]
async fn a_rematch_does_not_bring_back_a_removed_game() {
    let program = Program::new();
    let server = Server::start(&program, "");
    let (id, [(mut browser, mut socket), _other]) = friends(&server.address, "classic").await;
    socket
        .send(json!({"type": "resign"}))
        .await
        .until(|state| state["stage"] == "over")
        .await;
    program.ok(&format!("games remove {id}"), "");
    socket
        .send(json!({"type": "rematch"}))
        .await
        .until(refused)
        .await;
    assert_eq!(browser.fetch("/games", None).await.2, json!([]));
}
