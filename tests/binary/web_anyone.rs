//! Playing anyone, ratings and set phrases.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::client::{Browser, Server, shot};
use crate::program::{Program, assert_in_order, finish, read_until};

fn anyone(name: &str) -> Value {
    json!({"opponent": "anyone", "play_as": name})
}

async fn seekers(browser: &mut Browser) -> Value {
    browser.get("/you/games").await.body["seekers"].clone()
}

#[tokio::test]
async fn those_who_ask_at_once_are_paired_two_by_two() {
    let program = Program::new();
    let server = Server::start(&program, "");
    let ask = async |_| server.browser().create(json!({"opponent": "anyone"})).await;
    let mut ids = join_all((0..10).map(ask)).await;
    ids.sort();
    assert!(
        ids.chunk_by(String::eq).all(|pair| pair.len() == 2),
        "{ids:?}"
    );
}

#[tokio::test]
async fn only_the_same_built_in_rules_and_pace_are_paired() {
    let program = Program::new();
    let server = Server::start(&program, "");
    let mut ada = server.browser();
    let waiting = ada.create(anyone("Al")).await;
    let _there = ada.socket(&waiting).await.stage("placing").await;
    for terms in [json!({"rules": "russian"}), json!({"pace": "days"})] {
        let mut game = terms.clone();
        game["opponent"] = "anyone".into();
        assert_ne!(server.browser().create(game).await, waiting, "{terms}");
    }
    for rules in [json!("solo"), json!({"name": "mine", "ships": [2]})] {
        let game = json!({"opponent": "anyone", "rules": rules});
        assert_eq!(
            server.browser().post("/games", game).await.status,
            400,
            "{rules}"
        );
    }
    assert_eq!(server.browser().accept(&waiting).await, 403);
}

#[tokio::test]
async fn nobody_is_paired_with_themselves_or_with_someone_who_has_gone() {
    let program = Program::new();
    let server = Server::start(&program, "");
    let [mut ada, mut cy] = [server.browser(), server.browser()];
    let first = ada.create(anyone("Al")).await;
    assert_eq!(ada.create(anyone("Al")).await, first);
    assert_eq!(ada.post("/games", anyone("Bo")).await.status, 400);

    let mut socket = ada.socket(&first).await;
    assert_eq!(socket.message("welcome").await["invitation"], Value::Null);
    assert_eq!(seekers(&mut ada).await, json!([]));
    let words = "1 player is waiting for classic, at 5 minutes a move";
    assert_eq!(
        seekers(&mut cy).await,
        json!([{"rules": "classic", "pace": "usual", "words": words}])
    );
    drop(socket);
    cy.poll("/you/games", |page| page.body["seekers"] == json!([]))
        .await;
    assert_ne!(cy.create(anyone("Cy")).await, first);
    let gone = ada.get(&format!("/games/{first}")).await;
    assert!(
        gone.body["message"]
            .as_str()
            .unwrap()
            .contains("Al was away")
    );
}

#[tokio::test]
async fn a_request_whose_answer_was_lost_gets_the_same_game() {
    let program = Program::new();
    let server = Server::start(&program, "");
    let waiting = server.browser().create(anyone("Al")).await;
    for _ in 0..2 {
        let mut bo = server.browser();
        bo.headers = format!("Idempotency-Key: {}\r\n", "k".repeat(32));
        assert_eq!(bo.create(anyone("Bo")).await, waiting);
        assert_eq!(bo.get("/you").await.body["name"], "Bo");
    }
}

#[tokio::test]
async fn a_game_with_anyone_is_rated_and_its_rematch_is_not() {
    let program = Program::new();
    let server = Server::start(&program, "");
    let [mut ada, mut bo] = [server.browser(), server.browser()];
    let mut id = ada.create(anyone("Al")).await;
    assert_eq!(bo.create(anyone("Bo")).await, id);
    for _ in 0..2 {
        let mut sockets = [ada.socket(&id).await, bo.socket(&id).await];
        for socket in &mut sockets {
            socket.ask("ready").await;
        }
        let first = usize::from(sockets[0].stage("playing").await["due"] == 0);
        for sequence in 0..2 {
            let shooter = (first + sequence) % 2;
            sockets[shooter].send(shot(sequence)).await;
            sockets[1 - shooter].sequence(sequence + 1).await;
        }
        sockets[1].resign().await;
        let rows = ada.get("/standings").await.body[0]["rows"].clone();
        assert_eq!([&rows[0][7], &rows[1][7]], ["1662?", "1338?"]);
        sockets[1].ask("rematch").await;
        id = sockets[1].message("rematch").await["id"]
            .as_str()
            .unwrap()
            .into();
    }
    assert_in_order(&program.ok("standings", ""), &["Rating", "Al", "1662?"]);
}

#[tokio::test]
async fn a_phrase_is_read_in_its_receivers_language_and_cannot_be_a_flood() {
    let program = Program::new();
    let server = Server::start(&program, "");
    let mut friends = server.friends("classic").await;
    friends.browsers[1]
        .post("/you/language", json!({"language": "de"}))
        .await;
    let mut german = friends.browsers[1].socket(&friends.id).await;
    let sayings = german.message("welcome").await["sayings"].clone();
    assert_eq!(sayings[0], json!({"id": "hello", "text": "Hallo!"}));

    let speaker = &mut friends.sockets[0];
    speaker
        .send(json!({"type": "say", "phrase": "you stink"}))
        .await;
    assert_eq!(speaker.message("refused").await["code"], "invalid");
    for _ in 0..4 {
        speaker
            .send(json!({"type": "say", "phrase": "hello"}))
            .await;
    }
    assert_eq!(speaker.message("refused").await["code"], "limit");
    let said = german.message("said").await;
    assert_eq!([&said["phrase"], &said["text"]], ["hello", "Hallo!"]);
}

#[tokio::test]
async fn a_terminal_plays_anyone_and_exchanges_phrases() {
    let program = Program::new();
    let server = Server::start(&program, "");
    let mut bo = server.browser();
    let id = bo.create(anyone("Bo")).await;
    let mut socket = bo.socket(&id).await;
    socket.stage("placing").await;

    let home = Program::new();
    let mut terminal = home.spawn(&format!("join http://{} --name Cy", server.address));
    read_until(&mut terminal, "1 player is waiting for classic");
    std::io::Write::write_all(terminal.stdin.as_mut().unwrap(), b"anyone\nsay 2\n").unwrap();
    assert_eq!(socket.message("said").await["text"], "Good luck!");
    socket
        .send(json!({"type": "say", "phrase": "thanks"}))
        .await;
    assert!(read_until(&mut terminal, "Bo: Thanks!").contains("using an adviser"));
    assert_eq!(finish(terminal, "quit\n").code, 0);
}
