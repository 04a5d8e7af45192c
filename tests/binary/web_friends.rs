//! What the server keeps for friends: clocks, challenges, and requests that come again.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::sleep;

use crate::client::{Answer, Browser, Server, shot};
use crate::program::Program;

/// As a request whose answer is lost: no cookie is kept.
async fn post_with_key(browser: &Browser, path: &str, body: &Value, key: &str) -> Answer {
    let body = body.to_string();
    let request = format!(
        "POST /api/v1{path} HTTP/1.1\r\nHost: {}\r\nIdempotency-Key: {}\r\nContent-Type: application/json\r\n\
         Content-Length: {}\r\nConnection: close\r\n\r\n{body}",
        browser.address,
        key.repeat(32),
        body.len()
    );
    Answer::parse(&browser.raw(&request).await)
}

async fn member(server: &Server, name: &str) -> Browser {
    let mut browser = server.browser();
    assert_eq!(
        browser
            .post("/you/switch", json!({"name": name}))
            .await
            .status,
        200
    );
    browser
}

#[tokio::test]
async fn a_clock_survives_a_restart_and_stands_still_while_the_server_is_down() {
    let program = Program::new();
    let server = Server::start(&program, "");
    let mut game = server.friends("classic").await;
    game.sockets[0].send(shot(0)).await;
    game.sockets[0].sequence(1).await;
    drop(server);

    // The move had been awaited for 100 seconds when the server went down, a day ago.
    let went_down = jiff::Timestamp::now() - Duration::from_hours(24);
    let sql = program.sql();
    sql.execute(
        "UPDATE rooms SET waiting_since = waiting_since - 86500000",
        [],
    )
    .unwrap();
    sql.execute(
        "UPDATE settings SET value = ? WHERE key = 'served'",
        [went_down.to_string()],
    )
    .unwrap();
    let server = Server::start(&program, "");
    game.browsers[0].address.clone_from(&server.address);
    let state = game.browsers[0]
        .socket(&game.id)
        .await
        .stage("playing")
        .await;
    assert_eq!(state["clock"]["yours"], false);
    assert!(
        (140..=200).contains(&state["clock"]["seconds"].as_u64().unwrap()),
        "{state}"
    );
}

#[tokio::test]
async fn a_game_of_days_is_not_swept_away_while_it_waits_to_begin() {
    let program = Program::new();
    let server = Server::start(&program, "--invitation-seconds 1");
    let mut host = server.browser();
    let slow = host
        .create(json!({"opponent": "friend", "pace": "days"}))
        .await;
    sleep(Duration::from_secs(1)).await;
    let usual = host.create(json!({"opponent": "friend"})).await;
    host.poll(&format!("/games/{usual}"), |answer| {
        answer.body["message"].to_string().contains("has expired")
    })
    .await;
    assert_eq!(
        host.get(&format!("/games/{slow}")).await.body["pace"],
        "3 days a move"
    );
}

#[tokio::test]
async fn a_request_that_is_sent_again_with_its_key_gets_the_same_answer_and_cookie() {
    let program = Program::new();
    let server = Server::start(&program, "");
    let browser = server.browser();
    let twice = async |path: &str, body: Value, key| {
        let first = post_with_key(&browser, path, &body, key).await;
        let again = post_with_key(&browser, path, &body, key).await;
        let cookie = |answer: &Answer| {
            answer
                .head
                .lines()
                .find(|line| line.starts_with("set-cookie"))
                .unwrap()
                .to_owned()
        };
        assert_eq!(
            (again.status, &again.body, cookie(&again)),
            (200, &first.body, cookie(&first))
        );
        again.body
    };
    let created = twice("/games", json!({"opponent": "friend", "name": "Bo"}), "a").await;
    let accept = format!("/games/{}/accept", created["id"].as_str().unwrap());
    twice(&accept, json!({"name": "Cy"}), "b").await;
    twice("/you/switch", json!({"name": "Di"}), "c").await;
    let link = program.ok("players link Cy", "");
    let secret = &link.split_once("/link/").unwrap().1[..32];
    twice(&format!("/links/{secret}"), json!({}), "d").await;

    assert_eq!(
        post_with_key(&browser, &accept, &json!({}), "e")
            .await
            .status,
        403
    );
    assert_eq!(
        post_with_key(&browser, "/games", &json!({}), "")
            .await
            .status,
        400
    );
}

#[tokio::test]
async fn challenges_cannot_use_up_a_members_games_or_flood_them() {
    let program = Program::new();
    let server = Server::start(&program, "--max-games-per-visitor 2");
    let mut bo = member(&server, "Bo").await;
    let challenge = json!({"challenge": "Bo"});
    let mut first = server.browser();
    first.create(challenge.clone()).await;
    assert_eq!(first.post("/games", challenge.clone()).await.status, 429);
    for _ in 1..10 {
        server.browser().create(challenge.clone()).await;
    }
    assert_eq!(
        server
            .browser()
            .post("/games", challenge.clone())
            .await
            .status,
        429
    );
    assert_eq!(
        bo.get("/you").await.body["waiting"]
            .as_array()
            .unwrap()
            .len(),
        10
    );
    assert_eq!(bo.post("/games", challenge).await.status, 429);
    assert_eq!(
        bo.post("/games", json!({"challenge": "Nobody"}))
            .await
            .status,
        404
    );
    bo.create(json!({})).await;
}

#[tokio::test]
async fn a_players_games_start_with_those_that_wait_for_them_and_page_to_the_last() {
    let program = Program::new();
    let server = Server::start(&program, "--max-request-rate 1000");
    let mut bo = member(&server, "Bo").await;
    let challenge = server.browser().create(json!({"challenge": "Bo"})).await;
    for _ in 0..51 {
        let id = bo.create(json!({"rules": "solo"})).await;
        let mut socket = bo.socket(&id).await;
        socket.resign().await;
    }
    bo.create(json!({})).await;
    let first = bo.get("/you/games").await.body;
    assert_eq!(first["games"][0]["id"], challenge);
    assert_eq!(
        (first["games"].as_array().unwrap().len(), &first["more"]),
        (52, &json!(true))
    );
    let second = bo.get("/you/games?page=2").await.body;
    assert_eq!(
        (second["games"].as_array().unwrap().len(), &second["more"]),
        (1, &json!(false))
    );
}

#[tokio::test]
async fn a_browser_goes_back_to_its_player_when_a_visitor_at_it_is_forgotten() {
    let program = Program::new();
    let server = Server::start(&program, "--invitation-seconds 2");
    let mut browser = member(&server, "Bo").await;
    let id = browser.create(json!({"rules": "solo"})).await;
    browser.socket(&id).await.resign().await;
    let switched = browser.post("/you/switch", json!({"name": "Cy"})).await;
    assert_eq!(switched.body["others"], json!(["Bo"]));
    browser.poll("/you", |you| you.body["name"] == "Bo").await;

    browser.post("/you/switch", json!({"name": "Di"})).await;
    browser.post("/you/forget", json!({"name": "Bo"})).await;
    assert_eq!(
        browser
            .post("/you/switch", json!({"name": "Bo"}))
            .await
            .status,
        400
    );
}

#[tokio::test]
async fn a_rematch_that_has_been_accepted_is_no_longer_on_offer() {
    let program = Program::new();
    let server = Server::start(&program, "");
    let mut game = server.friends("classic").await;
    let [offering, offered] = &mut game.sockets;
    offering.resign().await;
    offering.ask("rematch").await;
    let offer = offered
        .until(|state| state["rematch_offered"] == true)
        .await;
    let _accepted = game.browsers[1]
        .socket(offer["rematch"].as_str().unwrap())
        .await;
    let state = offered
        .until(|state| state["rematch_offered"] == false)
        .await;
    assert_eq!(
        (&state["rematch"], &state["notice"]),
        (&offer["rematch"], &Value::Null)
    );
}

#[tokio::test]
async fn a_game_that_is_asked_for_again_does_not_count_against_the_hour_again() {
    let program = Program::new();
    let server = Server::start(&program, "--max-games-per-hour 1");
    for (key, status) in [("a", 200), ("a", 200), ("b", 429)] {
        let answer = post_with_key(&server.browser(), "/games", &json!({}), key).await;
        assert_eq!(answer.status, status);
    }
}
