//! A site for friends only, and what its owner and its players can do about who is in it.

use serde_json::{Value, json};

use crate::client::{Browser, Server, shot};
use crate::program::Program;

const PUBLIC: &str = "--public-url https://games.example.org";

/// The route of a link to a page.
fn route(link: &str) -> String {
    let (_, path) = link.trim().split_once(".org").unwrap();
    path.replace("/link/", "/links/")
        .replace("/join/", "/admissions/")
}

async fn signed_in(program: &Program, server: &Server, name: &str) -> Browser {
    let link = program.ok(&format!("players link {name}"), "");
    let mut browser = server.browser();
    assert_eq!(browser.post(&route(&link), json!({})).await.status, 200);
    browser
}

async fn name_of(browser: &mut Browser) -> Value {
    browser.get("/you").await.body["name"].clone()
}

async fn link_from(browser: &mut Browser, path: &str) -> String {
    route(
        browser.post(path, json!({})).await.body["url"]
            .as_str()
            .unwrap(),
    )
}

#[tokio::test]
async fn a_stranger_sees_no_names_and_gets_in_only_by_an_invitation() {
    let program = Program::new();
    let server = Server::start(&program, PUBLIC);
    let mut owner = signed_in(&program, &server, "Ada").await;
    let private = owner.create(json!({"opponent": "easy"})).await;
    let waiting = owner.create(json!({"opponent": "anyone"})).await;
    let invitation = owner.create(json!({"opponent": "friend"})).await;

    let mut stranger = server.browser();
    for path in [
        "/lobby",
        "/members",
        "/standings",
        "/games",
        "/you/games",
        "/you/rivals",
        "/daily/2026-01-01",
    ] {
        assert_eq!(stranger.get(path).await.status, 403, "{path}");
    }
    for id in [&private, &waiting] {
        for part in ["", "/best", "/review", "/record"] {
            let answer = stranger.get(&format!("/games/{id}{part}")).await;
            assert_eq!(answer.status, 403, "{part}");
            assert!(!answer.body.to_string().contains("Ada"));
        }
        assert_eq!(stranger.accept(id).await, 403);
    }
    for path in [
        "/games",
        "/you/name",
        "/you/switch",
        "/you/link",
        "/you/recovery",
    ] {
        assert_eq!(
            stranger.post(path, json!({"name": "Eve"})).await.status,
            403,
            "{path}"
        );
    }
    assert_eq!(program.json("players list").as_array().unwrap().len(), 1);

    assert_eq!(
        stranger.get(&format!("/games/{invitation}")).await.body["open"],
        true
    );
    assert_eq!(stranger.accept(&invitation).await, 200);
    assert_eq!(stranger.get("/members").await.body, json!(["Ada"]));
    assert_eq!(
        server
            .browser()
            .get(&format!("/games/{invitation}"))
            .await
            .status,
        403
    );
}

#[tokio::test]
async fn an_open_site_admits_anyone() {
    let program = Program::new();
    let server = Server::start(&program, &format!("{PUBLIC} --open"));
    assert_eq!(server.browser().post("/games", json!({})).await.status, 200);
}

#[tokio::test]
async fn one_link_admits_a_class_until_its_places_are_taken_or_it_is_revoked() {
    let program = Program::new();
    let server = Server::start(&program, PUBLIC);
    let join = async |link: &str, name| {
        server
            .browser()
            .post(link, json!({"name": name}))
            .await
            .status
    };
    let link = route(&program.ok("players invite --places 2", ""));
    for (name, status) in [("Bo", 200), ("bo", 400), ("Cy", 200), ("Di", 404)] {
        assert_eq!(join(&link, name).await, status, "{name}");
    }
    let link = program.ok("players invite", "");
    let address = link.trim().replace(
        "https://games.example.org",
        &format!("http://{}", server.address),
    );
    assert!(
        Program::new()
            .ok(&format!("join {address} --name Di"), "quit\n")
            .contains("You are Di")
    );
    program.ok("players invite --revoke", "");
    assert_eq!(join(&route(&link), "Ed").await, 404);
}

#[tokio::test]
async fn a_terminal_takes_up_an_invitation_to_a_site_for_friends() {
    let program = Program::new();
    let server = Server::start(&program, PUBLIC);
    let mut owner = signed_in(&program, &server, "Ada").await;
    let id = owner.create(json!({"opponent": "friend"})).await;
    let (guest, site) = (Program::new(), format!("http://{}", server.address));
    let refusal = guest.refused(&format!("join {site}"), "");
    assert!(
        refusal.contains("friends only") && !refusal.contains("--name"),
        "{refusal}"
    );
    guest.ok(&format!("join {site}/g/{id} --name Bo"), "quit\n");
    assert_eq!(
        owner.get(&format!("/games/{id}")).await.body["players"],
        json!(["Ada", "Bo"])
    );
}

#[tokio::test]
async fn a_ban_closes_sockets_at_once_and_holds_until_it_is_lifted() {
    let program = Program::new();
    let server = Server::start(&program, PUBLIC);
    program.ok("players add Bo", "");
    let mut owner = signed_in(&program, &server, "Ada").await;
    let mut bo = signed_in(&program, &server, "Bo").await;
    let recovery = link_from(&mut bo, "/you/recovery").await;
    let id = bo.create(json!({})).await;
    let mut socket = bo.socket(&id).await;
    socket.start().await;

    let own_invitation = bo.create(json!({"opponent": "friend"})).await;
    bo.post("/you/switch", json!({"name": "Bo in disguise"}))
        .await;

    program.ok("players ban Bo", "");
    assert_eq!(server.browser().accept(&own_invitation).await, 404);
    while socket.text().await.is_some() {}
    assert_eq!(name_of(&mut bo).await, Value::Null);
    assert_eq!(bo.post(&recovery, json!({})).await.status, 404);
    assert_eq!(
        owner
            .post("/games", json!({"challenge": "Bo"}))
            .await
            .status,
        400
    );
    assert!(
        program
            .refused("players link Bo", "")
            .contains("may not play")
    );

    program.ok("players unban Bo", "");
    let mut back = signed_in(&program, &server, "Bo").await;
    assert_eq!(back.get(&format!("/games/{id}")).await.body["seated"], true);
}

#[tokio::test]
async fn a_player_recovers_on_any_device_and_signs_the_others_out() {
    let program = Program::new();
    let server = Server::start(&program, PUBLIC);
    let mut phone = signed_in(&program, &server, "Ada").await;
    let replaced = link_from(&mut phone, "/you/recovery").await;
    let recovery = link_from(&mut phone, "/you/recovery").await;
    let [mut laptop, mut shared] = [server.browser(), server.browser()];
    assert_eq!(laptop.post(&replaced, json!({})).await.status, 404);
    for device in [&mut laptop, &mut shared] {
        assert_eq!(device.post(&recovery, json!({})).await.body["name"], "Ada");
    }
    for name in ["Bo", "Ada"] {
        shared.post("/you/switch", json!({"name": name})).await;
    }

    laptop.post("/you/sign-out", json!({})).await;
    assert_eq!(name_of(&mut laptop).await, "Ada");
    assert_eq!(name_of(&mut phone).await, Value::Null);
    let you = shared.get("/you").await.body;
    assert_eq!((&you["name"], &you["others"]), (&json!("Bo"), &json!([])));
    assert_eq!(phone.post(&recovery, json!({})).await.status, 404);

    program.ok("players sign-out Ada", "");
    assert_eq!(name_of(&mut laptop).await, Value::Null);
}

#[tokio::test]
async fn erasing_a_player_leaves_their_opponents_games_whole_and_their_name_nowhere() {
    let program = Program::new();
    let server = Server::start(&program, "");
    let mut friends = server.friends("classic").await;
    for sequence in 0..2 {
        friends.sockets[sequence].send(shot(sequence)).await;
        friends.sockets[1 - sequence].sequence(sequence + 1).await;
    }
    let [leaver, stayer] = &mut friends.browsers;
    leaver.post("/you/name", json!({"name": "Zebulon"})).await;
    let alone = leaver.create(json!({})).await;
    let mut socket = leaver.socket(&alone).await;
    socket.start().await;
    socket.resign().await;
    let unstarted = stayer.create(json!({"opponent": "friend"})).await;
    leaver.accept(&unstarted).await;
    let records = leaver.get("/you/records").await.body;
    assert!(records.as_str().unwrap().contains("Zebulon"));
    assert_eq!(leaver.get("/you/records?page=2").await.body, "");

    assert_eq!(
        leaver
            .post("/you/erase", json!({"name": "Bo"}))
            .await
            .status,
        400
    );
    assert_eq!(
        leaver
            .post("/you/erase", json!({"name": "zebulon"}))
            .await
            .status,
        200
    );
    assert_eq!(name_of(leaver).await, Value::Null);
    while friends.sockets[1].text().await.is_some() {}
    let ended = stayer.socket(&friends.id).await.stage("over").await;
    assert_eq!(ended["result"]["verdict"], "won");
    assert_eq!(
        stayer
            .get(&format!("/games/{}/review", friends.id))
            .await
            .status,
        200
    );
    assert_eq!(
        stayer.get("/standings").await.body[0]["rows"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    assert_eq!(program.json("games list").as_array().unwrap().len(), 1);

    program.ok("backup copy", "");
    let bytes = std::fs::read(program.0.path().join("copy")).unwrap();
    assert!(
        !String::from_utf8_lossy(&bytes)
            .to_lowercase()
            .contains("zebulon")
    );
}
