//! The server's guards and limits.

use std::io::Read;
use std::time::Duration;

use futures_util::SinkExt;
use serde_json::{Value, json};
use tokio::time::sleep;
use tokio_tungstenite::tungstenite::Message;

use crate::client::{Answer, Browser, Server, shot};
use crate::program::{BINARY, Program};

async fn new_game_status(browser: &mut Browser) -> u16 {
    browser.post("/games", json!({})).await.status
}

#[track_caller]
fn assert_refusal(answer: &Answer, status: u16, code: &str) {
    assert_eq!(answer.status, status, "{answer:?}");
    assert_eq!(answer.body["type"], "refused", "{answer:?}");
    assert_eq!(answer.body["code"], code, "{answer:?}");
    let head = answer.head.to_lowercase();
    assert!(head.contains("content-type: application/json"), "{head}");
}

#[tokio::test]
async fn a_foreign_host_or_origin_is_refused_and_every_answer_has_the_policy() {
    let program = Program::new();
    let server = Server::start(&program, "");
    let mut browser = server.browser();
    let id = browser.create(json!({})).await;
    for (headers, status) in [
        ("Host: localhost", 200),
        ("Host: evil.example", 403),
        ("Host: localhost\r\nOrigin: http://evil.example", 403),
    ] {
        let request =
            format!("GET /api/v1/games/{id} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n");
        let answer = Answer::parse(&browser.raw(&request).await);
        assert_eq!(answer.status, status);
        assert!(answer.head.contains("default-src 'none'"), "{answer:?}");
    }
    assert!(browser.connect(&id, "http://127.0.0.1:1").await.is_err());
}

#[tokio::test]
async fn behind_tls_the_cookie_is_secure_and_invitations_carry_the_public_address() {
    let program = Program::new();
    let site = "https://games.example.org";
    let server = Server::start(&program, &format!("--public-url {site} --open"));
    let mut browser = server.browser();
    let created = browser.post("/games", json!({"opponent": "friend"})).await;
    assert!(created.head.contains("; Secure\r\n"));
    let id = created.body["id"].as_str().unwrap();
    let welcome = browser.connect(id, site).await.unwrap().next().await;
    assert_eq!(welcome["invitation"]["url"], format!("{site}/g/{id}"));
    assert_eq!(welcome["invitation"]["local_only"], false);
}

#[tokio::test]
async fn every_refusal_is_the_documented_json() {
    let program = Program::new();
    let server = Server::start(&program, "");
    let mut browser = server.browser();
    let id = browser.create(json!({})).await;

    let oversized = browser
        .post("/games", json!({"name": "x".repeat(2_000_000)}))
        .await;
    assert_refusal(&oversized, 400, "invalid");
    assert!(oversized.body["message"].to_string().contains("4096 bytes"));
    let wrong_method = browser.request("DELETE", "/games", "").await;
    assert_refusal(&wrong_method, 405, "invalid");
    assert!(wrong_method.head.contains("allow: GET,HEAD,POST"));
    assert_refusal(
        &browser.request("POST", "/games", "{").await,
        400,
        "invalid",
    );
    assert_refusal(
        &browser.get(&format!("/games/{id}/socket")).await,
        400,
        "invalid",
    );
    assert_refusal(&browser.get("/links/%FF").await, 400, "invalid");
    assert_refusal(&browser.get("/standings?page=0").await, 400, "invalid");
    assert_refusal(&browser.get("/games/%FF").await, 404, "missing");
    assert_refusal(&browser.get("/nowhere").await, 404, "missing");
}

#[tokio::test]
async fn a_socket_past_a_limit_is_told_why_and_other_games_go_on() {
    let program = Program::new();
    let server = Server::start(&program, "--max-message-bytes 200 --max-message-rate 2");
    let mut bystanders = server.friends("classic").await;
    let mut browser = server.browser();
    let id = browser.create(json!({})).await;

    let mut socket = browser.socket(&id).await;
    socket.ask("dance").await;
    assert_eq!(socket.message("refused").await["code"], "invalid");
    socket.send(json!("x".repeat(1_000_000))).await;
    let refusal = socket.message("refused").await;
    assert_eq!(refusal["code"], "limit");
    assert!(refusal["message"].to_string().contains("200 bytes"));

    let mut socket = browser.socket(&id).await;
    for _ in 0..50_000 {
        socket
            .0
            .feed(Message::text(r#"{"type":"ping"}"#))
            .await
            .unwrap();
    }
    socket.0.flush().await.unwrap();
    assert_eq!(socket.message("refused").await["code"], "limit");
    assert_eq!(socket.text().await, None);

    bystanders.sockets[0].send(shot(0)).await;
    bystanders.sockets[1].sequence(1).await;
}

#[tokio::test]
async fn requests_are_limited() {
    let program = Program::new();
    let server = Server::start(&program, "--max-request-rate 1");
    let mut statuses = Vec::new();
    for _ in 0..30 {
        statuses.push(server.browser().get("/lobby").await.status);
    }
    assert_eq!(statuses[0], 200);
    assert!(statuses.contains(&429));
}

#[tokio::test]
async fn connections_are_limited() {
    let program = Program::new();
    let server = Server::start(&program, "--max-connections 2");
    let mut browser = server.browser();
    let held = [browser.dial().await, browser.dial().await];
    assert_refusal(&browser.get("/lobby").await, 503, "unavailable");
    drop(held);
    browser.poll("/lobby", |answer| answer.status == 200).await;
}

#[tokio::test]
async fn out_of_files_visitors_are_told_games_go_on_and_the_log_is_not_flooded() {
    let program = Program::new();
    let script = format!("-c 'ulimit -n 48; exec {BINARY} serve --listen 127.0.0.1:0'");
    let mut server = Server::around(program.command("sh", &script).spawn().unwrap());
    let mut game = server.friends("classic").await;
    let mut browser = server.browser();
    let mut held = Vec::new();
    for _ in 0..60 {
        held.push(browser.dial().await);
    }
    for _ in 0..5 {
        assert_refusal(&browser.get("/lobby").await, 503, "unavailable");
    }
    game.sockets[0].send(shot(0)).await;
    game.sockets[1].sequence(1).await;
    drop(held);
    browser.poll("/lobby", |answer| answer.status == 200).await;

    let mut stderr = server.child.stderr.take().unwrap();
    drop(server);
    let mut log = String::new();
    stderr.read_to_string(&mut log).unwrap();
    assert!((1..=2).contains(&log.lines().count()), "{log}");
}

#[tokio::test]
async fn a_visitor_and_the_server_can_have_only_so_many_games() {
    let program = Program::new();
    let server = Server::start(&program, "--max-games-per-visitor 2 --max-games 3");
    let mut browser = server.browser();
    browser.create(json!({})).await;
    let id = browser.create(json!({})).await;
    let refusal = browser.post("/games", json!({})).await;
    assert_refusal(&refusal, 429, "limit");
    assert!(
        refusal.body["message"]
            .to_string()
            .contains("2 unfinished games")
    );
    server.browser().create(json!({})).await;
    assert_eq!(new_game_status(&mut server.browser()).await, 429);

    let mut socket = browser.socket(&id).await;
    socket.start().await;
    socket.resign().await;
    assert_eq!(new_game_status(&mut server.browser()).await, 200);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn abandoned_games_shut_out_only_the_address_that_left_them() {
    let program = Program::new();
    let server = Server::start(&program, "--max-games 2");
    let mut litterer = server.browser_elsewhere();
    litterer.create(json!({})).await;
    litterer.create(json!({})).await;
    assert_eq!(new_game_status(&mut litterer).await, 429);
    let _attended = server.friends("classic").await;

    let mut browser = server.browser();
    let id = browser.create(json!({})).await;
    let mut attending = browser.socket(&id).await;
    attending.stage("placing").await;
    let mut newcomer = server.browser();
    newcomer.source = [127, 0, 0, 3].into();
    assert_eq!(new_game_status(&mut newcomer).await, 429);
}

#[tokio::test]
async fn rematches_count_toward_the_games_of_an_hour_and_refusals_do_not() {
    let program = Program::new();
    let server = Server::start(&program, "--max-games-per-hour 3");
    let mut browser = server.browser();
    for _ in 0..5 {
        let refused = browser.post("/games", json!({"name": "Computer"})).await;
        assert_eq!(refused.status, 400);
    }
    let mut next = json!({"id": browser.create(json!({"rules": "solo"})).await});
    let mut games = 0;
    while let Some(id) = next["id"].as_str() {
        games += 1;
        assert!(games <= 3);
        let mut socket = browser.socket(id).await;
        socket.resign().await;
        socket.ask("rematch").await;
        next = socket
            .until(|message: &Value| message["type"] != "state")
            .await;
    }
    assert_eq!(games, 3);
    assert_eq!(next["code"], "limit");
    assert_eq!(new_game_status(&mut server.browser()).await, 429);
}

#[tokio::test]
async fn slow_and_silent_clients_are_dropped() {
    let program = Program::new();
    let server = Server::start(&program, "--idle-seconds 1");
    let mut browser = server.browser();
    let id = browser.create(json!({"rules": "solo"})).await;
    let mut silent = browser.socket(&id).await;
    let slow_body = "POST /api/v1/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{";
    assert_eq!(browser.raw("GET / HTTP/1.1\r\nHo").await, "");
    assert_refusal(
        &Answer::parse(&browser.raw(slow_body).await),
        400,
        "invalid",
    );
    sleep(Duration::from_secs(2)).await;
    while silent.text().await.is_some() {}
}

#[tokio::test]
async fn time_that_the_server_takes_is_not_a_clients_idleness() {
    let program = Program::new();
    let server = Server::start(&program, "--idle-seconds 1");
    let mut browser = server.browser();
    let id = browser.create(json!({"rules": "solo"})).await;
    let mut socket = browser.socket(&id).await;
    socket.stage("playing").await;

    let other_writer = program.sql();
    other_writer.execute_batch("BEGIN IMMEDIATE").unwrap();
    socket.send(shot(0)).await;
    let release = async move {
        sleep(Duration::from_secs(4)).await;
        drop(other_writer);
    };
    let play_on = async {
        socket.sequence(1).await;
        socket.resign().await;
    };
    tokio::join!(release, play_on, browser.create(json!({})));
}

#[tokio::test]
async fn an_invitation_expires_and_a_game_in_play_does_not() {
    let program = Program::new();
    let server = Server::start(&program, "--invitation-seconds 2");
    let mut browser = server.browser();
    let solo = browser.create(json!({"rules": "solo"})).await;
    browser.socket(&solo).await.stage("playing").await;
    let invitation = browser.create(json!({"opponent": "friend"})).await;
    let path = format!("/games/{invitation}");
    browser.poll(&path, |answer| answer.status == 404).await;
    assert_eq!(browser.get(&format!("/games/{solo}")).await.status, 200);
}
