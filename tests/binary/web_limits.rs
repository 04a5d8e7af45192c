//! The server's guards and limits.

use std::time::Duration;

use serde_json::json;

use crate::client::{Server, friends, shot};
use crate::program::Program;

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
        let response = browser
            .raw(&format!(
                "GET /g/{id} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n"
            ))
            .await;
        assert!(
            response.starts_with(&format!("HTTP/1.1 {status}"))
                && response.contains("default-src 'none'"),
            "{response}"
        );
    }
    assert!(browser.connect(&id, "http://127.0.0.1:1").await.is_err());
}

#[tokio::test]
async fn behind_tls_the_cookie_is_secure_and_invitations_carry_the_public_address() {
    let program = Program::new();
    let server = Server::start(&program, "--public-url https://games.example.org");
    let mut browser = server.browser();
    let (_, head, body) = browser
        .fetch("/games", Some(json!({"opponent": "friend"})))
        .await;
    assert!(head.contains("SameSite=Lax; Secure"));
    let id = body["id"].as_str().unwrap();
    let invitation = browser
        .connect(id, "https://games.example.org")
        .await
        .unwrap()
        .until(|_| true)
        .await["invitation"]
        .take();
    assert_eq!(
        (&invitation["url"], &invitation["local_only"]),
        (
            &json!(format!("https://games.example.org/g/{id}")),
            &json!(false)
        )
    );
}

#[tokio::test]
async fn a_client_past_a_limit_is_told_and_other_games_go_on() {
    let program = Program::new();
    let server = Server::start(
        &program,
        "--max-message-bytes 200 --max-message-rate 2 --max-games-per-visitor 2 --max-games 4",
    );
    let (_, [(_, mut bystander), _other]) = friends(&server.address, "classic").await;
    let mut browser = server.browser();
    let id = browser.create(json!({})).await;
    let limited = |message: &serde_json::Value| message["code"] == "limit";

    let mut socket = browser.socket(&id).await;
    assert_eq!(
        socket
            .send(json!({"type": "dance"}))
            .await
            .until(|message| message["type"] == "refused")
            .await["code"],
        "invalid"
    );
    assert!(
        socket
            .send(json!("x".repeat(300)))
            .await
            .until(limited)
            .await["message"]
            .to_string()
            .contains("200 bytes")
    );
    let mut socket = browser.socket(&id).await;
    while socket
        .send(json!({"type": "ping"}))
        .await
        .until(|message| message["type"] == "pong" || limited(message))
        .await["type"]
        == "pong"
    {}
    assert_eq!(socket.text().await, None);
    assert_eq!(
        browser
            .fetch("/games", Some(json!({"name": "x".repeat(300)})))
            .await
            .0,
        400
    );

    browser.create(json!({})).await;
    assert!(
        browser.fetch("/games", Some(json!({}))).await.2["message"]
            .to_string()
            .contains("2 unfinished games")
    );
    server.browser().create(json!({})).await;
    assert_eq!(
        server.browser().fetch("/games", Some(json!({}))).await.0,
        429
    );
    bystander
        .send(shot(0))
        .await
        .until(|state| state["sequence"] == 1)
        .await;
}

#[tokio::test]
async fn requests_and_connections_are_limited() {
    let program = Program::new();
    let server = Server::start(&program, "--max-request-rate 1");
    let mut statuses = Vec::new();
    for _ in 0..30 {
        statuses.push(server.browser().fetch("/lobby", None).await.0);
    }
    assert!(statuses[0] == 200 && statuses.contains(&429));

    let server = Server::start(&program, "--max-games-per-hour 1");
    server.browser().create(json!({})).await;
    assert_eq!(
        server.browser().fetch("/games", Some(json!({}))).await.0,
        429
    );

    let server = Server::start(&program, "--max-connections 2");
    let _held = [(); 2].map(|()| std::net::TcpStream::connect(&server.address).unwrap());
    assert_eq!(server.browser().fetch("/lobby", None).await.0, 503);
}

#[tokio::test]
async fn slow_and_silent_clients_are_dropped_and_invitations_expire() {
    let program = Program::new();
    let server = Server::start(&program, "--idle-seconds 2 --invitation-seconds 2");
    let mut browser = server.browser();
    let (solo, invitation) = (
        browser.create(json!({"rules": "solo"})).await,
        browser.create(json!({"opponent": "friend"})).await,
    );
    let mut silent = browser.socket(&solo).await;
    let slow_body = "POST /api/v1/games HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: 9\r\n\r\n{";
    let (headers, body) = tokio::join!(browser.raw("GET / HTTP/1.1\r\nHo"), browser.raw(slow_body));
    assert!(!headers.contains("200") && !body.contains("200"));
    while silent.text().await.is_some() {}
    for tries in 0.. {
        if browser.fetch(&format!("/games/{invitation}"), None).await.0 == 404 {
            break;
        }
        assert!(tries < 300, "the invitation is still open");
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    assert_eq!(
        browser.fetch(&format!("/games/{solo}"), None).await.0,
        200,
        "a game in play does not expire"
    );
}
